//! Who is seated. A name stays with its player, whatever colour that player has.

use crate::computer::Level;
use crate::rules::Player;
use crate::text::Wording;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat {
    /// As it is typed, with any spaces round it.
    pub name: String,
    /// `None` for a person.
    pub level: Option<Level>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Players {
    /// Red, then Black.
    pub seated: [Seat; 2],
    /// Those who gave up a seat, the latest first. They return when one of their kind is wanted.
    pub waiting: Vec<Seat>,
    /// Where a link has named a seat, the name that it had. That returns after the link's game.
    pub own_names: [Option<String>; 2],
    pub friend: Option<Friend>,
}

/// A player elsewhere, whose moves come in links.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Friend {
    pub side: Player,
    /// Tells apart two who answer one invitation. The one who is invited makes it up, so the
    /// inviter's is empty until a reply comes.
    pub tag: String,
}

impl Seat {
    /// Empty for a player who has given none.
    pub fn name(&self) -> &str {
        self.name.trim()
    }
}

impl Players {
    pub const fn on(&self, side: Player) -> &Seat {
        &self.seated[side.index()]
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

    /// The visitor's side against a friend elsewhere.
    pub fn against_friend(&self) -> Option<Player> {
        Some(self.friend.as_ref()?.side.opponent())
    }

    /// `You`, `Computer: Hard`, or between two people the colour.
    pub fn title(&self, side: Player, wording: Wording) -> String {
        match self.on(side).level {
            Some(level) => format!("Computer: {level}"),
            None if self.lone_person().is_some() => "You".to_owned(),
            None => wording.name(side).to_owned(),
        }
    }

    /// Gives a seat the name that the visitor has typed.
    pub fn rename(&mut self, side: Player, name: String) {
        self.seated[side.index()].name = name;
        self.own_names[side.index()] = None;
    }

    /// Gives a seat the name in a link, for that link's game.
    pub fn seat_guest(&mut self, side: Player, name: &str) {
        let seat = &mut self.seated[side.index()];
        if seat.name() != name {
            let own = std::mem::replace(&mut seat.name, name.to_owned());
            self.own_names[side.index()].get_or_insert(own);
        }
    }

    pub fn without_guests(&self) -> Self {
        let mut next = self.clone();
        next.friend = None;
        for (seat, own) in next.seated.iter_mut().zip(&mut next.own_names) {
            own.take().inspect(|own| seat.name.clone_from(own));
        }
        next
    }

    /// The players once the computer has the seats marked in `computers`, and people the others.
    pub fn reseated(&self, computers: [bool; 2]) -> Self {
        if computers == self.computers() {
            return self.clone();
        }
        let mut everyone = self.seated.iter().chain(&self.waiting);
        let usual = everyone.find_map(|seat| seat.level);
        let mut next = self.without_guests();
        // Of two people, one who has given a name is more likely to be the one who stays.
        let named = next.seated.each_ref().map(|seat| !seat.name().is_empty());
        if self.computers() == [false; 2] && computers[0] != computers[1] && named == computers {
            next.seated.swap(0, 1);
        }
        let changes = (0..2).filter(|&side| self.computers()[side] != computers[side]);
        for side in changes.clone().rev() {
            next.waiting.insert(0, next.seated[side].clone());
        }
        for side in changes {
            let fits = |seat: &Seat| seat.level.is_some() == computers[side];
            next.seated[side] = match next.waiting.iter().position(fits) {
                Some(index) => next.waiting.remove(index),
                None => Seat {
                    level: computers[side].then_some(usual.unwrap_or(Level::Random)),
                    name: String::new(),
                },
            };
        }
        next
    }
}
