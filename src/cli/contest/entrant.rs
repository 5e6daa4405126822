//! A player in a contest, with what all its running copies have in common.

use super::kaggle::KaggleSubmission;
use super::line_program::LineProgram;
use super::output_log::OutputLog;
use super::{ContestArgs, PlayerSpec};
use crate::arena::{Computer, Contestant, Forfeit};
use crate::clock::MIN_TIME_LIMIT;
use crate::computer::DEFAULT_PERFECT_TIME_LIMIT;
use crate::rules::Game;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// A program that forfeits this many games without one legal move is not started again, so that
/// nobody waits for it to run out of time in every game.
const MAX_FORFEITS_WITHOUT_MOVE: usize = 4;
const WITHDRAWAL: &str = "it was withdrawn, as it had made no legal move";

pub struct Entrant<'a> {
    pub spec: &'a PlayerSpec,
    args: &'a ContestArgs,
    pub(super) output_log: Arc<OutputLog>,
    has_moved: AtomicBool,
    forfeit_count: AtomicUsize,
}

impl<'a> Entrant<'a> {
    pub fn new(spec: &'a PlayerSpec, args: &'a ContestArgs) -> Self {
        Self {
            spec,
            args,
            output_log: Arc::new(OutputLog::new(args.debug.then(|| spec.to_string()))),
            has_moved: AtomicBool::new(false),
            forfeit_count: AtomicUsize::new(0),
        }
    }

    /// Whether the player has made a legal move.
    pub fn has_moved(&self) -> bool {
        self.has_moved.load(Relaxed)
    }

    pub fn new_contestant(&self) -> Box<dyn Contestant + '_> {
        let (time, log) = (self.args.time, self.output_log.clone());
        let contestant: Box<dyn Contestant> = match self.spec {
            PlayerSpec::Level(level) => {
                let time = time.unwrap_or(DEFAULT_PERFECT_TIME_LIMIT);
                let time = time.clamp(MIN_TIME_LIMIT, DEFAULT_PERFECT_TIME_LIMIT);
                Box::new(Computer::new(*level, time))
            }
            PlayerSpec::Command(command) => Box::new(LineProgram::new(command, time, log)),
            PlayerSpec::Kaggle(path) => {
                Box::new(KaggleSubmission::new(path, time, self.args.overage, log))
            }
        };
        Box::new(EntrantCopy {
            entrant: self,
            contestant,
        })
    }
}

/// Whether a game was forfeited without being played, because its player had been withdrawn.
pub fn is_withdrawal(forfeit: &Forfeit) -> bool {
    forfeit.cause == WITHDRAWAL
}

/// A contestant that reports its moves and forfeits to its entrant.
struct EntrantCopy<'a> {
    entrant: &'a Entrant<'a>,
    contestant: Box<dyn Contestant + 'a>,
}

impl Contestant for EntrantCopy<'_> {
    fn begin_game(&mut self) {
        self.contestant.begin_game();
    }

    fn choose_column(&mut self, game: &Game, seed: u64) -> Result<usize, Forfeit> {
        let entrant = self.entrant;
        if !entrant.has_moved() && entrant.forfeit_count.load(Relaxed) >= MAX_FORFEITS_WITHOUT_MOVE
        {
            return Err(Forfeit::broken_rule(WITHDRAWAL.to_owned()));
        }
        let column = self.contestant.choose_column(game, seed);
        match column {
            Ok(_) => entrant.has_moved.store(true, Relaxed),
            Err(_) => _ = entrant.forfeit_count.fetch_add(1, Relaxed),
        }
        column
    }
}
