//! The parts of the shared state that the game's screen uses.

use crate::page::jobs::Jobs;
use crate::page::shared::{
    ActiveSettings, CurrentGame, Effects, Environment, LevelResultsCache, Navigation, Notices,
};
use crate::page::storage::Storage;

/// The shared state that the screen and its view can read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub game: &'a CurrentGame,
    pub settings: &'a ActiveSettings,
    pub notices: &'a Notices,
    pub jobs: &'a Jobs,
    pub storage: &'a Storage,
    pub level_results: &'a LevelResultsCache,
    pub env: &'a Environment,
}

/// The shared state that the screen can read or change while it handles a message.
pub struct ContextMut<'a> {
    pub game: &'a mut CurrentGame,
    pub settings: &'a ActiveSettings,
    pub notices: &'a mut Notices,
    pub navigation: &'a mut Navigation,
    pub effects: &'a mut Effects,
    pub jobs: &'a mut Jobs,
    pub storage: &'a mut Storage,
    pub level_results: &'a mut LevelResultsCache,
    pub env: &'a mut Environment,
}

impl ContextMut<'_> {
    pub(super) const fn read_only(&self) -> Context<'_> {
        Context {
            game: self.game,
            settings: self.settings,
            notices: self.notices,
            jobs: self.jobs,
            storage: self.storage,
            level_results: self.level_results,
            env: self.env,
        }
    }
}
