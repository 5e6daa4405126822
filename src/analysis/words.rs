//! The sentences that describe an [`Analysis`].

use super::{Analysis, ColumnResult, Highlight};
use crate::computer::Lean;
use crate::rules::{Outcome, Player};
use crate::solve::{PUBLISHED_CREDIT, Verdict};
use crate::wording::{Wording, capitalised};

impl Analysis {
    /// Returns a phrase that says how precise the figures are, such as `exact` or `estimates, up to
    /// ±20 million`. Returns `None` until some column has been counted.
    pub fn precision_text(&self) -> Option<String> {
        let net_wins = Vec::from_iter(self.column_figures().map(|figures| figures.net_wins));
        let widest = net_wins
            .iter()
            .max_by(|a, b| a.margin().total_cmp(&b.margin()))?;
        Some(match widest.margin_text() {
            _ if self.has_rough_estimate() => "rough estimates".to_owned(),
            Some(margin) => format!("estimates, up to ±{margin}"),
            None if net_wins.iter().any(|figure| figure.has_lost_digits) => {
                "exact, then rounded".to_owned()
            }
            None => "exact".to_owned(),
        })
    }

    /// Returns a short summary: a sentence about the net wins, followed by a sentence about the
    /// outcome with perfect play.
    pub fn summary(&self, wording: Wording) -> String {
        let winning = self.columns_where(ColumnResult::wins_at_once);
        if !winning.is_empty() {
            let verb = if winning.len() == 1 { "wins" } else { "win" };
            return format!(
                "Column{} {verb} at once.",
                wording.column_list_suffix(&winning)
            );
        }
        // There is room for only one sentence about the figures, so a warning that they mislead
        // takes priority.
        let about_best_columns = self.best_net_wins_sentence(wording);
        let about_figures = match self.first_misleading_column() {
            Some(_) => about_best_columns,
            None => self
                .misleading_total_sentence(wording)
                .or(about_best_columns),
        };
        let about_figures = about_figures.or_else(|| self.cannot_compare_sentence());
        let about_play = self.perfect_play_sentence(wording).or_else(|| {
            let is_unwarned =
                !self.best_net_wins_columns.is_empty() && self.first_misleading_column().is_none();
            is_unwarned.then(|| "That need not be the best move.".to_owned())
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

    fn best_net_wins_sentence(&self, wording: Wording) -> Option<String> {
        let is_estimate = self
            .column_figures()
            .any(|figures| figures.net_wins.is_estimate());
        let verb = match (self.best_net_wins_columns.len(), is_estimate) {
            (0, _) => return None,
            (1, false) => "has",
            (_, false) => "have",
            (1, true) => "seems to have",
            (_, true) => "seem to have",
        };
        let warning = self.first_misleading_column().map(|(column, highlight)| {
            let (one, several) = match highlight {
                Highlight::Loses => ("loses", "lose"),
                _ => ("only draws", "only draw"),
            };
            let is_alike = |&other: &usize| self.highlight(other) == Some(highlight);
            let result = match self.best_net_wins_columns.len() {
                1 => format!("it {one}"),
                _ if self.best_net_wins_columns.iter().all(is_alike) => format!("they {several}"),
                _ => format!("column {} {one}", wording.column_number(column)),
            };
            format!(", but {result} with perfect play")
        });
        Some(format!(
            "Column{} {verb} the best net wins for {}{}.",
            wording.column_list_suffix(&self.best_net_wins_columns),
            wording.side_as_subject(self.position.to_move()),
            warning.unwrap_or_default()
        ))
    }

    /// Returns a warning if the total net wins favour the side that loses with perfect play.
    fn misleading_total_sentence(&self, wording: Wording) -> Option<String> {
        let total = self.total.filter(|_| !self.has_rough_estimate())?.net_wins;
        let leader = Player::BOTH[usize::from(total.sign_if_certain()? < 0)];
        let wins = match total.is_estimate() {
            true => wording.subject_and_verb(leader, "seem") + " to win",
            false => wording.subject_and_verb(leader, "win"),
        };
        (self.perfect_play_outcome == Some(Outcome::Win(leader.opponent()))).then(|| {
            capitalised(format!(
                "{wins} more games, but badly played ones count too."
            ))
        })
    }

    /// Returns a sentence that explains why no column is named as best, when the estimates are too
    /// rough or too close to compare.
    fn cannot_compare_sentence(&self) -> Option<String> {
        let is_counted = self.column_figures().count() == self.open_columns().count();
        let has_estimates = self
            .column_figures()
            .any(|figures| figures.net_wins.is_estimate());
        let sentence = match self.has_rough_estimate() {
            true => "These estimates are too rough to compare.",
            false => "The leading estimates are too close to compare.",
        };
        (is_counted && has_estimates && self.column_figures().count() > 1)
            .then(|| sentence.to_owned())
    }

    fn perfect_play_sentence(&self, wording: Wording) -> Option<String> {
        let side = self.position.to_move();
        let stars = self.columns_where(ColumnResult::has_star).len();
        let sentence = match self.perfect_play_outcome? {
            Outcome::Win(winner) if self.is_outcome_only_published => format!(
                "{} can force a win{}, by {PUBLISHED_CREDIT}.",
                wording.side_as_subject(winner),
                if winner == side {
                    ""
                } else {
                    " after any column"
                }
            ),
            Outcome::Draw if self.is_outcome_only_published => {
                format!("With perfect play it is a draw, by {PUBLISHED_CREDIT}.")
            }
            Outcome::Win(winner) if winner == side && stars > 1 => format!(
                "{} can force a win by playing any ★ column.",
                wording.side_as_subject(winner)
            ),
            Outcome::Win(winner) if winner == side => format!(
                "{} can force a win by playing column {}.",
                wording.side_as_subject(winner),
                wording.column_number(self.winning_column()?)
            ),
            Outcome::Win(winner) => {
                format!(
                    "{} can force a win after any column.",
                    wording.side_as_subject(winner)
                )
            }
            Outcome::Draw => "With perfect play it is a draw.".to_owned(),
        };
        Some(capitalised(sentence))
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
            (Some(Lean::Towards(side)), _) if wording.user_side.is_some() => {
                format!("Not proven, leans to {}", wording.side_as_subject(side))
            }
            (Some(lean), _) => format!("Not proven, {}", lean.text(wording)),
            (_, Some(Verdict::Win { winner, moves })) => {
                let distance = moves.map(|moves| format!(" in {moves}"));
                capitalised(wording.subject_and_verb(winner, "win")) + &distance.unwrap_or_default()
            }
            (_, Some(verdict)) => verdict.text(wording),
            (_, None) => "…".to_owned(),
        }
    }

    /// Returns [`Self::verdict_text`] followed by the column's rank, if it has one, such as `★
    /// best`.
    pub fn ranked_verdict_text(&self, wording: Wording) -> String {
        let rank = match self {
            _ if self.is_longest_loss => ", the longest",
            _ if self.has_star() => " ★ best",
            _ if self.is_guessed_best => " ☆",
            _ => "",
        };
        self.verdict_text(wording) + rank
    }
}
