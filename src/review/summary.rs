//! What a whole review comes to.

use super::{Grade, Judgement, Review};
use crate::rules::{Game, Outcome, Player};

impl Review {
    /// The moves that have been judged, each with its index.
    pub fn judged(&self) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        self.moves
            .iter()
            .enumerate()
            .filter_map(|(index, judgement)| Some((index, judgement.as_ref()?)))
    }

    pub(super) fn conclude(&mut self, game: &Game) {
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
        let summary = match (decided, turn) {
            (Some((index, judgement)), _) => decided_words(index + 1, judgement, game),
            (None, Some((index, judgement))) => match judgement.after {
                Some(result) => format!(
                    "From move {}, {}. Before that, too little is proven.",
                    index + 1,
                    standing(result)
                ),
                None => "Too little is proven to say who is winning.".to_owned(),
            },
            (None, None) => match self.judged().next().and_then(|(_, first)| first.before) {
                Some(Outcome::Win(winner)) => format!(
                    "{} was lost from the start, and {winner} never let the win go.",
                    winner.opponent()
                ),
                Some(Outcome::Draw) => {
                    "It was a draw from the start, and no move changed that.".to_owned()
                }
                None => "There are no moves to review.".to_owned(),
            },
        };
        (self.deciding, self.summary) = (decided.map(|(index, _)| index), summary);
    }
}

fn standing(result: Outcome) -> String {
    match result {
        Outcome::Win(winner) => format!("{winner} has a win"),
        Outcome::Draw => "it is a draw".to_owned(),
    }
}

fn decided_words(number: usize, judgement: &Judgement, game: &Game) -> String {
    let (side, column) = (judgement.side, judgement.column + 1);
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
    let decided = if game.outcome().is_some() {
        "decided the game"
    } else {
        "decides it so far"
    };
    format!("Move {number} {decided}: {side}'s column {column} {effect}.")
}
