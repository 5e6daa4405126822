//! Finds the smallest sets of mistakes that reproduce every figure of a student's report.

use super::compare::Columns;
use super::counts::Known;
use super::faulty::{Fault, Program};
use super::habits::{Habit, first_column, readings};
use super::report::Report;
use crate::clock::{Clock, Step};
use crate::rules::Position;

/// A combination of mistakes that a student's program might have.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes {
    pub faults: Vec<Fault>,
    pub habits: Vec<Habit>,
}

impl Mistakes {
    pub(super) const fn len(&self) -> usize {
        self.faults.len() + self.habits.len()
    }

    /// Returns the identifier of each mistake, such as `no-rows`. `take_wins` says whether the
    /// student was asked to use the take wins rule.
    pub fn keys(&self, take_wins: bool) -> Vec<&'static str> {
        let habits = self.habits.iter().map(|habit| habit.key(take_wins));
        self.faults
            .iter()
            .map(|fault| fault.key())
            .chain(habits)
            .collect()
    }

    pub(super) fn program(&self, take_wins: bool) -> Program {
        Program {
            faults: self.faults.clone(),
            take_wins: take_wins != self.habits.contains(&Habit::OtherRule),
        }
    }
}

pub(super) struct Search {
    position: Position,
    open: Vec<usize>,
    take_wins: bool,
    /// The combinations of reporting mistakes whose column numbering agrees with the report.
    readings: Vec<Vec<Habit>>,
    /// The sets of mistakes that change the game tree and have not been tested yet. The last entry
    /// is the current candidate.
    untried: Vec<Mistakes>,
    /// The counts that the current candidate gives, for the columns that have been counted so far.
    counted: Columns,
    /// The combinations of reporting mistakes under which `candidate_counts` still match the
    /// report.
    fitting: Vec<Vec<Habit>>,
    pub found: Vec<Mistakes>,
    pub unchecked: Vec<Mistakes>,
}

impl Search {
    pub fn new(report: &Report, position: &Position, take_wins: bool) -> Self {
        let open = Vec::from_iter(position.open_columns());
        let mut faults = vec![Vec::new()];
        for (index, &fault) in Fault::ALL.iter().enumerate() {
            faults.push(vec![fault]);
            faults.extend(Fault::ALL[..index].iter().map(|&other| vec![other, fault]));
        }
        let with_either_rule = |faults: Vec<Fault>| {
            [vec![], vec![Habit::OtherRule]].map(|habits| Mistakes {
                faults: faults.clone(),
                habits,
            })
        };
        let mut untried = Vec::from_iter(faults.into_iter().flat_map(with_either_rule));
        // Try the smallest sets of mistakes first. The sort is stable, so among sets of one size,
        // those with `NoGravity` stay last. Their trees are the largest, and the slowest to count.
        untried.sort_by_key(Mistakes::len);
        untried.reverse();
        let mut readings = readings();
        readings.retain(|habits| report.has_columns(&open, first_column(habits)));
        Self {
            position: *position,
            open,
            take_wins,
            fitting: readings.clone(),
            readings,
            untried,
            counted: Vec::new(),
            found: Vec::new(),
            unchecked: Vec::new(),
        }
    }

    /// Does a small amount of work on the current candidate. Columns are compared one at a time, so
    /// a wrong candidate is usually rejected after its first column. If `clock` is `None`, time has
    /// run out and only cached counts are used.
    pub fn step(&mut self, report: &Report, known: &mut Known, clock: Option<Clock>) -> Step {
        let least = self.found.first().map_or(usize::MAX, Mistakes::len);
        let Some(tried) = self.untried.last().filter(|tried| tried.len() <= least) else {
            self.unchecked.retain(|left| left.len() <= least);
            return Step::Finished(());
        };
        self.fitting
            .retain(|habits| tried.len() + habits.len() <= least);
        let next = self
            .open
            .get(self.counted.len())
            .filter(|_| !self.fitting.is_empty());
        if let Some(&column) = next {
            let program = tried.program(self.take_wins);
            match (known.get(&self.position, &program, column), clock) {
                (Some(Ok(counts)), _) => {
                    self.counted.push((column, counts));
                    (self.fitting).retain(|habits| {
                        report.differences_in_last(&self.counted, habits).is_empty()
                    });
                }
                (None, Some(clock)) => known.work_on(&self.position, &program, column, clock),
                _ => {
                    self.unchecked.push(tried.clone());
                    self.fitting.clear();
                }
            }
            return Step::Unfinished;
        }
        let fitting = std::mem::replace(&mut self.fitting, self.readings.clone());
        self.found
            .extend(fitting.into_iter().map(|habits| Mistakes {
                faults: tried.faults.clone(),
                habits: [tried.habits.clone(), habits].concat(),
            }));
        let least = self.found.iter().map(Mistakes::len).min();
        self.found.retain(|found| Some(found.len()) == least);
        self.counted.clear();
        self.untried.pop();
        Step::Unfinished
    }
}
