//! The Show me feature, which draws the best line behind a hint, an explanation or a review's
//! comment, one checker at a time.

use super::{Context, ContextMut, Screen};
use crate::catalogue::tr;
use crate::explain::Explanation;
use crate::rules::Outcome;
use std::time::Duration;

const BEST_LINE_MOVE_INTERVAL: Duration = Duration::from_millis(900);

impl Screen {
    /// Returns the explanation that the remark under the board is based on, and whether the move
    /// that it explains has already been played on the board.
    pub(super) fn current_explanation(&self, shared: Context) -> Option<(Explanation, bool)> {
        if self.position_state.hint_presses > 0 {
            let (_, explanation) = self.hinted_column(shared).and(self.hint(shared))?;
            return Some((explanation.clone(), false));
        }
        let last_move_explanation = self
            .last_move_judgement(shared)
            .map(|judgement| &judgement.explanation);
        let played_move_explanation = last_move_explanation
            .or(self.better_move_if_tried(shared))
            .filter(|_| self.position_state.inspected_column.is_none());
        (self
            .explanation(shared)
            .map(|explanation| (explanation, false)))
        .or(played_move_explanation.map(|explanation| (explanation.clone(), true)))
    }

    /// Returns the best moves from the board's position to the end of the game, or an empty list
    /// until they are proven.
    pub fn best_line(&self, shared: Context) -> Vec<usize> {
        let remaining_moves = |(explanation, is_already_played): (Explanation, bool)| {
            explanation
                .best_line
                .into_iter()
                .skip(is_already_played.into())
        };
        self.current_explanation(shared)
            .into_iter()
            .flat_map(remaining_moves)
            .collect()
    }

    /// Returns how many moves of the best line are drawn on the board, or `None` if the line is
    /// hidden.
    pub fn shown_best_line_moves(&self, shared: Context) -> Option<usize> {
        let move_count = self.position_state.shown_best_line_moves?;
        (move_count <= self.best_line(shared).len()).then_some(move_count)
    }

    pub(super) fn start_line_playback(&mut self, shared: &mut ContextMut) {
        self.position_state.shown_best_line_moves = Some(0);
        self.position_state.is_best_line_playing = true;
        self.advance_line_playback(shared);
    }

    /// If the best line is playing automatically, draws its next checker and sets the timer for the
    /// one after.
    pub(super) fn advance_line_playback(&mut self, shared: &mut ContextMut) {
        if let Some(shown_count) = self
            .shown_best_line_moves(shared.read_only())
            .filter(|_| self.position_state.is_best_line_playing)
        {
            self.set_shown_best_line_moves(Some(shown_count + 1), shared.read_only());
            self.position_state.is_best_line_playing =
                shown_count + 1 < self.best_line(shared.read_only()).len();
            if self.position_state.is_best_line_playing {
                shared.effects.start_timer(BEST_LINE_MOVE_INTERVAL);
            }
        }
    }

    pub(super) fn set_shown_best_line_moves(&mut self, move_count: Option<usize>, shared: Context) {
        let length = self.best_line(shared).len();
        self.position_state.shown_best_line_moves = move_count
            .filter(|_| length > 0)
            .map(|move_count| move_count.clamp(1, length));
    }

    /// Describes the last visible move of the best line, such as "Red would play column 4."
    pub(super) fn describe_line_move(&self, shared: Context) -> Option<String> {
        let (line, shown_count) = (self.best_line(shared), self.shown_best_line_moves(shared)?);
        let (mut game, wording) = (self.board.clone(), self.personal_wording(shared));
        line[..shown_count]
            .iter()
            .try_for_each(|&column| game.play(column).map(drop))
            .ok()?;
        let side = wording.side(game.position().to_move().opponent());
        let column = wording.column_number(*game.moves().last()?);
        Some(match game.outcome() {
            Some(Outcome::Win(_)) => tr!(
                wording,
                "best-line-winning-move",
                side = side,
                column = column
            ),
            Some(Outcome::Draw) => tr!(
                wording,
                "best-line-drawing-move",
                side = side,
                column = column
            ),
            None => tr!(wording, "best-line-move", side = side, column = column),
        })
    }

    pub(super) fn keep_line_as_variation(&mut self, shared: &mut ContextMut) {
        if let Some(shown) = self.shown_best_line_moves(shared.read_only()) {
            let moves = [self.board.moves(), &self.best_line(shared.read_only())].concat();
            let shown = self.board.moves().len() + shown;
            shared.game.show_variation(&moves, shown, shared.env.now());
            self.sync_board(shared);
            let text = self.describe_current_move(shared.read_only());
            shared.notices.announce(text);
        }
    }
}
