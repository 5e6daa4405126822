//! Makes sets of boards, and turns them into one array.

use crate::arguments::{self, hints, integer_in, rules, thread_count, value_error};
use crate::batch::{Batch, check_size};
use crate::board::Board;
use crate::cells;
use crate::interrupt::{self, Stop};
use connect_four::internals::puzzle::RandomPositions;
use numpy::PyArrayDyn;
use pyo3::prelude::*;

#[pyfunction]
pub fn positions<'py>(
    count: &Bound<'py, PyAny>,
    size: Option<&Bound<PyAny>>,
    connect: Option<&Bound<PyAny>>,
    checkers: Option<[Bound<'py, PyAny>; 2]>,
    seed: &Bound<PyAny>,
) -> PyResult<Vec<Board>> {
    let py = count.py();
    let count = integer_in("count", count, 0..=RandomPositions::MAX_COUNT)?;
    let rules = rules(hints(size, connect)?).map_err(value_error)?;
    let checkers = match checkers {
        Some([fewest, most]) => {
            let fewest = integer_in("checkers", &fewest, 0..=rules.cells() - 1)?;
            fewest..=integer_in("checkers", &most, fewest..=rules.cells() - 1)?
        }
        None => RandomPositions::default_checker_range(rules),
    };
    let mut positions = RandomPositions::new(rules, checkers, arguments::seed(seed)?);
    let boards: Vec<Board> = interrupt::run(py, |stop| {
        let games = positions.by_ref().take(count).take_while(|_| !stop());
        games.map(Board::from).collect()
    })?;
    if boards.len() < count {
        let shortage = positions.describe_shortage(count);
        return Err(value_error(format!("{shortage}; change checkers or size")));
    }
    Ok(boards)
}

#[pyfunction]
pub fn to_array<'py>(
    boards: &Bound<'py, PyAny>,
    size: Option<&Bound<PyAny>>,
    connect: Option<&Bound<PyAny>>,
) -> PyResult<Bound<'py, PyArrayDyn<i8>>> {
    let batch = Batch::new(boards, hints(size, connect)?, thread_count(None)?)?;
    let rules = batch.first_rules(boards.py())?;
    batch.answer(boards.py(), &[rules.height(), rules.width()], || {
        |_, board: &Board, answer: &mut [i8], _: Stop| {
            check_size(board, rules)?;
            for (cell, mark) in answer.iter_mut().zip(cells::write(board.position())) {
                *cell = mark;
            }
            Ok(())
        }
    })
}
