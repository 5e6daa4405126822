//! Parses the course's file, whose format is described in `docs/course.md`.

use super::pack::parse_unfinished_game;
use crate::notation::read_columns;
use crate::page::route::LearnMode;
use crate::page::shared::{AssetFile, Downloads};
use crate::rules::Game;
use crate::tutor::{Objective, WrongAnswer};

#[derive(Clone, Copy, Default)]
pub struct CourseStep<'a> {
    /// The key that identifies the step's chapter in addresses and in stored progress.
    pub chapter_key: &'a str,
    pub chapter_title: &'a str,
    pub index_in_chapter: usize,
    moves: &'a str,
    /// One character for each column: `*` if the column is a right answer, and otherwise the
    /// opponent's reply to it, or `-` if there is none.
    column_answers: &'a str,
    /// The solver's score for each column, or `-` if it has none, separated by spaces.
    column_scores: &'a str,
    /// The figures to show under the board's columns, separated by commas.
    pub column_figures: &'a str,
    /// The step's headline, which is shown above the board.
    pub instruction: &'a str,
    /// The text that is shown under the board until the user moves.
    pub body_text: &'a str,
    /// The text that is shown after a right answer.
    pub success_text: &'a str,
    pub hint: &'a str,
}

pub fn parse_steps(downloads: &Downloads) -> Vec<CourseStep<'_>> {
    let (mut steps, mut step) = (Vec::new(), CourseStep::default());
    let mut lines = downloads.text(AssetFile::Course).lines();
    while let Some(line) = lines.next() {
        match Vec::from_iter(line.split('|'))[..] {
            ["chapter", key, title] => {
                (step.chapter_key, step.chapter_title, step.index_in_chapter) = (key, title, 0)
            }
            ["step", moves, answers, scores, figures] => {
                (step.moves, step.column_answers) = (moves, answers);
                (step.column_scores, step.column_figures) = (scores, figures);
                for field in [
                    &mut step.instruction,
                    &mut step.body_text,
                    &mut step.success_text,
                    &mut step.hint,
                ] {
                    *field = lines.next().unwrap_or_default();
                }
                steps.push(step);
                step.index_in_chapter += 1;
            }
            _ => {}
        }
    }
    steps
}

impl CourseStep<'_> {
    pub fn game(&self) -> Option<Game> {
        parse_unfinished_game(self.moves)
    }

    /// Returns the mode in which Learn shows this step.
    pub fn learn_mode(&self) -> LearnMode {
        LearnMode::Course(self.chapter_key.to_owned(), self.index_in_chapter)
    }

    pub fn score(&self, column: usize) -> Option<i32> {
        self.column_scores.split(' ').nth(column)?.parse().ok()
    }

    /// Returns the column with the highest score, or the leftmost such column if there is a tie.
    pub fn best_column(&self) -> Option<usize> {
        (0..self.column_answers.len())
            .rev()
            .max_by_key(|&column| self.score(column))
    }

    /// Returns what the tutor needs to judge an attempt in `column`: whether it is right and, if
    /// not, the reply and the scores that show why.
    pub fn objective_for(&self, column: usize) -> Option<Objective> {
        let (answer, best_column) = (
            self.column_answers.get(column..=column)?,
            self.best_column()?,
        );
        if answer == "*" {
            return Some(Objective::LessonStep(None));
        }
        Some(Objective::LessonStep(Some(WrongAnswer {
            score: self.score(column)?,
            reply_column: read_columns(answer)?.pop()?,
            best_column,
            best_score: self.score(best_column)?,
        })))
    }
}
