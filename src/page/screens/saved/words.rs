//! The text that describes a saved game, and the result of an import.

use crate::page::record::{Match, Mover, Record, Role, Score, Stage, Time};
use crate::page::storage::{ImportError, Imported, Problem};
use crate::rules::{Outcome, Player};
use crate::text::Wording;
use crate::wording::counted;

/// Names everyone who has moved for this side, in order, such as "Ann, then Bob". Before the side's
/// first move, it names whoever is seated.
pub fn side_words(record: &Record, side: Player, wording: Wording) -> String {
    let (played, seated) = (record.played(), Mover::from(record.players().on(side)));
    let mut movers: Vec<&Mover> = played.movers_of(side).collect();
    // Merge consecutive moves by one player. Setup moves, and moves from a link without names, have
    // no known player, so they are merged into the next player's.
    movers.dedup_by(|later, earlier| {
        let is_unknown = match earlier.role {
            Role::Nobody => true,
            Role::Friend => earlier.name.is_empty() && later.seat().level.is_none(),
            _ => false,
        };
        let is_same = (later.id, later.seat().level) == (earlier.id, earlier.seat().level);
        if is_unknown {
            *earlier = later;
        }
        is_same || is_unknown
    });
    if movers.is_empty() {
        movers.push(&seated);
    }
    let title = |mover| played.title(mover, side, wording);
    let mut titles = Vec::from_iter(movers.into_iter().map(title));
    titles.dedup();
    titles.join(", then ")
}

pub fn result_words(record: &Record, wording: Wording) -> String {
    let played = record.played();
    if let Some(forfeit) = record.forfeit {
        return format!(
            "{} {}",
            side_words(record, forfeit.loser, wording),
            forfeit.words()
        );
    }
    match played.game.outcome() {
        Some(Outcome::Win(side)) => played.title(&played.last_mover(side), side, wording) + " won",
        Some(Outcome::Draw) => "Draw".to_owned(),
        None => turn_words(record).unwrap_or("Unfinished".to_owned()),
    }
}

/// Says whose turn it is in an unfinished game with a friend. Returns `None` for any other game.
fn turn_words(record: &Record) -> Option<String> {
    Some(match (record.friend()?.stage, record.friends_name()?) {
        _ if record.is_own_turn() => "Your turn".to_owned(),
        (Stage::Invited, _) => "Waiting for a friend".to_owned(),
        (Stage::Playing, "") => "Your friend's turn".to_owned(),
        (Stage::Playing, name) => format!("{name}'s turn"),
        _ => return None,
    })
}

/// Describes the match score as it stood after this game, if the game has a record of the score
/// before it and the score has changed since.
pub fn score_words(record: &Record, now: Score) -> Option<String> {
    let then = Match::of(record).score(&record.players().seated);
    let is_past = record.earlier.is_some() && record.outcome().is_some() && then != now;
    is_past.then(|| format!("{} – {} after this game", then[0], then[1]))
}

/// Says when the game was last played. `date` formats a time, and includes the time of day if its
/// second argument is true.
pub fn date_words(record: &Record, date: fn(Time, bool) -> String) -> String {
    let at = record.played().at;
    // Version 1 of the page stored no dates, so a game from it shows the day on which it was
    // migrated, as "Saved by" that day.
    match record.version_1.is_some() && at == record.created {
        true => format!("Saved by {}", date(at, false)),
        false => date(at, true),
    }
}

pub(super) fn import_words(outcome: Result<Imported, ImportError>) -> String {
    let imported = match outcome {
        Ok(imported) => imported,
        Err(why) => return format!("The file was not imported: {why}."),
    };
    let mut words = format!("{} added.", counted(imported.added, "game"));
    for (count, what) in [
        (imported.updated, "brought up to date"),
        (imported.unchanged, "already here"),
        (imported.unreadable, "could not be read"),
    ] {
        if count > 0 {
            words += &format!(" {} {what}.", counted(count, "game"));
        }
    }
    if imported.has_progress {
        words += " Your progress was added too.";
    }
    if let Some((problem, left)) = imported.stopped {
        let is_full = problem == Problem::Full;
        let (why, left) = (
            if is_full { "full" } else { "blocked" },
            counted(left, "game"),
        );
        words += &format!(" Storage is {why}, so the import stopped with {left} not stored.");
        words += " Keep the file.";
    }
    words
}
