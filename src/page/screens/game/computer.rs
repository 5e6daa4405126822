//! Who plays, and when the computer moves.

use super::Screen;
use crate::computer::{Choice, Level, quick_move};
use crate::job::{Kind, Task};
use crate::page::record::{Players, Record};
use crate::page::shared::{Effect, Shared};
use crate::rules::Player;
use std::time::Duration;

/// The computer waits this long after a person's move, while that checker falls.
const REPLY_GAP: Duration = Duration::from_millis(350);
/// A tab that follows another makes the computer's move only if that tab has not by then.
const HANDOVER: Duration = Duration::from_secs(5);

/// Why the computer does not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// It has been given a seat. Choosing its level, pressing Start or moving settles that.
    Level,
    Paused,
    /// A sheet covers the board.
    Sheet,
    /// A review is open, which its move would close.
    Review,
    /// Its level needs the worker, which has failed.
    Worker,
    /// The last move was made in another tab, which will reply.
    OtherTab,
    /// The last checker is still falling.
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

    /// Whether it lasts until a person presses something.
    pub const fn is_for_person(self) -> bool {
        matches!(self, Self::Level | Self::Paused | Self::Worker)
    }
}

/// Guests give way to the visitor's own players when the mode changes.
fn reseated(computers: [bool; 2], shared: &mut Shared) -> Players {
    let record = &shared.record;
    if computers == record.players().computers() {
        return record.players().clone();
    }
    let starts_next_game = record.is_at_end() && record.outcome().is_some();
    let is_mid_game =
        !record.game().moves().is_empty() && !starts_next_game && !record.players().are_guests;
    (shared.own_players().clone()).reseated(computers, is_mid_game, &mut shared.seeds)
}

impl Screen {
    /// The computer's level, if the move on the board is its to make. Away from the game's own
    /// next move, the person moves both sides.
    pub fn computer_to_move(&self, shared: &Shared) -> Option<Level> {
        let level = shared.record.level(self.board.position().to_move());
        level.filter(|_| shared.record.is_in_play() && self.board.outcome().is_none())
    }

    /// `None` unless the move is the computer's, and it is not thinking.
    pub fn wait(&self, shared: &Shared) -> Option<Wait> {
        let level = self.computer_to_move(shared)?;
        match self.wait {
            Some(Wait::Level | Wait::Paused) => self.wait,
            _ if shared.sheet.is_some() => Some(Wait::Sheet),
            _ if self.is_reviewing() => Some(Wait::Review),
            None if level.searches() && shared.jobs.has_failed(Kind::Move) => Some(Wait::Worker),
            wait => wait,
        }
    }

    pub(super) fn time_computer(&mut self, shared: &mut Shared) {
        let wait = self.wait(shared);
        if std::mem::replace(&mut self.moment.timed, wait) != wait {
            match wait {
                Some(Wait::OtherTab) => shared.wait(HANDOVER),
                Some(Wait::Pace) if shared.record.players().are_computers() => {
                    shared.wait(shared.settings().pace.gap())
                }
                Some(Wait::Pace) => shared.wait(REPLY_GAP),
                _ => {}
            }
        }
    }

    pub fn handle_timer(&mut self, shared: &mut Shared) {
        self.play_line(shared);
        if let Some(Wait::Pace | Wait::OtherTab) = self.wait(shared)
            && let Some(level) = self.computer_to_move(shared)
        {
            self.wait = None;
            if !level.searches()
                && let Some(column) = quick_move(self.board.position(), level, shared.seeds.u64(..))
            {
                self.play(column, shared);
            }
        }
    }

    pub(super) fn move_task(&self, shared: &Shared) -> Option<Task> {
        let level = self.computer_to_move(shared)?;
        (self.wait(shared).is_none()).then_some(Task::Move { level, seed: 0 })
    }

    pub(super) fn play_choice(&mut self, choice: Choice, shared: &mut Shared) {
        let guessed = self.computer_to_move(shared) == Some(Level::Perfect) && !choice.proven;
        self.play(choice.column, shared);
        self.moment.guessed = guessed;
    }

    pub(super) fn toggle_pause(&mut self, shared: &mut Shared) {
        let is_held = self.wait(shared).is_some_and(Wait::is_for_person);
        self.wait = Some(if is_held { Wait::Pace } else { Wait::Paused });
        self.moment.refusal = None;
        shared.retry();
    }

    pub(super) fn set_mode(&mut self, computers: [bool; 2], shared: &mut Shared) {
        self.moment.refusal = None;
        let players = reseated(computers, shared);
        if players != *shared.record.players() {
            self.reseat(players, shared);
            let is_empty = shared.record.game().moves().is_empty();
            let opens = self.has_chosen_level && computers != [true; 2] && is_empty;
            self.wait = Some(if opens { Wait::Pace } else { Wait::Level });
            if self.wait(shared) == Some(Wait::Level) {
                shared.effects.push(Effect::ScrollIntoView("level-field"));
            }
        }
    }

    pub(super) fn set_level(&mut self, side: Player, level: Level, shared: &mut Shared) {
        let mut computers = shared.record.players().computers();
        computers[side.index()] = true;
        let mut players = reseated(computers, shared);
        players.seated[side.index()].level = Some(level);
        // Of two computers, the other's level may be yet to choose.
        let is_held = players.are_computers() && self.wait.is_some_and(Wait::is_for_person);
        self.reseat(players, shared);
        self.wait = self.wait.filter(|_| is_held).or(Some(Wait::Pace));
        self.has_chosen_level = true;
        shared.retry();
    }

    /// The person keeps their own side; or else takes that of the better move, or the one to move.
    pub(super) fn play_on(&mut self, shared: &mut Shared) {
        let (own, to_move) = (
            shared.record.players().lone_person(),
            self.board.position().to_move(),
        );
        let tried = self.tried_better(shared).map(|_| to_move.opponent());
        shared.play_on(own.or(tried).unwrap_or(to_move));
    }

    /// At the end of a finished game, new players start the next one. Elsewhere they play on.
    fn reseat(&mut self, players: Players, shared: &mut Shared) {
        let record = &mut shared.record;
        if record.is_at_end() && record.outcome().is_some() && players != *record.players() {
            shared.next_game(players);
        } else {
            record.set_players(players, shared.now);
        }
        self.show(shared);
        (self.moment.refusal, self.naming) = (None, None);
    }

    /// Another tab has `stored` a game, which `is_news` if it has changed the game in hand.
    pub fn handle_stored_game(&mut self, stored: &Record, is_news: bool, shared: &mut Shared) {
        if stored.id != self.id || stored.id != shared.record.id {
            return;
        }
        if is_news {
            let added = shared.record.place.moves().strip_prefix(self.board.moves());
            let is_one_more = matches!(added, Some([_]));
            let has_moved = shared.record.place.moves() != self.board.moves();
            self.show(shared);
            if is_one_more {
                self.announce_move(shared);
            }
            self.wait = Some(match Wait::on_opening(&shared.record) {
                Wait::Pace if has_moved || self.wait == Some(Wait::OtherTab) => Wait::OtherTab,
                wait => wait,
            });
        }
        // That tab has since pressed Undo, so no reply is wanted.
        if self.wait == Some(Wait::OtherTab) && stored.place.taking_back {
            self.wait = Some(Wait::Paused);
        }
    }
}
