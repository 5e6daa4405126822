//! A game as people keep it: its tree of moves, its players, and the place being looked at.
//!
//! Two copies of a record, from two tabs or two devices, merge into one that has every move
//! of both. Each part carries the time of its last change, and the later one wins.

mod letter;
mod outline;
mod place;
mod players;
mod tree;

pub use letter::{Letter, forks};
pub use outline::Branch;
pub use place::{Place, Step};
pub use players::{Entrant, Players, Score, Seat};
pub use tree::{Cut, Line, Tree};

use crate::rules::{Game, Player};

/// Milliseconds since 1970.
pub type Time = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: String,
    pub created: Time,
    /// The time of the latest change to any part.
    pub updated: Time,
    /// Counts the changes. It stays 0 until a person has moved, and such a game is not saved.
    pub revision: u64,
    pub tree: Tree,
    pub players: Stamped<Players>,
    pub deleted: Stamped<bool>,
    /// Checksums of the moves and of the players in the version 1 entry that this came from.
    pub version_1: Option<Stamped<[u32; 2]>>,
    /// Whether moves have come in links from a friend.
    pub is_by_link: bool,
    /// No part of the game: each tab has its own.
    pub place: Place,
}

/// A value, and when it was set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamped<T> {
    pub at: Time,
    pub value: T,
}

impl Record {
    /// A game that is not yet saved, shown at its end.
    pub fn new(seed: u64, game: Game, players: Players, now: Time) -> Self {
        Self {
            id: id_from(seed),
            created: now,
            updated: now,
            revision: 0,
            place: Place::end_of(game.moves()),
            tree: Tree::new(game, now),
            players: Stamped {
                at: now,
                value: players,
            },
            deleted: Stamped::default(),
            version_1: None,
            is_by_link: false,
        }
    }

    /// The moves that were played.
    pub fn game(&self) -> &Game {
        self.tree.game()
    }

    /// The moves on the board.
    pub fn board(&self) -> Game {
        Game::from_moves(self.game().rules(), self.place.moves().iter().copied())
            .expect("a place lies in the tree, whose lines are legal")
    }

    pub fn players(&self) -> &Players {
        &self.players.value
    }

    pub fn seat(&self, side: Player) -> Seat {
        self.players().on(side).level
    }

    /// The match, this game included.
    pub fn score(&self) -> Score {
        self.players().after(self.game().outcome()).score()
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

    pub fn set_players(&mut self, players: Players, now: Time) {
        if players != *self.players() {
            self.players = Stamped {
                at: self.revise(now),
                value: players,
            };
        }
    }

    pub fn set_deleted(&mut self, deleted: bool, now: Time) {
        if deleted != self.is_deleted() {
            self.deleted = Stamped {
                at: self.revise(now),
                value: deleted,
            };
        }
    }

    /// Drops a disc on the board. Where the game is in play, that is its next move; anywhere
    /// else it is a variation. Returns whether the move is legal.
    pub fn play(&mut self, column: usize, now: Time) -> bool {
        let mut next = self.board();
        if next.play(column).is_err() {
            return false;
        }
        let moves = next.moves().to_vec();
        let goes_on = self.is_in_play();
        if goes_on && !self.tree.is_played(&moves) {
            let at = self.revise(now);
            self.tree.set_game(next, at);
        } else {
            self.add_variation(&moves, now);
        }
        self.place = self.place_at(&moves);
        self.place.taking_back = goes_on && !self.is_at_end();
        true
    }

    /// Adds `moves`, which are legal, unless they are there.
    pub fn add_variation(&mut self, moves: &[usize], now: Time) {
        if !self.tree.holds(moves) {
            let at = self.revise(now);
            self.tree.add(moves, at);
        }
    }

    /// Deletes the variation on the board, and returns the moves up to and with its first.
    pub fn delete_variation(&mut self, now: Time) -> Option<Vec<usize>> {
        let outline = self.tree.outline();
        let start = outline.holding(self.place.moves())?.start()?.to_vec();
        let at = self.revise(now);
        self.tree.cut(&start, at);
        self.place = self.place_at(&start[..start.len() - 1]);
        Some(start)
    }

    /// Brings back the deleted variation that begins with `start`.
    pub fn restore_variation(&mut self, start: &[usize], now: Time) {
        if self
            .tree
            .deleted_variations()
            .any(|deleted| deleted == start)
        {
            let at = self.revise(now);
            self.tree.restore(start, at);
        }
    }

    /// Whether `other` is a copy of this game, at whatever revision.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.id == other.id && self.game().rules() == other.game().rules()
    }

    /// Takes in all that a copy knows, and returns whether any of it was news. The place stays,
    /// except that at the end of the game it moves along with it.
    pub fn absorb(&mut self, other: &Self) -> bool {
        if !self.is_copy_of(other) {
            return false;
        }
        let (before, was_at_end) = (self.clone(), self.is_at_end());
        self.tree.absorb(&other.tree);
        if other.players > self.players {
            self.players = other.players.clone();
        }
        self.deleted = self.deleted.max(other.deleted);
        self.version_1 = self.version_1.max(other.version_1);
        self.is_by_link |= other.is_by_link;
        self.created = self.created.min(other.created);
        self.updated = self.updated.max(other.updated).max(self.tree.played_at());
        self.revision = self.revision.max(other.revision);
        let is_news = *self != before;
        self.place.taking_back &= self.game() == before.game()
            && self.players().computers() == before.players().computers();
        if was_at_end {
            self.place = Place::end_of(self.game().moves());
        }
        self.mend_place();
        is_news
    }
}

pub fn id_from(seed: u64) -> String {
    format!("{seed:016x}")
}

/// Whether `text` is safe as an id, in a key and in a link.
pub fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len())
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
