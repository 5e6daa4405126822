//! The saved games in the form that Openings searches: every position of each main line.
//!
//! A game that Black began is indexed with its colours swapped. So throughout this screen, Red is
//! the side that moved first.

use crate::computer::Level;
use crate::page::record::{FriendStage, GameRecord, Millis, Mover, Role, fold_case_and_accents};
use crate::page::route::PlayerFilter;
use crate::rules::{Outcome, Player, Position, Rules};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

pub struct GameIndex {
    /// The name that the user gives to friends, without capitals or accents.
    own_name: String,
    games: BTreeMap<String, Rc<IndexedGame>>,
    /// By the id of each unfinished game with a friend, the position in which the user is to move.
    awaited_moves: BTreeMap<String, Position>,
}

pub struct IndexedGame {
    pub id: String,
    pub title: String,
    pub moves: Vec<usize>,
    /// The empty board, and then the position after each move.
    pub positions: Vec<Position>,
    /// The player who moved first, and then the other.
    pub players: [IndexedPlayer; 2],
    pub outcome: Option<Outcome>,
    pub played_at: Millis,
    pub has_date: bool,
    /// The number of moves up to and including the last one that nobody played.
    setup_move_count: usize,
    match_id: String,
    created_at: Millis,
    began_from_other_game: bool,
}

/// Whoever made one side's last move, and so gets the game's result.
pub struct IndexedPlayer {
    pub is_user: bool,
    /// The filter that picks out this player by level or name, or else [`PlayerFilter::Unnamed`].
    pub identity: PlayerFilter,
    /// The indices of the moves that this player made. A seat can change hands during a game.
    pub move_indices: Vec<usize>,
}

impl GameIndex {
    pub fn new(records: impl Iterator<Item = GameRecord>, own_name: &str) -> Self {
        let mut index = Self {
            own_name: fold_case_and_accents(own_name.trim()),
            games: BTreeMap::new(),
            awaited_moves: BTreeMap::new(),
        };
        records.for_each(|record| index.update(&record));
        index
    }

    /// Adds, replaces or removes a game that has changed in storage.
    pub fn update(&mut self, record: &GameRecord) {
        self.games.remove(&record.id);
        self.awaited_moves.remove(&record.id);
        if record.is_deleted() {
            return;
        }
        let game = IndexedGame::new(record, &self.own_name);
        if !record.is_ongoing_friend_game() {
            if game.setup_move_count < game.moves.len() {
                self.games.insert(record.id.clone(), Rc::new(game));
            }
        } else if record.is_own_turn() {
            let position = game.positions[game.moves.len()];
            self.awaited_moves.insert(record.id.clone(), position);
        }
    }

    /// Whether a friend is waiting for the user's move in `position` or its mirror image.
    pub fn is_move_awaited_in(&self, position: &Position) -> bool {
        let is_same = |awaited: &Position| awaited == position || awaited.mirrored() == *position;
        self.awaited_moves.values().any(is_same)
    }

    /// Returns the boards that have games, starting with the board that has the most.
    pub fn boards(&self) -> Vec<Rules> {
        let mut counts = HashMap::<Rules, usize>::new();
        for game in self.games.values() {
            *counts.entry(game.rules()).or_default() += 1;
        }
        let mut boards = Vec::from_iter(counts.keys().copied());
        boards.sort_by_key(|rules| {
            let size = [rules.width(), rules.height(), rules.connect()];
            (Reverse(counts[rules]), size)
        });
        boards
    }

    /// Returns the games on this board, the latest first. Each comes with the number of moves at
    /// its start that do not count, because they were set up or belong to another game.
    pub fn games_on(&self, rules: Rules) -> Vec<(&Rc<IndexedGame>, usize)> {
        let mut games = Vec::from_iter(self.games.values().filter(|game| game.rules() == rules));
        games.sort_by_key(|game| Reverse(game.played_at));
        let counted = games.iter().map(|&game| {
            let skipped = game.setup_move_count.max(game.copied_move_count(&games));
            (game, skipped)
        });
        Vec::from_iter(counted.filter(|(game, skipped)| *skipped < game.moves.len()))
    }
}

impl IndexedGame {
    fn new(record: &GameRecord, own_name: &str) -> Self {
        let (main_line, rules) = (record.main_line(), record.game().rules());
        let mut positions = vec![Position::new(rules.with_red_first())];
        for (index, &column) in record.game().moves().iter().enumerate() {
            let next = positions[index].after(column);
            positions.push(next.expect("a main line's moves are legal"));
        }
        let outcome = record.outcome().map(|outcome| match outcome {
            Outcome::Win(winner) if winner == rules.first() => Outcome::Win(Player::Red),
            Outcome::Win(_) => Outcome::Win(Player::Black),
            Outcome::Draw => Outcome::Draw,
        });
        let last_setup_move = (main_line.movers.iter()).rposition(|m| m.role == Role::Nobody);
        Self {
            id: record.id.clone(),
            title: record.title().trim().to_owned(),
            moves: record.game().moves().to_vec(),
            positions,
            players: [rules.first(), rules.first().opponent()]
                .map(|side| IndexedPlayer::new(record, side, own_name)),
            outcome,
            played_at: main_line.changed_at,
            has_date: record.has_date(),
            setup_move_count: last_setup_move.map_or(0, |index| index + 1),
            match_id: record.match_id.clone(),
            created_at: record.created_at,
            began_from_other_game: record.began_from_other_game,
        }
    }

    fn rules(&self) -> Rules {
        self.positions[0].rules()
    }

    /// Returns how many moves this game took over from the game that it began from. A record does
    /// not name that game, but it is an earlier one of the same match.
    fn copied_move_count(&self, games: &[&Rc<Self>]) -> usize {
        if !self.began_from_other_game {
            return 0;
        }
        let earlier = (games.iter())
            .filter(|other| other.created_at < self.created_at && other.match_id == self.match_id);
        let shared_counts = earlier.map(|other| {
            let pairs = other.moves.iter().zip(&self.moves);
            pairs.take_while(|(theirs, own)| theirs == own).count()
        });
        shared_counts.max().unwrap_or(0)
    }
}

impl IndexedPlayer {
    fn new(record: &GameRecord, side: Player, own_name: &str) -> Self {
        let (main_line, player) = (record.main_line(), record.last_player(side));
        let last_mover = main_line.last_mover(side);
        let is_user = match record.friend_info() {
            Some(friend) => friend.own_side == side && friend.stage != FriendStage::Watching,
            None => {
                let faces_computer = record.last_player(side.opponent()).level.is_some();
                let has_own_name =
                    !own_name.is_empty() && fold_case_and_accents(player.name()) == own_name;
                player.level.is_none()
                    && (has_own_name || faces_computer && last_mover.role == Role::Person)
            }
        };
        // In a game from a link or a file, only its name shows that a player was the computer.
        let level = player.level.or(Level::from_player_name(player.name()));
        let identity = match (level, player.name()) {
            (Some(level), _) => PlayerFilter::Computer(level),
            (None, "") => PlayerFilter::Unnamed,
            (None, name) => PlayerFilter::Name(name.to_owned()),
        };
        let is_own_move = |&(index, mover): &(usize, &Mover)| {
            main_line.game.rules().side_to_move_after(index) == side
                && (mover.id, mover.role) == (last_mover.id, last_mover.role)
        };
        let own_moves = (main_line.movers.iter().enumerate())
            .skip(record.random_move_count())
            .filter(is_own_move);
        Self {
            is_user,
            identity,
            move_indices: own_moves.map(|(index, _)| index).collect(),
        }
    }

    pub fn matches(&self, filter: &PlayerFilter) -> bool {
        match filter {
            PlayerFilter::Anyone => true,
            PlayerFilter::You => self.is_user,
            identity => *identity == self.identity,
        }
    }
}
