//! The address of the Openings screen, and of a drill that starts there.

use super::parse::Address;
use super::position_key;
use super::print::Parameters;
use crate::computer::Level;
use crate::notation::{read_columns, write_moves};
use crate::printable::sanitise_name;
use crate::rules::{Game, Player, Rules};

/// The values of `side=`, for the side that moved first and for the other.
const SIDE_NAMES: [&str; 2] = ["first", "second"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpeningsRoute {
    /// The moves on the board, with Red first. `None` is the empty board that has the most games.
    pub board: Option<Game>,
    pub filters: OpeningsFilters,
    /// Which page of the list of games is shown, counted from 0.
    pub page_index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpeningsFilters {
    /// Whose games count, or `None` to let the screen choose.
    pub player: Option<PlayerFilter>,
    /// The player's side, where Red stands for whichever side moved first.
    pub side: Option<Player>,
    pub opponent: PlayerFilter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlayerFilter {
    #[default]
    Anyone,
    You,
    Computer(Level),
    Name(String),
    Unnamed,
}

/// A position in Openings from which the opening drill starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrillStart {
    pub board: Game,
    /// The user's side, which need not be the side to move.
    pub side: Player,
    /// The filters to return to after the drill.
    pub filters: OpeningsFilters,
}

impl OpeningsRoute {
    pub(super) fn parse(address: &Address, game: Option<Game>) -> Self {
        let with_red_first = |game: Game| {
            Game::from_moves(game.rules().with_red_first(), game.moves().iter().copied()).ok()
        };
        Self {
            board: game.and_then(with_red_first),
            filters: OpeningsFilters::parse(address),
            page_index: address.index("page"),
        }
    }

    pub(super) fn format(&self, parameters: &mut Parameters) -> String {
        self.filters.format(parameters);
        parameters.add_index("page", self.page_index);
        match &self.board {
            Some(board) => format!("#openings&pos={}", position_key(board)),
            None => "#openings".to_owned(),
        }
    }
}

impl DrillStart {
    pub fn openings_route(&self) -> OpeningsRoute {
        OpeningsRoute {
            board: Some(self.board.clone()),
            filters: self.filters.clone(),
            page_index: 0,
        }
    }

    pub(super) fn parse(address: &Address) -> Option<Self> {
        let moves = read_columns(&address.value_or_empty("from"))?;
        Some(Self {
            board: Game::from_moves(Rules::STANDARD, moves).ok()?,
            side: address.value("as")?.parse().ok()?,
            filters: OpeningsFilters::parse(address),
        })
    }

    pub(super) fn format(&self, parameters: &mut Parameters) {
        parameters.add("from", &write_moves(&self.board));
        parameters.add("as", self.side.lowercase_name());
        self.filters.format(parameters);
    }
}

impl OpeningsFilters {
    fn parse(address: &Address) -> Self {
        let side_name = address.value_or_empty("side");
        let player = |key| PlayerFilter::parse(&address.value(key)?);
        Self {
            player: player("games-of"),
            side: (Player::BOTH.into_iter()).find(|side| SIDE_NAMES[side.index()] == side_name),
            opponent: player("against").unwrap_or_default(),
        }
    }

    fn format(&self, parameters: &mut Parameters) {
        if let Some(player) = &self.player {
            parameters.add_encoded("games-of", &player.format());
        }
        if let Some(side) = self.side {
            parameters.add("side", SIDE_NAMES[side.index()]);
        }
        if self.opponent != PlayerFilter::Anyone {
            parameters.add_encoded("against", &self.opponent.format());
        }
    }
}

impl PlayerFilter {
    fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(':').unwrap_or((text, "")) {
            ("anyone", _) => Self::Anyone,
            ("you", _) => Self::You,
            ("level", level) => Self::Computer(level.parse().ok()?),
            ("name", name) => Self::Name(sanitise_name(name)),
            ("unnamed", _) => Self::Unnamed,
            _ => return None,
        })
    }

    fn format(&self) -> String {
        match self {
            Self::Anyone => "anyone".to_owned(),
            Self::You => "you".to_owned(),
            Self::Computer(level) => format!("level:{}", level.key()),
            Self::Name(name) => format!("name:{name}"),
            Self::Unnamed => "unnamed".to_owned(),
        }
    }
}
