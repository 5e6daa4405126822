//! The file of the course. `docs/course.md` gives its format.

use super::pack::game_of;
use crate::notation::read_columns;
use crate::page::route::Mode;
use crate::page::shared::{AssetFile, Downloads};
use crate::rules::Game;
use crate::tutor::{Aim, WrongAnswer};

#[derive(Clone, Copy, Default)]
pub struct Step<'a> {
    /// The key and the title of its chapter, and its place there, from 0.
    pub chapter: &'a str,
    pub title: &'a str,
    pub place: usize,
    moves: &'a str,
    /// For each column, `*` if it is right, and else the reply to it, or `-` for none.
    answers: &'a str,
    /// Each column's score, or `-`, with spaces between.
    scores: &'a str,
    /// What stands under the columns, with commas between.
    pub figures: &'a str,
    pub task: &'a str,
    pub text: &'a str,
    /// What a right try is told.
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

    /// The leftmost of the best columns.
    pub fn column(&self) -> Option<usize> {
        (0..self.answers.len())
            .rev()
            .max_by_key(|&column| self.score(column))
    }

    /// How the tutor is to treat a try in `column`.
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
