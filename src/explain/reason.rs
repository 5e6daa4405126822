//! Tactical reasons why a move wins, draws or loses. Each reason is proven from the board without
//! the solver, so it also holds on a board that is too large to solve.

use super::forcing;
use crate::rules::{Bits, Cell, Geometry, Outcome, Player, Position};
use crate::solve::Node;
use serde::{Deserialize, Serialize};

/// A tactical pattern that explains a move. The variants are ordered from the simplest to the
/// hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idea {
    /// A move that completes a line.
    WinsNow,
    /// The opponent threatens to win with the next move, so that cell must be taken.
    MustBlock,
    /// A move directly under the opponent's threat, which lets the opponent win there.
    UnderThreat,
    /// Two threats that can both be played at once, so only one can be blocked.
    TwoThreats,
    /// Two threats in one column, one directly above the other.
    Stacked,
    /// A series of moves that each must be blocked, which ends in a win.
    ForcingRun,
    /// A side will run out of safe moves, and then has to play under a threat.
    Zugzwang,
}

impl Idea {
    /// Every tactic, from the simplest to the hardest.
    pub const ALL: [Self; 7] = [
        Self::WinsNow,
        Self::MustBlock,
        Self::UnderThreat,
        Self::TwoThreats,
        Self::Stacked,
        Self::ForcingRun,
        Self::Zugzwang,
    ];

    /// Returns the tactic's name in command-line options and in files.
    pub const fn key(self) -> &'static str {
        match self {
            Self::WinsNow => "wins-now",
            Self::MustBlock => "must-block",
            Self::UnderThreat => "under-threat",
            Self::TwoThreats => "two-threats",
            Self::Stacked => "stacked-threats",
            Self::ForcingRun => "forcing-moves",
            Self::Zugzwang => "zugzwang",
        }
    }
}

/// Which position a [`Reason`] describes, relative to the move that it explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    /// The position before the move.
    Already,
    /// The position just after the move.
    Now,
    /// After the move and the opponent's reply in this column.
    Reply(usize),
    /// After this many plies of the best line, counting the move itself.
    Later(usize),
}

/// A tactic on the board that explains the result of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    /// The pattern on the board.
    pub idea: Idea,
    /// The side that owns the threats in `cells`.
    pub side: Player,
    /// The outcome that `side` is proven to get at least. It is `None` for a successful block,
    /// which proves no outcome.
    pub assures: Option<Outcome>,
    /// The position in which the tactic appears.
    pub when: When,
    /// The cells of the threats. For [`Tactic::ForcingMoves`], these are instead the cells that
    /// both sides go on to play, beginning with the defender's first block.
    pub cells: Vec<Cell>,
    /// For a zugzwang in which one side always replies in the same column: the empty cells that Red
    /// will get, and those that Black will get. Otherwise both lists are empty.
    pub shares: [Vec<Cell>; 2],
}

/// Returns the tactic that explains the result of playing `column`, if one can be seen without the
/// solver.
pub fn of_move(position: &Position, column: usize) -> Option<Reason> {
    let (landing, next) = (position.landing(column).ok()?, position.after(column).ok()?);
    let (mover, geometry) = (position.to_move(), Geometry::<u128>::new(position.rules()));
    match next.outcome() {
        Some(Outcome::Draw) => return None,
        Some(_) => {
            return Some(Reason {
                cells: vec![landing],
                ..win(Idea::WinsNow, mover, &geometry, 0)
            });
        }
        None => {}
    }
    let (before, after) = (Node::new(&geometry, position), Node::new(&geometry, &next));
    let to_block = geometry.playable(before.filled) & before.other_threats;
    let lost_at = geometry.playable(after.filled) & after.own_threats;
    if lost_at.any() {
        let already = assured(position)
            .filter(|reason| matches!(reason.idea, Idea::TwoThreats | Idea::Stacked));
        return Some(match already {
            Some(reason) => Reason {
                when: When::Already,
                ..reason
            },
            None if (lost_at & to_block).any() => win(
                Idea::MustBlock,
                mover.opponent(),
                &geometry,
                (lost_at & to_block).lowest(),
            ),
            None => win(Idea::UnderThreat, mover.opponent(), &geometry, lost_at),
        });
    }
    let own = assured(&next);
    if own.as_ref().is_some_and(Reason::is_win) {
        return own;
    }
    // The move counts as a forced block only if the mover could not have won at once instead.
    if to_block.any() && !(geometry.playable(before.filled) & before.own_threats).any() {
        return Some(Reason {
            assures: None,
            ..win(Idea::MustBlock, mover.opponent(), &geometry, to_block)
        });
    }
    let replies = next.successors().filter_map(|(reply, then)| {
        Some(Reason {
            when: When::Reply(reply),
            ..assured(&then).filter(Reason::is_win)?
        })
    });
    replies
        .min_by_key(|reason| (reason.idea, reason.cells.len()))
        .or(own)
}

/// Returns a tactic which proves that the side that has just moved wins or at least draws, if one
/// can be seen without the solver.
pub(super) fn assured(position: &Position) -> Option<Reason> {
    let geometry = Geometry::<u128>::new(position.rules());
    let (node, side) = (
        Node::new(&geometry, position),
        position.to_move().opponent(),
    );
    let playable = geometry.playable(node.filled);
    if position.outcome().is_some() || (playable & node.own_threats).any() {
        return None;
    }
    let won = |idea, cells| win(idea, side, &geometry, cells);
    let at_hand = playable & node.other_threats;
    match at_hand.count_ones() {
        2.. => Some(won(Idea::TwoThreats, at_hand)),
        1 if (at_hand << 1 & node.other_threats).any() => {
            Some(won(Idea::Stacked, at_hand | at_hand << 1))
        }
        1 => {
            let run = forcing::run(&geometry, &node.after(&geometry, at_hand))?;
            let cells = [at_hand]
                .into_iter()
                .chain(run)
                .map(|cell| geometry.locate(cell));
            Some(Reason {
                cells: cells.collect(),
                ..won(Idea::ForcingRun, 0)
            })
        }
        _ if !node.safe_moves(&geometry).any() => Some(won(Idea::Zugzwang, playable << 1)),
        _ => {
            // Replying in the same column proves nothing unless it guarantees the follower at least
            // one cell.
            let follow_up = node
                .follow_up(&geometry)
                .filter(|follow_up| follow_up.followers.any())?;
            let leaders = geometry.board
                & !(node.filled | follow_up.followers | follow_up.spare | follow_up.unreached);
            let mut reason = won(Idea::Zugzwang, node.other_threats & follow_up.followers);
            reason.shares[side.index()] = cells_of(&geometry, follow_up.followers);
            reason.shares[side.opponent().index()] = cells_of(&geometry, leaders);
            reason.assures = reason
                .assures
                .filter(|_| follow_up.wins)
                .or(Some(Outcome::Draw));
            Some(reason)
        }
    }
}

impl Reason {
    /// Whether the tactic proves that `side` wins.
    pub const fn is_win(&self) -> bool {
        matches!(self.assures, Some(Outcome::Win(_)))
    }
}

fn win(idea: Idea, side: Player, geometry: &Geometry<u128>, cells: u128) -> Reason {
    Reason {
        idea,
        side,
        assures: Some(Outcome::Win(side)),
        when: When::Now,
        cells: cells_of(geometry, cells),
        shares: Default::default(),
    }
}

fn cells_of(geometry: &Geometry<u128>, cells: u128) -> Vec<Cell> {
    cells.singles().map(|cell| geometry.locate(cell)).collect()
}
