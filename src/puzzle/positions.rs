//! Generates distinct positions that are worth solving, such as one for each student of a class.

use crate::explain::winning_columns;
use crate::rules::{Game, Position, Rules};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

/// After this many random games in a row without a new position, the remaining positions are
/// enumerated instead.
const MAX_GAMES_WITHOUT_NEW_POSITION: usize = 20_000;
/// The enumeration gives up if there are more positions than this with the same number of checkers.
const MAX_POSITIONS_PER_PLY: usize = 500_000;

/// An iterator over random positions, no two of which are equal or mirror images. In none of them
/// is the game over, or can the side to move win at once.
pub struct RandomPositions {
    rules: Rules,
    checker_range: RangeInclusive<usize>,
    rng: fastrand::Rng,
    returned_positions: FxHashSet<Position>,
    /// The enumerated games that are still to be returned. It is `None` while random games still
    /// find new positions.
    remaining_games: Option<Vec<Game>>,
    has_enumerated_all: bool,
}

impl RandomPositions {
    /// The most positions that a user may ask for. Each stays in memory, at about 100 bytes.
    pub const MAX_COUNT: usize = 10_000_000;

    pub fn new(rules: Rules, checker_range: RangeInclusive<usize>, seed: u64) -> Self {
        Self {
            rules,
            checker_range,
            rng: fastrand::Rng::with_seed(seed),
            returned_positions: FxHashSet::default(),
            remaining_games: None,
            has_enumerated_all: false,
        }
    }

    /// Returns the default range for the number of checkers: 8 to 20 on 7x6, and the same fractions
    /// of the cells on other boards.
    pub const fn default_checker_range(rules: Rules) -> RangeInclusive<usize> {
        rules.cells() * 8 / 42..=rules.cells() * 20 / 42
    }

    /// After the iterator has ended, says that it gave fewer than `wanted_count` positions.
    pub fn describe_shortage(&self, wanted_count: usize) -> String {
        let (size, count) = (self.rules.size_label(), self.returned_positions.len());
        let found = match self.has_enumerated_all {
            true => format!("{size} has only {count}"),
            false => format!("random games on {size} found only {count}"),
        };
        let checkers = match self.checker_range.clone().into_inner() {
            (1, 1) => "1 checker".to_owned(),
            (fewest, most) if fewest == most => format!("{most} checkers"),
            (fewest, most) => format!("{fewest} to {most} checkers"),
        };
        format!("too few positions: {found} with {checkers}, of the {wanted_count} asked for")
    }

    /// Records the game's position and returns true, unless it has been returned before or the side
    /// to move can win at once.
    fn accept_if_new(&mut self, game: &Game) -> bool {
        let position = game.position();
        winning_columns(position, position.to_move())
            .next()
            .is_none()
            && !self.returned_positions.contains(&position.mirrored())
            && self.returned_positions.insert(*position)
    }

    fn random_game(&mut self) -> Option<Game> {
        let mut game = Game::new(self.rules);
        for _ in 0..self.rng.usize(self.checker_range.clone()) {
            let columns =
                Vec::from_iter(non_final_moves(game.position()).map(|(column, _)| column));
            game.play(self.rng.choice(columns)?).ok()?;
        }
        Some(game)
    }

    /// Returns one game for each position whose number of checkers is in range, or `None` if there
    /// are too many positions.
    fn enumerate_games(&self) -> Option<Vec<Game>> {
        let (mut all, mut layer) = (Vec::new(), vec![Game::new(self.rules)]);
        for checkers in 0..*self.checker_range.end() {
            let (mut next, mut seen) = (Vec::new(), FxHashSet::default());
            for game in &layer {
                for (column, _) in
                    non_final_moves(game.position()).filter(|&(_, after)| seen.insert(after))
                {
                    let mut longer = game.clone();
                    longer.play(column).ok()?;
                    next.push(longer);
                }
                if next.len() > MAX_POSITIONS_PER_PLY {
                    return None;
                }
            }
            let finished = std::mem::replace(&mut layer, next);
            all.extend(
                finished
                    .into_iter()
                    .filter(|_| self.checker_range.contains(&checkers)),
            );
        }
        Some([all, layer].concat())
    }
}

/// Returns each move that does not end the game, with the position after it.
fn non_final_moves(position: &Position) -> impl Iterator<Item = (usize, Position)> {
    position
        .successors()
        .filter(|(_, after)| after.outcome().is_none())
}

impl Iterator for RandomPositions {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        if self.remaining_games.is_none() {
            let found = (0..MAX_GAMES_WITHOUT_NEW_POSITION)
                .find_map(|_| self.random_game().filter(|game| self.accept_if_new(game)));
            if found.is_some() {
                return found;
            }
            let all = self.enumerate_games();
            self.has_enumerated_all = all.is_some();
            let mut rest = all.unwrap_or_default();
            self.rng.shuffle(&mut rest);
            rest.retain(|game| self.accept_if_new(game));
            self.remaining_games = Some(rest);
        }
        self.remaining_games.as_mut()?.pop()
    }
}
