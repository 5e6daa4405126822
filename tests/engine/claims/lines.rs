//! Best lines, and the words that go with them.

use super::board::{is_helpless, is_threat, is_under_threat, loses_with, wins_with};
use super::reasons::after;
use super::{Met, budget};
use connect_four::explain::{Explanation, Idea, Reason, When};
use connect_four::rules::{Outcome, Position};
use connect_four::solve::{ColumnBounds, Goal, Solver};
use connect_four::text::Wording;

/// Two lines on a phone.
pub const LONGEST_SENTENCE: usize = 84;

pub fn check_line(
    position: &Position,
    explanation: &Explanation,
    referee: &mut Solver,
    met: &mut Met,
) {
    let Some(&first) = explanation.line.first() else {
        return assert!(!super::is_small(position));
    };
    assert_eq!(first, explanation.column);
    let (mut at, mut score) = (*position, explanation.bounds.score().unwrap());
    for &column in &explanation.line {
        (at, score) = (after(&at, &[column]), -score);
        assert_eq!(
            referee.solve(&at, Goal::Score, budget(&at, 5000)).score(),
            Some(score)
        );
    }
    assert!(at.outcome().is_some());
    assert_eq!(at.outcome(), explanation.bounds.verdict(position).outcome());
    met.add("best line");
}

/// The number that follows `words`, if they occur.
pub fn number_after(sentence: &str, words: &str) -> Option<usize> {
    let (_, rest) = sentence.split_once(words)?;
    rest.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

pub fn check_sentence(
    position: &Position,
    reason: &Reason,
    explanation: &Explanation,
    met: &mut Met,
) {
    let sentence = &explanation.sentence(Wording::default()).unwrap();
    let lead_up = explanation.lead_up();
    assert!(sentence.len() <= LONGEST_SENTENCE, "{sentence}");
    let at = after(position, &lead_up);
    let is_run = reason.idea == Idea::ForcingRun;
    assert!(!is_run || is_helpless(&at));
    let named = reason.cells.get(usize::from(is_run));
    let says = |words, number: Option<usize>| {
        let said = number_after(sentence, words);
        assert!(
            said.is_none() || said == number.map(|number| number + 1),
            "{sentence}"
        );
    };
    says("column ", named.map(|cell| cell.column));
    says("columns ", named.map(|cell| cell.column));
    says(" and ", reason.cells.get(1).map(|cell| cell.column));
    says("row ", named.map(|cell| cell.row));
    says("answer ", lead_up.get(1).copied());
    if let When::Later(moves) = reason.when {
        says("on move ", Some(position.disc_count() + moves - 1));
        assert_eq!(lead_up[..moves], explanation.line[..moves]);
    }
    for (word, rest) in [("odd threat", 0), ("even threat", 1)] {
        assert!(!sentence.contains(word) || named.unwrap().row % 2 == rest);
    }
    if sentence.contains("no safe move") {
        assert!(is_helpless(position));
        met.add("no safe move");
    }
    if reason.idea >= Idea::TwoThreats {
        assert!(
            explanation
                .threats()
                .iter()
                .all(|&(cell, side)| is_threat(&at, side, cell))
        );
    }
}

/// `best` is a best column, and its reason has been checked.
pub fn check_nudge(
    position: &Position,
    best: &ColumnBounds,
    explanation: &Explanation,
    nudge: &str,
    met: &mut Met,
) {
    let (mover, column) = (position.to_move(), best.column);
    let result = best.bounds.verdict(position).outcome();
    let wins = result == Some(Outcome::Win(mover));
    let makes = |idea| {
        let reason = explanation.reason.as_ref();
        reason.is_some_and(|reason| {
            (reason.idea, reason.side, reason.when) == (idea, mover, When::Now)
        })
    };
    let is_poisoned = |column| is_under_threat(position, column) && loses_with(position, column);
    let claims = [
        ("win at once", wins_with(position, column)),
        ("two threats", wins && makes(Idea::TwoThreats)),
        ("over another", wins && makes(Idea::Stacked)),
        ("forcing", wins && makes(Idea::ForcingRun)),
        ("win by zugzwang", wins && makes(Idea::Zugzwang)),
        (
            "to block",
            is_threat(
                position,
                mover.opponent(),
                position.landing(column).unwrap(),
            ),
        ),
        (
            "every column loses",
            result == Some(Outcome::Win(mover.opponent())),
        ),
        ("under a threat", position.open_columns().any(is_poisoned)),
        ("you can win", wins),
        (
            "a while",
            !wins_with(position, column) && !is_helpless(&after(position, &[column])),
        ),
        ("hold the draw", result == Some(Outcome::Draw)),
        ("nothing is proven", explanation.bounds.sign().is_none()),
    ];
    let made: Vec<_> = claims
        .into_iter()
        .filter(|(words, _)| nudge.contains(words))
        .collect();
    assert!(!made.is_empty(), "unchecked: {nudge}");
    for (words, holds) in made {
        assert!(holds, "{nudge}");
        met.add(format!("nudge: {words}"));
    }
}
