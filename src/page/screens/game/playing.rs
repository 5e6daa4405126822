//! Plays moves, and navigates through the game and its variations.

use super::{ComputerWait, Context, ContextMut, Screen};
use crate::catalogue::tr;
use crate::computer::Level;
use crate::page::record::{CursorStep, Role};
use crate::page::shared::{Notice, Sound};
use crate::rules::{MoveError, Outcome, Player};
use crate::wording::Wording;

/// What the page suggests playing after a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGameSuggestion {
    /// The user has beaten the computer, so suggest the next level up. The fields are the
    /// computer's side and that level.
    HarderLevel(Player, Level),
    /// The user has lost twice in a row to one level, so suggest the next level down. The fields
    /// are the computer's side and that level.
    EasierLevel(Player, Level),
    Rematch,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalReason {
    GameOver,
    LevelNotChosen,
    ComputersTurn,
    ColumnFull,
}

impl RefusalReason {
    pub fn describe(self, column: usize, wording: Wording) -> String {
        match self {
            Self::GameOver => tr!(wording, "game-refusal-over"),
            Self::LevelNotChosen => tr!(wording, "game-choose-level"),
            Self::ComputersTurn => tr!(wording, "game-refusal-computers-turn"),
            Self::ColumnFull => {
                let column = wording.column_number(column);
                tr!(wording, "game-refusal-column-full", column = column)
            }
        }
    }
}

impl Screen {
    pub(super) fn drop_checker(&mut self, column: usize, shared: &mut ContextMut) {
        let reason = match self.board.position().landing(column) {
            Err(MoveError::GameOver) => RefusalReason::GameOver,
            Err(MoveError::NoSuchColumn { .. }) => return,
            _ if self.computer_wait(shared.read_only()) == Some(ComputerWait::LevelChoice) => {
                RefusalReason::LevelNotChosen
            }
            _ if self.computer_to_move(shared.read_only()).is_some() => {
                RefusalReason::ComputersTurn
            }
            Err(MoveError::ColumnFull(_)) => RefusalReason::ColumnFull,
            Ok(_) => {
                let is_obsolete =
                    |notice: &Notice| matches!(notice, Notice::GameDeleted | Notice::BookFailed(_));
                shared.notices.clear_if(is_obsolete);
                self.play_move(column, shared);
                shared.game.mark_person_moved();
                return;
            }
        };
        shared
            .notices
            .announce(reason.describe(column, shared.settings.wording()));
        shared.effects.play_sound(Sound::Refusal, shared.settings);
        self.position_state.refusal = Some((column, reason));
    }

    pub(super) fn play_move(&mut self, column: usize, shared: &mut ContextMut) {
        let is_main_line_move = shared.game.record().is_playing_main_line();
        if !shared.game.play(column, shared.env.now()) {
            return;
        }
        if is_main_line_move {
            self.computer_wait = Some(ComputerWait::MoveDelay);
            shared.level_results.store_result(
                shared.game.record(),
                shared.storage,
                shared.env.now(),
            );
        }
        self.sync_board(shared);
        self.announce_move(shared);
        let players = shared.game.record().players();
        let person = players
            .person_against_computer()
            .filter(|_| is_main_line_move);
        let sound = Sound::last_move_for_side(&self.board, person);
        shared.effects.play_sound(sound, shared.settings);
    }

    pub(super) fn announce_move(&mut self, shared: &mut ContextMut) {
        self.position_state.is_checker_falling = true;
        let text = self.describe_last_move(shared.read_only());
        shared.notices.announce(text);
    }

    pub(super) fn move_cursor(&mut self, step: &CursorStep, shared: &mut ContextMut) {
        // During a review, Undo at the end of the game only steps back through the moves, and does
        // not take a move back.
        let step = match step {
            CursorStep::Undo
                if self.review.is_some() && shared.game.record().is_cursor_at_end() =>
            {
                &CursorStep::Back
            }
            step => step,
        };
        if let Some(cursor) = shared.game.record().cursor_after(step) {
            if let Some(review) = &mut self.review {
                review.awaits_turning_point = false;
            }
            // Pause a game between two computers after Undo, or they would play on immediately.
            if cursor.is_taking_back && shared.game.record().players().are_both_computers() {
                self.computer_wait = Some(ComputerWait::Paused);
            }
            shared.game.set_cursor(cursor);
            self.sync_board(shared);
            let text = self.describe_current_move(shared.read_only());
            shared.notices.announce(text);
        }
    }

    /// Leaves a variation or an earlier position for the end of the game. During a review, it goes
    /// to the position where the variation branched off.
    pub(super) fn back_to_game(&mut self, shared: &mut ContextMut) {
        let moves = shared.game.record().game().moves();
        let move_count = match self.is_reviewing() {
            true => shared.game.record().shown_main_line_move_count(),
            false => moves.len(),
        };
        self.move_cursor(&CursorStep::ToMoves(moves[..move_count].to_vec()), shared);
    }

    /// Returns what to suggest playing next, or `None` unless the board shows the end of a finished
    /// game.
    pub fn next_game_suggestion(&self, shared: Context) -> Option<NextGameSuggestion> {
        let outcome = self.board.outcome()?;
        if !shared.game.record().is_cursor_at_end() {
            return None;
        }
        Some(suggest_other_level(outcome, shared).unwrap_or(NextGameSuggestion::Rematch))
    }
}

/// Suggests a harder level after a win against the computer, or an easier one after two losses in a
/// row, if there is such a level.
fn suggest_other_level(outcome: Outcome, shared: Context) -> Option<NextGameSuggestion> {
    let record = shared.game.record();
    let person_side = record.players().person_against_computer()?;
    let computer_side = person_side.opponent();
    let level = record.computer_level(computer_side)?;
    let last_role = |side| record.main_line().last_mover(side).role;
    // The result says nothing about the seated level if a person or another level made that side's
    // last move.
    let has_player_changed = match last_role(computer_side) {
        Role::Computer(played_level) => played_level != level,
        role => role == Role::Person,
    };
    if has_player_changed {
        return None;
    }
    if outcome == Outcome::Win(person_side) && last_role(person_side) == Role::Person {
        let harder = Level::numbered(level.number() + 1)?;
        return Some(NextGameSuggestion::HarderLevel(computer_side, harder));
    }
    let easier = Level::numbered(level.number() - 1)?;
    let has_lost_twice = outcome == Outcome::Win(computer_side)
        && shared.level_results.get(shared.storage)[level as usize].has_lost_last_two;
    has_lost_twice.then_some(NextGameSuggestion::EasierLevel(computer_side, easier))
}
