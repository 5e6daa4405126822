//! Stores and looks up the number of move orders that produce each bag of a layer.

use super::bags::Layer;
use super::lanes::{LANES, LaneNumbers, Lanes};
use super::stacks::{NO_STACK, StackId};

/// A number of move orders below 2^90, as three 30-bit digits with the lowest first. No bag of the
/// 7x6 board needs more than 88 bits.
pub(super) type PackedOrderCount = [u32; 3];

const DIGIT_BITS: usize = 30;

pub(super) fn pack_order_count(orders: u128) -> PackedOrderCount {
    assert!(
        orders >> (3 * DIGIT_BITS) == 0,
        "a count of orders overflows"
    );
    [0, 1, 2].map(|digit| (orders >> (digit * DIGIT_BITS)) as u32 & ((1 << DIGIT_BITS) - 1))
}

/// The numbers of move orders of one layer's bags. The table asks the system for huge pages,
/// because its look-ups range over gigabytes.
pub(super) struct OrderCountTable(memmap2::MmapMut);

impl OrderCountTable {
    pub fn new(bag_count: usize) -> std::io::Result<Self> {
        let memory = memmap2::MmapMut::map_anon(bag_count * size_of::<PackedOrderCount>())?;
        // A failure is ignored: without huge pages the count is slower, but still correct.
        #[cfg(target_os = "linux")]
        memory.advise(memmap2::Advice::HugePage).ok();
        Ok(Self(memory))
    }

    pub fn entries(&mut self) -> &mut [PackedOrderCount] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// The number of move orders of the bag in each lane, stored as one array for each 30-bit digit.
pub(super) struct LaneOrderCounts([Lanes<u32>; 3]);

impl LaneOrderCounts {
    /// Looks up the number of move orders of each lane's bag, where `stack_ids_by_slot[i][lane]` is
    /// the bag's `i`-th stack. A bag that contains `NO_STACK` gets zero.
    pub fn look_up<const W: usize>(
        mut stack_ids_by_slot: [Lanes<StackId>; W],
        layer: &Layer<W>,
        table: &[PackedOrderCount],
    ) -> Self {
        sort_each_lane(&mut stack_ids_by_slot);
        // All the indexes are computed first, so that the cache misses of the reads below can
        // overlap.
        let indexes: Lanes<u32> = std::array::from_fn(|lane| {
            let bag = std::array::from_fn(|slot| stack_ids_by_slot[slot][lane]);
            let index = layer.index_of_bag(&bag);
            std::hint::select_unpredictable(bag[W - 1] == NO_STACK, u32::MAX, index)
        });
        let mut digits = [[0; LANES]; 3];
        for (lane, &index) in indexes.iter().enumerate() {
            let orders = table.get(index as usize).unwrap_or(&[0; 3]);
            for (digit, &value) in digits.iter_mut().zip(orders) {
                digit[lane] = value;
            }
        }
        Self(digits)
    }

    /// Splits the numbers into 15-bit parts for vector multiplication, and sets `parts` to each
    /// part with its left shift. A part that is zero in every lane is left out.
    pub fn split_into_15_bit_parts(&self, parts: &mut Vec<(LaneNumbers, usize)>) {
        parts.clear();
        for (digit_index, digit) in self.0.iter().enumerate() {
            for shift in [0, DIGIT_BITS / 2] {
                let part: Lanes<u16> =
                    std::array::from_fn(|lane| (digit[lane] >> shift) as u16 & 0x7FFF);
                if part.iter().fold(0, |all, value| all | value) != 0 {
                    parts.push((bytemuck::cast(part), digit_index * DIGIT_BITS + shift));
                }
            }
        }
    }
}

/// A running sum of move-order counts in each lane. Carries between the digits are put off until
/// the sum is read.
pub(super) struct LaneSums([Lanes<u64>; 3]);

impl LaneSums {
    pub const ZERO: Self = Self([[0; LANES]; 3]);

    pub fn add(&mut self, orders: &LaneOrderCounts) {
        let values = orders.0.as_flattened();
        for (sum, &value) in self.0.as_flattened_mut().iter_mut().zip(values) {
            *sum += u64::from(value);
        }
    }

    pub fn get(&self, lane: usize) -> u128 {
        let digit = |digit_index: usize| {
            u128::from(self.0[digit_index][lane]) << (digit_index * DIGIT_BITS)
        };
        digit(0) + digit(1) + digit(2)
    }
}

/// Sorts the stack ids within each lane, by a bubble sort that has no branches and so runs in all
/// lanes at once.
fn sort_each_lane<const W: usize>(stack_ids_by_slot: &mut [Lanes<StackId>; W]) {
    for end in (1..W).rev() {
        for slot in 0..end {
            let (lower, upper) = stack_ids_by_slot.split_at_mut(slot + 1);
            for (a, b) in lower[slot].iter_mut().zip(&mut upper[0]) {
                (*a, *b) = ((*a).min(*b), (*a).max(*b));
            }
        }
    }
}
