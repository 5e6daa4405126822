//! The stacks of checkers that one column can hold while nobody has won.

/// The colours are not Red and Black, but the side that moved last and the other side. Taking the
/// first move off a game leaves its last move alone, so no look-up has to swap the colours.
pub(super) type Colour = usize;

/// The colour of the checker that was played `moves_ago` moves before the last one.
pub(super) const fn colour_of_move(moves_ago: usize) -> Colour {
    moves_ago % 2
}

/// How many of a game's `checkers` each colour has.
pub(super) const fn colour_counts(checkers: usize) -> [usize; 2] {
    [checkers.div_ceil(2), checkers / 2]
}

/// The checkers in one column.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Stack {
    /// Each colour's rows, with the bottom row in the lowest bit.
    pub rows: [u8; 2],
}

impl Stack {
    pub fn colour_counts(self) -> [usize; 2] {
        self.rows.map(|rows| rows.count_ones() as usize)
    }

    pub const fn height(self) -> usize {
        (self.rows[0] | self.rows[1]).count_ones() as usize
    }

    pub const fn starts_with(self, colour: Colour) -> bool {
        self.rows[colour] & 1 == 1
    }

    fn has_line(self) -> bool {
        let has_four = |rows: u8| rows & rows >> 1 & rows >> 2 & rows >> 3 != 0;
        self.rows.into_iter().any(has_four)
    }

    fn without_bottom(self) -> Self {
        Self {
            rows: self.rows.map(|rows| rows >> 1),
        }
    }
}

/// A stack's number. They go by height and then by colour count, so the empty stack is 0.
pub(super) type StackId = u8;

/// The result of taking a checker that is not there. It sorts after every real stack.
pub(super) const NO_STACK: StackId = StackId::MAX;

/// A table with an entry for every `StackId`, so that reading it needs no bounds check.
pub(super) type ByStack<T> = [T; 256];

/// Every stack without a vertical line, up to some height.
pub(super) struct Stacks {
    pub max_height: usize,
    pub len: usize,
    pub by_id: ByStack<Stack>,
    /// For each colour, the stack that is left when a bottom checker of that colour is taken.
    pub without_bottom: [ByStack<StackId>; 2],
}

impl Stacks {
    pub fn new(max_height: usize) -> Self {
        let of_height = |height: usize| {
            let all_rows = (1_u8 << height) - 1;
            (0..=all_rows).map(move |rows| Stack {
                rows: [rows, all_rows ^ rows],
            })
        };
        let mut stacks = Vec::from_iter((0..=max_height).flat_map(of_height));
        stacks.retain(|stack| !stack.has_line());
        stacks.sort_by_key(|stack| (stack.height(), stack.colour_counts()));
        let by_id: ByStack<Stack> =
            std::array::from_fn(|id| stacks.get(id).copied().unwrap_or_default());
        let without_bottom = |colour: Colour| {
            by_id.map(|stack| {
                let rest = stack.without_bottom();
                let id = stacks.iter().position(|&other| other == rest);
                id.filter(|_| stack.starts_with(colour))
                    .map_or(NO_STACK, |id| id as StackId)
            })
        };
        Self {
            max_height,
            len: stacks.len(),
            by_id,
            without_bottom: [0, 1].map(without_bottom),
        }
    }

    pub fn get(&self, id: StackId) -> Stack {
        self.by_id[usize::from(id)]
    }

    /// The checkers of each colour in all of these stacks.
    pub fn colour_counts(&self, ids: &[StackId]) -> [usize; 2] {
        let counts = ids.iter().map(|&id| self.get(id).colour_counts());
        counts.fold([0, 0], |sum, counts| {
            [sum[0] + counts[0], sum[1] + counts[1]]
        })
    }
}
