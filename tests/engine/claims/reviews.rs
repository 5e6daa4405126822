//! A review's scores, grades and deciding move, against every column's score.

use super::lines::{LONGEST_SENTENCE, number_after};
use super::{Met, agree, is_small, scores};
use connect_four::review::{Grade, Judgement, Reviewer};
use connect_four::rules::{Game, Position};
use connect_four::solve::{ColumnBounds, Solver, Verdict};
use std::cell::Cell;
use std::time::Duration;

/// Where the solver may be slow, only this many moves are scored again.
const LAST_MOVES: usize = 6;

pub fn check(game: &Game, solver: &mut Solver, referee: &mut Solver, met: &mut Met) {
    // A tick for each piece of work, so that large boards run out of time at the same place.
    let now = Cell::new(Duration::ZERO);
    let clock = || now.replace(now.get() + Duration::from_millis(1));
    let mut reviewer = Reviewer::new(game, Duration::from_millis(150));
    while reviewer.step(solver, &clock).is_unfinished() {}
    let review = reviewer.review();
    assert_eq!(review.judged().count(), game.moves().len());

    // Whether every later move is proven to have kept the result.
    let mut is_settled = true;
    for (index, judgement) in review.judged().rev() {
        let position = *game.prefix(index).position();
        assert_eq!(
            (judgement.side, judgement.column),
            (position.to_move(), game.moves()[index])
        );
        assert!(
            (1..=LONGEST_SENTENCE).contains(&judgement.reason.len()),
            "{}",
            judgement.reason
        );
        let changed = judgement
            .grade
            .is_some_and(|grade| grade.changes_result() || grade == Grade::Losing);
        assert_eq!(review.deciding == Some(index), is_settled && changed);
        if is_settled && changed {
            assert_eq!(number_after(&review.summary, "Move "), Some(index + 1));
            met.add("deciding move");
        }
        is_settled &= judgement.before.is_some() && judgement.before == judgement.after;
        if is_small(&position) || index + LAST_MOVES >= game.moves().len() {
            check_move(&position, judgement, &scores(&position, referee), met);
        }
    }
}

fn check_move(position: &Position, judgement: &Judgement, columns: &[ColumnBounds], met: &mut Met) {
    let of = |column| {
        columns
            .iter()
            .find(|open| open.column == column)
            .unwrap()
            .bounds
    };
    let played = of(judgement.column);
    assert!(agree(judgement.score, played));
    if columns.iter().any(|open| open.bounds.score().is_none()) {
        return;
    }
    let best = columns
        .iter()
        .map(|open| open.bounds)
        .max_by_key(|bounds| bounds.lower())
        .unwrap();
    assert!(agree(judgement.best_score, best));
    assert!(judgement.best.iter().all(|&column| of(column) == best));
    for (said, truth) in [(judgement.before, best), (judgement.after, played)] {
        assert!(said.is_none() || said == truth.verdict(position).outcome());
    }
    let distance = |verdict| match verdict {
        Verdict::Win { moves, .. } => moves.unwrap(),
        _ => usize::MAX,
    };
    let grade = match (best.lower().signum(), played.lower().signum()) {
        _ if played == best => Grade::Best,
        (1, 0) => Grade::Mistake,
        (0 | 1, -1) => Grade::Blunder,
        (1, 1) if distance(best.verdict(position)) <= 3 => Grade::Inaccuracy,
        (-1, -1) if distance(played.verdict(position)) <= 2 => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    if let Some(column) = number_after(&judgement.reason, "missed column ") {
        let missed = of(column - 1);
        assert!(missed.lower() > played.lower().max(0));
        let said = number_after(&judgement.reason, "a win in ");
        let said = said.or(judgement.reason.contains("wins at once").then_some(1));
        assert!(said.is_none_or(|moves| moves == distance(missed.verdict(position))));
        met.add("missed win");
    }
    if (judgement.score, judgement.best_score) == (played, best) {
        assert_eq!(judgement.grade, Some(grade));
        met.add(grade.to_string());
        let bests = columns
            .iter()
            .filter(|open| open.bounds == best)
            .map(|open| open.column);
        // Earlier, the time may run out before every tie is proven.
        let is_late = position.rules().cells() - position.disc_count() <= 12;
        assert!(!is_late || bests.eq(judgement.best.iter().copied()));
    } else if let Some(said) = judgement.grade {
        // With less proven, a grade may say less, but nothing false.
        match said {
            Grade::Losing => assert!(played.lower() < 0),
            Grade::Good => assert!(!grade.changes_result()),
            _ => assert_eq!(said, grade),
        }
    }
}
