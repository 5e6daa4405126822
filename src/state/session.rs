//! One game with its players and their match score: the unit that is saved.

use super::Step;
use crate::computer::Level;
use crate::printable::clean_name;
use crate::rules::{Game, Outcome, Player, Rules};
use serde::{Deserialize, Serialize};

/// A computer level, or `None` for a person.
pub type Seat = Option<Level>;

/// Red's wins, Black's wins and draws.
pub type Score = [u32; 3];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Session {
    /// Tells this game from another that happens to pass through the same position.
    id: u32,
    /// Every move, those that were undone included.
    pub line: Game,
    /// How many of them are on the board.
    pub shown: usize,
    /// Empty for a side with no name of its own.
    pub names: [String; 2],
    pub seats: [Seat; 2],
    /// The match before this game.
    earlier: Score,
    /// This game's place in the score. It is that of its latest ending, so it counts only once.
    point: Option<usize>,
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Game::new(Rules::STANDARD), Default::default(), [None; 2])
    }
}

fn point_of(game: &Game) -> Option<usize> {
    game.outcome().map(|outcome| match outcome {
        Outcome::Win(side) => side.index(),
        Outcome::Draw => 2,
    })
}

impl Session {
    pub(super) fn new(line: Game, names: [String; 2], seats: [Seat; 2]) -> Self {
        Self {
            id: 0,
            shown: line.moves().len(),
            point: point_of(&line),
            line,
            names,
            seats,
            earlier: [0; 3],
        }
    }

    pub(super) fn with_id(self, seed: u64) -> Self {
        Self {
            id: seed as u32,
            ..self
        }
    }

    /// Whether `other` is another game, but the same in every other way.
    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        self.id != other.id && self.clone().with_id(other.id.into()) == *other
    }

    pub(super) fn rematch(&self) -> Self {
        Self {
            earlier: self.score(),
            ..Self::new(Game::new(self.line.rules()), self.names.clone(), self.seats)
        }
    }

    pub fn score(&self) -> Score {
        std::array::from_fn(|i| self.earlier[i].saturating_add(u32::from(self.point == Some(i))))
    }

    pub(super) fn shown_game(&self) -> Game {
        self.line.prefix(self.shown)
    }

    /// Makes `line` the game, with all of it shown.
    pub(super) fn set_line(&mut self, line: Game) {
        self.shown = line.moves().len();
        self.point = point_of(&line).or(self.point);
        self.line = line;
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.line.moves().len()
    }

    pub fn is_unfinished(&self) -> bool {
        !self.line.moves().is_empty() && self.line.outcome().is_none()
    }

    pub fn is_computers_only(&self) -> bool {
        self.seats.iter().all(Option::is_some)
    }

    /// The side's own name, or else its colour.
    pub fn name(&self, side: Player) -> String {
        match self.names[side.index()].trim_end() {
            "" => side.to_string(),
            name => name.to_owned(),
        }
    }

    /// How many moves `step` would show, if it leads anywhere.
    pub fn target(&self, step: Step) -> Option<usize> {
        let last = self.line.moves().len();
        let is_stop = |&moves: &usize| {
            self.seats[self.line.rules().side_after(moves).index()].is_none()
                || self.is_computers_only()
        };
        let target = match step {
            Step::Undo => (0..self.shown).rfind(is_stop)?,
            Step::Redo => (self.shown + 1..last).find(is_stop).unwrap_or(last),
            Step::Back => self.shown.checked_sub(1)?,
            Step::Forward => last.min(self.shown + 1),
            Step::To(moves) => last.min(moves),
        };
        (target != self.shown).then_some(target)
    }
}

/// A session as version 1 stores it; see `docs/storage.md`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    id: u32,
    width: usize,
    height: usize,
    connect: usize,
    /// Counted from 1.
    moves: Vec<usize>,
    shown: usize,
    names: [String; 2],
    seats: [Seat; 2],
    earlier: Score,
    point: Option<usize>,
}

impl From<Session> for Record {
    fn from(session: Session) -> Self {
        let rules = session.line.rules();
        Self {
            id: session.id,
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            moves: session
                .line
                .moves()
                .iter()
                .map(|column| column + 1)
                .collect(),
            shown: session.shown,
            names: session.names,
            seats: session.seats,
            earlier: session.earlier,
            point: session.point,
        }
    }
}

impl TryFrom<Record> for Session {
    type Error = &'static str;

    fn try_from(record: Record) -> Result<Self, Self::Error> {
        let rules = Rules::new(record.width, record.height, record.connect).or(Err("bad size"))?;
        let columns = record.moves.iter().map(|number| number.wrapping_sub(1));
        if record.shown > record.moves.len() || record.point > Some(2) {
            return Err("out of range");
        }
        Ok(Self {
            id: record.id,
            line: Game::from_moves(rules, columns).or(Err("illegal move"))?,
            shown: record.shown,
            names: record.names.map(|name| clean_name(&name)),
            seats: record.seats,
            earlier: record.earlier,
            point: record.point,
        })
    }
}
