//! One sampling run: an unbiased random estimate of a game tree's wins, draws and nodes.
//!
//! A run descends the tree one ply at a time with a population of walkers. Each walker is a
//! position that stands for some number of paths from the root. A walker's winning moves are
//! counted exactly. Each of its other moves is made with a known probability, and the number of
//! paths is then divided by that probability, so the expected totals do not change.
//!
//! The probabilities favour positions that seem to have many games below them. A poor guess at that
//! widens the margin, but cannot bias the result.

mod sparse;

use super::pick::pick_set_bit;
use crate::rules::{Bits, Geometry, Player, Position, Rules};
use serde::{Deserialize, Serialize};

/// One run's estimates of the wins, draws and nodes in the whole tree.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct RunTotals {
    pub wins_by_side: [f64; 2],
    pub draws: f64,
    pub calls: f64,
    /// Whether the run may have skipped any move. If not, its totals are exact.
    pub has_skipped_moves: bool,
    /// The number of times that the population was halved to keep it within its limit, summed over
    /// all plies. It is non-zero only for a sparse tree.
    pub population_halvings: f64,
}

pub(super) fn sample_tree(
    position: &Position,
    take_wins: bool,
    population: usize,
    seed: u64,
) -> RunTotals {
    if position.rules().fits_u64() {
        TreeSampler::<u64>::new(position, take_wins, seed).walk_tree(position, population)
    } else {
        TreeSampler::<u128>::new(position, take_wins, seed).walk_tree(position, population)
    }
}

/// A sampled position, from the point of view of the side to move, which stands for many paths
/// through the tree.
#[derive(Clone, Copy)]
struct Walker<B> {
    own_checkers: B,
    filled: B,
    /// The empty cells that would win for the side to move, and for the other side.
    threats: [B; 2],
    /// The empty cells that play can still reach. No game gets past a cell that wins for both
    /// sides.
    reachable_cells: B,
    path_count: f64,
    /// `path_count` times the number of orders in which the reachable cells can be filled.
    weighted_fill_orders: f64,
    /// A guess at the number of games below all the paths that this walker stands for. It decides
    /// the walker's share of the next ply.
    importance: f64,
    /// The number of threats of the side to move minus the opponent's, as a wrapping byte (-1 is
    /// 255). It hints at which side wins most games from this position.
    threat_difference: u8,
}

// The constants below were tuned on the empty 7x6 board. Nearby values do about as well.
/// The whole population of walkers is used once there are this many empty cells or fewer, which is
/// where most games are decided.
const FULL_POPULATION_EMPTY_CELLS: f64 = 16.0;
/// The smallest fraction of the population that is used in the earlier plies.
const MIN_POPULATION_FRACTION: f64 = 0.25;
/// A walker whose fair share of the next ply is at least this many walkers splits, and makes
/// several moves.
const SPLIT_THRESHOLD: f64 = 2.0;
/// A walker whose fair share of the next ply is less than this many walkers may be dropped at
/// random.
const SURVIVAL_THRESHOLD: f64 = 0.45;
/// Every walker survives with at least this probability, in case its importance is badly
/// underestimated.
const MIN_SURVIVAL_PROBABILITY: f64 = 0.02;

const MAX_CELLS: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

struct TreeSampler<B> {
    geometry: Geometry<B>,
    take_wins: bool,
    rng: fastrand::Rng,
    to_move: Player,
    totals: RunTotals,
    factorials: [f64; MAX_CELLS + 1],
    /// Entry `n` is a guess at the fraction of games that are not ended early when the board has
    /// `n` threats.
    survival_by_threat_count: [f64; MAX_CELLS + 1],
    /// For each bit index, the bitboard of that bit's column.
    column_mask_by_bit: [B; 128],
}

impl<B: Bits> TreeSampler<B> {
    fn new(position: &Position, take_wins: bool, seed: u64) -> Self {
        let survival_per_threat = if take_wins { 0.35 } else { 0.62 };
        let mut factorials = [1.0; MAX_CELLS + 1];
        let mut survival_by_threat_count = [1.0; MAX_CELLS + 1];
        for n in 1..=MAX_CELLS {
            factorials[n] = factorials[n - 1] * n as f64;
            survival_by_threat_count[n] = survival_by_threat_count[n - 1] * survival_per_threat;
        }
        let geometry = Geometry::new(position.rules());
        let last = position.rules().width() - 1;
        let column = |bit: usize| geometry.column_mask(last.min(bit / geometry.stride as usize));
        Self {
            geometry,
            take_wins,
            rng: fastrand::Rng::with_seed(seed),
            to_move: position.to_move(),
            totals: RunTotals::default(),
            factorials,
            survival_by_threat_count,
            column_mask_by_bit: std::array::from_fn(column),
        }
    }

    fn walk_tree(mut self, position: &Position, population: usize) -> RunTotals {
        let filled: B = position.filled_cells();
        let threats =
            |side: Player| self.geometry.completing_cells(position.checkers(side)) & !filled;
        let threats = [self.to_move, self.to_move.opponent()].map(threats);
        let reachable_cells = self.find_reachable_cells(filled, threats);
        let mut walkers = vec![Walker {
            own_checkers: position.checkers(self.to_move),
            filled,
            threats,
            reachable_cells,
            path_count: 1.0,
            weighted_fill_orders: self.fill_order_count(reachable_cells),
            importance: 1.0,
            threat_difference: 0,
        }];
        let mut children = Vec::with_capacity(2 * population);
        for empty_count in (1..=position.empty_cell_count()).rev() {
            let population_fraction = (FULL_POPULATION_EMPTY_CELLS / empty_count as f64)
                .powi(2)
                .clamp(MIN_POPULATION_FRACTION, 1.0);
            let target_walker_count = population as f64 * population_fraction;
            let max_moves = walkers.len() * position.rules().width().min(empty_count);
            let scale = if max_moves as f64 <= target_walker_count {
                f64::INFINITY
            } else {
                target_walker_count / walkers.iter().map(|walker| walker.importance).sum::<f64>()
            };
            match self.take_wins && position.rules().connect() == 3 {
                true => self.advance_sparse_ply(&walkers, population / 2, &mut children),
                false => self.advance_one_ply(&walkers, scale, &mut children),
            }
            std::mem::swap(&mut walkers, &mut children);
            self.to_move = self.to_move.opponent();
        }
        self.totals.draws = walkers.iter().map(|walker| walker.path_count).sum();
        self.totals.calls += self.totals.draws;
        self.totals
    }

    /// Advances `walkers` by one ply into `children`. A walker's fair share of the children is
    /// `scale` times its importance. Most walkers simply make one move, however, because splitting
    /// or dropping a walker adds variance.
    fn advance_one_ply(
        &mut self,
        walkers: &[Walker<B>],
        scale: f64,
        children: &mut Vec<Walker<B>>,
    ) {
        // Walkers with the same threat difference share one accumulator for systematic sampling, so
        // that the walkers dropped favour neither side.
        let mut accumulator = [(); 8].map(|()| self.rng.f64());
        children.clear();
        for walker in walkers {
            let moves = self.count_decided_moves_and_return_rest(walker);
            let share = walker.importance * scale;
            if !moves.any() {
                continue;
            }
            if share >= SPLIT_THRESHOLD {
                self.split_walker(walker, moves, f64::from((share + 0.5) as u32), children);
                continue;
            }
            self.totals.has_skipped_moves = true;
            let mut chance = 1.0;
            if share < SURVIVAL_THRESHOLD {
                chance = (share / SURVIVAL_THRESHOLD).max(MIN_SURVIVAL_PROBABILITY);
                let accumulator = &mut accumulator[usize::from(walker.threat_difference) % 8];
                *accumulator += chance;
                if *accumulator < 1.0 {
                    continue;
                }
                *accumulator -= 1.0;
            }
            let (bit, cells) = pick_set_bit(
                reachable_cells_in_columns(walker.reachable_cells, moves),
                self.rng.u32(..),
            );
            let cell = self.column_mask_by_bit[bit % 128] & moves;
            let reachable_in_column = reachable_count_in_column(walker.reachable_cells, cell);
            children.push(self.child_walker(
                walker,
                cell,
                reachable_in_column,
                f64::from(cells) / (chance * reachable_in_column),
            ));
        }
    }

    /// Adds `walker` to the totals, with those of its moves whose games are known without sampling.
    /// Returns the cells of its other moves.
    #[inline(always)]
    fn count_decided_moves_and_return_rest(&mut self, walker: &Walker<B>) -> B {
        let [own_threats, other_threats] = walker.threats;
        let playable = self.geometry.playable_cells(walker.filled);
        let mut wins = playable & own_threats;
        let mut moves = playable ^ wins;
        if self.take_wins {
            if wins.any() {
                (wins, moves) = (wins.lowest_bit(), B::ZERO);
            }
            // When wins must be taken, a move that lets the opponent win has exactly one game below
            // it.
            let safe = self.geometry.safe_moves(playable, other_threats) & moves;
            let lost = walker.path_count * f64::from((moves ^ safe).count_ones());
            self.totals.wins_by_side[self.to_move.opponent().index()] += lost;
            self.totals.calls += 2.0 * lost;
            moves = safe;
        }
        let won = walker.path_count * f64::from(wins.count_ones());
        self.totals.wins_by_side[self.to_move.index()] += won;
        self.totals.calls += walker.path_count + won;
        moves
    }

    /// Makes about `expected_children` of the `moves`, chosen by systematic sampling: the moves'
    /// probabilities are added up from a random start, and a move is made each time that the sum
    /// passes a whole number.
    fn split_walker(
        &mut self,
        walker: &Walker<B>,
        moves: B,
        expected_children: f64,
        children: &mut Vec<Walker<B>>,
    ) {
        let per_cell = expected_children
            / f64::from(reachable_cells_in_columns(walker.reachable_cells, moves).count_ones());
        let mut cumulative_chance = self.rng.f64();
        for cell in moves.single_bits() {
            let reachable_in_column = reachable_count_in_column(walker.reachable_cells, cell);
            let chance = (per_cell * reachable_in_column).min(1.0);
            self.totals.has_skipped_moves |= chance < 1.0;
            cumulative_chance += chance;
            if cumulative_chance >= 1.0 {
                cumulative_chance -= 1.0;
                children.push(self.child_walker(walker, cell, reachable_in_column, 1.0 / chance));
            }
        }
    }

    /// Returns `walker` after a move to `cell`. The cell's column has `reachable_in_column`
    /// reachable cells, and the move was chosen with probability `1 / path_multiplier`.
    #[inline(always)]
    fn child_walker(
        &self,
        walker: &Walker<B>,
        cell: B,
        reachable_in_column: f64,
        path_multiplier: f64,
    ) -> Walker<B> {
        let filled = walker.filled | cell;
        let threats = [
            walker.threats[1] & !cell,
            self.geometry.completing_cells(walker.own_checkers | cell) & !filled,
        ];
        let reachable_cells = self.find_reachable_cells(filled, threats);
        let path_count = walker.path_count * path_multiplier;
        let weighted_fill_orders = if reachable_cells == walker.reachable_cells ^ cell {
            walker.weighted_fill_orders * path_multiplier * reachable_in_column
                / f64::from(walker.reachable_cells.count_ones())
        } else {
            path_count * self.fill_order_count(reachable_cells)
        };
        let [own, other] = threats.map(|cells| (cells & reachable_cells).count_ones());
        Walker {
            own_checkers: walker.own_checkers ^ walker.filled,
            filled,
            threats,
            reachable_cells,
            path_count,
            weighted_fill_orders,
            importance: weighted_fill_orders
                * self.survival_by_threat_count[((own + other) as usize).min(MAX_CELLS)],
            threat_difference: own.wrapping_sub(other) as u8,
        }
    }

    #[inline(always)]
    fn find_reachable_cells(&self, filled: B, threats: [B; 2]) -> B {
        self.geometry.all_cells & !filled & !self.geometry.cells_above(threats[0] & threats[1])
    }

    /// Returns the number of orders in which the `reachable` cells can be filled, given that each
    /// column fills from the bottom.
    fn fill_order_count(&self, reachable: B) -> f64 {
        let mut within_columns = 1.0;
        for cell in (reachable & !(reachable << 1)).single_bits() {
            within_columns *= self.factorials[reachable_count_in_column(reachable, cell) as usize];
        }
        self.factorials[reachable.count_ones() as usize] / within_columns
    }
}

/// Returns the number of `reachable` cells in the column whose lowest reachable cell is `cell`.
/// Adding `cell` to `reachable` carries past all those cells, which finds the top.
#[inline(always)]
fn reachable_count_in_column<B: Bits>(reachable: B, cell: B) -> f64 {
    f64::from(((reachable + cell) & !reachable).trailing_zeros() - cell.trailing_zeros())
}

/// Returns the `reachable` cells that are in the columns of `moves`.
#[inline(always)]
fn reachable_cells_in_columns<B: Bits>(reachable: B, moves: B) -> B {
    reachable & !(reachable + moves)
}
