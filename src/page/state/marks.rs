//! What is drawn on the board's cells, beside its checkers.

use super::State;
use crate::explain::{Explanation, threats};
use crate::review::Grade;
use crate::rules::{Cell, Player, Position};
use crate::text::Colours;

const BRIEF_LINE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This side's threat, and whether its row is odd.
    Threat(Player, bool),
    /// This side must not play here.
    Avoid(Player),
    /// A threat that an explanation is about.
    Decisive(Player),
    /// This side gets the cell as the board fills.
    Share(Player),
    /// This side's checker in a line, with its number there.
    Ghost(Player, usize),
    /// Where a best move would have landed.
    Best,
    Grade(Grade),
}

impl Mark {
    /// For a screen reader.
    pub fn words(self, colours: Colours) -> String {
        let name = |side| colours.name(side);
        match self {
            Self::Threat(side, is_odd) => format!(
                "{}'s threat on an {} row",
                name(side),
                if is_odd { "odd" } else { "even" }
            ),
            Self::Avoid(side) => format!("{} must not play here", name(side)),
            Self::Decisive(side) => format!("{}'s deciding threat", name(side)),
            Self::Share(side) => format!("{} will get it", name(side)),
            Self::Ghost(side, number) => format!("{} in move {number} of the line", name(side)),
            Self::Best => "the best move".to_owned(),
            Self::Grade(grade) => grade.name().to_owned(),
        }
    }

    /// Both sides' threats in `position`, and the cells beneath them.
    pub fn threats(position: &Position) -> Vec<(Cell, Self)> {
        let mut marks = Vec::new();
        for threat in threats(position) {
            marks.push((threat.cell, Self::Threat(threat.side, threat.is_odd())));
            marks.extend(
                threat
                    .poisoned
                    .map(|cell| (cell, Self::Avoid(threat.side.opponent()))),
            );
        }
        marks
    }

    /// The moves from `position` that lead up to a reason, and its cells; with no reason, the whole line.
    pub(super) fn explaining(position: &Position, telling: &Explanation) -> Vec<(Cell, Self)> {
        let lead_up = telling.lead_up();
        let mut marks = Self::line(
            position,
            if telling.idea().is_some() {
                &lead_up
            } else {
                &telling.line
            },
        );
        marks.extend(
            telling
                .threats()
                .iter()
                .map(|&(cell, side)| (cell, Self::Decisive(side))),
        );
        for side in Player::BOTH {
            marks.extend(
                telling
                    .share(side)
                    .iter()
                    .map(|&cell| (cell, Self::Share(side))),
            );
        }
        marks
    }

    pub(super) fn line(position: &Position, columns: &[usize]) -> Vec<(Cell, Self)> {
        let mut position = *position;
        let ghost = |(&column, number)| {
            let mark = (
                position.landing(column).ok()?,
                Self::Ghost(position.to_move(), number),
            );
            position = position.after(column).ok()?;
            Some(mark)
        };
        columns.iter().zip(1..).map_while(ghost).collect()
    }
}

impl State {
    /// The marks on the game's board. A line or a reason takes the place of the threats.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let position = self.game.position();
        match (
            self.line_shown(),
            self.telling().filter(|_| self.inspected().is_some()),
        ) {
            (Some(moves), _) => return Mark::line(position, &self.line()[..moves]),
            (None, Some(telling)) => return Mark::explaining(position, telling),
            _ => {}
        }
        let mut marks = if self.settings.threats {
            Mark::threats(position)
        } else {
            Vec::new()
        };
        if let Some((judgement, played)) = self.judgement().zip(self.game.last_move()) {
            let before = *self.game.prefix(self.game.moves().len() - 1).position();
            let is_error = judgement.grade.is_some_and(Grade::is_error);
            if let Some(telling) = Some(&judgement.explanation)
                .filter(|explanation| !explanation.is_empty())
                .filter(|telling| telling.column == judgement.column && !self.settings.threats)
            {
                marks = Mark::explaining(&before, telling);
                // A long line would bury the move that it is about, so then only the deciding threat is drawn.
                let is_brief = marks
                    .iter()
                    .all(|(_, mark)| !matches!(mark, Mark::Ghost(_, BRIEF_LINE..)));
                marks.retain(|&(cell, mark)| {
                    cell != played && (is_brief || matches!(mark, Mark::Decisive(_)))
                });
            }
            marks.extend(judgement.grade.map(|grade| (played, Mark::Grade(grade))));
            let best = judgement
                .best
                .iter()
                .filter(|_| is_error || judgement.grade == Some(Grade::Good));
            marks.extend(
                best.filter_map(|&column| Some((before.landing(column).ok()?, Mark::Best))),
            );
        }
        marks
    }
}
