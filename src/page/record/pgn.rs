//! Converts between a game's record and PGN.
//!
//! A file does not say who is reading it, so its players are guests, like those of a link. An
//! imported game therefore counts towards no match score, and no computer moves in it.

use super::date::date_at;
use super::{Cursor, GameRecord, MainLine, Millis, Players, Role};
use crate::notation::pgn::PgnGame;
use crate::printable::{MAX_NAME_CHARS, sanitise_line};
use crate::rules::Player;
use jiff::tz::Offset;
use std::collections::BTreeMap;

/// The tags of an imported game that its record has no other place for, by name.
pub type FileTags = BTreeMap<String, String>;

impl GameRecord {
    /// Returns the game without its deleted variations. `utc_offset` decides its date.
    pub fn to_pgn(&self, utc_offset: Offset) -> PgnGame {
        let mut pgn = PgnGame {
            setup_move_count: self.main_line().setup_move_count(),
            variations: self.tree.variation_lines(),
            annotations: self.annotations(),
            ..self.game().clone().into()
        };
        pgn.set_tag(PgnGame::TITLE_TAG, self.title().trim());
        for (name, value) in self.file_tags.iter().flatten() {
            pgn.set_tag(name, value);
        }
        let has_own_date = !self.is_unchanged_since_import() && self.has_date();
        if let Some(date) =
            date_at(self.main_line().changed_at, utc_offset).filter(|_| has_own_date)
        {
            pgn.set_date(date);
        }
        for side in Player::BOTH {
            self.name_player_in(&mut pgn, side);
        }
        if let Some(ending) = self.early_ending {
            pgn.set_early_ending(ending);
        }
        pgn.set_tag(PgnGame::ID_TAG, &self.id);
        pgn
    }

    /// Writes the name and level of the player on `side`, unless the file's own tags still hold.
    fn name_player_in(&self, pgn: &mut PgnGame, side: Player) {
        let player = match self.main_line().last_mover(side).role {
            Role::Nobody => self.players().on_side(side).clone(),
            _ => self.last_player(side),
        };
        let name = player
            .level
            .map_or(player.name().to_owned(), |level| level.player_name());
        if name != short_name(pgn, side) || player.level.is_some() {
            pgn.set_tag(PgnGame::name_tag(side), &name);
            pgn.set_tag(
                PgnGame::level_tag(side),
                player.level.map_or("", |level| level.key()),
            );
        }
    }

    /// Returns how many of the first moves a match between programs chose at random.
    pub fn random_move_count(&self) -> usize {
        let tag = (self.file_tags.as_ref()).and_then(|tags| tags.get(PgnGame::RANDOM_MOVES_TAG));
        tag.and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    /// Makes a saved game from `pgn`. `played_at` places it in the list of saved games.
    pub fn from_pgn(pgn: &PgnGame, id: &str, played_at: Millis) -> Self {
        let players = Players::new_guests([1, 2], &Player::BOTH.map(|side| short_name(pgn, side)));
        let main_line =
            MainLine::played_elsewhere(pgn.game.clone(), played_at, &players, pgn.setup_move_count);
        let has_own_field = |name: &str| [PgnGame::TITLE_TAG, PgnGame::ID_TAG].contains(&name);
        let tags = pgn.tags.iter().filter(|(name, _)| !has_own_field(name));
        let mut record = Self {
            early_ending: pgn.early_ending(),
            file_tags: Some(tags.cloned().collect()),
            ..Self::new(id.to_owned(), id.to_owned(), main_line, players)
        };
        record.mark_saved();
        record.merge_pgn(pgn, played_at);
        record
    }

    /// Whether `pgn` is this game at an earlier or later stage, and merging would keep its result.
    pub fn is_same_game_as(&self, pgn: &PgnGame) -> bool {
        let (own, theirs) = (self.game().moves(), pgn.game.moves());
        let is_on_one_line = self.tree.contains_even_if_deleted(theirs) || theirs.starts_with(own);
        let has_its_result = own == theirs && self.outcome() == pgn.result;
        self.game().rules() == pgn.game.rules()
            && is_on_one_line
            && (pgn.result.is_none() || has_its_result || self.is_continued_by(pgn))
    }

    /// Adds what is new in `pgn`, which is a copy of this game, and returns whether there was
    /// anything. A variation that the user has deleted stays deleted.
    pub fn merge_pgn(&mut self, pgn: &PgnGame, now: Millis) -> bool {
        let revision_before = self.revision;
        if self.is_continued_by(pgn) {
            let (at, setup_count) = (self.bump_revision(now), self.main_line().setup_move_count());
            let main_line =
                MainLine::played_elsewhere(pgn.game.clone(), at, self.players(), setup_count);
            self.tree.set_main_line(main_line);
            self.early_ending = pgn.early_ending();
            self.cursor = Cursor::end_of(pgn.game.moves());
        }
        for moves in pgn
            .variations
            .iter()
            .map(Vec::as_slice)
            .chain([pgn.game.moves()])
        {
            if !self.tree.contains_even_if_deleted(moves) {
                self.add_variation(moves, now);
            }
        }
        let title = pgn.tag(PgnGame::TITLE_TAG).unwrap_or_default();
        self.add_notes(title, &pgn.annotations, now);
        self.revision != revision_before
    }

    /// Whether `pgn` has further moves of this unfinished game, or its result. In a game that was
    /// played here, someone else's moves are only a variation.
    fn is_continued_by(&self, pgn: &PgnGame) -> bool {
        let further_moves = pgn.game.moves().strip_prefix(self.game().moves());
        let goes_further =
            further_moves.is_some_and(|moves| !moves.is_empty() || pgn.result.is_some());
        goes_further && self.outcome().is_none() && self.is_only_from_link()
    }
}

/// Returns the name of the player on `side`, without its middle if it is too long for the page.
/// Programs' commands tend to differ at the end, as in `python3 agents/version_2.py`.
fn short_name(pgn: &PgnGame, side: Player) -> String {
    const KEPT_AT_START: usize = 7;
    let name = sanitise_line(pgn.tag(PgnGame::name_tag(side)).unwrap_or_default());
    let mut chars = Vec::from_iter(name.trim().chars());
    if let excess @ 1.. = chars.len().saturating_sub(MAX_NAME_CHARS) {
        chars.splice(KEPT_AT_START..=KEPT_AT_START + excess, ['…']);
    }
    String::from_iter(chars)
}
