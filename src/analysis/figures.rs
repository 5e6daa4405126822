//! The numbers shown for each column and for the total: net wins, and a bar of wins and draws. All
//! are rounded to a common scale.

use super::scale::{Amount, RoundedAmount, RowScale, Unit};
use crate::catalogue::tr;
use crate::count::Tally;
use crate::text::figure::{Figure, Quantity};
use crate::wording::Wording;

/// The segments of a column's bar, from left to right.
pub const BAR_SEGMENTS: [Quantity; 3] = [Quantity::RedWins, Quantity::Draws, Quantity::BlackWins];

/// The figures that are displayed for one column's count, or for the total of all columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountFigures {
    pub tally: Tally,
    /// The rounded net wins, either as a number of games or as a percentage of all the games.
    pub net_wins: RoundedAmount,
    /// The percentage of the games that each segment of the bar stands for, in the order of
    /// [`BAR_SEGMENTS`].
    pub bar_percentages: [Amount; 3],
    /// The length of the bar, from 0 to 1: this count's games divided by the games of the column
    /// that has the most. All bars thus share a scale, on which Red's segment minus Black's is the
    /// net wins. The length is always 1 when net wins are shown as percentages.
    pub bar_length: f64,
}

impl CountFigures {
    /// Whether the move wins at once or fills the board, so that its count is a single game.
    pub const fn ends_game(&self) -> bool {
        ends_game(&self.tally)
    }

    /// Returns a label in whole percent, such as `33%`, for each segment of the bar. A segment has
    /// no label if its estimate is too uncertain.
    pub fn bar_labels(&self, wording: Wording) -> [Option<String>; 3] {
        let is_rough = self.tally.is_rough();
        self.bar_percentages
            .map(|part| bar_label(part, wording).filter(|_| !is_rough))
    }
}

/// The scales that the figures of one position share.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureScales {
    count_scale: RowScale,
    /// The scale for percentages, or `None` if net wins are shown as numbers of games.
    percentage_scale: Option<RowScale>,
    max_column_games: f64,
}

impl FigureScales {
    /// Chooses the scales for `tallies`. `board_width` limits the room for each figure.
    pub fn new(tallies: &[Tally], board_width: usize, as_percentages: bool) -> Self {
        let amounts = |measure: fn(&Tally, Quantity) -> Amount| {
            let in_play = tallies.iter().filter(|tally| !ends_game(tally));
            Vec::from_iter(in_play.map(|tally| measure(tally, Quantity::NetWins)))
        };
        Self {
            count_scale: RowScale::for_counts(&amounts(count_amount), board_width),
            percentage_scale: as_percentages
                .then(|| RowScale::for_percentages(&amounts(percentage), board_width)),
            max_column_games: tallies.iter().map(total_games).fold(1.0, f64::max),
        }
    }

    /// The unit in which net wins are displayed.
    pub fn unit(&self) -> Unit {
        self.percentage_scale
            .as_ref()
            .unwrap_or(&self.count_scale)
            .unit
    }

    pub fn figures(&self, tally: Tally) -> CountFigures {
        CountFigures {
            tally,
            net_wins: match &self.percentage_scale {
                Some(scale) => scale.round(percentage(&tally, Quantity::NetWins)),
                None => self
                    .count_scale
                    .round(count_amount(&tally, Quantity::NetWins)),
            },
            bar_percentages: BAR_SEGMENTS.map(|part| percentage(&tally, part)),
            bar_length: match self.percentage_scale {
                Some(_) => 1.0,
                None => (total_games(&tally) / self.max_column_games).min(1.0),
            },
        }
    }

    /// Formats one quantity of `tally` in full. An exact count keeps every digit, and an estimate
    /// is given with its margin, in the shared unit.
    pub fn full_text(&self, tally: &Tally, quantity: Quantity, wording: Wording) -> String {
        let rounded = || self.count_scale.round(count_amount(tally, quantity));
        match tally.figure(quantity) {
            Figure::Exact(value) => wording.language.number(value),
            _ if quantity == Quantity::NetWins => rounded().text(wording),
            _ => rounded().unsigned_text(wording),
        }
    }
}

fn bar_label(percentage: Amount, wording: Wording) -> Option<String> {
    let is_sure = percentage.margin.is_none_or(|margin| margin < 10.0);
    is_sure.then(|| match percentage.value {
        value if 0.0 < value && value < 1.0 => tr!(wording, "figure-under-one-percent"),
        value if 99.0 < value && value < 100.0 => tr!(wording, "figure-over-99-percent"),
        value => {
            let figure = wording.language.number(value.round_ties_even() as i128);
            tr!(wording, "figure-percent", figure = figure)
        }
    })
}

const fn ends_game(tally: &Tally) -> bool {
    matches!(tally, Tally::Exact(counts) if counts.calls == 1)
}

fn count_amount(tally: &Tally, quantity: Quantity) -> Amount {
    let figure = tally.figure(quantity);
    Amount {
        value: figure.to_f64(),
        margin: (!tally.is_exact()).then(|| figure.margin()),
    }
}

fn total_games(tally: &Tally) -> f64 {
    let endings = BAR_SEGMENTS.map(|part| tally.figure(part).to_f64());
    endings.iter().sum::<f64>().max(1.0)
}

/// Returns `quantity` as a percentage of all the games in `tally`.
fn percentage(tally: &Tally, quantity: Quantity) -> Amount {
    let (part, games) = (count_amount(tally, quantity), total_games(tally));
    let games_margin: f64 = BAR_SEGMENTS
        .map(|part| tally.figure(part).margin())
        .iter()
        .sum();
    let value = 100.0 * part.value / games;
    // The margins of the numerator and the denominator are added, which assumes the worst case. The
    // result is capped at 200, because the percentage lies between -100 and 100.
    let margin =
        |part_margin: f64| ((100.0 * part_margin + value.abs() * games_margin) / games).min(200.0);
    Amount {
        value,
        margin: part.margin.map(margin),
    }
}
