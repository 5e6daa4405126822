//! A message that stays until it is dealt with, and what it offers to do.

use super::{Action, WorkerId};
use crate::page::record::Record;
use crate::page::storage::{ImportError, Imported, Problem};
use crate::rules::Rules;
use crate::text::Colours;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(String),
    /// This unfinished game, or its match, has made way for another.
    Left(Rc<Record>),
    /// The game on the board was deleted.
    Deleted(Rc<Record>),
    /// The variation that begins with these moves was deleted.
    VariationDeleted(Vec<usize>),
    Imported(Result<Imported, ImportError>),
    Storage(Problem),
    Damaged,
    WorkerFailed(WorkerId, String),
    BookFailed(String),
    Passing(&'static str),
}

impl Notice {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Self::BadLink(why) => colours.recolour(&format!("This link could not be opened: {why}.")),
            Self::Left(record) if record.is_saved() && record.game().outcome().is_none() => {
                "Your unfinished game is in Saved games.".to_owned()
            }
            Self::Left(record) => {
                let [red, black, _] = record.score();
                format!("You left a match at {red} – {black}.")
            }
            Self::Deleted(_) => "The game on the board was deleted.".to_owned(),
            Self::VariationDeleted(_) => "Variation deleted.".to_owned(),
            Self::Imported(Ok(imported)) => import_words(*imported),
            Self::Imported(Err(why)) => format!("The file was not imported: {why}."),
            Self::Storage(Problem::Blocked) => {
                "This browser blocks storage. You can play, but your games last only while this tab is open.".to_owned()
            }
            Self::Storage(Problem::Full) => {
                "This browser's storage is full. You can play, but new moves last only while this tab is open.".to_owned()
            }
            Self::Damaged => "Some games that an earlier version saved are damaged. They were left as they are.".to_owned(),
            Self::WorkerFailed(WorkerId::Count, why) => format!("The counting worker failed ({why})."),
            Self::WorkerFailed(WorkerId::Solve, why) => format!("The solving worker failed ({why}), so the computer is Easy at best."),
            Self::BookFailed(why) => format!("No opening book ({why}), so early moves may go unproven."),
            Self::Passing(text) => (*text).to_owned(),
        }
    }

    /// A button's label and action, beside a board with these `rules`.
    pub fn offer(&self, rules: Rules) -> Option<(&'static str, Action)> {
        Some(match self {
            Self::BadLink(_) => ("Start a new game", Action::NewGame(rules)),
            Self::Left(record) => ("Go back to it", Action::Open(record.clone())),
            Self::Deleted(record) => ("Bring it back", Action::Open(record.clone())),
            Self::VariationDeleted(start) => (
                "Bring it back",
                Action::RestoreVariations(vec![start.clone()]),
            ),
            Self::Storage(_) => ("Export games", Action::ExportGames),
            Self::WorkerFailed(..) | Self::BookFailed(_) => ("Try again", Action::Retry),
            _ => return None,
        })
    }

    /// Whether it offers a way back, which must not vanish before the person has done something.
    pub(super) const fn is_way_back(&self) -> bool {
        matches!(self, Self::Left(_) | Self::Deleted(_))
    }

    /// Whether it goes when the board changes: by a person's move, or in any other way.
    pub(super) const fn passes(&self, by_persons_move: bool) -> bool {
        match self {
            Self::WorkerFailed(..) | Self::Damaged => false,
            Self::Left(_) | Self::Deleted(_) | Self::BookFailed(_) => by_persons_move,
            _ => true,
        }
    }
}

fn import_words(imported: Imported) -> String {
    let games = |count: usize| format!("{count} game{}", if count == 1 { "" } else { "s" });
    let mut words = format!("{} added.", games(imported.added));
    for (count, what) in [
        (imported.updated, "brought up to date"),
        (imported.unchanged, "already here"),
        (imported.unreadable, "could not be read"),
    ] {
        if count > 0 {
            words += &format!(" {} {what}.", games(count));
        }
    }
    if imported.has_progress {
        words += " Puzzle progress added.";
    }
    words
}
