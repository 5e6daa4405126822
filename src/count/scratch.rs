//! Runs an exact count in a scratch folder on disk, so that it can exceed memory and be resumed
//! after the program ends.

use super::sweep::{DiskSweep, DiskSweepError, SweepPlan};
use super::tree::CountNode;
use super::{Counts, Limit, Options, Tally};
use crate::clock::{Budget, Step};
use crate::pool::Pool;
use crate::rules::{Player, Position};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The version of the scratch files' format. It is part of the folder's name, so a count that
/// another version started is left alone.
const SCRATCH_FORMAT_VERSION: u32 = 1;
/// The time between checkpoints, which is about the most work that is lost if the program is
/// killed.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);
/// The time left is not predicted until this fraction of the work is done, because the speed before
/// then is a poor guide.
const MIN_PROGRESS_FOR_TIME_ESTIMATE: f32 = 0.02;

/// A callback that receives a guess at the fraction of the work done and, once there is one, a
/// guess at the time left.
pub type DiskProgressCallback<'a> = &'a mut dyn FnMut(f32, Option<Duration>);

/// An I/O error in a count's scratch folder.
#[derive(Debug)]
pub struct ScratchError {
    pub folder: PathBuf,
    pub error: io::Error,
}

impl std::fmt::Display for ScratchError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (folder, error) = (self.folder.display(), &self.error);
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => write!(
                f,
                "the disk is full at {folder}; make room there, and run the same command to go on"
            ),
            ErrorKind::WouldBlock => write!(f, "another connect4 is making this count in {folder}"),
            ErrorKind::InvalidData => write!(
                f,
                "the files in {folder} are damaged; delete that folder to start again"
            ),
            _ => write!(f, "cannot use {folder}: {error}"),
        }
    }
}

impl CountNode {
    /// Counts a tree of depth 1, working in a subfolder of `scratch` that is deleted when the count
    /// is complete. Returns the limit that stopped the count, if any; calling this again then
    /// resumes it.
    pub fn count_on_disk(
        &mut self,
        scratch: &Path,
        options: Options,
        budget: &Budget,
        on_progress: DiskProgressCallback,
    ) -> Result<Option<Limit>, ScratchError> {
        let position = self.position;
        let uncounted = self.children.iter().filter(|child| child.tally.is_none());
        let columns = Vec::from_iter(
            uncounted
                .map(Self::column)
                .filter(|&column| position.canonical_column(column) == column),
        );
        let folder = scratch.join(subfolder_name(&position, options.take_wins));
        let plan = SweepPlan::new(position, columns.clone(), options);
        let counts = match columns.is_empty() {
            true => Ok(Vec::new()),
            false => run_disk_sweep(
                plan,
                &folder,
                &Pool::new(options.threads),
                budget,
                on_progress,
            ),
        };
        let counts = match counts {
            Ok(counts) => counts,
            Err(DiskSweepError::Limit(limit)) => return Ok(Some(limit)),
            Err(DiskSweepError::Io(error)) => return Err(ScratchError { folder, error }),
        };
        self.fill_missing_tallies(&|_, child| {
            let lane = columns
                .binary_search(&position.canonical_column(child.column()))
                .ok()?;
            Some(Tally::Exact(counts[lane]))
        });
        self.sum_inner_tallies(options.take_wins);
        Ok(None)
    }
}

/// Returns the name of a count's subfolder. It includes everything that defines the count, so that
/// no count can pick up another's files.
fn subfolder_name(position: &Position, take_wins: bool) -> String {
    let rules = position.rules();
    let [red, black] = Player::BOTH.map(|side| position.checkers::<u128>(side));
    let size = rules.size_label();
    let line_length = rules.connect();
    let to_move = position.to_move().lowercase_name();
    let take_wins_suffix = if take_wins { "-take-wins" } else { "" };
    format!(
        "connect4-v{SCRATCH_FORMAT_VERSION}-{size}-{line_length}-{red:x}-{black:x}-{to_move}{take_wins_suffix}"
    )
}

fn run_disk_sweep(
    plan: SweepPlan,
    folder: &Path,
    pool: &Pool,
    budget: &Budget,
    on_progress: DiskProgressCallback,
) -> Result<Vec<Counts>, DiskSweepError> {
    let mut sweep = DiskSweep::open(plan, folder.to_owned())?;
    let (mut now, mut last_checkpoint_time) = ((budget.clock)(), (budget.clock)());
    loop {
        if let Step::Finished(counts) = sweep.advance(pool)? {
            // A failure to delete the scratch files is ignored, so that the answer is not lost.
            sweep.delete_folder().ok();
            return Ok(counts);
        }
        let before = std::mem::replace(&mut now, (budget.clock)());
        *sweep.time_spent_mut() += now - before;
        let (progress, is_stopped) = (sweep.progress(), budget.is_spent());
        on_progress(
            progress,
            (progress >= MIN_PROGRESS_FOR_TIME_ESTIMATE)
                .then(|| sweep.time_spent_mut().mul_f32((1.0 - progress) / progress)),
        );
        if is_stopped || now - last_checkpoint_time >= CHECKPOINT_INTERVAL {
            sweep.save_checkpoint()?;
            last_checkpoint_time = now;
        }
        if is_stopped {
            return Err(Limit::Time.into());
        }
    }
}
