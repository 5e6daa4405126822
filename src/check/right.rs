//! Finds out whether a student's report is correct for some board, rule and column numbering, even
//! if not for the ones that were asked for.

use super::compare::Columns;
use super::counts::Known;
use super::evidence;
use super::faulty::Program;
use super::habits::{Habit, expected};
use super::report::{Block, Report};
use crate::clock::{Clock, Step};
use crate::rules::Game;

/// The game, rule and column numbering for which every figure of a student's report is correct.
#[derive(Clone, Debug, PartialEq)]
pub struct RightFor {
    pub game: Game,
    pub take_wins: bool,
    /// The number that the report gives to the leftmost column: 0 or 1.
    pub first_column: usize,
    /// Whether the report leaves out some playable columns.
    pub is_partial: bool,
}

/// A search for a [`MatchingSetup`]. It tries the game and the take wins rule that were asked for,
/// then the opposite rule, and then other boards.
pub(super) struct Trial {
    /// The setups that remain to be tried, each a game and whether the take wins rule applies. The
    /// last entry is the current one.
    untried: Vec<(Game, bool)>,
    counted: Columns,
}

impl Trial {
    pub fn new(report: &Report, game: &Game, take_wins: bool, is_deeper: bool) -> Self {
        let mut untried = vec![(game.clone(), take_wins)];
        // Do not try other setups for a follow-up report, because the check of the earlier report
        // has already tried them.
        if !is_deeper && evidence::is_enough(report, 1) {
            untried.push((game.clone(), !take_wins));
            let others = report.other_boards().filter(|other| other != game);
            untried
                .extend(others.flat_map(|other| [(other.clone(), take_wins), (other, !take_wins)]));
        }
        untried.reverse();
        Self {
            untried,
            counted: Vec::new(),
        }
    }

    /// Does a small amount of work on the current setup. If `clock` is `None`, time has run out and
    /// only cached counts are used.
    pub fn step(
        &mut self,
        report: &Report,
        known: &mut Known,
        clock: Option<Clock>,
    ) -> Step<Option<RightFor>> {
        let Some((game, take_wins)) = self.untried.last() else {
            return Step::Finished(None);
        };
        let (position, program) = (game.position(), Program::sound(*take_wins));
        if let Some(column) = position.open_columns().nth(self.counted.len()) {
            match (known.get(position, &program, column), clock) {
                (Some(Ok(counts)), _) => self.counted.push((column, counts)),
                (None, Some(clock)) => known.work_on(position, &program, column, clock),
                _ => self.try_next(),
            }
            return Step::Unfinished;
        }
        // A few small figures could match the neighbouring column by chance. So numbering from 1 is
        // tried only if the column numbers suggest it, or if the report has enough information.
        let open = Vec::from_iter(position.open_columns());
        let may_count_from_one = report.has_columns(&open, 1) || evidence::is_enough(report, 2);
        let mut numberings = 0..=usize::from(may_count_from_one);
        let Some(first_column) = numberings.find(|&first| self.fits(report, first)) else {
            self.try_next();
            return Step::Unfinished;
        };
        Step::Finished(Some(RightFor {
            game: game.clone(),
            take_wins: *take_wins,
            first_column,
            is_partial: report.blocks.len() < self.counted.len(),
        }))
    }

    fn try_next(&mut self) {
        self.untried.pop();
        self.counted.clear();
    }

    fn fits(&self, report: &Report, first_column: usize) -> bool {
        let is_right = |block: &Block| {
            let mut counted = self.counted.iter();
            counted
                .find(|(column, _)| column + first_column == block.column)
                .is_some_and(|&column| {
                    let is_given = |quantity| {
                        block.get(quantity) == Some(&expected(&[column], quantity, &[]).to_string())
                    };
                    report.quantities().all(is_given)
                })
        };
        report.blocks.iter().all(is_right)
    }
}

impl RightFor {
    /// Returns the ways in which this setup differs from what was asked for, as reporting mistakes.
    /// `take_wins` says whether the student was asked to use the take wins rule.
    pub(super) fn habits(&self, take_wins: bool) -> Vec<Habit> {
        let habits = [
            (self.take_wins != take_wins).then_some(Habit::OtherRule),
            (self.first_column == 1).then_some(Habit::ColumnsFromOne),
        ];
        habits.into_iter().flatten().collect()
    }
}
