//! The parts of the shared state that the friend's screen uses.

use crate::page::record::GameRecord;
use crate::page::shared::{
    ActiveSettings, CurrentGame, Effects, Environment, FriendGames, Navigation, Notices, Rooms,
};
use crate::page::storage::Storage;

/// The shared state that the screen and its view can read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub game: &'a CurrentGame,
    pub settings: &'a ActiveSettings,
    pub notices: &'a Notices,
    pub rooms: &'a Rooms,
    pub storage: &'a Storage,
    pub env: &'a Environment,
}

/// The shared state that the screen can read or change while it handles a message.
pub struct ContextMut<'a> {
    pub game: &'a mut CurrentGame,
    pub settings: &'a ActiveSettings,
    pub notices: &'a mut Notices,
    pub navigation: &'a mut Navigation,
    pub effects: &'a mut Effects,
    pub friends: &'a mut FriendGames,
    pub rooms: &'a mut Rooms,
    pub storage: &'a mut Storage,
    pub env: &'a mut Environment,
}

impl ContextMut<'_> {
    pub(super) const fn read_only(&self) -> Context<'_> {
        Context {
            game: self.game,
            settings: self.settings,
            notices: self.notices,
            rooms: self.rooms,
            storage: self.storage,
            env: self.env,
        }
    }

    /// Makes a finished or closed game the current game.
    pub(super) fn open_game(&mut self, record: GameRecord) {
        self.game.open(
            record,
            self.storage,
            self.friends,
            self.notices,
            self.navigation,
            self.env,
        );
    }
}
