//! Judges the move that was played, from the scores of all the columns in its position.

use super::{Grade, Judgement};
use crate::computer::Guesser;
use crate::explain::{Explanation, chances};
use crate::rules::{Player, Position};
use crate::solve::ColumnBounds;

/// Returns the judgement of playing `column`, with its reason and best lines still empty. `guesser`
/// is given if an outcome is not proven.
pub(super) fn judge_move(
    position: &Position,
    column: usize,
    columns: &[ColumnBounds],
    guesser: Option<&Guesser>,
) -> Judgement {
    let find = |column| {
        columns
            .iter()
            .find(|open_column| open_column.column == column)
    };
    let played = find(column).expect("a game's moves are legal");
    let best_score = ColumnBounds::best_score_bounds(columns).unwrap_or(played.bounds);
    let best_other_score = ColumnBounds::best_score_bounds(
        columns
            .iter()
            .filter(|open_column| open_column.column != column),
    );
    let guess = guesser.filter(|_| best_score.sign().is_none());
    let guess = guess.and_then(|guesser| guesser.best_column(columns, &mut || 0.0));
    let best_guaranteed = columns.iter().min_by_key(|open_column| {
        (
            -open_column.bounds.lower(),
            position.rules().distance_from_centre(open_column.column),
        )
    });
    let best = guess.and_then(find).or(best_guaranteed).unwrap_or(played);

    let lean = |open_column: &ColumnBounds| {
        Some(guesser?.lean(open_column)).filter(|_| open_column.bounds.sign().is_none())
    };
    let own_chances = |open_column: &ColumnBounds| {
        chances::percent_after_move(position, open_column.bounds, lean(open_column))
    };
    let (played_percent, best_percent) = (
        own_chances(played),
        own_chances(best).max(own_chances(played)),
    );
    let for_red = |mover_percent: u8| {
        if position.to_move() == Player::Red {
            mover_percent
        } else {
            100 - mover_percent
        }
    };
    let grade = Grade::of_move(
        position,
        played.bounds,
        best_other_score,
        best_percent - played_percent,
    );
    let is_worse = best.bounds.lower() > played.bounds.upper();
    let explain = |open_column: &ColumnBounds| {
        Explanation::without_search(position, open_column.column, open_column.bounds)
            .ranked_among(columns)
    };
    let proven_best = columns
        .iter()
        .filter(|open_column| open_column.is_best(columns));
    Judgement {
        side: position.to_move(),
        column,
        score: played.bounds,
        best_score,
        best: proven_best.map(|open_column| open_column.column).collect(),
        before: best_score.verdict(position).outcome(),
        after: played.bounds.verdict(position).outcome(),
        lean: lean(played),
        guess,
        chances: for_red(played_percent),
        best_chances: for_red(best_percent),
        is_guess: played.bounds.score().and(best_score.score()).is_none(),
        grade,
        reason: String::new(),
        explanation: explain(played),
        better_move: (is_worse && grade.is_some_and(Grade::is_error)).then(|| explain(best)),
    }
}

impl Judgement {
    /// Returns the mover's winning chances in percent: first after the best move, and then after
    /// the played move.
    pub fn own_chances(&self) -> [u8; 2] {
        [self.best_chances, self.chances].map(|red| [red, 100 - red][self.side.index()])
    }
}
