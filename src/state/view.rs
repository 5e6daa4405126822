//! What the components read.

use super::background::ANALYSES;
use super::{Notice, Phase, SavedGames, Screen, State};
use crate::computer::Choice;
use crate::count::{Report, Tally};
use crate::job::{Answer, Kind};
use crate::record::{Record, Seat};
use crate::review::ReviewPoint;
use crate::rules::Game;
use crate::solve::{ColumnBounds, Verdict};
use crate::storage::{Problem, Settings};

/// What Analyze shows of the position on the board.
#[derive(Clone, PartialEq)]
pub struct Analysis {
    /// From the left; `None` for a column that cannot be played.
    pub columns: Vec<Option<ColumnResult>>,
    pub report: Option<Report>,
    pub is_counting: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct ColumnResult {
    pub tally: Option<Tally>,
    /// `None` while it may yet be proven.
    pub verdict: Option<Verdict>,
    pub is_best: bool,
}

impl State {
    pub const fn screen(&self) -> Screen {
        self.screen
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The moves on the board.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn settings(&self) -> Settings {
        self.settings
    }

    pub const fn saved_games(&self) -> Option<&SavedGames> {
        self.saved_games.as_ref()
    }

    pub const fn storage_problem(&self) -> Option<Problem> {
        self.storage_problem
    }

    /// The computer's level, if the move on the board is its to make. Away from the game's own
    /// next move, the person moves both sides.
    pub fn computer_to_move(&self) -> Seat {
        self.record
            .seat(self.game.position().to_move())
            .filter(|_| self.record.is_in_play())
    }

    pub fn is_paused(&self) -> bool {
        self.paused && self.record.players().are_computers()
    }

    /// `None` unless results are on show.
    pub fn analysis(&self) -> Option<Analysis> {
        let position = self.game.position();
        let result = |column| {
            let verdict = self.verdict(column);
            position.landing(column).ok().map(|_| ColumnResult {
                tally: self.tally(column),
                verdict: verdict.map(|(verdict, _)| verdict),
                is_best: verdict.is_some_and(|(_, is_best)| is_best),
            })
        };
        (self.shows_analysis() && position.outcome().is_none()).then(|| Analysis {
            columns: (0..position.rules().width()).map(result).collect(),
            report: self.count().cloned(),
            is_counting: self.phase(Kind::Count) == Some(Phase::Running),
        })
    }

    /// Whether results are on show, even those of an analysis that was halted.
    pub fn shows_analysis(&self) -> bool {
        self.analyzing || self.until_next_move.keeps_figures
    }

    pub fn is_analyzing(&self) -> bool {
        self.analyzing
    }

    pub fn is_working(&self) -> bool {
        ANALYSES
            .iter()
            .any(|&kind| self.phase(kind) == Some(Phase::Running))
    }

    pub fn phase(&self, kind: Kind) -> Option<Phase> {
        self.jobs.get(kind).map(|job| job.phase)
    }

    pub(super) fn answer(&self, kind: Kind) -> Option<&Answer> {
        self.jobs.get(kind)?.answer.as_ref()
    }

    pub fn count(&self) -> Option<&Report> {
        match self.answer(Kind::Count)? {
            Answer::Count(report) => Some(report),
            _ => None,
        }
    }

    pub fn estimates_are_rough(&self) -> bool {
        self.count().is_some_and(Report::is_rough)
    }

    fn tally(&self, column: usize) -> Option<Tally> {
        self.count()?
            .columns
            .iter()
            .find(|open| open.column == column)?
            .tally
    }

    pub fn verdicts(&self) -> &[ColumnBounds] {
        match self.answer(Kind::Verdicts) {
            Some(Answer::Verdicts(columns)) => columns,
            _ => &[],
        }
    }

    /// An open column's verdict and whether it is a best move; `None` while it may yet be proven.
    pub fn verdict(&self, column: usize) -> Option<(Verdict, bool)> {
        let open = self.verdicts().iter().find(|open| open.column == column);
        let verdict = open.map_or(Verdict::NotProven, |open| {
            open.bounds.verdict(self.game.position())
        });
        let is_best = open.is_some_and(|open| open.is_best(self.verdicts()));
        let is_settled =
            verdict != Verdict::NotProven || self.phase(Kind::Verdicts)? != Phase::Running;
        is_settled.then_some((verdict, is_best))
    }

    pub fn hint(&self) -> Option<Choice> {
        match self.answer(Kind::Hint)? {
            Answer::Move(choice) => Some(*choice),
            _ => None,
        }
    }

    /// The game under review, with what has been found so far.
    pub fn review(&self) -> Option<(&Game, &[ReviewPoint])> {
        let points = match self.answer(Kind::Review) {
            Some(Answer::Review(points)) => &points[..],
            _ => &[],
        };
        self.reviewing.then(|| (self.record.game(), points))
    }

    pub fn just_dropped(&self) -> bool {
        self.until_next_move.dropped
    }

    pub fn refused_column(&self) -> Option<usize> {
        self.until_next_move
            .refusal
            .as_ref()
            .map(|(column, _)| *column)
    }

    /// A storage warning waits under any other notice.
    pub fn notice(&self) -> Option<Notice> {
        self.notice.clone().or(self.warning.map(Notice::Storage))
    }

    pub fn import_error(&self) -> Option<&str> {
        self.import_error.as_deref()
    }

    pub fn speech(&self) -> (u32, &str) {
        (self.speech.0, &self.speech.1)
    }
}
