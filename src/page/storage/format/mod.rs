//! A record as JSON. Fields that a later release adds pass through unharmed.

mod common;
mod version_2;

use super::Board;
use crate::computer::Level;
use crate::live::is_game_id;
use crate::page::record::*;
use crate::printable::typed_name;
use crate::rules::{Player, Rules};
use common::{Common, LARGEST, credit, read_role, role_key};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub const VERSION: u64 = 3;

/// A browser loads all of its storage before a page can read any, so what is usual is left out.
fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    version: u64,
    #[serde(flatten)]
    common: Common,
    #[serde(rename = "match")]
    match_id: String,
    #[serde(skip_serializing_if = "is_usual")]
    origin: Option<String>,
    players: Vec<StoredSeat>,
    #[serde(default, skip_serializing_if = "is_usual")]
    guests: bool,
    /// A move's number, and the id, role and name of who had its side from then on.
    #[serde(default, skip_serializing_if = "is_usual")]
    played_by: Vec<(usize, PlayerId, String, String)>,
    #[serde(default, skip_serializing_if = "is_usual")]
    played_on: bool,
    #[serde(skip_serializing_if = "is_usual")]
    earlier: Option<Vec<Pairing>>,
    #[serde(skip_serializing_if = "is_usual")]
    friend: Option<Friend>,
    #[serde(default, skip_serializing_if = "is_usual")]
    friend_at: Time,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// The last two fields are for one who waits.
#[derive(Serialize, Deserialize)]
struct StoredSeat {
    id: PlayerId,
    #[serde(default, skip_serializing_if = "is_usual")]
    name: String,
    #[serde(skip_serializing_if = "is_usual")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "is_usual")]
    side: Option<Player>,
    #[serde(default, skip_serializing_if = "is_usual")]
    left_mid_game: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    game: StoredGame,
    left: Option<StoredGame>,
    own_players: Option<Vec<StoredSeat>>,
    next_board: Option<Rules>,
    friend_game: Option<String>,
}

/// `None` if `text` is damaged, or of a later version.
pub fn read(text: &str) -> Option<Record> {
    let stored = serde_json::from_str(text).ok();
    stored.and_then(record).or_else(|| version_2::read(text))
}

pub fn read_board(text: &str) -> Option<Board> {
    let Ok(stored) = serde_json::from_str::<StoredBoard>(text) else {
        return version_2::read_board(text);
    };
    Some(Board {
        record: record(stored.game)?,
        left: stored.left.and_then(record),
        own_players: stored.own_players.and_then(|seats| players(seats, false)),
        next_board: stored.next_board,
        friend_game: stored.friend_game,
    })
}

pub fn write(record: &Record) -> String {
    serde_json::to_string(&stored(record, true)).expect("every key is a string")
}

/// Of a game that `is_stored` in full elsewhere, only the variation on the board is written.
pub fn write_board(board: &Board, is_stored: impl Fn(&Record) -> bool) -> String {
    let copy = |record| stored(record, !is_stored(record));
    let stored = StoredBoard {
        game: copy(&board.record),
        left: board.left.as_ref().map(copy),
        own_players: board.own_players.as_ref().map(stored_seats),
        next_board: board.next_board,
        friend_game: board.friend_game.clone(),
    };
    serde_json::to_string(&stored).expect("every key is a string")
}

fn record(stored: StoredGame) -> Option<Record> {
    let is_sound = stored.version == VERSION && stored.friend_at < LARGEST;
    let players = players(stored.players, stored.guests).filter(|_| is_sound)?;
    let mut played = stored.common.played(&players.seated)?;
    for (number, id, role, name) in stored.played_by {
        let (role, name) = (read_role(&role)?, typed_name(&name));
        credit(&mut played.movers, number, &Mover { id, role, name })?;
    }
    let record = stored
        .common
        .into_record(stored.match_id, played, players)?;
    Some(Record {
        origin: stored
            .origin
            .filter(|id| is_game_id(id))
            .unwrap_or(record.origin),
        updated: record.updated.max(stored.friend_at),
        is_played_on: stored.played_on,
        earlier: stored.earlier,
        friend: Stamped {
            at: stored.friend_at,
            value: stored.friend,
        },
        unknown_fields: stored.unknown,
        ..record
    })
}

fn stored(record: &Record, is_whole: bool) -> StoredGame {
    StoredGame {
        version: VERSION,
        common: Common::new(record, is_whole),
        match_id: record.match_id.clone(),
        origin: Some(record.origin.clone()).filter(|origin| *origin != record.id),
        players: stored_seats(record.players()),
        guests: record.players().are_guests,
        played_by: played_by(record.played(), &record.players().seated),
        played_on: record.is_played_on,
        earlier: record.earlier.clone(),
        friend: record.friend.value.clone(),
        friend_at: record.friend.at,
        unknown: record.unknown_fields.clone(),
    }
}

fn players(stored: Vec<StoredSeat>, are_guests: bool) -> Option<Players> {
    let mut everyone = stored.into_iter().map(|stored| Waiting {
        seat: Seat {
            level: stored.level,
            ..Seat::person(stored.id, &typed_name(&stored.name))
        },
        side: stored.side,
        left_mid_game: stored.left_mid_game,
    });
    Some(Players {
        seated: [everyone.next()?.seat, everyone.next()?.seat],
        waiting: everyone.collect(),
        are_guests,
    })
}

fn stored_seats(players: &Players) -> Vec<StoredSeat> {
    let stored = |seat: &Seat, side, left_mid_game| StoredSeat {
        id: seat.id,
        name: seat.name.clone(),
        level: seat.level,
        side,
        left_mid_game,
    };
    let seated = players.seated.iter().map(|seat| stored(seat, None, false));
    let waiting =
        (players.waiting.iter()).map(|one| stored(&one.seat, one.side, one.left_mid_game));
    seated.chain(waiting).collect()
}

/// Empty where the two who are seated made every move.
fn played_by(played: &Played, seated: &[Seat; 2]) -> Vec<(usize, PlayerId, String, String)> {
    let Played { game, movers, .. } = played;
    let before = |index: usize| match index.checked_sub(2) {
        Some(earlier) => movers[earlier].clone(),
        None => Mover::from(&seated[game.rules().side_after(index).index()]),
    };
    let changes = movers
        .iter()
        .zip(0..)
        .filter(|&(mover, index)| *mover != before(index));
    let entry = |(Mover { id, role, name }, index): (&Mover, usize)| {
        (index + 1, *id, role_key(*role).to_owned(), name.clone())
    };
    changes.map(entry).collect()
}
