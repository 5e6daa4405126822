//! What a game's tags mean.

use super::result::parse_result;
use super::token::{Token, Tokens};
use crate::notation::Hints;
use crate::notation::error::{ErrorCause, PgnFault};
use crate::notation::hints::{parse_line_length, parse_size};
use crate::notation::limits::MAX_PGN_TAGS;
use crate::notation::text::normalise;
use crate::rules::{Outcome, Player, Rules};

pub(super) const RESULT: &str = "Result";
pub(super) const SIZE: &str = "Size";
pub(super) const CONNECT: &str = "Connect";
pub(super) const FIRST: &str = "First";
pub(super) const SETUP_MOVE_COUNT: &str = "SetupMoveCount";

/// The tags that the fields of a game stand for. They do not count towards the limit on tags,
/// because the writer adds them.
const GAME_TAGS: [&str; 5] = [RESULT, SIZE, CONNECT, FIRST, SETUP_MOVE_COUNT];

/// The other tags that have a meaning here. Their names may be written in any case.
const KNOWN_NAMES: [&str; 12] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "Red",
    "Black",
    "White",
    "Yellow",
    "RedLevel",
    "BlackLevel",
    "GameId",
    "Termination",
];

/// Other names for the sides. Each counts only if no tag has the usual name.
const OTHER_SIDE_NAMES: [(&str, &str); 2] = [("White", "Red"), ("Yellow", "Black")];

/// A tag that has a value.
pub struct Tag {
    pub name: String,
    pub value: String,
    /// Where the tag begins in the game's text.
    offset: usize,
}

/// Returns the tags of the game in `text`, under their usual names. It stops past the limit.
pub fn read_tags(text: &str) -> Vec<Tag> {
    let header = Tokens::new(text).take_while(|(token, _)| token.is_tag() || token.is_annotation());
    let tags = header.filter_map(|(token, span)| match token {
        Token::Tag(tag) => Some(Tag {
            name: usual_name(tag.name).to_owned(),
            value: tag.value()?,
            offset: span.start,
        }),
        _ => None,
    });
    let mut tags = Vec::from_iter(tags.take(MAX_PGN_TAGS + GAME_TAGS.len() + 1));
    for (other_name, name) in OTHER_SIDE_NAMES {
        if !tags.iter().any(|tag| tag.name == name)
            && let Some(tag) = tags.iter_mut().find(|tag| tag.name == other_name)
        {
            name.clone_into(&mut tag.name);
        }
    }
    tags
}

fn usual_name(name: &str) -> &str {
    let mut names = GAME_TAGS.into_iter().chain(KNOWN_NAMES);
    let usual = names.find(|usual| usual.eq_ignore_ascii_case(name));
    usual.unwrap_or(name)
}

/// Why a game cannot be read, and the offset in its text at which that was found.
pub(super) struct Fault(pub ErrorCause, pub usize);

/// A value, and the offset in the game's text at which it is stated.
pub(super) type Stated<T> = Option<(T, usize)>;

/// What the tags of a game say.
#[derive(Default)]
pub(super) struct Header {
    size: Stated<(usize, usize)>,
    connect: Stated<usize>,
    pub first: Stated<Player>,
    pub result: Stated<Option<Outcome>>,
    pub setup_move_count: Stated<usize>,
    pub other_tags: Vec<(String, String)>,
}

impl Header {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let (tags, mut header) = (read_tags(text), Self::default());
        let is_limited = |tag: &&Tag| !GAME_TAGS.contains(&tag.name.as_str());
        if let Some(tag) = tags
            .get(MAX_PGN_TAGS + GAME_TAGS.len())
            .or(tags.iter().filter(is_limited).nth(MAX_PGN_TAGS))
        {
            return Err(Fault(PgnFault::TooManyTags.into(), tag.offset));
        }
        for tag in tags {
            let offset = tag.offset;
            header.add(tag).map_err(|cause| Fault(cause, offset))?;
        }
        Ok(header)
    }

    fn add(&mut self, tag: Tag) -> Result<(), ErrorCause> {
        let value = &normalise(&tag.value);
        match tag.name.as_str() {
            SIZE => state(&mut self.size, parse_size(value)?, &tag),
            FIRST => state(&mut self.first, value.parse()?, &tag),
            CONNECT => state(&mut self.connect, parse_line_length(value)?, &tag),
            RESULT => {
                let result =
                    parse_result(value).ok_or(PgnFault::InvalidResult(value.as_str().into()));
                state(&mut self.result, result?, &tag)
            }
            SETUP_MOVE_COUNT => {
                let count = value.parse().or(Err(PgnFault::InvalidSetupMoveCount));
                state(&mut self.setup_move_count, count?, &tag)
            }
            // The moves would be played from the wrong position.
            name if name.eq_ignore_ascii_case("FEN") => Err(PgnFault::StartsFromFen.into()),
            _ => {
                self.other_tags.push((tag.name, tag.value));
                Ok(())
            }
        }
    }

    /// Returns the rules that the tags state, with `hints` for what they leave open.
    pub fn rules(&self, hints: Hints) -> Result<Rules, Fault> {
        let size = self.size.map(|(size, _)| size);
        let connect = self.connect.map(|(length, _)| length);
        let hints = Hints {
            first: self.first.map(|(side, _)| side).or(hints.first),
            ..if size.is_some() {
                hints
            } else {
                hints.for_move_list()
            }
        };
        hints
            .merge_with_stated_rules(size, connect)
            .map_err(|cause| {
                let size_offset = self.size.map(|(_, offset)| offset);
                let connect_offset = self.connect.map(|(_, offset)| offset);
                let offset = match cause {
                    ErrorCause::SizeMismatch { .. } => size_offset,
                    _ => connect_offset.or(size_offset),
                };
                Fault(cause, offset.unwrap_or_default())
            })
    }
}

/// Sets `stated` to the `value` of `tag`. It is an error if an earlier tag gave another value.
fn state<T: PartialEq>(stated: &mut Stated<T>, value: T, tag: &Tag) -> Result<(), ErrorCause> {
    if stated.as_ref().is_some_and(|(old, _)| *old != value) {
        return Err(PgnFault::ConflictingTags(tag.name.clone()).into());
    }
    *stated = Some((value, tag.offset));
    Ok(())
}
