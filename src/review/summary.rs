//! What a whole review comes to.

use super::{Grade, Judgement, Review};
use crate::rules::{Game, Outcome, Player};
use crate::wording::Wording;
use serde::{Deserialize, Serialize};

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Conclusion {
    /// By the move with this index.
    Decided {
        index: usize,
        is_over: bool,
    },
    /// The result is proven from the move with this index on, and not before.
    ProvenFrom {
        index: usize,
        result: Outcome,
    },
    NotProven,
    /// No move changed this result.
    Unchanged(Outcome),
    NoMoves,
    /// The board was set up, and not played on.
    OnlyMadeUp,
}

impl Review {
    /// The moves that have been judged, each with its index.
    pub fn judged(&self) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        self.moves
            .iter()
            .enumerate()
            .filter_map(|(index, judgement)| Some((index, judgement.as_ref()?)))
    }

    pub(super) fn conclude(&mut self, game: &Game, made_up: usize) {
        self.accuracy = Player::BOTH.map(|side| {
            // Where every column scores the same, there was nothing to get right.
            let own = self.judged().filter(|&(index, judgement)| {
                judgement.side == side
                    && judgement.best.len() < game.prefix(index).position().open_columns().count()
            });
            let points: Vec<u32> = own
                .filter_map(|(_, judgement)| judgement.grade?.points())
                .collect();
            let count = points.len() as u32;
            (points.iter().sum::<u32>() + count / 2)
                .checked_div(count)
                .map(|mean| mean as u8)
        });
        // Going back from the end, the first move that is not proven to have kept the result.
        let turn = self.judged().rfind(|(_, judgement)| {
            judgement.before.is_none() || judgement.before != judgement.after
        });
        let decided = turn.filter(|(_, judgement)| {
            judgement
                .grade
                .is_some_and(|grade| grade.changes_result() || grade == Grade::Losing)
        });
        let deciding = decided.map(|(index, _)| index);
        self.conclusion = Some(match (decided, turn) {
            (Some((index, _)), _) => Conclusion::Decided {
                index,
                is_over: game.outcome().is_some(),
            },
            (None, Some((index, judgement))) => match judgement.after {
                Some(result) => Conclusion::ProvenFrom { index, result },
                None => Conclusion::NotProven,
            },
            (None, None) => match self.judged().next().and_then(|(_, first)| first.before) {
                Some(result) => Conclusion::Unchanged(result),
                None if made_up > 0 => Conclusion::OnlyMadeUp,
                None => Conclusion::NoMoves,
            },
        });
        self.deciding = deciding;
        self.summary = self.words(Wording::default());
    }

    /// [`Self::summary`], in any wording.
    #[doc(hidden)]
    pub fn words(&self, wording: Wording) -> String {
        let Some(conclusion) = self.conclusion else {
            return String::new();
        };
        match conclusion {
            Conclusion::Decided { index, is_over } => self.moves[index]
                .as_ref()
                .map(|judgement| decided_words(index + 1, judgement, is_over, wording))
                .unwrap_or_default(),
            Conclusion::ProvenFrom { index, result } => format!(
                "From move {}, {}. Before that, too little is proven.",
                index + 1,
                standing(result, wording)
            ),
            Conclusion::NotProven => "Too little is proven to say who is winning.".to_owned(),
            Conclusion::Unchanged(Outcome::Win(winner)) => format!(
                "{} was lost from the start, and {} never let the win go.",
                wording.name(winner.opponent()),
                wording.name(winner)
            ),
            Conclusion::Unchanged(Outcome::Draw) => {
                "It was a draw from the start, and no move changed that.".to_owned()
            }
            Conclusion::NoMoves => "There are no moves to review.".to_owned(),
            Conclusion::OnlyMadeUp => {
                "This board was set up, not played, so there are no moves to review.".to_owned()
            }
        }
    }
}

fn standing(result: Outcome, wording: Wording) -> String {
    match result {
        Outcome::Win(winner) => format!("{} has a win", wording.name(winner)),
        Outcome::Draw => "it is a draw".to_owned(),
    }
}

fn decided_words(number: usize, judgement: &Judgement, is_over: bool, wording: Wording) -> String {
    let (side, column) = (
        wording.name(judgement.side),
        wording.column(judgement.column),
    );
    // The game may have been lost before, so this move is not said to have decided it.
    if judgement.grade == Some(Grade::Losing) {
        return format!(
            "Move {number}: {side}'s column {column} allowed a proven win. Earlier, too little is proven."
        );
    }
    let effect = match (judgement.before, judgement.after) {
        (_, Some(Outcome::Draw)) => "let a win slip to a draw",
        (Some(Outcome::Win(_)), _) => "turned a win into a loss",
        (Some(Outcome::Draw), _) => "turned a draw into a loss",
        (None, _) => "lost, when another move would not",
    };
    let decided = if is_over {
        "decided the game"
    } else {
        "decides it so far"
    };
    format!("Move {number} {decided}: {side}'s column {column} {effect}.")
}
