//! The parts of the shared state that Openings uses.

use crate::page::jobs::Jobs;
use crate::page::shared::{
    ActiveSettings, CurrentGame, Effects, Environment, FriendGames, GameSwitcher, Navigation,
    Notices,
};
use crate::page::storage::Storage;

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
    pub settings: &'a mut ActiveSettings,
    pub notices: &'a mut Notices,
    pub navigation: &'a mut Navigation,
    pub effects: &'a mut Effects,
    pub friends: &'a mut FriendGames,
    pub storage: &'a mut Storage,
    pub env: &'a mut Environment,
}

impl ContextMut<'_> {
    pub(super) const fn game_switcher(&mut self) -> GameSwitcher<'_> {
        GameSwitcher {
            game: self.game,
            settings: self.settings,
            storage: self.storage,
            friends: self.friends,
            notices: self.notices,
            navigation: self.navigation,
            env: self.env,
        }
    }
}
