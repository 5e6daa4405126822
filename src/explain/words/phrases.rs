//! The English phrases from which the tutor builds its sentences.

use crate::explain::{Explanation, MoveBenefit, Reason, Tactic};
use crate::rules::Player;
use crate::wording::Wording;

impl Explanation {
    /// Returns a phrase for what the move achieves or prevents, to follow the word "it".
    pub(crate) fn benefit_text(&self, wording: Wording) -> Option<String> {
        Some(self.features.benefit?.phrase(self.features.mover, wording))
    }
}

impl MoveBenefit {
    /// Returns a phrase for this benefit, to follow the word "this" or "it".
    pub(crate) fn phrase(self, mover: Player, wording: Wording) -> String {
        let [mover_name, opponent_name] =
            [mover, mover.opponent()].map(|side| wording.side_as_subject(side));
        match self {
            Self::StopsAttack(tactic, column) => {
                format!(
                    "stops {opponent_name} from playing column {} {}",
                    wording.column_number(column),
                    tactic.purpose_text()
                )
            }
            Self::MakesLastingThreat(cell) => format!(
                "gives {mover_name} a winning cell in column {}, which {opponent_name} must not play under",
                wording.column_number(cell.column)
            ),
            Self::MakesImmediateThreat(cell) => {
                format!(
                    "makes {opponent_name} block column {}",
                    wording.column_number(cell.column)
                )
            }
            Self::OpensInCentre => "is the centre, which is part of the most lines".to_owned(),
        }
    }
}

impl Reason {
    /// Returns a clause for what the reason's side can now do, to follow the word "Now".
    pub(crate) fn advantage_text(&self, wording: Wording) -> String {
        let [side, opponent_name] =
            [self.side, self.side.opponent()].map(|side| wording.side_as_subject(side));
        let [first_column, second_column] =
            [0, 1].map(|index| self.displayed_column_of_cell(index, wording));
        match self.tactic {
            Tactic::WinsNow | Tactic::MustBlock | Tactic::UnderThreat => {
                format!("{side} can win in column {first_column}")
            }
            Tactic::TwoThreats => {
                format!(
                    "{side} can win in column {first_column} or {second_column}, and only one can be blocked"
                )
            }
            Tactic::StackedThreats => {
                format!(
                    "{side} can win in column {first_column}, and if that is blocked, just above it"
                )
            }
            Tactic::ForcingMoves => {
                format!(
                    "{opponent_name} must block column {first_column}, and keep blocking until it is too late"
                )
            }
            Tactic::Zugzwang if self.is_follow_up_zugzwang() => format!(
                "{opponent_name} must not play under the winning cell in column {first_column}, but will run out of other moves"
            ),
            Tactic::Zugzwang => {
                format!("{opponent_name} must play under a cell where {side} can win")
            }
        }
    }

    fn displayed_column_of_cell(&self, index: usize, wording: Wording) -> usize {
        (self.cells.get(index)).map_or(0, |cell| wording.column_number(cell.column))
    }
}

impl Tactic {
    /// Returns a phrase for what an attacker wants from this tactic, such as "to get two ways to
    /// win at once".
    const fn purpose_text(self) -> &'static str {
        match self {
            Self::TwoThreats => "to get two ways to win at once",
            Self::StackedThreats => "to get two winning cells, one above the other",
            Self::ForcingMoves => "to win with moves that each must be blocked",
            _ => "to leave no safe move",
        }
    }

    /// Returns a clue for the move that wins by this tactic.
    pub(crate) const fn attack_clue_text(self) -> &'static str {
        match self {
            Self::WinsNow => "you can win at once.",
            Self::TwoThreats => "you can make two ways to win at once.",
            Self::StackedThreats => "you can get two winning cells, one above the other.",
            Self::ForcingMoves => "you can win with moves that each must be blocked.",
            _ => "you can make the other side run out of safe moves.",
        }
    }
}
