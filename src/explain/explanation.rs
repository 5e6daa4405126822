//! The explanation of one column, as data that can be drawn or put into words without any further
//! search.

use super::chances::MIN_DISTANT_LOSS_MOVES;
use super::move_features::{MoveBenefit, MoveFeatures};
use super::reason::{self, Reason, ReasonTiming, Tactic};
use crate::rules::{Cell, Player, Position};
use crate::solve::{Bounds, ColumnBounds, Verdict};
use serde::{Deserialize, Serialize};

/// A win counts as quick, so that a person can be expected to see it, if it takes at most this many
/// of the winner's moves.
pub(crate) const QUICK_WIN_MOVES: usize = 3;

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
    pub best_line: Vec<usize>,
    /// The tactic behind the result, if one was found.
    pub reason: Option<Reason>,
    /// The opponent's threat that will later win by zugzwang, if that threat is already on the
    /// board.
    pub(super) zugzwang_threat: Option<Cell>,
    pub(crate) features: MoveFeatures,
    pub(super) ranking: ColumnRanking,
}

/// How the explained column compares with the other columns, as far as that is proven.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ColumnRanking {
    pub is_best: bool,
    /// Whether another column has a better outcome.
    pub has_better_alternative: bool,
    /// The other columns that are proven to lose.
    pub other_losing_columns: Vec<usize>,
    pub all_other_columns_lose: bool,
}

/// The one thing to tell a beginner about a column: the most immediate fact that affects its
/// result.
#[derive(Clone, Copy)]
pub(crate) enum MainPoint<'a> {
    Reason(&'a Reason),
    /// This side wins in this many moves, which is at most [`QUICK_WIN_MOVES`].
    QuickWin(Player, usize),
    /// The column draws, while some other columns lose.
    HoldsDraw,
    Benefit(MoveBenefit),
    /// The move lets the opponent fill the mover's own threat in this cell.
    WastesThreat(Cell),
    /// The mover will eventually have to play under the opponent's threat in this cell.
    FacesZugzwang(Cell),
    TooDeepToExplain,
}

impl Explanation {
    /// Explains `column` from the board alone, without the solver. The column's score lies within
    /// `bounds`.
    pub(crate) fn without_search(position: &Position, column: usize, bounds: Bounds) -> Self {
        let verdict = bounds.verdict(position);
        let matches_verdict = |reason: &Reason| {
            reason.guaranteed_outcome.is_none() || reason.guaranteed_outcome == verdict.outcome()
        };
        Self {
            column,
            bounds,
            verdict,
            best_line: Vec::new(),
            reason: reason::reason_for_move(position, column).filter(matches_verdict),
            zugzwang_threat: None,
            features: MoveFeatures::of_move(position, column),
            ranking: ColumnRanking::default(),
        }
    }

    /// Ranks the explained column against the proven bounds of all the open `columns`.
    #[must_use]
    pub fn ranked_among(mut self, columns: &[ColumnBounds]) -> Self {
        let (column, bounds) = (self.column, self.bounds);
        let others = || columns.iter().filter(|other| other.column != column);
        let other_losing_columns = others().filter(|other| other.bounds.upper() < 0);
        let other_losing_columns = Vec::from_iter(other_losing_columns.map(|other| other.column));
        self.ranking = ColumnRanking {
            is_best: ColumnBounds { column, bounds }.is_best(columns),
            has_better_alternative: others()
                .any(|other| other.bounds.lower().signum() > bounds.upper().signum()),
            all_other_columns_lose: other_losing_columns.len() == others().count(),
            other_losing_columns,
        };
        self
    }

    /// Marks the move as an error, so that its explanation says nothing in its favour.
    #[must_use]
    pub(crate) const fn marked_as_error(mut self) -> Self {
        self.ranking.has_better_alternative = true;
        self
    }

    pub(crate) fn main_point(&self) -> MainPoint<'_> {
        match (self.relevant_reason(), self.quick_win()) {
            (Some(reason), Some(quick_win)) if reason.may_hide_quicker_win() => quick_win,
            (Some(reason), _) => MainPoint::Reason(reason),
            (None, Some(quick_win)) => quick_win,
            (None, None) if self.is_sound() => self.main_point_of_sound_move(),
            (None, None) => self.main_point_of_unsound_move(),
        }
    }

    /// Returns the reason, if it can be shown on the board and helps to explain the move.
    fn relevant_reason(&self) -> Option<&Reason> {
        let reason = self.reason.as_ref()?;
        // For the best move of a lost position, the opponent's winning reply does not explain why
        // the move is best.
        let is_reply_to_best_move = self.ranking.is_best && reason.reply_column().is_some();
        (reason.is_short_range() && !is_reply_to_best_move).then_some(reason)
    }

    const fn quick_win(&self) -> Option<MainPoint<'_>> {
        match self.verdict {
            Verdict::Win {
                winner,
                moves: Some(moves @ ..=QUICK_WIN_MOVES),
            } => Some(MainPoint::QuickWin(winner, moves)),
            _ => None,
        }
    }

    /// Whether the move is best, or at least is not known to lose or to give up a better outcome.
    fn is_sound(&self) -> bool {
        let loses = self.bounds.sign() == Some(-1);
        self.ranking.is_best || (!self.ranking.has_better_alternative && !loses)
    }

    fn main_point_of_sound_move(&self) -> MainPoint<'_> {
        if let Some(benefit @ MoveBenefit::StopsAttack(..)) = self.features.benefit {
            return MainPoint::Benefit(benefit);
        }
        if self.bounds.sign() == Some(0) && !self.ranking.other_losing_columns.is_empty() {
            return MainPoint::HoldsDraw;
        }
        if let Some(cell) = self.zugzwang_threat {
            return MainPoint::FacesZugzwang(cell);
        }
        match self.features.benefit {
            Some(benefit) => MainPoint::Benefit(benefit),
            None => MainPoint::TooDeepToExplain,
        }
    }

    const fn main_point_of_unsound_move(&self) -> MainPoint<'_> {
        if let Some(cell) = self.features.wasted_threat {
            return MainPoint::WastesThreat(cell);
        }
        match self.zugzwang_threat {
            Some(cell) => MainPoint::FacesZugzwang(cell),
            None => MainPoint::TooDeepToExplain,
        }
    }

    /// Returns how many moves `side` needs to win, if that is proven. The explained move counts as
    /// one of them if `side` plays it.
    pub(crate) fn moves_to_win(&self, side: Player) -> Option<usize> {
        match self.verdict {
            Verdict::Win { winner, moves } if winner == side => moves,
            _ => None,
        }
    }

    /// Whether the column loses so soon that a game between people would be as good as over.
    pub(crate) fn loses_soon(&self) -> bool {
        self.moves_to_win(self.features.mover.opponent())
            .is_some_and(|moves| moves < MIN_DISTANT_LOSS_MOVES)
    }

    /// Whether no short tactic or visible feature explains the move, so that only the best line
    /// can.
    pub fn is_too_deep_to_explain(&self) -> bool {
        matches!(self.main_point(), MainPoint::TooDeepToExplain)
    }

    /// Returns the reason that [`Self::sentence`] states, if it states one.
    pub fn stated_reason(&self) -> Option<&Reason> {
        match self.main_point() {
            MainPoint::Reason(reason) => Some(reason),
            _ => None,
        }
    }

    /// Returns the moves that [`Self::sentence`] refers to, beginning with the explained column.
    pub fn mentioned_moves(&self) -> Vec<usize> {
        match self.main_point() {
            MainPoint::Reason(reason) => {
                let mut moves = vec![self.column];
                moves.extend(reason.reply_column());
                if reason.tactic == Tactic::ForcingMoves {
                    moves.extend(reason.cells.iter().map(|cell| cell.column));
                }
                moves
            }
            MainPoint::QuickWin(..) if !self.best_line.is_empty() => self.best_line.clone(),
            _ => vec![self.column],
        }
    }

    /// Returns the threats that [`Self::sentence`] refers to, each with the side that owns it.
    pub fn mentioned_threats(&self) -> Vec<(Cell, Player)> {
        match self.main_point() {
            MainPoint::Reason(reason)
                if reason.tactic != Tactic::ForcingMoves && reason.tactic != Tactic::WinsNow =>
            {
                Vec::from_iter(reason.cells.iter().map(|&cell| (cell, reason.side)))
            }
            MainPoint::Benefit(
                MoveBenefit::MakesLastingThreat(cell) | MoveBenefit::MakesImmediateThreat(cell),
            )
            | MainPoint::WastesThreat(cell) => {
                vec![(cell, self.features.mover)]
            }
            MainPoint::FacesZugzwang(cell) => vec![(cell, self.features.mover.opponent())],
            _ => Vec::new(),
        }
    }
}

impl Reason {
    /// Whether the reason concerns cells that can be shown on the board, either now or after a few
    /// forced moves.
    pub(super) fn is_short_range(&self) -> bool {
        match (self.tactic, self.timing) {
            (_, ReasonTiming::AfterPlies(_)) => false,
            (Tactic::ForcingMoves, _) => self.cells.len() <= 2 * (QUICK_WIN_MOVES - 1),
            (Tactic::Zugzwang, _) => self.is_win() && !self.cells.is_empty(),
            _ => true,
        }
    }

    /// Whether this tactic can take many moves, so that a quicker win may exist beside it.
    fn may_hide_quicker_win(&self) -> bool {
        self.tactic == Tactic::ForcingMoves || self.is_follow_up_zugzwang()
    }

    /// Whether this is a zugzwang in which one side always replies in the same column.
    pub(super) fn is_follow_up_zugzwang(&self) -> bool {
        self.claimed_cells.iter().any(|cells| !cells.is_empty())
    }

    pub(super) const fn reply_column(&self) -> Option<usize> {
        match self.timing {
            ReasonTiming::AfterReply(column) => Some(column),
            _ => None,
        }
    }
}
