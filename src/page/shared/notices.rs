//! What the page tells the user on top of any screen: a notice, a dialog, and text for screen
//! readers.

use super::{ImportDraft, Notice};
use crate::job::WorkerMessage;
use crate::page::jobs::{Jobs, WorkerId};
use crate::page::storage::{PastedReports, Storage, StorageError};

/// A dialog that covers the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum DialogKind {
    Settings,
    /// Offers what the screen shows for copying, and imports a position.
    Share(ImportDraft),
    /// Shows a text that the browser refused to copy, so that the user can copy it by hand.
    ManualCopy(String),
    /// Lists the keyboard shortcuts.
    KeyboardShortcuts,
    /// Explains how to read the analysis.
    Help,
    /// Checks the output of a student's program.
    CheckOutput(PastedReports),
}

/// The notice, the open dialog and the announcement. There is at most one of each.
#[derive(Default)]
pub struct Notices {
    notice: Option<Notice>,
    /// The storage problem whose notice the user has dismissed.
    dismissed_storage_problem: Option<StorageError>,
    dialog: Option<DialogKind>,
    announcement: String,
    announcement_count: u32,
}

impl Notices {
    /// Returns the notice to show. A storage problem is shown only when there is no other notice.
    pub fn visible_notice(&self, storage: &Storage) -> Option<Notice> {
        let problem = storage.last_error();
        let new_problem = problem.filter(|_| problem != self.dismissed_storage_problem);
        self.notice
            .clone()
            .or(new_problem.map(Notice::StorageProblem))
    }

    /// Shows `notice` in place of any other.
    pub fn show(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Shows `text` as a notice until the board or the screen changes.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.show(Notice::Transient(text.into()));
    }

    pub(super) const fn warns_of_unplayed_move(&self) -> bool {
        matches!(self.notice, Some(Notice::MoveNotPlayed(_)))
    }

    /// Removes the notice if `is_obsolete` returns `true` for it.
    pub fn clear_if(&mut self, is_obsolete: impl FnOnce(&Notice) -> bool) {
        self.notice.take_if(|notice| is_obsolete(notice));
    }

    /// Removes the notice if it lasts only until the board or the screen changes.
    pub fn clear_transient(&mut self) {
        self.clear_if(Notice::is_transient);
    }

    /// Removes the visible notice, at the user's request.
    pub fn dismiss(&mut self, storage: &Storage) {
        if self.notice.take().is_none() {
            self.dismissed_storage_problem = storage.last_error();
        }
    }

    /// Forgets a dismissed storage problem once storage works again, so that the next failure is
    /// shown.
    pub fn forget_solved_storage_problem(&mut self, storage: &Storage) {
        if storage.last_error().is_none() {
            self.dismissed_storage_problem = None;
        }
    }

    /// Shows a notice if `message` reports a problem, and removes a notice whose problem has ended.
    pub fn handle_worker_message(&mut self, worker: WorkerId, message: &WorkerMessage) {
        match message {
            WorkerMessage::LoadOverdue => self.show(Notice::WorkerSlowToLoad(worker)),
            WorkerMessage::Failed(reason) => {
                self.show(Notice::WorkerFailed(worker, reason.clone()))
            }
            WorkerMessage::BookFailed(reason) => {
                self.notice
                    .get_or_insert(Notice::BookFailed(reason.clone()));
            }
            _ => self.clear_if(|notice| match notice {
                Notice::WorkerSlowToLoad(late_worker) => *late_worker == worker,
                Notice::BookFailed(_) => *message == WorkerMessage::BookLoaded,
                _ => false,
            }),
        }
    }

    /// Returns the dialog that is open, if any.
    pub const fn dialog(&self) -> Option<&DialogKind> {
        self.dialog.as_ref()
    }

    pub fn open_dialog(&mut self, dialog: DialogKind) {
        self.dialog = Some(dialog);
    }

    pub fn close_dialog(&mut self) {
        self.dialog = None;
    }

    /// Returns the text to import, if the Share dialog is open.
    pub const fn import_draft(&self) -> Option<&ImportDraft> {
        match &self.dialog {
            Some(DialogKind::Share(draft)) => Some(draft),
            _ => None,
        }
    }

    /// Makes screen readers read `text` aloud.
    pub fn announce(&mut self, text: String) {
        self.announcement = text;
        self.announcement_count = self.announcement_count.wrapping_add(1);
    }

    /// Returns the latest text for screen readers.
    pub fn announcement(&self) -> &str {
        &self.announcement
    }

    /// Returns how many announcements there have been. Views use the number as a key, so that a
    /// repeated text is read again.
    pub const fn announcement_count(&self) -> u32 {
        self.announcement_count
    }
}

/// Lets a failed worker start again, and removes the notice of its failure. Screens call this when
/// the user asks for something that needs a worker.
pub fn retry_workers(jobs: &mut Jobs, notices: &mut Notices) {
    jobs.clear_failures();
    notices.clear_if(|notice| matches!(notice, Notice::WorkerFailed(..)));
}
