//! A reason in words.

use super::{Explanation, Idea, Reason, When};
use crate::rules::{Cell, Player, Position};
use crate::solve::Bounds;
use serde::{Deserialize, Serialize};

/// An explanation, ready to show. A worker words it, which keeps the words out of the page's download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Telling {
    pub column: usize,
    pub bounds: Bounds,
    pub line: Vec<usize>,
    /// Empty where no reason is proven.
    pub sentence: String,
    /// The idea alone, for a hint that does not give the column away.
    pub nudge: String,
    pub idea: Option<Idea>,
    /// The moves, from the column on, that lead to the position that the reason is about; and in a
    /// forcing run, the run too.
    pub lead_up: Vec<usize>,
    /// The threats that decide it, and whose they are.
    pub threats: Vec<(Cell, Player)>,
    pub shares: [Vec<Cell>; 2],
}

impl Explanation {
    /// `position` is the one before the column is played.
    pub fn telling(&self, position: &Position) -> Telling {
        let mut telling = Telling {
            column: self.column,
            bounds: self.bounds,
            line: self.line.clone(),
            sentence: String::new(),
            nudge: self.nudge(position).to_owned(),
            idea: None,
            lead_up: Vec::new(),
            threats: Vec::new(),
            shares: Default::default(),
        };
        if let Some(reason) = &self.reason {
            telling.sentence = reason.sentence(position);
            telling.idea = Some(reason.idea);
            telling.shares.clone_from(&reason.shares);
            telling.lead_up = match reason.when {
                When::Already => Vec::new(),
                When::Now => vec![self.column],
                When::Reply(reply) => vec![self.column, reply],
                When::Later(moves) => self.line[..moves].to_vec(),
            };
            match reason.idea {
                Idea::ForcingRun => telling
                    .lead_up
                    .extend(reason.cells.iter().map(|cell| cell.column)),
                _ => {
                    telling.threats = reason
                        .cells
                        .iter()
                        .map(|&cell| (cell, reason.side))
                        .collect()
                }
            }
        }
        telling
    }

    /// For a column that is a best move.
    fn nudge(&self, position: &Position) -> &'static str {
        let mover = position.to_move();
        let is_at_hand = |reason: &&Reason| reason.when == When::Now && reason.side == mover;
        let is_block = self
            .reason
            .as_ref()
            .is_some_and(|reason| reason.assures.is_none());
        let risks_poison = || {
            position.open_columns().any(|column| {
                super::of_move(position, column)
                    .is_some_and(|reason| reason.idea == Idea::UnderThreat)
            })
        };
        match (
            self.reason
                .as_ref()
                .filter(is_at_hand)
                .map(|reason| reason.idea),
            self.bounds.sign(),
        ) {
            (Some(Idea::WinsNow), _) => "you can win at once.",
            (Some(Idea::TwoThreats), _) => "you can make two threats at once.",
            (Some(Idea::Stacked), _) => "you can get one threat over another.",
            (Some(Idea::ForcingRun), _) => "a run of forcing moves wins.",
            (Some(Idea::Zugzwang), Some(0)) => "you can hold the draw. Think who gets which rows.",
            (Some(Idea::Zugzwang), _) => "you can win by zugzwang. Think who gets which rows.",
            _ if is_block => "there is a threat to block.",
            (_, Some(-1)) => "every column loses to perfect play.",
            (_, Some(1)) if risks_poison() => "you can win, but mind the cell under a threat.",
            (_, Some(1)) => "you can win, but it takes a while.",
            _ if risks_poison() => "mind the cell under a threat.",
            (_, Some(_)) => "you can hold the draw.",
            (_, None) => "nothing is proven here.",
        }
    }
}

impl Idea {
    /// Its name in a sentence.
    pub(crate) const fn phrase(self) -> &'static str {
        match self {
            Self::WinsNow => "a complete line",
            Self::MustBlock => "a threat to block",
            Self::UnderThreat => "a move under a threat",
            Self::TwoThreats => "two threats at once",
            Self::Stacked => "one threat over another",
            Self::ForcingRun => "a run of forcing moves",
            Self::Zugzwang => "zugzwang",
        }
    }
}

impl Reason {
    /// One sentence about the move from `position`.
    pub fn sentence(&self, position: &Position) -> String {
        let (side, other) = (self.side, self.side.opponent());
        let (column, row) = self.place(0);
        let has_no_choice = || {
            let ideas = position
                .open_columns()
                .map(|open| super::of_move(position, open));
            ideas
                .map(|reason| reason.map(|reason| reason.idea))
                .all(|idea| idea == Some(Idea::UnderThreat))
        };
        match (self.idea, self.when) {
            (Idea::WinsNow, _) => format!("{side} completes a line, and wins now."),
            (Idea::MustBlock, _) if self.is_win() => {
                format!("{other} fails to block {side}'s threat in column {column}.")
            }
            (Idea::MustBlock, _) => {
                format!("{other} must block {side}'s threat in column {column}.")
            }
            (Idea::UnderThreat, _) if has_no_choice() => {
                format!(
                    "{other} has no safe move, and plays under {side}'s threat in column {column}."
                )
            }
            (Idea::UnderThreat, _) => {
                format!("{other} plays under {side}'s threat in column {column}, row {row}.")
            }
            (Idea::Zugzwang, _) if !self.is_win() => {
                format!("{side} cannot lose: following each move leaves {other} no line.")
            }
            (_, When::Already) => format!("{side} already has {}.", self.gain()),
            (Idea::Zugzwang | Idea::ForcingRun, When::Now) => {
                format!("{side} wins by {}.", self.gain())
            }
            (_, When::Now) => format!("{side} gets {}.", self.gain()),
            (_, When::Reply(reply)) => {
                format!(
                    "{side} can answer {} and win by {}.",
                    reply + 1,
                    self.gain()
                )
            }
            (Idea::Zugzwang, When::Later(_)) if self.cells.len() == 1 => format!(
                "In the best line, {side}'s {} threat in column {column} puts {other} in zugzwang.",
                parity(row)
            ),
            (idea, When::Later(moves)) => {
                let number = position.disc_count() + moves;
                match idea {
                    Idea::Zugzwang => format!(
                        "In the best line, {side} puts {other} in zugzwang on move {number}."
                    ),
                    _ => format!(
                        "In the best line, {side} gets {} on move {number}.",
                        idea.phrase()
                    ),
                }
            }
        }
    }

    /// What the winner has, and where.
    fn gain(&self) -> String {
        let ((column, row), phrase) = (self.place(0), self.idea.phrase());
        let (second, _) = self.place(1);
        match self.idea {
            Idea::TwoThreats if self.cells.len() > 2 => {
                format!("{} threats at once", self.cells.len())
            }
            Idea::TwoThreats => format!("{phrase}, in columns {column} and {second}"),
            Idea::ForcingRun => format!("{phrase}, going on in column {second}"),
            Idea::Zugzwang if self.shares.iter().all(Vec::is_empty) => {
                format!(
                    "{phrase}: {} must play under a threat",
                    self.side.opponent()
                )
            }
            Idea::Zugzwang if self.cells.is_empty() => {
                format!("{phrase}: following each move gives it a line")
            }
            Idea::Zugzwang => format!(
                "{phrase}, with an {} threat in column {column}",
                parity(row)
            ),
            _ => format!("{phrase} in column {column}"),
        }
    }

    /// The column and row of one of the cells, counted from 1.
    fn place(&self, index: usize) -> (usize, usize) {
        let cell = self.cells.get(index);
        cell.map_or((0, 0), |cell| (cell.column + 1, cell.row + 1))
    }
}

const fn parity(row: usize) -> &'static str {
    if row % 2 == 1 { "odd" } else { "even" }
}
