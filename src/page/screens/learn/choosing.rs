//! Which exercise comes next.

use super::progress::step_name;
use super::{Context, ContextMut, Exercise, Screen, course, pack};
use crate::page::route::Mode;
use crate::page::shared::{AssetFile, Downloads, Effects};
use crate::rules::{Game, Rules};

/// The first of these that is large enough is drawn from: how near the person's rating its puzzles
/// are, how many it must hold, and whether they may have been tried.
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

    /// Puts the mode's next position on the board.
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

    /// The step that the mode names, or else the first that is not done, from the one last on show.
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

    /// The step that lies so many after the one on show.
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

    /// One time in `odds`, one of the `missed` positions; but never the one on the board.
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

    /// One of the puzzles near the person's rating, each as likely as any other.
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
