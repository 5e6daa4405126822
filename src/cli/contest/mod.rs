//! What `match` and `tournament` share: their players, the playing of their games, and what they
//! say about programs that misbehave.

mod args;
mod diagnosis;
mod entrant;
mod forfeits;
mod kaggle;
mod line_program;
mod output_log;
mod player;
mod process;
mod saved_games;

pub use args::ContestArgs;
pub use diagnosis::no_rating_error;
pub use entrant::{Entrant, is_withdrawal};
pub use forfeits::{distinct_examples, forfeits_by, forfeits_text, format_game};
pub use player::{PlayerSpec, Players, parse_player, parse_players};

use crate::arena::{MatchGame, Pairing, play_games};
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::interrupt;
use crate::cli::options::{seed_or_random, thread_count};
use crate::cli::progress::Progress;
use crate::cli::save::SaveFile;
use crate::rules::{Player, Rules};
use saved_games::SavedGames;
use std::error::Error;
use std::io;
use std::sync::{Mutex, PoisonError};

/// A match or a tournament whose arguments have been checked.
pub struct Contest<'a> {
    args: &'a ContestArgs,
    pub rules: Rules,
    pub seed: u64,
    pub threads: usize,
    pub entrants: Vec<Entrant<'a>>,
    save_file: Option<SaveFile>,
}

impl<'a> Contest<'a> {
    pub fn new(
        args: &'a ContestArgs,
        players: impl IntoIterator<Item = &'a PlayerSpec>,
    ) -> Result<Self, Box<dyn Error>> {
        let rules = args.rules.hints().to_rules()?;
        if rules.first() != Player::Red {
            return Err("the players take turns to begin, as Red; leave out --first".into());
        }
        let entrants = players.into_iter().map(|spec| Entrant::new(spec, args));
        Ok(Self {
            args,
            rules,
            seed: seed_or_random(args.seed)?,
            threads: thread_count(args.threads),
            entrants: entrants.collect(),
            save_file: args.save.as_deref().map(SaveFile::new).transpose()?,
        })
    }

    /// Plays the games until they are done, or the user presses Ctrl-C, or `should_continue`
    /// returns false for a game that has just ended. It then shows the programs' last output.
    pub fn play(
        &self,
        pairings: &[Pairing],
        should_continue: impl Fn(&MatchGame) -> bool + Sync,
    ) -> Vec<MatchGame> {
        interrupt::install_ctrl_c_handler();
        interrupt::install_termination_handlers();
        process::raise_open_file_limit();
        let count_game = self.progress_counter("Played", pairings.len());
        let games = play_games(
            pairings,
            self.seed,
            self.threads,
            |player| self.entrants[player].new_contestant(),
            |played| count_game() && should_continue(played),
        );
        // Dropping the counter clears its progress bar, which the output would otherwise break up.
        drop(count_game);
        diagnosis::show_last_output(&self.entrants);
        games
    }

    /// Returns the `--save` file, if there is one. `kind` begins the title of each game.
    pub fn saved_games(&self, kind: &str) -> io::Result<Option<SavedGames<'_>>> {
        let title = format!("{kind} with seed {}", self.seed);
        let open = |file| SavedGames::new(file, &self.entrants, title);
        self.save_file.as_ref().map(open).transpose()
    }

    /// Returns a function that advances a progress bar by one of `game_count` games. The function
    /// returns false once the user has pressed Ctrl-C.
    pub fn progress_counter(&self, verb: &str, game_count: usize) -> impl Fn() -> bool + Sync {
        // The programs' own output would break up the bar.
        let bar = Progress::new("{msg} {wide_bar} {elapsed}", !self.args.debug);
        let bar_and_done = Mutex::new((bar, 0));
        move || {
            let (bar, done) = &mut *bar_and_done.lock().unwrap_or_else(PoisonError::into_inner);
            *done += 1;
            let message = format_args!("{verb} {done} of {game_count} games");
            bar.show(message, *done as f32 / game_count as f32);
            !interrupt::is_interrupted()
        }
    }

    /// Prints what is wrong with any program, and whether the user pressed Ctrl-C. Returns the most
    /// severe exit status of those and `save_status`.
    pub fn finish(&self, games: &[MatchGame], save_status: ExitStatus) -> ExitStatus {
        let program_status = diagnosis::report_on_programs(&self.entrants, games);
        match interrupt::is_interrupted() {
            true => report_problem(
                ExitStatus::Interrupted,
                "interrupted; only the games that were finished count",
            ),
            false => save_status.max(program_status),
        }
    }
}
