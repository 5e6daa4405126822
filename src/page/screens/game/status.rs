//! The line above the board on the game's screen.

use super::words::mover_name;
use super::{ComputerWait, Context, Screen};
use crate::page::record::Mover;
use crate::review::{Grade, Judgement};
use crate::rules::{Outcome, Player};

/// Says whose turn it is or how the game ended, in two parts: a player's name, which may be empty
/// and which the CSS may truncate, and the rest of the sentence.
pub type StatusText = [String; 2];

impl Screen {
    pub fn status_text(&self, shared: Context) -> StatusText {
        if let Some(status) = forfeit_status(shared) {
            return status;
        }
        if let Some(judgement) = self.mid_game_judgement(shared) {
            return self.reviewed_move_status(judgement, shared);
        }
        if shared.game.record().is_cursor_on_variation() {
            return self.variation_status(shared);
        }
        match self.board.outcome() {
            Some(Outcome::Win(winner)) => win_status(winner, shared),
            Some(Outcome::Draw) => without_name("Draw"),
            None => self.turn_status(shared),
        }
    }

    fn reviewed_move_status(&self, judgement: &Judgement, shared: Context) -> StatusText {
        let number = self.board.moves().len();
        let is_turning_point = self
            .review_results(shared)
            .is_some_and(|review| review.turning_point == Some(number - 1));
        let label = if is_turning_point {
            "Turning point"
        } else {
            judgement.grade.map_or("Not graded", Grade::name)
        };
        without_name(&format!("Move {number}: {label}"))
    }

    fn variation_status(&self, shared: Context) -> StatusText {
        match self.board.outcome() {
            Some(Outcome::Win(winner)) => {
                status_about(&Mover::NOBODY, winner, " wins this variation", shared)
            }
            Some(Outcome::Draw) => without_name("This variation is a draw"),
            None => {
                let side = self.board.position().to_move();
                status_about(
                    &seated_mover(side, shared),
                    side,
                    "'s turn (variation)",
                    shared,
                )
            }
        }
    }

    fn turn_status(&self, shared: Context) -> StatusText {
        let side = self.board.position().to_move();
        if is_user_against_computer(side, shared) {
            return without_name("Your turn");
        }
        let mover = seated_mover(side, shared);
        let wait = self.computer_wait(shared);
        if wait.is_some_and(ComputerWait::needs_user_action) {
            return status_about(&mover, side, "'s turn (waiting)", shared);
        }
        if self.computer_to_move(shared).is_some() {
            return status_about(&mover, side, " is thinking…", shared);
        }
        let colour = shared.settings.wording().colour_name(side);
        let name = mover_name(&mover, side, shared);
        let is_called_by_colour = name == colour && name != mover.name;
        if is_called_by_colour {
            status_about(&mover, side, "'s turn", shared)
        } else {
            status_about(&mover, side, &format!("'s turn ({colour})"), shared)
        }
    }
}

/// Returns `None` unless the board shows the end of a game that was forfeited.
fn forfeit_status(shared: Context) -> Option<StatusText> {
    let record = shared.game.record();
    let forfeit = record.forfeit?;
    if !record.is_cursor_at_end() {
        return None;
    }
    let loser = record.last_player(forfeit.loser);
    let name = match loser.name() {
        "" => shared.settings.wording().colour_name(forfeit.loser),
        name => name,
    };
    Some([name.to_owned(), format!(" {}", forfeit.reason_text())])
}

fn win_status(winner: Player, shared: Context) -> StatusText {
    let mover = shared.game.record().main_line().last_mover(winner);
    let is_still_seated = mover == seated_mover(winner, shared);
    if is_still_seated && is_user_against_computer(winner, shared) {
        without_name("You win!")
    } else {
        status_about(&mover, winner, " wins!", shared)
    }
}

fn seated_mover(side: Player, shared: Context) -> Mover {
    shared.game.record().players().on_side(side).into()
}

fn is_user_against_computer(side: Player, shared: Context) -> bool {
    let record = shared.game.record();
    record.players().person_against_computer() == Some(side) && record.is_playing_main_line()
}

/// Returns a status that begins with what `mover` is called. Only the mover's own name goes in the
/// part that may be truncated, and not a colour or "The computer".
fn status_about(mover: &Mover, side: Player, rest: &str, shared: Context) -> StatusText {
    let name = mover_name(mover, side, shared);
    if name == mover.name {
        [name, rest.to_owned()]
    } else {
        without_name(&(name + rest))
    }
}

fn without_name(text: &str) -> StatusText {
    [String::new(), text.to_owned()]
}
