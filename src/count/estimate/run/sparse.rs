//! The way down a sparse tree: three in a row, with wins taken. Nearly every line there ends soon,
//! and the few that last, by way of positions that few paths reach, carry most of the games.

use super::{LEAST_CHANCE, Run, Walker, room_over};
use crate::rules::Bits;

impl<B: Bits> Run<B> {
    /// Takes `walkers` one ply down by every move, and keeps about `most` of the distinct positions.
    pub(super) fn spread(
        &mut self,
        walkers: &[Walker<B>],
        most: usize,
        children: &mut Vec<Walker<B>>,
    ) {
        children.clear();
        for walker in walkers {
            for cell in self.count_wins(walker).singles() {
                children.push(self.child(walker, cell, room_over(walker.open, cell), 1.0));
            }
        }
        self.to_move = self.to_move.opponent();
        children.retain_mut(|child| self.appraise(child));
        self.to_move = self.to_move.opponent();
        children.sort_unstable_by_key(|child| child.own + child.filled);
        children.dedup_by(|twin, kept| {
            let is_twin = (twin.own, twin.filled) == (kept.own, kept.filled);
            kept.paths += if is_twin { twin.paths } else { 0.0 };
            is_twin
        });
        if children.len() > most {
            self.thin(children, most as f64);
        }
    }

    /// Sets the promise of one path to `walker`; or, if its games end at once, counts them and returns false.
    fn appraise(&mut self, walker: &mut Walker<B>) -> bool {
        let playable = self.geometry.playable(walker.filled);
        let safe = self.geometry.safe_moves(playable, walker.threats[1]);
        if playable.any() && (!safe.any() || (playable & walker.threats[0]).any()) {
            self.count_wins(walker);
            return false;
        }
        let threats: u32 = walker
            .threats
            .map(|cells| (cells & walker.open).count_ones())
            .iter()
            .sum();
        walker.promise = self.survival[(threats as usize).min(super::MOST_CELLS)].sqrt()
            * f64::from(safe.count_ones().max(1));
        true
    }

    /// A chance grows only as the root of the paths, so that rare positions stay in the running.
    fn thin(&mut self, walkers: &mut Vec<Walker<B>>, most: f64) {
        self.sample.thinned = true;
        self.sample.halvings += (walkers.len() as f64 / most).log2();
        walkers
            .iter_mut()
            .for_each(|walker| walker.promise *= walker.paths.sqrt());
        // A chance cannot exceed 1, so the excess is shared among the other positions.
        let mut scale = most / walkers.iter().map(|walker| walker.promise).sum::<f64>();
        for _ in 0..2 {
            scale *= most
                / walkers
                    .iter()
                    .map(|walker| (walker.promise * scale).min(1.0))
                    .sum::<f64>();
        }
        let mut reach = self.rng.f64();
        walkers.retain_mut(|walker| {
            let chance = (walker.promise * scale).clamp(LEAST_CHANCE, 1.0);
            walker.paths /= chance;
            reach += chance;
            let lives = reach >= 1.0;
            reach -= f64::from(u8::from(lives));
            lives
        });
    }
}
