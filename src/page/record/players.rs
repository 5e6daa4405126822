//! Who is seated. A player is known by a random id, and keeps it whatever their name or colour.

use crate::computer::Level;
use crate::rules::Player;
use crate::text::Wording;
use fastrand::Rng;

/// It need only differ from the others in one match.
pub type PlayerId = u32;

/// Two seats and two kinds of player leave at most this many with a reason to come back.
const MAX_WAITING_PLAYERS_IN_NEW_MATCH: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat {
    pub id: PlayerId,
    /// As it is typed, with any spaces round it.
    pub name: String,
    /// `None` for a person.
    pub level: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Players {
    /// Red, then Black.
    pub seated: [Seat; 2],
    /// Those who gave up a seat, in the order that they return when one of their kind is wanted.
    pub waiting: Vec<Waiting>,
    /// They came with a link or a friend's game, so the visitor's own players return for a new game.
    pub are_guests: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Waiting {
    pub seat: Seat,
    /// The side that they gave up, if that is known.
    pub side: Option<Player>,
    /// They gave it up in the middle of this game, so it is theirs to take back.
    pub left_mid_game: bool,
}

impl Seat {
    pub fn person(id: PlayerId, name: &str) -> Self {
        let (name, level) = (name.to_owned(), None);
        Self { id, name, level }
    }

    /// Empty for a player who has given none.
    pub fn name(&self) -> &str {
        self.name.trim()
    }
}

impl Players {
    /// Two people with no names.
    pub fn new(seeds: &mut Rng) -> Self {
        Self {
            seated: [(); 2].map(|()| Seat::person(seeds.u32(..), "")),
            waiting: Vec::new(),
            are_guests: false,
        }
    }

    pub fn guests(ids: [PlayerId; 2], names: &[String; 2]) -> Self {
        Self::guests_in([0, 1].map(|side| Seat::person(ids[side], &names[side])))
    }

    pub const fn guests_in(seated: [Seat; 2]) -> Self {
        Self {
            seated,
            waiting: Vec::new(),
            are_guests: true,
        }
    }

    pub const fn on(&self, side: Player) -> &Seat {
        &self.seated[side.index()]
    }

    /// Those who are seated, and then those who wait.
    pub fn everyone(&self) -> impl Iterator<Item = &Seat> {
        let waiting = self.waiting.iter().map(|waiting| &waiting.seat);
        self.seated.iter().chain(waiting)
    }

    /// Whether the computer plays Red, and whether it plays Black.
    pub fn computers(&self) -> [bool; 2] {
        self.seated.each_ref().map(|seat| seat.level.is_some())
    }

    pub fn are_computers(&self) -> bool {
        self.computers() == [true; 2]
    }

    /// The side of a person who plays the computer.
    pub fn lone_person(&self) -> Option<Player> {
        match self.computers() {
            [false, true] => Some(Player::Red),
            [true, false] => Some(Player::Black),
            _ => None,
        }
    }

    /// `You`, `Computer: Hard`, or between two people the colour.
    pub fn title(&self, side: Player, wording: Wording) -> String {
        match self.on(side).level {
            Some(level) => format!("Computer: {level}"),
            None if self.lone_person().is_some() => "You".to_owned(),
            None => wording.name(side).to_owned(),
        }
    }

    /// The same players at the start of another game of their match.
    pub fn for_next_game(mut self) -> Self {
        (self.waiting.iter_mut()).for_each(|waiting| waiting.left_mid_game = false);
        self
    }

    pub fn for_new_match(mut self) -> Self {
        self.waiting.truncate(MAX_WAITING_PLAYERS_IN_NEW_MATCH);
        self.for_next_game()
    }

    /// The players once the computer has the seats marked in `computers`, and people the others.
    pub fn reseated(&self, computers: [bool; 2], is_mid_game: bool, seeds: &mut Rng) -> Self {
        let mut reseated = self.clone();
        let has_one_computer = computers[0] != computers[1];
        let is_named = self.seated.each_ref().map(|seat| !seat.name().is_empty());
        // Of two people, one who has given a name is more likely to be the one who stays.
        if !is_mid_game
            && self.computers() == [false; 2]
            && has_one_computer
            && is_named == computers
        {
            reseated.seated.swap(0, 1);
        }
        let changes_kind =
            |side: &Player| self.computers()[side.index()] != computers[side.index()];
        let mut vacant_sides = Vec::from_iter(Player::BOTH.into_iter().filter(changes_kind));
        for &side in vacant_sides.iter().rev() {
            let waiting = Waiting {
                seat: reseated.on(side).clone(),
                side: Some(side),
                left_mid_game: is_mid_game,
            };
            reseated.waiting.insert(0, waiting);
        }
        let is_right_kind = |side: Player, waiting: &Waiting| {
            waiting.seat.level.is_some() == computers[side.index()]
        };
        // Whoever had a side in this game takes it back, so that nobody finishes another's game.
        vacant_sides.retain(|&side| {
            let had_this_side =
                |waiting: &Waiting| waiting.left_mid_game && waiting.side == Some(side);
            !reseated.seat_first_waiting(side, |waiting| {
                had_this_side(waiting) && is_right_kind(side, waiting)
            })
        });
        vacant_sides.retain(|&side| {
            !reseated.seat_first_waiting(side, |waiting| is_right_kind(side, waiting))
        });
        let previous_level = self.everyone().find_map(|seat| seat.level);
        for side in vacant_sides {
            reseated.seated[side.index()] = Seat {
                level: computers[side.index()].then_some(previous_level.unwrap_or(Level::Random)),
                ..Seat::person(seeds.u32(..), "")
            };
        }
        reseated
    }

    /// Gives `side` to the first of those waiting who `is_wanted`. Returns whether there was one.
    pub(super) fn seat_first_waiting(
        &mut self,
        side: Player,
        is_wanted: impl Fn(&Waiting) -> bool,
    ) -> bool {
        let index = self.waiting.iter().position(is_wanted);
        if let Some(index) = index {
            self.seated[side.index()] = self.waiting.remove(index).seat;
        }
        index.is_some()
    }
}
