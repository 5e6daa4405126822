//! Builds each screen's context, which borrows only the parts of the shared state that the screen
//! needs.

use super::Shared;
use crate::page::screens::{editor, friend, game, learn, openings, saved, tree};
use crate::page::shared::{CurrentGame, GameSwitcher, RoomContext, Rooms};

impl Shared {
    pub const fn for_game(&self) -> game::Context<'_> {
        game::Context {
            game: &self.game,
            settings: &self.settings,
            notices: &self.notices,
            jobs: &self.jobs,
            storage: &self.storage,
            level_results: &self.level_results,
            env: &self.env,
        }
    }

    pub(super) const fn for_game_mut(&mut self) -> game::ContextMut<'_> {
        game::ContextMut {
            game: &mut self.game,
            settings: &self.settings,
            notices: &mut self.notices,
            navigation: &mut self.navigation,
            effects: &mut self.effects,
            jobs: &mut self.jobs,
            storage: &mut self.storage,
            level_results: &mut self.level_results,
            env: &mut self.env,
        }
    }

    pub const fn for_friend(&self) -> friend::Context<'_> {
        friend::Context {
            game: &self.game,
            settings: &self.settings,
            notices: &self.notices,
            rooms: &self.rooms,
            storage: &self.storage,
            env: &self.env,
        }
    }

    pub(super) const fn for_friend_mut(&mut self) -> friend::ContextMut<'_> {
        friend::ContextMut {
            game: &mut self.game,
            settings: &self.settings,
            notices: &mut self.notices,
            navigation: &mut self.navigation,
            effects: &mut self.effects,
            friends: &mut self.friends,
            rooms: &mut self.rooms,
            storage: &mut self.storage,
            env: &mut self.env,
        }
    }

    pub const fn for_saved(&self) -> saved::Context<'_> {
        saved::Context {
            file_import: &self.file_import,
            game: &self.game,
            settings: &self.settings,
            storage: &self.storage,
            env: &self.env,
        }
    }

    pub(super) const fn for_saved_mut(&mut self) -> saved::ContextMut<'_> {
        saved::ContextMut {
            game: &mut self.game,
            settings: &mut self.settings,
            notices: &mut self.notices,
            navigation: &mut self.navigation,
            effects: &mut self.effects,
            friends: &mut self.friends,
            storage: &mut self.storage,
            level_results: &mut self.level_results,
            env: &mut self.env,
        }
    }

    pub const fn for_openings(&self) -> openings::Context<'_> {
        openings::Context {
            settings: &self.settings,
            jobs: &self.jobs,
            env: &self.env,
        }
    }

    pub(super) const fn for_openings_mut(&mut self) -> openings::ContextMut<'_> {
        openings::ContextMut {
            game: &mut self.game,
            settings: &mut self.settings,
            notices: &mut self.notices,
            navigation: &mut self.navigation,
            effects: &mut self.effects,
            friends: &mut self.friends,
            storage: &mut self.storage,
            env: &mut self.env,
        }
    }

    pub const fn for_learn(&self) -> learn::Context<'_> {
        learn::Context {
            settings: &self.settings,
            navigation: &self.navigation,
            jobs: &self.jobs,
            downloads: &self.downloads,
            env: &self.env,
        }
    }

    pub(super) const fn for_learn_mut(&mut self) -> learn::ContextMut<'_> {
        learn::ContextMut {
            game: &self.game,
            settings: &self.settings,
            notices: &mut self.notices,
            navigation: &mut self.navigation,
            effects: &mut self.effects,
            jobs: &mut self.jobs,
            storage: &mut self.storage,
            downloads: &mut self.downloads,
            env: &mut self.env,
        }
    }

    pub const fn for_tree(&self) -> tree::Context<'_> {
        tree::Context {
            settings: &self.settings,
            jobs: &self.jobs,
            env: &self.env,
        }
    }

    pub(super) const fn for_tree_mut(&mut self) -> tree::ContextMut<'_> {
        tree::ContextMut {
            game: &mut self.game,
            settings: &self.settings,
            notices: &mut self.notices,
            navigation: &mut self.navigation,
            effects: &mut self.effects,
            jobs: &self.jobs,
            env: &self.env,
        }
    }

    pub const fn for_editor(&self) -> editor::Context<'_> {
        editor::Context {
            settings: &self.settings,
            jobs: &self.jobs,
        }
    }

    pub(super) const fn for_editor_mut(&mut self) -> editor::ContextMut<'_> {
        editor::ContextMut {
            game: &self.game,
            settings: &self.settings,
            notices: &mut self.notices,
            navigation: &mut self.navigation,
            jobs: &mut self.jobs,
        }
    }

    pub(super) const fn game_switcher(&mut self) -> GameSwitcher<'_> {
        GameSwitcher {
            game: &mut self.game,
            settings: &mut self.settings,
            storage: &mut self.storage,
            friends: &mut self.friends,
            notices: &mut self.notices,
            navigation: &mut self.navigation,
            env: &mut self.env,
        }
    }

    /// Borrows the rooms together with the other parts of the shared state that their methods need.
    pub(super) const fn for_rooms(&mut self) -> (&mut Rooms, &CurrentGame, RoomContext<'_>) {
        let context = RoomContext {
            settings: &self.settings,
            storage: &mut self.storage,
            friends: &mut self.friends,
            notices: &mut self.notices,
            effects: &mut self.effects,
            env: &mut self.env,
        };
        (&mut self.rooms, &self.game, context)
    }
}
