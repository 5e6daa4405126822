//! Writes a review into a game, as marks, notes and variations.

use super::{Grade, Judgement, Review};
use crate::catalogue::tr;
use crate::notation::pgn::PgnGame;
use crate::wording::Wording;

impl Review {
    /// Adds this review to `game`, whose main line must be the moves that were reviewed. Whatever
    /// the game already has is kept, and nothing is added twice.
    pub(crate) fn annotate(&self, game: &mut PgnGame, wording: Wording) {
        // Other people will read the notes, so they call nobody "you".
        let wording = Wording {
            user_side: None,
            ..wording
        };
        let moves = game.game.moves().to_vec();
        for (index, judgement) in self.judged() {
            let mut sentences = judgement.note_sentences(wording);
            if self.turning_point == Some(index) {
                sentences.push(tr!(wording, "review-note-turning-point"));
            }
            let played = &moves[..=index];
            game.add_note(played, &sentences.join(" "));
            if let Some(mark) = judgement.grade.and_then(Grade::mark) {
                let annotation = game.annotations.entry(played.to_vec()).or_default();
                annotation.mark.get_or_insert(mark);
            }
            if let Some(better) = &judgement.better_move {
                let line = [&moves[..index], &[better.column]].concat();
                game.add_note(&line, &better.good_move_text(wording).unwrap_or_default());
                if !game.variations.iter().any(|old| old.starts_with(&line)) {
                    game.variations.push(line);
                }
            }
        }
    }
}

impl Judgement {
    /// Returns the grade and the reason for an error, and the reason for a notable good move.
    fn note_sentences(&self, wording: Wording) -> Vec<String> {
        match self.grade {
            Some(grade) if grade.is_error() => {
                let label = grade.label(wording);
                // `Losing` is proven. The other grades rest on the chances, which may be guessed.
                let heading = if self.is_guess && grade != Grade::Losing {
                    tr!(wording, "review-note-guessed-grade", grade = label)
                } else {
                    tr!(wording, "review-note-grade", grade = label)
                };
                vec![heading, self.reason_text(wording)]
            }
            Some(_) => Vec::from_iter(self.notable_reason_text(wording)),
            None => Vec::new(),
        }
    }
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests {
    use super::*;
    use crate::notation::pgn::{Annotation, MoveMark};
    use crate::rules::{Game, Player};
    use crate::solve::Solver;
    use std::time::Duration;

    const BLUNDER: [usize; 6] = [0, 1, 0, 1, 0, 2];
    const BLOCK: [usize; 6] = [0, 1, 0, 1, 0, 0];
    const BLUNDER_NOTE: &str =
        "Blunder. Black had to block column 1, where Red can now win. This was the turning point.";

    fn reviewed_game() -> (Review, PgnGame) {
        let game: Game = "1212131 (4x4, 4 in a row)".parse().unwrap();
        let review = crate::review::review(&game, &mut Solver::default(), Duration::from_secs(60));
        (review, game.into())
    }

    #[test]
    fn an_error_gets_a_mark_a_reason_and_the_better_move() {
        let (review, mut game) = reviewed_game();
        let against_computer = Wording {
            user_side: Some(Player::Black),
            ..Wording::default()
        };
        review.annotate(&mut game, against_computer);
        let blunder = &game.annotations[&BLUNDER[..]];
        assert_eq!(blunder.mark, Some(MoveMark::Blunder));
        assert_eq!(blunder.note, BLUNDER_NOTE);
        assert_eq!(game.variations, [BLOCK]);
        assert_eq!(
            game.annotations[&BLOCK[..]].note,
            "This blocks Red's line in column 1."
        );
        assert!(!game.annotations.contains_key(&BLUNDER[..1]));
    }

    #[test]
    fn what_the_game_has_is_kept_and_nothing_is_added_twice() {
        let (review, mut game) = reviewed_game();
        let own = Annotation {
            note: "I was short of time.".to_owned(),
            mark: Some(MoveMark::Interesting),
        };
        game.annotations.insert(BLUNDER.to_vec(), own);
        game.variations.push([&BLOCK[..], &[3]].concat());
        review.annotate(&mut game, Wording::default());
        let blunder = &game.annotations[&BLUNDER[..]];
        assert_eq!(blunder.mark, Some(MoveMark::Interesting));
        assert_eq!(
            blunder.note,
            format!("I was short of time.\n\n{BLUNDER_NOTE}")
        );
        assert_eq!(game.variations.len(), 1);

        let once = game.clone();
        review.annotate(&mut game, Wording::default());
        assert_eq!(game, once);
    }

    #[test]
    fn a_grade_that_rests_on_a_guess_says_so() {
        let (mut review, mut game) = reviewed_game();
        review.judgements[5].as_mut().unwrap().is_guess = true;
        review.annotate(&mut game, Wording::default());
        let note = &game.annotations[&BLUNDER[..]].note;
        assert!(note.starts_with("Blunder (this grade is a guess). "));
    }
}
