//! The state of a room that every visitor sees, and how each action changes it.

use super::{Deed, Terms, Time, is_game_id};
use crate::printable::clean_name;
use crate::rules::{Game, Outcome, Player};
use serde::{Deserialize, Serialize};

/// The game, players, score and clocks of a room. Each array of two holds Red's value and then
/// Black's, by the colours of the current round. The names of the fields are part of the database's
/// format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub game: Game,
    /// A random id, which one of the pages generates. Both players save the game under this id.
    pub game_id: String,
    /// The players' names, with `None` for a free seat.
    pub names: [Option<String>; 2],
    /// The game's number in the match, from 1.
    pub round: u32,
    /// A counter that increases with every move, take-back, forfeit and new game. It never repeats,
    /// so a stale request can be recognised.
    pub turn: u32,
    /// A counter that increases with every change to the table, apart from the running of a clock.
    pub revision: u32,
    /// The score of the match before the current game: Red's wins, Black's wins and draws.
    pub earlier: [u32; 3],
    pub forfeit: Option<Forfeit>,
    pub take_back: Option<TakeBack>,
    /// The side that has asked for a rematch, if either has.
    pub rematch: Option<Player>,
    /// The minutes on each side's clock at the start of a game, or 0 for a game without clocks.
    pub minutes: u8,
    /// The milliseconds that remain on each side's clock.
    pub left: [u32; 2],
}

/// A loss by resignation or on time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub loser: Player,
    /// True if the loser ran out of time, and false if the loser resigned.
    pub on_time: bool,
}

/// A request to take back a move. It is cleared when the board changes, and until then neither
/// player can make another request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeBack {
    pub asker: Player,
    pub is_declined: bool,
}

impl Table {
    pub fn new(terms: &Terms) -> Self {
        let mut table = Self {
            game: Game::new(terms.rules),
            game_id: terms.game_id.clone(),
            names: [None, None],
            round: 1,
            turn: 0,
            revision: 0,
            earlier: [0; 3],
            forfeit: None,
            take_back: None,
            rematch: None,
            minutes: terms.minutes,
            left: [u32::from(terms.minutes) * 60_000; 2],
        };
        table.seat(terms.side, &terms.name);
        table
    }

    pub fn seat(&mut self, side: Player, name: &str) {
        self.names[side.index()] = Some(clean_name(name).trim_end().to_owned());
        self.revise();
    }

    pub fn free_seat(&self) -> Option<Player> {
        (Player::BOTH.into_iter()).find(|side| self.names[side.index()].is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let forfeited = self.forfeit.map(Forfeit::outcome);
        self.game.outcome().or(forfeited)
    }

    /// Returns Red's wins, Black's wins and the draws, including the current game if it is over.
    pub fn score(&self) -> [u32; 3] {
        (self.outcome()).map_or(self.earlier, |outcome| outcome.added_to(self.earlier))
    }

    /// Returns the side to move, or `None` if a seat is still free or the game is over.
    pub fn to_move(&self) -> Option<Player> {
        let is_on = self.free_seat().is_none() && self.outcome().is_none();
        is_on.then(|| self.game.position().to_move())
    }

    /// Returns the side whose clock is running. The clocks start only after both sides have moved,
    /// which shows that both have seen the game.
    pub fn on_the_clock(&self) -> Option<Player> {
        (self.to_move()).filter(|_| self.minutes > 0 && self.game.moves().len() >= 2)
    }

    /// Returns the milliseconds that will remain on the clock of `side` after another `elapsed`
    /// milliseconds.
    pub fn left_after(&self, side: Player, passed: Time) -> u32 {
        let spent = passed * Time::from(self.on_the_clock() == Some(side));
        Time::from(self.left[side.index()]).saturating_sub(spent) as u32
    }

    /// Takes `elapsed` milliseconds off the running clock, and ends the game if that clock reaches
    /// zero.
    pub fn pass(&mut self, time: Time) {
        self.left = Player::BOTH.map(|side| self.left_after(side, time));
        if let Some(loser) = self
            .on_the_clock()
            .filter(|side| self.left[side.index()] == 0)
        {
            self.give_up(loser, true);
        }
    }

    /// Whether the player of `side` may take this action now.
    pub fn allows(&self, side: Player, deed: &Deed) -> bool {
        let is_on = self.to_move().is_some();
        match *deed {
            Deed::Look | Deed::Create(_) | Deed::Join(_) => false,
            Deed::OfferSeat(_) | Deed::TakeSeat(_) => false,
            Deed::Move { turn, column } => {
                let is_legal = self.game.position().landing(column).is_ok();
                turn == self.turn && self.to_move() == Some(side) && is_legal
            }
            Deed::AskTakeBack { turn } => {
                let has_moved = self.moves_before_last_of(side).is_some();
                turn == self.turn && is_on && has_moved && self.take_back.is_none()
            }
            Deed::AnswerTakeBack { turn, .. } => {
                turn == self.turn && self.asking() == Some(side.opponent())
            }
            Deed::Resign { round } => round == self.round && is_on,
            Deed::Rematch { round, ref game_id } => {
                let is_over = round == self.round && self.outcome().is_some();
                is_over && self.rematch != Some(side) && is_game_id(game_id)
            }
        }
    }

    /// Returns the side whose request for a take-back is still unanswered, if any.
    pub fn asking(&self) -> Option<Player> {
        Some(self.take_back.filter(|asked| !asked.is_declined)?.asker)
    }

    /// Applies the action for the player of `side`, or does nothing if it is not allowed.
    pub fn apply(&mut self, side: Player, deed: &Deed) {
        if !self.allows(side, deed) {
            return;
        }
        let asked = |asker, is_declined| Some(TakeBack { asker, is_declined });
        match *deed {
            Deed::Look | Deed::Create(_) | Deed::Join(_) => {}
            Deed::OfferSeat(_) | Deed::TakeSeat(_) => {}
            Deed::Move { column, .. } => {
                self.game.play(column).expect("the move is allowed");
                self.next_turn();
            }
            Deed::AskTakeBack { .. } => self.take_back = asked(side, false),
            Deed::AnswerTakeBack { accepts: false, .. } => {
                self.take_back = asked(side.opponent(), true)
            }
            Deed::AnswerTakeBack { accepts: true, .. } => {
                let kept = self.moves_before_last_of(side.opponent());
                self.game = self.game.prefix(kept.unwrap_or(0));
                self.next_turn();
            }
            Deed::Resign { .. } => self.give_up(side, false),
            Deed::Rematch { .. } if self.rematch.is_none() => self.rematch = Some(side),
            Deed::Rematch { ref game_id, .. } => self.start_next_game(game_id),
        }
        self.revise();
    }

    /// Returns the number of moves that were played before the latest move of `side`, or `None` if
    /// `side` has not moved.
    pub fn moves_before_last_of(&self, side: Player) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&moves| self.game.rules().side_after(moves) == side)
    }

    fn give_up(&mut self, loser: Player, on_time: bool) {
        self.forfeit = Some(Forfeit { loser, on_time });
        self.next_turn();
        self.revise();
    }

    /// Starts the next game of the match, in which the players swap colours.
    fn start_next_game(&mut self, game_id: &str) {
        self.game_id = game_id.to_owned();
        self.earlier = self.score();
        self.earlier.swap(0, 1);
        self.game = Game::new(self.game.rules());
        (self.forfeit, self.rematch) = (None, None);
        self.left = [u32::from(self.minutes) * 60_000; 2];
        self.names.swap(0, 1);
        self.round = self.round.saturating_add(1);
        self.next_turn();
    }

    fn next_turn(&mut self) {
        (self.turn, self.take_back) = (self.turn.saturating_add(1), None);
    }

    pub(super) fn revise(&mut self) {
        self.revision = self.revision.saturating_add(1);
    }
}

impl Forfeit {
    pub const fn outcome(self) -> Outcome {
        Outcome::Win(self.loser.opponent())
    }

    /// Returns a phrase for how the game was lost, to follow the loser's name.
    pub const fn words(self) -> &'static str {
        match self.on_time {
            true => "ran out of time",
            false => "resigned",
        }
    }
}
