//! The description of each mistake in how a program reports its counts, and advice on fixing it.
//! Throughout, `take_wins` says whether the student was asked to use the take wins rule.

use super::Frontend;
use crate::catalogue::tr;
use crate::check::MistakeSet;
use crate::check::reporting::ReportingMistake::{self, *};
use crate::wording::Wording;

/// Returns the paragraph about the reporting mistakes in `explanation`.
pub(super) fn paragraph(explanation: &MistakeSet, take_wins: bool, frontend: Frontend) -> String {
    let (mistakes, has_faults) = (
        &explanation.reporting_mistakes,
        !explanation.faults.is_empty(),
    );
    let wording = frontend.wording();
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
        let label = match (mistake, frontend) {
            (OppositeTakeWinsRule, Frontend::Terminal) if take_wins => "Without --take-wins".into(),
            (OppositeTakeWinsRule, Frontend::Terminal) => "With --take-wins".into(),
            _ => label(mistake, take_wins, wording),
        };
        let hint = hint(mistake, take_wins, wording);
        tr!(
            wording,
            "check-mistake-and-hint",
            mistake = label,
            hint = hint
        )
    });
    format!("{lead}\n{}", Vec::from_iter(lines).join("\n"))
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
