//! A tree as a move list shows it: a line of moves, with the variations that leave it.

use super::MoveTree;

/// A tree with more moves than this in its variations lists only those near the board.
const MAX_LISTED_VARIATION_MOVES: usize = 200;
/// Near is within this many moves before the position on the board.
const MAX_NEARBY_PLIES: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// From the empty board to the branch's end.
    pub moves: Vec<usize>,
    /// How many of them it shares with the branch that it leaves; `None` for the game itself.
    pub shared: Option<usize>,
    /// The branches that leave this one, the earliest move first.
    pub branches: Vec<Branch>,
}

impl MoveTree {
    pub fn outline(&self) -> Branch {
        self.branch_from(&[], None)
    }

    pub fn is_too_large_to_list(&self) -> bool {
        self.variation_moves() > MAX_LISTED_VARIATION_MOVES
    }

    /// What to list while `shown` is on the board. Every variation is listed from where it begins.
    pub fn listing(&self, shown: &[usize]) -> Branch {
        self.branch_from(&[], self.is_too_large_to_list().then_some(shown))
    }

    /// To its end, the branch that lists the last of `moves`.
    pub fn line_through(&self, moves: &[usize]) -> Vec<usize> {
        if self.is_played(moves) {
            return self.played().game.moves().to_vec();
        }
        let mut line = moves.to_vec();
        while let Some(&column) = self.variation_columns(&line).first() {
            line.push(column);
        }
        line
    }

    /// `moves`, up to and with the first of the variation that lists the last of them.
    pub fn variation_start<'a>(&self, moves: &'a [usize]) -> Option<&'a [usize]> {
        let (last, before) = moves.split_last().filter(|_| !self.is_played(moves))?;
        match self.is_played(before) || self.variation_columns(before).first() != Some(last) {
            true => Some(moves),
            false => self.variation_start(before),
        }
    }

    fn branch_from(&self, start: &[usize], near_moves: Option<&[usize]>) -> Branch {
        let (moves, mut branches) = (self.line_through(start), Vec::new());
        for shared in start.len()..=moves.len() {
            let prefix = &moves[..shared];
            let columns = match near_moves.map(|shown| shown.strip_prefix(prefix)) {
                Some(None) => break,
                Some(Some(rest)) if rest.len() > MAX_NEARBY_PLIES => rest[..1].to_vec(),
                _ => self.variation_columns(prefix),
            };
            let branching_columns = columns.iter().filter(|&c| moves.get(shared) != Some(c));
            branches.extend(
                branching_columns
                    .map(|&column| self.branch_from(&[prefix, &[column]].concat(), near_moves)),
            );
        }
        Branch {
            moves,
            shared: start.len().checked_sub(1),
            branches,
        }
    }
}

impl Branch {
    /// The moves up to and with a variation's first.
    pub fn start(&self) -> Option<&[usize]> {
        self.moves.get(..=self.shared?)
    }

    /// This branch and all under it, as they are listed.
    pub fn in_order(&self) -> Vec<&Self> {
        let below = self.branches.iter().flat_map(Self::in_order);
        std::iter::once(self).chain(below).collect()
    }
}
