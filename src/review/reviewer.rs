//! Reviews a game from its last move to its first, one time slice at a time.

use super::judge::judge;
use super::{Grade, Judgement, Review};
use crate::clock::{Budget, Clock, SLICE, Step};
use crate::computer::{Guesser, Reach};
use crate::explain::{Explainer, Explanation};
use crate::rules::{Game, Position};
use crate::solve::{ColumnBounds, Columns, Solver};
use crate::wording::Wording;
use std::time::Duration;

/// If the position after a move could not be proven, the time for that move is divided by this
/// number, because earlier positions are harder still.
const GLANCE: u32 = 30;

pub struct Reviewer {
    game: Game,
    /// The time allowed for one move, including its explanation.
    time: Duration,
    review: Review,
    /// The index of the first move to judge.
    first: usize,
    /// The number of moves from the start of the game that have no judgement yet. The review goes
    /// backwards, so that each proof fills the transposition table for the move before it.
    left: usize,
    work: Option<MoveInHand>,
    spent: Duration,
}

struct MoveInHand {
    position: Position,
    time: Duration,
    columns: Columns,
    guesser: Option<Guesser>,
    /// The move's judgement, once the search for scores has ended. For an error it comes with the
    /// unfinished explainers of the better move and the played move, which are run from the end of
    /// the list.
    judged: Option<(Judgement, Vec<Explainer>)>,
}

impl MoveInHand {
    /// Does one step of the heuristic guess, if the outcome of the best move or of the played move
    /// is unproven.
    fn guess(&mut self, played: usize) -> Step {
        let columns = self.columns.bounds();
        let is_open = ColumnBounds::highest(&columns).is_some_and(|best| best.sign().is_none())
            || columns
                .iter()
                .any(|open| open.column == played && open.bounds.sign().is_none());
        if !is_open {
            return Step::Finished(());
        }
        self.guesser
            .get_or_insert_with(|| Guesser::new(&self.position, Reach::GLANCE))
            .advance(&columns)
    }
}

impl Reviewer {
    /// The default time limit for reviewing one move.
    pub const USUAL_TIME: Duration = Duration::from_secs(3);

    pub fn new(game: &Game, time: Duration) -> Self {
        let left = game.moves().len();
        let review = Review {
            moves: vec![None; left],
            ..Review::default()
        };
        Self {
            game: game.clone(),
            time,
            review,
            first: 0,
            left,
            work: None,
            spent: Duration::ZERO,
        }
    }

    /// Skips the moves before `first_move_index`, such as those that were generated to reach a
    /// set-up board.
    #[must_use]
    pub fn starting_at(self, first: usize) -> Self {
        Self {
            first: first.min(self.left),
            ..self
        }
    }

    pub const fn review(&self) -> &Review {
        &self.review
    }

    /// Gives the move that is being reviewed its full time again.
    pub fn restart_clock(&mut self) {
        self.spent = Duration::ZERO;
    }

    /// Works for one time slice.
    pub fn step(&mut self, solver: &mut Solver, clock: Clock) -> Step {
        let mut now = clock();
        Budget::new(clock, SLICE).run(|| {
            if self.left == self.first {
                self.review.conclude(&self.game, self.first);
                return Step::Finished(());
            }
            self.advance(solver);
            let before = std::mem::replace(&mut now, clock());
            self.spent += now.saturating_sub(before);
            Step::Unfinished
        })
    }

    fn advance(&mut self, solver: &mut Solver) {
        let (index, spent) = (self.left - 1, self.spent);
        let played = self.game.moves()[index];
        let mut work = self.work.take().unwrap_or_else(|| self.begin(index));
        match work.judged.take() {
            // The search for scores stops after three quarters of the time, to leave the rest for
            // the explanation.
            None if spent < work.time - work.time / 4
                && work
                    .columns
                    .advance_to_judge(solver, played)
                    .is_unfinished() => {}
            None if work.guess(played).is_unfinished() => {}
            None => {
                let judgement = judge(
                    &work.position,
                    played,
                    &work.columns.bounds(),
                    work.guesser.as_ref(),
                );
                let is_error = judgement.grade.is_some_and(Grade::is_error);
                let both = judgement.better.iter().chain([&judgement.explanation]);
                let proven = both.filter(|why| is_error && why.bounds.sign().is_some());
                let start = |why: &Explanation| {
                    Some(Explainer::new(&work.position, why.column)?.knowing(why.bounds))
                };
                let explainers = proven.filter_map(start).collect();
                work.judged = Some((judgement, explainers));
            }
            Some((mut judgement, mut explainers)) => {
                let Some(mut explainer) = explainers.pop() else {
                    judgement.reason = judgement.words(Wording::default());
                    self.review.moves[index] = Some(judgement);
                    (self.left, self.spent) = (index, Duration::ZERO);
                    return;
                };
                if explainer.advance(solver).is_unfinished() && spent < work.time {
                    explainers.push(explainer);
                } else {
                    match explainer.explanation().among(&work.columns.bounds()) {
                        why if why.column == played => judgement.explanation = why.faulted(),
                        why => judgement.better = Some(why),
                    }
                }
                work.judged = Some((judgement, explainers));
            }
        }
        self.work = Some(work);
    }

    fn begin(&self, index: usize) -> MoveInHand {
        let position = *self.game.prefix(index).position();
        let next = self.review.moves.get(index + 1).and_then(Option::as_ref);
        let mut columns = Columns::new(&position);
        if let Some(next) = next {
            columns.narrow(self.game.moves()[index], next.best_score.flipped());
        }
        let is_hard = next.is_some_and(|next| next.before.is_none());
        MoveInHand {
            position,
            time: if is_hard {
                self.time / GLANCE
            } else {
                self.time
            },
            columns,
            guesser: None,
            judged: None,
        }
    }
}
