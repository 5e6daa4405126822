//! The messages that the page handles on every screen.

use super::{AssetFile, DialogKind, PickedFile};
use crate::job::WorkerMessage;
use crate::page::jobs::WorkerId;
use crate::page::route::Destination;
use crate::page::storage::Settings;
use crate::rules::{Player, Rules};
use crate::wording::Language;

/// Something that the user has asked for, or that the browser reports, on any screen.
#[derive(Clone, Debug)]
pub enum Action {
    /// The browser has arrived at this address: at start-up, by a link, or by Back or Forward.
    VisitAddress(String),
    /// Opens another screen.
    GoTo(Destination),
    /// Returns to the game's screen or the friend's screen, whichever was shown last.
    BackToBoard,
    /// Opens a dialog over the page. `None` closes the dialog.
    ShowDialog(Option<DialogKind>),
    /// The text in the Share dialog's import field has changed.
    SetImportText(String),
    /// Opens the position that this text describes.
    ImportPosition(String),

    NewGame,
    /// Chooses the board of the next game.
    ChooseBoard(Rules),
    /// Chooses the board of the next game by its width, height and line length.
    ResizeBoard([usize; 3]),
    /// Chooses which side moves first in a new game.
    ChooseFirstPlayer(Player),
    /// Shows the game's screen. The two flags say whether the computer plays Red and Black.
    PlayOnThisDevice([bool; 2]),
    /// Reopens the game that the current game replaced.
    BackToLastGame,
    /// Restores the deleted variations that begin with these moves.
    RestoreVariations(Vec<Vec<usize>>),
    ExportGames,
    ExportGamesAsPgn,
    ImportFiles(Vec<PickedFile>),
    StopImport,
    /// Closes the list of what the last import could not read.
    DismissImportReport,
    SetSettings(Settings),
    ToggleThreats,
    /// Chooses the language with this code or, with `None`, the browser's language.
    ChooseLanguage(Option<String>),
    /// Tries again to fetch a language that did not arrive.
    RetryLanguage,
    /// Sets the name that friends on other devices see.
    SetOwnName(String),
    /// Restarts both workers, and runs their unfinished jobs again.
    RestartWorkers,
    DismissNotice,
    DismissFriendNews,
    /// Closes any dialog, and shows this text as a transient notice.
    Notify(String),
    /// Makes screen readers read this text aloud.
    Announce(String),

    /// The timer with this id has run out.
    TimerFired(u32),
    /// The page has had a chance to draw, so the import may do its next slice of work.
    ContinueImport,
    FromWorker(WorkerId, WorkerMessage),
    /// Another tab has changed this storage key. The new value is `None` if the key was removed.
    StorageChanged(String, Option<String>),
    /// Reads storage again, because a tab that was frozen or hidden may have missed changes.
    CatchUpWithStorage,
    /// The download of the language with this code has ended. `None` means that it failed.
    LanguageFetched(String, Option<Language>),
    /// A file has been downloaded. The text is empty if the download failed.
    FileFetched(AssetFile, String),
    /// The host's answer to the health check, or `None` if the host could not be reached.
    HealthChecked(Option<String>),
    /// An event on the socket of the room with this id.
    FromSocket(String, SocketEvent),
    /// The earliest deadline of the rooms' connections has come.
    RoomAlarmFired,
    /// Records whether the browser has promised not to clear the page's storage.
    SetStoragePersistent(bool),
}

#[derive(Clone, Debug)]
pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    Closed,
}
