//! A count as CSV, the same from the page and the terminal. No field needs quoting, and none
//! holds text that a person typed.

use super::figure::Quantity;
use crate::count::{Report, Tally};
use crate::notation::write_moves;
use crate::rules::{Game, Player};

const HEADER: &str = "size,connect,take_wins,moves,column,exact,\
    net_wins,red_wins,black_wins,draws,calls,\
    margin,red_wins_margin,black_wins_margin,draws_margin,calls_margin,rough";

/// Which columns a file has. `first` is there only where it is needed, so that a program
/// that expects the other columns alone goes on working.
#[derive(Clone, Copy)]
pub struct Layout {
    pub names_first: bool,
}

impl Layout {
    /// The least layout that describes `game`.
    pub fn of(game: &Game) -> Self {
        Self {
            names_first: game.rules().first() == Player::Black,
        }
    }

    pub fn header(self) -> String {
        format!("{HEADER}{}\n", if self.names_first { ",first" } else { "" })
    }
}

/// One line for each column that has an answer.
pub fn rows(layout: Layout, game: &Game, take_wins: bool, report: &Report) -> String {
    let rules = game.rules();
    let position = format!(
        "{},{},{take_wins},{}",
        rules.size_label(),
        rules.connect(),
        write_moves(game)
    );
    let first = match layout.names_first {
        true => format!(",{}", rules.first().key()),
        false => String::new(),
    };
    let row = |(column, tally): (usize, Tally)| {
        let figures = Quantity::ALL.map(|quantity| tally.figure(quantity));
        let values = figures.map(|figure| figure.plain()).join(",");
        let margins = figures
            .map(|figure| figure.plain_margin().unwrap_or_default())
            .join(",");
        let (exact, rough) = (tally.is_exact(), tally.is_rough());
        format!(
            "{position},{},{exact},{values},{margins},{rough}{first}\n",
            column + 1
        )
    };
    report.tallies().map(row).collect()
}
