//! The main screen, on which the current game is played, analysed and reviewed.

mod analysis;
mod check;
mod computer;
mod context;
mod hint;
mod keys;
mod line;
mod marks;
mod names;
mod notes;
mod playing;
mod review;
mod status;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use analysis::AnalysisState;
pub use computer::ComputerWait;
pub use context::{Context, ContextMut};
pub use playing::NextGameSuggestion;

use crate::computer::Level;
use crate::job::{Answer, JobSpec};
use crate::notation::pgn::MoveMark;
use crate::page::jobs::WantedJob;
use crate::page::record::{CursorStep, NameEditor};
use crate::page::route::{Destination, GameRoute, Route};
use crate::page::shared::{DialogKind, Notice, linked_game};
use crate::page::storage::PastedReports;
use crate::rules::{Game, Player};
use playing::RefusalReason;

#[derive(Clone, Debug)]
pub enum Message {
    /// The user drops a checker in `column`. `checkers_on_board` is the number of checkers that
    /// were on the screen at the time of the click, which lets a stale click be ignored.
    DropChecker {
        column: usize,
        checkers_on_board: usize,
    },
    Step(CursorStep),
    BackToGame,
    DeleteVariation,
    Rematch,
    /// Starts a game against the computer from the position on the board.
    PlayOnAgainstComputer,

    /// Sets whether the computer plays Red, and whether it plays Black.
    SetComputerSides([bool; 2]),
    /// Makes the computer play this side at this level.
    SetLevel(Player, Level),
    /// Sets the name of the player on this side.
    RenamePlayer(Player, String),
    /// Says whether the name just typed for this side belongs to someone who has already played in
    /// the match, or to a new player.
    SetSamePerson(Player, bool),
    /// Starts, pauses or resumes the computer.
    TogglePause,

    SetTitle(String),
    /// Replaces the note of the position after these moves.
    SetNote(Vec<usize>, String),
    /// Sets or removes the mark on the last of these moves.
    SetMark(Vec<usize>, Option<MoveMark>),
    /// The note's field has gained or lost the focus.
    SetWritingNote(bool),
    SaveReviewAsNotes,

    ToggleAnalysis,
    StopAnalysis,
    /// Opens the detailed figures for a column. `None` closes them.
    InspectColumn(Option<usize>),
    /// Plays out the best line behind the current hint or explanation, one checker at a time.
    PlayBestLine,
    /// Draws this many moves of the best line. `None` hides the line.
    ShowBestLineMoves(Option<usize>),
    /// Adds the best line that is shown to the game as a variation.
    KeepLineAsVariation,
    /// Asks for a hint. The first press gives a clue, and the second gives the column.
    Hint,
    ToggleReview,
    /// Plays the move that the review recommends instead of the last move on the board, as a
    /// variation.
    TryBetterMove,
    /// Opens Learn with the mistakes that the review has found as exercises.
    LearnFromMistakes,
    /// Opens the Check my output dialog, with the text that it last held.
    OpenOutputCheck,
    /// Replaces the program output that the Check my output dialog holds.
    SetPastedReports(PastedReports),
}

pub struct Screen {
    /// The id of the game that is shown, kept to detect when another game becomes the current one.
    game_id: String,
    /// The moves on the board, which may be an earlier position of the current game or one of its
    /// variations.
    pub board: Game,
    /// The stored reason for the computer to wait on its turn, if any. [`Self::computer_wait`] adds
    /// the reasons that depend on a dialog, a note, the review and the worker.
    computer_wait: Option<ComputerWait>,
    /// Whether the user has chosen a level on this screen. If so, the computer makes the first move
    /// of a game without asking for a level again.
    has_chosen_level: bool,
    pub is_analyzing: bool,
    review: Option<OpenReview>,
    /// The change of players' names that is in progress. It exists from the first keystroke in a
    /// name field until Settings closes.
    name_editor: Option<NameEditor>,
    /// Whether the user has focused the note's field, which reveals the marks and the title.
    pub has_begun_notes: bool,
    pub position_state: PerPositionState,
}

struct OpenReview {
    /// The game under review.
    game: Game,
    /// If the review was opened after Undo, the number of moves that Undo had left on the board.
    /// Closing the review returns there.
    moves_after_undo: Option<usize>,
    /// Whether the board should jump to the game's turning point as soon as the review has found
    /// it.
    awaits_turning_point: bool,
    /// Whether this review's mistakes have been saved for practice in Learn.
    has_saved_mistakes: bool,
}

/// The part of the screen's state that is reset whenever the position on the board changes.
#[derive(Clone, Default)]
pub struct PerPositionState {
    /// Whether the last checker has just been played, as opposed to reached by stepping through the
    /// moves.
    pub is_checker_falling: bool,
    /// Whether the computer made the last move at the Perfect level without proving it best.
    was_move_guessed: bool,
    /// Whether the user is in the field for this position's note.
    is_writing_note: bool,
    /// How many times Hint has been pressed in this position.
    hint_presses: u8,
    /// The column whose figures are shown in detail.
    pub inspected_column: Option<usize>,
    /// How many moves of the best line are drawn on the board, or `None` if the line is hidden.
    shown_best_line_moves: Option<usize>,
    /// Whether further moves of the best line appear automatically.
    is_best_line_playing: bool,
    /// Whether the figures of an analysis that the user has stopped are still visible.
    shows_stopped_analysis: bool,
    /// The column in which a move was just refused, and the reason to show.
    pub refusal: Option<(usize, RefusalReason)>,
    /// The computer's wait when it was last checked, kept so that the timer is set only once for
    /// each wait.
    last_checked_wait: Option<ComputerWait>,
}

impl Screen {
    /// Shows the current game. The page has already opened any game that the route links to.
    pub fn open(route: GameRoute, shared: &mut ContextMut) -> Self {
        let mut screen = Self {
            game_id: shared.game.record().id.clone(),
            board: shared.game.record().game_at_cursor(),
            computer_wait: Some(ComputerWait::for_opened_game(shared.game.record())),
            has_chosen_level: false,
            is_analyzing: route.analyze,
            review: None,
            name_editor: None,
            has_begun_notes: false,
            position_state: PerPositionState::default(),
        };
        if route.review {
            screen.start_review(route.moves_after_undo, shared);
        }
        screen
    }

    pub fn route(&self) -> Destination {
        Destination::Game(GameRoute {
            linked_game: None,
            analyze: self.is_analyzing,
            review: self.review.is_some(),
            moves_after_undo: self
                .review
                .as_ref()
                .and_then(|review| review.moves_after_undo),
        })
    }

    /// Returns a link to the position on the board, which includes the game's later moves,
    /// variations and notes. If the analysis is visible, the link opens it with the same settings.
    pub fn share_link(&self, shared: Context) -> Route {
        let linked = linked_game(shared.game.record(), &self.board);
        let analyze = self.shows_analysis();
        let settings = analyze.then(|| shared.settings.for_shared_link());
        Destination::game(Some(linked), analyze, false).with_settings(settings.unwrap_or_default())
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        match message {
            // Ignore a click that was made before the previous move was drawn, so that a double
            // click does not move for the other side too.
            Message::DropChecker {
                checkers_on_board, ..
            } if checkers_on_board != self.board.moves().len() => {}
            Message::DropChecker { column, .. }
                if self.starred_better_column(shared.read_only()) == Some(column) =>
            {
                self.try_better_move(shared)
            }
            Message::DropChecker { column, .. } => self.drop_checker(column, shared),
            Message::Step(step) => self.move_cursor(&step, shared),
            Message::BackToGame => self.back_to_game(shared),
            Message::DeleteVariation => {
                let variation_start = shared.game.delete_variation(shared.env.now());
                self.sync_board(shared);
                if let Some(variation_start) = variation_start {
                    shared
                        .notices
                        .show(Notice::VariationDeleted(variation_start));
                }
            }
            Message::Rematch if shared.game.can_rematch() => {
                let players = shared.game.record().players().clone();
                shared.game.start_next_game(players, shared.env);
                self.computer_wait = Some(ComputerWait::MoveDelay);
            }
            Message::PlayOnAgainstComputer if self.board.outcome().is_none() => {
                self.play_on_against_computer(shared)
            }
            Message::Rematch | Message::PlayOnAgainstComputer => {}

            Message::SetComputerSides(computer_sides) => {
                self.set_computer_sides(computer_sides, shared)
            }
            Message::SetLevel(side, level) => self.set_level(side, level, shared),
            Message::RenamePlayer(side, name) => self.rename_player(side, &name, shared),
            Message::SetSamePerson(side, is_same_person) => {
                self.set_same_person(side, is_same_person, shared)
            }
            Message::TogglePause => self.toggle_pause(shared),

            Message::SetTitle(title) => shared.game.set_title(&title, shared.env),
            Message::SetNote(moves, text) => {
                self.set_writing_note(true);
                shared.game.set_note(&moves, &text, shared.env);
            }
            Message::SetMark(moves, mark) => shared.game.set_mark(&moves, mark, shared.env.now()),
            Message::SetWritingNote(is_writing) => self.set_writing_note(is_writing),
            Message::SaveReviewAsNotes => self.save_review_as_notes(shared),

            Message::ToggleAnalysis => self.toggle_analysis(shared),
            Message::StopAnalysis => self.stop_analysis(shared),
            Message::InspectColumn(column) => self.set_inspected_column(column),
            Message::PlayBestLine => self.start_line_playback(shared),
            Message::ShowBestLineMoves(moves) => {
                self.position_state.is_best_line_playing = false;
                self.set_shown_best_line_moves(moves, shared.read_only());
            }
            Message::KeepLineAsVariation => self.keep_line_as_variation(shared),
            Message::Hint => self.ask_for_hint(shared),
            Message::ToggleReview => self.toggle_review(shared),
            Message::TryBetterMove => self.try_better_move(shared),
            Message::LearnFromMistakes => self.learn_from_mistakes(shared),
            Message::OpenOutputCheck => {
                let reports = shared.storage.pasted_reports();
                shared.notices.open_dialog(DialogKind::CheckOutput(reports));
            }
            Message::SetPastedReports(reports) => {
                shared.storage.save_pasted_reports(&reports);
                shared.notices.open_dialog(DialogKind::CheckOutput(reports));
            }
        }
    }

    /// Brings the screen up to date with the current game. The page calls this after every message.
    pub fn sync(&mut self, shared: &mut ContextMut) {
        self.sync_board(shared);
        self.name_editor
            .take_if(|_| shared.notices.dialog().is_none());
        self.review
            .take_if(|review| review.game != *shared.game.record().game());
        self.save_mistakes(shared);
        self.go_to_turning_point(shared);
        self.schedule_computer_move(shared);
    }

    /// Handles the final answer of a job that has just finished.
    pub fn handle_answer(&mut self, answer: &Answer, shared: &mut ContextMut) {
        match answer {
            Answer::Move(choice) => self.play_computer_move(*choice, shared),
            Answer::Review(_) => self.announce_review_summary(shared),
            Answer::Count(_) | Answer::Verdicts(..) => self.announce_analysis(shared),
            _ => {}
        }
    }

    /// Returns the jobs that the screen wants the workers to run.
    pub fn wanted_jobs(&self, shared: Context) -> Vec<WantedJob> {
        let hint = (self.position_state.hint_presses > 0).then_some(JobSpec::Hint { seed: 0 });
        let [count, verdicts, explanation] = self.analysis_jobs(shared);
        let specs = [
            self.computer_move_job(shared),
            hint,
            count,
            verdicts,
            explanation,
        ]
        .into_iter();
        let specs = specs.flatten().filter(|_| self.board.outcome().is_none());
        let board_jobs = specs.map(|spec| WantedJob::new(&self.board, spec));
        // Check my output and the analysis's count need the same worker, and only the first job of
        // a kind runs, so the check is listed first.
        let mut jobs = Vec::from_iter(self.output_check_job(shared));
        jobs.extend(board_jobs.chain(self.review_job(shared)));
        jobs
    }

    /// Updates `board` from the current game, and resets the per-position state if the position has
    /// changed.
    fn sync_board(&mut self, shared: &mut ContextMut) {
        let (record, board) = (shared.game.record(), shared.game.record().game_at_cursor());
        if self.game_id != record.id {
            (self.game_id, self.review, self.name_editor) = (record.id.clone(), None, None);
            self.has_begun_notes = false;
            if !record.game().moves().is_empty() {
                self.computer_wait = Some(ComputerWait::for_opened_game(record));
            }
        } else if self.board == board {
            return;
        }
        (self.board, self.position_state) = (board, PerPositionState::default());
        self.computer_wait = self.computer_wait.or(Some(ComputerWait::MoveDelay));
        shared.notices.clear_transient();
    }
}
