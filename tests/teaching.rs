//! The game tree, the editor, and links and settings for a class, on the page's state.

#![cfg(not(target_family = "wasm"))]

#[path = "common/by_hand.rs"]
mod by_hand;
mod common;
#[path = "common/tab.rs"]
mod tab;

use by_hand::by_hand;
use common::{any_rules, seeded, unfinished_game};
use connect_four::count::Tally;
use connect_four::notation::write_link;
use connect_four::page::state::{Action, EditAction, Notice, Screen, TreeAction};
use connect_four::page::storage::Settings;
use connect_four::rules::{Cell, Player};
use connect_four::text::figure::Quantity;
use connect_four::text::sums::equation;
use proptest::prelude::*;
use tab::{Tab, columns};

fn fields(tally: Option<Tally>) -> [u128; 4] {
    match tally {
        Some(Tally::Exact(c)) => [c.red_wins, c.black_wins, c.draws, c.calls],
        other => panic!("not exact: {other:?}"),
    }
}

fn settled(address: &str) -> Tab {
    let mut tab = Tab::fresh(address);
    tab.settle();
    tab
}

fn sum_words(tab: &Tab, depth: usize, quantity: Quantity) -> String {
    let node = &tab.state.open_nodes()[depth];
    let parts: Vec<Tally> = node.children.iter().filter_map(|child| child.2).collect();
    equation(node.sum.unwrap(), &parts, quantity, Default::default()).replace('\u{a0}', " ")
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_node_on_show_has_the_recursions_counts(rules in any_rules(), seed: u64, take_wins: bool) {
        let game = unfinished_game(rules, rules.cells() - 8, seed);
        prop_assume!(game.moves().len() + 8 == rules.cells());
        let mut tab = settled(&format!("{}&take-wins={}&analyze=1", write_link(&game), u8::from(take_wins)));
        prop_assert_eq!(fields(tab.state.analysis().unwrap().total), by_hand(game.position(), take_wins));
        tab.act(Action::Show(Screen::Tree));
        let mut rng = fastrand::Rng::with_seed(seed);
        while let Some(node) = tab.state.open_nodes().pop() && let Some(child) = rng.choice(&node.children) {
            tab.act(Action::Tree(TreeAction::Open([node.path, vec![child.0]].concat())));
        }
        tab.settle();
        prop_assert!(tab.state.open_nodes().len() > 1);
        for node in tab.state.open_nodes() {
            prop_assert_eq!([fields(node.tally), fields(node.sum)], [by_hand(&node.position, take_wins); 2]);
            for (_, position, tally) in node.children {
                prop_assert_eq!(fields(tally), by_hand(&position, take_wins));
            }
        }
    }
}

#[test]
fn a_trees_link_shows_its_sums_and_leaves_the_game_alone() {
    let mut tab = Tab::fresh("");
    tab.click("44");
    tab.act(Action::Visit("#tree=2&size=3x3".into()));
    tab.settle();
    assert_eq!(
        sum_words(&tab, 0, Quantity::NetWins),
        "Net wins: +230 = 112 + 6 + 112"
    );
    assert_eq!(
        sum_words(&tab, 1, Quantity::NetWins),
        "Net wins: +6 = 14 + (-22) + 14"
    );
    assert_eq!(
        sum_words(&tab, 1, Quantity::Calls),
        "Recursion calls: 1,103 = 1 + 425 + 252 + 425"
    );
    assert_eq!((tab.moves(), tab.saved().len()), ("44".into(), 1));
    tab.act(Action::Tree(TreeAction::PutOnBoard(columns("21"))));
    assert_eq!(tab.saved(), ["21", "44"]);
    assert!(matches!(tab.state.notice(), Some(Notice::Left(_))));
}

#[test]
fn a_node_of_the_boards_own_tree_becomes_a_variation() {
    let mut tab = Tab::fresh("?pos=12&size=3x3");
    tab.act(Action::Show(Screen::Tree));
    tab.act(Action::Tree(TreeAction::PutOnBoard(columns("33"))));
    assert_eq!(
        (tab.state.screen(), tab.moves()),
        (Screen::Game, "1233".into())
    );
    assert_eq!(tab.lines(), ["12", "1233"]);
}

#[test]
fn an_open_estimate_is_the_sum_of_its_children_and_every_level_soon_has_figures() {
    let mut tab = Tab::fresh("#tree=45&size=8x8");
    while tab.state.open_nodes()[0].sum.is_none() {
        tab.work();
        std::mem::take(&mut tab.mail)
            .into_iter()
            .for_each(|action| tab.act(action));
    }
    let nodes = tab.state.open_nodes();
    assert!(tab.workers[0].is_busy());
    assert_eq!(
        [nodes[0].children[3].2, nodes[1].children[4].2],
        [nodes[1].sum, nodes[2].sum]
    );
    assert!(
        sum_words(&tab, 0, Quantity::NetWins).contains('±')
            && sum_words(&tab, 0, Quantity::NetWins).ends_with("≈ the sum of those below")
    );
    tab.act(Action::Show(Screen::Game));
    assert!(!tab.workers[0].is_busy());
}

#[test]
fn the_recursion_survives_a_reload_plays_to_its_end_and_follows_take_wins() {
    let mut tab = settled("#tree=11&size=3x3");
    tab.act(Action::Tree(TreeAction::Recurse(columns("11"))));
    tab.act(Action::Tree(TreeAction::GoTo(17)));
    let before = tab.state.recursion().unwrap().0.clone();
    let mut tab = tab.reload();
    assert_eq!(tab.state.recursion(), Some((&before, false)));
    let play_out = |tab: &mut Tab| {
        tab.act(Action::Tree(TreeAction::TogglePlay));
        tab.settle();
        let (stepper, is_playing) = tab.state.recursion().unwrap();
        assert!(!is_playing);
        (stepper.current().value().unwrap(), stepper.calls() as u128)
    };
    assert_eq!(play_out(&mut tab), (29, 262));
    tab.act(Action::Configure(Settings {
        take_wins: true,
        ..tab.state.settings()
    }));
    assert_eq!(
        play_out(&mut tab).1,
        by_hand(&tab.state.open_nodes()[2].position, true)[3]
    );
}

#[test]
fn a_damaged_link_opens_what_it_can() {
    assert_eq!(settled("#tree=11112&size=3x3").state.open_nodes().len(), 4);
    assert_eq!(
        settled("#tree=x9&size=3x3&step=-1")
            .state
            .open_nodes()
            .len(),
        1
    );
    assert!(
        Tab::fresh("#tree=&size=9x9&step=99999999")
            .state
            .recursion()
            .is_none()
    );
    assert!(
        settled("#tree=&size=3x3&step=99999999")
            .state
            .recursion()
            .unwrap()
            .0
            .is_done()
    );
    assert!(matches!(
        settled("#tree=1&size=1x1").state.notice(),
        Some(Notice::BadLink(_))
    ));
    assert!(
        settled(&format!("#edit={}", "ér".repeat(200)))
            .state
            .edited()
            .unwrap()
            .is_err()
    );
}

#[test]
fn the_editor_says_why_a_board_cannot_arise() {
    for (cells, words, names_cell) in [
        (
            "---r",
            "column 1, row 2 from the bottom, floats over an empty cell.",
            true,
        ),
        ("rr", "Red has 2 and Black has 0", false),
        ("rb-rb-rb", "both sides have a line", false),
        ("rrrbb-b", "play went on after Red's win", true),
        (
            "b--r",
            "no order of alternating moves builds this board",
            true,
        ),
    ] {
        let mut tab = settled(&format!("#edit={cells}&size=3x3"));
        let (why, fault) = tab.state.edited().unwrap().unwrap_err();
        assert!(why.contains(words), "{why}");
        assert_eq!(fault.is_some(), names_cell, "{why}");
        assert!(
            !names_cell
                || why.contains(&format!(
                    "column {}, row {}",
                    fault.unwrap().column + 1,
                    fault.unwrap().row + 1
                ))
        );
        tab.act(Action::Edit(EditAction::Use));
        assert_eq!(tab.state.screen(), Screen::Editor);
    }
}

#[test]
fn an_edited_board_survives_a_reload_and_either_colour_may_move() {
    let mut tab = Tab::fresh("?pos=1&size=3x3");
    tab.act(Action::Show(Screen::Editor));
    tab.act(Action::Edit(EditAction::Tap(Cell { column: 2, row: 0 })));
    tab.act(Action::Edit(EditAction::SetToMove(Player::Black)));
    let mut tab = tab.reload();
    tab.settle();
    assert_eq!(
        tab.state.edited().unwrap().unwrap(),
        "This board can arise. Black to move."
    );
    tab.act(Action::Edit(EditAction::Use));
    assert_eq!(
        write_link(tab.state.game()),
        "?pos=31&size=3x3&connect=3&first=black"
    );
    assert_eq!(tab.saved(), ["31", "1"]);
}

#[test]
fn a_class_link_opens_with_its_switches_and_is_copied_with_them() {
    let link = "?pos=&size=3x3&connect=3&analyze=1&take-wins=1&columns-from=0";
    let mut tab = settled(link);
    assert_eq!(
        fields(tab.state.analysis().unwrap().columns[0].unwrap().tally),
        by_hand(&tab.state.game().position().after(0).unwrap(), true)
    );
    assert_eq!(tab.state.link(), link);
    tab.act(Action::Visit("?analyze=0&take-wins=0".into()));
    assert!(!tab.state.settings().take_wins && !tab.state.is_analyzing());
}

#[test]
fn columns_from_0_are_so_in_words_and_imports_but_not_in_links() {
    let mut tab = settled("?pos=12121&size=4x4&columns-from=0&analyze=1").reload();
    tab.act(Action::Hint);
    tab.act(Action::Hint);
    tab.settle();
    assert!(
        tab.state.remark_words().starts_with("Hint: column 0 "),
        "{}",
        tab.state.remark_words()
    );
    tab.click("11");
    assert_eq!(tab.state.refusal_words(), Some("Column 0 is full."));
    for (text, moves) in [("0031", "1142"), ("?pos=12&size=4x4", "12")] {
        tab.act(Action::Import(text.into()));
        tab.settle();
        assert_eq!(tab.moves(), moves);
    }
}
