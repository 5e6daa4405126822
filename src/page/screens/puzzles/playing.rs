//! Tries, and what follows from them.

use super::Screen;
use super::drill::Stage;
use crate::job::{Kind, Task};
use crate::page::jobs::{Question, WorkerId};
use crate::page::route::PuzzleSet;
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
        let Some(drill) = &self.drill else {
            return Vec::new();
        };
        let tasks = match drill.stage {
            Stage::Asking | Stage::Refuted(_) => vec![hint],
            Stage::Trying(column) => vec![hint, explain(column, shared)],
            Stage::Defending(_) | Stage::Solved(_) => Vec::new(),
        };
        let ask = |task| Question::new(&drill.accepted, task);
        tasks.into_iter().map(ask).collect()
    }

    /// The hint's column, from the second press on.
    pub fn hinted_column(&self, shared: &Shared) -> Option<usize> {
        let drill = self.drill.as_ref()?;
        let (choice, _) = shared.jobs.hint(&drill.accepted)?;
        (drill.is_asking() && drill.hints > 1).then_some(choice.column)
    }

    pub(super) fn try_column(&mut self, column: usize, shared: &mut Shared) {
        let Some(drill) = self.drill.as_mut().filter(|drill| drill.takes_tries()) else {
            return;
        };
        let Ok(cell) = drill.accepted.position().landing(column) else {
            shared.sound(Cue::Refusal);
            return shared.tell("That column has no room.");
        };
        drill.stage = Stage::Trying(column);
        shared.clear_passing();
        shared.retry();
        shared.sound(Cue::Drop(drill.start.rules().height() - cell.row, None));
    }

    /// Goes on once the solver has both the goal and the try.
    pub fn judge_try(&mut self, shared: &mut Shared) {
        let Some(drill) = &mut self.drill else { return };
        let hint = shared.jobs.hint(&drill.accepted).map(|(choice, _)| choice);
        let proven = hint.filter(|choice| choice.proven);
        drill.goal = drill.goal.or(proven.and_then(|choice| choice.result));
        let Stage::Trying(column) = drill.stage else {
            return;
        };
        if shared.jobs.has_failed(Kind::Explain) {
            drill.stage = Stage::Asking;
            return;
        }
        let task = explain(column, shared);
        let has_goal = drill.goal.is_some() || hint.is_some();
        let is_ready = has_goal && shared.jobs.is_done(&drill.accepted, task);
        let why = shared.jobs.explanation(&drill.accepted, task);
        let Some(why) = why.filter(|_| is_ready).cloned() else {
            return;
        };
        let best = shared.jobs.hint(&drill.accepted).map(|(_, why)| why.bounds);
        let is_right = match (why.verdict.outcome(), drill.goal) {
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
                Some(winner == drill.accepted.position().to_move())
            }
            _ => None,
        };
        match is_right.filter(|&is_right| !is_right || !drill.plays_out || !why.line.is_empty()) {
            None => {
                drill.stage = Stage::Asking;
                shared.jobs.reopen(WorkerId::Solve);
                shared.tell("That move could not be judged in the time allowed.");
            }
            Some(false) => {
                drill.stage = Stage::Refuted(why);
                self.spoil(shared);
            }
            Some(true) => {
                drill.accepted.play(column).ok();
                drill.hints = 0;
                match why.line[..] {
                    [_, reply, _, ..] if drill.plays_out => {
                        drill.stage = Stage::Defending(reply);
                        return shared.wait(DEFENCE_GAP);
                    }
                    // In a draw, the last checker may be the defence's.
                    [_, last] if drill.plays_out => _ = drill.accepted.play(last),
                    _ => {}
                }
                drill.stage = Stage::Solved(why);
                self.note_solved(shared);
            }
        }
    }

    pub fn defend(&mut self, shared: &mut Shared) {
        if let Some(drill) = &mut self.drill
            && let Stage::Defending(column) = drill.stage
            && let Ok(cell) = drill.accepted.position().landing(column)
        {
            let name = shared.wording().name(drill.accepted.position().to_move());
            drill.accepted.play(column).ok();
            drill.stage = Stage::Asking;
            shared.sound(Cue::Drop(drill.start.rules().height() - cell.row, None));
            shared.say(move_words(name, cell, shared.wording()));
        }
    }

    pub(super) fn ask_hint(&mut self, shared: &mut Shared) {
        if let Some(drill) = self.drill.as_mut().filter(|drill| drill.takes_tries()) {
            (drill.stage, drill.hints) = (Stage::Asking, drill.hints.saturating_add(1));
            shared.retry();
            if drill.hints > 1 {
                self.spoil(shared);
            }
        }
    }

    pub(super) fn retry(&mut self) {
        if let Some(drill) = &mut self.drill {
            if !drill.is_refuted() {
                (drill.accepted, drill.hints) = (drill.start.clone(), 0);
            }
            drill.stage = Stage::Asking;
        }
    }

    /// Counts the puzzle as failed, at once, so that a reload does not undo that.
    fn spoil(&mut self, shared: &mut Shared) {
        if let Some(drill) = &mut self.drill {
            drill.is_clean = false;
            if let Some((_, difficulty)) = drill.rating {
                self.progress
                    .note_try(&drill.start, difficulty, false, shared);
            }
        }
    }

    fn note_solved(&mut self, shared: &mut Shared) {
        let Some(drill) = &self.drill else { return };
        shared.sound(Cue::Drop(0, Some(Ending::Win)));
        if self.daily(shared).as_ref() == Some(&drill.start) {
            self.progress.note_daily(shared);
        }
        let (progress, start) = (&mut self.progress, &drill.start);
        if let Some((_, difficulty)) = drill.rating {
            progress.note_try(start, difficulty, drill.is_clean, shared);
        } else if drill.is_clean && self.set == PuzzleSet::Mistakes {
            // Straight after a review it does not count, as the answer has just been seen.
            progress.note_mended(start, shared);
        }
    }
}
