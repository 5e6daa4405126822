//! The `analyze --check` command, which finds the mistakes in one student's report, or in the
//! reports of a whole class.

mod file_checker;
mod formats;
mod roster;

use super::args::{AnalyzeArgs, AnalyzeFormat};
use crate::cli::batch;
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::input::{InputEntry, PositionInput};
use crate::cli::options::PROGRAM_OVERHEAD_MB;
use crate::cli::output::PositionOutput;
use crate::cli::records::csv_text;
use crate::count::Options;
use file_checker::{FileChecker, with_check_status};
use std::io;
use std::path::{Path, PathBuf};

pub fn run(args: &'static AnalyzeArgs, mut options: Options) -> io::Result<ExitStatus> {
    let files = &*Vec::from_iter(args.check.iter().flat_map(|path| files_in(path))).leak();
    if files.is_empty() {
        return Ok(report_problem(
            ExitStatus::BadInput,
            "that folder has no files",
        ));
    }
    options.memory_mb -= PROGRAM_OVERHEAD_MB.min(options.memory_mb / 2);
    match args.input.file {
        Some(_) => roster::run(files, args, options),
        None => batch::run(PositionInput::from_args(&args.input), 1, move || {
            move |entry: &InputEntry| check_files(entry, files, args, options)
        }),
    }
}

/// Checks all of `files` against one position.
fn check_files(
    entry: &InputEntry,
    files: &[PathBuf],
    args: &AnalyzeArgs,
    options: Options,
) -> PositionOutput {
    let game = match entry.game() {
        Ok(game) => game,
        Err(problem) => {
            return PositionOutput::default().with_problem(ExitStatus::BadInput, problem);
        }
    };
    let mut output = PositionOutput::new(match args.format() {
        AnalyzeFormat::Csv => csv_text([formats::CSV_COLUMN_NAMES.map(str::to_owned).into()]),
        _ => String::new(),
    });
    let is_board_given = !args.input.position.words.is_empty() || args.input.hints().size.is_some();
    let mut file_checker = FileChecker::new(args, options);
    for (file, number) in files.iter().zip(1..) {
        let progress_message = format!("Checking report {number} of {}", files.len());
        let check_result =
            file_checker.check_file(file, is_board_given.then_some(game), &progress_message);
        let is_only_file = args.check == [file.clone()];
        output.stdout_text += &match args.format() {
            AnalyzeFormat::Json => formats::to_json(file, &check_result, is_only_file, None),
            AnalyzeFormat::Csv => csv_text([formats::csv_row(file, &check_result)]),
            _ => formats::to_text(file, &check_result, is_only_file),
        };
        if !is_board_given
            && is_only_file
            && let Ok([only]) = check_result.as_deref()
        {
            let size = only.game.rules().size_label();
            output = output.with_problem(
                ExitStatus::Success,
                format_args!("no board is given, so --size {size} is assumed"),
            );
        }
        output = with_check_status(output, check_result);
    }
    output
}

/// Returns `path` if it is a file. If it is a folder, returns the files in it and in its
/// subfolders, sorted by name and without hidden files.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else {
        return vec![path.to_owned()];
    };
    let visible_entries = entries
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let files_of_entry =
        |entry: std::fs::DirEntry| match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            true => files_in(&entry.path()),
            false => vec![entry.path()],
        };
    let mut files = Vec::from_iter(visible_entries.flat_map(files_of_entry));
    files.sort();
    files
}
