//! Decides whether an argument is one board or many.

use crate::cells::{self, as_array, holds_numbers};
use connect_four::notation::Hints;
use connect_four::rules::Rules;
use numpy::PyUntypedArray;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMapping, PyString};

/// Returns the boards as a list or an array, or `None` if `boards` is just one board.
pub fn split_into_rows<'py>(
    boards: &Bound<'py, PyAny>,
    hints: Hints,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    if boards.is_instance_of::<PyString>()
        || boards.is_instance_of::<PyBytes>()
        || boards.cast::<PyMapping>().is_ok()
    {
        return Ok(None);
    }
    if boards.hasattr("__array__")? {
        let array = as_array(boards)?;
        return Ok((!is_one_board(&array)?).then(|| array.into_any()));
    }
    let Ok(items) = boards.try_iter() else {
        return Ok(None);
    };
    let rows = boards.py().get_type::<PyList>().call1((items,))?;
    let is_move_list = rows
        .get_item(0)
        .is_ok_and(|first| first.extract::<i64>().is_ok());
    let is_one_board = is_move_list || (is_side(rows.len()?) && is_nested_board(&rows, hints));
    Ok((!is_one_board).then_some(rows))
}

fn is_side(length: usize) -> bool {
    Rules::SIDES.contains(&length)
}

fn is_one_board(array: &Bound<PyUntypedArray>) -> PyResult<bool> {
    Ok(match *array.shape() {
        [] => true,
        _ if !holds_numbers(array) => false,
        [_] | [_, _, 2] => true,
        // Otherwise each row is a list of moves, or a flat list of cells.
        [height, width] => is_side(height) && is_side(width) && array.call_method0("max")?.le(2)?,
        _ => false,
    })
}

/// Whether a list of lists makes a legal board, as `board.to_array().tolist()` does. Otherwise each
/// inner list is the moves of a game.
fn is_nested_board(rows: &Bound<PyAny>, hints: Hints) -> bool {
    cells::copy_numbers(rows)
        .is_ok_and(|numbers| numbers.ndim() == 2 && cells::read(numbers.view(), hints).is_ok())
}
