//! The parts of `Play(board, clr)`, the recursive function of the class exercise that defines net
//! wins: which moves it tries, and how it adds up their results.

use super::{Approximate, Counts, Estimate, Report, Tally};
use crate::rules::{Outcome, Position, Rules};

/// Returns the columns for which `Play` calls itself, each with the position that it leads to.
pub fn tried_moves(position: &Position, take_wins: bool) -> Vec<(usize, Position)> {
    let all: Vec<_> = position.successors().collect();
    let wins = |(_, next): &&(usize, Position)| matches!(next.outcome(), Some(Outcome::Win(_)));
    match all.iter().find(wins) {
        Some(&win) if take_wins => vec![win],
        _ => all,
    }
}

/// Returns the tally of a finished game, or `None` if the game is not over.
pub fn finished_tally(position: &Position) -> Option<Tally> {
    position.outcome().map(Counts::leaf).map(Tally::Exact)
}

/// Returns the tally of the whole tree under `position`, or `None` if `report` lacks a column that
/// `Play` tries.
pub fn total_tally(position: &Position, take_wins: bool, report: &Report) -> Option<Tally> {
    finished_tally(position).or_else(|| {
        let parts = tried_moves(position, take_wins).into_iter();
        let parts: Option<Vec<Tally>> = parts.map(|(column, _)| report.tally(column)).collect();
        sum_tallies(&parts?, 1)
    })
}

/// Adds up the tallies of the subtrees `parts`, plus the `calls` that lead to them. Returns `None`
/// if the sum does not fit in 127 bits.
///
/// The margins of independent estimates add as squares. Mirror images and transpositions share one
/// sample, so their margins add in full. They are recognised by having equal tallies, and must be
/// adjacent in `parts`, unless `parts` are the columns of one node.
pub fn sum_tallies(parts: &[Tally], calls: u128) -> Option<Tally> {
    let mut exact = Counts {
        calls,
        ..Counts::default()
    };
    let (mut values, mut variances) = ([0.0; 5], [0.0; 5]);
    let (mut runs, mut rough) = (None, false);
    for (index, part) in parts.iter().enumerate() {
        let estimate = match part {
            Tally::Estimate(estimate) => estimate,
            Tally::Exact(counts) => {
                // Checking the calls for overflow is enough, because no other count is larger.
                i128::try_from(exact.calls.checked_add(counts.calls)?).ok()?;
                exact.add_counts(counts);
                continue;
            }
        };
        let earlier_parts = parts[..index].iter().rev().enumerate();
        let nearby_parts = earlier_parts
            .take_while(|&(distance, other)| distance < Rules::MAX_SIDE || other == part);
        let copies = nearby_parts.filter(|&(_, other)| other == part).count();
        for (field, figure) in estimate.figures().into_iter().enumerate() {
            values[field] += figure.value;
            // A further copy of an estimate that has appeared n times raises their joint variance
            // from n² to (n + 1)² times its own, which adds 2n + 1.
            variances[field] += (2 * copies + 1) as f64 * figure.margin * figure.margin;
        }
        runs = Some(estimate.runs.min(runs.unwrap_or(u64::MAX)));
        rough |= estimate.rough;
    }
    let Some(runs) = runs else {
        return Some(Tally::Exact(exact));
    };
    let [red, black, draws, calls] =
        [exact.red_wins, exact.black_wins, exact.draws, exact.calls].map(|count| count as f64);
    let exact_figures = [red - black, red, black, draws, calls];
    let figures = std::array::from_fn(|field| Approximate {
        value: values[field] + exact_figures[field],
        margin: variances[field].sqrt(),
    });
    Some(Tally::Estimate(Estimate::new(figures, runs, rough)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn estimate(value: f64, margin: f64) -> Tally {
        Tally::Estimate(Estimate::new([Approximate { value, margin }; 5], 32, false))
    }

    #[test]
    fn independent_margins_add_as_squares_and_shared_ones_in_full() {
        let net = |parts: &[Tally]| match sum_tallies(parts, 1) {
            Some(Tally::Estimate(sum)) => (sum.net_wins.value, sum.net_wins.margin),
            other => panic!("{other:?}"),
        };
        let (edge, middle) = (estimate(10.0, 1.5), estimate(-7.0, 4.0));
        let won = Tally::Exact(Counts::leaf(Outcome::Win(crate::rules::Player::Red)));
        assert_eq!(net(&[edge, middle, won, edge]), (14.0, 5.0));
        assert_eq!(net(&[edge; 40]), (400.0, 60.0));
    }

    #[test]
    fn a_sum_that_overflows_is_none() {
        let huge = Tally::Exact(Counts {
            calls: 1 << 126,
            ..Counts::default()
        });
        assert!(sum_tallies(&[huge], 1).is_some() && sum_tallies(&[huge; 2], 1).is_none());
    }
}
