//! Lists the layouts, which are the ways to arrange a bag's stacks in columns, and tests which
//! layouts have no line.

use super::lanes::{LaneMask, Lanes, mask_of_bit};
use super::stacks::{StackId, StackTable};
use itertools::Itertools;

const LINE_LENGTH: usize = 4;

/// A list of layout indexes, in groups of eight for `count_bits_per_lane`. The last group is padded
/// with the index of an empty mask.
pub(super) type LayoutList = Vec<[u16; 8]>;

/// An opening whose moves are given as stacks of a bag instead of as columns.
pub(super) struct StackOpening {
    /// For each move, the index in the bag of the stack that the move is played on.
    pub stack_slots: Vec<usize>,
    /// Each opening, given as columns, that these moves can correspond to: that opening's index,
    /// and the layouts that put the moves' stacks in its columns.
    pub layouts_by_column_opening: Vec<(usize, LayoutList)>,
}

/// Returns every sequence of `opening_length` numbers that are each less than `width`.
fn all_sequences(width: usize, opening_length: usize) -> impl Iterator<Item = Vec<usize>> {
    itertools::repeat_n(0..width, opening_length).multi_cartesian_product()
}

/// Returns every sequence of columns for the first `opening_length` moves, keeping only one of each
/// pair of mirror images.
pub(super) fn distinct_openings(width: usize, opening_length: usize) -> Vec<Vec<usize>> {
    let is_leftmost = |columns: &Vec<usize>| {
        let mirrored = columns.iter().map(|column| width - 1 - column);
        columns.iter().copied().le(mirrored)
    };
    all_sequences(width, opening_length)
        .filter(is_leftmost)
        .collect()
}

/// Returns every ordered choice of `len` of a bag's `width` stacks, as indexes in the bag. Of a
/// choice and its reverse, only one is listed.
fn arrangements_without_reversals(width: usize, len: usize) -> Vec<Vec<usize>> {
    let all = (0..width).permutations(len);
    all.filter(|slots| slots[0] < slots[len - 1]).collect()
}

/// Returns the index in `arrangements` of the list `slots`, or of its reverse.
fn arrangement_index(arrangements: &[Vec<usize>], slots: &[usize]) -> u16 {
    let reversed = slots.iter().rev().copied().collect_vec();
    let index = arrangements.binary_search(&slots.to_vec().min(reversed));
    index.expect("every arrangement is listed") as u16
}

/// Tables of every layout. A layout says which of a bag's stacks stands in each column. It has a
/// line exactly when its mirror image has one, so the two share an index.
pub(super) struct LayoutTables {
    /// Every window: an ordered choice of four stacks to stand side by side.
    four_stack_windows: Vec<Vec<usize>>,
    /// For each layout, the indexes of its windows of four adjacent stacks.
    windows_by_layout: Vec<Vec<u16>>,
    /// The index of every layout, with each pair of mirror images listed once.
    pub all_layouts: LayoutList,
    pub stack_openings: Vec<StackOpening>,
}

impl LayoutTables {
    pub fn new(width: usize, opening_length: usize) -> Self {
        let four_stack_windows = arrangements_without_reversals(width, LINE_LENGTH);
        let layouts = arrangements_without_reversals(width, width);
        let empty_mask = layouts.len() as u16;
        let in_eights = |indexes: Vec<u16>| -> LayoutList {
            let eight = |part: &[u16]| std::array::from_fn(|i| *part.get(i).unwrap_or(&empty_mask));
            indexes.chunks(8).map(eight).collect()
        };
        let with_mirrors = (0..width).permutations(width);
        let with_mirrors =
            with_mirrors.map(|layout| (arrangement_index(&layouts, &layout), layout));
        let with_mirrors = with_mirrors.sorted().collect_vec();
        let column_openings = distinct_openings(width, opening_length);
        let stack_opening = |stack_slots: Vec<usize>| {
            let matching = |columns: &Vec<usize>| {
                let matches = with_mirrors.iter().filter(|(_, layout)| {
                    columns
                        .iter()
                        .map(|&column| &layout[column])
                        .eq(&stack_slots)
                });
                in_eights(matches.map(|(index, _)| *index).collect())
            };
            let lists = column_openings.iter().map(matching).enumerate();
            StackOpening {
                layouts_by_column_opening: lists.filter(|(_, list)| !list.is_empty()).collect(),
                stack_slots,
            }
        };
        let windows_of = |layout: &Vec<usize>| {
            let index = |stack_slots| arrangement_index(&four_stack_windows, stack_slots);
            layout.windows(LINE_LENGTH).map(index).collect()
        };
        Self {
            windows_by_layout: layouts.iter().map(windows_of).collect(),
            all_layouts: in_eights((0..empty_mask).collect()),
            stack_openings: all_sequences(width, opening_length)
                .map(stack_opening)
                .collect(),
            four_stack_windows,
        }
    }

    /// Returns, for each layout, a mask of the lanes whose bag has no line in that layout. One
    /// empty mask is appended, for padding.
    pub fn lanes_without_line<const W: usize>(
        &self,
        stacks: &StackTable,
        stack_ids_by_slot: &[Lanes<StackId>; W],
    ) -> Vec<LaneMask> {
        let cells = stack_ids_by_slot
            .each_ref()
            .map(|ids| cell_masks(stacks, ids));
        let has_line = |window: &Vec<usize>| {
            let columns = std::array::from_fn(|column| &cells[window[column]]);
            lanes_with_line_across(columns, stacks.max_height)
        };
        let lines = self.four_stack_windows.iter().map(has_line).collect_vec();
        let has_none = |windows: &Vec<u16>| {
            let found = windows.iter().map(|&window| lines[usize::from(window)]);
            !found.fold(LaneMask::ZERO, |any, line| any | line)
        };
        let layouts = self.windows_by_layout.iter().map(has_none);
        layouts.chain([LaneMask::ZERO]).collect()
    }
}

/// For each colour and row, a mask of the lanes whose stack has a checker of that colour in that
/// row.
type CellMasks = [[LaneMask; 8]; 2];

fn cell_masks(stacks: &StackTable, ids: &Lanes<StackId>) -> CellMasks {
    let cells =
        std::array::from_fn(|lane| u16::from_le_bytes(stacks.get(ids[lane]).rows_by_colour));
    [0, 8].map(|first_bit| std::array::from_fn(|row| mask_of_bit(&cells, first_bit + row)))
}

/// Returns a mask of the lanes in which four adjacent stacks have a horizontal or a diagonal line.
fn lanes_with_line_across(columns: [&CellMasks; LINE_LENGTH], height: usize) -> LaneMask {
    let mut lines = LaneMask::ZERO;
    for colour in 0..2 {
        let [a, b, c, d] = columns.map(|column| &column[colour]);
        for row in 0..height {
            lines |= a[row] & b[row] & c[row] & d[row];
        }
        for row in 0..height - (LINE_LENGTH - 1) {
            lines |= a[row] & b[row + 1] & c[row + 2] & d[row + 3];
            lines |= a[row + 3] & b[row + 2] & c[row + 1] & d[row];
        }
    }
    lines
}
