//! The parts of the shared state that the game tree's screen uses.

use crate::page::jobs::Jobs;
use crate::page::shared::{ActiveSettings, CurrentGame, Effects, Environment, Navigation, Notices};

/// The shared state that the screen and its view can read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a ActiveSettings,
    pub jobs: &'a Jobs,
    pub env: &'a Environment,
}

/// The shared state that the screen can read or change while it handles a message.
pub struct ContextMut<'a> {
    pub game: &'a mut CurrentGame,
    pub settings: &'a ActiveSettings,
    pub notices: &'a mut Notices,
    pub navigation: &'a mut Navigation,
    pub effects: &'a mut Effects,
    pub jobs: &'a Jobs,
    pub env: &'a Environment,
}

impl ContextMut<'_> {
    pub(super) const fn read_only(&self) -> Context<'_> {
        Context {
            settings: self.settings,
            jobs: self.jobs,
            env: self.env,
        }
    }
}
