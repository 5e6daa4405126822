//! Tests the tutor's feedback on an attempted move, against the solver.

use crate::common::{game, unfinished_game};
use crate::puzzles::{only_right_column, shipped_puzzles};
use connect_four::computer::Level;
use connect_four::internals::puzzle::play_game_between;
use connect_four::internals::tutor::{
    AttemptResult, Comment, ExercisePrompt, Feedback, Objective, Tutor, TutorReply,
};
use connect_four::review::review;
use connect_four::rules::{Game, Position, Rules};
use connect_four::solve::{Goal, Solver};
use connect_four::wording::Wording;
use std::time::Duration;

/// Runs the tutor until it replies. Panics if the tutor asks for the opening book.
fn tutor_reply(position: &Position, tried: Option<usize>, solver: &mut Solver) -> TutorReply {
    let mut tutor = Tutor::new(position, Objective::BestMove, tried).unwrap();
    loop {
        assert!(!tutor.wants_book(), "{position:?} {tried:?}");
        if let Some(advice) = tutor.advance(solver) {
            return advice;
        }
    }
}

fn exercise_prompt(position: &Position, solver: &mut Solver) -> ExercisePrompt {
    match tutor_reply(position, None, solver) {
        TutorReply::Prompt(prompt) => prompt,
        other => panic!("{other:?}"),
    }
}

/// Returns the tutor's feedback on playing `column`, and the game after the moves that the feedback
/// narrates.
fn feedback_for(game: &Game, column: usize, solver: &mut Solver) -> (Feedback, Game) {
    let TutorReply::Feedback(feedback) = tutor_reply(game.position(), Some(column), solver) else {
        panic!("no response");
    };
    let mut after = game.clone();
    for (column, _) in &feedback.narrated_moves {
        after.play(*column).unwrap();
    }
    assert!(feedback.narrated_moves[0].0 == column && feedback.narrated_moves.len() <= 6);
    (feedback, after)
}

#[test]
fn shipped_puzzles_are_judged_without_the_book_and_end_once_their_tactic_is_shown() {
    let (mut solver, mut judge) = (Solver::new(48), Solver::with_book());
    for (mut game, theme, objective, _) in shipped_puzzles().step_by(7) {
        let right = only_right_column(game.position(), &mut judge);
        let asked = exercise_prompt(game.position(), &mut solver);
        assert_eq!(
            (
                asked.right_column,
                asked
                    .instruction
                    .text(Wording::default())
                    .contains("defence")
            ),
            (right, objective == "defend")
        );
        for column in game
            .position()
            .open_columns()
            .filter(|&column| column != right)
        {
            let (feedback, _) = feedback_for(&game, column, &mut solver);
            assert_eq!(feedback.result, AttemptResult::Wrong);
            let (_, comments) = feedback.narrated_moves.last().unwrap();
            assert!(Comment::join(comments, Wording::default()).ends_with('.'));
        }
        let solved = (0..5).find_map(|_| {
            let column = exercise_prompt(game.position(), &mut solver).right_column;
            let feedback;
            (feedback, game) = feedback_for(&game, column, &mut solver);
            (feedback.result != AttemptResult::Continues).then_some(feedback)
        });
        let solved = solved.unwrap();
        assert_eq!(
            (solved.result, solved.highlighted_cells.is_empty()),
            (AttemptResult::Solved, theme == "wins-now")
        );
    }
}

#[test]
fn the_tutors_feedback_is_true_on_any_board() {
    let (mut solver, mut result_counts) = (Solver::new(8), [0; 4]);
    for seed in 0..600 {
        let (width, height, connect) = [
            (3, 3, 3),
            (4, 4, 3),
            (5, 4, 4),
            (6, 4, 4),
            (4, 6, 4),
            (7, 3, 3),
        ][seed % 6];
        let rules = Rules::new(width, height, connect).unwrap();
        let game = unfinished_game(rules, 3 + seed / 6 % (rules.cells() - 3), seed as u64);
        let columns = solver.solve_columns(game.position(), Goal::Score, || false);
        let best = columns
            .iter()
            .map(|open| open.bounds.lower())
            .max()
            .unwrap();
        let hinted = exercise_prompt(game.position(), &mut solver).right_column;
        for open in &columns {
            let (score, (feedback, _)) = (
                open.bounds.lower(),
                feedback_for(&game, open.column, &mut solver),
            );
            let headline = feedback.headline.text(Wording::default());
            let is_true = match (feedback.result, headline.as_str()) {
                (AttemptResult::Solved | AttemptResult::Continues, _) => {
                    score.signum() == best.signum()
                }
                (AttemptResult::Neutral, "Every column loses") => score == best && best < 0,
                (AttemptResult::Neutral, _) => score > 0 && open.column != hinted,
                (AttemptResult::Wrong, _) if score >= best || open.column == hinted => false,
                (_, headline) if headline.ends_with("only draws") => score == 0,
                (_, headline) => score < 0 || headline == "You missed a win",
            };
            assert!(is_true, "{game:?} {open:?} {feedback:?}");
            result_counts[feedback.result as usize] += 1;
        }
    }
    assert!(
        result_counts.iter().all(|&count| count >= 20),
        "{result_counts:?}"
    );
}

#[test]
fn feedback_on_a_wrong_move_gives_its_most_immediate_consequence() {
    let mut solver = Solver::with_book();
    for (moves, column, result, headline, checkers) in [
        ("353331566566", 1, AttemptResult::Wrong, "Column 1 loses", 2),
        (
            "73541534477456667546566745113",
            1,
            AttemptResult::Wrong,
            "You missed a win",
            2,
        ),
        ("44556", 1, AttemptResult::Neutral, "Every column loses", 2),
        ("434541", 5, AttemptResult::Wrong, "You missed a win", 2),
    ] {
        let (feedback, _) = feedback_for(&game(Rules::STANDARD, moves), column - 1, &mut solver);
        let actual = (
            feedback.result,
            feedback.headline.text(Wording::default()),
            feedback.narrated_moves.len(),
        );
        assert_eq!(
            actual,
            (result, headline.to_owned(), checkers),
            "{feedback:?}"
        );
    }
}

#[test]
fn winning_threats_are_told_from_the_learners_side() {
    let mut solver = Solver::with_book();
    for (moves, column, text) in [
        (
            "4455",
            3,
            "Now you can win in column 2 or 6, and only one can be blocked.",
        ),
        (
            "4434454333",
            1,
            "Now you can win in column 2, and if that is blocked, just above it.",
        ),
        (
            "414644334436535572373257257652677226",
            6,
            "Now the computer must play under a cell where you can win.",
        ),
        (
            "445",
            4,
            "The computer plays column 3. Now the computer can win in column 2 or 6, and only one can be blocked.",
        ),
    ] {
        let (feedback, _) = feedback_for(&game(Rules::STANDARD, moves), column - 1, &mut solver);
        let (_, comments) = feedback.narrated_moves.last().unwrap();
        assert_eq!(Comment::join(comments, Wording::default()), text);
    }
}

#[test]
fn when_correcting_a_mistake_the_tutor_agrees_with_the_review() {
    let (mut solver, mut mistake_count) = (Solver::with_book(), 0);
    let mut games = vec![game(Rules::STANDARD, "14731576")];
    games.extend(
        (0..12).map(|seed| play_game_between(Rules::STANDARD, [Level::Five, Level::Six], seed)),
    );
    for game in games {
        let review = review(&game, &mut solver, Duration::MAX);
        let mistakes = review
            .judged()
            .filter(|(_, judged)| judged.grade.unwrap().changes_result());
        for (index, judged) in mistakes {
            let mut ask = |tried| {
                let position = *game.prefix(index).position();
                let mut tutor = Tutor::new(&position, Objective::CorrectMistake, tried).unwrap();
                std::iter::repeat_with(|| tutor.advance(&mut solver))
                    .flatten()
                    .next()
                    .unwrap()
            };
            let better = judged.better_move.as_ref().unwrap().column;
            let [
                TutorReply::Prompt(prompt),
                TutorReply::Feedback(played),
                TutorReply::Feedback(better),
            ] = [None, Some(judged.column), Some(better)].map(&mut ask)
            else {
                panic!("{game} {index}");
            };
            let is_accepted = |feedback: &Feedback| {
                matches!(
                    feedback.result,
                    AttemptResult::Solved | AttemptResult::Continues
                )
            };
            assert!(
                !is_accepted(&played) && is_accepted(&better),
                "{game} {index}: {played:?} {better:?}"
            );
            assert!(
                judged.own_chances()[0] < 25
                    || !prompt.instruction.text(Wording::default()).contains("lost"),
                "{game} {index}"
            );
            mistake_count += 1;
        }
    }
    assert!(mistake_count >= 20, "{mistake_count}");
}
