//! The data that the Analyze panel shows for a position: each column's figures and verdict, and the
//! sentences that summarise them. The sentences are based on the rounded figures, so they never
//! claim a difference that the reader cannot see.

pub mod figures;
pub mod scale;
mod words;

use crate::computer::{Guess, Lean};
use crate::count::{Report, play};
use crate::rules::{Outcome, Player, Position};
use crate::solve::{Bounds, ColumnBounds, Verdict, narrowed_by_published, published_result};
use figures::{CountFigures, FigureScales};
use scale::RoundedAmount;

/// The inputs to an [`Analysis`]: the engine's results so far, and the display settings.
#[derive(Clone, Copy)]
pub struct AnalysisInputs<'a> {
    pub position: &'a Position,
    pub take_wins: bool,
    /// Whether net wins is shown as a percentage of each column's games.
    pub as_percentages: bool,
    pub count_report: Option<&'a Report>,
    /// The solver's score bounds for each playable column. The slice is empty if the solver has no
    /// results yet, or if perfect play is hidden.
    pub column_bounds: &'a [ColumnBounds],
    pub guess: Option<&'a Guess>,
    pub is_solver_running: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub position: Position,
    /// The result for each column, from the left, or `None` for a column that cannot be played.
    pub columns: Vec<Option<ColumnResult>>,
    pub scales: FigureScales,
    /// The count of the position as a whole, which is what the recursive function `Play` returns
    /// for it.
    pub total: Option<CountFigures>,
    /// The columns whose net wins are best for the side to move. The list is empty if the margins
    /// of error overlap too much to tell, if all columns are equal, or if some move ends the game
    /// at once.
    pub best_net_wins_columns: Vec<usize>,
    /// The outcome with perfect play, if the solver has proven it or it has been published.
    pub perfect_play_outcome: Option<Outcome>,
    /// Whether the outcome with perfect play is known only from a publication, and has not been
    /// proven by the solver.
    pub is_outcome_only_published: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColumnResult {
    pub figures: Option<CountFigures>,
    /// The solver's verdict on this move. It is `None` while the solver is running and has not yet
    /// proven a win, draw or loss.
    pub verdict: Option<Verdict>,
    /// Whether it is proven that no other column has a higher score.
    pub is_best: bool,
    /// Whether playing this column is proven to lose for the side to move.
    pub is_lost: bool,
    /// Whether this move draws although another column wins, or loses although another column might
    /// not.
    pub is_mistake: bool,
    /// Whether every column loses, and this column delays the loss the longest. It is false if all
    /// the columns lose equally fast.
    pub is_longest_loss: bool,
    /// The computer's guess at which side this move favours, while the result is not proven.
    pub lean: Option<Lean>,
    /// Whether the computer would play this column. It is set only while no column is proven to be
    /// best.
    pub is_guessed_best: bool,
}

/// How the page highlights a column that has the best net wins. The highlight depends on what
/// perfect play says of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// The move is proven to win, or to be a best move that does not lose.
    GoodMove,
    /// The move loses, although another column might not.
    Loses,
    /// The move draws, although another column wins.
    OnlyDraws,
}

impl ColumnResult {
    /// Whether the column is marked with ★ as a best move. A losing move gets no star, even if
    /// every other move loses too.
    pub const fn has_star(&self) -> bool {
        self.is_best && !self.is_lost
    }

    /// Whether playing this column is proven to win for the side to move.
    pub const fn is_won(&self) -> bool {
        !self.is_lost && matches!(self.verdict, Some(Verdict::Win { .. }))
    }

    pub fn wins_at_once(&self) -> bool {
        let is_decisive =
            |figures: CountFigures| figures.ends_game() && figures.net_wins.value() != 0.0;
        self.figures.is_some_and(is_decisive)
    }
}

impl Analysis {
    pub fn new(inputs: AnalysisInputs) -> Self {
        let (position, report) = (inputs.position, inputs.count_report);
        let width = position.rules().width();
        let tallies = report.iter().flat_map(|report| report.tallies());
        let tallies = Vec::from_iter(tallies.map(|(_, tally)| tally));
        let scales = FigureScales::new(&tallies, width, inputs.as_percentages);
        let column_bounds = narrowed_by_published(position, inputs.column_bounds);
        let column = |column| {
            let tally = report.and_then(|report| report.tally(column));
            position.landing(column).ok().map(|_| ColumnResult {
                figures: tally.map(|tally| scales.figures(tally)),
                ..result_without_figures(column, &column_bounds, inputs)
            })
        };
        let columns = Vec::from_iter((0..width).map(column));
        let total = report.and_then(|report| play::total_tally(position, inputs.take_wins, report));
        let proven = ColumnBounds::best_score_bounds(inputs.column_bounds);
        let proven = proven.and_then(|best| best.verdict(position).outcome());
        let published = published_result(position).filter(|_| !column_bounds.is_empty());
        Self {
            position: *position,
            best_net_wins_columns: find_best_net_wins_columns(&columns, position.to_move())
                .unwrap_or_default(),
            columns,
            total: total.map(|total| scales.figures(total)),
            scales,
            perfect_play_outcome: proven.or(published),
            is_outcome_only_published: proven.is_none() && published.is_some(),
        }
    }

    /// The columns that can be played, each with its index.
    pub fn open_columns(&self) -> impl Iterator<Item = (usize, &ColumnResult)> {
        (0..)
            .zip(&self.columns)
            .filter_map(|(column, result)| Some((column, result.as_ref()?)))
    }

    /// Returns the highlight for `column`, if it has the best net wins. Users take a highlight as
    /// advice, so there is one only if the solver has proven whether the move is good.
    pub fn highlight(&self, column: usize) -> Option<Highlight> {
        let result =
            self.columns[column].filter(|_| self.best_net_wins_columns.contains(&column))?;
        match (result.is_mistake, result.is_lost) {
            (true, true) => Some(Highlight::Loses),
            (true, false) => Some(Highlight::OnlyDraws),
            _ => (result.has_star() || result.is_won()).then_some(Highlight::GoodMove),
        }
    }

    /// Returns the playable columns whose result satisfies `predicate`.
    pub fn columns_where(&self, predicate: impl Fn(&ColumnResult) -> bool) -> Vec<usize> {
        let passing = self.open_columns().filter(|(_, result)| predicate(result));
        passing.map(|(column, _)| column).collect()
    }

    /// Iterates over the figures of the columns that have been counted so far.
    pub fn column_figures(&self) -> impl Iterator<Item = CountFigures> {
        self.open_columns().filter_map(|(_, result)| result.figures)
    }

    /// Whether any column's estimate is rough, which means that the true value may lie well outside
    /// its margin.
    pub fn has_rough_estimate(&self) -> bool {
        self.column_figures()
            .any(|figures| figures.tally.is_rough())
    }
}

/// Returns the parts of a column's result that come from the solver and from the computer's guess.
/// `figures` is left as `None`.
fn result_without_figures(
    column: usize,
    column_bounds: &[ColumnBounds],
    inputs: AnalysisInputs,
) -> ColumnResult {
    let index = column_bounds
        .iter()
        .position(|entry| entry.column == column);
    let entry = index.map(|index| &column_bounds[index]);
    let verdict = entry.map_or(Verdict::NotProven, |entry| {
        entry.bounds.verdict(inputs.position)
    });
    let sign = entry.and_then(|entry| entry.bounds.sign());
    let is_lost = sign == Some(-1);
    let is_best = entry.is_some_and(|entry| entry.is_best(column_bounds));
    let is_above_another = entry.is_some_and(|entry| is_proven_above_another(entry, column_bounds));
    let lean = match (inputs.guess, index) {
        (Some(guess), Some(index)) if sign.is_none() => guess.leans.get(index).copied(),
        _ => None,
    };
    ColumnResult {
        figures: None,
        verdict: (sign.is_some() || !inputs.is_solver_running).then_some(verdict),
        is_best,
        is_lost,
        is_mistake: is_mistake(sign, column_bounds),
        is_longest_loss: is_best && is_lost && is_above_another,
        lean,
        is_guessed_best: inputs.guess.is_some_and(|guess| guess.choice == column)
            && is_best_column_unknown(column_bounds),
    }
}

/// Decides [`ColumnResult::is_mistake`] for a column whose score has this `sign`.
fn is_mistake(sign: Option<i32>, column_bounds: &[ColumnBounds]) -> bool {
    let best_sign = ColumnBounds::best_score_bounds(column_bounds).and_then(Bounds::sign);
    match sign {
        Some(-1) => best_sign != Some(-1),
        Some(0) => best_sign == Some(1),
        _ => false,
    }
}

fn is_proven_above_another(entry: &ColumnBounds, column_bounds: &[ColumnBounds]) -> bool {
    column_bounds
        .iter()
        .any(|other| other.bounds.upper() < entry.bounds.lower())
}

/// Whether some column's outcome is unproven, and no column is proven to be best.
fn is_best_column_unknown(column_bounds: &[ColumnBounds]) -> bool {
    let is_unproven = |entry: &ColumnBounds| entry.bounds.sign().is_none();
    let is_best = |entry: &ColumnBounds| entry.is_best(column_bounds);
    column_bounds.iter().any(is_unproven) && !column_bounds.iter().any(is_best)
}

/// Finds the columns whose net wins are best for `side`. Returns `None` if the columns cannot be
/// compared or are all equal.
fn find_best_net_wins_columns(
    columns: &[Option<ColumnResult>],
    side: Player,
) -> Option<Vec<usize>> {
    let mut counted = Vec::new();
    for (column, result) in columns.iter().enumerate() {
        let Some(result) = result else { continue };
        let figures = result.figures?;
        if figures.ends_game() || figures.tally.is_rough() {
            return None;
        }
        counted.push((column, figures));
    }
    let mut best_columns = Vec::new();
    for (column, own) in &counted {
        let is_best = counted.iter().all(|(_, other)| {
            has_equal_net_wins(own, other) || is_surely_better(side, own.net_wins, other.net_wins)
        });
        if is_best {
            best_columns.push(*column);
        }
    }
    (best_columns.len() < counted.len()).then_some(best_columns)
}

/// Two estimates that round to the same figure may still differ. They count as equal only if they
/// come from the same tally, as those of mirror-image columns do.
fn has_equal_net_wins(a: &CountFigures, b: &CountFigures) -> bool {
    a.net_wins == b.net_wins && (!a.net_wins.is_estimate() || a.tally == b.tally)
}

/// Net wins are Red's wins minus Black's, so the lower value is better for Black.
fn is_surely_better(side: Player, net_wins: RoundedAmount, other: RoundedAmount) -> bool {
    match side {
        Player::Red => net_wins.is_surely_above(other),
        Player::Black => other.is_surely_above(net_wins),
    }
}
