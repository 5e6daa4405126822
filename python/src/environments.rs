//! Reads the boards of Kaggle, PettingZoo, pgx and OpenSpiel, without importing any of them.

use crate::arguments::{integer_in, value_error};
use crate::board::Board;
use crate::cells;
use crate::input::{read_board, read_text};
use connect_four::notation::{Hints, Layout};
use connect_four::rules::Rules;
use numpy::ndarray::Axis;
use pyo3::prelude::*;

/// Turns the failure to find a key, an attribute or a method into a `ValueError`.
fn expected(what: &'static str) -> impl Fn(PyErr) -> PyErr {
    move |error| value_error(format!("expected {what} ({error})"))
}

/// Reads the rules from a dictionary. `connect_key` is its name for the length of a winning line.
fn hints_from(settings: &Bound<PyAny>, connect_key: &str) -> PyResult<Hints> {
    let setting = |key, range| {
        let value = settings.get_item(key);
        integer_in(key, &value.map_err(expected("the game's settings"))?, range)
    };
    let mut hints = Hints::default();
    hints.size = Some((
        setting("columns", Rules::SIDES)?,
        setting("rows", Rules::SIDES)?,
    ));
    hints.connect = Some(setting(connect_key, Rules::LINES)?);
    Ok(hints)
}

pub fn read_array(array: &Bound<PyAny>, hints: Hints) -> PyResult<Board> {
    let numbers = cells::copy_numbers(array).map_err(value_error)?;
    cells::read(numbers.view(), hints).map_err(value_error)
}

pub fn read_kaggle(
    observation: &Bound<PyAny>,
    configuration: Option<&Bound<PyAny>>,
) -> PyResult<Board> {
    let hints = configuration.map(|configuration| hints_from(configuration, "inarow"));
    let board = observation.get_item("board");
    read_array(
        &board.map_err(expected("a Kaggle observation"))?,
        hints.transpose()?.unwrap_or_default(),
    )
}

pub fn read_pettingzoo(observation: &Bound<PyAny>) -> PyResult<Board> {
    let field = |key| {
        let value = observation.get_item(key);
        cells::copy_numbers(&value.map_err(expected("a PettingZoo observation"))?)
            .map_err(value_error)
    };
    let (mut planes, action_mask) = (field("observation")?, field("action_mask")?);
    // The first plane is the observer's, and an observer who is not to move has no legal action.
    let has_empty_cell = 2.0 * planes.sum() < planes.len() as f64;
    if planes.ndim() == 3 && has_empty_cell && action_mask.sum() == 0.0 {
        planes.invert_axis(Axis(2));
    }
    cells::read(planes.view(), Hints::default()).map_err(value_error)
}

pub fn read_pgx(state: &Bound<PyAny>) -> PyResult<Board> {
    let planes = state.getattr("observation");
    read_array(&planes.map_err(expected("a pgx state"))?, Hints::default())
}

pub fn read_open_spiel(state: &Bound<PyAny>) -> PyResult<Board> {
    let call = |object: &Bound<'_, PyAny>, method| {
        let result = object.call_method0(method).map(Bound::unbind);
        Ok::<_, PyErr>(
            result
                .map_err(expected("an OpenSpiel state"))?
                .into_bound(state.py()),
        )
    };
    let mut hints = hints_from(
        &call(&call(state, "get_game")?, "get_parameters")?,
        "x_in_row",
    )?;
    hints.layout = Some(Layout::RowsFromTop);
    let drawn = read_text(&state.to_string(), hints).map_err(value_error)?;
    // A state that was set up from a picture has no history of the moves before that.
    let played = read_board(&call(state, "history")?, hints).ok();
    Ok(played.filter(|played| *played == drawn).unwrap_or(drawn))
}
