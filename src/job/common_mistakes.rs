//! The job that finds the early positions in which a player most often gives the result away: a
//! win becomes a draw or a loss, or a draw becomes a loss.

use super::Answer;
use crate::clock::{Budget, Step};
use crate::rules::{Game, Position, Rules};
use crate::solve::{Book, ColumnProofs, Goal, Solver};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

/// The number of moves at the start of a game that count as early. The opening book judges them all.
pub const EARLY_MOVE_COUNT: usize = Book::MAX_CHECKERS;
const MAX_MISTAKES: usize = 3;
const TIME_LIMIT_PER_POSITION: Duration = Duration::from_secs(1);
const TIME_LIMIT: Duration = Duration::from_secs(15);

/// The start of one game. The job's text is a JSON list of these.
#[derive(Serialize, Deserialize)]
pub struct EarlyMoves {
    pub moves: Vec<usize>,
    /// The indices of the moves that the player made.
    pub judged_indices: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CommonMistakes {
    /// The proven mistakes, the most frequent first.
    pub mistakes: Vec<CommonMistake>,
    /// Whether every position that could belong in the list was solved in time.
    pub is_complete: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CommonMistake {
    /// Moves that lead to the position in which the mistake was made.
    pub game: Game,
    /// The number of games in which the player moved in this position or its mirror image.
    pub game_count: usize,
    /// In how many of those games the move gave the result away.
    pub count: usize,
    /// The column with which the player most often gave it away.
    pub played_column: usize,
    pub better_column: usize,
    /// Whether `better_column` wins, as opposed to drawing.
    pub was_win: bool,
}

/// A position in which the player has moved.
struct PlayedPosition {
    game: Game,
    /// How often the player chose each column.
    column_counts: [usize; Rules::MAX_SIDE],
}

pub(super) struct CommonMistakesJob {
    /// The positions that are still to be judged. The most frequent is last, and is judged first.
    positions: Vec<PlayedPosition>,
    /// The proofs for the last of `positions`, and the job's time when they began.
    current_proofs: Option<(ColumnProofs, Duration)>,
    found: CommonMistakes,
}

impl CommonMistakesJob {
    /// Returns `None` if `text` is not a list of [`EarlyMoves`] that are legal under `rules`.
    pub fn new(rules: Rules, text: &str) -> Option<Self> {
        let games: Vec<EarlyMoves> = serde_json::from_str(text).ok()?;
        let mut positions = distinct_positions(rules, &games)?;
        // Of two equally frequent positions, the earlier in the game is judged first.
        positions.sort_by_key(|played| (played.game_count(), Reverse(played.game.moves().len())));
        Some(Self {
            positions,
            current_proofs: None,
            found: CommonMistakes {
                mistakes: Vec::new(),
                is_complete: true,
            },
        })
    }

    /// Works for one time slice. Returns the answer so far, and whether the job is finished.
    pub fn step(
        &mut self,
        solver: &mut Solver,
        slice_budget: &Budget,
        elapsed: Duration,
    ) -> (Answer, Step) {
        let step = slice_budget.run_steps(|| self.advance(solver, elapsed));
        let is_out_of_time = !step.is_finished() && elapsed >= TIME_LIMIT;
        self.found.is_complete &= !is_out_of_time;
        let step = Step::finished_if(step.is_finished() || is_out_of_time);
        (Answer::CommonMistakes(self.found.clone()), step)
    }

    fn advance(&mut self, solver: &mut Solver, elapsed: Duration) -> Step {
        let mistakes = &mut self.found.mistakes;
        // A position cannot have more mistakes than games, so the rare positions need no proof.
        let count_to_beat = mistakes.get(MAX_MISTAKES - 1).map_or(0, |last| last.count);
        let next = self.positions.last();
        let Some(played) = next.filter(|played| played.game_count() > count_to_beat) else {
            return Step::Finished(());
        };
        let (proofs, started_at) = (self.current_proofs)
            .get_or_insert_with(|| (ColumnProofs::new(played.game.position()), elapsed));
        let is_proven = proofs.advance(solver, Goal::Sign).is_finished();
        if is_proven || elapsed >= *started_at + TIME_LIMIT_PER_POSITION {
            mistakes.extend(played.proven_mistake(proofs));
            mistakes.sort_by_key(|mistake| Reverse(mistake.count));
            mistakes.truncate(MAX_MISTAKES);
            self.found.is_complete &= is_proven;
            self.current_proofs = None;
            self.positions.pop();
        }
        Step::Unfinished
    }
}

impl PlayedPosition {
    fn game_count(&self) -> usize {
        self.column_counts.iter().sum()
    }

    fn proven_mistake(&self, proofs: &ColumnProofs) -> Option<CommonMistake> {
        let (columns, rules) = (proofs.bounds(), self.game.rules());
        let best = columns.iter().min_by_key(|open| {
            let off_centre = rules.distance_from_centre(open.column);
            (Reverse(open.bounds.lower()), off_centre)
        })?;
        let best_sign = best.bounds.sign()?;
        let worse = (columns.iter()).filter(|open| open.bounds.upper().signum() < best_sign);
        let counts = worse.map(|open| (open.column, self.column_counts[open.column]));
        let (played_column, _) = counts.clone().min_by_key(|&(_, count)| Reverse(count))?;
        let count = counts.map(|(_, count)| count).sum();
        (count > 0).then(|| CommonMistake {
            game: self.game.clone(),
            game_count: self.game_count(),
            count,
            played_column,
            better_column: best.column,
            was_win: best_sign > 0,
        })
    }
}

/// Gathers the judged moves by position. A mirror image joins the position that was met first.
fn distinct_positions(rules: Rules, games: &[EarlyMoves]) -> Option<Vec<PlayedPosition>> {
    let (mut positions, mut indices) = (Vec::new(), HashMap::<Position, usize>::new());
    for early in games {
        let mut game = Game::new(rules);
        for (move_index, &column) in early.moves.iter().enumerate() {
            let position = *game.position();
            game.play(column).ok()?;
            if !early.judged_indices.contains(&move_index) {
                continue;
            }
            let (position, column) = match indices.contains_key(&position.mirrored()) {
                true => (position.mirrored(), rules.width() - 1 - column),
                false => (position, column),
            };
            let index = *indices.entry(position).or_insert_with(|| {
                positions.push(PlayedPosition {
                    game: game.prefix(move_index),
                    column_counts: Default::default(),
                });
                positions.len() - 1
            });
            positions[index].column_counts[position.canonical_column(column)] += 1;
        }
    }
    Some(positions)
}
