//! All games and puzzle progress as one file, and back.

use super::facts::{Fact, Facts};
use super::games::Games;
use super::record_json::{self as json, VERSION, object, parse};
use crate::page::record::Time;
use serde_json::Value;

const FORMAT: &str = "connect-four-games";

/// Far enough under what can be stored that a game can go on changing: the year 10,000 or so.
const LATEST: Time = 1 << 48;

/// What became of the games in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    pub unreadable: usize,
    /// Whether it added to the puzzle progress.
    pub has_progress: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is not a file of exported games")]
    OtherFile,
    #[error("it is cut off or damaged")]
    Damaged,
    #[error("it is from a newer version of this page; reload, and try again")]
    Newer,
}

pub(super) fn export(games: &Games, progress: Vec<Fact>) -> String {
    let kept = games.all().filter_map(|(record, stored)| match record {
        Some(record) if record.is_deleted() => None,
        Some(record) => Some(json::write(&record, stored)),
        // A later release may be able to read it.
        None => stored.is_object().then_some(stored),
    });
    let mut puzzles = serde_json::Map::new();
    for (name, value) in progress {
        puzzles.insert(name, value);
    }
    let file = object([
        ("format", FORMAT.into()),
        ("version", VERSION.into()),
        ("games", kept.collect()),
        ("puzzles", puzzles.into()),
    ]);
    file.to_string()
}

/// A game that is already here is merged, and comes back if it was deleted.
pub(super) fn import(
    games: &mut Games,
    facts: &mut Facts,
    text: &str,
    now: Time,
) -> Result<Imported, ImportError> {
    let mut file = parse(text.trim_start_matches('\u{feff}'));
    if file["format"] != FORMAT {
        let was_ours = file.is_null() && text.contains(FORMAT);
        return Err(if was_ours {
            ImportError::Damaged
        } else {
            ImportError::OtherFile
        });
    }
    if file["version"].as_u64() > Some(VERSION) {
        return Err(ImportError::Newer);
    }
    let Value::Array(entries) = file["games"].take() else {
        return Err(ImportError::Damaged);
    };
    let mut imported = Imported::default();
    for (name, value) in file["puzzles"].as_object().into_iter().flatten() {
        imported.has_progress |= facts.note(&*games.store, (name.clone(), value.clone()));
    }
    for entry in entries {
        let Some(mut record) =
            json::read(&entry).filter(|record| record.updated.max(record.revision) < LATEST)
        else {
            imported.unreadable += 1;
            continue;
        };
        record.keep();
        match games.get(&record.id) {
            None => imported.added += 1,
            Some(here) if !here.is_copy_of(&record) => {
                imported.unreadable += 1;
                continue;
            }
            Some(mut here) => {
                let is_news = here.absorb(&record);
                *match () {
                    () if here.is_deleted() => &mut imported.added,
                    () if is_news => &mut imported.updated,
                    () => &mut imported.unchanged,
                } += 1;
                here.set_deleted(false, now);
                record = here;
            }
        }
        games.put(record, entry);
    }
    Ok(imported)
}
