//! Sampling for a sparse tree, which arises with three in a row when wins must be taken. Nearly
//! every line of play then ends early. The few long lines hold most of the games, and pass through
//! positions that few paths reach, so ordinary walkers would miss them.

use super::{MIN_SURVIVAL_PROBABILITY, TreeSampler, Walker, reachable_count_in_column};
use crate::rules::Bits;

impl<B: Bits> TreeSampler<B> {
    /// Advances `walkers` by one ply, making every move and merging equal positions. It then keeps
    /// a random sample of about `max_walkers` of the positions.
    pub(super) fn advance_sparse_ply(
        &mut self,
        walkers: &[Walker<B>],
        max_walkers: usize,
        children: &mut Vec<Walker<B>>,
    ) {
        children.clear();
        for walker in walkers {
            for cell in self
                .count_decided_moves_and_return_rest(walker)
                .single_bits()
            {
                children.push(self.child_walker(
                    walker,
                    cell,
                    reachable_count_in_column(walker.reachable_cells, cell),
                    1.0,
                ));
            }
        }
        self.to_move = self.to_move.opponent();
        children.retain_mut(|child| self.set_importance_or_count_if_decided(child));
        self.to_move = self.to_move.opponent();
        children.sort_unstable_by_key(|child| child.own_checkers + child.filled);
        children.dedup_by(|duplicate, kept| {
            let is_duplicate =
                (duplicate.own_checkers, duplicate.filled) == (kept.own_checkers, kept.filled);
            kept.path_count += if is_duplicate {
                duplicate.path_count
            } else {
                0.0
            };
            is_duplicate
        });
        if children.len() > max_walkers {
            self.downsample(children, max_walkers as f64);
        }
    }

    /// Sets the importance of a single path to `walker`, and returns true. If all the walker's
    /// games end within two plies, it instead adds them to the totals and returns false.
    fn set_importance_or_count_if_decided(&mut self, walker: &mut Walker<B>) -> bool {
        let playable = self.geometry.playable_cells(walker.filled);
        let safe = self.geometry.safe_moves(playable, walker.threats[1]);
        if playable.any() && (!safe.any() || (playable & walker.threats[0]).any()) {
            self.count_decided_moves_and_return_rest(walker);
            return false;
        }
        let threats: u32 = walker
            .threats
            .map(|cells| (cells & walker.reachable_cells).count_ones())
            .iter()
            .sum();
        walker.importance = self.survival_by_threat_count[(threats as usize).min(super::MAX_CELLS)]
            .sqrt()
            * f64::from(safe.count_ones().max(1));
        true
    }

    /// Keeps a random sample of about `max_walkers` walkers. A walker's chance of being kept grows
    /// only as the square root of its number of paths, so that rare positions can survive.
    fn downsample(&mut self, walkers: &mut Vec<Walker<B>>, max_walkers: f64) {
        self.totals.has_skipped_moves = true;
        self.totals.population_halvings += (walkers.len() as f64 / max_walkers).log2();
        walkers
            .iter_mut()
            .for_each(|walker| walker.importance *= walker.path_count.sqrt());
        // A probability cannot exceed 1, so the scale is raised to share the excess among the other
        // walkers.
        let mut scale = max_walkers / walkers.iter().map(|walker| walker.importance).sum::<f64>();
        for _ in 0..2 {
            scale *= max_walkers
                / walkers
                    .iter()
                    .map(|walker| (walker.importance * scale).min(1.0))
                    .sum::<f64>();
        }
        let mut cumulative_chance = self.rng.f64();
        walkers.retain_mut(|walker| {
            let chance = (walker.importance * scale).clamp(MIN_SURVIVAL_PROBABILITY, 1.0);
            walker.path_count /= chance;
            cumulative_chance += chance;
            let survives = cumulative_chance >= 1.0;
            cumulative_chance -= f64::from(u8::from(survives));
            survives
        });
    }
}
