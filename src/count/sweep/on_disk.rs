//! A sweep that stores its groups in a scratch folder, and loads them into memory only while it
//! needs them.

use super::batches::{BuilderPool, LinkBatch};
use super::folder::{BodyLocation, SweepFolder};
use super::group::StateGroup;
use super::plan::SweepPlan;
use super::ply::SweepPly;
use crate::clock::Step;
use crate::count::{Counts, Limit};
use crate::pool::Pool;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// A new file is started once the current file reaches this size. Disk space is freed a whole file
/// at a time, so the files must not be too large.
const MAX_FILE_BYTES: u64 = 1 << 28;

#[derive(Debug, thiserror::Error)]
pub(in crate::count) enum DiskSweepError {
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Everything needed to resume the sweep, apart from the plan and the current ply's source groups.
/// The fields' names are part of the file's format.
#[derive(Default, Serialize, Deserialize)]
struct Checkpoint {
    /// The time that the sweep has taken so far, including earlier runs of the program.
    spent: Duration,
    /// The counts so far, one for each column that is being counted.
    counts: Vec<Counts>,
    /// The number of the current ply's links that have been processed.
    followed: usize,
    /// The location on disk of each source group. It is empty in the first ply, whose sources are
    /// not written to disk.
    places: Vec<BodyLocation>,
    /// The groups of the next ply that are built so far, each with its location on disk.
    targets: Vec<(StateGroup, BodyLocation)>,
}

pub(in crate::count) struct DiskSweep {
    plan: SweepPlan,
    folder: SweepFolder,
    ply: SweepPly,
    builders: BuilderPool,
    checkpoint: Checkpoint,
    /// The number of bytes taken by the source groups that are in memory.
    loaded_bytes: usize,
}

impl DiskSweep {
    /// Resumes the sweep that is saved in `path`, or starts one if there is none. A saved sweep
    /// must have the same plan.
    pub fn open(plan: SweepPlan, path: PathBuf) -> Result<Self, DiskSweepError> {
        let folder = SweepFolder::open(path)?;
        let (mut ply, checkpoint) = match folder.read_checkpoint()? {
            Some((sources, checkpoint)) => (SweepPly::from_sources(&plan, sources)?, checkpoint),
            None => {
                let counts = vec![Counts::default(); plan.columns.len()];
                (
                    SweepPly::first(&plan)?,
                    Checkpoint {
                        counts,
                        ..Checkpoint::default()
                    },
                )
            }
        };
        ply.mark_links_processed(checkpoint.followed);
        let loaded_bytes = ply.source_groups.iter().map(StateGroup::heap_bytes).sum();
        let mut sweep = Self {
            plan,
            folder,
            ply,
            builders: BuilderPool::default(),
            checkpoint,
            loaded_bytes,
        };
        sweep.delete_unused_files()?;
        Ok(sweep)
    }

    /// Processes one batch of links. When the sweep is finished, returns the counts of the plan's
    /// columns.
    pub fn advance(&mut self, pool: &Pool) -> Result<Step<Vec<Counts>>, DiskSweepError> {
        let list_bytes = SweepPly::list_memory_bytes(&self.plan, &self.ply.source_groups);
        // The ply's lists are counted twice, because the checkpoint's locations and its JSON text
        // take about as much memory again.
        let free_bytes = self.plan.memory_budget_bytes.saturating_sub(2 * list_bytes);
        let lanes = self.checkpoint.counts.len();
        let batch = self.builders.next_batch(
            &self.plan,
            &self.ply,
            lanes,
            pool.thread_count(),
            free_bytes / 2,
        );
        self.load_sources(
            &batch,
            free_bytes
                .checked_sub(batch.memory_bytes)
                .ok_or(Limit::Memory)?,
        )?;
        let mut counts = self.checkpoint.counts.clone();
        for mut group in
            self.builders
                .build_batch(&self.plan, &self.ply, &batch, pool, &mut counts)?
        {
            let location = self
                .folder
                .append_body(&std::mem::take(&mut group.packed_body))?;
            self.checkpoint.targets.push((group, location));
        }
        self.loaded_bytes -= self.ply.mark_links_processed(batch.link_count());
        self.checkpoint.counts = counts;
        self.checkpoint.followed = self.ply.processed_link_count;
        if self.ply.is_done() {
            let sources;
            (sources, self.checkpoint.places) = self.checkpoint.targets.drain(..).unzip();
            self.ply = SweepPly::from_sources(&self.plan, sources)?;
            self.checkpoint.followed = 0;
        }
        if self.folder.bytes_since_checkpoint >= MAX_FILE_BYTES {
            self.save_checkpoint()?;
        }
        Ok(Step::finished_if(self.ply.is_done()).map(|()| self.checkpoint.counts.clone()))
    }

    /// Reads the source groups of `batch` from disk. Groups that are already loaded stay in memory
    /// for their later moves, unless the total would exceed `free_bytes`.
    fn load_sources(&mut self, batch: &LinkBatch, free_bytes: usize) -> Result<(), DiskSweepError> {
        let links = &self.ply.remaining_links()[..batch.link_count()];
        let mut wanted = Vec::from_iter(links.iter().map(|link| link.source_group_index as usize));
        wanted.sort_unstable();
        wanted.dedup();
        let (sources, locations) = (&mut self.ply.source_groups, &self.checkpoint.places);
        let missing = wanted
            .iter()
            .filter(|&&source| sources[source].packed_body.is_empty());
        let missing_bytes: usize = missing.map(|&source| locations[source].bytes).sum();
        if self.loaded_bytes + missing_bytes > free_bytes {
            for (source, group) in sources.iter_mut().enumerate().take(locations.len()) {
                if wanted.binary_search(&source).is_err() {
                    self.loaded_bytes -= group.heap_bytes();
                    group.packed_body = Box::default();
                }
            }
        }
        if self.loaded_bytes + missing_bytes > free_bytes {
            return Err(Limit::Memory.into());
        }
        for source in wanted {
            if sources[source].packed_body.is_empty() {
                sources[source].packed_body = self.folder.read_body(locations[source])?;
                self.loaded_bytes += sources[source].heap_bytes();
            }
        }
        Ok(())
    }

    /// Writes a checkpoint, from which a later run of the program can resume. It must not be called
    /// after an I/O error in the folder.
    pub fn save_checkpoint(&mut self) -> io::Result<()> {
        if !self.checkpoint.places.is_empty() {
            self.folder
                .write_checkpoint(&(&self.ply.source_groups, &self.checkpoint))?;
            self.delete_unused_files()?;
        }
        Ok(())
    }

    fn delete_unused_files(&mut self) -> io::Result<()> {
        let sources = self.checkpoint.places.iter().enumerate();
        let sources = sources.filter(|&(source, _)| !self.ply.is_source_finished(source));
        let targets = self
            .checkpoint
            .targets
            .iter()
            .map(|&(_, location)| location);
        let in_use = sources.map(|(_, &location)| location).chain(targets);
        self.folder.delete_files_except(in_use)
    }

    pub fn delete_folder(self) -> io::Result<()> {
        self.folder.delete()
    }

    /// Returns a guess at the fraction of the work that is done.
    pub fn progress(&self) -> f32 {
        self.ply.progress(&self.plan)
    }

    pub fn time_spent_mut(&mut self) -> &mut Duration {
        &mut self.checkpoint.spent
    }
}
