//! Tests every node of a count tree, and every step of `RecursionStepper`, against the plain
//! recursion in `by_hand`.

use crate::by_hand::by_hand;
use crate::common::{counts_as_array, late_position, seeded};
use connect_four::count::{Limit, Method, Options, Tally};
use connect_four::internals::clock::Budget;
use connect_four::internals::play;
use connect_four::internals::stepper::RecursionStepper;
use connect_four::internals::tree::{CountNode, count_move_sequences};
use connect_four::rules::{Position, Rules};
use proptest::prelude::*;
use std::time::Duration;

fn counted_tree(
    position: &Position,
    take_wins: bool,
    depth: usize,
    method: Method,
    memory_mb: u32,
) -> CountNode {
    let mut options = Options::default();
    (options.method, options.take_wins, options.memory_mb) = (method, take_wins, memory_mb);
    options.time = if method == Method::Estimate {
        Duration::ZERO
    } else {
        Duration::MAX
    };
    let mut root = CountNode::uncounted_tree(position, take_wins, depth, usize::MAX).unwrap();
    // The clock is frozen, so that even a slow machine finishes the first estimates.
    let budget = Budget::new(&|| Duration::ZERO, options.time);
    assert_eq!(root.count(options, &budget, &mut |_, _| {}), None);
    root
}

fn exact_counts(node: &CountNode) -> [u128; 4] {
    match node.tally {
        Some(Tally::Exact(counts)) => counts_as_array(&counts),
        other => panic!("not exact: {other:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn children_sum_to_their_parent_at_every_node(position in late_position(9), take_wins: bool, depth in 1..11_usize) {
        // `Auto` and `Exact` count the whole tree in one sweep, while `Recursive` counts each
        // parent node separately.
        for method in [Method::Auto, Method::Exact, Method::Recursive] {
            let root = counted_tree(&position, take_wins, depth.min(if method == Method::Recursive { 3 } else { 10 }), method, 256);
            for node in root.nodes_in_preorder() {
                prop_assert_eq!(exact_counts(node), by_hand(&node.position, take_wins), "{:?} {:?}", method, node.path);
                let tried = play::tried_moves(&node.position, take_wins);
                let children = node.children.iter().filter(|child| tried.contains(&(child.column(), child.position)));
                let sum = children.map(exact_counts).fold([0, 0, 0, 1], |sum, child| [0, 1, 2, 3].map(|field| sum[field] + child[field]));
                prop_assert!(node.children.is_empty() || sum == exact_counts(node));
            }
        }
    }

    #[test]
    fn each_call_of_the_stepper_returns_what_the_recursion_does(position in late_position(6), take_wins: bool) {
        let mut stepper = RecursionStepper::new_if_small(position, take_wins).unwrap();
        let mut seen = vec![stepper.clone()];
        while stepper.step().is_unfinished() {
            let [red, black, ..] = by_hand(&stepper.current_call().position, take_wins);
            prop_assert!(stepper.current_call().return_value().is_none_or(|value| value == red as i128 - black as i128));
            seen.push(stepper.clone());
        }
        prop_assert!(stepper.is_done());
        prop_assert_eq!(stepper.call_count() as u128, by_hand(&position, take_wins)[3]);
        stepper.go_to_step(seen.len() / 2);
        prop_assert_eq!(&stepper, &seen[seen.len() / 2]);
        stepper.go_to_step(0);
        stepper.finish_call();
        prop_assert_eq!(Some(&stepper), seen.last());
    }
}

#[test]
fn mirror_images_that_share_a_group_keep_their_own_counts() {
    for (width, height) in [(3, 3), (4, 3), (3, 4)] {
        for take_wins in [false, true] {
            let root = counted_tree(
                &Position::new(Rules::new(width, height, 3).unwrap()),
                take_wins,
                5,
                Method::Exact,
                256,
            );
            for node in root.nodes_in_preorder() {
                assert_eq!(
                    exact_counts(node),
                    by_hand(&node.position, take_wins),
                    "{:?}",
                    node.path
                );
            }
        }
    }
}

#[test]
fn too_little_memory_for_one_sweep_changes_no_count() {
    let position = Position::new(Rules::new(5, 4, 4).unwrap());
    let [roomy, tight] =
        [256, 2].map(|memory| counted_tree(&position, false, 2, Method::Exact, memory));
    assert_eq!(roomy, tight);
    assert_eq!(
        exact_counts(&roomy)[..3].iter().sum::<u128>(),
        152_505_051_772
    );
}

#[test]
fn estimates_add_up_too_and_their_sum_is_near_the_truth() {
    let position = Position::new(Rules::new(5, 4, 4).unwrap());
    let [truth, guess] = [Method::Exact, Method::Estimate]
        .map(|method| counted_tree(&position, false, 2, method, 256));
    let net = |node: &CountNode| match node.tally {
        Some(Tally::Estimate(estimate)) => estimate.net_wins,
        other => panic!("not an estimate: {other:?}"),
    };
    let sum: f64 = guess.children.iter().map(|child| net(child).value).sum();
    assert!((sum / net(&guess).value - 1.0).abs() < 1e-9);
    let [red, black, ..] = exact_counts(&truth).map(|count| count as f64);
    assert!((sum - (red - black)).abs() < 2.0 * net(&guess).margin);
}

#[test]
fn count_move_sequences_is_exact_until_a_game_can_end() {
    let position = Position::new(Rules::new(5, 3, 4).unwrap());
    let paths = |depth| {
        CountNode::uncounted_tree(&position, false, depth, usize::MAX)
            .unwrap()
            .nodes_in_preorder()
            .len() as f64
            - 1.0
    };
    assert_eq!(count_move_sequences(&position, 7).round(), paths(7));
    assert!(count_move_sequences(&position, 8).round() > paths(8));
    assert!(RecursionStepper::new_if_small(position, false).is_none());
}

#[test]
fn a_count_that_is_stopped_or_out_of_time_still_has_the_top_levels_of_its_tree() {
    for (seconds, is_stopped) in [(600, true), (1, false)] {
        let mut options = Options::default();
        options.time = Duration::from_secs(seconds);
        let mut root =
            CountNode::uncounted_tree(&Position::new(Rules::STANDARD), false, 4, 3000).unwrap();
        let now = std::cell::Cell::new(Duration::ZERO);
        let clock = || now.replace(now.get() + Duration::from_millis(2));
        let stop = || is_stopped;
        let budget = Budget::new(&clock, options.time).with_stop_condition(&stop);
        let limit = root.count(options, &budget, &mut |_, _| {});
        assert!(limit == Some(Limit::Time) && now.get() < Duration::from_millis(1200));
        let is_counted = |node: &CountNode| node.tally.is_some();
        assert!(is_counted(&root) && root.children.iter().all(is_counted));
        assert!(!root.nodes_in_preorder().into_iter().all(is_counted));
    }
}
