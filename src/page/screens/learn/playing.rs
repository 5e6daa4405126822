//! Handles the user's attempts and requests for hints, and plays out the tutor's feedback.

use super::{Context, ContextMut, Screen};
use crate::job::{Answer, Kind, Task};
use crate::page::jobs::{Question, WorkerId};
use crate::page::route::{Mode, position_key};
use crate::page::shared::{GameEnding, Sound, retry_workers};
use crate::tutor::{Advice, Aim, Prompt, Ruling};
use std::time::Duration;

/// The opponent's reply waits this long, so that the user's checker can finish falling.
const DEFENCE_GAP: Duration = Duration::from_millis(450);
/// The time between the moves that show why an attempt was wrong.
const CHECKER_GAP: Duration = Duration::from_millis(1100);

impl Screen {
    /// Returns the job for the tutor: to judge the user's move if one is waiting, or else to set
    /// the exercise. A step of the course has its own instructions, so only its moves are judged.
    pub fn wanted_job(&self, shared: Context) -> Option<Question> {
        let exercise = self.exercise.as_ref()?;
        let tried = exercise.tried.filter(|_| exercise.response.is_none());
        let (step, wording) = (self.step(shared), shared.settings.wording());
        let (aim, text) = match (&step, &self.mode) {
            (Some(step), _) => (step.aim(tried?)?, step.praise),
            (_, Mode::Opening) => (Aim::Opening(exercise.seed), ""),
            (_, Mode::Mistakes | Mode::Review(_)) => (Aim::Mend, ""),
            _ => (Aim::Best, ""),
        };
        Some(Question {
            game: exercise.accepted.clone(),
            task: Task::Tutor {
                aim,
                tried,
                wording,
            },
            text: text.to_owned(),
        })
    }

    /// Returns the tutor's reply to the current job, once that job has finished.
    pub(super) fn advice<'a>(&self, shared: Context<'a>) -> Option<&'a Advice> {
        let Question { game, task, .. } = self.wanted_job(shared)?;
        match shared.jobs.answer(&game, task)? {
            Answer::Tutor(advice) if shared.jobs.is_done(&game, task) => Some(advice),
            _ => None,
        }
    }

    pub(super) fn prompt<'a>(&self, shared: Context<'a>) -> Option<&'a Prompt> {
        match self.advice(shared)? {
            Advice::Prompt(prompt) => Some(prompt),
            _ => None,
        }
    }

    fn right_column(&self, shared: Context) -> Option<usize> {
        let own = self.step(shared).and_then(|step| step.column());
        own.or_else(|| Some(self.prompt(shared)?.column))
    }

    /// Returns the column to highlight, once Hint has been pressed a second time.
    pub fn hinted_column(&self, shared: Context) -> Option<usize> {
        let exercise = self.exercise.as_ref()?;
        (self.right_column(shared)).filter(|_| exercise.is_asking() && exercise.hints > 1)
    }

    pub(super) fn ask_hint(&mut self, shared: &mut ContextMut) {
        // A press reveals the column only if the first hint is already visible, because that hint
        // warns that revealing the column counts as a miss.
        let is_known = self.right_column(shared.read_only()).is_some();
        if let Some(exercise) = self
            .exercise
            .as_mut()
            .filter(|exercise| exercise.takes_tries())
        {
            exercise.take_back();
            exercise.hints = if is_known && exercise.hints > 0 { 2 } else { 1 };
            retry_workers(shared.jobs, shared.notices);
            if exercise.hints > 1 {
                self.note_result(false, shared);
            }
        }
    }

    pub(super) fn try_column(&mut self, column: usize, shared: &mut ContextMut) {
        let Some(exercise) = self
            .exercise
            .as_mut()
            .filter(|exercise| exercise.takes_tries())
        else {
            return;
        };
        if exercise.accepted.position().landing(column).is_err() {
            shared.effects.play_sound(Sound::Refusal, shared.settings);
            return shared.notices.notify("That column has no room.");
        }
        (exercise.tried, exercise.response) = (Some(column), None);
        retry_workers(shared.jobs, shared.notices);
        shared
            .effects
            .play_sound(Sound::last_move(&exercise.game(), None), shared.settings);
    }

    pub(super) fn take_response(&mut self, shared: &mut ContextMut) {
        let advice = self.advice(shared.read_only()).cloned();
        let Some(exercise) = (self.exercise.as_mut())
            .filter(|exercise| exercise.tried.is_some() && exercise.response.is_none())
        else {
            return;
        };
        let response = match advice {
            Some(Advice::Response(response)) => response,
            None if shared.jobs.has_failed(Kind::Hint) => return exercise.take_back(),
            None => return,
            Some(_) => {
                shared.jobs.reopen(WorkerId::Solve);
                shared
                    .notices
                    .notify("That move could not be judged in the time allowed.");
                return exercise.take_back();
            }
        };
        let ruling = response.ruling;
        (exercise.response, exercise.beats) = (Some(response), 1);
        match ruling {
            Ruling::Aside => {}
            Ruling::Wrong => self.note_result(false, shared),
            Ruling::GoesOn if self.mode != Mode::Opening => {}
            Ruling::GoesOn | Ruling::Solved => self.note_result(true, shared),
        }
        if ruling == Ruling::Solved {
            shared
                .effects
                .play_sound(Sound::Drop(0, Some(GameEnding::Win)), shared.settings);
        }
        shared.effects.start_timer(DEFENCE_GAP);
    }

    /// Drops the next checker of the tutor's response on the board.
    pub fn handle_timer(&mut self, shared: &mut ContextMut) {
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        let Some(response) = &exercise.response else {
            return;
        };
        let Some((_, words)) = response.beats.get(exercise.beats) else {
            return;
        };
        exercise.beats += 1;
        let game = exercise.game();
        shared
            .effects
            .play_sound(Sound::last_move(&game, None), shared.settings);
        if response.ruling == Ruling::GoesOn {
            (exercise.accepted, exercise.said, exercise.hints) = (game, words.clone(), 0);
            return exercise.take_back();
        }
        shared.effects.start_timer(CHECKER_GAP);
    }

    /// Saves a right or wrong answer in the user's progress. A wrong answer is saved immediately,
    /// so that reloading the page cannot erase it.
    fn note_result(&mut self, is_right: bool, shared: &mut ContextMut) {
        let step = self.step(shared.read_only()).map(|step| step.mode());
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        exercise.is_clean &= is_right;
        if !is_right && matches!(self.mode, Mode::Mistakes | Mode::Opening) {
            shared
                .storage
                .set_missed_position(&position_key(&exercise.accepted));
        }
        let (progress, start, is_clean) = (&mut self.progress, &exercise.start, exercise.is_clean);
        match self.mode {
            Mode::Course(..) if is_right => step
                .iter()
                .for_each(|step| progress.note_step(step, shared)),
            Mode::Opening if !is_right || is_clean => {
                progress.note_opening(&exercise.accepted, is_right, shared)
            }
            Mode::Mistakes if is_clean => progress.note_mended(start, shared),
            // Nothing is saved in these cases. In particular, solving a mistake straight after its
            // review does not correct it, because the user has just seen the answer.
            Mode::Course(..) | Mode::Opening | Mode::Mistakes | Mode::Review(_) => {}
            _ => progress.note_try(start, is_clean, shared),
        }
        if let (Mode::Daily(day), true) = (&self.mode, is_right) {
            progress.note_daily(*day, shared);
        }
    }
}
