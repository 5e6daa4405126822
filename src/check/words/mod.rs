//! Turns the findings of a check into feedback for the student, for both the terminal and the page.
//! Figures are written without thousands separators, as the student's program prints them.

mod deeper;
mod diagnosis;
mod faults;
mod names;
mod reporting;

pub use deeper::start_instruction;

use super::{CheckOutcome, Counterexample, Findings, MatchingSetup, ReportDifference};
use crate::catalogue::tr;
use crate::printable::QuotedExcerpt;
use crate::rules::Game;
use crate::text::figure::Quantity;
use crate::wording::{Numbering, Wording};
use names::{describe_board, describe_checked_position, quantity_name};

/// The number of items that are shown when a long list is cut short. The rest are summarised, as in
/// "5 more".
const MAX_LISTED_ITEMS: usize = 10;

/// One part of the feedback that a student is shown.
#[derive(Clone, Debug, PartialEq)]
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
    /// The terminal, which is always in English.
    Terminal,
    Page(Wording),
}

impl Frontend {
    fn wording(self) -> Wording {
        match self {
            Self::Terminal => Wording::default(),
            // In the feedback, "you" is the student, and never one of the sides.
            Self::Page(wording) => Wording {
                user_side: None,
                ..wording
            },
        }
    }
}

/// Describes each of `items`, or only the first few if the list is long.
fn truncated_list<T>(
    items: &[T],
    describe: impl Fn(&T) -> String,
    wording: Wording,
) -> Vec<String> {
    if items.len() <= MAX_LISTED_ITEMS + 1 {
        return items.iter().map(describe).collect();
    }
    let (listed, rest) = items.split_at(MAX_LISTED_ITEMS);
    let more = tr!(wording, "check-more-items", count = rest.len());
    listed.iter().map(describe).chain([more]).collect()
}

/// Something that could not be compared with the true counts.
enum UncomparedItem<'a> {
    /// One of the exercise's figures, which the report leaves out.
    Figure(Quantity),
    /// A line whose numbers were not understood, with its line number.
    Line(usize, &'a QuotedExcerpt),
}

impl UncomparedItem<'_> {
    fn describe(&self, wording: Wording) -> String {
        match *self {
            Self::Figure(quantity) => {
                let figure = quantity_name(quantity, wording);
                tr!(wording, "check-uncompared-figure", figure = figure)
            }
            Self::Line(line, excerpt) => {
                let (line, excerpt) = (line.to_string(), excerpt.to_string());
                tr!(
                    wording,
                    "check-uncompared-line",
                    line = line,
                    excerpt = excerpt
                )
            }
        }
    }
}

impl ReportDifference {
    fn describe(&self, wording: Wording) -> String {
        let column = self.column();
        match self {
            Self::MissingColumn(_) => tr!(wording, "check-column-missing", column = column),
            Self::UnplayableColumn(_) => tr!(wording, "check-column-unplayable", column = column),
            Self::WrongFigure {
                quantity,
                reported,
                expected,
                ..
            } => {
                let (figure, expected) = (quantity_name(*quantity, wording), expected.to_string());
                match reported.as_deref() {
                    Some(reported) => tr!(
                        wording,
                        "check-figure-wrong",
                        column = column,
                        figure = figure,
                        reported = reported,
                        expected = expected
                    ),
                    None => tr!(
                        wording,
                        "check-figure-missing",
                        column = column,
                        figure = figure,
                        expected = expected
                    ),
                }
            }
        }
    }
}

impl CheckOutcome {
    /// Returns the feedback that the page shows.
    pub fn feedback_parts(&self, wording: Wording) -> Vec<FeedbackPart> {
        let problem = match self {
            Self::Checked(findings) => return findings.feedback_parts(Frontend::Page(wording)),
            Self::Unreadable(error) => tr!(
                wording,
                "check-unreadable",
                reason = error.describe(wording)
            ),
            Self::Limited(rules, limit) => {
                let (size, reason) = (rules.size_label(), limit.describe(wording));
                tr!(wording, "check-limited", size = size, reason = reason)
            }
        };
        vec![FeedbackPart::Paragraph(problem)]
    }
}

impl Findings {
    pub fn feedback_parts(&self, frontend: Frontend) -> Vec<FeedbackPart> {
        let (wording, mut parts) = (frontend.wording(), Vec::new());
        let mut lines = match &self.matching_setup {
            Some(setup) => self.describe_correct_report(setup, frontend, &mut parts),
            None => {
                let position = describe_checked_position(&self.game, self.take_wins, wording);
                parts.push(FeedbackPart::Paragraph(position));
                self.add_diagnosis(frontend, &mut parts);
                let numbering = (self.numbers_columns_from_one)
                    .then(|| tr!(wording, "check-columns-renumbered"));
                let differences = self
                    .differences
                    .iter()
                    .map(|difference| difference.describe(wording));
                numbering.into_iter().chain(differences).collect()
            }
        };
        let not_compared = truncated_list(
            &self.uncompared_items(),
            |item| item.describe(wording),
            wording,
        );
        lines.extend(
            (not_compared.into_iter()).map(|item| tr!(wording, "check-not-checked", item = item)),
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
        let wording = frontend.wording();
        let labels = self.describe_setup(setup, wording);
        let heading = match self.report.unrecognised_lines.is_empty() {
            true => tr!(wording, "check-right", setup = labels),
            false => tr!(wording, "check-right-where-understood", setup = labels),
        };
        parts.push(FeedbackPart::Heading(heading));
        let count = self.report.figure_count();
        let mut lines = vec![tr!(wording, "check-figures-match", count = count)];
        if setup.is_partial {
            lines.push(self.describe_partial_report(wording));
        }
        // In the terminal, the user named the board and rule to check, so a report that is correct
        // only for another setup fails, and the feedback must say why.
        if frontend == Frontend::Terminal && !self.is_correct_as_asked() {
            lines.extend(self.reporting_mistake_paragraphs(frontend));
            if setup.game != self.game {
                let board = describe_board(&self.game, wording);
                lines.push(format!("But this check is for {board}."));
            }
        }
        lines
    }

    /// Describes the board, rule and numbering of `setup`. The take wins rule is mentioned only if
    /// the setup uses it or the check asked for it.
    fn describe_setup(&self, setup: &MatchingSetup, wording: Wording) -> String {
        let mut labels = vec![describe_board(&setup.game, wording)];
        if setup.take_wins {
            labels.push(tr!(wording, "check-setup-wins-taken"));
        } else if self.take_wins {
            labels.push(tr!(wording, "check-setup-wins-not-taken"));
        }
        if setup.first_column_number == 1 {
            labels.push(tr!(wording, "check-setup-columns-from-one"));
        }
        labels.join(", ")
    }

    fn describe_partial_report(&self, wording: Wording) -> String {
        let columns = self.report.columns.iter();
        let numbers = Vec::from_iter(columns.map(|reported_column| reported_column.column_number));
        let columns = Numbering::FromZero.join_columns(&numbers, ", ");
        tr!(
            wording,
            "check-only-some-columns",
            columns = columns,
            count = numbers.len()
        )
    }

    fn uncompared_items(&self) -> Vec<UncomparedItem<'_>> {
        let usual = [Quantity::Calls, Quantity::RedWins, Quantity::BlackWins].into_iter();
        let missing = usual.filter(|&usual| {
            self.report
                .quantities_to_compare()
                .all(|quantity| quantity != usual)
        });
        let lines = self.report.unrecognised_lines.iter();
        let lines = lines.map(|(line, excerpt)| UncomparedItem::Line(*line, excerpt));
        missing.map(UncomparedItem::Figure).chain(lines).collect()
    }

    /// Lists, in English, what could not be compared: the exercise's figures that the report leaves
    /// out, and the lines whose numbers were not understood.
    pub fn describe_uncompared_items(&self) -> Vec<String> {
        let items = self.uncompared_items().into_iter();
        items
            .map(|item| item.describe(Wording::default()))
            .collect()
    }
}
