//! Checks the student's reports in one file.

use super::super::args::AnalyzeArgs;
use crate::check::report::{self, Report};
use crate::check::{Checker, Findings, SEARCH_TIME};
use crate::cli::answer::Answer;
use crate::cli::exit::Exit;
use crate::cli::input::{Source, Unreadable};
use crate::cli::progress::Progress;
use crate::clock::{Step, stopwatch};
use crate::count::Options;
use crate::notation::file::Lines;
use crate::rules::Game;
use std::path::Path;

/// The findings for each board in a file, or the exit status and message if the file could not be
/// checked.
pub type Checked = Result<Vec<Findings>, (Exit, String)>;

/// Returns `output` with the exit status and any error message that the result of the check calls
/// for.
pub fn concluded(answer: Answer, checked: Checked) -> Answer {
    match checked {
        Ok(boards) if boards.iter().all(Findings::matches) => answer,
        Ok(_) => answer.ending(Exit::FellShort),
        Err((exit, problem)) if answer.problems.contains(&problem) => answer.ending(exit),
        Err((exit, problem)) => answer.complaining(exit, problem),
    }
}

/// Checks files one after another, and shows a spinner while it works.
pub struct Marker {
    checker: Checker,
    is_deeper: bool,
    progress: Progress,
}

impl Marker {
    pub fn new(args: &AnalyzeArgs, options: Options) -> Self {
        Self {
            checker: Checker::new(options, args.time.unwrap_or(SEARCH_TIME)),
            is_deeper: args.deeper,
            progress: Progress::new("{msg} {spinner} {elapsed}", true),
        }
    }

    /// Checks every report in `file`. A report that fits `requested_game` is checked against that
    /// game, and any other report against the board that it seems to describe. If none fits, all
    /// are checked against `requested_game`.
    pub fn check(&mut self, file: &Path, asked: Option<&Game>, doing: &str) -> Checked {
        let reports = read(file).map_err(|problem| (Exit::BadInput, problem.to_string()))?;
        let has_asked =
            asked.is_some_and(|game| reports.iter().any(|report| report.has_shape_of(game)));
        let check = |report: Report| {
            let game = match asked {
                Some(game) if !has_asked || report.has_shape_of(game) => game.clone(),
                _ => report.likely_board(),
            };
            if report.misfits_large(&game) {
                let [asked, likely] =
                    [&game, &report.likely_board()].map(|game| game.rules().size_label());
                let advice = format!(
                    "the position is on {asked}, but the report has other columns; name its board, such as --size {likely}"
                );
                return Err((Exit::BadInput, advice));
            }
            let (mut check, clock) = (
                self.checker.begin(report, &game, self.is_deeper),
                stopwatch(),
            );
            loop {
                if let Step::Finished(counted) = self.checker.step(&mut check, &clock) {
                    let advice = |limit| {
                        format!("nothing was checked, as {limit}; raise --memory or --time")
                    };
                    return counted
                        .map(|()| check.findings())
                        .map_err(|limit| (Exit::FellShort, advice(limit)));
                }
                self.progress.show(doing, 0.0);
            }
        };
        reports.into_iter().map(check).collect()
    }
}

fn read(path: &Path) -> Result<Vec<Report>, Unreadable> {
    let source = Source::open(path)?;
    report::read(Lines::new(source.text())).map_err(|why| source.failure(why))
}
