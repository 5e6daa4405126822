//! What an import of files has done, and the sentences that say so.

use crate::catalogue::tr;
use crate::job::{MAX_GAMES_IN_FILE, UnreadableGame};
use crate::notation::ReadError;
use crate::page::storage::{ExportError, ImportEffect, ImportStop, ImportedItem, StorageError};
use crate::printable::sanitise_line;
use crate::wording::Wording;

/// Further problems are only counted.
const MAX_LISTED_PROBLEMS: usize = 100;

#[derive(Default)]
pub struct ImportReport {
    added: usize,
    updated: usize,
    unchanged: usize,
    unreadable_game_count: usize,
    has_new_progress: bool,
    /// Why no more could be stored, and how many games were left.
    unstored: Option<(ImportStop, usize)>,
    is_stopped: bool,
    file_count: usize,
    current_file_name: String,
    failed_file_count: usize,
    last_file_problem: Option<FileProblem>,
    /// The first problems, each with the name of its file.
    problems: Vec<(String, Problem)>,
}

/// Why a file, or the rest of one, was not imported.
#[derive(Clone, Debug, PartialEq)]
pub enum FileProblem {
    /// The files that were picked together are larger than this many megabytes.
    TooLarge(u32),
    /// The browser could not read the file.
    Unavailable,
    NotText,
    BadExport(ExportError),
    TooManyGames,
    ReaderNotLoaded,
    NoGames(ReadError),
    RestUnreadable(ReadError),
}

enum Problem {
    File(FileProblem),
    Game(UnreadableGame),
    /// The game with this number in an export.
    DamagedGame(usize),
}

impl ImportReport {
    pub(super) fn begin_file(&mut self, name: &str) {
        self.file_count += 1;
        self.current_file_name = sanitise_line(name);
    }

    pub(super) fn count(&mut self, item: &ImportedItem) {
        match *item {
            ImportedItem::Game(_, ImportEffect::Added) => self.added += 1,
            ImportedItem::Game(_, ImportEffect::Updated) => self.updated += 1,
            ImportedItem::Game(_, ImportEffect::Unchanged) => self.unchanged += 1,
            ImportedItem::DamagedGame(number) => {
                self.unreadable_game_count += 1;
                self.list(Problem::DamagedGame(number));
            }
            ImportedItem::NewProgress => self.has_new_progress = true,
            ImportedItem::Other => {}
        }
    }

    pub(super) fn add_unreadable_games(&mut self, games: Vec<UnreadableGame>) {
        self.unreadable_game_count += games.len();
        for game in games {
            self.list(Problem::Game(game));
        }
    }

    pub(super) fn add_file_problem(&mut self, problem: FileProblem) {
        self.failed_file_count += 1;
        self.last_file_problem = Some(problem.clone());
        self.list(Problem::File(problem));
    }

    pub(super) fn add_unstored_games(&mut self, stop: ImportStop, count: usize) {
        let earlier_count = self.unstored.map_or(0, |(_, count)| count);
        self.unstored = Some((stop, earlier_count + count));
    }

    pub(super) const fn mark_stopped(&mut self) {
        self.is_stopped = true;
    }

    fn list(&mut self, problem: Problem) {
        if self.problems.len() < MAX_LISTED_PROBLEMS {
            self.problems
                .push((self.current_file_name.clone(), problem));
        }
    }

    /// Returns the sentences that say how the import ended.
    pub fn summary(&self, wording: Wording) -> String {
        let only_files_problem = self
            .last_file_problem
            .as_ref()
            .filter(|_| self.file_count == 1);
        let game_count = self.added + self.updated + self.unchanged + self.unreadable_game_count;
        let mut sentences = Vec::new();
        if game_count > 0 || only_files_problem.is_none() {
            sentences.push(tr!(wording, "saved-import-added", count = self.added));
        }
        if let count @ 1.. = self.updated {
            sentences.push(tr!(wording, "saved-import-updated", count = count));
        }
        if let count @ 1.. = self.unchanged {
            sentences.push(tr!(wording, "saved-import-unchanged", count = count));
        }
        if let count @ 1.. = self.unreadable_game_count {
            sentences.push(tr!(wording, "saved-import-unreadable", count = count));
        }
        if let Some(problem) = only_files_problem {
            sentences.push(problem.describe(wording));
        } else if let count @ 1.. = self.failed_file_count {
            sentences.push(tr!(wording, "saved-import-failed-files", count = count));
        }
        if self.has_new_progress {
            sentences.push(tr!(wording, "saved-import-progress"));
        }
        sentences.extend(self.unstored.map(|(stop, count)| match stop {
            ImportStop::NearlyFull => tr!(wording, "saved-import-nearly-full", count = count),
            ImportStop::Refused(StorageError::Full) => {
                tr!(wording, "saved-import-storage-full", count = count)
            }
            ImportStop::Refused(StorageError::Blocked) => {
                tr!(wording, "saved-import-storage-blocked", count = count)
            }
        }));
        sentences.extend(
            self.is_stopped
                .then(|| tr!(wording, "saved-import-stopped")),
        );
        sentences.join(" ")
    }

    /// Returns a line for each game or file that could not be read, except a problem that the
    /// summary already gives. If there were several files, each line names its own.
    pub fn problem_lines(&self, wording: Wording) -> Vec<String> {
        let line = |(file_name, problem): &(String, Problem)| match (problem, self.file_count) {
            (Problem::File(_), 1) => None,
            (_, 1) => Some(problem.describe(wording)),
            _ => Some(format!("{file_name} · {}", problem.describe(wording))),
        };
        let mut lines = Vec::from_iter(self.problems.iter().filter_map(line));
        let problem_count = self.unreadable_game_count + self.failed_file_count;
        if let count @ 1.. = problem_count - self.problems.len() {
            lines.push(tr!(wording, "saved-import-more-problems", count = count));
        }
        lines
    }
}

impl Problem {
    fn describe(&self, wording: Wording) -> String {
        match self {
            Self::File(problem) => problem.describe(wording),
            Self::DamagedGame(number) => tr!(wording, "saved-import-damaged-game", number = number),
            Self::Game(game) => {
                let (line, reason) = (game.line_number.to_string(), game.error.describe(wording));
                match &game.names {
                    Some([red, black]) => tr!(
                        wording,
                        "saved-import-unreadable-named-game",
                        line = line,
                        red = red.to_string(),
                        black = black.to_string(),
                        reason = reason
                    ),
                    None => tr!(
                        wording,
                        "saved-import-unreadable-game",
                        line = line,
                        reason = reason
                    ),
                }
            }
        }
    }
}

impl FileProblem {
    fn describe(&self, wording: Wording) -> String {
        match self {
            Self::TooLarge(megabytes) => {
                tr!(wording, "saved-import-too-large", megabytes = *megabytes)
            }
            Self::Unavailable => tr!(wording, "saved-import-unavailable"),
            Self::NotText => tr!(wording, "saved-import-not-text"),
            Self::BadExport(ExportError::Damaged) => tr!(wording, "saved-import-damaged"),
            Self::BadExport(ExportError::NewerVersion) => {
                tr!(wording, "saved-import-newer-version")
            }
            Self::TooManyGames => tr!(wording, "saved-import-too-many", count = MAX_GAMES_IN_FILE),
            Self::ReaderNotLoaded => tr!(wording, "saved-import-reader-not-loaded"),
            Self::NoGames(error) => tr!(
                wording,
                "saved-import-no-games",
                reason = error.describe(wording)
            ),
            Self::RestUnreadable(error) => tr!(
                wording,
                "saved-import-rest-unreadable",
                reason = error.describe(wording)
            ),
        }
    }
}
