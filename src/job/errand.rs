//! Helpers, and the tasks that a worker gives them. A helper is an extra worker, which shares no
//! memory with the worker that started it.

use crate::clock::{Budget, Clock, Step};
use crate::count::{Order, Run};
use crate::rules::Game;
use crate::solve::{ColumnBounds, Columns, Solver};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How long a helper works on one task. This is about the interval between two replies to the page.
const ERRAND_TIME: Duration = Duration::from_millis(120);
/// The size of a helper's transposition table. Together with the code, it keeps a helper within 16
/// MB.
const TABLE_MB: u32 = 12;

/// A helper's share of a job.
#[derive(Debug, Serialize, Deserialize)]
pub struct Errand {
    pub(super) ticket: u32,
    pub(super) game: Game,
    pub(super) chore: Chore,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Chore {
    /// Samples runs for the estimate of net wins, taking each of the listed columns in turn.
    Sample(Vec<(usize, Order)>),
    /// Runs the solver to narrow the bounds on these columns' scores.
    Prove(Vec<ColumnBounds>),
}

/// The result of a [`HelperTask`], which the helper sends back to its worker.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Finding {
    pub(super) ticket: u32,
    pub(super) runs: Vec<(usize, Run)>,
    pub(super) bounds: Vec<ColumnBounds>,
}

pub struct Helper {
    solver: Solver,
    /// The ticket and the unfinished proofs of the previous task. The next task of the same job
    /// continues these proofs.
    proofs: Option<(u32, Columns)>,
}

impl Default for Helper {
    fn default() -> Self {
        Self {
            solver: Solver::new(TABLE_MB),
            proofs: None,
        }
    }
}

impl Helper {
    pub fn run(
        &mut self,
        Errand {
            ticket,
            game,
            chore,
        }: Errand,
        clock: Clock,
    ) -> Finding {
        let (budget, position) = (Budget::new(clock, ERRAND_TIME), game.position());
        let mut finding = Finding {
            ticket,
            ..Finding::default()
        };
        match chore {
            Chore::Sample(mut orders) => {
                budget.run(|| {
                    for (column, order) in &mut orders {
                        let run = position.after(*column).map(|next| order.run(&next));
                        finding.runs.extend(run.map(|run| (*column, run)));
                    }
                    Step::finished_if(orders.is_empty())
                });
            }
            Chore::Prove(lent) => {
                self.proofs.take_if(|(last, _)| *last != ticket);
                let (_, proofs) = self
                    .proofs
                    .get_or_insert_with(|| (ticket, Columns::new(position)));
                lent.iter()
                    .for_each(|open| proofs.narrow(open.column, open.bounds));
                let is_lent = |column| lent.iter().any(|open| open.column == column);
                budget.run(|| proofs.advance_among(&mut self.solver, is_lent));
                finding.bounds = proofs.bounds();
            }
        }
        finding
    }
}
