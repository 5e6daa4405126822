//! The description of each mistake, and advice on fixing it.

use super::{Frontend, describe_moves, exercise_colour_name};
use crate::check::Counterexample;
use crate::check::faulty::RuleFault;
use crate::check::reporting::ReportingMistake;

/// Returns two texts for `fault`: what the faulty program does, and a hint on how to fix it.
pub(super) const fn fault_description_and_fix(fault: RuleFault) -> [&'static str; 2] {
    const LOOP_BOUNDS_HINT: &str = "Look at the bounds of the loops in your test for a win. One stops a step early, or starts a step late.";
    match fault {
        RuleFault::MissesHorizontalLines => [
            "never finds a line across",
            "Test every row. If you do, see whether rows and columns have changed places.",
        ],
        RuleFault::MissesVerticalLines => [
            "never finds a line up a column",
            "Test every column. If you do, see whether rows and columns have changed places.",
        ],
        RuleFault::MissesRisingDiagonals => [
            "never finds a diagonal that rises to the right",
            "There are two kinds of diagonal. Test the one where each step to the right is also a step up the board.",
        ],
        RuleFault::MissesFallingDiagonals => [
            "never finds a diagonal that falls to the right",
            "There are two kinds of diagonal. Test the one where each step to the right is also a step down the board.",
        ],
        RuleFault::MissesLinesInTopRow => ["misses lines along the top row", LOOP_BOUNDS_HINT],
        RuleFault::MissesLinesInBottomRow => {
            ["misses lines along the bottom row", LOOP_BOUNDS_HINT]
        }
        RuleFault::MissesLinesInFirstColumn => {
            ["misses lines up the first column", LOOP_BOUNDS_HINT]
        }
        RuleFault::MissesLinesInLastColumn => ["misses lines up the last column", LOOP_BOUNDS_HINT],
        RuleFault::WinsWithThreeInARow => [
            "still looks for three in a row",
            "Make the length of a line one setting, and use it in all four directions.",
        ],
        RuleFault::ChecksDrawBeforeWin => [
            "calls a full board a draw before it looks for a line",
            "The last checker can win. Look for a line first, and for a full board only if there is none.",
        ],
        RuleFault::FirstMoverMovesTwice => [
            "gives the second move to the side that made the first",
            "Play is told who moves next. After the first move, that is the other side.",
        ],
        RuleFault::TurnNeverPasses => [
            "lets one side make every move",
            "Each call of Play must hand the turn to the other side, and so must the first move.",
        ],
        RuleFault::NoGravity => [
            "tries every empty cell, as in tic-tac-toe",
            "Loop over the columns, and put the checker in the lowest empty cell of each.",
        ],
    }
}

/// Returns two texts for a reporting mistake: a phrase such as "with the sign reversed", and a hint
/// on how to fix it. `take_wins` says whether the student was asked to use the take wins rule.
pub(super) const fn reporting_description_and_fix(
    mistake: ReportingMistake,
    take_wins: bool,
    frontend: Frontend,
) -> [&'static str; 2] {
    const TAKES_WINS_HINT: &str = "in your program, a player who can win makes no other move";
    const TRIES_EVERY_MOVE_HINT: &str = "your program tries every move, even beside a win";
    match mistake {
        ReportingMistake::OppositeTakeWinsRule => match (take_wins, frontend) {
            (false, Frontend::Terminal) => ["with --take-wins", TAKES_WINS_HINT],
            (false, Frontend::Page) => ["with wins taken", TAKES_WINS_HINT],
            (true, Frontend::Terminal) => ["without --take-wins", TRIES_EVERY_MOVE_HINT],
            (true, Frontend::Page) => ["without wins taken", TRIES_EVERY_MOVE_HINT],
        },
        ReportingMistake::SignReversed => [
            "with the sign reversed",
            "net wins is Red's wins minus Blue's",
        ],
        ReportingMistake::MinusSignsDropped => [
            "with the minus signs dropped",
            "net wins is negative where Blue wins more games",
        ],
        ReportingMistake::ColoursSwapped => [
            "with Red's and Blue's wins swapped",
            "see which counter each win is added to",
        ],
        ReportingMistake::FirstCallNotCounted => [
            "with the first call not counted",
            "the call for the column's own move counts too",
        ],
        ReportingMistake::CallsNotResetPerColumn => [
            "with the calls running on from column to column",
            "set that counter to 0 for each",
        ],
        ReportingMistake::WinsNotResetPerColumn => [
            "with the wins running on from column to column",
            "set those counters to 0 for each",
        ],
        ReportingMistake::ColumnsNumberedFromOne => {
            ["with columns counted from 1", "the exercise counts from 0"]
        }
        ReportingMistake::OverflowsAt32Bits => {
            ["with counts that wrap at 32 bits", "use a wider integer"]
        }
    }
}

pub(super) fn counterexample_caption(fault: RuleFault, example: &Counterexample) -> String {
    let (game, played) = (&example.game, describe_moves(&example.game));
    let last_mover = exercise_colour_name(game.position().to_move().opponent());
    let ending = match (fault, game.position().empty_cell_count()) {
        (RuleFault::FirstMoverMovesTwice | RuleFault::TurnNeverPasses, _) => {
            return format!("After {played}, it lets {last_mover} move again:");
        }
        (RuleFault::NoGravity, _) => {
            return format!("After {played}, it tries a checker in mid-air:");
        }
        (RuleFault::WinsWithThreeInARow, _) => "has only three, and it calls that a win",
        (_, 0) => "has won, and it calls that a draw",
        _ => "has won, and it plays on",
    };
    format!("The shortest game that it gets wrong has {played}. {last_mover} {ending}:")
}
