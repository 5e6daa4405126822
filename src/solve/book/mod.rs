//! The opening book of the 7x6 board. `docs/book.md` says where its scores come from.
//!
//! The file's numbers are 32-bit and little-endian. The file holds, in order:
//! - `C4BK`, the version, the CRC-32 of everything after the CRC, and the number of blocks;
//! - each block's column heights and its offset in the file, sorted by heights;
//! - the blocks, each a raw deflate stream.
//!
//! A block holds all positions with the same column heights. The heights take three bits for each
//! column, with the leftmost column in the lowest bits. The block has one byte for each way to give
//! half of the checkers to the first player. That byte is the score plus 32, or 0 if the position
//! cannot arise, is over, or is won with the next move.
//!
//! To find a position's byte, the checkers are numbered up each column, starting from the left, and
//! the first player's set of numbers is ranked in colexicographic order. Of a position and its
//! mirror image, only the one with the lower heights, and then the lower rank, is stored.
//!
//! Only positions with an even number of checkers are stored. The others are scored by one ply of
//! minimax.

#[cfg(feature = "book-builder")]
pub(super) mod build;
mod slot;

use super::Bounds;
use crate::rules::{Position, Rules};
use slot::BookSlot;
use std::borrow::Cow;

const MAGIC: [u8; 4] = *b"C4BK";
const VERSION: u32 = 1;
/// The number of 32-bit words in the header: the magic bytes, the version, the checksum and the
/// number of blocks.
const HEADER_WORDS: usize = 4;
/// This is added to each score before it is stored, so that the byte 0 can mean "no score".
const SCORE_OFFSET: i32 = 32;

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

/// The reason why some bytes are not a usable opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The bytes do not start as a book file does.
    #[error("the file is not an opening book")]
    NotABook,
    /// The bytes are a book, but in a format version that this release cannot read.
    #[error("the opening book has format version {0}, and this release reads version {VERSION}")]
    Version(u32),
    /// The checksum does not match.
    #[error("the opening book is cut off or damaged")]
    Damaged,
}

impl Book {
    pub(crate) const MAX_CHECKERS: usize = 12;
    /// The only version of the file's format that this release reads.
    #[cfg(any(feature = "app", all(test, feature = "internals")))]
    pub(crate) const FORMAT_VERSION: u32 = VERSION;

    /// Returns the book that ships with this crate.
    #[cfg(feature = "book")]
    pub fn embedded() -> Self {
        Self {
            bytes: Cow::Borrowed(include_bytes!("../../../assets/book-7x6.bin")),
        }
    }

    /// Makes a book from the contents of a book file, after checking its header and checksum.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, BookError> {
        if !bytes.starts_with(&MAGIC) {
            return Err(BookError::NotABook);
        }
        let book = Self {
            bytes: bytes.into(),
        };
        match (book.read_u32(1), book.read_u32(2)) {
            (Some(VERSION), Some(sum)) if sum == crc32fast::hash(&book.bytes[12..]) => Ok(book),
            (Some(version), _) if version != VERSION => Err(BookError::Version(version)),
            _ => Err(BookError::Damaged),
        }
    }

    /// Returns whether `position` is on the standard board and early enough to be in the book.
    pub(crate) fn covers(position: &Position) -> bool {
        position.rules().with_red_first() == Rules::STANDARD
            && position.disc_count() <= Self::MAX_CHECKERS
    }

    /// Returns the score of `position`, or `None` if the book does not cover it.
    pub fn score(&self, position: &Position) -> Option<i32> {
        if !Self::covers(position) {
            None
        } else if let Some(score) = Bounds::without_search(position).score() {
            Some(score)
        } else if position.disc_count() % 2 == 1 {
            // Positions with an odd number of checkers are not stored, which saves a quarter of the
            // file. Their score is the best over their successors.
            let mut next = position.successors();
            next.try_fold(i32::MIN, |best, (_, next)| {
                Some(best.max(-self.score(&next)?))
            })
        } else {
            let slot = BookSlot::of(position);
            let block = self.compressed_block(slot.heights)?;
            let scores = miniz_oxide::inflate::decompress_to_vec_with_limit(block, slot.block_len);
            let stored = *scores.ok()?.get(slot.index_in_block)?;
            (stored != 0).then(|| i32::from(stored) - SCORE_OFFSET)
        }
    }

    fn u32_chunks(&self) -> &[[u8; 4]] {
        self.bytes.as_chunks().0
    }

    fn read_u32(&self, index: usize) -> Option<u32> {
        self.u32_chunks()
            .get(index)
            .copied()
            .map(u32::from_le_bytes)
    }

    /// Returns the file's bytes from the start of the compressed block for `heights`. The block's
    /// length is not needed, because a deflate stream marks its own end.
    fn compressed_block(&self, heights: u32) -> Option<&[u8]> {
        let (directory, _) = self.u32_chunks().get(HEADER_WORDS..)?.as_chunks::<2>();
        let directory = directory.get(..self.read_u32(3)? as usize)?;
        let found = directory.binary_search_by_key(&heights, |[key, _]| u32::from_le_bytes(*key));
        let [_, start] = directory[found.ok()?];
        self.bytes.get(u32::from_le_bytes(start) as usize..)
    }
}
