//! A player's copy of each live game, in Saved games.

use super::Screen;
use crate::live::View;
use crate::page::record::{Match, Mover, Place, Played, Record, Role, live_id};
use crate::page::route::{Destination, LinkedGame};
use crate::page::shared::Shared;
use crate::rules::Player;

/// The room's latest game that was saved here.
pub fn latest(room: &str, shared: &Shared) -> Option<Record> {
    let rounds = (1..).map_while(|round| shared.storage.game(&live_id(room, round)));
    rounds.last()
}

pub fn save(room: &str, View { table, you, .. }: &View, shared: &mut Shared) {
    let Some(own) = *you else {
        return;
    };
    let (id, rules, now) = (live_id(room, table.round), table.game.rules(), shared.now);
    let name = |side: Player| table.names[side.index()].clone().unwrap_or_default();
    let mut record = shared.storage.game(&id).unwrap_or_else(|| {
        let mut players = shared.players_for_guests();
        for side in Player::BOTH {
            players.seat_guest(side, &name(side));
        }
        Record {
            earlier: Match::between(&players.seated, table.earlier),
            ..Record::empty(id, rules, players, now)
        }
    });
    // Another tab may have heard of the end first.
    let is_news = *record.game() != table.game || table.forfeit.is_some();
    if !is_news || record.outcome().is_some() {
        return;
    }
    record.keep();
    let played = Played::new(table.game.clone(), record.revise(now), |index| {
        let side = rules.side_after(index);
        let role = if side == own {
            Role::Person
        } else {
            Role::Friend
        };
        Mover {
            role,
            name: name(side),
        }
    });
    record.tree.set_played(played);
    (record.place, record.forfeit) = (Place::end_of(table.game.moves()), table.forfeit);
    shared.storage.put(&mut record);
}

impl Screen {
    /// Any but a player's own finished game is opened as a copy, which the room cannot contradict.
    pub(super) fn study(&self, review: bool, shared: &mut Shared) {
        let saved = latest(self.connection.room(), shared);
        let is_shown = |record: &Record| record.outcome().is_some() && *record.game() == self.board;
        let opens = match saved.filter(is_shown) {
            Some(record) => {
                shared.open(record);
                None
            }
            None => Some(LinkedGame {
                names: Player::BOTH.map(|side| self.name(side, shared)),
                ..LinkedGame::new(self.board.clone(), 0)
            }),
        };
        shared.go(Destination::game(opens, !review, review));
    }
}
