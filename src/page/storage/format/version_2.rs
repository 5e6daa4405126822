//! The JSON of a game in version 2, which identified a person by name, and a match by the ids of
//! its games.
//!
//! Every tab and device must give a migrated game and its players the same ids, so no id that this
//! module makes is random.

use super::MaybeDamaged;
use super::common::{CommonFields, StoredMoves, credit_moves_from, parse_side_and_word};
use crate::computer::Level;
use crate::live::{is_game_id, server_name_of_room};
use crate::page::record::{
    FriendInfo, FriendStage, GameRecord, MainLine, MatchScore, Mover, PairScore, Participant,
    Players, Role, Timestamped, Transport, WaitingPlayer,
};
use crate::page::storage::{BoardState, checksum};
use crate::printable::sanitise_typed_name;
use crate::rules::Player;
use serde::Deserialize;
use serde_json::{Map, Value};

/// A game, or the board: version 2 stored the board as a game with one more field.
#[derive(Default, Deserialize)]
pub struct StoredGame {
    version: u64,
    #[serde(flatten)]
    common: CommonFields,
    /// Red, Black, and then the players who gave up a seat.
    players: Vec<StoredPlayer>,
    /// The names of the user's own players, while players from a link have their seats.
    #[serde(default)]
    own_names: [Option<String>; 2],
    /// How many of the match's games were drawn before this one.
    #[serde(default)]
    draws: u32,
    /// The score of each pair of players before this game, the latest pair first.
    pairings: Option<Vec<([StoredPlayer; 2], MatchScore)>>,
    played_by: Option<StoredMovers>,
    /// Whether the game is played with a friend by exchanging links.
    #[serde(default)]
    by_link: bool,
    /// The friend's side and tag, such as `black 7f291b`.
    friend: Option<String>,
    /// The game that was on the board before this one. Only the board has this field.
    left: Option<MaybeDamaged<Box<StoredGame>>>,
    #[serde(flatten)]
    unknown_fields: Map<String, Value>,
}

#[derive(Clone, Deserialize)]
pub struct StoredPlayer {
    #[serde(default)]
    pub name: String,
    pub level: Option<Level>,
    /// How many of the match's games the player had won before this one.
    #[serde(default)]
    pub points: u32,
}

/// Who made the moves of a game.
#[derive(Deserialize)]
struct StoredMovers {
    /// The game's moves at the time when this struct was written.
    moves: StoredMoves,
    /// Each entry has a move's number, counted from 1, and the role and name of the player who had
    /// that move's side from then on.
    from: Vec<(usize, Role, String)>,
}

/// The ids that a game of version 2 has in version 3.
struct MigratedIds {
    id: String,
    origin_id: String,
    match_id: String,
}

impl StoredGame {
    /// Makes a game with only the fields that version 1 had too.
    pub fn new(common: CommonFields, players: Vec<StoredPlayer>, draws: u32) -> Self {
        Self {
            version: 2,
            common,
            players,
            draws,
            ..Self::default()
        }
    }

    /// Returns `None` if the current game is damaged. A damaged previous game is only left out.
    pub fn into_board(mut self) -> Option<BoardState> {
        let mut own_players = self.players.clone();
        for (player, own_name) in own_players.iter_mut().zip(&self.own_names) {
            if let Some(own_name) = own_name {
                player.name.clone_from(own_name);
            }
        }
        let previous_game = self.left.take().and_then(MaybeDamaged::into_valid);
        Some(BoardState {
            record: self.into_record()?,
            previous_game: previous_game.and_then(|game| game.into_record()),
            own_players: seat_first_two(assign_player_ids(&own_players)),
            next_rules: None,
            friend_game_id: None,
        })
    }

    /// Returns `None` if the game is damaged, or of another version.
    pub fn into_record(mut self) -> Option<GameRecord> {
        if self.version != 2 || self.players.len() < 2 {
            return None;
        }
        let pair_scores = self.pair_scores();
        // In version 2, a player whose name was typed over got their score back by typing the name
        // again. Such a player becomes a waiting player, so that this still works.
        let mut everyone = assign_player_ids(&self.players);
        for player in pair_scores.iter().flat_map(|(pair, _)| pair) {
            if !player.name().is_empty() && everyone.iter().all(|known| known.id != player.id) {
                everyone.push(player.clone());
            }
        }
        let mut players = seat_first_two(everyone)?;
        let main_line = self.main_line(&players)?;
        let friend = self.friend_info(&main_line, &players, pair_scores.is_empty());
        players.are_guests = friend.is_some() || self.own_names != [None, None];
        let earlier_scores = earlier_scores(&pair_scores, &players, &main_line, friend.is_some());

        let began_from_other_game = self.common.id.ends_with("-on");
        let ids = self.migrated_ids(friend.as_ref());
        self.common.id = ids.id;
        let record = self.common.into_record(ids.match_id, main_line, players)?;
        Some(GameRecord {
            origin_id: ids.origin_id,
            began_from_other_game,
            earlier_scores: Some(earlier_scores),
            friend_info: Timestamped {
                at: friend.as_ref().map_or(0, |_| record.players.at),
                value: friend,
            },
            unknown_fields: self.unknown_fields,
            ..record
        })
    }

    /// Works out the game's ids in version 3 from its old id. Version 2 added `-r2`, `-r3` and so
    /// on to a game's id for each rematch, and `--2` when the game was split into two.
    fn migrated_ids(&self, friend: Option<&FriendInfo>) -> MigratedIds {
        let old_id = &self.common.id;
        let unsplit_id = old_id.split("--").next().unwrap_or_default();
        let transport = friend.map(|friend| &friend.transport);
        let (id, origin_id, match_id) = match (transport, strip_rematch_suffix(unsplit_id)) {
            (Some(Transport::Server { room, .. }), _) => {
                (unsplit_id.to_owned(), unsplit_id.to_owned(), room.clone())
            }
            (Some(Transport::Links { .. }), _) => {
                // A split game may be against another friend, so it has a match of its own. Version
                // 2 named its rematches after it, with `-f` in place of `--`.
                let renamed = old_id.replace("--", "-f");
                let match_id = strip_rematch_suffix(&renamed).unwrap_or(&renamed);
                (old_id.clone(), unsplit_id.to_owned(), match_id.to_owned())
            }
            (None, Some(first_game_id)) => {
                // Two devices could give the same id to different rematches. The time at which each
                // rematch began tells them apart.
                let id = format!("{unsplit_id}-{}", self.common.created);
                (id.clone(), id, first_game_id.to_owned())
            }
            (None, None) => (old_id.clone(), unsplit_id.to_owned(), unsplit_id.to_owned()),
        };
        MigratedIds {
            id,
            origin_id,
            match_id,
        }
    }

    /// Returns the main line with its movers. `played_by` may be out of date, so it applies only to
    /// the moves that it has in common with the game.
    fn main_line(&self, players: &Players) -> Option<MainLine> {
        let mut main_line = self.common.main_line(&players.seated)?;
        let Some(played_by) = &self.played_by else {
            return Some(main_line);
        };
        let pairs = played_by.moves.0.iter().zip(main_line.game.moves());
        let common_count = pairs.take_while(|(old, new)| old == new).count();
        for &(number, role, ref name) in &played_by.from {
            let (index, name) = (number.checked_sub(1)?, sanitise_typed_name(name));
            let is_computer = matches!(role, Role::Computer(_));
            let seated = players.on_side(main_line.game.rules().side_to_move_after(index));
            // Version 2 credited a move with no name to whoever later gave a name for that side.
            let is_mover = |player: &&Participant| {
                player.level.is_some() == is_computer && (name.is_empty() || player.name() == name)
            };
            let known = std::iter::once(seated)
                .chain(players.everyone())
                .find(is_mover);
            let id = known.map_or(checksum(&name), |player| player.id);
            let name = match known {
                Some(player) if role == Role::Person => player.name().to_owned(),
                _ => name,
            };
            let mover = Mover { id, role, name };
            credit_moves_from(&mut main_line.movers[..common_count], index, &mover);
        }
        Some(main_line)
    }

    /// Returns `None` unless the game is live, or is played by links.
    fn friend_info(
        &self,
        main_line: &MainLine,
        players: &Players,
        is_first_game: bool,
    ) -> Option<FriendInfo> {
        let rules = main_line.game.rules();
        let live_id = self.common.id.strip_prefix("live-");
        if let Some((room, round)) = live_id.and_then(|id| id.rsplit_once('-'))
            && server_name_of_room(room).is_some()
        {
            let first_mover = main_line.movers.first();
            let user_moved_first = first_mover.is_some_and(|mover| mover.role == Role::Person);
            return Some(FriendInfo {
                own_side: rules.side_to_move_after(usize::from(!user_moved_first)),
                stage: FriendStage::Playing,
                transport: Transport::Server {
                    room: room.to_owned(),
                    round: round.parse().ok()?,
                    turn: None,
                },
            });
        }
        if !self.by_link || players.computer_sides() != [false; 2] {
            return None;
        }
        // If no side is stored, assume that the friend made the last move.
        let last_side = rules.side_to_move_after(main_line.movers.len() + 1);
        let side_and_tag = self.friend.as_deref().and_then(parse_side_and_word);
        let (friend_side, tag) = side_and_tag.unwrap_or((last_side, ""));
        let has_friend_moved = main_line.movers_of(friend_side).next().is_some();
        Some(FriendInfo {
            own_side: friend_side.opponent(),
            stage: if is_first_game && tag.is_empty() && !has_friend_moved {
                FriendStage::Invited
            } else {
                FriendStage::Playing
            },
            transport: Transport::Links {
                tag: if is_game_id(tag) { tag } else { "" }.to_owned(),
                previous: None,
            },
        })
    }

    /// Returns the score of each pair of players before this game.
    fn pair_scores(&self) -> Vec<([Participant; 2], MatchScore)> {
        let pairings = (self.pairings.clone()).unwrap_or_else(|| self.pairings_from_points());
        let with_ids = |(pair, score): ([StoredPlayer; 2], MatchScore)| {
            let pair = assign_player_ids(&pair);
            ([pair[0].clone(), pair[1].clone()], score)
        };
        pairings.into_iter().map(with_ids).collect()
    }

    /// Works out the score of each pair in a game with no `pairings`. Each player's points count
    /// against every other player.
    fn pairings_from_points(&self) -> Vec<([StoredPlayer; 2], MatchScore)> {
        // Version 2 stored at most four players: a person and a computer for each side.
        let players = &self.players[..self.players.len().min(4)];
        let mut pairings = Vec::new();
        if self.draws > 0 || players.iter().any(|player| player.points > 0) {
            for (index, first) in players.iter().enumerate() {
                for second in &players[index + 1..] {
                    let score = [first.points, second.points, self.draws];
                    pairings.push(([first.clone(), second.clone()], score));
                }
            }
        }
        pairings
    }
}

/// Turns `abc-r2` into `abc`. Returns `None` for an id that is not a rematch's.
fn strip_rematch_suffix(id: &str) -> Option<&str> {
    let (first_game_id, round) = id.rsplit_once("-r")?;
    round.parse::<u32>().is_ok().then_some(first_game_id)
}

/// Gives each player an id. A person's id is the checksum of their name, and a computer's id is 0.
/// If that id is taken, the player gets the next free number.
fn assign_player_ids(stored: &[StoredPlayer]) -> Vec<Participant> {
    let mut players: Vec<Participant> = Vec::new();
    for player in stored {
        let (name, level) = (sanitise_typed_name(&player.name), player.level);
        let mut id = level.map_or(checksum(name.trim()), |_| 0);
        while players.iter().any(|known| known.id == id) {
            id = id.wrapping_add(1);
        }
        players.push(Participant { id, name, level });
    }
    players
}

/// Seats the first two players, and makes the others waiting players. Returns `None` if there are
/// fewer than two players.
fn seat_first_two(everyone: Vec<Participant>) -> Option<Players> {
    let mut everyone = everyone.into_iter();
    let seated = [everyone.next()?, everyone.next()?];
    let waiting = everyone.map(|player| WaitingPlayer {
        participant: player,
        side: None,
        left_mid_game: false,
    });
    Some(Players {
        seated,
        waiting: waiting.collect(),
        are_guests: false,
    })
}

/// Returns the stored scores under the players' new ids, together with the scores that version 2
/// showed for the two seated players and for the two who moved last.
fn earlier_scores(
    pair_scores: &[([Participant; 2], MatchScore)],
    players: &Players,
    main_line: &MainLine,
    is_friend_game: bool,
) -> Vec<PairScore> {
    let last_movers = Player::BOTH.map(|side| main_line.last_mover(side).to_participant());
    let shown_score = |pair: &[Participant; 2]| match pair_scores.first() {
        Some((_, latest)) if is_friend_game => PairScore::new(&players.seated, *latest),
        _ => PairScore::new(pair, score_by_name(pair_scores, pair)),
    };
    let mut scores: Vec<_> = pair_scores
        .iter()
        .map(|(pair, score)| PairScore::new(pair, *score))
        .chain([shown_score(&players.seated), shown_score(&last_movers)])
        .filter(|pair_score| !pair_score.is_zero())
        .collect();
    scores.sort();
    scores.dedup();
    scores
}

/// Returns the score that version 2 showed for `pair`. A stored player with no name matches a
/// player of any name, but the stored pair with the fewest such guesses is preferred.
fn score_by_name(
    pair_scores: &[([Participant; 2], MatchScore)],
    pair: &[Participant; 2],
) -> MatchScore {
    let guesses_needed = |stored: &Participant, player: &Participant| {
        let is_same_name = stored.name() == player.name();
        (stored.level == player.level && (is_same_name || stored.name().is_empty()))
            .then_some(u8::from(!is_same_name))
    };
    let both_orders = pair_scores
        .iter()
        .flat_map(|pair_score| [(pair_score, 0, 1), (pair_score, 1, 0)]);
    let candidates = both_orders.filter_map(|((stored, score), first, second)| {
        let guesses =
            guesses_needed(&stored[first], &pair[0])? + guesses_needed(&stored[second], &pair[1])?;
        Some((guesses, [score[first], score[second], score[2]]))
    });
    candidates
        .min_by_key(|(guesses, _)| *guesses)
        .map_or([0; 3], |(_, score)| score)
}
