//! Each fault in words.

use super::{colour, moves};
use crate::check::Example;
use crate::check::faulty::Fault;

/// What the program does, and the idea of the fix.
pub(super) const fn describe(fault: Fault) -> [&'static str; 2] {
    const EDGE: &str = "Look at the bounds of the loops in your test for a win. One stops a step early, or starts a step late.";
    match fault {
        Fault::NoRows => [
            "never finds a line across",
            "Test every row. If you do, see whether rows and columns have changed places.",
        ],
        Fault::NoColumns => [
            "never finds a line up a column",
            "Test every column. If you do, see whether rows and columns have changed places.",
        ],
        Fault::NoRisingDiagonal => [
            "never finds a diagonal that rises to the right",
            "There are two kinds of diagonal. Test the one where each step to the right is also a step up the board.",
        ],
        Fault::NoFallingDiagonal => [
            "never finds a diagonal that falls to the right",
            "There are two kinds of diagonal. Test the one where each step to the right is also a step down the board.",
        ],
        Fault::SkipsTopRow => ["misses lines along the top row", EDGE],
        Fault::SkipsBottomRow => ["misses lines along the bottom row", EDGE],
        Fault::SkipsFirstColumn => ["misses lines up the first column", EDGE],
        Fault::SkipsLastColumn => ["misses lines up the last column", EDGE],
        Fault::LineOfThree => [
            "still looks for three in a row",
            "Make the length of a line one setting, and use it in all four directions.",
        ],
        Fault::DrawBeforeWin => [
            "calls a full board a draw before it looks for a line",
            "The last checker can win. Look for a line first, and for a full board only if there is none.",
        ],
        Fault::RedMovesTwice => [
            "gives the second move to the side that made the first",
            "Play is told who moves next. After the first move, that is the other side.",
        ],
        Fault::NoGravity => [
            "tries every empty cell, as in tic-tac-toe",
            "Loop over the columns, and put the checker in the lowest empty cell of each.",
        ],
    }
}

pub(super) fn caption(fault: Fault, example: &Example) -> String {
    let (game, played) = (&example.game, moves(&example.game));
    let last = colour(game.position().to_move().opponent());
    let ending = match (fault, game.position().empty_count()) {
        (Fault::RedMovesTwice, _) => return format!("After {played}, it lets {last} move again:"),
        (Fault::NoGravity, _) => return format!("After {played}, it tries a checker in mid-air:"),
        (Fault::LineOfThree, _) => "has only three, and it calls that a win",
        (_, 0) => "has won, and it calls that a draw",
        _ => "has won, and it plays on",
    };
    format!("The shortest game that it gets wrong has {played}. {last} {ending}:")
}
