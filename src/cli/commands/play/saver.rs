//! Keeps a copy of the game that is being played, and saves it however the program ends.

use super::game_file::GameFile;
use super::start::Start;
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::interrupt;
use crate::cli::save::SaveError;
use crate::notation::pgn::PgnGame;
use crate::rules::{Game, Player};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;

#[derive(Clone)]
pub struct Saver(Arc<Mutex<State>>);

struct State {
    game: PgnGame,
    resumed: Option<PgnGame>,
    /// Every file that has been named, with the one in use last. Each remembers its copy of the
    /// game, so that saving there again replaces that copy.
    files: Vec<GameFile>,
}

/// What came of trying to save the game.
pub enum Saved {
    NoFile,
    NoMoves,
    /// The game is in the file with this printable name.
    In(String),
    Failed,
}

impl Saver {
    pub fn new(start: Start) -> Self {
        Self(Arc::new(Mutex::new(State {
            game: start.game,
            resumed: start.resumed,
            files: Vec::new(),
        })))
    }

    /// Makes `path` the file in which the game is saved from now on.
    pub fn use_file(&self, path: &Path) -> Result<(), SaveError> {
        let mut state = self.lock();
        let file = match state.files.iter().position(|file| file.file.is_at(path)) {
            Some(index) => state.files.remove(index),
            None => GameFile::open(path, state.resumed.as_ref())?,
        };
        state.files.push(file);
        self.save_when_interrupted();
        Ok(())
    }

    pub fn record_name(&self, side: Player, name: &str) {
        self.lock().game.set_tag(PgnGame::name_tag(side), name);
    }

    pub fn record_moves(&self, game: &Game) {
        let saved = &mut self.lock().game;
        (saved.game, saved.result) = (game.clone(), game.outcome());
    }

    pub fn save(&self) -> Saved {
        self.lock().save()
    }

    /// Saves on a thread of its own, because the main thread may be waiting for a line of input.
    fn save_when_interrupted(&self) {
        static THREAD: Once = Once::new();
        THREAD.call_once(|| {
            interrupt::install_ctrl_c_handler();
            interrupt::install_termination_handlers();
            let saver = self.clone();
            thread::spawn(move || {
                while !interrupt::is_interrupted() {
                    thread::sleep(interrupt::POLL_INTERVAL);
                }
                // The lock is held to the end, so that no other save can be cut short.
                let mut state = saver.lock();
                if let Saved::In(name) = state.save() {
                    let problem = format_args!("interrupted; the game is saved in {name}");
                    report_problem(ExitStatus::Interrupted, problem);
                }
                interrupt::exit_by_sigint()
            });
        });
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Saves the game. If that fails, it is printed with the error, so that it is not lost.
    fn save(&mut self) -> Saved {
        let game = &self.game;
        let Some(file) = self.files.last_mut() else {
            return Saved::NoFile;
        };
        if game.game.moves().is_empty() {
            return Saved::NoMoves;
        }
        match file.save(game) {
            Ok(()) => Saved::In(file.file.to_string()),
            Err(error) => {
                let problem = format_args!("{error}. This is the game:\n\n{game}");
                report_problem(ExitStatus::Failure, problem);
                Saved::Failed
            }
        }
    }
}
