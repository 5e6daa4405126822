//! Chooses what the tutor says about the learner's move, and the moves that illustrate it.

use super::TutorScript;
use crate::explain::{Explanation, MoveBenefit, Reason, Tactic};
use crate::rules::{Cell, Player, Position};
use crate::solve::{Book, Bounds};
use crate::tutor::shallow_search::{self, WinningSequence};
use crate::tutor::wrong_answer::cost_of_wrong_answer;
use crate::tutor::{
    AttemptResult, Comment, Feedback, Headline, Instruction, OpponentAttack, WrongAnswer,
};

impl TutorScript {
    pub fn feedback_for_obvious_win(&self, column: usize, reason: &Reason) -> Feedback {
        let comment = match reason.tactic {
            Tactic::WinsNow => Comment::CompletesLine,
            _ => self.describe_winning_threats(&self.position, column),
        };
        new_feedback(
            AttemptResult::Solved,
            Headline::Solved,
            [(column, vec![comment])],
        )
        .highlighting_win(reason)
    }

    pub fn feedback_for_defence(&self, column: usize, attack: &OpponentAttack) -> Feedback {
        let comment = match attack.tactic {
            Tactic::MustBlock => Comment::BlocksLine,
            Tactic::UnderThreat => {
                let columns = attack.cells_to_highlight.iter().map(|cell| cell.column);
                Comment::AvoidsColumns(columns.collect())
            }
            tactic => Comment::StopsAttack(tactic, attack.first_column),
        };
        new_feedback(
            AttemptResult::Solved,
            Headline::Solved,
            [(column, vec![comment])],
        )
        .highlighting(&attack.cells_to_highlight, self.opponent())
    }

    /// Returns the feedback for a move that is good enough, for a reason too deep to show. Its
    /// score lies within `bounds`.
    pub fn feedback_for_sound_move(&self, column: usize, bounds: Bounds) -> Feedback {
        let explanation = self.explain_best_move(column, bounds);
        let comment = match explanation.features.benefit {
            Some(MoveBenefit::StopsAttack(tactic, column)) => Comment::StopsAttack(tactic, column),
            Some(MoveBenefit::MakesLastingThreat(cell)) => Comment::MakesLastingThreat(cell.column),
            Some(MoveBenefit::MakesImmediateThreat(cell)) => {
                Comment::MakesImmediateThreat(cell.column)
            }
            Some(MoveBenefit::OpensInCentre) => Comment::OpensInCentre,
            None if bounds.lower() > 0 => Comment::WinsInTheEnd,
            None if bounds.lower() == 0 => Comment::Draws,
            None if explanation.loses_soon() => Comment::HoldsOut,
            None => Comment::NothingMuchBetter,
        };
        let headline = match explanation.loses_soon() {
            true => Headline::WellDefended,
            false => Headline::Solved,
        };
        new_feedback(AttemptResult::Solved, headline, [(column, vec![comment])])
    }

    /// Returns the feedback for a move that starts a short win which is not yet obvious. The
    /// computer replies, and the exercise continues.
    pub fn feedback_for_unfinished_attack(&self, column: usize) -> Feedback {
        let sequence = WinningSequence::starting_with(&self.position, column)
            .expect("the shallow search found a win, so it has a sequence");
        let rest = WinningSequence::find(&self.position_after(&sequence.moves[..2]));
        let instruction = match rest.is_some_and(|rest| rest.moves.len() == 1) {
            true => Instruction::FinishAttack,
            false => Instruction::ContinueAttack,
        };
        self.continuing_feedback(column, Comment::Right, sequence.moves[1], instruction)
    }

    pub fn feedback_for_kept_opening_win(&self, column: usize, reply: usize) -> Feedback {
        let moves_of_each_side = self.position.disc_count() / 2 + 1;
        let instruction = match moves_of_each_side == Book::MAX_CHECKERS / 2 {
            true => Instruction::PlayOnAfterOpening,
            false => Instruction::KeepWin,
        };
        self.continuing_feedback(column, Comment::KeepsWin, reply, instruction)
    }

    /// Whether there is more to practise after `column`, a move that does not win and whose score
    /// lies within `bounds`. There is not if the board is about to fill, or the loss is near.
    pub fn can_drill_go_on(&self, column: usize, bounds: Bounds) -> bool {
        self.position.empty_cell_count() > 2 && !self.explain_best_move(column, bounds).loses_soon()
    }

    /// Returns the drill's feedback for a sound move that draws, if `sign` is 0, or else loses.
    pub fn feedback_for_drill_without_win(
        &self,
        column: usize,
        reply: usize,
        sign: i32,
    ) -> Feedback {
        let (praise, instruction) = match sign {
            0 => (Comment::Draws, Instruction::HoldDraw),
            _ => (Comment::NothingMuchBetter, Instruction::FindStrongestMove),
        };
        self.continuing_feedback(column, praise, reply, instruction)
    }

    /// Returns feedback that praises `column`, plays the computer's `reply`, and sets the next task.
    fn continuing_feedback(
        &self,
        column: usize,
        praise: Comment,
        reply: usize,
        instruction: Instruction,
    ) -> Feedback {
        let reply_comments = vec![
            self.describe_reply(column, reply),
            Comment::Instruction(instruction),
        ];
        let narrated_moves = [(column, vec![praise]), (reply, reply_comments)];
        new_feedback(
            AttemptResult::Continues,
            Headline::RightSoFar,
            narrated_moves,
        )
    }

    pub fn feedback_for_slower_win(column: usize) -> Feedback {
        let narrated_moves = [(column, vec![Comment::WinsTooSlowly])];
        new_feedback(
            AttemptResult::Neutral,
            Headline::QuickerWinExists,
            narrated_moves,
        )
    }

    pub fn feedback_for_missed_win(&self, column: usize) -> Feedback {
        let next = self.position_after(&[column]);
        let win = WinningSequence::find(&next)
            .filter(|sequence| sequence.reason.tactic == Tactic::WinsNow);
        let reply = win
            .map(|sequence| sequence.moves[0])
            .or(shallow_search::column_to_block(&next));
        let mut narrated_moves = vec![(column, vec![Comment::MissesWinAtOnce])];
        if let Some(reply) = reply {
            let comments = vec![Comment::MissesWinAtOnce, self.describe_reply(column, reply)];
            narrated_moves.push((reply, comments));
        }
        new_feedback(AttemptResult::Wrong, Headline::MissedWin, narrated_moves)
    }

    /// Returns feedback that plays out the computer's win after `column`, which the shallow search
    /// must have found to lose.
    pub fn feedback_for_quick_loss(&self, column: usize, result: AttemptResult) -> Feedback {
        let mut position = self.position_after(&[column]);
        let sequence = WinningSequence::find(&position)
            .expect("the shallow search found a loss, so it has a sequence");
        let mut narrated_moves = vec![(column, Vec::new())];
        for (index, &next_column) in sequence.moves.iter().enumerate() {
            let description = self.describe_move(&position, next_column);
            let comments = match sequence.reason.tactic {
                _ if index + 1 < sequence.moves.len() => vec![description],
                Tactic::WinsNow if sequence.moves == [column] => vec![Comment::PlaysUnderThreat],
                Tactic::WinsNow => vec![description],
                _ => vec![
                    description,
                    self.describe_winning_threats(&position, next_column),
                ],
            };
            narrated_moves.push((next_column, comments));
            position = position.after(next_column).unwrap_or(position);
        }
        let headline = match result {
            AttemptResult::Neutral => Headline::EveryColumnLoses,
            _ => Headline::Loses(column),
        };
        new_feedback(result, headline, narrated_moves).highlighting_win(&sequence.reason)
    }

    /// Returns the feedback for a move that worsens the outcome, from `best_sign` to `sign` (1 is a
    /// win, 0 a draw and -1 a loss). `winning_columns` are named to the learner, unless the list is
    /// empty.
    pub fn feedback_for_worse_outcome(
        &self,
        column: usize,
        reply: Option<usize>,
        [best_sign, sign]: [i32; 2],
        winning_columns: &[usize],
    ) -> Feedback {
        let headline = match sign {
            0 => Headline::OnlyDraws(column),
            _ => Headline::Loses(column),
        };
        let Some(reply) = reply else {
            return new_feedback(AttemptResult::Wrong, headline, [(column, Vec::new())]);
        };
        let next = self.position_after(&[column]);
        let reply_takes_needed_cell =
            WinningSequence::find(&self.position).is_some_and(|sequence| {
                self.position.landing(sequence.moves[0]) == next.landing(reply)
            });
        let consequence = match (best_sign, sign) {
            _ if !winning_columns.is_empty() => {
                Comment::MissesWinningColumns(winning_columns.to_vec())
            }
            _ if reply_takes_needed_cell => Comment::LosesNeededCell,
            (1, 0) => Comment::WinBecomesDraw,
            (1, _) => Comment::WinBecomesLoss,
            _ => Comment::DrawBecomesLoss,
        };
        let comments = vec![self.describe_reply(column, reply), consequence];
        new_feedback(
            AttemptResult::Wrong,
            headline,
            [(column, Vec::new()), (reply, comments)],
        )
    }

    /// Returns the feedback for a move that keeps the outcome but lowers the winning chances enough
    /// for a review to call it an error.
    pub fn feedback_for_weaker_move(column: usize, [best_percent, percent]: [u8; 2]) -> Feedback {
        let comments = vec![Comment::LowersChances {
            percent,
            best_percent,
        }];
        new_feedback(
            AttemptResult::Wrong,
            Headline::Weaker(column),
            [(column, comments)],
        )
    }

    pub fn feedback_for_right_lesson_answer(
        &self,
        column: usize,
        win: Option<Reason>,
        attack: Option<OpponentAttack>,
    ) -> Feedback {
        let feedback = new_feedback(
            AttemptResult::Solved,
            Headline::RightInLesson,
            [(column, Vec::new())],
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
        let (next, reply) = (self.position_after(&[column]), wrong_answer.reply_column);
        let takes_best_cell =
            self.position.landing(wrong_answer.best_column) == next.landing(reply);
        let reply_comment = match takes_best_cell {
            true => Comment::ComputerTakesBestCell(reply),
            false => self.describe_reply(column, reply),
        };
        let cost = cost_of_wrong_answer(&self.position, column, wrong_answer);
        let comments = vec![reply_comment, Comment::WrongInLesson(cost)];
        new_feedback(
            AttemptResult::Wrong,
            Headline::WrongInLesson(column),
            [(column, Vec::new()), (reply, comments)],
        )
    }

    /// Describes the threats that `column` makes, which must be an obvious win for either side.
    fn describe_winning_threats(&self, position: &Position, column: usize) -> Comment {
        let any_win = Bounds::new(1, position.empty_cell_count() as i32);
        Comment::DecidesGame {
            explanation: Explanation::without_search(position, column, any_win).into(),
            learner: self.position.to_move(),
        }
    }

    /// Describes the computer's `reply` to the learner's move in `column`.
    fn describe_reply(&self, column: usize, reply: usize) -> Comment {
        self.describe_move(&self.position_after(&[column]), reply)
    }

    /// Describes a move that follows the learner's attempt. The learner never wins with such a
    /// move, because only the computer's wins are played out.
    fn describe_move(&self, position: &Position, column: usize) -> Comment {
        let is_computers_move = position.to_move() == self.opponent();
        let blocks = shallow_search::column_to_block(position) == Some(column);
        let wins = (position.after(column)).is_ok_and(|next| !next.winning_cells().is_empty());
        match is_computers_move {
            true if wins => Comment::ComputerWins(column),
            true if blocks => Comment::ComputerBlocks(column),
            true => Comment::ComputerPlays(column),
            false if blocks => Comment::LearnerBlocks(column),
            false => Comment::LearnerPlays(column),
        }
    }
}

fn new_feedback(
    result: AttemptResult,
    headline: Headline,
    narrated_moves: impl IntoIterator<Item = (usize, Vec<Comment>)>,
) -> Feedback {
    Feedback {
        result,
        headline,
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
