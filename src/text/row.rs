//! Every column's net wins on one scale, short enough to stand under the board.

use super::figure::{Figure, Quantity, decimal, grouped, power_of_ten};
use crate::count::Tally;

/// The characters that fit across a phone, which the columns share.
const CHARACTERS: usize = 52;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// What every figure is to be multiplied by, such as `×10²⁰`; or nothing.
    pub unit: String,
    pub cells: Vec<Option<RowCell>>,
    /// Where 0 lies, from 0 at the foot of the bars' space to 1 at its top.
    pub zero: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RowCell {
    /// It begins with `≈` if an exact value had to be rounded.
    pub value: String,
    /// An estimate's, such as `±0.04`.
    pub margin: Option<String>,
    /// The value's place, measured as [`Row::zero`] is, and how far the margin reaches from it.
    /// `None` for a column that ends the game: its one game has no part in the scale.
    pub bar: Option<(f64, f64)>,
}

#[derive(Clone, Copy)]
struct Measure {
    value: f64,
    margin: Option<f64>,
    /// An exact value as a fraction, to tell whether rounding changes it.
    exactly: Option<(i128, i128)>,
    ends_game: bool,
}

/// With `as_shares`, each column's net wins is a percentage of its games.
pub fn net_wins(tallies: &[Option<Tally>], as_shares: bool) -> Row {
    let measures: Vec<_> = tallies
        .iter()
        .map(|tally| Some(measure(tally.as_ref()?, as_shares)))
        .collect();
    let scaled = || {
        measures
            .iter()
            .flatten()
            .filter(|measure| !measure.ends_game)
    };
    let reach = |sign: f64| {
        scaled()
            .map(|m| sign * m.value + m.margin.unwrap_or(0.0))
            .fold(0.0, f64::max)
    };
    let (up, down) = (reach(1.0), reach(-1.0));
    let span = (up + down).max(f64::MIN_POSITIVE);
    let zero = if up + down > 0.0 { down / span } else { 0.5 };

    let room = CHARACTERS / tallies.len().max(1);
    let largest = scaled()
        .map(|m| m.value.abs().max(m.margin.unwrap_or(0.0)))
        .fold(0.0, f64::max);
    let digits = (1..f64::MAX_10_EXP)
        .find(|&digits| largest < 10_f64.powi(digits))
        .unwrap_or(1) as u32;
    let widest_margin = scaled()
        .filter_map(|measure| measure.margin)
        .fold(0.0, f64::max);
    let fits_whole = (1 + digits + (digits - 1) / 3) as usize <= room;
    let power = match () {
        () if as_shares || digits <= 3 || fits_whole && widest_margin == 0.0 => 0,
        () => digits - 1,
    };
    let places = match (as_shares, power) {
        (true, _) => u32::from(room > 6 || digits == 1 && room > 5),
        (false, 0) => 0,
        (false, _) => 1 + u32::from(room > 5 && widest_margin < 10_f64.powi(power as i32 - 1)),
    };
    let cell = |measure: Measure| {
        let (power, places) = if measure.ends_game {
            (0, 0)
        } else {
            (power, places)
        };
        let step = 10_f64.powi(power as i32 - places as i32);
        let suffix = if as_shares { "%" } else { "" };
        let written = |steps: i128| if places == 0 { grouped(steps) } else { decimal(steps, places) } + suffix;
        let (steps, is_rounded) = match measure.exactly {
            Some((whole, 1)) if power == 0 && places == 0 => (whole, false),
            exactly => {
                let steps = (measure.value / step).round() as i128;
                let is_same = |(over, under): (i128, i128)| {
                    let shown = steps
                        .checked_mul(10_i128.checked_pow(power)?)?
                        .checked_mul(under)?;
                    Some(shown == over.checked_mul(10_i128.pow(places))?)
                };
                (
                    steps,
                    exactly.is_some_and(|exactly| is_same(exactly) != Some(true)),
                )
            }
        };
        RowCell {
            value: format!(
                "{}{}{}",
                if is_rounded { "≈" } else { "" },
                if steps > 0 { "+" } else { "" },
                written(steps)
            ),
            margin: measure
                .margin
                .map(|margin| format!("±{}", written(((margin / step).ceil() as i128).max(1)))),
            bar: (!measure.ends_game).then(|| {
                (
                    zero + measure.value / span,
                    measure.margin.unwrap_or(0.0) / span,
                )
            }),
        }
    };
    Row {
        unit: if power == 0 {
            String::new()
        } else {
            format!("×{}", power_of_ten(power))
        },
        cells: measures.iter().map(|measure| measure.map(cell)).collect(),
        zero,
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
        let cells = row
            .cells
            .into_iter()
            .flatten()
            .map(|cell| cell.value + &cell.margin.unwrap_or_default());
        format!("{} {}", cells.collect::<Vec<_>>().join(" "), row.unit)
            .trim()
            .to_owned()
    }

    #[test]
    fn a_row_has_one_power_of_ten_and_a_move_that_ends_the_game_stands_apart() {
        let tallies = [
            estimate(9.6e19, 3.1e18),
            exact(1, 0),
            estimate(1.13e20, 1.9e18),
            estimate(-2e15, 1e15),
        ];
        assert_eq!(
            text(&tallies, 7, false),
            "+0.96±0.04 +1 +1.13±0.02 0.00±0.01 ×10²⁰"
        );
        let row = net_wins(&tallies, false);
        let bars: Vec<_> = row
            .cells
            .iter()
            .flatten()
            .map(|cell| cell.bar.map(|(end, _)| end))
            .collect();
        assert!(
            bars[1].is_none()
                && bars[2] > bars[0]
                && bars[0] > Some(row.zero)
                && bars[3] < Some(row.zero)
        );
        assert_eq!(
            text(&[estimate(41.2, 2.5), exact(3, 9)], 7, false),
            "+41±3 -6"
        );
        assert_eq!(text(&[estimate(1e78, 3e78)], 10, false), "+1.0±3.0 ×10⁷⁸");
    }

    #[test]
    fn exact_counts_are_whole_where_they_fit_and_marked_where_they_are_rounded() {
        let tallies = [exact(99_034, 1), exact(1, 50_001), exact(5, 5)];
        assert_eq!(text(&tallies, 7, false), "+99,033 -50,000 0");
        assert_eq!(text(&tallies, 10, false), "≈+9.9 -5.0 0.0 ×10⁴");
        assert_eq!(
            text(&[exact(718_004, 1), exact(2, 1)], 7, false),
            "≈+7.18 ≈0.00 ×10⁵"
        );
        assert_eq!(text(&[exact(718_004, 1)], 4, false), "+718,003");
        assert_eq!(text(&[exact(1 << 120, 1)], 3, false), "≈+1.33 ×10³⁶");
    }

    #[test]
    fn shares_keep_their_marks_and_margins() {
        let tallies = [exact(2, 1), exact(1, 3), exact(0, 1), estimate(-1e26, 1e25)];
        assert_eq!(text(&tallies, 7, true), "≈+33.3% -50.0% -100% -5.0%±0.6%");
    }
}
