//! The main line of a game: the moves that were played, and who made each. Only a new move changes
//! who is credited with a move, although a player's name may be corrected.

use super::{Millis, Participant, PlayerId, PlayerLabel, Players};
use crate::computer::Level;
use crate::rules::{Game, Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MainLine {
    pub game: Game,
    /// The player who made each move.
    pub movers: Vec<Mover>,
    /// When the moves last changed.
    pub changed_at: Millis,
}

/// The player who made a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mover {
    pub id: PlayerId,
    pub role: Role,
    /// The player's name, which is empty if the player has not given one.
    pub name: String,
}

/// The kind of player who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// A person at this device.
    Person,
    /// A person on another device, whose move came from the server, a link, a file or pasted text.
    Friend,
    /// No player. The page generated this setup move, to reach a board that was drawn or pasted as
    /// a grid.
    Nobody,
    #[serde(untagged)]
    Computer(Level),
}

impl MainLine {
    /// Makes a main line from `game`. `mover_of_index` is called with each move's index, and
    /// returns who made that move.
    pub fn new(game: Game, changed_at: Millis, mover_of_index: impl FnMut(usize) -> Mover) -> Self {
        let movers = (0..game.moves().len()).map(mover_of_index).collect();
        Self {
            game,
            movers,
            changed_at,
        }
    }

    /// Makes a main line from `game`, and credits all of its moves to the two players in `seats`.
    pub fn played_by(game: Game, changed_at: Millis, seats: &[Participant; 2]) -> Self {
        let rules = game.rules();
        let mover = |index| Mover::from(&seats[rules.side_to_move_after(index).index()]);
        Self::new(game, changed_at, mover)
    }

    /// Makes a main line from a game that came in a link or a file. The seated `players` made all
    /// of its moves but the first `setup_move_count`.
    pub fn played_elsewhere(
        game: Game,
        changed_at: Millis,
        players: &Players,
        setup_move_count: usize,
    ) -> Self {
        let rules = game.rules();
        Self::new(game, changed_at, |index| {
            let seat = players.on_side(rules.side_to_move_after(index));
            match index < setup_move_count {
                true => Mover::for_setup_move(seat),
                false => Mover {
                    role: Role::Friend,
                    ..seat.into()
                },
            }
        })
    }

    /// Returns the player who made each move of `side`.
    pub fn movers_of(&self, side: Player) -> impl DoubleEndedIterator<Item = &Mover> {
        let first = usize::from(side != self.game.rules().first());
        self.movers.iter().skip(first).step_by(2)
    }

    /// Returns the player who made the latest move of `side`. The game's result counts for this
    /// player.
    pub fn last_mover(&self, side: Player) -> Mover {
        let last = self.movers_of(side).next_back();
        last.cloned().unwrap_or(Mover::NOBODY)
    }

    pub fn has_move_by(&self, id: PlayerId) -> bool {
        let is_theirs = |mover: &Mover| mover.id == id && mover.role != Role::Nobody;
        self.movers.iter().any(is_theirs)
    }

    /// Returns the person's side, if one side's latest move was made by a person at this device and
    /// the other side's by the computer.
    pub fn person_against_computer(&self) -> Option<Player> {
        let role = |side| self.last_mover(side).role;
        Player::BOTH.into_iter().find(|&side| {
            role(side) == Role::Person && matches!(role(side.opponent()), Role::Computer(_))
        })
    }

    /// Returns how many moves at the start of the game were generated to reach a drawn or pasted
    /// board.
    pub fn setup_move_count(&self) -> usize {
        let is_setup_move = |mover: &&Mover| mover.role == Role::Nobody;
        self.movers.iter().take_while(is_setup_move).count()
    }

    /// Whether the user made the move at `index`. It is false if people at this device played both
    /// sides, since either of them may be a guest.
    pub fn is_users_move(&self, index: usize) -> bool {
        let is_person = |mover: &Mover| mover.role == Role::Person;
        let mut opponents = self.movers_of(self.game.rules().side_to_move_after(index + 1));
        is_person(&self.movers[index]) && !opponents.any(is_person)
    }

    /// Returns the label of `mover` on `side`: a name, the computer's level, `You` against the
    /// computer, or else the colour.
    pub fn label<'a>(&self, mover: &'a Mover, side: Player) -> PlayerLabel<'a> {
        let faces_computer = matches!(self.last_mover(side.opponent()).role, Role::Computer(_));
        match (mover.role, mover.name.as_str()) {
            (Role::Computer(level), "") => PlayerLabel::Computer(level),
            (Role::Computer(level), name) => PlayerLabel::NamedComputer(name, level),
            (Role::Person, "") if faces_computer => PlayerLabel::You,
            (_, "") => PlayerLabel::Colour(side),
            (_, name) => PlayerLabel::Name(name),
        }
    }
}

impl Mover {
    pub const NOBODY: Self = Self {
        id: 0,
        role: Role::Nobody,
        name: String::new(),
    };

    /// Returns the mover of a setup move. The mover has the id of `player`, so that the game's
    /// result still counts for that player.
    pub fn for_setup_move(player: &Participant) -> Self {
        let (id, role, name) = (player.id, Role::Nobody, String::new());
        Self { id, role, name }
    }

    pub fn to_participant(&self) -> Participant {
        let level = match self.role {
            Role::Computer(level) => Some(level),
            _ => None,
        };
        let (id, name) = (self.id, self.name.clone());
        Participant { id, name, level }
    }
}

impl From<&Participant> for Mover {
    fn from(player: &Participant) -> Self {
        let role = player.level.map_or(Role::Person, Role::Computer);
        let (id, name) = (player.id, player.name().to_owned());
        Self { id, role, name }
    }
}
