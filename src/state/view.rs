//! What the components read.

use super::background::ANALYSES;
use super::{Notice, Phase, Seat, Session, Settings, State};
use crate::computer::Choice;
use crate::count::{Report, Tally};
use crate::job::{Answer, Kind};
use crate::review::ReviewPoint;
use crate::rules::Game;
use crate::solve::{ColumnBounds, Verdict};

impl State {
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The moves on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The stored games that are not on the board.
    pub fn other_games(&self) -> impl Iterator<Item = &Session> {
        let games = self.shelf.games.iter();
        games.filter(|&game| *game != self.session && !game.line.moves().is_empty())
    }

    pub fn seat_to_move(&self) -> Seat {
        self.session.seats[self.game.position().to_move().index()]
    }

    pub fn is_paused(&self) -> bool {
        self.paused && self.session.is_computers_only()
    }

    /// Whether the computer is to move on the board, but holds back because later moves exist.
    pub fn computer_is_held(&self) -> bool {
        !self.session.is_at_end() && self.seat_to_move().is_some()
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

    pub fn tally(&self, column: usize) -> Option<Tally> {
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
        Some((self.reviewed.as_ref()?, points))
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
        self.notice
            .clone()
            .or(self.shelf.warning.map(Notice::Storage))
    }

    pub fn import_error(&self) -> Option<&str> {
        self.import_error.as_deref()
    }

    pub fn speech(&self) -> (u32, &str) {
        (self.speech.0, &self.speech.1)
    }
}
