//! The text that the Learn screen shows.

use super::{Context, Exercise, Screen, course, pack};
use crate::page::route::LearnMode;
use crate::tutor::TutorReply;

impl Screen {
    /// Returns the status above the board and the remark under it.
    pub fn status_and_remark(&self, shared: Context) -> [String; 2] {
        let Some(exercise) = &self.exercise else {
            return self
                .status_and_remark_without_exercise(shared)
                .map(str::to_owned);
        };
        let (step, wording) = (self.current_step(shared), shared.settings.wording());
        if let Some(feedback) = &exercise.feedback {
            let had_help = exercise.is_solved() && !exercise.is_unaided && self.is_rated();
            let headline = if had_help {
                "Solved, with help"
            } else {
                &feedback.headline
            };
            return [
                headline.to_owned(),
                feedback.narrated_moves[exercise.feedback_moves_shown - 1]
                    .1
                    .clone(),
            ];
        }
        let side = wording.colour_name(exercise.starting_game.position().to_move());
        let headline = step.map_or(format!("You play {side}"), |step| {
            wording.fill_template(step.instruction)
        });
        [headline, self.instruction_text(exercise, step, shared)]
    }

    /// Returns a short label for the exercise, such as `Step 2 of 3` or a puzzle's rating.
    pub fn exercise_label(&self, shared: Context) -> String {
        let Some(exercise) = &self.exercise else {
            return String::new();
        };
        let numbered = |kind, number, total| format!("{kind} {number} of {total}");
        if let Some(current_step) = self.current_step(shared) {
            let steps = course::parse_steps(shared.downloads);
            let chapter_steps = steps
                .iter()
                .filter(|step| step.chapter_key == current_step.chapter_key);
            return numbered(
                "Step",
                current_step.index_in_chapter + 1,
                chapter_steps.count(),
            );
        }
        let is_repeat_of = |missed: Vec<_>| missed.contains(&exercise.starting_game);
        match (
            &self.mode,
            pack::find_entry(shared.downloads, &exercise.starting_game),
        ) {
            (LearnMode::Mistakes | LearnMode::ReviewMistakes(_), _) => {
                numbered("Mistake", self.shown_mistake_count, self.mistakes.len())
            }
            (LearnMode::OpeningDrill, _)
                if exercise.is_unaided && is_repeat_of(self.progress.missed_openings()) =>
            {
                MISSED_BEFORE_LABEL.to_owned()
            }
            (LearnMode::OpeningDrill, _) => String::new(),
            _ if is_repeat_of(self.progress.puzzles_due_for_retry(shared.env.now())) => {
                MISSED_BEFORE_LABEL.to_owned()
            }
            (_, entry) => entry.map_or(String::new(), |entry| {
                format!("Model-rated {}", entry.rating)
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

    fn status_and_remark_without_exercise(&self, shared: Context) -> [&'static str; 2] {
        match self.is_practising_mistakes() {
            true if self.mistakes.is_empty() => [
                "No mistakes to mend",
                "Review a game against the computer, and your mistakes in it will wait here.",
            ],
            true => [
                "That was the last",
                "Those that took a second try will come again.",
            ],
            false if shared.downloads.is_loading(self.source_file()) => ["Loading…", ""],
            false => [
                "Nothing to show",
                "It could not be fetched. Press Next to try again.",
            ],
        }
    }

    fn instruction_text(
        &self,
        exercise: &Exercise,
        step: Option<course::CourseStep>,
        shared: Context,
    ) -> String {
        let (prompt, wording) = (self.exercise_prompt(shared), shared.settings.wording());
        if let Some(column) = self.hinted_column(shared) {
            return format!("Hint: column {}.", wording.column_number(column));
        }
        match (step, prompt) {
            (Some(step), _) if exercise.hint_presses > 0 => wording.fill_template(step.hint),
            (Some(step), _) => wording.fill_template(step.body_text),
            (_, Some(prompt)) if exercise.hint_presses > 0 => {
                let counts_as_miss =
                    exercise.is_unaided && !matches!(self.mode, LearnMode::ReviewMistakes(_));
                let cost = if counts_as_miss {
                    ", which counts as a miss"
                } else {
                    ""
                };
                format!("Hint: {} Press again for the column{cost}.", prompt.clue)
            }
            _ if shared.jobs.book_download_percent().is_some() => {
                "Fetching the opening book…".to_owned()
            }
            _ if !exercise.awaits_attempt() => String::new(),
            _ if !exercise.last_feedback_text.is_empty() => exercise.last_feedback_text.clone(),
            (_, Some(prompt)) if self.is_practising_mistakes() => {
                format!("You went wrong here. {}", prompt.instruction)
            }
            (_, Some(prompt)) if matches!(self.mode, LearnMode::DailyPuzzle(day) if self.progress.has_solved_daily(day)) =>
            {
                format!("You have done today's puzzle. {}", prompt.instruction)
            }
            (_, Some(prompt)) => prompt.instruction.clone(),
            _ if matches!(self.tutor_reply(shared), Some(TutorReply::Unproven)) => {
                "This position could not be solved in the time allowed.".to_owned()
            }
            _ => String::new(),
        }
    }
}

const MISSED_BEFORE_LABEL: &str = "You missed this before";
