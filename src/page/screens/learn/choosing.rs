//! Chooses the next exercise in Learn.

use super::progress::step_name;
use super::{Context, ContextMut, Exercise, Screen, course, pack};
use crate::page::route::Mode;
use crate::page::shared::{AssetFile, Downloads, Effects};
use crate::rules::{Game, Rules};

/// The pools from which a puzzle is picked, in order of preference. Each entry gives the greatest
/// distance from the user's rating, the fewest puzzles that the pool must hold to be used, and
/// whether it may include puzzles that were already attempted.
const POOLS: [(u32, usize, bool); 5] = [
    (150, 25, false),
    (300, 25, false),
    (600, 25, false),
    (u32::MAX, 1, false),
    (u32::MAX, 1, true),
];

impl Screen {
    pub(super) fn choose(&mut self, mode: Mode, shared: &mut ContextMut) {
        let before = |&moves: &usize| shared.game.record().game().prefix(moves);
        self.mistakes = match &mode {
            Mode::Mistakes => self.progress.mistakes(),
            Mode::Review(places) => places.iter().map(before).collect(),
            _ => Vec::new(),
        };
        self.mistakes.retain(|game| game.outcome().is_none());
        self.mode = match mode {
            Mode::Latest if self.progress.was_last_at_puzzles() => Mode::Puzzles,
            Mode::Latest => Mode::COURSE,
            Mode::Daily(_) => Mode::Daily(shared.env.today()),
            mode => mode,
        };
        self.shown = 0;
        fetch_missing(shared.downloads, shared.effects);
    }

    pub(super) fn next(&mut self, shared: &mut ContextMut) {
        fetch_missing(shared.downloads, shared.effects);
        match (&self.mode, &self.exercise) {
            (Mode::Course(..), Some(_)) => {
                self.mode = self
                    .step_beside(1, shared.read_only())
                    .unwrap_or(Mode::Puzzles)
            }
            (Mode::Daily(_), Some(_)) | (Mode::Mistakes, None) => self.mode = Mode::Puzzles,
            _ => {}
        }
        self.draw(shared);
    }

    /// Picks the next position for the current mode, and starts an exercise on it.
    pub(super) fn draw(&mut self, shared: &mut ContextMut) {
        let game = match self.mode {
            Mode::Mistakes | Mode::Review(_) => {
                self.shown += 1;
                self.mistakes.get(self.shown - 1).cloned()
            }
            Mode::Course(..) => self.draw_step(shared),
            Mode::Daily(day) => pack::daily(shared.downloads, day),
            Mode::Opening => {
                let missed = self.progress.missed_openings();
                (self.draw_again(missed, 2, shared)).or(Some(Game::new(Rules::STANDARD)))
            }
            Mode::Theme(theme) => self.draw_puzzle(Some(theme), shared),
            Mode::Puzzles | Mode::Latest => {
                let due = self.progress.due(shared.env.now());
                (self.draw_again(due, 3, shared)).or_else(|| self.draw_puzzle(None, shared))
            }
        };
        self.exercise = game.map(|game| Exercise::new(game, shared.env));
    }

    /// Returns the position of the course step that the mode names. If the mode names none, it
    /// picks the first unfinished step, searching onwards from the step that was last shown.
    fn draw_step(&mut self, shared: &mut ContextMut) -> Option<Game> {
        let (steps, last) = (
            course::steps(shared.downloads),
            shared.storage.course_step(),
        );
        let from = steps
            .iter()
            .position(|step| Some(step_name(&step.mode())) == last);
        let (earlier, later) = steps.split_at(from.unwrap_or(0));
        let step = (steps.iter().find(|step| step.mode() == self.mode))
            .or(later
                .iter()
                .chain(earlier)
                .find(|step| !self.progress.has_done(step)))
            .or(later.first())?;
        let game = step.game();
        self.mode = step.mode();
        shared.storage.set_course_step(&step_name(&self.mode));
        game
    }

    /// Returns the course step that is `offset` steps after the current one, or before it if
    /// `offset` is negative.
    pub fn step_beside(&self, offset: isize, shared: Context) -> Option<Mode> {
        let steps = course::steps(shared.downloads);
        let here = steps.iter().position(|step| step.mode() == self.mode)?;
        steps
            .get(here.checked_add_signed(offset)?)
            .map(course::Step::mode)
    }

    pub(super) fn step<'a>(&self, shared: Context<'a>) -> Option<course::Step<'a>> {
        let steps = course::steps(shared.downloads);
        steps.into_iter().find(|step| step.mode() == self.mode)
    }

    /// With a probability of 1 in `odds`, returns a random position from `missed`, other than the
    /// one on the board.
    fn draw_again(
        &self,
        mut missed: Vec<Game>,
        odds: u32,
        shared: &mut ContextMut,
    ) -> Option<Game> {
        missed.retain(|game| game.outcome().is_none() && !self.is_on_board(game));
        let lot = shared.env.rng().u32(..) as usize;
        let place = lot.checked_rem(missed.len() * odds as usize)?;
        missed.get(place).cloned()
    }

    /// Picks a puzzle uniformly at random from those near the user's rating.
    fn draw_puzzle(&self, theme: Option<usize>, shared: &mut ContextMut) -> Option<Game> {
        let lot = shared.env.rng().u32(..) as usize;
        let rating = self.progress.standing(shared.read_only()).rating;
        let mut entries = pack::entries(shared.downloads);
        entries.retain(|entry| theme.is_none_or(|theme| theme == entry.theme));
        for (reach, fewest, allows_tried) in POOLS {
            let mut pool = Vec::new();
            for entry in entries
                .iter()
                .filter(|entry| entry.rating.abs_diff(rating) <= reach)
            {
                pool.extend(entry.game().filter(|game| {
                    !self.is_on_board(game) && (allows_tried || !self.progress.has_tried(game))
                }));
            }
            if pool.len() >= fewest {
                return Some(pool.swap_remove(lot % pool.len()));
            }
        }
        None
    }

    fn is_on_board(&self, game: &Game) -> bool {
        (self.exercise.as_ref())
            .is_some_and(|exercise| exercise.start == *game || exercise.accepted == *game)
    }
}

fn fetch_missing(downloads: &mut Downloads, effects: &mut Effects) {
    if course::steps(downloads).is_empty() {
        downloads.fetch(AssetFile::Course, effects);
    }
    if pack::entries(downloads).is_empty() {
        downloads.fetch(AssetFile::Puzzles, effects);
    }
}
