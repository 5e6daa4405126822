//! The text that the game's screen shows and announces.

use super::{AnalysisState, ComputerWait, Context, Screen};
use crate::computer::Choice;
use crate::explain::Explanation;
use crate::job::JobKind;
use crate::page::record::{Mover, Role};
use crate::page::shared::{counts_for_level, describe_move};
use crate::review::Grade;
use crate::rules::{Outcome, Player};
use crate::text::Wording;

/// Says whose turn it is or how the game ended, in two parts: a player's name, which may be empty
/// and which the CSS may truncate, and the rest of the sentence.
pub type StatusText = [String; 2];

impl Screen {
    pub fn status_text(&self, shared: Context) -> StatusText {
        let (record, side) = (shared.game.record(), self.board.position().to_move());
        let without_name = |text: &str| [String::new(), text.to_owned()];
        let with_name = |mover: Mover, side, rest: &str| match mover_name(&mover, side, shared) {
            name if name == mover.name => [name, rest.to_owned()],
            title => without_name(&(title + rest)),
        };
        let with_next_mover = |rest| with_name(record.players().on_side(side).into(), side, rest);
        let is_you = |side| {
            record.players().person_against_computer() == Some(side)
                && record.is_playing_main_line()
        };
        let colour = shared.settings.wording().colour_name(side);
        if let Some(forfeit) = record.forfeit.filter(|_| record.is_cursor_at_end()) {
            let loser = record.last_player(forfeit.loser);
            let loser = Some(loser.name()).filter(|name| !name.is_empty());
            let loser = loser.unwrap_or(shared.settings.wording().colour_name(forfeit.loser));
            return [loser.to_owned(), format!(" {}", forfeit.reason_text())];
        }
        if let Some(judgement) = self.mid_game_judgement(shared) {
            let number = self.board.moves().len();
            let is_turning_point = self
                .review_results(shared)
                .is_some_and(|review| review.turning_point == Some(number - 1));
            let grade = judgement.grade.map_or("Not graded", Grade::name);
            return without_name(&format!(
                "Move {number}: {}",
                if is_turning_point {
                    "Turning point"
                } else {
                    grade
                }
            ));
        }
        match (self.board.outcome(), record.is_cursor_on_variation()) {
            (Some(Outcome::Win(winner)), true) => {
                with_name(Mover::NOBODY, winner, " wins this variation")
            }
            (Some(Outcome::Draw), true) => without_name("This variation is a draw"),
            (None, true) => with_next_mover("'s turn (variation)"),
            (Some(Outcome::Win(winner)), _) => match record.main_line().last_mover(winner) {
                mover if mover == record.players().on_side(winner).into() && is_you(winner) => {
                    without_name("You win!")
                }
                mover => with_name(mover, winner, " wins!"),
            },
            (Some(Outcome::Draw), _) => without_name("Draw"),
            _ if is_you(side) => without_name("Your turn"),
            _ if self
                .computer_wait(shared)
                .is_some_and(ComputerWait::needs_user_action) =>
            {
                with_next_mover("'s turn (waiting)")
            }
            _ if self.computer_to_move(shared).is_some() => with_next_mover(" is thinking…"),
            _ if with_next_mover("") == without_name(colour) => with_next_mover("'s turn"),
            _ => with_next_mover(&format!("'s turn ({colour})")),
        }
    }

    /// Returns the message under the board, such as a hint or an explanation, or an empty string if
    /// there is none.
    pub fn remark_text(&self, shared: Context) -> String {
        let (wording, jobs) = (self.personal_wording(shared), shared.jobs);
        if let Some(text) = self.describe_line_move(shared) {
            return text;
        }
        if let Some((hint, explanation)) = self.hint(shared) {
            return match explanation
                .clue_text(wording)
                .filter(|_| self.position_state.hint_presses == 1)
            {
                Some(clue) => format!("Hint: {clue} Press again for the column."),
                None => hint_text(hint, explanation, wording),
            };
        }
        if let Some(explanation) = self.explanation(shared) {
            return explanation.sentence(wording);
        }
        if let Some(explanation) = self.better_move_if_tried(shared) {
            return explanation.good_move_text(wording).unwrap_or_default();
        }
        let lacks_book = jobs.is_book_missing_for(&self.board);
        let (verdicts, _) = jobs.verdicts(&self.board, shared.settings.get().analysis_time_limit());
        let is_unproven = self.shows_analysis()
            && verdicts
                .iter()
                .any(|verdict| verdict.bounds.sign().is_none());
        let text = match (self.last_move_judgement(shared), self.computer_wait(shared)) {
            _ if jobs.book_download_percent().is_some() => "Fetching the opening book…",
            _ if jobs.is_running(JobKind::Hint) => "Looking for a hint…",
            (Some(judgement), _) => {
                return judgement.notable_reason_text(wording).unwrap_or_default();
            }
            (_, Some(ComputerWait::LevelChoice)) => "Choose a level, or press Start.",
            (_, Some(ComputerWait::WorkerFailed)) => {
                "This level needs the solving worker. Try again, or choose Easy or Random."
            }
            _ if self.position_state.was_move_guessed && lacks_book => {
                "That move was a guess: the opening book is missing."
            }
            _ if self.position_state.was_move_guessed => "That move was a best guess, not proven.",
            _ if lacks_book && is_unproven => "Without the opening book, verdicts may go unproven.",
            _ => "",
        };
        text.to_owned()
    }

    /// Returns the text to show under the board when there is no remark. Screen readers do not
    /// announce it.
    pub fn fallback_remark_text(
        &self,
        analysis: Option<&AnalysisState>,
        shared: Context,
    ) -> String {
        let record = shared.game.record();
        let text = match analysis {
            _ if self.board.outcome().is_some() && self.is_analyzing => {
                "Go back a move to see its analysis."
            }
            _ if self.board.outcome().is_some() && record.is_cursor_at_end() => {
                if record.main_line().person_against_computer().is_some()
                    && !counts_for_level(record)
                {
                    return "This game is not in your record, which counts only whole games against one level.".to_owned();
                }
                return self.results_against_level_text(shared).unwrap_or_default();
            }
            _ if self.board.outcome().is_some() => "",
            Some(analysis) => return analysis.results.summary(self.personal_wording(shared)),
            _ if record.is_cursor_on_variation() => {
                "A variation: you try out moves for both sides."
            }
            _ if !record.is_playing_main_line() => {
                "Moves that you try here leave the game as it is."
            }
            _ if shared.settings.get().threats && record.is_saved() => {
                "Each marked cell would complete a line, on an odd or even row. A ✕ is a losing move for its colour."
            }
            _ if !record.is_saved() && self.computer_to_move(shared).is_none() => {
                return self
                    .results_against_level_text(shared)
                    .unwrap_or("Pick a column to drop a checker.".into());
            }
            _ => "",
        };
        text.to_owned()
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
fn mover_name(mover: &Mover, side: Player, shared: Context) -> String {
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
