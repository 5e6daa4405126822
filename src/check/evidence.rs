//! Whether a report could fit some mistakes by chance. `tests/engine/diagnoses.rs` measures how
//! often one that passes these tests is still false.

use super::compare::Columns;
use super::faulty::{Fault, lines};
use super::report::Report;
use super::search::Mistakes;
use crate::rules::{Cell, Player, Position};
use crate::text::figure::Quantity;
use std::collections::BTreeSet;

/// There are about 2⁵ mistakes to choose from, so each one that is named may fit 5 bits by chance.
const BITS_PER_MISTAKE: u32 = 5;
/// In a tree with fewer calls than this, many different programs count alike.
const FEWEST_CALLS: u128 = 2000;

/// Whether its figures hold more bits than so many `mistakes` could fit by chance, with one mistake's to spare.
pub(super) fn is_enough(report: &Report, mistakes: usize) -> bool {
    // Mirrored columns repeat their figures, and net wins follows from the two sides' wins.
    let figures = report.blocks.iter().flat_map(|block| {
        let has_sides = block
            .get(Quantity::RedWins)
            .and(block.get(Quantity::BlackWins))
            .is_some();
        let figures = block.figures.iter();
        figures.filter(move |(quantity, _)| !has_sides || *quantity != Quantity::NetWins)
    });
    let sizes = figures.filter_map(|(_, value)| Some(value.parse::<i128>().ok()?.unsigned_abs()));
    let bits = BTreeSet::from_iter(sizes)
        .into_iter()
        .map(|size| u128::BITS - size.leading_zeros());
    bits.sum::<u32>() >= BITS_PER_MISTAKE * (mistakes as u32 + 1)
}

/// Whether the true tree is large enough to tell programs apart.
pub(super) fn is_large(truth: &Columns) -> bool {
    let calls = truth.iter().map(|(_, counts)| counts.calls);
    calls.fold(0, u128::saturating_add) >= FEWEST_CALLS
}

/// A report of the empty board that has the calls and both sides' wins supports any mistake.
pub(super) fn supports(report: &Report, position: &Position, mistakes: &Mistakes) -> bool {
    let is_whole = position.disc_count() == 0 && report.quantities().count() >= 4;
    is_whole
        || is_enough(report, mistakes.len())
            && mistakes
                .faults
                .iter()
                .all(|&fault| is_on_show(fault, position))
}

/// A program that misses only the middle row counts like one that misses every row, once the other
/// rows are blocked. So most of a fault's lines must still be open, and some to each side.
fn is_on_show(fault: Fault, position: &Position) -> bool {
    let rules = position.rules();
    let mut missed = lines(rules, rules.connect());
    missed.retain(|line| fault.misses(line, rules));
    let is_open_to = |line: &[Cell], side: Player| {
        line.iter()
            .all(|&cell| position.disc(cell) != Some(side.opponent()))
    };
    let open = missed
        .iter()
        .filter(|line| Player::BOTH.iter().any(|&side| is_open_to(line, side)));
    let has_each_side = Player::BOTH
        .iter()
        .all(|&side| missed.iter().any(|line| is_open_to(line, side)));
    missed.is_empty() || has_each_side && 2 * open.count() > missed.len()
}
