//! The opening book of the 7x6 board. `docs/book.md` gives its source.
//!
//! The file's numbers are 32-bit and little-endian. It holds, in order:
//! - `C4BK`, the version, the CRC-32 of everything after it, and the number of blocks;
//! - each block's column heights and its offset in the file, sorted by heights;
//! - the blocks, each a raw deflate stream.
//!
//! Heights take three bits a column, the leftmost lowest. A block has one byte for each way to give
//! the first player half of those checkers: the score plus 32, or 0 if the position cannot arise,
//! is over, or is won with the next move. Checkers are numbered up each column, from the left, and
//! that player's set is ranked in colexicographic order. Of a position and its mirror image, the
//! one with the lower heights, and then the lower rank, is stored.
//!
//! Only positions with an even number of checkers are stored. The others take one step of minimax.

#[cfg(feature = "book-builder")]
pub(super) mod build;
mod slot;

use super::Bounds;
use crate::rules::{Position, Rules};
use slot::Slot;
use std::borrow::Cow;

const MAGIC: [u8; 4] = *b"C4BK";
const VERSION: u32 = 1;
/// Magic, version, checksum of all that follows it, and the number of blocks.
const HEADER_WORDS: usize = 4;
/// A score is stored plus this; 0 marks a place with no score.
const BIAS: i32 = 32;

/// The score of every 7x6 position with up to 12 checkers.
#[derive(Clone)]
pub struct Book {
    bytes: Cow<'static, [u8]>,
}

impl std::fmt::Debug for Book {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Book({} bytes)", self.bytes.len())
    }
}

/// Why some bytes are not a usable book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They are something else altogether.
    #[error("the file is not an opening book")]
    NotABook,
    /// They are a book in a format this release does not know.
    #[error("the opening book has format version {0}, and this release reads version {VERSION}")]
    Version(u32),
    /// The checksum does not match.
    #[error("the opening book is cut off or damaged")]
    Damaged,
}

impl Book {
    pub(crate) const CHECKERS: usize = 12;

    /// The book that ships with this crate.
    #[cfg(feature = "book")]
    pub fn embedded() -> Self {
        Self {
            bytes: Cow::Borrowed(include_bytes!("../../../assets/book-7x6.bin")),
        }
    }

    /// Checks the contents of a book file.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, BookError> {
        if !bytes.starts_with(&MAGIC) {
            return Err(BookError::NotABook);
        }
        let book = Self {
            bytes: bytes.into(),
        };
        match (book.word(1), book.word(2)) {
            (Some(VERSION), Some(sum)) if sum == crc32fast::hash(&book.bytes[12..]) => Ok(book),
            (Some(version), _) if version != VERSION => Err(BookError::Version(version)),
            _ => Err(BookError::Damaged),
        }
    }

    /// Whether a book would have the score of `position`.
    pub(crate) fn covers(position: &Position) -> bool {
        position.rules().colour_blind() == Rules::STANDARD
            && position.disc_count() <= Self::CHECKERS
    }

    /// The score of `position`, if the book covers it.
    pub fn score(&self, position: &Position) -> Option<i32> {
        if !Self::covers(position) {
            None
        } else if let Some(score) = Bounds::at_sight(position).score() {
            Some(score)
        } else if position.disc_count() % 2 == 1 {
            // Odd plies are left out, which saves a quarter of the file.
            let mut next = position.successors();
            next.try_fold(i32::MIN, |best, (_, next)| {
                Some(best.max(-self.score(&next)?))
            })
        } else {
            let slot = Slot::of(position);
            let block = self.block(slot.heights)?;
            let scores = miniz_oxide::inflate::decompress_to_vec_with_limit(block, slot.places);
            let stored = *scores.ok()?.get(slot.index)?;
            (stored != 0).then(|| i32::from(stored) - BIAS)
        }
    }

    fn words(&self) -> &[[u8; 4]] {
        self.bytes.as_chunks().0
    }

    fn word(&self, index: usize) -> Option<u32> {
        self.words().get(index).copied().map(u32::from_le_bytes)
    }

    /// The file from the start of the block for `heights`; a deflate stream ends itself.
    fn block(&self, heights: u32) -> Option<&[u8]> {
        let (directory, _) = self.words().get(HEADER_WORDS..)?.as_chunks::<2>();
        let directory = directory.get(..self.word(3)? as usize)?;
        let found = directory.binary_search_by_key(&heights, |[key, _]| u32::from_le_bytes(*key));
        let [_, start] = directory[found.ok()?];
        self.bytes.get(u32::from_le_bytes(start) as usize..)
    }
}
