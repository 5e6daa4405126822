//! Decides, without the solver, whether a position looks like a puzzle and which tactic it is
//! about.

use crate::explain::Tactic;
use crate::rules::Position;
use crate::tutor::{OpponentAttack, ShallowResult, WinningSequence};

/// A puzzle needs this many open columns, or a random guess would too often be right.
const MIN_OPEN_COLUMNS: usize = 4;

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
    let columns_where = |wanted: fn(ShallowResult) -> bool| {
        let columns = results.iter().filter(|(_, result)| wanted(*result));
        Vec::from_iter(columns.map(|&(column, _)| column))
    };
    let (winning, safe) = (
        columns_where(ShallowResult::is_win),
        columns_where(|result| result >= ShallowResult::Undecided),
    );
    let (column, theme, is_defence) = match (WinningSequence::find(position), &safe[..]) {
        // Reject a position with several winning moves, or a long win that is not all forcing
        // moves, since that would mix two tactics.
        (Some(sequence), _)
            if winning.len() > 1 || !sequence.is_forcing && sequence.moves.len() > 3 =>
        {
            return None;
        }
        (Some(sequence), _) => (sequence.moves[0], sequence.tactic(), false),
        (None, &[only]) => (
            only,
            OpponentAttack::most_common(position, &results)?.tactic,
            true,
        ),
        (None, _) => return None,
    };
    // Reject a winning move that is also a forced block, because a learner would find it without
    // seeing the tactic.
    let is_forced = || {
        OpponentAttack::most_common(position, &results)
            .is_some_and(|attack| attack.tactic == Tactic::MustBlock)
    };
    (is_defence || theme == Tactic::WinsNow || !is_forced()).then_some(PuzzleCandidate {
        column,
        theme,
        is_defence,
    })
}
