//! The cursor, which says which position of a game's move tree is on the board, and the steps that
//! move it.

use super::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The whole line that the cursor is on, from the empty board to the line's end.
    pub line: Vec<usize>,
    /// How many of the line's moves are on the board.
    pub shown: usize,
    /// Whether Undo led here from the end of the game, so that the next move replaces the rest of
    /// the main line.
    pub taking_back: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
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
    To(Vec<usize>),
    /// Goes to the variation before the current one in the move list.
    PreviousVariation,
    /// Goes to the variation after the current one in the move list.
    NextVariation,
}

impl Place {
    pub fn end_of(line: &[usize]) -> Self {
        Self::on(line, line.len(), false)
    }

    pub fn on(line: &[usize], shown: usize, taking_back: bool) -> Self {
        let line = line.to_vec();
        Self {
            line,
            shown,
            taking_back,
        }
    }

    /// Returns the moves that are on the board.
    pub fn moves(&self) -> &[usize] {
        &self.line[..self.shown]
    }
}

impl Record {
    pub fn is_at_end(&self) -> bool {
        self.place.moves() == self.game().moves()
    }

    pub fn is_on_variation(&self) -> bool {
        !self.tree.is_played(self.place.moves())
    }

    /// Returns how many of the moves on the board belong to the main line.
    pub fn moves_shared(&self) -> usize {
        let pairs = self.game().moves().iter().zip(self.place.moves());
        pairs.take_while(|(played, shown)| played == shown).count()
    }

    /// Whether a move made at the cursor would go into the main line, as opposed to making a
    /// variation.
    pub fn is_in_play(&self) -> bool {
        (self.is_at_end() || self.place.taking_back) && self.forfeit.is_none()
    }

    /// Returns the cursor after `step`, or `None` if the step would not change the position.
    pub fn target(&self, step: &Step) -> Option<Place> {
        let (line, shown, taking_back) =
            (&self.place.line, self.place.shown, self.place.taking_back);
        let on_same_line = |shown, taking_back| Place::on(line, shown, taking_back);
        let can_stop_after = |&moves: &usize| {
            let side = self.game().rules().side_after(moves);
            self.level(side).is_none() || self.players().are_computers()
        };
        let target = match step {
            // During a take-back, Back acts as Undo, so that it too stops only where a person is to
            // move.
            Step::Back if taking_back && (0..shown).any(|moves| can_stop_after(&moves)) => {
                return self.target(&Step::Undo);
            }
            Step::Undo if self.is_in_play() => Place::on(
                self.game().moves(),
                (0..shown).rfind(can_stop_after)?,
                self.game().outcome().is_none(),
            ),
            Step::Undo => on_same_line(shown.checked_sub(1)?, false),
            Step::Redo | Step::Forward if taking_back => {
                match (shown + 1..line.len()).find(can_stop_after) {
                    Some(stop) => on_same_line(stop, true),
                    None => Place::end_of(line),
                }
            }
            Step::Redo | Step::Forward => on_same_line(line.len().min(shown + 1), false),
            Step::Back => self.place_at(&line[..shown.checked_sub(1)?]),
            Step::Start => self.place_at(&[]),
            Step::End => Place::end_of(line),
            Step::To(moves) => self.tree.holds(moves).then(|| self.place_at(moves))?,
            Step::PreviousVariation => self.place_at(&self.adjacent_variation_start(false)?),
            Step::NextVariation => self.place_at(&self.adjacent_variation_start(true)?),
        };
        (target.moves() != self.place.moves()).then_some(target)
    }

    /// Returns a cursor after `moves`, which must be visible in the tree, on the line that the last
    /// of them belongs to.
    pub fn place_at(&self, moves: &[usize]) -> Place {
        Place::on(&self.tree.line_through(moves), moves.len(), false)
    }

    /// Makes the cursor valid after the tree has changed. If the cursor's position is missing or
    /// deleted, the cursor goes back to the last visible position on its line.
    pub fn mend_place(&mut self) {
        let (line, shown) = (&self.place.line, self.place.shown);
        let visible_count =
            (0..=shown.min(line.len())).rfind(|&moves| self.tree.holds(&line[..moves]));
        let moves = &line[..visible_count.unwrap_or(0)];
        let taking_back = self.place.taking_back
            && self.game().outcome().is_none()
            && self.tree.is_played(moves)
            && moves != self.game().moves();
        // After Undo in a variation, the cursor may be before the point where the variation
        // branches off. The cursor then keeps that variation as its line.
        let keeps_line = !taking_back && !self.tree.is_played(line) && self.tree.holds(line);
        let line = self
            .tree
            .line_through(if keeps_line { line } else { moves });
        self.place = Place::on(&line, moves.len(), taking_back);
    }

    /// Returns the moves up to and including the first move of the next or previous variation in
    /// the move list. From the main line, the step goes to the nearest variation. Going back from
    /// the first variation leads to the main line's move that the variation replaces.
    fn adjacent_variation_start(&self, forward: bool) -> Option<Vec<usize>> {
        let (outline, moves) = (self.tree.outline(), self.place.moves());
        let branches = outline.in_order();
        let current_index = (branches.iter()).position(|branch| branch.moves.starts_with(moves))?;
        let last_move_index = Some(moves.len().saturating_sub(1));
        let split = (outline.branches).partition_point(|branch| branch.shared < last_move_index);
        let (earlier, later) = outline.branches.split_at(split);
        let start = match (current_index, forward) {
            (0, true) => later.first().or(earlier.last())?.start(),
            (0, false) => earlier.last()?.start(),
            (1, false) => outline
                .moves
                .get(..=branches[1].shared?)
                .or(Some(&outline.moves)),
            (_, true) => branches.get(current_index + 1)?.start(),
            (_, false) => branches[current_index - 1].start(),
        };
        start.map(<[usize]>::to_vec)
    }
}
