//! Tests that a change of name, side or level applies only to later moves and games.

use crate::page::testing::*;

/// Returns a tab in which the user has beaten Random, on a board where the first player can force a
/// win.
fn beat_random() -> Tab {
    let mut tab = Tab::fresh("?size=7x4&connect=3");
    tab.act(Play::SetLevel(Player::Black, Level::Random));
    while tab.board().outcome().is_none() {
        let columns = Solver::new(1).solve_columns(tab.board().position(), Goal::Score, || false);
        let best = columns
            .iter()
            .max_by_key(|open| open.bounds.lower())
            .unwrap();
        tab.click(&(best.column + 1).to_string());
        tab.settle();
    }
    tab
}

#[test]
fn a_new_name_takes_neither_the_win_nor_the_point() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click("1212121");
    tab.name("Cat", "Bob");
    assert_eq!(tab.status(), "Ann wins!");
    tab.act(Play::Rematch);
    tab = tab.reload();
    assert_eq!(
        (tab.rows(), tab.score()),
        (vec!["Ann | Bob | Ann won".into()], [0; 3])
    );
    tab.name("Bob", "Ann");
    assert_eq!(tab.score(), [0, 1, 0]);
}

/// Replaces Red's name one keystroke at a time, and leaves Settings open.
fn type_over(tab: &mut Tab, name: &str) {
    let old = tab.names()[0].to_owned();
    tab.act(Action::ShowSheet(Some(Sheet::Settings)));
    let kept = old
        .bytes()
        .zip(name.bytes())
        .take_while(|(old, new)| old == new)
        .count();
    let erased = (kept..old.len()).rev().map(|length| &old[..length]);
    for text in erased.chain((kept + 1..=name.len()).map(|length| &name[..length])) {
        tab.act(Play::Rename(Player::Red, text.into()));
    }
}

fn note(tab: &Tab) -> String {
    tab.game()
        .name_change_note(Player::Red, tab.shared().for_game())
        .unwrap()
        .text
}

#[test]
fn a_corrected_name_keeps_the_score_and_a_new_person_starts_at_0() {
    for (name, is_same) in [
        ("Cath", true),
        ("Kat", true),
        ("cat", true),
        ("Dr Cat", true),
        ("Eve", false),
        ("Dan", false),
        ("", false),
    ] {
        let mut tab = Tab::fresh("?red=Cat&black=Bob");
        tab.click("1212121");
        let seen = |tab: &Tab| (tab.rows().remove(0), tab.score());
        let same = (
            format!(
                "{0} | Bob | {0} won",
                if name.is_empty() { "Red" } else { name }
            ),
            [1, 0, 0],
        );
        let outcomes = [("Cat | Bob | Cat won".into(), [0; 3]), same];
        type_over(&mut tab, name);
        assert_eq!(seen(&tab), outcomes[usize::from(is_same)], "{name}");
        assert_eq!(note(&tab).contains("is a new player"), !is_same);
        tab.act(Play::SetSamePerson(Player::Red, !is_same));
        assert_eq!(seen(&tab.reload()), outcomes[usize::from(!is_same)]);
    }
}

#[test]
fn a_player_comes_back_under_the_name_that_they_had_before_a_correction() {
    let mut tab = Tab::fresh("?red=Bob&black=Ann");
    tab.click("1212121");
    tab.act(Play::Rematch);
    tab.name("Bobby", "Ann");
    tab.name("Carl", "Ann");
    type_over(&mut tab, "Bob");
    assert_eq!(
        (note(&tab), tab.score()),
        ("Bob is back, with their own score.".into(), [1, 0, 0])
    );
    for (is_known, score) in [(false, [0; 3]), (true, [1, 0, 0])] {
        tab.act(Play::SetSamePerson(Player::Red, is_known));
        assert_eq!(tab.score(), score);
    }
}

#[test]
fn names_typed_after_games_without_any_are_new_people_unless_they_say_otherwise() {
    let mut tab = Tab::fresh("");
    tab.click("1212121");
    tab.act(Play::Rematch);
    tab.name("Cat", "Dan");
    assert_eq!(tab.score(), [0; 3]);
    tab = tab.reload();
    tab.name("", "");
    assert_eq!(tab.score(), [1, 0, 0]);
    type_over(&mut tab, "Cat");
    assert_eq!(note(&tab), "Cat is a new player, and starts at 0.");
    tab.act(Play::SetSamePerson(Player::Red, true));
    assert_eq!(tab.score(), [1, 0, 0]);
}

#[test]
fn one_who_gives_a_name_during_their_first_game_is_one_player() {
    let mut tab = Tab::fresh("");
    tab.click("12");
    tab.name("Ann", "");
    tab.click("12121");
    assert_eq!(
        (tab.rows(), tab.score()),
        (vec!["Ann | Black | Ann won".into()], [1, 0, 0])
    );
}

#[test]
fn whoever_had_a_side_in_this_game_takes_it_back() {
    for moves in ["4", "445"] {
        let mut tab = Tab::fresh("?red=Ann&black=Bob");
        tab.click(moves);
        tab.act(Play::SetMode([false, true]));
        tab = tab.reload();
        tab.act(Play::SetMode([true, false]));
        assert_eq!(tab.names(), ["", "Bob"]);
        tab.act(Play::SetMode([false; 2]));
        assert_eq!(tab.names(), ["Ann", "Bob"]);
    }

    let mut tab = Tab::fresh("");
    tab.act(Play::SetMode([true; 2]));
    tab.act(Play::SetLevel(Player::Red, Level::Easy));
    tab.act(Play::SetLevel(Player::Black, Level::Hard));
    tab.act(Play::TogglePause);
    tab.deliver();
    tab.act(Play::TogglePause);
    tab.act(Play::SetMode([false, true]));
    tab.act(Play::SetMode([true, false]));
    assert_eq!(tab.record().computer_level(Player::Red), Some(Level::Easy));
}

#[test]
fn an_old_win_stays_its_winners_whoever_looks_back_on_it() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click("1212121");
    type_over(&mut tab, "Eve");
    tab.act(Action::ShowSheet(None));
    tab.step(CursorStep::Undo);
    tab.act(Play::SetMode([false, true]));
    tab.step(CursorStep::Redo);
    assert_eq!(
        (tab.status(), tab.rows()),
        ("Ann wins!".into(), vec!["Ann | Bob | Ann won".into()])
    );
}

#[test]
fn a_game_that_is_left_out_of_the_record_says_so() {
    let mut tab = Tab::fresh("");
    tab.click("1212");
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    while tab.board().outcome().is_none() {
        let column = tab.board().position().open_columns().next().unwrap();
        tab.click(&(column + 1).to_string());
        tab.settle();
    }
    assert!(tab.aside().starts_with("This game is not in your record"));
}

#[test]
fn a_name_follows_its_player_and_each_two_players_have_their_own_score() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click("1212121");
    for (computers, names, score) in [
        ([false, true], ["Ann", ""], [0; 3]),
        ([true, false], ["", "Ann"], [0; 3]),
        ([false, false], ["Bob", "Ann"], [0, 1, 0]),
    ] {
        tab.act(Play::SetMode(computers));
        tab = tab.reload();
        assert_eq!((tab.names(), tab.score()), (names, score));
    }
    assert_eq!(
        (
            tab.rows(),
            tab.shared().storage.match_score(&stored(&tab.browser)[0])
        ),
        (vec!["Ann | Bob | Ann won".into()], [1, 0, 0])
    );
}

#[test]
fn a_win_over_one_level_is_no_win_over_another() {
    let mut tab = beat_random();
    assert_eq!(tab.score(), [1, 0, 0]);
    tab.step(CursorStep::Undo);
    tab.run(Play::SetLevel(Player::Black, Level::Perfect));
    assert_eq!(tab.score(), [0; 3]);
    tab.act(NEW_GAME);
    assert_eq!(tab.rows(), ["You | Computer: Random | You won"]);
}

#[test]
fn a_game_that_changed_hands_names_everyone_who_moved() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob&size=4x4");
    tab.click("123");
    tab.run(Play::SetLevel(Player::Black, Level::Easy));
    assert_eq!(
        tab.reload().rows(),
        ["Ann | Bob, then Computer: Easy | Unfinished"]
    );
}

#[test]
fn a_watched_game_scores_for_no_person_and_can_be_gone_back_to() {
    let mut tab = Tab::fresh("?size=4x4&connect=3");
    tab.act(Play::SetMode([true; 2]));
    tab.run(Play::TogglePause);
    let watched = tab.moves();
    assert_ne!(tab.score(), [0; 3]);
    for leave in [Message::from(Play::SetMode([false, true])), NEW_GAME.into()] {
        tab.act(leave);
        assert_eq!((tab.moves(), tab.score()), (String::new(), [0; 3]));
        tab = tab.reload();
        tab.act(Action::BackToLastGame);
        assert_eq!(tab.moves(), watched);
    }
}
