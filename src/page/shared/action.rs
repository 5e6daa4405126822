//! What can happen on any screen, and what the page asks of the browser in return.

use super::{AssetFile, ImportDraft};
use crate::job::WorkerMessage;
use crate::page::jobs::{Command, WorkerId};
use crate::page::route::Destination;
use crate::page::storage::{Reports, Settings};
use crate::rules::{Game, Player, Rules};
use std::time::Duration;

#[derive(Clone, Debug)]
pub enum Action {
    /// The browser is at this address.
    Visit(String),
    Go(Destination),
    /// Returns to the game's screen as it was left.
    BackToBoard,
    /// Opens a sheet over the page, or closes it.
    ShowSheet(Option<Sheet>),
    /// The text to import has changed.
    SetDraft(String),
    /// Opens the position in this text.
    Import(String),

    NewGame,
    /// For the next game.
    ChooseBoard(Rules),
    /// The same, by its width, height and line length. A usual line stays the usual one.
    ResizeBoard([usize; 3]),
    ChooseFirst(Player),
    /// Shows the visitor's own game, with the computer playing Red or Black as marked.
    PlayOnThisDevice([bool; 2]),
    /// Takes up the game that was left for the one in hand.
    BackToLastGame,
    /// Brings back the deleted variations that begin with these moves.
    RestoreVariations(Vec<Vec<usize>>),
    ExportGames,
    Configure(Settings),
    ToggleThreats,
    /// The name to give a friend elsewhere.
    SetOwnName(String),
    /// Starts the workers afresh, and what they failed to finish.
    RestartWorkers,
    DismissNotice,
    DismissNews,
    /// Shows a passing message.
    Notify(&'static str),
    /// Has a screen reader say something.
    Announce(String),

    /// The wait asked for under this ticket is over.
    TimerFired(u32),
    FromWorker(WorkerId, WorkerMessage),
    /// Another tab has stored this text under this key.
    StorageChanged(String, Option<String>),
    /// The tab may have missed some of that.
    CatchUpWithStorage,
    /// The text of a file, which is empty if it could not be had.
    FileFetched(AssetFile, String),
    /// The answer to [`Effect::CheckHealth`], or `None` if the host could not be reached.
    HealthChecked(Option<String>),
    /// From the socket to this room.
    FromSocket(String, SocketEvent),
    /// The time asked for by [`Effect::SetRoomAlarm`] has come.
    RoomAlarmFired,
    /// Whether the browser has promised not to clear the storage.
    SetStoragePersistent(bool),
}

#[derive(Clone, Debug)]
pub enum Effect {
    Worker(Command),
    /// Answer with [`Action::TimerFired`] and this ticket. A new wait replaces the last.
    StartTimer(u32, Duration),
    PlaySound(Sound),
    /// Offers this export of the games as a file.
    DownloadExport(String),
    /// Answer with [`Action::FileFetched`].
    Fetch(AssetFile),
    CheckHealth,
    /// Opens the socket to a room, at this relative address, in place of any that it had.
    Connect(String, String),
    Disconnect(String),
    SendToRoom(String, Vec<u8>),
    /// Answer with [`Action::RoomAlarmFired`]. A new alarm replaces the last.
    SetRoomAlarm(Duration),
    /// Changes the address; if it is that of another screen, in a new entry of the history.
    SetAddress(String, bool),
    /// Once the page is drawn, scrolls the element with this id into view.
    ScrollIntoView(&'static str),
}

#[derive(Clone, Debug)]
pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    Closed,
}

/// A sound, and a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A checker falls through this many rows, and perhaps ends the game.
    Drop(usize, Option<GameEnding>),
    Refusal,
}

impl Sound {
    pub fn last_move(game: &Game, ending: Option<GameEnding>) -> Self {
        let row = game.last_move().map_or(0, |cell| cell.row);
        Self::Drop(game.rules().height() - row, ending)
    }
}

/// How a game ends for whoever is listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnding {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Settings,
    Share(ImportDraft),
    /// The browser would not copy this text, so it is shown for the person to copy.
    ManualCopy(String),
    Keys,
    /// How to read the analysis.
    Help,
    /// Checks the report of a student's program.
    CheckOutput(Reports),
}
