//! A judgement's reason, in words.

use super::Judgement;
use crate::explain::{Idea, When};
use crate::rules::Outcome;
use crate::solve::Verdict;
use crate::wording::Wording;

impl Judgement {
    /// [`Self::reason`], in any wording.
    #[doc(hidden)]
    pub fn words(&self, wording: Wording) -> String {
        let explanation = &self.explanation;
        if explanation.column != self.column {
            return self.missed_words(wording);
        }
        explanation
            .sentence(wording)
            .unwrap_or_else(|| match self.after {
                None => self.guess_words(wording),
                Some(Outcome::Draw) => "With perfect play, it is a draw.".to_owned(),
                Some(_) => format!("With perfect play, {}.", explanation.verdict.words(wording)),
            })
    }

    fn guess_words(&self, wording: Wording) -> String {
        let Some(lean) = self.lean.map(|lean| lean.words(wording)) else {
            return "What it leads to is not proven.".to_owned();
        };
        match self.guess.filter(|&column| column != self.column) {
            Some(column) => format!(
                "Not proven. As a guess, it {lean}, and the engine would play column {}.",
                wording.column(column)
            ),
            None => format!("Not proven. As a guess, it {lean}."),
        }
    }

    /// Tells of a win that was there to be played.
    fn missed_words(&self, wording: Wording) -> String {
        let win = &self.explanation;
        let (side, column) = (wording.name(self.side), wording.column(win.column));
        let distance = match win.verdict {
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
}
