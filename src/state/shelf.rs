//! A tab's view of the stored games. It keeps working when storage does not.

use super::archive::{Edit, Save};
use super::{Session, Settings, StorageProblem};

#[derive(Clone)]
pub(super) struct Shelf {
    pub games: Vec<Session>,
    /// The entry that the game on the board grew from, and replaces.
    entry: Option<Session>,
    /// Edits that storage has not yet taken.
    unsaved: Vec<Edit>,
    settings_changed: bool,
    /// Whether anything has changed since the last try.
    dirty: bool,
    problem: Option<StorageProblem>,
}

impl Shelf {
    pub fn new(games: Vec<Session>, current: &Session, problem: Option<StorageProblem>) -> Self {
        let mut shelf = Self {
            games,
            entry: None,
            unsaved: Vec::new(),
            settings_changed: false,
            dirty: false,
            problem,
        };
        shelf.track(current);
        shelf
    }

    /// Leaves the last game where it is, so that the next one gets an entry of its own.
    pub fn leave(&mut self) {
        self.entry = None;
    }

    pub fn discard(&mut self, game: Session) {
        self.edit(Some(game), None);
    }

    pub fn note_settings(&mut self) {
        (self.settings_changed, self.dirty) = (true, true);
    }

    pub fn retry(&mut self) {
        self.dirty = true;
    }

    fn track(&mut self, current: &Session) {
        if self.entry.as_ref() != Some(current) {
            let old = self.entry.replace(current.clone());
            self.edit(old, Some(current.clone()));
        }
    }

    fn edit(&mut self, remove: Option<Session>, put: Option<Session>) {
        let edit = Edit { remove, put };
        edit.apply(&mut self.games);
        self.dirty = true;
        match self.unsaved.last_mut() {
            // One game's moves need only one edit, however long storage is out of order.
            Some(last)
                if last.remove.is_some() && last.put.is_some() && last.put == edit.remove =>
            {
                last.put = edit.put
            }
            _ => self.unsaved.push(edit),
        }
    }

    /// What to store, if anything has changed.
    pub fn save(&mut self, current: &Session, settings: Settings) -> Option<Save> {
        self.track(current);
        std::mem::take(&mut self.dirty).then(|| Save {
            edits: self.unsaved.clone(),
            settings,
            settings_changed: self.settings_changed,
            current: current.clone(),
        })
    }

    /// Takes the outcome of a save, and returns a problem that the user has not yet been told of.
    pub fn saved(
        &mut self,
        outcome: Result<Vec<Session>, StorageProblem>,
    ) -> Option<StorageProblem> {
        let problem = outcome.as_ref().err().copied();
        if let Ok(games) = outcome {
            self.games = games;
            self.unsaved.clear();
            self.settings_changed = false;
        }
        let known = std::mem::replace(&mut self.problem, problem);
        problem.filter(|_| problem != known)
    }
}
