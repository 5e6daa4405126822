//! Finds the smallest sets of mistakes that reproduce every figure of a student's report.

use super::compare::CountsByColumn;
use super::counts::CountCache;
use super::faulty::{RuleFault, StudentProgram};
use super::report::StudentReport;
use super::reporting::{ReportingMistake, all_reporting_combinations, first_column_number};
use crate::clock::{Clock, Step};
use crate::rules::Position;
use serde::{Deserialize, Serialize};

/// A combination of mistakes that a student's program might have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MistakeSet {
    pub faults: Vec<RuleFault>,
    pub reporting_mistakes: Vec<ReportingMistake>,
}

impl MistakeSet {
    pub(super) const fn len(&self) -> usize {
        self.faults.len() + self.reporting_mistakes.len()
    }

    /// Returns the identifier of each mistake, such as `no-rows`. `take_wins` says whether the
    /// student was asked to use the take wins rule.
    pub fn identifiers(&self, take_wins: bool) -> Vec<&'static str> {
        let reporting_mistakes = self
            .reporting_mistakes
            .iter()
            .map(|mistake| mistake.identifier(take_wins));
        self.faults
            .iter()
            .map(|fault| fault.identifier())
            .chain(reporting_mistakes)
            .collect()
    }

    pub(super) fn to_program(&self, take_wins: bool) -> StudentProgram {
        StudentProgram {
            faults: self.faults.clone(),
            take_wins: take_wins
                != self
                    .reporting_mistakes
                    .contains(&ReportingMistake::OppositeTakeWinsRule),
        }
    }
}

pub(super) struct MistakeSearch {
    position: Position,
    open_columns: Vec<usize>,
    take_wins: bool,
    /// The combinations of reporting mistakes whose column numbering agrees with the report.
    reporting_combinations: Vec<Vec<ReportingMistake>>,
    /// The sets of mistakes that change the game tree and have not been tested yet. The last entry
    /// is the current candidate.
    untried_candidates: Vec<MistakeSet>,
    /// The counts that the current candidate gives, for the columns that have been counted so far.
    candidate_counts: CountsByColumn,
    /// The combinations of reporting mistakes under which `candidate_counts` still match the
    /// report.
    matching_combinations: Vec<Vec<ReportingMistake>>,
    /// The smallest sets of mistakes found so far that reproduce every figure of the report.
    pub explanations: Vec<MistakeSet>,
    /// The candidates that could not be tested in the time or memory allowed.
    pub unchecked_explanations: Vec<MistakeSet>,
}

impl MistakeSearch {
    pub fn new(report: &StudentReport, position: &Position, take_wins: bool) -> Self {
        let open_columns = Vec::from_iter(position.open_columns());
        let mut faults = vec![Vec::new()];
        for (index, &fault) in RuleFault::ALL.iter().enumerate() {
            faults.push(vec![fault]);
            faults.extend(
                RuleFault::ALL[..index]
                    .iter()
                    .map(|&other| vec![other, fault]),
            );
        }
        let with_either_rule = |faults: Vec<RuleFault>| {
            [vec![], vec![ReportingMistake::OppositeTakeWinsRule]].map(|reporting_mistakes| {
                MistakeSet {
                    faults: faults.clone(),
                    reporting_mistakes,
                }
            })
        };
        let mut untried_candidates = Vec::from_iter(faults.into_iter().flat_map(with_either_rule));
        // Try the smallest sets of mistakes first. The sort is stable, so among sets of one size,
        // those with `NoGravity` stay last. Their trees are the largest, and the slowest to count.
        untried_candidates.sort_by_key(MistakeSet::len);
        untried_candidates.reverse();
        let mut reporting_combinations = all_reporting_combinations();
        reporting_combinations.retain(|reporting_mistakes| {
            report.has_exactly_columns(&open_columns, first_column_number(reporting_mistakes))
        });
        Self {
            position: *position,
            open_columns,
            take_wins,
            matching_combinations: reporting_combinations.clone(),
            reporting_combinations,
            untried_candidates,
            candidate_counts: Vec::new(),
            explanations: Vec::new(),
            unchecked_explanations: Vec::new(),
        }
    }

    /// Does a small amount of work on the current candidate. Columns are compared one at a time, so
    /// a wrong candidate is usually rejected after its first column. If `clock` is `None`, time has
    /// run out and only cached counts are used.
    pub fn step(
        &mut self,
        report: &StudentReport,
        count_cache: &mut CountCache,
        clock: Option<Clock>,
    ) -> Step {
        let smallest_size = self
            .explanations
            .first()
            .map_or(usize::MAX, MistakeSet::len);
        let Some(candidate) = self
            .untried_candidates
            .last()
            .filter(|candidate| candidate.len() <= smallest_size)
        else {
            self.unchecked_explanations
                .retain(|unchecked| unchecked.len() <= smallest_size);
            return Step::Finished(());
        };
        self.matching_combinations.retain(|reporting_mistakes| {
            candidate.len() + reporting_mistakes.len() <= smallest_size
        });
        let next_column = self
            .open_columns
            .get(self.candidate_counts.len())
            .filter(|_| !self.matching_combinations.is_empty());
        if let Some(&column) = next_column {
            let program = candidate.to_program(self.take_wins);
            match (count_cache.get(&self.position, &program, column), clock) {
                (Some(Ok(counts)), _) => {
                    self.candidate_counts.push((column, counts));
                    (self.matching_combinations).retain(|reporting_mistakes| {
                        report
                            .differences_in_last_column(&self.candidate_counts, reporting_mistakes)
                            .is_empty()
                    });
                }
                (None, Some(clock)) => {
                    count_cache.advance_count(&self.position, &program, column, clock)
                }
                _ => {
                    self.unchecked_explanations.push(candidate.clone());
                    self.matching_combinations.clear();
                }
            }
            return Step::Unfinished;
        }
        let matching = std::mem::replace(
            &mut self.matching_combinations,
            self.reporting_combinations.clone(),
        );
        self.explanations
            .extend(matching.into_iter().map(|reporting_mistakes| MistakeSet {
                faults: candidate.faults.clone(),
                reporting_mistakes:
                    [candidate.reporting_mistakes.clone(), reporting_mistakes].concat(),
            }));
        let smallest_size = self.explanations.iter().map(MistakeSet::len).min();
        self.explanations
            .retain(|explanation| Some(explanation.len()) == smallest_size);
        self.candidate_counts.clear();
        self.untried_candidates.pop();
        Step::Unfinished
    }
}
