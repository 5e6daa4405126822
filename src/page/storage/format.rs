//! A record as JSON. Fields that a later release adds pass through unharmed.

use crate::computer::Level;
use crate::notation::{read_columns, write_columns};
use crate::page::record::*;
use crate::printable::typed_name;
use crate::rules::{Game, Player, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub const VERSION: u64 = 2;
/// Times and revisions stay far below this, so they can grow without wrapping.
const LARGEST: u64 = 1 << 52;

/// A browser loads all of its storage before a page can read any, so what is usual is left out.
fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredGame {
    version: u64,
    id: String,
    created: Time,
    updated: Time,
    revision: u64,
    width: usize,
    height: usize,
    connect: usize,
    #[serde(default, skip_serializing_if = "is_usual")]
    first: Option<String>,
    moves: String,
    moves_at: Time,
    #[serde(default, skip_serializing_if = "is_usual")]
    played_by: Option<PlayedBy>,
    players: Vec<StoredSeat>,
    #[serde(default, skip_serializing_if = "is_usual")]
    players_at: Option<Time>,
    #[serde(default, skip_serializing_if = "is_usual")]
    own_names: [Option<String>; 2],
    #[serde(default, skip_serializing_if = "is_usual")]
    draws: u32,
    #[serde(default, skip_serializing_if = "is_usual")]
    pairings: Option<Vec<([StoredSeat; 2], Score)>>,
    #[serde(default, skip_serializing_if = "is_usual")]
    variations: Vec<Line>,
    #[serde(default, skip_serializing_if = "is_usual")]
    cuts: Vec<Line>,
    #[serde(default, skip_serializing_if = "is_usual")]
    deleted: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    deleted_at: Time,
    #[serde(default, skip_serializing_if = "is_usual")]
    by_link: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    version_1: Option<[u64; 3]>,
    #[serde(default, skip_serializing_if = "is_usual")]
    place: Option<StoredPlace>,
    #[serde(default, skip_serializing_if = "is_usual")]
    left: Option<Box<StoredGame>>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredSeat {
    #[serde(skip_serializing_if = "is_usual")]
    name: String,
    #[serde(skip_serializing_if = "is_usual")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "is_usual")]
    points: u32,
}

/// A variation, or a cut.
#[derive(PartialEq, Serialize, Deserialize)]
struct Line {
    moves: String,
    at: Time,
    #[serde(default, skip_serializing_if = "is_usual")]
    deleted: Option<bool>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredPlace {
    line: String,
    shown: usize,
    #[serde(default)]
    taking_back: bool,
}

/// It names its own moves, since a release that does not know this field may change the game's.
#[derive(PartialEq, Serialize, Deserialize)]
struct PlayedBy {
    moves: String,
    /// A move's number, and the role and name of who had its side from then on.
    from: Vec<(usize, String, String)>,
}

pub fn write(record: &Record) -> String {
    to_text(&stored(record, true))
}

/// `None` if `text` is damaged, or of another version.
pub fn read(text: &str) -> Option<Record> {
    record(serde_json::from_str(text).ok()?)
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

pub fn read_board(text: &str) -> Option<(Record, Option<Record>)> {
    let mut stored: StoredGame = serde_json::from_str(text).ok()?;
    let left = stored.left.take().and_then(|left| record(*left));
    Some((record(stored)?, left))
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
    let seat = |seat: &Seat| StoredSeat {
        name: seat.name.clone(),
        level: seat.level,
        points: 0,
    };
    let everyone = players.seated.iter().chain(&players.waiting);
    let mut seats: Vec<_> = everyone.map(seat).collect();
    let draws;
    [seats[0].points, seats[1].points, draws] = record.earlier.score(&players.seated);
    let pairing = |pairing: &Pairing| (pairing.players.each_ref().map(seat), pairing.score);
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
        players: seats,
        players_at: Some(record.players.at).filter(|&at| at != record.created),
        own_names: players.own_names.clone(),
        draws,
        variations,
        cuts,
        deleted: record.is_deleted(),
        deleted_at: record.deleted.at,
        by_link: record.is_by_link,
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

fn record(stored: StoredGame) -> Option<Record> {
    let first = stored.first.as_deref().unwrap_or("red").parse().ok()?;
    let rules = Rules::new(stored.width, stored.height, stored.connect).ok()?;
    let legal = |moves: &str| Game::from_moves(rules.with_first(first), read_columns(moves)?).ok();
    let players_at = stored.players_at.unwrap_or(stored.created);
    let lines = stored.variations.iter().chain(&stored.cuts);
    let times = [stored.updated, stored.moves_at, stored.deleted_at];
    let updated = lines
        .map(|line| line.at)
        .chain(times)
        .max()?
        .max(players_at);
    let largest = updated.max(stored.created).max(stored.revision);
    if stored.version != VERSION || !is_id(&stored.id) || largest >= LARGEST {
        return None;
    }

    let mut seats = stored.players.iter().map(StoredSeat::seat);
    let players = Players {
        seated: [seats.next()?, seats.next()?],
        waiting: seats.collect(),
        own_names: stored.own_names.map(|name| name.as_deref().map(typed_name)),
    };
    let mut played = Played::between(legal(&stored.moves)?, stored.moves_at, &players.seated);
    if let Some(by) = &stored.played_by {
        let pairs = by.moves.bytes().zip(stored.moves.bytes());
        let movers = &mut played.movers[..pairs.take_while(|(a, b)| a == b).count()];
        for (number, role, name) in &by.from {
            let (role, name) = (read_role(role)?, typed_name(name));
            let mover = Mover { role, name };
            let own = movers.iter_mut().skip(number.checked_sub(1)?).step_by(2);
            own.for_each(|own| own.clone_from(&mover));
        }
    }
    let mut record = Record {
        created: stored.created,
        updated,
        revision: stored.revision,
        earlier: match stored.pairings {
            Some(pairings) => Match(pairings.iter().map(read_pairing).collect()),
            None => match_from_points(&stored.players, stored.draws),
        },
        version_1: stored.version_1,
        is_by_link: stored.by_link,
        unknown_fields: stored.unknown,
        ..Record::new(stored.id, played, players)
    };
    record.players.at = players_at;
    (record.deleted.at, record.deleted.value) = (stored.deleted_at, stored.deleted);
    for line in &stored.variations {
        record.tree.insert(legal(&line.moves)?.moves(), line.at);
    }
    for cut in &stored.cuts {
        let (moves, at, value) = (read_columns(&cut.moves)?, cut.at, cut.deleted?);
        record.tree.cut(&moves, Stamped { at, value });
    }
    if let Some(place) = stored.place {
        record.place = Place::on(&read_columns(&place.line)?, place.shown, place.taking_back);
        record.mend_place();
    }
    Some(record)
}

impl StoredSeat {
    fn seat(&self) -> Seat {
        let (name, level) = (typed_name(&self.name), self.level);
        Seat { name, level }
    }
}

fn read_pairing((seats, score): &([StoredSeat; 2], Score)) -> Pairing {
    let (players, score) = (seats.each_ref().map(StoredSeat::seat), *score);
    Pairing { players, score }
}

/// Where a game has no `pairings`, each player's points hold against any of the others.
fn match_from_points(seats: &[StoredSeat], draws: u32) -> Match {
    // Two seats and two kinds of player make at most four.
    let (seats, mut pairings) = (&seats[..seats.len().min(4)], Vec::new());
    if draws > 0 || seats.iter().any(|seat| seat.points > 0) {
        for (index, first) in seats.iter().enumerate() {
            pairings.extend(seats[index + 1..].iter().map(|second| Pairing {
                players: [first.seat(), second.seat()],
                score: [first.points, second.points, draws],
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

fn read_role(key: &str) -> Option<Role> {
    let levels = Level::ALL.map(Role::Computer).into_iter();
    let mut roles = levels.chain([Role::Person, Role::Friend, Role::Nobody]);
    roles.find(|&role| role_key(role) == key)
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
