//! Every column's net wins on one scale, in few enough digits to be large under the board.

use super::figure::{Figure, Quantity, decimal, grouped, power_of_ten};
use crate::count::Tally;

/// The large characters that fit across a phone, which the columns share.
const CHARACTERS: usize = 30;
const NAMES: [&str; 4] = ["thousands", "millions", "billions", "trillions"];

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// What the figures are in, such as `in millions`; or nothing.
    pub unit: String,
    /// The widest margin, in that unit; `None` if every count is exact.
    pub margin: Option<String>,
    /// Whether an exact count has lost digits.
    pub is_rounded: bool,
    pub cells: Vec<Option<RowCell>>,
    /// Where 0 lies, from 0 at the foot of the bars' space to 1 at its top.
    pub zero: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RowCell {
    pub figure: String,
    /// Before rounding, and not in the row's unit.
    pub value: f64,
    /// The value's place, measured as [`Row::zero`] is. `None` for a column that ends the game:
    /// its one game has no part in the scale.
    pub bar: Option<f64>,
}

#[derive(Clone, Copy)]
struct Measure {
    value: f64,
    margin: Option<f64>,
    /// An exact value as a fraction, to tell whether rounding changes it.
    exactly: Option<(i128, i128)>,
    ends_game: bool,
}

/// Figures are multiples of 10^`power`, with so many decimal `places`.
#[derive(Clone, Copy)]
struct Scale {
    power: u32,
    places: u32,
}

/// With `as_shares`, each column's net wins is a percentage of its games.
pub fn net_wins(tallies: &[Option<Tally>], as_shares: bool) -> Row {
    let measure = |tally: &Option<Tally>| Some(measure(tally.as_ref()?, as_shares));
    let measures = Vec::from_iter(tallies.iter().map(measure));
    let scaled = || measures.iter().flatten().filter(|each| !each.ends_game);
    let reach = |sign: f64| scaled().map(|each| sign * each.value).fold(0.0, f64::max);
    let (up, down) = (reach(1.0), reach(-1.0));
    let span = (up + down).max(f64::MIN_POSITIVE);
    let zero = if up + down > 0.0 { down / span } else { 0.5 };

    let margin = scaled().filter_map(|each| each.margin).reduce(f64::max);
    let room = (CHARACTERS / tallies.len().max(1)).max(3) as u32 - 1;
    let scale = Scale::fitting(up.max(down), margin, room, as_shares);
    let cell = |measure: Measure| {
        let steps = scale.steps(measure);
        let sign = if steps > 0 { "+" } else { "" };
        let suffix = if as_shares { "%" } else { "" };
        RowCell {
            figure: match measure.ends_game {
                true => "ends game".to_owned(),
                false => format!("{sign}{}{suffix}", scale.write(steps)),
            },
            value: measure.value,
            bar: (!measure.ends_game).then(|| zero + measure.value / span),
        }
    };
    Row {
        unit: match scale.power {
            _ if as_shares => "as % of games".to_owned(),
            0 => String::new(),
            power @ (3 | 6 | 9 | 12) => format!("in {}", NAMES[power as usize / 3 - 1]),
            power => format!("in units of {}", power_of_ten(power)),
        },
        margin: margin.map(|margin| scale.write(((margin / scale.step()).ceil() as i128).max(1))),
        is_rounded: scaled().any(|&each| scale.rounds(each)),
        cells: measures.iter().map(|measure| measure.map(cell)).collect(),
        zero,
    }
}

impl Scale {
    /// For figures of up to `room` digits, with no decimal that `margin` makes meaningless.
    fn fitting(largest: f64, margin: Option<f64>, room: u32, as_shares: bool) -> Self {
        let size = largest.max(margin.unwrap_or(0.0));
        let digits = (1..f64::MAX_10_EXP).find(|&digits| size < 10_f64.powi(digits));
        let digits = digits.unwrap_or(1) as u32;
        let is_whole = digits <= 3 || digits <= room && margin.is_none();
        let is_sure = |scale: &Self| margin.unwrap_or(0.0) < 10.0 * scale.step();
        // A power with no name may as well be the one that needs no decimal point.
        if !is_whole && digits > 3 * NAMES.len() as u32 + 3 {
            let three_digits = Some(Self::whole(digits - 3)).filter(|_| room >= 3);
            return three_digits
                .filter(is_sure)
                .unwrap_or(Self::whole(digits - 2));
        }
        let power = if is_whole { 0 } else { (digits - 1) / 3 * 3 };
        let most = if is_whole { as_shares.into() } else { 2 };
        let places = room.max(3).saturating_sub(digits - power + 1).min(most);
        let mut finest_first = (1..=places).rev().map(|places| Self { power, places });
        finest_first.find(is_sure).unwrap_or(Self::whole(power))
    }

    const fn whole(power: u32) -> Self {
        Self { power, places: 0 }
    }

    /// What the last digit counts.
    fn step(self) -> f64 {
        10_f64.powi(self.power as i32 - self.places as i32)
    }

    fn steps(self, measure: Measure) -> i128 {
        (measure.value / self.step()).round() as i128
    }

    fn rounds(self, measure: Measure) -> bool {
        let is_same = |(over, under): (i128, i128)| {
            let shown = self
                .steps(measure)
                .checked_mul(10_i128.checked_pow(self.power)?)?;
            Some(shown.checked_mul(under)? == over.checked_mul(10_i128.pow(self.places))?)
        };
        measure
            .exactly
            .is_some_and(|exactly| is_same(exactly) != Some(true))
    }

    fn write(self, steps: i128) -> String {
        match self.places {
            0 => grouped(steps),
            places => decimal(steps, places),
        }
    }
}

fn measure(tally: &Tally, as_share: bool) -> Measure {
    let net = tally.figure(Quantity::NetWins);
    let endings = [Quantity::RedWins, Quantity::BlackWins, Quantity::Draws]
        .map(|quantity| tally.figure(quantity));
    let (mut value, mut margin) = (net.to_f64(), net.margin());
    if as_share {
        let games = endings.map(Figure::to_f64).iter().sum::<f64>().max(1.0);
        value /= games;
        // The errors of the parts are added, as if all went the worst way together.
        margin = 100.0
            * ((margin + value.abs() * endings.map(Figure::margin).iter().sum::<f64>()) / games)
                .min(2.0);
        value *= 100.0;
    }
    let Tally::Exact(counts) = tally else {
        return Measure {
            value,
            margin: Some(margin),
            exactly: None,
            ends_game: false,
        };
    };
    let games = (counts.red_wins + counts.black_wins + counts.draws) as i128;
    let exactly = match as_share {
        true => (counts.net_wins().saturating_mul(100), games),
        false => (counts.net_wins(), 1),
    };
    Measure {
        value,
        margin: None,
        exactly: Some(exactly),
        ends_game: counts.calls == 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::{Approximate, Counts, Estimate};

    fn exact(red_wins: u128, black_wins: u128) -> Option<Tally> {
        let calls = 2 * (red_wins + black_wins) - 1;
        Some(Tally::Exact(Counts {
            red_wins,
            black_wins,
            draws: 0,
            calls,
        }))
    }

    /// Of twenty times as many games.
    fn estimate(value: f64, margin: f64) -> Option<Tally> {
        let net_wins = Approximate { value, margin };
        let half = Approximate {
            value: 10.0 * value.abs(),
            margin,
        };
        let draws = Approximate {
            value: 0.0,
            margin: 0.0,
        };
        Some(Tally::Estimate(Estimate {
            net_wins,
            red_wins: half,
            black_wins: half,
            draws,
            calls: half,
            runs: 32,
            rough: false,
        }))
    }

    fn text(tallies: &[Option<Tally>], columns: usize, as_shares: bool) -> String {
        let mut tallies = tallies.to_vec();
        tallies.resize(columns, None);
        let row = net_wins(&tallies, as_shares);
        let mut words = Vec::from_iter(row.cells.into_iter().flatten().map(|cell| cell.figure));
        words.extend(Some(row.unit).filter(|unit| !unit.is_empty()));
        words.extend(row.margin.map(|margin| format!("±{margin}")));
        words.extend(row.is_rounded.then(|| "rounded".to_owned()));
        words.join(" ")
    }

    #[test]
    fn a_row_has_one_unit_and_its_widest_margin_and_a_move_that_ends_the_game_stands_apart() {
        let tallies = [
            estimate(9.6e19, 3.1e18),
            exact(1, 0),
            estimate(1.13e20, 1.9e18),
            estimate(-2e15, 1e15),
        ];
        assert_eq!(
            text(&tallies, 7, false),
            "+96 ends game +113 0 in units of 10¹⁸ ±4"
        );
        let row = net_wins(&tallies, false);
        let bars = Vec::from_iter(row.cells.iter().flatten().map(|cell| cell.bar));
        assert!(bars[1].is_none() && bars[2] > bars[0]);
        assert!(bars[0] > Some(row.zero) && bars[3] < Some(row.zero));
        assert_eq!(
            text(&[estimate(41.2, 2.5), exact(3, 9)], 7, false),
            "+41 -6 ±3"
        );
        assert_eq!(
            text(&[estimate(2.34e9, 8e7)], 7, false),
            "+2.3 in billions ±0.1"
        );
        assert_eq!(
            text(&[estimate(1e78, 2.85e78)], 10, false),
            "+10 in units of 10⁷⁷ ±29"
        );
    }

    #[test]
    fn exact_counts_are_whole_where_they_fit_and_the_row_says_if_they_are_rounded() {
        let tallies = [exact(99_034, 1), exact(1, 50_001), exact(5, 5)];
        assert_eq!(text(&tallies, 5, false), "+99,033 -50,000 0");
        assert_eq!(text(&tallies, 7, false), "+99 -50 0 in thousands rounded");
        assert_eq!(text(&tallies[1..], 10, false), "-50 0 in thousands");
        assert_eq!(text(&[exact(718_004, 1)], 4, false), "+718,003");
        assert_eq!(
            text(&[exact(1 << 120, 1)], 3, false),
            "+133 in units of 10³⁴ rounded"
        );
    }

    #[test]
    fn shares_keep_their_rounding_and_margins() {
        let tallies = [exact(2, 1), exact(1, 3), exact(0, 1)];
        assert_eq!(
            text(&tallies, 4, true),
            "+33.3% -50.0% ends game as % of games rounded"
        );
        assert_eq!(
            text(&[estimate(-1e26, 1e25)], 7, true),
            "-5.0% as % of games ±0.6"
        );
    }
}
