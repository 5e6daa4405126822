//! Moving between screens.

use crate::page::route::{Destination, LinkSettings, LinkedGame, Route};

/// The screen to open next, and the way back to the board. A screen cannot replace itself, so it
/// leaves its request here, and the page opens the new screen once the message has been handled.
#[derive(Default)]
pub struct Navigation {
    requested_route: Option<Route>,
    board_route: Route,
}

impl Navigation {
    /// Asks for the screen at `destination` to be opened, with the user's own settings.
    pub fn go_to(&mut self, destination: Destination) {
        self.go_to_route(destination.with_settings(LinkSettings::default()));
    }

    pub fn go_to_route(&mut self, route: Route) {
        self.requested_route = Some(route);
    }

    /// Asks for the game's screen, with Analyze on if it was on there before. That screen shows
    /// `linked_game` if there is one, and otherwise the current game.
    pub fn go_to_game(&mut self, linked_game: Option<LinkedGame>, settings: LinkSettings) {
        let analyze =
            matches!(&self.board_route.destination, Destination::Game(game) if game.analyze);
        self.go_to_route(Destination::game(linked_game, analyze, false).with_settings(settings));
    }

    pub fn go_back_to_board(&mut self) {
        self.go_to_route(self.board_route.clone());
    }

    pub const fn has_requested_route(&self) -> bool {
        self.requested_route.is_some()
    }

    pub const fn take_requested_route(&mut self) -> Option<Route> {
        self.requested_route.take()
    }

    /// Returns the route of the game's screen or the friend's screen, whichever was shown last.
    pub const fn board_route(&self) -> &Route {
        &self.board_route
    }

    pub fn set_board_route(&mut self, route: Route) {
        self.board_route = route;
    }
}
