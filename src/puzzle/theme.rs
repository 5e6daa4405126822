//! Decides, without the solver, whether a position looks like a puzzle and which tactic it is
//! about.

use crate::explain::Idea;
use crate::rules::Position;
use crate::tutor::{Danger, Sight, Way};

/// A puzzle needs this many open columns, or a random guess would too often be right.
const FEWEST_OPEN: usize = 4;

pub(super) struct Point {
    /// The only move that wins by the shallow search or, in a defence, the only move that does not
    /// lose.
    pub column: usize,
    pub theme: Idea,
    pub is_defence: bool,
}

pub(super) fn find(position: &Position) -> Option<Point> {
    let sights = Sight::all(position);
    if sights.len() < FEWEST_OPEN.min(position.rules().width() - 1) {
        return None;
    }
    let with = |wanted: fn(Sight) -> bool| {
        let columns = sights.iter().filter(|(_, sight)| wanted(*sight));
        Vec::from_iter(columns.map(|&(column, _)| column))
    };
    let (winning, safe) = (with(Sight::is_win), with(|sight| sight >= Sight::Open));
    let (column, theme, is_defence) = match (Way::find(position), &safe[..]) {
        // Reject a position with several winning moves, or a long win that is not all forcing
        // moves, since that would mix two tactics.
        (Some(way), _) if winning.len() > 1 || !way.is_forcing && way.moves.len() > 3 => {
            return None;
        }
        (Some(way), _) => (way.moves[0], way.idea(), false),
        (None, &[only]) => (only, Danger::of(position, &sights)?.idea, true),
        (None, _) => return None,
    };
    // Reject a winning move that is also a forced block, because a learner would find it without
    // seeing the tactic.
    let is_forced =
        || Danger::of(position, &sights).is_some_and(|danger| danger.idea == Idea::MustBlock);
    (is_defence || theme == Idea::WinsNow || !is_forced()).then_some(Point {
        column,
        theme,
        is_defence,
    })
}
