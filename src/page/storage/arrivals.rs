//! Finds the saved game, if any, that a position from outside belongs to.

use super::Storage;
use super::keys::{Key, checksum};
use crate::notation::write_link;
use crate::page::record::{Place, Played, Record, Role, Time, forks};
use crate::rules::Game;

/// How a link from a friend stands to the saved game that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It begins the game here, or adds moves to it.
    NewMoves,
    /// The same, but some of them are for the visitor's side.
    MovesForYou,
    Same,
    /// The saved game has gone further.
    Older,
    /// It differs, so it is a game of its own.
    Contradicts,
    /// It is a second person's answer to one invitation, and so a game of its own.
    OtherFriend,
}

fn tag(record: &Record) -> &str {
    record
        .players()
        .friend
        .as_ref()
        .map_or("", |friend| &friend.tag)
}

fn agrees(saved: &Record, sent: &Game) -> bool {
    let (own, moves) = (saved.game().moves(), sent.moves());
    // The friend has answered a move that was sent, and then taken back for another.
    let answers_old_move = || {
        let (_, before) = own.split_last().filter(|_| moves.len() == own.len() + 1)?;
        let is_due = saved.players().friend.as_ref()?.side == saved.game().position().to_move();
        Some(is_due && moves.starts_with(before) && saved.tree.knows(&moves[..own.len()]))
    };
    let is_in_line = own.starts_with(moves) || moves.starts_with(own);
    saved.game().rules() == sent.rules() && (is_in_line || answers_old_move() == Some(true))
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
    pub fn receive_game(&self, id: &str, sent: Record, now: Time) -> (Record, Arrival) {
        let (rules, moves) = (sent.game().rules(), sent.game().moves());
        let saved: Vec<Record> = forks(id).map_while(|id| self.game(&id)).collect();
        let is_theirs = |saved: &&Record| {
            let [own, sent] = [*saved, &sent].map(tag);
            own == sent || own.is_empty() || sent.is_empty()
        };
        let found = saved
            .iter()
            .filter(is_theirs)
            .find(|saved| agrees(saved, sent.game()));
        let mut record = found.unwrap_or(&sent).clone();
        let mut arrival = match found {
            Some(found) if found.game().moves() == moves => Arrival::Same,
            Some(found) if found.tree.is_played(moves) => Arrival::Older,
            None if saved.iter().any(|saved| is_theirs(&saved)) => Arrival::Contradicts,
            None if !saved.is_empty() => Arrival::OtherFriend,
            _ => Arrival::NewMoves,
        };
        if !matches!(arrival, Arrival::Same | Arrival::Older) {
            // The friend plays on, so a computer that was given a seat gives it up.
            let mut players = record.players().reseated([false; 2]);
            // Until a move has come from the friend, the saved side may be only a guess.
            let is_sure = (record.played().movers.iter()).any(|mover| mover.role == Role::Friend);
            let (own, theirs) = (players.friend.take(), sent.players().friend.clone());
            players.friend = match is_sure || !tag(&record).is_empty() {
                true => own.or(theirs),
                false => theirs.or(own),
            };
            if let Some(friend) = players
                .friend
                .as_mut()
                .filter(|friend| friend.tag.is_empty())
            {
                friend.tag = tag(&sent).to_owned();
            }
            let is_known =
                |&count: &usize| found.is_some_and(|found| found.tree.is_played(&moves[..count]));
            let known = (0..moves.len()).rfind(is_known).unwrap_or(0);
            let mut movers = [
                &record.played().movers[..known],
                &sent.played().movers[known..],
            ]
            .concat();
            for (index, mover) in movers.iter_mut().enumerate().skip(known) {
                let side = rules.side_after(index);
                if players.against_friend() != Some(side) {
                    if !mover.name.is_empty() {
                        players.seat_guest(side, &mover.name);
                    }
                } else if saved.iter().any(|saved| saved.tree.holds(&moves[..=index])) {
                    mover.role = Role::Person;
                } else if arrival == Arrival::NewMoves && mover.role == Role::Friend {
                    arrival = Arrival::MovesForYou;
                }
            }
            record.set_players(players, now);
            let (game, at) = (sent.game().clone(), record.revise(now));
            record.tree.set_played(Played { game, movers, at });
        }
        if found.is_none() {
            record.id = forks(id).nth(saved.len()).unwrap_or_default();
        }
        record.set_deleted(false, now);
        record.place = Place::end_of(record.game().moves());
        (record, arrival)
    }
}
