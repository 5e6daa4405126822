//! Tests of variations. Exploring a variation never changes the main line, and only a take-back
//! does.

use crate::page::testing::*;

const FINISHED_GAME: &str = "47443256236533";

#[test]
fn a_checker_dropped_in_a_finished_game_starts_a_variation() {
    for reviewing in [false, true] {
        let mut tab = Tab::fresh("");
        tab.click_columns(FINISHED_GAME);
        let score = tab.match_score();
        assert_ne!(score, [0; 3]);
        if reviewing {
            tab.act(Play::ToggleReview);
        }
        tab.go_to_position(&FINISHED_GAME[..7]);
        tab = tab.reload();
        tab.click_columns("3");
        tab = tab.reload();
        assert_eq!(tab.moves(), "47443253");
        assert_eq!(tab.move_lines(), [FINISHED_GAME, "47443253"]);
        assert_eq!(
            (tab.saved_game_moves(), tab.match_score()),
            (vec![FINISHED_GAME.into()], score)
        );
        tab.act(Play::BackToGame);
        assert_eq!(
            tab.moves(),
            if reviewing {
                &FINISHED_GAME[..7]
            } else {
                FINISHED_GAME
            }
        );
    }
}

#[test]
fn replaying_an_existing_move_steps_forward_and_adds_no_variation() {
    let mut tab = Tab::fresh("?pos=4453");
    for _ in 0..2 {
        tab.step_cursor(CursorStep::Start);
        tab.click_columns("4");
        assert!(!tab.record().is_cursor_on_variation());
        tab.click_columns("12");
    }
    assert_eq!(tab.move_lines(), ["4453", "412"]);
}

#[test]
fn variations_tried_in_a_review_stay_in_one_game_and_never_score() {
    let mut tab = Tab::fresh("");
    tab.click_columns("1212121");
    tab.act(Play::ToggleReview);
    for moves in 0..6 {
        tab.go_to_position(&"1212121"[..moves]);
        tab.click_columns("7");
    }
    tab.go_to_position("121212");
    tab.click_columns("32");
    assert_eq!(tab.status_text(), "Black wins this variation");
    assert_eq!(
        (tab.saved_game_moves().len(), tab.move_lines().len()),
        (1, 8)
    );
    assert_eq!(tab.match_score(), [1, 0, 0]);
    tab.act(Play::BackToGame);
    assert_eq!(tab.moves(), "121212");
}

#[test]
fn a_take_back_changes_the_game_and_keeps_the_old_moves() {
    let mut tab = Tab::fresh("");
    tab.click_columns("4455662");
    tab.step_cursor(CursorStep::Undo);
    tab = tab.reload();
    tab.click_columns("1");
    assert_eq!(tab.move_lines(), ["4455661", "4455662"]);
}

#[test]
fn a_finished_game_stays_finished_after_undo() {
    let mut tab = Tab::fresh("");
    tab.click_columns("4455667");
    tab.step_cursor(CursorStep::Undo);
    tab = tab.reload();
    tab.click_columns("1");
    assert_eq!(tab.move_lines(), ["4455667", "4455661"]);
    assert_eq!(
        (tab.status_text(), tab.match_score()),
        ("Black's turn (variation)".into(), [1, 0, 0])
    );
}

#[test]
fn undo_on_an_earlier_position_is_only_a_step_back() {
    let mut tab = Tab::fresh("?pos=4455667");
    tab.go_to_position("445");
    tab.step_cursor(CursorStep::Undo);
    tab.click_columns("12");
    for (step, moves) in [
        (CursorStep::Undo, "441"),
        (CursorStep::Undo, "44"),
        (CursorStep::Redo, "441"),
    ] {
        tab.step_cursor(step);
        assert_eq!(tab.moves(), moves);
    }
    assert_eq!(tab.move_lines(), ["4455667", "4412"]);
}

#[test]
fn the_computer_does_not_move_in_a_variation_and_play_on_starts_a_new_game() {
    let mut tab = Tab::fresh("?pos=44");
    tab.act(Play::SetComputerSides([false, true]));
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    tab.step_cursor(CursorStep::Start);
    for column in ["1", "2", "3"] {
        tab.click_columns(column);
        tab.run_until_idle();
    }
    assert_eq!(tab.moves(), "123");
    tab.act(Play::PlayOnAgainstComputer);
    assert_eq!(
        tab.record().computer_level(Player::Black),
        Some(Level::Easy)
    );
    tab.run_until_idle();
    tab.click_columns("7");
    tab.run_until_idle();
    assert_eq!(
        (tab.moves().len(), tab.saved_game_moves()),
        (6, vec![tab.moves(), "44".into()])
    );
}

#[test]
fn cursor_steps_visit_every_variation() {
    let mut tab = Tab::fresh("?pos=4453");
    for (from, moves) in [("44", "12"), ("441", "7"), ("4", "66"), ("44", "3")] {
        tab.go_to_position(from);
        tab.click_columns(moves);
    }
    assert_eq!(tab.move_lines(), ["4453", "466", "4412", "4417", "443"]);
    tab.step_cursor(CursorStep::Start);
    for moves in ["46", "441", "4417", "443", "443"] {
        tab.step_cursor(CursorStep::NextVariation);
        assert_eq!(tab.moves(), moves);
    }
    for (step, moves) in [
        (CursorStep::PreviousVariation, "4417"),
        (CursorStep::Back, "441"),
        (CursorStep::End, "4412"),
        (CursorStep::PreviousVariation, "46"),
        (CursorStep::PreviousVariation, "44"),
        (CursorStep::Forward, "445"),
    ] {
        tab.step_cursor(step);
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn a_deleted_variation_comes_back_only_when_asked_for() {
    let mut tab = Tab::fresh("?pos=44");
    for (from, moves) in [("4", "123"), ("41", "7")] {
        tab.go_to_position(from);
        tab.click_columns(moves);
    }
    tab.go_to_position("412");
    tab.act(Play::DeleteVariation);
    assert_eq!(
        (tab.moves(), tab.move_lines()),
        ("4".into(), vec!["44".into()])
    );
    tab.press_notice_button();
    assert_eq!(tab.move_lines(), ["44", "4123", "417"]);

    tab.act(Play::DeleteVariation);
    tab = tab.reload();
    tab.click_columns("12");
    assert_eq!(tab.move_lines(), ["44", "412"]);
    let deleted = tab.record().tree.deleted_variations();
    tab.act(Action::RestoreVariations(deleted));
    assert_eq!(tab.move_lines(), ["44", "4123", "417"]);
}

#[test]
fn undo_in_a_review_takes_nothing_back() {
    let mut tab = Tab::fresh("?pos=4455667");
    tab.act(Play::ToggleReview);
    tab.step_cursor(CursorStep::Undo);
    tab.click_columns("1");
    assert_eq!(tab.move_lines(), ["4455667", "4455661"]);
}

#[test]
fn a_large_tree_lists_few_variations_and_each_from_where_it_begins() {
    let (mut record, mut rng) = (
        Tab::fresh("?pos=4444433333").record().clone(),
        fastrand::Rng::with_seed(3),
    );
    while record.tree.variation_move_count() < 5000 {
        let mut moves = record.game().moves()[..rng.usize(..10)].to_vec();
        moves.extend(std::iter::repeat_with(|| rng.usize(..7)).take(6));
        if Game::from_moves(Rules::STANDARD, moves.clone()).is_ok() {
            record.add_variation(&moves, 0);
        }
    }
    let outline = record.tree.outline();
    assert!(outline.flatten().len() > 1000);
    for branch in &outline.flatten()[1..] {
        for shown in [
            &branch.moves[..branch.shared_move_count.unwrap()],
            &branch.moves,
        ] {
            let listing = record.tree.outline_near(shown);
            assert!(
                listing
                    .flatten()
                    .iter()
                    .any(|listed| listed.moves == branch.moves)
            );
            assert!(listing.flatten().len() < 25);
        }
    }
}

#[test]
fn a_link_carries_the_game_its_variations_and_the_cursor_but_nothing_deleted() {
    let mut tab = Tab::fresh("?pos=4453&size=8x8&first=black");
    for (from, moves) in [("4", "12"), ("41", "8"), ("", "6")] {
        tab.go_to_position(from);
        tab.click_columns(moves);
    }
    tab.act(Play::DeleteVariation);
    for cursor_moves in ["4453", "44", "418", ""] {
        tab.go_to_position(cursor_moves);
        let mut imported = Tab::fresh("");
        imported.act_and_wait(Action::ImportPosition(format!(
            "https://example.org/{}",
            tab.share_link()
        )));
        for friend in [Tab::fresh(&tab.share_link()).reload(), imported] {
            assert_eq!(friend.move_lines(), ["4453", "412", "418"]);
            assert_eq!((friend.board(), friend.notice()), (tab.board(), None));
        }
    }
}

#[test]
fn a_link_omits_moves_taken_back_and_damaged_variations_are_reported() {
    let mut tab = Tab::fresh("?pos=4453");
    tab.step_cursor(CursorStep::Undo);
    assert_eq!(tab.share_link(), "?pos=445&size=7x6&connect=4");

    let tab = Tab::fresh("?pos=44#variations=41-1111111-4x-5.");
    assert_eq!(tab.move_lines(), ["44", "5", "41"]);
    assert!(
        tab.notice_text()
            .contains("variations or notes are missing")
    );
}

#[test]
fn a_link_with_thousands_of_variations_is_imported_whole() {
    let line = |number: usize| {
        let digits = (0..5).map(|place| (number / 7_usize.pow(place) % 7 + 1).to_string());
        "11223377".to_owned() + &String::from_iter(digits)
    };
    let is_legal = |moves: &String| crate::notation::read_link(&format!("?pos={moves}")).is_ok();
    let lines = Vec::from_iter((0..7_usize.pow(5)).map(line).filter(is_legal));
    let link = format!("?pos=4#variations={}", lines.join("-"));
    assert!(link.len() > crate::notation::MAX_BYTES);
    let mut tab = Tab::fresh("");
    tab.act_and_wait(Action::ImportPosition(link));
    assert_eq!(tab.move_lines().len(), 1 + lines.len());
}
