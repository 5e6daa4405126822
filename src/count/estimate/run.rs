//! One unbiased sample of a game tree's size.
//!
//! A run walks down the tree a ply at a time with a capped population of positions, each
//! standing for some number of paths. Wins are counted as they appear. When a ply has too many
//! positions, each survives with a known chance and its paths are divided by that chance, so
//! every expected total stays the same. The chances favour positions with many games under them;
//! a poor guess at that widens the margin but cannot bias the result.

use crate::rules::{Bits, Geometry, Player, Position, Rules};

/// The totals of one run.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub wins: [f64; 2],
    pub draws: f64,
    pub calls: f64,
    /// False if the run kept every position, so that its totals are exact.
    pub thinned: bool,
}

pub(super) fn sample(position: &Position, take_wins: bool, population: usize, seed: u64) -> Sample {
    if position.rules().fits_u64() {
        Run::<u64>::new(position.rules(), take_wins).sample(position, population, seed)
    } else {
        Run::<u128>::new(position.rules(), take_wins).sample(position, population, seed)
    }
}

/// A position, seen by the side to move.
#[derive(Clone, Copy)]
struct Walker<B> {
    own: B,
    filled: B,
    /// The empty cells that would win for the side to move, and for the other side.
    threats: [B; 2],
    paths: f64,
    /// Its claim to survive: its paths times a guess at the games under it.
    promise: f64,
}

const MOST_CELLS: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

struct Run<B> {
    geometry: Geometry<B>,
    take_wins: bool,
    factorials: [f64; MOST_CELLS + 1],
    /// The share of games that survive a given number of threats.
    survival: [f64; MOST_CELLS + 1],
}

fn knob(name: &str, default: f64) -> f64 {
    std::env::var(name)
        .ok()
        .and_then(|v| v.parse().ok())
        .unwrap_or(default)
}

impl<B: Bits> Run<B> {
    fn new(rules: Rules, take_wins: bool) -> Self {
        let per_threat = if take_wins {
            knob("TW", 0.25)
        } else {
            knob("TH", 0.5)
        };
        let mut factorials = [1.0; MOST_CELLS + 1];
        let mut survival = [1.0; MOST_CELLS + 1];
        for n in 1..=MOST_CELLS {
            factorials[n] = factorials[n - 1] * n as f64;
            survival[n] = survival[n - 1] * per_threat;
        }
        Self {
            geometry: Geometry::new(rules),
            take_wins,
            factorials,
            survival,
        }
    }

    fn sample(&self, position: &Position, population: usize, seed: u64) -> Sample {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut to_move = position.to_move();
        let filled: B = position.filled();
        let threats = |side: Player| self.geometry.completions(position.discs(side)) & !filled;
        let mut walkers = vec![Walker {
            own: position.discs(to_move),
            filled,
            threats: [threats(to_move), threats(to_move.opponent())],
            paths: 1.0,
            promise: 1.0,
        }];
        let mut children = Vec::new();
        let mut sample = Sample::default();
        let (a, b) = (knob("A", 8.0), knob("B", 0.25));
        for empty in (0..position.empty_count()).rev() {
            children.clear();
            for walker in &walkers {
                self.expand(walker, to_move, &mut children, &mut sample);
            }
            let room = (population as f64 * (a / empty as f64).powi(2).clamp(b, 1.0)) as usize;
            sample.thinned |= thin(&children, room, rng.f64(), &mut walkers);
            to_move = to_move.opponent();
        }
        sample.draws = walkers.iter().map(|walker| walker.paths).sum();
        sample.calls += sample.draws;
        sample
    }

    /// Counts `walker` and its winning moves, and adds its other moves to `children`.
    #[inline(always)]
    fn expand(
        &self,
        walker: &Walker<B>,
        to_move: Player,
        children: &mut Vec<Walker<B>>,
        sample: &mut Sample,
    ) {
        let geometry = &self.geometry;
        let [own_threats, other_threats] = walker.threats;
        let playable = geometry.playable(walker.filled);
        let mut wins = playable & own_threats;
        let mut moves = playable ^ wins;
        if self.take_wins && wins.any() {
            (wins, moves) = (wins.lowest(), B::ZERO);
        }
        let won = walker.paths * f64::from(wins.count_ones());
        sample.wins[to_move.index()] += won;
        sample.calls += walker.paths + won;
        if self.take_wins {
            // A move that hands over a win has one game under it, so it needs no sampling.
            let safe = |&cell: &B| !(geometry.playable(walker.filled | cell) & other_threats).any();
            let safe = moves.singles().filter(safe).fold(B::ZERO, B::bitor);
            let lost = walker.paths * f64::from((moves ^ safe).count_ones());
            sample.wins[to_move.opponent().index()] += lost;
            sample.calls += 2.0 * lost;
            moves = safe;
        }

        let fatal = own_threats & other_threats;
        let open = self.open_cells(walker.filled, fatal);
        let per_cell = walker.paths * self.fill_orders(open) / f64::from(open.count_ones());
        for cell in moves.singles() {
            let filled = walker.filled | cell;
            let threats = [
                other_threats & !cell,
                geometry.completions(walker.own | cell) & !filled,
            ];
            let mut open_after = open ^ cell;
            let promise = if threats[0] & threats[1] == fatal {
                // Adding the cell carries to the top of its column's open cells.
                let room = (open + cell & !open).trailing_zeros() - cell.trailing_zeros();
                per_cell * f64::from(room)
            } else {
                open_after = self.open_cells(filled, threats[0] & threats[1]);
                walker.paths * self.fill_orders(open_after)
            };
            let hazards = ((threats[0] | threats[1]) & open_after).count_ones();
            children.push(Walker {
                own: walker.own ^ walker.filled,
                filled,
                threats,
                paths: walker.paths,
                promise: promise * self.survival[hazards as usize],
            });
        }
    }

    /// The empty cells that play can reach: nothing gets past a `fatal` cell, which wins for both.
    #[inline(always)]
    fn open_cells(&self, filled: B, fatal: B) -> B {
        self.geometry.board & !filled & !self.geometry.above(fatal)
    }

    /// The number of orders in which the `open` cells can be filled.
    #[inline(always)]
    fn fill_orders(&self, open: B) -> f64 {
        let mut within_columns = 1.0;
        let (mut rest, mut cells) = (open, 0);
        while rest.any() {
            let lowest = rest.lowest();
            let carried = rest + lowest;
            let room = (carried.trailing_zeros() - lowest.trailing_zeros()) as usize;
            within_columns *= self.factorials[room];
            cells += room;
            rest &= carried;
        }
        self.factorials[cells] / within_columns
    }
}

/// Keeps about `room` of `children` in `survivors`, and returns whether any was left to chance.
///
/// This is systematic sampling: the promises are laid end to end, and a comb with evenly spaced
/// teeth is dropped on them at a random `offset`. Siblings lie together, so they share their luck.
fn thin<B: Bits>(
    children: &[Walker<B>],
    room: usize,
    offset: f64,
    survivors: &mut Vec<Walker<B>>,
) -> bool {
    survivors.clear();
    if children.len() <= room {
        survivors.extend_from_slice(children);
        return false;
    }
    let mut scale = room as f64 / children.iter().map(|child| child.promise).sum::<f64>();
    // Sure survivors need one tooth only; share out what they leave.
    let (mut sure, mut unsure) = (0.0, 0.0);
    for child in children {
        let is_sure = child.promise * scale >= 1.0;
        sure += f64::from(u8::from(is_sure));
        unsure += if is_sure { 0.0 } else { child.promise };
    }
    scale = scale.max((room as f64 - sure) / unsure);
    let floor = knob("F", 0.01);
    let mut reach = offset;
    survivors.resize(children.len(), children[0]);
    let mut kept = 0;
    for child in children {
        let chance = (child.promise * scale).clamp(floor, 1.0);
        survivors[kept] = Walker {
            promise: chance,
            ..*child
        };
        reach += chance;
        kept = reach as usize;
    }
    survivors.truncate(kept);
    for survivor in survivors {
        survivor.paths /= survivor.promise;
    }
    true
}
