//! Generates puzzles by playing seeded games between the computer's levels.

use super::{Puzzle, only_move, rating, theme};
use crate::computer::{Level, MoveChooser};
use crate::explain::Tactic;
use crate::rules::{Game, Position, Rules};
use crate::solve::Solver;
use std::collections::HashSet;
use std::time::Duration;

/// The generator gives up after this many games in a row without a new puzzle.
pub const MAX_GAMES_WITHOUT_PUZZLE: u32 = 3000;
/// How often each level is chosen to play, from level 1 upwards. The strong levels are rare,
/// because their games take far longer to play than to search for puzzles.
const LEVEL_WEIGHTS: [usize; 11] = [0, 8, 16, 24, 40, 40, 40, 24, 4, 1, 2];
/// A puzzle fills at most this percentage of the board's cells, because a fuller board is hard to
/// read.
const MAX_FILLED_PERCENT: usize = 72;
const TABLE_MB_OF_SOLVER_WITHOUT_BOOK: u32 = 16;

/// An iterator over new puzzles. The same rules, theme, seed and solver give the same puzzles. It
/// ends after [`MAX_GAMES_WITHOUT_PUZZLE`] games without a new puzzle.
pub struct PuzzleGenerator {
    rules: Rules,
    theme: Option<Tactic>,
    rng: fastrand::Rng,
    /// The generator owns its solver, because the contents of the transposition table affect which
    /// puzzles are proven within the node limit.
    solver: Solver,
    solver_without_book: Solver,
    seen_positions: HashSet<Position>,
}

impl PuzzleGenerator {
    /// Give `solver` the opening book, or few of the puzzles will come from the opening.
    pub fn new(rules: Rules, theme: Option<Tactic>, seed: u64, solver: Solver) -> Self {
        Self {
            rules,
            theme,
            rng: fastrand::Rng::with_seed(seed),
            solver,
            solver_without_book: Solver::new(TABLE_MB_OF_SOLVER_WITHOUT_BOOK),
            seen_positions: HashSet::new(),
        }
    }

    fn random_level(&mut self) -> Level {
        let weighted_levels = Level::ALL.into_iter().zip(LEVEL_WEIGHTS);
        let weighted_levels =
            Vec::from_iter(weighted_levels.flat_map(|(level, weight)| vec![level; weight]));
        weighted_levels[self.rng.u32(..weighted_levels.len() as u32) as usize]
    }

    /// Plays a game, and returns at most one puzzle from it, because two puzzles from one game
    /// would be too similar.
    fn puzzle_from_new_game(&mut self) -> Option<Puzzle> {
        let levels = [self.random_level(), self.random_level()];
        let game = play_game_between(self.rules, levels, self.rng.u64(..));
        let ply_limit = game
            .moves()
            .len()
            .min(self.rules.cells() * MAX_FILLED_PERCENT / 100 + 1);
        let mut candidates = Vec::new();
        for game in (1..ply_limit).map(|checkers| game.prefix(checkers)) {
            candidates
                .extend(theme::find_candidate(game.position()).map(|candidate| (game, candidate)));
        }
        // Try the themes in a random order. Choosing a position at random would mostly give blocks,
        // which are by far the most common.
        let theme_order = Tactic::ALL.map(|_| self.rng.u32(..));
        candidates
            .retain(|(_, candidate)| self.theme.is_none_or(|wanted| wanted == candidate.theme));
        candidates.sort_by_key(|(_, candidate)| theme_order[candidate.theme as usize]);
        candidates.into_iter().find_map(|(game, candidate)| {
            let position = game.position();
            let is_new = !self.seen_positions.contains(&position.mirrored())
                && self.seen_positions.insert(*position);
            if !is_new {
                return None;
            }
            let solution =
                only_move::prove_only_solution(position, candidate.column, &mut self.solver)?;
            only_move::needs_no_book(position, &mut self.solver_without_book).then(|| Puzzle {
                rating: rating::rate_puzzle(game.position(), candidate.column, &mut self.rng),
                game: game.clone(),
                solution,
                theme: candidate.theme,
                is_defence: candidate.is_defence,
            })
        })
    }
}

impl Iterator for PuzzleGenerator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        (0..MAX_GAMES_WITHOUT_PUZZLE).find_map(|_| self.puzzle_from_new_game())
    }
}

/// Plays a whole game, in which `levels[0]` moves first. The clock never advances, so the Perfect
/// level never runs out of time.
pub fn play_game_between(rules: Rules, levels: [Level; 2], seed: u64) -> Game {
    let (mut game, mut seeds) = (Game::new(rules), fastrand::Rng::with_seed(seed));
    let mut solver = Solver::default();
    for level in levels.into_iter().cycle() {
        let choice = MoveChooser::new(game.position(), level, seeds.u64(..))
            .map(|move_chooser| move_chooser.run_to_end(&mut solver, &|| Duration::ZERO));
        if choice.is_none_or(|choice| game.play(choice.column).is_err()) {
            break;
        }
    }
    game
}
