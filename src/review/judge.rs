//! Judges the move that was played, from the scores of all the columns in its position.

use super::{Grade, Judgement};
use crate::computer::{Guesser, Lean};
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
    let mover = position.to_move();
    let played = find_column(columns, column).expect("a game's moves are legal");
    let best_score = ColumnBounds::best_score_bounds(columns).unwrap_or(played.bounds);
    let other_columns = columns.iter().filter(|other| other.column != column);
    let best_other_score = ColumnBounds::best_score_bounds(other_columns);
    let guess = match guesser {
        Some(guesser) if best_score.sign().is_none() => guesser.best_column(columns, &mut || 0.0),
        _ => None,
    };
    let best = guess
        .and_then(|guess| find_column(columns, guess))
        .or_else(|| best_guaranteed_column(position, columns))
        .unwrap_or(played);

    let mover_percent = |open_column: &ColumnBounds| {
        let lean = lean_if_unproven(open_column, guesser);
        chances::percent_after_move(position, open_column.bounds, lean)
    };
    let played_percent = mover_percent(played);
    let best_percent = mover_percent(best).max(played_percent);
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
        side: mover,
        column,
        score: played.bounds,
        best_score,
        best: proven_best.map(|open_column| open_column.column).collect(),
        before: best_score.verdict(position).outcome(),
        after: played.bounds.verdict(position).outcome(),
        lean: lean_if_unproven(played, guesser),
        guess,
        chances: percent_for_red(mover, played_percent),
        best_chances: percent_for_red(mover, best_percent),
        is_guess: played.bounds.score().is_none() || best_score.score().is_none(),
        grade,
        reason: String::new(),
        explanation: explain(played),
        better_move: (is_worse && grade.is_some_and(Grade::is_error)).then(|| explain(best)),
    }
}

fn find_column(columns: &[ColumnBounds], column: usize) -> Option<&ColumnBounds> {
    columns
        .iter()
        .find(|open_column| open_column.column == column)
}

/// Returns the column with the highest lower bound. Of several, it returns the most central.
fn best_guaranteed_column<'a>(
    position: &Position,
    columns: &'a [ColumnBounds],
) -> Option<&'a ColumnBounds> {
    columns.iter().min_by_key(|open_column| {
        let off_centre = position.rules().distance_from_centre(open_column.column);
        (-open_column.bounds.lower(), off_centre)
    })
}

fn lean_if_unproven(column: &ColumnBounds, guesser: Option<&Guesser>) -> Option<Lean> {
    if column.bounds.sign().is_some() {
        return None;
    }
    Some(guesser?.lean(column))
}

const fn percent_for_red(mover: Player, mover_percent: u8) -> u8 {
    match mover {
        Player::Red => mover_percent,
        Player::Black => 100 - mover_percent,
    }
}

impl Judgement {
    /// Returns the mover's winning chances in percent: first after the best move, and then after
    /// the played move.
    pub fn own_chances(&self) -> [u8; 2] {
        [self.best_chances, self.chances].map(|red| [red, 100 - red][self.side.index()])
    }
}
