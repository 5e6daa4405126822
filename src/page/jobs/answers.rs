//! A cache of the workers' recent answers, so that going back to a position is instant.

use super::{WantedJob, WorkerId};
use crate::count::{Report, Status, Tally};
use crate::job::{Answer, JobSpec};
use crate::rules::Game;
use crate::tutor::TutorReply;

/// Most answers take under 2 KB, so a full cache takes about 3 MB.
const MAX_CACHED_ANSWERS: usize = 1500;

/// The cached answers, from the least recently used to the most recently used.
#[derive(Default)]
pub(super) struct AnswerCache(Vec<CachedAnswer>);

struct CachedAnswer {
    game: Game,
    spec: JobSpec,
    answer: Answer,
    /// Whether the job ran to its end, as opposed to having sent only a partial answer.
    is_done: bool,
}

impl AnswerCache {
    /// Returns the cached answer for `spec` in `game`, and whether that answer is finished, so that
    /// running the job would not improve it.
    pub fn get(&self, game: &Game, spec: JobSpec) -> Option<(&Answer, bool)> {
        let cached = &self.0[self.index_of(game, spec)?];
        let is_done = cached.is_done && (cached.spec == spec || is_final(&cached.answer));
        Some((&cached.answer, is_done))
    }

    pub fn mark_recently_used(&mut self, game: &Game, spec: JobSpec) {
        if let Some(index) = self.index_of(game, spec) {
            self.0[index..].rotate_left(1);
        }
    }

    /// Caches `answer`, but keeps any better bounds or counts that an earlier run of the same job
    /// found.
    pub fn insert(&mut self, job: &WantedJob, mut answer: Answer, is_done: bool) {
        let (game, spec) = (job.game.clone(), job.spec);
        let earlier = self
            .index_of(&game, spec)
            .map(|index| self.0.remove(index).answer);
        match (&mut answer, earlier) {
            // The computer's moves are never cached, so that the computer can choose a different
            // move when the same position comes up again.
            (Answer::Move(_), _) => return,
            // A file's games are large, and are used only once.
            (Answer::GameFile(_), _) => return,
            (Answer::Verdicts(columns, guess), Some(Answer::Verdicts(earlier, earlier_guess))) => {
                *guess = guess.take().or(earlier_guess);
                for (column, earlier) in columns.iter_mut().zip(earlier) {
                    column.bounds = column.bounds.intersect(earlier.bounds);
                }
            }
            (Answer::Count(report), Some(Answer::Count(earlier))) => {
                keep_better_tallies(report, &earlier)
            }
            _ => {}
        }
        if self.0.len() == MAX_CACHED_ANSWERS {
            self.0.remove(0);
        }

        self.0.push(CachedAnswer {
            game,
            spec,
            answer,
            is_done,
        });
    }

    /// Marks this worker's answers that more time could improve as unfinished, so that their jobs
    /// run again when they are next wanted.
    pub fn retry_timed_out(&mut self, worker: WorkerId) {
        for cached in &mut self.0 {
            cached.is_done &=
                WorkerId::for_kind(cached.spec.kind()) != worker || is_final(&cached.answer);
        }
    }

    fn index_of(&self, game: &Game, spec: JobSpec) -> Option<usize> {
        let is_same_job = |cached: &CachedAnswer| match (cached.spec, spec) {
            (JobSpec::Count(a), JobSpec::Count(b)) => {
                (a.take_wins, a.method) == (b.take_wins, b.method)
            }
            (JobSpec::Verdicts { .. }, JobSpec::Verdicts { .. }) => true,
            (JobSpec::Review { .. }, _) => cached.spec == spec && cached.game == *game,
            _ => cached.spec == spec,
        };
        (self.0.iter())
            .rposition(|cached| cached.game.position() == game.position() && is_same_job(cached))
    }
}

/// Whether `answer` is exact or proven, so that more time could not improve it.
fn is_final(answer: &Answer) -> bool {
    match answer {
        Answer::Verdicts(columns, _) => {
            columns.iter().all(|column| column.bounds.score().is_some())
        }
        Answer::Count(report) => report.status == Status::Complete && report.is_exact(),
        Answer::Hint(choice, _) => choice.proven,
        Answer::Tutor(reply) => !matches!(reply, TutorReply::Unproven),
        Answer::Explain(explanation) => !explanation.best_line.is_empty(),
        Answer::Review(review) => review.judged().all(|(_, judged)| judged.before.is_some()),
        Answer::CommonMistakes(found) => found.is_complete,
        Answer::CheckedReport(_) => false,
        Answer::ParsedPosition(_)
        | Answer::GameFile(_)
        | Answer::MoveOrder(_)
        | Answer::Move(_) => true,
    }
}

/// For each column, keeps the better of the new and the earlier count: an exact count, or else the
/// estimate with more samples. Choosing the estimate with the narrower margin would favour lucky
/// samples.
fn keep_better_tallies(report: &mut Report, earlier: &Report) {
    let weight = |tally: Option<Tally>| match tally? {
        Tally::Exact(_) => Some(u64::MAX),
        Tally::Estimate(estimate) => Some(estimate.runs),
    };
    for (column, earlier) in report.columns.iter_mut().zip(&earlier.columns) {
        if weight(earlier.tally) > weight(column.tally) {
            column.tally = earlier.tally;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use std::time::Duration;

    #[test]
    fn the_least_recently_used_answer_is_evicted() {
        let game = |n: usize| {
            let columns = [n % 10, n / 10 % 10, n / 100 % 10, n / 1000, n % 7];
            Game::from_moves(Rules::new(10, 10, 6).unwrap(), columns).unwrap()
        };
        let spec = JobSpec::Verdicts {
            time: Duration::ZERO,
        };
        let mut answers = AnswerCache::default();
        for n in 0..5 * MAX_CACHED_ANSWERS {
            let answer = Answer::Verdicts(Vec::new(), None);
            answers.insert(&WantedJob::new(&game(n), spec), answer, true);
            assert!(answers.get(&game(0), spec).is_some());
            answers.mark_recently_used(&game(0), spec);
        }
        assert_eq!(answers.0.len(), MAX_CACHED_ANSWERS);
        assert!(answers.get(&game(1), spec).is_none());
    }
}
