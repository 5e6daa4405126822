//! The game tree's screen. It shows one path of expanded nodes from the root, and can step through
//! the recursive count of the deepest node.

mod context;
mod nodes;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;

pub use context::{Context, ContextMut};
pub use nodes::OpenNode;

use crate::catalogue::tr;
use crate::count::stepper::RecursionStepper;
use crate::page::route::{LinkedGame, TreeRoute};
use crate::page::shared::Effect;
use crate::rules::Game;

#[derive(Clone, Debug)]
pub enum Message {
    /// Opens the nodes along this path of moves from the root, and closes all the others.
    OpenPath(Vec<usize>),
    /// Leaves the tree for the game's screen, with the position at the end of this path on the
    /// board.
    PutOnBoard(Vec<usize>),
    /// Opens the node at the end of this path, and starts stepping through its recursive count.
    StartRecursion(Vec<usize>),
    /// Shows the recursion as it is after this many steps.
    GoToStep(usize),
    /// Runs the recursion until the current call has its value or, if it has its value already,
    /// until its caller does.
    FinishCall,
    TogglePlayback,
    Leave,
}

/// The state of the game tree's screen. It keeps its own root position, so its address describes it
/// completely and browsing the tree changes no game.
pub struct Screen {
    root: Game,
    /// The legal moves from the root to the deepest open node.
    pub path: Vec<usize>,
    pub recursion: Option<RecursionPlayback>,
    /// Whether to scroll to the deepest node again once all the counts have arrived, because they
    /// may push it out of view.
    needs_scroll_after_counts: bool,
}

pub struct RecursionPlayback {
    pub stepper: RecursionStepper,
    take_wins: bool,
    pub is_playing: bool,
}

impl Screen {
    pub fn open(route: TreeRoute, shared: &mut ContextMut) -> Self {
        let mut screen = Self {
            root: route
                .root
                .unwrap_or_else(|| shared.game.record().game_at_cursor()),
            path: Vec::new(),
            recursion: None,
            needs_scroll_after_counts: false,
        };
        screen.open_path(route.path.as_deref().unwrap_or_default(), shared);
        let reached_depth = match route.recursion_step {
            Some(_) => screen.path.len(),
            None => screen.reachable_depth(shared.read_only()),
        };
        if route.path.is_none_or(|path| path.len() > reached_depth) {
            let (wording, number) = (shared.settings.wording(), reached_depth + 1);
            shared
                .notices
                .notify(tr!(wording, "tree-link-cut-short", number = number));
        } else if let Some(steps) = route.recursion_step {
            screen.start_recursion(steps, shared);
        }
        screen
    }

    pub fn route(&self) -> TreeRoute {
        TreeRoute {
            root: Some(self.root.clone()),
            path: Some(self.path.clone()),
            recursion_step: self
                .recursion
                .as_ref()
                .map(|playback| playback.stepper.step_count()),
        }
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        let was_playing = (self.recursion.as_mut())
            .is_some_and(|playback| std::mem::take(&mut playback.is_playing));
        shared.notices.clear_transient();
        match (message, &mut self.recursion) {
            (Message::OpenPath(path), _) => self.open_path(&path, shared),
            (Message::StartRecursion(path), _) => {
                self.open_path(&path, shared);
                self.start_recursion(0, shared);
            }
            (Message::PutOnBoard(path), _) => {
                self.open_path(&path, shared);
                let game = self.deepest_game();
                let is_rooted_at_board = self.root == shared.game.record().game_at_cursor();
                if is_rooted_at_board {
                    shared
                        .game
                        .show_variation(game.moves(), game.moves().len(), shared.env.now());
                }
                shared.navigation.go_to_game(
                    (!is_rooted_at_board).then(|| LinkedGame::new(game, 0)),
                    shared.settings.link_overrides(),
                );
            }
            // A user who arrived by a link, and has no game of their own, leaves to a board that
            // shows the tree's root position.
            (Message::Leave, _)
                if !shared.game.record().is_saved()
                    && self.root != shared.game.record().game_at_cursor() =>
            {
                shared.navigation.go_to_game(
                    Some(LinkedGame::new(self.root.clone(), 0)),
                    shared.settings.link_overrides(),
                );
            }
            (Message::Leave, _) => shared.navigation.go_back_to_board(),
            (Message::GoToStep(steps), Some(playback)) => playback.stepper.go_to_step(steps),
            (Message::FinishCall, Some(playback)) => playback.stepper.finish_call(),
            (Message::TogglePlayback, Some(playback)) if !was_playing => {
                if playback.stepper.is_done() {
                    playback.stepper.go_to_step(0);
                }
                playback.is_playing = true;
                self.play_next_step(shared);
            }
            _ => {}
        }
    }

    /// Returns the message for a key that steps through the recursion. Page Up and Page Down are
    /// included because a presenter's remote control sends them.
    pub fn message_for_key(&self, key: &str) -> Option<Message> {
        let steps = self.recursion.as_ref()?.stepper.step_count();
        Some(match key {
            "arrowright" | "pagedown" => Message::GoToStep(steps + 1),
            "arrowleft" | "pageup" => Message::GoToStep(steps.saturating_sub(1)),
            "home" => Message::GoToStep(0),
            "f" => Message::FinishCall,
            "p" => Message::TogglePlayback,
            "escape" => Message::OpenPath(self.path.clone()),
            _ => return None,
        })
    }

    /// Advances the recursion by one step if it is playing, and sets the timer for the next step.
    pub fn play_next_step(&mut self, shared: &mut ContextMut) {
        if let Some(playback) = self
            .recursion
            .as_mut()
            .filter(|playback| playback.is_playing)
        {
            playback
                .stepper
                .go_to_step(playback.stepper.step_count() + 1);
            playback.is_playing = !playback.stepper.is_done();
            shared
                .effects
                .start_timer(shared.settings.get().pace.delay_between_moves());
        }
    }

    /// Scrolls to the deepest node again once all counts have arrived, and restarts the recursion if
    /// any tab has changed the setting for taking wins.
    pub fn sync(&mut self, shared: &mut ContextMut) {
        if self.needs_scroll_after_counts
            && (self.open_nodes(shared.read_only()).iter())
                .all(|node| node.sum_of_children.is_some())
        {
            self.needs_scroll_after_counts = false;
            shared.effects.push(Effect::ScrollIntoView("deepest"));
        }
        if (self.recursion.as_ref())
            .is_some_and(|playback| playback.take_wins != shared.settings.get().take_wins)
        {
            self.start_recursion(0, shared);
        }
    }

    /// Returns the game at the deepest open node.
    pub fn deepest_game(&self) -> Game {
        self.game_at_depth(self.path.len())
    }

    fn game_at_depth(&self, depth: usize) -> Game {
        let moves = [self.root.moves(), &self.path[..depth]].concat();
        Game::from_moves(self.root.rules(), moves).expect("the path is legal")
    }

    /// Opens the nodes along `path`, as far as its moves are legal, and closes the recursion.
    fn open_path(&mut self, path: &[usize], shared: &mut ContextMut) {
        let (mut game, was_stepping) = (self.root.clone(), self.recursion.take().is_some());
        let is_legal = |column: &usize| game.play(*column).is_ok();
        let path = Vec::from_iter(path.iter().copied().take_while(is_legal));
        if was_stepping || !self.path.starts_with(&path) {
            shared.effects.push(Effect::ScrollIntoView("deepest"));
            self.needs_scroll_after_counts = true;
        }
        self.path = path;
    }

    fn start_recursion(&mut self, steps: usize, shared: &mut ContextMut) {
        let take_wins = shared.settings.get().take_wins;
        let stepper = RecursionStepper::new_if_small(*self.deepest_game().position(), take_wins);
        self.recursion = stepper.map(|stepper| RecursionPlayback {
            stepper,
            take_wins,
            is_playing: false,
        });
        match &mut self.recursion {
            Some(playback) => {
                playback.stepper.go_to_step(steps);
                self.needs_scroll_after_counts = false;
                shared.effects.push(Effect::ScrollIntoView("tree-heading"));
            }
            None => {
                let wording = shared.settings.wording();
                let calls = wording.language.number(RecursionStepper::MAX_CALLS as i128);
                shared
                    .notices
                    .notify(tr!(wording, "tree-too-many-calls", calls = calls));
            }
        }
    }
}
