//! Plays matches and tournaments between computer levels or external programs, and rates the
//! players.

mod contestant;
#[cfg(feature = "cli")]
mod joint_rating;
mod misplays;
mod off_by_one;
mod openings;
mod parallel;
mod play;
mod rating;
mod schedule;

pub use contestant::{Computer, Contestant, Forfeit};
#[cfg(feature = "cli")]
pub use joint_rating::{Rating, fit_ratings};
pub use misplays::{Misplay, MisplayKind, MisplayReport};
pub use off_by_one::seems_to_count_from_zero;
pub use openings::fair_openings;
pub use play::{MatchGame, play_games};
pub use rating::{EloDifference, LadderRating, WinDrawLoss};
pub use schedule::{Pairing, gauntlet, round_robin};
