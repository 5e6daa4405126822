//! The findings for a student, the same in the terminal and on the page. Columns count from 0, and
//! Black is Blue, as in the exercise.

mod faults;

use super::probe::Probe;
use super::{Difference, Example, Findings, Mistakes};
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
        let not_compared = listed(self.not_compared())
            .into_iter()
            .map(|what| format!("Not checked: {what}."));
        let (mut parts, mut lines) = (
            vec![Part::Words(title(&self.game, self.take_wins))],
            Vec::new(),
        );
        if self.differences.is_empty() {
            lines.push(format!("All {} figures match.", self.figures()));
        } else {
            self.explain(&mut parts);
            lines.extend(self.differences.iter().map(Difference::words));
        }
        lines.extend(not_compared);
        parts.push(Part::Words(lines.join("\n")));
        if !self.differences.is_empty() {
            parts.push(Part::Words(self.next_step(reader)));
        }
        parts
    }

    /// The layout's figures that the report lacks, and its numbers that were not understood.
    pub fn not_compared(&self) -> Vec<String> {
        let usual = [Quantity::Calls, Quantity::RedWins, Quantity::BlackWins].into_iter();
        let lacking =
            usual.filter(|&usual| self.report.quantities().all(|quantity| quantity != usual));
        let lacking =
            lacking.map(|quantity| format!("{}, as your report has none", name(quantity)));
        let lines = self.report.passed_over.iter();
        lacking
            .chain(lines.map(|(line, words)| format!("line {line}, {words}")))
            .collect()
    }

    fn figures(&self) -> usize {
        self.report
            .blocks
            .iter()
            .map(|block| block.figures.len())
            .sum()
    }

    fn label(&self, mistakes: &Mistakes) -> String {
        mistakes.keys(self.take_wins).join(" + ")
    }

    fn explain(&self, parts: &mut Vec<Part>) {
        let figures = self.figures();
        let verdict = match &self.explanations[..] {
            [] if self.unchecked.is_empty() => {
                "No known mistake gives these figures, alone or in a pair.".to_owned()
            }
            [] => "None of the mistakes that were checked gives these figures.".to_owned(),
            [only] => format!(
                "All {figures} of your figures are those of a program with {}.",
                self.label(only)
            ),
            several => format!(
                "{} explanations each give all {figures} of your figures.",
                several.len()
            ),
        };
        parts.push(Part::Heading(verdict));
        if self.explanations.len() > 1 {
            parts.push(Part::Words(self.choices()));
        }
        for (fault, example) in &self.examples {
            let [what, fix] = faults::describe(*fault);
            let subject = if self.explanations.len() > 1 {
                "Such a"
            } else {
                "Your"
            };
            parts.push(Part::Words(format!(
                "{}: {subject} program {what}.\n{fix}",
                fault.key()
            )));
            if let Some(example) = example {
                parts.extend([
                    Part::Words(faults::caption(*fault, example)),
                    Part::Board(example.clone()),
                ]);
            }
        }
        for found in self
            .explanations
            .iter()
            .filter(|found| !found.habits.is_empty())
        {
            let habits =
                Vec::from_iter(found.habits.iter().map(|habit| habit.words(self.take_wins)));
            let lead = if found.faults.is_empty() {
                "The"
            } else {
                "Beyond that, the"
            };
            let words = Part::Words(format!(
                "{lead} whole report matches {}.",
                habits.join(",\nand ")
            ));
            parts.extend(Some(words).filter(|words| !parts.contains(words)));
        }
        if !self.unchecked.is_empty() {
            let labels = listed(self.unchecked.iter().map(|left| self.label(left)).collect());
            let why = "Left unchecked, for want of time or memory";
            parts.push(Part::Words(format!(
                "{why}: {}.\nA smaller board is quicker.",
                labels.join(", ")
            )));
        }
    }

    /// The explanations, and how to tell which is true.
    fn choices(&self) -> String {
        let labels = self
            .explanations
            .iter()
            .map(|found| format!("  {}", self.label(found)));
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
            _ => format!(
                "after {}, with {} to move",
                moves(game),
                colour(game.position().to_move())
            ),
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

    /// Tells how to count the smallest subtree that differs, one level deeper.
    fn next_step(&self, reader: Reader) -> String {
        let differs = |column| {
            self.differences
                .iter()
                .any(|found| found.column() == column)
        };
        let wrong = self.truth.iter().filter(|(column, _)| differs(*column));
        let Some(&(column, counts)) = wrong.min_by_key(|(_, counts)| counts.calls) else {
            return "Check the board's size, and how your program finds a full column.".to_owned();
        };
        if counts.calls == 1 {
            return format!(
                "Column {column} ends the game, so there is no deeper level: Play should return {} at once.\n\
                 Look at how your program judges the board after that move.",
                counts.net_wins()
            );
        }
        let mut game = self.game.clone();
        game.play(column).expect("the column is open");
        let how = match reader {
            Reader::Terminal => format!(
                "Save its report as deeper.txt, and run:\n  {}",
                self.command(&game)
            ),
            Reader::Page => format!(
                "Put the same position on the {} board here, and paste the new report.",
                game.rules().size_label()
            ),
        };
        let next = colour(game.position().to_move());
        format!(
            "To go one level deeper, start your program after {}, with {next} to move.\n{how}",
            moves(&game)
        )
    }

    fn command(&self, game: &Game) -> String {
        let rules = game.rules();
        let mut command = format!("connect4 analyze --size {}", rules.size_label());
        for (applies, option) in [
            (
                !rules.has_usual_line(),
                format!(" --connect {}", rules.connect()),
            ),
            (rules.first() == Player::Black, " --first black".to_owned()),
            (self.take_wins, " --take-wins".to_owned()),
        ] {
            command.extend(applies.then_some(option));
        }
        format!(
            "{command} --columns-from 0 {} --check deeper.txt",
            Numbering::FromZero.moves(game.moves())
        )
    }
}
