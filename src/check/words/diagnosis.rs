//! The text that tells a student which mistakes would produce a wrong report.

use super::{Part, Reader, listed, mistakes, name, start_words};
use crate::check::probe::Probe;
use crate::check::{Difference, Findings, Mistakes};
use crate::wording::{capitalised, counted};

impl Findings {
    /// Returns a short label for a set of mistakes. The terminal shows their identifiers, as its
    /// JSON output does, and the page describes them in words.
    fn label(&self, found: &Mistakes, reader: Reader) -> String {
        let faults = found
            .faults
            .iter()
            .map(|&fault| mistakes::describe(fault)[0]);
        let habits = found
            .habits
            .iter()
            .map(|&habit| mistakes::reading(habit, self.take_wins, reader)[0]);
        let [faults, habits] =
            [Vec::from_iter(faults), Vec::from_iter(habits)].map(|words| words.join(" and "));
        match reader {
            Reader::Terminal => found.keys(self.take_wins).join(" + "),
            Reader::Page if faults.is_empty() => format!("A program {habits}"),
            Reader::Page if habits.is_empty() => format!("A program that {faults}"),
            Reader::Page => format!("A program that {faults}, {habits}"),
        }
    }

    fn verdict(&self, reader: Reader) -> String {
        let all = match self.report.figures() {
            1 => "your one figure".to_owned(),
            figures => format!("all {figures} of your figures"),
        };
        let has_other_columns = self
            .differences
            .iter()
            .any(|difference| !matches!(difference, Difference::Figure { .. }));
        match &self.explanations[..] {
            [] if has_other_columns => {
                "Your report does not have the open columns of this board.".to_owned()
            }
            [] if self.is_deeper => "Your figures differ on this board too.".to_owned(),
            [] if self.lacks_evidence => {
                "Your figures are wrong, but this report is too little to say why.".to_owned()
            }
            [] if self.unchecked.is_empty() => {
                "No known mistake gives these figures, alone or in a pair.".to_owned()
            }
            [] => "None of the mistakes that were checked gives these figures.".to_owned(),
            [only] if reader == Reader::Terminal => {
                format!(
                    "{} are those of a program with {}.",
                    capitalised(all),
                    self.label(only, reader)
                )
            }
            [only] if only.len() == 1 => format!("One mistake gives {all}."),
            [only] => format!("{} mistakes together give {all}.", only.len()),
            several => format!("{} explanations each give {all}.", several.len()),
        }
    }

    pub(super) fn explain(&self, reader: Reader, parts: &mut Vec<Part>) {
        parts.push(Part::Heading(self.verdict(reader)));
        if self.lacks_evidence {
            let advice = "Different mistakes can give the same figures here. To have yours named, check \
                a report of the empty 3x3 or 4x4 board, with the calls and both sides' wins.";
            parts.push(Part::Words(advice.to_owned()));
        }
        let is_sure = self.explanations.len() == 1;
        if self.explanations.len() > 1 {
            parts.push(Part::Words(self.choices(reader)));
        }
        for (fault, example) in &self.examples {
            let [what, fix] = mistakes::describe(*fault);
            // If the report starts from a later position, limit the claim to that position, because
            // lines that were already blocked reveal nothing about the program.
            let subject = match (is_sure, self.game.moves().is_empty()) {
                (true, true) => "Your",
                (true, false) => "From this position, your",
                (false, _) => "Perhaps your",
            };
            let key = (reader == Reader::Terminal).then(|| format!("{}: ", fault.key()));
            parts.push(Part::Words(format!(
                "{}{subject} program {what}.\n{fix}",
                key.unwrap_or_default()
            )));
            if let Some(example) = example {
                parts.extend([
                    Part::Words(mistakes::caption(*fault, example)),
                    Part::Board(example.clone()),
                ]);
            }
        }
        parts.extend(self.readings(reader).into_iter().map(Part::Words));
        if !self.unchecked.is_empty() {
            let labels = self.unchecked.iter().map(|left| self.label(left, reader));
            let which = match reader {
                Reader::Terminal => listed(labels.collect()).join(", "),
                Reader::Page => counted(self.unchecked.len(), "other explanation"),
            };
            parts.push(Part::Words(format!(
                "Left unchecked, for want of time or memory: {which}.\nA smaller board is quicker."
            )));
        }
    }

    /// Returns a paragraph for each explanation that includes a reporting mistake.
    pub(super) fn readings(&self, reader: Reader) -> Vec<String> {
        let mut paragraphs = Vec::new();
        for found in self
            .explanations
            .iter()
            .filter(|found| !found.habits.is_empty())
        {
            let words = |&habit| mistakes::reading(habit, self.take_wins, reader).join(": ");
            let habits = Vec::from_iter(found.habits.iter().map(words)).join(",\nand ");
            let lead = if found.faults.is_empty() {
                "The"
            } else {
                "Beyond that, the"
            };
            let paragraph = format!("{lead} whole report matches {habits}.");
            if !paragraphs.contains(&paragraph) {
                paragraphs.push(paragraph);
            }
        }
        paragraphs
    }

    /// Lists the competing explanations, and tells the student how to find out which one is true.
    fn choices(&self, reader: Reader) -> String {
        let labels = self
            .explanations
            .iter()
            .map(|found| format!("  {}", self.label(found, reader)));
        let Some(Probe {
            game,
            column,
            quantity,
            values,
        }) = &self.probe
        else {
            let labels = Vec::from_iter(labels).join("\n");
            return format!(
                "No small board was found that tells them apart, so look for each:\n{labels}"
            );
        };
        let start = match game.moves() {
            [] => format!("on the empty board of {}", game.rules()),
            _ => start_words(game),
        };
        let lines = labels
            .zip(values)
            .map(|(label, value)| format!("\n{label}: {value}"));
        format!(
            "To tell them apart, run your program {start}.\nSee what it prints as {} for column {column}:{}",
            name(*quantity).to_lowercase(),
            String::from_iter(lines)
        )
    }
}
