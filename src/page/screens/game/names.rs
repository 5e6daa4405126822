//! Handles edits to the players' names, and explains how a changed name affects the match score.

use super::{Context, ContextMut, Screen};
use crate::page::record::{NameChange, Naming};
use crate::printable::typed_name;
use crate::rules::Player;

/// The note under an edited name field. It says whether the page treats the name as an existing
/// player or a new one, and has a button to choose the opposite.
#[derive(Debug, PartialEq, Eq)]
pub struct NameNote {
    pub words: String,
    pub button: &'static str,
    /// Whether the button marks the name as an existing player's, as opposed to a new player's.
    pub is_same_person: bool,
}

impl Screen {
    pub(super) fn rename(&mut self, side: Player, name: &str, shared: &mut ContextMut) {
        let results = shared.game.current_match(shared.storage);
        let start = || Naming::new(shared.game.record(), &results, shared.env.rng());
        let naming = self.naming.get_or_insert_with(start);
        naming.set_text(side, typed_name(name));
        shared.game.set_players(naming.players(), shared.env.now());
    }

    pub(super) fn set_same_person(&mut self, side: Player, is_same: bool, shared: &mut ContextMut) {
        if let Some(naming) = &mut self.naming {
            naming.set_known(side, is_same);
            shared.game.set_players(naming.players(), shared.env.now());
        }
    }

    pub fn name_note(&self, side: Player, shared: Context) -> Option<NameNote> {
        let naming = self.naming.as_ref()?;
        let (change, colour) = (naming.change(side)?, shared.settings.wording().name(side));
        let [new, old] = [
            shared.game.record().players().on(side).name(),
            naming.old_name(side),
        ]
        .map(|name| if name.is_empty() { colour } else { name });
        let words = match change {
            NameChange::Correction => format!("{new} keeps the moves and the score of {old}."),
            NameChange::Newcomer => format!("{new} is a new player, and starts at 0."),
            NameChange::Return => format!("{new} is back, with their own score."),
        };
        let is_same_person = change == NameChange::Newcomer;
        Some(NameNote {
            words,
            button: if is_same_person {
                "Same player"
            } else {
                "New player"
            },
            is_same_person,
        })
    }
}
