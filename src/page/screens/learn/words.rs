//! The puzzle screen in words.

use super::exercise::Stage;
use super::{Exercise, Screen};
use crate::explain::Explanation;
use crate::page::route::Mode;
use crate::page::shared::Shared;
use crate::rules::Outcome;
use crate::text::Wording;

impl Screen {
    /// The status and the remark.
    pub fn words(&self, shared: &Shared) -> [String; 2] {
        let Some(exercise) = &self.exercise else {
            let words = match self.is_of_mistakes() {
                true if self.mistakes.is_empty() => [
                    "No mistakes to mend",
                    "Review a game against the computer, and your mistakes in it will wait here.",
                ],
                true => [
                    "That was the last",
                    "Those that took a second try will come again.",
                ],
                false if self.is_fetching => ["Fetching the puzzles…", ""],
                false => [
                    "No puzzles",
                    "They could not be fetched. Press Next to try again.",
                ],
            };
            return words.map(str::to_owned);
        };
        let (wording, side) = (self.voice(shared), exercise.start.position().to_move());
        let leads_to = |why: &Explanation, draws| {
            let result = match why.verdict.outcome() {
                Some(Outcome::Win(winner)) if winner == side => "wins",
                Some(Outcome::Win(_)) => "loses",
                _ => draws,
            };
            format!("{} {result}", wording.column(why.column))
        };
        let to_move = format!("{} to move", wording.name(side));
        match &exercise.stage {
            Stage::Refuted(why) => [
                format!("Column {}", leads_to(why, "only draws")),
                why.sentence(wording),
            ],
            Stage::Solved(why) if !exercise.plays_out && why.bounds.lower() < 0 => [
                format!("Right: column {}", wording.column(why.column)),
                "It keeps the game going.".to_owned(),
            ],
            Stage::Solved(why) if !exercise.plays_out => [
                format!("Right: column {}", leads_to(why, "draws")),
                why.sentence(wording),
            ],
            Stage::Solved(_) => {
                let lesson = exercise.rating.and_then(|(at, _)| self.lessons().get(at));
                let theme = lesson.map(|lesson| format!("The theme was: {}.", lesson.title));
                let status = if exercise.is_clean {
                    "Solved!"
                } else {
                    "Solved, with help"
                };
                [status.to_owned(), theme.unwrap_or_default()]
            }
            Stage::Trying(_) => [to_move, String::new()],
            Stage::Defending(_) | Stage::Asking => [to_move, task_words(exercise, wording, shared)],
        }
    }

    /// The mistakes of a review are spoken of as that review speaks.
    fn voice(&self, shared: &Shared) -> Wording {
        let is_of_review = matches!(self.set, Mode::Review(_));
        Wording {
            you: shared
                .record
                .played()
                .lone_person()
                .filter(|_| is_of_review),
            ..shared.wording()
        }
    }

    /// Such as `Mistake 2 of 3`, or `Difficulty 2 of 5`.
    pub fn label(&self) -> String {
        match self.exercise.as_ref().map(|exercise| exercise.rating) {
            Some(_) if self.is_of_mistakes() => {
                format!("Mistake {} of {}", self.shown, self.mistakes.len())
            }
            Some(Some((_, difficulty))) => format!("Difficulty {difficulty} of 5"),
            _ => String::new(),
        }
    }
}

fn task_words(exercise: &Exercise, wording: Wording, shared: &Shared) -> String {
    let side = exercise.start.position().to_move();
    match (
        shared.jobs.hint(&exercise.accepted),
        exercise.hints,
        exercise.goal,
    ) {
        (Some((_, why)), 1, _) => {
            let idea = why.nudge(wording);
            format!(
                "Hint: {} Press again for the column.",
                idea.as_deref().unwrap_or("think a few moves ahead.")
            )
        }
        (Some((choice, _)), 2.., _) => {
            format!("Hint: column {}.", wording.column(choice.column))
        }
        _ if exercise.has_moved() => "Right. Now play it out.".to_owned(),
        (.., Some(Outcome::Win(winner))) if winner != side => {
            "Find a move that holds out as long as you can.".to_owned()
        }
        (.., Some(goal)) => {
            let which = exercise.rating.map_or("a", |_| "the only");
            let task = match goal {
                Outcome::Draw => format!("Find {which} move that saves the game."),
                Outcome::Win(_) => format!("Find {which} move that wins."),
            };
            if exercise.plays_out {
                task
            } else {
                format!("You went wrong here. {task}")
            }
        }
        _ if shared.jobs.book_arriving().is_some() => "Fetching the opening book…".to_owned(),
        _ => "Find the best move.".to_owned(),
    }
}
