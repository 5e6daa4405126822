//! The state in words.

use super::{Book, ColumnResult, Phase, State};
use crate::computer::Choice;
use crate::count::{Limit, Report, Status as CountStatus};
use crate::job::Kind;
use crate::page::storage::Method;
use crate::review::{Grade, Judgement};
use crate::rules::{Cell, Outcome, Player, Position};
use crate::text::Wording;
use std::fmt;

/// Whose turn it is, or how the game ended. A long name may be cut short, but never the rest.
pub struct Status {
    pub name: String,
    pub rest: String,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, self.rest)
    }
}

impl State {
    pub fn status(&self) -> Status {
        let (side, colours) = (self.game.position().to_move(), self.settings.colours);
        let is_you =
            |side| self.record.players().lone_person() == Some(side) && self.record.is_in_play();
        let plain = |words: &str| (String::new(), words.to_owned());
        let about = |side, rest: &str| match self.subject(side) {
            name if name == self.record.players().on(side).name.trim_end() => {
                (name, rest.to_owned())
            }
            title => plain(&(title + rest)),
        };
        let (name, rest) = match (self.game.outcome(), self.record.is_on_variation()) {
            (Some(Outcome::Win(winner)), true) => about(winner, " wins this variation"),
            (Some(Outcome::Draw), true) => plain("This variation is a draw"),
            (None, true) => about(side, "'s turn (variation)"),
            (Some(Outcome::Win(winner)), _) if is_you(winner) => plain("You win!"),
            (Some(Outcome::Win(winner)), _) => about(winner, " wins!"),
            (Some(Outcome::Draw), _) => plain("Draw"),
            _ if is_you(side) => plain("Your turn"),
            _ if self.is_held() && self.record.is_in_play() => about(side, "'s turn (waiting)"),
            _ if self.computer_to_move().is_some() => about(side, " is thinking…"),
            _ if self.subject(side) == colours.name(side) => about(side, "'s turn"),
            _ => about(side, &format!("'s turn ({})", colours.name(side))),
        };
        Status { name, rest }
    }

    /// What a sentence calls a side: its player in the game itself, and elsewhere its colour.
    fn subject(&self, side: Player) -> String {
        let (players, colours) = (self.record.players(), self.settings.colours);
        let entrant = players.on(side);
        match () {
            () if !self.record.is_in_play() => colours.name(side).to_owned(),
            () if entrant.level.is_none() || !entrant.name.is_empty() => {
                players.name(side, colours)
            }
            () if players.are_computers() => colours.name(side).to_owned(),
            () => "The computer".to_owned(),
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
        let reword = |words: &str| self.settings.wording().reword(words.trim_end());
        let lacks_book =
            self.book == Book::Missing && crate::solve::Book::covers(self.game.position());
        let is_unproven = || {
            self.verdicts()
                .iter()
                .any(|open| open.bounds.sign().is_none())
        };
        let words = match self.hint() {
            Some((_, telling)) if self.until_next_move.hints == 1 => {
                return reword(&format!(
                    "Hint: {} Press again for the column.",
                    telling.nudge()
                ));
            }
            Some((hint, telling)) => {
                return reword(&format!(
                    "{} {}",
                    self.hint_words(hint),
                    if telling.lead_up().len() == 1 {
                        telling
                            .sentence(crate::text::Wording::default())
                            .unwrap_or_default()
                    } else {
                        String::new()
                    }
                ));
            }
            None if self.inspected().is_some() && !self.reason_words().is_empty() => {
                return self.reason_words();
            }
            None if self.book_arriving().is_some() => "Fetching the opening book…",
            None if self.phase(Kind::Hint) == Some(Phase::Running) => "Looking for a hint…",
            None if self.judgement().is_some() => {
                return reword(&self.judgement().map(judgement_words).unwrap_or_default());
            }
            None if self.is_awaiting_start() => "Choose a level, or press Start.",
            None if self.until_next_move.guessed && lacks_book => {
                "That move was a guess: the opening book is missing."
            }
            None if self.until_next_move.guessed => "That move was a best guess, not proven.",
            None if lacks_book && is_unproven() => {
                "Without the opening book, verdicts may go unproven."
            }
            None => "",
        };
        words.to_owned()
    }

    /// What stands there when there is no remark. It is no news, so it is not read out.
    pub fn aside_words(&self) -> String {
        let side = self.settings.colours.name(self.game.position().to_move());
        match () {
            () if self.game.outcome().is_some() => String::new(),
            () if !self.reason_words().is_empty() => self.reason_words(),
            () if self.choice().is_some() => {
                "Dashed tiles are guesses, not proven. ☆ is the engine's choice.".to_owned()
            }
            () if self.shows_analysis() => {
                format!("Each tile is {side}'s result with perfect play.")
            }
            () if self.record.is_on_variation() => "You move both sides here.".to_owned(),
            () if !self.record.is_in_play() => "A move here starts a variation.".to_owned(),
            () if !self.record.is_saved() && self.computer_to_move().is_none() => {
                "Pick a column to drop a checker.".to_owned()
            }
            () => String::new(),
        }
    }

    /// Why the inspected column, or else the best, leads where it does.
    fn reason_words(&self) -> String {
        let telling = self.telling().filter(|telling| telling.reason.is_some());
        let words = telling.map(|telling| {
            format!(
                "Column {}: {}",
                telling.column + 1,
                telling
                    .sentence(crate::text::Wording::default())
                    .unwrap_or_default()
            )
        });
        self.settings.wording().reword(&words.unwrap_or_default())
    }

    fn hint_words(&self, hint: Choice) -> String {
        let (column, side) = (hint.column + 1, self.game.position().to_move());
        match (hint.result, hint.proven) {
            (Some(Outcome::Win(winner)), _) if winner == side => {
                format!("Hint: column {column} wins.")
            }
            (Some(Outcome::Draw), true) => {
                format!("Hint: column {column} holds the draw. Nothing wins.")
            }
            (Some(Outcome::Draw), false) => {
                format!("Hint: column {column} holds the draw. No win was found.")
            }
            (Some(Outcome::Win(_)), true) => {
                format!("Hint: every column loses to perfect play. Try column {column}.")
            }
            (None, true) => format!("Hint: no column has a better result than column {column}."),
            _ => {
                let lean = hint.lean.map(|lean| format!(" As a guess, it {lean}."));
                format!(
                    "Hint: column {column} looks best, but is not proven.{}",
                    lean.unwrap_or_default()
                )
            }
        }
    }

    pub(super) fn last_move_words(&self) -> String {
        let name = self.subject(self.game.position().to_move().opponent());
        match self.game.last_move() {
            Some(Cell { column, row }) => {
                format!(
                    "{name} played column {}, row {}.",
                    self.settings.numbering.column(column),
                    row + 1
                )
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
            _ if self.game.outcome().is_some() => "The game is over. Undo a move to analyze it.",
            _ if self.phase(Kind::Count) == Some(Phase::Halted) && self.estimates_are_rough() => {
                "Stopped. Net wins are rough estimates, and may lie outside their margins."
            }
            _ if self.phase(Kind::Count) == Some(Phase::Halted) => {
                "Stopped. Press Analyze to start again."
            }
            None => "Starting…",
            _ if self.estimates_are_rough() => {
                "Net wins are rough estimates, and may lie outside their margins."
            }
            Some(CountStatus::Estimating) => "Estimating net wins (± 95% margin)…",
            Some(CountStatus::Counting) => "Counting net wins exactly…",
            Some(CountStatus::Complete) if is_exact => {
                "Net wins are exact: every game was counted."
            }
            _ if self.recursion_gave_up() => "Plain recursion cannot finish this tree in time.",
            Some(CountStatus::Limited(Limit::Time)) => {
                "Net wins are estimates (± 95% margin). More time may make them exact."
            }
            Some(_) => "Net wins are estimates (± 95% margin).",
        }
    }

    pub fn recursion_gave_up(&self) -> bool {
        let is_limited = self
            .count()
            .is_some_and(|report| matches!(report.status, CountStatus::Limited(_)));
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
        if let Some(column) = self.choice() {
            words += &format!(" The engine's guess: column {}.", column + 1);
        }
        self.settings.wording().reword(&words)
    }
}

/// One place on the board, for a screen reader.
pub fn cell_words(
    position: &Position,
    cell: Cell,
    last_move: Option<Cell>,
    wording: Wording,
) -> String {
    let disc = position
        .disc(cell)
        .map_or("empty", |side| wording.name(side));
    let mark = match () {
        () if position.winning_cells().contains(&cell) => ", winning checker",
        () if last_move == Some(cell) => ", last move",
        () => "",
    };
    format!(
        "Row {}, column {}: {disc}{mark}",
        cell.row + 1,
        wording.column(cell.column)
    )
}

/// A board that cannot be walked cell by cell, in words.
pub fn board_words(position: &Position, wording: Wording) -> String {
    let mut words = String::new();
    for column in 0..position.rules().width() {
        let stack: Vec<&str> = (0..position.column_height(column))
            .filter_map(|row| position.disc(Cell { column, row }))
            .map(|side| wording.name(side))
            .collect();
        if !stack.is_empty() {
            words += &format!(" Column {}: {}.", wording.column(column), stack.join(", "));
        }
    }
    match words.is_empty() {
        true => "The board is empty.".to_owned(),
        false => format!("Checkers, from the bottom up.{words}"),
    }
}

fn judgement_words(judgement: &Judgement) -> String {
    format!(
        "{}: {}",
        judgement.grade.map_or("Not graded", Grade::name),
        judgement.reason
    )
}

/// Who moves, or how the game has ended.
pub fn standing_words(position: &Position) -> String {
    match position.outcome() {
        None => format!("{} to move", position.to_move()),
        Some(Outcome::Win(side)) => format!("{side} has won"),
        Some(Outcome::Draw) => "A draw".to_owned(),
    }
}

impl ColumnResult {
    /// Its verdict, or else its guess.
    pub fn words(&self) -> String {
        let words = match (self.lean, self.verdict) {
            (Some(lean), _) => format!("Not proven, {lean}"),
            (_, Some(verdict)) if self.is_best && self.is_lost => format!("{verdict}, the longest"),
            (_, Some(verdict)) if self.is_best => format!("{verdict} ★ best"),
            (_, Some(verdict)) => verdict.to_string(),
            (_, None) => "…".to_owned(),
        };
        words + if self.is_choice { " ☆" } else { "" }
    }
}
