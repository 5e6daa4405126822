//! Plays seeded games, and takes their puzzles.

use super::{Puzzle, only_move, rating, theme};
use crate::computer::{Level, Thinker};
use crate::explain::Idea;
use crate::rules::{Game, Position, Rules};
use crate::solve::Solver;
use std::collections::HashSet;
use std::time::Duration;

/// After this many games in a row without a new puzzle, the board is taken to have no more.
pub const PATIENCE: u32 = 3000;
/// How often each level plays, from level 1. The strong ones take far longer over a game than its
/// puzzles take to find.
const SHARES: [usize; 11] = [0, 8, 16, 24, 40, 40, 40, 24, 4, 1, 2];
/// A fuller board than this is hard to read, in percent of its cells.
const FULLEST: usize = 72;
const BOOKLESS_MB: u32 = 16;

/// The same rules, theme, seed and solver give the same puzzles. It ends after [`PATIENCE`] games with no new one.
pub struct Generator {
    rules: Rules,
    theme: Option<Idea>,
    rng: fastrand::Rng,
    /// Not shared: which puzzles fit the node limit depends on what the table holds.
    solver: Solver,
    bookless: Solver,
    seen: HashSet<Position>,
}

impl Generator {
    /// Unless `solver` has the book, few puzzles come from the opening.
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

    /// Plays a game, and takes one puzzle from it: others would be too like that one.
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
        // Blocks are far the commonest, so the theme is drawn before the position.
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
