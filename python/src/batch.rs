//! Works through many boards on several threads. The boards are read a block at a time, so that a
//! batch needs no memory for them beyond the caller's own.

use crate::arguments::{rules, value_error};
use crate::board::Board;
use crate::input::BoardInput;
use crate::interrupt::{self, Stop};
use crate::rows::split_into_rows;
use connect_four::notation::Hints;
use connect_four::rules::Rules;
use numpy::prelude::*;
use numpy::{PyArrayDyn, PyUntypedArray};
use pyo3::prelude::*;
use pyo3::types::PyList;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// A thread takes the GIL once for each block of rows.
const MAX_BLOCK_ROWS: usize = 256;
/// Each thread gets at least this many blocks, so that a few slow boards do not leave cores idle.
const MIN_BLOCKS_PER_THREAD: usize = 64;

/// One board or many, as a function was given them.
pub struct Batch {
    /// A list or an array, with a board in each row.
    rows: Py<PyAny>,
    row_count: usize,
    /// Whether the caller gave one board by itself, and so gets one answer.
    is_single: bool,
    hints: Hints,
    threads: usize,
}

/// Why a row could not be answered.
struct RowError {
    row: usize,
    cause: String,
}

impl Batch {
    pub fn new(boards: &Bound<PyAny>, hints: Hints, threads: usize) -> PyResult<Self> {
        let rows = split_into_rows(boards, hints)?;
        let is_single = rows.is_none();
        let rows = match rows {
            Some(rows) => rows,
            None => PyList::new(boards.py(), [boards])?.into_any(),
        };
        Ok(Self {
            row_count: rows.len()?,
            rows: rows.unbind(),
            is_single,
            hints,
            threads,
        })
    }

    /// Returns the rules of the first board, which set the shape of every answer.
    pub fn first_rules(&self, py: Python) -> PyResult<Rules> {
        if self.row_count == 0 {
            let mut hints = self.hints;
            if let Ok(array) = self.rows.bind(py).cast::<PyUntypedArray>()
                && let [_, height, width] | [_, height, width, 2] = *array.shape()
            {
                hints.size = Some((width, height));
            }
            return rules(hints).map_err(value_error);
        }
        let first = self
            .copy_row(py, 0)
            .and_then(|input| input.read(self.hints));
        let first = first.map_err(|cause| self.describe(RowError { row: 0, cause }))?;
        Ok(first.position().rules())
    }

    /// Reads every board and tests it, so that a bad row is found before any slow work is done.
    pub fn check(
        &self,
        py: Python,
        test: impl Fn(&Board) -> Result<(), String> + Sync,
    ) -> PyResult<()> {
        let mut nothing = vec![(); self.row_count];
        self.fill(py, &mut nothing, 1, || {
            |_, board: &Board, _: &mut _, _: Stop| test(board)
        })
    }

    /// Returns an array with an answer of `answer_shape` for each board. Each thread calls
    /// `new_worker` once, and passes the worker each of its rows: the row's index, its board, and
    /// the answer to fill in.
    pub fn answer<'py, W>(
        &self,
        py: Python<'py>,
        answer_shape: &[usize],
        new_worker: impl Fn() -> W + Sync,
    ) -> PyResult<Bound<'py, PyArrayDyn<i8>>>
    where
        W: FnMut(usize, &Board, &mut [i8], Stop) -> Result<(), String>,
    {
        let answer_length: usize = answer_shape.iter().product();
        let mut answers = vec![0; self.row_count * answer_length];
        self.fill(py, &mut answers, answer_length, new_worker)?;
        let rows = (!self.is_single).then_some(self.row_count);
        let shape = [rows.as_slice(), answer_shape].concat();
        answers.into_pyarray(py).reshape(shape)
    }

    fn fill<T: Send, W>(
        &self,
        py: Python,
        answers: &mut [T],
        answer_length: usize,
        new_worker: impl Fn() -> W + Sync,
    ) -> PyResult<()>
    where
        W: FnMut(usize, &Board, &mut [T], Stop) -> Result<(), String>,
    {
        let threads = self.threads.min(self.row_count).max(1);
        let block_rows =
            (self.row_count / (threads * MIN_BLOCKS_PER_THREAD)).clamp(1, MAX_BLOCK_ROWS);
        let first_rows = (0..).step_by(block_rows);
        let blocks = Mutex::new(first_rows.zip(answers.chunks_mut(block_rows * answer_length)));
        let has_failed = AtomicBool::new(false);
        let next_block = || {
            let mut blocks = blocks.lock().unwrap_or_else(PoisonError::into_inner);
            blocks.next().filter(|_| !has_failed.load(Relaxed))
        };
        let results = interrupt::run_on_threads(py, threads, |stop| {
            let mut worker = new_worker();
            while let Some((first_row, block)) = next_block().filter(|_| !stop()) {
                let rows = first_row..first_row + block.len() / answer_length;
                let inputs = Python::attach(|py| {
                    Vec::from_iter(rows.clone().map(|row| self.copy_row(py, row)))
                });
                let answers = block.chunks_mut(answer_length);
                for ((row, input), answer) in rows.zip(inputs).zip(answers).take_while(|_| !stop())
                {
                    let board = input.and_then(|input| input.read(self.hints));
                    if let Err(cause) = board.and_then(|board| worker(row, &board, answer, stop)) {
                        has_failed.store(true, Relaxed);
                        return Err(RowError { row, cause });
                    }
                }
            }
            Ok(())
        })?;
        // Blocks are taken in order and then finished, so this is the first bad row of all.
        let errors = results.into_iter().filter_map(Result::err);
        match errors.min_by_key(|error| error.row) {
            Some(error) => Err(self.describe(error)),
            None => Ok(()),
        }
    }

    fn copy_row(&self, py: Python, row: usize) -> Result<BoardInput, String> {
        let value = self.rows.bind(py).get_item(row);
        BoardInput::copy_from(&value.map_err(|error| error.to_string())?)
    }

    fn describe(&self, RowError { row, cause }: RowError) -> PyErr {
        match self.is_single {
            true => value_error(cause),
            false => value_error(format!("row {row}: {cause}")),
        }
    }
}

/// Checks that a board has the size of the first board of its batch.
pub fn check_size(board: &Board, first_rules: Rules) -> Result<(), String> {
    let rules = board.position().rules();
    if (rules.width(), rules.height()) == (first_rules.width(), first_rules.height()) {
        return Ok(());
    }
    let (size, first_size) = (rules.size_label(), first_rules.size_label());
    Err(format!("the board is {size}, but row 0 is {first_size}"))
}
