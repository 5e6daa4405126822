//! The text that tells a student which mistakes would produce a wrong report.

use super::{
    FeedbackPart, Frontend, describe_start_position, mistakes, quantity_name, truncate_list,
};
use crate::check::distinguish::DistinguishingTest;
use crate::check::{Findings, MistakeSet, ReportDifference};
use crate::wording::{capitalised, count_with_noun};

impl Findings {
    /// Returns a short label for a set of mistakes. The terminal shows their identifiers, as its
    /// JSON output does, and the page describes them in words.
    fn mistake_set_label(&self, explanation: &MistakeSet, frontend: Frontend) -> String {
        let faults = explanation
            .faults
            .iter()
            .map(|&fault| mistakes::fault_description_and_fix(fault)[0]);
        let reporting_text = explanation.reporting_mistakes.iter().map(|&mistake| {
            mistakes::reporting_description_and_fix(mistake, self.take_wins, frontend)[0]
        });
        let [faults, reporting_text] = [Vec::from_iter(faults), Vec::from_iter(reporting_text)]
            .map(|phrases| phrases.join(" and "));
        match frontend {
            Frontend::Terminal => explanation.identifiers(self.take_wins).join(" + "),
            Frontend::Page if faults.is_empty() => format!("A program {reporting_text}"),
            Frontend::Page if reporting_text.is_empty() => format!("A program that {faults}"),
            Frontend::Page => format!("A program that {faults}, {reporting_text}"),
        }
    }

    fn diagnosis_heading(&self, frontend: Frontend) -> String {
        let all_figures = match self.report.figure_count() {
            1 => "your one figure".to_owned(),
            figures => format!("all {figures} of your figures"),
        };
        let has_other_columns = self
            .differences
            .iter()
            .any(|difference| !matches!(difference, ReportDifference::WrongFigure { .. }));
        match &self.explanations[..] {
            [] if has_other_columns => {
                "Your report does not have the open columns of this board.".to_owned()
            }
            [] if self.is_follow_up => "Your figures differ on this board too.".to_owned(),
            [] if self.lacks_evidence => {
                "Your figures are wrong, but this report is too little to say why.".to_owned()
            }
            [] if self.unchecked_explanations.is_empty() => {
                "No known mistake gives these figures, alone or in a pair.".to_owned()
            }
            [] => "None of the mistakes that were checked gives these figures.".to_owned(),
            [only] if frontend == Frontend::Terminal => {
                format!(
                    "{} are those of a program with {}.",
                    capitalised(all_figures),
                    self.mistake_set_label(only, frontend)
                )
            }
            [only] if only.len() == 1 => format!("One mistake gives {all_figures}."),
            [only] => format!("{} mistakes together give {all_figures}.", only.len()),
            several => format!("{} explanations each give {all_figures}.", several.len()),
        }
    }

    pub(super) fn add_diagnosis(&self, frontend: Frontend, parts: &mut Vec<FeedbackPart>) {
        parts.push(FeedbackPart::Heading(self.diagnosis_heading(frontend)));
        if self.lacks_evidence {
            let advice = "Different mistakes can give the same figures here. To have yours named, check \
                a report of the empty 3x3 or 4x4 board, with the calls and both sides' wins.";
            parts.push(FeedbackPart::Paragraph(advice.to_owned()));
        }
        let is_sure = self.explanations.len() == 1;
        if self.explanations.len() > 1 {
            parts.push(FeedbackPart::Paragraph(
                self.competing_explanations_text(frontend),
            ));
        }
        for (fault, example) in &self.counterexamples {
            let [description, fix] = mistakes::fault_description_and_fix(*fault);
            // If the report starts from a later position, limit the claim to that position, because
            // lines that were already blocked reveal nothing about the program.
            let subject = match (is_sure, self.game.moves().is_empty()) {
                (true, true) => "Your",
                (true, false) => "From this position, your",
                (false, _) => "Perhaps your",
            };
            let identifier_prefix =
                (frontend == Frontend::Terminal).then(|| format!("{}: ", fault.identifier()));
            parts.push(FeedbackPart::Paragraph(format!(
                "{}{subject} program {description}.\n{fix}",
                identifier_prefix.unwrap_or_default()
            )));
            if let Some(example) = example {
                parts.extend([
                    FeedbackPart::Paragraph(mistakes::counterexample_caption(*fault, example)),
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
            let labels = self
                .unchecked_explanations
                .iter()
                .map(|explanation| self.mistake_set_label(explanation, frontend));
            let unchecked_text = match frontend {
                Frontend::Terminal => truncate_list(labels.collect()).join(", "),
                Frontend::Page => {
                    count_with_noun(self.unchecked_explanations.len(), "other explanation")
                }
            };
            parts.push(FeedbackPart::Paragraph(format!(
                "Left unchecked, for want of time or memory: {unchecked_text}.\nA smaller board is quicker."
            )));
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
            let describe = |&mistake| {
                mistakes::reporting_description_and_fix(mistake, self.take_wins, frontend)
                    .join(": ")
            };
            let reporting_text =
                Vec::from_iter(explanation.reporting_mistakes.iter().map(describe)).join(",\nand ");
            let lead = if explanation.faults.is_empty() {
                "The"
            } else {
                "Beyond that, the"
            };
            let paragraph = format!("{lead} whole report matches {reporting_text}.");
            if !paragraphs.contains(&paragraph) {
                paragraphs.push(paragraph);
            }
        }
        paragraphs
    }

    /// Lists the competing explanations, and tells the student how to find out which one is true.
    fn competing_explanations_text(&self, frontend: Frontend) -> String {
        let labels = self
            .explanations
            .iter()
            .map(|explanation| format!("  {}", self.mistake_set_label(explanation, frontend)));
        let Some(DistinguishingTest {
            game,
            column,
            quantity,
            value_per_explanation,
        }) = &self.distinguishing_test
        else {
            let labels = Vec::from_iter(labels).join("\n");
            return format!(
                "No small board was found that tells them apart, so look for each:\n{labels}"
            );
        };
        let start = match game.moves() {
            [] => format!("on the empty board of {}", game.rules()),
            _ => describe_start_position(game),
        };
        let lines = labels
            .zip(value_per_explanation)
            .map(|(label, value)| format!("\n{label}: {value}"));
        format!(
            "To tell them apart, run your program {start}.\nSee what it prints as {} for column {column}:{}",
            quantity_name(*quantity).to_lowercase(),
            String::from_iter(lines)
        )
    }
}
