//! A record from its JSON. A derived reader would add several kilobytes to the download.

use super::{FORFEITS, VERSION, match_from_points, role_key};
use crate::computer::Level;
use crate::live::Forfeit;
use crate::notation::read_columns;
use crate::page::record::*;
use crate::printable::typed_name;
use crate::rules::{Game, Player, Rules};
use serde_json::Value;

/// Times and revisions stay far below this, so they can grow without wrapping.
const LARGEST: u64 = 1 << 52;

/// `None` if `text` is damaged, or of another version.
pub fn read(text: &str) -> Option<Record> {
    record(text.parse().ok()?)
}

pub fn read_board(text: &str) -> Option<(Record, Option<Record>)> {
    let mut json: Value = text.parse().ok()?;
    let left = json.as_object_mut()?.remove("left");
    Some((record(json)?, left.and_then(record)))
}

fn record(json: Value) -> Option<Record> {
    let Value::Object(mut fields) = json else {
        return None;
    };
    let mut take = |name: &str| fields.remove(name).unwrap_or_default();
    let (id, created) = (take("id").as_str()?.to_owned(), time(&take("created"))?);
    if take("version") != VERSION || !is_id(&id) {
        return None;
    }
    let mut side = |name| size(&take(name));
    let rules = Rules::new(side("width")?, side("height")?, side("connect")?).ok()?;
    let rules = rules.with_first(take("first").as_str().unwrap_or("red").parse().ok()?);
    let legal = |json: &Value| Game::from_moves(rules, columns(json)?).ok();

    let mut seats = Vec::new();
    for json in take("players").as_array()? {
        seats.push((seat(json)?, tally(&json["points"])?));
    }
    let (mut everyone, own_names) = (
        seats.iter().map(|(seat, _)| seat.clone()),
        take("own_names"),
    );
    let mut players = Players {
        seated: [everyone.next()?, everyone.next()?],
        waiting: everyone.collect(),
        own_names: [0, 1].map(|side| own_names[side].as_str().map(typed_name)),
        friend: None,
    };
    let mut played = Played::between(
        legal(&take("moves"))?,
        time(&take("moves_at"))?,
        &players.seated,
    );
    credit(&mut played, &take("played_by"))?;
    let (is_by_link, named) = (take("by_link") == true, take("friend"));
    if is_by_link && players.computers() == [false; 2] {
        players.friend = Some(friend(&named, &played));
    }

    let mut record = Record::new(id, played, players);
    (record.created, record.revision) = (created, time(&take("revision"))?);
    record.players.at = time_or(&take("players_at"), created)?;
    record.deleted = Stamped {
        at: time_or(&take("deleted_at"), 0)?,
        value: take("deleted") == true,
    };
    let (pairings, draws) = (take("pairings"), tally(&take("draws"))?);
    if pairings.is_null() {
        record.earlier = match_from_points(&seats, draws);
    }
    for json in items(&pairings)? {
        record.earlier.0.push(Pairing {
            players: [seat(&json[0][0])?, seat(&json[0][1])?],
            score: [
                tally(&json[1][0])?,
                tally(&json[1][1])?,
                tally(&json[1][2])?,
            ],
        });
    }
    if let [at, moves, players] = items(&take("version_1"))? {
        record.version_1 = Some([at.as_u64()?, moves.as_u64()?, players.as_u64()?]);
    }
    record.forfeit = sided(&take("forfeit")).map(|(loser, how)| Forfeit {
        loser,
        on_time: how == FORFEITS[1],
    });

    let latest_part = record.updated.max(record.deleted.at).max(record.players.at);
    record.updated = latest_part.max(time(&take("updated"))?);
    for line in items(&take("variations"))? {
        let at = time(&line["at"])?;
        record.tree.insert(legal(&line["moves"])?.moves(), at);
        record.updated = record.updated.max(at);
    }
    for cut in items(&take("cuts"))? {
        let (at, value) = (time(&cut["at"])?, cut["deleted"].as_bool()?);
        record
            .tree
            .cut(&columns(&cut["moves"])?, Stamped { at, value });
        record.updated = record.updated.max(at);
    }
    if let place @ Value::Object(_) = take("place") {
        let (line, shown) = (columns(&place["line"])?, size(&place["shown"])?);
        record.place = Place::on(&line, shown, place["taking_back"] == true);
        record.mend_place();
    }
    take("left");
    record.unknown_fields = fields;
    Some(record)
}

/// Gives the moves to those who made them, as far as `by` is about the same moves.
fn credit(played: &mut Played, by: &Value) -> Option<()> {
    for from in items(&by["from"])? {
        let pairs = columns(&by["moves"])?.into_iter().zip(played.game.moves());
        let same = pairs.take_while(|(theirs, own)| theirs == *own).count();
        let levels = Level::ALL.map(Role::Computer).into_iter();
        let mut roles = levels.chain([Role::Person, Role::Friend, Role::Nobody]);
        let mover = Mover {
            role: roles.find(|&role| from[1] == role_key(role))?,
            name: typed_name(from[2].as_str()?),
        };
        let later = played.movers[..same]
            .iter_mut()
            .skip(size(&from[0])?.checked_sub(1)?);
        later.step_by(2).for_each(|own| own.clone_from(&mover));
    }
    Some(())
}

/// Where none is `named`, the friend is taken to have made the last move.
fn friend(named: &Value, played: &Played) -> Friend {
    let last = played.game.rules().side_after(played.movers.len() + 1);
    let (side, tag) = sided(named).unwrap_or((last, ""));
    let tag = if is_link_id(tag) { tag } else { "" }.to_owned();
    Friend { side, tag }
}

fn seat(json: &Value) -> Option<Seat> {
    json.as_object()?;
    let level = match &json["level"] {
        Value::Null => None,
        level => Some(level.as_str()?.parse().ok()?),
    };
    let name = typed_name(json["name"].as_str().unwrap_or_default());
    Some(Seat { name, level })
}

fn sided(json: &Value) -> Option<(Player, &str)> {
    let (side, word) = json.as_str()?.split_once(' ')?;
    Some((side.parse().ok()?, word))
}

fn columns(json: &Value) -> Option<Vec<usize>> {
    read_columns(json.as_str()?)
}

/// A list that is left out is empty.
fn items(json: &Value) -> Option<&[Value]> {
    match json {
        Value::Null => Some(&[]),
        json => Some(json.as_array()?),
    }
}

fn time(json: &Value) -> Option<Time> {
    json.as_u64().filter(|&time| time < LARGEST)
}

fn time_or(json: &Value, usual: Time) -> Option<Time> {
    if json.is_null() {
        Some(usual)
    } else {
        time(json)
    }
}

fn tally(json: &Value) -> Option<u32> {
    time_or(json, 0)?.try_into().ok()
}

fn size(json: &Value) -> Option<usize> {
    json.as_u64()?.try_into().ok()
}
