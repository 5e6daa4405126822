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
        let wording = shared.settings.wording();
        if let Some(column) = self.hinted_column(shared) {
            return format!("Hint: column {}.", wording.column_number(column));
        }
        let wants_hint = exercise.hint_presses > 0;
        if let Some(step) = step {
            let template = if wants_hint {
                step.hint
            } else {
                step.body_text
            };
            return wording.fill_template(template);
        }
        let prompt = self.exercise_prompt(shared);
        if wants_hint && let Some(prompt) = prompt {
            return self.clue_text(&prompt.clue, exercise);
        }
        if shared.jobs.book_download_percent().is_some() {
            return "Fetching the opening book…".to_owned();
        }
        if !exercise.awaits_attempt() {
            return String::new();
        }
        if !exercise.last_feedback_text.is_empty() {
            return exercise.last_feedback_text.clone();
        }
        if let Some(prompt) = prompt {
            return self.with_introduction(&prompt.instruction);
        }
        if matches!(self.tutor_reply(shared), Some(TutorReply::Unproven)) {
            return "This position could not be solved in the time allowed.".to_owned();
        }
        String::new()
    }

    fn clue_text(&self, clue: &str, exercise: &Exercise) -> String {
        let counts_as_miss =
            exercise.is_unaided && !matches!(self.mode, LearnMode::ReviewMistakes(_));
        let cost = if counts_as_miss {
            ", which counts as a miss"
        } else {
            ""
        };
        format!("Hint: {clue} Press again for the column{cost}.")
    }

    /// Puts a sentence before `instruction` if the user has met this position before, as a mistake
    /// or as the daily puzzle.
    fn with_introduction(&self, instruction: &str) -> String {
        if self.is_practising_mistakes() {
            return format!("You went wrong here. {instruction}");
        }
        if let LearnMode::DailyPuzzle(day) = self.mode
            && self.progress.has_solved_daily(day)
        {
            return format!("You have done today's puzzle. {instruction}");
        }
        instruction.to_owned()
    }
}

const MISSED_BEFORE_LABEL: &str = "You missed this before";
