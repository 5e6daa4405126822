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

    /// A take-back is set aside for the review, and goes on after it.
    pub(super) fn toggle_review(&mut self, shared: &mut ContextMut) {
        let Some(review) = self.review.take() else {
            self.start_review(None, shared);
            return self
                .review
                .iter_mut()
                .for_each(|review| review.awaits_turning_point = true);
        };
        let (record, game) = (shared.game.record(), review.game);
        // The number may come from an old address, and must not hand the computer a move.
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

    /// The column that was better than the last move on the board.
    pub fn better_column(&self, shared: Context) -> Option<usize> {
        Some(self.judgement(shared)?.better.as_ref()?.column)
    }

    /// The same, while its star is on the board. Anything else that points at a column is about the next move.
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

    /// The better move's explanation, while that move is the last on the board.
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

    /// What the review has found so far.
    pub fn review<'a>(&self, shared: Context<'a>) -> Option<&'a Review> {
        let Question { game, task, .. } = self.review_question(shared)?;
        match shared.jobs.answer(&game, task)? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }

    /// The review's word on the last move on the board.
    pub fn judgement<'a>(&self, shared: Context<'a>) -> Option<&'a Judgement> {
        let played = (!shared.game.record().is_on_variation()).then_some(self.board.moves())?;
        let index = played.len().checked_sub(1)?;
        self.review(shared)?.moves.get(index)?.as_ref()
    }

    /// The same, unless that move ended the game: then the result is told instead.
    pub fn mid_game_judgement<'a>(&self, shared: Context<'a>) -> Option<&'a Judgement> {
        self.judgement(shared)
            .filter(|_| self.board.outcome().is_none())
    }

    /// The turning point and then the other mistakes that can be learnt from: those of the people
    /// here, or in a game that was all played elsewhere, everyone's.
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

    /// This waits for no worker's reply, since the review of a game that is played again is remembered.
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
                // With the game's own time, an old game's mistake does not return when it is reviewed again.
                let (origin, at) = (&record.origin, record.played().at);
                let fact = (format!("mistake/{position}/{origin}"), at.into());
                shared.storage.note(&fact);
            }
        }
    }

    /// The chapter of the course about the error with this index.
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
