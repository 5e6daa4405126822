//! The state of a room that its players and spectators all see, and how each action changes it.

use super::{Millis, RoomAction, RoomOptions, is_game_id};
use crate::printable::sanitise_name;
use crate::rules::{Game, Outcome, Player};
use serde::{Deserialize, Serialize};

/// The game, players, score and clocks of a room. Each array of two holds Red's value and then
/// Black's, by the colours of the current round. The names of the fields are part of the database's
/// format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameTable {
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
    pub take_back: Option<TakeBackRequest>,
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
pub struct TakeBackRequest {
    pub asker: Player,
    pub is_declined: bool,
}

impl GameTable {
    pub fn new(options: &RoomOptions) -> Self {
        let mut table = Self {
            game: Game::new(options.rules),
            game_id: options.game_id.clone(),
            names: [None, None],
            round: 1,
            turn: 0,
            revision: 0,
            earlier: [0; 3],
            forfeit: None,
            take_back: None,
            rematch: None,
            minutes: options.minutes,
            left: [u32::from(options.minutes) * 60_000; 2],
        };
        table.seat_player(options.side, &options.name);
        table
    }

    pub fn seat_player(&mut self, side: Player, name: &str) {
        self.names[side.index()] = Some(sanitise_name(name).trim_end().to_owned());
        self.increment_revision();
    }

    pub fn free_seat(&self) -> Option<Player> {
        (Player::BOTH.into_iter()).find(|side| self.names[side.index()].is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let forfeited = self.forfeit.map(Forfeit::outcome);
        self.game.outcome().or(forfeited)
    }

    /// Returns Red's wins, Black's wins and the draws, including the current game if it is over.
    pub fn match_score(&self) -> [u32; 3] {
        (self.outcome()).map_or(self.earlier, |outcome| {
            outcome.added_to_match_score(self.earlier)
        })
    }

    /// Returns the side to move, or `None` if a seat is still free or the game is over.
    pub fn to_move(&self) -> Option<Player> {
        let is_in_progress = self.free_seat().is_none() && self.outcome().is_none();
        is_in_progress.then(|| self.game.position().to_move())
    }

    /// Returns the side whose clock is running. The clocks start only after both sides have moved,
    /// which shows that both have seen the game.
    pub fn side_with_running_clock(&self) -> Option<Player> {
        (self.to_move()).filter(|_| self.minutes > 0 && self.game.moves().len() >= 2)
    }

    /// Returns the milliseconds that will remain on the clock of `side` after another `elapsed`
    /// milliseconds.
    pub fn time_left_after(&self, side: Player, elapsed: Millis) -> u32 {
        let spent = elapsed * Millis::from(self.side_with_running_clock() == Some(side));
        Millis::from(self.left[side.index()]).saturating_sub(spent) as u32
    }

    /// Takes `elapsed` milliseconds off the running clock, and ends the game if that clock reaches
    /// zero.
    pub fn advance_clock(&mut self, elapsed: Millis) {
        self.left = Player::BOTH.map(|side| self.time_left_after(side, elapsed));
        if let Some(loser) = self
            .side_with_running_clock()
            .filter(|side| self.left[side.index()] == 0)
        {
            self.forfeit_game(loser, true);
        }
    }

    /// Whether the player of `side` may take this action now.
    pub fn allows(&self, side: Player, action: &RoomAction) -> bool {
        let is_in_progress = self.to_move().is_some();
        match *action {
            RoomAction::Look | RoomAction::Create(_) | RoomAction::Join(_) => false,
            RoomAction::OfferSeat(_) | RoomAction::TakeSeat(_) => false,
            RoomAction::Move { turn, column } => {
                let is_legal = self.game.position().landing(column).is_ok();
                turn == self.turn && self.to_move() == Some(side) && is_legal
            }
            RoomAction::AskTakeBack { turn } => {
                let has_moved = self.last_move_index_of(side).is_some();
                turn == self.turn && is_in_progress && has_moved && self.take_back.is_none()
            }
            RoomAction::AnswerTakeBack { turn, .. } => {
                turn == self.turn && self.pending_take_back_asker() == Some(side.opponent())
            }
            RoomAction::Resign { round } => round == self.round && is_in_progress,
            RoomAction::Rematch { round, ref game_id } => {
                let is_over = round == self.round && self.outcome().is_some();
                is_over && self.rematch != Some(side) && is_game_id(game_id)
            }
        }
    }

    /// Returns the side whose request for a take-back is still unanswered, if any.
    pub fn pending_take_back_asker(&self) -> Option<Player> {
        Some(self.take_back.filter(|request| !request.is_declined)?.asker)
    }

    /// Applies the action for the player of `side`, or does nothing if it is not allowed.
    pub fn apply(&mut self, side: Player, action: &RoomAction) {
        if !self.allows(side, action) {
            return;
        }
        let new_request = |asker, is_declined| Some(TakeBackRequest { asker, is_declined });
        match *action {
            RoomAction::Look | RoomAction::Create(_) | RoomAction::Join(_) => {}
            RoomAction::OfferSeat(_) | RoomAction::TakeSeat(_) => {}
            RoomAction::Move { column, .. } => {
                self.game.play(column).expect("the move is allowed");
                self.increment_turn();
            }
            RoomAction::AskTakeBack { .. } => self.take_back = new_request(side, false),
            RoomAction::AnswerTakeBack { accepts: false, .. } => {
                self.take_back = new_request(side.opponent(), true)
            }
            RoomAction::AnswerTakeBack { accepts: true, .. } => {
                let moves_kept = self.last_move_index_of(side.opponent());
                self.game = self.game.prefix(moves_kept.unwrap_or(0));
                self.increment_turn();
            }
            RoomAction::Resign { .. } => self.forfeit_game(side, false),
            RoomAction::Rematch { .. } if self.rematch.is_none() => self.rematch = Some(side),
            RoomAction::Rematch { ref game_id, .. } => self.start_next_game(game_id),
        }
        self.increment_revision();
    }

    /// Returns the number of moves that were played before the latest move of `side`, or `None` if
    /// `side` has not moved.
    pub fn last_move_index_of(&self, side: Player) -> Option<usize> {
        (0..self.game.moves().len())
            .rfind(|&moves| self.game.rules().side_to_move_after(moves) == side)
    }

    fn forfeit_game(&mut self, loser: Player, on_time: bool) {
        self.forfeit = Some(Forfeit { loser, on_time });
        self.increment_turn();
        self.increment_revision();
    }

    /// Starts the next game of the match, in which the players swap colours.
    fn start_next_game(&mut self, game_id: &str) {
        self.game_id = game_id.to_owned();
        self.earlier = self.match_score();
        self.earlier.swap(0, 1);
        self.game = Game::new(self.game.rules());
        (self.forfeit, self.rematch) = (None, None);
        self.left = [u32::from(self.minutes) * 60_000; 2];
        self.names.swap(0, 1);
        self.round = self.round.saturating_add(1);
        self.increment_turn();
    }

    fn increment_turn(&mut self) {
        (self.turn, self.take_back) = (self.turn.saturating_add(1), None);
    }

    pub(super) fn increment_revision(&mut self) {
        self.revision = self.revision.saturating_add(1);
    }
}

impl Forfeit {
    pub const fn outcome(self) -> Outcome {
        Outcome::Win(self.loser.opponent())
    }
}
