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
    saved_settings: Settings,
    /// Whether anything has changed since the last try.
    dirty: bool,
    problem: Option<StorageProblem>,
    /// The problem, until the user dismisses it.
    pub warning: Option<StorageProblem>,
}

impl Shelf {
    pub fn new(
        games: Vec<Session>,
        current: &Session,
        saved_settings: Settings,
        problem: Option<StorageProblem>,
    ) -> Self {
        let mut shelf = Self {
            games,
            entry: None,
            unsaved: Vec::new(),
            saved_settings,
            warning: problem,
            dirty: false,
            problem,
        };
        shelf.track(current);
        shelf
    }

    /// Leaves `game` on the shelf, so that the next one gets an entry of its own. It is written
    /// again, as another tab may have changed or deleted its entry.
    pub fn leave(&mut self, game: &Session) {
        let twin = self
            .games
            .iter()
            .find(|other| other.is_twin_of(game))
            .cloned();
        self.entry = None;
        self.edit(None, Some(game.clone()));
        if twin.is_some() {
            self.edit(twin, None);
        }
    }

    pub fn discard(&mut self, game: Session) {
        self.edit(Some(game), None);
    }

    /// Makes the next save happen, though no game has changed.
    pub fn touch(&mut self) {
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
            settings_before: self.saved_settings,
            current: current.clone(),
        })
    }

    /// Takes the outcome of a save of `settings`.
    pub fn saved(&mut self, outcome: Result<Vec<Session>, StorageProblem>, settings: Settings) {
        let problem = outcome.as_ref().err().copied();
        if let Ok(games) = outcome {
            self.games = games;
            self.unsaved.clear();
            self.saved_settings = settings;
        }
        if problem != self.problem {
            (self.problem, self.warning) = (problem, problem);
        }
    }
}
