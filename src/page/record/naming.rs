//! Typing in the name fields. A new name is a correction, or else another person.
//!
//! The page cannot know which, so it guesses, says what it has guessed, and lets the person choose.
//! Each keystroke is judged against the players as they were before any typing, since "Ann" passes
//! through "An" on its way to "Eve".

use super::{Match, PlayerId, Players, Record, Seat, Waiting};
use crate::rules::Player;
use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub struct Naming {
    before: Players,
    /// Red's, and then Black's.
    fields: [Field; 2],
}

struct Field {
    text: String,
    /// Whether it is the same person, once the visitor has said.
    is_same: Option<bool>,
    has_moved: bool,
    has_finished_a_game: bool,
    /// For a newcomer.
    new_id: PlayerId,
}

/// Who a changed name is taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameChange {
    Correction,
    Newcomer,
    /// Someone who had a seat earlier.
    Return,
}

impl Naming {
    pub fn new(record: &Record, results: &Match, seeds: &mut Rng) -> Self {
        let before = record.players().clone();
        let fields = before.seated.each_ref().map(|seat| Field {
            text: seat.name.clone(),
            is_same: None,
            has_moved: record.played().has_move_by(seat.id),
            has_finished_a_game: results.has_played(seat.id),
            new_id: seeds.u32(..),
        });
        Self { before, fields }
    }

    pub fn set_text(&mut self, side: Player, text: String) {
        self.fields[side.index()].text = text;
    }

    pub const fn set_same_person(&mut self, side: Player, is_same: bool) {
        self.fields[side.index()].is_same = Some(is_same);
    }

    /// The name that this side had before any typing.
    pub fn old_name(&self, side: Player) -> &str {
        self.before.on(side).name()
    }

    pub fn players(&self) -> Players {
        let mut players = self.before.clone();
        let leaving = Vec::from_iter(Player::BOTH.into_iter().filter(|&side| !self.is_same(side)));
        for &side in leaving.iter().filter(|&&side| self.has_history(side)) {
            players.waiting.push(Waiting {
                seat: self.before.on(side).clone(),
                side: Some(side),
                left_mid_game: false,
            });
        }
        for side in leaving {
            let is_back = |waiting: &Waiting| {
                waiting.seat.id != self.before.on(side).id && self.is_named(side, waiting)
            };
            if !players.seat_first(side, is_back) {
                players.seated[side.index()] = Seat::person(self.fields[side.index()].new_id, "");
            }
        }
        for (seat, field) in players.seated.iter_mut().zip(&self.fields) {
            seat.name.clone_from(&field.text);
        }
        // Whoever types a name in a link's game is here, and stays for the next.
        players.are_guests = false;
        players
    }

    /// `None` where it makes no difference, since the last player has no move and no result.
    pub fn change(&self, side: Player) -> Option<NameChange> {
        let (field, id) = (&self.fields[side.index()], self.players().on(side).id);
        let change = match id {
            _ if id == field.new_id => NameChange::Newcomer,
            _ if id == self.before.on(side).id => NameChange::Correction,
            _ => NameChange::Return,
        };
        (self.has_history(side) && field.text.trim() != self.old_name(side)).then_some(change)
    }

    const fn has_history(&self, side: Player) -> bool {
        let field = &self.fields[side.index()];
        field.has_moved || field.has_finished_a_game
    }

    fn is_same(&self, side: Player) -> bool {
        let (field, old) = (&self.fields[side.index()], self.old_name(side));
        let guess = || match old {
            _ if (self.before.waiting.iter()).any(|waiting| self.is_named(side, waiting)) => false,
            // A first game is often begun before the names are typed.
            "" => field.has_moved && !field.has_finished_a_game,
            _ => is_correction(old, field.text.trim()),
        };
        let is_computer = self.before.on(side).level.is_some();
        is_computer || field.text.trim() == old || field.is_same.unwrap_or_else(guess)
    }

    /// Whether the field of `side` names that person. An empty one names whoever had the side unnamed.
    fn is_named(&self, side: Player, waiting: &Waiting) -> bool {
        let name = self.fields[side.index()].text.trim();
        let is_same_name =
            waiting.seat.level.is_none() && folded(waiting.seat.name()) == folded(name);
        is_same_name && (!name.is_empty() || waiting.side == Some(side))
    }
}

/// Whether one name has the other in it, or differs from it in at most a third of its letters.
fn is_correction(old: &str, new: &str) -> bool {
    let mut names = [folded(old), folded(new)];
    names.sort_by_key(|name| name.chars().count());
    let [shorter, longer] = &names;
    let is_part = shorter.chars().count() >= 2 && longer.starts_with(shorter)
        || longer.split(' ').any(|word| word == shorter);
    is_part || 3 * strsim::osa_distance(shorter, longer) <= longer.chars().count()
}

/// In lower case and without accents, so that "zoe" is the same as "Zoë".
pub fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|&symbol| !is_combining_mark(symbol));
    letters.flat_map(char::to_lowercase).collect()
}
