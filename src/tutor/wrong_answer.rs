//! Describes what a wrong answer in a lesson gives away, when the consequence is too far off to
//! play out on the board.

use super::WrongAnswer;
use crate::explain::chances::moves_to_win;
use crate::explain::count_lines_through;
use crate::rules::Position;

/// Returns a sentence on what the wrong move costs. It names the first of these that applies: a
/// worse outcome, a slower win, a cell that lies on fewer lines, or a quicker loss.
pub(super) fn describe_cost_of_wrong_answer(
    position: &Position,
    column: usize,
    wrong_answer: WrongAnswer,
) -> String {
    let [moves, best_moves] = [wrong_answer.score, wrong_answer.best_score]
        .map(|score| moves_to_win(position, score).unwrap_or(0));
    let [lines, best_lines] =
        [column, wrong_answer.best_column].map(|column| count_lines_through(position, column));
    match [wrong_answer.best_score, wrong_answer.score].map(i32::signum) {
        [1, 0] => "You could have forced a win, and now best play leads to a draw.".to_owned(),
        [1, -1] => "You could have forced a win, and now the computer can.".to_owned(),
        [0, -1] => "You could have held a draw, and now the computer can force a win.".to_owned(),
        [1, 1] => format!(
            "You can still force a win, but in {moves} moves where {best_moves} would have done."
        ),
        _ if lines < best_lines => {
            format!(
                "Your checker is part of {lines} lines, and the best cell is part of {best_lines}."
            )
        }
        _ => format!(
            "Now the computer can force a win in {moves} moves, where it needed {best_moves}."
        ),
    }
}
