//! Finds out whether a student's report is correct for some board, rule and column numbering, even
//! if not for the ones that were asked for.

use super::compare::CountsByColumn;
use super::counts::CountCache;
use super::evidence;
use super::faulty::StudentProgram;
use super::report::{StudentColumnFigures, StudentReport};
use super::reporting::{ReportingMistake, expected_figure};
use crate::clock::{Clock, Step};
use crate::rules::Game;
use serde::{Deserialize, Serialize};

/// The game, rule and column numbering for which every figure of a student's report is correct.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchingSetup {
    pub game: Game,
    pub take_wins: bool,
    /// The number that the report gives to the leftmost column: 0 or 1.
    pub first_column_number: usize,
    /// Whether the report leaves out some playable columns.
    pub is_partial: bool,
}

/// A search for a [`MatchingSetup`]. It tries the game and the take wins rule that were asked for,
/// then the opposite rule, and then other boards.
pub(super) struct SetupSearch {
    /// The setups that remain to be tried, each a game and whether the take wins rule applies. The
    /// last entry is the current one.
    untried_setups: Vec<(Game, bool)>,
    current_counts: CountsByColumn,
}

impl SetupSearch {
    pub fn new(report: &StudentReport, game: &Game, take_wins: bool, is_follow_up: bool) -> Self {
        let mut untried_setups = vec![(game.clone(), take_wins)];
        // Do not try other setups for a follow-up report, because the check of the earlier report
        // has already tried them.
        if !is_follow_up && evidence::has_enough_information(report, 1) {
            untried_setups.push((game.clone(), !take_wins));
            let others = report.alternative_boards().filter(|other| other != game);
            untried_setups
                .extend(others.flat_map(|other| [(other.clone(), take_wins), (other, !take_wins)]));
        }
        untried_setups.reverse();
        Self {
            untried_setups,
            current_counts: Vec::new(),
        }
    }

    /// Does a small amount of work on the current setup. If `clock` is `None`, time has run out and
    /// only cached counts are used.
    pub fn step(
        &mut self,
        report: &StudentReport,
        count_cache: &mut CountCache,
        clock: Option<Clock>,
    ) -> Step<Option<MatchingSetup>> {
        let Some((game, take_wins)) = self.untried_setups.last() else {
            return Step::Finished(None);
        };
        let (position, program) = (game.position(), StudentProgram::without_faults(*take_wins));
        if let Some(column) = position.open_columns().nth(self.current_counts.len()) {
            match (count_cache.get(position, &program, column), clock) {
                (Some(Ok(counts)), _) => self.current_counts.push((column, counts)),
                (None, Some(clock)) => count_cache.advance_count(position, &program, column, clock),
                _ => self.advance_to_next_setup(),
            }
            return Step::Unfinished;
        }
        // A few small figures could match the neighbouring column by chance. So numbering from 1 is
        // tried only if the column numbers suggest it, or if the report has enough information.
        let open_columns = Vec::from_iter(position.open_columns());
        let may_count_from_one = report.has_exactly_columns(&open_columns, 1)
            || evidence::has_enough_information(report, 2);
        let mut numberings = 0..=usize::from(may_count_from_one);
        let Some(first_column_number) =
            numberings.find(|&first| self.counts_match_report(report, first))
        else {
            self.advance_to_next_setup();
            return Step::Unfinished;
        };
        Step::Finished(Some(MatchingSetup {
            game: game.clone(),
            take_wins: *take_wins,
            first_column_number,
            is_partial: report.columns.len() < self.current_counts.len(),
        }))
    }

    fn advance_to_next_setup(&mut self) {
        self.untried_setups.pop();
        self.current_counts.clear();
    }

    fn counts_match_report(&self, report: &StudentReport, first_column_number: usize) -> bool {
        let is_right = |reported_column: &StudentColumnFigures| {
            let mut counted = self.current_counts.iter();
            counted
                .find(|(column, _)| column + first_column_number == reported_column.column_number)
                .is_some_and(|&column| {
                    let is_given = |quantity| {
                        reported_column.figure(quantity)
                            == Some(&expected_figure(&[column], quantity, &[]).to_string())
                    };
                    report.quantities_to_compare().all(is_given)
                })
        };
        report.columns.iter().all(is_right)
    }
}

impl MatchingSetup {
    /// Returns the ways in which this setup differs from what was asked for, as reporting mistakes.
    /// `take_wins` says whether the student was asked to use the take wins rule.
    pub(super) fn reporting_mistakes(&self, take_wins: bool) -> Vec<ReportingMistake> {
        let mistakes = [
            (self.take_wins != take_wins).then_some(ReportingMistake::OppositeTakeWinsRule),
            (self.first_column_number == 1).then_some(ReportingMistake::ColumnsNumberedFromOne),
        ];
        mistakes.into_iter().flatten().collect()
    }
}
