//! The description of each fault in how a program plays the game, and advice on fixing it.

use super::names::{exercise_colour, move_list};
use crate::catalogue::tr;
use crate::check::Counterexample;
use crate::check::faulty::RuleFault::{self, *};
use crate::wording::Wording;

/// How firmly the feedback says that the student's program has a fault.
#[derive(Clone, Copy)]
pub(super) enum Certainty {
    Sure,
    /// The claim is limited to the position from which the report starts, because lines that were
    /// already blocked there reveal nothing about the program.
    FromPosition,
    /// Another explanation gives the same figures.
    Perhaps,
}

/// Returns a short label for `fault`, such as `Never finds a line across`.
pub(super) fn label(fault: RuleFault, wording: Wording) -> String {
    match fault {
        MissesHorizontalLines => tr!(wording, "check-label-rows"),
        MissesVerticalLines => tr!(wording, "check-label-columns"),
        MissesRisingDiagonals => tr!(wording, "check-label-rising-diagonals"),
        MissesFallingDiagonals => tr!(wording, "check-label-falling-diagonals"),
        MissesLinesInTopRow => tr!(wording, "check-label-top-row"),
        MissesLinesInBottomRow => tr!(wording, "check-label-bottom-row"),
        MissesLinesInFirstColumn => tr!(wording, "check-label-first-column"),
        MissesLinesInLastColumn => tr!(wording, "check-label-last-column"),
        WinsWithThreeInARow => tr!(wording, "check-label-three-in-a-row"),
        ChecksDrawBeforeWin => tr!(wording, "check-label-draw-before-win"),
        FirstMoverMovesTwice => tr!(wording, "check-label-moves-twice"),
        TurnNeverPasses => tr!(wording, "check-label-turn-never-passes"),
        NoGravity => tr!(wording, "check-label-no-gravity"),
    }
}

/// Returns the sentence that tells the student what a program with `fault` does.
pub(super) fn description(fault: RuleFault, certainty: Certainty, wording: Wording) -> String {
    let key = match certainty {
        Certainty::Sure => "SURE",
        Certainty::FromPosition => "POSITION",
        Certainty::Perhaps => "PERHAPS",
    };
    match fault {
        MissesHorizontalLines => tr!(wording, "check-fault-rows", certainty = key),
        MissesVerticalLines => tr!(wording, "check-fault-columns", certainty = key),
        MissesRisingDiagonals => tr!(wording, "check-fault-rising-diagonals", certainty = key),
        MissesFallingDiagonals => tr!(wording, "check-fault-falling-diagonals", certainty = key),
        MissesLinesInTopRow => tr!(wording, "check-fault-top-row", certainty = key),
        MissesLinesInBottomRow => tr!(wording, "check-fault-bottom-row", certainty = key),
        MissesLinesInFirstColumn => tr!(wording, "check-fault-first-column", certainty = key),
        MissesLinesInLastColumn => tr!(wording, "check-fault-last-column", certainty = key),
        WinsWithThreeInARow => tr!(wording, "check-fault-three-in-a-row", certainty = key),
        ChecksDrawBeforeWin => tr!(wording, "check-fault-draw-before-win", certainty = key),
        FirstMoverMovesTwice => tr!(wording, "check-fault-moves-twice", certainty = key),
        TurnNeverPasses => tr!(wording, "check-fault-turn-never-passes", certainty = key),
        NoGravity => tr!(wording, "check-fault-no-gravity", certainty = key),
    }
}

pub(super) fn fix(fault: RuleFault, wording: Wording) -> String {
    match fault {
        MissesHorizontalLines => tr!(wording, "check-fix-rows"),
        MissesVerticalLines => tr!(wording, "check-fix-columns"),
        MissesRisingDiagonals => tr!(wording, "check-fix-rising-diagonals"),
        MissesFallingDiagonals => tr!(wording, "check-fix-falling-diagonals"),
        MissesLinesInTopRow
        | MissesLinesInBottomRow
        | MissesLinesInFirstColumn
        | MissesLinesInLastColumn => tr!(wording, "check-fix-loop-bounds"),
        WinsWithThreeInARow => tr!(wording, "check-fix-three-in-a-row"),
        ChecksDrawBeforeWin => tr!(wording, "check-fix-draw-before-win"),
        FirstMoverMovesTwice => tr!(wording, "check-fix-moves-twice"),
        TurnNeverPasses => tr!(wording, "check-fix-turn-never-passes"),
        NoGravity => tr!(wording, "check-fix-no-gravity"),
    }
}

pub(super) fn counterexample_caption(
    fault: RuleFault,
    example: &Counterexample,
    wording: Wording,
) -> String {
    let game = &example.game;
    let (moves, count) = (move_list(game), game.moves().len());
    let colour = exercise_colour(game.position().to_move().opponent(), wording);
    let misjudgement = match (fault, game.position().empty_cell_count()) {
        (FirstMoverMovesTwice | TurnNeverPasses, _) => {
            return tr!(
                wording,
                "check-example-moves-again",
                moves = moves,
                count = count,
                colour = colour
            );
        }
        (NoGravity, _) => {
            return tr!(
                wording,
                "check-example-mid-air",
                moves = moves,
                count = count
            );
        }
        (WinsWithThreeInARow, _) => tr!(wording, "check-example-only-three", colour = colour),
        (_, 0) => tr!(wording, "check-example-called-draw", colour = colour),
        _ => tr!(wording, "check-example-plays-on", colour = colour),
    };
    let shortest_game = tr!(
        wording,
        "check-example-shortest",
        moves = moves,
        count = count
    );
    format!("{shortest_game} {misjudgement}")
}
