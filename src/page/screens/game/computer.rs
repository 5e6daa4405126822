//! Chooses which sides the computer plays, and decides when it moves.

use super::{Context, ContextMut, Screen};
use crate::computer::{Choice, Level, quick_move};
use crate::job::{Kind, Task};
use crate::page::record::{Players, Record};
use crate::page::shared::{CurrentGame, Effect, Environment, retry_workers};
use crate::rules::Player;
use std::time::Duration;

/// The computer waits this long after a person's move, so that the person's checker can finish
/// falling.
const REPLY_GAP: Duration = Duration::from_millis(350);
/// After a move in another tab, this tab waits this long for that tab to play the computer's reply,
/// and then plays the reply itself.
const HANDOVER: Duration = Duration::from_secs(5);

/// The reason why the computer is not yet thinking about its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// The computer has just been given a side, and waits until the user chooses a level, presses
    /// Start or makes a move.
    Level,
    Paused,
    /// A dialog covers the board.
    Sheet,
    /// A review is open, and a new move would close it.
    Review,
    /// The computer's level needs the solving worker, which has failed.
    Worker,
    /// The last move was made in another tab, which is expected to play the computer's reply.
    OtherTab,
    /// The computer pauses briefly after each move, while the last checker falls.
    Pace,
}

impl Wait {
    pub(super) fn on_opening(record: &Record) -> Self {
        let is_seated_anew = record.players.at > record.played().at;
        match record.game().moves() {
            [] => Self::Level,
            _ if record.players().are_computers() => Self::Paused,
            _ if is_seated_anew => Self::Level,
            _ => Self::Pace,
        }
    }

    /// Whether the wait lasts until the user presses something.
    pub const fn is_for_person(self) -> bool {
        matches!(self, Self::Level | Self::Paused | Self::Worker)
    }
}

/// Returns the players for a mode in which the computer plays the sides marked in `computers`. If
/// the mode changes, the user's own players replace any guests who came with a link.
fn reseated(computers: [bool; 2], game: &CurrentGame, env: &mut Environment) -> Players {
    let record = game.record();
    if computers == record.players().computers() {
        return record.players().clone();
    }
    let starts_next_game = record.is_at_end() && record.outcome().is_some();
    let is_mid_game =
        !record.game().moves().is_empty() && !starts_next_game && !record.players().are_guests;
    (game.own_players().clone()).reseated(computers, is_mid_game, env.rng())
}

impl Screen {
    /// Returns the computer's level if it is the computer's turn. Returns `None` in a variation or
    /// at an earlier move, where the user moves for both sides.
    pub fn computer_to_move(&self, shared: Context) -> Option<Level> {
        let level = shared.game.record().level(self.board.position().to_move());
        level.filter(|_| shared.game.record().is_in_play() && self.board.outcome().is_none())
    }

    /// Returns why the computer is waiting to move. Returns `None` if it is thinking, or if it is
    /// not the computer's turn.
    pub fn wait(&self, shared: Context) -> Option<Wait> {
        let level = self.computer_to_move(shared)?;
        match self.wait {
            Some(Wait::Level | Wait::Paused) => self.wait,
            _ if shared.notices.sheet().is_some() => Some(Wait::Sheet),
            _ if self.is_reviewing() => Some(Wait::Review),
            None if level.searches() && shared.jobs.has_failed(Kind::Move) => Some(Wait::Worker),
            wait => wait,
        }
    }

    pub(super) fn time_computer(&mut self, shared: &mut ContextMut) {
        let wait = self.wait(shared.read_only());
        if std::mem::replace(&mut self.moment.timed, wait) != wait {
            match wait {
                Some(Wait::OtherTab) => shared.effects.start_timer(HANDOVER),
                Some(Wait::Pace) if shared.game.record().players().are_computers() => {
                    shared.effects.start_timer(shared.settings.get().pace.gap())
                }
                Some(Wait::Pace) => shared.effects.start_timer(REPLY_GAP),
                _ => {}
            }
        }
    }

    /// Draws the next checker of a line that is playing, and lets the computer move if it was pausing.
    pub fn handle_timer(&mut self, shared: &mut ContextMut) {
        self.play_line(shared);
        if let Some(Wait::Pace | Wait::OtherTab) = self.wait(shared.read_only())
            && let Some(level) = self.computer_to_move(shared.read_only())
        {
            self.wait = None;
            if !level.searches()
                && let Some(column) =
                    quick_move(self.board.position(), level, shared.env.rng().u64(..))
            {
                self.play(column, shared);
            }
        }
    }

    pub(super) fn move_task(&self, shared: Context) -> Option<Task> {
        let level = self.computer_to_move(shared)?;
        (self.wait(shared).is_none()).then_some(Task::Move { level, seed: 0 })
    }

    pub(super) fn play_choice(&mut self, choice: Choice, shared: &mut ContextMut) {
        let guessed =
            self.computer_to_move(shared.read_only()) == Some(Level::Perfect) && !choice.proven;
        self.play(choice.column, shared);
        self.moment.guessed = guessed;
    }

    pub(super) fn toggle_pause(&mut self, shared: &mut ContextMut) {
        let is_held = self
            .wait(shared.read_only())
            .is_some_and(Wait::is_for_person);
        self.wait = Some(if is_held { Wait::Pace } else { Wait::Paused });
        self.moment.refusal = None;
        retry_workers(shared.jobs, shared.notices);
    }

    pub(super) fn set_mode(&mut self, computers: [bool; 2], shared: &mut ContextMut) {
        self.moment.refusal = None;
        let players = reseated(computers, shared.game, shared.env);
        if players != *shared.game.record().players() {
            self.reseat(players, shared);
            let is_empty = shared.game.record().game().moves().is_empty();
            let opens = self.has_chosen_level && computers != [true; 2] && is_empty;
            self.wait = Some(if opens { Wait::Pace } else { Wait::Level });
            if self.wait(shared.read_only()) == Some(Wait::Level) {
                shared.effects.push(Effect::ScrollIntoView("level-field"));
            }
        }
    }

    pub(super) fn set_level(&mut self, side: Player, level: Level, shared: &mut ContextMut) {
        let mut computers = shared.game.record().players().computers();
        computers[side.index()] = true;
        let mut players = reseated(computers, shared.game, shared.env);
        players.seated[side.index()].level = Some(level);
        // When two computers play, keep waiting for Start, because the user may still want to
        // choose the other computer's level.
        let is_held = players.are_computers() && self.wait.is_some_and(Wait::is_for_person);
        self.reseat(players, shared);
        self.wait = self.wait.filter(|_| is_held).or(Some(Wait::Pace));
        self.has_chosen_level = true;
        retry_workers(shared.jobs, shared.notices);
    }

    /// Starts a game against the computer from the position on the board. The user keeps their side
    /// if they already play the computer. Otherwise they take the side that has just tried the
    /// review's better move, or else the side to move.
    pub(super) fn play_on(&mut self, shared: &mut ContextMut) {
        let (own, to_move) = (
            shared.game.record().players().lone_person(),
            self.board.position().to_move(),
        );
        let tried = self
            .tried_better(shared.read_only())
            .map(|_| to_move.opponent());
        let side = own.or(tried).unwrap_or(to_move);
        shared
            .game
            .play_from_position(side, shared.storage, shared.notices, shared.env);
    }

    /// Seats `players`. At the end of a finished game, a change of players starts the next game of
    /// the match. Anywhere else, the new players continue the current game.
    fn reseat(&mut self, players: Players, shared: &mut ContextMut) {
        let record = shared.game.record();
        if record.is_at_end() && record.outcome().is_some() && players != *record.players() {
            shared.game.start_next_game(players, shared.env);
        } else {
            shared.game.set_players(players, shared.env.now());
        }
        self.show(shared);
        (self.moment.refusal, self.naming) = (None, None);
    }

    /// Handles a game that another tab has stored. `has_changed` says whether merging `stored` has
    /// changed the current game.
    pub fn handle_stored_game(
        &mut self,
        stored: &Record,
        has_changed: bool,
        shared: &mut ContextMut,
    ) {
        if stored.id != self.id || stored.id != shared.game.record().id {
            return;
        }
        if has_changed {
            let moves = shared.game.record().place.moves();
            let added = moves.strip_prefix(self.board.moves());
            let is_one_more = matches!(added, Some([_]));
            let has_moved = moves != self.board.moves();
            self.show(shared);
            if is_one_more {
                self.announce_move(shared);
            }
            self.wait = Some(match Wait::on_opening(shared.game.record()) {
                Wait::Pace if has_moved || self.wait == Some(Wait::OtherTab) => Wait::OtherTab,
                wait => wait,
            });
        }
        // The other tab has pressed Undo since its move, so this tab must not play the computer's
        // reply.
        if self.wait == Some(Wait::OtherTab) && stored.place.taking_back {
            self.wait = Some(Wait::Paused);
        }
    }
}
