//! Writes the user's notes, and a review's, into the current game.

use super::{ContextMut, Screen};
use crate::catalogue::tr;
use crate::notation::pgn::PgnGame;
use crate::page::shared::Effect;

impl Screen {
    pub(super) const fn set_writing_note(&mut self, is_writing: bool) {
        self.position_state.is_writing_note = is_writing;
        self.has_begun_notes |= is_writing;
    }

    /// Adds the finished review's marks, reasons and better moves to the game, beside any notes that
    /// the game already has.
    pub(super) fn save_review_as_notes(&self, shared: &mut ContextMut) {
        let review = self.review_results(shared.read_only());
        let Some(review) = review.filter(|review| review.is_complete()) else {
            return;
        };
        let (wording, now) = (shared.settings.wording(), shared.env.now());
        let mut reviewed = PgnGame::from(shared.game.record().game().clone());
        review.annotate(&mut reviewed, wording);
        shared.game.add_variations(&reviewed.variations, now);
        let has_added = shared.game.add_notes("", &reviewed.annotations, now);
        shared.notices.notify(match has_added {
            true => tr!(wording, "notes-review-saved"),
            false => tr!(wording, "notes-review-adds-nothing"),
        });
        shared.effects.push(Effect::ScrollIntoView("notice"));
    }
}
