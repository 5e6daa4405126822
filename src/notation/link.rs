//! Reads a position from the query string or the fragment of a link.

use super::error::ErrorCause;
use super::{Hints, hints, moves, text};
use crate::rules::Game;

/// Returns the standard name of the game parameter `key`, or `None` if `key` is not one. `moves`
/// and `position` are aliases of `pos`.
fn canonical_parameter_name(key: &str) -> Option<&'static str> {
    match key.to_ascii_lowercase().as_str() {
        "pos" | "moves" | "position" => Some("pos"),
        "size" => Some("size"),
        "connect" => Some("connect"),
        "first" => Some("first"),
        _ => None,
    }
}

/// Iterates over the `key=value` pairs of `link`, with each key in lower case and each value
/// percent-decoded.
fn key_value_pairs(link: &str) -> impl Iterator<Item = (String, String)> {
    link.trim_end_matches('>')
        .split(['?', '#', '&'])
        .filter_map(|part| {
            let (key, value) = part.split_once('=')?;
            let value = value.replace('+', " ");
            let value = percent_encoding::percent_decode_str(&value).decode_utf8_lossy();
            // A link copied out of HTML has &amp; between its parameters.
            Some((
                key.trim_start_matches("amp;").to_ascii_lowercase(),
                value.into_owned(),
            ))
        })
}

fn game_parameters(link: &str) -> impl Iterator<Item = (&'static str, String)> {
    key_value_pairs(link).filter_map(|(key, value)| {
        Some((
            canonical_parameter_name(&key)?,
            text::normalise(&value).trim().to_owned(),
        ))
    })
}

/// Returns the decoded value of the parameter `name` in `link`. It is meant for parameters that are
/// not part of the position, such as a player's name.
#[cfg(any(feature = "app", test))]
pub fn link_parameter_value(link: &str, name: &str) -> Option<String> {
    key_value_pairs(link)
        .find(|(key, _)| key == name)
        .map(|(_, value)| value)
}

pub(super) fn starts_with_parameter(text: &str) -> bool {
    text.split_once('=')
        .is_some_and(|(key, _)| canonical_parameter_name(key).is_some())
}

/// Whether `link` has any of the parameters that describe a game.
pub fn has_game_parameter(link: &str) -> bool {
    game_parameters(link).next().is_some()
}

/// Whether `link` has no `pos=`, but has another parameter that may hold a position, such as the
/// editor's `edit=`. Such a link must not be read as the empty board.
pub(super) fn has_position_in_other_parameter(link: &str) -> bool {
    const OTHER_POSITION_KEYS: [&str; 7] =
        ["edit", "puzzle", "tree", "board", "grid", "fen", "sequence"];
    game_parameters(link).all(|(key, _)| key != "pos")
        && key_value_pairs(link)
            .any(|(key, value)| OTHER_POSITION_KEYS.contains(&key.as_str()) && !value.is_empty())
}

pub(super) fn is_link(line: &str) -> bool {
    line.contains("://") || has_game_parameter(line)
}

pub(super) fn read(link: &str, hints: Hints) -> Result<Game, ErrorCause> {
    if !has_game_parameter(link) {
        return Err(ErrorCause::NoPositionInLink);
    }
    let value = |name: &'static str| {
        let named = game_parameters(link).filter(|(key, value)| *key == name && !value.is_empty());
        let mut values = named.map(|(_, value)| value);
        let first = values.next();
        match values.all(|other| Some(&other) == first.as_ref()) {
            true => Ok(first),
            false => Err(ErrorCause::ConflictingLinkParameter(name.to_owned())),
        }
    };
    let size = value("size")?
        .as_deref()
        .map(hints::parse_size)
        .transpose()?;
    let connect = value("connect")?
        .as_deref()
        .map(hints::parse_line_length)
        .transpose()?;
    let first = value("first")?
        .as_deref()
        .map(str::parse)
        .transpose()?
        .or(hints.first);
    let rules = Hints { first, ..hints }.merge_with_stated_rules(size, connect)?;
    moves::read(&value("pos")?.unwrap_or_default(), rules.into())
}

/// Returns the links to games that appear in `text`, without the punctuation of the surrounding
/// sentence.
pub(super) fn find_links(text: &str) -> Vec<&str> {
    let links = text
        .split(|c: char| c.is_whitespace() || "<>()\"".contains(c))
        .filter(|word| word.contains(['?', '#']) && has_game_parameter(word));
    links
        .map(|link| link.trim_end_matches(|c| ".,;:!?]*".contains(c) || text::is_quote(c)))
        .collect()
}
