//! An explanation in words that a beginner knows.

use super::explanation::Point;
use super::outlook::Merit;
use super::{Explanation, Idea, Reason, When};
use crate::solve::Verdict;
use crate::wording::{Wording, capitalised};

impl Explanation {
    /// A sentence or two about the move, which they call "this".
    pub fn sentence(&self, wording: Wording) -> String {
        let mover = self.outlook.mover;
        let [own, other] = [mover, mover.opponent()].map(|side| wording.who(side));
        let holds_out = self.rank.is_best && self.bounds.sign() == Some(-1);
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
            Point::Merit(_) if holds_out => {
                format!("This holds out longest, and {}.", self.merit_words(wording))
            }
            Point::Merit(Merit::Centre) => {
                "Start in the centre: it is part of the most lines.".to_owned()
            }
            Point::Merit(_) => format!("This {}.", self.merit_words(wording)),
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

    /// What speaks for the move, to follow "it"; or nothing.
    pub(crate) fn merit_words(&self, wording: Wording) -> String {
        let mover = self.outlook.mover;
        let [own, other] = [mover, mover.opponent()].map(|side| wording.who(side));
        match self.outlook.merit {
            Some(Merit::WinningCell(cell)) => format!(
                "gives {own} a winning cell in column {}, which {other} must not play under",
                wording.column(cell.column)
            ),
            Some(Merit::Threatens(cell)) => {
                format!("makes {other} block column {}", wording.column(cell.column))
            }
            Some(Merit::Centre) => "is the centre, which is part of the most lines".to_owned(),
            Some(Merit::MostLines) => {
                format!("is part of the most lines that {own} could still make")
            }
            None => String::new(),
        }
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

    /// The idea alone, for a hint that does not give away the column, which must be a best move.
    /// `None` where only the column can help: every one loses, or the reason is deep.
    pub fn nudge(&self, wording: Wording) -> Option<String> {
        let (outlook, sign) = (self.outlook, self.bounds.sign());
        let other = wording.who(outlook.mover.opponent());
        let words = match self.point() {
            Point::Reason(reason) if reason.assures.is_none() => {
                return Some(format!(
                    "look for where {other} could win next, and block it."
                ));
            }
            _ if sign == Some(-1) => return None,
            Point::Reason(reason) => reason.idea.nudge(),
            Point::QuickWin(_, moves) => return Some(format!("you can win in {moves} moves.")),
            _ => match (outlook.merit, outlook.poisoned) {
                (Some(Merit::WinningCell(_)), _) => {
                    "you can set up a cell that would complete your line later."
                }
                (_, Some(column)) => {
                    let column = wording.column(column);
                    return Some(format!(
                        "keep out of column {column}, or {other} can win just above you."
                    ));
                }
                (Some(Merit::Threatens(_)), _) => "try a move that must be blocked.",
                (Some(_), _) => {
                    "look for the cell that is part of the most lines that you could still make."
                }
                (None, None) => return None,
            },
        };
        Some(words.to_owned())
    }
}

impl Reason {
    /// What its side has gained, to follow "Now".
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
    /// A hint at a move that wins by this idea.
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
