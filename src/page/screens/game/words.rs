//! The text that the game's screen shows and announces.

use super::{AnalysisState, Context, Screen, Wait};
use crate::computer::Choice;
use crate::explain::Explanation;
use crate::job::Kind;
use crate::page::record::{Mover, Role};
use crate::page::shared::{counts_for_level, describe_move};
use crate::review::Grade;
use crate::rules::{Outcome, Player};
use crate::text::Wording;

/// Says whose turn it is or how the game ended, in two parts: a player's name, which may be empty
/// and which the CSS may truncate, and the rest of the sentence.
pub type Status = [String; 2];

impl Screen {
    pub fn status(&self, shared: Context) -> Status {
        let (record, side) = (shared.game.record(), self.board.position().to_move());
        let plain = |words: &str| [String::new(), words.to_owned()];
        let about = |mover: Mover, side, rest: &str| match subject(&mover, side, shared) {
            name if name == mover.name => [name, rest.to_owned()],
            title => plain(&(title + rest)),
        };
        let next = |rest| about(record.players().on(side).into(), side, rest);
        let is_you = |side| record.players().lone_person() == Some(side) && record.is_in_play();
        let colour = shared.settings.wording().name(side);
        if let Some(forfeit) = record.forfeit.filter(|_| record.is_at_end()) {
            let loser = record.last_player(forfeit.loser);
            let loser = Some(loser.name()).filter(|name| !name.is_empty());
            let loser = loser.unwrap_or(shared.settings.wording().name(forfeit.loser));
            return [loser.to_owned(), format!(" {}", forfeit.words())];
        }
        if let Some(judged) = self.mid_game_judgement(shared) {
            let number = self.board.moves().len();
            let leads = self
                .review(shared)
                .is_some_and(|review| review.turning_point == Some(number - 1));
            let grade = judged.grade.map_or("Not graded", Grade::name);
            return plain(&format!(
                "Move {number}: {}",
                if leads { "Turning point" } else { grade }
            ));
        }
        match (self.board.outcome(), record.is_on_variation()) {
            (Some(Outcome::Win(winner)), true) => {
                about(Mover::NOBODY, winner, " wins this variation")
            }
            (Some(Outcome::Draw), true) => plain("This variation is a draw"),
            (None, true) => next("'s turn (variation)"),
            (Some(Outcome::Win(winner)), _) => match record.played().last_mover(winner) {
                mover if mover == record.players().on(winner).into() && is_you(winner) => {
                    plain("You win!")
                }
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

    /// Returns the message under the board, such as a hint or an explanation, or an empty string if
    /// there is none.
    pub fn remark(&self, shared: Context) -> String {
        let (wording, jobs) = (self.voice(shared), shared.jobs);
        if let Some(words) = self.line_words(shared) {
            return words;
        }
        if let Some((hint, why)) = self.hint(shared) {
            return match why.nudge(wording).filter(|_| self.moment.hints == 1) {
                Some(idea) => format!("Hint: {idea} Press again for the column."),
                None => hint_words(hint, why, wording),
            };
        }
        if let Some(why) = self.explanation(shared) {
            return why.sentence(wording);
        }
        if let Some(why) = self.tried_better(shared) {
            return why.remark(wording).unwrap_or_default();
        }
        let lacks_book = jobs.lacks_book(&self.board);
        let (verdicts, _) = jobs.verdicts(&self.board, shared.settings.get().time());
        let is_unproven =
            self.shows_analysis() && verdicts.iter().any(|open| open.bounds.sign().is_none());
        let words = match (self.judgement(shared), self.wait(shared)) {
            _ if jobs.book_arriving().is_some() => "Fetching the opening book…",
            _ if jobs.is_running(Kind::Hint) => "Looking for a hint…",
            (Some(judged), _) => return judged.remark(wording).unwrap_or_default(),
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

    /// Returns the text to show under the board when there is no remark. Screen readers do not
    /// announce it.
    pub fn aside(&self, analysis: Option<&AnalysisState>, shared: Context) -> String {
        let record = shared.game.record();
        let words = match analysis {
            _ if self.board.outcome().is_some() && self.is_analyzing => {
                "Go back a move to see its analysis."
            }
            _ if self.board.outcome().is_some() && record.is_at_end() => {
                if record.played().lone_person().is_some() && !counts_for_level(record) {
                    return "This game is not in your record, which counts only whole games against one level.".to_owned();
                }
                return self.record_words(shared).unwrap_or_default();
            }
            _ if self.board.outcome().is_some() => "",
            Some(analysis) => return analysis.results.summary(self.voice(shared)),
            _ if record.is_on_variation() => "A variation: you try out moves for both sides.",
            _ if !record.is_in_play() => "Moves that you try here leave the game as it is.",
            _ if shared.settings.get().threats && record.is_saved() => {
                "Each marked cell would complete a line, on an odd or even row. A ✕ is a losing move for its colour."
            }
            _ if !record.is_saved() && self.computer_to_move(shared).is_none() => {
                return self
                    .record_words(shared)
                    .unwrap_or("Pick a column to drop a checker.".into());
            }
            _ => "",
        };
        words.to_owned()
    }

    /// Describes the user's wins, losses and draws against the computer's current level, or returns
    /// `None` before the first such game.
    fn record_words(&self, shared: Context) -> Option<String> {
        let record = shared.game.record();
        let level = record.level(record.players().lone_person()?.opponent())?;
        let results = shared.level_results.get(shared.storage)[level as usize].score_text()?;
        Some(format!("Your games against {level}: {results}."))
    }

    /// Returns a wording that calls the user "you" in a game against the computer. In a review,
    /// that depends on who made the moves, and not on who is seated.
    pub fn voice(&self, shared: Context) -> Wording {
        let you = match self.is_reviewing() {
            true => shared.game.record().played().lone_person(),
            false => shared.game.record().players().lone_person(),
        };
        Wording {
            you,
            ..shared.settings.wording()
        }
    }

    pub(super) fn last_move_words(&self, shared: Context) -> String {
        let Some(cell) = self.board.last_move() else {
            return "The board is empty.".to_owned();
        };
        let (played, last) = (shared.game.record().played(), self.board.moves().len() - 1);
        let mover = played.movers.get(last).cloned().unwrap_or(Mover::NOBODY);
        let name = subject(&mover, self.board.rules().side_after(last), shared);
        describe_move(&name, cell, shared.settings.wording())
    }

    /// Describes the position that navigation has reached, such as "Move 3 of 12", followed by its
    /// last move.
    pub(super) fn place_words(&self, shared: Context) -> String {
        let (record, place) = (shared.game.record(), &shared.game.record().place);
        let (shown, all, last) = (place.shown, place.line.len(), self.last_move_words(shared));
        match record.is_on_variation() {
            true => format!("Variation. Move {shown} of {all}. {last}"),
            false => format!("Move {shown} of {all}. {last}"),
        }
    }
}

/// Returns what a sentence calls `mover`: their name, "You", "The computer" or their colour. In a
/// variation or at an earlier move, it is always the colour.
fn subject(mover: &Mover, side: Player, shared: Context) -> String {
    let (colour, players) = (
        shared.settings.wording().name(side),
        shared.game.record().players(),
    );
    let words = match mover.role {
        _ if !shared.game.record().is_in_play() => colour,
        _ if !mover.name.is_empty() => &mover.name,
        Role::Computer(_) if !players.are_computers() => "The computer",
        Role::Person
            if players.lone_person().is_some()
                && players.seated.iter().any(|seat| seat.id == mover.id) =>
        {
            "You"
        }
        _ => colour,
    };
    words.to_owned()
}

fn hint_words(hint: Choice, why: &Explanation, wording: Wording) -> String {
    let column = wording.column(hint.column);
    match (hint.proven, why.remark(wording)) {
        (true, Some(remark)) => format!("Hint: column {column}. {remark}"),
        (true, None) => format!("Hint: column {column}."),
        (false, Some(remark)) => format!("Hint: column {column}, as a guess. {remark}"),
        (false, None) => format!("Hint: column {column} looks best, but that is a guess."),
    }
}
