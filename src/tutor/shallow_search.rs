//! A shallow search for wins that are short enough for a person to see. It needs neither the solver
//! nor the opening book.

use crate::explain::{Reason, ReasonTiming, Tactic, reason_for_move, winning_columns};
use crate::rules::{Bits, Geometry, Outcome, Position};
use crate::solve::SearchNode;
use std::cmp::Reverse;

/// The search finds every win that takes at most this many of the winner's moves.
const MAX_SEARCH_MOVES: usize = 4;
/// The search also finds a win made only of forcing moves, if it takes at most this many of the
/// winner's moves.
const MAX_FORCING_WIN_MOVES: usize = 6;

/// The result of a move according to the shallow search, ordered from worst to best. The numbers
/// count the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ShallowResult {
    LosesIn(usize),
    Undecided,
    WinsIn(Reverse<usize>),
}

impl ShallowResult {
    pub const WINS_NOW: Self = Self::WinsIn(Reverse(1));

    /// Returns each open column with the result of playing it.
    pub fn of_all_columns(position: &Position) -> Vec<(usize, Self)> {
        let evaluate = |(column, next)| (column, Self::of_column(position, column, &next));
        position.successors().map(evaluate).collect()
    }

    pub const fn is_win(self) -> bool {
        matches!(self, Self::WinsIn(_))
    }

    fn of_column(position: &Position, column: usize, next: &Position) -> Self {
        match next.outcome() {
            Some(Outcome::Win(_)) => return Self::WINS_NOW,
            Some(Outcome::Draw) => return Self::Undecided,
            None => {}
        }
        let geometry = Geometry::<u128>::new(position.rules());
        let node = SearchNode::new(&geometry, next);
        for moves in 1..=MAX_SEARCH_MOVES {
            if wins_within(&geometry, &node, moves) {
                return Self::LosesIn(moves);
            }
            if moves < MAX_SEARCH_MOVES && loses_within(&geometry, &node, moves) {
                return Self::WinsIn(Reverse(moves + 1));
            }
        }
        let forcing_reason = win_reason_after_move(position, column)
            .filter(|reason| reason.tactic == Tactic::ForcingMoves);
        // The winner plays this move, half of the reason's cells, and the move that completes a
        // line.
        forcing_reason
            .map(|forcing_reason| forcing_reason.cells.len() / 2 + 2)
            .filter(|&moves| moves <= MAX_FORCING_WIN_MOVES)
            .map_or(Self::Undecided, |moves| Self::WinsIn(Reverse(moves)))
    }
}

/// Whether the side to move can force a win within `max_moves` of its own moves.
fn wins_within(geometry: &Geometry<u128>, node: &SearchNode<u128>, max_moves: usize) -> bool {
    let leads_to_win = |cell| loses_within(geometry, &node.after(geometry, cell), max_moves - 1);
    (node.own_threats & geometry.playable_cells(node.filled)).any()
        || max_moves > 1 && node.safe_moves(geometry).single_bits().any(leads_to_win)
}

/// Whether the side to move loses within `max_moves` of the opponent's moves, whatever it plays.
fn loses_within(geometry: &Geometry<u128>, node: &SearchNode<u128>, max_moves: usize) -> bool {
    let fails = |cell| wins_within(geometry, &node.after(geometry, cell), max_moves);
    node.empty_count > 0
        && !wins_within(geometry, node, 1)
        && node.safe_moves(geometry).single_bits().all(fails)
}

/// Returns the tactic by which the mover wins, if it is on the board as soon as `column` is played.
fn win_reason_after_move(position: &Position, column: usize) -> Option<Reason> {
    reason_for_move(position, column).filter(|reason| {
        reason.is_win()
            && reason.timing == ReasonTiming::AfterMove
            && reason.side == position.to_move()
    })
}

/// Returns why `column` wins, if the win is obvious: the threats that decide the game are on the
/// board as soon as the move is played.
pub(super) fn obvious_win_reason(position: &Position, column: usize) -> Option<Reason> {
    win_reason_after_move(position, column)
        .filter(|reason| reason.tactic != Tactic::ForcingMoves && !reason.cells.is_empty())
}

/// Returns the column in which the opponent threatens to win on its next move.
pub(super) fn column_to_block(position: &Position) -> Option<usize> {
    winning_columns(position, position.to_move().opponent()).next()
}

/// Returns the column with the best result. Ties go first to a blocking move, and then to the more
/// central column.
pub(super) fn best_column(
    position: &Position,
    results: &[(usize, ShallowResult)],
) -> Option<(usize, ShallowResult)> {
    let block = column_to_block(position);
    results.iter().copied().max_by_key(|&(column, result)| {
        let off_centre = position.rules().distance_from_centre(column);
        (result, block == Some(column), Reverse(off_centre))
    })
}

/// The quickest sequence of moves that leads to an obvious win, against the longest defence.
pub(crate) struct WinningSequence {
    /// The columns that both sides play, beginning and ending with a move by the winner.
    pub moves: Vec<usize>,
    /// Why the last move of the sequence wins.
    pub reason: Reason,
    /// Whether each of the defender's moves is a block.
    pub is_forcing: bool,
}

impl WinningSequence {
    /// Returns a winning sequence for the side to move, if the shallow search finds one.
    pub fn find(position: &Position) -> Option<Self> {
        let (column, result) = best_column(position, &ShallowResult::of_all_columns(position))?;
        let is_obvious_win = |&column: &usize| obvious_win_reason(position, column).is_some();
        let first = result.is_win().then_some(column);
        Self::starting_with(
            position,
            first.or_else(|| position.open_columns().find(is_obvious_win))?,
        )
    }

    /// Returns the winning sequence that begins with `column`, which the shallow search must have
    /// found to win.
    pub fn starting_with(position: &Position, column: usize) -> Option<Self> {
        if let Some(reason) = obvious_win_reason(position, column) {
            return Some(Self {
                moves: vec![column],
                reason,
                is_forcing: true,
            });
        }
        let next = position.after(column).ok()?;
        let (reply, _) = best_column(&next, &ShallowResult::of_all_columns(&next))?;
        let mut sequence = Self::find(&next.after(reply).ok()?)?;
        sequence.moves.splice(..0, [column, reply]);
        sequence.is_forcing &= column_to_block(&next).is_some();
        Some(sequence)
    }

    pub const fn tactic(&self) -> Tactic {
        match self.is_forcing && self.moves.len() > 1 {
            true => Tactic::ForcingMoves,
            false => self.reason.tactic,
        }
    }
}
