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
        (self.is_cursor_at_end() || self.cursor.is_taking_back) && self.forfeit.is_none()
    }

    /// Returns the cursor after `step`, or `None` if the step would not change the position.
    pub fn cursor_after(&self, step: &CursorStep) -> Option<Cursor> {
        let (line, shown, is_taking_back) = (
            &self.cursor.line,
            self.cursor.moves_shown,
            self.cursor.is_taking_back,
        );
        let on_same_line = |shown, is_taking_back| Cursor::new(line, shown, is_taking_back);
        let can_stop_after = |&moves: &usize| {
            let side = self.game().rules().side_to_move_after(moves);
            self.computer_level(side).is_none() || self.players().are_both_computers()
        };
        let target = match step {
            // During a take-back, Back acts as Undo, so that it too stops only where a person is to
            // move.
            CursorStep::Back
                if is_taking_back && (0..shown).any(|moves| can_stop_after(&moves)) =>
            {
                return self.cursor_after(&CursorStep::Undo);
            }
            CursorStep::Undo if self.is_playing_main_line() => Cursor::new(
                self.game().moves(),
                (0..shown).rfind(can_stop_after)?,
                self.game().outcome().is_none(),
            ),
            CursorStep::Undo => on_same_line(shown.checked_sub(1)?, false),
            CursorStep::Redo | CursorStep::Forward if is_taking_back => {
                match (shown + 1..line.len()).find(can_stop_after) {
                    Some(stop) => on_same_line(stop, true),
                    None => Cursor::end_of(line),
                }
            }
            CursorStep::Redo | CursorStep::Forward => {
                on_same_line(line.len().min(shown + 1), false)
            }
            CursorStep::Back => self.cursor_at(&line[..shown.checked_sub(1)?]),
            CursorStep::Start => self.cursor_at(&[]),
            CursorStep::End => Cursor::end_of(line),
            CursorStep::ToMoves(moves) => self
                .tree
                .contains_visible(moves)
                .then(|| self.cursor_at(moves))?,
            CursorStep::PreviousVariation => self.cursor_at(&self.adjacent_variation_start(false)?),
            CursorStep::NextVariation => self.cursor_at(&self.adjacent_variation_start(true)?),
        };
        (target.moves() != self.cursor.moves()).then_some(target)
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
