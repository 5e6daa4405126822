//! Finds the saved game, if any, that a position from outside belongs to.

use super::Storage;
use super::keys::{Key, checksum};
use crate::notation::write_link;
use crate::page::record::{Place, Played, Record, Time, forks};
use std::cmp::Ordering;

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

impl Storage {
    /// For a position that names no game: the copy saved from it before, if that is unchanged.
    pub fn receive_position(&self, record: Record) -> Record {
        if !record.is_saved() {
            return record;
        }
        let key = Key::Received(checksum(&write_link(record.game())));
        let is_unchanged = |before: &Record| {
            before.game() == record.game()
                && before.played().movers == record.played().movers
                && before.players().seated == record.players().seated
                && !before.is_deleted()
        };
        let before = self.text(key).and_then(|id| self.game(&id));
        if let Some(before) = before.filter(is_unchanged) {
            let place = record.place;
            return Record { place, ..before };
        }
        // Without the note, opening the position again saves it twice.
        self.shared.set(&key.name(), &record.id).ok();
        record
    }

    /// `sent` is the game that a link calls `id`.
    pub fn receive_game(&self, id: &str, mut sent: Record, now: Time) -> (Record, Arrival) {
        let (rules, moves) = (sent.game().rules(), sent.game().moves());
        let saved: Vec<Record> = forks(id).map_while(|id| self.game(&id)).collect();
        let agrees = |saved: &&Record| {
            let is_in_line = saved.tree.is_played(moves) || moves.starts_with(saved.game().moves());
            saved.game().rules() == rules && is_in_line
        };
        let Some(mut record) = saved.iter().find(agrees).cloned() else {
            (sent.id, sent.is_by_link) = (forks(id).nth(saved.len()).unwrap_or_default(), true);
            return match saved.is_empty() {
                true => (sent, Arrival::NewMoves),
                false => (sent, Arrival::Contradicts),
            };
        };
        let known = record.game().moves().len();
        let arrival = match moves.len().cmp(&known) {
            Ordering::Less => Arrival::Older,
            Ordering::Equal => Arrival::Same,
            Ordering::Greater => Arrival::NewMoves,
        };
        if arrival == Arrival::NewMoves {
            // The friend plays on, so a computer that was given a seat gives it up.
            let mut players = record.players().reseated([false; 2]);
            let movers = [&record.played().movers, &sent.played().movers[known..]].concat();
            for (index, mover) in movers.iter().enumerate().skip(known) {
                if !mover.name.is_empty() {
                    players.seat_guest(rules.side_after(index), &mover.name);
                }
            }
            record.set_players(players, now);
            let (game, at) = (sent.game().clone(), record.revise(now));
            record.tree.set_played(Played { game, movers, at });
        }
        record.is_by_link = true;
        record.set_deleted(false, now);
        record.place = Place::end_of(record.game().moves());
        (record, arrival)
    }
}
