//! Plays seeded games, and takes their puzzles.

use super::{Puzzle, only_move, theme};
use crate::computer::Level::{self, Easy, Hard, Medium};
use crate::computer::Thinker;
use crate::explain::Idea;
use crate::rules::{Cell, Game, Position, Rules};
use crate::solve::Solver;
use std::collections::HashSet;
use std::time::Duration;

/// After this many games in a row without a new puzzle, the board is taken to have no more.
pub const PATIENCE: u32 = 300;
/// Medium plays most, since Hard takes far longer over a game than its puzzles take to find.
const PLAYERS: [(Level, u32); 3] = [(Easy, 7), (Medium, 32), (Hard, 1)];
/// From here on, a 7x6 position is solved quickly without the book.
const FEWEST_STANDARD_CHECKERS: usize = 12;
const MEMORY_MB: u32 = 16;

/// The same rules, theme and seed give the same puzzles. It ends after [`PATIENCE`] games with no new one.
pub struct Generator {
    rules: Rules,
    theme: Option<Idea>,
    rng: fastrand::Rng,
    /// Not shared: which puzzles fit the node limit depends on what the table holds.
    solver: Solver,
    seen: HashSet<Vec<u8>>,
    ready: Vec<Puzzle>,
}

impl Generator {
    pub fn new(rules: Rules, theme: Option<Idea>, seed: u64) -> Self {
        Self {
            rules,
            theme,
            rng: fastrand::Rng::with_seed(seed),
            solver: Solver::new(MEMORY_MB),
            seen: HashSet::new(),
            ready: Vec::new(),
        }
    }

    fn level(&mut self) -> Level {
        let mut lot = self
            .rng
            .u32(..PLAYERS.iter().map(|(_, share)| share).sum::<u32>());
        for (level, share) in PLAYERS {
            match lot.checked_sub(share) {
                Some(rest) => lot = rest,
                None => return level,
            }
        }
        Medium
    }

    /// Plays a game, and keeps its hardest puzzle of each theme: the others are too like it.
    fn harvest(&mut self) {
        let levels = [self.level(), self.level()];
        let game = game_between(self.rules, levels, self.rng.u64(..));
        let fewest = match self.rules.colour_blind() == Rules::STANDARD {
            true => FEWEST_STANDARD_CHECKERS,
            false => 1,
        };
        let mut found = Vec::new();
        for checkers in (fewest..game.moves().len()).rev() {
            let game = game.prefix(checkers);
            // Earlier positions are harder still.
            let Ok(only) = only_move::find(game.position(), &mut self.solver) else {
                break;
            };
            if let Some(only) = only
                && let Some((theme, difficulty)) = theme::judge(game.position(), &only)
                && self.theme.is_none_or(|wanted| wanted == theme)
            {
                found.push(Puzzle {
                    game,
                    solution: only.line,
                    theme,
                    difficulty,
                });
            }
        }
        found.sort_by_key(|puzzle| puzzle.difficulty);
        for puzzle in found.into_iter().rev() {
            if self.ready.iter().all(|other| other.theme != puzzle.theme)
                && self.seen.insert(key(puzzle.game.position()))
            {
                self.ready.push(puzzle);
            }
        }
    }
}

impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        for _ in 0..PATIENCE {
            if self.ready.is_empty() {
                self.harvest();
            }
        }
        self.ready.pop()
    }
}

/// A whole game, with `levels[0]` moving first. The clock stands still, so Perfect never gives up.
pub fn game_between(rules: Rules, levels: [Level; 2], seed: u64) -> Game {
    let (mut game, mut seeds) = (Game::new(rules), fastrand::Rng::with_seed(seed));
    let mut solver = Solver::default();
    for level in levels.into_iter().cycle() {
        let choice = Thinker::new(game.position(), level, seeds.u64(..))
            .map(|thinker| thinker.finish(&mut solver, &|| Duration::ZERO));
        if choice.is_none_or(|choice| game.play(choice.column).is_err()) {
            break;
        }
    }
    game
}

/// The same for a position and its mirror image.
fn key(position: &Position) -> Vec<u8> {
    let rules = position.rules();
    let column = |column| {
        let checkers = (0..rules.height()).map(move |row| position.disc(Cell { column, row }));
        checkers.map(|side| side.map_or(2, |side| side.index() as u8))
    };
    let mirrored = (0..rules.width()).rev().flat_map(column).collect();
    Vec::min((0..rules.width()).flat_map(column).collect(), mirrored)
}
