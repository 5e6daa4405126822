//! The tutor's prompts and feedback, with the moves that illustrate them. The texts call the
//! learner "you" and the other side "the computer".

use super::shallow_search::{self, WinningSequence};
use super::wrong_answer::describe_cost_of_wrong_answer;
use super::{AttemptResult, ExercisePrompt, Feedback, Objective, OpponentAttack, WrongAnswer};
use crate::explain::{Explanation, MoveBenefit, Reason, Tactic};
use crate::rules::{Cell, Player, Position};
use crate::solve::{Book, Bounds, ColumnBounds};
use crate::wording::{Wording, capitalised};

const LOST_GAME_INSTRUCTION: &str =
    "The game is lost. Find a move that holds out as long as you can.";

/// Writes the tutor's prompts and feedback for one position.
pub(super) struct TutorScript {
    position: Position,
    wording: Wording,
    /// What the lesson says when the learner's answer is right.
    right_answer_text: String,
}

impl TutorScript {
    pub fn new(position: &Position, wording: Wording, right_answer_text: &str) -> Self {
        let user_side = Some(position.to_move());
        Self {
            position: *position,
            wording: Wording {
                user_side,
                ..wording
            },
            right_answer_text: wording.fill_template(right_answer_text),
        }
    }

    pub fn position_after(&self, moves: &[usize]) -> Position {
        let play = |position: Position, &column| position.after(column).unwrap_or(position);
        moves.iter().fold(self.position, play)
    }

    pub fn prompt_to_win(&self, sequence: &WinningSequence) -> ExercisePrompt {
        let clue = match sequence.tactic() {
            tactic if sequence.is_forcing => tactic.attack_clue_text(),
            _ => "first make a quiet move, that sets up a win which cannot be stopped.",
        };
        new_prompt("Find the move that wins.", clue, sequence.moves[0])
    }

    pub fn prompt_to_defend(&self, column: usize, attack: &OpponentAttack) -> ExercisePrompt {
        let clue = attack
            .tactic
            .defence_clue_text(self.opponent(), self.wording);
        new_prompt("You are in danger. Find the only defence.", &clue, column)
    }

    pub fn prompt_to_delay_loss(&self, column: usize, is_hopeless: bool) -> ExercisePrompt {
        let instruction = match is_hopeless {
            true => "Every column loses here. Play one to see why.",
            false => LOST_GAME_INSTRUCTION,
        };
        new_prompt(instruction, "stop the computer's quickest win.", column)
    }

    /// Returns the prompt for a position with no short tactic. `column` is a best move, and its
    /// score lies within `bounds`.
    pub fn prompt_to_keep_outcome(
        &self,
        column: usize,
        bounds: Bounds,
        objective: Objective,
    ) -> ExercisePrompt {
        let explanation = self.explain_best_move(column, bounds);
        let instruction = match (bounds.lower().signum(), objective) {
            (1, Objective::KeepOpeningWin(_)) if self.position.disc_count() == 0 => {
                "The first player can always win. Play each move so that you still can."
            }
            (1, Objective::KeepOpeningWin(_)) => "Find a move that keeps the win.",
            (1, Objective::BestMove) => "Find a move that wins in the end.",
            (0, _) => "Find a move that holds the draw.",
            _ if explanation.loses_soon() => LOST_GAME_INSTRUCTION,
            _ => "Find the strongest move.",
        };
        let clue = explanation.clue_text(self.wording);
        new_prompt(
            instruction,
            clue.as_deref().unwrap_or("only the column can help here."),
            column,
        )
    }

    fn explain_best_move(&self, column: usize, bounds: Bounds) -> Explanation {
        Explanation::without_search(&self.position, column, bounds)
            .ranked_among(&[ColumnBounds { column, bounds }])
    }

    pub fn feedback_for_obvious_win(&self, column: usize, reason: &Reason) -> Feedback {
        let text = match reason.tactic {
            Tactic::WinsNow => "That completes your line.".to_owned(),
            _ => format!("Now {}.", reason.advantage_text(self.wording)),
        };
        new_feedback(AttemptResult::Solved, "Solved!", [(column, text)]).highlighting_win(reason)
    }

    pub fn feedback_for_defence(&self, column: usize, attack: &OpponentAttack) -> Feedback {
        let text = match attack.tactic {
            Tactic::MustBlock => "That blocks the computer's line.".to_owned(),
            Tactic::UnderThreat => {
                let columns =
                    Vec::from_iter(attack.cells_to_highlight.iter().map(|cell| cell.column));
                let columns = self.wording.column_list_suffix(&columns);
                format!("In column{columns}, the computer would have won just above you.")
            }
            tactic => {
                let benefit = MoveBenefit::StopsAttack(tactic, attack.first_column);
                format!(
                    "That {}.",
                    benefit.phrase(self.position.to_move(), self.wording)
                )
            }
        };
        new_feedback(AttemptResult::Solved, "Solved!", [(column, text)])
            .highlighting(&attack.cells_to_highlight, self.opponent())
    }

    /// Returns the feedback for a move that is good enough, for a reason too deep to show. Its
    /// score lies within `bounds`.
    pub fn feedback_for_sound_move(&self, column: usize, bounds: Bounds) -> Feedback {
        let explanation = self.explain_best_move(column, bounds);
        let outcome_text = match bounds.lower().signum() {
            1 => "From here you can force a win, though it is many moves ahead.",
            0 => "From here it is a draw, if nobody slips.",
            _ if explanation.loses_soon() => {
                "That holds out well, and the computer can still go wrong."
            }
            _ => "No move is much better.",
        };
        let benefit = explanation
            .benefit_text(self.wording)
            .map(|benefit| format!("That {benefit}."));
        let headline = if explanation.loses_soon() {
            "Well defended"
        } else {
            "Solved!"
        };
        new_feedback(
            AttemptResult::Solved,
            headline,
            [(column, benefit.unwrap_or(outcome_text.to_owned()))],
        )
    }

    /// Returns the feedback for a move that starts a short win which is not yet obvious. The
    /// computer replies, and the exercise continues.
    pub fn feedback_for_unfinished_attack(&self, column: usize) -> Feedback {
        let next = self.position_after(&[column]);
        let sequence = WinningSequence::starting_with(&self.position, column)
            .expect("the shallow search found a win, so it has a sequence");
        let rest = WinningSequence::find(&self.position_after(&sequence.moves[..2]));
        let instruction = match rest.is_some_and(|rest| rest.moves.len() == 1) {
            true => "Now find the move that cannot be answered.",
            false => "Keep up the attack.",
        };
        let text = format!(
            "{} {instruction}",
            self.describe_move(&next, sequence.moves[1])
        );
        let narrated_moves = [(column, "Right.".to_owned()), (sequence.moves[1], text)];
        new_feedback(AttemptResult::Continues, "Right", narrated_moves)
    }

    pub fn feedback_for_kept_opening_win(&self, column: usize, reply: usize) -> Feedback {
        let instruction = match self.position.disc_count() + 2 {
            Book::MAX_CHECKERS => {
                "You have kept the win through the opening! Play on, or press Next."
            }
            _ => "Find a move that keeps the win.",
        };
        let text = format!(
            "{} {instruction}",
            self.describe_move(&self.position_after(&[column]), reply)
        );
        let narrated_moves = [(column, "That keeps the win.".to_owned()), (reply, text)];
        new_feedback(AttemptResult::Continues, "Right", narrated_moves)
    }

    pub fn feedback_for_slower_win(&self, column: usize) -> Feedback {
        let text = "That wins too, so it does not count against you. Now find the quick way.";
        new_feedback(
            AttemptResult::Neutral,
            "There is a quicker win",
            [(column, text.to_owned())],
        )
    }

    pub fn feedback_for_missed_win(&self, column: usize) -> Feedback {
        let (next, first_sentence) = (
            self.position_after(&[column]),
            "You could have won at once.",
        );
        let win = WinningSequence::find(&next)
            .filter(|sequence| sequence.reason.tactic == Tactic::WinsNow);
        let reply = win
            .map(|sequence| sequence.moves[0])
            .or(shallow_search::column_to_block(&next));
        let reply = reply.map(|reply| {
            (
                reply,
                format!("{first_sentence} {}", self.describe_move(&next, reply)),
            )
        });
        let narrated_moves = [(column, first_sentence.to_owned())]
            .into_iter()
            .chain(reply);
        new_feedback(AttemptResult::Wrong, "You missed a win", narrated_moves)
    }

    /// Returns feedback that plays out the computer's win after `column`, which the shallow search
    /// must have found to lose.
    pub fn feedback_for_quick_loss(&self, column: usize, result: AttemptResult) -> Feedback {
        let mut position = self.position_after(&[column]);
        let sequence = WinningSequence::find(&position)
            .expect("the shallow search found a loss, so it has a sequence");
        let mut narrated_moves = vec![(column, String::new())];
        for &column in &sequence.moves {
            narrated_moves.push((column, self.describe_move(&position, column)));
            position = position.after(column).unwrap_or(position);
        }
        let last_text = &mut narrated_moves[sequence.moves.len()].1;
        match sequence.reason.tactic {
            Tactic::WinsNow if sequence.moves == [column] => {
                *last_text = "That lets the computer win just above you.".to_owned()
            }
            Tactic::WinsNow => {}
            _ => *last_text += &format!(" Now {}.", sequence.reason.advantage_text(self.wording)),
        }
        let headline = match result {
            AttemptResult::Neutral => "Every column loses".to_owned(),
            _ => format!("Column {} loses", self.wording.column_number(column)),
        };
        new_feedback(result, &headline, narrated_moves).highlighting_win(&sequence.reason)
    }

    /// Returns the feedback for a move that worsens the outcome, from `best_sign` to `sign` (1 is a
    /// win, 0 a draw and -1 a loss). `winning_columns` are named in the text, unless the list is
    /// empty.
    pub fn feedback_for_worse_outcome(
        &self,
        column: usize,
        reply: Option<usize>,
        [best_sign, sign]: [i32; 2],
        winning_columns: &[usize],
    ) -> Feedback {
        let (next, column_number) = (
            self.position_after(&[column]),
            self.wording.column_number(column),
        );
        let headline = match sign {
            0 => format!("Column {column_number} only draws"),
            _ => format!("Column {column_number} loses"),
        };
        let Some(reply) = reply else {
            return new_feedback(AttemptResult::Wrong, &headline, [(column, String::new())]);
        };
        let reply_takes_needed_cell =
            WinningSequence::find(&self.position).is_some_and(|sequence| {
                self.position.landing(sequence.moves[0]) == next.landing(reply)
            });
        let win_lost_text = format!(
            "The win is gone. Column{} would have kept it.",
            self.wording.column_list_suffix(winning_columns)
        );
        let consequence_text = match (best_sign, sign) {
            _ if !winning_columns.is_empty() => &win_lost_text,
            _ if reply_takes_needed_cell => "That was the cell that you needed.",
            (1, 0) => "You can no longer force a win.",
            (1, _) => "Your win is gone, and in the end the computer can force one.",
            _ => "From here it can force a win, though that is many moves ahead.",
        };
        let text = format!("{} {consequence_text}", self.describe_move(&next, reply));
        new_feedback(
            AttemptResult::Wrong,
            &headline,
            [(column, String::new()), (reply, text)],
        )
    }

    /// Returns the feedback for a move that keeps the outcome but lowers the winning chances enough
    /// for a review to call it an error.
    pub fn feedback_for_weaker_move(
        &self,
        column: usize,
        [best_chances, played_chances]: [u8; 2],
    ) -> Feedback {
        let text = format!(
            "Your chances are now about {played_chances}%, and another column keeps {best_chances}%."
        );
        let headline = format!("Column {} is weaker", self.wording.column_number(column));
        new_feedback(AttemptResult::Wrong, &headline, [(column, text)])
    }

    pub fn feedback_for_right_lesson_answer(
        &self,
        column: usize,
        win: Option<Reason>,
        attack: Option<OpponentAttack>,
    ) -> Feedback {
        let feedback = new_feedback(
            AttemptResult::Solved,
            "Right!",
            [(column, self.right_answer_text.clone())],
        );
        match (win, attack) {
            (Some(reason), _) => feedback.highlighting_win(&reason),
            (_, Some(attack)) => feedback.highlighting(&attack.cells_to_highlight, self.opponent()),
            _ => feedback,
        }
    }

    pub fn feedback_for_wrong_lesson_answer(
        &self,
        column: usize,
        wrong_answer: WrongAnswer,
    ) -> Feedback {
        let (next, column_number) = (
            self.position_after(&[column]),
            self.wording.column_number(wrong_answer.reply_column),
        );
        let reply = match self.position.landing(wrong_answer.best_column)
            == next.landing(wrong_answer.reply_column)
        {
            true => format!("The computer takes the best cell, in column {column_number}."),
            false => self.describe_move(&next, wrong_answer.reply_column),
        };
        let text = format!(
            "{reply} {}",
            describe_cost_of_wrong_answer(&self.position, column, wrong_answer)
        );
        let headline = format!("Not column {}", self.wording.column_number(column));
        new_feedback(
            AttemptResult::Wrong,
            &headline,
            [(column, String::new()), (wrong_answer.reply_column, text)],
        )
    }

    fn opponent(&self) -> Player {
        self.position.to_move().opponent()
    }

    fn describe_move(&self, position: &Position, column: usize) -> String {
        let (side, column_number) = (position.to_move(), self.wording.column_number(column));
        let has_won = (position.after(column)).is_ok_and(|next| !next.winning_cells().is_empty());
        let verb = match shallow_search::column_to_block(position) == Some(column) {
            _ if has_won => "win",
            true => "block",
            false => "play",
        };
        let column_phrase = if has_won { "in column" } else { "column" };
        capitalised(format!(
            "{} {column_phrase} {column_number}.",
            self.wording.subject_and_verb(side, verb)
        ))
    }
}

fn new_prompt(instruction: &str, clue: &str, right_column: usize) -> ExercisePrompt {
    ExercisePrompt {
        instruction: instruction.to_owned(),
        clue: clue.to_owned(),
        right_column,
    }
}

fn new_feedback(
    result: AttemptResult,
    headline: &str,
    narrated_moves: impl IntoIterator<Item = (usize, String)>,
) -> Feedback {
    Feedback {
        result,
        headline: headline.to_owned(),
        narrated_moves: narrated_moves.into_iter().collect(),
        highlighted_cells: Vec::new(),
    }
}

impl Feedback {
    fn highlighting(self, highlighted_cells: &[Cell], side: Player) -> Self {
        let highlighted_cells = highlighted_cells.iter().map(|&cell| (cell, side)).collect();
        Self {
            highlighted_cells,
            ..self
        }
    }

    /// Highlights the threats that win. A completed line needs no highlight, because the board
    /// draws it.
    fn highlighting_win(self, reason: &Reason) -> Self {
        match reason.tactic {
            Tactic::WinsNow => self,
            _ => self.highlighting(&reason.cells, reason.side),
        }
    }
}
