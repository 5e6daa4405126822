//! Puts an explanation into words that a beginner knows.

use super::explanation::MainPoint;
use super::move_features::MoveBenefit;
use super::{Explanation, Reason, ReasonTiming, Tactic};
use crate::rules::Player;
use crate::solve::Verdict;
use crate::wording::{Wording, capitalised};

impl Explanation {
    /// Returns the comment that a review, a hint or the tutor makes on a good move, or `None` if
    /// there is no reason worth giving.
    pub(crate) fn good_move_text(&self, wording: Wording) -> Option<String> {
        let is_silent = match self.main_point() {
            MainPoint::TooDeepToExplain => !self.is_best_losing_move(),
            MainPoint::FacesZugzwang(_) => !self.loses_soon(),
            _ => false,
        };
        (!is_silent).then(|| self.sentence(wording))
    }

    /// Whether the move is the best one in a position that is soon lost.
    fn is_best_losing_move(&self) -> bool {
        self.ranking.is_best && self.loses_soon()
    }

    /// Returns one or two sentences that explain the move. They refer to the move as "this".
    pub fn sentence(&self, wording: Wording) -> String {
        let mover = self.features.mover;
        let [mover_name, opponent_name] =
            [mover, mover.opponent()].map(|side| wording.side_as_subject(side));
        let is_best_losing_move = self.is_best_losing_move();
        capitalised(match self.main_point() {
            MainPoint::Reason(reason) => self.reason_text(reason, wording),
            MainPoint::QuickWin(winner, moves) if winner == mover => {
                format!(
                    "This wins in {moves} moves, counting this one, however {opponent_name} may answer."
                )
            }
            MainPoint::QuickWin(_, moves) if is_best_losing_move => {
                format!(
                    "Nothing holds out longer, but {opponent_name} can still win in {moves} moves."
                )
            }
            MainPoint::QuickWin(_, moves) => {
                let start = self
                    .best_line
                    .get(1)
                    .map(|&column| wording.column_number(column));
                let start = start.map(|column| format!(", starting in column {column}"));
                format!(
                    "This lets {opponent_name} win in {moves} moves{}.",
                    start.unwrap_or_default()
                )
            }
            MainPoint::HoldsDraw if self.ranking.all_other_columns_lose => {
                format!(
                    "Only this holds the draw. After any other column, {opponent_name} can force a win."
                )
            }
            MainPoint::HoldsDraw => format!(
                "This holds the draw. After column{}, {opponent_name} can force a win.",
                wording.column_list_suffix(&self.ranking.other_losing_columns)
            ),
            MainPoint::Benefit(benefit) if is_best_losing_move => {
                format!(
                    "This holds out longest, and {}.",
                    benefit.phrase(mover, wording)
                )
            }
            MainPoint::Benefit(MoveBenefit::OpensInCentre) => {
                "Start in the centre: it is part of the most lines.".to_owned()
            }
            MainPoint::Benefit(benefit) => format!("This {}.", benefit.phrase(mover, wording)),
            MainPoint::WastesThreat(cell) => format!(
                "This lets {opponent_name} take the cell above it in column {}, where {mover_name} would have won.",
                wording.column_number(cell.column)
            ),
            MainPoint::FacesZugzwang(cell) => {
                let (possessive, column) = (
                    wording.possessive(mover.opponent()),
                    wording.column_number(cell.column),
                );
                let prefix = if is_best_losing_move {
                    "This holds out longest. "
                } else {
                    ""
                };
                prefix.to_owned()
                    + &capitalised(format!(
                        "{mover_name} must not play under {possessive} winning cell in column {column}, and in the end will run out of other moves."
                    ))
            }
            MainPoint::TooDeepToExplain if is_best_losing_move => {
                format!("This holds out longest, and {opponent_name} can still go wrong.")
            }
            MainPoint::TooDeepToExplain => match self.verdict {
                Verdict::Win { winner, .. } => format!(
                    "After this, {} can force a win, but the reason is many moves ahead.",
                    wording.side_as_subject(winner)
                ),
                Verdict::Draw => "After this, it is a draw if nobody slips.".to_owned(),
                _ => "Where this leads is too far ahead to prove.".to_owned(),
            },
        })
    }

    /// Returns a phrase for what the move achieves or prevents, to follow the word "it".
    pub(crate) fn benefit_text(&self, wording: Wording) -> Option<String> {
        Some(self.features.benefit?.phrase(self.features.mover, wording))
    }

    fn reason_text(&self, reason: &Reason, wording: Wording) -> String {
        let [side, opponent_name] =
            [reason.side, reason.side.opponent()].map(|side| wording.side_as_subject(side));
        let (first_column, advantage) = (
            reason.displayed_column_of_cell(0, wording),
            reason.advantage_text(wording),
        );
        match (reason.tactic, reason.reply_column()) {
            (Tactic::WinsNow, _) => "This completes a line, and wins.".to_owned(),
            (Tactic::MustBlock, _) if reason.is_win() => {
                format!(
                    "{opponent_name} had to block column {first_column}, where {side} can now win."
                )
            }
            (Tactic::MustBlock, _) => {
                let possessive = wording.possessive(reason.side);
                format!("This blocks {possessive} line in column {first_column}.")
            }
            (Tactic::UnderThreat, _) if self.features.are_all_columns_poisoned => {
                format!(
                    "{opponent_name} had no safe move left, and {side} can now win in column {first_column}."
                )
            }
            (Tactic::UnderThreat, _) => {
                format!("This lets {side} win just above it, in column {first_column}.")
            }
            _ if reason.timing == ReasonTiming::BeforeMove => {
                format!("It is too late: {advantage}.")
            }
            (_, Some(reply)) => format!(
                "This lets {side} play column {}. Then {advantage}.",
                wording.column_number(reply)
            ),
            _ => format!("Now {advantage}."),
        }
    }

    /// Returns a clue that describes the tactic without giving away the column, which must be a
    /// best move. Returns `None` if no clue would help, because the game is lost or the reason is
    /// too deep. The clue addresses the side to move, so there is also none on the computer's turn.
    pub fn clue_text(&self, wording: Wording) -> Option<String> {
        let (features, opponent) = (self.features, self.features.mover.opponent());
        let clue = match self.main_point() {
            _ if wording.user_side == Some(opponent) => return None,
            MainPoint::Reason(reason) if reason.guaranteed_outcome.is_none() => {
                return Some(reason.tactic.defence_clue_text(opponent, wording));
            }
            MainPoint::Benefit(MoveBenefit::StopsAttack(tactic, _)) => {
                return Some(tactic.defence_clue_text(opponent, wording));
            }
            _ if self.loses_soon() => return None,
            MainPoint::Reason(reason) => reason.tactic.attack_clue_text(),
            MainPoint::QuickWin(_, moves) => return Some(format!("you can win in {moves} moves.")),
            _ => match (features.benefit, features.poisoned_column) {
                (Some(MoveBenefit::MakesLastingThreat(_)), _) => {
                    "you can set up a cell that would complete your line later."
                }
                (_, Some(column)) => {
                    let (column, opponent) = (
                        wording.column_number(column),
                        wording.side_as_subject(opponent),
                    );
                    return Some(format!(
                        "keep out of column {column}, or {opponent} can win just above you."
                    ));
                }
                (Some(MoveBenefit::MakesImmediateThreat(_)), _) => {
                    "try a move that must be blocked."
                }
                (Some(MoveBenefit::OpensInCentre), _) => {
                    "look for the cell that is part of the most lines."
                }
                _ => return None,
            },
        };
        Some(clue.to_owned())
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

    /// Returns a clue for the move that stops `attacker` from winning by this tactic.
    pub(crate) fn defence_clue_text(self, attacker: Player, wording: Wording) -> String {
        let attacker_name = wording.side_as_subject(attacker);
        match self {
            Self::MustBlock => {
                format!("look for where {attacker_name} could win next, and block it.")
            }
            Self::UnderThreat => {
                format!("look at the cell above each move. Could {attacker_name} win there?")
            }
            Self::Zugzwang => "you are about to run out of safe moves.".to_owned(),
            _ => format!("{attacker_name} is about {}.", self.purpose_text()),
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
