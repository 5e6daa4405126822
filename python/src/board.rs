//! The class `Board`.

use crate::arguments::{hints, integer_in, value_error};
use crate::input::BoardInput;
use crate::{cells, environments, picture};
use connect_four::notation::{write_grid, write_move_list};
use connect_four::rules::{Game, Outcome, Position};
use connect_four::wording::Numbering;
use numpy::{IntoPyArray, PyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use std::hash::{Hash, Hasher};

/// A position, which never changes.
///
/// `position` is text in any notation, with columns from 1, or a list of columns from 0. `size` is
/// columns by rows, such as "8x8", and `connect` is the length of a winning line.
///
/// Two boards are equal if they have the same rules and checkers, whatever the order of the moves.
#[pyclass(frozen, eq, hash, module = "connect_four")]
#[derive(Clone)]
pub struct Board {
    game: Game,
    /// False if the board came from cells, in which case the moves of `game` are made up.
    has_move_order: bool,
}

impl Board {
    pub fn without_move_order(game: Game) -> Self {
        Self {
            has_move_order: game.moves().len() <= 1,
            game,
        }
    }

    pub const fn position(&self) -> &Position {
        self.game.position()
    }

    /// Returns the game that was really played, if it is known.
    pub fn game(&self) -> Option<&Game> {
        self.has_move_order.then_some(&self.game)
    }

    /// Returns text from which `Board` makes this board again.
    fn notation(&self) -> String {
        match self.game() {
            Some(game) => write_move_list(game, Numbering::FromOne),
            None => write_grid(self.position()),
        }
    }
}

impl From<Game> for Board {
    fn from(game: Game) -> Self {
        Self {
            game,
            has_move_order: true,
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.position() == other.position()
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position().hash(state);
    }
}

fn copy_position(position: &Bound<PyAny>) -> PyResult<BoardInput> {
    BoardInput::copy_from(position).map_err(value_error)
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(
        signature = (position=BoardInput::Text(String::new()), *, size=None, connect=None),
        text_signature = "(position='', *, size=None, connect=None)"
    )]
    fn new(
        #[pyo3(from_py_with = copy_position)] position: BoardInput,
        size: Option<&Bound<PyAny>>,
        connect: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        position.read(hints(size, connect)?).map_err(value_error)
    }

    /// Reads rows of cells, top row first: 0 if empty, 1 for the side that began, 2 for the other.
    ///
    /// It also reads a flat list of those cells, planes of shape (height, width, 2) with the side
    /// to move first, and OpenSpiel's planes of shape (3, height, width).
    #[staticmethod]
    #[pyo3(signature = (cells, *, size=None, connect=None))]
    fn from_array(
        cells: &Bound<PyAny>,
        size: Option<&Bound<PyAny>>,
        connect: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        environments::read_array(cells, hints(size, connect)?)
    }

    /// Reads the two arguments of a ConnectX agent. Without `configuration`, the board is 7x6.
    #[staticmethod]
    #[pyo3(signature = (observation, configuration=None))]
    fn from_kaggle(
        observation: &Bound<PyAny>,
        configuration: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        environments::read_kaggle(observation, configuration)
    }

    /// Reads either agent's observation in PettingZoo's connect_four_v3.
    #[staticmethod]
    fn from_pettingzoo(observation: &Bound<PyAny>) -> PyResult<Self> {
        environments::read_pettingzoo(observation)
    }

    /// Reads one state of pgx's connect_four.
    #[staticmethod]
    fn from_pgx(state: &Bound<PyAny>) -> PyResult<Self> {
        environments::read_pgx(state)
    }

    /// Reads a state of OpenSpiel's connect_four.
    #[staticmethod]
    fn from_open_spiel(state: &Bound<PyAny>) -> PyResult<Self> {
        environments::read_open_spiel(state)
    }

    /// Returns a new board, on which the side to move has played `column`, counted from 0.
    fn play(&self, column: &Bound<PyAny>) -> PyResult<Self> {
        let column = integer_in("column", column, 0..=self.width() - 1)?;
        let mut next = self.clone();
        match next.game.play(column) {
            Ok(()) => Ok(next),
            Err(error) => Err(value_error(error.describe(Numbering::FromZero.into()))),
        }
    }

    /// Returns the cells as int8 of shape (height, width), in the form that `from_array` reads.
    fn to_array<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        cells::write(self.position()).into_pyarray(py)
    }

    /// The columns that can be played, counted from 0. There are none once the game is over.
    #[getter]
    fn legal_columns(&self) -> Vec<usize> {
        self.position().open_columns().collect()
    }

    /// 1 if it is the turn of the side that began, and otherwise 2.
    #[getter]
    fn to_move(&self) -> i8 {
        cells::mark_of(self.position().to_move(), self.game.rules())
    }

    /// The side that has completed a line, 1 or 2, or None.
    #[getter]
    fn winner(&self) -> Option<i8> {
        match self.game.outcome()? {
            Outcome::Win(side) => Some(cells::mark_of(side, self.game.rules())),
            Outcome::Draw => None,
        }
    }

    /// Whether the game is won or drawn.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// The columns played so far, counted from 0, or None if the board came from cells.
    #[getter]
    fn moves(&self) -> Option<Vec<usize>> {
        self.game().map(|game| game.moves().to_vec())
    }

    /// The number of checkers on the board.
    #[getter]
    fn checkers(&self) -> usize {
        self.position().disc_count()
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.game.rules().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.game.rules().height()
    }

    /// The length of a winning line.
    #[getter]
    fn connect(&self) -> usize {
        self.game.rules().connect()
    }

    fn __repr__(&self, py: Python) -> String {
        format!("Board({:?})", PyString::new(py, &self.notation()))
    }

    fn __str__(&self) -> String {
        write_grid(self.position()).trim_end().to_owned()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.notation(),))
    }

    /// Notebooks call this to draw the board.
    fn _repr_svg_(&self) -> String {
        picture::svg(self.position(), self.game().and_then(Game::last_move))
    }
}
