//! The moves that were played, and every other line that was tried.
//!
//! No move ever leaves a tree. Deleting a variation only cuts it off from view, so the deletion
//! can be undone, and a merge with an older copy does not bring it back.

use super::{Stamped, Time};
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    game: Game,
    played_at: Time,
    /// Sorted by moves. None is the start of another, or of the game.
    lines: Vec<Line>,
    /// Sorted by moves.
    cuts: Vec<Cut>,
}

/// Legal moves from the empty board, and when they were first tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<usize>,
    pub at: Time,
}

/// Whether the last of `moves`, with all that follows it, is deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    pub moves: Vec<usize>,
    pub deleted: Stamped<bool>,
}

impl Tree {
    pub const fn new(game: Game, played_at: Time) -> Self {
        Self {
            game,
            played_at,
            lines: Vec::new(),
            cuts: Vec::new(),
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// When the game's moves last changed.
    pub const fn played_at(&self) -> Time {
        self.played_at
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn cuts(&self) -> &[Cut] {
        &self.cuts
    }

    /// Whether the game begins with `moves`.
    pub fn is_played(&self, moves: &[usize]) -> bool {
        self.game.moves().starts_with(moves)
    }

    /// Whether `moves` lead to a position of the game, or of a variation that is not deleted.
    pub fn holds(&self, moves: &[usize]) -> bool {
        self.is_played(moves)
            || self.lines.iter().any(|line| line.moves.starts_with(moves))
                && self.in_view(moves) == moves
    }

    /// The variations from the empty board to their ends, the oldest first.
    pub fn variations(&self) -> Vec<&[usize]> {
        let mut by_age: Vec<&Line> = Vec::new();
        for line in &self.lines {
            by_age.insert(by_age.partition_point(|older| older.at <= line.at), line);
        }
        let in_view = by_age.into_iter().map(|line| self.in_view(&line.moves));
        in_view.filter(|moves| !self.is_played(moves)).collect()
    }

    /// The moves that begin each deleted variation.
    pub fn deleted_variations(&self) -> impl Iterator<Item = &[usize]> {
        let cuts = self.cuts.iter().filter(|cut| cut.deleted.value);
        cuts.map(|cut| &cut.moves[..])
            .filter(|moves| !self.is_played(moves))
    }

    /// Makes `game` the moves that were played. The old ones stay as a variation.
    pub fn set_game(&mut self, game: Game, at: Time) {
        let old = self.game.moves().to_vec();
        for cut in self
            .cuts
            .iter_mut()
            .filter(|cut| cut.deleted.value && old.starts_with(&cut.moves))
        {
            cut.deleted = Stamped { at, value: false };
        }
        self.uncover(game.moves(), at);
        self.replace_game(game, at);
    }

    /// Adds a variation, whose moves are legal.
    pub fn add(&mut self, moves: &[usize], at: Time) {
        self.uncover(moves, at);
        // A line that grows keeps its place in the list.
        let grown = self
            .lines
            .iter()
            .find(|line| moves.starts_with(&line.moves));
        let at = grown.map_or(at, |line| line.at);
        self.insert_line(Line {
            moves: moves.to_vec(),
            at,
        });
    }

    pub(super) fn cut(&mut self, start: &[usize], at: Time) {
        self.mark(start, true, at);
    }

    pub(super) fn restore(&mut self, start: &[usize], at: Time) {
        self.uncover(&start[..start.len().saturating_sub(1)], at);
        self.mark(start, false, at);
    }

    /// Takes in a line from another copy. Its moves are legal.
    pub fn insert_line(&mut self, line: Line) {
        let index = self.lines.partition_point(|other| other.moves < line.moves);
        match self.lines.get_mut(index) {
            Some(same) if same.moves == line.moves => same.at = same.at.min(line.at),
            Some(longer) if longer.moves.starts_with(&line.moves) => {}
            _ if self.game.moves().starts_with(&line.moves) => {}
            _ => match self.lines[..index].last_mut() {
                Some(shorter) if line.moves.starts_with(&shorter.moves) => *shorter = line,
                _ => self.lines.insert(index, line),
            },
        }
    }

    /// Takes in a cut from another copy, unless there is later word of it.
    pub fn insert_cut(&mut self, cut: Cut) {
        let index = self.cuts.partition_point(|other| other.moves < cut.moves);
        match self.cuts.get_mut(index) {
            Some(same) if same.moves == cut.moves => same.deleted = same.deleted.max(cut.deleted),
            _ => self.cuts.insert(index, cut),
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        let own = self.clone();
        let is_behind = (other.played_at, other.game.moves()) > (own.played_at, own.game.moves());
        let (earlier, later) = if is_behind {
            (&own, other)
        } else {
            (other, &own)
        };
        // A copy that lagged on the same moves took nothing back, even if it moved last.
        let moves = earlier.game.moves();
        let only_lagged = earlier.is_played(later.game.moves())
            && !later.is_played(moves)
            && !later.lines.iter().any(|line| line.moves.starts_with(moves));
        match only_lagged {
            true => self.replace_game(earlier.game.clone(), later.played_at + 1),
            false => self.replace_game(later.game.clone(), later.played_at),
        }
        self.insert_line(Line {
            moves: other.game.moves().to_vec(),
            at: other.played_at,
        });
        other
            .lines
            .iter()
            .for_each(|line| self.insert_line(line.clone()));
        other
            .cuts
            .iter()
            .for_each(|cut| self.insert_cut(cut.clone()));
        // Moves that were played after a deletion are no part of it.
        for cut in self
            .cuts
            .iter_mut()
            .filter(|cut| cut.deleted.value && earlier.is_played(&cut.moves))
        {
            cut.deleted = cut.deleted.max(Stamped {
                at: earlier.played_at,
                value: false,
            });
        }
    }

    fn replace_game(&mut self, game: Game, at: Time) {
        let old = Line {
            moves: self.game.moves().to_vec(),
            at: self.played_at,
        };
        self.lines
            .retain(|line| !game.moves().starts_with(&line.moves));
        (self.game, self.played_at) = (game, at);
        self.insert_line(old);
    }

    /// `moves`, up to the first that is deleted.
    fn in_view<'a>(&self, moves: &'a [usize]) -> &'a [usize] {
        // Cuts are sorted, so the first that fits is the shortest.
        let cut = self
            .deleted_variations()
            .find(|start| moves.starts_with(start));
        cut.map_or(moves, |start| &moves[..start.len() - 1])
    }

    /// Brings `moves` back into view, but none of the deleted moves that branch from them.
    fn uncover(&mut self, moves: &[usize], at: Time) {
        while let Some(start) = moves.get(..=self.in_view(moves).len()) {
            self.mark(start, false, at);
            let beyond = self
                .lines
                .iter()
                .filter(|line| line.moves.starts_with(start));
            let next: Vec<Vec<usize>> = beyond
                .filter_map(|line| Some(line.moves.get(..=start.len())?.to_vec()))
                .collect();
            next.iter().for_each(|moves| self.mark(moves, true, at));
        }
    }

    fn mark(&mut self, moves: &[usize], deleted: bool, at: Time) {
        let deleted = Stamped { at, value: deleted };
        match self.cuts.iter_mut().find(|cut| cut.moves == moves) {
            Some(cut) => cut.deleted = deleted,
            None => self.insert_cut(Cut {
                moves: moves.to_vec(),
                deleted,
            }),
        }
    }
}
