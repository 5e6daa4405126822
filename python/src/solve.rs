//! Scores and the computer's moves, for one board or many.

use crate::arguments::{self, hints, thread_count, time_limit, value_error};
use crate::batch::{Batch, check_size};
use crate::board::Board;
use crate::interrupt::Stop;
use connect_four::computer::Level;
use connect_four::internals::MoveChooser;
use connect_four::internals::clock::{Step, stopwatch};
use connect_four::solve::{Bounds, Goal, Solver};
use numpy::PyArrayDyn;
use pyo3::prelude::*;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The score of a column that cannot be played. No real score is below -48, and this one can be
/// negated without overflowing int8.
pub const FULL: i8 = -100;
/// Stands for a score that was not proven in time, until the Python wrapper replaces it.
pub const UNPROVEN: i8 = i8::MIN;

type Answers<'py> = PyResult<Bound<'py, PyArrayDyn<i8>>>;

/// One solver is kept between calls, so that a loop over boards does not start each with an empty
/// transposition table.
static IDLE_SOLVER: Mutex<Option<Solver>> = Mutex::new(None);

/// A solver that becomes the idle solver when it is dropped.
pub struct BorrowedSolver(Solver);

impl BorrowedSolver {
    pub fn new() -> Self {
        let mut idle = IDLE_SOLVER.lock().unwrap_or_else(PoisonError::into_inner);
        Self(idle.take().unwrap_or_else(Solver::with_book))
    }

    pub const fn get(&mut self) -> &mut Solver {
        &mut self.0
    }
}

impl Drop for BorrowedSolver {
    fn drop(&mut self) {
        let mut idle = IDLE_SOLVER.lock().unwrap_or_else(PoisonError::into_inner);
        *idle = Some(std::mem::take(&mut self.0));
    }
}

/// The arguments that the functions of this module share, as a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct BatchOptions<'py> {
    size: Option<Bound<'py, PyAny>>,
    connect: Option<Bound<'py, PyAny>>,
    time: Option<Bound<'py, PyAny>>,
    threads: Option<Bound<'py, PyAny>>,
}

impl BatchOptions<'_> {
    fn batch(&self, boards: &Bound<PyAny>) -> PyResult<Batch> {
        let hints = hints(self.size.as_ref(), self.connect.as_ref())?;
        Batch::new(boards, hints, thread_count(self.threads.as_ref())?)
    }

    fn time(&self) -> PyResult<Option<Duration>> {
        self.time.as_ref().map(time_limit).transpose()
    }
}

const fn goal(is_weak: bool) -> Goal {
    if is_weak { Goal::Sign } else { Goal::Score }
}

fn score_or_unproven(bounds: Bounds, goal: Goal) -> i8 {
    bounds.answer(goal).map_or(UNPROVEN, |score| score as i8)
}

/// Returns the solver's `stop` callback for one board.
fn stop_after(time: Option<Duration>, stop: Stop<'_>) -> impl Fn() -> bool {
    let start = Instant::now();
    move || stop() || time.is_some_and(|time| start.elapsed() >= time)
}

#[pyfunction]
pub fn scores<'py>(boards: &Bound<'py, PyAny>, weak: bool, options: BatchOptions) -> Answers<'py> {
    let (batch, time, goal) = (options.batch(boards)?, options.time()?, goal(weak));
    batch.check(boards.py(), |_| Ok(()))?;
    batch.answer(boards.py(), &[], || {
        let mut solver = BorrowedSolver::new();
        move |_, board: &Board, score: &mut [i8], stop: Stop| {
            let bounds = solver
                .get()
                .solve(board.position(), goal, stop_after(time, stop));
            score[0] = score_or_unproven(bounds, goal);
            Ok(())
        }
    })
}

#[pyfunction]
pub fn column_scores<'py>(
    boards: &Bound<'py, PyAny>,
    weak: bool,
    options: BatchOptions,
) -> Answers<'py> {
    let (batch, time, goal) = (options.batch(boards)?, options.time()?, goal(weak));
    let rules = batch.first_rules(boards.py())?;
    batch.check(boards.py(), |board| check_size(board, rules))?;
    batch.answer(boards.py(), &[rules.width()], || {
        let mut solver = BorrowedSolver::new();
        move |_, board: &Board, scores: &mut [i8], stop: Stop| {
            scores.fill(FULL);
            let (position, stop) = (board.position(), stop_after(time, stop));
            if time.is_some() {
                // The columns share the time, so that a hard one does not leave the rest unproven.
                for open in solver.get().solve_columns(position, goal, stop) {
                    scores[open.column] = score_or_unproven(open.bounds, goal);
                }
            } else {
                // Proving one column after another is about an eighth faster.
                for (column, next) in position.successors() {
                    let bounds = solver.get().solve(&next, goal, &stop).for_opponent();
                    scores[column] = score_or_unproven(bounds, goal);
                }
            }
            Ok(())
        }
    })
}

#[pyfunction]
pub fn best_moves<'py>(
    boards: &Bound<'py, PyAny>,
    level: &str,
    seed: &Bound<PyAny>,
    options: BatchOptions,
) -> Answers<'py> {
    const GAME_OVER: &str = "the game is already over";
    let (batch, time) = (options.batch(boards)?, options.time()?);
    let (level, seed): (Level, _) = (level.parse().map_err(value_error)?, arguments::seed(seed)?);
    batch.check(boards.py(), |board| match board.position().outcome() {
        Some(_) => Err(GAME_OVER.to_owned()),
        None => Ok(()),
    })?;
    batch.answer(boards.py(), &[], || {
        let (mut solver, clock) = (BorrowedSolver::new(), stopwatch());
        move |row, board: &Board, column: &mut [i8], stop: Stop| {
            let seed = seed.wrapping_add(row as u64);
            let mut chooser = MoveChooser::new(board.position(), level, seed).ok_or(GAME_OVER)?;
            if let Some(time) = time {
                chooser = chooser.with_time_limit(time);
            }
            while !stop() {
                if let Step::Finished(choice) = chooser.step(solver.get(), &clock) {
                    column[0] = choice.column as i8;
                    break;
                }
            }
            Ok(())
        }
    })
}
