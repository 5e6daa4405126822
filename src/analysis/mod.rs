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
    let is_best = entry.is_some_and(|entry| entry.is_best(column_bounds));
    let best_sign = ColumnBounds::best_score_bounds(column_bounds).and_then(Bounds::sign);
    let is_unproven = |entry: &ColumnBounds| entry.bounds.sign().is_none();
    let guess = inputs
        .guess
        .filter(|_| column_bounds.iter().any(is_unproven));
    let has_best = column_bounds
        .iter()
        .any(|entry| entry.is_best(column_bounds));
    let has_lower_score = |other: &ColumnBounds| {
        entry.is_some_and(|entry| other.bounds.upper() < entry.bounds.lower())
    };
    ColumnResult {
        figures: None,
        verdict: (sign.is_some() || !inputs.is_solver_running).then_some(verdict),
        is_best,
        is_lost: sign == Some(-1),
        is_mistake: match sign {
            Some(-1) => best_sign != Some(-1),
            Some(0) => best_sign == Some(1),
            _ => false,
        },
        is_longest_loss: is_best && sign == Some(-1) && column_bounds.iter().any(has_lower_score),
        lean: (guess.filter(|_| sign.is_none())).and_then(|guess| guess.leans.get(index?).copied()),
        is_guessed_best: !has_best && guess.is_some_and(|guess| guess.choice == column),
    }
}

/// Finds the columns whose net wins are best for `side`. Returns `None` if the columns cannot be
/// compared or are all equal.
fn find_best_net_wins_columns(
    columns: &[Option<ColumnResult>],
    side: Player,
) -> Option<Vec<usize>> {
    let mut counted = Vec::new();
    for (column, result) in columns.iter().enumerate() {
        if let Some(result) = result {
            let is_comparable =
                |figures: &CountFigures| !figures.ends_game() && !figures.tally.is_rough();
            counted.push((column, result.figures.filter(is_comparable)?));
        }
    }
    // Net wins are Red's wins minus Black's, so the lowest value is best for Black.
    let is_better = |a: RoundedAmount, b: RoundedAmount| match side {
        Player::Red => a.is_surely_above(b),
        Player::Black => b.is_surely_above(a),
    };
    // Two estimates that round to the same figure may still differ. They count as equal only if
    // they come from the same tally, as those of mirror-image columns do.
    let is_equal = |a: &CountFigures, b: &CountFigures| {
        a.net_wins == b.net_wins && (!a.net_wins.is_estimate() || a.tally == b.tally)
    };
    let is_top = |own: &CountFigures| {
        let mut others = counted.iter().map(|(_, other)| other);
        others.all(|other| is_equal(own, other) || is_better(own.net_wins, other.net_wins))
    };
    let top = counted.iter().filter(|(_, figures)| is_top(figures));
    let top = Vec::from_iter(top.map(|&(column, _)| column));
    (top.len() < counted.len()).then_some(top)
}
