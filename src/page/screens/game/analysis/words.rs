//! The analysis in words.

use super::{Analysis, ColumnResult, for_side};
use crate::count::{Limit, Status as CountStatus};
use crate::page::storage::Settings;
use crate::rules::{Outcome, Player, Position, Rules};
use crate::solve::{Bounds, ColumnBounds, published_result};
use crate::text::Wording;
use crate::wording::capitalised;

impl Analysis {
    /// What kind of figures the row of net wins holds.
    pub fn kind(&self) -> String {
        let report = self.report.as_ref();
        let report = report.filter(|report| report.tallies().next().is_some());
        let words = match (report, &self.row.margin) {
            _ if self.recursion_gave_up => "over the time limit",
            (None, _) if self.is_counting => "counting…",
            (None, _) => "not counted",
            (Some(report), _) if report.is_rough() => "rough estimates",
            (_, Some(margin)) => return format!("estimates, ±{margin}"),
            _ if self.row.is_rounded => "exact, then rounded",
            _ => "exact",
        };
        words.to_owned()
    }

    /// Which column is highest, or why net wins and perfect play disagree.
    pub fn lesson(&self, position: &Position, settings: Settings, wording: Wording) -> String {
        let side = position.to_move();
        let Some(&top) = self.highest.first() else {
            return String::new();
        };
        let [own, other] = [side, side.opponent()].map(|side| wording.who(side));
        let verb = match (self.highest.len(), &self.row.margin) {
            (1, None) => "favours",
            (_, None) => "favour",
            (1, _) => "seems to favour",
            _ => "seem to favour",
        };
        let highest = format!(
            "Column{} {verb} {own} most in net wins",
            wording.columns(&self.highest)
        );

        let result = |column: usize| self.columns[column].filter(|_| settings.verdicts);
        let outcome = |column| result(column)?.verdict?.outcome();
        let is_best = |column: &usize| result(*column).is_some_and(|result| result.is_best);
        let best = Vec::from_iter((0..self.columns.len()).filter(is_best));
        let Some(perfect) = best.first().and_then(|&column| outcome(column)) else {
            let proven = ColumnBounds::highest(&self.verdicts).and_then(Bounds::sign);
            let published =
                published_result(position).filter(|_| settings.verdicts && proven.is_none());
            return match published {
                Some(result) => {
                    let result = match result {
                        Outcome::Win(winner) => wording.does(winner, "win"),
                        Outcome::Draw => "it is a draw".to_owned(),
                    };
                    format!(
                        "With perfect play {result}, by Tromp and Steininger's published result."
                    )
                }
                None => highest + ". Well and badly played games count alike.",
            };
        };
        let wins = perfect == Outcome::Win(side);
        let lead = self.row.cells[top]
            .as_ref()
            .map_or(0.0, |cell| for_side(cell.value, side));
        let is_start =
            position.rules().colour_blind() == Rules::STANDARD && position.disc_count() == 0;
        let is_worse = |&column: &usize| outcome(column).is_some_and(|found| found != perfect);
        let leads = |leader: Player, why: &str| {
            let (leads, winner) = (wording.does(leader, "win"), wording.who(leader.opponent()));
            capitalised(format!(
                "{leads} more games {why}. But {winner} can force a win."
            ))
        };
        match self.highest.iter().copied().find(is_worse) {
            // 58% of all games last 42 moves.
            _ if wins && lead < 0.0 && is_start => leads(
                side.opponent(),
                &format!(
                    "because most fill the board, where {} last",
                    wording.does(side.opponent(), "move")
                ),
            ),
            _ if wins && lead < 0.0 => {
                leads(side.opponent(), "only because badly played ones count too")
            }
            Some(column) => format!(
                "Column {} favours {own} most only because badly played games count too. With perfect play, it {}.",
                wording.column(column),
                if outcome(column) == Some(Outcome::Draw) {
                    "draws"
                } else {
                    "loses"
                },
            ),
            None if perfect == Outcome::Draw => highest + ". With perfect play, it is a draw.",
            None if !wins && lead > 0.0 => leads(side, "only because badly played ones count too"),
            None if !wins => format!("{highest}. But {other} can force a win."),
            None if self.highest.iter().any(is_best) => highest + ", and perfect play agrees.",
            None => highest + ". The ★ shows the quickest sure win.",
        }
    }

    /// How the count stands.
    pub fn standing(&self) -> &'static str {
        let report = self.report.as_ref();
        let is_rough = report.is_some_and(|report| report.is_rough());
        match report.map(|report| (report.status, report.is_exact())) {
            _ if self.is_stopped && is_rough => {
                "Stopped. Net wins are rough estimates, and may lie outside their margins."
            }
            _ if self.is_stopped => "Stopped. Press Analyze to start again.",
            None => "Starting…",
            _ if is_rough => "Net wins are rough estimates, and may lie outside their margins.",
            Some((CountStatus::Estimating, _)) => "Estimating net wins (± 95% margin)…",
            Some((CountStatus::Complete, true)) => "Net wins are exact: every game was counted.",
            _ if self.recursion_gave_up => {
                "Plain recursion cannot finish this tree within the time limit. Settings has longer ones."
            }
            Some((CountStatus::Counting, _)) => "Counting net wins exactly…",
            Some((CountStatus::Limited(Limit::Time), _)) => {
                "Net wins are estimates (± 95% margin). More time may make them exact."
            }
            Some(_) => "Net wins are estimates (± 95% margin).",
        }
    }

    /// What a screen reader hears, once, when the analysis ends.
    pub(super) fn summary(
        &self,
        position: &Position,
        settings: Settings,
        wording: Wording,
    ) -> String {
        let lesson = self.lesson(position, settings, wording);
        let mut words = format!("Analysis ready. {} {lesson}", self.standing());
        for (column, result) in (wording.column(0)..).zip(&self.columns) {
            let Some(result) = result.filter(|_| settings.verdicts) else {
                continue;
            };
            if let Some(verdict) = result.verdict.filter(|_| result.is_best) {
                words += &format!(" Best: column {column}, {}.", verdict.words(wording));
            } else if result.is_choice {
                words += &format!(" The engine's guess: column {column}.");
            }
        }
        words
    }
}

impl ColumnResult {
    /// Its verdict, or else its guess.
    pub fn words(&self, wording: Wording) -> String {
        let verdict = self.verdict.map(|verdict| verdict.words(wording));
        let words = match (self.lean, verdict) {
            (Some(lean), _) => format!("Not proven, {}", lean.words(wording)),
            (_, Some(verdict)) if self.is_best && self.is_lost => format!("{verdict}, the longest"),
            (_, Some(verdict)) if self.is_best => format!("{verdict} ★ best"),
            (_, verdict) => verdict.unwrap_or("…".to_owned()),
        };
        words + if self.is_choice { " ☆" } else { "" }
    }
}
