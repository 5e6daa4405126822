//! Tests how much of damaged or unfamiliar stored data is still read, and the exact text that is written.

use super::*;
use crate::computer::Level;
use crate::notation::pgn::{EarlyEnding, LossReason};
use crate::rules::Player;
use crate::wording::{Colours, Numbering};
use serde_json::{Value, json};
use std::cell::RefCell;
use std::rc::Rc;

const KEY_PREFIX: &str = "connect-four.8f3ad1/";
const VERSION_1_DOCUMENT: &str = include_str!("../../../tests/data/storage-v1/own.json");
const VERSION_3_ITEMS: &str = include_str!("../../../tests/data/storage-v3/local.json");
const VERSION_3_EXPORT: &str = include_str!("../../../tests/data/storage-v3/export.json");
const NOW_MS: u64 = 1_800_000_000_000;

#[derive(Clone, Default)]
struct MemoryStore(Rc<RefCell<BTreeMap<String, String>>>);

impl KeyValueStore for MemoryStore {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

fn open_storage(shared_store: &MemoryStore) -> Storage {
    Storage::new(
        Box::new(shared_store.clone()),
        Box::<MemoryStore>::default(),
        1,
    )
}

fn storage_with_item(key: &str, text: &str) -> Storage {
    let shared_store = MemoryStore::default();
    shared_store.set(key, text).unwrap();
    open_storage(&shared_store)
}

fn version_3_items() -> BTreeMap<String, String> {
    serde_json::from_str(VERSION_3_ITEMS).unwrap()
}

fn version_3_item(key: &str) -> Value {
    let text = &version_3_items()[&format!("{KEY_PREFIX}{key}")];
    text.parse().unwrap()
}

/// Reads a live game of version 3 whose top-level `field` has been set to `value`.
fn read_game_with_field(field: &str, value: Value) -> Option<GameRecord> {
    let mut game = version_3_item("3/game/8570656c0c755e28");
    game[field] = value;
    format::read_game(&game.to_string())
}

/// Migrates a game of version 1 whose `field` has been set to `value`.
fn migrate_game_with_field(field: &str, value: Value) -> Option<GameRecord> {
    let mut document: Value = VERSION_1_DOCUMENT.parse().unwrap();
    document["games"][0][field] = value;
    let mut storage = storage_with_item("connect-four", &document.to_string());
    let (record, is_damaged) = storage.migrate_version_1(NOW_MS);
    assert_eq!(is_damaged, record.is_none());
    record
}

fn import(storage: &mut Storage, export: &str) -> Vec<ImportedItem> {
    let mut queue = ImportQueue::from_export(export).unwrap();
    std::iter::from_fn(|| storage.import_next(&mut queue, NOW_MS).map(Result::unwrap)).collect()
}

#[test]
fn version_3_games_and_boards_are_written_back_byte_for_byte() {
    for (key, text) in version_3_items() {
        if key.contains("/game/") {
            assert_eq!(format::write_game(&format::read_game(&text).unwrap()), text);
        } else if key.ends_with("/board") {
            let board = format::read_board(&text).unwrap();
            assert_eq!(format::write_board(&board, |_| false), text);
        }
    }
}

#[test]
fn an_export_of_version_3_is_written_back_byte_for_byte() {
    let mut storage = open_storage(&MemoryStore::default());
    import(&mut storage, VERSION_3_EXPORT);
    // A store may list its keys in any order, so the games are sorted before they are compared.
    let sorted_parts = |export: &str| {
        let (start, rest) = export.split_once(r#"[{"version":3,"#).unwrap();
        let (games, end) = rest.trim_end().split_once(r#"],"matches":"#).unwrap();
        let mut games: Vec<_> = games.split(r#",{"version":3,"#).collect();
        games.sort();
        [start, &games.join("\n"), end].map(str::to_owned)
    };
    assert_eq!(
        sorted_parts(&storage.export()),
        sorted_parts(VERSION_3_EXPORT)
    );
}

#[test]
fn variations_deletions_and_the_cursor_are_written_back_byte_for_byte() {
    let text = concat!(
        r#"{"version":3,"id":"a","created":1,"updated":9,"revision":6,"#,
        r#""width":10,"height":6,"connect":4,"moves":"44j3","moves_at":2,"#,
        r#""variations":[{"moves":"412","at":4},{"moves":"7","at":3}],"#,
        r#""cuts":[{"moves":"41","at":6,"deleted":false},{"moves":"7","at":5,"deleted":true}],"#,
        r#""deleted":true,"deleted_at":9,"forfeit":"red time","version_1":[1,2,3],"#,
        r#""place":{"line":"412","shown":2,"taking_back":false},"match":"b","origin":"c","#,
        r#""players":[{"id":1},{"id":2,"level":"5"},{"id":3,"side":"Red","left_mid_game":true}],"#,
        r#""played_by":[[1,0,"nobody",""],[2,2,"hard",""],[3,1,"person",""],[4,2,"5",""]],"#,
        r#""played_on":true}"#,
    );
    assert_eq!(format::write_game(&format::read_game(text).unwrap()), text);
}

#[test]
fn a_game_survives_a_bad_origin_forfeit_cursor_or_name() {
    let read = |field, value| read_game_with_field(field, value).unwrap();
    assert_eq!(
        read("origin", json!("not an id")).origin_id,
        "8570656c0c755e28"
    );
    assert_eq!(read("forfeit", json!("nobody")).early_ending, None);
    assert_eq!(
        read("forfeit", json!("red left")).early_ending,
        Some(EarlyEnding::Loss(Player::Red, LossReason::Unknown))
    );
    let beyond_the_tree = json!({ "line": "4471", "shown": 9 });
    assert_eq!(read("place", beyond_the_tree).cursor.moves(), [3, 3]);
    let players = json!([{ "id": 1, "name": "A\nnn", "age": 9 }, { "id": 2 }]);
    assert_eq!(read("players", players).players().seated[0].name, "Ann");
    assert_eq!(
        read("first", Value::Null).game().rules().first(),
        Player::Red
    );
}

#[test]
fn a_game_with_an_impossible_value_is_not_read() {
    for (field, value) in [
        ("id", json!("not an id")),
        ("match", json!("")),
        ("width", json!(11)),
        ("first", json!("green")),
        ("moves", json!("40")),
        ("created", json!(1u64 << 52)),
        ("friend_at", json!(1u64 << 52)),
        ("players", json!([{ "id": 1 }])),
        ("players", json!([{ "id": 1 }, { "id": 2, "level": "13" }])),
        ("played_by", json!([[0, 1, "person", ""]])),
        ("played_by", json!([[1, 1, "13", ""]])),
        ("variations", json!([{ "moves": "8", "at": 1 }])),
        ("variations", json!([{ "moves": "1", "at": 1u64 << 52 }])),
        ("cuts", json!([{ "moves": "4", "at": 1 }])),
        ("place", json!({ "line": "x", "shown": 0 })),
    ] {
        assert_eq!(read_game_with_field(field, value), None, "{field}");
    }
}

#[test]
fn a_board_survives_damage_to_its_previous_game_and_own_players() {
    for (field, value) in [
        ("moves", json!("x")),
        ("first", json!("green")),
        ("played_by", json!([[1, 1, "13", ""]])),
        ("cuts", json!([{ "moves": "4", "at": 1 }])),
        ("version", json!(4)),
    ] {
        let mut board = version_3_item("3/board");
        board["left"][field] = value;
        board["own_players"] = json!([]);
        let board = format::read_board(&board.to_string()).unwrap();
        assert_eq!(
            (board.previous_game, board.own_players),
            (None, None),
            "{field}"
        );
    }
}

#[test]
fn a_version_1_game_survives_damaged_names_scores_and_unknown_fields() {
    let players = |field, value| {
        let record = migrate_game_with_field(field, value).unwrap();
        (record.players().seated.clone()).map(|player| (player.name, player.level))
    };
    let names = |value| players("names", value).map(|(name, _)| name);
    assert_eq!(names(json!([5, "  Bob", "Cy"])), ["", "Bob"]);
    assert_eq!(names(json!(["Ann"])), ["Ann", ""]);
    assert_eq!(names(json!("Ann")), ["", ""]);
    let levels = |value| players("seats", value).map(|(_, level)| level);
    assert_eq!(levels(json!(["easy"])), [Some(Level::Easy), None]);
    assert_eq!(levels(json!(7)), [None, None]);
    let score = |value| {
        let record = migrate_game_with_field("earlier", value).unwrap();
        MatchResults::score_before_game(&record, &record.players().seated)
    };
    assert_eq!(score(json!([2, -1, 3])), [2, 0, 3]);
    assert_eq!(score(Value::Null), [0; 3]);
    let record = migrate_game_with_field("shown", json!(99)).unwrap();
    assert_eq!(record.cursor.moves_shown, 4);
    assert!(migrate_game_with_field("stars", json!(5)).is_some());
}

#[test]
fn a_version_1_game_with_an_impossible_value_is_reported_as_damaged() {
    for (field, value) in [
        ("id", json!(1u64 << 32)),
        ("width", json!("7")),
        ("moves", json!([4, 11])),
        ("moves", json!([8])),
        ("shown", Value::Null),
        ("seats", json!([null, "genius"])),
        ("seats", json!([5, null])),
    ] {
        assert_eq!(migrate_game_with_field(field, value), None, "{field}");
    }
}

#[test]
fn the_checksums_of_a_version_1_game_never_change() {
    let record = migrate_game_with_field("point", Value::Null).unwrap();
    let moves = checksum("[4,4,5,3]");
    let players = checksum(r#"["Ann","Zoë <b>"][null,"hard"][1,1,0]"#);
    assert_eq!(
        record.version_1_source,
        Some([NOW_MS - 1, moves.into(), players.into()])
    );
    assert_eq!(checksum("a"), 0xe40c_292c);
}

#[test]
fn every_setting_is_stored_under_its_documented_name_and_value() {
    let settings = Settings {
        take_wins: true,
        method: Method::Estimate,
        seconds: 60,
        pace: Pace::Slow,
        theme: Theme::Light,
        shortcuts: false,
        colours: Colours::Yellow,
        sound: false,
        shares: true,
        verdicts: false,
        threats: true,
        numbering: Numbering::FromZero,
        black_first: true,
        for_class: true,
    };
    let changes = settings.changes_from(Settings::default());
    assert_eq!(
        Value::from_iter(changes.clone()),
        json!({
            "take_wins": true, "method": "estimate", "seconds": 60, "pace": "slow",
            "theme": "light", "shortcuts": false, "colours": "yellow", "sound": false,
            "shares": true, "verdicts": false, "threats": true, "numbering": "from_zero",
            "black_first": true, "for_class": true,
        })
    );
    let mut storage = open_storage(&MemoryStore::default());
    storage.save_settings(&changes);
    assert_eq!(storage.settings(), settings);
}

#[test]
fn a_bad_setting_falls_back_to_its_default_and_loses_no_other() {
    for (name, text) in [
        ("seconds", "65536"),
        ("seconds", "1.5"),
        ("method", r#""exact""#),
        ("colours", r#""Yellow""#),
        ("sound", "0"),
        ("pace", "null"),
        ("pace", "{"),
        ("volume", "3"),
    ] {
        let mut storage = storage_with_item(&format!("{KEY_PREFIX}2/setting/{name}"), text);
        storage.save_settings(&[("theme".into(), json!("dark"))]);
        let expected = Settings::default().with(|settings| settings.theme = Theme::Dark);
        assert_eq!(storage.settings(), expected, "{name}");
    }
}

#[test]
fn an_import_skips_only_the_games_and_matches_that_are_damaged() {
    let mut file: Value = VERSION_3_EXPORT.parse().unwrap();
    file["games"][0] = json!(7);
    file["games"][1]["updated"] = json!(1u64 << 48);
    file["matches"]["damaged"] = json!({ "games": 7 });
    file["stars"] = json!(5);
    let mut storage = open_storage(&MemoryStore::default());
    let items = import(&mut storage, &format!("\u{feff}{file}"));
    let count = |is_counted: fn(&&ImportedItem) -> bool| items.iter().filter(is_counted).count();
    assert_eq!(
        count(|item| matches!(item, ImportedItem::Game(_, ImportEffect::Added))),
        3
    );
    assert_eq!(
        count(|item| matches!(item, ImportedItem::DamagedGame(1 | 2))),
        2
    );
    assert!(count(|item| matches!(item, ImportedItem::NewProgress)) > 0);
    assert!(storage.match_results("damaged").is_empty());
}

#[test]
fn an_export_keeps_an_unreadable_game_only_if_it_is_a_json_object() {
    for (text, games) in [
        (r#"{"version":4, "id":"a"}"#, r#"[{"version":4, "id":"a"}]"#),
        (r#"{"version":4"#, "[]"),
        ("[4]", "[]"),
    ] {
        let export = storage_with_item(&format!("{KEY_PREFIX}3/game/a"), text).export();
        assert!(export.contains(&format!(r#""games":{games},"#)), "{export}");
    }
}
