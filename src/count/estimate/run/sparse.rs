//! Sampling for a sparse tree, which arises with three in a row when wins must be taken. Nearly
//! every line of play then ends early. The few long lines hold most of the games, and pass through
//! positions that few paths reach, so ordinary walkers would miss them.

use super::{LEAST_CHANCE, Run, Walker, room_over};
use crate::rules::Bits;

impl<B: Bits> Run<B> {
    /// Advances `walkers` by one ply, making every move and merging equal positions. It then keeps
    /// a random sample of about `max_walkers` of the positions.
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

    /// Sets the importance of a single path to `walker`, and returns true. If all the walker's
    /// games end within two plies, it instead adds them to the totals and returns false.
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

    /// Keeps a random sample of about `max_walkers` walkers. A walker's chance of being kept grows
    /// only as the square root of its number of paths, so that rare positions can survive.
    fn thin(&mut self, walkers: &mut Vec<Walker<B>>, most: f64) {
        self.sample.thinned = true;
        self.sample.halvings += (walkers.len() as f64 / most).log2();
        walkers
            .iter_mut()
            .for_each(|walker| walker.promise *= walker.paths.sqrt());
        // A probability cannot exceed 1, so the scale is raised to share the excess among the other
        // walkers.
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
