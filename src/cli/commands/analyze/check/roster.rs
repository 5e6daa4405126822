//! The `analyze --file ROSTER --check FOLDER` command, which checks each student's report against
//! that student's own position.

use super::super::args::{AnalyzeArgs, AnalyzeFormat};
use super::file_checker::{FileCheckResult, FileChecker, with_check_status};
use super::formats;
use crate::cli::batch;
use crate::cli::exit::{ExitStatus, printable_path, report_problem};
use crate::cli::input::{InputEntry, PositionInput};
use crate::cli::output::PositionOutput;
use crate::cli::records::{csv_rows, dash_if_empty};
use crate::count::Options;
use crate::printable::QuotedExcerpt;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The report files that are named after one student.
#[derive(Default)]
struct Submission {
    files: Vec<&'static Path>,
    is_on_roster: AtomicBool,
}

/// The submissions, keyed by the file's name in lower case and without its extension.
type SubmissionsByStudent = BTreeMap<String, Submission>;

pub fn run(
    files: &'static [PathBuf],
    args: &'static AnalyzeArgs,
    options: Options,
) -> io::Result<ExitStatus> {
    let mut submissions = SubmissionsByStudent::new();
    for file in files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        submissions
            .entry(name.trim().to_lowercase())
            .or_default()
            .files
            .push(file);
    }
    let submissions = &*Box::leak(Box::new(submissions));
    let mut exit_status = batch::run(PositionInput::from_args(&args.input), 1, move || {
        move |entry: &InputEntry| check_student(entry, submissions, args, options)
    })?;
    let unchecked = submissions
        .values()
        .filter(|submission| !submission.is_on_roster.load(Relaxed));
    for file in unchecked.flat_map(|submission| &submission.files) {
        // Do not report the roster itself as unchecked, if it is in the same folder as the reports.
        if file.file_name() != args.input.file.as_deref().and_then(Path::file_name) {
            let file = printable_path(file);
            exit_status = exit_status.max(report_problem(
                ExitStatus::Failure,
                format_args!("not checked: {file}, as no student has that name"),
            ));
        }
    }
    Ok(exit_status)
}

fn check_student(
    entry: &InputEntry,
    submissions: &SubmissionsByStudent,
    args: &AnalyzeArgs,
    options: Options,
) -> PositionOutput {
    let student = entry.record.field_value("student");
    let file = claim_report_file(student, submissions);
    let check_result: FileCheckResult = match (entry.game(), &file) {
        (Err(problem), _) => Err((ExitStatus::BadInput, problem.to_string())),
        (_, Err(problem)) => Err(problem.clone()),
        (Ok(game), Ok(file)) => {
            let progress_message = format!("Checking report {}", entry.index + 1);
            FileChecker::new(args, options).check_file(file, Some(game), &progress_message)
        }
    };
    let file = file.unwrap_or(Path::new(""));
    let out = match args.format() {
        AnalyzeFormat::Json => formats::to_json(file, &check_result, false, student),
        AnalyzeFormat::Csv => {
            let moves = entry
                .game()
                .map(|game| dash_if_empty(args.input.numbering().moves_text(game.moves())));
            let row = [
                formats::csv_row(file, &check_result),
                vec![moves.unwrap_or_default()],
            ]
            .concat();
            csv_rows(
                entry,
                &[&formats::CSV_COLUMN_NAMES[..], &["moves"]].concat(),
                [row].into_iter(),
            )
        }
        _ => formats::to_text(file, &check_result, false),
    };
    with_check_status(PositionOutput::new(out), check_result)
}

fn claim_report_file(
    student: Option<&str>,
    submissions: &SubmissionsByStudent,
) -> Result<&'static Path, (ExitStatus, String)> {
    let missing_student_error = "the row has no student; put the name of each report's file, less its extension, in a field called student";
    let student = student.ok_or((ExitStatus::BadInput, missing_student_error.to_owned()))?;
    let name = QuotedExcerpt::from(student);
    let Some(submission) = submissions.get(&student.to_lowercase()) else {
        return Err((ExitStatus::Failure, format!("no report is named {name}")));
    };
    if submission.is_on_roster.swap(true, Relaxed) {
        let problem = format!("an earlier row has the student {name} too");
        return Err((ExitStatus::BadInput, problem));
    }
    match &submission.files[..] {
        [file] => Ok(file),
        files => Err((
            ExitStatus::BadInput,
            format!("{} files are named {name}; keep one", files.len()),
        )),
    }
}
