//! Reviews one contestant's games in a match, and collects its misplays.

use super::MatchGame;
use super::parallel::parallel_map;
use crate::clock::stopwatch;
use crate::explain::winning_columns;
use crate::review::{Judgement, Reviewer};
use crate::rules::{Game, Outcome, Position, Rules};
use crate::solve::Solver;
use std::time::Duration;

/// The time to review each move on a board that has no opening book. It is short because a match
/// has thousands of moves.
const REVIEW_TIME_PER_MOVE_WITHOUT_BOOK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MisplayKind {
    /// The contestant could have won at once, and did not.
    MissedWin,
    /// The contestant failed to block the opponent's only immediate threat, and had no immediate
    /// win of its own.
    MissedBlock,
    /// The move turned a forced win into a draw or a loss, or a draw into a loss.
    WorsenedOutcome,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Misplay {
    pub game_before_move: Game,
    pub played_column: usize,
    pub better_column: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MisplayReport {
    /// For each [`MisplayKind`], the number of moves at which such a misplay was possible.
    pub opportunities: [usize; 3],
    /// For each [`MisplayKind`], the misplays that were made, sorted by how early in their games
    /// they came.
    pub misplays: [Vec<Misplay>; 3],
    /// The number of moves whose effect on the outcome was not proven.
    pub unproven_move_count: usize,
}

impl MisplayKind {
    pub const ALL: [Self; 3] = [Self::MissedWin, Self::MissedBlock, Self::WorsenedOutcome];
}

impl MisplayReport {
    /// Collects the misplays of the contestant with this index, 0 or 1. `should_continue` is called
    /// after each game, and ends the review early by returning false.
    pub fn for_contestant(
        games: &[MatchGame],
        contestant_index: usize,
        threads: usize,
        should_continue: impl Fn() -> bool + Sync,
    ) -> Self {
        let review = |solver: &mut Solver, index: usize| {
            Some(Self::for_one_game(&games[index], contestant_index, solver))
                .filter(|_| should_continue())
        };
        let mut total = Self::default();
        for game_report in parallel_map(games.len(), threads, Solver::with_book, review) {
            total.unproven_move_count += game_report.unproven_move_count;
            for (kind, misplays) in game_report.misplays.into_iter().enumerate() {
                total.opportunities[kind] += game_report.opportunities[kind];
                total.misplays[kind].extend(misplays);
            }
        }
        for misplays in &mut total.misplays {
            misplays.sort_by_key(|misplay| misplay.game_before_move.moves().len());
        }
        total
    }

    fn for_one_game(match_game: &MatchGame, contestant_index: usize, solver: &mut Solver) -> Self {
        let (game, clock) = (&match_game.game, stopwatch());
        let has_book = game.rules().with_red_first() == Rules::STANDARD;
        let time_per_move = if has_book {
            Reviewer::DEFAULT_TIME_PER_MOVE
        } else {
            REVIEW_TIME_PER_MOVE_WITHOUT_BOOK
        };
        let mut reviewer = Reviewer::new(game, time_per_move).starting_at(match_game.opening_plies);
        while reviewer.step(solver, &clock).is_unfinished() {}
        let mut report = Self::default();
        for (index, judgement) in reviewer.review().judged() {
            if match_game.contestant_of(judgement.side) == contestant_index {
                report.add_move(&game.prefix(index), judgement);
            }
        }
        report
    }

    fn add_move(&mut self, game_before_move: &Game, judgement: &Judgement) {
        if judgement.before.is_none() || judgement.after.is_none() {
            self.unproven_move_count += 1;
        }
        let columns_by_kind = columns_avoiding_misplays(game_before_move.position(), judgement);
        for (kind, right_columns) in columns_by_kind.into_iter().enumerate() {
            let Some(&better_column) = right_columns.first() else {
                continue;
            };
            self.opportunities[kind] += 1;
            if !right_columns.contains(&judgement.column) {
                self.misplays[kind].push(Misplay {
                    game_before_move: game_before_move.clone(),
                    played_column: judgement.column,
                    better_column,
                });
            }
        }
    }
}

/// Returns, for each [`MisplayKind`], columns that avoid such a misplay. A list is empty if that
/// misplay is impossible in `position`.
fn columns_avoiding_misplays(position: &Position, judgement: &Judgement) -> [Vec<usize>; 3] {
    let playable = |side| Vec::from_iter(winning_columns(position, side));
    let (wins, mut blocks) = (
        playable(judgement.side),
        playable(judgement.side.opponent()),
    );
    if !wins.is_empty() || blocks.len() > 1 {
        blocks.clear();
    }
    let outcome_keeping = match judgement.before.zip(judgement.after) {
        None => Vec::new(),
        Some((before, _)) if before == Outcome::Win(judgement.side.opponent()) => Vec::new(),
        Some((before, after)) if before == after => vec![judgement.column],
        Some(_) => judgement
            .best
            .iter()
            .copied()
            .chain(
                judgement
                    .better_move
                    .as_ref()
                    .map(|explanation| explanation.column),
            )
            .collect(),
    };
    [wins, blocks, outcome_keeping]
}
