//! Treats a list of lines, each from the empty board, as a tree of moves.

/// The lines that go on with one move.
pub(super) struct Branch<'a> {
    /// The moves up to and including that move.
    pub moves: &'a [usize],
    pub lines: Vec<&'a [usize]>,
}

impl<'a> Branch<'a> {
    /// Returns the whole tree, in which the main line comes first.
    pub fn root(main_line: &'a [usize], variations: &'a [Vec<usize>]) -> Self {
        let variations = variations.iter().map(Vec::as_slice);
        Self {
            moves: &[],
            lines: [main_line].into_iter().chain(variations).collect(),
        }
    }

    /// Groups the lines by their next move, in the order in which those moves first appear.
    pub fn children(&self) -> Vec<Self> {
        let ply = self.moves.len();
        let mut children = Vec::<Self>::new();
        for &line in self.lines.iter().filter(|line| line.len() > ply) {
            match (children.iter_mut()).find(|child| child.moves[ply] == line[ply]) {
                Some(child) => child.lines.push(line),
                None => children.push(Self {
                    moves: &line[..=ply],
                    lines: vec![line],
                }),
            }
        }
        children
    }

    fn collect_ends(&self, ends: &mut Vec<Vec<usize>>) {
        let children = self.children();
        if children.is_empty() {
            ends.push(self.moves.to_vec());
        }
        for child in children {
            child.collect_ends(ends);
        }
    }
}

/// Returns `variations` without those that repeat another line or only begin one.
pub(super) fn distinct_variations(
    main_line: &[usize],
    variations: &[Vec<usize>],
) -> Vec<Vec<usize>> {
    let mut ends = Vec::new();
    if !variations.is_empty() {
        Branch::root(main_line, variations).collect_ends(&mut ends);
    }
    ends.retain(|line| line != main_line);
    ends
}
