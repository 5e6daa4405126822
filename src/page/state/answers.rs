//! The verdicts and counts of the positions seen lately, so that going back to one is instant.

use crate::count::{Report, Status, Tally};
use crate::job::{Answer, Task};
use crate::rules::Position;

/// An answer takes under 2 KB, so all of them take under 2 MB.
const MOST: usize = 1000;

/// The latest used last.
#[derive(Default)]
pub(super) struct Answers(Vec<Remembered>);

struct Remembered {
    position: Position,
    task: Task,
    answer: Answer,
    /// Whether the task ran to its end.
    is_done: bool,
}

impl Answers {
    /// What is known of `position`, and whether `task` would add nothing to it.
    pub fn peek(&self, position: &Position, task: Task) -> Option<(&Answer, bool)> {
        let known = &self.0[self.find(position, task)?];
        let is_complete = match &known.answer {
            Answer::Verdicts(columns, _) => {
                columns.iter().all(|open| open.bounds.score().is_some())
            }
            Answer::Count(report) => report.status == Status::Complete && report.is_exact(),
            _ => false,
        };
        Some((
            &known.answer,
            is_complete || known.is_done && known.task == task,
        ))
    }

    /// The same, which counts as a use.
    pub fn recall(&mut self, position: &Position, task: Task) -> Option<(Answer, bool)> {
        let known = self.take(position, task)?;
        self.0.push(known);
        self.peek(position, task)
            .map(|(answer, is_done)| (answer.clone(), is_done))
    }

    /// Adds what an earlier run found to `answer`, and remembers the whole. Other kinds of answer
    /// than verdicts and counts pass through.
    pub fn learn(&mut self, position: &Position, task: Task, answer: &mut Answer, is_done: bool) {
        let earlier = self.take(position, task).map(|known| known.answer);
        match (&mut *answer, earlier) {
            (Answer::Verdicts(columns, guess), Some(Answer::Verdicts(earlier, earlier_guess))) => {
                if guess.is_none() {
                    *guess = earlier_guess;
                }
                for (open, earlier) in columns.iter_mut().zip(earlier) {
                    open.bounds = open.bounds.within(earlier.bounds);
                }
            }
            (Answer::Count(report), Some(Answer::Count(earlier))) => keep_better(report, &earlier),
            (Answer::Verdicts(..) | Answer::Count(_), _) => {}
            _ => return,
        }
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(Remembered {
            position: *position,
            task,
            answer: answer.clone(),
            is_done,
        });
    }

    /// Makes every verdict that ran out of time worth another try.
    pub fn reopen_verdicts(&mut self) {
        let verdicts = self
            .0
            .iter_mut()
            .filter(|known| matches!(known.task, Task::Verdicts { .. }));
        verdicts.for_each(|known| known.is_done = false);
    }

    fn take(&mut self, position: &Position, task: Task) -> Option<Remembered> {
        self.find(position, task).map(|index| self.0.remove(index))
    }

    fn find(&self, position: &Position, task: Task) -> Option<usize> {
        let asks_the_same = |known: &Remembered| match (known.task, task) {
            (Task::Count(a), Task::Count(b)) => (a.take_wins, a.method) == (b.take_wins, b.method),
            (a, b) => a.kind() == b.kind(),
        };
        self.0
            .iter()
            .rposition(|known| known.position == *position && asks_the_same(known))
    }
}

/// Of two estimates it keeps the one with more runs. Keeping the narrower would favour lucky ones.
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
    use crate::rules::{Game, Rules};
    use std::time::Duration;

    #[test]
    fn the_answer_used_longest_ago_makes_way() {
        let position = |n: usize| {
            *Game::from_moves(
                Rules::new(10, 10, 6).unwrap(),
                [n % 10, n / 10 % 10, n / 100 % 10, n / 1000, n % 7],
            )
            .unwrap()
            .position()
        };
        let task = Task::Verdicts {
            time: Duration::ZERO,
        };
        let mut answers = Answers::default();
        for n in 0..5 * MOST {
            answers.learn(
                &position(n),
                task,
                &mut Answer::Verdicts(Vec::new(), None),
                true,
            );
            assert!(answers.recall(&position(0), task).is_some());
        }
        assert_eq!(answers.0.len(), MOST);
        assert!(answers.recall(&position(1), task).is_none());
    }
}
