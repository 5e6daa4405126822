//! Decides whether a report holds enough information to name a mistake, or could match that mistake
//! by chance. `tests/engine/diagnoses.rs` measures how often a diagnosis that passes these tests is
//! still wrong.

use super::compare::CountsByColumn;
use super::faulty::{RuleFault, all_lines};
use super::report::StudentReport;
use super::search::MistakeSet;
use crate::rules::{Cell, Player, Position};
use crate::text::figure::Quantity;
use std::collections::BTreeSet;

/// The bits of information that a report needs for each mistake that is named. There are about 2⁵
/// known mistakes, so one of them could match 5 bits by chance.
const BITS_PER_MISTAKE: u32 = 5;
/// The smallest game tree, in recursive calls, from which mistakes are diagnosed. In smaller trees,
/// many different programs give the same counts.
const MIN_CALLS_FOR_DIAGNOSIS: u128 = 2000;

/// Whether the report's figures hold enough bits of information to identify `mistake_count`
/// mistakes. One extra mistake's worth of bits is required as a safety margin.
pub(super) fn has_enough_information(report: &StudentReport, mistake_count: usize) -> bool {
    // Count only independent figures. Mirror-image columns repeat each other's figures, and net
    // wins can be derived from the two sides' wins.
    let figures = report.columns.iter().flat_map(|reported_column| {
        let has_sides = reported_column
            .figure(Quantity::RedWins)
            .and(reported_column.figure(Quantity::BlackWins))
            .is_some();
        let figures = reported_column.figures.iter();
        figures.filter(move |(quantity, _)| !has_sides || *quantity != Quantity::NetWins)
    });
    let sizes = figures.filter_map(|(_, value)| Some(value.parse::<i128>().ok()?.unsigned_abs()));
    let bits = BTreeSet::from_iter(sizes)
        .into_iter()
        .map(|size| u128::BITS - size.leading_zeros());
    bits.sum::<u32>() >= BITS_PER_MISTAKE * (mistake_count as u32 + 1)
}

/// Whether the true game tree is large enough for different programs to give different counts.
pub(super) fn is_tree_large_enough(true_counts: &CountsByColumn) -> bool {
    let calls = true_counts.iter().map(|(_, counts)| counts.calls);
    calls.fold(0, u128::saturating_add) >= MIN_CALLS_FOR_DIAGNOSIS
}

/// Whether the report is strong enough evidence to name these `mistakes`. A full report of the
/// empty board, with the calls and both sides' wins, always is.
pub(super) fn supports_diagnosis(
    report: &StudentReport,
    position: &Position,
    mistakes: &MistakeSet,
) -> bool {
    let is_full_report = position.disc_count() == 0 && report.quantities_to_compare().count() >= 4;
    is_full_report
        || has_enough_information(report, mistakes.len())
            && mistakes
                .faults
                .iter()
                .all(|&fault| is_fault_identifiable(fault, position))
}

/// Whether `fault` can be told from similar faults in `position`. For example, once the other rows
/// are blocked, a program that misses only the middle row gives the same counts as one that misses
/// every row. So most of the lines that the fault misses must still be winnable, and each side must
/// be able to win at least one.
fn is_fault_identifiable(fault: RuleFault, position: &Position) -> bool {
    let rules = position.rules();
    let mut missed = all_lines(rules, rules.connect());
    missed.retain(|line| fault.misses_line(line, rules));
    let is_open_to = |line: &[Cell], side: Player| {
        line.iter()
            .all(|&cell| position.disc(cell) != Some(side.opponent()))
    };
    let winnable = missed
        .iter()
        .filter(|line| Player::BOTH.iter().any(|&side| is_open_to(line, side)));
    let has_each_side = Player::BOTH
        .iter()
        .all(|&side| missed.iter().any(|line| is_open_to(line, side)));
    missed.is_empty() || has_each_side && 2 * winnable.count() > missed.len()
}
