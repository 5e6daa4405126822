//! The puzzle screen, and which puzzle comes next.

mod exercise;
mod pack;
mod playing;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use exercise::Exercise;
pub use pack::Lesson;

use crate::page::route::{Destination, Mode};
use crate::page::shared::{DAY, Effect, Notice, Progress, Shared};
use crate::rules::{Game, Rules};
use pack::Pack;

#[derive(Clone, Debug)]
pub enum Message {
    Choose(Mode),
    Drop(usize),
    Hint,
    /// Takes back a wrong try, or else starts the puzzle again.
    Retry,
    Next,
    /// Takes this position out of the person's mistakes.
    Remove,
    /// Goes to the game, or to its review if the puzzles came from that.
    Leave,
}

pub struct Screen {
    pack: Option<Pack>,
    is_fetching: bool,
    pub progress: Progress,
    pub set: Mode,
    /// In a set of mistakes, all of them, and how many have been shown.
    mistakes: Vec<Game>,
    shown: usize,
    pub exercise: Option<Exercise>,
}

/// `column` is the one that the key names, if it is a digit.
pub fn key(key: &str, column: Option<usize>) -> Option<Message> {
    match key {
        "h" => Some(Message::Hint),
        "n" => Some(Message::Next),
        _ => column.map(Message::Drop),
    }
}

impl Screen {
    pub fn open(set: Mode, mut puzzle: Option<Game>, shared: &mut Shared) -> Self {
        let mut screen = Self {
            pack: shared.puzzle_file.as_deref().and_then(Pack::read),
            is_fetching: false,
            progress: shared.progress(),
            set: Mode::Rated,
            mistakes: Vec::new(),
            shown: 0,
            exercise: None,
        };
        if puzzle.take_if(|game| game.outcome().is_some()).is_some() {
            shared.notice = Some(Notice::BadLink("its game is already over".into()));
        }
        screen.fetch(shared);
        screen.choose(set, shared);
        let place = (screen.mistakes.iter()).position(|game| Some(game) == puzzle.as_ref());
        if place.is_none() && puzzle.is_some() && matches!(screen.set, Mode::Review(_)) {
            screen.set = Mode::Rated;
        }
        screen.shown = place.unwrap_or(0);
        match puzzle.filter(|_| !screen.is_of_mistakes()) {
            Some(game) => screen.exercise = Some(screen.drill_of(game)),
            None => screen.next(shared),
        }
        screen
    }

    pub fn route(&self) -> Destination {
        let start = self
            .exercise
            .as_ref()
            .map(|exercise| exercise.start.clone());
        Destination::Learn(self.set.clone(), start)
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) {
        match message {
            Message::Choose(set) => {
                shared.sheet = None;
                self.choose(set, shared);
                self.next(shared);
            }
            Message::Drop(column) => self.try_column(column, shared),
            Message::Hint => self.ask_hint(shared),
            Message::Retry => self.retry(),
            Message::Next if self.is_last_of_review() => self.leave(shared),
            Message::Next => {
                if self.set == Mode::Daily || self.exercise.is_none() && self.is_of_mistakes() {
                    self.set = Mode::Rated;
                }
                self.next(shared);
            }
            Message::Remove => {
                if let (Mode::Mistakes, Some(exercise)) = (&self.set, &self.exercise) {
                    self.progress.note_mended(&exercise.start, shared);
                    self.next(shared);
                }
            }
            Message::Leave => self.leave(shared),
        }
    }

    /// Takes in the file of lessons and puzzles, or `None` if it could not be had.
    pub fn take_file(&mut self, text: Option<String>, shared: &mut Shared) {
        self.is_fetching = false;
        let Some(pack) = text.as_deref().and_then(Pack::read) else {
            return;
        };
        if let Some(exercise) = self.exercise.as_mut().filter(|exercise| exercise.plays_out) {
            exercise.rating = pack.rating(&exercise.start);
        }
        (self.pack, shared.puzzle_file) = (Some(pack), text);
        if self.exercise.is_none() && !self.is_of_mistakes() {
            self.next(shared);
        }
    }

    /// The moves on the board.
    pub fn board(&self) -> Game {
        (self.exercise.as_ref()).map_or(Game::new(Rules::STANDARD), Exercise::game)
    }

    pub fn lessons(&self) -> &[Lesson] {
        self.pack.as_ref().map_or(&[], |pack| &pack.lessons)
    }

    /// Whether Next leads back to the review.
    pub const fn is_last_of_review(&self) -> bool {
        matches!(self.set, Mode::Review(_)) && self.shown >= self.mistakes.len()
    }

    const fn is_of_mistakes(&self) -> bool {
        matches!(self.set, Mode::Mistakes | Mode::Review(_))
    }

    fn leave(&self, shared: &mut Shared) {
        let route = shared.next.insert(shared.board_route.clone());
        if let (Destination::Game(game), Mode::Review(_)) = (&mut route.to, &self.set) {
            game.review = true;
        }
    }

    fn fetch(&mut self, shared: &mut Shared) {
        if self.pack.is_none() && !std::mem::replace(&mut self.is_fetching, true) {
            shared.effects.push(Effect::FetchPuzzles);
        }
    }

    fn choose(&mut self, set: Mode, shared: &Shared) {
        let before = |&moves: &usize| shared.record.game().prefix(moves);
        self.mistakes = match &set {
            Mode::Mistakes => self.progress.mistakes(),
            Mode::Review(places) => places.iter().map(before).collect(),
            _ => Vec::new(),
        };
        self.mistakes.retain(|game| game.outcome().is_none());
        (self.set, self.shown) = (set, 0);
    }

    fn next(&mut self, shared: &mut Shared) {
        self.exercise = if self.is_of_mistakes() {
            let next = self.mistakes.get(self.shown).cloned();
            self.shown += 1;
            next.map(|game| Exercise::new(game, None, false))
        } else {
            self.fetch(shared);
            self.pick(shared).map(|game| self.drill_of(game))
        };
    }

    fn drill_of(&self, game: Game) -> Exercise {
        let rating = self.pack.as_ref().and_then(|pack| pack.rating(&game));
        Exercise::new(game, rating, true)
    }

    fn daily(&self, shared: &Shared) -> Option<Game> {
        self.pack.as_ref()?.daily(shared.now / DAY)?.game()
    }

    /// A puzzle of the set: one not yet tried if there is any, as near the person's level as can be.
    fn pick(&self, shared: &mut Shared) -> Option<Game> {
        if self.set == Mode::Daily {
            return self.daily(shared);
        }
        let entries = &self.pack.as_ref()?.entries;
        let level = self.progress.standing(shared.now).level;
        let (before, after) = entries.split_at(shared.seeds.usize(..entries.len()));
        let in_set = (after.iter().chain(before))
            .filter(|entry| !matches!(self.set, Mode::Theme(theme) if theme != entry.theme));
        let at = |distance| {
            (in_set.clone()).filter(move |entry| entry.difficulty.abs_diff(level) == distance)
        };
        let mut games = ((0..5).flat_map(at).filter_map(|entry| entry.game())).filter(|game| {
            self.exercise
                .as_ref()
                .is_none_or(|exercise| exercise.start != *game)
        });
        let untried = games.clone().find(|game| !self.progress.has_tried(game));
        untried.or_else(|| games.next())
    }
}
