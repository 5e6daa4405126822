//! Reads one board from whatever a function accepts in place of a `Board`.

use crate::arguments::rules;
use crate::board::Board;
use crate::cells::{self, Numbers};
use connect_four::notation::{self, Hints};
use connect_four::rules::Game;
use connect_four::wording::Numbering;
use pyo3::prelude::*;
use pyo3::types::PyString;

/// A board as the user gave it, copied out of Python so that it can be read without the GIL.
pub enum BoardInput {
    Board(Board),
    Text(String),
    /// A list of columns, or an array of cells.
    Numbers(Numbers),
}

impl BoardInput {
    pub fn copy_from(value: &Bound<PyAny>) -> Result<Self, String> {
        if let Ok(board) = value.cast::<Board>() {
            Ok(Self::Board(board.get().clone()))
        } else if let Ok(text) = value.cast::<PyString>() {
            Ok(Self::Text(text.to_string_lossy().into_owned()))
        } else {
            cells::copy_numbers(value).map(Self::Numbers)
        }
    }

    pub fn read(self, hints: Hints) -> Result<Board, String> {
        match self {
            Self::Board(board) => Ok(board),
            Self::Text(text) => read_text(&text, hints),
            Self::Numbers(numbers) if is_move_list(&numbers, hints)? => read_moves(&numbers, hints),
            Self::Numbers(numbers) => cells::read(numbers.view(), hints),
        }
    }
}

pub fn read_board(value: &Bound<PyAny>, hints: Hints) -> Result<Board, String> {
    BoardInput::copy_from(value)?.read(hints)
}

pub fn read_text(text: &str, hints: Hints) -> Result<Board, String> {
    let reading = notation::interpret(text, hints).map_err(|error| error.to_string())?;
    Ok(match reading.grid {
        Some(_) => Board::without_move_order(reading.game),
        None => Board::from(reading.game),
    })
}

/// Tells a list of moves from a flat list of cells. The cells are all 0, 1 or 2, and that many
/// moves would not fit in the first three columns, unless the board has no others.
fn is_move_list(numbers: &Numbers, hints: Hints) -> Result<bool, String> {
    if numbers.ndim() > 1 {
        return Ok(false);
    }
    let rules = rules(hints)?;
    let is_flat_board = numbers.len() == rules.cells()
        && rules.width() > 3
        && numbers.iter().all(|&number| number <= 2.0);
    Ok(!is_flat_board)
}

fn read_moves(columns: &Numbers, hints: Hints) -> Result<Board, String> {
    let mut game = Game::new(rules(hints)?);
    for (index, &column) in columns.iter().enumerate() {
        let played = if column > 10.0 {
            Err(format!(
                "{column} is not a column; if this is a list of games, write each as text"
            ))
        } else if column >= 0.0 && column.fract() == 0.0 {
            game.play(column as usize)
                .map_err(|error| error.describe(Numbering::FromZero.into()))
        } else {
            Err(format!("{column} is not a column"))
        };
        played.map_err(|cause| {
            // A board's top row is usually empty, and so reads as moves that overfill column 0.
            let advice = match index > 0
                && columns.iter().take(index + 1).all(|&column| column == 0.0)
            {
                true => "; if these are cells, Board.from_array will say what is wrong with them",
                false => "",
            };
            format!("in the list of moves, at index {index}: {cause}{advice}")
        })?;
    }
    Ok(game.into())
}
