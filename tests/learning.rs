//! Hints, reasons, lines and puzzles, as the page's state offers them.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::computer::Level;
use connect_four::page::record::Step;
use connect_four::page::state::*;
use connect_four::rules::{Cell, Game, Player};
use connect_four::solve::{Goal, Solver};
use tab::Tab;

/// Black holds threats on even rows of column 2, and Red runs out of other moves.
const ZUGZWANG: &str = "4444466343133113161165375566";

fn settled(address: &str, actions: impl IntoIterator<Item = Action>) -> Tab {
    let mut tab = Tab::fresh(address);
    tab.settle();
    for action in actions {
        tab.act(action);
        tab.settle();
    }
    tab
}

fn puzzle(tab: &mut Tab, action: PuzzleAction) {
    tab.act(Action::Puzzle(action));
    tab.settle();
}

fn on_board(tab: &Tab) -> Game {
    tab.state.drill().unwrap().game()
}

/// The open columns of the puzzle, from the worst to the best.
fn ranked(tab: &Tab) -> Vec<usize> {
    let mut columns = Solver::new(8).solve_columns(on_board(tab).position(), Goal::Score, || false);
    columns.sort_by_key(|open| open.bounds.lower());
    columns.iter().map(|open| open.column).collect()
}

fn solve(tab: &mut Tab) {
    while !tab.state.drill().unwrap().is_solved() {
        assert!(tab.state.drill().unwrap().is_asking());
        puzzle(tab, PuzzleAction::Drop(*ranked(tab).last().unwrap()));
    }
}

fn fail(tab: &mut Tab) {
    puzzle(tab, PuzzleAction::Drop(ranked(tab)[0]));
    assert!(tab.state.drill().unwrap().is_refuted());
}

#[test]
fn a_hint_gives_the_idea_and_then_the_column() {
    let mut tab = settled("?pos=4455&size=8x8", [Action::Hint]);
    assert!(tab.state.remark_words().contains("two threats"));
    assert!(
        tab.state.hinted_column().is_none() && !tab.state.remark_words().contains(char::is_numeric)
    );
    tab.act(Action::Hint);
    assert!(matches!(tab.state.hinted_column(), Some(2 | 5)));
}

#[test]
fn an_inspected_column_has_its_reason_drawn_and_its_line_can_be_kept() {
    let mut tab = settled(
        &format!("?pos={ZUGZWANG}"),
        [Action::ToggleAnalysis, Action::Inspect(Some(6))],
    );
    assert!(tab.state.remark_words().contains("zugzwang"));
    assert!(
        tab.state
            .marks()
            .contains(&(Cell { column: 1, row: 1 }, Mark::Decisive(Player::Black)))
    );
    assert!(
        tab.state
            .marks()
            .iter()
            .any(|(_, mark)| *mark == Mark::Share(Player::Red))
    );

    tab.act(Action::ShowLine(Some(2)));
    assert_eq!(
        tab.state.marks()[0],
        (Cell { column: 6, row: 1 }, Mark::Ghost(Player::Red, 1))
    );
    assert_eq!(tab.state.marks().len(), 2);
    tab.act(Action::KeepLine);
    assert_eq!(
        (tab.moves().len(), tab.saved()),
        (ZUGZWANG.len() + 2, vec![ZUGZWANG.into()])
    );
    tab = tab.reload();
    tab.step(Step::End);
    assert_eq!(tab.state.status().to_string(), "Black wins this variation");
}

#[test]
fn learning_goes_through_the_persons_own_errors_and_keeps_them_for_later() {
    let mut tab = settled(
        "?pos=1144&size=4x4&connect=3",
        [
            Action::SetLevel(Player::Black, Level::Random),
            Action::ToggleReview,
        ],
    );
    let errors = tab.state.own_errors();
    assert!(
        !errors.is_empty()
            && errors
                .iter()
                .all(|game| game.position().to_move() == Player::Red)
    );
    tab.act(Action::LearnFromMistakes);
    for error in &errors {
        tab.settle();
        assert_eq!(on_board(&tab), *error);
        assert!(
            tab.state.drill().unwrap().marks().is_empty() && tab.state.hinted_column().is_none()
        );
        fail(&mut tab);
        puzzle(&mut tab, PuzzleAction::Retry);
        solve(&mut tab);
        assert_eq!(on_board(&tab).moves().len(), error.moves().len() + 1);
        puzzle(&mut tab, PuzzleAction::Next);
    }
    assert_eq!(
        (tab.state.screen(), tab.state.is_reviewing(), tab.lines()),
        (Screen::Game, true, vec!["1144".into()])
    );

    tab = Tab::open(&tab.browser, "#puzzles");
    for left in (0..=errors.len()).rev() {
        puzzle(&mut tab, PuzzleAction::Choose(Set::Mistakes));
        assert_eq!(
            tab.state.puzzle_label(),
            if left > 0 {
                format!("Mistake 1 of {left}")
            } else {
                String::new()
            }
        );
        if left > 0 {
            solve(&mut tab);
        }
    }
}

#[test]
fn a_puzzle_accepts_any_move_that_keeps_the_result_and_refutes_the_others() {
    let mut tab = settled("#puzzle=1717&size=7x4&connect=3&first=black", []);
    assert_eq!(
        tab.state.puzzle_words(),
        ("Black to move".into(), "Find a move that wins.".into())
    );
    puzzle(&mut tab, PuzzleAction::Drop(3));
    assert_eq!(tab.state.puzzle_words().0, "Column 4 loses");
    assert!(!tab.state.drill().unwrap().marks().is_empty());
    puzzle(&mut tab, PuzzleAction::Drop(0));
    assert_eq!(tab.state.puzzle_words().0, "Solved, with help");

    // Column 4 would win at once; column 1 wins in 8.
    let mut tab = Tab::fresh("#puzzle=414141");
    tab.workers[WorkerId::Solve as usize]
        .set_book(include_bytes!("../assets/book-7x6.bin").to_vec())
        .unwrap();
    puzzle(&mut tab, PuzzleAction::Drop(0));
    assert_eq!(on_board(&tab).moves().len(), 8);
    solve(&mut tab);
    assert!(tab.saved().is_empty());
}

#[test]
fn the_level_follows_the_results_and_only_a_first_try_counts() {
    let mut tab = settled("#puzzles", []);
    let mut seen = Vec::new();
    for solved in 0..7 {
        assert_eq!(tab.state.drill().unwrap().rating.unwrap().1, 1 + solved / 3);
        assert!(!seen.contains(&on_board(&tab)));
        seen.push(on_board(&tab));
        solve(&mut tab);
        puzzle(&mut tab, PuzzleAction::Next);
    }
    assert_eq!(
        (tab.state.standing().level, tab.state.standing().streak),
        (3, 7)
    );
    let hard = on_board(&tab);
    fail(&mut tab);
    tab = tab.reload();
    tab.settle();
    assert_eq!(on_board(&tab), hard);
    solve(&mut tab);
    assert_eq!(
        (tab.state.standing().level, tab.state.standing().streak),
        (2, 0)
    );
}

#[test]
fn the_daily_puzzle_is_everyones_and_progress_follows_tabs_and_exports() {
    let daily = || {
        settled(
            "#puzzles",
            [Action::Puzzle(PuzzleAction::Choose(Set::Daily))],
        )
    };
    let (mut home, mut away) = (daily(), daily());
    assert_eq!(on_board(&home), on_board(&away));
    let mut beside = Tab::open(&home.browser, "#puzzles");
    solve(&mut home);
    let standing = Standing {
        level: 1,
        streak: 1,
        days: 1,
    };
    beside.hear();
    assert_eq!(
        [home.state.standing(), beside.state.standing()],
        [standing; 2]
    );

    home.act(Action::ExportGames);
    for _ in 0..2 {
        away.act(Action::Show(Screen::SavedGames));
        away.act(Action::ImportGames(home.downloads[0].clone()));
        away.act(Action::Show(Screen::Puzzles));
        assert_eq!(away.state.standing(), standing);
    }
}

#[test]
fn stored_progress_opens_whole() {
    let items: std::collections::BTreeMap<String, String> =
        serde_json::from_str(include_str!("data/storage-v2/puzzles.json")).unwrap();
    let mut tab = Tab::open(&tab::Browser::holding(items), "#puzzles");
    // The tests' clock stands at day 20833, so that run of days goes on.
    assert_eq!(
        tab.state.standing(),
        Standing {
            level: 2,
            streak: 3,
            days: 2
        }
    );
    puzzle(&mut tab, PuzzleAction::Choose(Set::Mistakes));
    assert_eq!(
        (on_board(&tab).moves(), tab.state.puzzle_label().as_str()),
        (&[1, 3][..], "Mistake 1 of 1")
    );
}

#[test]
fn a_bad_link_or_a_missing_file_is_told_and_next_tries_again() {
    let mut tab = Tab::fresh("#puzzle=1212121");
    assert!(matches!(tab.state.notice(), Some(Notice::BadLink(_))));
    tab.mail.clear();
    puzzle(
        &mut tab,
        PuzzleAction::Fetched(Some("<html>Please log in</html>".into())),
    );
    assert_eq!(tab.state.puzzle_words().0, "No puzzles");
    puzzle(&mut tab, PuzzleAction::Next);
    assert!(tab.state.drill().is_some());
}
