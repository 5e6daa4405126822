//! Takes over, at start-up, the one document that version 1 stored.

use super::keys::{Key, VERSION_1, checksum};
use super::{Storage, Store, format};
use crate::notation::write_columns;
use crate::page::record::{Record, Time};
use crate::printable::clean_name;
use crate::rules::Rules;
use serde_json::{Value, json};

/// How every document of version 1 begins, which tells a damaged one from another app's data.
const OPENING: &str = r#"{"version":1,"settings":{"take_wins":"#;

impl Storage {
    /// Stores what is new in the shared document, and in a tab's own copy of its game. Returns the
    /// game that version 1 would open, and whether some of the document cannot be read.
    pub fn take_over(&mut self, now: Time) -> (Option<Record>, bool) {
        let read = |store: &dyn Store, key: &str| store.get(key).ok().flatten();
        let text = read(&*self.shared, VERSION_1).unwrap_or_default();
        let has_board = |key: &Key| read(&*self.own, &key.name()).is_some();
        let has_run = [Key::Board, Key::OldBoard].iter().any(has_board);
        let own = read(&*self.own, VERSION_1).filter(|_| !has_run);
        let done = parse(&self.text(Key::Migrated).unwrap_or_default());
        let (sum, document) = (checksum(&text), document(&text));
        let is_new = !text.is_empty() && done["checksum"] != sum;

        let own = own.and_then(|own| read_entry(&self::document(&own)["games"][0], now));
        let mut latest = own.map(|record| self.take_over_game(record));
        if !is_new {
            return (latest, false);
        }
        let mut is_damaged = document.is_null() && text.starts_with(OPENING);
        // Version 1 has no dates. These keep its order.
        for (entry, age) in document["games"].as_array().into_iter().flatten().zip(1..) {
            let record = read_entry(entry, now.saturating_sub(age));
            is_damaged |= record.is_none();
            let record = record.map(|record| self.take_over_game(record));
            latest = latest.or(record);
        }
        let settings = document["settings"].as_object().cloned();
        let mut settings: Vec<_> = settings.into_iter().flatten().collect();
        settings.retain(|(name, _)| self.text(Key::Setting(name)).is_none());
        self.set(&settings);
        if self.problem.is_none() && (document.is_object() || is_damaged) {
            // Without the mark, the next visit looks again, and finds nothing new.
            let done = json!({ "checksum": sum }).to_string();
            self.shared.set(&Key::Migrated.name(), &done).ok();
        }
        (latest.filter(|_| !has_run), is_damaged)
    }

    /// Two entries may have one id, so each that differs from those before gets the next number.
    fn take_over_game(&mut self, mut record: Record) -> Record {
        let id = record.id.clone();
        let moves = |record: &Record| Some(record.version_1?[1]);
        for copy in 1.. {
            record.id = format!("{id}-{copy}");
            (record.origin, record.match_id) = (record.id.clone(), record.id.clone());
            match self.game(&record.id) {
                Some(known) if moves(&known) == moves(&record) => return known,
                Some(_) => {}
                None => break,
            }
        }
        if record.is_saved() {
            self.put(&mut record);
        }
        record
    }
}

fn parse(text: &str) -> Value {
    text.parse().unwrap_or_default()
}

/// The document, or null if `text` is not one.
fn document(text: &str) -> Value {
    let json = parse(text);
    let is_ours = json["version"] == 1
        && json["games"].is_array()
        && json["settings"]["take_wins"].is_boolean();
    if is_ours { json } else { Value::Null }
}

/// An entry is first put in the form of version 2, which the format can read.
fn read_entry(json: &Value, at: Time) -> Option<Record> {
    let number = |json: &Value| u32::try_from(json.as_u64()?).ok();
    let field = |name| Some(number(&json[name])? as usize);
    let column = |json| {
        (number(json)? as usize)
            .checked_sub(1)
            .filter(|&column| column < Rules::MAX_SIDE)
    };
    let columns: Vec<_> = json["moves"]
        .as_array()?
        .iter()
        .map(column)
        .collect::<Option<_>>()?;
    let tally = |index: usize| number(&json["earlier"][index]).unwrap_or(0);
    let players = [0, 1].map(|side| {
        let name = clean_name(json["names"][side].as_str().unwrap_or_default());
        json!({ "name": name, "level": json["seats"][side], "points": tally(side) })
    });
    let seats = format!("{}{}{}", json["names"], json["seats"], json["earlier"]);
    let sums = [json["moves"].to_string(), seats].map(|text| checksum(&text));
    let game = json!({
        "version": 2, "id": format!("v1-{}", field("id")?),
        "created": at, "updated": at, "revision": u8::from(!columns.is_empty()),
        "width": json["width"], "height": json["height"], "connect": json["connect"],
        "moves": write_columns(&columns), "moves_at": at,
        "players": players, "draws": tally(2), "version_1": [at, sums[0], sums[1]],
    });
    let mut record = format::read(&game.to_string())?;
    let rules = record.game().rules();
    // In version 1 every step back was a take-back; that still holds where it risks no result.
    record.place.shown = field("shown")?.min(record.place.shown);
    record.place.taking_back = record.game().outcome().is_none()
        && record.level(rules.side_after(record.place.shown)).is_none();
    record.mend_place();
    Some(record)
}
