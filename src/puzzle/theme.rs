//! Whether a position looks like a puzzle, and what it is about. This takes no solver.

use crate::explain::Idea;
use crate::rules::Position;
use crate::tutor::{Danger, Sight, Way};

/// With fewer open columns, a guess is too often right.
const FEWEST_OPEN: usize = 4;

pub(super) struct Point {
    /// The only move that is seen to win or, in a defence, not to lose.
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
        // Two quiet moves are two ideas.
        (Some(way), _) if winning.len() > 1 || !way.is_forcing && way.moves.len() > 3 => {
            return None;
        }
        (Some(way), _) => (way.moves[0], way.idea(), false),
        (None, &[only]) => (only, Danger::of(position, &sights)?.idea, true),
        (None, _) => return None,
    };
    // A forced block is found without seeing whatever else it does.
    let is_forced =
        || Danger::of(position, &sights).is_some_and(|danger| danger.idea == Idea::MustBlock);
    (is_defence || theme == Idea::WinsNow || !is_forced()).then_some(Point {
        column,
        theme,
        is_defence,
    })
}
