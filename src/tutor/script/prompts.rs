//! Chooses the instruction and the clue that the tutor gives before the learner moves.

use super::TutorScript;
use crate::solve::Bounds;
use crate::tutor::{Clue, ExercisePrompt, Instruction, Objective, OpponentAttack, WinningSequence};

impl TutorScript {
    pub fn prompt_to_win(sequence: &WinningSequence) -> ExercisePrompt {
        let clue = match sequence.is_forcing {
            true => Clue::Attack(sequence.tactic()),
            false => Clue::QuietMove,
        };
        new_prompt(Instruction::Win, clue, sequence.moves[0])
    }

    pub fn prompt_to_defend(&self, column: usize, attack: &OpponentAttack) -> ExercisePrompt {
        let clue = Clue::Defence(self.opponent(), attack.tactic);
        new_prompt(Instruction::Defend, clue, column)
    }

    pub const fn prompt_to_delay_loss(column: usize, is_hopeless: bool) -> ExercisePrompt {
        let instruction = match is_hopeless {
            true => Instruction::SeeWhyAllLose,
            false => Instruction::HoldOut,
        };
        new_prompt(instruction, Clue::StopQuickestWin, column)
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
            (1, Objective::OpeningDrill(_)) if self.position.disc_count() == 0 => {
                Instruction::StartOpeningDrill
            }
            (1, Objective::OpeningDrill(_)) => Instruction::KeepWin,
            (1, Objective::BestMove) => Instruction::WinInTheEnd,
            (0, _) => Instruction::HoldDraw,
            _ if explanation.loses_soon() => Instruction::HoldOut,
            _ => Instruction::FindStrongestMove,
        };
        new_prompt(instruction, Clue::Explained(explanation.into()), column)
    }
}

const fn new_prompt(instruction: Instruction, clue: Clue, right_column: usize) -> ExercisePrompt {
    ExercisePrompt {
        instruction,
        clue,
        right_column,
    }
}
