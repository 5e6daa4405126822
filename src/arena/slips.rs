//! Reviews one contestant's games in a match, and collects its misplays.

use super::{Played, share_out};
use crate::clock::stopwatch;
use crate::explain::winning_columns;
use crate::review::{Judgement, Reviewer};
use crate::rules::{Game, Outcome, Position, Rules};
use crate::solve::Solver;
use std::time::Duration;

/// The time to review each move on a board that has no opening book. It is short because a match
/// has thousands of moves.
const SHORT_TIME: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    /// The contestant could have won at once, and did not.
    MissedWin,
    /// The contestant failed to block the opponent's only immediate threat, and had no immediate
    /// win of its own.
    MissedBlock,
    /// The move turned a forced win into a draw or a loss, or a draw into a loss.
    GaveAway,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub before: Game,
    pub played: usize,
    pub better: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slips {
    /// For each [`MisplayKind`], the number of moves at which such a misplay was possible.
    pub chances: [usize; 3],
    /// For each [`MisplayKind`], the misplays that were made, sorted by how early in their games
    /// they came.
    pub made: [Vec<Slip>; 3],
    /// The number of moves whose effect on the outcome was not proven.
    pub unproven: usize,
}

impl SlipKind {
    pub const ALL: [Self; 3] = [Self::MissedWin, Self::MissedBlock, Self::GaveAway];
}

impl Slips {
    /// Collects the misplays of the contestant with this index, 0 or 1. `should_continue` is called
    /// after each game, and ends the review early by returning false.
    pub fn of(
        games: &[Played],
        place: usize,
        threads: usize,
        goes_on: impl Fn() -> bool + Sync,
    ) -> Self {
        let review = |solver: &mut Solver, index: usize| {
            Some(Self::in_game(&games[index], place, solver)).filter(|_| goes_on())
        };
        let mut all = Self::default();
        for one in share_out(games.len(), threads, Solver::with_book, review) {
            all.unproven += one.unproven;
            for (kind, made) in one.made.into_iter().enumerate() {
                all.chances[kind] += one.chances[kind];
                all.made[kind].extend(made);
            }
        }
        for made in &mut all.made {
            made.sort_by_key(|slip| slip.before.moves().len());
        }
        all
    }

    fn in_game(played: &Played, place: usize, solver: &mut Solver) -> Self {
        let (game, clock) = (&played.game, stopwatch());
        let has_book = game.rules().colour_blind() == Rules::STANDARD;
        let time = if has_book {
            Reviewer::USUAL_TIME
        } else {
            SHORT_TIME
        };
        let mut reviewer = Reviewer::new(game, time).starting_at(played.opening);
        while reviewer.step(solver, &clock).is_unfinished() {}
        let (mut slips, side) = (
            Self::default(),
            [played.side, played.side.opponent()][place],
        );
        for (index, judged) in reviewer
            .review()
            .judged()
            .filter(|(_, judged)| judged.side == side)
        {
            let before = game.prefix(index);
            slips.unproven += usize::from(judged.before.and(judged.after).is_none());
            for (kind, right) in right_columns(before.position(), judged)
                .into_iter()
                .enumerate()
            {
                slips.chances[kind] += usize::from(!right.is_empty());
                if let Some(&better) = right.first().filter(|_| !right.contains(&judged.column)) {
                    let (before, played) = (before.clone(), judged.column);
                    slips.made[kind].push(Slip {
                        before,
                        played,
                        better,
                    });
                }
            }
        }
        slips
    }
}

/// Returns, for each [`MisplayKind`], columns that avoid such a misplay. A list is empty if that
/// misplay is impossible in `position`.
fn right_columns(position: &Position, judged: &Judgement) -> [Vec<usize>; 3] {
    let playable = |side| Vec::from_iter(winning_columns(position, side));
    let (wins, mut blocks) = (playable(judged.side), playable(judged.side.opponent()));
    if !wins.is_empty() || blocks.len() > 1 {
        blocks.clear();
    }
    let keeping = match judged.before.zip(judged.after) {
        None => Vec::new(),
        Some((before, _)) if before == Outcome::Win(judged.side.opponent()) => Vec::new(),
        Some((before, after)) if before == after => vec![judged.column],
        Some(_) => judged
            .best
            .iter()
            .copied()
            .chain(judged.better.as_ref().map(|why| why.column))
            .collect(),
    };
    [wins, blocks, keeping]
}
