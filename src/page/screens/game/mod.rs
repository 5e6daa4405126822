//! The screen with the game in hand.

mod analysis;
mod check;
mod computer;
mod context;
mod keys;
mod line;
mod marks;
mod names;
mod playing;
mod review;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use analysis::AnalysisState;
pub use computer::Wait;
pub use context::{Context, ContextMut};
pub use playing::NextStep;

use crate::computer::Level;
use crate::job::{Answer, Task};
use crate::page::jobs::Question;
use crate::page::record::{Naming, Step};
use crate::page::route::{Destination, GameRoute, Route};
use crate::page::shared::{Notice, Sheet, linked_game, retry_workers};
use crate::page::storage::Reports;
use crate::rules::{Game, Player};

#[derive(Clone, Debug)]
pub enum Message {
    /// A person picks `column` on a board that showed so many `checkers`.
    Drop {
        column: usize,
        checkers: usize,
    },
    Step(Step),
    BackToGame,
    DeleteVariation,
    Rematch,
    /// Starts a game against the computer from the position on the board.
    PlayOn,

    /// Whether the computer is to play Red, and whether Black.
    SetMode([bool; 2]),
    /// Gives this side to the computer, if it has not got it, at this level.
    SetLevel(Player, Level),
    Rename(Player, String),
    /// Whether the name that was typed for this side is that of someone who has played already.
    SetSamePerson(Player, bool),
    /// Starts, pauses or resumes the computer.
    TogglePause,

    ToggleAnalysis,
    StopAnalysis,
    /// Opens one column's figures in detail, or closes them.
    Inspect(Option<usize>),
    /// Plays the line behind what is said, a checker at a time.
    ShowMe,
    /// Draws this many moves of that line, or none.
    ShowLine(Option<usize>),
    /// Adds that line to the game as a variation.
    KeepLine,
    /// The idea first, and then the column.
    Hint,
    ToggleReview,
    /// Plays the review's better move in place of the last one, as a variation.
    TryBetter,
    /// Goes through the errors that the review has found.
    LearnFromMistakes,
    /// Opens Check my output as it was left.
    OpenCheck,
    SetReports(Reports),
}

pub struct Screen {
    /// The id of the game that is on show.
    id: String,
    /// The moves on the board: the record's, at its place.
    pub board: Game,
    /// `None` while the computer thinks.
    wait: Option<Wait>,
    /// Once a level is chosen, the computer opens at that level without asking again.
    has_chosen_level: bool,
    pub is_analyzing: bool,
    review: Option<Reviewing>,
    /// While Settings is open, once a name has been typed in.
    naming: Option<Naming>,
    pub moment: UntilNextMove,
}

struct Reviewing {
    /// The game under review.
    game: Game,
    /// How many moves were left by the take-back that the review interrupted.
    undone_to: Option<usize>,
    /// Whether the board is to go to the turning point, once that is found.
    awaits_turning_point: bool,
    /// Whether its mistakes have been added to the person's own.
    has_noted_mistakes: bool,
}

/// What holds only until the board next changes.
#[derive(Clone, Default)]
pub struct UntilNextMove {
    /// The last checker has just been dropped, as opposed to shown again.
    pub dropped: bool,
    /// The last move was Perfect's, and not proven.
    guessed: bool,
    /// How often Hint has been pressed.
    hints: u8,
    /// The column whose figures are shown in detail.
    pub inspected: Option<usize>,
    /// How many moves of the line are drawn, and whether more follow by themselves.
    line_shown: Option<usize>,
    line_plays: bool,
    /// Analysis was stopped, and its figures stay on show.
    keeps_figures: bool,
    /// Why a click was refused, and in which column.
    pub refusal: Option<(usize, String)>,
    /// The wait for which the timer runs.
    timed: Option<Wait>,
}

impl Screen {
    /// Shows the current game. The page has already opened any game that the route links to.
    pub fn open(route: GameRoute, shared: &mut ContextMut) -> Self {
        let mut screen = Self {
            id: shared.game.record().id.clone(),
            board: shared.game.record().board(),
            wait: Some(Wait::on_opening(shared.game.record())),
            has_chosen_level: false,
            is_analyzing: route.analyze,
            review: None,
            naming: None,
            moment: UntilNextMove::default(),
        };
        if route.review {
            screen.start_review(route.undone_to, shared);
        }
        screen
    }

    pub fn route(&self) -> Destination {
        Destination::Game(GameRoute {
            opens: None,
            analyze: self.is_analyzing,
            review: self.review.is_some(),
            undone_to: self.review.as_ref().and_then(|review| review.undone_to),
        })
    }

    /// A link to the board, with the game's other moves, and the same figures if there are any.
    pub fn link(&self, shared: Context) -> Route {
        let linked = linked_game(shared.game.record(), &self.board);
        let analyze = self.shows_analysis();
        let settings = analyze.then(|| shared.settings.for_shared_link());
        Destination::game(Some(linked), analyze, false).with(settings.unwrap_or_default())
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        match message {
            // A second click, made before the first was drawn, is not a move for the other side.
            Message::Drop { checkers, .. } if checkers != self.board.moves().len() => {}
            Message::Drop { column, .. }
                if self.starred_column(shared.read_only()) == Some(column) =>
            {
                self.try_better(shared)
            }
            Message::Drop { column, .. } => self.drop_checker(column, shared),
            Message::Step(step) => self.step(&step, shared),
            Message::BackToGame => self.back_to_game(shared),
            Message::DeleteVariation => {
                let start = shared.game.delete_variation(shared.env.now());
                self.show(shared);
                if let Some(start) = start {
                    shared.notices.show(Notice::VariationDeleted(start));
                }
            }
            Message::Rematch if shared.game.can_rematch() => {
                let players = shared.game.record().players().clone();
                shared.game.start_next_game(players, shared.env);
                self.wait = Some(Wait::Pace);
            }
            Message::PlayOn if self.board.outcome().is_none() => self.play_on(shared),
            Message::Rematch | Message::PlayOn => {}

            Message::SetMode(computers) => self.set_mode(computers, shared),
            Message::SetLevel(side, level) => self.set_level(side, level, shared),
            Message::Rename(side, name) => self.rename(side, &name, shared),
            Message::SetSamePerson(side, is_same) => self.set_same_person(side, is_same, shared),
            Message::TogglePause => self.toggle_pause(shared),

            Message::ToggleAnalysis => self.toggle_analysis(shared),
            Message::StopAnalysis => self.stop_analysis(shared),
            Message::Inspect(column) => self.inspect(column),
            Message::ShowMe => self.show_me(shared),
            Message::ShowLine(moves) => {
                self.moment.line_plays = false;
                self.show_line(moves, shared.read_only());
            }
            Message::KeepLine => self.keep_line(shared),
            Message::Hint => {
                let moment = &mut self.moment;
                (moment.refusal, moment.inspected, moment.line_shown) = (None, None, None);
                moment.hints = moment.hints.saturating_add(1);
                retry_workers(shared.jobs, shared.notices);
            }
            Message::ToggleReview => self.toggle_review(shared),
            Message::TryBetter => self.try_better(shared),
            Message::LearnFromMistakes => self.learn_from_mistakes(shared),
            Message::OpenCheck => {
                let reports = shared.storage.reports();
                shared.notices.open_sheet(Sheet::CheckOutput(reports));
            }
            Message::SetReports(reports) => {
                shared.storage.remember_reports(&reports);
                shared.notices.open_sheet(Sheet::CheckOutput(reports));
            }
        }
    }

    /// Brings the screen up to date with the current game. The page calls this after every message.
    pub fn sync(&mut self, shared: &mut ContextMut) {
        self.show(shared);
        self.naming.take_if(|_| shared.notices.sheet().is_none());
        self.review
            .take_if(|review| review.game != *shared.game.record().game());
        self.note_mistakes(shared);
        self.go_to_turning_point(shared);
        self.time_computer(shared);
    }

    /// Handles the final answer of a job that has just finished.
    pub fn handle_answer(&mut self, answer: &Answer, shared: &mut ContextMut) {
        match answer {
            Answer::Move(choice) => self.play_choice(*choice, shared),
            Answer::Review(_) => self.announce_review(shared),
            Answer::Count(_) | Answer::Verdicts(..) => self.announce_analysis(shared),
            _ => {}
        }
    }

    /// Returns the jobs that the screen wants the workers to run.
    pub fn wanted_jobs(&self, shared: Context) -> Vec<Question> {
        let hint = (self.moment.hints > 0).then_some(Task::Hint { seed: 0 });
        let [count, verdicts, why] = self.analysis_tasks(shared);
        let tasks = [self.move_task(shared), hint, count, verdicts, why].into_iter();
        let tasks = tasks.flatten().filter(|_| self.board.outcome().is_none());
        let questions = tasks.map(|task| Question::new(&self.board, task));
        // A check comes first, and so has the counting worker to itself.
        let mut all = Vec::from_iter(self.check_question(shared));
        all.extend(questions.chain(self.review_question(shared)));
        all
    }

    /// Brings the board in line with the record.
    fn show(&mut self, shared: &mut ContextMut) {
        let (record, board) = (shared.game.record(), shared.game.record().board());
        if self.id != record.id {
            (self.id, self.review, self.naming) = (record.id.clone(), None, None);
            if !record.game().moves().is_empty() {
                self.wait = Some(Wait::on_opening(record));
            }
        } else if self.board == board {
            return;
        }
        (self.board, self.moment) = (board, UntilNextMove::default());
        self.wait = self.wait.or(Some(Wait::Pace));
        shared.notices.clear_transient();
    }
}
