//! The state in words.

use super::{Method, Notice, Phase, State, StorageProblem, WorkerId};
use crate::count::{Limit, Report, Status};
use crate::job::Kind;
use crate::rules::{Cell, Outcome};

impl State {
    /// Whose turn it is, or how the game ended.
    pub fn status_words(&self) -> String {
        let side = self.game.position().to_move();
        let name = self.session.name(side);
        match self.game.outcome() {
            Some(Outcome::Win(winner)) => format!("{} wins!", self.session.name(winner)),
            Some(Outcome::Draw) => "Draw".to_owned(),
            None if self.is_paused() => format!("{name}'s turn (paused)"),
            None if self.seat_to_move().is_some() => format!("{name}'s turn (computer)"),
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
            _ => String::new(),
        }
    }

    pub(super) fn last_move_words(&self) -> String {
        let name = self.session.name(self.game.position().to_move().opponent());
        match self.game.last_move() {
            Some(Cell { column, row }) => {
                format!("{name} played column {}, row {}.", column + 1, row + 1)
            }
            None => "The board is empty.".to_owned(),
        }
    }

    pub fn cell_words(&self, cell: Cell) -> String {
        let position = self.game.position();
        let disc = position
            .disc(cell)
            .map_or("empty".to_owned(), |side| side.to_string());
        let mark = match () {
            () if position.winning_cells().contains(&cell) => ", winning disc",
            () if self.game.last_move() == Some(cell) => ", last move",
            () => "",
        };
        format!(
            "Row {}, column {}: {disc}{mark}",
            cell.row + 1,
            cell.column + 1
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

impl Notice {
    pub fn words(&self) -> String {
        match self {
            Self::BadLink(why) => format!("This link could not be opened: {why}."),
            Self::Kept(_) => "Your unfinished game is in Saved games.".to_owned(),
            Self::Discarded(_) => "Game deleted.".to_owned(),
            Self::Storage(problem) => {
                let cause = match problem {
                    StorageProblem::Blocked => "This browser blocks storage",
                    StorageProblem::Full => "This browser's storage is full",
                    StorageProblem::Damaged => "The saved data is damaged, and was left as it is",
                    StorageProblem::Newer => {
                        "The saved data is from a newer version, and was left as it is"
                    }
                };
                format!("{cause}. You can play, but new games will not be saved.")
            }
            Self::WorkerFailed(WorkerId::Count, why) => {
                format!("The counting worker failed ({why}). Press Analyze to try again.")
            }
            Self::WorkerFailed(WorkerId::Solve, why) => format!(
                "The solving worker failed ({why}). Until it works, the computer plays at the Easy \
                 level at best. Press Analyze to try again."
            ),
            Self::BookFailed(why) => {
                format!("No opening book ({why}), so early verdicts take longer.")
            }
            Self::Passing(text) => (*text).to_owned(),
        }
    }

    pub(super) const fn passes_with_a_move(&self) -> bool {
        !matches!(self, Self::Discarded(_) | Self::WorkerFailed(..))
    }
}
