//! Checks the report that a student has pasted.

use super::Answer;
use crate::check::{Check, Checker, Part, Reader, SEARCH_TIME, report};
use crate::clock::{Budget, Step};
use crate::count::Options;
use crate::notation::file::Lines;
use crate::rules::Game;

pub(super) struct Checking {
    checker: Checker,
    /// One check for each board in the report that is still to be checked, in reverse order.
    left: Vec<Check>,
    parts: Vec<Part>,
}

impl Checking {
    /// If `is_deeper`, `game` is the position that the report is about. Otherwise `game` is the
    /// position on the screen, and the report itself says which board it is about.
    pub fn new(
        game: &Game,
        options: Options,
        text: &str,
        is_deeper: bool,
    ) -> Result<Self, Box<Answer>> {
        let refusal =
            |why| Answer::Check(vec![Part::Words(format!("This cannot be checked: {why}."))]);
        let reports = report::read(Lines::new(text.as_bytes())).map_err(refusal)?;
        let checker = Checker::new(options, SEARCH_TIME);
        let begin = |report: report::Report| {
            let game = if is_deeper {
                game.clone()
            } else {
                report.board_beside(game)
            };
            checker.begin(report, &game, is_deeper)
        };
        let left = reports.into_iter().rev().map(begin).collect();
        Ok(Self {
            checker,
            left,
            parts: Vec::new(),
        })
    }

    pub fn step(&mut self, slice: &Budget) -> Step<Answer> {
        while let Some(mut check) = self.left.pop() {
            match slice.run(|| self.checker.step(&mut check, slice.clock)) {
                Step::Unfinished => {
                    self.left.push(check);
                    return Step::Unfinished;
                }
                Step::Finished(Ok(())) => self.parts.extend(check.findings().parts(Reader::Page)),
                Step::Finished(Err(limit)) => {
                    let size = check.findings().game.rules().size_label();
                    let words = format!(
                        "The report of {size} was not checked, as {limit}. Run your program on a smaller board."
                    );
                    self.parts.push(Part::Words(words));
                }
            }
        }
        Step::Finished(Answer::Check(std::mem::take(&mut self.parts)))
    }
}
