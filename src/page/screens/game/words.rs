//! The game's screen in words.

use super::{Screen, Wait};
use crate::computer::{Choice, Lean};
use crate::job::Kind;
use crate::page::record::{Mover, Role};
use crate::page::shared::{Mark, Shared, move_words};
use crate::review::Grade;
use crate::rules::{Outcome, Player};
use crate::text::Wording;

/// Whose turn it is, or how the game ended: a player's own name, which may be cut short, and the rest.
pub type Status = [String; 2];

impl Screen {
    pub fn status(&self, shared: &Shared) -> Status {
        let (record, side) = (&shared.record, self.board.position().to_move());
        let plain = |words: &str| [String::new(), words.to_owned()];
        let about = |mover: Mover, side, rest: &str| match subject(&mover, side, shared) {
            name if name == mover.name => [name, rest.to_owned()],
            title => plain(&(title + rest)),
        };
        let next = |rest| about(record.players().on(side).into(), side, rest);
        let is_you = |side| record.players().lone_person() == Some(side) && record.is_in_play();
        let colour = shared.wording().name(side);
        match (self.board.outcome(), record.is_on_variation()) {
            (Some(Outcome::Win(winner)), true) => {
                about(Mover::NOBODY, winner, " wins this variation")
            }
            (Some(Outcome::Draw), true) => plain("This variation is a draw"),
            (None, true) => next("'s turn (variation)"),
            (Some(Outcome::Win(winner)), _) => match record.played().last_mover(winner) {
                mover if mover.role == Role::Person && is_you(winner) => plain("You win!"),
                mover => about(mover, winner, " wins!"),
            },
            (Some(Outcome::Draw), _) => plain("Draw"),
            _ if is_you(side) => plain("Your turn"),
            _ if self.wait(shared).is_some_and(Wait::is_for_person) => next("'s turn (waiting)"),
            _ if self.computer_to_move(shared).is_some() => next(" is thinking…"),
            _ if next("") == plain(colour) => next("'s turn"),
            _ => next(&format!("'s turn ({colour})")),
        }
    }

    /// The remark under the board.
    pub fn remark(&self, shared: &Shared) -> String {
        let (wording, jobs) = (shared.wording(), &shared.jobs);
        if let Some((hint, why)) = self.hint(shared) {
            if self.moment.hints == 1 {
                return format!("Hint: {} Press again for the column.", why.nudge());
            }
            let reason = why.sentence(wording).filter(|_| why.lead_up().len() == 1);
            let hint = hint_words(hint, self.board.position().to_move(), wording);
            return reason.into_iter().fold(hint, |hint, why| hint + " " + &why);
        }
        if let Some(reason) = self.reason(shared) {
            return reason;
        }
        let lacks_book = jobs.lacks_book(&self.board);
        let (verdicts, _) = jobs.verdicts(&self.board, shared.settings().time());
        let is_unproven =
            self.shows_analysis() && verdicts.iter().any(|open| open.bounds.sign().is_none());
        let words = match (self.judgement(shared), self.wait(shared)) {
            _ if jobs.book_arriving().is_some() => "Fetching the opening book…",
            _ if jobs.is_running(Kind::Hint) => "Looking for a hint…",
            (Some(judged), _) => {
                let grade = judged.grade.map_or("Not graded", Grade::name);
                return format!("{grade}: {}", judged.words(wording));
            }
            (_, Some(Wait::Level)) => "Choose a level, or press Start.",
            (_, Some(Wait::Worker)) => {
                "This level needs the solving worker. Try again, or choose Easy or Random."
            }
            _ if self.moment.guessed && lacks_book => {
                "That move was a guess: the opening book is missing."
            }
            _ if self.moment.guessed => "That move was a best guess, not proven.",
            _ if lacks_book && is_unproven => "Without the opening book, verdicts may go unproven.",
            _ => "",
        };
        words.to_owned()
    }

    /// What stands there when there is no remark. It is no news, so it is not read out.
    pub fn aside(&self, shared: &Shared) -> String {
        let (record, position) = (&shared.record, self.board.position());
        let words = match self.analysis(shared) {
            _ if self.board.outcome().is_some() && self.is_analyzing => {
                "Go back a move to see its analysis."
            }
            _ if self.board.outcome().is_some() => "",
            Some(analysis) => return analysis.lesson(position, shared.settings()),
            _ if record.is_on_variation() => "You move both sides here.",
            _ if !record.is_in_play() => "A move here starts a variation.",
            _ if !record.is_saved() && self.computer_to_move(shared).is_none() => {
                "Pick a column to drop a checker."
            }
            _ => "",
        };
        words.to_owned()
    }

    /// Why the inspected column leads where it does.
    fn reason(&self, shared: &Shared) -> Option<String> {
        let (why, wording) = (self.explanation(shared)?, shared.wording());
        let (column, sentence) = (wording.column(why.column), why.sentence(wording)?);
        let is_warning = |(_, mark): &(_, Mark)| matches!(mark, Mark::Decisive(_));
        let key = if self.marks(shared).iter().any(is_warning) {
            " A ! marks a winning cell."
        } else {
            ""
        };
        Some(format!("Column {column}: {sentence}{key}"))
    }

    pub(super) fn last_move_words(&self, shared: &Shared) -> String {
        let Some(cell) = self.board.last_move() else {
            return "The board is empty.".to_owned();
        };
        let (played, last) = (shared.record.played(), self.board.moves().len() - 1);
        let mover = played.movers.get(last).cloned().unwrap_or(Mover::NOBODY);
        let name = subject(&mover, self.board.rules().side_after(last), shared);
        move_words(&name, cell, shared.wording())
    }

    /// Where a step has led.
    pub(super) fn place_words(&self, shared: &Shared) -> String {
        let (record, place) = (&shared.record, &shared.record.place);
        let (shown, all, last) = (place.shown, place.line.len(), self.last_move_words(shared));
        match record.is_on_variation() {
            true => format!("Variation. Move {shown} of {all}. {last}"),
            false => format!("Move {shown} of {all}. {last}"),
        }
    }
}

/// What a sentence calls `mover`: in the game itself by name or kind, and elsewhere by colour.
fn subject(mover: &Mover, side: Player, shared: &Shared) -> String {
    let (colour, players) = (shared.wording().name(side), shared.record.players());
    let words = match mover.role {
        _ if !shared.record.is_in_play() => colour,
        _ if !mover.name.is_empty() => &mover.name,
        Role::Computer(_) if !players.are_computers() => "The computer",
        Role::Person if players.lone_person().is_some() => "You",
        _ => colour,
    };
    words.to_owned()
}

fn hint_words(hint: Choice, side: Player, wording: Wording) -> String {
    let column = wording.column(hint.column);
    match (hint.result, hint.proven) {
        (Some(Outcome::Win(winner)), _) if winner == side => format!("Hint: column {column} wins."),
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
            let words = format!("Hint: column {column} looks best, but is not proven.");
            let guess = |lean: Lean| format!(" As a guess, it {}.", lean.words(wording));
            words + &hint.lean.map(guess).unwrap_or_default()
        }
    }
}
