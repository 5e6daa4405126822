//! The name fields, and what the page says of a name that has changed.

use super::Screen;
use crate::page::record::{NameChange, Naming};
use crate::page::shared::Shared;
use crate::printable::typed_name;
use crate::rules::Player;

/// What stands under a name field: who the page takes it to be, and the other choice.
#[derive(Debug, PartialEq, Eq)]
pub struct NameNote {
    pub words: String,
    pub button: &'static str,
    /// What that button makes it.
    pub is_same_person: bool,
}

impl Screen {
    pub(super) fn rename(&mut self, side: Player, name: &str, shared: &mut Shared) {
        let results = shared.current_match();
        let start = || Naming::new(&shared.record, &results, &mut shared.seeds);
        let naming = self.naming.get_or_insert_with(start);
        naming.set_text(side, typed_name(name));
        shared.record.set_players(naming.players(), shared.now);
    }

    pub(super) fn set_same_person(&mut self, side: Player, is_same: bool, shared: &mut Shared) {
        if let Some(naming) = &mut self.naming {
            naming.set_known(side, is_same);
            shared.record.set_players(naming.players(), shared.now);
        }
    }

    pub fn name_note(&self, side: Player, shared: &Shared) -> Option<NameNote> {
        let naming = self.naming.as_ref()?;
        let (change, colour) = (naming.change(side)?, shared.wording().name(side));
        let [new, old] = [
            shared.record.players().on(side).name(),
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
