//! Tries, and what follows from them.

use super::Screen;
use super::exercise::Stage;
use crate::job::{Kind, Task};
use crate::page::jobs::{Question, WorkerId};
use crate::page::route::Mode;
use crate::page::shared::{Cue, Ending, Shared, move_words};
use crate::rules::Outcome;
use crate::solve::Verdict;
use std::time::Duration;

/// The defence waits this long, while the person's checker falls.
const DEFENCE_GAP: Duration = Duration::from_millis(450);

fn explain(column: usize, shared: &Shared) -> Task {
    let time = shared.settings().time();
    Task::Explain { column, time }
}

impl Screen {
    /// A hint on every position, which also tells the goal; and the explanation of each try.
    pub fn questions(&self, shared: &Shared) -> Vec<Question> {
        let hint = Task::Hint { seed: 0 };
        let Some(exercise) = &self.exercise else {
            return Vec::new();
        };
        let tasks = match exercise.stage {
            Stage::Asking | Stage::Refuted(_) => vec![hint],
            Stage::Trying(column) => vec![hint, explain(column, shared)],
            Stage::Defending(_) | Stage::Solved(_) => Vec::new(),
        };
        let ask = |task| Question::new(&exercise.accepted, task);
        tasks.into_iter().map(ask).collect()
    }

    /// The hint's column, from the second press on.
    pub fn hinted_column(&self, shared: &Shared) -> Option<usize> {
        let exercise = self.exercise.as_ref()?;
        let (choice, _) = shared.jobs.hint(&exercise.accepted)?;
        (exercise.is_asking() && exercise.hints > 1).then_some(choice.column)
    }

    pub(super) fn try_column(&mut self, column: usize, shared: &mut Shared) {
        let Some(exercise) = self
            .exercise
            .as_mut()
            .filter(|exercise| exercise.takes_tries())
        else {
            return;
        };
        let Ok(cell) = exercise.accepted.position().landing(column) else {
            shared.sound(Cue::Refusal);
            return shared.tell("That column has no room.");
        };
        exercise.stage = Stage::Trying(column);
        shared.clear_passing();
        shared.retry();
        shared.sound(Cue::Drop(exercise.start.rules().height() - cell.row, None));
    }

    /// Goes on once the solver has both the goal and the try.
    pub fn judge_try(&mut self, shared: &mut Shared) {
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        let hint = shared
            .jobs
            .hint(&exercise.accepted)
            .map(|(choice, _)| choice);
        let proven = hint.filter(|choice| choice.proven);
        exercise.goal = exercise.goal.or(proven.and_then(|choice| choice.result));
        let Stage::Trying(column) = exercise.stage else {
            return;
        };
        if shared.jobs.has_failed(Kind::Explain) {
            exercise.stage = Stage::Asking;
            return;
        }
        let task = explain(column, shared);
        let has_goal = exercise.goal.is_some() || hint.is_some();
        let is_ready = has_goal && shared.jobs.is_done(&exercise.accepted, task);
        let why = shared.jobs.explanation(&exercise.accepted, task);
        let Some(why) = why.filter(|_| is_ready).cloned() else {
            return;
        };
        let best = shared
            .jobs
            .hint(&exercise.accepted)
            .map(|(_, why)| why.bounds);
        let is_right = match (why.verdict.outcome(), exercise.goal) {
            _ if hint.is_some_and(|choice| choice.column == column) => Some(true),
            // Where nothing is known to save the game, a try must hold out about as long as the hint.
            _ if why.bounds.upper() < 0 && best.is_some_and(|best| best.upper() < 0) => {
                let is_far = matches!(
                    why.verdict,
                    Verdict::Win {
                        moves: Some(6..),
                        ..
                    }
                );
                best.map(|best| why.bounds.upper() + if is_far { 2 } else { 0 } >= best.lower())
            }
            (Some(result), Some(goal)) => Some(result == goal),
            (Some(Outcome::Win(winner)), None) => {
                Some(winner == exercise.accepted.position().to_move())
            }
            _ => None,
        };
        match is_right.filter(|&is_right| !is_right || !exercise.plays_out || !why.line.is_empty())
        {
            None => {
                exercise.stage = Stage::Asking;
                shared.jobs.reopen(WorkerId::Solve);
                shared.tell("That move could not be judged in the time allowed.");
            }
            Some(false) => {
                exercise.stage = Stage::Refuted(why);
                self.spoil(shared);
            }
            Some(true) => {
                exercise.accepted.play(column).ok();
                exercise.hints = 0;
                match why.line[..] {
                    [_, reply, _, ..] if exercise.plays_out => {
                        exercise.stage = Stage::Defending(reply);
                        return shared.wait(DEFENCE_GAP);
                    }
                    // In a draw, the last checker may be the defence's.
                    [_, last] if exercise.plays_out => _ = exercise.accepted.play(last),
                    _ => {}
                }
                exercise.stage = Stage::Solved(why);
                self.note_solved(shared);
            }
        }
    }

    pub fn defend(&mut self, shared: &mut Shared) {
        if let Some(exercise) = &mut self.exercise
            && let Stage::Defending(column) = exercise.stage
            && let Ok(cell) = exercise.accepted.position().landing(column)
        {
            let name = shared
                .wording()
                .name(exercise.accepted.position().to_move());
            exercise.accepted.play(column).ok();
            exercise.stage = Stage::Asking;
            shared.sound(Cue::Drop(exercise.start.rules().height() - cell.row, None));
            shared.say(move_words(name, cell, shared.wording()));
        }
    }

    pub(super) fn ask_hint(&mut self, shared: &mut Shared) {
        if let Some(exercise) = self
            .exercise
            .as_mut()
            .filter(|exercise| exercise.takes_tries())
        {
            (exercise.stage, exercise.hints) = (Stage::Asking, exercise.hints.saturating_add(1));
            shared.retry();
            if exercise.hints > 1 {
                self.spoil(shared);
            }
        }
    }

    pub(super) fn retry(&mut self) {
        if let Some(exercise) = &mut self.exercise {
            if !exercise.is_refuted() {
                (exercise.accepted, exercise.hints) = (exercise.start.clone(), 0);
            }
            exercise.stage = Stage::Asking;
        }
    }

    /// Counts the puzzle as failed, at once, so that a reload does not undo that.
    fn spoil(&mut self, shared: &mut Shared) {
        if let Some(exercise) = &mut self.exercise {
            exercise.is_clean = false;
            if let Some((_, difficulty)) = exercise.rating {
                self.progress
                    .note_try(&exercise.start, difficulty, false, shared);
            }
        }
    }

    fn note_solved(&mut self, shared: &mut Shared) {
        let Some(exercise) = &self.exercise else {
            return;
        };
        shared.sound(Cue::Drop(0, Some(Ending::Win)));
        if self.daily(shared).as_ref() == Some(&exercise.start) {
            self.progress.note_daily(shared);
        }
        let (progress, start) = (&mut self.progress, &exercise.start);
        if let Some((_, difficulty)) = exercise.rating {
            progress.note_try(start, difficulty, exercise.is_clean, shared);
        } else if exercise.is_clean && self.set == Mode::Mistakes {
            // Straight after a review it does not count, as the answer has just been seen.
            progress.note_mended(start, shared);
        }
    }
}
