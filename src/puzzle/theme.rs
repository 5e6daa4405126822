//! Decides, without the solver, whether a position looks like a puzzle and which tactic it is
//! about.

use crate::explain::Tactic;
use crate::rules::Position;
use crate::tutor::{OpponentAttack, ShallowResult, WinningSequence};

/// A puzzle needs this many open columns, or a random guess would too often be right.
const MIN_OPEN_COLUMNS: usize = 4;
/// A longer win than this must be all forcing moves, or the puzzle would mix two tactics.
const MAX_UNFORCED_WIN_PLIES: usize = 3;

pub(super) struct PuzzleCandidate {
    /// The only move that wins by the shallow search or, in a defence, the only move that does not
    /// lose.
    pub column: usize,
    pub theme: Tactic,
    pub is_defence: bool,
}

pub(super) fn find_candidate(position: &Position) -> Option<PuzzleCandidate> {
    let results = ShallowResult::of_all_columns(position);
    if results.len() < MIN_OPEN_COLUMNS.min(position.rules().width() - 1) {
        return None;
    }
    match WinningSequence::find(position) {
        Some(sequence) => find_attack(position, &results, &sequence),
        None => find_defence(position, &results),
    }
}

fn find_attack(
    position: &Position,
    results: &[(usize, ShallowResult)],
    sequence: &WinningSequence,
) -> Option<PuzzleCandidate> {
    let winning_column_count = results.iter().filter(|(_, result)| result.is_win()).count();
    let mixes_tactics = !sequence.is_forcing && sequence.moves.len() > MAX_UNFORCED_WIN_PLIES;
    if winning_column_count > 1 || mixes_tactics {
        return None;
    }
    let theme = sequence.tactic();
    // Reject a winning move that is also a forced block, because a learner would find it without
    // seeing the tactic.
    let is_forced_block = theme != Tactic::WinsNow
        && OpponentAttack::most_common(position, results)
            .is_some_and(|attack| attack.tactic == Tactic::MustBlock);
    if is_forced_block {
        return None;
    }
    Some(PuzzleCandidate {
        column: sequence.moves[0],
        theme,
        is_defence: false,
    })
}

fn find_defence(
    position: &Position,
    results: &[(usize, ShallowResult)],
) -> Option<PuzzleCandidate> {
    let mut safe_columns = results
        .iter()
        .filter(|(_, result)| *result >= ShallowResult::Undecided);
    let &(column, _) = safe_columns.next()?;
    if safe_columns.next().is_some() {
        return None;
    }
    Some(PuzzleCandidate {
        column,
        theme: OpponentAttack::most_common(position, results)?.tactic,
        is_defence: true,
    })
}
