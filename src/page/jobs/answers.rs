//! A cache of the workers' recent answers, so that going back to a position is instant.

use super::{Question, WorkerId};
use crate::count::{Report, Status, Tally};
use crate::job::{Answer, Task};
use crate::rules::Game;
use crate::tutor::Advice;

/// Most answers take under 2 KB, so a full cache takes about 3 MB.
const MOST: usize = 1500;

/// The cached answers, from the least recently used to the most recently used.
#[derive(Default)]
pub(super) struct Answers(Vec<Remembered>);

struct Remembered {
    game: Game,
    task: Task,
    answer: Answer,
    /// Whether the job ran to its end, as opposed to having sent only a partial answer.
    is_done: bool,
}

impl Answers {
    /// Returns the cached answer for `spec` in `game`, and whether that answer is finished, so that
    /// running the job would not improve it.
    pub fn get(&self, game: &Game, task: Task) -> Option<(&Answer, bool)> {
        let known = &self.0[self.find(game, task)?];
        let is_done = known.is_done && (known.task == task || is_proven(&known.answer));
        Some((&known.answer, is_done))
    }

    pub fn touch(&mut self, game: &Game, task: Task) {
        if let Some(index) = self.find(game, task) {
            self.0[index..].rotate_left(1);
        }
    }

    /// Caches `answer`. Where an earlier run of the same job found better bounds or counts, those
    /// are kept.
    pub fn learn(&mut self, question: &Question, mut answer: Answer, is_done: bool) {
        let (game, task) = (question.game.clone(), question.task);
        let earlier = self.find(&game, task).map(|at| self.0.remove(at).answer);
        match (&mut answer, earlier) {
            // The computer's moves are never cached, so that it can choose differently in the same
            // position.
            (Answer::Move(_), _) => return,
            (Answer::Verdicts(columns, guess), Some(Answer::Verdicts(earlier, earlier_guess))) => {
                *guess = guess.take().or(earlier_guess);
                for (open, earlier) in columns.iter_mut().zip(earlier) {
                    open.bounds = open.bounds.within(earlier.bounds);
                }
            }
            (Answer::Count(report), Some(Answer::Count(earlier))) => keep_better(report, &earlier),
            _ => {}
        }
        if self.0.len() == MOST {
            self.0.remove(0);
        }

        self.0.push(Remembered {
            game,
            task,
            answer,
            is_done,
        });
    }

    /// Marks this worker's answers that more time could improve as unfinished, so that their jobs
    /// run again when they are next wanted.
    pub fn reopen(&mut self, worker: WorkerId) {
        for known in &mut self.0 {
            known.is_done &= WorkerId::of(known.task.kind()) != worker || is_proven(&known.answer);
        }
    }

    fn find(&self, game: &Game, task: Task) -> Option<usize> {
        let asks_the_same = |known: &Remembered| match (known.task, task) {
            (Task::Count(a), Task::Count(b)) => (a.take_wins, a.method) == (b.take_wins, b.method),
            (Task::Verdicts { .. }, Task::Verdicts { .. }) => true,
            (Task::Review { .. }, _) => known.task == task && known.game == *game,
            _ => known.task == task,
        };
        (self.0.iter())
            .rposition(|known| known.game.position() == game.position() && asks_the_same(known))
    }
}

/// Whether `answer` is exact or proven, so that more time could not improve it.
fn is_proven(answer: &Answer) -> bool {
    match answer {
        Answer::Verdicts(columns, _) => columns.iter().all(|open| open.bounds.score().is_some()),
        Answer::Count(report) => report.status == Status::Complete && report.is_exact(),
        Answer::Hint(choice, _) => choice.proven,
        Answer::Tutor(advice) => !matches!(advice, Advice::Unproven),
        Answer::Explain(why) => !why.line.is_empty(),
        Answer::Review(review) => review.judged().all(|(_, judged)| judged.before.is_some()),
        Answer::Check(_) => false,
        Answer::Read(_) | Answer::Arranged(_) | Answer::Move(_) | Answer::QrCode(_) => true,
    }
}

/// For each column, keeps the better of the new and the earlier count: an exact count, or else the
/// estimate with more samples. Choosing the estimate with the narrower margin would favour lucky
/// samples.
fn keep_better(report: &mut Report, earlier: &Report) {
    let weight = |tally: Option<Tally>| match tally? {
        Tally::Exact(_) => Some(u64::MAX),
        Tally::Estimate(estimate) => Some(estimate.runs),
    };
    for (open, earlier) in report.columns.iter_mut().zip(&earlier.columns) {
        if weight(earlier.tally) > weight(open.tally) {
            open.tally = earlier.tally;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use std::time::Duration;

    #[test]
    fn the_answer_used_longest_ago_makes_way() {
        let game = |n: usize| {
            let columns = [n % 10, n / 10 % 10, n / 100 % 10, n / 1000, n % 7];
            Game::from_moves(Rules::new(10, 10, 6).unwrap(), columns).unwrap()
        };
        let task = Task::Verdicts {
            time: Duration::ZERO,
        };
        let mut answers = Answers::default();
        for n in 0..5 * MOST {
            let answer = Answer::Verdicts(Vec::new(), None);
            answers.learn(&Question::new(&game(n), task), answer, true);
            assert!(answers.get(&game(0), task).is_some());
            answers.touch(&game(0), task);
        }
        assert_eq!(answers.0.len(), MOST);
        assert!(answers.get(&game(1), task).is_none());
    }
}
