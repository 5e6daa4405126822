//! Any text is refused in words, or read as games that can be written and read again, in the order
//! of their lines. The empty board comes only from a text that could mean it.

#![no_main]

use connect_four::internals::file::{self, Cut, Request};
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
    let cut = [Cut::Auto, Cut::Auto, Cut::EachLine, Cut::Scored][text.len() % 4];
    let request = Request {
        cut,
        ..Request::default()
    };
    let mut lines = Vec::new();
    let ending = file::read(text.as_bytes(), request, &mut |record| {
        let reading = record.read(request.hints);
        if let Ok(reading) = &reading
            && reading.game.moves().is_empty()
            && reading.grid.is_none()
        {
            let may_mean_it =
                record.text.contains(['=', '%', '(', '\x1b']) || !record.text.is_ascii();
            let is_comment = record.text.contains(['#', '`']);
            assert!(may_mean_it || is_comment || !record.text.contains(char::is_alphanumeric));
        }
        check(reading);
        lines.push(record.line);
    });
    let all = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .lines()
        .count();
    assert!(lines.is_sorted() && lines.last().is_none_or(|&last| last <= Some(all)));
    assert!(ending.is_err() || !lines.is_empty() || cut == Cut::EachLine);
    assert!(ending.is_err() || cut != Cut::EachLine || lines.len() == all);
});
