//! The board editor's screen. A worker finds a game that leads to its checkers, or why none does.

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
    /// What a tap is to put in a cell; `None` erases.
    Take(Option<Player>),
    Tap(Cell),
    SetToMove(Player),
    /// The width, the height and the line length.
    Resize([usize; 3]),
    Clear,
    Undo,
    Use,
}

pub struct Screen {
    drawing: Drawing,
    /// What Undo returns to, the latest last.
    history: Vec<Drawing>,
    pub tool: Option<Player>,
}

/// A smaller board only hides what does not fit it, so that comes back on a larger one.
#[derive(Clone, Copy, PartialEq)]
struct Drawing {
    board: DrawnBoard,
    line: usize,
}

/// Why a board cannot be used, and the cell at fault.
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

    /// The board on show.
    pub fn route(&self) -> DrawnBoard {
        let DrawnBoard { rules, checkers } = self.drawing.board;
        let checkers = Checkers::of(rules, &mut |cell| checkers.at(cell));
        DrawnBoard { rules, checkers }
    }

    /// The side with fewer checkers, or else the one that was chosen.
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
            // A second tap takes the checker off again.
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
                    // An unchanged board keeps its game, with the order of its moves.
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

    /// A game that leads to the board; `None` until the worker has answered.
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
