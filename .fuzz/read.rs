//! Any text is refused in words, or read as a game that can be written and read again.

#![no_main]

use connect_four::notation::{Hints, interpret, read, write_grid, write_link};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match interpret(text, Hints::default()) {
        Err(error) => assert!(!error.to_string().is_empty()),
        Ok(reading) => {
            assert!(reading.grid.is_none() || !reading.to_string().is_empty());
            let game = reading.game;
            assert_eq!(read(&write_link(&game), Hints::default()).unwrap(), game);
            let again = read(&write_grid(game.position()), Hints::default()).unwrap();
            assert_eq!(again.position(), game.position());
        }
    }
});
