//! Turns the findings of a check into feedback for the student, for both the terminal and the page.
//! As in the class exercise, columns are numbered from 0 and Black is called Blue.

mod deeper;
mod diagnosis;
mod mistakes;

pub use deeper::start_words;

use super::{Difference, Example, Findings, RightFor};
use crate::rules::{Game, Player};
use crate::text::figure::Quantity;
use crate::text::{Numbering, Wording, title};
use serde::{Deserialize, Serialize};

/// The number of items that are shown when a long list is cut short. The rest are summarised, as in
/// "5 more".
const MOST_LISTED: usize = 10;

/// One part of the feedback that a student is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Heading(String),
    /// A paragraph, which may have several lines.
    Words(String),
    Board(Example),
    /// A position one move deeper, for the student to check next. The page shows it as a button.
    Deeper(Game),
}

/// Where the feedback will be shown.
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

/// Describes the rules and the moves of `game`, such as `3x3, 3 in a row, after the move 0`.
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

    /// Builds the feedback for a report that is correct for `setup`. It adds the heading to
    /// `parts`, and returns the lines that go under the heading.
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
        // In the terminal, the user named the board and rule to check, so a report that is correct
        // only for another setup fails, and the feedback must say why.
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

    /// Lists what could not be compared: the exercise's figures that the report leaves out, and the
    /// lines whose numbers were not understood.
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
