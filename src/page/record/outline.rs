//! Arranges a move tree for the move list: a line of moves, with the variations that branch from
//! it.

use super::MoveTree;

/// If a tree's variations have more moves than this, the move list shows only the variations near
/// the cursor.
const MAX_LISTED_VARIATION_MOVES: usize = 200;
/// A variation is near the cursor if it branches off at most this many moves before the cursor.
const NEARBY_VARIATION_PLIES: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutlineBranch {
    /// The columns of the moves from the empty board to the end of the branch.
    pub moves: Vec<usize>,
    /// How many moves the branch shares with its parent branch, or `None` for the main line.
    pub shared_move_count: Option<usize>,
    /// The variations that branch from this line, ordered by the move at which they branch off.
    pub branches: Vec<OutlineBranch>,
}

impl MoveTree {
    /// Returns the main line, with all of its visible variations as branches.
    pub fn outline(&self) -> OutlineBranch {
        self.branch_from(&[], None)
    }

    /// Returns the moves of each visible variation from the empty board, in the move list's order.
    pub fn variation_lines(&self) -> Vec<Vec<usize>> {
        let outline = self.outline();
        let variations = outline.flatten().into_iter().skip(1);
        variations.map(|branch| branch.moves.clone()).collect()
    }

    pub fn is_too_large_to_list(&self) -> bool {
        self.variation_move_count() > MAX_LISTED_VARIATION_MOVES
    }

    /// Returns the outline for the move list while `shown_moves` are on the board. A large tree is
    /// cut down to the variations that lead to that position or branch off near it.
    pub fn outline_near(&self, shown_moves: &[usize]) -> OutlineBranch {
        self.branch_from(&[], self.is_too_large_to_list().then_some(shown_moves))
    }

    /// Returns `moves`, continued to the end of the main line or variation that the last of them
    /// belongs to.
    pub fn line_through(&self, moves: &[usize]) -> Vec<usize> {
        if self.is_on_main_line(moves) {
            return self.main_line().game.moves().to_vec();
        }
        let mut line = moves.to_vec();
        while let Some(&column) = self.variation_columns(&line).first() {
            line.push(column);
        }
        line
    }

    /// Finds the variation that the last of `moves` belongs to, and returns `moves` up to and
    /// including that variation's first move. Returns `None` on the main line.
    pub fn variation_start<'a>(&self, moves: &'a [usize]) -> Option<&'a [usize]> {
        let (last, before) = moves
            .split_last()
            .filter(|_| !self.is_on_main_line(moves))?;
        match self.is_on_main_line(before) || self.variation_columns(before).first() != Some(last) {
            true => Some(moves),
            false => self.variation_start(before),
        }
    }

    fn branch_from(&self, start: &[usize], near_moves: Option<&[usize]>) -> OutlineBranch {
        let (moves, mut branches) = (self.line_through(start), Vec::new());
        for shared_count in start.len()..=moves.len() {
            let prefix = &moves[..shared_count];
            let columns = match near_moves.map(|shown_moves| shown_moves.strip_prefix(prefix)) {
                Some(None) => break,
                Some(Some(rest)) if rest.len() > NEARBY_VARIATION_PLIES => rest[..1].to_vec(),
                _ => self.variation_columns(prefix),
            };
            let branching_columns = columns
                .iter()
                .filter(|&c| moves.get(shared_count) != Some(c));
            branches.extend(
                branching_columns
                    .map(|&column| self.branch_from(&[prefix, &[column]].concat(), near_moves)),
            );
        }
        OutlineBranch {
            moves,
            shared_move_count: start.len().checked_sub(1),
            branches,
        }
    }
}

impl OutlineBranch {
    /// Returns the moves from the empty board up to and including this variation's first move, or
    /// `None` for the main line.
    pub fn start_moves(&self) -> Option<&[usize]> {
        self.moves.get(..=self.shared_move_count?)
    }

    /// Returns this branch and all of its descendants, in the order of the move list.
    pub fn flatten(&self) -> Vec<&Self> {
        let below = self.branches.iter().flat_map(Self::flatten);
        std::iter::once(self).chain(below).collect()
    }
}
