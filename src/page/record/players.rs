//! Who plays a match. A name and its points stay with a player, whatever colour that player has.

use crate::computer::Level;
use crate::rules::{Outcome, Player};
use crate::text::Colours;

/// A computer level, or `None` for a person.
pub type Seat = Option<Level>;

/// Red's wins, Black's wins and draws.
pub type Score = [u32; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entrant {
    /// Empty for a player with no name of their own.
    pub name: String,
    pub level: Seat,
    /// Wins in the match before this game.
    pub points: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Players {
    /// Red, then Black.
    pub seated: [Entrant; 2],
    /// Those who gave up a seat, the latest first. They return when one of their kind is wanted.
    pub waiting: Vec<Entrant>,
    /// Draws in the match before this game.
    pub draws: u32,
}

impl Players {
    pub fn on(&self, side: Player) -> &Entrant {
        &self.seated[side.index()]
    }

    /// Whether the computer plays Red, and whether it plays Black.
    pub fn computers(&self) -> [bool; 2] {
        self.seated
            .each_ref()
            .map(|entrant| entrant.level.is_some())
    }

    pub fn are_computers(&self) -> bool {
        self.computers() == [true; 2]
    }

    pub fn score(&self) -> Score {
        [self.seated[0].points, self.seated[1].points, self.draws]
    }

    /// The side of a person who plays the computer.
    pub fn lone_person(&self) -> Option<Player> {
        let is_alone = |&side: &Player| {
            self.on(side).level.is_none() && self.on(side.opponent()).level.is_some()
        };
        Player::BOTH.into_iter().find(is_alone)
    }

    /// The player's own name, or else [`Self::title`].
    pub fn name(&self, side: Player, colours: Colours) -> String {
        match self.on(side).name.trim_end() {
            "" => self.title(side, colours),
            name => name.to_owned(),
        }
    }

    /// `You`, `Computer: Hard`, or between two people the colour.
    pub fn title(&self, side: Player, colours: Colours) -> String {
        match self.on(side).level {
            Some(level) => format!("Computer: {}", level.name()),
            None if self.lone_person().is_some() => "You".to_owned(),
            None => colours.name(side).to_owned(),
        }
    }

    /// The players of the next game, if this one ends in `outcome`.
    pub fn after(&self, outcome: Option<Outcome>) -> Self {
        let mut next = self.clone();
        let tally = outcome.map(|outcome| match outcome {
            Outcome::Win(side) => &mut next.seated[side.index()].points,
            Outcome::Draw => &mut next.draws,
        });
        if let Some(tally) = tally {
            *tally = tally.saturating_add(1);
        }
        next
    }

    /// The same players in a new match.
    pub fn without_points(&self) -> Self {
        let mut next = Self {
            draws: 0,
            ..self.clone()
        };
        next.seated
            .iter_mut()
            .chain(&mut next.waiting)
            .for_each(|entrant| entrant.points = 0);
        next
    }

    /// The players once the computer has the seats marked in `computers`, and people the others.
    pub fn reseated(&self, computers: [bool; 2]) -> Self {
        let everyone = || self.seated.iter().chain(&self.waiting);
        let usual = everyone()
            .find_map(|entrant| entrant.level)
            .unwrap_or(Level::Random);
        let mut next = self.clone();
        // Of two people, one who has given a name is more likely to be the one who stays.
        let named = self
            .seated
            .each_ref()
            .map(|entrant| !entrant.name.is_empty());
        if self.computers() == [false; 2] && computers[0] != computers[1] && named == computers {
            next.seated.swap(0, 1);
        }
        let changes = [0, 1]
            .into_iter()
            .filter(|&side| self.computers()[side] != computers[side]);
        for side in changes.clone().rev() {
            next.waiting.insert(0, next.seated[side].clone());
        }
        for side in changes {
            let fits = |entrant: &Entrant| entrant.level.is_some() == computers[side];
            next.seated[side] = match next.waiting.iter().position(fits) {
                Some(index) => next.waiting.remove(index),
                None => Entrant {
                    level: computers[side].then_some(usual),
                    ..Entrant::default()
                },
            };
        }
        next
    }
}
