//! Hints, a column's reason and best line, and the review.

use super::{Effect, Phase, State};
use crate::computer::Choice;
use crate::explain::Explanation;
use crate::job::{Answer, Kind};
use crate::review::{Judgement, Review};
use crate::rules::Game;

impl State {
    /// The hint, once it is complete.
    pub(super) fn hint(&self) -> Option<(Choice, &Explanation)> {
        match self.answer(Kind::Hint)? {
            Answer::Hint(choice, telling) if self.phase(Kind::Hint) != Some(Phase::Running) => {
                Some((*choice, telling))
            }
            _ => None,
        }
    }

    /// The hint's column, from the second press on.
    pub fn hinted_column(&self) -> Option<usize> {
        let presses = self
            .drill()
            .map_or(self.until_next_move.hints, |drill| drill.hints);
        self.hint()
            .filter(|_| presses > 1)
            .map(|(choice, _)| choice.column)
    }

    pub(super) fn ask_hint(&mut self, effects: &mut Vec<Effect>) {
        if self.phase(Kind::Hint) == Some(Phase::Halted) {
            self.jobs.forget(Kind::Hint, effects);
        }
        let moment = &mut self.until_next_move;
        (moment.refusal, moment.inspected, moment.line_shown) = (None, None, None);
        moment.hints = moment.hints.saturating_add(1);
    }

    /// The inspected column, or else the best so far; in either case only if its result is proven.
    pub(super) fn column_to_explain(&self) -> Option<usize> {
        let mut proven = self
            .verdicts()
            .iter()
            .filter(|open| open.bounds.sign().is_some());
        let open = match self.inspected() {
            Some(column) => proven.find(|open| open.column == column),
            None => proven
                .filter(|open| open.bounds.lower() > 0 || open.is_best(self.verdicts()))
                .min_by_key(|open| -open.bounds.lower()),
        };
        open.map(|open| open.column)
    }

    /// Why that column leads where it does.
    pub fn telling(&self) -> Option<&Explanation> {
        match self.answer(Kind::Explain)? {
            Answer::Explain(telling) => Some(telling),
            _ => None,
        }
    }

    /// The best line of the inspected column; empty until it is proven.
    pub fn line(&self) -> &[usize] {
        self.telling()
            .filter(|_| self.inspected().is_some())
            .map_or(&[], |telling| &telling.line)
    }

    pub fn line_shown(&self) -> Option<usize> {
        self.until_next_move
            .line_shown
            .filter(|_| !self.line().is_empty())
    }

    pub(super) fn inspect(&mut self, column: Option<usize>) {
        if std::mem::replace(&mut self.until_next_move.inspected, column) != column {
            (self.until_next_move.line_shown, self.until_next_move.hints) = (None, 0);
        }
    }

    pub(super) fn show_line(&mut self, moves: Option<usize>) {
        let line = self.line().to_vec();
        self.until_next_move.line_shown = moves
            .filter(|_| !line.is_empty())
            .map(|moves| moves.clamp(1, line.len()));
        if let Some(moves) = self.line_shown() {
            let side = self
                .game
                .rules()
                .side_after(self.game.moves().len() + moves - 1);
            let (name, column) = (
                self.settings.colours.name(side),
                self.settings.numbering.column(line[moves - 1]),
            );
            self.say(format!(
                "Best line, {moves} of {}: {name} plays column {column}.",
                line.len()
            ));
        }
    }

    pub(super) fn keep_line(&mut self) {
        let moves = [self.game.moves(), self.line()].concat();
        let Some(shown) = self
            .line_shown()
            .filter(|_| Game::from_moves(self.game.rules(), moves.clone()).is_ok())
        else {
            return;
        };
        self.explore(moves, self.game.moves().len() + shown);
    }

    pub const fn is_reviewing(&self) -> bool {
        self.reviewing
    }

    /// What the review has found so far.
    pub fn review(&self) -> Option<&Review> {
        match self.answer(Kind::Review)? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }

    /// The review's word on the last move on the board.
    pub fn judgement(&self) -> Option<&Judgement> {
        let index = self
            .game
            .moves()
            .len()
            .checked_sub(1)
            .filter(|_| !self.record.is_on_variation())?;
        self.review()?.moves.get(index)?.as_ref()
    }

    /// The positions in which a person's move changed the result.
    pub fn own_errors(&self) -> Vec<Game> {
        let judged = self.review().into_iter().flat_map(Review::judged);
        let errors = judged.filter(|(_, judgement)| {
            self.record.seat(judgement.side).is_none()
                && judgement.grade.is_some_and(|grade| grade.changes_result())
        });
        errors
            .map(|(index, _)| self.record.game().prefix(index))
            .collect()
    }

    pub(super) fn conclude_review(&mut self, effects: &mut Vec<Effect>) {
        let summary = self
            .review()
            .map(|review| self.settings.wording().reword(&review.summary));
        self.say(format!(
            "The review is ready. {}",
            summary.unwrap_or_default()
        ));
        for position in self.own_errors() {
            self.puzzles
                .progress
                .note_mistake(&position, self.now, effects);
        }
    }
}
