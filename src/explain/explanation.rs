//! What is known of one column, as data that can be drawn and worded with no search.

use super::chances::DISTANT;
use super::outlook::{Merit, Outlook};
use super::reason::{self, Idea, Reason, When};
use crate::rules::{Cell, Player, Position};
use crate::solve::{Bounds, ColumnBounds, Verdict};
use serde::{Deserialize, Serialize};

/// A win within this many of the winner's own moves is one that a person can see.
pub(crate) const QUICK: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub column: usize,
    /// The column's score, for the side that plays it.
    pub bounds: Bounds,
    /// What `bounds` mean.
    pub verdict: Verdict,
    /// The column, and then best moves to the end of the game. Empty until all of it is proven.
    pub line: Vec<usize>,
    pub reason: Option<Reason>,
    /// The other side's threat, if it is on the board now and a later zugzwang is about it.
    pub(super) looming: Option<Cell>,
    pub(crate) outlook: Outlook,
    pub(super) rank: Rank,
}

/// How the column is proven to stand among the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rank {
    pub is_best: bool,
    /// Whether another has a better result.
    pub is_outdone: bool,
    /// The others that lose, and whether that is all of them.
    pub losing: Vec<usize>,
    pub all_lose: bool,
}

/// What there is to tell a beginner about a column: the nearest thing that bears on its result.
#[derive(Clone, Copy)]
pub(crate) enum Point<'a> {
    Reason(&'a Reason),
    /// This side wins within [`QUICK`] moves.
    QuickWin(Player, usize),
    /// It draws, and others lose.
    Holds,
    Merit(Merit),
    /// It lets the other side take this threat.
    Wastes(Cell),
    /// The mover will in the end have to play under this threat.
    Looms(Cell),
    Deep,
}

impl Explanation {
    /// What the board shows at once of `column`, whose score lies within `bounds`.
    pub(crate) fn at_sight(position: &Position, column: usize, bounds: Bounds) -> Self {
        let verdict = bounds.verdict(position);
        let fits =
            |reason: &Reason| reason.assures.is_none() || reason.assures == verdict.outcome();
        Self {
            column,
            bounds,
            verdict,
            line: Vec::new(),
            reason: reason::of_move(position, column).filter(fits),
            looming: None,
            outlook: Outlook::of(position, column),
            rank: Rank::default(),
        }
    }

    /// Takes in what is proven of all the open `columns`.
    #[must_use]
    pub fn among(mut self, columns: &[ColumnBounds]) -> Self {
        let (column, bounds) = (self.column, self.bounds);
        let others = || columns.iter().filter(|other| other.column != column);
        let losing = others().filter(|other| other.bounds.upper() < 0);
        let losing = Vec::from_iter(losing.map(|other| other.column));
        self.rank = Rank {
            is_best: ColumnBounds { column, bounds }.is_best(columns),
            is_outdone: others()
                .any(|other| other.bounds.lower().signum() > bounds.upper().signum()),
            all_lose: losing.len() == others().count(),
            losing,
        };
        self
    }

    /// For a move that is known to be an error, so that nothing is said in its favour.
    #[must_use]
    pub(crate) const fn faulted(mut self) -> Self {
        self.rank.is_outdone = true;
        self
    }

    pub(crate) fn point(&self) -> Point<'_> {
        let quick = match self.verdict {
            Verdict::Win {
                winner,
                moves: Some(moves @ ..=QUICK),
            } => Some(Point::QuickWin(winner, moves)),
            _ => None,
        };
        let (rank, sign) = (&self.rank, self.bounds.sign());
        let is_sound = rank.is_best || !rank.is_outdone && sign != Some(-1);
        // How a lost game will be won is no reason for its best move.
        let is_apt =
            |reason: &&Reason| reason.is_near() && !(rank.is_best && reason.reply().is_some());
        let merit = self.outlook.merit.map_or(Point::Deep, Point::Merit);
        match (self.reason.as_ref().filter(is_apt), quick) {
            (Some(reason), Some(quick)) if reason.is_slow() => quick,
            (Some(reason), _) => Point::Reason(reason),
            (_, Some(quick)) => quick,
            _ if is_sound && matches!(merit, Point::Merit(Merit::Stops(..))) => merit,
            _ if is_sound && sign == Some(0) && !rank.losing.is_empty() => Point::Holds,
            _ if is_sound && self.looming.is_none() => merit,
            _ => (self.outlook.wasted.filter(|_| !is_sound).map(Point::Wastes))
                .or(self.looming.map(Point::Looms))
                .unwrap_or(Point::Deep),
        }
    }

    /// The moves that `side` needs to win after the column, if that is proven. The column may be the first.
    pub(crate) fn wins_in(&self, side: Player) -> Option<usize> {
        match self.verdict {
            Verdict::Win { winner, moves } if winner == side => moves,
            _ => None,
        }
    }

    /// Whether the column loses soon enough for a game between people to be as good as over.
    pub(crate) fn is_lost(&self) -> bool {
        self.wins_in(self.outlook.mover.opponent())
            .is_some_and(|moves| moves < DISTANT)
    }

    /// Whether nothing near explains it, so that only its line can.
    pub fn is_deep(&self) -> bool {
        matches!(self.point(), Point::Deep)
    }

    /// The reason that its sentence gives, if it gives one.
    pub fn said_reason(&self) -> Option<&Reason> {
        match self.point() {
            Point::Reason(reason) => Some(reason),
            _ => None,
        }
    }

    /// The moves that its sentence speaks of, from the column on.
    pub fn lead_up(&self) -> Vec<usize> {
        match self.point() {
            Point::Reason(reason) => {
                let mut moves = vec![self.column];
                moves.extend(reason.reply());
                let run = reason
                    .cells
                    .iter()
                    .filter(|_| reason.idea == Idea::ForcingRun);
                moves
                    .into_iter()
                    .chain(run.map(|cell| cell.column))
                    .collect()
            }
            Point::QuickWin(..) if !self.line.is_empty() => self.line.clone(),
            _ => vec![self.column],
        }
    }

    /// The threats that its sentence speaks of, and whose they are.
    pub fn threats(&self) -> Vec<(Cell, Player)> {
        match self.point() {
            Point::Reason(reason)
                if reason.idea != Idea::ForcingRun && reason.idea != Idea::WinsNow =>
            {
                Vec::from_iter(reason.cells.iter().map(|&cell| (cell, reason.side)))
            }
            Point::Merit(Merit::WinningCell(cell) | Merit::Threatens(cell))
            | Point::Wastes(cell) => {
                vec![(cell, self.outlook.mover)]
            }
            Point::Looms(cell) => vec![(cell, self.outlook.mover.opponent())],
            _ => Vec::new(),
        }
    }
}

impl Reason {
    /// Whether it is about cells that can be pointed at, now or after a few forced moves.
    pub(super) fn is_near(&self) -> bool {
        match (self.idea, self.when) {
            (_, When::Later(_)) => false,
            (Idea::ForcingRun, _) => self.cells.len() <= 2 * (QUICK - 1),
            (Idea::Zugzwang, _) => self.is_win() && !self.cells.is_empty(),
            _ => true,
        }
    }

    /// Whether it may hide a quicker win.
    fn is_slow(&self) -> bool {
        self.idea == Idea::ForcingRun || self.is_by_following()
    }

    pub(super) fn is_by_following(&self) -> bool {
        self.shares.iter().any(|cells| !cells.is_empty())
    }

    pub(super) const fn reply(&self) -> Option<usize> {
        match self.when {
            When::Reply(column) => Some(column),
            _ => None,
        }
    }
}
