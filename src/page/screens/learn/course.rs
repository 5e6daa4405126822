//! Parses the course's file, whose format is described in `docs/course.md`, and looks up each
//! step's texts in the catalogue.

use super::pack::parse_unfinished_game;
use crate::catalogue::FluentValue;
use crate::notation::read_columns;
use crate::page::route::LearnMode;
use crate::page::shared::{AssetFile, Downloads};
use crate::rules::{Game, Player};
use crate::tutor::{Objective, WrongAnswer};
use crate::wording::Wording;

#[derive(Clone, Copy, Default)]
pub struct CourseStep<'a> {
    /// The key that identifies the step's chapter in addresses, in stored progress and in the ids of
    /// its messages.
    pub chapter_key: &'a str,
    pub index_in_chapter: usize,
    moves: &'a str,
    /// One character for each column: `*` if the column is a right answer, and otherwise the
    /// opponent's reply to it, or `-` if there is none.
    column_answers: &'a str,
    /// The solver's score for each column, or `-` if it has none, separated by spaces.
    column_scores: &'a str,
    /// The net wins to show under the board's columns, each followed by a comma.
    column_figures: &'a str,
}

/// The texts that every step has.
#[derive(Clone, Copy)]
pub enum StepText {
    /// The step's headline, which is shown above the board.
    Task,
    /// What the step teaches, which is shown under the board until the user moves.
    Teaching,
    /// The text that is shown after a right answer.
    Success,
    Hint,
}

/// The arguments by which the course's messages name the columns, from left to right.
const COLUMN_ARGUMENTS: [&str; 7] = [
    "column_1", "column_2", "column_3", "column_4", "column_5", "column_6", "column_7",
];

pub fn parse_steps(downloads: &Downloads) -> Vec<CourseStep<'_>> {
    let (mut steps, mut step) = (Vec::new(), CourseStep::default());
    for line in downloads.text(AssetFile::Course).lines() {
        match Vec::from_iter(line.split('|'))[..] {
            ["chapter", key] => (step.chapter_key, step.index_in_chapter) = (key, 0),
            ["step", moves, answers, scores, figures] => {
                (step.moves, step.column_answers) = (moves, answers);
                (step.column_scores, step.column_figures) = (scores, figures);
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

    pub fn chapter_title(&self, wording: Wording) -> String {
        course_message(&self.chapter_title_id(), wording)
    }

    pub fn text(&self, text: StepText, wording: Wording) -> String {
        course_message(&self.text_id(text), wording)
    }

    pub(super) fn chapter_title_id(&self) -> String {
        format!("course-{}-title", self.chapter_key)
    }

    pub(super) fn text_id(&self, text: StepText) -> String {
        let suffix = match text {
            StepText::Task => "task",
            StepText::Teaching => "text",
            StepText::Success => "success",
            StepText::Hint => "hint",
        };
        let number = self.index_in_chapter + 1;
        format!("course-{}-{number}-{suffix}", self.chapter_key)
    }

    /// Returns the net wins to show under each column, or `None` for a full column. Most steps show
    /// no figures, and return an empty list.
    pub fn net_wins(&self) -> Vec<Option<i128>> {
        let figures = self.column_figures.split_terminator(',');
        figures.map(|figure| figure.parse().ok()).collect()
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

/// Returns the text of one of the course's messages. Any of them may name the sides and the columns.
fn course_message(id: &str, wording: Wording) -> String {
    let mut arguments: Vec<(&str, FluentValue)> = vec![
        ("red", wording.colour(Player::Red).into()),
        ("black", wording.colour(Player::Black).into()),
    ];
    for (column, name) in COLUMN_ARGUMENTS.into_iter().enumerate() {
        arguments.push((name, wording.column_number(column).into()));
    }
    wording.language.message(id, &arguments)
}
