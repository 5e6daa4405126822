//! The review of the game, and the mistakes that it finds.

use super::{Context, ContextMut, OpenReview, Screen};
use crate::catalogue::tr;
use crate::explain::Explanation;
use crate::job::{Answer, JobSpec};
use crate::page::jobs::WantedJob;
use crate::page::record::{Cursor, Role};
use crate::page::route::{Destination, LearnMode, position_key};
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
            if let Some(review) = &mut self.review {
                review.awaits_turning_point = true;
            }
            return;
        };
        let (record, game) = (shared.game.record(), review.game);
        // `moves_after_undo` may come from an outdated address, so use it only if it is a person's
        // turn there. Otherwise the computer would move and change the game.
        let is_persons_turn = |&moves: &usize| {
            record
                .computer_level(game.rules().side_to_move_after(moves))
                .is_none()
        };
        if let Some(moves) = review.moves_after_undo.filter(is_persons_turn) {
            shared.game.resume_take_back(moves);
        } else if !record.is_cursor_on_variation() {
            shared.game.set_cursor(Cursor::end_of(game.moves()));
        }
    }

    pub(super) fn go_to_turning_point(&mut self, shared: &mut ContextMut) {
        let Some(results) = self
            .review_results(shared.read_only())
            .filter(|results| results.is_complete())
        else {
            return;
        };
        let review = self
            .review
            .as_mut()
            .filter(|review| review.awaits_turning_point);
        if let Some((review, index)) = review.zip(results.turning_point) {
            review.awaits_turning_point = false;
            let moves = &review.game.moves()[..=index];
            let cursor = shared.game.record().cursor_at(moves);
            shared.game.set_cursor(cursor);
            self.sync_board(shared);
            shared.effects.push(Effect::ScrollIntoView("board"));
        }
    }

    /// Returns the column that the review recommends instead of the last move on the board.
    pub fn better_column(&self, shared: Context) -> Option<usize> {
        let judgement = self.last_move_judgement(shared)?;
        Some(judgement.better_move.as_ref()?.column)
    }

    /// Returns the review's better column if its star should be drawn. The star is hidden while the
    /// analysis, a hint or a best line is shown, because they are about the next move and the star
    /// is about the last move.
    pub fn starred_better_column(&self, shared: Context) -> Option<usize> {
        let is_about_next = self.shows_analysis()
            || self.position_state.hint_presses > 0
            || self.shown_best_line_moves(shared).is_some();
        self.better_column(shared).filter(|_| !is_about_next)
    }

    pub(super) fn try_better_move(&mut self, shared: &mut ContextMut) {
        if let Some(column) = self.better_column(shared.read_only()) {
            let mut moves = self.board.moves().to_vec();
            moves.pop();
            moves.push(column);
            shared
                .game
                .show_variation(&moves, moves.len(), shared.env.now());
            self.sync_board(shared);
            self.announce_move(shared);
        }
    }

    /// If the last move on the board is the review's better move, played as a variation, returns
    /// that move's explanation.
    pub fn better_move_if_tried<'a>(&self, shared: Context<'a>) -> Option<&'a Explanation> {
        let (last, earlier_moves) = self.board.moves().split_last()?;
        let judgement = self
            .review_results(shared)?
            .judgements
            .get(earlier_moves.len())?
            .as_ref()?;
        (judgement.better_move.as_ref()).filter(|explanation| {
            explanation.column == *last && shared.game.record().tree.is_on_main_line(earlier_moves)
        })
    }

    pub(super) fn start_review(
        &mut self,
        moves_after_undo: Option<usize>,
        shared: &mut ContextMut,
    ) {
        let game = shared.game.record().game().clone();
        if !game.moves().is_empty() {
            let moves_after_undo = shared.game.interrupt_take_back().or(moves_after_undo);
            self.review = Some(OpenReview {
                game,
                moves_after_undo,
                awaits_turning_point: false,
                has_saved_mistakes: false,
            });
            retry_workers(shared.jobs, shared.notices);
        }
    }

    pub(super) fn review_job(&self, shared: Context) -> Option<WantedJob> {
        let review = self.review.as_ref()?;
        let first_move_index = shared.game.record().main_line().setup_move_count();
        Some(WantedJob::new(
            &review.game,
            JobSpec::Review { first_move_index },
        ))
    }

    /// Returns the review's results so far, which may be incomplete.
    pub fn review_results<'a>(&self, shared: Context<'a>) -> Option<&'a Review> {
        let WantedJob { game, spec, .. } = self.review_job(shared)?;
        match shared.jobs.answer(&game, spec)? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }

    /// Returns the review's judgement of the last move on the board, or `None` in a variation.
    pub fn last_move_judgement<'a>(&self, shared: Context<'a>) -> Option<&'a Judgement> {
        if shared.game.record().is_cursor_on_variation() {
            return None;
        }
        let index = self.board.moves().len().checked_sub(1)?;
        self.review_results(shared)?.judgements.get(index)?.as_ref()
    }

    /// Returns the review's judgement of the last move on the board, unless that move ended the
    /// game, in which case the screen shows the result instead.
    pub fn mid_game_judgement<'a>(&self, shared: Context<'a>) -> Option<&'a Judgement> {
        self.last_move_judgement(shared)
            .filter(|_| self.board.outcome().is_none())
    }

    /// Returns the indices of the moves to practise: the turning point first, and then the other
    /// mistakes and blunders. Only moves made by people on this device count, unless the whole game
    /// was played elsewhere.
    pub fn mistake_indices(&self, shared: Context) -> Vec<usize> {
        let movers = &shared.game.record().main_line().movers;
        let has_local_player = movers.iter().any(|mover| mover.role == Role::Person);
        let learner_role = if has_local_player {
            Role::Person
        } else {
            Role::Friend
        };
        let Some(review) = self.review_results(shared) else {
            return Vec::new();
        };
        let mut mistakes = Vec::new();
        for (index, judgement) in review
            .judged()
            .filter(|&(at, _)| movers[at].role == learner_role)
        {
            if review.turning_point == Some(index) && judgement.better_move.is_some() {
                mistakes.insert(0, index);
            } else if judgement.grade.is_some_and(Grade::changes_result) {
                mistakes.push(index);
            }
        }
        mistakes
    }

    pub(super) fn announce_review_summary(&self, shared: &mut ContextMut) {
        let Some(review) = self.review_results(shared.read_only()) else {
            return;
        };
        let wording = self.personal_wording(shared.read_only());
        let (ready, summary) = (tr!(wording, "review-ready"), review.summary_text(wording));
        shared.notices.announce(format!("{ready} {summary}"));
    }

    /// Saves the user's mistakes for Learn, once the review is complete. This is checked after
    /// every message and not on a worker's reply, because a cached review produces no reply.
    pub(super) fn save_mistakes(&mut self, shared: &mut ContextMut) {
        let is_ready = self
            .review_results(shared.read_only())
            .is_some_and(Review::is_complete);
        let Some(review) = self
            .review
            .as_mut()
            .filter(|review| is_ready && !review.has_saved_mistakes)
        else {
            return;
        };
        review.has_saved_mistakes = true;
        for index in self.mistake_indices(shared.read_only()) {
            let record = shared.game.record();
            if record.main_line().is_users_move(index) {
                let position = position_key(&record.game().prefix(index));
                // The mistake is dated with the game's time, so that reviewing an old game again
                // does not bring back a mistake that has been corrected since.
                let (origin, at) = (&record.origin_id, record.main_line().changed_at);
                let fact = (format!("mistake/{position}/{origin}"), at.into());
                shared.storage.save_fact(&fact);
            }
        }
    }

    /// Returns the chapter of the course that teaches how to avoid the mistake in `judgement`.
    pub fn lesson_for_mistake(judgement: &Judgement, move_index: usize) -> Destination {
        Destination::Learn(
            LearnMode::Course(judgement.course_chapter_key(move_index).to_owned(), 0),
            None,
        )
    }

    pub(super) fn learn_from_mistakes(&self, shared: &mut ContextMut) {
        let mistakes = self.mistake_indices(shared.read_only());
        if !mistakes.is_empty() {
            shared.navigation.go_to(Destination::Learn(
                LearnMode::ReviewMistakes(mistakes),
                None,
            ));
        }
    }
}
