//! Parses the figures that Analyze shows, as a person would read them, and checks them, the bars
//! and the highlights against the count and the solver.

mod summary;

use super::ClaimCounts;
use connect_four::count::{Report, Tally};
use connect_four::internals::analysis::{Analysis, Highlight};
use connect_four::internals::text::figure::Quantity;
use connect_four::rules::Player;
use connect_four::solve::ColumnBounds;
use connect_four::wording::Wording;

const LARGE_NUMBER_NAMES: &str = "thousand million billion trillion quadrillion quintillion sextillion septillion \
    octillion nonillion decillion";

/// A figure parsed from its displayed text, such as `-510 ± 20 septillion`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ParsedFigure {
    value: f64,
    margin: f64,
    /// The place value of the last digit shown, such as 0.01 for `1.25`.
    last_digit_value: f64,
}

fn parse_figure(text: &str) -> ParsedFigure {
    let text = text.replace([',', '%', '(', ')', '+'], "");
    let words = Vec::from_iter(text.split(' '));
    let last = words[words.len() - 1];
    let superscript_value = |digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|other| other == digit);
    let power = match LARGE_NUMBER_NAMES
        .split_whitespace()
        .position(|unit| unit == last)
    {
        Some(index) => 3 * (index + 1),
        None => {
            (last.chars().filter_map(superscript_value)).fold(0, |power, digit| 10 * power + digit)
        }
    };
    let number = |digits: &str| format!("{digits}e{power}").parse::<f64>().unwrap();
    let decimals = words[0].split_once('.').map_or(0, |(_, rest)| rest.len());
    ParsedFigure {
        value: number(words[0]),
        margin: if text.contains('±') {
            number(words[2])
        } else {
            0.0
        },
        last_digit_value: number("1") / 10_f64.powi(decimals as i32),
    }
}

fn total_games(tally: Tally) -> f64 {
    let endings = [Quantity::RedWins, Quantity::BlackWins, Quantity::Draws];
    endings
        .map(|ending| tally.figure(ending).to_f64())
        .iter()
        .sum()
}

/// An analysis to check, with the count and the solver's scores that it was made from.
pub struct AnalysisUnderTest<'a> {
    pub analysis: &'a Analysis,
    pub report: &'a Report,
    pub scores: &'a [ColumnBounds],
    pub as_percentages: bool,
    pub wording: Wording,
}

impl AnalysisUnderTest<'_> {
    pub fn check(&self, claim_counts: &mut ClaimCounts) {
        self.check_figures(claim_counts);
        self.check_highlights(claim_counts);
        self.check_precision();
        self.check_summary(claim_counts);
    }

    /// Checks that the legend says "exact" or "rough" only when the count is, and that the margin
    /// it gives is the widest margin of any column.
    fn check_precision(&self) {
        let precision = self.analysis.precision_text(self.wording).unwrap();
        assert_eq!(precision.starts_with("exact"), self.report.is_exact());
        assert_eq!(precision.starts_with("rough"), self.report.is_rough());
        let row = self.displayed_net_wins();
        if precision == "exact" {
            let is_whole = |&(at, figure): &(usize, ParsedFigure)| {
                (figure.value - self.unrounded_net_wins(at).0).abs() < 1e-6
            };
            assert!(row.iter().all(is_whole), "{row:?}");
        }
        if let Some(margin) = precision.strip_prefix("estimates, up to ±") {
            let widest = row
                .iter()
                .map(|(_, figure)| figure.margin)
                .fold(0.0, f64::max);
            assert_eq!(parse_figure(margin).value, widest);
        }
    }

    fn mover(&self) -> Player {
        self.analysis.position.to_move()
    }

    /// Returns 1 if positive net wins are good for the side to move, and -1 otherwise.
    fn mover_sign(&self) -> f64 {
        match self.mover() {
            Player::Red => 1.0,
            Player::Black => -1.0,
        }
    }

    /// Returns each open column with its displayed net wins, signed so that positive is good for
    /// the side to move.
    fn displayed_net_wins(&self) -> Vec<(usize, ParsedFigure)> {
        let columns = self.analysis.open_columns();
        let figures =
            columns.map(|(at, result)| (at, result.figures.unwrap().net_wins.text(self.wording)));
        figures
            .map(|(at, text)| (at, self.for_mover(parse_figure(&text))))
            .collect()
    }

    fn for_mover(&self, mut figure: ParsedFigure) -> ParsedFigure {
        figure.value *= self.mover_sign();
        figure
    }

    /// Returns the unrounded net wins of `column` and their margin, in the displayed unit (games or
    /// percent). Positive is good for the side to move.
    fn unrounded_net_wins(&self, column: usize) -> (f64, f64) {
        let tally = self.report.tally(column).unwrap();
        let figure = |quantity| tally.figure(quantity).to_f64();
        let games = total_games(tally);
        let scale = if self.as_percentages {
            100.0 / games
        } else {
            1.0
        };
        let value = figure(Quantity::NetWins) * scale * self.mover_sign();
        (value, tally.figure(Quantity::NetWins).margin() * scale)
    }

    fn check_figures(&self, claim_counts: &mut ClaimCounts) {
        let row = self.displayed_net_wins();
        for &(column, figure) in &row {
            let (value, margin) = self.unrounded_net_wins(column);
            let error = (figure.value - value).abs() * (1.0 - 1e-6);
            if self.report.tally(column).unwrap().is_exact() {
                assert!(
                    figure.margin == 0.0 && error <= figure.last_digit_value / 2.0,
                    "{figure:?} for {value}"
                );
                let looks_alike = |&(other, shown): &(usize, ParsedFigure)| {
                    shown == figure && (self.unrounded_net_wins(other).0 - value).abs() > 1e-9
                };
                assert!(!row.iter().any(looks_alike), "{row:?}");
                claim_counts.add("an exact figure");
            } else {
                // The displayed margin must cover both the count's margin and the rounding error,
                // and must have one significant digit.
                let covered = if self.as_percentages {
                    margin.min(200.0)
                } else {
                    margin
                };
                assert!(
                    error + covered * (1.0 - 1e-6) <= figure.margin,
                    "{figure:?} for {value} ± {margin}"
                );
                let digits = (figure.margin / figure.last_digit_value)
                    .round()
                    .to_string();
                assert_eq!(digits.trim_end_matches('0').len(), 1, "{figure:?}");
                claim_counts.add("an estimate");
            }
            self.check_bar(column);
        }
    }

    /// Checks that the bar's three parts add up to 100%, that Red's part minus Black's is the net
    /// wins, and that the bar has the right length.
    fn check_bar(&self, column: usize) {
        let figures = self.analysis.columns[column].unwrap().figures.unwrap();
        let [red, draws, black] = figures.bar_percentages.map(|part| part.value);
        let count = |quantity| figures.tally.figure(quantity).to_f64();
        let games = total_games(figures.tally);
        assert!((red + draws + black - 100.0).abs() < 1e-6);
        assert!((red - black - 100.0 * count(Quantity::NetWins) / games).abs() < 1e-6);
        // All bars are drawn to one scale, so their lengths are in proportion to their games.
        let max_games = self
            .report
            .tallies()
            .map(|(_, tally)| total_games(tally))
            .fold(0.0, f64::max);
        let length = if self.as_percentages {
            1.0
        } else {
            games / max_games
        };
        assert!((figures.bar_length - length).abs() < 1e-9);
    }

    /// Returns the proven result of `column` for the side to move: 1 for a win, 0 for a draw and -1
    /// for a loss.
    fn proven_sign(&self, column: usize) -> Option<i32> {
        let open = self.scores.iter().find(|open| open.column == column)?;
        open.bounds.sign()
    }

    fn proven_signs(&self) -> impl Iterator<Item = Option<i32>> {
        self.scores.iter().map(|open| open.bounds.sign())
    }

    /// Returns whether `column` wins, or else is not proven to lose and no other column can be
    /// better.
    fn is_good_move(&self, column: usize) -> bool {
        let (own, others): (Vec<&ColumnBounds>, Vec<_>) =
            self.scores.iter().partition(|open| open.column == column);
        let is_best = others
            .iter()
            .all(|other| other.bounds.upper() <= own[0].bounds.lower());
        self.proven_sign(column) == Some(1) || self.proven_sign(column) != Some(-1) && is_best
    }

    /// Returns whether `column` has the proven result `sign`, while another column does better. An
    /// unproven column counts as better than a loss.
    fn is_mistake(&self, column: usize, sign: i32) -> bool {
        let may_be_better = |other: Option<i32>| other.map_or(sign < 0, |other| other > sign);
        self.proven_sign(column) == Some(sign) && self.proven_signs().any(may_be_better)
    }

    /// Returns whether `columns` all show the same net wins, and beat every other column by more
    /// than the margins.
    fn are_clear_leaders(&self, columns: &[usize]) -> bool {
        let (top, rest): (Vec<_>, Vec<_>) = self
            .displayed_net_wins()
            .into_iter()
            .partition(|(at, _)| columns.contains(at));
        let beats = |a: &(usize, ParsedFigure), b: &(usize, ParsedFigure)| {
            // Require a gap of half a digit, so that `f64` rounding cannot separate two intervals
            // that just touch.
            let gap = (a.1.value - a.1.margin) - (b.1.value + b.1.margin);
            gap > a.1.last_digit_value.min(b.1.last_digit_value) / 2.0
                && self.unrounded_net_wins(a.0).0 > self.unrounded_net_wins(b.0).0
        };
        !rest.is_empty()
            && top
                .iter()
                .all(|own| own.1 == top[0].1 && rest.iter().all(|other| beats(own, other)))
    }

    fn check_highlights(&self, claim_counts: &mut ClaimCounts) {
        for (column, result) in self.analysis.open_columns() {
            let highlight = self.analysis.highlight(column);
            assert!(
                highlight.is_none() || self.are_clear_leaders(&self.analysis.best_net_wins_columns)
            );
            assert!(match highlight {
                Some(Highlight::GoodMove) => self.is_good_move(column),
                Some(Highlight::Loses) => self.is_mistake(column, -1),
                Some(Highlight::OnlyDraws) => self.is_mistake(column, 0),
                None => true,
            });
            claim_counts.add(format!("{highlight:?}"));
            if result
                .ranked_verdict_text(self.wording)
                .contains("the longest")
            {
                let own = self
                    .scores
                    .iter()
                    .find(|open| open.column == column)
                    .unwrap()
                    .bounds;
                assert!(
                    self.scores
                        .iter()
                        .all(|open| open.bounds.upper() <= own.lower())
                );
                assert!(
                    self.scores
                        .iter()
                        .any(|open| open.bounds.upper() < own.lower())
                );
                claim_counts.add("the longest");
            }
        }
    }
}
