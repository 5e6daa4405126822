//! The sounds that the page can play.

use crate::rules::{Game, Outcome, Player};

/// A sound, and the vibration that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A checker falls through this many rows, and perhaps ends the game.
    CheckerDrop(usize, Option<GameEnding>),
    /// A move or a button press was refused.
    Refusal,
}

/// How a game ended, from the user's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnding {
    Win,
    Loss,
    Draw,
}

impl Sound {
    /// Returns the sound of the last checker of `game` falling, followed by that of `ending`.
    pub fn last_move(game: &Game, ending: Option<GameEnding>) -> Self {
        let row = game.last_move().map_or(0, |cell| cell.row);
        Self::CheckerDrop(game.rules().height() - row, ending)
    }

    /// Returns the sound of the last move of `game` for a user who plays `own_side`. If the user
    /// has no side, a win by either side sounds like a win.
    pub fn last_move_for_side(game: &Game, own_side: Option<Player>) -> Self {
        let ending = game.outcome().map(|outcome| match outcome {
            Outcome::Win(winner) if own_side == Some(winner.opponent()) => GameEnding::Loss,
            Outcome::Win(_) => GameEnding::Win,
            Outcome::Draw => GameEnding::Draw,
        });
        Self::last_move(game, ending)
    }
}
