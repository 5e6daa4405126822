//! The network's input: a list of feature indexes for each open column.
//!
//! The features describe only the empty cells and what each side still needs there, so they mean
//! the same on every board size. A "gap" is the set of empty cells that a side still needs to
//! complete a line. An empty cell's "class" combines its height above the column's playable cell
//! with the parity of its distance from the top. That parity says who gets the cell if the players
//! fill the board in turn.

use crate::rules::{Bits, Geometry, Rules};
use crate::solve::Node;

/// A cell's height above the playable cell is capped at this value.
const HIGHEST: usize = 5;
/// The number of classes of empty cell: one for each relative height and row parity.
const PLACES: usize = 2 * (HIGHEST + 1);
/// The number of classes that are distinguished for the other cells of a gap. Higher cells share
/// the last two classes.
const FAR_PLACES: usize = 8;
const FILLED: u8 = PLACES as u8;

/// The number of ways to describe the rest of a cell's gap: no other cell, one other cell by its
/// class, two by their classes, three, or more than three.
const GAP_KINDS: usize = 1 + FAR_PLACES + FAR_PLACES * (FAR_PLACES + 1) / 2 + 2;
const GAPS: usize = 0;
const PAIRS: usize = GAPS + 2 * PLACES * GAP_KINDS;
const ROOMS: usize = PAIRS + 3 * 2 * 81;
const STACKS: usize = ROOMS + Rules::MAX_SIDE * 4;
/// There are two full sets of features, each of this size. The parity of the number of empty cells,
/// which says who would fill the last cell, selects the set.
const PER_SIDE: usize = STACKS + 4 * 2 * 7;
pub(crate) const COUNT: usize = 2 * PER_SIDE;

/// `CELL_CLASS_TABLE[parity][height][row]` is the class of the cell at `row` in a column of
/// `height` checkers, where `parity` is the board's height modulo 2.
const COLUMNS: [[[u8; 16]; Rules::MAX_SIDE + 1]; 2] = {
    let mut table = [[[FILLED; 16]; Rules::MAX_SIDE + 1]; 2];
    let mut index = 0;
    while index < 2 * (Rules::MAX_SIDE + 1) * 16 {
        let (parity, height, row) = (index % 2, index / 32, index / 2 % 16);
        if row >= height {
            let over = if row - height < HIGHEST {
                row - height
            } else {
                HIGHEST
            };
            table[parity][height][row] = (2 * over + (row + parity) % 2) as u8;
        }
        index += 1;
    }
    table
};

/// Maps four bits about two cells (two bits for "on a line that this side can still complete", then
/// two for "is a threat") to one of nine states. Each cell is on no such line, on such a line, or a
/// threat.
const PAIR_STATES: [usize; 16] = [0, 1, 3, 4, 2, 2, 5, 5, 6, 7, 6, 7, 8, 8, 8, 8];

/// A column keeps at most this many features, and any more are dropped. Only long lines on a tall
/// board reach the limit.
const MOST: usize = 63;

/// The indexes of the features that are present in each column of a position.
pub(crate) struct Facts {
    lists: [[u16; MOST + 1]; Rules::MAX_SIDE],
    lengths: [usize; Rules::MAX_SIDE],
}

impl Facts {
    #[inline(always)]
    pub fn of<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> Self {
        let mut facts = Self {
            lists: [[0; MOST + 1]; Rules::MAX_SIDE],
            lengths: [0; Rules::MAX_SIDE],
        };
        // Passing the usual line length as a constant lets the compiler unroll the loops.
        match geometry.rules.connect() {
            4 => gather(4, geometry, node, &mut facts),
            line => gather(line, geometry, node, &mut facts),
        }
        facts
    }

    #[inline(always)]
    pub fn in_column(&self, column: usize) -> &[u16] {
        &self.lists[column][..self.lengths[column].min(MOST)]
    }

    #[inline(always)]
    fn add(&mut self, column: usize, fact: usize) {
        self.lists[column][self.lengths[column].min(MOST)] = fact as u16;
        self.lengths[column] += 1;
    }
}

#[inline(always)]
fn gather<B: Bits>(line: usize, geometry: &Geometry<B>, node: &Node<B>, facts: &mut Facts) {
    let (rules, stride) = (geometry.rules, geometry.stride);
    let base = PER_SIDE * (node.empty as usize % 2);
    let bits = |board: B, from: u32| (board >> from).halves()[0] as usize;
    let (mut places, mut columns, mut heights) =
        ([FILLED; 128 + 16], [0; 128 + 16], [0; Rules::MAX_SIDE]);
    for (column, height) in heights.iter_mut().enumerate().take(rules.width()) {
        let bottom = column * stride as usize;
        *height = bits(node.filled, bottom as u32).trailing_ones() as usize;
        places[bottom..bottom + 16].copy_from_slice(&COLUMNS[rules.height() % 2][*height]);
        columns[bottom..bottom + 16].fill(column as u8);
    }
    let checkers = [node.own, node.own ^ node.filled];
    let reachable = geometry.board & !geometry.above(node.own_threats & node.other_threats);
    let threats = [node.own_threats & reachable, node.other_threats & reachable];
    let mut live = [B::ZERO; 2];
    for side in 0..2 {
        let first = base + GAPS + side * PLACES * GAP_KINDS;
        let mut tell = |bit: u32, kind: usize| {
            facts.add(
                columns[bit as usize].into(),
                first + usize::from(places[bit as usize]) * GAP_KINDS + kind,
            )
        };
        for cell in threats[side].singles() {
            tell(cell.trailing_zeros(), 0);
        }
        // A line is ignored if it runs through an existing threat of the same side, or through the
        // cell just above an opponent's threat.
        let free = reachable & !(checkers[1 - side] | threats[side] | threats[1 - side] << 1);
        for step in [stride, stride - 1, stride + 1] {
            let (mut starts, mut begun) = (free, checkers[side]);
            for i in 1..line as u32 {
                starts &= free >> (i * step);
                begun |= checkers[side] >> (i * step);
            }
            for i in 0..line as u32 {
                live[side] |= starts << (i * step);
            }
            for start in (starts & begun).singles() {
                let (mut gap, mut size) = ([0; 8], 0);
                for bit in (0..line as u32).map(|i| start.trailing_zeros() + i * step) {
                    gap[size % 8] = bit;
                    size += usize::from(places[bit as usize] != FILLED);
                }
                let far = |index: usize| {
                    let place = usize::from(places[gap[index] as usize]);
                    place.min(FAR_PLACES - 2 + place % 2)
                };
                let two =
                    |a: usize, b: usize| 1 + FAR_PLACES + a.max(b) * (a.max(b) + 1) / 2 + a.min(b);
                match size {
                    2 => {
                        tell(gap[0], 1 + far(1));
                        tell(gap[1], 1 + far(0));
                    }
                    3 => {
                        for (i, &bit) in gap[..3].iter().enumerate() {
                            tell(bit, two(far((i + 1) % 3), far((i + 2) % 3)));
                        }
                    }
                    _ => {
                        for &bit in &gap[..size] {
                            tell(bit, GAP_KINDS - 1 - size % 2);
                        }
                    }
                }
            }
        }
    }
    for (column, &height) in heights.iter().enumerate().take(rules.width()) {
        let (room, bottom) = (rules.height() - height, column as u32 * stride);
        if room == 0 {
            continue;
        }
        let above = |board: B| bits(board, bottom + height as u32) & ((1 << room) - 1);
        let sides = [0, 1].map(|side| [above(live[side]), above(threats[side])]);
        for pair in 0..3 {
            let [own, other] = sides.map(|[live, threats]| {
                PAIR_STATES[live >> (2 * pair) & 3 | (threats >> (2 * pair) & 3) << 2]
            });
            facts.add(
                column,
                base + PAIRS + (2 * pair + room % 2) * 81 + 9 * own + other,
            );
        }
        let from_edge = column.min(rules.width() - 1 - column).min(3);
        facts.add(column, base + ROOMS + 4 * (room - 1) + from_edge);
        // The last feature describes the run of one colour at the top of the column, if that run
        // can still become a vertical line.
        let runs = checkers.map(|checkers| {
            ((bits(checkers, bottom) as u16) << 1 << (15 - height)).leading_ones() as usize
        });
        let missing = line.saturating_sub(runs[0] + runs[1]).max(1);
        let stack = if missing <= room {
            missing.min(3) + 3 * usize::from(runs[1] > 0)
        } else {
            0
        };
        facts.add(
            column,
            base + STACKS + (2 * (line - 3) + room % 2) * 7 + stack,
        );
    }
}
