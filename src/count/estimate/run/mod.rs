//! One unbiased sample of a game tree's size.
//!
//! A run walks down the tree a ply at a time with a population of walkers, each a position
//! standing for some number of paths. Wins are counted as they come into sight. A walker makes
//! each of its other moves with a known chance, and the paths of the move made are divided by
//! that chance, so every expected total stays the same. The chances favour positions with many
//! games under them; a poor guess at that widens the margin but cannot bias the result.

mod sparse;

use super::pick::pick;
use crate::rules::{Bits, Geometry, Player, Position, Rules};
use serde::{Deserialize, Serialize};

/// The totals of one run.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Sample {
    pub wins: [f64; 2],
    pub draws: f64,
    pub calls: f64,
    /// False if the run made every move, so that its totals are exact.
    pub thinned: bool,
    /// How often the positions of a sparse tree were halved, over all its plies.
    pub halvings: f64,
}

pub(super) fn sample(position: &Position, take_wins: bool, population: usize, seed: u64) -> Sample {
    if position.rules().fits_u64() {
        Run::<u64>::new(position, take_wins, seed).walk(position, population)
    } else {
        Run::<u128>::new(position, take_wins, seed).walk(position, population)
    }
}

/// A position, seen by the side to move.
#[derive(Clone, Copy)]
struct Walker<B> {
    own: B,
    filled: B,
    /// The empty cells that would win for the side to move, and for the other side.
    threats: [B; 2],
    /// The empty cells that play can reach: nothing gets past a cell that wins for both.
    open: B,
    paths: f64,
    /// Its paths times the number of orders in which the open cells can be filled.
    orders: f64,
    /// A guess at the games under all its paths.
    promise: f64,
    /// Its threats less the other side's, wrapped: a hint of who wins those games.
    balance: u8,
}

// The tuning below was measured on the empty 7x6 board; nearby values do about as well.
/// The population is full from this many empty cells down, where games are decided.
const LATE_CELLS: f64 = 16.0;
/// The least share of the population used before then.
const EARLY_SHARE: f64 = 0.25;
/// A walker with this share of the next ply makes several moves.
const SPLIT_FROM: f64 = 2.0;
/// A walker with less than this share may die.
const SAFE_FROM: f64 = 0.45;
/// No walker's chance is lower, in case its promise is far too low.
const LEAST_CHANCE: f64 = 0.02;

const MOST_CELLS: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

struct Run<B> {
    geometry: Geometry<B>,
    take_wins: bool,
    rng: fastrand::Rng,
    to_move: Player,
    sample: Sample,
    factorials: [f64; MOST_CELLS + 1],
    /// The share of games that survive a given number of threats.
    survival: [f64; MOST_CELLS + 1],
    /// The column of each bit.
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

    /// Takes `walkers` one ply down. Each has a fair share of `scale` times its promise of the
    /// `children`, but most simply make one move: every split and every death adds noise.
    fn descend(&mut self, walkers: &[Walker<B>], scale: f64, children: &mut Vec<Walker<B>>) {
        // Walkers with the same balance share their luck, so that deaths favour neither side.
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

    /// Counts `walker` and the moves whose games are known without sampling. Returns the others.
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
            // A move that hands over a win has just one game under it.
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

    /// Makes about `copies` of the `moves`, by laying their chances end to end and dropping a
    /// comb on them.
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

    /// `walker` after a move to `cell`, which has `room` open cells and a chance of 1 / `boost`.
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

    /// The number of orders in which the `open` cells can be filled.
    fn fill_orders(&self, open: B) -> f64 {
        let mut within_columns = 1.0;
        for cell in (open & !(open << 1)).singles() {
            within_columns *= self.factorials[room_over(open, cell) as usize];
        }
        self.factorials[open.count_ones() as usize] / within_columns
    }
}

/// The number of `open` cells in a column, given the lowest: adding it carries past them all.
#[inline(always)]
fn room_over<B: Bits>(open: B, cell: B) -> f64 {
    f64::from(((open + cell) & !open).trailing_zeros() - cell.trailing_zeros())
}

/// The `open` cells in the columns of `moves`.
#[inline(always)]
fn cells_over<B: Bits>(open: B, moves: B) -> B {
    open & !(open + moves)
}
