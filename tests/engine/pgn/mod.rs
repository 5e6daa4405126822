//! Whole games in PGN: writing them, reading them as people write them, and refusing bad ones.

mod faults;
mod other_formats;
mod reading;
mod round_trip;
mod writing;

use connect_four::internals::file::{self, FileExtension, FileOptions, FileRecord};
use connect_four::internals::pgn::PgnGame;
use connect_four::notation::Hints;

const EXAMPLE: &str = r#"[Event "Club night"]
[Red "Ann"]
[Black "Bob"]
[Result "1-0"]
[Size "7x6"]
[Connect "4"]

1. d1 {The only winning move.} d2 2. e1 (2. d3 {This keeps the win.}) e2?? 3. c1 c2 4. b1 1-0
"#;

fn records(text: &str, extension: Option<FileExtension>) -> Vec<FileRecord> {
    let options = FileOptions {
        extension,
        ..FileOptions::default()
    };
    let mut records = Vec::new();
    file::read(text.as_bytes(), options, &mut |record| records.push(record))
        .unwrap_or_else(|error| panic!("{error}: {text}"));
    records
}

/// Reads each game of a file, or gives the message that refuses it.
fn read_file(text: &str, extension: Option<FileExtension>) -> Vec<Result<PgnGame, String>> {
    let read = |record: &FileRecord| {
        record
            .read_game(Hints::default())
            .map_err(|error| error.to_string())
    };
    records(text, extension).iter().map(read).collect()
}

/// Reads a file of one game, whose name does not say what its format is.
fn game(text: &str) -> PgnGame {
    match &read_file(text, None)[..] {
        [Ok(game)] => game.clone(),
        other => panic!("{text} gave {other:?}"),
    }
}

/// Returns what is written after the game's tags, with its lines joined.
fn movetext(game: &PgnGame) -> String {
    let text = game.to_string();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

/// Returns the moves or the message for each game of a file.
fn summaries(text: &str, extension: Option<FileExtension>) -> Vec<String> {
    let summary =
        |game: Result<PgnGame, String>| game.map_or_else(|error| error, |game| movetext(&game));
    read_file(text, extension)
        .into_iter()
        .map(summary)
        .collect()
}
