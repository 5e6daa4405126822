//! Finds the smallest sets of mistakes that give every figure of a report.

use super::compare::Columns;
use super::counts::Known;
use super::faulty::{Fault, Program};
use super::habits::{Habit, first_column, readings};
use super::report::Report;
use crate::clock::{Clock, Step};
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes {
    pub faults: Vec<Fault>,
    pub habits: Vec<Habit>,
}

impl Mistakes {
    pub(super) const fn len(&self) -> usize {
        self.faults.len() + self.habits.len()
    }

    /// `take_wins` is the rule that was asked for, here and below.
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
    /// The readings under which the report has the right columns.
    readings: Vec<Vec<Habit>>,
    /// The ways to change the tree that are left to try, the next last.
    untried: Vec<Mistakes>,
    /// The columns of that next one that are counted, and the readings that fit them.
    counted: Columns,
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
        // Within each size, the trees without gravity are the largest, and come last already.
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

    /// A wrong guess seldom costs more than one column. With no time left, only what is `known` is used.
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
