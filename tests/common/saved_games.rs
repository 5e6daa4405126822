//! What a person does in Saved games.

// Each test file uses its own part of this.
#![allow(dead_code)]

use crate::tab::{Tab, stored};
use connect_four::page::state::{Action, Notice};
use connect_four::page::storage::{ImportError, Imported};
use connect_four::rules::Rules;

pub const NEW_GAME: Action = Action::NewGame(Rules::STANDARD);

pub fn delete(tab: &mut Tab, index: usize, deleted: bool) {
    let id = stored(&tab.browser)[index].id.clone();
    tab.act(Action::SetDeleted { id, deleted });
}

pub fn export(tab: &mut Tab) -> String {
    tab.act(Action::ExportGames);
    tab.downloads.pop().unwrap()
}

pub fn import(tab: &mut Tab, file: &str) -> Result<[usize; 4], ImportError> {
    tab.act(Action::ImportGames(file.into()));
    let Some(Notice::Imported(outcome)) = tab.state.notice() else {
        panic!("no word of the import");
    };
    outcome.map(
        |Imported {
             added,
             updated,
             unchanged,
             unreadable,
             ..
         }| [added, updated, unchanged, unreadable],
    )
}
