//! Tactical reasons why a move wins, draws or loses. Each reason is proven from the board without
//! the solver, so it also holds on a board that is too large to solve.

use super::forcing;
use crate::rules::{Bits, Cell, Geometry, Outcome, Player, Position};
use crate::solve::SearchNode;
use serde::{Deserialize, Serialize};

/// A tactical pattern that explains a move. The variants are ordered from the simplest to the
/// hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tactic {
    /// A move that completes a line.
    WinsNow,
    /// The opponent threatens to win with the next move, so that cell must be taken.
    MustBlock,
    /// A move directly under the opponent's threat, which lets the opponent win there.
    UnderThreat,
    /// Two threats that can both be played at once, so only one can be blocked.
    TwoThreats,
    /// Two threats in one column, one directly above the other.
    StackedThreats,
    /// A series of moves that each must be blocked, which ends in a win.
    ForcingMoves,
    /// A side will run out of safe moves, and then has to play under a threat.
    Zugzwang,
}

impl Tactic {
    /// Every tactic, from the simplest to the hardest.
    pub const ALL: [Self; 7] = [
        Self::WinsNow,
        Self::MustBlock,
        Self::UnderThreat,
        Self::TwoThreats,
        Self::StackedThreats,
        Self::ForcingMoves,
        Self::Zugzwang,
    ];

    /// Returns the tactic's name in command-line options and in files.
    pub const fn key(self) -> &'static str {
        match self {
            Self::WinsNow => "wins-now",
            Self::MustBlock => "must-block",
            Self::UnderThreat => "under-threat",
            Self::TwoThreats => "two-threats",
            Self::StackedThreats => "stacked-threats",
            Self::ForcingMoves => "forcing-moves",
            Self::Zugzwang => "zugzwang",
        }
    }
}

/// Which position a [`Reason`] describes, relative to the move that it explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReasonTiming {
    /// The position before the move.
    BeforeMove,
    /// The position just after the move.
    AfterMove,
    /// After the move and the opponent's reply in this column.
    AfterReply(usize),
    /// After this many plies of the best line, counting the move itself.
    AfterPlies(usize),
}

/// A tactic on the board that explains the result of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    /// The pattern on the board.
    pub tactic: Tactic,
    /// The side that owns the threats in `cells`.
    pub side: Player,
    /// The outcome that `side` is proven to get at least. It is `None` for a successful block,
    /// which proves no outcome.
    pub guaranteed_outcome: Option<Outcome>,
    /// The position in which the tactic appears.
    pub timing: ReasonTiming,
    /// The cells of the threats. For [`Tactic::ForcingMoves`], these are instead the cells that
    /// both sides go on to play, beginning with the defender's first block.
    pub cells: Vec<Cell>,
    /// For a zugzwang in which one side always replies in the same column: the empty cells that Red
    /// will get, and those that Black will get. Otherwise both lists are empty.
    pub claimed_cells: [Vec<Cell>; 2],
}

/// Returns the tactic that explains the result of playing `column`, if one can be seen without the
/// solver.
pub fn reason_for_move(position: &Position, column: usize) -> Option<Reason> {
    let (landing, next) = (position.landing(column).ok()?, position.after(column).ok()?);
    let (mover, geometry) = (position.to_move(), Geometry::<u128>::new(position.rules()));
    match next.outcome() {
        Some(Outcome::Draw) => return None,
        Some(_) => {
            return Some(Reason {
                cells: vec![landing],
                ..winning_reason(Tactic::WinsNow, mover, &geometry, 0)
            });
        }
        None => {}
    }
    let (before, after) = (
        SearchNode::new(&geometry, position),
        SearchNode::new(&geometry, &next),
    );
    let to_block = geometry.playable_cells(before.filled) & before.opponent_threats;
    let opponent_winning_cells = geometry.playable_cells(after.filled) & after.own_threats;
    if opponent_winning_cells.any() {
        let earlier_reason = reason_last_mover_cannot_lose(position)
            .filter(|reason| matches!(reason.tactic, Tactic::TwoThreats | Tactic::StackedThreats));
        return Some(match earlier_reason {
            Some(reason) => Reason {
                timing: ReasonTiming::BeforeMove,
                ..reason
            },
            None if (opponent_winning_cells & to_block).any() => winning_reason(
                Tactic::MustBlock,
                mover.opponent(),
                &geometry,
                (opponent_winning_cells & to_block).lowest_bit(),
            ),
            None => winning_reason(
                Tactic::UnderThreat,
                mover.opponent(),
                &geometry,
                opponent_winning_cells,
            ),
        });
    }
    let own_reason = reason_last_mover_cannot_lose(&next);
    if own_reason.as_ref().is_some_and(Reason::is_win) {
        return own_reason;
    }
    // The move counts as a forced block only if the mover could not have won at once instead.
    if to_block.any() && !(geometry.playable_cells(before.filled) & before.own_threats).any() {
        return Some(Reason {
            guaranteed_outcome: None,
            ..winning_reason(Tactic::MustBlock, mover.opponent(), &geometry, to_block)
        });
    }
    let replies = next.successors().filter_map(|(reply, after_reply)| {
        Some(Reason {
            timing: ReasonTiming::AfterReply(reply),
            ..reason_last_mover_cannot_lose(&after_reply).filter(Reason::is_win)?
        })
    });
    replies
        .min_by_key(|reason| (reason.tactic, reason.cells.len()))
        .or(own_reason)
}

/// Returns a tactic which proves that the side that has just moved wins or at least draws, if one
/// can be seen without the solver.
pub(super) fn reason_last_mover_cannot_lose(position: &Position) -> Option<Reason> {
    let geometry = Geometry::<u128>::new(position.rules());
    let (node, side) = (
        SearchNode::new(&geometry, position),
        position.to_move().opponent(),
    );
    let playable = geometry.playable_cells(node.filled);
    if position.outcome().is_some() || (playable & node.own_threats).any() {
        return None;
    }
    let win_by = |tactic, cells| winning_reason(tactic, side, &geometry, cells);
    let playable_threats = playable & node.opponent_threats;
    match playable_threats.count_ones() {
        2.. => Some(win_by(Tactic::TwoThreats, playable_threats)),
        1 if (playable_threats << 1 & node.opponent_threats).any() => Some(win_by(
            Tactic::StackedThreats,
            playable_threats | playable_threats << 1,
        )),
        1 => {
            let forcing_cells =
                forcing::shortest_forcing_win(&geometry, &node.after(&geometry, playable_threats))?;
            let cells = [playable_threats]
                .into_iter()
                .chain(forcing_cells)
                .map(|cell| geometry.first_cell(cell));
            Some(Reason {
                cells: cells.collect(),
                ..win_by(Tactic::ForcingMoves, 0)
            })
        }
        _ if !node.safe_moves(&geometry).any() => Some(win_by(Tactic::Zugzwang, playable << 1)),
        _ => {
            // Replying in the same column proves nothing unless it guarantees the follower at least
            // one cell.
            let follow_up = node
                .follow_up(&geometry)
                .filter(|follow_up| follow_up.follower_cells.any())?;
            let leader_cells = geometry.all_cells
                & !(node.filled
                    | follow_up.follower_cells
                    | follow_up.spare_cells
                    | follow_up.unreached_cells);
            let mut reason = win_by(
                Tactic::Zugzwang,
                node.opponent_threats & follow_up.follower_cells,
            );
            reason.claimed_cells[side.index()] =
                bitboard_to_cells(&geometry, follow_up.follower_cells);
            reason.claimed_cells[side.opponent().index()] =
                bitboard_to_cells(&geometry, leader_cells);
            if !follow_up.follower_wins {
                reason.guaranteed_outcome = Some(Outcome::Draw);
            }
            Some(reason)
        }
    }
}

impl Reason {
    /// Whether the tactic proves that `side` wins.
    pub const fn is_win(&self) -> bool {
        matches!(self.guaranteed_outcome, Some(Outcome::Win(_)))
    }
}

fn winning_reason(tactic: Tactic, side: Player, geometry: &Geometry<u128>, cells: u128) -> Reason {
    Reason {
        tactic,
        side,
        guaranteed_outcome: Some(Outcome::Win(side)),
        timing: ReasonTiming::AfterMove,
        cells: bitboard_to_cells(geometry, cells),
        claimed_cells: Default::default(),
    }
}

fn bitboard_to_cells(geometry: &Geometry<u128>, cells: u128) -> Vec<Cell> {
    cells
        .single_bits()
        .map(|cell| geometry.first_cell(cell))
        .collect()
}
