//! The stored document, and how a tab writes to it without undoing another tab's work.

use super::{Session, Settings};
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;
/// Finished games are kept only for a while; unfinished ones until they are discarded.
const FINISHED_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Archive {
    version: u64,
    pub settings: Settings,
    /// The latest first.
    pub games: Vec<Session>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageProblem {
    Blocked,
    Full,
    Damaged,
    Newer,
}

impl Default for Archive {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            games: Vec::new(),
        }
    }
}

impl Archive {
    /// `None`, for nothing stored, is an empty archive.
    pub fn parse(stored: Option<&str>) -> Result<Self, StorageProblem> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let Some(text) = stored else {
            return Ok(Self::default());
        };
        match serde_json::from_str(text) {
            Ok(Header { version: VERSION }) => {
                serde_json::from_str(text).or(Err(StorageProblem::Damaged))
            }
            Ok(Header { version }) if version > VERSION => Err(StorageProblem::Newer),
            _ => Err(StorageProblem::Damaged),
        }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("an archive holds only numbers, text and lists")
    }
}

/// One edit to the list of games.
///
/// An edit finds its game by all of its content. So if another tab has changed that
/// game, the edit removes nothing, and both versions are kept.
#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub remove: Option<Session>,
    pub put: Option<Session>,
}

impl Edit {
    pub fn apply(&self, games: &mut Vec<Session>) {
        games.retain(|game| {
            ![&self.remove, &self.put]
                .iter()
                .any(|old| old.as_ref() == Some(game))
        });
        if let Some(put) = &self.put {
            let mut finished = 0;
            games.retain(|game| {
                finished += usize::from(game.line.outcome().is_some());
                game.is_unfinished() || game.line.outcome().is_some() && finished <= FINISHED_KEPT
            });
            games.insert(0, put.clone());
        }
    }
}

/// What a tab has to store.
#[derive(Clone, Debug)]
pub struct Save {
    pub(super) edits: Vec<Edit>,
    pub(super) settings: Settings,
    /// The tab's settings at its last save. Only changes since then replace another tab's.
    pub(super) settings_before: Settings,
    pub(super) current: Session,
}

impl Save {
    /// The archive that all tabs share, given how it stands now.
    pub fn shared(&self, mut archive: Archive) -> Archive {
        self.edits
            .iter()
            .for_each(|edit| edit.apply(&mut archive.games));
        archive.settings = archive
            .settings
            .with_changes(self.settings_before, self.settings);
        archive
    }

    /// The tab's own archive, which a reload opens.
    pub fn own(&self) -> Archive {
        Archive {
            version: VERSION,
            settings: self.settings,
            games: vec![self.current.clone()],
        }
    }
}
