//! The text that describes a saved game, and the result of an import.

use crate::catalogue::Language;
use crate::page::record::{FriendStage, GameRecord, MatchResults, MatchScore, Millis, Mover, Role};
use crate::page::storage::{ImportError, ImportSummary, StorageError};
use crate::rules::{Outcome, Player};
use crate::text::Wording;
use crate::wording::count_with_noun;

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
    let display_name = |mover| main_line.display_name(mover, side, wording);
    let mut names = Vec::from_iter(movers.into_iter().map(display_name));
    names.dedup();
    names.join(", then ")
}

pub fn result_text(record: &GameRecord, wording: Wording) -> String {
    let main_line = record.main_line();
    if let Some(forfeit) = record.forfeit {
        return format!(
            "{} {}",
            players_text(record, forfeit.loser, wording),
            forfeit.reason_text()
        );
    }
    match main_line.game.outcome() {
        Some(Outcome::Win(side)) => {
            main_line.display_name(&main_line.last_mover(side), side, wording) + " won"
        }
        Some(Outcome::Draw) => "Draw".to_owned(),
        None => turn_text(record).unwrap_or("Unfinished".to_owned()),
    }
}

/// Says whose turn it is in an unfinished game with a friend. Returns `None` for any other game.
fn turn_text(record: &GameRecord) -> Option<String> {
    Some(match (record.friend_info()?.stage, record.friend_name()?) {
        _ if record.is_own_turn() => "Your turn".to_owned(),
        (FriendStage::Invited, _) => "Waiting for a friend".to_owned(),
        (FriendStage::Playing, "") => "Your friend's turn".to_owned(),
        (FriendStage::Playing, name) => format!("{name}'s turn"),
        _ => return None,
    })
}

/// Describes the match score as it stood after this game, if the game has a record of the score
/// before it and the score has changed since.
pub fn past_score_text(record: &GameRecord, current_score: MatchScore) -> Option<String> {
    let score_after_game = MatchResults::from_record(record).score(&record.players().seated);
    let is_past = record.earlier_scores.is_some()
        && record.outcome().is_some()
        && score_after_game != current_score;
    is_past.then(|| {
        format!(
            "{} – {} after this game",
            score_after_game[0], score_after_game[1]
        )
    })
}

/// Says when the game was last played. `format_date` formats a time, and includes the time of day
/// if its second argument is true.
pub fn date_text(
    record: &GameRecord,
    wording: Wording,
    format_date: fn(Language, Millis, bool) -> String,
) -> String {
    let at = record.main_line().changed_at;
    // Version 1 of the page stored no dates, so a game from it shows the day on which it was
    // migrated, as "Saved by" that day.
    match record.version_1_source.is_some() && at == record.created_at {
        true => format!("Saved by {}", format_date(wording.language, at, false)),
        false => format_date(wording.language, at, true),
    }
}

pub(super) fn import_result_text(outcome: Result<ImportSummary, ImportError>) -> String {
    let summary = match outcome {
        Ok(summary) => summary,
        Err(reason) => return format!("The file was not imported: {reason}."),
    };
    let mut text = format!("{} added.", count_with_noun(summary.added, "game"));
    for (count, what) in [
        (summary.updated, "brought up to date"),
        (summary.unchanged, "already here"),
        (summary.unreadable, "could not be read"),
    ] {
        if count > 0 {
            text += &format!(" {} {what}.", count_with_noun(count, "game"));
        }
    }
    if summary.has_new_progress {
        text += " Your progress was added too.";
    }
    if let Some((problem, unstored)) = summary.stopped_early {
        let is_full = problem == StorageError::Full;
        let (reason, unstored) = (
            if is_full { "full" } else { "blocked" },
            count_with_noun(unstored, "game"),
        );
        text += &format!(" Storage is {reason}, so the import stopped with {unstored} not stored.");
        text += " Keep the file.";
    }
    text
}
