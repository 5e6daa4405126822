//! What the page asks the browser to do after a message.

use super::{ActiveSettings, AssetFile, OfferedLanguage, Sound};
use crate::page::jobs::WorkerCommand;
use std::time::Duration;

/// A request to the browser. `page::app` carries it out, and sends any result as an `Action`.
#[derive(Clone, Debug)]
pub enum Effect {
    Worker(WorkerCommand),
    /// Sends `Action::TimerFired` with this id after this delay. A new timer replaces the last.
    StartTimer(u32, Duration),
    PlaySound(Sound),
    /// Offers this export of the saved games as a file to download.
    DownloadExport(String),
    /// Offers these games as a PGN file to download.
    DownloadPgn(String),
    /// Sends `Action::ContinueImport`, once the browser has handled any waiting input.
    ContinueImport,
    /// Downloads the file, and sends `Action::FileFetched`.
    Fetch(AssetFile),
    /// Downloads the language, and sends `Action::LanguageFetched`.
    FetchLanguage(OfferedLanguage),
    /// Asks the host whether it is a server for live games, and sends `Action::HealthChecked`.
    CheckHealth,
    /// Opens a socket for the room with this id, at this relative address. The new socket replaces
    /// any that the room had.
    ConnectToRoom(String, String),
    /// Closes the socket of the room with this id.
    DisconnectFromRoom(String),
    /// Sends these bytes on the socket of the room with this id.
    SendToRoom(String, Vec<u8>),
    /// Sends `Action::RoomAlarmFired` after this delay. A new alarm replaces the last.
    SetRoomAlarm(Duration),
    /// Changes the browser's address. If the flag is set, the address gets a new history entry.
    SetAddress(String, bool),
    /// Scrolls the element with this id into view, once the page has been drawn.
    ScrollIntoView(&'static str),
}

/// The effects that the current message has caused so far, and the screen's one timer.
#[derive(Default)]
pub struct Effects {
    queue: Vec<Effect>,
    /// The id of the timer that was started last. An earlier timer that still fires is ignored.
    latest_timer_id: u32,
    is_timer_running: bool,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.queue.push(effect);
    }

    /// Removes and returns the queued effects, the oldest first.
    pub fn take_all(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.queue)
    }

    /// Plays `sound`, unless the user has turned sounds off.
    pub fn play_sound(&mut self, sound: Sound, settings: &ActiveSettings) {
        if settings.get().sound {
            self.push(Effect::PlaySound(sound));
        }
    }

    /// Starts a timer that calls the screen's `handle_timer` after `delay`. This cancels any
    /// earlier timer.
    pub fn start_timer(&mut self, delay: Duration) {
        self.latest_timer_id = self.latest_timer_id.wrapping_add(1);
        self.is_timer_running = true;
        self.push(Effect::StartTimer(self.latest_timer_id, delay));
    }

    pub const fn is_timer_running(&self) -> bool {
        self.is_timer_running
    }

    pub const fn cancel_timer(&mut self) {
        self.is_timer_running = false;
    }

    /// Records that the timer with this id has fired. Returns `false` if that timer had been
    /// cancelled or replaced.
    pub const fn finish_timer(&mut self, id: u32) -> bool {
        let is_current = self.is_timer_running && id == self.latest_timer_id;
        if is_current {
            self.is_timer_running = false;
        }
        is_current
    }
}
