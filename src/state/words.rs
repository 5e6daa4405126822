//! The state in words.

use super::{Phase, State};
use crate::count::{Limit, Report, Status};
use crate::job::Kind;
use crate::rules::{Cell, Outcome, Player, Position, Rules};
use crate::storage::Method;

impl State {
    /// Whose turn it is, or how the game ended.
    pub fn status_words(&self) -> String {
        let side = self.game.position().to_move();
        let name = self.record.players().name(side);
        match self.game.outcome() {
            Some(Outcome::Win(winner)) if self.record.is_on_variation() => {
                format!("{winner} wins this variation")
            }
            Some(Outcome::Draw) if self.record.is_on_variation() => {
                "This variation is a draw".to_owned()
            }
            None if self.record.is_on_variation() => format!("{side}'s turn (variation)"),
            Some(Outcome::Win(winner)) => format!("{} wins!", self.record.players().name(winner)),
            Some(Outcome::Draw) => "Draw".to_owned(),
            None if self.is_paused() && self.record.is_in_play() => {
                format!("{name}'s turn (paused)")
            }
            None if self.computer_to_move().is_some() => format!("{name}'s turn (computer)"),
            None if name != side.to_string() => format!("{name}'s turn ({side})"),
            None => format!("{name}'s turn"),
        }
    }

    /// Why the last click did nothing.
    pub fn refusal_words(&self) -> Option<&str> {
        self.until_next_move
            .refusal
            .as_ref()
            .map(|(_, why)| why.as_str())
    }

    /// The remark under the status.
    pub fn remark_words(&self) -> String {
        match (self.hint(), self.phase(Kind::Hint)) {
            (Some(hint), _) if hint.proven => {
                format!(
                    "Hint: column {} is proven to keep the best result.",
                    hint.column + 1
                )
            }
            (Some(hint), _) => format!(
                "Hint: column {} looks best, but is not proven.",
                hint.column + 1
            ),
            (None, Some(Phase::Running)) => "Looking for a hint…".to_owned(),
            _ if self.until_next_move.guessed => {
                "That move was a best guess, not proven.".to_owned()
            }
            _ if self.record.is_on_variation() => "You move both sides here.".to_owned(),
            _ if !self.record.is_in_play() => "A move here starts a variation.".to_owned(),
            _ => String::new(),
        }
    }

    pub(super) fn last_move_words(&self) -> String {
        let name = self
            .record
            .players()
            .name(self.game.position().to_move().opponent());
        match self.game.last_move() {
            Some(Cell { column, row }) => {
                format!("{name} played column {}, row {}.", column + 1, row + 1)
            }
            None => "The board is empty.".to_owned(),
        }
    }

    /// Where a step has led.
    pub(super) fn place_words(&self) -> String {
        let place = &self.record.place;
        let variation = if self.record.is_on_variation() {
            "Variation. "
        } else {
            ""
        };
        format!(
            "{variation}Move {} of {}. {}",
            place.shown,
            place.line.len(),
            self.last_move_words()
        )
    }

    /// How the count stands.
    pub fn count_words(&self) -> &'static str {
        let status = self.count().map(|report| report.status);
        let is_exact = self.count().is_some_and(Report::is_exact);
        match status {
            _ if self.game.outcome().is_some() => "The game is over. Undo a move to analyse it.",
            _ if self.phase(Kind::Count) == Some(Phase::Halted) => {
                "Stopped. Press Analyze to start again."
            }
            None => "Starting…",
            _ if self.estimates_are_rough() => {
                "Net wins are rough estimates, and may lie outside their margins."
            }
            Some(Status::Estimating) => "Estimating net wins (± 95% margin)…",
            Some(Status::Counting) => "Counting net wins exactly…",
            Some(Status::Complete) if is_exact => "Net wins are exact: every game was counted.",
            _ if self.recursion_gave_up() => "Plain recursion cannot finish this tree in time.",
            Some(Status::Limited(Limit::Time)) => {
                "Net wins are estimates (± 95% margin). More time may make them exact."
            }
            Some(_) => "Net wins are estimates (± 95% margin).",
        }
    }

    pub fn recursion_gave_up(&self) -> bool {
        let is_limited = self
            .count()
            .is_some_and(|report| matches!(report.status, Status::Limited(_)));
        is_limited && self.settings.method == Method::Recursive
    }

    /// What a screen reader hears, once, when the analysis ends.
    pub(super) fn analysis_words(&self) -> String {
        let mut words = format!("Analysis ready. {}", self.count_words());
        for column in self.game.position().open_columns() {
            if let Some((verdict, true)) = self.verdict(column) {
                words += &format!(" Best: column {}, {verdict}.", column + 1);
            }
        }
        words
    }
}

/// One place on the board, for a screen reader.
pub fn cell_words(position: &Position, cell: Cell, last_move: Option<Cell>) -> String {
    let disc = position
        .disc(cell)
        .map_or("empty".to_owned(), |side| side.to_string());
    let mark = match () {
        () if position.winning_cells().contains(&cell) => ", winning disc",
        () if last_move == Some(cell) => ", last move",
        () => "",
    };
    format!(
        "Row {}, column {}: {disc}{mark}",
        cell.row + 1,
        cell.column + 1
    )
}

/// Such as `7x6, 4 in a row`.
pub fn rules_words(rules: Rules) -> String {
    let first = if rules.first() == Player::Black {
        ", Black first"
    } else {
        ""
    };
    format!(
        "{}, {} in a row{first}",
        rules.size_label(),
        rules.connect()
    )
}
