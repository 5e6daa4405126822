//! A record as JSON. Writing changes only the fields that this release knows, so those that a
//! later one adds pass through it unharmed.

use crate::computer::Level;
use crate::notation::{read_columns, write_columns};
use crate::page::record::{Cut, Entrant, Line, Place, Players, Record, Stamped, Time, Tree, is_id};
use crate::printable::clean_name;
use crate::rules::{Game, Player, Rules};
use serde_json::Value;

pub const VERSION: u64 = 2;
/// Times and revisions stay far below this, so they can grow without wrapping.
const LARGEST: u64 = 1 << 52;

pub fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}

pub fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    patched(Value::Null, fields.into())
}

/// `base` with `fields` set, or taken out where they are null.
fn patched(base: Value, fields: Vec<(&str, Value)>) -> Value {
    let mut object = match base {
        Value::Object(object) => object,
        _ => Default::default(),
    };
    for (name, value) in fields {
        match value {
            Value::Null => object.remove(name),
            value => object.insert(name.to_owned(), value),
        };
    }
    object.into()
}

/// `base` with the fields that only `source` has.
pub fn filled_from(base: Value, source: Value) -> Value {
    match (base, source) {
        (Value::Object(base), source) => patched(
            source,
            base.iter()
                .map(|(name, value)| (name.as_str(), value.clone()))
                .collect(),
        ),
        (_, source) => source,
    }
}

/// A browser loads all of its storage before a page can read any, so what is usual is left out.
fn unless(is_usual: bool, value: impl Into<Value>) -> Value {
    if is_usual { Value::Null } else { value.into() }
}

/// `record`, over the other fields of `base`.
pub fn write(record: &Record, base: Value) -> Value {
    let (rules, tree, players) = (record.game().rules(), &record.tree, record.players());
    let moves = |columns: &[usize]| Value::from(write_columns(columns));
    let line = |line: &Line| object([("moves", moves(&line.moves)), ("at", line.at.into())]);
    let cut = |cut: &Cut| {
        let Stamped { at, value } = cut.deleted;
        object([
            ("moves", moves(&cut.moves)),
            ("deleted", value.into()),
            ("at", at.into()),
        ])
    };
    let entrant = |entrant: &Entrant| {
        object([
            (
                "name",
                unless(entrant.name.is_empty(), entrant.name.as_str()),
            ),
            ("level", entrant.level.map(Level::key).into()),
            ("points", unless(entrant.points == 0, entrant.points)),
        ])
    };
    let Place {
        line: followed,
        shown,
        taking_back,
    } = &record.place;
    let place = object([
        ("line", moves(followed)),
        ("shown", (*shown).into()),
        ("taking_back", (*taking_back).into()),
    ]);
    let migrated = record.version_1.map(
        |Stamped {
             at,
             value: [moves, players],
         }| vec![at, moves.into(), players.into()],
    );
    let fields = vec![
        ("version", VERSION.into()),
        ("id", record.id.as_str().into()),
        ("created", record.created.into()),
        ("updated", record.updated.into()),
        ("revision", record.revision.into()),
        ("width", rules.width().into()),
        ("height", rules.height().into()),
        ("connect", rules.connect().into()),
        (
            "first",
            unless(rules.first() == Player::Red, rules.first().key()),
        ),
        ("moves", moves(record.game().moves())),
        ("moves_at", tree.played_at().into()),
        (
            "players",
            players
                .seated
                .iter()
                .chain(&players.waiting)
                .map(entrant)
                .collect(),
        ),
        ("draws", unless(players.draws == 0, players.draws)),
        (
            "players_at",
            unless(record.players.at == record.created, record.players.at),
        ),
        (
            "variations",
            unless(
                tree.lines().is_empty(),
                Value::from_iter(tree.lines().iter().map(line)),
            ),
        ),
        (
            "cuts",
            unless(
                tree.cuts().is_empty(),
                Value::from_iter(tree.cuts().iter().map(cut)),
            ),
        ),
        ("deleted", unless(!record.is_deleted(), true)),
        (
            "deleted_at",
            unless(record.deleted.at == 0, record.deleted.at),
        ),
        ("by_link", unless(!record.is_by_link, true)),
        ("version_1", migrated.into()),
        (
            "place",
            unless(record.place == Place::end_of(record.game().moves()), place),
        ),
    ];
    patched(base, fields)
}

/// `None` if `json` is damaged, or of another version.
pub fn read(json: &Value) -> Option<Record> {
    let id = json["id"].as_str()?;
    if json["version"] != VERSION || !is_id(id) {
        return None;
    }
    let first = Player::BOTH
        .into_iter()
        .find(|side| json["first"].as_str().unwrap_or("red") == side.key())?;
    let rules = read_rules(json)?.with_first(first);
    let legal = |moves: &Value| Game::from_moves(rules, read_columns(moves.as_str()?)?).ok();
    let created = time(&json["created"])?;
    let mut updated = time(&json["updated"])?;
    let mut stamp = |at: &Value| time(at).inspect(|&at| updated = updated.max(at));

    let mut tree = Tree::new(legal(&json["moves"])?, stamp(&json["moves_at"])?);
    for line in list(&json["variations"])? {
        let moves = legal(&line["moves"])?.moves().to_vec();
        tree.insert_line(Line {
            moves,
            at: stamp(&line["at"])?,
        });
    }
    for cut in list(&json["cuts"])? {
        let deleted = Stamped {
            at: stamp(&cut["at"])?,
            value: cut["deleted"].as_bool()?,
        };
        tree.insert_cut(Cut {
            moves: legal(&cut["moves"])?.moves().to_vec(),
            deleted,
        });
    }
    let players = Stamped {
        at: stamp(&json["players_at"]).unwrap_or(created),
        value: read_players(json)?,
    };
    let deleted = Stamped {
        at: stamp(&json["deleted_at"]).unwrap_or(0),
        value: json["deleted"] == true,
    };
    let migrated = &json["version_1"];
    let version_1 = stamp(&migrated[0]).and_then(|at| {
        Some(Stamped {
            at,
            value: [small(&migrated[1])?, small(&migrated[2])?],
        })
    });
    let mut record = Record {
        id: id.to_owned(),
        created,
        updated,
        revision: time(&json["revision"])?,
        place: Place::end_of(tree.game().moves()),
        tree,
        players,
        deleted,
        version_1,
        is_by_link: json["by_link"] == true,
    };
    if let Some(place) = read_place(&json["place"]) {
        record.place = place;
        record.mend_place();
    }
    Some(record)
}

pub fn read_rules(json: &Value) -> Option<Rules> {
    let number = |name: &str| Some(small(&json[name])? as usize);
    Rules::new(number("width")?, number("height")?, number("connect")?).ok()
}

pub fn read_entrant(name: &Value, level: &Value, points: &Value) -> Option<Entrant> {
    let level = match level {
        Value::Null => None,
        key => Some(Level::ALL.into_iter().find(|level| key == level.key())?),
    };
    Some(Entrant {
        name: clean_name(name.as_str().unwrap_or_default()),
        level,
        points: count(points)?,
    })
}

fn read_players(json: &Value) -> Option<Players> {
    let entrant = |json: &Value| read_entrant(&json["name"], &json["level"], &json["points"]);
    let mut entrants = json["players"].as_array()?.iter().map(entrant);
    Some(Players {
        seated: [entrants.next()??, entrants.next()??],
        waiting: entrants.collect::<Option<_>>()?,
        draws: count(&json["draws"])?,
    })
}

fn read_place(json: &Value) -> Option<Place> {
    Some(Place {
        line: read_columns(json["line"].as_str()?)?,
        shown: small(&json["shown"])? as usize,
        taking_back: json["taking_back"] == true,
    })
}

/// A list that may be left out.
fn list(json: &Value) -> Option<&[Value]> {
    match json {
        Value::Null => Some(&[]),
        json => json.as_array().map(Vec::as_slice),
    }
}

/// A number that is left out where it is 0.
fn count(json: &Value) -> Option<u32> {
    if json.is_null() { Some(0) } else { small(json) }
}

fn time(json: &Value) -> Option<Time> {
    json.as_u64().filter(|&time| time < LARGEST)
}

pub fn small(json: &Value) -> Option<u32> {
    json.as_u64()?.try_into().ok()
}
