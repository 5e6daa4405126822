//! A depth-limited alpha-beta search with a heuristic evaluation, for the middle levels.

use crate::rules::{Bits, Geometry, Position};
use crate::solve::Node;

/// The value of a win, which exceeds any heuristic value. The number of empty cells is added to it,
/// so that a sooner win is worth more.
const WIN: i32 = 10_000;
/// The value of a threat. For comparison, a checker is worth 1 for each line through its cell.
const THREAT: i32 = 8;
/// The extra value of a threat on a row that its owner gets if the players fill the board in turn.
const TIMELY_THREAT: i32 = 16;

/// The depth, the node limit and the randomness of one level's search.
pub(super) struct Effort {
    pub depth: u32,
    /// Iterative deepening stops once this many nodes have been searched, which limits the time on
    /// a large board.
    pub nodes: u64,
    /// The largest random amount that is added to a move's value.
    pub whim: i32,
}

/// Returns the best-looking of `columns`, which must all be open.
pub(super) fn best(
    position: &Position,
    columns: &[usize],
    effort: &Effort,
    rng: &mut fastrand::Rng,
) -> Option<usize> {
    let mut search = Search::new(position);
    let geometry = search.geometry;
    let root = Node::new(&geometry, position);
    let mut values = Vec::new();
    for depth in 0..effort.depth.min(root.empty as u32) {
        let value = |&column: &usize| {
            let cell = geometry.playable(root.filled) & geometry.column(column);
            let balance = -search.worth(cell);
            match (cell & root.own_threats).any() {
                true => 2 * WIN,
                false => -search.value(
                    &root.after(&geometry, cell),
                    balance,
                    depth,
                    -2 * WIN,
                    2 * WIN,
                ),
            }
        };
        values = columns.iter().map(value).collect();
        if search.nodes > effort.nodes {
            break;
        }
    }
    let with_whim = |value: i32| value + rng.i32(0..=effort.whim);
    let best = values.into_iter().map(with_whim).zip(columns).max();
    best.map(|(_, &column)| column)
}

struct Search {
    geometry: Geometry<u128>,
    /// A bitboard of each column, ordered from the centre outwards.
    order: Vec<u128>,
    lines_through: [i32; 128],
    nodes: u64,
}

impl Search {
    fn new(position: &Position) -> Self {
        let rules = position.rules();
        let geometry = Geometry::new(rules);
        let mut order: Vec<usize> = (0..rules.width()).collect();
        order.sort_by_key(|&column| rules.off_centre(column));
        Self {
            geometry,
            order: order
                .into_iter()
                .map(|column| geometry.column(column))
                .collect(),
            lines_through: geometry.lines_through(),
            nodes: 0,
        }
    }

    fn worth(&self, cell: u128) -> i32 {
        self.lines_through[cell.trailing_zeros() as usize]
    }

    /// Returns the value of `node` for the side to move, by alpha-beta search. `balance` is the
    /// value of the checkers that this side has played since the root, minus the value of the
    /// opponent's.
    fn value(
        &mut self,
        node: &Node<u128>,
        balance: i32,
        depth: u32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        self.nodes += 1;
        if node.empty == 0 {
            return 0;
        }
        if (self.geometry.playable(node.filled) & node.own_threats).any() {
            return WIN + node.empty;
        }
        let moves = node.safe_moves(&self.geometry);
        if !moves.any() {
            return -WIN - node.empty + 1;
        }
        if depth == 0 {
            return balance + self.threat_balance(node);
        }
        for index in 0..self.order.len() {
            let cell = moves & self.order[index];
            if cell.any() && alpha < beta {
                let next = node.after(&self.geometry, cell);
                let balance = -balance - self.worth(cell);
                alpha = alpha.max(-self.value(&next, balance, depth - 1, -beta, -alpha));
            }
        }
        alpha
    }

    fn threat_balance(&self, node: &Node<u128>) -> i32 {
        let own_rows = node.timely_rows(&self.geometry);
        let worth = |threats: u128, rows: u128| {
            THREAT * threats.count_ones() as i32
                + TIMELY_THREAT * (threats & rows).count_ones() as i32
        };
        worth(node.own_threats, own_rows) - worth(node.other_threats, !own_rows)
    }
}
