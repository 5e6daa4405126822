//! Tests of the opening drill.

use super::*;
use std::collections::HashSet;

fn open_drill(address: &str) -> Tab {
    let mut tab = Tab::fresh(address);
    assert!(tab.workers[WorkerId::Solve as usize].is_busy());
    tab.step_workers();
    assert!(tab.workers[WorkerId::Solve as usize].wants_book());
    tab.load_opening_book();
    tab.run_until_idle();
    tab
}

#[test]
fn the_computer_varies_its_reply_among_the_strong_defences() {
    let mut tab = open_drill("#puzzles&set=opening");
    let mut replies = HashSet::new();
    for _ in 0..40 {
        tab.act_and_wait(Learn::DropChecker(3));
        replies.insert(exercise_board(&tab).moves()[1] + 1);
        tab.act_and_wait(Learn::NextExercise);
    }
    assert_eq!(replies, HashSet::from([2, 3, 4, 5, 6]));
}

#[test]
fn any_winning_move_is_accepted_and_the_drill_continues_past_the_opening_book() {
    let mut tab = open_drill("#puzzles&set=opening");
    for _ in 0..6 {
        let before = exercise_board(&tab);
        let slowest = scored_columns(&before)
            .into_iter()
            .find(|open| open.bounds.lower() > 0)
            .unwrap();
        tab.act_and_wait(Learn::DropChecker(slowest.column));
        assert!(exercise(&tab).awaits_attempt());
        let kept = scored_columns(&exercise_board(&tab))
            .last()
            .unwrap()
            .bounds
            .lower();
        assert!((0..=1).contains(&(kept - slowest.bounds.lower())));
    }
    assert!(status_and_remark(&tab)[1].contains("You have kept the win through the opening!"));
    solve_exercise(&mut tab);
    assert!(tab.shared().storage.progress_facts().is_empty());
}

#[test]
fn a_wrong_move_is_rejected_and_its_position_returns_until_it_is_played_correctly() {
    let mut tab = open_drill("#puzzle=42&set=opening");
    tab.act_and_wait(Learn::DropChecker(3));
    assert_eq!(status_and_remark(&tab)[0], "Column 4 only draws");
    assert!(status_and_remark(&tab)[1].ends_with("Columns 2 and 6 would have kept it."));
    // A right move does not count as a correction if the user has just been shown the answer.
    tab.act_and_wait(Learn::DropChecker(5));
    let moves = write_moves(&exercise_board(&tab));
    tab = tab.reload();
    tab.load_opening_book();
    tab.run_until_idle();
    assert_eq!(
        (write_moves(&exercise_board(&tab)), moves.len()),
        (moves, 4)
    );

    let position_returns = |tab: &mut Tab| {
        (0..30).any(|_| {
            tab.act(Learn::NextExercise);
            write_moves(&exercise_board(tab)) == "42"
        })
    };
    for _ in 0..2 {
        assert!(position_returns(&mut tab));
        assert_eq!(exercise_label(&tab), "You missed this before");
        tab.act_and_wait(Learn::DropChecker(1));
        assert!(!position_returns(&mut tab));
        tab.visit("#puzzle=42&set=opening");
        play_worst_move(&mut tab);
    }
}

/// Starts the drill from Openings, with these moves on its board.
fn drill_from(moves: &str, side: Player) -> Tab {
    let mut tab = Tab::fresh(&format!("#openings&pos={moves}&side=second"));
    tab.act(Openings::StartDrill(side));
    tab.load_opening_book();
    tab.run_until_idle();
    tab
}

#[test]
fn a_drill_from_openings_survives_a_reload_restarts_there_and_leads_back() {
    let mut tab = drill_from("42", Player::Red);
    tab.act_and_wait(Learn::DropChecker(5));
    let moves = write_moves(&exercise_board(&tab));
    assert_eq!(moves.len(), 4);
    tab = tab.reload();
    assert_eq!(write_moves(&exercise_board(&tab)), moves);
    tab.act(Learn::NextExercise);
    assert_eq!(write_moves(&exercise_board(&tab)), "42");
    tab.act(Learn::Leave);
    assert_eq!(
        tab.address(),
        "#openings&pos=42&size=7x6&connect=4&side=second"
    );
}

#[test]
fn the_computer_moves_first_for_the_other_colour_and_a_lost_position_is_called_lost() {
    let mut tab = drill_from("", Player::Black);
    assert_eq!(write_moves(&exercise_board(&tab)), "4");
    assert_eq!(
        status_and_remark(&tab),
        [
            "You play Black",
            "With perfect play, this position is lost. Find the strongest move."
        ]
    );
    for checker_count in [3, 5, 7] {
        play_best_move(&mut tab);
        let board = exercise_board(&tab);
        assert_eq!(board.moves().len(), checker_count);
        assert!(scored_columns(&board).last().unwrap().bounds.upper() < 0);
        assert!(!status_and_remark(&tab)[1].contains("the win"));
    }
}

#[test]
fn a_drawn_position_is_drilled_as_a_draw() {
    let mut tab = drill_from("3", Player::Black);
    for checker_count in [3, 5, 7] {
        assert!(status_and_remark(&tab)[1].ends_with("Find a move that holds the draw."));
        play_best_move(&mut tab);
        let board = exercise_board(&tab);
        assert_eq!(board.moves().len(), checker_count);
        assert_eq!(
            scored_columns(&board).last().unwrap().bounds.score(),
            Some(0)
        );
    }
    play_worst_move(&mut tab);
}

#[test]
fn a_drill_that_leaves_the_user_no_move_says_so() {
    let mut tab = drill_from("121212", Player::Black);
    assert_eq!(status_and_remark(&tab)[0], "Nothing to practise");
    tab.visit("#puzzles&set=opening&from=1212121&as=red");
    assert_eq!(status_and_remark(&tab)[0], "Nothing to practise");
}
