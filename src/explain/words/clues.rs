//! The clues that a hint gives before it names the column. Each is a clause in lower case, to follow
//! "Hint: ".

use crate::catalogue::tr;
use crate::explain::{Explanation, MainPoint, MoveBenefit, Tactic};
use crate::rules::Player;
use crate::wording::Wording;

impl Explanation {
    /// Returns a clue that describes the tactic without giving away the column, which must be a
    /// best move. Returns `None` if no clue would help, because the game is lost or the reason is
    /// too deep. The clue addresses the side to move, so there is also none on the computer's turn.
    pub fn clue_text(&self, wording: Wording) -> Option<String> {
        let (features, opponent) = (self.features, self.features.mover.opponent());
        Some(match self.main_point() {
            _ if wording.user_side == Some(opponent) => return None,
            MainPoint::Reason(reason) if reason.guaranteed_outcome.is_none() => {
                reason.tactic.defence_clue_text(opponent, wording)
            }
            MainPoint::Benefit(MoveBenefit::StopsAttack(tactic, _)) => {
                tactic.defence_clue_text(opponent, wording)
            }
            _ if self.loses_soon() => return None,
            MainPoint::Reason(reason) => reason.tactic.winning_clue_text(wording),
            MainPoint::QuickWin(_, moves) => tr!(wording, "clue-wins-soon", moves = moves),
            _ => match (features.benefit, features.poisoned_column) {
                (Some(MoveBenefit::MakesLastingThreat(_)), _) => {
                    tr!(wording, "clue-lasting-threat")
                }
                (_, Some(column)) => poisoned_column_clue_text(column, opponent, wording),
                (Some(MoveBenefit::MakesImmediateThreat(_)), _) => {
                    tr!(wording, "clue-forces-block")
                }
                (Some(MoveBenefit::OpensInCentre), _) => tr!(wording, "clue-centre"),
                _ => return None,
            },
        })
    }
}

/// Returns a warning not to play in `column`, under a threat of `attacker`, who is not the user.
fn poisoned_column_clue_text(column: usize, attacker: Player, wording: Wording) -> String {
    let (column, colour) = (wording.column_number(column), wording.colour(attacker));
    match wording.user_side {
        Some(_) => tr!(wording, "clue-keep-out-computer", column = column),
        None => tr!(
            wording,
            "clue-keep-out-colour",
            column = column,
            colour = colour
        ),
    }
}

impl Tactic {
    /// Returns a clue for the move that stops `attacker`, who is not the user, from winning by this
    /// tactic.
    pub(crate) fn defence_clue_text(self, attacker: Player, wording: Wording) -> String {
        let (is_computer, colour) = (wording.user_side.is_some(), wording.colour(attacker));
        match self {
            Self::WinsNow | Self::MustBlock if is_computer => tr!(wording, "clue-block-computer"),
            Self::WinsNow | Self::MustBlock => tr!(wording, "clue-block-colour", colour = colour),
            Self::UnderThreat if is_computer => tr!(wording, "clue-look-above-computer"),
            Self::UnderThreat => tr!(wording, "clue-look-above-colour", colour = colour),
            Self::TwoThreats if is_computer => tr!(wording, "clue-stop-two-threats-computer"),
            Self::TwoThreats => tr!(wording, "clue-stop-two-threats-colour", colour = colour),
            Self::StackedThreats if is_computer => {
                tr!(wording, "clue-stop-stacked-threats-computer")
            }
            Self::StackedThreats => {
                tr!(wording, "clue-stop-stacked-threats-colour", colour = colour)
            }
            Self::ForcingMoves if is_computer => tr!(wording, "clue-stop-forcing-moves-computer"),
            Self::ForcingMoves => tr!(wording, "clue-stop-forcing-moves-colour", colour = colour),
            Self::Zugzwang => tr!(wording, "clue-stop-zugzwang"),
        }
    }

    /// Returns a clue for the move that wins by this tactic.
    pub(crate) fn winning_clue_text(self, wording: Wording) -> String {
        match self {
            Self::WinsNow => tr!(wording, "clue-wins-now"),
            Self::TwoThreats => tr!(wording, "clue-two-threats"),
            Self::StackedThreats => tr!(wording, "clue-stacked-threats"),
            Self::ForcingMoves => tr!(wording, "clue-forcing-moves"),
            _ => tr!(wording, "clue-zugzwang"),
        }
    }
}
