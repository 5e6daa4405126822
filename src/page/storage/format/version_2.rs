//! Reads a game of version 2, which knew a person by name, and a match by its games' ids.
//!
//! Every tab and device must arrive at the same ids for the same game, so none here is random.

use super::common::{Common, credit, read_role, side_and_word};
use crate::computer::Level;
use crate::live::{is_game_id, server_of};
use crate::notation::read_columns;
use crate::page::record::*;
use crate::page::storage::{Board, checksum};
use crate::printable::typed_name;
use crate::rules::Player;
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Deserialize)]
struct OldGame {
    version: u64,
    #[serde(flatten)]
    common: Common,
    players: Vec<OldSeat>,
    #[serde(default)]
    own_names: [Option<String>; 2],
    #[serde(default)]
    draws: u32,
    pairings: Option<Vec<([OldSeat; 2], Score)>>,
    played_by: Option<PlayedBy>,
    #[serde(default)]
    by_link: bool,
    friend: Option<String>,
    /// Only on the board.
    left: Option<Box<OldGame>>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Deserialize)]
struct OldSeat {
    #[serde(default)]
    name: String,
    level: Option<Level>,
    #[serde(default)]
    points: u32,
}

#[derive(Deserialize)]
struct PlayedBy {
    moves: String,
    /// A move's number, and the role and name of who had its side from then on.
    from: Vec<(usize, String, String)>,
}

pub fn read(text: &str) -> Option<Record> {
    record(serde_json::from_str(text).ok()?)
}

pub fn read_board(text: &str) -> Option<Board> {
    let mut old: OldGame = serde_json::from_str(text).ok()?;
    let mut own = old.players.clone();
    for (seat, name) in own.iter_mut().zip(&old.own_names) {
        name.iter().for_each(|name| seat.name.clone_from(name));
    }
    Some(Board {
        left: old.left.take().and_then(|left| record(*left)),
        own_players: players(with_ids(&own)),
        record: record(old)?,
        next_board: None,
        friend_game: None,
    })
}

fn record(mut old: OldGame) -> Option<Record> {
    let pairings = old
        .pairings
        .take()
        .unwrap_or_else(|| pairings_from_points(&old));
    let pairings = Vec::from_iter(pairings.iter().map(|(seats, score)| {
        let seats = with_ids(seats);
        ([seats[0].clone(), seats[1].clone()], *score)
    }));
    // One whose name was typed over had their score back by typing it again.
    let mut everyone = with_ids(&old.players);
    for seat in pairings.iter().flat_map(|(seats, _)| seats) {
        if !seat.name().is_empty() && everyone.iter().all(|known| known.id != seat.id) {
            everyone.push(seat.clone());
        }
    }
    let mut players = players(everyone).filter(|_| old.version == 2 && old.players.len() >= 2)?;
    let played = played(&old, &players)?;
    let friend = friend(&old, &played, &players, pairings.is_empty());
    players.are_guests = friend.is_some() || old.own_names != [None, None];

    let last_movers = Player::BOTH.map(|side| played.last_mover(side).seat());
    let reported = |seats: &[Seat; 2]| match (&friend, pairings.first()) {
        (Some(_), Some((_, latest))) => Pairing::new(&players.seated, *latest),
        _ => Pairing::new(seats, score_by_name(&pairings, seats)),
    };
    let mut earlier = Vec::from_iter(
        pairings
            .iter()
            .map(|(seats, score)| Pairing::new(seats, *score)),
    );
    earlier.extend([reported(&players.seated), reported(&last_movers)]);
    earlier.retain(|pairing| !pairing.is_blank());
    earlier.sort();
    earlier.dedup();

    let is_played_on = old.common.id.ends_with("-on");
    let [id, origin, match_id] = ids(&old.common, friend.as_ref());
    old.common.id = id;
    let record = old.common.into_record(match_id, played, players)?;
    Some(Record {
        origin,
        is_played_on,
        earlier: Some(earlier),
        friend: Stamped {
            at: friend.as_ref().map_or(0, |_| record.players.at),
            value: friend,
        },
        unknown_fields: old.unknown,
        ..record
    })
}

/// The game's id, its origin, and its match's id. An old id gained `-r2`, `-r3` and so on for each
/// rematch, and `--2` when the game split.
fn ids(old: &Common, friend: Option<&Friend>) -> [String; 3] {
    let is_round = |round: &str| round.parse::<u32>().is_ok();
    let first_game = |id: &str| match id.rsplit_once("-r") {
        Some((first, round)) if is_round(round) => Some(first.to_owned()),
        _ => None,
    };
    let base = old.id.split("--").next().unwrap_or_default().to_owned();
    match (friend.map(|friend| &friend.transport), first_game(&base)) {
        (Some(Transport::Server { room, .. }), _) => [base.clone(), base, room.clone()],
        (Some(Transport::Links { .. }), _) => {
            // A split may be with another friend, and its rematch was named after it in this way.
            let as_first = old.id.replace("--", "-f");
            [
                old.id.clone(),
                base,
                first_game(&as_first).unwrap_or(as_first),
            ]
        }
        (None, Some(first)) => {
            // Two devices gave their own rematches one id, but began them at different times.
            let id = format!("{base}-{}", old.created);
            [id.clone(), id, first]
        }
        (None, None) => [old.id.clone(), base.clone(), base],
    }
}

/// A person's id comes from their name. Those of one name, and the computers, are numbered in order.
fn with_ids(old: &[OldSeat]) -> Vec<Seat> {
    let mut seats: Vec<Seat> = Vec::new();
    for OldSeat { name, level, .. } in old {
        let name = typed_name(name);
        let mut id = level.map_or(checksum(name.trim()), |_| 0);
        while seats.iter().any(|seat| seat.id == id) {
            id = id.wrapping_add(1);
        }
        let level = *level;
        seats.push(Seat { id, name, level });
    }
    seats
}

fn players(everyone: Vec<Seat>) -> Option<Players> {
    let mut everyone = everyone.into_iter();
    let seated = [everyone.next()?, everyone.next()?];
    let waiting = everyone.map(|seat| Waiting {
        seat,
        side: None,
        left_mid_game: false,
    });
    Some(Players {
        seated,
        waiting: waiting.collect(),
        are_guests: false,
    })
}

/// `played_by` holds only as far as its moves are the game's.
fn played(old: &OldGame, players: &Players) -> Option<Played> {
    let mut played = old.common.played(&players.seated)?;
    let Some(by) = &old.played_by else {
        return Some(played);
    };
    let pairs = read_columns(&by.moves)?
        .into_iter()
        .zip(played.game.moves());
    let same = pairs.take_while(|(theirs, own)| theirs == *own).count();
    for (number, role, name) in &by.from {
        let (role, name) = (read_role(role)?, typed_name(name));
        let is_computer = matches!(role, Role::Computer(_));
        let seated = players.on(played.game.rules().side_after(number.checked_sub(1)?));
        // One who moved without a name was taken to be whoever then gave one.
        let is_them = |seat: &&Seat| {
            seat.level.is_some() == is_computer && (name.is_empty() || seat.name() == name)
        };
        let known = std::iter::once(seated)
            .chain(players.everyone())
            .find(is_them);
        let id = known.map_or(checksum(&name), |seat| seat.id);
        let name = known
            .filter(|_| role == Role::Person)
            .map_or(name.clone(), |seat| seat.name().to_owned());
        credit(
            &mut played.movers[..same],
            *number,
            &Mover { id, role, name },
        )?;
    }
    Some(played)
}

fn friend(
    old: &OldGame,
    played: &Played,
    players: &Players,
    is_first_game: bool,
) -> Option<Friend> {
    let rules = played.game.rules();
    let live = old
        .common
        .id
        .strip_prefix("live-")
        .and_then(|rest| rest.rsplit_once('-'));
    if let Some((room, round)) = live.filter(|(room, _)| server_of(room).is_some()) {
        let began_here = played
            .movers
            .first()
            .is_some_and(|mover| mover.role == Role::Person);
        return Some(Friend {
            own_side: rules.side_after(usize::from(!began_here)),
            stage: Stage::Playing,
            transport: Transport::Server {
                room: room.to_owned(),
                round: round.parse().ok()?,
                turn: None,
            },
        });
    }
    // Where no side is stored, the friend is taken to have made the last move.
    let last_mover = rules.side_after(played.movers.len() + 1);
    let (side, tag) = old
        .friend
        .as_deref()
        .and_then(side_and_word)
        .unwrap_or((last_mover, ""));
    let is_unanswered = is_first_game && tag.is_empty() && played.movers_of(side).next().is_none();
    (old.by_link && players.computers() == [false; 2]).then(|| Friend {
        own_side: side.opponent(),
        stage: if is_unanswered {
            Stage::Invited
        } else {
            Stage::Playing
        },
        transport: Transport::Links {
            tag: if is_game_id(tag) { tag } else { "" }.to_owned(),
            previous: None,
        },
    })
}

/// Where a game has no `pairings`, each player's points hold against any of the others.
fn pairings_from_points(old: &OldGame) -> Vec<([OldSeat; 2], Score)> {
    // Two seats and two kinds of player make at most four.
    let (seats, mut pairings) = (&old.players[..old.players.len().min(4)], Vec::new());
    if old.draws > 0 || seats.iter().any(|seat| seat.points > 0) {
        for (index, first) in seats.iter().enumerate() {
            let pair = |second: &OldSeat| {
                (
                    [first.clone(), second.clone()],
                    [first.points, second.points, old.draws],
                )
            };
            pairings.extend(seats[index + 1..].iter().map(pair));
        }
    }
    pairings
}

/// The score that version 2 showed for `seats`. One who played without a name was taken to be
/// whoever gave one, unless another pairing fitted better.
fn score_by_name(pairings: &[([Seat; 2], Score)], seats: &[Seat; 2]) -> Score {
    let misfit = |known: &Seat, seat: &Seat| {
        let is_same = known.name() == seat.name();
        (known.level == seat.level && (is_same || known.name().is_empty()))
            .then_some(u8::from(!is_same))
    };
    let orders = pairings
        .iter()
        .flat_map(|pairing| [(pairing, 0), (pairing, 1)]);
    let fitting = orders.filter_map(|((known, score), first)| {
        let misfits = misfit(&known[first], &seats[0])? + misfit(&known[1 - first], &seats[1])?;
        Some((misfits, [score[first], score[1 - first], score[2]]))
    });
    fitting
        .min_by_key(|(misfits, _)| *misfits)
        .map_or([0; 3], |(_, score)| score)
}
