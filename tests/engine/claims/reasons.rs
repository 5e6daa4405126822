//! Checks the `Reason` of an explanation by playing its moves out on the board.

use super::ClaimCounts;
use super::board::{
    can_win_at_once, every_move_loses_at_once, is_threat, is_under_threat, loses_at_once_with,
    wins_at_once_with,
};
use crate::common::position_after;
use connect_four::explain::{Reason, ReasonTiming, Tactic};
use connect_four::rules::{Cell, Outcome, Player, Position};
use connect_four::solve::ColumnBounds;
use std::collections::HashSet;

/// The follow-up strategy of a zugzwang is tried against every defence, until this many positions
/// have been visited.
const MAX_FOLLOW_UP_POSITIONS: usize = 5000;

/// Checks that `reason` is true. `explained` is the column that it explains, with the solver's
/// bounds on its score, and `best_line` starts with that column.
pub fn check_reason(
    position: &Position,
    explained: &ColumnBounds,
    best_line: &[usize],
    reason: &Reason,
    claim_counts: &mut ClaimCounts,
) {
    let (column, side, mover) = (explained.column, reason.side, position.to_move());
    let (timing_label, at) = match reason.timing {
        ReasonTiming::BeforeMove => ("Already", *position),
        ReasonTiming::AfterMove => ("Now", position_after(position, &[column])),
        ReasonTiming::AfterReply(reply) => ("Reply", position_after(position, &[column, reply])),
        ReasonTiming::AfterPlies(moves) => ("Later", position_after(position, &best_line[..moves])),
    };
    let Some(guaranteed_outcome) = reason.guaranteed_outcome else {
        assert_eq!(
            (reason.tactic, reason.timing),
            (Tactic::MustBlock, ReasonTiming::AfterMove)
        );
        assert_eq!(reason.cells, [position.landing(column).unwrap()]);
        assert!(side != mover && is_threat(position, side, reason.cells[0]));
        assert!(
            position
                .open_columns()
                .all(|other| loses_at_once_with(position, other) == (other != column))
        );
        return claim_counts.add("block");
    };
    claim_counts.add(format!("{:?} {timing_label}", reason.tactic));
    assert_ne!(guaranteed_outcome, Outcome::Win(side.opponent()));
    let max_score = if side == mover {
        explained.bounds.upper()
    } else {
        -explained.bounds.lower()
    };
    assert!(
        max_score >= i32::from(reason.is_win()),
        "{reason:?} against {explained:?}"
    );
    if explained.bounds.sign().is_some() {
        claim_counts.add("reason agrees with the solver");
    }
    let cells = &reason.cells[..];
    let is_playable = |cell: &Cell| at.landing(cell.column) == Ok(*cell);
    let uses_follow_up = reason.claimed_cells.iter().any(|share| !share.is_empty());
    assert!(reason.is_win() && !uses_follow_up || reason.tactic == Tactic::Zugzwang);
    if !matches!(reason.tactic, Tactic::WinsNow | Tactic::ForcingMoves) {
        assert!(cells.iter().all(|&cell| is_threat(&at, side, cell)));
    }
    if reason.tactic >= Tactic::TwoThreats {
        assert_ne!(at.to_move(), side);
    }
    match reason.tactic {
        Tactic::WinsNow => {
            assert_eq!(at.outcome(), Some(Outcome::Win(side)));
            assert_eq!(cells, [position.landing(column).unwrap()]);
        }
        Tactic::MustBlock | Tactic::UnderThreat => {
            assert!(
                cells.len() == 1 && at.to_move() == side && wins_at_once_with(&at, cells[0].column)
            );
            assert!(is_playable(&cells[0]));
            assert_eq!(
                cells[0].column == column,
                reason.tactic == Tactic::UnderThreat
            );
        }
        Tactic::TwoThreats => {
            assert!(
                cells.len() >= 2 && cells.iter().all(is_playable) && every_move_loses_at_once(&at)
            );
        }
        Tactic::StackedThreats => {
            let upper = Cell {
                row: cells[0].row + 1,
                ..cells[0]
            };
            assert!(
                is_playable(&cells[0]) && cells[1..] == [upper] && every_move_loses_at_once(&at)
            );
        }
        Tactic::ForcingMoves => check_forcing_moves(at, side, cells),
        Tactic::Zugzwang if uses_follow_up => {
            let mut seen = HashSet::new();
            check_follow_up_strategy(&at, reason, &mut seen);
            claim_counts.add(if reason.is_win() {
                "following wins"
            } else {
                "following draws"
            });
            if seen.len() < MAX_FOLLOW_UP_POSITIONS {
                claim_counts.add("following in full");
            }
        }
        Tactic::Zugzwang => {
            assert!(
                every_move_loses_at_once(&at)
                    && at.open_columns().all(|column| is_under_threat(&at, column))
            );
            assert_eq!(cells.len(), at.open_columns().count());
            claim_counts.add("zugzwang at hand");
        }
    }
}

fn check_forcing_moves(mut at: Position, side: Player, cells: &[Cell]) {
    assert!(!cells.is_empty() && cells.len().is_multiple_of(2));
    for &cell in cells {
        assert_eq!(at.landing(cell.column), Ok(cell));
        if at.to_move() != side {
            assert!(!can_win_at_once(&at) && is_threat(&at, side, cell));
        }
        at = position_after(&at, &[cell.column]);
    }
    assert!(every_move_loses_at_once(&at));
}

/// Checks that the follow-up strategy gives `reason.side` its guaranteed outcome against every
/// defence. That side answers each move by playing one of its own claimed cells if it can, and
/// otherwise a cell that neither side claims.
fn check_follow_up_strategy(at: &Position, reason: &Reason, seen: &mut HashSet<Position>) {
    if let Some(outcome) = at.outcome() {
        return assert!(
            outcome == Outcome::Win(reason.side) || Some(outcome) == reason.guaranteed_outcome
        );
    }
    if seen.len() >= MAX_FOLLOW_UP_POSITIONS || !seen.insert(*at) {
        return;
    }
    let [red, black] = &reason.claimed_cells;
    let (own_cells, opponent_cells) = if reason.side == Player::Red {
        (red, black)
    } else {
        (black, red)
    };
    for column in at.open_columns() {
        assert!(!own_cells.contains(&at.landing(column).unwrap()));
        let next = position_after(at, &[column]);
        assert_eq!(next.outcome(), None, "the follower has the last move");
        let landings: Vec<Cell> = next
            .open_columns()
            .map(|column| next.landing(column).unwrap())
            .collect();
        let owned = landings.iter().find(|cell| own_cells.contains(cell));
        let answer = owned.or_else(|| landings.iter().find(|cell| !opponent_cells.contains(cell)));
        check_follow_up_strategy(
            &position_after(&next, &[answer.unwrap().column]),
            reason,
            seen,
        );
    }
}
