//! Checks the student's reports in one file.

use super::super::args::AnalyzeArgs;
use crate::check::report::{self, StudentReport};
use crate::check::{DEFAULT_SEARCH_TIME, Findings, ReportChecker};
use crate::cli::exit::ExitStatus;
use crate::cli::input::{FileReadError, InputFile};
use crate::cli::output::PositionOutput;
use crate::cli::progress::Progress;
use crate::clock::{Step, stopwatch};
use crate::count::Options;
use crate::notation::file::LineReader;
use crate::rules::Game;
use std::path::Path;

/// The findings for each board in a file, or the exit status and message if the file could not be
/// checked.
pub type FileCheckResult = Result<Vec<Findings>, (ExitStatus, String)>;

/// Returns `output` with the exit status and any error message that the result of the check calls
/// for.
pub fn with_check_status(output: PositionOutput, check_result: FileCheckResult) -> PositionOutput {
    match check_result {
        Ok(boards) if boards.iter().all(Findings::is_fully_verified) => output,
        Ok(_) => output.with_exit_status(ExitStatus::Failure),
        Err((exit_status, problem)) if output.problems.contains(&problem) => {
            output.with_exit_status(exit_status)
        }
        Err((exit_status, problem)) => output.with_problem(exit_status, problem),
    }
}

/// Checks files one after another, and shows a spinner while it works.
pub struct FileChecker {
    checker: ReportChecker,
    is_deeper: bool,
    progress: Progress,
}

impl FileChecker {
    pub fn new(args: &AnalyzeArgs, options: Options) -> Self {
        Self {
            checker: ReportChecker::new(options, args.time.unwrap_or(DEFAULT_SEARCH_TIME)),
            is_deeper: args.deeper,
            progress: Progress::new("{msg} {spinner} {elapsed}", true),
        }
    }

    /// Checks every report in `file`. A report that fits `requested_game` is checked against that
    /// game, and any other report against the board that it seems to describe. If none fits, all
    /// are checked against `requested_game`.
    pub fn check_file(
        &mut self,
        file: &Path,
        requested_game: Option<&Game>,
        progress_message: &str,
    ) -> FileCheckResult {
        let reports =
            read_reports(file).map_err(|problem| (ExitStatus::BadInput, problem.to_string()))?;
        let has_requested_board = requested_game.is_some_and(|game| {
            reports
                .iter()
                .any(|report| report.matches_board_shape(game))
        });
        let check = |report: StudentReport| {
            let game = match requested_game {
                Some(game) if !has_requested_board || report.matches_board_shape(game) => {
                    game.clone()
                }
                _ => report.likely_board(),
            };
            if report.is_mismatch_with_large_board(&game) {
                let [requested_size, likely_size] =
                    [&game, &report.likely_board()].map(|game| game.rules().size_label());
                let advice = format!(
                    "the position is on {requested_size}, but the report has other columns; name its board, such as --size {likely_size}"
                );
                return Err((ExitStatus::BadInput, advice));
            }
            let (mut check, clock) = (
                self.checker.begin(report, &game, self.is_deeper),
                stopwatch(),
            );
            loop {
                if let Step::Finished(count_result) = self.checker.step(&mut check, &clock) {
                    let advice = |limit| {
                        format!("nothing was checked, as {limit}; raise --memory or --time")
                    };
                    return count_result
                        .map(|()| check.into_findings())
                        .map_err(|limit| (ExitStatus::Failure, advice(limit)));
                }
                self.progress.show(progress_message, 0.0);
            }
        };
        reports.into_iter().map(check).collect()
    }
}

fn read_reports(path: &Path) -> Result<Vec<StudentReport>, FileReadError> {
    let source = InputFile::open(path)?;
    report::read(LineReader::new(source.text_reader())).map_err(|error| source.read_error(error))
}
