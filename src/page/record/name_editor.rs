//! Decides whether a newly typed name corrects a player's name, or means a different person.
//!
//! The page cannot know which is meant, so it guesses, says what it has guessed, and lets the user
//! choose. Each keystroke is judged against the players as they were before any typing, because
//! changing "Ann" to "Eve" passes through "An", which looks like a correction.

use super::{GameRecord, MatchResults, Participant, PlayerId, Players, WaitingPlayer};
use crate::rules::Player;
use fastrand::Rng;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// The state of the two name fields while the user types in them.
pub struct NameEditor {
    players_before: Players,
    /// Red's name field, and then Black's.
    fields: [NameField; 2],
}

struct NameField {
    text: String,
    /// The user's answer to whether the typed name belongs to someone who has already played, or
    /// `None` if the user has not said.
    is_known_player: Option<bool>,
    has_player_moved: bool,
    has_player_finished_a_game: bool,
    /// The id that the player gets if the typed name belongs to a new player.
    new_player_id: PlayerId,
}

/// What a change to a name field is taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameChange {
    Correction,
    NewPlayer,
    /// The name belongs to someone who had a seat earlier.
    ReturningPlayer,
}

impl NameEditor {
    pub fn new(record: &GameRecord, results: &MatchResults, rng: &mut Rng) -> Self {
        let players_before = record.players().clone();
        let fields = players_before.seated.each_ref().map(|seat| NameField {
            text: seat.name.clone(),
            is_known_player: None,
            has_player_moved: record.main_line().has_move_by(seat.id),
            has_player_finished_a_game: results.has_result_for(seat.id),
            new_player_id: rng.u32(..),
        });
        Self {
            players_before,
            fields,
        }
    }

    pub fn set_text(&mut self, side: Player, text: String) {
        self.fields[side.index()].text = text;
    }

    pub const fn set_is_known_player(&mut self, side: Player, is_known_player: bool) {
        self.fields[side.index()].is_known_player = Some(is_known_player);
    }

    /// Returns the name that `side` had before any typing.
    pub fn old_name(&self, side: Player) -> &str {
        self.players_before.on_side(side).name()
    }

    /// Returns the players as they are with the typed names applied.
    pub fn players(&self) -> Players {
        let mut players = self.players_before.clone();
        let changed_sides = Vec::from_iter(
            Player::BOTH
                .into_iter()
                .filter(|&side| !self.keeps_player(side)),
        );
        for &side in changed_sides
            .iter()
            .filter(|&&side| self.has_moved_or_finished_a_game(side))
        {
            players.waiting.push(WaitingPlayer {
                participant: self.players_before.on_side(side).clone(),
                side: Some(side),
                left_mid_game: false,
            });
        }
        for side in changed_sides {
            let returning_player = self.returning_player(side, &players.waiting);
            if !players.seat_first_waiting(side, |waiting| {
                Some(waiting.participant.id) == returning_player
            }) {
                players.seated[side.index()] =
                    Participant::person(self.fields[side.index()].new_player_id, "");
            }
        }
        for (seat, field) in players.seated.iter_mut().zip(&self.fields) {
            seat.name.clone_from(&field.text);
        }
        // Someone who types a name into a game from a link is at this device, so the players stop
        // being guests, and keep their seats for the next game.
        players.are_guests = false;
        players
    }

    /// Returns what the change to the name of `side` is taken to mean. Returns `None` if the name
    /// is unchanged, or if the change affects nobody who has a move or a result.
    pub fn name_change(&self, side: Player) -> Option<NameChange> {
        let (field, id) = (&self.fields[side.index()], self.players().on_side(side).id);
        let change = match id {
            _ if id == field.new_player_id => NameChange::NewPlayer,
            _ if id == self.players_before.on_side(side).id => NameChange::Correction,
            _ => NameChange::ReturningPlayer,
        };
        let matters = self.has_moved_or_finished_a_game(side)
            || change == NameChange::ReturningPlayer
            || field.is_known_player.is_some();
        (matters && field.text.trim() != self.old_name(side)).then_some(change)
    }

    const fn has_moved_or_finished_a_game(&self, side: Player) -> bool {
        let field = &self.fields[side.index()];
        field.has_player_moved || field.has_player_finished_a_game
    }

    /// Whether the seat keeps the player that it had before any typing.
    fn keeps_player(&self, side: Player) -> bool {
        let (field, old) = (&self.fields[side.index()], self.old_name(side));
        let (new, waiting) = (field.text.trim(), &self.players_before.waiting);
        let is_alike = match old {
            // People often begin their first game before typing their names, so a name typed during
            // that game belongs to the player who has already moved.
            "" => field.has_player_moved && !field.has_player_finished_a_game,
            _ => is_correction(old, new),
        };
        match field.is_known_player {
            _ if new == old || self.players_before.on_side(side).level.is_some() => true,
            Some(false) => false,
            _ if waiting
                .iter()
                .any(|waiting| self.field_has_name_of(side, waiting)) =>
            {
                false
            }
            Some(true) => is_alike || self.returning_player(side, waiting).is_none(),
            None => is_alike,
        }
    }

    /// Returns the waiting person whom the name field of `side` refers to. A similar name matches
    /// too, since the name may have been corrected since that person last played.
    fn returning_player(&self, side: Player, waiting: &[WaitingPlayer]) -> Option<PlayerId> {
        let field = &self.fields[side.index()];
        let is_other = |candidate: &&WaitingPlayer| {
            candidate.participant.level.is_none()
                && candidate.participant.id != self.players_before.on_side(side).id
        };
        let mut others = waiting.iter().filter(is_other);
        let is_alike = |candidate: &&WaitingPlayer| {
            !candidate.participant.name().is_empty()
                && is_correction(candidate.participant.name(), field.text.trim())
        };
        let found = others
            .clone()
            .find(|candidate| self.field_has_name_of(side, candidate))
            .or_else(|| others.find(is_alike));
        Some(
            found
                .filter(|_| field.is_known_player != Some(false))?
                .participant
                .id,
        )
    }

    /// Whether the name field of `side` holds the waiting person's name, ignoring case and accents.
    /// An empty field matches an unnamed person who gave up that side.
    fn field_has_name_of(&self, side: Player, waiting: &WaitingPlayer) -> bool {
        let name = self.fields[side.index()].text.trim();
        let is_same_name = waiting.participant.level.is_none()
            && fold_case_and_accents(waiting.participant.name()) == fold_case_and_accents(name);
        is_same_name && (!name.is_empty() || waiting.side == Some(side))
    }
}

/// Whether two names probably mean the same person: the shorter name is the start of the longer or
/// one of its words, or they differ in at most a third of their letters.
fn is_correction(old: &str, new: &str) -> bool {
    let mut names = [fold_case_and_accents(old), fold_case_and_accents(new)];
    names.sort_by_key(|name| name.chars().count());
    let [shorter, longer] = &names;
    let is_part = shorter.chars().count() >= 2 && longer.starts_with(shorter)
        || longer.split(' ').any(|word| word == shorter);
    is_part || 3 * strsim::osa_distance(shorter, longer) <= longer.chars().count()
}

/// Returns `text` in lower case and without accents, so that "zoe" matches "Zoë".
pub fn fold_case_and_accents(text: &str) -> String {
    let mut decomposed = String::new();
    for symbol in text.chars() {
        decompose_canonical(symbol, |part| decomposed.push(part));
    }
    let letters = decomposed.chars().filter(|&part| !is_combining_mark(part));
    letters.flat_map(char::to_lowercase).collect()
}
