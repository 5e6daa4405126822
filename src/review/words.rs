//! A judgement's reason, in words.

use super::Judgement;
use crate::explain::{self, Explanation, Idea, Reason, When};
use crate::rules::{Outcome, Position};
use crate::solve::Verdict;

impl Judgement {
    /// Gives the reason: `explanation`'s for an error, and else whatever the board shows at once.
    pub(super) fn explain(&mut self, position: &Position, explanation: Option<Explanation>) {
        let explanation = explanation.unwrap_or_else(|| {
            let fits = |reason: &Reason| reason.assures.is_none() || reason.assures == self.after;
            Explanation {
                column: self.column,
                bounds: self.score,
                line: Vec::new(),
                reason: explain::of_move(position, self.column).filter(fits),
            }
        });
        let telling = explanation.telling(position);
        self.reason = match self.after {
            _ if telling.column != self.column => missed(position, &explanation),
            _ if !telling.sentence.is_empty() => telling.sentence.clone(),
            None => self.guess_words(),
            Some(Outcome::Draw) => "With perfect play, it is a draw.".to_owned(),
            Some(_) => format!("With perfect play, {}.", telling.bounds.verdict(position)),
        };
        self.telling = (telling.idea.is_some() || !telling.line.is_empty()).then_some(telling);
    }

    fn guess_words(&self) -> String {
        let Some(lean) = self.lean else {
            return "What it leads to is not proven.".to_owned();
        };
        match self.guess.filter(|&column| column != self.column) {
            Some(column) => format!(
                "Not proven. As a guess, it {lean}, and the engine would play column {}.",
                column + 1
            ),
            None => format!("Not proven. As a guess, it {lean}."),
        }
    }
}

/// Tells of a win that was there to be played.
fn missed(position: &Position, win: &Explanation) -> String {
    let (side, column) = (position.to_move(), win.column + 1);
    let distance = match win.bounds.verdict(position) {
        Verdict::Win {
            moves: Some(moves), ..
        } => format!(" in {moves}"),
        _ => String::new(),
    };
    let how = match win.reason.as_ref().filter(|reason| reason.is_win()) {
        Some(reason) if reason.idea == Idea::WinsNow => {
            return format!("{side} missed column {column}, which wins at once.");
        }
        Some(reason) if reason.when == When::Now => format!(" by {}", reason.idea.phrase()),
        Some(reason) => format!(" that leads to {}", reason.idea.phrase()),
        None => String::new(),
    };
    format!("{side} missed column {column}, a win{distance}{how}.")
}
