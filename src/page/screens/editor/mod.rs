//! The board editor's screen. A worker finds a game that leads to the edited board, or the reason
//! why no game does.

mod context;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;

pub use context::{Context, ContextMut};

use crate::job::{Answer, Kind, Task};
use crate::page::jobs::Question;
use crate::page::route::{DrawnBoard, LinkedGame};
use crate::page::shared::{CurrentGame, describe_turn_or_outcome, retry_workers};
use crate::rules::{Cell, Checkers, Game, Player, Rules};

#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// Chooses whose checker a tap puts in a cell. `None` chooses the eraser.
    Take(Option<Player>),
    Tap(Cell),
    SetToMove(Player),
    /// Sets the width, the height and the line length.
    Resize([usize; 3]),
    Clear,
    Undo,
    Use,
}

pub struct Screen {
    drawing: Drawing,
    /// The earlier boards that Undo restores, with the most recent last.
    history: Vec<Drawing>,
    /// The side whose checker a tap puts in a cell, or `None` for the eraser.
    pub tool: Option<Player>,
}

/// The edited board, including what a smaller size hides. Shrinking the board keeps the checkers
/// and the line length that do not fit, so they return if it is enlarged again.
#[derive(Clone, Copy, PartialEq)]
struct Drawing {
    board: DrawnBoard,
    line: usize,
}

/// The reason why no game leads to a board, and the offending cell if there is one.
pub type Fault = (String, Option<Cell>);

impl Screen {
    pub fn open(board: Option<DrawnBoard>, game: &CurrentGame) -> Self {
        let board = board.unwrap_or_else(|| DrawnBoard::from(&game.record().board()));
        let (line, history, tool) = (board.rules.connect(), Vec::new(), None);
        let drawing = Drawing { board, line };
        let mut screen = Self {
            drawing,
            history,
            tool,
        };
        screen.tool = Some(screen.to_move());
        screen
    }

    /// Returns the visible board, without any checkers that lie outside its size.
    pub fn route(&self) -> DrawnBoard {
        let DrawnBoard { rules, checkers } = self.drawing.board;
        let checkers = Checkers::of(rules, &mut |cell| checkers.at(cell));
        DrawnBoard { rules, checkers }
    }

    /// Returns the side with fewer checkers or, if the counts are equal, the side that the user
    /// chose.
    pub fn to_move(&self) -> Player {
        let DrawnBoard { rules, checkers } = self.route();
        let sides = [rules.first(), rules.first().opponent()];
        sides[usize::from(checkers.count(sides[1]) < checkers.count(sides[0]))]
    }

    pub const fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        let before = self.drawing;
        let (DrawnBoard { rules, checkers }, line) =
            (&mut self.drawing.board, &mut self.drawing.line);
        retry_workers(shared.jobs, shared.notices);
        match message {
            Message::Take(tool) => self.tool = tool,
            // Tapping a cell that already holds the selected colour empties the cell.
            Message::Tap(cell) if checkers.at(cell) == self.tool => checkers.set(cell, None),
            Message::Tap(cell) => checkers.set(cell, self.tool),
            Message::SetToMove(side) => *rules = rules.with_first(side),
            Message::Resize([width, height, wanted]) => {
                if wanted != rules.connect() {
                    *line = wanted;
                }
                let resized = Rules::new(width, height, width.max(height).min(*line));
                *rules = resized.unwrap_or(*rules).with_first(rules.first());
            }
            Message::Clear => *checkers = Checkers::default(),
            Message::Undo => return self.drawing = self.history.pop().unwrap_or(before),
            Message::Use => {
                if let Some(game) = self.game(shared.read_only()) {
                    // If the board is unchanged, return to the current game, which keeps the real
                    // order of its moves.
                    let is_new = game.position() != shared.game.record().board().position();
                    let linked = LinkedGame::new(game.clone(), game.moves().len());
                    shared
                        .navigation
                        .go_to_game(is_new.then_some(linked), shared.settings.link_overrides());
                }
            }
        }
        self.history
            .extend((self.drawing != before).then_some(before));
    }

    /// Returns the job that finds a game that leads to the drawn board.
    pub fn wanted_job(&self, shared: Context) -> Question {
        let DrawnBoard { rules, checkers } = self.route();
        Question::new(
            &Game::new(rules),
            Task::Arrange(checkers, shared.settings.wording()),
        )
    }

    /// Returns a game that leads to the edited board, or the reason why none does. Returns `None`
    /// until the worker has answered.
    pub fn arranged(&self, shared: Context) -> Option<Result<Game, Fault>> {
        let Question { game, task, .. } = self.wanted_job(shared);
        match shared.jobs.answer(&game, task)? {
            Answer::Arranged(arranged) => Some(arranged.clone()),
            _ => None,
        }
    }

    pub fn game(&self, shared: Context) -> Option<Game> {
        self.arranged(shared)?.ok()
    }

    pub fn words(&self, shared: Context) -> String {
        match self.arranged(shared) {
            Some(Ok(game)) => format!(
                "This board can arise. {}.",
                describe_turn_or_outcome(game.position(), shared.settings.wording())
            ),
            Some(Err((why, _))) => format!("This board cannot be used: {why}."),
            None if shared.jobs.has_failed(Kind::Read) => {
                "This board could not be checked.".to_owned()
            }
            None => "Checking the board…".to_owned(),
        }
    }
}
