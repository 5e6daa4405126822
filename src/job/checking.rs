//! Checks the report that a student has pasted.

use super::Answer;
use crate::check::{Check, Checker, Part, Reader, SEARCH_TIME, report};
use crate::clock::{Budget, Step};
use crate::count::Options;
use crate::notation::file::Lines;
use crate::rules::{Game, Rules};

pub(super) struct Checking(Checker, Check);

fn refusal(words: String) -> Answer {
    Answer::Check(vec![Part::Words(words)])
}

impl Checking {
    /// No program can count the empty usual board, so there the report's own columns say which board is meant.
    pub fn new(game: &Game, options: Options, text: &str) -> Result<Self, Box<Answer>> {
        let report = report::read(Lines::new(text.as_bytes()));
        let report = report.map_err(|why| refusal(format!("This cannot be checked: {why}.")))?;
        let game = match game.moves().is_empty() && game.rules().colour_blind() == Rules::STANDARD {
            true => Game::new(report.likely_board()),
            false => game.clone(),
        };
        Ok(Self(
            Checker::new(&game, options, SEARCH_TIME),
            report.into(),
        ))
    }

    pub fn step(&mut self, slice: &Budget) -> Step<Answer> {
        let step = slice.run(|| self.0.step(&mut self.1, slice.clock));
        step.map(|findings| match findings {
            Ok(findings) => Answer::Check(findings.parts(Reader::Page)),
            Err(limit) => refusal(format!(
                "Nothing was checked, as {limit}. Choose your program's board in Settings."
            )),
        })
    }
}
