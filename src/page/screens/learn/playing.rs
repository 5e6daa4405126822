//! Handles the user's attempts and requests for hints, and plays out the tutor's feedback.

use super::{Context, ContextMut, Screen};
use crate::catalogue::tr;
use crate::job::{Answer, JobKind, JobSpec};
use crate::page::jobs::{WantedJob, WorkerId};
use crate::page::route::{LearnMode, position_key};
use crate::page::shared::{GameEnding, Sound, retry_workers};
use crate::tutor::{AttemptResult, ExercisePrompt, Objective, TutorReply};
use std::time::Duration;

/// The opponent's reply waits this long, so that the user's checker can finish falling.
const OPPONENT_REPLY_DELAY: Duration = Duration::from_millis(450);
/// The time between the moves that show why an attempt was wrong.
const FEEDBACK_MOVE_INTERVAL: Duration = Duration::from_millis(1100);

impl Screen {
    /// Returns the job for the tutor: to judge the user's move if one is waiting, or else to
    /// produce the exercise's prompt. A step of the course has its own instructions, so it needs
    /// the tutor only to judge moves.
    pub fn wanted_job(&self, shared: Context) -> Option<WantedJob> {
        let Some(exercise) = &self.exercise else {
            return self.first_drill_move_job();
        };
        let attempted_column = exercise
            .attempted_column
            .filter(|_| exercise.feedback.is_none());
        let objective = match (self.current_step(shared), &self.mode) {
            (Some(step), _) => step.objective_for(attempted_column?)?,
            (_, LearnMode::OpeningDrill(_)) => Objective::OpeningDrill(exercise.reply_seed),
            (_, LearnMode::Mistakes | LearnMode::ReviewMistakes(_)) => Objective::CorrectMistake,
            _ => Objective::BestMove,
        };
        let spec = JobSpec::Tutor {
            objective,
            attempted_column,
        };
        Some(WantedJob::new(&exercise.accepted_game, spec))
    }

    /// Returns the tutor's reply to the current job, once that job has finished.
    pub(super) fn tutor_reply<'a>(&self, shared: Context<'a>) -> Option<&'a TutorReply> {
        let WantedJob { game, spec, .. } = self.wanted_job(shared)?;
        match shared.jobs.answer(&game, spec)? {
            Answer::Tutor(reply) if shared.jobs.is_done(&game, spec) => Some(reply),
            _ => None,
        }
    }

    pub(super) fn exercise_prompt<'a>(&self, shared: Context<'a>) -> Option<&'a ExercisePrompt> {
        match self.tutor_reply(shared)? {
            TutorReply::Prompt(prompt) => Some(prompt),
            _ => None,
        }
    }

    fn correct_column(&self, shared: Context) -> Option<usize> {
        let course_column = self
            .current_step(shared)
            .and_then(|step| step.best_column());
        course_column.or_else(|| Some(self.exercise_prompt(shared)?.right_column))
    }

    /// Returns the column to highlight, once Hint has been pressed a second time.
    pub fn hinted_column(&self, shared: Context) -> Option<usize> {
        let exercise = self.exercise.as_ref()?;
        (self.correct_column(shared))
            .filter(|_| exercise.awaits_attempt() && exercise.hint_presses > 1)
    }

    pub(super) fn request_hint(&mut self, shared: &mut ContextMut) {
        // A press reveals the column only if the first hint is already visible, because that hint
        // warns that revealing the column counts as a miss.
        let is_column_known = self.correct_column(shared.read_only()).is_some();
        if let Some(exercise) = self
            .exercise
            .as_mut()
            .filter(|exercise| exercise.accepts_attempts())
        {
            exercise.clear_attempt();
            exercise.hint_presses = if is_column_known && exercise.hint_presses > 0 {
                2
            } else {
                1
            };
            retry_workers(shared.jobs, shared.notices);
            if exercise.hint_presses > 1 {
                self.save_result(false, shared);
            }
        }
    }

    pub(super) fn attempt_move(&mut self, column: usize, shared: &mut ContextMut) {
        let Some(exercise) = self
            .exercise
            .as_mut()
            .filter(|exercise| exercise.accepts_attempts())
        else {
            return;
        };
        if exercise.accepted_game.position().landing(column).is_err() {
            shared.effects.play_sound(Sound::Refusal, shared.settings);
            let notice = tr!(shared.settings.wording(), "friend-refused-column-full");
            return shared.notices.notify(notice);
        }
        (exercise.attempted_column, exercise.feedback) = (Some(column), None);
        retry_workers(shared.jobs, shared.notices);
        shared.effects.play_sound(
            Sound::last_move(&exercise.game_on_board(), None),
            shared.settings,
        );
    }

    pub(super) fn apply_feedback(&mut self, shared: &mut ContextMut) {
        let reply = self.tutor_reply(shared.read_only()).cloned();
        let Some(exercise) = (self.exercise.as_mut())
            .filter(|exercise| exercise.attempted_column.is_some() && exercise.feedback.is_none())
        else {
            return;
        };
        let feedback = match reply {
            Some(TutorReply::Feedback(feedback)) => feedback,
            None if shared.jobs.has_failed(JobKind::Hint) => return exercise.clear_attempt(),
            None => return,
            Some(_) => {
                shared.jobs.retry_timed_out(WorkerId::Solve);
                let notice = tr!(shared.settings.wording(), "learn-unjudged-move");
                shared.notices.notify(notice);
                return exercise.clear_attempt();
            }
        };
        let result = feedback.result;
        (exercise.feedback, exercise.feedback_moves_shown) = (Some(feedback), 1);
        match result {
            AttemptResult::Neutral => {}
            AttemptResult::Wrong => self.save_result(false, shared),
            AttemptResult::Continues if !matches!(self.mode, LearnMode::OpeningDrill(_)) => {}
            AttemptResult::Continues | AttemptResult::Solved => self.save_result(true, shared),
        }
        if result == AttemptResult::Solved {
            shared.effects.play_sound(
                Sound::CheckerDrop(0, Some(GameEnding::Win)),
                shared.settings,
            );
        }
        shared.effects.start_timer(OPPONENT_REPLY_DELAY);
    }

    /// Drops the next checker of the tutor's feedback on the board.
    pub fn handle_timer(&mut self, shared: &mut ContextMut) {
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        let Some(feedback) = &exercise.feedback else {
            return;
        };
        let Some((_, comments)) = feedback.narrated_moves.get(exercise.feedback_moves_shown) else {
            return;
        };
        exercise.feedback_moves_shown += 1;
        let game = exercise.game_on_board();
        shared
            .effects
            .play_sound(Sound::last_move(&game, None), shared.settings);
        if feedback.result == AttemptResult::Continues {
            exercise.accepted_game = game;
            exercise.last_comments = comments.clone();
            exercise.hint_presses = 0;
            return exercise.clear_attempt();
        }
        shared.effects.start_timer(FEEDBACK_MOVE_INTERVAL);
    }

    /// Saves a right or wrong answer in the user's progress. A wrong answer is saved immediately,
    /// so that reloading the page cannot erase it.
    fn save_result(&mut self, is_correct: bool, shared: &mut ContextMut) {
        let step = self
            .current_step(shared.read_only())
            .map(|step| step.learn_mode());
        let Some(exercise) = &mut self.exercise else {
            return;
        };
        exercise.is_unaided &= is_correct;
        if !is_correct && matches!(self.mode, LearnMode::Mistakes | LearnMode::OpeningDrill(_)) {
            shared
                .storage
                .set_missed_position(&position_key(&exercise.accepted_game));
        }
        let (progress, start, is_unaided) = (
            &mut self.progress,
            &exercise.starting_game,
            exercise.is_unaided,
        );
        match self.mode {
            LearnMode::Course(..) if is_correct => step
                .iter()
                .for_each(|step| progress.mark_step_done(step, shared)),
            LearnMode::OpeningDrill(_) if !is_correct || is_unaided => {
                progress.save_opening_result(&exercise.accepted_game, is_correct, shared)
            }
            LearnMode::Mistakes if is_unaided => progress.mark_corrected(start, shared),
            // Nothing is saved in these cases. In particular, solving a mistake straight after its
            // review does not correct it, because the user has just seen the answer.
            LearnMode::Course(..)
            | LearnMode::OpeningDrill(_)
            | LearnMode::Mistakes
            | LearnMode::ReviewMistakes(_) => {}
            _ => progress.save_puzzle_result(start, is_unaided, shared),
        }
        if let (LearnMode::DailyPuzzle(day), true) = (&self.mode, is_correct) {
            progress.mark_daily_solved(*day, shared);
        }
    }
}
