//! Decides whether a newly typed name corrects a player's name, or means a different person.
//!
//! The page cannot know which, so it guesses, says what it has guessed, and lets the user choose.
//! Each keystroke is judged against the players as they were before any typing, since "Ann" passes
//! through "An" on its way to "Eve".

use super::{Match, PlayerId, Players, Record, Seat, Waiting};
use crate::rules::Player;
use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The state of the two name fields while the user types in them.
pub struct Naming {
    players_before: Players,
    /// Red's name field, and then Black's.
    fields: [NameField; 2],
}

struct NameField {
    text: String,
    /// The user's answer to whether the typed name belongs to someone who has already played, or
    /// `None` if the user has not said.
    is_known_player: Option<bool>,
    has_moved: bool,
    has_finished_a_game: bool,
    /// The id that the player gets if the typed name belongs to a new player.
    new_id: PlayerId,
}

/// What a change to a name field is taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameChange {
    Correction,
    Newcomer,
    /// The name belongs to someone who had a seat earlier.
    Return,
}

impl Naming {
    pub fn new(record: &Record, results: &Match, seeds: &mut Rng) -> Self {
        let players_before = record.players().clone();
        let fields = players_before.seated.each_ref().map(|seat| NameField {
            text: seat.name.clone(),
            is_known_player: None,
            has_moved: record.played().has_move_by(seat.id),
            has_finished_a_game: results.has_played(seat.id),
            new_id: seeds.u32(..),
        });
        Self {
            players_before,
            fields,
        }
    }

    pub fn set_text(&mut self, side: Player, text: String) {
        self.fields[side.index()].text = text;
    }

    pub const fn set_known(&mut self, side: Player, is_known_player: bool) {
        self.fields[side.index()].is_known_player = Some(is_known_player);
    }

    /// Returns the name that `side` had before any typing.
    pub fn old_name(&self, side: Player) -> &str {
        self.players_before.on(side).name()
    }

    /// Returns the players as they are with the typed names applied.
    pub fn players(&self) -> Players {
        let mut players = self.players_before.clone();
        let changed_sides = Vec::from_iter(
            Player::BOTH
                .into_iter()
                .filter(|&side| !self.keeps_player(side)),
        );
        for &side in changed_sides.iter().filter(|&&side| self.has_history(side)) {
            players.waiting.push(Waiting {
                seat: self.players_before.on(side).clone(),
                side: Some(side),
                left_mid_game: false,
            });
        }
        for side in changed_sides {
            let returning_player = self.returning_player(side, &players.waiting);
            if !players
                .seat_first_waiting(side, |waiting| Some(waiting.seat.id) == returning_player)
            {
                players.seated[side.index()] = Seat::person(self.fields[side.index()].new_id, "");
            }
        }
        for (seat, field) in players.seated.iter_mut().zip(&self.fields) {
            seat.name.clone_from(&field.text);
        }
        // Someone who types a name into a game from a link is at this device, so these players stay
        // for the next game.
        players.are_guests = false;
        players
    }

    /// Returns what the change to the name of `side` is taken to mean. Returns `None` if the name
    /// is unchanged, or if the change affects nobody who has a move or a result.
    pub fn change(&self, side: Player) -> Option<NameChange> {
        let (field, id) = (&self.fields[side.index()], self.players().on(side).id);
        let change = match id {
            _ if id == field.new_id => NameChange::Newcomer,
            _ if id == self.players_before.on(side).id => NameChange::Correction,
            _ => NameChange::Return,
        };
        let matters = self.has_history(side)
            || change == NameChange::Return
            || field.is_known_player.is_some();
        (matters && field.text.trim() != self.old_name(side)).then_some(change)
    }

    const fn has_history(&self, side: Player) -> bool {
        let field = &self.fields[side.index()];
        field.has_moved || field.has_finished_a_game
    }

    /// Whether the seat keeps the player that it had before any typing.
    fn keeps_player(&self, side: Player) -> bool {
        let (field, old) = (&self.fields[side.index()], self.old_name(side));
        let (new, waiting) = (field.text.trim(), &self.players_before.waiting);
        let is_alike = match old {
            // A first game is often begun before the names are typed.
            "" => field.has_moved && !field.has_finished_a_game,
            _ => is_correction(old, new),
        };
        match field.is_known_player {
            _ if new == old || self.players_before.on(side).level.is_some() => true,
            Some(false) => false,
            _ if waiting
                .iter()
                .any(|waiting| self.has_name_of(side, waiting)) =>
            {
                false
            }
            Some(true) => is_alike || self.returning_player(side, waiting).is_none(),
            None => is_alike,
        }
    }

    /// Returns the waiting person whom the name field of `side` refers to. A similar name matches
    /// too, since the name may have been corrected since that person last played.
    fn returning_player(&self, side: Player, waiting: &[Waiting]) -> Option<PlayerId> {
        let field = &self.fields[side.index()];
        let is_other = |candidate: &&Waiting| {
            candidate.seat.level.is_none() && candidate.seat.id != self.players_before.on(side).id
        };
        let mut others = waiting.iter().filter(is_other);
        let is_alike = |candidate: &&Waiting| {
            !candidate.seat.name().is_empty()
                && is_correction(candidate.seat.name(), field.text.trim())
        };
        let found = others
            .clone()
            .find(|candidate| self.has_name_of(side, candidate))
            .or_else(|| others.find(is_alike));
        Some(
            found
                .filter(|_| field.is_known_player != Some(false))?
                .seat
                .id,
        )
    }

    /// Whether the name field of `side` holds the waiting person's name, ignoring case and accents.
    /// An empty field matches an unnamed person who gave up that side.
    fn has_name_of(&self, side: Player, waiting: &Waiting) -> bool {
        let name = self.fields[side.index()].text.trim();
        let is_same_name =
            waiting.seat.level.is_none() && folded(waiting.seat.name()) == folded(name);
        is_same_name && (!name.is_empty() || waiting.side == Some(side))
    }
}

/// Whether two names probably mean the same person: the shorter name is the start of the longer or
/// one of its words, or they differ in at most a third of their letters.
fn is_correction(old: &str, new: &str) -> bool {
    let mut names = [folded(old), folded(new)];
    names.sort_by_key(|name| name.chars().count());
    let [shorter, longer] = &names;
    let is_part = shorter.chars().count() >= 2 && longer.starts_with(shorter)
        || longer.split(' ').any(|word| word == shorter);
    is_part || 3 * strsim::osa_distance(shorter, longer) <= longer.chars().count()
}

/// Returns `text` in lower case and without accents, so that "zoe" matches "Zoë".
pub fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|&symbol| !is_combining_mark(symbol));
    letters.flat_map(char::to_lowercase).collect()
}
