//! Handles edits to the players' names, and explains how a changed name affects the match score.

use super::{Context, ContextMut, Screen};
use crate::catalogue::tr;
use crate::page::record::{NameChange, NameEditor};
use crate::printable::sanitise_typed_name;
use crate::rules::Player;

/// The note under an edited name field. It says whether the page treats the name as an existing
/// player or a new one, and has a button to choose the opposite.
#[derive(Debug, PartialEq, Eq)]
pub struct NameChangeNote {
    pub text: String,
    pub button_label: String,
    /// Whether the button marks the name as an existing player's, as opposed to a new player's.
    pub button_means_same_person: bool,
}

impl Screen {
    pub(super) fn rename_player(&mut self, side: Player, name: &str, shared: &mut ContextMut) {
        let results = shared.game.match_results(shared.storage);
        let new_editor = || NameEditor::new(shared.game.record(), &results, shared.env.rng());
        let editor = self.name_editor.get_or_insert_with(new_editor);
        editor.set_text(side, sanitise_typed_name(name));
        shared.game.set_players(editor.players(), shared.env.now());
    }

    pub(super) fn set_same_person(
        &mut self,
        side: Player,
        is_same_person: bool,
        shared: &mut ContextMut,
    ) {
        if let Some(editor) = &mut self.name_editor {
            editor.set_is_known_player(side, is_same_person);
            shared.game.set_players(editor.players(), shared.env.now());
        }
    }

    pub fn name_change_note(&self, side: Player, shared: Context) -> Option<NameChangeNote> {
        let editor = self.name_editor.as_ref()?;
        let wording = shared.settings.wording();
        let (change, colour) = (editor.name_change(side)?, wording.colour(side));
        let [name, old_name] = [
            shared.game.record().players().on_side(side).name(),
            editor.old_name(side),
        ]
        .map(|name| if name.is_empty() { &colour } else { name });
        let text = match change {
            NameChange::Correction => {
                tr!(
                    wording,
                    "game-name-corrected",
                    name = name,
                    old_name = old_name
                )
            }
            NameChange::NewPlayer => tr!(wording, "game-name-new", name = name),
            NameChange::ReturningPlayer => tr!(wording, "game-name-returning", name = name),
        };
        let button_means_same_person = change == NameChange::NewPlayer;
        Some(NameChangeNote {
            text,
            button_label: if button_means_same_person {
                tr!(wording, "game-same-player")
            } else {
                tr!(wording, "game-new-player")
            },
            button_means_same_person,
        })
    }
}
