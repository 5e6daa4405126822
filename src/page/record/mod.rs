//! A game as people keep it: its tree of moves, who made them, who is seated now, and the place
//! being looked at.
//!
//! Two copies of a record, from two tabs or two devices, merge into one that has every move
//! of both. Each part carries the time of its last change, and the later one wins.

mod friend;
mod matches;
mod naming;
mod outline;
mod place;
mod played;
mod players;
mod tree;

pub use friend::{FRIENDS_IDS, Friend, Stage, Transport};
pub use matches::{Match, Pairing, Score};
pub use naming::{NameChange, Naming, folded};
pub use outline::Branch;
pub use place::{Place, Step};
pub use played::{Mover, Played, Role};
pub use players::{PlayerId, Players, Seat, Waiting};
pub use tree::MoveTree;

use crate::computer::Level;
use crate::live::Forfeit;
use crate::notation::write_columns;
use crate::rules::{Game, Outcome, Player, Rules};

pub use crate::live::Time;

/// For a game or a match.
pub fn new_id(seeds: &mut fastrand::Rng) -> String {
    format!("{:016x}", seeds.u64(..))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: String,
    /// What links, the server and other devices call it. That is its id, unless it went two ways
    /// and this is the second.
    pub origin: String,
    pub match_id: String,
    pub created: Time,
    /// The time of the latest change to any part.
    pub updated: Time,
    /// Counts the changes. It stays 0 until a person has moved, and such a game is not saved.
    pub revision: u64,
    pub tree: MoveTree,
    /// Who makes the next moves.
    pub players: Timestamped<Players>,
    pub friend: Timestamped<Option<Friend>>,
    /// The score before this game, where a link, the server or an earlier release has reported one.
    pub earlier: Option<Vec<Pairing>>,
    /// It began from a position in another game.
    pub is_played_on: bool,
    pub deleted: Timestamped<bool>,
    /// When it was taken over from version 1, and checksums of that entry's moves and players.
    pub version_1: Option<[u64; 3]>,
    /// How a live game ended, if not on the board. Its moves then stay as they are.
    pub forfeit: Option<Forfeit>,
    /// What a later release stored with the game.
    pub unknown_fields: serde_json::Map<String, serde_json::Value>,
    /// No part of the game: each tab has its own.
    pub place: Place,
}

/// A value, and when it was set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamped<T> {
    pub at: Time,
    pub value: T,
}

impl Record {
    /// A game shown at its end. Any moves that it begins with make it worth saving.
    pub fn new(id: String, match_id: String, main_line: Played, players: Players) -> Self {
        let at = main_line.at;
        Self {
            origin: id.clone(),
            id,
            match_id,
            created: at,
            updated: at,
            revision: u64::from(!main_line.game.moves().is_empty()),
            place: Place::end_of(main_line.game.moves()),
            tree: MoveTree::new(main_line),
            players: Timestamped { at, value: players },
            friend: Timestamped::default(),
            earlier: None,
            is_played_on: false,
            deleted: Timestamped::default(),
            version_1: None,
            forfeit: None,
            unknown_fields: serde_json::Map::new(),
        }
    }

    pub fn empty(id: String, match_id: String, rules: Rules, players: Players, now: Time) -> Self {
        let main_line = Played::new(Game::new(rules), now, |_| Mover::NOBODY);
        Self::new(id, match_id, main_line, players)
    }

    pub const fn played(&self) -> &Played {
        self.tree.played()
    }

    /// The moves that were played.
    pub const fn game(&self) -> &Game {
        &self.played().game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game().outcome().or(self.forfeit.map(Forfeit::outcome))
    }

    /// The moves on the board.
    pub fn board(&self) -> Game {
        Game::from_moves(self.game().rules(), self.place.moves().iter().copied())
            .expect("a place lies in the tree, whose lines are legal")
    }

    pub const fn players(&self) -> &Players {
        &self.players.value
    }

    /// The computer's level, if it has this side now.
    pub fn level(&self, side: Player) -> Option<Level> {
        self.players().on(side).level
    }

    /// Whoever made this side's latest move, or else has its seat. A result is theirs.
    pub fn last_player(&self, side: Player) -> Seat {
        let last = self.played().movers_of(side).next_back();
        last.map_or_else(|| self.players().on(side).clone(), Mover::seat)
    }

    /// Whether all its moves came in a link, as opposed to being played here or with a friend.
    pub fn is_only_from_link(&self) -> bool {
        let is_from_elsewhere = |mover: &Mover| matches!(mover.role, Role::Friend | Role::Nobody);
        self.friend().is_none() && self.played().movers.iter().all(is_from_elsewhere)
    }

    /// Names a finished game and the way it ended, alike on every device.
    pub fn ending(&self) -> String {
        let forfeit = self
            .forfeit
            .map_or(String::new(), |forfeit| format!("/{}", forfeit.loser.key()));
        format!(
            "{}/{}{forfeit}",
            self.origin,
            write_columns(self.game().moves())
        )
    }

    pub const fn is_saved(&self) -> bool {
        self.revision > 0
    }

    pub const fn is_deleted(&self) -> bool {
        self.deleted.value
    }

    /// Makes this a game worth saving.
    pub fn keep(&mut self) {
        self.revision = self.revision.max(1);
    }

    /// Counts a change, and returns its time: later than any before, whatever the clock says.
    pub fn revise(&mut self, now: Time) -> Time {
        self.revision += u64::from(self.is_saved());
        self.updated = now.max(self.updated + 1);
        self.updated
    }

    pub fn set_players(&mut self, value: Players, now: Time) {
        if value != *self.players() {
            let at = self.revise(now);
            self.players = Timestamped { at, value };
            self.update_mover_names();
        }
    }

    /// A corrected name holds for the moves that its player has made already.
    fn update_mover_names(&mut self) {
        let players = &self.players.value;
        for mover in self
            .tree
            .movers_mut()
            .iter_mut()
            .filter(|mover| mover.role != Role::Nobody)
        {
            if let Some(player) = players.everyone().find(|player| player.id == mover.id) {
                player.name().clone_into(&mut mover.name);
            }
        }
    }

    pub fn set_deleted(&mut self, value: bool, now: Time) {
        if value != self.is_deleted() {
            let at = self.revise(now);
            self.deleted = Timestamped { at, value };
        }
    }

    /// Drops a checker on the board, and returns whether that is legal. Where the game is in play,
    /// it is the next move of whoever has the seat; anywhere else it is a variation.
    pub fn play(&mut self, column: usize, now: Time) -> bool {
        let mut game = self.board();
        let mover = Mover::from(self.players().on(game.position().to_move()));
        if game.play(column).is_err() {
            return false;
        }
        let (moves, is_main_line_move) = (game.moves().to_vec(), self.is_in_play());
        let index = moves.len() - 1;
        let repeats_main_line = self.tree.is_played(&moves) && self.played().movers[index] == mover;
        if is_main_line_move && !repeats_main_line {
            let movers = [&self.played().movers[..index], &[mover]].concat();
            let at = self.revise(now);
            self.tree.set_played(Played { game, movers, at });
        } else {
            self.add_variation(&moves, now);
        }
        self.place = self.place_at(&moves);
        self.place.taking_back = is_main_line_move && !self.is_at_end();
        true
    }

    /// Adds `moves`, which are legal, unless they are there.
    pub fn add_variation(&mut self, moves: &[usize], now: Time) {
        if !self.tree.holds(moves) {
            let at = self.revise(now);
            self.tree.add_variation(moves, at);
        }
    }

    /// Adds `moves`, which are legal, as a variation, and puts `shown` of them on the board.
    pub fn explore(&mut self, moves: &[usize], shown: usize, now: Time) {
        if moves != self.place.moves() {
            self.add_variation(moves, now);
            self.keep();
            self.place = self.place_at(moves);
            self.place.shown = shown;
        }
    }

    /// Deletes the variation on the board, and returns the moves up to and with its first.
    pub fn delete_variation(&mut self, now: Time) -> Option<Vec<usize>> {
        let start = self.tree.variation_start(self.place.moves())?.to_vec();
        let at = self.revise(now);
        self.tree
            .set_deleted(&start, Timestamped { at, value: true });
        self.place = self.place_at(&start[..start.len() - 1]);
        Some(start)
    }

    /// Brings back the deleted variations that begin with `starts`, and goes to a lone one.
    pub fn restore_variations(&mut self, starts: &[Vec<usize>], now: Time) {
        let at = self.revise(now);
        starts
            .iter()
            .for_each(|start| self.tree.restore_variation(start, at));
        match starts {
            [start] if self.tree.holds(start) => self.place = self.place_at(start),
            _ => self.mend_place(),
        }
    }

    /// Whether `other` is a copy of this game, at whatever revision.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.id == other.id && self.game().rules() == other.game().rules()
    }

    /// Whether a merge of these two copies would lose a result, or mix two friends' games.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        let have_ended = self.outcome().is_some() && other.outcome().is_some();
        let tags_differ =
            |(own, theirs): (&str, &str)| !own.is_empty() && !theirs.is_empty() && own != theirs;
        self.game().rules() != other.game().rules()
            || have_ended && self.ending() != other.ending()
            || self.tag().zip(other.tag()).is_some_and(tags_differ)
    }

    /// Makes this a game of its own, beside the copy that it conflicts with.
    pub fn split(&mut self, seeds: &mut fastrand::Rng) {
        self.id = new_id(seeds);
    }

    /// Takes in all that a copy knows, and returns whether any of it was news. The place stays,
    /// except that at the end of the game it moves along with it.
    pub fn absorb(&mut self, other: &Self) -> bool {
        if !self.is_copy_of(other) {
            return false;
        }
        // A link shows a finished game, but only the original knows its players and its match.
        if self.is_only_from_link() && !other.is_only_from_link() && self.game() == other.game() {
            let place = self.place.clone();
            let from_link = std::mem::replace(self, other.clone());
            self.absorb(&from_link);
            self.place = place;
            return true;
        }
        let (before, was_at_end) = (self.clone(), self.is_at_end());
        // Of two results, this copy keeps its own. Storage makes the other a game of its own.
        let has_ended = self.outcome().is_some();
        let have_ended = [has_ended, !has_ended && other.outcome().is_some()];
        self.tree.merge(&other.tree, have_ended);
        if other.is_only_from_link() && !before.is_only_from_link() && before.game() == other.game()
        {
            self.tree.set_played(before.played().clone());
        } else if other.players > self.players {
            self.players = other.players.clone();
        }
        for (name, value) in &other.unknown_fields {
            let field = self.unknown_fields.entry(name);
            field.or_insert_with(|| value.clone());
        }
        self.deleted = self.deleted.max(other.deleted);
        self.version_1 = self.version_1.max(other.version_1);
        let forfeit = |copy: &Self| copy.forfeit.filter(|_| copy.game() == self.game());
        self.forfeit = forfeit(&before).or(forfeit(other));
        self.friend = other.friend.clone().max(self.friend.clone());
        self.update_mover_names();
        if self.own_side() != before.own_side() || self.own_side() != other.own_side() {
            self.credit_moves_to_seats();
        }
        self.created = self.created.min(other.created);
        self.updated = self.updated.max(other.updated).max(self.played().at);
        self.revision = self.revision.max(other.revision);
        let has_changed = *self != before;
        self.place.taking_back &= self.game() == before.game()
            && self.players().computers() == before.players().computers();
        if was_at_end {
            self.place = Place::end_of(self.game().moves());
        }
        self.mend_place();
        has_changed
    }
}
