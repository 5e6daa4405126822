//! Tests how the commands read and write PGN.

mod matches;
mod play;
mod reading;
mod review;

use crate::program::{command, run_to_end};
use std::path::PathBuf;
use tempfile::TempDir;

/// Red wins, because Black fails to block with the sixth move.
const CLUB_GAME: &str = r#"[Event "Club night"]
[Red "Ann"]
[Black "Bob"]
[Result "1-0"]
[Size "4x4"]
[Connect "4"]

1. a1 {My usual start.} b1 2. a2 (2. d1 {Tried later.}) b2 3. a3 c1 4. a4 1-0
"#;

const RESIGNED_GAME: &str = r#"[Red "Cy"]
[Result "0-1"]
[Size "4x4"]
[Termination "resignation"]
[Table "3"]

1. a1 b1 0-1
"#;

const ILLEGAL_GAME: &str = "[Red \"Dee\"]\n[Size \"4x4\"]\n\n1. a1 g1 *\n";

/// A temporary folder in which the program runs.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_file(name: &str, text: &str) -> Self {
        let folder = Self::new();
        std::fs::write(folder.path(name), text).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn file_names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        let name = |entry: std::fs::DirEntry| entry.file_name().into_string().unwrap();
        entries.map(Result::unwrap).map(name).collect()
    }

    fn run(&self, args: &str, input: &str) -> (i32, String, String) {
        run_to_end(command(args).current_dir(&self.0), input)
    }
}

/// Returns every value that the tag `name` has in `pgn`.
fn tag_values<'a>(pgn: &'a str, name: &str) -> Vec<&'a str> {
    let start = format!("[{name} \"");
    let value = |line: &'a str| line.strip_prefix(&start)?.strip_suffix("\"]");
    pgn.lines().filter_map(value).collect()
}

/// Asserts that `text` has each of `parts`, wherever its lines are broken.
#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    let unwrapped = Vec::from_iter(text.split_whitespace()).join(" ");
    for part in parts {
        assert!(unwrapped.contains(part), "no {part:?} in {text}");
    }
}
