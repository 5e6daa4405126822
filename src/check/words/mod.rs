//! The findings for a student, the same in the terminal and on the page. Columns count from 0, and
//! Black is Blue, as in the exercise.

mod deeper;
mod diagnosis;
mod mistakes;

pub use deeper::start_words;

use super::{Difference, Example, Findings, RightFor};
use crate::rules::{Game, Player};
use crate::text::figure::Quantity;
use crate::text::{Numbering, Wording, title};
use serde::{Deserialize, Serialize};

/// A longer list is cut short.
const MOST_LISTED: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Heading(String),
    /// A paragraph, which may have several lines.
    Words(String),
    Board(Example),
    /// On the page, the position that a button leads to.
    Deeper(Game),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Terminal,
    Page,
}

const fn colour(side: Player) -> &'static str {
    ["Red", "Blue"][side.index()]
}

fn moves(game: &Game) -> String {
    let plural = if game.moves().len() > 1 { "s" } else { "" };
    format!(
        "the move{plural} {}",
        Numbering::FromZero.list(game.moves(), ", ")
    )
}

/// Such as `3x3, 3 in a row, after the move 0`.
fn board_words(game: &Game) -> String {
    let rules = game.rules().colour_blind();
    match game.moves() {
        [] => rules.to_string(),
        _ => format!("{rules}, after {}", moves(game)),
    }
}

fn name(quantity: Quantity) -> String {
    match quantity {
        Quantity::BlackWins => "Blue wins".to_owned(),
        _ => quantity.label(Wording::default()),
    }
}

fn listed(mut items: Vec<String>) -> Vec<String> {
    if items.len() > MOST_LISTED + 1 {
        let more = items.split_off(MOST_LISTED).len();
        items.push(format!("{more} more"));
    }
    items
}

impl Difference {
    pub fn words(&self) -> String {
        let what = match self {
            Self::Missing(_) => "it is open, but is not in your report".to_owned(),
            Self::Stray(_) => "it is in your report, but cannot be played".to_owned(),
            Self::Figure {
                quantity,
                given,
                expected,
                ..
            } => {
                let given = given.as_deref().unwrap_or("none");
                format!(
                    "{}: you have {given}, and it should be {expected}",
                    name(*quantity)
                )
            }
        };
        format!("Column {}: {what}", self.column())
    }
}

impl Findings {
    pub fn parts(&self, reader: Reader) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut lines = match &self.right_for {
            Some(right_for) => self.call_it_right(right_for, reader, &mut parts),
            None => {
                parts.push(Part::Words(
                    title(&self.game, self.take_wins).replace("Black", colour(Player::Black)),
                ));
                self.explain(reader, &mut parts);
                let numbering = "Your report counts columns from 1. Here they count from 0.";
                let numbering = self.counts_from_one.then(|| numbering.to_owned());
                Vec::from_iter(
                    numbering
                        .into_iter()
                        .chain(self.differences.iter().map(Difference::words)),
                )
            }
        };
        let not_compared = listed(self.not_compared());
        lines.extend(
            not_compared
                .iter()
                .map(|what| format!("Not checked: {what}.")),
        );
        parts.push(Part::Words(lines.join("\n")));
        parts.extend(self.next_step(reader));
        parts
    }

    /// Adds the heading, and returns the lines under it.
    fn call_it_right(
        &self,
        right_for: &RightFor,
        reader: Reader,
        parts: &mut Vec<Part>,
    ) -> Vec<String> {
        let RightFor {
            game,
            take_wins,
            first_column,
            is_partial,
        } = right_for;
        let mut what = board_words(game);
        if *take_wins || self.take_wins {
            what += if *take_wins {
                ", with wins taken"
            } else {
                ", without wins taken"
            };
        }
        if *first_column == 1 {
            what += ", with columns counted from 1";
        }
        let whose = match self.report.passed_over.is_empty() {
            true => "Your figures",
            false => "The figures that were understood",
        };
        parts.push(Part::Heading(format!("{whose} are right for {what}.")));
        let mut lines = vec![match self.report.figures() {
            1 => "The one figure matches.".to_owned(),
            figures => format!("All {figures} figures match."),
        }];
        if *is_partial {
            let columns = Vec::from_iter(self.report.blocks.iter().map(|block| block.column));
            let plural = if columns.len() > 1 { "s" } else { "" };
            let columns = Numbering::FromZero.list(&columns, ", ");
            lines.push(format!(
                "Your report has only the column{plural} {columns}."
            ));
        }
        // The terminal is told what to check for, and fails any other report.
        if reader == Reader::Terminal && !self.is_as_asked() {
            lines.extend(self.readings(reader));
            if *game != self.game {
                lines.push(format!(
                    "But this check is for {}.",
                    board_words(&self.game)
                ));
            }
        }
        lines
    }

    /// The layout's figures that the report lacks, and its numbers that were not understood.
    pub fn not_compared(&self) -> Vec<String> {
        let usual = [Quantity::Calls, Quantity::RedWins, Quantity::BlackWins].into_iter();
        let lacking =
            usual.filter(|&usual| self.report.quantities().all(|quantity| quantity != usual));
        let lacking =
            lacking.map(|quantity| format!("{}, as none was found in your report", name(quantity)));
        let lines = self.report.passed_over.iter();
        lacking
            .chain(lines.map(|(line, words)| format!("line {line}, {words}")))
            .collect()
    }
}
