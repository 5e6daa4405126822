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

use super::pick::pick;
use crate::rules::{Bits, Geometry, Player, Position, Rules};
use serde::{Deserialize, Serialize};

/// One run's estimates of the wins, draws and nodes in the whole tree.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Sample {
    pub wins: [f64; 2],
    pub draws: f64,
    pub calls: f64,
    /// Whether the run may have skipped any move. If not, its totals are exact.
    pub thinned: bool,
    /// The number of times that the population was halved to keep it within its limit, summed over
    /// all plies. It is non-zero only for a sparse tree.
    pub halvings: f64,
}

pub(super) fn sample(position: &Position, take_wins: bool, population: usize, seed: u64) -> Sample {
    if position.rules().fits_u64() {
        Run::<u64>::new(position, take_wins, seed).walk(position, population)
    } else {
        Run::<u128>::new(position, take_wins, seed).walk(position, population)
    }
}

/// A sampled position, from the point of view of the side to move, which stands for many paths
/// through the tree.
#[derive(Clone, Copy)]
struct Walker<B> {
    own: B,
    filled: B,
    /// The empty cells that would win for the side to move, and for the other side.
    threats: [B; 2],
    /// The empty cells that play can still reach. No game gets past a cell that wins for both
    /// sides.
    open: B,
    paths: f64,
    /// `path_count` times the number of orders in which the reachable cells can be filled.
    orders: f64,
    /// A guess at the number of games below all the paths that this walker stands for. It decides
    /// the walker's share of the next ply.
    promise: f64,
    /// The number of threats of the side to move minus the opponent's, with wrapping. It hints at
    /// which side wins most games from here.
    balance: u8,
}

// The constants below were tuned on the empty 7x6 board. Nearby values do about as well.
/// The whole population of walkers is used once there are this many empty cells or fewer, which is
/// where most games are decided.
const LATE_CELLS: f64 = 16.0;
/// The smallest fraction of the population that is used in the earlier plies.
const EARLY_SHARE: f64 = 0.25;
/// A walker whose fair share of the next ply is at least this many walkers splits, and makes
/// several moves.
const SPLIT_FROM: f64 = 2.0;
/// A walker whose fair share of the next ply is less than this many walkers may be dropped at
/// random.
const SAFE_FROM: f64 = 0.45;
/// Every walker survives with at least this probability, in case its importance is badly
/// underestimated.
const LEAST_CHANCE: f64 = 0.02;

const MOST_CELLS: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

struct Run<B> {
    geometry: Geometry<B>,
    take_wins: bool,
    rng: fastrand::Rng,
    to_move: Player,
    sample: Sample,
    factorials: [f64; MOST_CELLS + 1],
    /// Entry `n` is a guess at the fraction of games that are not ended early when the board has
    /// `n` threats.
    survival: [f64; MOST_CELLS + 1],
    /// For each bit index, the bitboard of that bit's column.
    columns: [B; 128],
}

impl<B: Bits> Run<B> {
    fn new(position: &Position, take_wins: bool, seed: u64) -> Self {
        let per_threat = if take_wins { 0.35 } else { 0.62 };
        let mut factorials = [1.0; MOST_CELLS + 1];
        let mut survival = [1.0; MOST_CELLS + 1];
        for n in 1..=MOST_CELLS {
            factorials[n] = factorials[n - 1] * n as f64;
            survival[n] = survival[n - 1] * per_threat;
        }
        let geometry = Geometry::new(position.rules());
        let last = position.rules().width() - 1;
        let column = |bit: usize| geometry.column(last.min(bit / geometry.stride as usize));
        Self {
            geometry,
            take_wins,
            rng: fastrand::Rng::with_seed(seed),
            to_move: position.to_move(),
            sample: Sample::default(),
            factorials,
            survival,
            columns: std::array::from_fn(column),
        }
    }

    fn walk(mut self, position: &Position, population: usize) -> Sample {
        let filled: B = position.filled();
        let threats = |side: Player| self.geometry.completions(position.checkers(side)) & !filled;
        let threats = [self.to_move, self.to_move.opponent()].map(threats);
        let open = self.open_cells(filled, threats);
        let mut walkers = vec![Walker {
            own: position.checkers(self.to_move),
            filled,
            threats,
            open,
            paths: 1.0,
            orders: self.fill_orders(open),
            promise: 1.0,
            balance: 0,
        }];
        let mut children = Vec::with_capacity(2 * population);
        for empty in (1..=position.empty_count()).rev() {
            let early = (LATE_CELLS / empty as f64).powi(2).clamp(EARLY_SHARE, 1.0);
            let target = population as f64 * early;
            let most_moves = walkers.len() * position.rules().width().min(empty);
            let scale = if most_moves as f64 <= target {
                f64::INFINITY
            } else {
                target / walkers.iter().map(|walker| walker.promise).sum::<f64>()
            };
            match self.take_wins && position.rules().connect() == 3 {
                true => self.spread(&walkers, population / 2, &mut children),
                false => self.descend(&walkers, scale, &mut children),
            }
            std::mem::swap(&mut walkers, &mut children);
            self.to_move = self.to_move.opponent();
        }
        self.sample.draws = walkers.iter().map(|walker| walker.paths).sum();
        self.sample.calls += self.sample.draws;
        self.sample
    }

    /// Advances `walkers` by one ply into `children`. A walker's fair share of the children is
    /// `scale` times its importance. Most walkers simply make one move, however, because splitting
    /// or dropping a walker adds variance.
    fn descend(&mut self, walkers: &[Walker<B>], scale: f64, children: &mut Vec<Walker<B>>) {
        // Walkers with the same threat difference share one accumulator for systematic sampling, so
        // that the walkers dropped favour neither side.
        let mut luck = [(); 8].map(|()| self.rng.f64());
        children.clear();
        for walker in walkers {
            let moves = self.count_wins(walker);
            let share = walker.promise * scale;
            if !moves.any() {
                continue;
            }
            if share >= SPLIT_FROM {
                self.split(walker, moves, f64::from((share + 0.5) as u32), children);
                continue;
            }
            self.sample.thinned = true;
            let mut chance = 1.0;
            if share < SAFE_FROM {
                chance = (share / SAFE_FROM).max(LEAST_CHANCE);
                let luck = &mut luck[usize::from(walker.balance) % 8];
                *luck += chance;
                if *luck < 1.0 {
                    continue;
                }
                *luck -= 1.0;
            }
            let (bit, cells) = pick(cells_over(walker.open, moves), self.rng.u32(..));
            let cell = self.columns[bit % 128] & moves;
            let room = room_over(walker.open, cell);
            children.push(self.child(walker, cell, room, f64::from(cells) / (chance * room)));
        }
    }

    /// Adds `walker` to the totals, with those of its moves whose games are known without sampling.
    /// Returns the cells of its other moves.
    #[inline(always)]
    fn count_wins(&mut self, walker: &Walker<B>) -> B {
        let [own_threats, other_threats] = walker.threats;
        let playable = self.geometry.playable(walker.filled);
        let mut wins = playable & own_threats;
        let mut moves = playable ^ wins;
        if self.take_wins {
            if wins.any() {
                (wins, moves) = (wins.lowest(), B::ZERO);
            }
            // When wins must be taken, a move that lets the opponent win has exactly one game below
            // it.
            let safe = self.geometry.safe_moves(playable, other_threats) & moves;
            let lost = walker.paths * f64::from((moves ^ safe).count_ones());
            self.sample.wins[self.to_move.opponent().index()] += lost;
            self.sample.calls += 2.0 * lost;
            moves = safe;
        }
        let won = walker.paths * f64::from(wins.count_ones());
        self.sample.wins[self.to_move.index()] += won;
        self.sample.calls += walker.paths + won;
        moves
    }

    /// Makes about `copies` of the `moves`, chosen by systematic sampling: the moves' probabilities
    /// are added up from a random start, and a move is made each time that the sum passes a whole
    /// number.
    fn split(&mut self, walker: &Walker<B>, moves: B, copies: f64, children: &mut Vec<Walker<B>>) {
        let per_cell = copies / f64::from(cells_over(walker.open, moves).count_ones());
        let mut reach = self.rng.f64();
        for cell in moves.singles() {
            let room = room_over(walker.open, cell);
            let chance = (per_cell * room).min(1.0);
            self.sample.thinned |= chance < 1.0;
            reach += chance;
            if reach >= 1.0 {
                reach -= 1.0;
                children.push(self.child(walker, cell, room, 1.0 / chance));
            }
        }
    }

    /// Returns `walker` after a move to `cell`. The cell's column has `room` reachable cells, and
    /// the move was chosen with probability `1 / boost`.
    #[inline(always)]
    fn child(&self, walker: &Walker<B>, cell: B, room: f64, boost: f64) -> Walker<B> {
        let filled = walker.filled | cell;
        let threats = [
            walker.threats[1] & !cell,
            self.geometry.completions(walker.own | cell) & !filled,
        ];
        let open = self.open_cells(filled, threats);
        let paths = walker.paths * boost;
        let orders = if open == walker.open ^ cell {
            walker.orders * boost * room / f64::from(walker.open.count_ones())
        } else {
            paths * self.fill_orders(open)
        };
        let [own, other] = threats.map(|cells| (cells & open).count_ones());
        Walker {
            own: walker.own ^ walker.filled,
            filled,
            threats,
            open,
            paths,
            orders,
            promise: orders * self.survival[((own + other) as usize).min(MOST_CELLS)],
            balance: own.wrapping_sub(other) as u8,
        }
    }

    #[inline(always)]
    fn open_cells(&self, filled: B, threats: [B; 2]) -> B {
        self.geometry.board & !filled & !self.geometry.above(threats[0] & threats[1])
    }

    /// Returns the number of orders in which the `open` cells can be filled, given that each column
    /// fills from the bottom.
    fn fill_orders(&self, open: B) -> f64 {
        let mut within_columns = 1.0;
        for cell in (open & !(open << 1)).singles() {
            within_columns *= self.factorials[room_over(open, cell) as usize];
        }
        self.factorials[open.count_ones() as usize] / within_columns
    }
}

/// Returns the number of `open` cells in the column whose lowest open cell is `cell`. Adding `cell`
/// to `open` carries past all those cells, which finds the top.
#[inline(always)]
fn room_over<B: Bits>(open: B, cell: B) -> f64 {
    f64::from(((open + cell) & !open).trailing_zeros() - cell.trailing_zeros())
}

/// Returns the `open` cells that are in the columns of `moves`.
#[inline(always)]
fn cells_over<B: Bits>(open: B, moves: B) -> B {
    open & !(open + moves)
}
