//! A sweep that stores its groups in a scratch folder, and loads them into memory only while it
//! needs them.

use super::crew::{Batch, Crew};
use super::folder::{Folder, Place};
use super::group::Group;
use super::plan::Plan;
use super::ply::Ply;
use crate::clock::Step;
use crate::count::{Counts, Limit};
use crate::pool::Pool;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// A new file is started once the current file reaches this size. Disk space is freed a whole file
/// at a time, so the files must not be too large.
const FILE_BYTES: u64 = 1 << 28;

#[derive(Debug, thiserror::Error)]
pub(in crate::count) enum Failure {
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Folder(#[from] io::Error),
}

/// Everything needed to resume the sweep, apart from the plan and the current ply's source groups.
/// The fields' names are part of the file's format.
#[derive(Default, Serialize, Deserialize)]
struct Standing {
    /// The time that the sweep has taken so far, including earlier runs of the program.
    spent: Duration,
    /// The counts so far, one for each column that is being counted.
    counts: Vec<Counts>,
    /// The number of the current ply's links that have been processed.
    followed: usize,
    /// The location on disk of each source group. It is empty in the first ply, whose sources are
    /// not written to disk.
    places: Vec<Place>,
    targets: Vec<(Group, Place)>,
}

pub(in crate::count) struct DiskSweep {
    plan: Plan,
    folder: Folder,
    ply: Ply,
    crew: Crew,
    standing: Standing,
    /// The number of bytes taken by the source groups that are in memory.
    held: usize,
}

impl DiskSweep {
    /// Resumes the sweep that is saved in `path`, or starts one if there is none. A saved sweep
    /// must have the same plan.
    pub fn open(plan: Plan, path: PathBuf) -> Result<Self, Failure> {
        let folder = Folder::open(path)?;
        let (mut ply, standing) = match folder.read_note()? {
            Some((sources, standing)) => (Ply::after(&plan, sources)?, standing),
            None => {
                let counts = vec![Counts::default(); plan.columns.len()];
                (
                    Ply::first(&plan)?,
                    Standing {
                        counts,
                        ..Standing::default()
                    },
                )
            }
        };
        ply.pass(standing.followed);
        let held = ply.sources.iter().map(Group::bytes).sum();
        let mut sweep = Self {
            plan,
            folder,
            ply,
            crew: Crew::default(),
            standing,
            held,
        };
        sweep.tidy()?;
        Ok(sweep)
    }

    /// Processes one batch of links. When the sweep is finished, returns the counts of the plan's
    /// columns.
    pub fn advance(&mut self, pool: &Pool) -> Result<Step<Vec<Counts>>, Failure> {
        let lists = Ply::list_bytes(&self.plan, &self.ply.sources);
        // The lists are counted twice, because the checkpoint takes about as much memory again, as
        // locations and as JSON.
        let room = self.plan.bytes.saturating_sub(2 * lists);
        let lanes = self.standing.counts.len();
        let batch = self
            .crew
            .next_batch(&self.plan, &self.ply, lanes, pool.size(), room / 2);
        self.load(&batch, room.checked_sub(batch.bytes).ok_or(Limit::Memory)?)?;
        let mut counts = self.standing.counts.clone();
        for mut group in self
            .crew
            .build(&self.plan, &self.ply, &batch, pool, &mut counts)?
        {
            let place = self.folder.write(&std::mem::take(&mut group.body))?;
            self.standing.targets.push((group, place));
        }
        self.held -= self.ply.pass(batch.links());
        (self.standing.counts, self.standing.followed) = (counts, self.ply.followed);
        if self.ply.is_done() {
            let sources;
            (sources, self.standing.places) = self.standing.targets.drain(..).unzip();
            (self.ply, self.standing.followed) = (Ply::after(&self.plan, sources)?, 0);
        }
        if self.folder.unnoted >= FILE_BYTES {
            self.save()?;
        }
        Ok(Step::finished_if(self.ply.is_done()).map(|()| self.standing.counts.clone()))
    }

    /// Reads the source groups of `batch` from disk. Groups that are already loaded stay in memory
    /// for their later moves, unless the total would exceed `free_bytes`.
    fn load(&mut self, batch: &Batch, room: usize) -> Result<(), Failure> {
        let links = &self.ply.ahead()[..batch.links()];
        let mut wanted = Vec::from_iter(links.iter().map(|link| link.source as usize));
        wanted.sort_unstable();
        wanted.dedup();
        let (sources, places) = (&mut self.ply.sources, &self.standing.places);
        let missing = wanted
            .iter()
            .filter(|&&source| sources[source].body.is_empty());
        let more: usize = missing.map(|&source| places[source].bytes).sum();
        if self.held + more > room {
            for (source, group) in sources.iter_mut().enumerate().take(places.len()) {
                if wanted.binary_search(&source).is_err() {
                    self.held -= group.bytes();
                    group.body = Box::default();
                }
            }
        }
        if self.held + more > room {
            return Err(Limit::Memory.into());
        }
        for source in wanted {
            if sources[source].body.is_empty() {
                sources[source].body = self.folder.read(places[source])?;
                self.held += sources[source].bytes();
            }
        }
        Ok(())
    }

    /// Writes a checkpoint, from which a later run of the program can resume. It must not be called
    /// after an I/O error in the folder.
    pub fn save(&mut self) -> io::Result<()> {
        if !self.standing.places.is_empty() {
            self.folder
                .write_note(&(&self.ply.sources, &self.standing))?;
            self.tidy()?;
        }
        Ok(())
    }

    fn tidy(&mut self) -> io::Result<()> {
        let sources = self.standing.places.iter().enumerate();
        let sources = sources.filter(|&(source, _)| !self.ply.is_used_up(source));
        let targets = self.standing.targets.iter().map(|&(_, place)| place);
        (self.folder).keep_only(sources.map(|(_, &place)| place).chain(targets))
    }

    pub fn delete(self) -> io::Result<()> {
        self.folder.delete()
    }

    /// Returns a guess at the fraction of the work that is done.
    pub fn progress(&self) -> f32 {
        self.ply.progress(&self.plan)
    }

    pub fn spent(&mut self) -> &mut Duration {
        &mut self.standing.spent
    }
}
