//! Helpers, and the tasks that a worker gives them. A helper is an extra worker, which shares no
//! memory with the worker that started it.

use crate::clock::{Budget, Clock, Step};
use crate::count::{RunResult, RunSpec};
use crate::rules::Game;
use crate::solve::{ColumnBounds, ColumnProofs, Solver};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How long a helper works on one task. This is about the interval between two replies to the page.
const TASK_DURATION: Duration = Duration::from_millis(120);
/// The size of a helper's transposition table. Together with the code, it keeps a helper within 16
/// MB.
const TRANSPOSITION_TABLE_MB: u32 = 12;

/// A helper's share of a job.
#[derive(Debug, Serialize, Deserialize)]
pub struct HelperTask {
    pub(super) ticket: u32,
    pub(super) game: Game,
    pub(super) kind: TaskKind,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum TaskKind {
    /// Samples runs for the estimate of net wins, taking each of the listed columns in turn.
    SampleRuns(Vec<(usize, RunSpec)>),
    /// Runs the solver to narrow the bounds on these columns' scores.
    SolveColumns(Vec<ColumnBounds>),
}

/// The result of a [`HelperTask`], which the helper sends back to its worker.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct TaskResult {
    pub(super) ticket: u32,
    pub(super) sampled_runs: Vec<(usize, RunResult)>,
    pub(super) column_bounds: Vec<ColumnBounds>,
}

pub struct Helper {
    solver: Solver,
    /// The ticket and the unfinished proofs of the previous task. The next task of the same job
    /// continues these proofs.
    unfinished_proofs: Option<(u32, ColumnProofs)>,
}

impl Default for Helper {
    fn default() -> Self {
        Self {
            solver: Solver::new(TRANSPOSITION_TABLE_MB),
            unfinished_proofs: None,
        }
    }
}

impl Helper {
    pub fn run(
        &mut self,
        HelperTask { ticket, game, kind }: HelperTask,
        clock: Clock,
    ) -> TaskResult {
        let (budget, position) = (Budget::new(clock, TASK_DURATION), game.position());
        let mut result = TaskResult {
            ticket,
            ..TaskResult::default()
        };
        match kind {
            TaskKind::SampleRuns(mut run_specs) => {
                budget.run_steps(|| {
                    for (column, run_spec) in &mut run_specs {
                        let run = position.after(*column).map(|next| run_spec.run(&next));
                        result.sampled_runs.extend(run.map(|run| (*column, run)));
                    }
                    Step::finished_if(run_specs.is_empty())
                });
            }
            TaskKind::SolveColumns(assigned_columns) => {
                self.unfinished_proofs
                    .take_if(|(previous_ticket, _)| *previous_ticket != ticket);
                let (_, proofs) = self
                    .unfinished_proofs
                    .get_or_insert_with(|| (ticket, ColumnProofs::new(position)));
                assigned_columns.iter().for_each(|open_column| {
                    proofs.narrow_bounds(open_column.column, open_column.bounds)
                });
                let is_assigned = |column| {
                    assigned_columns
                        .iter()
                        .any(|open_column| open_column.column == column)
                };
                budget.run_steps(|| {
                    proofs.advance_towards_exact_scores(&mut self.solver, is_assigned)
                });
                result.column_bounds = proofs.bounds();
            }
        }
        result
    }
}
