//! The fields of a stored game that versions 2 and 3 have in common: its rules, moves and times.

use super::{VariationsToWrite, is_default};
use crate::live::is_game_id;
use crate::notation::pgn::{EarlyEnding, LossReason};
use crate::notation::{read_columns, write_columns};
use crate::page::record::{
    Cursor, GameRecord, MainLine, Millis, Mover, Participant, Players, Timestamped,
};
use crate::rules::{Game, Player, Rules};
use serde::{Deserialize, Serialize};

/// A game with a time or a revision this high is treated as damaged, so that adding to either
/// number can never overflow.
pub const TIME_AND_REVISION_LIMIT: u64 = 1 << 52;

#[derive(Default, Serialize, Deserialize)]
pub struct CommonFields {
    pub id: String,
    pub created: Millis,
    pub updated: Millis,
    pub revision: u64,
    pub width: usize,
    pub height: usize,
    pub connect: usize,
    /// The side that moves first, unless that is Red.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<String>,
    pub moves: StoredMoves,
    /// When the main line last changed.
    pub moves_at: Millis,
    /// When the players last changed, unless that is the time of `created`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players_at: Option<Millis>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variations: Vec<StoredVariation>,
    /// The variations that have been deleted or restored.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cuts: Vec<StoredDeletion>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deleted: bool,
    /// When the game was last deleted or restored.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deleted_at: Millis,
    /// How the game ended away from the board: `red resigned` or `draw`, for example.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<String>,
    /// For a game migrated from version 1: its time, and checksums of its moves and its players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version_1: Option<[u64; 3]>,
    /// The cursor, unless it is at the end of the main line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<StoredCursor>,
}

/// The columns of some moves from the empty board, which are stored as text such as `4453`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StoredMoves(pub Vec<usize>);

#[derive(Serialize, Deserialize)]
pub struct StoredVariation {
    moves: StoredMoves,
    /// When the variation was first tried.
    at: Millis,
}

/// Marks the last of `moves`, and every move after it, as deleted or as restored.
#[derive(Serialize, Deserialize)]
pub struct StoredDeletion {
    moves: StoredMoves,
    at: Millis,
    deleted: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredCursor {
    line: StoredMoves,
    /// How many of the line's moves are on the board.
    shown: usize,
    #[serde(default)]
    taking_back: bool,
}

impl CommonFields {
    pub(super) fn new(record: &GameRecord, to_write: VariationsToWrite) -> Self {
        let (rules, cursor) = (record.game().rules(), &record.cursor);
        let (mut variations, mut cuts) = (Vec::new(), Vec::new());
        if to_write == VariationsToWrite::All {
            record.tree.visit_nodes(|moves, tried_at, deleted| {
                if let Some(at) = tried_at {
                    let moves = StoredMoves(moves.to_vec());
                    variations.push(StoredVariation { moves, at });
                }
                if deleted.at > 0 {
                    cuts.push(StoredDeletion {
                        moves: StoredMoves(moves.to_vec()),
                        at: deleted.at,
                        deleted: deleted.value,
                    });
                }
            });
        } else if !record.tree.is_on_main_line(&cursor.line) {
            // The exact time is not needed, because a merge with the full stored game keeps the
            // earlier of the two times.
            variations.push(StoredVariation {
                moves: StoredMoves(cursor.line.clone()),
                at: record.updated_at,
            });
        }
        Self {
            id: record.id.clone(),
            created: record.created_at,
            updated: record.updated_at,
            revision: record.revision,
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            first: (rules.first() != Player::Red)
                .then(|| rules.first().lowercase_name().to_owned()),
            moves: StoredMoves(record.game().moves().to_vec()),
            moves_at: record.main_line().changed_at,
            players_at: Some(record.players.at).filter(|&at| at != record.created_at),
            variations,
            cuts,
            deleted: record.is_deleted(),
            deleted_at: record.deleted.at,
            forfeit: record.early_ending.map(early_ending_text),
            version_1: record.version_1_source,
            place: (*cursor != Cursor::end_of(record.game().moves())).then(|| StoredCursor {
                line: StoredMoves(cursor.line.clone()),
                shown: cursor.moves_shown,
                taking_back: cursor.is_taking_back,
            }),
        }
    }

    /// Returns the main line, with every move credited to the two `seated` players, or `None` if
    /// the rules or the moves are illegal.
    pub fn main_line(&self, seated: &[Participant; 2]) -> Option<MainLine> {
        let first = self.first.as_deref().unwrap_or("red").parse().ok()?;
        let rules = Rules::new(self.width, self.height, self.connect).ok()?;
        let game = self.moves.to_game(rules.with_first(first))?;
        Some(MainLine::played_by(game, self.moves_at, seated))
    }

    /// Returns `None` if an id, a time, the revision or a variation is invalid.
    pub fn into_record(
        self,
        match_id: String,
        main_line: MainLine,
        players: Players,
    ) -> Option<GameRecord> {
        let players_at = self.players_at.unwrap_or(self.created);
        let updated_at = [self.updated, self.moves_at, self.deleted_at, players_at]
            .into_iter()
            .chain(self.variations.iter().map(|variation| variation.at))
            .chain(self.cuts.iter().map(|cut| cut.at))
            .max()?;
        if updated_at.max(self.created).max(self.revision) >= TIME_AND_REVISION_LIMIT
            || !is_game_id(&self.id)
            || !is_game_id(&match_id)
        {
            return None;
        }

        let rules = main_line.game.rules();
        let mut record = GameRecord {
            created_at: self.created,
            updated_at,
            revision: self.revision,
            deleted: Timestamped {
                at: self.deleted_at,
                value: self.deleted,
            },
            version_1_source: self.version_1,
            early_ending: self.forfeit.as_deref().and_then(parse_early_ending),
            ..GameRecord::new(self.id, match_id, main_line, players)
        };
        record.players.at = players_at;
        for StoredVariation { moves, at } in self.variations {
            record.tree.insert_line(moves.to_game(rules)?.moves(), at);
        }
        for cut in self.cuts {
            let deleted = Timestamped {
                at: cut.at,
                value: cut.deleted,
            };
            record.tree.set_deleted(&cut.moves.0, deleted);
        }
        if let Some(cursor) = self.place {
            record.cursor = Cursor::new(&cursor.line.0, cursor.shown, cursor.taking_back);
            record.repair_cursor();
        }
        Some(record)
    }
}

impl StoredMoves {
    /// Returns `None` if a move is illegal.
    fn to_game(&self, rules: Rules) -> Option<Game> {
        Game::from_moves(rules, self.0.iter().copied()).ok()
    }
}

impl TryFrom<String> for StoredMoves {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        read_columns(&text).map(Self).ok_or("not a list of columns")
    }
}

impl From<StoredMoves> for String {
    fn from(moves: StoredMoves) -> Self {
        write_columns(&moves.0)
    }
}

const fn loss_word(reason: LossReason) -> &'static str {
    match reason {
        LossReason::Resignation => "resigned",
        LossReason::Time => "time",
        LossReason::Infraction => "forfeited",
        LossReason::Unknown => "lost",
    }
}

fn early_ending_text(ending: EarlyEnding) -> String {
    match ending {
        EarlyEnding::Loss(loser, reason) => {
            format!("{} {}", loser.lowercase_name(), loss_word(reason))
        }
        EarlyEnding::Draw => "draw".to_owned(),
    }
}

fn parse_early_ending(text: &str) -> Option<EarlyEnding> {
    if text == "draw" {
        return Some(EarlyEnding::Draw);
    }
    let (loser, word) = parse_side_and_word(text)?;
    let reason = (LossReason::ALL.into_iter()).find(|&reason| loss_word(reason) == word);
    Some(EarlyEnding::Loss(
        loser,
        reason.unwrap_or(LossReason::Unknown),
    ))
}

/// Splits text such as `red resigned` into the side and the word after it.
pub fn parse_side_and_word(text: &str) -> Option<(Player, &str)> {
    let (side, word) = text.split_once(' ')?;
    Some((side.parse().ok()?, word))
}

/// Credits `mover` with the move at `first_index`, and with every later move of the same side.
pub fn credit_moves_from(movers: &mut [Mover], first_index: usize, mover: &Mover) {
    for credited in movers.iter_mut().skip(first_index).step_by(2) {
        credited.clone_from(mover);
    }
}
