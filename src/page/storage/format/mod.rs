//! A record as JSON. Fields that a later release adds pass through unharmed.

mod read;

pub use read::{read, read_board};

use crate::computer::Level;
use crate::notation::write_columns;
use crate::page::record::*;
use crate::rules::Player;
use serde::Serialize;
use serde_json::{Map, Value};

pub const VERSION: u64 = 2;
const FORFEITS: [&str; 2] = ["resigned", "time"];

/// A browser loads all of its storage before a page can read any, so what is usual is left out.
fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(PartialEq, Serialize)]
struct StoredGame {
    version: u64,
    id: String,
    created: Time,
    updated: Time,
    revision: u64,
    width: usize,
    height: usize,
    connect: usize,
    #[serde(skip_serializing_if = "is_usual")]
    first: Option<String>,
    moves: String,
    moves_at: Time,
    #[serde(skip_serializing_if = "is_usual")]
    played_by: Option<PlayedBy>,
    players: Vec<StoredSeat>,
    #[serde(skip_serializing_if = "is_usual")]
    players_at: Option<Time>,
    #[serde(skip_serializing_if = "is_usual")]
    own_names: [Option<String>; 2],
    #[serde(skip_serializing_if = "is_usual")]
    draws: u32,
    #[serde(skip_serializing_if = "is_usual")]
    pairings: Option<Vec<([StoredSeat; 2], Score)>>,
    #[serde(skip_serializing_if = "is_usual")]
    variations: Vec<Line>,
    #[serde(skip_serializing_if = "is_usual")]
    cuts: Vec<Line>,
    #[serde(skip_serializing_if = "is_usual")]
    deleted: bool,
    #[serde(skip_serializing_if = "is_usual")]
    deleted_at: Time,
    #[serde(skip_serializing_if = "is_usual")]
    by_link: bool,
    #[serde(skip_serializing_if = "is_usual")]
    friend: Option<String>,
    #[serde(skip_serializing_if = "is_usual")]
    forfeit: Option<String>,
    #[serde(skip_serializing_if = "is_usual")]
    version_1: Option<[u64; 3]>,
    #[serde(skip_serializing_if = "is_usual")]
    place: Option<StoredPlace>,
    #[serde(skip_serializing_if = "is_usual")]
    left: Option<Box<StoredGame>>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(PartialEq, Serialize)]
struct StoredSeat {
    #[serde(skip_serializing_if = "is_usual")]
    name: String,
    #[serde(skip_serializing_if = "is_usual")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "is_usual")]
    points: u32,
}

/// A variation, or a cut.
#[derive(PartialEq, Serialize)]
struct Line {
    moves: String,
    at: Time,
    #[serde(skip_serializing_if = "is_usual")]
    deleted: Option<bool>,
}

#[derive(PartialEq, Serialize)]
struct StoredPlace {
    line: String,
    shown: usize,
    taking_back: bool,
}

/// It names its own moves, since a release that does not know this field may change the game's.
#[derive(PartialEq, Serialize)]
struct PlayedBy {
    moves: String,
    /// A move's number, and the role and name of who had its side from then on.
    from: Vec<(usize, String, String)>,
}

pub fn write(record: &Record) -> String {
    to_text(&stored(record, true))
}

/// Of a game that `is_stored` in full elsewhere, only the variation on the board is written.
pub fn write_board(
    record: &Record,
    left: Option<&Record>,
    is_stored: impl Fn(&Record) -> bool,
) -> String {
    let copy = |record| stored(record, !is_stored(record));
    let mut stored = copy(record);
    stored.left = left.map(copy).map(Box::new);
    to_text(&stored)
}

fn to_text(stored: &StoredGame) -> String {
    serde_json::to_string(stored).expect("every key is a string")
}

fn stored(record: &Record, is_whole: bool) -> StoredGame {
    let (rules, players, place) = (record.game().rules(), record.players(), &record.place);
    let line = |moves: &[usize], at, deleted| Line {
        moves: write_columns(moves),
        at,
        deleted,
    };
    let (mut variations, mut cuts) = (Vec::new(), Vec::new());
    if is_whole {
        record.tree.visit(&mut |moves, tried_at, cut| {
            variations.extend(tried_at.map(|at| line(moves, at, None)));
            cuts.extend((cut.at > 0).then(|| line(moves, cut.at, Some(cut.value))));
        });
    } else if !record.tree.is_played(&place.line) {
        // Of two times for one variation, a merge keeps the earlier.
        variations.push(line(&place.line, record.updated, None));
    }
    let stored_seat = |(seat, points): (Seat, u32)| StoredSeat {
        name: seat.name,
        level: seat.level,
        points,
    };
    let everyone = players.seated.iter().chain(&players.waiting);
    let mut seats: Vec<_> = everyone.map(|seat| (seat.clone(), 0)).collect();
    let draws;
    [seats[0].1, seats[1].1, draws] = record.earlier.score(&players.seated);
    let pairing = |Pairing { players, score }: &Pairing| {
        (players.clone().map(|seat| stored_seat((seat, 0))), *score)
    };
    StoredGame {
        version: VERSION,
        id: record.id.clone(),
        created: record.created,
        updated: record.updated,
        revision: record.revision,
        width: rules.width(),
        height: rules.height(),
        connect: rules.connect(),
        first: (rules.first() != Player::Red).then(|| rules.first().key().to_owned()),
        moves: write_columns(record.game().moves()),
        moves_at: record.played().at,
        played_by: played_by(record.played(), &players.seated),
        pairings: (record.earlier != match_from_points(&seats, draws))
            .then(|| record.earlier.0.iter().map(pairing).collect()),
        players: seats.into_iter().map(stored_seat).collect(),
        players_at: Some(record.players.at).filter(|&at| at != record.created),
        own_names: players.own_names.clone(),
        draws,
        variations,
        cuts,
        deleted: record.is_deleted(),
        deleted_at: record.deleted.at,
        by_link: players.friend.is_some(),
        friend: (players.friend.as_ref()).map(|friend| sided(friend.side, &friend.tag)),
        forfeit: (record.forfeit)
            .map(|lost| sided(lost.loser, FORFEITS[usize::from(lost.on_time)])),
        version_1: record.version_1,
        place: (*place != Place::end_of(record.game().moves())).then(|| StoredPlace {
            line: write_columns(&place.line),
            shown: place.shown,
            taking_back: place.taking_back,
        }),
        left: None,
        unknown: record.unknown_fields.clone(),
    }
}

/// A side, and a word about it.
fn sided(side: Player, word: &str) -> String {
    format!("{} {word}", side.key())
}

/// Where a game has no `pairings`, each player's points hold against any of the others.
fn match_from_points(seats: &[(Seat, u32)], draws: u32) -> Match {
    // Two seats and two kinds of player make at most four.
    let (seats, mut pairings) = (&seats[..seats.len().min(4)], Vec::new());
    if draws > 0 || seats.iter().any(|&(_, points)| points > 0) {
        for (index, first) in seats.iter().enumerate() {
            pairings.extend(seats[index + 1..].iter().map(|second| Pairing {
                players: [first.0.clone(), second.0.clone()],
                score: [first.1, second.1, draws],
            }));
        }
    }
    Match(pairings)
}

fn role_key(role: Role) -> &'static str {
    match role {
        Role::Person => "person",
        Role::Friend => "friend",
        Role::Computer(level) => level.key(),
        Role::Nobody => "nobody",
    }
}

/// `None` where the two who are seated made every move.
fn played_by(played: &Played, seats: &[Seat; 2]) -> Option<PlayedBy> {
    let Played { game, movers, at } = played;
    let changes =
        (0..movers.len()).filter(|&index| index < 2 || movers[index] != movers[index - 2]);
    let entry = |index: usize| {
        let Mover { role, name } = &movers[index];
        (index + 1, role_key(*role).to_owned(), name.clone())
    };
    (*played != Played::between(game.clone(), *at, seats)).then(|| PlayedBy {
        moves: write_columns(game.moves()),
        from: changes.map(entry).collect(),
    })
}
