//! Finds what a wrong answer in a lesson gives away, when the consequence is too far off to
//! play out on the board.

use super::{WrongAnswer, WrongAnswerCost};
use crate::explain::chances::moves_to_win;
use crate::explain::count_lines_through;
use crate::rules::Position;

/// Returns the first of these costs that applies: a worse outcome, a slower win, a cell that lies
/// on fewer lines, or a quicker loss.
pub(super) fn cost_of_wrong_answer(
    position: &Position,
    column: usize,
    wrong_answer: WrongAnswer,
) -> WrongAnswerCost {
    let [moves, best_moves] = [wrong_answer.score, wrong_answer.best_score]
        .map(|score| moves_to_win(position, score).unwrap_or(0));
    let [lines, best_lines] =
        [column, wrong_answer.best_column].map(|column| count_lines_through(position, column));
    match [wrong_answer.best_score, wrong_answer.score].map(i32::signum) {
        [1, 0] => WrongAnswerCost::WinBecomesDraw,
        [1, -1] => WrongAnswerCost::WinBecomesLoss,
        [0, -1] => WrongAnswerCost::DrawBecomesLoss,
        [1, 1] => WrongAnswerCost::SlowerWin { moves, best_moves },
        _ if lines < best_lines => WrongAnswerCost::FewerLines { lines, best_lines },
        _ => WrongAnswerCost::QuickerLoss { moves, best_moves },
    }
}
