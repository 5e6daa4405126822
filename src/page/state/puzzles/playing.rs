//! Tries, and what follows from them.

use super::drill::Stage;
use super::progress::DAY;
use crate::job::Kind;
use crate::page::state::{Cue, Effect, Ending, Notice, Phase, State};
use crate::rules::Outcome;
use std::time::Duration;

/// The defence waits this long, while the person's checker falls.
const DEFENCE_GAP: Duration = Duration::from_millis(450);

impl State {
    pub(super) fn try_column(&mut self, column: usize) {
        let Some(drill) = self
            .puzzles
            .drill
            .as_mut()
            .filter(|drill| drill.is_asking() || drill.is_refuted())
        else {
            return;
        };
        match drill.accepted.position().landing(column) {
            Ok(cell) => {
                drill.stage = Stage::Trying(column);
                self.cue = Some(Cue::Drop(drill.start.rules().height() - cell.row, None));
            }
            Err(_) => {
                self.cue = Some(Cue::Refusal);
                self.notice = Some(Notice::Passing("That column has no room."));
            }
        }
    }

    /// Goes on once the solver has both the goal and the try.
    pub(in crate::page::state) fn judge_try(&mut self, effects: &mut Vec<Effect>) {
        let (best, is_hinting) = (
            self.hint()
                .and_then(|(choice, _)| choice.result.filter(|_| choice.proven)),
            self.phase(Kind::Hint) == Some(Phase::Running),
        );
        let hinted = self
            .hint()
            .filter(|(choice, _)| choice.proven)
            .map(|(choice, _)| choice.column);
        let telling = self
            .telling()
            .filter(|_| self.phase(Kind::Explain) == Some(Phase::Done))
            .cloned();
        let Some(drill) = &mut self.puzzles.drill else {
            return;
        };
        drill.goal = drill.goal.or(best);
        let Some(telling) = telling.filter(|_| drill.goal.is_some() || !is_hinting) else {
            return;
        };
        let position = *drill.accepted.position();
        let result = telling.bounds.verdict(&position).outcome();
        self.notice.take_if(|notice| notice.passes(true));
        let is_right = match (result, drill.goal) {
            _ if hinted == Some(telling.column) => Some(true),
            (Some(result), Some(goal)) => Some(result == goal),
            (Some(Outcome::Win(winner)), None) => Some(winner == position.to_move()),
            _ => None,
        };
        match is_right.filter(|&is_right| !is_right || !drill.plays_out || !telling.line.is_empty())
        {
            None => {
                drill.withdraw_try();
                self.notice = Some(Notice::Passing(
                    "That move could not be judged in the time allowed.",
                ));
            }
            Some(false) => {
                drill.stage = Stage::Refuted(telling);
                self.spoil(effects);
            }
            Some(true) => {
                drill.accepted.play(telling.column).ok();
                drill.hints = 0;
                match telling.line[..] {
                    [_, reply, _, ..] if drill.plays_out => {
                        let ticket = self.jobs.ticket();
                        drill.stage = Stage::Defending(reply, ticket);
                        effects.push(Effect::Wait {
                            ticket,
                            time: DEFENCE_GAP,
                        });
                    }
                    ref line => {
                        // In a draw, the last checker may be the defence's.
                        line.get(1)
                            .filter(|_| drill.plays_out)
                            .map(|&last| drill.accepted.play(last));
                        drill.stage = Stage::Solved(telling);
                        self.note_solved(effects);
                    }
                }
            }
        }
    }

    pub(in crate::page::state) fn defend(&mut self, due: u32) {
        if let Some(drill) = &mut self.puzzles.drill
            && let Stage::Defending(column, ticket) = drill.stage
            && ticket == due
            && let Ok(cell) = drill.accepted.position().landing(column)
        {
            let name = self
                .settings
                .colours
                .name(drill.accepted.position().to_move());
            drill.accepted.play(column).ok();
            drill.stage = Stage::Asking;
            self.cue = Some(Cue::Drop(drill.start.rules().height() - cell.row, None));
            self.say(format!(
                "{name} played column {}, row {}.",
                self.settings.numbering.column(column),
                cell.row + 1
            ));
        }
    }

    pub(super) fn hint_puzzle(&mut self, effects: &mut Vec<Effect>) {
        if let Some(drill) = self
            .puzzles
            .drill
            .as_mut()
            .filter(|drill| drill.is_asking() || drill.is_refuted())
        {
            (drill.stage, drill.hints) = (Stage::Asking, drill.hints.saturating_add(1));
            if drill.hints > 1 {
                self.spoil(effects);
            }
        }
    }

    pub(super) fn retry_puzzle(&mut self) {
        if let Some(drill) = &mut self.puzzles.drill {
            if !drill.is_refuted() {
                (drill.accepted, drill.hints) = (drill.start.clone(), 0);
            }
            drill.stage = Stage::Asking;
        }
    }

    /// Counts the puzzle as failed, at once, so that a reload does not undo that.
    fn spoil(&mut self, effects: &mut Vec<Effect>) {
        if let Some(drill) = &mut self.puzzles.drill {
            drill.is_clean = false;
            if let Some((_, difficulty)) = drill.rating {
                self.puzzles
                    .progress
                    .note_try(&drill.start, difficulty, false, self.now, effects);
            }
        }
    }

    fn note_solved(&mut self, effects: &mut Vec<Effect>) {
        let (Some(drill), progress) = (&self.puzzles.drill, &mut self.puzzles.progress) else {
            return;
        };
        self.cue = Some(Cue::Drop(0, Some(Ending::Win)));
        let daily = self
            .puzzles
            .pack
            .as_ref()
            .and_then(|pack| pack.daily(self.now / DAY)?.game());
        if daily.as_ref() == Some(&drill.start) {
            progress.note_daily(self.now, effects);
        }
        match drill.rating {
            Some((_, difficulty)) => {
                progress.note_try(&drill.start, difficulty, drill.is_clean, self.now, effects)
            }
            // Straight after a review, the answer has just been seen.
            None if drill.is_clean && self.puzzles.set == super::Set::Mistakes => {
                progress.note_mended(&drill.start, self.now, effects)
            }
            None => {}
        }
    }
}
