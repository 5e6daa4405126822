//! The explanation of one column, as data that can be drawn or put into words without any further
//! search.

use super::chances::DISTANT;
use super::outlook::{Merit, Outlook};
use super::reason::{self, Idea, Reason, When};
use crate::rules::{Cell, Player, Position};
use crate::solve::{Bounds, ColumnBounds, Verdict};
use serde::{Deserialize, Serialize};

/// A win counts as quick, so that a person can be expected to see it, if it takes at most this many
/// of the winner's moves.
pub(crate) const QUICK: usize = 3;

/// What playing one column leads to, and why. [`Self::sentence`] puts it into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The explained column, counted from 0.
    pub column: usize,
    /// The proven bounds on the column's score, for the side that plays it.
    pub bounds: Bounds,
    /// The outcome that `bounds` prove.
    pub verdict: Verdict,
    /// The explained column, followed by best moves to the end of the game. It is empty until every
    /// move is proven.
    pub line: Vec<usize>,
    /// The tactic behind the result, if one was found.
    pub reason: Option<Reason>,
    /// The opponent's threat that will later win by zugzwang, if that threat is already on the
    /// board.
    pub(super) looming: Option<Cell>,
    pub(crate) outlook: Outlook,
    pub(super) rank: Rank,
}

/// How the explained column compares with the other columns, as far as that is proven.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rank {
    pub is_best: bool,
    /// Whether another column has a better outcome.
    pub is_outdone: bool,
    /// The other columns that are proven to lose.
    pub losing: Vec<usize>,
    pub all_lose: bool,
}

/// The one thing to tell a beginner about a column: the most immediate fact that affects its
/// result.
#[derive(Clone, Copy)]
pub(crate) enum Point<'a> {
    Reason(&'a Reason),
    /// This side wins in this many moves, which is at most [`QUICK_WIN_MOVES`].
    QuickWin(Player, usize),
    /// The column draws, while some other columns lose.
    Holds,
    Merit(Merit),
    /// The move lets the opponent fill the mover's own threat in this cell.
    Wastes(Cell),
    /// The mover will eventually have to play under the opponent's threat in this cell.
    Looms(Cell),
    Deep,
}

impl Explanation {
    /// Explains `column` from the board alone, without the solver. The column's score lies within
    /// `bounds`.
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

    /// Ranks the explained column against the proven bounds of all the open `columns`.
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

    /// Marks the move as an error, so that its explanation says nothing in its favour.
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
        // For the best move of a lost position, the opponent's winning reply does not explain why
        // the move is best.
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

    /// Returns how many moves `side` needs to win, if that is proven. The explained move counts as
    /// one of them if `side` plays it.
    pub(crate) fn wins_in(&self, side: Player) -> Option<usize> {
        match self.verdict {
            Verdict::Win { winner, moves } if winner == side => moves,
            _ => None,
        }
    }

    /// Whether the column loses so soon that a game between people would be as good as over.
    pub(crate) fn is_lost(&self) -> bool {
        self.wins_in(self.outlook.mover.opponent())
            .is_some_and(|moves| moves < DISTANT)
    }

    /// Whether no short tactic or visible feature explains the move, so that only the best line
    /// can.
    pub fn is_deep(&self) -> bool {
        matches!(self.point(), Point::Deep)
    }

    /// Returns the reason that [`Self::sentence`] states, if it states one.
    pub fn said_reason(&self) -> Option<&Reason> {
        match self.point() {
            Point::Reason(reason) => Some(reason),
            _ => None,
        }
    }

    /// Returns the moves that [`Self::sentence`] refers to, beginning with the explained column.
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

    /// Returns the threats that [`Self::sentence`] refers to, each with the side that owns it.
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
    /// Whether the reason concerns cells that can be shown on the board, either now or after a few
    /// forced moves.
    pub(super) fn is_near(&self) -> bool {
        match (self.idea, self.when) {
            (_, When::Later(_)) => false,
            (Idea::ForcingRun, _) => self.cells.len() <= 2 * (QUICK - 1),
            (Idea::Zugzwang, _) => self.is_win() && !self.cells.is_empty(),
            _ => true,
        }
    }

    /// Whether this tactic can take many moves, so that a quicker win may exist beside it.
    fn is_slow(&self) -> bool {
        self.idea == Idea::ForcingRun || self.is_by_following()
    }

    /// Whether this is a zugzwang in which one side always replies in the same column.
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
