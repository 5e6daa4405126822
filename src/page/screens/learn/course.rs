//! The file of the course. `docs/course.md` gives its format.

use super::pack::game_of;
use crate::notation::read_columns;
use crate::page::route::Mode;
use crate::page::shared::{File, Shared};
use crate::rules::Game;
use crate::tutor::Aim;

#[derive(Clone, Copy, Default)]
pub struct Step<'a> {
    /// The key and the title of its chapter, and its place there, from 0.
    pub chapter: &'a str,
    pub title: &'a str,
    pub place: usize,
    moves: &'a str,
    /// For each column, `*` if it is right, and else the reply to it, or `-` for none.
    answers: &'a str,
    /// What stands under the columns, with commas between.
    pub figures: &'a str,
    pub task: &'a str,
    pub text: &'a str,
    /// What a right try is told.
    pub praise: &'a str,
    /// What a wrong try is told, which is also the hint.
    pub advice: &'a str,
}

pub fn steps(shared: &Shared) -> Vec<Step<'_>> {
    let (mut steps, mut step) = (Vec::new(), Step::default());
    let mut lines = shared.file(File::Course).text.lines();
    while let Some(line) = lines.next() {
        match Vec::from_iter(line.split('|'))[..] {
            ["chapter", key, title] => (step.chapter, step.title, step.place) = (key, title, 0),
            ["step", moves, answers, figures] => {
                (step.moves, step.answers, step.figures) = (moves, answers, figures);
                for words in [
                    &mut step.task,
                    &mut step.text,
                    &mut step.praise,
                    &mut step.advice,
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

    /// The first right column.
    pub fn column(&self) -> Option<usize> {
        self.answers.bytes().position(|answer| answer == b'*')
    }

    /// How the tutor is to treat a try in `column`, and what it is to say.
    pub fn aim(&self, column: usize) -> (Aim, &str) {
        let answer = self.answers.get(column..=column).unwrap_or_default();
        let (is_right, reply) = (
            answer == "*",
            read_columns(answer).and_then(|mut one| one.pop()),
        );
        let note = if is_right { self.praise } else { self.advice };
        (Aim::Step { is_right, reply }, note)
    }
}
