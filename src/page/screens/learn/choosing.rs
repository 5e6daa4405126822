//! Chooses the next exercise in Learn.

use super::progress::step_fact_name;
use super::{Context, ContextMut, Exercise, Screen, course, pack};
use crate::page::route::LearnMode;
use crate::page::shared::{AssetFile, Downloads, Effects};
use crate::rules::{Game, Rules};

/// The pools from which a puzzle is picked, in order of preference. Each entry gives the greatest
/// distance from the user's rating, the fewest puzzles that the pool must hold to be used, and
/// whether it may include puzzles that were already attempted.
const PUZZLE_POOL_CRITERIA: [(u32, usize, bool); 5] = [
    (150, 25, false),
    (300, 25, false),
    (600, 25, false),
    (u32::MAX, 1, false),
    (u32::MAX, 1, true),
];

impl Screen {
    pub(super) fn set_mode(&mut self, mode: LearnMode, shared: &mut ContextMut) {
        let game_before_move = |&moves: &usize| shared.game.record().game().prefix(moves);
        self.mistakes = match &mode {
            LearnMode::Mistakes => self.progress.uncorrected_mistakes(),
            LearnMode::ReviewMistakes(move_indices) => {
                move_indices.iter().map(game_before_move).collect()
            }
            _ => Vec::new(),
        };
        self.mistakes.retain(|game| game.outcome().is_none());
        self.mode = match mode {
            LearnMode::LastUsed if self.progress.was_last_activity_a_puzzle() => LearnMode::Puzzles,
            LearnMode::LastUsed => LearnMode::RESUME_COURSE,
            LearnMode::DailyPuzzle(_) => LearnMode::DailyPuzzle(shared.env.today()),
            mode => mode,
        };
        self.shown_mistake_count = 0;
        fetch_missing_files(shared.downloads, shared.effects);
    }

    pub(super) fn go_to_next_exercise(&mut self, shared: &mut ContextMut) {
        fetch_missing_files(shared.downloads, shared.effects);
        match (&self.mode, &self.exercise) {
            (LearnMode::Course(..), Some(_)) => {
                self.mode = self
                    .step_at_offset(1, shared.read_only())
                    .unwrap_or(LearnMode::Puzzles)
            }
            (LearnMode::DailyPuzzle(_), Some(_)) | (LearnMode::Mistakes, None) => {
                self.mode = LearnMode::Puzzles
            }
            _ => {}
        }
        self.load_exercise(shared);
    }

    /// Picks the next position for the current mode, and starts an exercise on it.
    pub(super) fn load_exercise(&mut self, shared: &mut ContextMut) {
        let game = match self.mode {
            LearnMode::Mistakes | LearnMode::ReviewMistakes(_) => {
                self.shown_mistake_count += 1;
                self.mistakes.get(self.shown_mistake_count - 1).cloned()
            }
            LearnMode::Course(..) => self.pick_course_step(shared),
            LearnMode::DailyPuzzle(day) => pack::daily_puzzle(shared.downloads, day),
            LearnMode::OpeningDrill(Some(_)) => self
                .first_drill_position(shared.read_only())
                .filter(|game| game.outcome().is_none()),
            LearnMode::OpeningDrill(None) => {
                let missed = self.progress.missed_openings();
                (self.maybe_pick_missed_position(missed, 2, shared))
                    .or(Some(Game::new(Rules::STANDARD)))
            }
            LearnMode::TacticPuzzles(theme_index) => self.pick_puzzle(Some(theme_index), shared),
            LearnMode::Puzzles | LearnMode::LastUsed => {
                let due = self.progress.puzzles_due_for_retry(shared.env.now());
                (self.maybe_pick_missed_position(due, 3, shared))
                    .or_else(|| self.pick_puzzle(None, shared))
            }
        };
        self.exercise = game.map(|game| Exercise::new(game, shared.env));
    }

    /// Returns the position of the course step that the mode names. If the mode names none, it
    /// picks the first unfinished step, searching onwards from the step that was last shown.
    fn pick_course_step(&mut self, shared: &mut ContextMut) -> Option<Game> {
        let (steps, last_shown_step) = (
            course::parse_steps(shared.downloads),
            shared.storage.course_step(),
        );
        let start_index = steps
            .iter()
            .position(|step| Some(step_fact_name(&step.learn_mode())) == last_shown_step);
        let (earlier, later) = steps.split_at(start_index.unwrap_or(0));
        let step = (steps.iter().find(|step| step.learn_mode() == self.mode))
            .or(later
                .iter()
                .chain(earlier)
                .find(|step| !self.progress.has_completed_step(step)))
            .or(later.first())?;
        let game = step.game();
        self.mode = step.learn_mode();
        shared.storage.set_course_step(&step_fact_name(&self.mode));
        game
    }

    /// Returns the course step that is `offset` steps after the current one, or before it if
    /// `offset` is negative.
    pub fn step_at_offset(&self, offset: isize, shared: Context) -> Option<LearnMode> {
        let steps = course::parse_steps(shared.downloads);
        let current_index = steps
            .iter()
            .position(|step| step.learn_mode() == self.mode)?;
        steps
            .get(current_index.checked_add_signed(offset)?)
            .map(course::CourseStep::learn_mode)
    }

    pub(super) fn current_step<'a>(&self, shared: Context<'a>) -> Option<course::CourseStep<'a>> {
        let steps = course::parse_steps(shared.downloads);
        steps
            .into_iter()
            .find(|step| step.learn_mode() == self.mode)
    }

    /// With a probability of 1 in `one_in`, returns a random position from `missed`, other than the
    /// position on the board.
    fn maybe_pick_missed_position(
        &self,
        mut missed: Vec<Game>,
        one_in: u32,
        shared: &mut ContextMut,
    ) -> Option<Game> {
        missed.retain(|game| game.outcome().is_none() && !self.is_on_board(game));
        let random = shared.env.rng().u32(..) as usize;
        // The index is within `missed` only 1 time in `one_in`.
        let index = random.checked_rem(missed.len() * one_in as usize)?;
        missed.get(index).cloned()
    }

    /// Picks a puzzle uniformly at random from those near the user's rating.
    fn pick_puzzle(&self, theme_index: Option<usize>, shared: &mut ContextMut) -> Option<Game> {
        let random = shared.env.rng().u32(..) as usize;
        let rating = self.progress.puzzle_stats(shared.read_only()).rating;
        let mut entries = pack::parse_entries(shared.downloads);
        entries
            .retain(|entry| theme_index.is_none_or(|theme_index| theme_index == entry.theme_index));
        for (max_rating_gap, min_pool_size, allows_attempted) in PUZZLE_POOL_CRITERIA {
            let mut pool = Vec::new();
            for entry in entries
                .iter()
                .filter(|entry| entry.rating.abs_diff(rating) <= max_rating_gap)
            {
                pool.extend(entry.game().filter(|game| {
                    !self.is_on_board(game)
                        && (allows_attempted || !self.progress.has_attempted(game))
                }));
            }
            if pool.len() >= min_pool_size {
                return Some(pool.swap_remove(random % pool.len()));
            }
        }
        None
    }

    fn is_on_board(&self, game: &Game) -> bool {
        (self.exercise.as_ref()).is_some_and(|exercise| {
            exercise.starting_game == *game || exercise.accepted_game == *game
        })
    }
}

fn fetch_missing_files(downloads: &mut Downloads, effects: &mut Effects) {
    if course::parse_steps(downloads).is_empty() {
        downloads.fetch(AssetFile::Course, effects);
    }
    if pack::parse_entries(downloads).is_empty() {
        downloads.fetch(AssetFile::Puzzles, effects);
    }
}
