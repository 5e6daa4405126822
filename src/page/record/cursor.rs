//! The cursor, which says which position of a game's move tree is on the board, and the steps that
//! move it.

use super::GameRecord;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The whole line that the cursor is on, from the empty board to the line's end.
    pub line: Vec<usize>,
    /// How many of the line's moves are on the board.
    pub moves_shown: usize,
    /// Whether Undo led here from the end of the game, so that the next move replaces the rest of
    /// the main line.
    pub is_taking_back: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CursorStep {
    /// While the main line is being played, takes moves back to a person's turn. Elsewhere, goes
    /// one move back. In a finished game, Undo only moves the cursor and takes nothing back.
    Undo,
    Redo,
    Back,
    Forward,
    Start,
    /// Goes to the end of the cursor's line.
    End,
    /// Goes to the position after these moves.
    ToMoves(Vec<usize>),
    /// Goes to the variation before the current one in the move list.
    PreviousVariation,
    /// Goes to the variation after the current one in the move list.
    NextVariation,
}

impl Cursor {
    pub fn end_of(line: &[usize]) -> Self {
        Self::new(line, line.len(), false)
    }

    pub fn new(line: &[usize], moves_shown: usize, is_taking_back: bool) -> Self {
        let line = line.to_vec();
        Self {
            line,
            moves_shown,
            is_taking_back,
        }
    }

    /// Returns the moves that are on the board.
    pub fn moves(&self) -> &[usize] {
        &self.line[..self.moves_shown]
    }
}

impl GameRecord {
    pub fn is_cursor_at_end(&self) -> bool {
        self.cursor.moves() == self.game().moves()
    }

    pub fn is_cursor_on_variation(&self) -> bool {
        !self.tree.is_on_main_line(self.cursor.moves())
    }

    /// Returns how many of the moves on the board belong to the main line.
    pub fn shown_main_line_move_count(&self) -> usize {
        let pairs = self.game().moves().iter().zip(self.cursor.moves());
        pairs.take_while(|(played, shown)| played == shown).count()
    }

    /// Whether a move made at the cursor would go into the main line, as opposed to making a
    /// variation.
    pub fn is_playing_main_line(&self) -> bool {
        (self.is_cursor_at_end() || self.cursor.is_taking_back) && self.early_ending.is_none()
    }

    /// Returns the cursor after `step`, or `None` if the step would not change the position.
    pub fn cursor_after(&self, step: &CursorStep) -> Option<Cursor> {
        let target = match step {
            CursorStep::Undo => self.cursor_after_undo()?,
            CursorStep::Back => self.cursor_after_back()?,
            CursorStep::Redo | CursorStep::Forward => self.cursor_after_forward(),
            CursorStep::Start => self.cursor_at(&[]),
            CursorStep::End => Cursor::end_of(&self.cursor.line),
            CursorStep::ToMoves(moves) if self.tree.contains_visible(moves) => {
                self.cursor_at(moves)
            }
            CursorStep::ToMoves(_) => return None,
            CursorStep::PreviousVariation => self.cursor_at(&self.adjacent_variation_start(false)?),
            CursorStep::NextVariation => self.cursor_at(&self.adjacent_variation_start(true)?),
        };
        (target.moves() != self.cursor.moves()).then_some(target)
    }

    fn cursor_after_undo(&self) -> Option<Cursor> {
        if self.is_playing_main_line() {
            let stop = self.previous_take_back_stop()?;
            let is_taking_back = self.game().outcome().is_none();
            return Some(Cursor::new(self.game().moves(), stop, is_taking_back));
        }
        let shown = self.cursor.moves_shown.checked_sub(1)?;
        Some(Cursor::new(&self.cursor.line, shown, false))
    }

    fn cursor_after_back(&self) -> Option<Cursor> {
        // During a take-back, Back acts as Undo, so that it too stops only where a person is to
        // move.
        if self.cursor.is_taking_back && self.previous_take_back_stop().is_some() {
            return self.cursor_after_undo();
        }
        let shown = self.cursor.moves_shown.checked_sub(1)?;
        Some(self.cursor_at(&self.cursor.line[..shown]))
    }

    fn cursor_after_forward(&self) -> Cursor {
        let (line, shown) = (&self.cursor.line, self.cursor.moves_shown);
        if !self.cursor.is_taking_back {
            return Cursor::new(line, line.len().min(shown + 1), false);
        }
        match (shown + 1..line.len()).find(|&moves| self.can_take_back_stop_after(moves)) {
            Some(stop) => Cursor::new(line, stop, true),
            None => Cursor::end_of(line),
        }
    }

    /// Returns the number of moves that one more step of a take-back would leave on the board.
    fn previous_take_back_stop(&self) -> Option<usize> {
        (0..self.cursor.moves_shown).rfind(|&moves| self.can_take_back_stop_after(moves))
    }

    /// A take-back stops where a person is to move, or anywhere if two computers are playing.
    fn can_take_back_stop_after(&self, move_count: usize) -> bool {
        let side = self.game().rules().side_to_move_after(move_count);
        self.computer_level(side).is_none() || self.players().are_both_computers()
    }

    /// Returns a cursor after `moves`, which must be visible in the tree, on the line that the last
    /// of them belongs to.
    pub fn cursor_at(&self, moves: &[usize]) -> Cursor {
        Cursor::new(&self.tree.line_through(moves), moves.len(), false)
    }

    /// Makes the cursor valid after the tree has changed. If the cursor's position is missing or
    /// deleted, the cursor goes back to the last visible position on its line.
    pub fn repair_cursor(&mut self) {
        let (line, shown) = (&self.cursor.line, self.cursor.moves_shown);
        let visible_count =
            (0..=shown.min(line.len())).rfind(|&moves| self.tree.contains_visible(&line[..moves]));
        let moves = &line[..visible_count.unwrap_or(0)];
        let is_taking_back = self.cursor.is_taking_back
            && self.game().outcome().is_none()
            && self.tree.is_on_main_line(moves)
            && moves != self.game().moves();
        // After Undo in a variation, the cursor may be before the point where the variation
        // branches off. The cursor then keeps that variation as its line.
        let keeps_line =
            !is_taking_back && !self.tree.is_on_main_line(line) && self.tree.contains_visible(line);
        let line = self
            .tree
            .line_through(if keeps_line { line } else { moves });
        self.cursor = Cursor::new(&line, moves.len(), is_taking_back);
    }

    /// Returns the moves up to and including the first move of the next or previous variation in
    /// the move list. From the main line, the step goes to the nearest variation. Going back from
    /// the first variation leads to the main line's move that the variation replaces.
    fn adjacent_variation_start(&self, is_forward: bool) -> Option<Vec<usize>> {
        let (outline, moves) = (self.tree.outline(), self.cursor.moves());
        let branches = outline.flatten();
        let current_index = (branches.iter()).position(|branch| branch.moves.starts_with(moves))?;
        let last_move_index = Some(moves.len().saturating_sub(1));
        let split =
            (outline.branches).partition_point(|branch| branch.shared_move_count < last_move_index);
        let (earlier, later) = outline.branches.split_at(split);
        let start = match (current_index, is_forward) {
            (0, true) => later.first().or(earlier.last())?.start_moves(),
            (0, false) => earlier.last()?.start_moves(),
            (1, false) => outline
                .moves
                .get(..=branches[1].shared_move_count?)
                .or(Some(&outline.moves)),
            (_, true) => branches.get(current_index + 1)?.start_moves(),
            (_, false) => branches[current_index - 1].start_moves(),
        };
        start.map(<[usize]>::to_vec)
    }
}
