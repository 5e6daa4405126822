//! Lists the stacks: the sequences of checkers that one column can hold without a vertical line.

/// A checker's colour: 0 for the side that moved last, and 1 for the other side. Removing a game's
/// first move does not change who moved last, so unlike Red and Black, these colours never need
/// swapping between layers.
pub(super) type RelativeColour = usize;

/// Returns the colour of the checker that was played `moves_ago` moves before the last move.
pub(super) const fn colour_of_move(moves_ago: usize) -> RelativeColour {
    moves_ago % 2
}

/// Returns how many of a game's `checkers` belong to each colour.
pub(super) const fn colour_counts(checkers: usize) -> [usize; 2] {
    [checkers.div_ceil(2), checkers / 2]
}

/// The checkers in one column.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Stack {
    /// For each colour, a bit mask of the rows that hold its checkers, with the bottom row in the
    /// lowest bit.
    pub rows_by_colour: [u8; 2],
}

impl Stack {
    pub fn colour_counts(self) -> [usize; 2] {
        self.rows_by_colour.map(|rows| rows.count_ones() as usize)
    }

    pub const fn height(self) -> usize {
        (self.rows_by_colour[0] | self.rows_by_colour[1]).count_ones() as usize
    }

    pub const fn has_bottom_colour(self, colour: RelativeColour) -> bool {
        self.rows_by_colour[colour] & 1 == 1
    }

    fn has_vertical_line(self) -> bool {
        let has_four = |rows: u8| rows & rows >> 1 & rows >> 2 & rows >> 3 != 0;
        self.rows_by_colour.into_iter().any(has_four)
    }

    fn without_bottom(self) -> Self {
        Self {
            rows_by_colour: self.rows_by_colour.map(|rows| rows >> 1),
        }
    }
}

/// The index of a stack. Stacks are sorted by height and then by their numbers of checkers of each
/// colour, so the empty stack is 0.
pub(super) type StackId = u8;

/// The id that results from removing a bottom checker that the stack does not have. It sorts after
/// every real stack.
pub(super) const NO_STACK: StackId = StackId::MAX;

/// A table with an entry for every `StackId`, so that reading it needs no bounds check.
pub(super) type ByStackId<T> = [T; 256];

/// A table of every stack that has no vertical line, up to some height.
pub(super) struct StackTable {
    pub max_height: usize,
    pub stack_count: usize,
    pub stack_by_id: ByStackId<Stack>,
    /// For each colour and stack, the stack that remains when its bottom checker is removed, or
    /// `NO_STACK` if the bottom checker is not of that colour.
    pub id_without_bottom: [ByStackId<StackId>; 2],
}

impl StackTable {
    pub fn new(max_height: usize) -> Self {
        let of_height = |height: usize| {
            let all_rows = (1_u8 << height) - 1;
            (0..=all_rows).map(move |rows| Stack {
                rows_by_colour: [rows, all_rows ^ rows],
            })
        };
        let mut stacks = Vec::from_iter((0..=max_height).flat_map(of_height));
        stacks.retain(|stack| !stack.has_vertical_line());
        stacks.sort_by_key(|stack| (stack.height(), stack.colour_counts()));
        let stack_by_id: ByStackId<Stack> =
            std::array::from_fn(|id| stacks.get(id).copied().unwrap_or_default());
        let without_bottom = |colour: RelativeColour| {
            stack_by_id.map(|stack| {
                let rest = stack.without_bottom();
                let id = stacks.iter().position(|&other| other == rest);
                id.filter(|_| stack.has_bottom_colour(colour))
                    .map_or(NO_STACK, |id| id as StackId)
            })
        };
        Self {
            max_height,
            stack_count: stacks.len(),
            stack_by_id,
            id_without_bottom: [0, 1].map(without_bottom),
        }
    }

    pub fn get(&self, id: StackId) -> Stack {
        self.stack_by_id[usize::from(id)]
    }

    /// Returns the total number of checkers of each colour in the stacks with these `ids`.
    pub fn colour_counts(&self, ids: &[StackId]) -> [usize; 2] {
        let counts = ids.iter().map(|&id| self.get(id).colour_counts());
        counts.fold([0, 0], |sum, counts| {
            [sum[0] + counts[0], sum[1] + counts[1]]
        })
    }
}
