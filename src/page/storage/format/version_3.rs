//! The JSON of a game and of the board in version 3, the current version.

use super::common::{CommonFields, TIME_AND_REVISION_LIMIT, credit_moves_from};
use super::notes::NoteFields;
use super::{CURRENT_VERSION, MaybeDamaged, VariationsToWrite, is_default};
use crate::computer::Level;
use crate::live::is_game_id;
use crate::page::record::{
    FileTags, FriendInfo, GameNotes, GameRecord, MainLine, Millis, Mover, PairScore, Participant,
    PlayerId, Players, Role, Timestamped, WaitingPlayer,
};
use crate::page::storage::BoardState;
use crate::printable::sanitise_typed_name;
use crate::rules::{Player, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    version: u64,
    #[serde(flatten)]
    common: CommonFields,
    #[serde(rename = "match")]
    match_id: String,
    /// The game's origin id, unless that equals its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
    /// Red, Black, and then the players who gave up a seat.
    players: Vec<StoredPlayer>,
    /// Whether the players came with a link or with a friend's game.
    #[serde(default, skip_serializing_if = "is_default")]
    guests: bool,
    /// Who made the moves. The list is empty if the two seated players made them all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    played_by: Vec<MoverChange>,
    /// Whether the game began from a position in another game.
    #[serde(default, skip_serializing_if = "is_default")]
    played_on: bool,
    /// The match's scores before this game, if they were reported with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<Vec<PairScore>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<FriendInfo>,
    /// When the `friend` field last changed.
    #[serde(default, skip_serializing_if = "is_default")]
    friend_at: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<FileTags>,
    #[serde(flatten)]
    notes: NoteFields,
    /// Fields that a later release has added, which are written back unchanged.
    #[serde(flatten)]
    unknown_fields: Map<String, Value>,
}

/// A seated or a waiting player. Only a waiting player has `side` and `left_mid_game`.
#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    id: PlayerId,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    left_mid_game: bool,
}

/// A move's number, counted from 1, and the id, role and name of the player who had that move's
/// side from then on.
#[derive(Serialize, Deserialize)]
struct MoverChange(usize, PlayerId, Role, String);

#[derive(Serialize, Deserialize)]
pub struct StoredBoard {
    game: StoredGame,
    /// The game that was on the board before `game`.
    left: Option<MaybeDamaged<StoredGame>>,
    /// The user's own players, while players from a link or a friend's game are seated.
    own_players: Option<Vec<StoredPlayer>>,
    next_board: Option<Rules>,
    /// The id of the game against a friend that was shown in place of the current game.
    friend_game: Option<String>,
}

impl StoredGame {
    pub(super) fn new(record: &GameRecord, to_write: VariationsToWrite) -> Self {
        Self {
            version: CURRENT_VERSION,
            common: CommonFields::new(record, to_write),
            match_id: record.match_id.clone(),
            origin: (record.origin_id != record.id).then(|| record.origin_id.clone()),
            players: to_stored_players(record.players()),
            guests: record.players().are_guests,
            played_by: mover_changes(record.main_line(), &record.players().seated),
            played_on: record.began_from_other_game,
            earlier: record.earlier_scores.clone(),
            friend: record.friend_info.value.clone(),
            friend_at: record.friend_info.at,
            tags: record.file_tags.clone(),
            notes: match to_write {
                VariationsToWrite::All => NoteFields::from(&record.notes),
                VariationsToWrite::OnlyAtCursor => NoteFields::default(),
            },
            unknown_fields: record.unknown_fields.clone(),
        }
    }

    /// Returns `None` if the game is damaged, or of another version.
    pub fn into_record(self) -> Option<GameRecord> {
        let notes = GameNotes::from(self.notes);
        let changed_at = self.friend_at.max(notes.changed_at());
        if self.version != CURRENT_VERSION || changed_at >= TIME_AND_REVISION_LIMIT {
            return None;
        }
        let players = from_stored_players(self.players, self.guests)?;
        let mut main_line = self.common.main_line(&players.seated)?;
        for MoverChange(number, id, role, name) in self.played_by {
            let name = sanitise_typed_name(&name);
            let mover = Mover { id, role, name };
            credit_moves_from(&mut main_line.movers, number.checked_sub(1)?, &mover);
        }
        let record = self.common.into_record(self.match_id, main_line, players)?;
        let origin_id = self.origin.filter(|id| is_game_id(id));
        Some(GameRecord {
            origin_id: origin_id.unwrap_or(record.origin_id),
            updated_at: record.updated_at.max(changed_at),
            notes,
            file_tags: self.tags,
            began_from_other_game: self.played_on,
            earlier_scores: self.earlier,
            friend_info: Timestamped {
                at: self.friend_at,
                value: self.friend,
            },
            unknown_fields: self.unknown_fields,
            ..record
        })
    }
}

impl StoredBoard {
    pub fn new(board: &BoardState, is_stored: impl Fn(&GameRecord) -> bool) -> Self {
        let to_stored_game = |record| match is_stored(record) {
            true => StoredGame::new(record, VariationsToWrite::OnlyAtCursor),
            false => StoredGame::new(record, VariationsToWrite::All),
        };
        let previous_game = board.previous_game.as_ref().map(to_stored_game);
        Self {
            game: to_stored_game(&board.record),
            left: previous_game.map(MaybeDamaged::Valid),
            own_players: board.own_players.as_ref().map(to_stored_players),
            next_board: board.next_rules,
            friend_game: board.friend_game_id.clone(),
        }
    }

    /// Returns `None` if the current game is damaged. A damaged previous game is only left out.
    pub fn into_board(self) -> Option<BoardState> {
        let previous_game = self.left.and_then(MaybeDamaged::into_valid);
        Some(BoardState {
            record: self.game.into_record()?,
            previous_game: previous_game.and_then(StoredGame::into_record),
            own_players: (self.own_players).and_then(|stored| from_stored_players(stored, false)),
            next_rules: self.next_board,
            friend_game_id: self.friend_game,
        })
    }
}

/// Returns `None` if there are fewer than two players.
fn from_stored_players(stored: Vec<StoredPlayer>, are_guests: bool) -> Option<Players> {
    let mut everyone = stored.into_iter().map(|stored| WaitingPlayer {
        participant: Participant {
            id: stored.id,
            name: sanitise_typed_name(&stored.name),
            level: stored.level,
        },
        side: stored.side,
        left_mid_game: stored.left_mid_game,
    });
    Some(Players {
        seated: [everyone.next()?.participant, everyone.next()?.participant],
        waiting: everyone.collect(),
        are_guests,
    })
}

fn to_stored_players(players: &Players) -> Vec<StoredPlayer> {
    let to_stored = |player: &Participant| StoredPlayer {
        id: player.id,
        name: player.name.clone(),
        level: player.level,
        side: None,
        left_mid_game: false,
    };
    let seated = players.seated.iter().map(to_stored);
    let waiting = players.waiting.iter().map(|waiting| StoredPlayer {
        side: waiting.side,
        left_mid_game: waiting.left_mid_game,
        ..to_stored(&waiting.participant)
    });
    seated.chain(waiting).collect()
}

/// Lists each move that was made by someone other than its side's previous mover. A side's first
/// move is compared with the `seated` player.
fn mover_changes(main_line: &MainLine, seated: &[Participant; 2]) -> Vec<MoverChange> {
    let mut current_movers = seated.each_ref().map(Mover::from);
    let mut changes = Vec::new();
    for (index, mover) in main_line.movers.iter().enumerate() {
        let side = main_line.game.rules().side_to_move_after(index);
        if *mover != current_movers[side.index()] {
            let name = mover.name.clone();
            changes.push(MoverChange(index + 1, mover.id, mover.role, name));
            current_movers[side.index()] = mover.clone();
        }
    }
    changes
}
