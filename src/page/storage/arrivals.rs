//! Finds the saved game, if any, that a position from outside belongs to.

use super::games::Games;
use super::keys::{Key, checksum};
use crate::notation::write_link;
use crate::page::record::{Place, Record, Time, forks};

/// How a link from a friend stands to the saved game that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It begins the game here, or adds moves to it.
    NewMoves,
    Same,
    /// The saved game has gone further.
    Older,
    /// It differs, so it is a game of its own.
    Contradicts,
}

/// A position that names no game: the copy saved from it before, if that is unchanged.
pub(super) fn position(games: &Games, record: Record) -> Record {
    if !record.is_saved() {
        return record;
    }
    let key = Key::Received(checksum(&write_link(record.game())));
    let before = games.text(key).and_then(|id| games.get(&id));
    let is_unchanged = |before: &Record| {
        before.game() == record.game()
            && before.players().seated == record.players().seated
            && !before.is_deleted()
    };
    if let Some(before) = before.filter(is_unchanged) {
        return Record {
            place: record.place,
            ..before
        };
    }
    // Without the note, opening the position again saves it twice.
    games.store.set(&key.name(), &record.id).ok();
    record
}

/// `sent` is the game that a link calls `id`.
pub(super) fn letter(games: &Games, id: &str, sent: Record, now: Time) -> (Record, Arrival) {
    let moves = sent.game().moves();
    let saved: Vec<Record> = forks(id).map_while(|id| games.get(&id)).collect();
    let agrees = |saved: &&Record| {
        let is_in_line = saved.tree.is_played(moves) || moves.starts_with(saved.game().moves());
        saved.game().rules() == sent.game().rules() && is_in_line
    };
    let Some(mut record) = saved.iter().find(agrees).cloned() else {
        let arrival = if saved.is_empty() {
            Arrival::NewMoves
        } else {
            Arrival::Contradicts
        };
        return (
            Record {
                id: forks(id).nth(saved.len()).unwrap_or_default(),
                is_by_link: true,
                ..sent
            },
            arrival,
        );
    };
    let arrival = match moves.len().cmp(&record.game().moves().len()) {
        std::cmp::Ordering::Less => Arrival::Older,
        std::cmp::Ordering::Equal => Arrival::Same,
        std::cmp::Ordering::Greater => Arrival::NewMoves,
    };
    if arrival == Arrival::NewMoves {
        let at = record.revise(now);
        record.tree.set_game(sent.game().clone(), at);
        let mut players = record.players().clone();
        for (entrant, sent) in players.seated.iter_mut().zip(&sent.players().seated) {
            if !sent.name.is_empty() {
                entrant.name.clone_from(&sent.name);
            }
        }
        record.set_players(players, now);
    }
    record.is_by_link = true;
    record.set_deleted(false, now);
    record.place = Place::end_of(record.game().moves());
    (record, arrival)
}
