//! The reasons. Each is proven from the board alone, so it is as true on a board too large to solve.

use super::forcing;
use crate::rules::{Bits, Cell, Geometry, Outcome, Player, Position};
use crate::solve::Node;
use serde::{Deserialize, Serialize};

/// The simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idea {
    WinsNow,
    MustBlock,
    UnderThreat,
    TwoThreats,
    /// One threat over another.
    Stacked,
    ForcingRun,
    Zugzwang,
}

impl Idea {
    pub const ALL: [Self; 7] = [
        Self::WinsNow,
        Self::MustBlock,
        Self::UnderThreat,
        Self::TwoThreats,
        Self::Stacked,
        Self::ForcingRun,
        Self::Zugzwang,
    ];

    /// Its name in options and files.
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

/// The position that a reason is true of, beside the move that it explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    /// Before the move.
    Already,
    /// After it.
    Now,
    /// After it and this reply.
    Reply(usize),
    /// After this many moves of the best line, the move itself included.
    Later(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub idea: Idea,
    /// The side whose threats these are.
    pub side: Player,
    /// What that side is proven to get, at least. `None` for a block, which proves nothing more.
    pub assures: Option<Outcome>,
    pub when: When,
    /// The threats that it is about. In a forcing run, the cells that both sides play from
    /// then on, the other side's first.
    pub cells: Vec<Cell>,
    /// In a zugzwang by following, the empty cells that Red will get, and that Black will.
    pub shares: [Vec<Cell>; 2],
}

/// Why playing `column` leads where it does, if the board shows that at once.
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
    // A side that could have won instead did not have to block.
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

/// Why the side that has just moved cannot lose `position`, if the board shows that at once.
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
            // If only spare cells are left, answering each move in its column gains nothing.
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
