//! Plays moves, and navigates through the game and its variations.

use super::{Context, ContextMut, Screen, Wait};
use crate::computer::Level;
use crate::page::record::{Role, Step};
use crate::page::shared::{Notice, Sound};
use crate::rules::{MoveError, Outcome, Player};

/// What the page suggests playing after a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The user has beaten the computer, so suggest the next level up. The fields are the
    /// computer's side and that level.
    Level(Player, Level),
    /// The user has lost twice in a row to one level, so suggest the next level down. The fields
    /// are the computer's side and that level.
    Easier(Player, Level),
    Rematch,
}

impl Screen {
    pub(super) fn drop_checker(&mut self, column: usize, shared: &mut ContextMut) {
        let why = match self.board.position().landing(column) {
            Err(MoveError::GameOver) => "The game is over.".to_owned(),
            Err(MoveError::NoSuchColumn { .. }) => return,
            _ if self.wait(shared.read_only()) == Some(Wait::Level) => {
                "Choose a level, or press Start.".to_owned()
            }
            _ if self.computer_to_move(shared.read_only()).is_some() => {
                "It is the computer's turn.".to_owned()
            }
            Err(MoveError::ColumnFull(_)) => {
                format!(
                    "Column {} is full.",
                    shared.settings.wording().column(column)
                )
            }
            Ok(_) => {
                let is_over =
                    |old: &Notice| matches!(old, Notice::GameDeleted | Notice::BookFailed(_));
                shared.notices.clear_if(is_over);
                self.play(column, shared);
                return shared.game.commit_to_game();
            }
        };
        shared.notices.announce(why.clone());
        shared.effects.play_sound(Sound::Refusal, shared.settings);
        self.moment.refusal = Some((column, why));
    }

    pub(super) fn play(&mut self, column: usize, shared: &mut ContextMut) {
        let goes_on = shared.game.record().is_in_play();
        if !shared.game.play(column, shared.env.now()) {
            return;
        }
        if goes_on {
            self.wait = Some(Wait::Pace);
            shared.level_results.store_result(
                shared.game.record(),
                shared.storage,
                shared.env.now(),
            );
        }
        self.show(shared);
        self.announce_move(shared);
        let players = shared.game.record().players();
        let person = players.lone_person().filter(|_| goes_on);
        let sound = Sound::last_move_for_side(&self.board, person);
        shared.effects.play_sound(sound, shared.settings);
    }

    pub(super) fn announce_move(&mut self, shared: &mut ContextMut) {
        self.moment.dropped = true;
        let text = self.last_move_words(shared.read_only());
        shared.notices.announce(text);
    }

    pub(super) fn step(&mut self, step: &Step, shared: &mut ContextMut) {
        // During a review, Undo at the end of the game only steps back through the moves, and does
        // not take a move back.
        let step = match step {
            Step::Undo if self.review.is_some() && shared.game.record().is_at_end() => &Step::Back,
            step => step,
        };
        if let Some(place) = shared.game.record().target(step) {
            self.review
                .iter_mut()
                .for_each(|review| review.awaits_turning_point = false);
            // Pause a game between two computers after Undo, or they would play on immediately.
            if place.taking_back && shared.game.record().players().are_computers() {
                self.wait = Some(Wait::Paused);
            }
            shared.game.set_place(place);
            self.show(shared);
            let text = self.place_words(shared.read_only());
            shared.notices.announce(text);
        }
    }

    /// Leaves a variation or an earlier position for the end of the game. During a review, it goes
    /// to the position where the variation branched off.
    pub(super) fn back_to_game(&mut self, shared: &mut ContextMut) {
        let (moves, review) = (shared.game.record().game().moves(), self.review.as_ref());
        let kept = review.map_or(moves.len(), |_| shared.game.record().moves_shared());
        self.step(&Step::To(moves[..kept].to_vec()), shared);
    }

    /// Returns what to suggest playing next, or `None` unless the board shows the end of a finished
    /// game.
    pub fn next_step(&self, shared: Context) -> Option<NextStep> {
        let record = shared.game.record();
        let outcome = self.board.outcome().filter(|_| record.is_at_end())?;
        let is_persons = |side| record.played().last_mover(side).role == Role::Person;
        let has_won = |&side: &Player| outcome == Outcome::Win(side) && is_persons(side);
        let suggest = |person: Player| {
            let side = person.opponent();
            // Suggest a change of level only if the seated level made the last move, and not if the
            // side's player has been changed since.
            let has_played = |&level: &Level| match record.played().last_mover(side).role {
                Role::Computer(played) => played == level,
                role => role != Role::Person,
            };
            let level = record.level(side).filter(has_played)?;
            let next = match has_won(&person) {
                true => NextStep::Level(side, Level::numbered(level.number() + 1)?),
                false => NextStep::Easier(side, Level::numbered(level.number() - 1)?),
            };
            let has_lost = outcome == Outcome::Win(side);
            (has_won(&person)
                || has_lost
                    && shared.level_results.get(shared.storage)[level as usize].has_lost_last_two)
                .then_some(next)
        };
        let suggestion = record.players().lone_person().and_then(suggest);
        Some(suggestion.unwrap_or(NextStep::Rematch))
    }
}
