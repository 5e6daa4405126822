//! The parts of the shared state that Learn uses.

use crate::page::jobs::Jobs;
use crate::page::shared::{
    ActiveSettings, CurrentGame, Downloads, Effects, Environment, Navigation, Notices,
};
use crate::page::storage::Storage;

/// The shared state that the screen and its view can read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a ActiveSettings,
    pub navigation: &'a Navigation,
    pub jobs: &'a Jobs,
    pub downloads: &'a Downloads,
    pub env: &'a Environment,
}

/// The shared state that the screen can read or change while it handles a message.
pub struct ContextMut<'a> {
    pub game: &'a CurrentGame,
    pub settings: &'a ActiveSettings,
    pub notices: &'a mut Notices,
    pub navigation: &'a mut Navigation,
    pub effects: &'a mut Effects,
    pub jobs: &'a mut Jobs,
    pub storage: &'a mut Storage,
    pub downloads: &'a mut Downloads,
    pub env: &'a mut Environment,
}

impl ContextMut<'_> {
    pub(super) const fn read_only(&self) -> Context<'_> {
        Context {
            settings: self.settings,
            navigation: self.navigation,
            jobs: self.jobs,
            downloads: self.downloads,
            env: self.env,
        }
    }
}
