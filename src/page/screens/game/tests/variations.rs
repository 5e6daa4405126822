//! Tests of variations. Exploring a variation never changes the main line, and only a take-back
//! does.

use crate::page::testing::*;

const FINISHED: &str = "47443256236533";

#[test]
fn a_checker_dropped_in_a_finished_game_starts_a_variation() {
    for reviewing in [false, true] {
        let mut tab = Tab::fresh("");
        tab.click(FINISHED);
        let score = tab.score();
        assert_ne!(score, [0; 3]);
        if reviewing {
            tab.act(Play::ToggleReview);
        }
        tab.go_to(&FINISHED[..7]);
        tab = tab.reload();
        tab.click("3");
        tab = tab.reload();
        assert_eq!(tab.moves(), "47443253");
        assert_eq!(tab.lines(), [FINISHED, "47443253"]);
        assert_eq!((tab.saved(), tab.score()), (vec![FINISHED.into()], score));
        tab.act(Play::BackToGame);
        assert_eq!(
            tab.moves(),
            if reviewing { &FINISHED[..7] } else { FINISHED }
        );
    }
}

#[test]
fn a_move_that_is_already_there_steps_forward() {
    let mut tab = Tab::fresh("?pos=4453");
    for _ in 0..2 {
        tab.step(CursorStep::Start);
        tab.click("4");
        assert!(!tab.record().is_cursor_on_variation());
        tab.click("12");
    }
    assert_eq!(tab.lines(), ["4453", "412"]);
}

#[test]
fn tries_from_a_review_make_one_game_and_never_score() {
    let mut tab = Tab::fresh("");
    tab.click("1212121");
    tab.act(Play::ToggleReview);
    for moves in 0..6 {
        tab.go_to(&"1212121"[..moves]);
        tab.click("7");
    }
    tab.go_to("121212");
    tab.click("32");
    assert_eq!(tab.status(), "Black wins this variation");
    assert_eq!((tab.saved().len(), tab.lines().len()), (1, 8));
    assert_eq!(tab.score(), [1, 0, 0]);
    tab.act(Play::BackToGame);
    assert_eq!(tab.moves(), "121212");
}

#[test]
fn a_take_back_changes_the_game_and_keeps_the_old_moves() {
    let mut tab = Tab::fresh("");
    tab.click("4455662");
    tab.step(CursorStep::Undo);
    tab = tab.reload();
    tab.click("1");
    assert_eq!(tab.lines(), ["4455661", "4455662"]);
}

#[test]
fn a_finished_game_stays_finished_after_undo() {
    let mut tab = Tab::fresh("");
    tab.click("4455667");
    tab.step(CursorStep::Undo);
    tab = tab.reload();
    tab.click("1");
    assert_eq!(tab.lines(), ["4455667", "4455661"]);
    assert_eq!(
        (tab.status(), tab.score()),
        ("Black's turn (variation)".into(), [1, 0, 0])
    );
}

#[test]
fn undo_on_an_earlier_position_is_only_a_step_back() {
    let mut tab = Tab::fresh("?pos=4455667");
    tab.go_to("445");
    tab.step(CursorStep::Undo);
    tab.click("12");
    for (step, moves) in [
        (CursorStep::Undo, "441"),
        (CursorStep::Undo, "44"),
        (CursorStep::Redo, "441"),
    ] {
        tab.step(step);
        assert_eq!(tab.moves(), moves);
    }
    assert_eq!(tab.lines(), ["4455667", "4412"]);
}

#[test]
fn the_computer_is_quiet_in_a_variation_and_plays_on_in_a_new_game() {
    let mut tab = Tab::fresh("?pos=44");
    tab.act(Play::SetMode([false, true]));
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    tab.step(CursorStep::Start);
    for column in ["1", "2", "3"] {
        tab.click(column);
        tab.settle();
    }
    assert_eq!(tab.moves(), "123");
    tab.act(Play::PlayOnAgainstComputer);
    assert_eq!(
        tab.record().computer_level(Player::Black),
        Some(Level::Easy)
    );
    tab.settle();
    tab.click("7");
    tab.settle();
    assert_eq!(
        (tab.moves().len(), tab.saved()),
        (6, vec![tab.moves(), "44".into()])
    );
}

#[test]
fn the_steps_walk_every_variation() {
    let mut tab = Tab::fresh("?pos=4453");
    for (from, moves) in [("44", "12"), ("441", "7"), ("4", "66"), ("44", "3")] {
        tab.go_to(from);
        tab.click(moves);
    }
    assert_eq!(tab.lines(), ["4453", "466", "4412", "4417", "443"]);
    tab.step(CursorStep::Start);
    for moves in ["46", "441", "4417", "443", "443"] {
        tab.step(CursorStep::NextVariation);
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
        tab.step(step);
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn a_deleted_variation_comes_back_only_when_asked_for() {
    let mut tab = Tab::fresh("?pos=44");
    for (from, moves) in [("4", "123"), ("41", "7")] {
        tab.go_to(from);
        tab.click(moves);
    }
    tab.go_to("412");
    tab.act(Play::DeleteVariation);
    assert_eq!((tab.moves(), tab.lines()), ("4".into(), vec!["44".into()]));
    tab.accept_offer();
    assert_eq!(tab.lines(), ["44", "4123", "417"]);

    tab.act(Play::DeleteVariation);
    tab = tab.reload();
    tab.click("12");
    assert_eq!(tab.lines(), ["44", "412"]);
    let deleted = tab.record().tree.deleted_variations();
    tab.act(Action::RestoreVariations(deleted));
    assert_eq!(tab.lines(), ["44", "4123", "417"]);
}

#[test]
fn undo_in_a_review_takes_nothing_back() {
    let mut tab = Tab::fresh("?pos=4455667");
    tab.act(Play::ToggleReview);
    tab.step(CursorStep::Undo);
    tab.click("1");
    assert_eq!(tab.lines(), ["4455667", "4455661"]);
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
fn a_link_carries_the_game_its_variations_and_the_place_but_nothing_deleted() {
    let mut tab = Tab::fresh("?pos=4453&size=8x8&first=black");
    for (from, moves) in [("4", "12"), ("41", "8"), ("", "6")] {
        tab.go_to(from);
        tab.click(moves);
    }
    tab.act(Play::DeleteVariation);
    for place in ["4453", "44", "418", ""] {
        tab.go_to(place);
        let mut imported = Tab::fresh("");
        imported.run(Action::Import(format!(
            "https://example.org/{}",
            tab.link()
        )));
        for friend in [Tab::fresh(&tab.link()).reload(), imported] {
            assert_eq!(friend.lines(), ["4453", "412", "418"]);
            assert_eq!((friend.board(), friend.notice()), (tab.board(), None));
        }
    }
}

#[test]
fn a_link_leaves_out_a_take_back_and_names_a_damaged_variation() {
    let mut tab = Tab::fresh("?pos=4453");
    tab.step(CursorStep::Undo);
    assert_eq!(tab.link(), "?pos=445&size=7x6&connect=4");

    let tab = Tab::fresh("?pos=44#variations=41-1111111-4x-5.");
    assert_eq!(tab.lines(), ["44", "5", "41"]);
    assert!(
        tab.notice()
            .unwrap()
            .text()
            .contains("variations are missing")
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
    tab.run(Action::Import(link));
    assert_eq!(tab.lines().len(), 1 + lines.len());
}
