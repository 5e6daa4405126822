//! Tests of the game tree screen, and of stepping through the recursion.

use crate::count::Tally;
use crate::count::stepper::RecursionStepper;
use crate::page::testing::by_hand::by_hand;
use crate::page::testing::*;
use crate::testing::*;
use crate::text::figure::Quantity;
use crate::text::sums::sum_equation_text;
use proptest::prelude::*;

fn exact_counts(tally: Option<Tally>) -> [u128; 4] {
    match tally {
        Some(Tally::Exact(c)) => [c.red_wins, c.black_wins, c.draws, c.calls],
        other => panic!("not exact: {other:?}"),
    }
}

fn open_nodes(tab: &Tab) -> Vec<super::OpenNode> {
    tab.tree().open_nodes(tab.shared().for_tree())
}

fn stepper(tab: &Tab) -> Option<&RecursionStepper> {
    Some(&tab.tree().recursion.as_ref()?.stepper)
}

fn equation_text(tab: &Tab, depth: usize, quantity: Quantity) -> String {
    let node = &open_nodes(tab)[depth];
    let parts: Vec<Tally> = node.children.iter().filter_map(|child| child.2).collect();
    sum_equation_text(
        node.sum_of_children.unwrap(),
        &parts,
        quantity,
        Default::default(),
    )
    .replace('\u{a0}', " ")
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_visible_node_has_the_recursions_counts(rules in any_rules(), seed: u64, take_wins: bool) {
        let game = unfinished_game(rules, rules.cells() - 8, seed);
        prop_assume!(game.moves().len() + 8 == rules.cells());
        let mut tab = Tab::fresh_and_idle(&format!("{}&take-wins={}&analyze=1", write_link(&game), u8::from(take_wins)));
        prop_assert_eq!(exact_counts(tab.analysis().unwrap().results.total.map(|total| total.tally)), by_hand(game.position(), take_wins));
        tab.act(TREE);
        let mut rng = fastrand::Rng::with_seed(seed);
        while let Some(node) = open_nodes(&tab).pop() && let Some(child) = rng.choice(&node.children) {
            tab.act(Tree::OpenPath([node.path, vec![child.0]].concat()));
        }
        tab.run_until_idle();
        prop_assert!(open_nodes(&tab).len() > 1);
        for node in open_nodes(&tab) {
            prop_assert_eq!([exact_counts(node.tally), exact_counts(node.sum_of_children)], [by_hand(&node.position, take_wins); 2]);
            for (_, position, tally) in node.children {
                prop_assert_eq!(exact_counts(tally), by_hand(&position, take_wins));
            }
        }
    }
}

#[test]
fn a_trees_link_shows_its_sums_and_leaves_the_game_alone() {
    let mut tab = Tab::fresh("");
    tab.click_columns("44");
    tab.visit("#tree=2&size=3x3");
    tab.run_until_idle();
    assert_eq!(
        equation_text(&tab, 0, Quantity::NetWins),
        "Net wins: +230 = 112 + 6 + 112"
    );
    assert_eq!(
        equation_text(&tab, 1, Quantity::NetWins),
        "Net wins: +6 = 14 + (-22) + 14"
    );
    assert_eq!(
        equation_text(&tab, 1, Quantity::Calls),
        "Recursion calls: 1,103 = 1 + 425 + 252 + 425"
    );
    assert_eq!(
        (tab.moves(), tab.saved_game_moves().len()),
        ("44".into(), 1)
    );
    tab.act(Tree::PutOnBoard(parse_columns("21")));
    assert_eq!(tab.saved_game_moves(), ["21", "44"]);
    tab.act(Action::BackToLastGame);
    assert_eq!(tab.moves(), "44");
}

#[test]
fn putting_a_node_of_the_current_games_tree_on_the_board_adds_a_variation() {
    let mut tab = Tab::fresh("?pos=12&size=3x3");
    tab.act(TREE);
    tab.act(Tree::PutOnBoard(parse_columns("33")));
    assert_eq!(
        (write_moves(&tab.game().board), tab.address()),
        ("1233".into(), "")
    );
    assert_eq!(tab.move_lines(), ["12", "1233"]);
}

#[test]
fn an_open_estimate_is_the_sum_of_its_children_and_every_level_soon_has_figures() {
    let mut tab = Tab::fresh("#tree=45&size=8x8");
    tab.worker_ticks_ms = [20; 2];
    while open_nodes(&tab)[0].sum_of_children.is_none() {
        tab.step_workers();
        tab.deliver_pending();
    }
    let nodes = open_nodes(&tab);
    assert!(tab.workers[0].is_busy());
    assert_eq!(
        [nodes[0].children[3].2, nodes[1].children[4].2],
        [nodes[1].sum_of_children, nodes[2].sum_of_children]
    );
    assert!(
        equation_text(&tab, 0, Quantity::NetWins).contains('±')
            && equation_text(&tab, 0, Quantity::NetWins).ends_with("≈ the sum of those below")
    );
    tab.act(Action::BackToBoard);
    assert!(!tab.workers[0].is_busy());
}

#[test]
fn the_recursion_survives_a_reload_plays_to_its_end_and_follows_take_wins() {
    let mut tab = Tab::fresh_and_idle("#tree=11&size=3x3");
    tab.act(Tree::StartRecursion(parse_columns("11")));
    tab.act(Tree::GoToStep(17));
    let before = stepper(&tab).unwrap().clone();
    let mut tab = tab.reload();
    assert_eq!(stepper(&tab), Some(&before));
    let play_out = |tab: &mut Tab| {
        tab.act(Tree::TogglePlayback);
        tab.run_until_idle();
        let super::RecursionPlayback {
            stepper,
            is_playing,
            ..
        } = tab.tree().recursion.as_ref().unwrap();
        assert!(!is_playing);
        (
            stepper.current_call().return_value().unwrap(),
            stepper.call_count() as u128,
        )
    };
    assert_eq!(play_out(&mut tab), (29, 262));
    tab.act(Action::SetSettings(Settings {
        take_wins: true,
        ..tab.settings()
    }));
    assert_eq!(
        play_out(&mut tab).1,
        by_hand(&open_nodes(&tab)[2].position, true)[3]
    );
}

#[test]
fn a_damaged_link_opens_what_it_can_and_says_what_it_could_not() {
    for (address, open_node_count, expected_notice) in [
        ("#tree=11112&size=3x3", 4, "Move 4 of this link"),
        ("#tree=14&size=3x3", 2, "Move 2 of this link"),
        ("#tree=x9&size=3x3&step=-1", 1, "Move 1 of this link"),
        (
            "#tree=2&pos=1212&size=3x3&take-wins=1",
            1,
            "Move 1 of this link",
        ),
        ("#tree=1&size=4x4&step=3", 2, "too many to step through"),
        (
            "#tree=&size=9x9&step=99999999",
            1,
            "too many to step through",
        ),
    ] {
        let tab = Tab::fresh(address);
        assert_eq!(
            (open_nodes(&tab).len(), stepper(&tab)),
            (open_node_count, None)
        );
        assert!(tab.notice_text().contains(expected_notice), "{address}");
    }
    assert!(
        stepper(&Tab::fresh("#tree=&size=3x3&step=99999999"))
            .unwrap()
            .is_done()
    );
    assert!(matches!(
        Tab::fresh("#tree=1&size=1x1").notice(),
        Some(Notice::BadLink(_))
    ));
}

#[test]
fn the_recursion_stays_in_its_node_when_take_wins_changes_and_responds_to_keys() {
    let mut tab = Tab::fresh("#tree=3&pos=1212&size=3x3&step=0");
    let first = stepper(&tab).unwrap().current_call().position;
    tab.configure(|settings| settings.take_wins = true);
    assert_eq!(stepper(&tab).unwrap().current_call().position, first);
    for (key, steps) in [
        ("pagedown", 1),
        ("arrowright", 2),
        ("pageup", 1),
        ("home", 0),
    ] {
        tab.act(tab.page.message_for_key(key, false).unwrap());
        assert_eq!(stepper(&tab).unwrap().step_count(), steps);
    }
}

#[test]
fn the_node_is_brought_into_view_from_a_link_and_from_the_recursion() {
    let mut tab = Tab::fresh("#tree=112&size=3x3");
    tab.run_until_idle();
    assert_eq!(
        std::mem::take(&mut tab.ids_scrolled_into_view),
        ["deepest"; 2],
        "again, once the figures have come"
    );
    tab.act(Tree::StartRecursion(parse_columns("112")));
    assert_eq!(tab.ids_scrolled_into_view.pop(), Some("tree-heading"));
    tab.act(Tree::OpenPath(parse_columns("112")));
    assert_eq!(tab.ids_scrolled_into_view.pop(), Some("deepest"));
}

#[test]
fn leaving_a_linked_tree_shows_its_board_unless_the_user_has_a_game() {
    for (own, board) in [
        ("", "?pos=2&size=3x3&connect=3"),
        ("44", "?pos=44&size=7x6&connect=4"),
    ] {
        let mut tab = Tab::fresh("");
        tab.click_columns(own);
        tab.visit("#tree=1&pos=2&size=3x3");
        tab.act(Tree::Leave);
        assert_eq!(write_link(&tab.board()), board);
    }
}
