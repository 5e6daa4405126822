//! The messages that the page can show in its notice banner, and their buttons.

use super::Action;
use crate::page::jobs::WorkerId;
use crate::page::storage::StorageError;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A link could not be opened, for this reason.
    BadLink(String),
    /// The current game was deleted.
    GameDeleted,
    /// The variation that begins with these moves was deleted.
    VariationDeleted(Vec<usize>),
    StorageProblem(StorageError),
    /// Some of the games in storage version 1 cannot be read.
    OldGamesDamaged,
    WorkerSlowToLoad(WorkerId),
    /// This worker has failed, for this reason.
    WorkerFailed(WorkerId, String),
    /// The opening book could not be loaded, for this reason.
    BookFailed(String),
    /// A text that disappears when the board or the screen changes.
    Transient(String),
    /// A text that stays when the board or the screen changes.
    Warning(String),
}

impl Notice {
    pub fn text(&self) -> String {
        let name = |worker: &WorkerId| match worker {
            WorkerId::Count => "The counting worker",
            WorkerId::Solve => "The solving worker",
        };
        match self {
            Self::BadLink(reason) => format!("This link could not be opened: {reason}."),
            Self::GameDeleted => "The game on the board was deleted.".to_owned(),
            Self::VariationDeleted(_) => "Variation deleted.".to_owned(),
            Self::StorageProblem(StorageError::Blocked) => {
                "This browser blocks storage. You can play, but your games last only while this tab is open.".to_owned()
            }
            Self::StorageProblem(StorageError::Full) => {
                "This browser's storage is full. You can play, but new moves last only while this tab is open.".to_owned()
            }
            Self::OldGamesDamaged => "Some games that an earlier version saved are damaged. They were left as they are.".to_owned(),
            Self::WorkerSlowToLoad(worker) => format!("{} is slow to arrive. Still waiting…", name(worker)),
            Self::WorkerFailed(worker, reason) => format!("{} failed ({reason}).", name(worker)),
            Self::BookFailed(reason) => format!("No opening book ({reason}), so early moves may go unproven."),
            Self::Transient(text) | Self::Warning(text) => text.clone(),
        }
    }

    /// Returns the label and the action of the notice's button, if it has one.
    pub fn button(&self) -> Option<(&'static str, Action)> {
        let restore = Action::RestoreVariations;
        Some(match self {
            Self::BadLink(_) => ("Start a new game", Action::NewGame),
            Self::GameDeleted => ("Bring it back", Action::BackToLastGame),
            Self::VariationDeleted(start) => ("Bring it back", restore(vec![start.clone()])),
            Self::StorageProblem(_) => ("Export games", Action::ExportGames),
            Self::WorkerSlowToLoad(_) | Self::WorkerFailed(..) | Self::BookFailed(_) => {
                ("Try again", Action::RestartWorkers)
            }
            Self::OldGamesDamaged | Self::Transient(_) | Self::Warning(_) => return None,
        })
    }

    /// Returns whether the notice disappears when the board or the screen changes.
    pub const fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::BadLink(_) | Self::VariationDeleted(_) | Self::Transient(_)
        )
    }
}
