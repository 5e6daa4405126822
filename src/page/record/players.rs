//! The players of a game. Each has a random id, which stays the same if the player changes name or
//! colour.

use super::PlayerLabel;
use crate::computer::Level;
use crate::rules::Player;
use crate::wording::Wording;
use fastrand::Rng;

/// A player's id, which needs to be unique only within one match.
pub type PlayerId = u32;

/// A new match keeps at most this many waiting players, which is enough for a person and a computer
/// to return to each side.
const MAX_WAITING_PLAYERS_IN_NEW_MATCH: usize = 4;

/// A person or a computer that plays in a match.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Participant {
    pub id: PlayerId,
    /// The name exactly as it was typed, with any spaces round it.
    pub name: String,
    /// The computer's level, or `None` for a person.
    pub level: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Players {
    /// The player of Red, and then the player of Black.
    pub seated: [Participant; 2],
    /// The players who gave up a seat. When a seat next needs a person, the first person in this
    /// list returns to it, and likewise for a computer.
    pub waiting: Vec<WaitingPlayer>,
    /// Whether these players came with a link or a friend's game. If so, a new game seats the
    /// user's own players again.
    pub are_guests: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WaitingPlayer {
    pub participant: Participant,
    /// The side that the player gave up, if that is known.
    pub side: Option<Player>,
    /// Whether the player gave up the seat in the middle of this game, and so has first claim to
    /// that seat.
    pub left_mid_game: bool,
}

impl Participant {
    pub fn person(id: PlayerId, name: &str) -> Self {
        let (name, level) = (name.to_owned(), None);
        Self { id, name, level }
    }

    /// Returns the name without spaces round it. It is empty if the player has not given one.
    pub fn name(&self) -> &str {
        self.name.trim()
    }
}

impl Players {
    /// Seats two new people who have no names.
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            seated: [(); 2].map(|()| Participant::person(rng.u32(..), "")),
            waiting: Vec::new(),
            are_guests: false,
        }
    }

    pub fn new_guests(ids: [PlayerId; 2], names: &[String; 2]) -> Self {
        Self::from_guests([0, 1].map(|side| Participant::person(ids[side], &names[side])))
    }

    pub const fn from_guests(seated: [Participant; 2]) -> Self {
        Self {
            seated,
            waiting: Vec::new(),
            are_guests: true,
        }
    }

    pub const fn on_side(&self, side: Player) -> &Participant {
        &self.seated[side.index()]
    }

    /// Returns the two seated players, and then the waiting players.
    pub fn everyone(&self) -> impl Iterator<Item = &Participant> {
        let waiting = self.waiting.iter().map(|waiting| &waiting.participant);
        self.seated.iter().chain(waiting)
    }

    /// Whether the computer plays Red, and whether it plays Black.
    pub fn computer_sides(&self) -> [bool; 2] {
        self.seated.each_ref().map(|seat| seat.level.is_some())
    }

    pub fn are_both_computers(&self) -> bool {
        self.computer_sides() == [true; 2]
    }

    /// Returns the person's side, if one player is a person and the other is the computer.
    pub fn person_against_computer(&self) -> Option<Player> {
        match self.computer_sides() {
            [false, true] => Some(Player::Red),
            [true, false] => Some(Player::Black),
            _ => None,
        }
    }

    /// Returns the label of a side: `Computer: Hard`, `You` against the computer, or the colour in
    /// a game between two people.
    pub fn display_name(&self, side: Player, wording: Wording) -> String {
        let label = match self.on_side(side).level {
            Some(level) => PlayerLabel::Computer(level),
            None if self.person_against_computer().is_some() => PlayerLabel::You,
            None => PlayerLabel::Colour(side),
        };
        label.text(wording)
    }

    /// Returns the same players as they start the next game of their match.
    pub fn for_next_game(mut self) -> Self {
        (self.waiting.iter_mut()).for_each(|waiting| waiting.left_mid_game = false);
        self
    }

    pub fn for_new_match(mut self) -> Self {
        self.waiting.truncate(MAX_WAITING_PLAYERS_IN_NEW_MATCH);
        self.for_next_game()
    }

    /// Returns the players after a change of mode. `computers` says whether the computer is to play
    /// Red, and whether it is to play Black. People take the other seats.
    pub fn with_computer_sides(
        &self,
        computers: [bool; 2],
        is_mid_game: bool,
        rng: &mut Rng,
    ) -> Self {
        let mut reseated = self.clone();
        let has_one_computer = computers[0] != computers[1];
        let is_named = self.seated.each_ref().map(|seat| !seat.name().is_empty());
        // When the computer replaces one of two people, and only one of the two has given a name,
        // the named person is probably the one who goes on playing, so keep that person seated.
        if !is_mid_game
            && self.computer_sides() == [false; 2]
            && has_one_computer
            && is_named == computers
        {
            reseated.seated.swap(0, 1);
        }
        let changes_kind =
            |side: &Player| self.computer_sides()[side.index()] != computers[side.index()];
        let mut vacant_sides = Vec::from_iter(Player::BOTH.into_iter().filter(changes_kind));
        for &side in vacant_sides.iter().rev() {
            let waiting = WaitingPlayer {
                participant: reseated.on_side(side).clone(),
                side: Some(side),
                left_mid_game: is_mid_game,
            };
            reseated.waiting.insert(0, waiting);
        }
        let is_right_kind = |side: Player, waiting: &WaitingPlayer| {
            waiting.participant.level.is_some() == computers[side.index()]
        };
        // A player who left a side during this game gets that side back, so that nobody finishes
        // another player's game.
        vacant_sides.retain(|&side| {
            let had_this_side =
                |waiting: &WaitingPlayer| waiting.left_mid_game && waiting.side == Some(side);
            !reseated.seat_first_waiting(side, |waiting| {
                had_this_side(waiting) && is_right_kind(side, waiting)
            })
        });
        vacant_sides.retain(|&side| {
            !reseated.seat_first_waiting(side, |waiting| is_right_kind(side, waiting))
        });
        let previous_level = self.everyone().find_map(|seat| seat.level);
        for side in vacant_sides {
            reseated.seated[side.index()] = Participant {
                level: computers[side.index()].then_some(previous_level.unwrap_or(Level::Random)),
                ..Participant::person(rng.u32(..), "")
            };
        }
        reseated
    }

    /// Seats on `side` the first waiting player for whom `is_wanted` is true. Returns whether there
    /// was such a player.
    pub(super) fn seat_first_waiting(
        &mut self,
        side: Player,
        is_wanted: impl Fn(&WaitingPlayer) -> bool,
    ) -> bool {
        let index = self.waiting.iter().position(is_wanted);
        if let Some(index) = index {
            self.seated[side.index()] = self.waiting.remove(index).participant;
        }
        index.is_some()
    }
}
