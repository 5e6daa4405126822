//! A shallow search for wins that are short enough for a person to see. It needs neither the solver
//! nor the opening book.

use crate::explain::{Idea, Reason, When, of_move, winning_columns};
use crate::rules::{Bits, Geometry, Outcome, Position};
use crate::solve::Node;
use std::cmp::Reverse;

/// The search finds every win that takes at most this many of the winner's moves.
const NEAR: usize = 4;
/// The search also finds a win made only of forcing moves, if it takes at most this many of the
/// winner's moves.
const LONGEST_RUN: usize = 6;

/// The result of a move according to the shallow search, ordered from worst to best. The numbers
/// count the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sight {
    Loses(usize),
    Open,
    Wins(Reverse<usize>),
}

impl Sight {
    pub const WINS_NOW: Self = Self::Wins(Reverse(1));

    /// Returns each open column with the result of playing it.
    pub fn all(position: &Position) -> Vec<(usize, Self)> {
        let see = |(column, next)| (column, Self::of(position, column, &next));
        position.successors().map(see).collect()
    }

    pub const fn is_win(self) -> bool {
        matches!(self, Self::Wins(_))
    }

    fn of(position: &Position, column: usize, next: &Position) -> Self {
        match next.outcome() {
            Some(Outcome::Win(_)) => return Self::WINS_NOW,
            Some(Outcome::Draw) => return Self::Open,
            None => {}
        }
        let geometry = Geometry::<u128>::new(position.rules());
        let node = Node::new(&geometry, next);
        for moves in 1..=NEAR {
            if wins(&geometry, &node, moves) {
                return Self::Loses(moves);
            }
            if moves < NEAR && is_lost(&geometry, &node, moves) {
                return Self::Wins(Reverse(moves + 1));
            }
        }
        let run = own_win(position, column).filter(|reason| reason.idea == Idea::ForcingRun);
        run.map(|run| run.cells.len() / 2 + 2)
            .filter(|&moves| moves <= LONGEST_RUN)
            .map_or(Self::Open, |moves| Self::Wins(Reverse(moves)))
    }
}

/// Whether the side to move can force a win within `moves` of its own moves.
fn wins(geometry: &Geometry<u128>, node: &Node<u128>, moves: usize) -> bool {
    let leads_to_win = |cell| is_lost(geometry, &node.after(geometry, cell), moves - 1);
    (node.own_threats & geometry.playable(node.filled)).any()
        || moves > 1 && node.safe_moves(geometry).singles().any(leads_to_win)
}

/// Whether the side to move loses within `moves` of the opponent's moves, whatever it plays.
fn is_lost(geometry: &Geometry<u128>, node: &Node<u128>, moves: usize) -> bool {
    let fails = |cell| wins(geometry, &node.after(geometry, cell), moves);
    node.empty > 0 && !wins(geometry, node, 1) && node.safe_moves(geometry).singles().all(fails)
}

fn own_win(position: &Position, column: usize) -> Option<Reason> {
    of_move(position, column).filter(|reason| {
        reason.is_win() && reason.when == When::Now && reason.side == position.to_move()
    })
}

/// Returns why `column` wins, if the win is obvious: the threats that decide the game are on the
/// board as soon as the move is played.
pub(super) fn plain(position: &Position, column: usize) -> Option<Reason> {
    own_win(position, column)
        .filter(|reason| reason.idea != Idea::ForcingRun && !reason.cells.is_empty())
}

/// Returns the column in which the opponent threatens to win on its next move.
pub(super) fn to_block(position: &Position) -> Option<usize> {
    winning_columns(position, position.to_move().opponent()).next()
}

/// Returns the column with the best result. Ties go first to a blocking move, and then to the more
/// central column.
pub(super) fn best(position: &Position, sights: &[(usize, Sight)]) -> Option<(usize, Sight)> {
    let block = to_block(position);
    sights.iter().copied().max_by_key(|&(column, sight)| {
        let off_centre = position.rules().off_centre(column);
        (sight, block == Some(column), Reverse(off_centre))
    })
}

/// The quickest sequence of moves that leads to an obvious win, against the longest defence.
pub(crate) struct Way {
    /// The columns that both sides play, beginning and ending with a move by the winner.
    pub moves: Vec<usize>,
    /// Why the last move of the sequence wins.
    pub reason: Reason,
    /// Whether each of the defender's moves is a block.
    pub is_forcing: bool,
}

impl Way {
    /// Returns a winning sequence for the side to move, if the shallow search finds one.
    pub fn find(position: &Position) -> Option<Self> {
        let (column, sight) = best(position, &Sight::all(position))?;
        let is_plain = |&column: &usize| plain(position, column).is_some();
        let first = sight.is_win().then_some(column);
        Self::from(
            position,
            first.or_else(|| position.open_columns().find(is_plain))?,
        )
    }

    /// Returns the winning sequence that begins with `column`, which the shallow search must have
    /// found to win.
    pub fn from(position: &Position, column: usize) -> Option<Self> {
        if let Some(reason) = plain(position, column) {
            return Some(Self {
                moves: vec![column],
                reason,
                is_forcing: true,
            });
        }
        let next = position.after(column).ok()?;
        let (reply, _) = best(&next, &Sight::all(&next))?;
        let mut way = Self::find(&next.after(reply).ok()?)?;
        way.moves.splice(..0, [column, reply]);
        way.is_forcing &= to_block(&next).is_some();
        Some(way)
    }

    pub const fn idea(&self) -> Idea {
        match self.is_forcing && self.moves.len() > 1 {
            true => Idea::ForcingRun,
            false => self.reason.idea,
        }
    }
}
