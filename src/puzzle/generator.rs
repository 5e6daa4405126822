//! Generates puzzles by playing seeded games between the computer's levels.

use super::{Puzzle, only_move, rating, theme};
use crate::computer::{Level, Thinker};
use crate::explain::Idea;
use crate::rules::{Game, Position, Rules};
use crate::solve::Solver;
use std::collections::HashSet;
use std::time::Duration;

/// The generator gives up after this many games in a row without a new puzzle.
pub const PATIENCE: u32 = 3000;
/// How often each level is chosen to play, from level 1 upwards. The strong levels are rare,
/// because their games take far longer to play than to search for puzzles.
const SHARES: [usize; 11] = [0, 8, 16, 24, 40, 40, 40, 24, 4, 1, 2];
/// A puzzle fills at most this percentage of the board's cells, because a fuller board is hard to
/// read.
const FULLEST: usize = 72;
const BOOKLESS_MB: u32 = 16;

/// An iterator over new puzzles. The same rules, theme, seed and solver give the same puzzles. It
/// ends after [`MAX_GAMES_WITHOUT_PUZZLE`] games without a new puzzle.
pub struct Generator {
    rules: Rules,
    theme: Option<Idea>,
    rng: fastrand::Rng,
    /// The generator owns its solver, because the contents of the transposition table affect which
    /// puzzles are proven within the node limit.
    solver: Solver,
    bookless: Solver,
    seen: HashSet<Position>,
}

impl Generator {
    /// Give `solver` the opening book, or few of the puzzles will come from the opening.
    pub fn new(rules: Rules, theme: Option<Idea>, seed: u64, solver: Solver) -> Self {
        Self {
            rules,
            theme,
            rng: fastrand::Rng::with_seed(seed),
            solver,
            bookless: Solver::new(BOOKLESS_MB),
            seen: HashSet::new(),
        }
    }

    fn level(&mut self) -> Level {
        let lots = Level::ALL.into_iter().zip(SHARES);
        let lots = Vec::from_iter(lots.flat_map(|(level, share)| vec![level; share]));
        lots[self.rng.u32(..lots.len() as u32) as usize]
    }

    /// Plays a game, and returns at most one puzzle from it, because two puzzles from one game
    /// would be too similar.
    fn harvest(&mut self) -> Option<Puzzle> {
        let levels = [self.level(), self.level()];
        let game = game_between(self.rules, levels, self.rng.u64(..));
        let most = game
            .moves()
            .len()
            .min(self.rules.cells() * FULLEST / 100 + 1);
        let mut found = Vec::new();
        for game in (1..most).map(|checkers| game.prefix(checkers)) {
            found.extend(theme::find(game.position()).map(|point| (game, point)));
        }
        // Try the themes in a random order. Choosing a position at random would mostly give blocks,
        // which are by far the most common.
        let lots = Idea::ALL.map(|_| self.rng.u32(..));
        found.retain(|(_, point)| self.theme.is_none_or(|wanted| wanted == point.theme));
        found.sort_by_key(|(_, point)| lots[point.theme as usize]);
        found.into_iter().find_map(|(game, point)| {
            let position = game.position();
            (!self.seen.contains(&position.mirrored()) && self.seen.insert(*position))
                .then_some(())?;
            let solution = only_move::prove(position, point.column, &mut self.solver)?;
            only_move::needs_no_book(position, &mut self.bookless).then(|| Puzzle {
                rating: rating::rate(game.position(), point.column, &mut self.rng),
                game: game.clone(),
                solution,
                theme: point.theme,
                is_defence: point.is_defence,
            })
        })
    }
}

impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        (0..PATIENCE).find_map(|_| self.harvest())
    }
}

/// Plays a whole game, in which `levels[0]` moves first. The clock never advances, so the Perfect
/// level never runs out of time.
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
