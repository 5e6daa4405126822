//! `analyze --check`: what is wrong with one student's report, or with each of a class's.

mod formats;

use super::args::{AnalyzeArgs, Format};
use crate::check::report::{self, Report};
use crate::check::{Checker, SEARCH_TIME};
use crate::cli::answer::Answer;
use crate::cli::exit::Exit;
use crate::cli::input::{Entry, Source, Unreadable};
use crate::cli::options::OWN_MB;
use crate::cli::progress::Progress;
use crate::clock::{Step, stopwatch};
use crate::count::Options;
use crate::notation::file::Lines;
use crate::rules::{Game, Rules};
use formats::Checked;
use std::path::{Path, PathBuf};

pub fn answer(entry: &Entry, args: &AnalyzeArgs, mut options: Options) -> Answer {
    let game = match entry.game() {
        Ok(game) => game,
        Err(problem) => return Answer::default().complaining(Exit::BadInput, problem),
    };
    let files = Vec::from_iter(args.check.iter().flat_map(|path| files_in(path)));
    if files.is_empty() {
        return Answer::default().complaining(Exit::BadInput, "that folder has no files");
    }
    options.memory_mb -= OWN_MB.min(options.memory_mb / 2);
    let mut checker = Checker::new(game, options, args.time.unwrap_or(SEARCH_TIME));
    let lacks_size = *game == Game::new(Rules::STANDARD) && args.input.hints().size.is_none();
    let mut progress = Progress::new("{msg} {spinner} {elapsed}", true);
    let clock = stopwatch();
    let mut check = |file: &Path, number: usize| -> Checked {
        let report = read(file).map_err(|problem| (Exit::BadInput, problem.to_string()))?;
        if lacks_size {
            let size = report.likely_board().size_label();
            let advice =
                format!("no board is given; name your program's board, such as --size {size}");
            return Err((Exit::BadInput, advice));
        }
        let (mut check, doing) = (
            report.into(),
            format!("Checking report {number} of {}", files.len()),
        );
        loop {
            if let Step::Finished(findings) = checker.step(&mut check, &clock) {
                let advice =
                    |limit| format!("nothing was checked, as {limit}; raise --memory or --time");
                return findings.map_err(|limit| (Exit::FellShort, advice(limit)));
            }
            progress.show(&doing, 0.0);
        }
    };

    let mut answer = Answer::new(match args.format {
        Format::Csv => formats::csv_header(),
        _ => String::new(),
    });
    for (file, number) in files.iter().zip(1..) {
        let (checked, is_alone) = (check(file, number), args.check == [file.clone()]);
        answer.out += &match args.format {
            Format::Json => formats::json(file, &checked, is_alone),
            Format::Csv => formats::csv(file, &checked),
            _ => formats::text(file, &checked, is_alone),
        };
        answer = match checked {
            Ok(findings) if findings.differences.is_empty() => answer,
            Ok(_) => answer.ending(Exit::FellShort),
            Err((exit, problem)) if answer.problems.contains(&problem) => answer.ending(exit),
            Err((exit, problem)) => answer.complaining(exit, problem),
        };
    }
    answer
}

/// The file itself, or all in and under a folder that are not hidden, in order of name.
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

fn read(path: &Path) -> Result<Report, Unreadable> {
    let source = Source::open(path)?;
    report::read(Lines::new(source.text())).map_err(|why| source.failure(why))
}
