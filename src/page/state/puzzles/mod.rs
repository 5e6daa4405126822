//! The puzzle screen: which puzzle comes next, and what is kept of each.

mod drill;
mod pack;
mod playing;
mod progress;
mod words;

pub use drill::Drill;
pub use pack::Lesson;
pub use progress::Standing;

use super::{Effect, Notice, Screen, State};
use crate::notation;
use crate::page::storage::{Fact, Order};
use crate::rules::{Game, Rules};
use pack::Pack;
use progress::{DAY, Progress};

#[derive(Clone, Debug)]
pub enum PuzzleAction {
    /// The text of the file of puzzles, or `None` if it could not be had.
    Fetched(Option<String>),
    Choose(Set),
    Drop(usize),
    Hint,
    /// Takes back a wrong try, or else starts the puzzle again.
    Retry,
    Next,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Set {
    /// Those of the person's level.
    #[default]
    Rated,
    Daily,
    /// Those with the lesson at this place.
    Theme(usize),
    /// The person's own mistakes, from every review.
    Mistakes,
    /// Those from the game under review.
    Review,
}

#[derive(Default)]
pub struct Puzzles {
    pack: Option<Pack>,
    is_fetching: bool,
    pub(super) progress: Progress,
    set: Set,
    /// In a set of mistakes, those still to come, and how many it had.
    queue: Vec<Game>,
    total: usize,
    pub(super) drill: Option<Drill>,
}

impl Puzzles {
    pub const fn set(&self) -> Set {
        self.set
    }

    pub fn lessons(&self) -> &[Lesson] {
        self.pack.as_ref().map_or(&[], |pack| &pack.lessons)
    }

    /// A defence that is due would never come, so that puzzle starts again.
    pub(super) fn leave(&mut self) {
        if let Some(drill) = self
            .drill
            .as_mut()
            .filter(|drill| matches!(drill.stage, drill::Stage::Defending(..)))
        {
            (drill.accepted, drill.stage) = (drill.start.clone(), drill::Stage::Asking);
        }
        if self.set == Set::Review {
            (self.set, self.drill) = (Set::Rated, None);
        }
    }

    /// A puzzle's theme and difficulty, if the pack has it.
    fn rating(&self, game: &Game) -> Option<(usize, u8)> {
        let entries = &self
            .pack
            .as_ref()
            .filter(|_| game.rules() == Rules::STANDARD)?
            .entries;
        entries
            .iter()
            .find(|entry| entry.moves == game.moves())
            .map(|entry| (entry.theme, entry.difficulty))
    }
}

impl State {
    pub const fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    /// The puzzle on the screen.
    pub fn drill(&self) -> Option<&Drill> {
        self.puzzles
            .drill
            .as_ref()
            .filter(|_| self.screen == Screen::Puzzles)
    }

    pub fn standing(&self) -> Standing {
        self.puzzles.progress.standing(self.now)
    }

    pub(super) fn act_on_puzzle(&mut self, action: PuzzleAction, effects: &mut Vec<Effect>) {
        match action {
            PuzzleAction::Fetched(text) => {
                let puzzles = &mut self.puzzles;
                (puzzles.pack, puzzles.is_fetching) =
                    (text.and_then(|text| Pack::read(&text)), false);
                if let Some(mut drill) = puzzles.drill.take() {
                    drill.rating = puzzles.rating(&drill.start).filter(|_| drill.plays_out);
                    puzzles.drill = Some(drill);
                } else if puzzles.pack.is_some() {
                    self.next_puzzle(effects);
                }
            }
            _ if self.screen != Screen::Puzzles => {}
            PuzzleAction::Choose(set) => {
                self.choose_set(set, self.puzzles.progress.mistakes(), effects)
            }
            PuzzleAction::Drop(column) => self.try_column(column),
            PuzzleAction::Hint => self.hint_puzzle(effects),
            PuzzleAction::Retry => self.retry_puzzle(),
            PuzzleAction::Next if self.is_last_of_review() => self.navigate(Screen::Game, effects),
            PuzzleAction::Next => {
                if self.puzzles.set == Set::Daily
                    || self.drill().is_none() && self.puzzles.set == Set::Mistakes
                {
                    self.puzzles.set = Set::Rated;
                }
                self.next_puzzle(effects);
            }
        }
    }

    pub(super) fn enter_puzzles(&mut self, effects: &mut Vec<Effect>) {
        self.fetch_puzzles(effects);
        effects.push(Effect::Store(Order::Progress));
    }

    /// The progress is read anew on each visit to the screen; only then can a puzzle be chosen.
    pub(super) fn take_progress(&mut self, facts: Vec<Fact>, effects: &mut Vec<Effect>) {
        facts
            .iter()
            .for_each(|fact| self.puzzles.progress.add(fact));
        match self.drill() {
            Some(drill) => effects.push(Effect::Navigate(drill.link())),
            None => self.next_puzzle(effects),
        }
    }

    pub(super) fn visit_puzzle(&mut self, link: &str, effects: &mut Vec<Effect>) {
        match notation::read_link(link) {
            Ok(game)
                if self
                    .puzzles
                    .drill
                    .as_ref()
                    .is_some_and(|drill| drill.start == game) => {}
            Ok(game) if game.outcome().is_none() => {
                self.puzzles.drill =
                    Some(Drill::new(game.clone(), self.puzzles.rating(&game), true));
                self.puzzles.set = Set::Rated;
            }
            Ok(_) => self.notice = Some(Notice::BadLink("its game is already over".into())),
            Err(error) => self.notice = Some(Notice::BadLink(error.to_string())),
        }
        self.navigate(Screen::Puzzles, effects);
    }

    pub(super) fn learn_from_mistakes(&mut self, effects: &mut Vec<Effect>) {
        let errors = self.own_errors();
        if !errors.is_empty() {
            self.navigate(Screen::Puzzles, effects);
            self.choose_set(Set::Review, errors, effects);
        }
    }

    fn fetch_puzzles(&mut self, effects: &mut Vec<Effect>) {
        if self.puzzles.pack.is_none() && !std::mem::replace(&mut self.puzzles.is_fetching, true) {
            effects.push(Effect::FetchPuzzles);
        }
    }

    fn choose_set(&mut self, set: Set, mistakes: Vec<Game>, effects: &mut Vec<Effect>) {
        self.sheet = None;
        let puzzles = &mut self.puzzles;
        (puzzles.set, puzzles.total, puzzles.queue) = (set, mistakes.len(), mistakes);
        self.next_puzzle(effects);
    }

    fn next_puzzle(&mut self, effects: &mut Vec<Effect>) {
        if self.screen != Screen::Puzzles {
            return;
        }
        let puzzles = &mut self.puzzles;
        self.puzzles.drill = match puzzles.set {
            Set::Mistakes | Set::Review => (!puzzles.queue.is_empty())
                .then(|| Drill::new(puzzles.queue.remove(0), None, false)),
            _ => {
                self.fetch_puzzles(effects);
                let seed = self.jobs.seed();
                self.pick(seed)
                    .map(|game| Drill::new(game.clone(), self.puzzles.rating(&game), true))
            }
        };
        let link = self
            .drill()
            .map_or(Screen::Puzzles.fragment().to_owned(), Drill::link);
        effects.push(Effect::Navigate(link));
    }

    /// A puzzle of the set: one not yet tried if there is any, as near the person's level as can be.
    fn pick(&self, seed: u64) -> Option<Game> {
        let Puzzles {
            pack,
            progress,
            set,
            drill,
            ..
        } = &self.puzzles;
        let pack = pack.as_ref()?;
        if *set == Set::Daily {
            return pack.daily(self.now / DAY)?.game();
        }
        let (level, from) = (
            self.standing().level,
            (seed % pack.entries.len() as u64) as usize,
        );
        let in_set = pack.entries[from..]
            .iter()
            .chain(&pack.entries[..from])
            .filter(|entry| !matches!(set, Set::Theme(theme) if *theme != entry.theme));
        let by_distance = (0..5).flat_map(|distance| {
            in_set
                .clone()
                .filter(move |entry| entry.difficulty.abs_diff(level) == distance)
        });
        let mut games = by_distance
            .filter_map(|entry| entry.game())
            .filter(|game| drill.as_ref().is_none_or(|drill| drill.start != *game));
        games
            .clone()
            .find(|game| !progress.has_tried(game))
            .or_else(|| games.next())
    }
}
