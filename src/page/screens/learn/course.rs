//! Parses the course's file, whose format is described in `docs/course.md`.

use super::pack::game_of;
use crate::notation::read_columns;
use crate::page::route::Mode;
use crate::page::shared::{AssetFile, Downloads};
use crate::rules::Game;
use crate::tutor::{Aim, WrongAnswer};

#[derive(Clone, Copy, Default)]
pub struct Step<'a> {
    /// The key that identifies the step's chapter in addresses and in stored progress.
    pub chapter: &'a str,
    pub title: &'a str,
    pub place: usize,
    moves: &'a str,
    /// One character for each column: `*` if the column is a right answer, and otherwise the
    /// opponent's reply to it, or `-` if there is none.
    answers: &'a str,
    /// The solver's score for each column, or `-` if it has none, separated by spaces.
    scores: &'a str,
    /// The figures to show under the board's columns, separated by commas.
    pub figures: &'a str,
    pub task: &'a str,
    pub text: &'a str,
    /// The text that is shown after a right answer.
    pub praise: &'a str,
    pub hint: &'a str,
}

pub fn steps(downloads: &Downloads) -> Vec<Step<'_>> {
    let (mut steps, mut step) = (Vec::new(), Step::default());
    let mut lines = downloads.text(AssetFile::Course).lines();
    while let Some(line) = lines.next() {
        match Vec::from_iter(line.split('|'))[..] {
            ["chapter", key, title] => (step.chapter, step.title, step.place) = (key, title, 0),
            ["step", moves, answers, scores, figures] => {
                (step.moves, step.answers) = (moves, answers);
                (step.scores, step.figures) = (scores, figures);
                for words in [
                    &mut step.task,
                    &mut step.text,
                    &mut step.praise,
                    &mut step.hint,
                ] {
                    *words = lines.next().unwrap_or_default();
                }
                steps.push(step);
                step.place += 1;
            }
            _ => {}
        }
    }
    steps
}

impl Step<'_> {
    pub fn game(&self) -> Option<Game> {
        game_of(self.moves)
    }

    pub fn mode(&self) -> Mode {
        Mode::Course(self.chapter.to_owned(), self.place)
    }

    pub fn score(&self, column: usize) -> Option<i32> {
        self.scores.split(' ').nth(column)?.parse().ok()
    }

    /// Returns the column with the highest score, or the leftmost such column if there is a tie.
    pub fn column(&self) -> Option<usize> {
        (0..self.answers.len())
            .rev()
            .max_by_key(|&column| self.score(column))
    }

    /// Returns what the tutor needs to judge an attempt in `column`: whether it is right and, if
    /// not, the reply and the scores that show why.
    pub fn aim(&self, column: usize) -> Option<Aim> {
        let (answer, best_column) = (self.answers.get(column..=column)?, self.column()?);
        if answer == "*" {
            return Some(Aim::Step(None));
        }
        Some(Aim::Step(Some(WrongAnswer {
            score: self.score(column)?,
            reply: read_columns(answer)?.pop()?,
            best_column,
            best_score: self.score(best_column)?,
        })))
    }
}
