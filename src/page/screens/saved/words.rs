//! The text that describes a saved game.

use crate::catalogue::{Language, tr};
use crate::notation::pgn::EarlyEnding;
use crate::page::record::{
    FriendStage, GameRecord, MatchResults, MatchScore, Millis, Mover, PlayerLabel, Role,
};
use crate::page::shared::describe_loss;
use crate::rules::{Outcome, Player};
use crate::wording::Wording;

/// Names everyone who has moved for this side, in order, such as "Ann, then Bob". Before the side's
/// first move, it names whoever is seated.
pub fn players_text(record: &GameRecord, side: Player, wording: Wording) -> String {
    let (main_line, seated) = (
        record.main_line(),
        Mover::from(record.players().on_side(side)),
    );
    let mut movers: Vec<&Mover> = main_line.movers_of(side).collect();
    // Merge consecutive moves by one player. Setup moves, and moves from a link without names, have
    // no known player, so they are merged into the next player's.
    movers.dedup_by(|later, earlier| {
        let is_unknown = match earlier.role {
            Role::Nobody => true,
            Role::Friend => earlier.name.is_empty() && later.to_participant().level.is_none(),
            _ => false,
        };
        let is_same = (later.id, later.to_participant().level)
            == (earlier.id, earlier.to_participant().level);
        if is_unknown {
            *earlier = later;
        }
        is_same || is_unknown
    });
    if movers.is_empty() {
        movers.push(&seated);
    }
    let display_name = |mover| main_line.label(mover, side).text(wording);
    let mut names = Vec::from_iter(movers.into_iter().map(display_name));
    names.dedup();
    let in_turn = |earlier, later| {
        tr!(
            wording,
            "saved-players-in-turn",
            earlier = earlier,
            later = later
        )
    };
    names.into_iter().reduce(in_turn).unwrap_or_default()
}

pub fn result_text(record: &GameRecord, wording: Wording) -> String {
    let main_line = record.main_line();
    if let Some(EarlyEnding::Loss(loser, reason)) = record.early_ending {
        let name = match record.last_player(loser).name() {
            "" => wording.colour(loser),
            name => name.to_owned(),
        };
        return describe_loss(&name, reason, wording);
    }
    match record.outcome() {
        Some(Outcome::Win(side)) => {
            win_text(main_line.label(&main_line.last_mover(side), side), wording)
        }
        Some(Outcome::Draw) => tr!(wording, "game-status-draw"),
        None => {
            turn_text(record, wording).unwrap_or_else(|| tr!(wording, "friend-status-unfinished"))
        }
    }
}

fn win_text(winner: PlayerLabel, wording: Wording) -> String {
    match winner {
        PlayerLabel::You => tr!(wording, "saved-you-won"),
        PlayerLabel::Colour(_) | PlayerLabel::Name(_) => {
            tr!(wording, "saved-won", name = winner.text(wording))
        }
        PlayerLabel::Computer(level) => {
            tr!(wording, "saved-computer-won", level = level.label(wording))
        }
        PlayerLabel::NamedComputer(name, level) => {
            let level = level.label(wording);
            tr!(
                wording,
                "saved-named-computer-won",
                name = name,
                level = level
            )
        }
    }
}

/// Says whose turn it is in an unfinished game with a friend. Returns `None` for any other game.
fn turn_text(record: &GameRecord, wording: Wording) -> Option<String> {
    Some(match (record.friend_info()?.stage, record.friend_name()?) {
        _ if record.is_own_turn() => tr!(wording, "game-status-your-turn"),
        (FriendStage::Invited, _) => tr!(wording, "friend-status-waiting"),
        (FriendStage::Playing, "") => tr!(wording, "saved-friends-turn"),
        (FriendStage::Playing, name) => tr!(wording, "game-status-turn", name = name),
        _ => return None,
    })
}

/// Describes the match score as it stood after this game, if the game has a record of the score
/// before it and the score has changed since.
pub fn past_score_text(
    record: &GameRecord,
    current_score: MatchScore,
    wording: Wording,
) -> Option<String> {
    let score_after_game = MatchResults::from_record(record).score(&record.players().seated);
    let is_past = record.earlier_scores.is_some()
        && record.outcome().is_some()
        && score_after_game != current_score;
    let [red, black, _] = score_after_game;
    is_past.then(|| tr!(wording, "saved-past-score", red = red, black = black))
}

/// Says when the game was last played. `format_date` formats a time, and includes the time of day
/// if its last argument is true.
pub fn date_text(
    record: &GameRecord,
    wording: Wording,
    format_date: fn(Language, Millis, bool) -> String,
) -> String {
    let at = record.main_line().changed_at;
    match record.has_date() {
        true => format_date(wording.language, at, !record.is_unchanged_since_import()),
        false => tr!(
            wording,
            "saved-by-date",
            date = format_date(wording.language, at, false)
        ),
    }
}
