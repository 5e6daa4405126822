//! A game as people keep it: its tree of moves, who made them, who is seated now, and the place
//! being looked at.
//!
//! Two copies of a record, from two tabs or two devices, merge into one that has every move
//! of both. Each part carries the time of its last change, and the later one wins.

mod outline;
mod place;
mod played;
mod players;
mod score;
mod tree;

pub use outline::Branch;
pub use place::{Place, Step};
pub use played::{Mover, Played, Role};
pub use players::{Friend, Players, Seat};
pub use score::{Match, Pairing, Score};
pub use tree::MoveTree;

use crate::computer::Level;
use crate::live::{Forfeit, server_of};
use crate::rules::{Game, Outcome, Player, Rules};

pub use crate::live::Time;

/// A game that went two ways is kept as `id`, `id--2` and so on. Its links all carry `id`.
const FORK: &str = "--";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: String,
    pub created: Time,
    /// The time of the latest change to any part.
    pub updated: Time,
    /// Counts the changes. It stays 0 until a person has moved, and such a game is not saved.
    pub revision: u64,
    pub tree: MoveTree,
    /// Who makes the next moves.
    pub players: Stamped<Players>,
    /// The match before this game.
    pub earlier: Match,
    pub deleted: Stamped<bool>,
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
pub struct Stamped<T> {
    pub at: Time,
    pub value: T,
}

impl Record {
    /// A game shown at its end. Any moves that it begins with make it worth saving.
    pub fn new(id: String, played: Played, players: Players) -> Self {
        let at = played.at;
        Self {
            id,
            created: at,
            updated: at,
            revision: u64::from(!played.game.moves().is_empty()),
            place: Place::end_of(played.game.moves()),
            tree: MoveTree::new(played),
            players: Stamped { at, value: players },
            earlier: Match::default(),
            deleted: Stamped::default(),
            version_1: None,
            forfeit: None,
            unknown_fields: serde_json::Map::new(),
        }
    }

    pub fn empty(id: String, rules: Rules, players: Players, now: Time) -> Self {
        let played = Played::new(Game::new(rules), now, |_| Mover::NOBODY);
        Self::new(id, played, players)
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

    /// The match between the two who are seated, this game included.
    pub fn score(&self) -> Score {
        // With a friend elsewhere, a new name is no new player.
        if self.players().friend.is_some() || self.room().is_some() {
            let before = self.earlier.latest();
            return self
                .outcome()
                .map_or(before, |outcome| outcome.added_to(before));
        }
        let so_far = self.earlier.with(self.played());
        so_far.score(&self.players().seated)
    }

    /// Whether it has a move or a score, and so differs from a new game.
    pub fn has_begun(&self) -> bool {
        !self.place.line.is_empty() || !self.earlier.0.is_empty()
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
            self.players = Stamped { at, value };
        }
    }

    pub fn set_deleted(&mut self, value: bool, now: Time) {
        if value != self.is_deleted() {
            let at = self.revise(now);
            self.deleted = Stamped { at, value };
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
        let (moves, goes_on) = (game.moves().to_vec(), self.is_in_play());
        let before = moves.len() - 1;
        let repeats = self.tree.is_played(&moves) && self.played().movers[before] == mover;
        if goes_on && !repeats {
            let movers = [&self.played().movers[..before], &[mover]].concat();
            let at = self.revise(now);
            self.tree.set_played(Played { game, movers, at });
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
        self.tree.cut(&start, Stamped { at, value: true });
        self.place = self.place_at(&start[..start.len() - 1]);
        Some(start)
    }

    /// Brings back the deleted variations that begin with `starts`, and goes to a lone one.
    pub fn restore_variations(&mut self, starts: &[Vec<usize>], now: Time) {
        let at = self.revise(now);
        starts.iter().for_each(|start| self.tree.restore(start, at));
        match starts {
            [start] if self.tree.holds(start) => self.place = self.place_at(start),
            _ => self.mend_place(),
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
        for (name, value) in &other.unknown_fields {
            let field = self.unknown_fields.entry(name);
            field.or_insert_with(|| value.clone());
        }
        self.deleted = self.deleted.max(other.deleted);
        self.version_1 = self.version_1.max(other.version_1);
        self.forfeit = self.forfeit.or(other.forfeit);
        self.created = self.created.min(other.created);
        self.updated = self.updated.max(other.updated).max(self.played().at);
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

    /// The room of a live game.
    pub fn room(&self) -> Option<&str> {
        let (room, _round) = self.id.strip_prefix("live-")?.rsplit_once('-')?;
        server_of(room).and(Some(room))
    }

    /// What links call this game.
    pub fn id_in_links(&self) -> &str {
        self.id.split(FORK).next().unwrap_or_default()
    }

    /// The id of the match's next game: `id-r2`, `id-r3` and so on. Every tab arrives at the same.
    pub fn next_id(&self) -> Option<String> {
        let id = self.id.replace(FORK, "-f");
        let (first, number) = id.rsplit_once("-r").unwrap_or((&id, "1"));
        let number: u32 = number.parse().ok()?;
        Some(format!("{first}-r{}", u64::from(number) + 1)).filter(|id| is_link_id(id))
    }
}

/// The id that a live game is saved under.
pub fn live_id(room: &str, round: u32) -> String {
    format!("live-{room}-{round}")
}

/// The ids that the game called `id` may be saved under, in the order they are used.
pub fn forks(id: &str) -> impl Iterator<Item = String> {
    let later = (2..).map(move |fork: u32| format!("{id}{FORK}{fork}"));
    std::iter::once(id.to_owned()).chain(later)
}

/// Whether `text` is safe as an id in a key.
pub fn is_id(text: &str) -> bool {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    (1..=64).contains(&text.len()) && text.bytes().all(is_safe)
}

/// Whether `text` can name a game in a link, with room left for its forks.
pub fn is_link_id(text: &str) -> bool {
    is_id(text) && text.len() <= 40 && !text.contains(FORK)
}
