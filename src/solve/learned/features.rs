//! The network's input: a list of feature indexes for each open column.
//!
//! The features describe only the empty cells and what each side still needs there, so they mean
//! the same on every board size. A "gap" is the set of empty cells that a side still needs to
//! complete a line. An empty cell's "class" combines its height above the column's playable cell
//! with the parity of its distance from the top. That parity says who gets the cell if the players
//! fill the board in turn.

use crate::rules::{Bits, Geometry, Rules};
use crate::solve::SearchNode;

/// A cell's height above the playable cell is capped at this value.
const MAX_RELATIVE_HEIGHT: usize = 5;
/// The number of classes of empty cell: one for each relative height and row parity.
const CELL_CLASSES: usize = 2 * (MAX_RELATIVE_HEIGHT + 1);
/// The number of classes that are distinguished for the other cells of a gap. Higher cells share
/// the last two classes.
const COARSE_CELL_CLASSES: usize = 8;
const FILLED_CELL_CLASS: u8 = CELL_CLASSES as u8;

/// The number of ways to describe the rest of a cell's gap: no other cell, one other cell by its
/// class, two by their classes, three, or more than three.
const GAP_KINDS: usize =
    1 + COARSE_CELL_CLASSES + COARSE_CELL_CLASSES * (COARSE_CELL_CLASSES + 1) / 2 + 2;
const GAP_FEATURES_START: usize = 0;
const CELL_PAIR_FEATURES_START: usize = GAP_FEATURES_START + 2 * CELL_CLASSES * GAP_KINDS;
const COLUMN_SPACE_FEATURES_START: usize = CELL_PAIR_FEATURES_START + 3 * 2 * 81;
const TOP_RUN_FEATURES_START: usize = COLUMN_SPACE_FEATURES_START + Rules::MAX_SIDE * 4;
/// There are two full sets of features, each of this size. The parity of the number of empty cells,
/// which says who would fill the last cell, selects the set.
const FEATURES_PER_PARITY: usize = TOP_RUN_FEATURES_START + 4 * 2 * 7;
pub(crate) const FEATURE_COUNT: usize = 2 * FEATURES_PER_PARITY;

/// `CELL_CLASS_TABLE[parity][height][row]` is the class of the cell at `row` in a column of
/// `height` checkers, where `parity` is the board's height modulo 2.
const CELL_CLASS_TABLE: [[[u8; 16]; Rules::MAX_SIDE + 1]; 2] = {
    let mut table = [[[FILLED_CELL_CLASS; 16]; Rules::MAX_SIDE + 1]; 2];
    let mut index = 0;
    while index < 2 * (Rules::MAX_SIDE + 1) * 16 {
        let (parity, height, row) = (index % 2, index / 32, index / 2 % 16);
        if row >= height {
            let relative_height = if row - height < MAX_RELATIVE_HEIGHT {
                row - height
            } else {
                MAX_RELATIVE_HEIGHT
            };
            table[parity][height][row] = (2 * relative_height + (row + parity) % 2) as u8;
        }
        index += 1;
    }
    table
};

/// Maps four bits about two cells (two bits for "on a line that this side can still complete", then
/// two for "is a threat") to one of nine states. Each cell is on no such line, on such a line, or a
/// threat.
const CELL_PAIR_STATES: [usize; 16] = [0, 1, 3, 4, 2, 2, 5, 5, 6, 7, 6, 7, 8, 8, 8, 8];

/// A column keeps at most this many features, and any more are dropped. Only long lines on a tall
/// board reach the limit.
const MAX_FEATURES_PER_COLUMN: usize = 63;

/// The indexes of the features that are present in each column of a position.
pub(crate) struct ColumnFeatures {
    features_by_column: [[u16; MAX_FEATURES_PER_COLUMN + 1]; Rules::MAX_SIDE],
    feature_counts: [usize; Rules::MAX_SIDE],
}

impl ColumnFeatures {
    #[inline(always)]
    pub fn of<B: Bits>(geometry: &Geometry<B>, node: &SearchNode<B>) -> Self {
        let mut features = Self {
            features_by_column: [[0; MAX_FEATURES_PER_COLUMN + 1]; Rules::MAX_SIDE],
            feature_counts: [0; Rules::MAX_SIDE],
        };
        // Passing the usual line length as a constant lets the compiler unroll the loops.
        match geometry.rules.connect() {
            4 => extract_features(4, geometry, node, &mut features),
            line_length => extract_features(line_length, geometry, node, &mut features),
        }
        features
    }

    #[inline(always)]
    pub fn in_column(&self, column: usize) -> &[u16] {
        &self.features_by_column[column][..self.feature_counts[column].min(MAX_FEATURES_PER_COLUMN)]
    }

    #[inline(always)]
    fn add(&mut self, column: usize, feature: usize) {
        self.features_by_column[column][self.feature_counts[column].min(MAX_FEATURES_PER_COLUMN)] =
            feature as u16;
        self.feature_counts[column] += 1;
    }
}

#[inline(always)]
fn extract_features<B: Bits>(
    line_length: usize,
    geometry: &Geometry<B>,
    node: &SearchNode<B>,
    features: &mut ColumnFeatures,
) {
    let (rules, stride) = (geometry.rules, geometry.stride);
    let base = FEATURES_PER_PARITY * (node.empty_count as usize % 2);
    let bits = |board: B, from: u32| (board >> from).u64_halves()[0] as usize;
    let (mut cell_classes, mut columns, mut heights) = (
        [FILLED_CELL_CLASS; 128 + 16],
        [0; 128 + 16],
        [0; Rules::MAX_SIDE],
    );
    for (column, height) in heights.iter_mut().enumerate().take(rules.width()) {
        let bottom = column * stride as usize;
        *height = bits(node.filled, bottom as u32).trailing_ones() as usize;
        cell_classes[bottom..bottom + 16]
            .copy_from_slice(&CELL_CLASS_TABLE[rules.height() % 2][*height]);
        columns[bottom..bottom + 16].fill(column as u8);
    }
    let checkers = [node.own_checkers, node.own_checkers ^ node.filled];
    let reachable =
        geometry.all_cells & !geometry.cells_above(node.own_threats & node.opponent_threats);
    let threats = [
        node.own_threats & reachable,
        node.opponent_threats & reachable,
    ];
    let mut live_line_cells = [B::ZERO; 2];
    for side in 0..2 {
        let first = base + GAP_FEATURES_START + side * CELL_CLASSES * GAP_KINDS;
        let mut add_gap_feature = |bit: u32, kind: usize| {
            features.add(
                columns[bit as usize].into(),
                first + usize::from(cell_classes[bit as usize]) * GAP_KINDS + kind,
            )
        };
        for cell in threats[side].single_bits() {
            add_gap_feature(cell.trailing_zeros(), 0);
        }
        // A line is ignored if it runs through an existing threat of the same side, or through the
        // cell just above an opponent's threat.
        let free = reachable & !(checkers[1 - side] | threats[side] | threats[1 - side] << 1);
        for step in [stride, stride - 1, stride + 1] {
            let (mut starts, mut has_checker) = (free, checkers[side]);
            for i in 1..line_length as u32 {
                starts &= free >> (i * step);
                has_checker |= checkers[side] >> (i * step);
            }
            for i in 0..line_length as u32 {
                live_line_cells[side] |= starts << (i * step);
            }
            for start in (starts & has_checker).single_bits() {
                let (mut gap, mut size) = ([0; 8], 0);
                for bit in (0..line_length as u32).map(|i| start.trailing_zeros() + i * step) {
                    gap[size % 8] = bit;
                    size += usize::from(cell_classes[bit as usize] != FILLED_CELL_CLASS);
                }
                let coarse_class = |index: usize| {
                    let cell_class = usize::from(cell_classes[gap[index] as usize]);
                    cell_class.min(COARSE_CELL_CLASSES - 2 + cell_class % 2)
                };
                let kind_of_two_cells = |a: usize, b: usize| {
                    1 + COARSE_CELL_CLASSES + a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
                };
                match size {
                    2 => {
                        add_gap_feature(gap[0], 1 + coarse_class(1));
                        add_gap_feature(gap[1], 1 + coarse_class(0));
                    }
                    3 => {
                        for (i, &bit) in gap[..3].iter().enumerate() {
                            add_gap_feature(
                                bit,
                                kind_of_two_cells(
                                    coarse_class((i + 1) % 3),
                                    coarse_class((i + 2) % 3),
                                ),
                            );
                        }
                    }
                    _ => {
                        for &bit in &gap[..size] {
                            add_gap_feature(bit, GAP_KINDS - 1 - size % 2);
                        }
                    }
                }
            }
        }
    }
    for (column, &height) in heights.iter().enumerate().take(rules.width()) {
        let (empty_cells, bottom) = (rules.height() - height, column as u32 * stride);
        if empty_cells == 0 {
            continue;
        }
        let above = |board: B| bits(board, bottom + height as u32) & ((1 << empty_cells) - 1);
        let sides = [0, 1].map(|side| [above(live_line_cells[side]), above(threats[side])]);
        for pair in 0..3 {
            let [own, other] = sides.map(|[live_line_cells, threats]| {
                CELL_PAIR_STATES
                    [live_line_cells >> (2 * pair) & 3 | (threats >> (2 * pair) & 3) << 2]
            });
            features.add(
                column,
                base + CELL_PAIR_FEATURES_START
                    + (2 * pair + empty_cells % 2) * 81
                    + 9 * own
                    + other,
            );
        }
        let from_edge = column.min(rules.width() - 1 - column).min(3);
        features.add(
            column,
            base + COLUMN_SPACE_FEATURES_START + 4 * (empty_cells - 1) + from_edge,
        );
        // The last feature describes the run of one colour at the top of the column, if that run
        // can still become a vertical line.
        let runs = checkers.map(|checkers| {
            ((bits(checkers, bottom) as u16) << 1 << (15 - height)).leading_ones() as usize
        });
        let missing = line_length.saturating_sub(runs[0] + runs[1]).max(1);
        let top_run_state = if missing <= empty_cells {
            missing.min(3) + 3 * usize::from(runs[1] > 0)
        } else {
            0
        };
        features.add(
            column,
            base + TOP_RUN_FEATURES_START
                + (2 * (line_length - 3) + empty_cells % 2) * 7
                + top_run_state,
        );
    }
}
