//! The Learn screen: the course, the puzzles, the opening drill, and practice of the user's own
//! mistakes.

mod choosing;
mod context;
mod course;
mod drill;
mod exercise;
mod pack;
mod playing;
mod progress;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use context::{Context, ContextMut};
pub use exercise::Exercise;
pub use progress::LearnProgress;

use crate::page::route::{Destination, LearnMode, position_key};
use crate::page::shared::{AssetFile, Notice};
use crate::rules::{Game, Rules};

#[derive(Clone, Debug)]
pub enum Message {
    SetMode(LearnMode),
    DropChecker(usize),
    Hint,
    /// Takes back a rejected attempt, or otherwise restarts the exercise.
    Retry,
    NextExercise,
    /// Goes back to the previous step of the course.
    PreviousStep,
    /// Removes the current position from the user's list of mistakes.
    RemoveMistake,
    /// Restores the mistake that was removed most recently.
    RestoreMistake,
    /// Returns to Openings if the drill started there. Otherwise returns to the game, and reopens
    /// its review if the mistakes came from that review.
    Leave,
}

pub struct Screen {
    pub progress: LearnProgress,
    pub mode: LearnMode,
    /// The positions to practise in a mode that shows mistakes. It is empty in the other modes.
    mistakes: Vec<Game>,
    shown_mistake_count: usize,
    /// The mistakes that the user has removed since opening this screen, with the most recent last.
    removed_mistakes: Vec<Game>,
    /// The current exercise, or `None` if the file of exercises has not been downloaded or no
    /// exercise is left.
    pub exercise: Option<Exercise>,
}

/// Returns the message for a keyboard shortcut. If the key is a digit, `column` is its column.
pub fn message_for_key(key: &str, column: Option<usize>) -> Option<Message> {
    match key {
        "h" => Some(Message::Hint),
        "n" => Some(Message::NextExercise),
        _ => column.map(Message::DropChecker),
    }
}

impl Screen {
    pub fn open(mode: LearnMode, mut puzzle: Option<Game>, shared: &mut ContextMut) -> Self {
        let mut screen = Self {
            progress: LearnProgress::load(shared.storage),
            mode: LearnMode::Puzzles,
            mistakes: Vec::new(),
            shown_mistake_count: 0,
            removed_mistakes: Vec::new(),
            exercise: None,
        };
        if puzzle.take_if(|game| game.outcome().is_some()).is_some() {
            shared.notices.show(Notice::PuzzleLinkIsOver);
        }
        let is_old_daily_puzzle =
            matches!(mode, LearnMode::DailyPuzzle(day) if day != shared.env.today());
        screen.set_mode(mode, shared);
        let index = (screen.mistakes.iter()).position(|game| Some(game) == puzzle.as_ref());
        if index.is_none()
            && puzzle.is_some()
            && matches!(screen.mode, LearnMode::ReviewMistakes(_))
        {
            screen.mode = LearnMode::Puzzles;
        }
        screen.shown_mistake_count = index.unwrap_or(0);
        match puzzle.filter(|_| !screen.is_practising_mistakes() && !is_old_daily_puzzle) {
            Some(game) => screen.exercise = Some(Exercise::new(game, shared.env)),
            None => screen.load_exercise(shared),
        }
        if let (Some(exercise), LearnMode::Mistakes | LearnMode::OpeningDrill(_)) =
            (&mut screen.exercise, &screen.mode)
        {
            exercise.is_unaided =
                shared.storage.missed_position() != Some(position_key(&exercise.starting_game));
        }
        screen
    }

    pub fn route(&self) -> Destination {
        let game = self.exercise.as_ref().and_then(|exercise| match self.mode {
            LearnMode::Course(..) => None,
            LearnMode::OpeningDrill(_) => Some(exercise.accepted_game.clone()),
            _ => Some(exercise.starting_game.clone()),
        });
        Destination::Learn(self.mode.clone(), game)
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        shared.notices.clear_transient();
        if matches!(message, Message::SetMode(_) | Message::NextExercise) {
            shared.storage.set_missed_position("");
        }
        match message {
            Message::SetMode(mode) => {
                self.set_mode(mode, shared);
                self.load_exercise(shared);
            }
            Message::DropChecker(column) => self.attempt_move(column, shared),
            Message::Hint => self.request_hint(shared),
            Message::Retry => self.exercise.iter_mut().for_each(Exercise::retry),
            Message::NextExercise if self.is_last_review_mistake() => self.leave(shared),
            Message::NextExercise => self.go_to_next_exercise(shared),
            Message::PreviousStep => {
                if let Some(step) = self.step_at_offset(-1, shared.read_only()) {
                    self.mode = step;
                    self.load_exercise(shared);
                }
            }
            Message::RestoreMistake => {
                if let Some(game) = self.removed_mistakes.pop() {
                    self.progress.mark_uncorrected(&game, shared.storage);
                    self.set_mode(LearnMode::Mistakes, shared);
                    self.shown_mistake_count = self
                        .mistakes
                        .iter()
                        .position(|other| *other == game)
                        .unwrap_or(0);
                    self.load_exercise(shared);
                }
            }
            Message::RemoveMistake => {
                if let (LearnMode::Mistakes, Some(exercise)) = (&self.mode, &self.exercise) {
                    self.progress
                        .mark_corrected(&exercise.starting_game, shared);
                    self.removed_mistakes.push(exercise.starting_game.clone());
                    self.load_exercise(shared);
                }
            }
            Message::Leave => self.leave(shared),
        }
    }

    /// Picks an exercise once its file has been downloaded, and shows the tutor's feedback on a
    /// move once the worker has sent it. The page calls this after every message.
    pub fn sync(&mut self, shared: &mut ContextMut) {
        if self.exercise.is_none() && !self.is_practising_mistakes() {
            self.load_exercise(shared);
        }
        self.apply_feedback(shared);
    }

    /// If the date has changed, replaces the daily puzzle with today's, unless the user is in the
    /// middle of solving it.
    pub fn move_to_todays_puzzle(&mut self, shared: &mut ContextMut) {
        let is_in_progress = |exercise: &Exercise| exercise.has_moved() && !exercise.is_solved();
        if matches!(self.mode, LearnMode::DailyPuzzle(day) if day != shared.env.today())
            && !self.exercise.as_ref().is_some_and(is_in_progress)
        {
            self.update(Message::SetMode(LearnMode::DailyPuzzle(0)), shared);
        }
    }

    /// Returns the moves on the board. Without an exercise, that is the start of the drill or an
    /// empty board.
    pub fn game_on_board(&self) -> Game {
        match (&self.exercise, self.drill_start()) {
            (Some(exercise), _) => exercise.game_on_board(),
            (None, Some(start)) => start.board.clone(),
            (None, None) => Game::new(Rules::STANDARD),
        }
    }

    pub fn can_restore_mistake(&self) -> bool {
        self.mode == LearnMode::Mistakes && !self.removed_mistakes.is_empty()
    }

    /// Whether leaving this screen returns to a game's review.
    pub const fn came_from_review(&self, shared: Context) -> bool {
        matches!(self.mode, LearnMode::ReviewMistakes(_))
            || matches!(&shared.navigation.board_route().destination, Destination::Game(game) if game.review)
    }

    /// Whether the exercise is the last of a review's mistakes, so that Next returns to the review.
    pub const fn is_last_review_mistake(&self) -> bool {
        matches!(self.mode, LearnMode::ReviewMistakes(_))
            && self.shown_mistake_count >= self.mistakes.len()
    }

    const fn is_practising_mistakes(&self) -> bool {
        matches!(
            self.mode,
            LearnMode::Mistakes | LearnMode::ReviewMistakes(_)
        )
    }

    /// Returns the file that the current mode's exercises come from. The result means nothing for
    /// mistakes and the opening drill, which need no file.
    const fn source_file(&self) -> AssetFile {
        match self.mode {
            LearnMode::Course(..) => AssetFile::Course,
            _ => AssetFile::Puzzles,
        }
    }

    fn leave(&self, shared: &mut ContextMut) {
        if let Some(start) = self.drill_start() {
            return shared
                .navigation
                .go_to(Destination::Openings(start.openings_route()));
        }
        let mut route = shared.navigation.board_route().clone();
        if let (Destination::Game(game), LearnMode::ReviewMistakes(_)) =
            (&mut route.destination, &self.mode)
        {
            game.review = true;
        }
        shared.navigation.go_to_route(route);
    }
}
