//! The text that the game's screen shows and announces, apart from the status above the board.

use super::hint::hint_text;
use super::{AnalysisState, ComputerWait, Context, Screen};
use crate::catalogue::tr;
use crate::job::JobKind;
use crate::page::record::{Mover, Role};
use crate::page::shared::{counts_for_level, describe_move};
use crate::wording::Wording;

impl Screen {
    /// Returns the message under the board, such as a hint or an explanation, or an empty string if
    /// there is none.
    pub fn remark_text(&self, shared: Context) -> String {
        let (wording, jobs) = (self.personal_wording(shared), shared.jobs);
        if let Some(text) = self.describe_line_move(shared) {
            return text;
        }
        if let Some((hint, explanation)) = self.hint(shared) {
            if self.position_state.hint_presses == 1
                && let Some(clue) = explanation.clue_text(wording)
            {
                return tr!(wording, "game-hint-clue", clue = clue);
            }
            return hint_text(hint, explanation, wording);
        }
        if let Some(explanation) = self.explanation(shared) {
            return explanation.sentence(wording);
        }
        if let Some(explanation) = self.better_move_if_tried(shared) {
            return explanation.good_move_text(wording).unwrap_or_default();
        }
        if jobs.book_download_percent().is_some() {
            return tr!(wording, "game-fetching-book");
        }
        if jobs.is_running(JobKind::Hint) {
            return tr!(wording, "game-hint-searching");
        }
        if let Some(judgement) = self.last_move_judgement(shared) {
            return judgement.notable_reason_text(wording).unwrap_or_default();
        }
        match self.computer_wait(shared) {
            Some(ComputerWait::LevelChoice) => tr!(wording, "game-choose-level"),
            Some(ComputerWait::WorkerFailed) => tr!(wording, "game-level-needs-worker"),
            _ => self.missing_proof_text(shared),
        }
    }

    /// Says that the computer's move was a guess or that verdicts may go unproven. Returns an empty
    /// string if neither applies.
    fn missing_proof_text(&self, shared: Context) -> String {
        let wording = shared.settings.wording();
        let lacks_book = shared.jobs.is_book_missing_for(&self.board);
        let was_move_guessed = self.position_state.was_move_guessed;
        if was_move_guessed && lacks_book {
            tr!(wording, "game-guess-without-book")
        } else if was_move_guessed {
            tr!(wording, "game-guess")
        } else if lacks_book && self.shows_unproven_verdict(shared) {
            tr!(wording, "game-verdicts-without-book")
        } else {
            String::new()
        }
    }

    fn shows_unproven_verdict(&self, shared: Context) -> bool {
        let time_limit = shared.settings.get().analysis_time_limit();
        let (verdicts, _) = shared.jobs.verdicts(&self.board, time_limit);
        self.shows_analysis()
            && verdicts
                .iter()
                .any(|verdict| verdict.bounds.sign().is_none())
    }

    /// Returns the text to show under the board when there is no remark. Screen readers do not
    /// announce it.
    pub fn fallback_remark_text(
        &self,
        analysis: Option<&AnalysisState>,
        shared: Context,
    ) -> String {
        let wording = shared.settings.wording();
        if self.board.outcome().is_some() {
            return self.finished_game_text(shared);
        }
        if let Some(analysis) = analysis {
            return analysis.results.summary(self.personal_wording(shared));
        }
        let record = shared.game.record();
        if record.is_cursor_on_variation() {
            return tr!(wording, "game-on-variation");
        }
        if !record.is_playing_main_line() {
            return tr!(wording, "game-on-earlier-move");
        }
        if shared.settings.get().threats && record.is_saved() {
            return tr!(wording, "game-threats-key");
        }
        if !record.is_saved() && self.computer_to_move(shared).is_none() {
            return self
                .results_against_level_text(shared)
                .unwrap_or_else(|| tr!(wording, "game-pick-column"));
        }
        String::new()
    }

    fn finished_game_text(&self, shared: Context) -> String {
        let wording = shared.settings.wording();
        if self.is_analyzing {
            return tr!(wording, "game-nothing-to-analyze");
        }
        let record = shared.game.record();
        if !record.is_cursor_at_end() {
            return String::new();
        }
        let was_against_computer = record.main_line().person_against_computer().is_some();
        if was_against_computer && !counts_for_level(record) {
            return tr!(wording, "game-not-in-record");
        }
        self.results_against_level_text(shared).unwrap_or_default()
    }

    /// Describes the user's wins, losses and draws against the computer's current level, or returns
    /// `None` before the first such game.
    fn results_against_level_text(&self, shared: Context) -> Option<String> {
        let record = shared.game.record();
        let level =
            record.computer_level(record.players().person_against_computer()?.opponent())?;
        let results = shared.level_results.get(shared.storage)[level as usize];
        let [won, lost, drawn] = results.score_if_played()?;
        let wording = shared.settings.wording();
        Some(tr!(
            wording,
            "game-record-against-level",
            level = level.label(wording),
            won = won,
            lost = lost,
            drawn = drawn
        ))
    }

    /// Returns a wording that calls the user "you" in a game against the computer. In a review, the
    /// user's side is decided by who made the moves, and not by who is seated.
    pub fn personal_wording(&self, shared: Context) -> Wording {
        let user_side = match self.is_reviewing() {
            true => shared.game.record().main_line().person_against_computer(),
            false => shared.game.record().players().person_against_computer(),
        };
        Wording {
            user_side,
            ..shared.settings.wording()
        }
    }

    pub(super) fn describe_last_move(&self, shared: Context) -> String {
        let wording = shared.settings.wording();
        let Some(cell) = self.board.last_move() else {
            return tr!(wording, "board-empty");
        };
        let main_line = shared.game.record().main_line();
        let last_index = self.board.moves().len() - 1;
        let mover = main_line
            .movers
            .get(last_index)
            .cloned()
            .unwrap_or(Mover::NOBODY);
        let (row, column) = (cell.row + 1, wording.column_number(cell.column));
        match Subject::new(&mover, shared) {
            Subject::You => tr!(wording, "game-you-played", column = column, row = row),
            Subject::Computer => tr!(wording, "game-computer-played", column = column, row = row),
            Subject::Name(name) => describe_move(name, cell, wording),
            Subject::Colour => {
                let side = self.board.rules().side_to_move_after(last_index);
                describe_move(&wording.colour(side), cell, wording)
            }
        }
    }

    /// Describes the position that navigation has reached, such as "Move 3 of 12", followed by its
    /// last move.
    pub(super) fn describe_current_move(&self, shared: Context) -> String {
        let (record, wording) = (shared.game.record(), shared.settings.wording());
        let (number, total) = (record.cursor.moves_shown, record.cursor.line.len());
        let place = match record.is_cursor_on_variation() {
            true => tr!(
                wording,
                "game-variation-move-reached",
                number = number,
                total = total
            ),
            false => tr!(wording, "game-move-reached", number = number, total = total),
        };
        format!("{place} {}", self.describe_last_move(shared))
    }
}

/// What a sentence calls the player that it is about.
pub(super) enum Subject<'a> {
    You,
    Computer,
    Name(&'a str),
    Colour,
}

impl<'a> Subject<'a> {
    /// In a variation or at an earlier move, every player is called by their colour.
    pub(super) fn new(mover: &'a Mover, shared: Context) -> Self {
        let players = shared.game.record().players();
        let is_seated = players.seated.iter().any(|seat| seat.id == mover.id);
        match mover.role {
            _ if !shared.game.record().is_playing_main_line() => Self::Colour,
            _ if !mover.name.is_empty() => Self::Name(&mover.name),
            Role::Computer(_) if !players.are_both_computers() => Self::Computer,
            Role::Person if is_seated && players.person_against_computer().is_some() => Self::You,
            _ => Self::Colour,
        }
    }
}
