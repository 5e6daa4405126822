//! The line above the board on the game's screen.

use super::words::Subject;
use super::{ComputerWait, Context, Screen};
use crate::catalogue::tr;
use crate::notation::pgn::EarlyEnding;
use crate::page::record::Mover;
use crate::page::shared::{Status, describe_loss};
use crate::review::Judgement;
use crate::rules::{Outcome, Player};
use crate::wording::Wording;

impl Screen {
    /// Says whose turn it is or how the game ended. In a review, it grades the last move.
    pub fn status_text(&self, shared: Context) -> Status {
        let wording = shared.settings.wording();
        if let Some(status) = early_ending_status(shared) {
            return status;
        }
        if let Some(judgement) = self.mid_game_judgement(shared) {
            return self.reviewed_move_text(judgement, shared).into();
        }
        if shared.game.record().is_cursor_on_variation() {
            return self.variation_text(wording).into();
        }
        match self.board.outcome() {
            Some(Outcome::Win(winner)) => win_status(winner, shared),
            Some(Outcome::Draw) => tr!(wording, "game-status-draw").into(),
            None => self.turn_status(shared),
        }
    }

    fn reviewed_move_text(&self, judgement: &Judgement, shared: Context) -> String {
        let (wording, number) = (shared.settings.wording(), self.board.moves().len());
        let is_turning_point = self
            .review_results(shared)
            .is_some_and(|review| review.turning_point == Some(number - 1));
        match judgement.grade.map(|grade| grade.label(wording)) {
            _ if is_turning_point => tr!(wording, "game-status-turning-point", number = number),
            Some(grade) => tr!(
                wording,
                "game-status-graded-move",
                number = number,
                grade = grade
            ),
            None => tr!(wording, "game-status-ungraded-move", number = number),
        }
    }

    fn variation_text(&self, wording: Wording) -> String {
        match self.board.outcome() {
            Some(Outcome::Win(winner)) => {
                let colour = wording.colour(winner);
                tr!(wording, "game-status-variation-win", colour = colour)
            }
            Some(Outcome::Draw) => tr!(wording, "game-status-variation-draw"),
            None => {
                let colour = wording.colour(self.board.position().to_move());
                tr!(wording, "game-status-variation-turn", colour = colour)
            }
        }
    }

    fn turn_status(&self, shared: Context) -> Status {
        let (wording, side) = (shared.settings.wording(), self.board.position().to_move());
        let (mover, colour) = (seated_mover(side, shared), wording.colour(side));
        let is_waiting = (self.computer_wait(shared))
            .is_some_and(|wait| wait.needs_user_action() || wait == ComputerWait::WritingNote);
        let is_computers_turn = self.computer_to_move(shared).is_some();
        let turn = |name: &str| {
            if is_waiting {
                tr!(wording, "game-status-waiting", name = name)
            } else if is_computers_turn {
                tr!(wording, "game-status-thinking", name = name)
            } else {
                tr!(wording, "game-status-turn", name = name)
            }
        };
        let turn_with_colour = |name: &str| {
            tr!(
                wording,
                "game-status-turn-with-colour",
                name = name,
                colour = &colour
            )
        };
        match status_subject(&mover, side, shared) {
            Subject::You => tr!(wording, "game-status-your-turn").into(),
            Subject::Computer if is_waiting => tr!(wording, "game-status-computer-waiting").into(),
            Subject::Computer => tr!(wording, "game-status-computer-thinking").into(),
            Subject::Colour => turn(&colour).into(),
            // A name that is the player's colour would only be repeated by the brackets.
            Subject::Name(name) if is_computers_turn || name == colour => {
                Status::with_name(name, turn)
            }
            Subject::Name(name) => Status::with_name(name, turn_with_colour),
        }
    }
}

/// Returns `None` unless the board shows the end of a game that ended away from the board.
fn early_ending_status(shared: Context) -> Option<Status> {
    let (record, wording) = (shared.game.record(), shared.settings.wording());
    let ending = record.early_ending.filter(|_| record.is_cursor_at_end())?;
    let EarlyEnding::Loss(loser, reason) = ending else {
        return Some(tr!(wording, "game-status-draw").into());
    };
    let sentence = |name: &str| describe_loss(name, reason, wording);
    Some(match record.last_player(loser).name() {
        "" => sentence(&wording.colour(loser)).into(),
        name => Status::with_name(name, sentence),
    })
}

fn win_status(winner: Player, shared: Context) -> Status {
    let wording = shared.settings.wording();
    let mover = shared.game.record().main_line().last_mover(winner);
    let wins = |name: &str| tr!(wording, "game-status-wins", name = name);
    match status_subject(&mover, winner, shared) {
        Subject::You => tr!(wording, "game-status-you-win").into(),
        Subject::Computer => tr!(wording, "game-status-computer-wins").into(),
        Subject::Colour => wins(&wording.colour(winner)).into(),
        Subject::Name(name) => Status::with_name(name, wins),
    }
}

/// Unlike other sentences, the status calls the computer's opponent "you" even if they have a name.
fn status_subject<'a>(mover: &'a Mover, side: Player, shared: Context) -> Subject<'a> {
    match *mover == seated_mover(side, shared) && is_user_against_computer(side, shared) {
        true => Subject::You,
        false => Subject::new(mover, shared),
    }
}

fn seated_mover(side: Player, shared: Context) -> Mover {
    shared.game.record().players().on_side(side).into()
}

fn is_user_against_computer(side: Player, shared: Context) -> bool {
    let record = shared.game.record();
    record.players().person_against_computer() == Some(side) && record.is_playing_main_line()
}
