//! The board editor's screen. A worker finds a game that leads to the edited board, or the reason
//! why no game does.

mod context;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;

pub use context::{Context, ContextMut};

use crate::catalogue::tr;
use crate::job::{Answer, JobKind, JobSpec};
use crate::notation::{Place, ReadError};
use crate::page::jobs::WantedJob;
use crate::page::route::{DrawnBoard, LinkedGame};
use crate::page::shared::{CurrentGame, describe_turn_or_outcome, retry_workers};
use crate::rules::{Cell, Checkers, Game, Player, Rules};

#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// Chooses whose checker a tap puts in a cell. `None` chooses the eraser.
    SelectBrush(Option<Player>),
    TapCell(Cell),
    SetToMove(Player),
    /// Sets the width, the height and the line length.
    Resize([usize; 3]),
    Clear,
    Undo,
    UseBoard,
}

pub struct Screen {
    editor_board: EditorBoard,
    /// The earlier boards that Undo restores, with the most recent last.
    undo_stack: Vec<EditorBoard>,
    /// The side whose checker a tap puts in a cell, or `None` for the eraser.
    pub brush: Option<Player>,
}

/// The edited board, including what a smaller size hides. Shrinking the board keeps the checkers
/// and the line length that do not fit, so they return if it is enlarged again.
#[derive(Clone, Copy, PartialEq)]
struct EditorBoard {
    board: DrawnBoard,
    chosen_line_length: usize,
}

impl Screen {
    pub fn open(board: Option<DrawnBoard>, game: &CurrentGame) -> Self {
        let board = board.unwrap_or_else(|| DrawnBoard::from(&game.record().game_at_cursor()));
        let editor_board = EditorBoard {
            board,
            chosen_line_length: board.rules.connect(),
        };
        let mut screen = Self {
            editor_board,
            undo_stack: Vec::new(),
            brush: None,
        };
        screen.brush = Some(screen.to_move());
        screen
    }

    /// Returns the visible board, without any checkers that lie outside its size.
    pub fn visible_board(&self) -> DrawnBoard {
        let DrawnBoard { rules, checkers } = self.editor_board.board;
        let checkers = Checkers::from_fn(rules, |cell| checkers.at(cell));
        DrawnBoard { rules, checkers }
    }

    /// Returns the side with fewer checkers or, if the counts are equal, the side that the user
    /// chose.
    pub fn to_move(&self) -> Player {
        let DrawnBoard { rules, checkers } = self.visible_board();
        let (chosen, other) = (rules.first(), rules.first().opponent());
        match checkers.count(other) < checkers.count(chosen) {
            true => other,
            false => chosen,
        }
    }

    pub const fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        let before = self.editor_board;
        let DrawnBoard { rules, checkers } = &mut self.editor_board.board;
        let chosen_line_length = &mut self.editor_board.chosen_line_length;
        retry_workers(shared.jobs, shared.notices);
        match message {
            Message::SelectBrush(brush) => self.brush = brush,
            // Tapping a cell that already holds the selected colour empties the cell.
            Message::TapCell(cell) if checkers.at(cell) == self.brush => checkers.set(cell, None),
            Message::TapCell(cell) => checkers.set(cell, self.brush),
            Message::SetToMove(side) => *rules = rules.with_first(side),
            Message::Resize([width, height, line_length]) => {
                if line_length != rules.connect() {
                    *chosen_line_length = line_length;
                }
                let resized = Rules::new(width, height, width.max(height).min(*chosen_line_length));
                *rules = resized.unwrap_or(*rules).with_first(rules.first());
            }
            Message::Clear => *checkers = Checkers::default(),
            Message::Undo => {
                self.editor_board = self.undo_stack.pop().unwrap_or(before);
                return;
            }
            Message::UseBoard => {
                if let Some(game) = self.game(shared.read_only()) {
                    // If the board is unchanged, return to the current game, which keeps the real
                    // order of its moves.
                    let is_new =
                        game.position() != shared.game.record().game_at_cursor().position();
                    let linked = LinkedGame::new(game.clone(), game.moves().len());
                    shared
                        .navigation
                        .go_to_game(is_new.then_some(linked), shared.settings.link_overrides());
                }
            }
        }
        if self.editor_board != before {
            self.undo_stack.push(before);
        }
    }

    /// Returns the job that finds a game that leads to the drawn board.
    pub fn wanted_job(&self) -> WantedJob {
        let DrawnBoard { rules, checkers } = self.visible_board();
        WantedJob::new(&Game::new(rules), JobSpec::FindMoveOrder(checkers))
    }

    /// Returns a game that leads to the edited board, or the reason why none does. Returns `None`
    /// until the worker has answered.
    pub fn game_or_error(&self, shared: Context) -> Option<Result<Game, ReadError>> {
        let WantedJob { game, spec, .. } = self.wanted_job();
        match shared.jobs.answer(&game, spec)? {
            Answer::MoveOrder(game_or_error) => Some(game_or_error.clone()),
            _ => None,
        }
    }

    pub fn game(&self, shared: Context) -> Option<Game> {
        self.game_or_error(shared)?.ok()
    }

    /// Returns the cell that keeps any game from leading to the board, if one cell is to blame.
    pub fn faulty_cell(&self, shared: Context) -> Option<Cell> {
        match self.game_or_error(shared)?.err()?.place()? {
            Place::Cell(cell) => Some(cell),
            _ => None,
        }
    }

    pub fn status_text(&self, shared: Context) -> String {
        let wording = shared.settings.wording();
        match self.game_or_error(shared) {
            Some(Ok(game)) => {
                let state = describe_turn_or_outcome(game.position(), wording);
                tr!(wording, "editor-board-possible", state = state)
            }
            Some(Err(error)) => {
                let reason = error.describe_for_board(wording);
                tr!(wording, "editor-board-impossible", reason = reason)
            }
            None if shared.jobs.has_failed(JobKind::Immediate) => {
                tr!(wording, "editor-check-failed")
            }
            None => tr!(wording, "editor-checking"),
        }
    }
}
