//! The sentences that describe an [`Analysis`].

use super::{Analysis, ColumnResult, Highlight};
use crate::catalogue::tr;
use crate::computer::Lean;
use crate::rules::{Outcome, Player};
use crate::solve::Verdict;
use crate::wording::Wording;

impl Analysis {
    /// Returns a label that says how precise the figures are, such as `exact` or `estimates, up to
    /// ±20 million`. Returns `None` until some column has been counted.
    pub fn precision_text(&self, wording: Wording) -> Option<String> {
        let net_wins = Vec::from_iter(self.column_figures().map(|figures| figures.net_wins));
        let widest = net_wins
            .iter()
            .max_by(|a, b| a.margin().total_cmp(&b.margin()))?;
        Some(match widest.margin_text(wording) {
            _ if self.has_rough_estimate() => tr!(wording, "precision-rough"),
            Some(margin) => tr!(wording, "precision-estimates", margin = margin),
            None if net_wins.iter().any(|figure| figure.has_lost_digits) => {
                tr!(wording, "precision-rounded")
            }
            None => tr!(wording, "precision-exact"),
        })
    }

    /// Returns a short summary: a remark about the net wins, followed by a sentence about the
    /// outcome with perfect play.
    pub fn summary(&self, wording: Wording) -> String {
        let winning = self.columns_where(ColumnResult::wins_at_once);
        if !winning.is_empty() {
            let (columns, count) = (wording.column_list(&winning), winning.len());
            return tr!(
                wording,
                "summary-wins-at-once",
                columns = columns,
                count = count
            );
        }
        // There is room for only one remark about the figures, so a warning that they mislead
        // takes priority.
        let about_best_columns = self.best_net_wins_text(wording);
        let about_figures = match self.first_misleading_column() {
            Some(_) => about_best_columns,
            None => self
                .misleading_total_sentence(wording)
                .or(about_best_columns),
        };
        let about_figures = about_figures.or_else(|| self.cannot_compare_sentence(wording));
        let about_play = self.perfect_play_sentence(wording).or_else(|| {
            let is_unwarned =
                !self.best_net_wins_columns.is_empty() && self.first_misleading_column().is_none();
            is_unwarned.then(|| tr!(wording, "summary-need-not-be-best"))
        });
        Vec::from_iter(about_figures.into_iter().chain(about_play)).join(" ")
    }

    /// Returns the first column that has the best net wins but is a mistake with perfect play,
    /// together with its highlight.
    fn first_misleading_column(&self) -> Option<(usize, Highlight)> {
        let highlighted = |&column: &usize| Some((column, self.highlight(column)?));
        let mut top = self.best_net_wins_columns.iter().filter_map(highlighted);
        top.find(|&(_, highlight)| highlight != Highlight::GoodMove)
    }

    /// Returns a sentence that names the columns with the best net wins, followed by a warning if
    /// any of them is a mistake.
    fn best_net_wins_text(&self, wording: Wording) -> Option<String> {
        let count = Some(self.best_net_wins_columns.len()).filter(|&count| count > 0)?;
        let columns = wording.column_list(&self.best_net_wins_columns);
        let side = wording.side(self.position.to_move());
        let is_estimate = self
            .column_figures()
            .any(|figures| figures.net_wins.is_estimate());
        let sentence = match is_estimate {
            true => tr!(
                wording,
                "summary-best-estimate",
                columns = columns,
                count = count,
                side = side
            ),
            false => tr!(
                wording,
                "summary-best",
                columns = columns,
                count = count,
                side = side
            ),
        };
        Some(match self.misleading_column_sentence(wording) {
            Some(warning) => format!("{sentence} {warning}"),
            None => sentence,
        })
    }

    fn misleading_column_sentence(&self, wording: Wording) -> Option<String> {
        let (column, highlight) = self.first_misleading_column()?;
        let is_alike = |&other: &usize| self.highlight(other) == Some(highlight);
        let are_all_alike = self.best_net_wins_columns.iter().all(is_alike);
        let (column, count) = (
            wording.column_number(column),
            self.best_net_wins_columns.len(),
        );
        Some(match (highlight, are_all_alike) {
            (Highlight::Loses, true) => tr!(wording, "summary-but-all-lose", count = count),
            (Highlight::Loses, false) => tr!(wording, "summary-but-one-loses", column = column),
            (_, true) => tr!(wording, "summary-but-all-draw", count = count),
            (_, false) => tr!(wording, "summary-but-one-draws", column = column),
        })
    }

    /// Returns a warning if the total net wins favour the side that loses with perfect play.
    fn misleading_total_sentence(&self, wording: Wording) -> Option<String> {
        let total = self.total.filter(|_| !self.has_rough_estimate())?.net_wins;
        let leader = Player::BOTH[usize::from(total.sign_if_certain()? < 0)];
        let is_misleading = self.perfect_play_outcome == Some(Outcome::Win(leader.opponent()));
        let side = wording.side(leader);
        is_misleading.then(|| match total.is_estimate() {
            true => tr!(wording, "summary-more-games-estimate", side = side),
            false => tr!(wording, "summary-more-games", side = side),
        })
    }

    /// Returns a sentence that explains why no column is named as best, when the estimates are too
    /// rough or too close to compare.
    fn cannot_compare_sentence(&self, wording: Wording) -> Option<String> {
        let is_counted = self.column_figures().count() == self.open_columns().count();
        let has_estimates = self
            .column_figures()
            .any(|figures| figures.net_wins.is_estimate());
        let sentence = match self.has_rough_estimate() {
            true => tr!(wording, "summary-too-rough"),
            false => tr!(wording, "summary-too-close"),
        };
        (is_counted && has_estimates && self.column_figures().count() > 1).then_some(sentence)
    }

    fn perfect_play_sentence(&self, wording: Wording) -> Option<String> {
        let is_published = self.is_outcome_only_published;
        let winner = match self.perfect_play_outcome? {
            Outcome::Win(winner) => winner,
            Outcome::Draw if is_published => return Some(tr!(wording, "summary-published-draw")),
            Outcome::Draw => return Some(tr!(wording, "summary-draw")),
        };
        let is_winner_to_move = winner == self.position.to_move();
        let stars = self.columns_where(ColumnResult::has_star).len();
        let winner = wording.side(winner);
        Some(match is_winner_to_move {
            true if is_published => tr!(wording, "summary-published-win", winner = winner),
            true if stars > 1 => tr!(wording, "summary-win-by-any-star", winner = winner),
            true => {
                let column = wording.column_number(self.winning_column()?);
                tr!(
                    wording,
                    "summary-win-by-column",
                    winner = winner,
                    column = column
                )
            }
            false if is_published => {
                tr!(wording, "summary-published-win-after-any", winner = winner)
            }
            false => tr!(wording, "summary-win-after-any", winner = winner),
        })
    }

    /// Returns a column that is proven to win. It prefers a column that is proven to be best, and
    /// then one with the best net wins.
    fn winning_column(&self) -> Option<usize> {
        let winning = self.open_columns().filter(|(_, result)| result.is_won());
        let first = winning
            .min_by_key(|(at, result)| (!result.is_best, !self.best_net_wins_columns.contains(at)));
        first.map(|(column, _)| column)
    }
}

impl ColumnResult {
    /// Describes the column's proven verdict, or the computer's guess if nothing is proven.
    pub fn verdict_text(&self, wording: Wording) -> String {
        match (self.lean, self.verdict) {
            (Some(Lean::Towards(side)), _) => {
                tr!(wording, "analysis-verdict-leans", side = wording.side(side))
            }
            (Some(Lean::Even), _) => tr!(wording, "analysis-verdict-unclear"),
            (_, Some(Verdict::Win { winner, moves })) => {
                let winner = wording.side(winner);
                match moves {
                    Some(moves) => tr!(
                        wording,
                        "analysis-verdict-win-in",
                        winner = winner,
                        moves = moves
                    ),
                    None => tr!(wording, "analysis-verdict-win", winner = winner),
                }
            }
            (_, Some(verdict)) => verdict.text(wording),
            (_, None) => "…".to_owned(),
        }
    }

    /// Returns [`Self::verdict_text`] followed by the column's rank, if it has one, such as `★
    /// best`.
    pub fn ranked_verdict_text(&self, wording: Wording) -> String {
        let verdict = self.verdict_text(wording);
        match self {
            _ if self.is_longest_loss => {
                format!("{verdict}, {}", tr!(wording, "analysis-rank-longest"))
            }
            _ if self.has_star() => format!("{verdict} ★ {}", tr!(wording, "analysis-rank-best")),
            _ if self.is_guessed_best => format!("{verdict} ☆"),
            _ => verdict,
        }
    }
}
