//! The screen that is open, and the calls that the page passes on to it.

use super::{Message, Shared};
use crate::page::jobs::WantedJob;
use crate::page::route::{Destination, LearnMode, LinkSettings, LinkedGame, Route};
use crate::page::screens::{editor, friend, game, learn, openings, saved, tree};
use crate::page::shared::ActiveSettings;
use crate::rules::Game;

pub enum Screen {
    Game(Box<game::Screen>),
    Friend(Box<friend::Screen>),
    Saved(saved::Screen),
    Openings(Box<openings::Screen>),
    Learn(Box<learn::Screen>),
    Tree(Box<tree::Screen>),
    Editor(editor::Screen),
}

impl Screen {
    pub(super) fn open(destination: Destination, shared: &mut Shared) -> Self {
        match destination {
            Destination::Game(mut route) => {
                if let Some(linked) = route.linked_game.take() {
                    shared.game_switcher().open_linked_game(linked);
                }
                Self::Game(game::Screen::open(route, &mut shared.for_game_mut()).into())
            }
            Destination::Friend(route) => {
                Self::Friend(friend::Screen::open(route, &mut shared.for_friend_mut()).into())
            }
            Destination::Saved(route) => {
                Self::Saved(saved::Screen::open(route, &mut shared.for_saved_mut()))
            }
            Destination::Openings(route) => {
                Self::Openings(openings::Screen::open(route, &mut shared.for_openings_mut()).into())
            }
            Destination::Learn(mode, puzzle) => {
                Self::Learn(learn::Screen::open(mode, puzzle, &mut shared.for_learn_mut()).into())
            }
            Destination::Tree(route) => {
                Self::Tree(tree::Screen::open(route, &mut shared.for_tree_mut()).into())
            }
            Destination::Editor(board) => Self::Editor(editor::Screen::open(board, &shared.game)),
        }
    }

    /// Passes `message` on, if it is meant for this screen.
    pub(super) fn update(&mut self, message: Message, shared: &mut Shared) {
        match (message, self) {
            (Message::Game(message), Self::Game(screen)) => {
                screen.update(message, &mut shared.for_game_mut())
            }
            (Message::Friend(message), Self::Friend(screen)) => {
                screen.update(message, &mut shared.for_friend_mut())
            }
            (Message::Saved(message), Self::Saved(screen)) => {
                screen.update(message, &mut shared.for_saved_mut())
            }
            (Message::Openings(message), Self::Openings(screen)) => {
                screen.update(message, &mut shared.for_openings_mut())
            }
            (Message::Learn(message), Self::Learn(screen)) => {
                screen.update(message, &mut shared.for_learn_mut())
            }
            (Message::Tree(message), Self::Tree(screen)) => {
                screen.update(message, &mut shared.for_tree_mut())
            }
            (Message::Editor(message), Self::Editor(screen)) => {
                screen.update(message, &mut shared.for_editor_mut())
            }
            _ => {}
        }
    }

    pub(super) fn handle_timer(&mut self, shared: &mut Shared) {
        match self {
            Self::Game(screen) => screen.handle_timer(&mut shared.for_game_mut()),
            Self::Learn(screen) => screen.handle_timer(&mut shared.for_learn_mut()),
            Self::Openings(screen) => screen.recount(),
            Self::Tree(screen) => screen.play_next_step(&mut shared.for_tree_mut()),
            Self::Friend(screen) => screen.handle_timer(&mut shared.for_friend_mut()),
            Self::Saved(_) | Self::Editor(_) => {}
        }
    }

    /// Returns the jobs that the screen wants the workers to run.
    pub(super) fn wanted_jobs(&self, shared: &Shared) -> Vec<WantedJob> {
        match self {
            Self::Game(screen) => screen.wanted_jobs(shared.for_game()),
            Self::Friend(_) | Self::Saved(_) => Vec::new(),
            Self::Openings(screen) => screen.wanted_jobs(shared.for_openings()),
            Self::Learn(screen) => Vec::from_iter(screen.wanted_job(shared.for_learn())),
            Self::Tree(screen) => Vec::from_iter(screen.wanted_job(shared.for_tree())),
            Self::Editor(screen) => vec![screen.wanted_job()],
        }
    }

    /// Returns whether `destination` only asks for this screen, so that going there need not reopen
    /// the screen.
    pub(super) fn is_already_at(&self, destination: &Destination) -> bool {
        matches!(
            (self, destination),
            (Self::Saved(_), Destination::Saved(_))
                | (
                    Self::Learn(_),
                    Destination::Learn(LearnMode::LastUsed, None)
                )
                | (Self::Editor(_), Destination::Editor(None))
        ) || matches!(self, Self::Friend(screen) if screen.route() == *destination)
    }

    pub(super) fn route(&self, settings: &ActiveSettings) -> Route {
        let (overrides, shared_link_settings) =
            (settings.link_overrides(), settings.for_shared_link());
        // The address of a tree or an edited board is also the link for sharing it, so that address
        // states the settings even where they are the user's own.
        let (destination, settings) = match self {
            Self::Game(screen) => (screen.route(), overrides),
            Self::Friend(screen) => (screen.route(), LinkSettings::default()),
            Self::Saved(screen) => (Destination::Saved(screen.route.clone()), overrides),
            Self::Openings(screen) => (Destination::Openings(screen.route()), overrides),
            Self::Learn(screen) => (screen.route(), overrides),
            Self::Tree(screen) => (Destination::Tree(screen.route()), shared_link_settings),
            Self::Editor(screen) => (
                Destination::Editor(Some(screen.visible_board())),
                shared_link_settings,
            ),
        };
        destination.with_settings(settings)
    }

    pub(super) fn link_and_game_to_share(&self, shared: &Shared) -> Option<(Route, Option<Game>)> {
        Some(match self {
            Self::Game(screen) => (
                screen.share_link(shared.for_game()),
                Some(screen.board.clone()),
            ),
            Self::Friend(screen) => (
                screen
                    .link_destination(shared.for_friend())?
                    .with_settings(LinkSettings::default()),
                screen
                    .allows_analysis(shared.for_friend())
                    .then(|| screen.board.clone()),
            ),
            Self::Saved(_) => return None,
            // The figures come from this browser's games, so only the position can be shared.
            Self::Openings(screen) => {
                let linked = LinkedGame::new(screen.board.clone(), screen.board.moves().len());
                let destination = Destination::game(Some(linked), false, false);
                (
                    destination.with_settings(LinkSettings::default()),
                    Some(screen.board.clone()),
                )
            }
            Self::Learn(screen) => {
                let start = Some(screen.exercise.as_ref()?.starting_game.clone());
                let destination = match screen.mode {
                    LearnMode::Course(..) | LearnMode::OpeningDrill(_) => screen.route(),
                    _ => Destination::Learn(LearnMode::Puzzles, start.clone()),
                };
                (destination.with_settings(LinkSettings::default()), start)
            }
            Self::Tree(screen) => (self.route(&shared.settings), Some(screen.deepest_game())),
            Self::Editor(screen) => (
                self.route(&shared.settings),
                screen.game(shared.for_editor()),
            ),
        })
    }
}
