//! The Show me feature, which draws the best line behind a hint, an explanation or a review's
//! comment, one checker at a time.

use super::{Context, ContextMut, Screen};
use crate::explain::Explanation;
use crate::rules::Outcome;
use crate::wording::capitalised;
use std::time::Duration;

const LINE_MOVE_INTERVAL: Duration = Duration::from_millis(900);

impl Screen {
    /// Returns the explanation that the remark under the board is based on, and whether the move
    /// that it explains has already been played on the board.
    pub(super) fn current_explanation(&self, shared: Context) -> Option<(Explanation, bool)> {
        if self.position_state.hint_presses > 0 {
            let (_, why) = self.hinted_column(shared).and(self.hint(shared))?;
            return Some((why.clone(), false));
        }
        let played = self
            .last_move_judgement(shared)
            .map(|judged| &judged.explanation);
        let made = played
            .or(self.tried_better_move(shared))
            .filter(|_| self.position_state.inspected_column.is_none());
        (self.explanation(shared).map(|why| (why, false))).or(made.map(|why| (why.clone(), true)))
    }

    /// Returns the best moves from the board's position to the end of the game, or an empty list
    /// until they are proven.
    pub fn best_line(&self, shared: Context) -> Vec<usize> {
        let rest = |(why, is_already_played): (Explanation, bool)| {
            why.best_line.into_iter().skip(is_already_played.into())
        };
        self.current_explanation(shared)
            .into_iter()
            .flat_map(rest)
            .collect()
    }

    /// Returns how many moves of the best line are drawn on the board, or `None` if the line is
    /// hidden.
    pub fn visible_line_length(&self, shared: Context) -> Option<usize> {
        let moves = self.position_state.visible_line_length?;
        (moves <= self.best_line(shared).len()).then_some(moves)
    }

    pub(super) fn start_line_playback(&mut self, shared: &mut ContextMut) {
        (
            self.position_state.visible_line_length,
            self.position_state.is_line_playing,
        ) = (Some(0), true);
        self.advance_line_playback(shared);
    }

    /// If the best line is playing automatically, draws its next checker and sets the timer for the
    /// one after.
    pub(super) fn advance_line_playback(&mut self, shared: &mut ContextMut) {
        if let Some(moves) = self
            .visible_line_length(shared.read_only())
            .filter(|_| self.position_state.is_line_playing)
        {
            self.set_visible_line_length(Some(moves + 1), shared.read_only());
            self.position_state.is_line_playing =
                moves + 1 < self.best_line(shared.read_only()).len();
            if self.position_state.is_line_playing {
                shared.effects.start_timer(LINE_MOVE_INTERVAL);
            }
        }
    }

    pub(super) fn set_visible_line_length(&mut self, moves: Option<usize>, shared: Context) {
        let length = self.best_line(shared).len();
        self.position_state.visible_line_length = moves
            .filter(|_| length > 0)
            .map(|moves| moves.clamp(1, length));
    }

    /// Describes the last visible move of the best line, such as "Red would play column 4."
    pub(super) fn describe_line_move(&self, shared: Context) -> Option<String> {
        let (line, moves) = (self.best_line(shared), self.visible_line_length(shared)?);
        let (mut game, wording) = (self.board.clone(), self.personal_wording(shared));
        line[..moves]
            .iter()
            .try_for_each(|&column| game.play(column).map(drop))
            .ok()?;
        let who = wording.subject(game.rules().side_to_move_after(game.moves().len() - 1));
        let ending = match game.outcome() {
            Some(Outcome::Win(_)) => ", and win",
            Some(Outcome::Draw) => ", and it is a draw",
            None => "",
        };
        let column = wording.column_number(line[moves - 1]);
        Some(capitalised(format!(
            "{who} would play column {column}{ending}."
        )))
    }

    pub(super) fn keep_line_as_variation(&mut self, shared: &mut ContextMut) {
        if let Some(shown) = self.visible_line_length(shared.read_only()) {
            let moves = [self.board.moves(), &self.best_line(shared.read_only())].concat();
            let shown = self.board.moves().len() + shown;
            shared.game.explore(&moves, shown, shared.env.now());
            self.sync_board(shared);
            let text = self.describe_current_move(shared.read_only());
            shared.notices.announce(text);
        }
    }
}
