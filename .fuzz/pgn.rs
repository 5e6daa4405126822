//! Feeds random text to the parser of PGN. Each game must either be refused with a printable
//! message, or read back the same after being written. Games must come in the order of their lines.

#![no_main]

use connect_four::internals::file::{self, FileExtension, FileOptions, FileRecord};
use connect_four::notation::Hints;

fn records(text: &str, extension: Option<FileExtension>) -> Vec<FileRecord> {
    let options = FileOptions {
        extension,
        ..FileOptions::default()
    };
    let mut records = Vec::new();
    if let Err(error) = file::read(text.as_bytes(), options, &mut |record| records.push(record)) {
        assert!(!error.to_string().contains(char::is_control));
    }
    records
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let extension = (!text.len().is_multiple_of(4)).then_some(FileExtension::Pgn);
    let found = records(text, extension);
    assert!(found.is_sorted_by_key(|record| record.line_number));
    let mut games = Vec::new();
    for record in found {
        match record.read_game(Hints::default()) {
            Ok(game) => games.push(game),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    let written = Vec::from_iter(games.iter().map(ToString::to_string)).join("\n");
    assert!(!written.contains(|c: char| c.is_control() && c != '\n'));
    let read_back = |record: &FileRecord| record.read_game(Hints::default()).unwrap();
    let again = Vec::from_iter(records(&written, None).iter().map(read_back));
    assert_eq!(again, games);
});
