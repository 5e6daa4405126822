//! Puts what a move achieves into words. Each benefit has a whole sentence for each place where it
//! is mentioned, because other languages cannot share a phrase between them.

use crate::catalogue::tr;
use crate::explain::{MoveBenefit, Tactic};
use crate::rules::Player;
use crate::wording::Wording;

impl MoveBenefit {
    /// Says that `mover`'s move has this benefit.
    pub(super) fn text(self, mover: Player, wording: Wording) -> String {
        let (side, opponent) = (wording.side(mover.opponent()), wording.colour(mover));
        let Some(column) = self
            .threat_column()
            .map(|column| wording.column_number(column))
        else {
            return tr!(wording, "explain-centre");
        };
        match self {
            Self::StopsAttack(Tactic::TwoThreats, _) => tr!(
                wording,
                "explain-stops-two-threats",
                side = side,
                column = column
            ),
            Self::StopsAttack(Tactic::StackedThreats, _) => tr!(
                wording,
                "explain-stops-stacked-threats",
                side = side,
                column = column
            ),
            Self::StopsAttack(..) => tr!(
                wording,
                "explain-stops-forcing-moves",
                side = side,
                column = column
            ),
            Self::MakesLastingThreat(_) => tr!(
                wording,
                "explain-lasting-threat",
                side = side,
                opponent = opponent,
                column = column
            ),
            _ => tr!(
                wording,
                "explain-forces-block",
                side = side,
                column = column
            ),
        }
    }

    /// Says that `mover`'s move delays a loss for longest, and has this benefit.
    pub(super) fn holding_out_text(self, mover: Player, wording: Wording) -> String {
        let (side, opponent) = (wording.side(mover.opponent()), wording.colour(mover));
        let Some(column) = self
            .threat_column()
            .map(|column| wording.column_number(column))
        else {
            return tr!(wording, "explain-holds-out");
        };
        match self {
            Self::StopsAttack(Tactic::TwoThreats, _) => tr!(
                wording,
                "explain-holds-out-stops-two-threats",
                side = side,
                column = column
            ),
            Self::StopsAttack(Tactic::StackedThreats, _) => tr!(
                wording,
                "explain-holds-out-stops-stacked-threats",
                side = side,
                column = column
            ),
            Self::StopsAttack(..) => tr!(
                wording,
                "explain-holds-out-stops-forcing-moves",
                side = side,
                column = column
            ),
            Self::MakesLastingThreat(_) => tr!(
                wording,
                "explain-holds-out-lasting-threat",
                side = side,
                opponent = opponent,
                column = column
            ),
            _ => tr!(
                wording,
                "explain-holds-out-forces-block",
                side = side,
                column = column
            ),
        }
    }

    /// Says that `better_column` was a better move for `mover`, because it has this benefit.
    pub(crate) fn better_move_text(
        self,
        better_column: usize,
        mover: Player,
        wording: Wording,
    ) -> String {
        let column = wording.column_number(better_column);
        let (side, opponent) = (wording.side(mover.opponent()), wording.colour(mover));
        let Some(threat_column) = self
            .threat_column()
            .map(|column| wording.column_number(column))
        else {
            return tr!(wording, "review-better-centre", column = column);
        };
        match self {
            Self::StopsAttack(Tactic::TwoThreats, _) => tr!(
                wording,
                "review-better-stops-two-threats",
                side = side,
                column = column,
                threat_column = threat_column
            ),
            Self::StopsAttack(Tactic::StackedThreats, _) => tr!(
                wording,
                "review-better-stops-stacked-threats",
                side = side,
                column = column,
                threat_column = threat_column
            ),
            Self::StopsAttack(..) => tr!(
                wording,
                "review-better-stops-forcing-moves",
                side = side,
                column = column,
                threat_column = threat_column
            ),
            Self::MakesLastingThreat(_) => tr!(
                wording,
                "review-better-lasting-threat",
                side = side,
                opponent = opponent,
                column = column,
                threat_column = threat_column
            ),
            _ => tr!(
                wording,
                "review-better-forces-block",
                side = side,
                column = column,
                threat_column = threat_column
            ),
        }
    }

    /// Returns the column of the attack that the move stops, or of the threat that it makes. An
    /// opening in the centre has neither.
    const fn threat_column(self) -> Option<usize> {
        match self {
            Self::StopsAttack(_, column) => Some(column),
            Self::MakesLastingThreat(cell) | Self::MakesImmediateThreat(cell) => Some(cell.column),
            Self::OpensInCentre => None,
        }
    }
}
