//! The Openings screen: a board that the user steps through, with their own games' results for each
//! column.

mod context;
mod index;
mod selection;
mod statistics;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use context::{Context, ContextMut};
pub use words::mistake_text;

use crate::analysis::{Analysis, AnalysisInputs};
use crate::job::{Answer, CommonMistakes, JobKind, JobSpec};
use crate::page::jobs::WantedJob;
use crate::page::record::GameRecord;
use crate::page::route::{
    Destination, DrillStart, LearnMode, LinkSettings, OpeningsFilters, OpeningsRoute,
};
use crate::page::shared::{Effect, Effects};
use crate::rules::{Game, Player, Rules};
use index::GameIndex;
use selection::{SelectedGame, Selection};
use statistics::PositionStatistics;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

const GAMES_PER_PAGE: usize = 10;
/// The figures follow a stored game after this delay, so that an import of thousands of games in
/// another tab does not have them counted again for each one.
const RECOUNT_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Debug)]
pub enum Message {
    DropChecker(usize),
    /// Takes back every move after this many.
    KeepMoves(usize),
    /// Shows this position, which may be on another board.
    ShowPosition(Game),
    SetFilters(OpeningsFilters),
    /// Goes to this page of the list of games, counted from 0.
    GoToPage(usize),
    /// Opens the saved game with this id, at the position on the board.
    OpenGame(String),
    /// Starts the opening drill from the position on the board, with the user on this side.
    StartDrill(Player),
}

pub struct Screen {
    /// The moves on the board, in which Red always moves first.
    pub board: Game,
    filters: OpeningsFilters,
    page_index: usize,
    index: GameIndex,
    pub selection: Selection,
    statistics: PositionStatistics,
    /// The job that looks for common mistakes in the selected games, if there are any games.
    mistakes_job: Option<WantedJob>,
}

impl Screen {
    pub fn open(route: OpeningsRoute, shared: &mut ContextMut) -> Self {
        let index = GameIndex::new(shared.storage.games().flatten(), &shared.storage.own_name());
        let usual_rules = || index.boards().first().copied().unwrap_or(Rules::STANDARD);
        let board = route.board.unwrap_or_else(|| Game::new(usual_rules()));
        let selection = Selection::new(&index, board.rules(), &route.filters);
        Self {
            statistics: PositionStatistics::new(&selection.games, board.position()),
            mistakes_job: mistakes_job(&selection, &index, board.rules()),
            board,
            filters: route.filters,
            page_index: route.page_index,
            index,
            selection,
        }
    }

    pub fn route(&self) -> OpeningsRoute {
        OpeningsRoute {
            board: Some(self.board.clone()),
            filters: self.filters.clone(),
            page_index: self.page_index,
        }
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        shared.notices.clear_transient();
        match message {
            Message::DropChecker(column) => {
                let mut board = self.board.clone();
                if board.play(column).is_ok() {
                    self.show(board);
                }
            }
            Message::KeepMoves(count) => self.show(self.board.prefix(count)),
            Message::ShowPosition(board) => {
                self.show(board);
                shared.effects.push(Effect::ScrollIntoView("board"));
            }
            Message::SetFilters(filters) => {
                (self.filters, self.page_index) = (filters, 0);
                self.recount();
            }
            Message::GoToPage(page_index) => self.page_index = page_index,
            Message::OpenGame(id) => self.open_game(&id, shared),
            Message::StartDrill(side) if self.can_start_drill() => {
                let (board, filters) = (self.board.clone(), self.filters.clone());
                let start = DrillStart {
                    board,
                    side,
                    filters,
                };
                let mode = LearnMode::OpeningDrill(Some(start.into()));
                shared.navigation.go_to(Destination::Learn(mode, None));
            }
            Message::StartDrill(_) => {}
        }
    }

    /// Returns the message for a keyboard shortcut. If the key is a digit, `column` is its column.
    pub fn message_for_key(&self, key: &str, column: Option<usize>) -> Option<Message> {
        Some(match key {
            "arrowleft" => Message::KeepMoves(self.board.moves().len().checked_sub(1)?),
            "arrowright" => Message::DropChecker(self.most_played_column()?),
            "home" => Message::KeepMoves(0),
            _ => Message::DropChecker(column?),
        })
    }

    /// Indexes a game that has changed in storage, and starts the timer for [`Self::recount`].
    pub fn handle_stored_game(&mut self, record: &GameRecord, effects: &mut Effects) {
        self.index.update(record);
        if !effects.is_timer_running() {
            effects.start_timer(RECOUNT_DELAY);
        }
    }

    /// Applies the filters to the index again.
    pub fn recount(&mut self) {
        let rules = self.board.rules();
        self.selection = Selection::new(&self.index, rules, &self.filters);
        self.statistics = PositionStatistics::new(&self.selection.games, self.board.position());
        self.mistakes_job = mistakes_job(&self.selection, &self.index, rules);
    }

    pub fn wanted_jobs(&self, shared: Context) -> Vec<WantedJob> {
        let time = shared.settings.count_options(shared.env).time;
        let verdicts = (self.may_show_best_move() && shared.settings.get().verdicts)
            .then(|| WantedJob::new(&self.board, JobSpec::Verdicts { time }));
        // This job's text grows with the games, so it is copied only while it is needed.
        let mistakes =
            (self.mistakes_job.iter()).filter(|job| !shared.jobs.is_done(&job.game, job.spec));
        verdicts.into_iter().chain(mistakes.cloned()).collect()
    }

    /// Returns each column's result with perfect play, unless there is none to show.
    pub fn verdicts(&self, shared: Context) -> Option<Analysis> {
        let time = shared.settings.count_options(shared.env).time;
        let (column_bounds, guess) = shared.jobs.verdicts(&self.board, time);
        self.may_show_best_move().then(|| {
            Analysis::new(AnalysisInputs {
                position: self.board.position(),
                take_wins: false,
                as_percentages: false,
                count_report: None,
                column_bounds,
                guess,
                is_solver_running: shared.jobs.is_running(JobKind::Verdicts),
            })
        })
    }

    /// Returns the common mistakes in the selected games, once the worker has finished.
    pub fn common_mistakes<'a>(&self, shared: Context<'a>) -> Option<&'a CommonMistakes> {
        let WantedJob { game, spec, .. } = self.mistakes_job.as_ref()?;
        match shared.jobs.answer(game, *spec)? {
            Answer::CommonMistakes(found) if shared.jobs.is_done(game, *spec) => Some(found),
            _ => None,
        }
    }

    pub fn can_start_drill(&self) -> bool {
        self.board.rules() == Rules::STANDARD && self.may_show_best_move()
    }

    /// Returns the games on the current page of the list, the index of that page (from 0), and the
    /// number of pages.
    pub fn current_page(&self) -> (Vec<&SelectedGame>, usize, usize) {
        let indices = &self.statistics.game_indices;
        let page_count = indices.len().div_ceil(GAMES_PER_PAGE).max(1);
        let page_index = self.page_index.min(page_count - 1);
        let listed = indices.chunks(GAMES_PER_PAGE).nth(page_index);
        let games = (listed.into_iter().flatten()).map(|&index| &self.selection.games[index]);
        (games.collect(), page_index, page_count)
    }

    /// Returns the column that the most games went on with, or `None` if no game went on.
    fn most_played_column(&self) -> Option<usize> {
        let columns = self.statistics.columns.iter().enumerate().rev();
        let (column, counts) = columns.max_by_key(|(_, counts)| counts.total())?;
        (counts.total() > 0).then_some(column)
    }

    fn may_show_best_move(&self) -> bool {
        self.board.outcome().is_none() && !self.index.is_move_awaited_in(self.board.position())
    }

    fn show(&mut self, board: Game) {
        let is_same_size = board.rules() == self.board.rules();
        (self.board, self.page_index) = (board, 0);
        if is_same_size {
            self.statistics = PositionStatistics::new(&self.selection.games, self.board.position());
        } else {
            self.recount();
        }
    }

    fn open_game(&self, id: &str, shared: &mut ContextMut) {
        let Some(record) = shared.storage.game(id) else {
            return;
        };
        shared.navigation.go_to_game(None, LinkSettings::default());
        shared.game_switcher().open(record);
        let record = shared.game.record();
        if record.id == id {
            let shown = record.game().prefix(self.board.moves().len());
            shared.game.set_cursor(record.cursor_at(shown.moves()));
        }
    }
}

fn mistakes_job(selection: &Selection, index: &GameIndex, rules: Rules) -> Option<WantedJob> {
    let games = Vec::from_iter(selection.games.iter().map(|game| game.early_moves(index)));
    let text = serde_json::to_string(&games).ok()?;
    let checksum = BuildHasherDefault::<DefaultHasher>::default().hash_one(&text);
    (!games.is_empty()).then(|| WantedJob {
        game: Game::new(rules),
        spec: JobSpec::CommonMistakes { checksum },
        text,
    })
}
