//! Runs an exact count in a scratch folder on disk, so that it can exceed memory and be resumed
//! after the program ends.

use super::sweep::{DiskSweep, Failure, Plan};
use super::tree::Node;
use super::{Counts, Limit, Options, Tally};
use crate::clock::{Budget, Step};
use crate::pool::Pool;
use crate::rules::{Player, Position};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The version of the scratch files' format. It is part of the folder's name, so a count that
/// another version started is left alone.
const VERSION: u32 = 1;
/// The time between checkpoints, which is about the most work that is lost if the program is
/// killed.
const BETWEEN_SAVES: Duration = Duration::from_secs(2);
/// The time left is not predicted until this fraction of the work is done, because the speed before
/// then is a poor guide.
const TELLING_SHARE: f32 = 0.02;

/// A callback that receives a guess at the fraction of the work done and, once there is one, a
/// guess at the time left.
pub type Show<'a> = &'a mut dyn FnMut(f32, Option<Duration>);

/// An I/O error in a count's scratch folder.
#[derive(Debug)]
pub struct Trouble {
    pub folder: PathBuf,
    pub error: io::Error,
}

impl std::fmt::Display for Trouble {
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

impl Node {
    /// Counts a tree of depth 1, working in a subfolder of `scratch` that is deleted when the count
    /// is complete. Returns the limit that stopped the count, if any; calling this again then
    /// resumes it.
    pub fn count_in(
        &mut self,
        scratch: &Path,
        options: Options,
        budget: &Budget,
        show: Show,
    ) -> Result<Option<Limit>, Trouble> {
        let position = self.position;
        let open = self.children.iter().filter(|child| child.tally.is_none());
        let columns = Vec::from_iter(
            open.map(Self::column)
                .filter(|&column| position.folded(column) == column),
        );
        let folder = scratch.join(name(&position, options.take_wins));
        let plan = Plan::new(position, columns.clone(), options);
        let counts = match columns.is_empty() {
            true => Ok(Vec::new()),
            false => sweep(plan, &folder, &Pool::new(options.threads), budget, show),
        };
        let counts = match counts {
            Ok(counts) => counts,
            Err(Failure::Limit(limit)) => return Ok(Some(limit)),
            Err(Failure::Folder(error)) => return Err(Trouble { folder, error }),
        };
        self.fill(&|_, child| {
            let lane = columns
                .binary_search(&position.folded(child.column()))
                .ok()?;
            Some(Tally::Exact(counts[lane]))
        });
        self.add_up(options.take_wins);
        Ok(None)
    }
}

/// Returns the name of a count's subfolder. It includes everything that defines the count, so that
/// no count can pick up another's files.
fn name(position: &Position, take_wins: bool) -> String {
    let rules = position.rules();
    let [red, black] = Player::BOTH.map(|side| position.checkers::<u128>(side));
    let (size, line, to_move) = (
        rules.size_label(),
        rules.connect(),
        position.to_move().key(),
    );
    let wins = if take_wins { "-take-wins" } else { "" };
    format!("connect4-v{VERSION}-{size}-{line}-{red:x}-{black:x}-{to_move}{wins}")
}

fn sweep(
    plan: Plan,
    folder: &Path,
    pool: &Pool,
    budget: &Budget,
    show: Show,
) -> Result<Vec<Counts>, Failure> {
    let mut sweep = DiskSweep::open(plan, folder.to_owned())?;
    let (mut now, mut saved) = ((budget.clock)(), (budget.clock)());
    loop {
        if let Step::Finished(counts) = sweep.advance(pool)? {
            // A failure to delete the scratch files is ignored, so that the answer is not lost.
            sweep.delete().ok();
            return Ok(counts);
        }
        let before = std::mem::replace(&mut now, (budget.clock)());
        *sweep.spent() += now - before;
        let (share, is_stopped) = (sweep.progress(), budget.is_spent());
        show(
            share,
            (share >= TELLING_SHARE).then(|| sweep.spent().mul_f32((1.0 - share) / share)),
        );
        if is_stopped || now - saved >= BETWEEN_SAVES {
            sweep.save()?;
            saved = now;
        }
        if is_stopped {
            return Err(Limit::Time.into());
        }
    }
}
