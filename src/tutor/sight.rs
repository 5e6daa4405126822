//! Wins that are near enough for a person to see. They need neither the solver nor the book.

use crate::explain::{Idea, Reason, When, of_move, winning_columns};
use crate::rules::{Bits, Geometry, Outcome, Position};
use crate::solve::Node;
use std::cmp::Reverse;

/// Every win within this many of the winner's moves is seen,
const NEAR: usize = 4;
/// and one by forcing moves within this many.
const LONGEST_RUN: usize = 6;

/// What a move is seen to lead to, the worst first. A number counts the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sight {
    Loses(usize),
    Open,
    Wins(Reverse<usize>),
}

impl Sight {
    pub const WINS_NOW: Self = Self::Wins(Reverse(1));

    /// For each open column.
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

/// Whether the side to move wins within so many `moves`.
fn wins(geometry: &Geometry<u128>, node: &Node<u128>, moves: usize) -> bool {
    let leads_to_win = |cell| is_lost(geometry, &node.after(geometry, cell), moves - 1);
    (node.own_threats & geometry.playable(node.filled)).any()
        || moves > 1 && node.safe_moves(geometry).singles().any(leads_to_win)
}

/// Whether the other side does.
fn is_lost(geometry: &Geometry<u128>, node: &Node<u128>, moves: usize) -> bool {
    let fails = |cell| wins(geometry, &node.after(geometry, cell), moves);
    node.empty > 0 && !wins(geometry, node, 1) && node.safe_moves(geometry).singles().all(fails)
}

fn own_win(position: &Position, column: usize) -> Option<Reason> {
    of_move(position, column).filter(|reason| {
        reason.is_win() && reason.when == When::Now && reason.side == position.to_move()
    })
}

/// Why `column` wins, if the cells that show it can be pointed at as soon as it is played.
pub(super) fn plain(position: &Position, column: usize) -> Option<Reason> {
    own_win(position, column)
        .filter(|reason| reason.idea != Idea::ForcingRun && !reason.cells.is_empty())
}

/// The column where the other side could win next.
pub(super) fn to_block(position: &Position) -> Option<usize> {
    winning_columns(position, position.to_move().opponent()).next()
}

/// The best of `sights`. Of equals, a block comes first, and then the more central.
pub(super) fn best(position: &Position, sights: &[(usize, Sight)]) -> Option<(usize, Sight)> {
    let block = to_block(position);
    sights.iter().copied().max_by_key(|&(column, sight)| {
        let off_centre = position.rules().off_centre(column);
        (sight, block == Some(column), Reverse(off_centre))
    })
}

/// The quickest way to a plain win, against the longest defence.
pub(crate) struct Way {
    /// Both sides' moves, the winner's first and last.
    pub moves: Vec<usize>,
    /// Why the last of them wins.
    pub reason: Reason,
    /// Whether each of the defender's moves is a block.
    pub is_forcing: bool,
}

impl Way {
    /// For the side to move, if a win is in sight.
    pub fn find(position: &Position) -> Option<Self> {
        let (column, sight) = best(position, &Sight::all(position))?;
        let is_plain = |&column: &usize| plain(position, column).is_some();
        let first = sight.is_win().then_some(column);
        Self::from(
            position,
            first.or_else(|| position.open_columns().find(is_plain))?,
        )
    }

    /// `column` is seen to win.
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
