//! Feeds random text to the parser of positions. The text must either be refused with a printable
//! message, or give games that read back the same after being written. Records must come in the
//! order of their lines, and text with letters or digits must not silently become the empty board.

#![no_main]

use connect_four::internals::file::{self, FileOptions, SplitMode};
use connect_four::notation::{Hints, ReadError, Reading, interpret, read, write_grid, write_link};

fn check(reading: Result<Reading, ReadError>) {
    match reading {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(reading) => {
            assert!(reading.grid.is_none() || !reading.to_string().is_empty());
            let game = reading.game;
            assert_eq!(read(&write_link(&game), Hints::default()).unwrap(), game);
            let again = read(&write_grid(game.position()), Hints::default()).unwrap();
            assert_eq!(again.position(), game.position());
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(interpret(text, Hints::default()));
    let split_mode = [
        SplitMode::Auto,
        SplitMode::Auto,
        SplitMode::EachLine,
        SplitMode::AutoWithScores,
    ][text.len() % 4];
    let options = FileOptions {
        split_mode,
        ..FileOptions::default()
    };
    let mut lines = Vec::new();
    let result = file::read(text.as_bytes(), options, &mut |record| {
        let reading = record.read(options.hints);
        if let Ok(reading) = &reading
            && reading.game.moves().is_empty()
            && reading.grid.is_none()
        {
            let may_mean_empty_board = record
                .position_text
                .contains(['=', '%', '(', '"', '\'', '\x1b'])
                || !record.position_text.is_ascii();
            let is_comment = record.position_text.contains(['#', '`']);
            assert!(
                may_mean_empty_board
                    || is_comment
                    || !record.position_text.contains(char::is_alphanumeric)
            );
        }
        check(reading);
        lines.push(record.line_number);
    });
    let line_count = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .lines()
        .count();
    assert!(lines.is_sorted() && lines.last().is_none_or(|&last| last <= Some(line_count)));
    assert!(result.is_err() || !lines.is_empty() || split_mode == SplitMode::EachLine);
    assert!(result.is_err() || split_mode != SplitMode::EachLine || lines.len() == line_count);
});
