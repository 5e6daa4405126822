//! Chooses which sides the computer plays, and decides when it moves.

use super::{Context, ContextMut, Screen};
use crate::computer::{Choice, Level, move_without_search};
use crate::job::{JobKind, JobSpec};
use crate::page::record::{GameRecord, Players};
use crate::page::shared::{CurrentGame, Effect, Environment, retry_workers};
use crate::rules::Player;
use std::time::Duration;

/// The computer waits this long after a person's move, so that the person's checker can finish
/// falling.
const COMPUTER_REPLY_DELAY: Duration = Duration::from_millis(350);
/// After a move in another tab, this tab waits this long for that tab to play the computer's reply,
/// and then plays the reply itself.
const OTHER_TAB_TIMEOUT: Duration = Duration::from_secs(5);

/// The reason why the computer is not yet thinking about its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerWait {
    /// The computer has just been given a side, and waits until the user chooses a level, presses
    /// Start or makes a move.
    LevelChoice,
    Paused,
    /// A dialog covers the board.
    DialogOpen,
    /// The user is writing a note, and a new move would put another position's note in the field.
    WritingNote,
    /// A review is open, and a new move would close it.
    ReviewOpen,
    /// The computer's level needs the solving worker, which has failed.
    WorkerFailed,
    /// The last move was made in another tab, which is expected to play the computer's reply.
    OtherTabReplying,
    /// The computer pauses briefly after each move, while the last checker falls.
    MoveDelay,
}

impl ComputerWait {
    /// Returns the wait with which the computer starts when `record` is opened.
    pub(super) fn for_opened_game(record: &GameRecord) -> Self {
        let have_players_changed = record.players.at > record.main_line().changed_at;
        match record.game().moves() {
            [] => Self::LevelChoice,
            _ if record.players().are_both_computers() => Self::Paused,
            _ if have_players_changed => Self::LevelChoice,
            _ => Self::MoveDelay,
        }
    }

    /// Whether the wait lasts until the user presses something.
    pub const fn needs_user_action(self) -> bool {
        matches!(self, Self::LevelChoice | Self::Paused | Self::WorkerFailed)
    }
}

/// Returns the players for a mode in which the computer plays the sides marked in `computer_sides`.
/// If the mode changes, the user's own players replace any guests who came with a link.
fn players_for_mode(
    computer_sides: [bool; 2],
    game: &CurrentGame,
    env: &mut Environment,
) -> Players {
    let record = game.record();
    if computer_sides == record.players().computer_sides() {
        return record.players().clone();
    }
    let starts_next_game = record.is_cursor_at_end() && record.outcome().is_some();
    let is_mid_game =
        !record.game().moves().is_empty() && !starts_next_game && !record.players().are_guests;
    (game.own_players().clone()).with_computer_sides(computer_sides, is_mid_game, env.rng())
}

impl Screen {
    /// Returns the computer's level if it is the computer's turn. Returns `None` in a variation or
    /// at an earlier move, where the user moves for both sides.
    pub fn computer_to_move(&self, shared: Context) -> Option<Level> {
        let level = shared
            .game
            .record()
            .computer_level(self.board.position().to_move());
        level.filter(|_| {
            shared.game.record().is_playing_main_line() && self.board.outcome().is_none()
        })
    }

    /// Returns why the computer is waiting to move. Returns `None` if it is thinking, or if it is
    /// not the computer's turn.
    pub fn computer_wait(&self, shared: Context) -> Option<ComputerWait> {
        let level = self.computer_to_move(shared)?;
        match self.computer_wait {
            Some(ComputerWait::LevelChoice | ComputerWait::Paused) => self.computer_wait,
            _ if shared.notices.dialog().is_some() => Some(ComputerWait::DialogOpen),
            _ if self.position_state.is_writing_note => Some(ComputerWait::WritingNote),
            _ if self.is_reviewing() => Some(ComputerWait::ReviewOpen),
            None if level.uses_search() && shared.jobs.has_failed(JobKind::ComputerMove) => {
                Some(ComputerWait::WorkerFailed)
            }
            wait => wait,
        }
    }

    /// Starts the timer for the computer's current wait, if that wait is new and ends by itself.
    pub(super) fn schedule_computer_move(&mut self, shared: &mut ContextMut) {
        let wait = self.computer_wait(shared.read_only());
        if std::mem::replace(&mut self.position_state.last_checked_wait, wait) != wait {
            match wait {
                Some(ComputerWait::OtherTabReplying) => {
                    shared.effects.start_timer(OTHER_TAB_TIMEOUT)
                }
                Some(ComputerWait::MoveDelay)
                    if shared.game.record().players().are_both_computers() =>
                {
                    shared
                        .effects
                        .start_timer(shared.settings.get().pace.delay_between_moves())
                }
                Some(ComputerWait::MoveDelay) => shared.effects.start_timer(COMPUTER_REPLY_DELAY),
                _ => {}
            }
        }
    }

    /// Handles the screen's timer: draws the next checker of a best line that is playing, and lets
    /// the computer move if it was pausing.
    pub fn handle_timer(&mut self, shared: &mut ContextMut) {
        self.advance_line_playback(shared);
        if let Some(ComputerWait::MoveDelay | ComputerWait::OtherTabReplying) =
            self.computer_wait(shared.read_only())
            && let Some(level) = self.computer_to_move(shared.read_only())
        {
            self.computer_wait = None;
            if !level.uses_search()
                && let Some(column) =
                    move_without_search(self.board.position(), level, shared.env.rng().u64(..))
            {
                self.play_move(column, shared);
            }
        }
    }

    pub(super) fn computer_move_job(&self, shared: Context) -> Option<JobSpec> {
        let level = self.computer_to_move(shared)?;
        (self.computer_wait(shared).is_none()).then_some(JobSpec::Move { level, seed: 0 })
    }

    pub(super) fn play_computer_move(&mut self, choice: Choice, shared: &mut ContextMut) {
        let is_guess =
            self.computer_to_move(shared.read_only()) == Some(Level::Perfect) && !choice.proven;
        self.play_move(choice.column, shared);
        self.position_state.was_move_guessed = is_guess;
    }

    pub(super) fn toggle_pause(&mut self, shared: &mut ContextMut) {
        let needs_user_action = self
            .computer_wait(shared.read_only())
            .is_some_and(ComputerWait::needs_user_action);
        self.computer_wait = Some(if needs_user_action {
            ComputerWait::MoveDelay
        } else {
            ComputerWait::Paused
        });
        self.position_state.refusal = None;
        retry_workers(shared.jobs, shared.notices);
    }

    pub(super) fn set_computer_sides(
        &mut self,
        computer_sides: [bool; 2],
        shared: &mut ContextMut,
    ) {
        self.position_state.refusal = None;
        let players = players_for_mode(computer_sides, shared.game, shared.env);
        if players != *shared.game.record().players() {
            self.change_players(players, shared);
            let is_empty = shared.game.record().game().moves().is_empty();
            let can_start_at_once =
                self.has_chosen_level && computer_sides != [true; 2] && is_empty;
            self.computer_wait = Some(if can_start_at_once {
                ComputerWait::MoveDelay
            } else {
                ComputerWait::LevelChoice
            });
            if self.computer_wait(shared.read_only()) == Some(ComputerWait::LevelChoice) {
                shared
                    .effects
                    .push(Effect::ScrollIntoView("level-and-side"));
            }
        }
    }

    pub(super) fn set_level(&mut self, side: Player, level: Level, shared: &mut ContextMut) {
        let mut computer_sides = shared.game.record().players().computer_sides();
        computer_sides[side.index()] = true;
        let mut players = players_for_mode(computer_sides, shared.game, shared.env);
        players.seated[side.index()].level = Some(level);
        // When two computers play, keep waiting for Start, because the user may still want to
        // choose the other computer's level.
        let needs_user_action = players.are_both_computers()
            && self
                .computer_wait
                .is_some_and(ComputerWait::needs_user_action);
        self.change_players(players, shared);
        if !needs_user_action {
            self.computer_wait = Some(ComputerWait::MoveDelay);
        }
        self.has_chosen_level = true;
        retry_workers(shared.jobs, shared.notices);
    }

    /// Starts a game against the computer from the position on the board. The user keeps their side
    /// if they already play the computer. Otherwise they take the side that has just tried the
    /// review's better move, or else the side to move.
    pub(super) fn play_on_against_computer(&mut self, shared: &mut ContextMut) {
        let own_side = shared.game.record().players().person_against_computer();
        let to_move = self.board.position().to_move();
        let better_move_side = self
            .better_move_if_tried(shared.read_only())
            .map(|_| to_move.opponent());
        let side = own_side.or(better_move_side).unwrap_or(to_move);
        shared
            .game
            .play_from_position(side, shared.storage, shared.notices, shared.env);
    }

    /// Seats `players`. At the end of a finished game, a change of players starts the next game of
    /// the match. Anywhere else, the new players continue the current game.
    fn change_players(&mut self, players: Players, shared: &mut ContextMut) {
        let record = shared.game.record();
        if record.is_cursor_at_end() && record.outcome().is_some() && players != *record.players() {
            shared.game.start_next_game(players, shared.env);
        } else {
            shared.game.set_players(players, shared.env.now());
        }
        self.sync_board(shared);
        (self.position_state.refusal, self.name_editor) = (None, None);
    }

    /// Handles a game that another tab has stored. `did_merge_change_game` says whether merging
    /// `stored_game` has changed the current game.
    pub fn handle_stored_game(
        &mut self,
        stored_game: &GameRecord,
        did_merge_change_game: bool,
        shared: &mut ContextMut,
    ) {
        if stored_game.id != self.game_id || stored_game.id != shared.game.record().id {
            return;
        }
        if did_merge_change_game {
            let moves = shared.game.record().cursor.moves();
            let added = moves.strip_prefix(self.board.moves());
            let has_one_new_move = matches!(added, Some([_]));
            let has_moved = moves != self.board.moves();
            self.sync_board(shared);
            if has_one_new_move {
                self.announce_move(shared);
            }
            self.computer_wait = Some(match ComputerWait::for_opened_game(shared.game.record()) {
                ComputerWait::MoveDelay
                    if has_moved || self.computer_wait == Some(ComputerWait::OtherTabReplying) =>
                {
                    ComputerWait::OtherTabReplying
                }
                wait => wait,
            });
        }
        // The other tab has pressed Undo since its move, so this tab must not play the computer's
        // reply.
        if self.computer_wait == Some(ComputerWait::OtherTabReplying)
            && stored_game.cursor.is_taking_back
        {
            self.computer_wait = Some(ComputerWait::Paused);
        }
    }
}
