//! The text that the game's screen shows and announces, apart from the status above the board.

use super::{AnalysisState, ComputerWait, Context, Screen};
use crate::computer::Choice;
use crate::explain::Explanation;
use crate::job::JobKind;
use crate::page::record::{Mover, Role};
use crate::page::shared::{counts_for_level, describe_move};
use crate::rules::Player;
use crate::text::Wording;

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
                return format!("Hint: {clue} Press again for the column.");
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
            return "Fetching the opening book…".to_owned();
        }
        if jobs.is_running(JobKind::Hint) {
            return "Looking for a hint…".to_owned();
        }
        if let Some(judgement) = self.last_move_judgement(shared) {
            return judgement.notable_reason_text(wording).unwrap_or_default();
        }
        let text = match self.computer_wait(shared) {
            Some(ComputerWait::LevelChoice) => "Choose a level, or press Start.",
            Some(ComputerWait::WorkerFailed) => {
                "This level needs the solving worker. Try again, or choose Easy or Random."
            }
            _ => self.missing_proof_text(shared),
        };
        text.to_owned()
    }

    /// Says that the computer's move was a guess or that verdicts may go unproven. Returns an empty
    /// string if neither applies.
    fn missing_proof_text(&self, shared: Context) -> &'static str {
        let lacks_book = shared.jobs.is_book_missing_for(&self.board);
        let was_move_guessed = self.position_state.was_move_guessed;
        if was_move_guessed && lacks_book {
            "That move was a guess: the opening book is missing."
        } else if was_move_guessed {
            "That move was a best guess, not proven."
        } else if lacks_book && self.shows_unproven_verdict(shared) {
            "Without the opening book, verdicts may go unproven."
        } else {
            ""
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
        if self.board.outcome().is_some() {
            return self.finished_game_text(shared);
        }
        if let Some(analysis) = analysis {
            return analysis.results.summary(self.personal_wording(shared));
        }
        let record = shared.game.record();
        if record.is_cursor_on_variation() {
            return "A variation: you try out moves for both sides.".to_owned();
        }
        if !record.is_playing_main_line() {
            return "Moves that you try here leave the game as it is.".to_owned();
        }
        if shared.settings.get().threats && record.is_saved() {
            return "Each marked cell would complete a line, on an odd or even row. A ✕ is a losing move for its colour.".to_owned();
        }
        if !record.is_saved() && self.computer_to_move(shared).is_none() {
            return self
                .results_against_level_text(shared)
                .unwrap_or("Pick a column to drop a checker.".into());
        }
        String::new()
    }

    fn finished_game_text(&self, shared: Context) -> String {
        if self.is_analyzing {
            return "Go back a move to see its analysis.".to_owned();
        }
        let record = shared.game.record();
        if !record.is_cursor_at_end() {
            return String::new();
        }
        let was_against_computer = record.main_line().person_against_computer().is_some();
        if was_against_computer && !counts_for_level(record) {
            return "This game is not in your record, which counts only whole games against one level.".to_owned();
        }
        self.results_against_level_text(shared).unwrap_or_default()
    }

    /// Describes the user's wins, losses and draws against the computer's current level, or returns
    /// `None` before the first such game.
    fn results_against_level_text(&self, shared: Context) -> Option<String> {
        let record = shared.game.record();
        let level =
            record.computer_level(record.players().person_against_computer()?.opponent())?;
        let results = shared.level_results.get(shared.storage)[level as usize].score_text()?;
        Some(format!("Your games against {level}: {results}."))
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
        let Some(cell) = self.board.last_move() else {
            return "The board is empty.".to_owned();
        };
        let (main_line, last_index) = (
            shared.game.record().main_line(),
            self.board.moves().len() - 1,
        );
        let mover = main_line
            .movers
            .get(last_index)
            .cloned()
            .unwrap_or(Mover::NOBODY);
        let name = mover_name(
            &mover,
            self.board.rules().side_to_move_after(last_index),
            shared,
        );
        describe_move(&name, cell, shared.settings.wording())
    }

    /// Describes the position that navigation has reached, such as "Move 3 of 12", followed by its
    /// last move.
    pub(super) fn describe_current_move(&self, shared: Context) -> String {
        let (record, cursor) = (shared.game.record(), &shared.game.record().cursor);
        let (shown, total, last_move_text) = (
            cursor.moves_shown,
            cursor.line.len(),
            self.describe_last_move(shared),
        );
        match record.is_cursor_on_variation() {
            true => format!("Variation. Move {shown} of {total}. {last_move_text}"),
            false => format!("Move {shown} of {total}. {last_move_text}"),
        }
    }
}

/// Returns what a sentence calls `mover`: their name, "You", "The computer" or their colour. In a
/// variation or at an earlier move, it is always the colour.
pub(super) fn mover_name(mover: &Mover, side: Player, shared: Context) -> String {
    let (colour, players) = (
        shared.settings.wording().colour_name(side),
        shared.game.record().players(),
    );
    let text = match mover.role {
        _ if !shared.game.record().is_playing_main_line() => colour,
        _ if !mover.name.is_empty() => &mover.name,
        Role::Computer(_) if !players.are_both_computers() => "The computer",
        Role::Person
            if players.person_against_computer().is_some()
                && players.seated.iter().any(|seat| seat.id == mover.id) =>
        {
            "You"
        }
        _ => colour,
    };
    text.to_owned()
}

fn hint_text(hint: Choice, explanation: &Explanation, wording: Wording) -> String {
    let column = wording.column_number(hint.column);
    match (hint.proven, explanation.good_move_text(wording)) {
        (true, Some(remark)) => format!("Hint: column {column}. {remark}"),
        (true, None) => format!("Hint: column {column}."),
        (false, Some(remark)) => format!("Hint: column {column}, as a guess. {remark}"),
        (false, None) => format!("Hint: column {column} looks best, but that is a guess."),
    }
}
