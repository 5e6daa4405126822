//! Puts the tutor's replies into words, which call the learner "you" and the other side "the
//! computer".

use super::{Clue, Comment, Headline, Instruction, WrongAnswerCost};
use crate::catalogue::tr;
use crate::explain::Tactic;
use crate::rules::Player;
use crate::wording::Wording;

/// Returns `wording`, changed so that sentences call `learner` "you".
const fn addressing(learner: Player, wording: Wording) -> Wording {
    Wording {
        user_side: Some(learner),
        ..wording
    }
}

impl Instruction {
    pub fn text(self, wording: Wording) -> String {
        match self {
            Self::Win => tr!(wording, "tutor-task-win"),
            Self::Defend => tr!(wording, "tutor-task-defend"),
            Self::SeeWhyAllLose => tr!(wording, "tutor-task-see-why-all-lose"),
            Self::HoldOut => tr!(wording, "tutor-task-hold-out"),
            Self::StartOpeningDrill => tr!(wording, "tutor-task-start-opening"),
            Self::KeepWin => tr!(wording, "tutor-task-keep-win"),
            Self::PlayOnAfterOpening => tr!(wording, "tutor-task-play-on"),
            Self::WinInTheEnd => tr!(wording, "tutor-task-win-in-the-end"),
            Self::HoldDraw => tr!(wording, "tutor-task-hold-draw"),
            Self::FindStrongestMove => tr!(wording, "tutor-task-strongest-move"),
            Self::ContinueAttack => tr!(wording, "tutor-task-continue-attack"),
            Self::FinishAttack => tr!(wording, "tutor-task-finish-attack"),
        }
    }
}

impl Clue {
    /// Returns a sentence to follow "Hint:".
    pub fn text(&self, wording: Wording) -> String {
        match self {
            Self::Attack(tactic) => tactic.winning_clue_text(wording),
            Self::QuietMove => tr!(wording, "tutor-clue-quiet-move"),
            Self::Defence(attacker, tactic) => {
                tactic.defence_clue_text(*attacker, addressing(attacker.opponent(), wording))
            }
            Self::StopQuickestWin => tr!(wording, "tutor-clue-stop-quickest-win"),
            Self::Explained(explanation) => explanation
                .clue_text(addressing(explanation.features.mover, wording))
                .unwrap_or_else(|| tr!(wording, "tutor-clue-none")),
        }
    }
}

impl Headline {
    pub fn text(self, wording: Wording) -> String {
        let number = |column| wording.column_number(column);
        match self {
            Self::Solved => tr!(wording, "tutor-headline-solved"),
            Self::WellDefended => tr!(wording, "tutor-headline-well-defended"),
            Self::RightSoFar => tr!(wording, "tutor-headline-right-so-far"),
            Self::RightInLesson => tr!(wording, "tutor-headline-right"),
            Self::QuickerWinExists => tr!(wording, "tutor-headline-quicker-win"),
            Self::EveryColumnLoses => tr!(wording, "tutor-headline-every-column-loses"),
            Self::MissedWin => tr!(wording, "tutor-headline-missed-win"),
            Self::Loses(column) => tr!(wording, "tutor-headline-loses", column = number(column)),
            Self::OnlyDraws(column) => tr!(
                wording,
                "tutor-headline-only-draws",
                column = number(column)
            ),
            Self::Weaker(column) => tr!(wording, "tutor-headline-weaker", column = number(column)),
            Self::WrongInLesson(column) => {
                tr!(wording, "tutor-headline-wrong", column = number(column))
            }
        }
    }
}

impl Comment {
    /// Returns the sentences of all the `comments` on one move.
    pub fn join(comments: &[Self], wording: Wording) -> String {
        Vec::from_iter(comments.iter().map(|comment| comment.text(wording))).join(" ")
    }

    fn text(&self, wording: Wording) -> String {
        let number = |column| wording.column_number(column);
        match *self {
            Self::LearnerPlays(column) => tr!(wording, "tutor-you-play", column = number(column)),
            Self::LearnerBlocks(column) => tr!(wording, "tutor-you-block", column = number(column)),
            Self::ComputerPlays(column) => {
                tr!(wording, "tutor-computer-plays", column = number(column))
            }
            Self::ComputerBlocks(column) => {
                tr!(wording, "tutor-computer-blocks", column = number(column))
            }
            Self::ComputerWins(column) => {
                tr!(wording, "tutor-computer-wins", column = number(column))
            }
            Self::ComputerTakesBestCell(column) => tr!(
                wording,
                "tutor-computer-takes-best-cell",
                column = number(column)
            ),

            Self::DecidesGame {
                ref explanation,
                learner,
            } => explanation.sentence(addressing(learner, wording)),
            Self::Instruction(instruction) => instruction.text(wording),

            Self::Right => tr!(wording, "tutor-right"),
            Self::CompletesLine => tr!(wording, "tutor-completes-line"),
            Self::BlocksLine => tr!(wording, "tutor-blocks-line"),
            Self::AvoidsColumns(ref columns) => tr!(
                wording,
                "tutor-avoids-columns",
                columns = wording.column_list(columns),
                count = columns.len()
            ),
            Self::StopsAttack(tactic, column) => {
                stopped_attack_text(tactic, number(column), wording)
            }
            Self::MakesLastingThreat(column) => tr!(
                wording,
                "tutor-makes-lasting-threat",
                column = number(column)
            ),
            Self::MakesImmediateThreat(column) => tr!(
                wording,
                "tutor-makes-immediate-threat",
                column = number(column)
            ),
            Self::OpensInCentre => tr!(wording, "tutor-opens-in-centre"),
            Self::KeepsWin => tr!(wording, "tutor-keeps-win"),
            Self::WinsInTheEnd => tr!(wording, "tutor-wins-in-the-end"),
            Self::Draws => tr!(wording, "tutor-draws"),
            Self::HoldsOut => tr!(wording, "tutor-holds-out"),
            Self::NothingMuchBetter => tr!(wording, "tutor-nothing-much-better"),

            Self::WinsTooSlowly => tr!(wording, "tutor-wins-too-slowly"),
            Self::MissesWinAtOnce => tr!(wording, "tutor-misses-win-at-once"),
            Self::PlaysUnderThreat => tr!(wording, "tutor-plays-under-threat"),
            Self::MissesWinningColumns(ref columns) => tr!(
                wording,
                "tutor-misses-winning-columns",
                columns = wording.column_list(columns),
                count = columns.len()
            ),
            Self::LosesNeededCell => tr!(wording, "tutor-loses-needed-cell"),
            Self::WinBecomesDraw => tr!(wording, "tutor-win-becomes-draw"),
            Self::WinBecomesLoss => tr!(wording, "tutor-win-becomes-loss"),
            Self::DrawBecomesLoss => tr!(wording, "tutor-draw-becomes-loss"),
            Self::LowersChances {
                percent,
                best_percent,
            } => tr!(
                wording,
                "tutor-lowers-chances",
                percent = percent,
                best_percent = best_percent
            ),
            Self::WrongInLesson(cost) => cost.text(wording),
        }
    }
}

/// `column` is the number that the learner sees.
fn stopped_attack_text(tactic: Tactic, column: usize, wording: Wording) -> String {
    match tactic {
        Tactic::TwoThreats => tr!(wording, "tutor-stops-two-threats", column = column),
        Tactic::StackedThreats => tr!(wording, "tutor-stops-stacked-threats", column = column),
        Tactic::ForcingMoves => tr!(wording, "tutor-stops-forcing-moves", column = column),
        _ => tr!(wording, "tutor-stops-zugzwang", column = column),
    }
}

impl WrongAnswerCost {
    fn text(self, wording: Wording) -> String {
        match self {
            Self::WinBecomesDraw => tr!(wording, "tutor-cost-win-becomes-draw"),
            Self::WinBecomesLoss => tr!(wording, "tutor-cost-win-becomes-loss"),
            Self::DrawBecomesLoss => tr!(wording, "tutor-cost-draw-becomes-loss"),
            Self::SlowerWin { moves, best_moves } => tr!(
                wording,
                "tutor-cost-slower-win",
                moves = moves,
                best_moves = best_moves
            ),
            Self::FewerLines { lines, best_lines } => tr!(
                wording,
                "tutor-cost-fewer-lines",
                lines = lines,
                best_lines = best_lines
            ),
            Self::QuickerLoss { moves, best_moves } => tr!(
                wording,
                "tutor-cost-quicker-loss",
                moves = moves,
                best_moves = best_moves
            ),
        }
    }
}
