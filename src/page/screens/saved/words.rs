//! A saved game, and an import, in words.

use crate::page::record::{Mover, Record, Role};
use crate::page::storage::{ImportError, Imported, Problem};
use crate::rules::{Outcome, Player};
use crate::text::Wording;
use crate::wording::counted;

/// Everyone who moved for this side, in turn; or, before its first move, whoever has the seat.
pub fn side_words(record: &Record, side: Player, wording: Wording) -> String {
    let (played, seated) = (record.played(), Mover::from(record.players().on(side)));
    let mut movers: Vec<&Mover> = played.movers_of(side).collect();
    // One who gave a name after a few moves is the same player.
    movers.dedup_by(|later, earlier| {
        let is_unknown = earlier.name.is_empty() && !matches!(earlier.role, Role::Computer(_));
        let is_same = later.name == earlier.name && later.seat().level == earlier.seat().level;
        let is_named = is_unknown && (earlier.role == Role::Nobody || later.seat().level.is_none());
        if is_named {
            *earlier = later;
        }
        is_same || is_named
    });
    if movers.is_empty() {
        movers.push(&seated);
    }
    let title = |mover| played.title(mover, side, wording);
    Vec::from_iter(movers.into_iter().map(title)).join(", then ")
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
        None => "Unfinished".to_owned(),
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
