//! Builds the book from Markus Thill's table of 12-checker positions.

use super::slot::BookSlot;
use super::{Book, HEADER_WORDS, MAGIC, SCORE_OFFSET, VERSION};
use crate::rules::{Cell, Player, Position, Rules};
use crate::solve::score::immediate_win_score;
use crate::solve::{Bounds, Goal, Solver};
use std::collections::{BTreeMap, HashMap};

/// Marks a visited position whose score needs no search and so is not stored. The mark is written
/// to the file as 0.
const SCORE_NOT_NEEDED: u8 = u8::MAX;

/// Converts the contents of `book_12ply_distances.dat` to a book file. Returns the file, and the
/// number of positions that were missing from the source and had to be solved.
pub fn build_book(source_table: &[u8]) -> Result<(Vec<u8>, usize), String> {
    const RECORD_COUNT: usize = 4_200_899;
    let (records, rest) = source_table.as_chunks::<5>();
    if records.len() != RECORD_COUNT || !rest.is_empty() {
        return Err(format!(
            "expected {RECORD_COUNT} records of 5 bytes, found {} bytes",
            source_table.len()
        ));
    }
    let mut builder = BookBuilder {
        source_scores: records.iter().map(parse_record).collect(),
        blocks: Default::default(),
        solver: Solver::default(),
        solved_count: 0,
    };
    builder.score_recursively(&Position::new(Rules::STANDARD));
    let [even_plies, _] = builder.blocks;
    Ok((encode_book(even_plies), builder.solved_count))
}

/// Parses one record of the source table into its key and its score.
///
/// A record is a big-endian key and a signed byte. The byte is 0 for a draw. Otherwise it is 100
/// minus the number of checkers still to be played, and is negative if Red, who is to move, loses.
fn parse_record(&[a, b, c, d, value]: &[u8; 5]) -> (u32, i32) {
    let value = i32::from(value as i8);
    let checkers_before_win = Book::MAX_CHECKERS as i32 + (100 - value.abs()) - 1;
    let score = immediate_win_score(Rules::STANDARD.cells() as i32 - checkers_before_win);
    (u32::from_be_bytes([a, b, c, d]), value.signum() * score)
}

/// Returns the key of `position` in the source table. Each column is written from the bottom up,
/// with the bits 10 for a Red checker and 11 for a Black one, and ends with a 0 bit. One more 0 bit
/// ends the key.
fn source_key(position: &Position, columns: impl Iterator<Item = usize>) -> u32 {
    let key = columns.fold(0, |key, column| {
        let checkers = (0..).map_while(|row| position.disc(Cell { column, row }));
        checkers.fold(key, |key, checker| {
            key << 2 | 2 | u32::from(checker == Player::Black)
        }) << 1
    });
    key << 1
}

struct BookBuilder {
    source_scores: HashMap<u32, i32>,
    /// The blocks of scores by column heights: first for even numbers of checkers, then for odd
    /// numbers.
    blocks: [BTreeMap<u32, Vec<u8>>; 2],
    solver: Solver,
    solved_count: usize,
}

impl BookBuilder {
    /// Returns the score of `position`, after storing it and the scores of all book positions that
    /// can follow it.
    fn score_recursively(&mut self, position: &Position) -> i32 {
        let score_without_search = Bounds::without_search(position).score();
        let stored = *self.score_byte_mut(position);
        match score_without_search {
            Some(score) if stored != 0 || position.outcome().is_some() => return score,
            None if stored != 0 => return i32::from(stored) - SCORE_OFFSET,
            _ => {}
        }
        let score = if position.disc_count() < Book::MAX_CHECKERS {
            position
                .successors()
                .map(|(_, next)| -self.score_recursively(&next))
                .fold(i32::MIN, i32::max)
        } else {
            score_without_search.unwrap_or_else(|| self.look_up_or_solve(position))
        };
        *self.score_byte_mut(position) =
            score_without_search.map_or((score + SCORE_OFFSET) as u8, |_| SCORE_NOT_NEEDED);
        score
    }

    fn score_byte_mut(&mut self, position: &Position) -> &mut u8 {
        let slot = BookSlot::of(position);
        let block = self.blocks[position.disc_count() % 2].entry(slot.heights);
        &mut block.or_insert_with(|| vec![0; slot.block_len])[slot.index_in_block]
    }

    fn look_up_or_solve(&mut self, position: &Position) -> i32 {
        let keys = [
            source_key(position, 0..7),
            source_key(position, (0..7).rev()),
        ];
        let found = keys
            .iter()
            .find_map(|key| self.source_scores.get(key).copied());
        found.unwrap_or_else(|| {
            self.solved_count += 1;
            self.solver.solve(position, Goal::Score, || false).lower()
        })
    }
}

fn encode_book(blocks: BTreeMap<u32, Vec<u8>>) -> Vec<u8> {
    let mut checksummed = (blocks.len() as u32).to_le_bytes().to_vec();
    let data_start = 4 * (HEADER_WORDS + 2 * blocks.len());
    let mut data = Vec::new();
    for (heights, mut scores) in blocks {
        checksummed.extend(heights.to_le_bytes());
        checksummed.extend(((data_start + data.len()) as u32).to_le_bytes());
        scores
            .iter_mut()
            .filter(|score| **score == SCORE_NOT_NEEDED)
            .for_each(|score| *score = 0);
        data.extend(miniz_oxide::deflate::compress_to_vec(&scores, 10));
    }
    checksummed.extend(data);
    let checksum = crc32fast::hash(&checksummed);
    [
        &MAGIC,
        &VERSION.to_le_bytes(),
        &checksum.to_le_bytes(),
        &checksummed[..],
    ]
    .concat()
}
