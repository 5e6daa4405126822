//! Turns the findings of a check into feedback for the student, for both the terminal and the page.
//! As in the class exercise, columns are numbered from 0 and Black is called Blue.

mod deeper;
mod diagnosis;
mod mistakes;

pub use deeper::describe_start_position;

use super::{Counterexample, Findings, MatchingSetup, ReportDifference};
use crate::rules::{Game, Player};
use crate::text::figure::Quantity;
use crate::text::{Numbering, Wording, count_heading};
use serde::{Deserialize, Serialize};

/// The number of items that are shown when a long list is cut short. The rest are summarised, as in
/// "5 more".
const MAX_LISTED_ITEMS: usize = 10;

/// One part of the feedback that a student is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FeedbackPart {
    Heading(String),
    /// A paragraph, which may have several lines.
    Paragraph(String),
    ExampleBoard(Counterexample),
    /// A position one move deeper, for the student to check next. The page shows it as a button.
    FollowUpPosition(Game),
}

/// Where the feedback will be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frontend {
    Terminal,
    Page,
}

const fn exercise_colour_name(side: Player) -> &'static str {
    ["Red", "Blue"][side.index()]
}

fn describe_moves(game: &Game) -> String {
    let plural = if game.moves().len() > 1 { "s" } else { "" };
    format!(
        "the move{plural} {}",
        Numbering::FromZero.join_columns(game.moves(), ", ")
    )
}

/// Describes the rules and the moves of `game`, such as `3x3, 3 in a row, after the move 0`.
fn describe_board(game: &Game) -> String {
    let rules = game.rules().with_red_first();
    match game.moves() {
        [] => rules.to_string(),
        _ => format!("{rules}, after {}", describe_moves(game)),
    }
}

fn quantity_name(quantity: Quantity) -> String {
    match quantity {
        Quantity::BlackWins => "Blue wins".to_owned(),
        _ => quantity.label(Wording::default()),
    }
}

fn truncate_list(mut items: Vec<String>) -> Vec<String> {
    if items.len() > MAX_LISTED_ITEMS + 1 {
        let more = items.split_off(MAX_LISTED_ITEMS).len();
        items.push(format!("{more} more"));
    }
    items
}

impl ReportDifference {
    pub fn describe(&self) -> String {
        let what = match self {
            Self::MissingColumn(_) => "it is open, but is not in your report".to_owned(),
            Self::UnplayableColumn(_) => "it is in your report, but cannot be played".to_owned(),
            Self::WrongFigure {
                quantity,
                reported,
                expected,
                ..
            } => {
                let reported = reported.as_deref().unwrap_or("none");
                format!(
                    "{}: you have {reported}, and it should be {expected}",
                    quantity_name(*quantity)
                )
            }
        };
        format!("Column {}: {what}", self.column())
    }
}

impl Findings {
    pub fn feedback_parts(&self, frontend: Frontend) -> Vec<FeedbackPart> {
        let mut parts = Vec::new();
        let mut lines = match &self.matching_setup {
            Some(setup) => self.describe_correct_report(setup, frontend, &mut parts),
            None => {
                parts.push(FeedbackPart::Paragraph(
                    count_heading(&self.game, self.take_wins)
                        .replace("Black", exercise_colour_name(Player::Black)),
                ));
                self.add_diagnosis(frontend, &mut parts);
                let numbering = "Your report counts columns from 1. Here they count from 0.";
                let numbering = self.numbers_columns_from_one.then(|| numbering.to_owned());
                Vec::from_iter(
                    numbering
                        .into_iter()
                        .chain(self.differences.iter().map(ReportDifference::describe)),
                )
            }
        };
        let not_compared = truncate_list(self.describe_uncompared_items());
        lines.extend(
            not_compared
                .iter()
                .map(|what| format!("Not checked: {what}.")),
        );
        parts.push(FeedbackPart::Paragraph(lines.join("\n")));
        parts.extend(self.next_step_advice(frontend));
        parts
    }

    /// Builds the feedback for a report that is correct for `setup`. It adds the heading to
    /// `parts`, and returns the lines that go under the heading.
    fn describe_correct_report(
        &self,
        setup: &MatchingSetup,
        frontend: Frontend,
        parts: &mut Vec<FeedbackPart>,
    ) -> Vec<String> {
        let subject = if self.report.unrecognised_lines.is_empty() {
            "Your figures"
        } else {
            "The figures that were understood"
        };
        parts.push(FeedbackPart::Heading(format!(
            "{subject} are right for {}.",
            self.describe_setup(setup)
        )));
        let mut lines = vec![match self.report.figure_count() {
            1 => "The one figure matches.".to_owned(),
            figures => format!("All {figures} figures match."),
        }];
        if setup.is_partial {
            lines.push(self.describe_partial_report());
        }
        // In the terminal, the user named the board and rule to check, so a report that is correct
        // only for another setup fails, and the feedback must say why.
        if frontend == Frontend::Terminal && !self.is_correct_as_asked() {
            lines.extend(self.reporting_mistake_paragraphs(frontend));
            if setup.game != self.game {
                lines.push(format!(
                    "But this check is for {}.",
                    describe_board(&self.game)
                ));
            }
        }
        lines
    }

    /// Describes the board, rule and numbering of `setup`. The take wins rule is mentioned only if
    /// the setup uses it or the check asked for it.
    fn describe_setup(&self, setup: &MatchingSetup) -> String {
        let mut text = describe_board(&setup.game);
        if setup.take_wins {
            text += ", with wins taken";
        } else if self.take_wins {
            text += ", without wins taken";
        }
        if setup.first_column_number == 1 {
            text += ", with columns counted from 1";
        }
        text
    }

    fn describe_partial_report(&self) -> String {
        let columns = self.report.columns.iter();
        let numbers = Vec::from_iter(columns.map(|reported_column| reported_column.column_number));
        let plural = if numbers.len() > 1 { "s" } else { "" };
        format!(
            "Your report has only the column{plural} {}.",
            Numbering::FromZero.join_columns(&numbers, ", ")
        )
    }

    /// Lists what could not be compared: the exercise's figures that the report leaves out, and the
    /// lines whose numbers were not understood.
    pub fn describe_uncompared_items(&self) -> Vec<String> {
        let usual = [Quantity::Calls, Quantity::RedWins, Quantity::BlackWins].into_iter();
        let missing = usual.filter(|&usual| {
            self.report
                .quantities_to_compare()
                .all(|quantity| quantity != usual)
        });
        let missing = missing.map(|quantity| {
            format!(
                "{}, as none was found in your report",
                quantity_name(quantity)
            )
        });
        let lines = self.report.unrecognised_lines.iter();
        missing
            .chain(lines.map(|(line, excerpt)| format!("line {line}, {excerpt}")))
            .collect()
    }
}
