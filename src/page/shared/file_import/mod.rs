//! Imports the files that the user picks under Saved games. The import carries on if the user goes
//! to another screen.
//!
//! The page reads an export itself. A worker reads any other file, which keeps the parsers out of
//! the page's first download.

mod report;

pub use report::{FileProblem, ImportReport};

use super::{Effect, Effects, Environment};
use crate::job::{GameFile, JobKind, JobSpec};
use crate::notation::file::FileExtension;
use crate::page::jobs::{Jobs, WantedJob};
use crate::page::record::GameRecord;
use crate::page::storage::{ImportQueue, ImportedItem, Storage, is_export};
use crate::rules::{Game, Rules};
use std::collections::VecDeque;

/// Storing this many items takes a few tens of milliseconds.
const ITEMS_PER_SLICE: usize = 50;

#[derive(Clone, Debug)]
pub struct PickedFile {
    pub name: String,
    pub text: Result<String, FileProblem>,
}

#[derive(Default)]
pub struct FileImport {
    waiting_files: VecDeque<PickedFile>,
    /// What is being done with the current file, or `None` between imports.
    stage: Option<Stage>,
    /// What the running import has done so far, or else what the last one did.
    report: ImportReport,
}

enum Stage {
    /// The next slice of work begins a new file, or ends the import.
    BetweenFiles,
    Parsing(Box<WantedJob>),
    Storing(Box<ImportQueue>),
}

impl FileImport {
    pub const fn is_running(&self) -> bool {
        self.stage.is_some()
    }

    pub const fn report(&self) -> &ImportReport {
        &self.report
    }

    /// Returns how many of the current file's games are done and how many it has, once it is parsed.
    pub fn progress(&self) -> Option<(usize, usize)> {
        match &self.stage {
            Some(Stage::Storing(queue)) => Some(queue.progress()),
            _ => None,
        }
    }

    pub fn wanted_job(&self) -> Option<&WantedJob> {
        match &self.stage {
            Some(Stage::Parsing(job)) => Some(job),
            _ => None,
        }
    }

    /// Starts an import of `files`, or adds them to the one that is running.
    pub fn add_files(&mut self, files: Vec<PickedFile>, effects: &mut Effects) {
        self.waiting_files.extend(files);
        if !self.is_running() {
            (self.stage, self.report) = (Some(Stage::BetweenFiles), ImportReport::default());
            effects.push(Effect::ContinueImport);
        }
    }

    /// Makes the next slice of work end the import. The games that are already stored stay.
    pub fn stop(&mut self, effects: &mut Effects) {
        if self.is_running() {
            self.waiting_files.clear();
            self.stage = Some(Stage::BetweenFiles);
            self.report.mark_stopped();
            effects.push(Effect::ContinueImport);
        }
    }

    /// Forgets what the last import could not read.
    pub fn dismiss_report(&mut self) {
        if !self.is_running() {
            self.report = ImportReport::default();
        }
    }

    /// Takes the worker's answer for the current file.
    pub fn handle_parsed_file(&mut self, file: GameFile, env: &Environment, effects: &mut Effects) {
        if self.wanted_job().is_none() {
            return;
        }
        effects.push(Effect::ContinueImport);
        let GameFile::Read {
            games,
            unreadable_games,
            error,
        } = file
        else {
            return self.give_up_on_file(FileProblem::TooManyGames);
        };
        let has_read_some = !games.is_empty() || !unreadable_games.is_empty();
        self.report.add_unreadable_games(unreadable_games);
        if let Some(error) = error {
            self.report.add_file_problem(match has_read_some {
                true => FileProblem::RestUnreadable(error),
                false => FileProblem::NoGames(error),
            });
        }
        let queue = ImportQueue::from_games(games, env.now(), env.utc_offset());
        self.stage = Some(Stage::Storing(Box::new(queue)));
    }

    /// Gives up on the current file if the worker that should parse it has failed.
    pub fn check_worker(&mut self, jobs: &Jobs, effects: &mut Effects) {
        if self.wanted_job().is_some() && jobs.has_failed(JobKind::Immediate) {
            self.give_up_on_file(FileProblem::ReaderNotLoaded);
            effects.push(Effect::ContinueImport);
        }
    }

    /// Does one slice of work, and returns the games that it stored.
    pub fn advance(
        &mut self,
        storage: &mut Storage,
        jobs: &mut Jobs,
        env: &Environment,
        effects: &mut Effects,
    ) -> Vec<GameRecord> {
        let mut stored = Vec::new();
        match self.stage {
            None | Some(Stage::Parsing(_)) => return stored,
            Some(Stage::BetweenFiles) => self.begin_next_file(jobs),
            Some(Stage::Storing(_)) => stored = self.store_slice(storage, env),
        }
        if matches!(self.stage, Some(Stage::BetweenFiles | Stage::Storing(_))) {
            effects.push(Effect::ContinueImport);
        }
        stored
    }

    fn begin_next_file(&mut self, jobs: &mut Jobs) {
        let Some(PickedFile { name, text }) = self.waiting_files.pop_front() else {
            self.stage = None;
            return;
        };
        self.report.begin_file(&name);
        match text {
            Ok(text) if is_export(&text) => match ImportQueue::from_export(&text) {
                Ok(queue) => self.stage = Some(Stage::Storing(Box::new(queue))),
                Err(error) => self.give_up_on_file(FileProblem::BadExport(error)),
            },
            Ok(text) => {
                let spec = JobSpec::ReadGameFile(
                    jobs.next_ticket(),
                    FileExtension::of_path(name.as_ref()),
                );
                let job = WantedJob::new(&Game::new(Rules::STANDARD), spec);
                self.stage = Some(Stage::Parsing(Box::new(WantedJob { text, ..job })));
            }
            Err(problem) => self.give_up_on_file(problem),
        }
    }

    fn store_slice(&mut self, storage: &mut Storage, env: &Environment) -> Vec<GameRecord> {
        let mut stored = Vec::new();
        for _ in 0..ITEMS_PER_SLICE {
            let Some(Stage::Storing(queue)) = &mut self.stage else {
                break;
            };
            match storage.import_next(queue, env.now()) {
                Some(Ok(item)) => {
                    self.report.count(&item);
                    if let ImportedItem::Game(record, _) = item {
                        stored.push(*record);
                    }
                }
                Some(Err(stop)) => {
                    let (done, total) = queue.progress();
                    self.report.add_unstored_games(stop, total - done);
                    self.stage = Some(Stage::BetweenFiles);
                }
                None => self.stage = Some(Stage::BetweenFiles),
            }
        }
        stored
    }

    fn give_up_on_file(&mut self, problem: FileProblem) {
        self.report.add_file_problem(problem);
        self.stage = Some(Stage::BetweenFiles);
    }
}
