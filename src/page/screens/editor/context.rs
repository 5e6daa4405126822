//! The parts of the shared state that the board editor uses.

use crate::page::jobs::Jobs;
use crate::page::shared::{ActiveSettings, CurrentGame, Navigation, Notices};

/// The shared state that the screen and its view can read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a ActiveSettings,
    pub jobs: &'a Jobs,
}

/// The shared state that the screen can read or change while it handles a message.
pub struct ContextMut<'a> {
    pub game: &'a CurrentGame,
    pub settings: &'a ActiveSettings,
    pub notices: &'a mut Notices,
    pub navigation: &'a mut Navigation,
    pub jobs: &'a mut Jobs,
}

impl ContextMut<'_> {
    pub(super) const fn read_only(&self) -> Context<'_> {
        Context {
            settings: self.settings,
            jobs: self.jobs,
        }
    }
}
