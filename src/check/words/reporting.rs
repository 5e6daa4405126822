//! The description of each mistake in how a program reports its counts, and advice on fixing it.
//! Throughout, `take_wins` says whether the student was asked to use the take wins rule.

use super::Frontend;
use crate::catalogue::tr;
use crate::check::MistakeSet;
use crate::check::reporting::ReportingMistake::{self, *};
use crate::text::Wording;

/// Returns the paragraph about the reporting mistakes in `explanation`.
pub(super) fn paragraph(explanation: &MistakeSet, take_wins: bool, frontend: Frontend) -> String {
    let (mistakes, has_faults) = (
        &explanation.reporting_mistakes,
        !explanation.faults.is_empty(),
    );
    let Frontend::Page(wording) = frontend else {
        return terminal_paragraph(mistakes, has_faults, take_wins);
    };
    let lead = match has_faults {
        true => tr!(
            wording,
            "check-rest-matches-allowing-for",
            count = mistakes.len()
        ),
        false => tr!(
            wording,
            "check-matches-allowing-for",
            count = mistakes.len()
        ),
    };
    let lines = mistakes.iter().map(|&mistake| {
        let (label, hint) = (
            label(mistake, take_wins, wording),
            hint(mistake, take_wins, wording),
        );
        tr!(
            wording,
            "check-mistake-and-hint",
            mistake = label,
            hint = hint
        )
    });
    format!("{lead}\n{}", Vec::from_iter(lines).join("\n"))
}

/// The terminal is always in English, so it can fit all the mistakes into one sentence.
fn terminal_paragraph(mistakes: &[ReportingMistake], has_faults: bool, take_wins: bool) -> String {
    let describe = |&mistake| {
        let hint = hint(mistake, take_wins, Wording::default());
        format!("{}: {hint}", terminal_phrase(mistake, take_wins))
    };
    let descriptions = Vec::from_iter(mistakes.iter().map(describe)).join(",\nand ");
    let lead = if has_faults {
        "Beyond that, the"
    } else {
        "The"
    };
    format!("{lead} whole report matches {descriptions}.")
}

const fn terminal_phrase(mistake: ReportingMistake, take_wins: bool) -> &'static str {
    match mistake {
        OppositeTakeWinsRule if take_wins => "without --take-wins",
        OppositeTakeWinsRule => "with --take-wins",
        SignReversed => "with the sign reversed",
        MinusSignsDropped => "with the minus signs dropped",
        ColoursSwapped => "with Red's and Blue's wins swapped",
        FirstCallNotCounted => "with the first call not counted",
        CallsNotResetPerColumn => "with the calls running on from column to column",
        WinsNotResetPerColumn => "with the wins running on from column to column",
        ColumnsNumberedFromOne => "with columns counted from 1",
        OverflowsAt32Bits => "with counts that wrap at 32 bits",
    }
}

/// Returns a short label for `mistake`, such as `Sign reversed`.
pub(super) fn label(mistake: ReportingMistake, take_wins: bool, wording: Wording) -> String {
    match mistake {
        OppositeTakeWinsRule if take_wins => tr!(wording, "check-label-tries-every-move"),
        OppositeTakeWinsRule => tr!(wording, "check-label-takes-wins"),
        SignReversed => tr!(wording, "check-label-sign-reversed"),
        MinusSignsDropped => tr!(wording, "check-label-minus-signs-dropped"),
        ColoursSwapped => tr!(wording, "check-label-colours-swapped"),
        FirstCallNotCounted => tr!(wording, "check-label-first-call"),
        CallsNotResetPerColumn => tr!(wording, "check-label-calls-run-on"),
        WinsNotResetPerColumn => tr!(wording, "check-label-wins-run-on"),
        ColumnsNumberedFromOne => tr!(wording, "check-label-columns-from-one"),
        OverflowsAt32Bits => tr!(wording, "check-label-overflow"),
    }
}

/// Returns a hint on how to fix `mistake`, as a clause to follow a colon.
fn hint(mistake: ReportingMistake, take_wins: bool, wording: Wording) -> String {
    match mistake {
        OppositeTakeWinsRule if take_wins => tr!(wording, "check-hint-tries-every-move"),
        OppositeTakeWinsRule => tr!(wording, "check-hint-takes-wins"),
        SignReversed => tr!(wording, "check-hint-sign-reversed"),
        MinusSignsDropped => tr!(wording, "check-hint-minus-signs-dropped"),
        ColoursSwapped => tr!(wording, "check-hint-colours-swapped"),
        FirstCallNotCounted => tr!(wording, "check-hint-first-call"),
        CallsNotResetPerColumn => tr!(wording, "check-hint-calls-run-on"),
        WinsNotResetPerColumn => tr!(wording, "check-hint-wins-run-on"),
        ColumnsNumberedFromOne => tr!(wording, "check-hint-columns-from-one"),
        OverflowsAt32Bits => tr!(wording, "check-hint-overflow"),
    }
}
