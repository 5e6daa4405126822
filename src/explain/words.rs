//! A reason in words.

use super::{Explanation, Idea, Reason, When};
use crate::rules::{Cell, Outcome, Player, Position};
use crate::solve::Bounds;
use serde::{Deserialize, Serialize};

/// An explanation, ready to show. A worker words it, which keeps the words out of the page's download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Reason {
    /// One sentence about the move from `position`.
    pub fn sentence(&self, position: &Position) -> String {
        let (side, other) = (self.side, self.side.opponent());
        let first = self
            .cells
            .first()
            .copied()
            .unwrap_or(Cell { column: 0, row: 0 });
        let (column, row) = (first.column + 1, first.row + 1);
        let columns = |cells: &mut dyn Iterator<Item = &Cell>| {
            let mut numbers: Vec<String> =
                cells.map(|cell| (cell.column + 1).to_string()).collect();
            let last = numbers.pop().unwrap_or_default();
            if numbers.is_empty() {
                last
            } else {
                format!("{} and {last}", numbers.join(", "))
            }
        };
        let follows = self.shares.iter().any(|cells| !cells.is_empty());
        let parity = if row % 2 == 1 { "odd" } else { "even" };
        let gain = match self.idea {
            Idea::WinsNow => return format!("{side} completes a line, and wins now."),
            Idea::MustBlock if self.is_win() => {
                return format!("{other} fails to block {side}'s threat in column {column}.");
            }
            Idea::MustBlock => {
                return format!("{other} must block {side}'s threat in column {column}.");
            }
            Idea::UnderThreat => {
                return format!(
                    "{other} plays under {side}'s threat in column {column}, row {row}."
                );
            }
            Idea::Zugzwang if self.assures == Some(Outcome::Draw) => {
                return format!(
                    "{side} cannot lose: by following each move, it leaves {other} no line."
                );
            }
            Idea::TwoThreats if self.cells.len() > 2 => format!(
                "several threats at once, in columns {}",
                columns(&mut self.cells.iter())
            ),
            Idea::TwoThreats => format!(
                "two threats at once, in columns {}",
                columns(&mut self.cells.iter())
            ),
            Idea::Stacked => format!("one threat over another in column {column}"),
            Idea::ForcingRun => format!(
                "a winning run of forcing moves, going on with {}",
                columns(&mut self.cells.iter().skip(1).step_by(2))
            ),
            Idea::Zugzwang if !follows => {
                format!("a zugzwang: {other} can only play under a threat")
            }
            Idea::Zugzwang if self.cells.is_empty() => {
                format!("a zugzwang: following {other}'s moves wins it a line")
            }
            Idea::Zugzwang => {
                format!("a zugzwang, by its {parity} threat in column {column}, row {row}")
            }
        };
        match self.when {
            When::Already => format!("{side} already has {gain}."),
            When::Now => format!("{side} gets {gain}."),
            When::Reply(reply) => format!("{side} answers {}, and has {gain}.", reply + 1),
            When::Later(moves) => format!(
                "In the best line, by move {} {side} has {gain}.",
                position.disc_count() + moves
            ),
        }
    }
}
