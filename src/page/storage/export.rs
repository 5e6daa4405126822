//! All games and puzzle progress as one file, and back.

use super::keys::Key;
use super::{Problem, Storage, format};
use crate::page::record::{Record, Time, forks, is_id};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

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
    /// Why it stopped, and how many games it had not come to.
    pub stopped: Option<(Problem, usize)>,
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

#[derive(Deserialize)]
struct File<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    games: Option<Vec<&'a RawValue>>,
    #[serde(default)]
    puzzles: Map<String, Value>,
}

/// Whether `text` is an export, or a piece of one.
pub fn is_export(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

impl Storage {
    pub fn export(&self) -> String {
        let kept = self.games().filter_map(|game| match game {
            Ok(record) => (!record.is_deleted()).then(|| format::write(&record)),
            // A later release may be able to read it.
            Err(text) => (text.parse().is_ok_and(|json: Value| json.is_object())).then_some(text),
        });
        let mut puzzles = Map::new();
        puzzles.extend(self.progress());
        format!(
            r#"{{"format":"{FORMAT}","version":{},"games":[{}],"puzzles":{}}}"#,
            format::VERSION,
            kept.collect::<Vec<_>>().join(","),
            Value::Object(puzzles)
        )
    }

    /// Stops at the first thing that the store refuses, and counts only what it took.
    pub fn import(&mut self, text: &str, now: Time) -> Result<Imported, ImportError> {
        let file = match serde_json::from_str::<File>(text.trim_start_matches('\u{feff}')) {
            Ok(file) if file.format == FORMAT && file.version > format::VERSION => {
                Err(ImportError::Newer)
            }
            Ok(file) if file.format == FORMAT => Ok(file),
            Err(_) if is_export(text) => Err(ImportError::Damaged),
            _ => Err(ImportError::OtherFile),
        }?;
        let games = file.games.ok_or(ImportError::Damaged)?;
        let (mut imported, mut left) = (Imported::default(), games.len());
        let mut store = || {
            for (name, value) in &file.puzzles {
                if self.text(Key::Puzzle(name)).is_none() {
                    (self.shared).set(&Key::Puzzle(name).name(), &value.to_string())?;
                    imported.has_progress = true;
                }
            }
            for game in &games {
                self.import_game(game.get(), now, &mut imported)?;
                left -= 1;
            }
            Ok(())
        };
        let problem = store().err();
        self.problem = problem.or(self.problem);
        imported.stopped = problem.map(|problem| (problem, left));
        Ok(imported)
    }

    /// A game that is already here is merged, and comes back if it was deleted.
    fn import_game(&mut self, text: &str, now: Time, tally: &mut Imported) -> Result<(), Problem> {
        let record =
            format::read(text).filter(|record| record.updated.max(record.revision) < LATEST);
        let home = record.as_ref().and_then(|record| self.home_of(record));
        let (Some(mut record), Some((id, here))) = (record, home) else {
            tally.unreadable += 1;
            return Ok(());
        };
        record.id = id;
        record.keep();
        let count = match here {
            None => &mut tally.added,
            Some(mut here) => {
                let (is_news, was_deleted) = (here.absorb(&record), here.is_deleted());
                here.set_deleted(false, now);
                record = here;
                match (was_deleted, is_news) {
                    (true, _) => &mut tally.added,
                    (false, true) => &mut tally.updated,
                    (false, false) => &mut tally.unchanged,
                }
            }
        };
        self.write(&mut record, &mut false)?;
        *count += 1;
        Ok(())
    }

    /// The id to store `record` under, and the game that is there. One that was finished in two
    /// ways on two devices becomes two games, so that neither result is lost.
    fn home_of(&self, record: &Record) -> Option<(String, Option<Record>)> {
        let is_news_to = |one: &Record, other: &Record| {
            one.game().outcome().is_some() && !other.tree.knows(one.game().moves())
        };
        let fits = |here: &Record| {
            here.game().rules() == record.game().rules()
                && !(is_news_to(here, record) && is_news_to(record, here))
        };
        let own = self.game(&record.id);
        let is_at_home = own.as_ref().is_none_or(fits);
        let forks = || forks(record.id_in_links()).take_while(|id| is_id(id));
        // Two devices may have numbered the same two games the other way round.
        let mut family = own
            .iter()
            .cloned()
            .chain(forks().map_while(|id| self.game(&id)));
        let same = family.find(|here| here.game() == record.game());
        match same.filter(|_| !is_at_home || record.game().outcome().is_some()) {
            Some(here) => Some((here.id.clone(), Some(here))),
            None if is_at_home => Some((record.id.clone(), own)),
            None => Some((forks().find(|id| self.game(id).is_none())?, None)),
        }
    }
}
