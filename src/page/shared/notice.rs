//! The messages that the page can show in its notice banner, and their buttons.

use super::Action;
use crate::catalogue::tr;
use crate::job::{BookFailure, WorkerFailure};
use crate::notation::ReadError;
use crate::page::jobs::WorkerId;
use crate::page::storage::StorageError;
use crate::solve::Book;
use crate::wording::Wording;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A link could not be opened, for this reason.
    BadLink(ReadError),
    /// A link to a puzzle has a game that is over.
    PuzzleLinkIsOver,
    /// The current game was deleted.
    GameDeleted,
    /// The variation that begins with these moves was deleted.
    VariationDeleted(Vec<usize>),
    StorageProblem(StorageError),
    /// Some of the games in storage version 1 cannot be read.
    OldGamesDamaged,
    WorkerSlowToLoad(WorkerId),
    /// This worker has failed, for this reason.
    WorkerFailed(WorkerId, WorkerFailure),
    /// The opening book could not be loaded, for this reason.
    BookFailed(BookFailure),
    /// The language with this name could not be fetched.
    LanguageFailed(String),
    /// A text that disappears when the board or the screen changes.
    Transient(String),
    /// The user's move in this column of a live game reached the server too late.
    MoveNotPlayed(usize),
}

impl Notice {
    pub fn describe(&self, wording: Wording) -> String {
        match self {
            Self::BadLink(error) => {
                tr!(wording, "notice-bad-link", reason = error.describe(wording))
            }
            Self::PuzzleLinkIsOver => {
                let reason = tr!(wording, "learn-link-game-over");
                tr!(wording, "notice-bad-link", reason = reason)
            }
            Self::GameDeleted => tr!(wording, "notice-game-deleted"),
            Self::VariationDeleted(_) => tr!(wording, "notice-variation-deleted"),
            Self::StorageProblem(StorageError::Blocked) => tr!(wording, "notice-storage-blocked"),
            Self::StorageProblem(StorageError::Full) => tr!(wording, "notice-storage-full"),
            Self::OldGamesDamaged => tr!(wording, "notice-old-games-damaged"),
            Self::WorkerSlowToLoad(WorkerId::Count) => tr!(wording, "notice-counter-slow"),
            Self::WorkerSlowToLoad(WorkerId::Solve) => tr!(wording, "notice-solver-slow"),
            Self::WorkerFailed(worker, failure) => worker_failure_text(*worker, failure, wording),
            Self::BookFailed(failure) => book_failure_text(failure, wording),
            Self::LanguageFailed(name) => tr!(wording, "notice-language-failed", language = name),
            Self::Transient(text) => text.clone(),
            Self::MoveNotPlayed(column) => {
                let column = wording.column_number(*column);
                tr!(wording, "friend-move-not-played", column = column)
            }
        }
    }

    /// Returns the label and the action of the notice's button, if it has one.
    pub fn button(&self, wording: Wording) -> Option<(String, Action)> {
        Some(match self {
            Self::BadLink(_) | Self::PuzzleLinkIsOver => {
                (tr!(wording, "game-start-new"), Action::NewGame)
            }
            Self::GameDeleted => (tr!(wording, "saved-restore"), Action::BackToLastGame),
            Self::VariationDeleted(start) => (
                tr!(wording, "notice-restore-variation"),
                Action::RestoreVariations(vec![start.clone()]),
            ),
            Self::StorageProblem(_) => (tr!(wording, "notice-export-games"), Action::ExportGames),
            Self::WorkerSlowToLoad(_) | Self::WorkerFailed(..) | Self::BookFailed(_) => {
                (tr!(wording, "notice-try-again"), Action::RestartWorkers)
            }
            Self::LanguageFailed(_) => (tr!(wording, "notice-try-again"), Action::RetryLanguage),
            Self::OldGamesDamaged | Self::Transient(_) | Self::MoveNotPlayed(_) => return None,
        })
    }

    /// Returns whether the notice disappears when the board or the screen changes.
    pub const fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::BadLink(_)
                | Self::PuzzleLinkIsOver
                | Self::VariationDeleted(_)
                | Self::Transient(_)
        )
    }
}

fn worker_failure_text(worker: WorkerId, failure: &WorkerFailure, wording: Wording) -> String {
    use {WorkerFailure::*, WorkerId::*};
    match (worker, failure) {
        (Count, NotStarted) => tr!(wording, "notice-counter-not-started"),
        (Count, NotLoaded) => tr!(wording, "notice-counter-not-loaded"),
        (Count, UnreadableReply) => tr!(wording, "notice-counter-unreadable-reply"),
        (Count, Other(detail)) => tr!(wording, "notice-counter-failed", detail = detail),
        (Solve, NotStarted) => tr!(wording, "notice-solver-not-started"),
        (Solve, NotLoaded) => tr!(wording, "notice-solver-not-loaded"),
        (Solve, UnreadableReply) => tr!(wording, "notice-solver-unreadable-reply"),
        (Solve, Other(detail)) => tr!(wording, "notice-solver-failed", detail = detail),
    }
}

fn book_failure_text(failure: &BookFailure, wording: Wording) -> String {
    use BookFailure::*;
    match failure {
        Slow => tr!(wording, "notice-book-slow"),
        Stalled => tr!(wording, "notice-book-stalled"),
        HttpStatus(status) => tr!(wording, "notice-book-status", status = status.to_string()),
        NotABook => tr!(wording, "notice-book-wrong-file"),
        Version(found) => tr!(
            wording,
            "notice-book-wrong-version",
            found = found.to_string(),
            expected = Book::FORMAT_VERSION.to_string()
        ),
        Damaged => tr!(wording, "notice-book-damaged"),
        Other(detail) => tr!(wording, "notice-book-failed", detail = detail),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::WorkerMessage;
    use crate::solve::BookError;

    /// Returns the notice for a message as `assets/loader.js` sends it.
    fn notice_for(json: &str) -> String {
        let notice = match serde_json::from_str(json).unwrap() {
            WorkerMessage::BookFailed(failure) => Notice::BookFailed(failure),
            WorkerMessage::Failed(failure) => Notice::WorkerFailed(WorkerId::Count, failure),
            other => panic!("{other:?} is not a failure"),
        };
        notice.describe(Wording::default())
    }

    #[test]
    fn the_loaders_failures_are_put_into_words() {
        let damaged = serde_json::to_string(&BookFailure::from(BookError::Damaged)).unwrap();
        for (failure, reason) in [
            (r#""Slow""#, "it is slow to load"),
            (r#""Stalled""#, "its download stalled"),
            (r#"{"HttpStatus":404}"#, "the server answered 404"),
            (r#"{"Other":"Failed to fetch"}"#, "Failed to fetch"),
            (&damaged, "the opening book is cut off or damaged"),
        ] {
            assert_eq!(
                notice_for(&format!(r#"{{"BookFailed":{failure}}}"#)),
                format!("No opening book ({reason}), so early moves may go unproven.")
            );
        }
        assert_eq!(
            notice_for(r#"{"Failed":{"Other":"unreachable"}}"#),
            "The counting worker failed (unreachable)."
        );
    }
}
