//! Converts between boards and arrays of cells.

use crate::arguments::rules;
use crate::board::Board;
use connect_four::notation::{self, Hints};
use connect_four::rules::{Cell, Player, Position, Rules};
use connect_four::wording::Numbering;
use numpy::ndarray::{Array2, ArrayD, ArrayView2, ArrayView3, ArrayViewD, Axis, s};
use numpy::prelude::*;
use numpy::{PyArrayDyn, PyUntypedArray};
use pyo3::prelude::*;

/// An array of any shape. Floats hold every value that a board's array may have, of any dtype.
pub type Numbers = ArrayD<f64>;

/// The largest array that can be one board: three planes of the largest size.
const MAX_NUMBERS: usize = 3 * Rules::SIDES.end().pow(2);

/// Calls `numpy.asarray`, which does not copy an array.
pub fn as_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    let numpy = value.py().import("numpy")?;
    Ok(numpy.call_method1("asarray", (value,))?.cast_into()?)
}

/// The kind `V` is for types that NumPy itself lacks, such as JAX's bfloat16.
pub fn holds_numbers(array: &Bound<PyUntypedArray>) -> bool {
    b"biufV".contains(&array.dtype().kind())
}

pub fn copy_numbers(value: &Bound<PyAny>) -> Result<Numbers, String> {
    let describe = |error: PyErr| error.value(value.py()).to_string();
    let array = as_array(value).map_err(describe)?;
    if array.ndim() == 0 || !holds_numbers(&array) {
        let shown = String::from_iter(format!("{value:?}").chars().take(40));
        return Err(format!(
            "{shown} is not a board; give a Board, moves as text such as '4453', a list of columns, or an array of cells"
        ));
    }
    if array.len() > MAX_NUMBERS {
        return Err(shape_error(array.shape()));
    }
    let copy = || {
        let floats = array.call_method1("astype", ("float64",))?;
        Ok(floats.cast::<PyArrayDyn<f64>>()?.to_owned_array())
    };
    copy().map_err(describe)
}

fn shape_error(shape: &[usize]) -> String {
    format!(
        "an array of shape {shape:?} is not one board, whose shape is [height, width], [height, width, 2] or [3, height, width]"
    )
}

/// Reads a flat list of cells, rows of cells, or a plane for each side.
pub fn read(numbers: ArrayViewD<f64>, hints: Hints) -> Result<Board, String> {
    let numbers = numbers.as_standard_layout();
    let wrong_shape = |_| shape_error(numbers.shape());
    match *numbers.shape() {
        [length] => {
            let rules = rules(hints)?;
            let rows = numbers.to_shape((rules.height(), rules.width()));
            let rows = rows.map_err(|_| {
                let (size, cells) = (rules.size_label(), rules.cells());
                format!("the list has {length} cells, but {size} has {cells}; give the size")
            })?;
            read_marks(rows.view(), hints)
        }
        [_, _, 2] => {
            let planes = numbers.view().into_dimensionality().map_err(wrong_shape)?;
            read_planes(planes.permuted_axes([2, 0, 1]), hints)
        }
        // OpenSpiel's tensor has the bottom row first, and a third plane for the empty cells.
        [3, _, _] => {
            let planes: ArrayView3<_> =
                numbers.view().into_dimensionality().map_err(wrong_shape)?;
            if planes.sum_axis(Axis(0)).iter().any(|&sum| sum != 1.0) {
                return Err("in three planes, each cell must be set in exactly one".to_owned());
            }
            read_planes(planes.slice(s![..2, ..;-1, ..]), hints)
        }
        _ => read_marks(
            numbers.view().into_dimensionality().map_err(wrong_shape)?,
            hints,
        ),
    }
}

/// Reads rows from the top, with 0 for an empty cell, 1 for the side that began and 2 for the other.
fn read_marks(marks: ArrayView2<f64>, mut hints: Hints) -> Result<Board, String> {
    let (height, width) = marks.dim();
    if let Some((asked_width, asked_height)) = hints.size.replace((width, height))
        && (asked_width, asked_height) != (width, height)
    {
        return Err(format!(
            "the array has {height} rows of {width} cells, but the size is {asked_width}x{asked_height}"
        ));
    }
    let rules = rules(hints)?;
    if let Some(((row, column), mark)) = marks
        .indexed_iter()
        .find(|(_, mark)| ![0.0, 1.0, 2.0].contains(mark))
    {
        return Err(format!(
            "cell [{row}, {column}] is {mark}; a cell is 0 if empty, 1 for the side that began, or 2 for the other"
        ));
    }
    let [ones, twos] = [1.0, 2.0].map(|side| marks.iter().filter(|&&mark| mark == side).count());
    if ones != twos && ones != twos + 1 {
        return Err(format!(
            "side 1 has {ones} checkers and side 2 has {twos}; side 1 began, so it must have as many, or one more"
        ));
    }
    let checker = |cell: Cell| match marks[[height - 1 - cell.row, cell.column]] {
        1.0 => Some(Player::Red),
        2.0 => Some(Player::Black),
        _ => None,
    };
    notation::from_cells(rules, checker)
        .map(Board::without_move_order)
        .map_err(|error| error.describe_for_board(Numbering::FromZero.into()))
}

/// Reads two planes, each with its top row first and with 1 for each checker of one side.
///
/// The planes do not say which side began. If one has more checkers, that side did. If both have as
/// many, the side to move did, and environments put its plane first. The other order is tried only
/// if that gives no legal board, as when the game is over and the winner's plane is first.
fn read_planes(planes: ArrayView3<f64>, hints: Hints) -> Result<Board, String> {
    let [first, second] = [0, 1].map(|index| planes.index_axis(Axis(0), index));
    if let Some(value) = planes.iter().find(|value| ![0.0, 1.0].contains(value)) {
        return Err(format!("a plane holds only 0 and 1, not {value}"));
    }
    if (&first + &second).iter().any(|&sum| sum > 1.0) {
        return Err("a cell is set in the planes of both sides".to_owned());
    }
    let with_beginner = |beginner: ArrayView2<f64>, other: ArrayView2<f64>| {
        read_marks((&beginner + &other * 2.0).view(), hints)
    };
    if second.sum() > first.sum() {
        return with_beginner(second, first);
    }
    with_beginner(first, second).or_else(|cause| with_beginner(second, first).or(Err(cause)))
}

/// Returns 1 for the side that began, and 2 for the other.
pub fn mark_of(side: Player, rules: Rules) -> i8 {
    if side == rules.first() { 1 } else { 2 }
}

pub fn write(position: &Position) -> Array2<i8> {
    let rules = position.rules();
    Array2::from_shape_fn((rules.height(), rules.width()), |(row_from_top, column)| {
        let row = rules.height() - 1 - row_from_top;
        let checker = position.disc(Cell { column, row });
        checker.map_or(0, |side| mark_of(side, rules))
    })
}
