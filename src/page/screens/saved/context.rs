//! The parts of the shared state that the list of saved games uses.

use crate::page::shared::{
    ActiveSettings, CurrentGame, Effects, Environment, FileImport, FriendGames, GameSwitcher,
    LevelResultsCache, Navigation, Notices,
};
use crate::page::storage::Storage;

/// The shared state that the screen and its view can read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub game: &'a CurrentGame,
    pub settings: &'a ActiveSettings,
    pub storage: &'a Storage,
    pub file_import: &'a FileImport,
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
    pub level_results: &'a mut LevelResultsCache,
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
