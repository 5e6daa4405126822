//! The fields of a stored game that versions 2 and 3 have in common: its moves, and their times.

use super::is_usual;
use crate::computer::Level;
use crate::live::{Forfeit, is_game_id};
use crate::notation::{read_columns, write_columns};
use crate::page::record::*;
use crate::rules::{Game, Player, Rules};
use serde::{Deserialize, Serialize};

/// Times and revisions stay far below this, so they can grow without wrapping.
pub const LARGEST: u64 = 1 << 52;
/// By whether it was on time.
const FORFEITS: [&str; 2] = ["resigned", "time"];

#[derive(Serialize, Deserialize)]
pub struct Common {
    pub id: String,
    pub created: Time,
    updated: Time,
    revision: u64,
    width: usize,
    height: usize,
    connect: usize,
    #[serde(skip_serializing_if = "is_usual")]
    first: Option<String>,
    moves: String,
    moves_at: Time,
    #[serde(skip_serializing_if = "is_usual")]
    players_at: Option<Time>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Line>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cuts: Vec<Line>,
    #[serde(default, skip_serializing_if = "is_usual")]
    deleted: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    deleted_at: Time,
    #[serde(skip_serializing_if = "is_usual")]
    forfeit: Option<String>,
    #[serde(skip_serializing_if = "is_usual")]
    version_1: Option<[u64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<StoredPlace>,
}

/// A variation, or a cut.
#[derive(Serialize, Deserialize)]
struct Line {
    moves: String,
    at: Time,
    #[serde(skip_serializing_if = "is_usual")]
    deleted: Option<bool>,
}

#[derive(Serialize, Deserialize)]
struct StoredPlace {
    line: String,
    shown: usize,
    #[serde(default)]
    taking_back: bool,
}

impl Common {
    /// Unless it `is_whole`, only the variation on the board is written.
    pub fn new(record: &Record, is_whole: bool) -> Self {
        let (rules, place) = (record.game().rules(), &record.place);
        let line = |moves: &[usize], at, deleted| Line {
            moves: write_columns(moves),
            at,
            deleted,
        };
        let (mut variations, mut cuts) = (Vec::new(), Vec::new());
        if is_whole {
            record.tree.visit(&mut |moves, tried_at, cut| {
                variations.extend(tried_at.map(|at| line(moves, at, None)));
                cuts.extend((cut.at > 0).then(|| line(moves, cut.at, Some(cut.value))));
            });
        } else if !record.tree.is_played(&place.line) {
            // Of two times for one variation, a merge keeps the earlier.
            variations.push(line(&place.line, record.updated, None));
        }
        let forfeit = |Forfeit { loser, on_time }| {
            format!("{} {}", loser.key(), FORFEITS[usize::from(on_time)])
        };
        Self {
            id: record.id.clone(),
            created: record.created,
            updated: record.updated,
            revision: record.revision,
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            first: (rules.first() != Player::Red).then(|| rules.first().key().to_owned()),
            moves: write_columns(record.game().moves()),
            moves_at: record.played().at,
            players_at: Some(record.players.at).filter(|&at| at != record.created),
            variations,
            cuts,
            deleted: record.is_deleted(),
            deleted_at: record.deleted.at,
            forfeit: record.forfeit.map(forfeit),
            version_1: record.version_1,
            place: (*place != Place::end_of(record.game().moves())).then(|| StoredPlace {
                line: write_columns(&place.line),
                shown: place.shown,
                taking_back: place.taking_back,
            }),
        }
    }

    /// The moves, as if those who are `seated` had made them all.
    pub fn played(&self, seated: &[Seat; 2]) -> Option<Played> {
        let rules = Rules::new(self.width, self.height, self.connect).ok()?;
        let rules = rules.with_first(self.first.as_deref().unwrap_or("red").parse().ok()?);
        Some(Played::between(
            legal(rules, &self.moves)?,
            self.moves_at,
            seated,
        ))
    }

    /// `None` if any part is damaged.
    pub fn into_record(self, match_id: String, played: Played, players: Players) -> Option<Record> {
        let (rules, players_at) = (played.game.rules(), self.players_at.unwrap_or(self.created));
        let lines = self.variations.iter().chain(&self.cuts).map(|line| line.at);
        let updated = lines
            .chain([self.updated, self.moves_at, self.deleted_at, players_at])
            .max()?;
        let is_sound = updated.max(self.created).max(self.revision) < LARGEST
            && is_game_id(&self.id)
            && is_game_id(&match_id);
        let mut record = is_sound.then(|| Record::new(self.id, match_id, played, players))?;
        (record.created, record.updated, record.revision) = (self.created, updated, self.revision);
        (record.players.at, record.version_1) = (players_at, self.version_1);
        record.deleted = Stamped {
            at: self.deleted_at,
            value: self.deleted,
        };
        record.forfeit =
            (self.forfeit.as_deref().and_then(side_and_word)).map(|(loser, how)| Forfeit {
                loser,
                on_time: how == FORFEITS[1],
            });
        for line in &self.variations {
            record
                .tree
                .insert(legal(rules, &line.moves)?.moves(), line.at);
        }
        for &Line {
            ref moves,
            at,
            deleted,
        } in &self.cuts
        {
            record.tree.cut(
                &read_columns(moves)?,
                Stamped {
                    at,
                    value: deleted?,
                },
            );
        }
        if let Some(place) = self.place {
            record.place = Place::on(&read_columns(&place.line)?, place.shown, place.taking_back);
            record.mend_place();
        }
        Some(record)
    }
}

/// Reads text such as `red resigned`.
pub fn side_and_word(text: &str) -> Option<(Player, &str)> {
    let (side, word) = text.split_once(' ')?;
    Some((side.parse().ok()?, word))
}

pub fn role_key(role: Role) -> &'static str {
    match role {
        Role::Person => "person",
        Role::Friend => "friend",
        Role::Computer(level) => level.key(),
        Role::Nobody => "nobody",
    }
}

pub fn read_role(key: &str) -> Option<Role> {
    let levels = Level::ALL.map(Role::Computer).into_iter();
    let mut roles = levels.chain([Role::Person, Role::Friend, Role::Nobody]);
    roles.find(|&role| role_key(role) == key)
}

/// Gives `mover` the move with this `number`, and that side's later ones.
pub fn credit(movers: &mut [Mover], number: usize, mover: &Mover) -> Option<()> {
    let later = movers.iter_mut().skip(number.checked_sub(1)?);
    later.step_by(2).for_each(|own| own.clone_from(mover));
    Some(())
}

fn legal(rules: Rules, moves: &str) -> Option<Game> {
    Game::from_moves(rules, read_columns(moves)?).ok()
}
