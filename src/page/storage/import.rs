//! Adds an exported file to what is stored. Two copies merge only if they are the same game.

use super::export::{ExportFile, FORMAT_NAME, is_export};
use super::keys::Key;
use super::{Problem, Storage, format};
use crate::live::is_game_id;
use crate::page::record::{Match, Record, Time, Transport};
use serde::Deserialize;
use serde_json::Value;
use std::cell::OnceCell;
use std::collections::BTreeMap;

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

/// The ids of the stored games that were split from each origin. Most imports never need them.
#[derive(Default)]
pub(super) struct Splits(OnceCell<BTreeMap<String, Vec<String>>>);

/// A game without its times, which differ between two friends' copies of it.
fn what_shows(record: &Record) -> impl PartialEq + use<> {
    let (played, players) = (record.played(), record.players().clone());
    (
        record.tree.outline(),
        played.movers.clone(),
        record.outcome(),
        players,
    )
}

impl Storage {
    /// Stops at the first thing that the store refuses, and counts only what it took.
    pub fn import(&mut self, text: &str, now: Time) -> Result<Imported, ImportError> {
        let file = match serde_json::from_str::<ExportFile>(text.trim_start_matches('\u{feff}')) {
            Ok(file) if file.format == FORMAT_NAME && file.version > format::CURRENT_VERSION => {
                Err(ImportError::Newer)
            }
            Ok(file) if file.format == FORMAT_NAME => Ok(file),
            Err(_) if is_export(text) => Err(ImportError::Damaged),
            _ => Err(ImportError::OtherFile),
        }?;
        let games = file.games.ok_or(ImportError::Damaged)?;
        let (mut imported, mut left, mut splits) =
            (Imported::default(), games.len(), Splits::default());
        let mut store = || {
            for (name, value) in &file.puzzles {
                imported.has_progress |= self.import_fact(name, value)?;
            }
            for game in &games {
                let record = format::read_game(game.get());
                match record.filter(|record| record.updated.max(record.revision) < LATEST) {
                    Some(record) => {
                        let placed = self.place(record, &mut splits);
                        self.import_game(placed, now, &mut imported)?;
                    }
                    None => imported.unreadable += 1,
                }
                left -= 1;
                self.flush_matches()?;
            }
            // A match also has the results of games that were deleted, or only watched.
            for (id, results) in file.matches.iter().filter(|(id, _)| is_game_id(id)) {
                self.add_to_match(id, &Match::deserialize(results).unwrap_or_default());
                self.flush_matches()?;
            }
            Ok(())
        };
        let problem = store().err();
        self.flush_if_waiting();
        self.problem = problem.or(self.problem);
        imported.stopped = problem.map(|problem| (problem, left));
        Ok(imported)
    }

    /// Returns whether it was news.
    fn import_fact(&self, name: &str, value: &Value) -> Result<bool, Problem> {
        let (text, mut name) = (value.to_string(), name.to_owned());
        // Version 2 named a result after its game's id alone, which two devices could both have used.
        let is_old_result = name
            .strip_prefix("result/")
            .is_some_and(|id| !id.contains('/'));
        if is_old_result && self.text(Key::Puzzle(&name)).is_some_and(|own| own != text) {
            name = format!("{name}/at-{}", value["at"]);
        }
        let is_news = self.text(Key::Puzzle(&name)).is_none();
        if is_news {
            self.shared.set(&Key::Puzzle(&name).name(), &text)?;
        }
        Ok(is_news)
    }

    /// A game that is already `here` is merged, and comes back if it was deleted.
    fn import_game(
        &mut self,
        (mut record, here): (Record, Option<Record>),
        now: Time,
        tally: &mut Imported,
    ) -> Result<(), Problem> {
        record.keep();
        let count = match here {
            None => &mut tally.added,
            Some(mut here) => {
                let (before, was_deleted) = (what_shows(&here), here.is_deleted());
                here.absorb(&record);
                let is_news = what_shows(&here) != before;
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
        self.index(&record);
        *count += 1;
        Ok(())
    }

    /// Gives `record` the id to store it under, and returns it with the copy that is there. A game
    /// that was finished in two ways on two devices becomes two games, so that neither result is lost.
    pub(super) fn place(
        &mut self,
        mut record: Record,
        splits: &mut Splits,
    ) -> (Record, Option<Record>) {
        let own = self.game(&record.id);
        let fits = |here: &Record| !here.conflicts_with(&record);
        let is_plain = record.id == record.origin && own.as_ref().is_none_or(fits);
        let has_same_moves = |here: &Record| fits(here) && here.game() == record.game();
        // Each device gives its own id to a split, and they may have split it the other way round.
        let family = || self.family(&record.origin, splits).into_iter();
        let here = match own.clone().filter(fits) {
            here if is_plain => here,
            here => family().find(has_same_moves).or(here),
        };
        match &here {
            Some(here) => record.id.clone_from(&here.id),
            None if own.is_some() => record.split(&mut self.seeds),
            None => {}
        }
        if let Some(splits) = splits.0.get_mut().filter(|_| here.is_none()) {
            splits
                .entry(record.origin.clone())
                .or_default()
                .push(record.id.clone());
        }
        self.take_own_side(&mut record, here.as_ref());
        (record, here)
    }

    /// The game called `origin`, and its splits.
    fn family(&self, origin: &str, splits: &Splits) -> Vec<Record> {
        let splits = splits.0.get_or_init(|| {
            let mut splits = BTreeMap::<_, Vec<_>>::new();
            for Record { id, origin, .. } in
                self.games().flatten().filter(|game| game.id != game.origin)
            {
                splits.entry(origin).or_default().push(id);
            }
            splits
        });
        let ids = splits.get(origin).into_iter().flatten().map(String::as_str);
        let ids = std::iter::once(origin).chain(ids);
        ids.filter_map(|id| self.game(id)).collect()
    }

    /// The file may be the friend's own, with the same game seen from the other side.
    fn take_own_side(&self, record: &mut Record, here: Option<&Record>) {
        let previous = match record.friend().map(|friend| &friend.transport) {
            Some(Transport::Links { previous, .. }) => {
                previous.as_ref().and_then(|id| self.game(id))
            }
            _ => None,
        };
        let known = here.or(previous.as_ref());
        let Some((known, own_side)) = known.and_then(|known| Some((known, known.own_side()?)))
        else {
            return;
        };
        // Only the server can say that a live game's seat has moved, or that its room is gone.
        let is_live_here = here.is_some_and(|here| here.room().is_some());
        if is_live_here || record.own_side().is_some_and(|theirs| theirs != own_side) {
            let mut friend = here.unwrap_or(record).friend.clone();
            friend
                .value
                .iter_mut()
                .for_each(|friend| friend.own_side = own_side);
            record.set_friend(friend);
            record.match_id.clone_from(&known.match_id);
        }
    }
}
