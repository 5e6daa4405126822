//! Checks the `Reason` of an explanation by playing its moves out on the board.

use super::Met;
use super::board::{can_win, is_helpless, is_threat, is_under_threat, loses_with, wins_with};
use connect_four::explain::{Reason, ReasonTiming, Tactic};
use connect_four::rules::{Cell, Outcome, Player, Position};
use connect_four::solve::ColumnBounds;
use std::collections::HashSet;

/// The follow-up strategy of a zugzwang is tried against every defence, until this many positions
/// have been visited.
const MOST_POSITIONS: usize = 5000;

pub fn after(position: &Position, moves: &[usize]) -> Position {
    moves.iter().fold(*position, |position, &column| {
        position.after(column).unwrap()
    })
}

/// Checks that `reason` is true. `explained` is the column that it explains, with the solver's
/// bounds on its score, and `best_line` starts with that column.
pub fn check(
    position: &Position,
    open: &ColumnBounds,
    line: &[usize],
    reason: &Reason,
    met: &mut Met,
) {
    let (column, side, mover) = (open.column, reason.side, position.to_move());
    let (when, at) = match reason.timing {
        ReasonTiming::BeforeMove => ("Already", *position),
        ReasonTiming::AfterMove => ("Now", after(position, &[column])),
        ReasonTiming::AfterReply(reply) => ("Reply", after(position, &[column, reply])),
        ReasonTiming::AfterPlies(moves) => ("Later", after(position, &line[..moves])),
    };
    let Some(assures) = reason.guaranteed_outcome else {
        assert_eq!(
            (reason.tactic, reason.timing),
            (Tactic::MustBlock, ReasonTiming::AfterMove)
        );
        assert_eq!(reason.cells, [position.landing(column).unwrap()]);
        assert!(side != mover && is_threat(position, side, reason.cells[0]));
        assert!(
            position
                .open_columns()
                .all(|other| loses_with(position, other) == (other != column))
        );
        return met.add("block");
    };
    met.add(format!("{:?} {when}", reason.tactic));
    assert_ne!(assures, Outcome::Win(side.opponent()));
    let most = if side == mover {
        open.bounds.upper()
    } else {
        -open.bounds.lower()
    };
    assert!(
        most >= i32::from(reason.is_win()),
        "{reason:?} against {open:?}"
    );
    if open.bounds.sign().is_some() {
        met.add("reason agrees with the solver");
    }
    let cells = &reason.cells[..];
    let is_playable = |cell: &Cell| at.landing(cell.column) == Ok(*cell);
    let follows = reason.claimed_cells.iter().any(|share| !share.is_empty());
    assert!(reason.is_win() && !follows || reason.tactic == Tactic::Zugzwang);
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
            assert!(cells.len() == 1 && at.to_move() == side && wins_with(&at, cells[0].column));
            assert!(is_playable(&cells[0]));
            assert_eq!(
                cells[0].column == column,
                reason.tactic == Tactic::UnderThreat
            );
        }
        Tactic::TwoThreats => {
            assert!(cells.len() >= 2 && cells.iter().all(is_playable) && is_helpless(&at));
        }
        Tactic::StackedThreats => {
            let upper = Cell {
                row: cells[0].row + 1,
                ..cells[0]
            };
            assert!(is_playable(&cells[0]) && cells[1..] == [upper] && is_helpless(&at));
        }
        Tactic::ForcingMoves => check_run(at, side, cells),
        Tactic::Zugzwang if follows => {
            let mut seen = HashSet::new();
            follow(&at, reason, &mut seen);
            met.add(if reason.is_win() {
                "following wins"
            } else {
                "following draws"
            });
            if seen.len() < MOST_POSITIONS {
                met.add("following in full");
            }
        }
        Tactic::Zugzwang => {
            assert!(
                is_helpless(&at) && at.open_columns().all(|column| is_under_threat(&at, column))
            );
            assert_eq!(cells.len(), at.open_columns().count());
            met.add("zugzwang at hand");
        }
    }
}

fn check_run(mut at: Position, side: Player, cells: &[Cell]) {
    assert!(!cells.is_empty() && cells.len().is_multiple_of(2));
    for &cell in cells {
        assert_eq!(at.landing(cell.column), Ok(cell));
        if at.to_move() != side {
            assert!(!can_win(&at) && is_threat(&at, side, cell));
        }
        at = after(&at, &[cell.column]);
    }
    assert!(is_helpless(&at));
}

/// Checks that the follow-up strategy gives `reason.side` its guaranteed outcome against every
/// defence. That side answers each move by playing one of its own claimed cells if it can, and
/// otherwise a cell that neither side claims.
fn follow(at: &Position, reason: &Reason, seen: &mut HashSet<Position>) {
    if let Some(outcome) = at.outcome() {
        return assert!(
            outcome == Outcome::Win(reason.side) || Some(outcome) == reason.guaranteed_outcome
        );
    }
    if seen.len() >= MOST_POSITIONS || !seen.insert(*at) {
        return;
    }
    let [red, black] = &reason.claimed_cells;
    let (own, leaders) = if reason.side == Player::Red {
        (red, black)
    } else {
        (black, red)
    };
    for column in at.open_columns() {
        assert!(!own.contains(&at.landing(column).unwrap()));
        let next = after(at, &[column]);
        assert_eq!(next.outcome(), None, "the follower has the last move");
        let landings: Vec<Cell> = next
            .open_columns()
            .map(|column| next.landing(column).unwrap())
            .collect();
        let owned = landings.iter().find(|cell| own.contains(cell));
        let answer = owned.or_else(|| landings.iter().find(|cell| !leaders.contains(cell)));
        follow(&after(&next, &[answer.unwrap().column]), reason, seen);
    }
}
