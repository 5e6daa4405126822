//! The text that the Learn screen shows.

use super::{Context, Exercise, Screen, course, pack};
use crate::page::route::Mode;
use crate::tutor::Advice;

impl Screen {
    /// Returns the status above the board and the remark under it.
    pub fn words(&self, shared: Context) -> [String; 2] {
        let Some(exercise) = &self.exercise else {
            return self.words_without_exercise(shared).map(str::to_owned);
        };
        let (step, wording) = (self.step(shared), shared.settings.wording());
        if let Some(response) = &exercise.response {
            let had_help = exercise.is_solved() && !exercise.is_clean && self.is_rated();
            let headline = if had_help {
                "Solved, with help"
            } else {
                &response.headline
            };
            return [
                headline.to_owned(),
                response.beats[exercise.beats - 1].1.clone(),
            ];
        }
        let side = wording.name(exercise.start.position().to_move());
        let headline = step.map_or(format!("You play {side}"), |step| wording.fill(step.task));
        [headline, self.task_words(exercise, step, shared)]
    }

    /// Returns a short label for the exercise, such as `Step 2 of 3` or a puzzle's rating.
    pub fn label(&self, shared: Context) -> String {
        let Some(exercise) = &self.exercise else {
            return String::new();
        };
        let place = |kind, place, all| format!("{kind} {place} of {all}");
        if let Some(here) = self.step(shared) {
            let steps = course::steps(shared.downloads);
            let all = steps.iter().filter(|step| step.chapter == here.chapter);
            return place("Step", here.place + 1, all.count());
        }
        let is_again = |missed: Vec<_>| missed.contains(&exercise.start);
        match (&self.mode, pack::find(shared.downloads, &exercise.start)) {
            (Mode::Mistakes | Mode::Review(_), _) => {
                place("Mistake", self.shown, self.mistakes.len())
            }
            (Mode::Opening, _)
                if exercise.is_clean && is_again(self.progress.missed_openings()) =>
            {
                AGAIN.to_owned()
            }
            (Mode::Opening, _) => String::new(),
            _ if is_again(self.progress.due(shared.env.now())) => AGAIN.to_owned(),
            (_, entry) => entry.map_or(String::new(), |entry| {
                format!("Model-rated {}", entry.rating)
            }),
        }
    }

    /// Whether the current mode's puzzles count towards the user's rating and streak.
    pub(super) const fn is_rated(&self) -> bool {
        matches!(self.mode, Mode::Puzzles | Mode::Theme(_) | Mode::Daily(_))
    }

    fn words_without_exercise(&self, shared: Context) -> [&'static str; 2] {
        match self.is_of_mistakes() {
            true if self.mistakes.is_empty() => [
                "No mistakes to mend",
                "Review a game against the computer, and your mistakes in it will wait here.",
            ],
            true => [
                "That was the last",
                "Those that took a second try will come again.",
            ],
            false if shared.downloads.is_loading(self.file()) => ["Loading…", ""],
            false => [
                "Nothing to show",
                "It could not be fetched. Press Next to try again.",
            ],
        }
    }

    fn task_words(
        &self,
        exercise: &Exercise,
        step: Option<course::Step>,
        shared: Context,
    ) -> String {
        let (prompt, wording) = (self.prompt(shared), shared.settings.wording());
        if let Some(column) = self.hinted_column(shared) {
            return format!("Hint: column {}.", wording.column(column));
        }
        match (step, prompt) {
            (Some(step), _) if exercise.hints > 0 => wording.fill(step.hint),
            (Some(step), _) => wording.fill(step.text),
            (_, Some(prompt)) if exercise.hints > 0 => {
                let counts = exercise.is_clean && !matches!(self.mode, Mode::Review(_));
                let cost = if counts {
                    ", which counts as a miss"
                } else {
                    ""
                };
                format!("Hint: {} Press again for the column{cost}.", prompt.nudge)
            }
            _ if shared.jobs.book_arriving().is_some() => "Fetching the opening book…".to_owned(),
            _ if !exercise.is_asking() => String::new(),
            _ if !exercise.said.is_empty() => exercise.said.clone(),
            (_, Some(prompt)) if self.is_of_mistakes() => {
                format!("You went wrong here. {}", prompt.task)
            }
            (_, Some(prompt)) if matches!(self.mode, Mode::Daily(day) if self.progress.has_daily(day)) =>
            {
                format!("You have done today's puzzle. {}", prompt.task)
            }
            (_, Some(prompt)) => prompt.task.clone(),
            _ if matches!(self.advice(shared), Some(Advice::Unproven)) => {
                "This position could not be solved in the time allowed.".to_owned()
            }
            _ => String::new(),
        }
    }
}

const AGAIN: &str = "You missed this before";
