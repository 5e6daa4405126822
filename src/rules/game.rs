//! A position together with the moves that led to it.

use super::{Cell, MoveError, Outcome, Position, Rules};
use serde::{Deserialize, Serialize};

/// A legal sequence of moves from the empty board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "SerialisedGame", into = "SerialisedGame")]
pub struct Game {
    moves: Vec<usize>,
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(rules: Rules) -> Self {
        Self {
            moves: Vec::new(),
            position: Position::new(rules),
        }
    }

    /// The game that plays `columns` in order.
    pub fn from_moves(
        rules: Rules,
        columns: impl IntoIterator<Item = usize>,
    ) -> Result<Self, MoveError> {
        let mut game = Self::new(rules);
        for column in columns {
            game.play(column)?;
        }
        Ok(game)
    }

    /// The rules that the game is played under.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The columns played so far.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// The position after all the moves so far.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// How the game ended, or `None` while it goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// Where the latest checker landed.
    pub fn last_move(&self) -> Option<Cell> {
        let &column = self.moves.last()?;
        let row = self.position.column_height(column) - 1;
        Some(Cell { column, row })
    }

    /// Drops a checker for the side to move. A refused move changes nothing.
    pub fn play(&mut self, column: usize) -> Result<(), MoveError> {
        self.position = self.position.after(column)?;
        self.moves.push(column);
        Ok(())
    }

    /// Returns the game as it stood after its first `moves` moves, or the whole game if it has
    /// fewer.
    pub fn prefix(&self, moves: usize) -> Self {
        Self::from_moves(self.rules(), self.moves.iter().copied().take(moves))
            .expect("the start of a legal game is legal")
    }
}

/// The serialised form of a [`Game`]: its rules and its moves. Deserialising replays the moves,
/// which rejects an illegal game.
#[derive(Serialize, Deserialize)]
struct SerialisedGame(Rules, Vec<usize>);

impl TryFrom<SerialisedGame> for Game {
    type Error = MoveError;

    fn try_from(SerialisedGame(rules, moves): SerialisedGame) -> Result<Self, MoveError> {
        Self::from_moves(rules, moves)
    }
}

impl From<Game> for SerialisedGame {
    fn from(game: Game) -> Self {
        Self(game.rules(), game.moves)
    }
}
