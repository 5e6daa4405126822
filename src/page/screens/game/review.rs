//! The review of the game, and the mistakes that it finds.

use super::{Context, ContextMut, Reviewing, Screen};
use crate::explain::Explanation;
use crate::job::{Answer, Task};
use crate::page::jobs::Question;
use crate::page::record::{Place, Role};
use crate::page::route::{Destination, Mode, position_key};
use crate::page::shared::{Effect, retry_workers};
use crate::review::{Grade, Judgement, Review};

impl Screen {
    pub const fn is_reviewing(&self) -> bool {
        self.review.is_some()
    }

    /// Opens or closes the review. If moves had been undone when the review was opened, closing it
    /// returns to that position with the moves still undone.
    pub(super) fn toggle_review(&mut self, shared: &mut ContextMut) {
        let Some(review) = self.review.take() else {
            self.start_review(None, shared);
            return self
                .review
                .iter_mut()
                .for_each(|review| review.awaits_turning_point = true);
        };
        let (record, game) = (shared.game.record(), review.game);
        // `moves_after_undo` may come from an outdated address, so use it only if it is a person's
        // turn there. Otherwise the computer would move and change the game.
        let is_persons = |&moves: &usize| record.level(game.rules().side_after(moves)).is_none();
        if let Some(moves) = review.undone_to.filter(is_persons) {
            shared.game.resume_take_back(moves);
        } else if !record.is_on_variation() {
            shared.game.set_place(Place::end_of(game.moves()));
        }
    }

    pub(super) fn go_to_turning_point(&mut self, shared: &mut ContextMut) {
        let Some(found) = self
            .review(shared.read_only())
            .filter(|found| !found.summary.is_empty())
        else {
            return;
        };
        let review = self
            .review
            .as_mut()
            .filter(|review| review.awaits_turning_point);
        if let Some((review, index)) = review.zip(found.turning_point) {
            review.awaits_turning_point = false;
            let moves = &review.game.moves()[..=index];
            let place = shared.game.record().place_at(moves);
            shared.game.set_place(place);
            self.show(shared);
            shared.effects.push(Effect::ScrollIntoView("board"));
        }
    }

    /// Returns the column that the review recommends instead of the last move on the board.
    pub fn better_column(&self, shared: Context) -> Option<usize> {
        Some(self.judgement(shared)?.better.as_ref()?.column)
    }

    /// Returns the review's better column if its star should be drawn. The star is hidden while the
    /// analysis, a hint or a best line is shown, because those are about the next move and the star
    /// is about the last.
    pub fn starred_column(&self, shared: Context) -> Option<usize> {
        let is_about_next =
            self.shows_analysis() || self.moment.hints > 0 || self.line_shown(shared).is_some();
        self.better_column(shared).filter(|_| !is_about_next)
    }

    pub(super) fn try_better(&mut self, shared: &mut ContextMut) {
        if let Some(column) = self.better_column(shared.read_only()) {
            let mut moves = self.board.moves().to_vec();
            moves.pop();
            moves.push(column);
            shared.game.explore(&moves, moves.len(), shared.env.now());
            self.show(shared);
            self.announce_move(shared);
        }
    }

    /// If the last move on the board is the review's better move, played as a variation, returns
    /// that move's explanation.
    pub fn tried_better<'a>(&self, shared: Context<'a>) -> Option<&'a Explanation> {
        let (last, before) = self.board.moves().split_last()?;
        let judged = self.review(shared)?.moves.get(before.len())?.as_ref()?;
        (judged.better.as_ref())
            .filter(|why| why.column == *last && shared.game.record().tree.is_played(before))
    }

    pub(super) fn start_review(&mut self, undone_to: Option<usize>, shared: &mut ContextMut) {
        let game = shared.game.record().game().clone();
        if !game.moves().is_empty() {
            let undone_to = shared.game.interrupt_take_back().or(undone_to);
            self.review = Some(Reviewing {
                game,
                undone_to,
                awaits_turning_point: false,
                has_noted_mistakes: false,
            });
            retry_workers(shared.jobs, shared.notices);
        }
    }

    pub(super) fn review_question(&self, shared: Context) -> Option<Question> {
        let (review, from) = (
            self.review.as_ref()?,
            shared.game.record().played().made_up(),
        );
        Some(Question::new(&review.game, Task::Review { from }))
    }

    /// Returns the review's results so far, which may be incomplete.
    pub fn review<'a>(&self, shared: Context<'a>) -> Option<&'a Review> {
        let Question { game, task, .. } = self.review_question(shared)?;
        match shared.jobs.answer(&game, task)? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }

    /// Returns the review's judgement of the last move on the board, or `None` in a variation.
    pub fn judgement<'a>(&self, shared: Context<'a>) -> Option<&'a Judgement> {
        let played = (!shared.game.record().is_on_variation()).then_some(self.board.moves())?;
        let index = played.len().checked_sub(1)?;
        self.review(shared)?.moves.get(index)?.as_ref()
    }

    /// Returns the review's judgement of the last move on the board, unless that move ended the
    /// game, in which case the screen shows the result instead.
    pub fn mid_game_judgement<'a>(&self, shared: Context<'a>) -> Option<&'a Judgement> {
        self.judgement(shared)
            .filter(|_| self.board.outcome().is_none())
    }

    /// Returns the indices of the moves to practise: the turning point first, and then the other
    /// mistakes and blunders. Only moves made by people on this device count, unless the whole game
    /// was played elsewhere.
    pub fn errors(&self, shared: Context) -> Vec<usize> {
        let movers = &shared.game.record().played().movers;
        let is_here = movers.iter().any(|mover| mover.role == Role::Person);
        let learner = if is_here { Role::Person } else { Role::Friend };
        let Some(review) = self.review(shared) else {
            return Vec::new();
        };
        let mut errors = Vec::new();
        for (index, judged) in review
            .judged()
            .filter(|&(at, _)| movers[at].role == learner)
        {
            if review.turning_point == Some(index) && judged.better.is_some() {
                errors.insert(0, index);
            } else if judged.grade.is_some_and(Grade::changes_result) {
                errors.push(index);
            }
        }
        errors
    }

    pub(super) fn announce_review(&self, shared: &mut ContextMut) {
        let Some(review) = self.review(shared.read_only()) else {
            return;
        };
        let summary = review.words(self.voice(shared.read_only()));
        shared
            .notices
            .announce(format!("The review is ready. {summary}"));
    }

    /// Saves the user's mistakes for Learn, once the review is complete. This is checked after
    /// every message and not on a worker's reply, because a cached review produces no reply.
    pub(super) fn note_mistakes(&mut self, shared: &mut ContextMut) {
        let is_ready = self
            .review(shared.read_only())
            .is_some_and(|found| !found.summary.is_empty());
        let Some(review) = self
            .review
            .as_mut()
            .filter(|review| is_ready && !review.has_noted_mistakes)
        else {
            return;
        };
        review.has_noted_mistakes = true;
        for index in self.errors(shared.read_only()) {
            let record = shared.game.record();
            if record.played().is_visitors(index) {
                let position = position_key(&record.game().prefix(index));
                // The mistake is dated with the game's time, so that reviewing an old game again
                // does not bring back a mistake that has been corrected since.
                let (origin, at) = (&record.origin, record.played().at);
                let fact = (format!("mistake/{position}/{origin}"), at.into());
                shared.storage.note(&fact);
            }
        }
    }

    /// Returns the chapter of the course that teaches how to avoid this mistake. `index` is the
    /// index of the move in the game.
    pub fn lesson(judgement: &Judgement, index: usize) -> Destination {
        Destination::Learn(Mode::Course(judgement.chapter(index).to_owned(), 0), None)
    }

    pub(super) fn learn_from_mistakes(&self, shared: &mut ContextMut) {
        let errors = self.errors(shared.read_only());
        if !errors.is_empty() {
            shared
                .navigation
                .go(Destination::Learn(Mode::Review(errors), None));
        }
    }
}
