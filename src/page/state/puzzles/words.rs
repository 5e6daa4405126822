//! The puzzle screen in words.

use super::Set;
use super::drill::Stage;
use crate::explain::Explanation;
use crate::page::state::State;
use crate::rules::{Outcome, Position};

impl State {
    /// The status and the remark.
    pub fn puzzle_words(&self) -> (String, String) {
        let (status, remark) = self.usual_puzzle_words();
        (
            self.settings.wording().reword(&status),
            self.settings.wording().reword(remark.trim_end()),
        )
    }

    fn usual_puzzle_words(&self) -> (String, String) {
        let plain = |status: &str, remark: &str| (status.to_owned(), remark.to_owned());
        let Some(drill) = self.drill() else {
            return match self.puzzles.set {
                Set::Mistakes if self.puzzles.total > 0 => plain(
                    "That was the last",
                    "Those that took a second try will come again.",
                ),
                Set::Mistakes => plain(
                    "No mistakes to mend",
                    "Review a game, and your mistakes in it will wait here.",
                ),
                _ if self.puzzles.is_fetching => plain("Fetching the puzzles…", ""),
                _ => plain(
                    "No puzzles",
                    "They could not be fetched. Press Next to try again.",
                ),
            };
        };
        let side = drill.start.position().to_move();
        let leads_to = |telling: &Explanation, position: &Position| match telling
            .bounds
            .verdict(position)
            .outcome()
        {
            Some(Outcome::Win(winner)) if winner == side => "wins",
            Some(Outcome::Win(_)) => "loses",
            _ => "draws",
        };
        let remark = match &drill.stage {
            Stage::Refuted(telling) => {
                let result =
                    leads_to(telling, drill.accepted.position()).replace("draws", "only draws");
                let why = if telling.reason.is_none() {
                    "The board shows how the best line begins."
                } else {
                    &telling
                        .sentence(crate::text::Wording::default())
                        .unwrap_or_default()
                };
                return (
                    format!("Column {} {result}", telling.column + 1),
                    why.to_owned(),
                );
            }
            Stage::Solved(telling) if !drill.plays_out => {
                return (
                    format!(
                        "Right: column {} {}",
                        telling.column + 1,
                        leads_to(telling, drill.start.position())
                    ),
                    telling
                        .sentence(crate::text::Wording::default())
                        .unwrap_or_default(),
                );
            }
            Stage::Solved(_) => {
                let theme = drill
                    .rating
                    .and_then(|(theme, _)| self.puzzles.lessons().get(theme));
                let remark = theme
                    .map(|lesson| format!("The theme was: {}.", lesson.title))
                    .unwrap_or_default();
                return plain(
                    if drill.is_clean {
                        "Solved!"
                    } else {
                        "Solved, with help"
                    },
                    &remark,
                );
            }
            Stage::Trying(_) => String::new(),
            Stage::Defending(..) => "Right. Now play it out.".to_owned(),
            Stage::Asking => match (self.hint(), drill.hints, drill.goal) {
                (Some((_, telling)), 1, _) => {
                    format!("Hint: {} Press again for the column.", telling.nudge())
                }
                (Some((choice, _)), 2.., _) => format!("Hint: column {}.", choice.column + 1),
                _ if drill.has_moved() => "Right. Now play it out.".to_owned(),
                (.., Some(Outcome::Win(winner))) if winner != side => {
                    "Every move loses here, so hold out as you can.".to_owned()
                }
                (.., Some(goal)) => {
                    let which = if drill.rating.is_some() {
                        "the only"
                    } else {
                        "a"
                    };
                    let gain = if goal == Outcome::Draw {
                        "saves the game"
                    } else {
                        "wins"
                    };
                    let lead = if drill.plays_out {
                        ""
                    } else {
                        "You went wrong here. "
                    };
                    format!("{lead}Find {which} move that {gain}.")
                }
                _ if self.book_arriving().is_some() => "Fetching the opening book…".to_owned(),
                _ => "Find the best move.".to_owned(),
            },
        };
        (format!("{side} to move"), remark)
    }

    /// Such as `Mistake 2 of 3`, or `Difficulty 2`.
    pub fn puzzle_label(&self) -> String {
        let puzzles = &self.puzzles;
        match (self.drill(), puzzles.set) {
            (Some(_), Set::Mistakes | Set::Review) => format!(
                "Mistake {} of {}",
                puzzles.total - puzzles.queue.len(),
                puzzles.total
            ),
            (drill, _) => drill
                .and_then(|drill| drill.rating)
                .map(|(_, difficulty)| format!("Difficulty {difficulty} of 5"))
                .unwrap_or_default(),
        }
    }

    /// Whether Next leads back to the review.
    pub fn is_last_of_review(&self) -> bool {
        self.puzzles.set == Set::Review && self.puzzles.queue.is_empty()
    }
}
