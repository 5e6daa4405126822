//! The Show me feature, which draws the best line behind a hint, an explanation or a review's
//! comment, one checker at a time.

use super::{Context, ContextMut, Screen};
use crate::explain::Explanation;
use crate::rules::Outcome;
use crate::wording::capitalised;
use std::time::Duration;

const CHECKER_GAP: Duration = Duration::from_millis(900);

impl Screen {
    /// Returns the explanation that the remark under the board is based on, and whether the move
    /// that it explains has already been played on the board.
    pub(super) fn topic(&self, shared: Context) -> Option<(Explanation, bool)> {
        if self.moment.hints > 0 {
            let (_, why) = self.hinted_column(shared).and(self.hint(shared))?;
            return Some((why.clone(), false));
        }
        let played = self.judgement(shared).map(|judged| &judged.explanation);
        let made = played
            .or(self.tried_better(shared))
            .filter(|_| self.moment.inspected.is_none());
        (self.explanation(shared).map(|why| (why, false))).or(made.map(|why| (why.clone(), true)))
    }

    /// Returns the best moves from the board's position to the end of the game, or an empty list
    /// until they are proven.
    pub fn line(&self, shared: Context) -> Vec<usize> {
        let rest = |(why, is_made): (Explanation, bool)| why.line.into_iter().skip(is_made.into());
        self.topic(shared).into_iter().flat_map(rest).collect()
    }

    pub fn line_shown(&self, shared: Context) -> Option<usize> {
        let moves = self.moment.line_shown?;
        (moves <= self.line(shared).len()).then_some(moves)
    }

    pub(super) fn show_me(&mut self, shared: &mut ContextMut) {
        (self.moment.line_shown, self.moment.line_plays) = (Some(0), true);
        self.play_line(shared);
    }

    /// If the best line is playing automatically, draws its next checker and sets the timer for the
    /// one after.
    pub(super) fn play_line(&mut self, shared: &mut ContextMut) {
        if let Some(moves) = self
            .line_shown(shared.read_only())
            .filter(|_| self.moment.line_plays)
        {
            self.show_line(Some(moves + 1), shared.read_only());
            self.moment.line_plays = moves + 1 < self.line(shared.read_only()).len();
            if self.moment.line_plays {
                shared.effects.start_timer(CHECKER_GAP);
            }
        }
    }

    pub(super) fn show_line(&mut self, moves: Option<usize>, shared: Context) {
        let length = self.line(shared).len();
        self.moment.line_shown = moves
            .filter(|_| length > 0)
            .map(|moves| moves.clamp(1, length));
    }

    /// Describes the last visible move of the best line, such as "Red would play column 4."
    pub(super) fn line_words(&self, shared: Context) -> Option<String> {
        let (line, moves) = (self.line(shared), self.line_shown(shared)?);
        let (mut game, wording) = (self.board.clone(), self.voice(shared));
        line[..moves]
            .iter()
            .try_for_each(|&column| game.play(column).map(drop))
            .ok()?;
        let who = wording.who(game.rules().side_after(game.moves().len() - 1));
        let ending = match game.outcome() {
            Some(Outcome::Win(_)) => ", and win",
            Some(Outcome::Draw) => ", and it is a draw",
            None => "",
        };
        let column = wording.column(line[moves - 1]);
        Some(capitalised(format!(
            "{who} would play column {column}{ending}."
        )))
    }

    pub(super) fn keep_line(&mut self, shared: &mut ContextMut) {
        if let Some(shown) = self.line_shown(shared.read_only()) {
            let moves = [self.board.moves(), &self.line(shared.read_only())].concat();
            let shown = self.board.moves().len() + shown;
            shared.game.explore(&moves, shown, shared.env.now());
            self.show(shared);
            let text = self.place_words(shared.read_only());
            shared.notices.announce(text);
        }
    }
}
