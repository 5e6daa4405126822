//! What the components read.

use super::background::ANALYSES;
use super::{Book, Notice, Phase, SavedGames, Screen, Sheet, State};
use crate::computer::{Guess, Lean, Level};
use crate::count::{Report, Tally, play};
use crate::job::{Answer, Kind};
use crate::page::record::{Record, Seat};
use crate::page::storage::{Problem, Settings};
use crate::rules::{Game, Outcome, Player};
use crate::solve::{ColumnBounds, Verdict};

/// What Analyze shows of the position on the board.
#[derive(Clone, PartialEq)]
pub struct Analysis {
    /// From the left; `None` for a column that cannot be played.
    pub columns: Vec<Option<ColumnResult>>,
    pub report: Option<Report>,
    /// What `Play` returns for the position itself.
    pub total: Option<Tally>,
    pub verdicts: Vec<ColumnBounds>,
    pub is_counting: bool,
    pub is_working: bool,
    pub recursion_gave_up: bool,
    /// The column whose figures are shown in detail.
    pub inspected: Option<usize>,
}

/// The one thing to do after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The person has beaten the computer, which plays this side, and has a level above.
    Level(Player, Level),
    /// A friend elsewhere has yet to see the last move.
    Send,
    Rematch,
}

#[derive(Clone, Copy, PartialEq)]
pub struct ColumnResult {
    pub tally: Option<Tally>,
    /// `None` while it may yet be proven.
    pub verdict: Option<Verdict>,
    pub is_best: bool,
    /// Whether the side to move is proven to lose by it.
    pub is_lost: bool,
    /// The guess at its result, while that is not proven.
    pub lean: Option<Lean>,
    /// Whether the engine would play it, where no column is proven best.
    pub is_choice: bool,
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

    pub fn is_awaiting_start(&self) -> bool {
        self.awaits_start
            && self.record.game().moves().is_empty()
            && self.computer_to_move().is_some()
    }

    /// Whether the computer waits to be told to play.
    pub fn is_held(&self) -> bool {
        self.is_paused()
            || self.is_awaiting_start()
            || self.following && self.is_taken_back_elsewhere && self.computer_to_move().is_some()
    }

    pub const fn inspected(&self) -> Option<usize> {
        self.until_next_move.inspected
    }

    pub const fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    pub fn to_copy(&self) -> Option<&str> {
        self.to_copy.as_deref()
    }

    /// Whether the last move is one that a friend elsewhere might be waiting for.
    pub fn can_send(&self) -> bool {
        let is_between_people = self.record.players().computers() == [false; 2];
        is_between_people
            && self.record.is_at_end()
            && !self.game.moves().is_empty()
            && !self.until_next_move.received
    }

    /// `None` unless the board shows the end of a finished game.
    pub fn next_step(&self) -> Option<NextStep> {
        let outcome = self.game.outcome().filter(|_| self.record.is_at_end())?;
        let beaten = self
            .record
            .players()
            .lone_person()
            .filter(|&person| outcome == Outcome::Win(person))
            .map(Player::opponent);
        let above = |side: Player| {
            Level::ALL
                .into_iter()
                .find(|&level| Some(level) > self.record.seat(side))
        };
        Some(match beaten.and_then(|side| Some((side, above(side)?))) {
            Some((side, level)) => NextStep::Level(side, level),
            None if self.record.is_by_link && self.can_send() => NextStep::Send,
            None => NextStep::Rematch,
        })
    }

    /// The percentage of the opening book that has come, while work waits for the rest.
    pub fn book_arriving(&self) -> Option<u8> {
        let is_waited_for = [Kind::Move, Kind::Hint, Kind::Verdicts, Kind::Review]
            .iter()
            .any(|&kind| self.phase(kind) == Some(Phase::Running));
        match self.book {
            Book::Arriving(percent) if is_waited_for => Some(percent),
            _ => None,
        }
    }

    /// `None` unless results are on show.
    pub fn analysis(&self) -> Option<Analysis> {
        let position = self.game.position();
        let result = |column| {
            let verdict = self.verdict(column);
            position.landing(column).ok().map(|_| ColumnResult {
                tally: self.tally(column),
                verdict: verdict.map(|(verdict, _)| verdict),
                is_lost: verdict.is_some_and(|(verdict, _)| {
                    verdict.outcome() == Some(Outcome::Win(position.to_move().opponent()))
                }),
                is_best: verdict.is_some_and(|(_, is_best)| is_best),
                lean: self.lean(column),
                is_choice: self.choice() == Some(column),
            })
        };
        (self.shows_analysis() && position.outcome().is_none()).then(|| Analysis {
            columns: (0..position.rules().width()).map(result).collect(),
            report: self.count().cloned(),
            total: self
                .count()
                .and_then(|report| play::total(position, self.settings.take_wins, report)),
            verdicts: self.verdicts().to_vec(),
            is_working: self.is_working(),
            recursion_gave_up: self.recursion_gave_up(),
            inspected: self.inspected(),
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
        self.count()?.tally(column)
    }

    pub fn verdicts(&self) -> &[ColumnBounds] {
        match self.answer(Kind::Verdicts) {
            Some(Answer::Verdicts(columns, _)) => columns,
            _ => &[],
        }
    }

    /// The guess, as long as some column's result is not proven.
    pub(super) fn guess(&self) -> Option<&Guess> {
        match self.answer(Kind::Verdicts)? {
            Answer::Verdicts(columns, guess)
                if columns.iter().any(|open| open.bounds.sign().is_none()) =>
            {
                guess.as_ref()
            }
            _ => None,
        }
    }

    fn lean(&self, column: usize) -> Option<Lean> {
        let index = self
            .verdicts()
            .iter()
            .position(|open| open.column == column && open.bounds.sign().is_none())?;
        self.guess()?.leans.get(index).copied()
    }

    pub(super) fn choice(&self) -> Option<usize> {
        let has_best = self
            .verdicts()
            .iter()
            .any(|open| open.is_best(self.verdicts()));
        self.guess().filter(|_| !has_best).map(|guess| guess.choice)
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

    pub fn just_dropped(&self) -> bool {
        self.until_next_move.dropped
    }

    pub fn refused_column(&self) -> Option<usize> {
        self.until_next_move
            .refusal
            .as_ref()
            .map(|(column, _)| *column)
    }

    /// That saving fails comes before any other notice.
    pub fn notice(&self) -> Option<Notice> {
        self.warning.map(Notice::Storage).or(self.notice.clone())
    }

    pub fn speech(&self) -> (u32, &str) {
        (self.speech.0, &self.speech.1)
    }
}
