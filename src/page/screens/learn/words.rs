//! The text that the Learn screen shows.

use super::course::{self, CourseStep, StepText};
use super::{Context, Exercise, Screen, pack};
use crate::catalogue::tr;
use crate::page::route::LearnMode;
use crate::tutor::{Clue, Comment, Instruction, TutorReply};
use crate::wording::Wording;

impl Screen {
    /// Returns the status above the board and the remark under it.
    pub fn status_and_remark(&self, shared: Context) -> [String; 2] {
        let Some(exercise) = &self.exercise else {
            return self.status_and_remark_without_exercise(shared);
        };
        let (step, wording) = (self.current_step(shared), shared.settings.wording());
        if let Some(feedback) = &exercise.feedback {
            let had_help = exercise.is_solved() && !exercise.is_unaided && self.is_rated();
            let headline = match had_help {
                true => tr!(wording, "learn-solved-with-help"),
                false => feedback.headline.text(wording),
            };
            let (_, comments) = &feedback.narrated_moves[exercise.feedback_moves_shown - 1];
            let remark = match step {
                Some(step) if exercise.is_solved() => step.text(StepText::Success, wording),
                _ => Comment::join(comments, wording),
            };
            return [headline, remark];
        }
        let side = exercise.starting_game.position().to_move();
        let headline = match step {
            Some(step) => step.text(StepText::Task, wording),
            None => tr!(wording, "learn-you-play", colour = wording.colour(side)),
        };
        [headline, self.instruction_text(exercise, step, shared)]
    }

    /// Returns the figure under each column, such as `+187`, if the exercise shows any.
    pub fn column_figures(&self, shared: Context) -> Vec<String> {
        let language = shared.settings.wording().language;
        let signed = |net_wins: i128| match net_wins {
            ..0 => format!("−{}", language.number(-net_wins)),
            0 => language.number(0),
            1.. => format!("+{}", language.number(net_wins)),
        };
        let figures = self
            .current_step(shared)
            .into_iter()
            .flat_map(|step| step.net_wins());
        figures
            .map(|figure| figure.map(signed).unwrap_or_default())
            .collect()
    }

    /// Returns a short label for the exercise, such as `Step 2 of 3` or a puzzle's rating.
    pub fn exercise_label(&self, shared: Context) -> String {
        let Some(exercise) = &self.exercise else {
            return String::new();
        };
        let wording = shared.settings.wording();
        if let Some(current_step) = self.current_step(shared) {
            let steps = course::parse_steps(shared.downloads);
            let chapter_steps = steps
                .iter()
                .filter(|step| step.chapter_key == current_step.chapter_key);
            let (number, total) = (current_step.index_in_chapter + 1, chapter_steps.count());
            return tr!(wording, "learn-step-of", number = number, total = total);
        }
        let is_repeat_of = |missed: Vec<_>| missed.contains(&exercise.starting_game);
        match (
            &self.mode,
            pack::find_entry(shared.downloads, &exercise.starting_game),
        ) {
            (LearnMode::Mistakes | LearnMode::ReviewMistakes(_), _) => {
                let (number, total) = (self.shown_mistake_count, self.mistakes.len());
                tr!(wording, "learn-mistake-of", number = number, total = total)
            }
            (LearnMode::OpeningDrill(_), _)
                if exercise.is_unaided && is_repeat_of(self.progress.missed_openings()) =>
            {
                tr!(wording, "learn-missed-before")
            }
            (LearnMode::OpeningDrill(_), _) => String::new(),
            _ if is_repeat_of(self.progress.puzzles_due_for_retry(shared.env.now())) => {
                tr!(wording, "learn-missed-before")
            }
            (_, entry) => entry.map_or(String::new(), |entry| {
                // An Elo rating is written without a thousands separator.
                tr!(
                    wording,
                    "learn-puzzle-rating",
                    rating = entry.rating.to_string()
                )
            }),
        }
    }

    /// Whether the current mode's puzzles count towards the user's rating and streak.
    pub(super) const fn is_rated(&self) -> bool {
        matches!(
            self.mode,
            LearnMode::Puzzles | LearnMode::TacticPuzzles(_) | LearnMode::DailyPuzzle(_)
        )
    }

    fn status_and_remark_without_exercise(&self, shared: Context) -> [String; 2] {
        let wording = shared.settings.wording();
        if self.drill_start().is_some() {
            return match self.first_drill_position(shared) {
                Some(_) => [
                    tr!(wording, "learn-no-move"),
                    tr!(wording, "learn-no-move-remark"),
                ],
                None => [tr!(wording, "game-status-computer-thinking"), String::new()],
            };
        }
        match self.is_practising_mistakes() {
            true if self.mistakes.is_empty() => [
                tr!(wording, "learn-no-mistakes"),
                tr!(wording, "learn-no-mistakes-remark"),
            ],
            true => [
                tr!(wording, "learn-last-mistake"),
                tr!(wording, "learn-last-mistake-remark"),
            ],
            false if shared.downloads.is_loading(self.source_file()) => {
                [tr!(wording, "learn-loading"), String::new()]
            }
            false => [
                tr!(wording, "learn-fetch-failed"),
                tr!(wording, "learn-fetch-failed-remark"),
            ],
        }
    }

    fn instruction_text(
        &self,
        exercise: &Exercise,
        step: Option<CourseStep>,
        shared: Context,
    ) -> String {
        let wording = shared.settings.wording();
        if let Some(column) = self.hinted_column(shared) {
            let column = wording.column_number(column);
            return tr!(wording, "game-hint-column", column = column);
        }
        let wants_hint = exercise.hint_presses > 0;
        if let Some(step) = step {
            return match wants_hint {
                true => step.text(StepText::Hint, wording),
                false => step.text(StepText::Teaching, wording),
            };
        }
        let prompt = self.exercise_prompt(shared);
        if wants_hint && let Some(prompt) = prompt {
            return self.clue_text(&prompt.clue, exercise, wording);
        }
        if shared.jobs.book_download_percent().is_some() {
            return tr!(wording, "game-fetching-book");
        }
        if !exercise.awaits_attempt() {
            return String::new();
        }
        if !exercise.last_comments.is_empty() {
            return Comment::join(&exercise.last_comments, wording);
        }
        if let Some(prompt) = prompt {
            return self.with_introduction(prompt.instruction, wording);
        }
        if matches!(self.tutor_reply(shared), Some(TutorReply::Unproven)) {
            return tr!(wording, "learn-unsolved-position");
        }
        String::new()
    }

    fn clue_text(&self, clue: &Clue, exercise: &Exercise, wording: Wording) -> String {
        let counts_as_miss =
            exercise.is_unaided && !matches!(self.mode, LearnMode::ReviewMistakes(_));
        let offer = match counts_as_miss {
            true => tr!(wording, "learn-press-again-for-a-miss"),
            false => tr!(wording, "learn-press-again"),
        };
        let hint = tr!(wording, "learn-hint-clue", clue = clue.text(wording));
        format!("{hint} {offer}")
    }

    /// Puts a sentence before `instruction` if the user has met this position before, as a mistake
    /// or as the daily puzzle, or if the drill is in a position that is lost.
    fn with_introduction(&self, instruction: Instruction, wording: Wording) -> String {
        let has_no_result_to_keep = instruction == Instruction::FindStrongestMove;
        let instruction = instruction.text(wording);
        let introduction = match self.mode {
            _ if self.is_practising_mistakes() => tr!(wording, "learn-went-wrong-here"),
            LearnMode::OpeningDrill(_) if has_no_result_to_keep => {
                tr!(wording, "learn-position-lost")
            }
            LearnMode::DailyPuzzle(day) if self.progress.has_solved_daily(day) => {
                tr!(wording, "learn-daily-already-solved")
            }
            _ => return instruction,
        };
        format!("{introduction} {instruction}")
    }
}
