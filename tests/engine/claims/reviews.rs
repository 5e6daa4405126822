//! Checks a review's scores, grades and deciding move against the referee's score for every column.

use super::sentences::ExplainedMove;
use super::{ClaimCounts, bounds_overlap, is_quick_to_solve, referee_scores};
use crate::common::ticking_clock;
use connect_four::internals::Reviewer;
use connect_four::review::{Grade, Judgement};
use connect_four::rules::{Game, Outcome, Position};
use connect_four::solve::{Bounds, ColumnBounds, Solver, Verdict};
use std::time::Duration;

/// The referee always scores this many moves at the end of a game. It scores earlier moves only if
/// they are quick to solve.
const FINAL_MOVES_TO_RESCORE: usize = 6;

pub fn check_review(
    game: &Game,
    solver: &mut Solver,
    referee: &mut Solver,
    claim_counts: &mut ClaimCounts,
) {
    // The clock advances by 1 ms each time it is read, so that a large board runs out of time at
    // the same point on every machine.
    let clock = ticking_clock(Duration::from_millis(1));
    let mut reviewer = Reviewer::new(game, Duration::from_millis(150));
    while reviewer.step(solver, &clock).is_unfinished() {}
    let review = reviewer.review_with_sentences();
    assert_eq!(review.judged().count(), game.moves().len());

    // This stays true while every later move is proven to have kept the game's outcome.
    let mut is_outcome_kept = true;
    for (index, judgement) in review.judged().rev() {
        let position = *game.prefix(index).position();
        assert_eq!(
            (judgement.side, judgement.column),
            (position.to_move(), game.moves()[index])
        );
        let is_lost = judgement.after == Some(Outcome::Win(judgement.side.opponent()));
        let changed =
            judgement.before != judgement.after && (is_lost || judgement.before.is_some());
        assert_eq!(review.deciding == Some(index), is_outcome_kept && changed);
        if is_outcome_kept && changed {
            claim_counts.add("deciding move");
        }
        if review.turning_point == Some(index) {
            assert!(judgement.grade.is_some_and(Grade::is_error));
            assert!(
                review
                    .summary
                    .starts_with(&format!("Move {} was the turning point", index + 1))
            );
            claim_counts.add("turning point");
        }
        is_outcome_kept &= judgement.before.is_some() && judgement.before == judgement.after;
        if is_quick_to_solve(&position) || index + FINAL_MOVES_TO_RESCORE >= game.moves().len() {
            check_move(
                &position,
                judgement,
                &referee_scores(&position, referee),
                claim_counts,
            );
        }
    }
}

fn check_move(
    position: &Position,
    judgement: &Judgement,
    columns: &[ColumnBounds],
    claim_counts: &mut ClaimCounts,
) {
    let bounds_of = |column| {
        columns
            .iter()
            .find(|open| open.column == column)
            .unwrap()
            .bounds
    };
    let played = bounds_of(judgement.column);
    assert!(bounds_overlap(judgement.score, played));
    let said = ExplainedMove {
        position,
        columns,
        explanation: &judgement.explanation,
    };
    said.check_judgement(
        &judgement.reason,
        judgement.better_move.as_ref(),
        claim_counts,
    );
    if columns.iter().any(|open| open.bounds.score().is_none()) {
        return;
    }
    let best = columns
        .iter()
        .map(|open| open.bounds)
        .max_by_key(|bounds| bounds.lower())
        .unwrap();
    assert!(bounds_overlap(judgement.best_score, best));
    assert!(
        judgement
            .best
            .iter()
            .all(|&column| bounds_of(column) == best)
    );
    for (said, truth) in [(judgement.before, best), (judgement.after, played)] {
        assert!(said.is_none() || said == truth.verdict(position).outcome());
    }
    let distance = |verdict| match verdict {
        Verdict::Win { moves, .. } => moves.unwrap(),
        _ => usize::MAX,
    };
    let [best_chances, played_chances] = judgement.own_chances();
    let loses_within =
        |bounds: Bounds, moves| bounds.upper() < 0 && distance(bounds.verdict(position)) <= moves;
    let is_inaccurate = best.lower().signum() != played.lower().signum()
        || best.lower() > 0 && distance(best.verdict(position)) <= 3
        || loses_within(played, 3);
    let grade = match best_chances - played_chances {
        _ if played == best => Grade::Best,
        35.. => Grade::Blunder,
        20.. => Grade::Mistake,
        _ if loses_within(played, 1) && !loses_within(best, 2) => Grade::Mistake,
        10.. => Grade::Inaccuracy,
        _ if is_inaccurate => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    if (judgement.score, judgement.best_score) == (played, best) {
        assert_eq!(judgement.grade, Some(grade));
        assert!(!judgement.is_guess);
        assert_eq!(played_chances.cmp(&50), played.lower().cmp(&0));
        claim_counts.add(grade.to_string());
        let bests = columns
            .iter()
            .filter(|open| open.bounds == best)
            .map(|open| open.column);
        // Require every best column only late in the game. In earlier positions, the review may run
        // out of time before it has proven every tie.
        let is_late = position.rules().cells() - position.disc_count() <= 12;
        assert!(!is_late || bests.eq(judgement.best.iter().copied()));
    } else if let Some(said) = judgement.grade {
        // When the review has not proven both scores exactly, its grade may be less precise, but it
        // must not be false.
        match said {
            Grade::Losing => assert!(played.lower() < 0),
            Grade::Best => assert_eq!(played, best),
            Grade::Good => assert!(
                best.lower().signum() == played.lower().signum() && !loses_within(played, 3)
            ),
            _ => assert!(played.lower() < best.lower()),
        }
    }
}
