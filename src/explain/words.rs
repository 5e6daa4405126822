//! Puts an explanation into words that a beginner knows.

use super::explanation::Point;
use super::outlook::Merit;
use super::{Explanation, Idea, Reason, When};
use crate::rules::Player;
use crate::solve::Verdict;
use crate::wording::{Wording, capitalised};

impl Explanation {
    /// Returns the comment that a review, a hint or the tutor makes on a good move, or `None` if
    /// there is no reason worth giving.
    pub(crate) fn remark(&self, wording: Wording) -> Option<String> {
        let is_silent = match self.point() {
            Point::Deep => !self.holds_out(),
            Point::Looms(_) => !self.is_lost(),
            _ => false,
        };
        (!is_silent).then(|| self.sentence(wording))
    }

    /// Whether the move is the best one in a position that is soon lost.
    fn holds_out(&self) -> bool {
        self.rank.is_best && self.is_lost()
    }

    /// Returns one or two sentences that explain the move. They refer to the move as "this".
    pub fn sentence(&self, wording: Wording) -> String {
        let mover = self.outlook.mover;
        let [own, other] = [mover, mover.opponent()].map(|side| wording.who(side));
        let holds_out = self.holds_out();
        capitalised(match self.point() {
            Point::Reason(reason) => self.reason_words(reason, wording),
            Point::QuickWin(winner, moves) if winner == mover => {
                format!(
                    "This wins in {moves} moves, counting this one, however {other} may answer."
                )
            }
            Point::QuickWin(_, moves) if holds_out => {
                format!("Nothing holds out longer, but {other} can still win in {moves} moves.")
            }
            Point::QuickWin(_, moves) => {
                let start = self.line.get(1).map(|&column| wording.column(column));
                let start = start.map(|column| format!(", starting in column {column}"));
                format!(
                    "This lets {other} win in {moves} moves{}.",
                    start.unwrap_or_default()
                )
            }
            Point::Holds if self.rank.all_lose => {
                format!(
                    "Only this holds the draw. After any other column, {other} can force a win."
                )
            }
            Point::Holds => format!(
                "This holds the draw. After column{}, {other} can force a win.",
                wording.columns(&self.rank.losing)
            ),
            Point::Merit(merit) if holds_out => {
                format!(
                    "This holds out longest, and {}.",
                    merit.words(mover, wording)
                )
            }
            Point::Merit(Merit::Centre) => {
                "Start in the centre: it is part of the most lines.".to_owned()
            }
            Point::Merit(merit) => format!("This {}.", merit.words(mover, wording)),
            Point::Wastes(cell) => format!(
                "This lets {other} take the cell above it in column {}, where {own} would have won.",
                wording.column(cell.column)
            ),
            Point::Looms(cell) => {
                let (whose, column) =
                    (wording.whose(mover.opponent()), wording.column(cell.column));
                let lead = if holds_out {
                    "This holds out longest. "
                } else {
                    ""
                };
                lead.to_owned()
                    + &capitalised(format!(
                        "{own} must not play under {whose} winning cell in column {column}, and in the end will run out of other moves."
                    ))
            }
            Point::Deep if holds_out => {
                format!("This holds out longest, and {other} can still go wrong.")
            }
            Point::Deep => match self.verdict {
                Verdict::Win { winner, .. } => format!(
                    "After this, {} can force a win, but the reason is many moves ahead.",
                    wording.who(winner)
                ),
                Verdict::Draw => "After this, it is a draw if nobody slips.".to_owned(),
                _ => "Where this leads is too far ahead to prove.".to_owned(),
            },
        })
    }

    /// Returns a phrase for what the move achieves or prevents, to follow the word "it".
    pub(crate) fn merit_words(&self, wording: Wording) -> Option<String> {
        Some(self.outlook.merit?.words(self.outlook.mover, wording))
    }

    fn reason_words(&self, reason: &Reason, wording: Wording) -> String {
        let [side, other] = [reason.side, reason.side.opponent()].map(|side| wording.who(side));
        let (first, gain) = (reason.column(0, wording), reason.gain(wording));
        match (reason.idea, reason.reply()) {
            (Idea::WinsNow, _) => "This completes a line, and wins.".to_owned(),
            (Idea::MustBlock, _) if reason.is_win() => {
                format!("{other} had to block column {first}, where {side} can now win.")
            }
            (Idea::MustBlock, _) => {
                let whose = wording.whose(reason.side);
                format!("This blocks {whose} line in column {first}.")
            }
            (Idea::UnderThreat, _) if self.outlook.has_only_poison => {
                format!("{other} had no safe move left, and {side} can now win in column {first}.")
            }
            (Idea::UnderThreat, _) => {
                format!("This lets {side} win just above it, in column {first}.")
            }
            _ if reason.when == When::Already => format!("It is too late: {gain}."),
            (_, Some(reply)) => format!(
                "This lets {side} play column {}. Then {gain}.",
                wording.column(reply)
            ),
            _ => format!("Now {gain}."),
        }
    }

    /// Returns a clue that describes the tactic without giving away the column, which must be a
    /// best move. Returns `None` if no clue would help, because the game is lost or the reason is
    /// too deep. The clue addresses the side to move, so there is also none on the computer's turn.
    pub fn nudge(&self, wording: Wording) -> Option<String> {
        let (outlook, other) = (self.outlook, self.outlook.mover.opponent());
        let words = match self.point() {
            _ if wording.you == Some(other) => return None,
            Point::Reason(reason) if reason.assures.is_none() => {
                return Some(reason.idea.warning(other, wording));
            }
            Point::Merit(Merit::Stops(idea, _)) => return Some(idea.warning(other, wording)),
            _ if self.is_lost() => return None,
            Point::Reason(reason) => reason.idea.nudge(),
            Point::QuickWin(_, moves) => return Some(format!("you can win in {moves} moves.")),
            _ => match (outlook.merit, outlook.poisoned) {
                (Some(Merit::WinningCell(_)), _) => {
                    "you can set up a cell that would complete your line later."
                }
                (_, Some(column)) => {
                    let (column, other) = (wording.column(column), wording.who(other));
                    return Some(format!(
                        "keep out of column {column}, or {other} can win just above you."
                    ));
                }
                (Some(Merit::Threatens(_)), _) => "try a move that must be blocked.",
                (Some(Merit::Centre), _) => "look for the cell that is part of the most lines.",
                _ => return None,
            },
        };
        Some(words.to_owned())
    }
}

impl Merit {
    /// Returns a phrase for this benefit, to follow the word "this" or "it".
    pub(crate) fn words(self, mover: Player, wording: Wording) -> String {
        let [own, other] = [mover, mover.opponent()].map(|side| wording.who(side));
        match self {
            Self::Stops(idea, column) => {
                format!(
                    "stops {other} from playing column {} {}",
                    wording.column(column),
                    idea.aim()
                )
            }
            Self::WinningCell(cell) => format!(
                "gives {own} a winning cell in column {}, which {other} must not play under",
                wording.column(cell.column)
            ),
            Self::Threatens(cell) => {
                format!("makes {other} block column {}", wording.column(cell.column))
            }
            Self::Centre => "is the centre, which is part of the most lines".to_owned(),
        }
    }
}

impl Reason {
    /// Returns a clause for what the reason's side can now do, to follow the word "Now".
    pub(crate) fn gain(&self, wording: Wording) -> String {
        let [side, other] = [self.side, self.side.opponent()].map(|side| wording.who(side));
        let [first, second] = [0, 1].map(|index| self.column(index, wording));
        match self.idea {
            Idea::WinsNow | Idea::MustBlock | Idea::UnderThreat => {
                format!("{side} can win in column {first}")
            }
            Idea::TwoThreats => {
                format!("{side} can win in column {first} or {second}, and only one can be blocked")
            }
            Idea::Stacked => {
                format!("{side} can win in column {first}, and if that is blocked, just above it")
            }
            Idea::ForcingRun => {
                format!("{other} must block column {first}, and keep blocking until it is too late")
            }
            Idea::Zugzwang if self.is_by_following() => format!(
                "{other} must not play under the winning cell in column {first}, but will run out of other moves"
            ),
            Idea::Zugzwang => format!("{other} must play under a cell where {side} can win"),
        }
    }

    fn column(&self, index: usize, wording: Wording) -> usize {
        (self.cells.get(index)).map_or(0, |cell| wording.column(cell.column))
    }
}

impl Idea {
    /// Returns a phrase for what an attacker wants from this tactic, such as "to get two ways to
    /// win at once".
    const fn aim(self) -> &'static str {
        match self {
            Self::TwoThreats => "to get two ways to win at once",
            Self::Stacked => "to get two winning cells, one above the other",
            Self::ForcingRun => "to win with moves that each must be blocked",
            _ => "to leave no safe move",
        }
    }

    /// Returns a clue for the move that stops `attacker` from winning by this tactic.
    pub(crate) fn warning(self, attacker: Player, wording: Wording) -> String {
        let who = wording.who(attacker);
        match self {
            Self::MustBlock => format!("look for where {who} could win next, and block it."),
            Self::UnderThreat => {
                format!("look at the cell above each move. Could {who} win there?")
            }
            Self::Zugzwang => "you are about to run out of safe moves.".to_owned(),
            _ => format!("{who} is about {}.", self.aim()),
        }
    }

    /// Returns a clue for the move that wins by this tactic.
    pub(crate) const fn nudge(self) -> &'static str {
        match self {
            Self::WinsNow => "you can win at once.",
            Self::TwoThreats => "you can make two ways to win at once.",
            Self::Stacked => "you can get two winning cells, one above the other.",
            Self::ForcingRun => "you can win with moves that each must be blocked.",
            _ => "you can make the other side run out of safe moves.",
        }
    }
}
