//! The description of each mistake, and advice on fixing it.

use super::{Reader, colour, moves};
use crate::check::Example;
use crate::check::faulty::Fault;
use crate::check::habits::Habit;

/// Returns two texts for `fault`: what the faulty program does, and a hint on how to fix it.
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
        Fault::TurnNeverPasses => [
            "lets one side make every move",
            "Each call of Play must hand the turn to the other side, and so must the first move.",
        ],
        Fault::NoGravity => [
            "tries every empty cell, as in tic-tac-toe",
            "Loop over the columns, and put the checker in the lowest empty cell of each.",
        ],
    }
}

/// Returns two texts for a reporting mistake: a phrase such as "with the sign reversed", and a hint
/// on how to fix it. `take_wins` says whether the student was asked to use the take wins rule.
pub(super) const fn reading(habit: Habit, take_wins: bool, reader: Reader) -> [&'static str; 2] {
    const TAKES: &str = "in your program, a player who can win makes no other move";
    const TRIES: &str = "your program tries every move, even beside a win";
    match habit {
        Habit::OtherRule => match (take_wins, reader) {
            (false, Reader::Terminal) => ["with --take-wins", TAKES],
            (false, Reader::Page) => ["with wins taken", TAKES],
            (true, Reader::Terminal) => ["without --take-wins", TRIES],
            (true, Reader::Page) => ["without wins taken", TRIES],
        },
        Habit::SignReversed => [
            "with the sign reversed",
            "net wins is Red's wins minus Blue's",
        ],
        Habit::AbsoluteValue => [
            "with the minus signs dropped",
            "net wins is negative where Blue wins more games",
        ],
        Habit::ColoursSwapped => [
            "with Red's and Blue's wins swapped",
            "see which counter each win is added to",
        ],
        Habit::FirstCallLeftOut => [
            "with the first call not counted",
            "the call for the column's own move counts too",
        ],
        Habit::CallsRunOn => [
            "with the calls running on from column to column",
            "set that counter to 0 for each",
        ],
        Habit::WinsRunOn => [
            "with the wins running on from column to column",
            "set those counters to 0 for each",
        ],
        Habit::ColumnsFromOne => ["with columns counted from 1", "the exercise counts from 0"],
        Habit::Wraps => ["with counts that wrap at 32 bits", "use a wider integer"],
    }
}

pub(super) fn caption(fault: Fault, example: &Example) -> String {
    let (game, played) = (&example.game, moves(&example.game));
    let last = colour(game.position().to_move().opponent());
    let ending = match (fault, game.position().empty_count()) {
        (Fault::RedMovesTwice | Fault::TurnNeverPasses, _) => {
            return format!("After {played}, it lets {last} move again:");
        }
        (Fault::NoGravity, _) => return format!("After {played}, it tries a checker in mid-air:"),
        (Fault::LineOfThree, _) => "has only three, and it calls that a win",
        (_, 0) => "has won, and it calls that a draw",
        _ => "has won, and it plays on",
    };
    format!("The shortest game that it gets wrong has {played}. {last} {ending}:")
}
