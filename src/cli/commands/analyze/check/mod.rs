//! The `analyze --check` command, which finds the mistakes in one student's report, or in the
//! reports of a whole class.

mod formats;
mod marker;
mod roster;

use super::args::{AnalyzeArgs, Format};
use crate::cli::answer::Answer;
use crate::cli::batch;
use crate::cli::exit::{Exit, complain};
use crate::cli::input::{Entry, Input};
use crate::cli::options::OWN_MB;
use crate::cli::records::csv_text;
use crate::count::Options;
use marker::{Marker, concluded};
use std::io;
use std::path::{Path, PathBuf};

pub fn run(args: &'static AnalyzeArgs, mut options: Options) -> io::Result<Exit> {
    let files = &*Vec::from_iter(args.check.iter().flat_map(|path| files_in(path))).leak();
    if files.is_empty() {
        return Ok(complain(Exit::BadInput, "that folder has no files"));
    }
    options.memory_mb -= OWN_MB.min(options.memory_mb / 2);
    match args.input.file {
        Some(_) => roster::run(files, args, options),
        None => batch::run(Input::of(&args.input), 1, move || {
            move |entry: &Entry| answer(entry, files, args, options)
        }),
    }
}

/// Checks all of `files` against one position.
fn answer(entry: &Entry, files: &[PathBuf], args: &AnalyzeArgs, options: Options) -> Answer {
    let game = match entry.game() {
        Ok(game) => game,
        Err(problem) => return Answer::default().complaining(Exit::BadInput, problem),
    };
    let mut answer = Answer::new(match args.format() {
        Format::Csv => csv_text([formats::CSV_NAMES.map(str::to_owned).into()]),
        _ => String::new(),
    });
    let names_board = !args.input.position.words.is_empty() || args.input.hints().size.is_some();
    let mut marker = Marker::new(args, options);
    for (file, number) in files.iter().zip(1..) {
        let doing = format!("Checking report {number} of {}", files.len());
        let checked = marker.check(file, names_board.then_some(game), &doing);
        let is_alone = args.check == [file.clone()];
        answer.out += &match args.format() {
            Format::Json => formats::json(file, &checked, is_alone, None),
            Format::Csv => csv_text([formats::csv_row(file, &checked)]),
            _ => formats::text(file, &checked, is_alone),
        };
        if let (false, true, Ok([only])) = (names_board, is_alone, checked.as_deref()) {
            let size = only.game.rules().size_label();
            answer = answer.complaining(
                Exit::Done,
                format_args!("no board is given, so --size {size} is assumed"),
            );
        }
        answer = concluded(answer, checked);
    }
    answer
}

/// Returns `path` if it is a file. If it is a folder, returns the files in it and in its
/// subfolders, sorted by name and without hidden files.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else {
        return vec![path.to_owned()];
    };
    let shown = entries
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let under = |entry: std::fs::DirEntry| match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
        true => files_in(&entry.path()),
        false => vec![entry.path()],
    };
    let mut files = Vec::from_iter(shown.flat_map(under));
    files.sort();
    files
}
