//! Whole games in PGN: their tags, result, variations and notes. `docs/pgn.md` describes the format.

mod annotation;
mod comment;
mod ending;
mod game;
mod header;
#[cfg(any(feature = "app", feature = "cli", test))]
mod known_tags;
mod movetext;
mod read;
mod recognise;
mod result;
mod split;
mod tag;
mod token;
mod variations;
mod write;

pub use annotation::{Annotation, Annotations, MoveMark};
pub use ending::{EarlyEnding, LossReason};
pub use game::PgnGame;
#[cfg(any(feature = "app", test))]
pub use known_tags::parse_date;
pub(crate) use result::result_symbol;
pub(super) use {
    header::read_tags,
    read::{read, read_annotated_moves, read_single_game},
    recognise::{begins_like_movetext, has_pgn_syntax, is_prose},
    result::parse_result,
    split::{find_game_end, is_first_line_of_game},
    tag::starts_with_tag,
    token::first_token_offset,
};
