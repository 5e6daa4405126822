//! The text that tells a student which mistakes would produce a wrong report.

use super::faults::{self, Certainty};
use super::names::{exercise_colour, move_list};
use super::{FeedbackPart, Frontend, reporting, truncated_list};
use crate::catalogue::tr;
use crate::check::distinguish::DistinguishingTest;
use crate::check::{Findings, MistakeSet, ReportDifference};
use crate::text::figure::Quantity;
use crate::wording::Wording;

impl Findings {
    /// Returns a short label for a set of mistakes. The terminal shows their identifiers, as its
    /// JSON output does, and the page describes them in words.
    fn mistake_set_label(&self, explanation: &MistakeSet, frontend: Frontend) -> String {
        let Frontend::Page(wording) = frontend else {
            return explanation.identifiers(self.take_wins).join(" + ");
        };
        let faults = (explanation.faults.iter()).map(|&fault| faults::label(fault, wording));
        let reporting_mistakes = (explanation.reporting_mistakes.iter())
            .map(|&mistake| reporting::label(mistake, self.take_wins, wording));
        Vec::from_iter(faults.chain(reporting_mistakes)).join(" + ")
    }

    fn diagnosis_heading(&self, frontend: Frontend) -> String {
        let (wording, figures) = (frontend.wording(), self.report.figure_count());
        let has_other_columns = self
            .differences
            .iter()
            .any(|difference| !matches!(difference, ReportDifference::WrongFigure { .. }));
        match &self.explanations[..] {
            [] if has_other_columns => tr!(wording, "check-other-columns"),
            [] if self.is_follow_up => tr!(wording, "check-differs-again"),
            [] if self.lacks_evidence => tr!(wording, "check-too-little-evidence"),
            [] if self.unchecked_explanations.is_empty() => tr!(wording, "check-no-known-mistake"),
            [] => tr!(wording, "check-no-checked-mistake"),
            [only] if frontend == Frontend::Terminal => {
                let mistakes = self.mistake_set_label(only, frontend);
                format!("All {figures} of your figures are those of a program with {mistakes}.")
            }
            [only] if only.len() == 1 => tr!(wording, "check-one-mistake", figures = figures),
            [only] => tr!(
                wording,
                "check-several-mistakes",
                mistakes = only.len(),
                figures = figures
            ),
            several => tr!(
                wording,
                "check-several-explanations",
                explanations = several.len(),
                figures = figures
            ),
        }
    }

    pub(super) fn add_diagnosis(&self, frontend: Frontend, parts: &mut Vec<FeedbackPart>) {
        let wording = frontend.wording();
        parts.push(FeedbackPart::Heading(self.diagnosis_heading(frontend)));
        if self.lacks_evidence {
            parts.push(FeedbackPart::Paragraph(tr!(
                wording,
                "check-advice-fuller-report"
            )));
        }
        if self.explanations.len() > 1 {
            parts.push(FeedbackPart::Paragraph(
                self.competing_explanations_text(frontend),
            ));
        }
        let certainty = match (self.explanations.len(), self.game.moves()) {
            (1, []) => Certainty::Sure,
            (1, _) => Certainty::FromPosition,
            _ => Certainty::Perhaps,
        };
        for (fault, example) in &self.counterexamples {
            let identifier_prefix =
                (frontend == Frontend::Terminal).then(|| format!("{}: ", fault.identifier()));
            parts.push(FeedbackPart::Paragraph(format!(
                "{}{}\n{}",
                identifier_prefix.unwrap_or_default(),
                faults::description(*fault, certainty, wording),
                faults::fix(*fault, wording)
            )));
            if let Some(example) = example {
                let caption = faults::counterexample_caption(*fault, example, wording);
                parts.extend([
                    FeedbackPart::Paragraph(caption),
                    FeedbackPart::ExampleBoard(example.clone()),
                ]);
            }
        }
        parts.extend(
            self.reporting_mistake_paragraphs(frontend)
                .into_iter()
                .map(FeedbackPart::Paragraph),
        );
        if !self.unchecked_explanations.is_empty() {
            parts.push(FeedbackPart::Paragraph(
                self.unchecked_explanations_text(frontend),
            ));
        }
    }

    /// Returns a paragraph for each explanation that includes a reporting mistake.
    pub(super) fn reporting_mistake_paragraphs(&self, frontend: Frontend) -> Vec<String> {
        let mut paragraphs = Vec::new();
        for explanation in self
            .explanations
            .iter()
            .filter(|explanation| !explanation.reporting_mistakes.is_empty())
        {
            let paragraph = reporting::paragraph(explanation, self.take_wins, frontend);
            if !paragraphs.contains(&paragraph) {
                paragraphs.push(paragraph);
            }
        }
        paragraphs
    }

    /// The terminal lists the explanations that could not be tested, and the page only counts them.
    fn unchecked_explanations_text(&self, frontend: Frontend) -> String {
        let (wording, unchecked) = (frontend.wording(), &self.unchecked_explanations);
        let label = |explanation: &MistakeSet| self.mistake_set_label(explanation, frontend);
        let explanations = match frontend {
            Frontend::Terminal => truncated_list(unchecked, label, wording).join(", "),
            Frontend::Page(_) => tr!(wording, "check-other-explanations", count = unchecked.len()),
        };
        let lines = [
            tr!(wording, "check-left-unchecked", explanations = explanations),
            tr!(wording, "check-advice-smaller-board"),
        ];
        lines.join("\n")
    }

    /// Lists the competing explanations, and tells the student how to find out which one is true.
    fn competing_explanations_text(&self, frontend: Frontend) -> String {
        let wording = frontend.wording();
        let labels = (self.explanations.iter())
            .map(|explanation| self.mistake_set_label(explanation, frontend));
        let (lead, items) = match &self.distinguishing_test {
            None => (
                tr!(wording, "check-cannot-tell-apart"),
                Vec::from_iter(labels),
            ),
            Some(test) => {
                let items = labels
                    .zip(&test.value_per_explanation)
                    .map(|(label, value)| {
                        let value = value.to_string();
                        tr!(
                            wording,
                            "check-explanation-value",
                            explanation = label,
                            value = value
                        )
                    });
                (test.instructions(wording), items.collect())
            }
        };
        format!("{lead}\n  {}", items.join("\n  "))
    }
}

impl DistinguishingTest {
    /// Tells the student where to run the program, and which figure to look at.
    fn instructions(&self, wording: Wording) -> String {
        let (game, column) = (&self.game, self.column);
        let start = match game.moves().len() {
            0 => tr!(
                wording,
                "check-tell-apart-on-empty-board",
                rules = game.rules().describe(wording)
            ),
            count => tr!(
                wording,
                "check-tell-apart-after-moves",
                moves = move_list(game),
                count = count,
                colour = exercise_colour(game.position().to_move(), wording)
            ),
        };
        let figure = match self.quantity {
            Quantity::NetWins => tr!(wording, "check-see-net-wins", column = column),
            Quantity::RedWins => tr!(wording, "check-see-red-wins", column = column),
            Quantity::BlackWins => tr!(wording, "check-see-blue-wins", column = column),
            Quantity::Draws => tr!(wording, "check-see-draws", column = column),
            Quantity::Calls => tr!(wording, "check-see-calls", column = column),
        };
        format!("{start}\n{figure}")
    }
}
