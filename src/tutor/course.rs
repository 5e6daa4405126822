//! What a wrong answer in the course has lost, where the loss is too far off to be played out.

use super::WrongAnswer;
use crate::explain::chances::moves_to_end;
use crate::explain::lines_through;
use crate::rules::Position;

/// The result if that has changed, then the speed of a win, and else the lines that the checker lies on.
pub(super) fn loss_words(position: &Position, column: usize, wrong: WrongAnswer) -> String {
    let [moves, best_moves] =
        [wrong.score, wrong.best_score].map(|score| moves_to_end(position, score).unwrap_or(0));
    let [lines, best_lines] =
        [column, wrong.best_column].map(|column| lines_through(position, column));
    match [wrong.best_score, wrong.score].map(i32::signum) {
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
