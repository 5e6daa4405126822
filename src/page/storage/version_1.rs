//! Takes over what version 1 stored: one document, which a tab of that release may still be changing.

use super::games::Games;
use super::keys::{Key, VERSION_1, checksum};
use super::record_json::{object, parse, read_entrant, read_rules, small};
use super::settings::Setting;
use crate::page::record::{Place, Players, Record, Stamped, Time};
use crate::rules::Game;
use serde_json::Value;

/// How every document of version 1 begins, which tells a damaged one from another app's data.
const OPENING: &str = r#"{"version":1,"settings":{"take_wins":"#;

#[derive(Default)]
pub(super) struct Migration {
    /// The game that version 1 would open.
    pub latest: Option<Record>,
    pub changed: Vec<Record>,
    /// The settings that differ from the last time.
    pub settings: Vec<Setting>,
    pub is_damaged: bool,
}

struct Entry {
    id: u32,
    game: Game,
    shown: usize,
    players: Players,
    /// Checksums of the moves, and of the players.
    sums: [u32; 2],
}

/// Takes over whatever is new in the shared document, and in `own`, a tab's copy of its game.
pub(super) fn migrate(games: &mut Games, own: Option<String>, now: Time) -> Migration {
    let shared = games
        .store
        .get(VERSION_1)
        .ok()
        .flatten()
        .unwrap_or_default();
    let done = parse(&games.text(Key::Migrated).unwrap_or_default());
    let sum = checksum(&shared);
    let own = own.and_then(|text| read_entry(&document(&text)["games"][0]));
    let mut migration = Migration::default();
    if (shared.is_empty() || done["checksum"] == sum) && own.is_none() {
        return migration;
    }
    let document = document(&shared);
    let stored = document["games"].as_array().map_or(&[][..], Vec::as_slice);
    let mut entries: Vec<Entry> = stored.iter().filter_map(read_entry).collect();
    migration.is_damaged = done["checksum"] != sum
        && (entries.len() < stored.len() || document.is_null() && shared.starts_with(OPENING));
    if let Some(own) = own {
        let continues =
            |entry: &Entry| entry.id == own.id && entry.game.moves().starts_with(own.game.moves());
        let own = match entries.iter().position(continues) {
            Some(index) => entries.remove(index),
            None => own,
        };
        entries.insert(0, own);
    }

    for (age, (entry, id)) in (0..).zip(entries.iter().zip(ids(games, &entries))) {
        // Version 1 has no dates. These keep its order.
        let known = games.get(&id);
        let record = match known.clone() {
            Some(record) => entry.applied_to(record, now),
            None => entry.record(id, now.saturating_sub(age)),
        };
        if record.is_saved() && known.as_ref() != Some(&record) {
            migration
                .changed
                .push(games.put(record.clone(), Value::Null));
        }
        migration
            .latest
            .get_or_insert_with(|| entry.shown_in(record));
    }
    for (name, value) in document["settings"].as_object().into_iter().flatten() {
        let is_set = games.text(Key::Setting(name)).is_some();
        if done["settings"][name] != *value && (done["settings"].is_object() || !is_set) {
            migration.settings.push((name.clone(), value.clone()));
        }
    }
    if !games.has_unsaved() && (document.is_object() || migration.is_damaged) {
        let done = object([
            ("checksum", sum.into()),
            ("settings", document["settings"].clone()),
        ]);
        // Without the mark, the next visit looks again, and finds nothing new.
        games
            .store
            .set(&Key::Migrated.name(), &done.to_string())
            .ok();
    }
    migration
}

/// The document, or null if `text` is not one.
fn document(text: &str) -> Value {
    let json = parse(text);
    let is_ours = json["version"] == 1
        && json["games"].is_array()
        && json["settings"]["take_wins"].is_boolean();
    if is_ours { json } else { Value::Null }
}

/// Each entry's id in version 2. Where two tabs of version 1 went different ways from one game,
/// it kept both under one id: an entry that is unchanged keeps its record, and the others take
/// the free one that begins most like them.
fn ids(games: &Games, entries: &[Entry]) -> Vec<String> {
    let candidates = |id: u32| (1..).map(move |copy: u32| format!("v1-{id}-{copy}"));
    let unchanged = |entry: &Entry| {
        let mut known = candidates(entry.id).map_while(|id| games.get(&id));
        known.find(|record| {
            record
                .version_1
                .is_some_and(|sums| sums.value == entry.sums)
        })
    };
    let mut ids: Vec<Option<String>> = entries
        .iter()
        .map(|entry| Some(unchanged(entry)?.id))
        .collect();
    for (index, entry) in entries.iter().enumerate() {
        if ids[index].is_none() {
            let taken = entries
                .iter()
                .zip(&ids)
                .filter(|(other, _)| other.id == entry.id);
            let taken: Vec<&String> = taken.filter_map(|(_, id)| id.as_ref()).collect();
            let known: Vec<Record> = candidates(entry.id)
                .map_while(|id| games.get(&id))
                .collect();
            let free = known.iter().filter(|record| {
                !taken.contains(&&record.id) && record.game().rules() == entry.game.rules()
            });
            let shared = |record: &&Record| {
                record
                    .game()
                    .moves()
                    .iter()
                    .zip(entry.game.moves())
                    .take_while(|(a, b)| a == b)
                    .count()
            };
            ids[index] = match free.max_by_key(shared) {
                Some(nearest) => Some(nearest.id.clone()),
                None => candidates(entry.id)
                    .skip(known.len())
                    .find(|id| !taken.contains(&id)),
            };
        }
    }
    ids.into_iter().flatten().collect()
}

fn read_entry(json: &Value) -> Option<Entry> {
    let column = |number: &Value| (small(number)? as usize).checked_sub(1);
    let columns: Vec<usize> = json["moves"]
        .as_array()?
        .iter()
        .map(column)
        .collect::<Option<_>>()?;
    let entrant = |side: usize| {
        read_entrant(
            &json["names"][side],
            &json["seats"][side],
            &json["earlier"][side],
        )
    };
    let players = format!("{}{}{}", json["names"], json["seats"], json["earlier"]);
    Some(Entry {
        id: small(&json["id"])?,
        shown: columns.len().min(small(&json["shown"])? as usize),
        game: Game::from_moves(read_rules(json)?, columns).ok()?,
        players: Players {
            seated: [entrant(0)?, entrant(1)?],
            waiting: Vec::new(),
            draws: small(&json["earlier"][2])?,
        },
        sums: [checksum(&json["moves"].to_string()), checksum(&players)],
    })
}

impl Entry {
    fn record(&self, id: String, at: Time) -> Record {
        let mut record = Record::new(0, self.game.clone(), self.players.clone(), at);
        record.id = id;
        record.version_1 = Some(Stamped {
            at,
            value: self.sums,
        });
        if !self.game.moves().is_empty() {
            record.keep();
        }
        self.shown_in(record)
    }

    /// `record`, with whatever has changed in this entry since it was last taken over.
    fn applied_to(&self, mut record: Record, now: Time) -> Record {
        let before = record.version_1.unwrap_or_default().value;
        if before == self.sums {
            return record;
        }
        if before[0] != self.sums[0] && !record.tree.is_played(self.game.moves()) {
            let at = record.revise(now);
            record.tree.set_game(self.game.clone(), at);
            record.place = Place::end_of(self.game.moves());
            record.set_deleted(false, now);
        }
        if before[1] != self.sums[1] {
            record.set_players(self.players.clone(), now);
        }
        record.version_1 = Some(Stamped {
            at: record.revise(now),
            value: self.sums,
        });
        record
    }

    /// `record` at this entry's place, unless it has been played on since. In version 1 every
    /// step back was a take-back; that still holds where it puts no result at risk.
    fn shown_in(&self, mut record: Record) -> Record {
        if *record.game() == self.game {
            let to_move = self.game.rules().side_after(self.shown);
            let taking_back = self.game.outcome().is_none() && record.seat(to_move).is_none();
            record.place = Place {
                line: self.game.moves().to_vec(),
                shown: self.shown,
                taking_back,
            };
            record.mend_place();
        }
        record
    }
}
