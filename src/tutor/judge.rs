//! Decides which exercise a position poses, and whether the learner's move solves it.

use super::script::TutorScript;
use super::shallow_search::{self, ShallowResult, WinningSequence};
use super::{
    AttemptResult, ExercisePrompt, Feedback, Objective, OpponentAttack, TutorReply, WrongAnswer,
};
use crate::explain::{QUICK_WIN_MOVES, chances};
use crate::rules::Position;
use crate::solve::{Book, Bounds, Goal, Proof, Solver};

/// The tutor asks for the opening book only after searching this many nodes. Every bundled puzzle
/// is proven within this number, and so needs no book.
pub(crate) const MAX_NODES_WITHOUT_BOOK: u64 = 2_000_000;
/// In the opening drill, the computer may choose any reply that scores at most this much below
/// its best.
const MAX_REPLY_SCORE_LOSS: i32 = 1;

/// Computes a prompt or feedback in small steps.
///
/// The methods that make decisions are written as if every proof were available. A method that
/// needs a missing proof records it in `pending_proof` and returns `None`. [`Self::advance`] then
/// works on that proof, and calls the method again once it is complete.
pub struct Tutor {
    position: Position,
    objective: Objective,
    /// The column that the learner played, or `None` if a prompt is wanted.
    attempted_column: Option<usize>,
    script: TutorScript,
    shallow_results: Vec<(usize, ShallowResult)>,
    /// A short win for the learner, if the shallow search found one.
    winning_sequence: Option<WinningSequence>,
    proofs: Vec<(Position, Proof)>,
    /// The index in `proofs` of the proof that a decision is waiting for, and what it must prove.
    pending_proof: Option<(usize, Goal)>,
}

impl Tutor {
    /// Returns `None` if the game is over or `attempted_column` cannot be played.
    pub fn new(
        position: &Position,
        objective: Objective,
        attempted_column: Option<usize>,
    ) -> Option<Self> {
        let is_open =
            |column| attempted_column.is_none_or(|attempted_column| attempted_column == column);
        position.open_columns().any(is_open).then(|| Self {
            position: *position,
            objective,
            attempted_column,
            script: TutorScript::new(position),
            shallow_results: ShallowResult::of_all_columns(position),
            winning_sequence: WinningSequence::find(position),
            proofs: Vec::new(),
            pending_proof: None,
        })
    }

    /// Does a few milliseconds of work, and returns the tutor's reply once it is known.
    pub fn advance(&mut self, solver: &mut Solver) -> Option<TutorReply> {
        if let Some((proof_index, goal)) = self.pending_proof {
            let proof = &mut self.proofs[proof_index].1;
            proof.advance(solver);
            proof.bounds().answer(goal)?;
        }
        self.pending_proof = None;
        match self.attempted_column {
            None => self.prompt().map(TutorReply::Prompt),
            Some(column) => self.feedback(column).map(TutorReply::Feedback),
        }
    }

    /// Whether the tutor is waiting for the proof of a position that the opening book covers.
    pub fn wants_book(&self) -> bool {
        self.pending_proof.is_some_and(|(proof_index, _)| {
            let is_slow = self.nodes_searched() > MAX_NODES_WITHOUT_BOOK
                || matches!(self.objective, Objective::OpeningDrill(_));
            is_slow && Book::covers(&self.proofs[proof_index].0)
        })
    }

    pub(crate) fn nodes_searched(&self) -> u64 {
        self.proofs.iter().map(|(_, proof)| proof.nodes()).sum()
    }

    /// Returns the sign or the score of the position after `moves`, from the learner's side. If it
    /// is not yet proven, schedules the proof and returns `None`.
    fn proven_value_after(&mut self, moves: &[usize], goal: Goal) -> Option<i32> {
        let position = self.script.position_after(moves);
        let existing_index = self
            .proofs
            .iter()
            .position(|(proof_position, _)| *proof_position == position);
        let proof_index = existing_index.unwrap_or_else(|| {
            self.proofs.push((position, Proof::new(position)));
            self.proofs.len() - 1
        });
        let answer = self.proofs[proof_index].1.bounds().answer(goal);
        self.pending_proof = answer.is_none().then_some((proof_index, goal));
        let is_learners_turn = moves.len().is_multiple_of(2);
        answer.map(|answer| if is_learners_turn { answer } else { -answer })
    }

    /// Returns what must be proven about a move whose score has this `sign`, to decide whether the
    /// move is good enough.
    fn required_proof_goal(&self, sign: i32) -> Goal {
        match sign < 0 || self.objective == Objective::CorrectMistake {
            true => Goal::Score,
            false => Goal::Sign,
        }
    }

    /// Returns bounds on the score of `column`, whose sign is `sign`. They are only as tight as
    /// [`Self::required_proof_goal`] demands. Returns `None` while the proof is pending.
    fn proven_score_bounds(&mut self, column: usize, sign: i32) -> Option<Bounds> {
        Some(match self.required_proof_goal(sign) {
            Goal::Score => Bounds::exactly(self.proven_value_after(&[column], Goal::Score)?),
            _ => Bounds::new(sign, sign * self.position.empty_cell_count() as i32),
        })
    }

    fn shallow_result_of(&self, column: usize) -> ShallowResult {
        let entry = self
            .shallow_results
            .iter()
            .find(|(open_column, _)| *open_column == column);
        entry.map_or(ShallowResult::Undecided, |&(_, result)| result)
    }

    /// Returns the best column by the shallow search, its result, and the number of columns that
    /// have that result.
    fn best_shallow_move(&self) -> (usize, ShallowResult, usize) {
        let (column, best_result) =
            shallow_search::best_column(&self.position, &self.shallow_results)
                .expect("a column is open");
        let tied_columns = self
            .shallow_results
            .iter()
            .filter(|(_, result)| *result == best_result);
        (column, best_result, tied_columns.count())
    }

    fn prompt(&mut self) -> Option<ExercisePrompt> {
        let (column, best_result, tied_count) = self.best_shallow_move();
        if let Some(sequence) = &self.winning_sequence {
            return Some(TutorScript::prompt_to_win(sequence));
        }
        if best_result < ShallowResult::Undecided {
            let is_hopeless = tied_count == self.shallow_results.len();
            return Some(TutorScript::prompt_to_delay_loss(column, is_hopeless));
        }
        if let Some(attack) = self.attack_stopped_only_by(column) {
            return Some(self.script.prompt_to_defend(column, &attack));
        }
        let sign = self.proven_value_after(&[], Goal::Sign)?;
        let goal = self.required_proof_goal(sign);
        let position_value = self.proven_value_after(&[], goal)?;
        let mut columns = Vec::from_iter(self.position.open_columns());
        columns.sort_by_key(|&column| self.position.rules().distance_from_centre(column));
        for column in columns {
            if self.shallow_result_of(column) == ShallowResult::Undecided
                && self.proven_value_after(&[column], goal)? == position_value
            {
                let bounds = self.proven_score_bounds(column, sign)?;
                return Some(
                    self.script
                        .prompt_to_keep_outcome(column, bounds, self.objective),
                );
            }
        }
        unreachable!("some column has the position's own result");
    }

    fn feedback(&mut self, column: usize) -> Option<Feedback> {
        let played_result = self.shallow_result_of(column);
        let (_, best_result, tied_count) = self.best_shallow_move();
        let is_best = played_result == best_result;
        if best_result == ShallowResult::WINS_NOW && !is_best {
            return Some(self.script.feedback_for_missed_win(column));
        }
        if let Objective::LessonStep(wrong_answer) = self.objective {
            return Some(self.lesson_feedback(column, wrong_answer));
        }
        if let Some(reason) = shallow_search::obvious_win_reason(&self.position, column) {
            return Some(self.script.feedback_for_obvious_win(column, &reason));
        }
        if played_result.is_win() {
            let is_drill = matches!(self.objective, Objective::OpeningDrill(_));
            return Some(if is_best || is_drill {
                self.script.feedback_for_unfinished_attack(column)
            } else {
                TutorScript::feedback_for_slower_win(column)
            });
        }
        if let ShallowResult::LosesIn(moves) = played_result {
            let is_hopeless = tied_count == self.shallow_results.len();
            if is_hopeless {
                return Some(
                    self.script
                        .feedback_for_quick_loss(column, AttemptResult::Neutral),
                );
            }
            if is_best {
                let bounds = self.proven_score_bounds(column, -1)?;
                return Some(self.script.feedback_for_sound_move(column, bounds));
            }
            // If the learner had a win, the feedback is about missing that win, unless the loss is
            // quick.
            if moves <= QUICK_WIN_MOVES || self.winning_sequence.is_none() {
                return Some(
                    self.script
                        .feedback_for_quick_loss(column, AttemptResult::Wrong),
                );
            }
        }
        match self.attack_stopped_only_by(column) {
            Some(attack) => Some(self.script.feedback_for_defence(column, &attack)),
            None => self.feedback_from_solver(column),
        }
    }

    /// Returns the feedback in a step of a lesson. `wrong_answer` is `None` if `column` is right.
    fn lesson_feedback(&self, column: usize, wrong_answer: Option<WrongAnswer>) -> Feedback {
        let Some(wrong_answer) = wrong_answer else {
            return self.script.feedback_for_right_lesson_answer(
                column,
                shallow_search::obvious_win_reason(&self.position, column),
                OpponentAttack::most_common(&self.position, &self.shallow_results),
            );
        };
        if self.shallow_result_of(column) <= ShallowResult::LosesIn(QUICK_WIN_MOVES) {
            return self
                .script
                .feedback_for_quick_loss(column, AttemptResult::Wrong);
        }
        self.script
            .feedback_for_wrong_lesson_answer(column, wrong_answer)
    }

    /// Returns the attack that `column` stops, if every other column loses and the exercise is only
    /// to defend.
    fn attack_stopped_only_by(&self, column: usize) -> Option<OpponentAttack> {
        let is_only_defence = self.best_shallow_move() == (column, ShallowResult::Undecided, 1);
        let is_only_to_defend = self.winning_sequence.is_none()
            && matches!(
                self.objective,
                Objective::BestMove | Objective::CorrectMistake
            );
        if !is_only_defence || !is_only_to_defend {
            return None;
        }
        OpponentAttack::most_common(&self.position, &self.shallow_results)
    }

    fn feedback_from_solver(&mut self, column: usize) -> Option<Feedback> {
        let sign = self.proven_value_after(&[column], Goal::Sign)?;
        let best_sign = match sign > 0 || self.winning_sequence.is_some() {
            true => 1,
            false => self.proven_value_after(&[], Goal::Sign)?,
        };
        if sign < best_sign {
            let reply = self.clearest_refutation(column, sign)?;
            let winning_columns = match self.objective {
                Objective::OpeningDrill(_) => self.winning_columns()?,
                _ => Vec::new(),
            };
            return Some(self.script.feedback_for_worse_outcome(
                column,
                reply,
                [best_sign, sign],
                &winning_columns,
            ));
        }
        if let (Objective::OpeningDrill(seed), 1) = (self.objective, sign) {
            let reply = self.random_strong_reply(column, seed)?;
            return Some(self.script.feedback_for_kept_opening_win(column, reply));
        }
        if self.winning_sequence.is_some() {
            return Some(TutorScript::feedback_for_slower_win(column));
        }
        let bounds = self.proven_score_bounds(column, sign)?;
        let best_bounds = match self.required_proof_goal(sign) {
            Goal::Score => Bounds::exactly(self.proven_value_after(&[], Goal::Score)?),
            _ => bounds,
        };
        let [best_chances, played_chances] = [best_bounds, bounds]
            .map(|bounds| chances::percent_after_move(&self.position, bounds, None));
        if best_chances - played_chances >= chances::MIN_ERROR_PERCENT_DROP {
            let chances = [best_chances, played_chances];
            return Some(TutorScript::feedback_for_weaker_move(column, chances));
        }
        Some(match self.objective {
            Objective::OpeningDrill(seed) if self.script.can_drill_go_on(column, bounds) => {
                let reply = self.random_strong_reply(column, seed)?;
                self.script
                    .feedback_for_drill_without_win(column, reply, sign)
            }
            _ => self.script.feedback_for_sound_move(column, bounds),
        })
    }

    fn winning_columns(&mut self) -> Option<Vec<usize>> {
        let mut winning = Vec::new();
        for column in self.position.open_columns() {
            if self.proven_value_after(&[column], Goal::Sign)? > 0 {
                winning.push(column);
            }
        }
        Some(winning)
    }

    /// Returns the easiest reply to understand among those that hold `column` to the outcome
    /// `sign`. The outer `None` means that a proof is pending, and the inner `None` that the board
    /// is full.
    fn clearest_refutation(&mut self, column: usize, sign: i32) -> Option<Option<usize>> {
        let next = self.script.position_after(&[column]);
        let (block, missed_winning_column) = (
            shallow_search::column_to_block(&next),
            self.winning_sequence
                .as_ref()
                .map(|sequence| sequence.moves[0]),
        );
        let mut replies = ShallowResult::of_all_columns(&next);
        replies.retain(|&(_, result)| result >= ShallowResult::Undecided);
        replies.sort_by_key(|&(reply, _)| {
            let off_centre = next.rules().distance_from_centre(reply);
            (
                Some(reply) != block,
                Some(reply) != missed_winning_column,
                off_centre,
            )
        });
        for (reply, _) in replies {
            if self.proven_value_after(&[column, reply], Goal::Sign)? == sign {
                return Some(Some(reply));
            }
        }
        Some(None)
    }

    /// Returns one of the computer's strongest replies to `column`. It never gives away a result.
    fn random_strong_reply(&mut self, column: usize, seed: u32) -> Option<usize> {
        let max_score = match self.proven_value_after(&[column], Goal::Score)? {
            score @ -1..=0 => score,
            score => score + MAX_REPLY_SCORE_LOSS,
        };
        let mut replies = ShallowResult::of_all_columns(&self.script.position_after(&[column]));
        replies.retain(|&(_, result)| result > ShallowResult::LosesIn(QUICK_WIN_MOVES));
        let seed = u64::from(seed) << 8 | self.position.disc_count() as u64;
        fastrand::Rng::with_seed(seed).shuffle(&mut replies);
        for (reply, _) in replies {
            if self.proven_value_after(&[column, reply], Goal::Score)? <= max_score {
                return Some(reply);
            }
        }
        unreachable!("the best reply is among them");
    }
}
