//! The `analyze --file ROSTER --check FOLDER` command, which checks each student's report against
//! that student's own position.

use super::super::args::{AnalyzeArgs, Format};
use super::formats;
use super::marker::{Checked, Marker, concluded};
use crate::cli::answer::Answer;
use crate::cli::batch;
use crate::cli::exit::{Exit, complain};
use crate::cli::input::{Entry, Input};
use crate::cli::records::{csv_rows, or_dash};
use crate::count::Options;
use crate::printable::{Quoted, only_printable};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The report files that are named after one student.
#[derive(Default)]
struct Handed {
    files: Vec<&'static Path>,
    is_on_roster: AtomicBool,
}

/// The submissions, keyed by the file's name in lower case and without its extension.
type ByStudent = BTreeMap<String, Handed>;

pub fn run(
    files: &'static [PathBuf],
    args: &'static AnalyzeArgs,
    options: Options,
) -> io::Result<Exit> {
    let mut handed = ByStudent::new();
    for file in files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        handed
            .entry(name.trim().to_lowercase())
            .or_default()
            .files
            .push(file);
    }
    let handed = &*Box::leak(Box::new(handed));
    let mut exit = batch::run(Input::of(&args.input), 1, move || {
        move |entry: &Entry| answer(entry, handed, args, options)
    })?;
    let unmarked = handed
        .values()
        .filter(|handed| !handed.is_on_roster.load(Relaxed));
    for file in unmarked.flat_map(|handed| &handed.files) {
        // Do not report the roster itself as unchecked, if it is in the same folder as the reports.
        if file.file_name() != args.input.file.as_deref().and_then(Path::file_name) {
            let file = only_printable(&file.to_string_lossy());
            exit = exit.max(complain(
                Exit::FellShort,
                format_args!("not checked: {file}, as no student has that name"),
            ));
        }
    }
    Ok(exit)
}

fn answer(entry: &Entry, handed: &ByStudent, args: &AnalyzeArgs, options: Options) -> Answer {
    let student = entry.record.get("student");
    let file = report_of(student, handed);
    let checked: Checked = match (entry.game(), &file) {
        (Err(problem), _) => Err((Exit::BadInput, problem.to_string())),
        (_, Err(problem)) => Err(problem.clone()),
        (Ok(game), Ok(file)) => {
            let doing = format!("Checking report {}", entry.index + 1);
            Marker::new(args, options).check(file, Some(game), &doing)
        }
    };
    let file = file.unwrap_or(Path::new(""));
    let out = match args.format() {
        Format::Json => formats::json(file, &checked, false, student),
        Format::Csv => {
            let moves = entry
                .game()
                .map(|game| or_dash(args.input.numbering().moves(game.moves())));
            let row = [
                formats::csv_row(file, &checked),
                vec![moves.unwrap_or_default()],
            ]
            .concat();
            csv_rows(
                entry,
                &[&formats::CSV_NAMES[..], &["moves"]].concat(),
                [row].into_iter(),
            )
        }
        _ => formats::text(file, &checked, false),
    };
    concluded(Answer::new(out), checked)
}

fn report_of(student: Option<&str>, handed: &ByStudent) -> Result<&'static Path, (Exit, String)> {
    let unnamed = "the row has no student; put the name of each report's file, less its extension, in a field called student";
    let student = student.ok_or((Exit::BadInput, unnamed.to_owned()))?;
    let (found, name) = (handed.get(&student.to_lowercase()), Quoted::from(student));
    let found = found.ok_or((Exit::FellShort, format!("no report is named {name}")))?;
    match (found.is_on_roster.swap(true, Relaxed), &found.files[..]) {
        (true, _) => Err((
            Exit::BadInput,
            format!("an earlier row has the student {name} too"),
        )),
        (_, [file]) => Ok(file),
        (_, files) => Err((
            Exit::BadInput,
            format!("{} files are named {name}; keep one", files.len()),
        )),
    }
}
