//! A depth-limited alpha-beta search with a heuristic evaluation, for the middle levels.

use crate::rules::{Bits, Geometry, Position};
use crate::solve::SearchNode;

/// The value of a win, which exceeds any heuristic value. The number of empty cells is added to it,
/// so that a sooner win is worth more.
const WIN_VALUE: i32 = 10_000;
/// The value of a threat. For comparison, a checker is worth 1 for each line through its cell.
const THREAT_VALUE: i32 = 8;
/// The extra value of a threat on a row that its owner gets if the players fill the board in turn.
const ZUGZWANG_THREAT_VALUE: i32 = 16;

/// The depth, the node limit and the randomness of one level's search.
pub(super) struct LookaheadSettings {
    pub max_depth: u32,
    /// Iterative deepening stops once this many nodes have been searched, which limits the time on
    /// a large board.
    pub node_limit: u64,
    /// The largest random amount that is added to a move's value.
    pub max_noise: i32,
}

/// Returns the best-looking of `columns`, which must all be open.
pub(super) fn best_column(
    position: &Position,
    columns: &[usize],
    settings: &LookaheadSettings,
    rng: &mut fastrand::Rng,
) -> Option<usize> {
    let mut search = AlphaBetaSearch::new(position);
    let geometry = search.geometry;
    let root = SearchNode::new(&geometry, position);
    let mut values = Vec::new();
    for depth in 0..settings.max_depth.min(root.empty_count as u32) {
        let value = |&column: &usize| {
            let cell = geometry.playable_cells(root.filled) & geometry.column_mask(column);
            let balance = -search.cell_value(cell);
            match (cell & root.own_threats).any() {
                true => 2 * WIN_VALUE,
                false => -search.negamax(
                    &root.after(&geometry, cell),
                    balance,
                    depth,
                    -2 * WIN_VALUE,
                    2 * WIN_VALUE,
                ),
            }
        };
        values = columns.iter().map(value).collect();
        if search.nodes > settings.node_limit {
            break;
        }
    }
    let with_noise = |value: i32| value + rng.i32(0..=settings.max_noise);
    let best = values.into_iter().map(with_noise).zip(columns).max();
    best.map(|(_, &column)| column)
}

struct AlphaBetaSearch {
    geometry: Geometry<u128>,
    /// A bitboard of each column, ordered from the centre outwards.
    columns_centre_first: Vec<u128>,
    line_count_by_cell: [i32; 128],
    nodes: u64,
}

impl AlphaBetaSearch {
    fn new(position: &Position) -> Self {
        let rules = position.rules();
        let geometry = Geometry::new(rules);
        let mut order: Vec<usize> = (0..rules.width()).collect();
        order.sort_by_key(|&column| rules.distance_from_centre(column));
        Self {
            geometry,
            columns_centre_first: order
                .into_iter()
                .map(|column| geometry.column_mask(column))
                .collect(),
            line_count_by_cell: geometry.line_counts_by_cell(),
            nodes: 0,
        }
    }

    fn cell_value(&self, cell: u128) -> i32 {
        self.line_count_by_cell[cell.trailing_zeros() as usize]
    }

    /// Returns the value of `node` for the side to move, by alpha-beta search. `balance` is the
    /// value of the checkers that this side has played since the root, minus the value of the
    /// opponent's.
    fn negamax(
        &mut self,
        node: &SearchNode<u128>,
        balance: i32,
        depth: u32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        self.nodes += 1;
        if node.empty_count == 0 {
            return 0;
        }
        if (self.geometry.playable_cells(node.filled) & node.own_threats).any() {
            return WIN_VALUE + node.empty_count;
        }
        let moves = node.safe_moves(&self.geometry);
        if !moves.any() {
            return -WIN_VALUE - node.empty_count + 1;
        }
        if depth == 0 {
            return balance + self.threat_value_difference(node);
        }
        for index in 0..self.columns_centre_first.len() {
            let cell = moves & self.columns_centre_first[index];
            if cell.any() && alpha < beta {
                let next = node.after(&self.geometry, cell);
                let balance = -balance - self.cell_value(cell);
                alpha = alpha.max(-self.negamax(&next, balance, depth - 1, -beta, -alpha));
            }
        }
        alpha
    }

    fn threat_value_difference(&self, node: &SearchNode<u128>) -> i32 {
        let own_rows = node.zugzwang_rows(&self.geometry);
        let threats_value = |threats: u128, rows: u128| {
            THREAT_VALUE * threats.count_ones() as i32
                + ZUGZWANG_THREAT_VALUE * (threats & rows).count_ones() as i32
        };
        threats_value(node.own_threats, own_rows) - threats_value(node.opponent_threats, !own_rows)
    }
}
