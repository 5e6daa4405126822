//! What a puzzle is about, and how hard it is.

use crate::explain::{self, Explanation, Idea, Reason, When};
use crate::rules::Position;

/// A solution with this many of one's own moves is a step harder.
const LONG: usize = 6;

/// The theme and the difficulty. `None` where no one idea is the point of the `only` move.
pub(super) fn judge(position: &Position, only: &Explanation) -> Option<(Idea, u8)> {
    let (theme, is_hidden) = point(position, only)?;
    let base: u8 = match theme {
        Idea::WinsNow | Idea::MustBlock | Idea::UnderThreat => 1,
        Idea::TwoThreats | Idea::Stacked => 2,
        Idea::ForcingRun | Idea::Zugzwang => 3,
    };
    let is_long = only.line.len().div_ceil(2) >= LONG;
    let is_toss_up = position.open_columns().count() == 2;
    let steps = base + u8::from(is_hidden) + u8::from(is_long) - u8::from(is_toss_up);
    Some((theme, steps.max(1)))
}

/// The idea, and whether it lies beyond the first move: prepared by it, or prevented.
fn point(position: &Position, only: &Explanation) -> Option<(Idea, bool)> {
    let own = only.reason.as_ref();
    if own.is_some_and(|reason| reason.idea == Idea::WinsNow) {
        return Some((Idea::WinsNow, false));
    }
    let wrong = position
        .open_columns()
        .filter(|&column| column != only.column);
    let refutations: Vec<Option<Idea>> = wrong
        .map(|column| {
            let reason = explain::of_move(position, column).filter(Reason::is_win);
            reason.map(|reason| reason.idea)
        })
        .collect();
    // A forced block is found without seeing whatever else it does.
    if refutations.contains(&Some(Idea::MustBlock)) {
        return Some((Idea::MustBlock, false));
    }
    let is_tempting = |idea: &&Option<Idea>| **idea != Some(Idea::UnderThreat);
    let mut tempting = refutations.iter().filter(is_tempting);
    let Some(&first) = tempting.next() else {
        return Some((Idea::UnderThreat, false));
    };
    let prevented =
        first.filter(|_| only.bounds.sign() == Some(0) && tempting.all(|&idea| idea == first));
    match (prevented, own.map(|reason| (reason.idea, reason.when))) {
        (Some(idea), _) | (_, Some((idea, When::Later(3)))) => Some((idea, true)),
        (_, Some((idea, When::Now))) => Some((idea, false)),
        _ => None,
    }
}
