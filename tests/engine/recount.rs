//! Tests `recount`, which makes the stored counts, against the sweep. The two share no code.

use crate::common::position_after;
use connect_four::count::{Method, Options, Tally, net_wins};
use connect_four::recount::CountableBoard;
use connect_four::rules::{Position, Rules};
use std::time::Duration;

#[test]
fn recount_agrees_with_the_sweep_one_and_two_moves_deep() {
    let mut options = Options::default();
    (options.method, options.time) = (Method::Exact, Duration::MAX);
    for (width, height) in [(4, 3), (4, 4), (4, 6), (5, 4), (6, 3), (7, 3)] {
        let board: CountableBoard = format!("{width}x{height}").parse().unwrap();
        let empty = Position::new(Rules::new(width, height, 4).unwrap());
        let first_moves = (0..width.div_ceil(2)).map(|column| vec![column]);
        for before in [Vec::new()].into_iter().chain(first_moves) {
            let position = position_after(&empty, &before);
            let swept = net_wins(&position, options);
            let counted = board.count(before.len() + 1, 2, &|_| {}).unwrap();
            let own = Vec::from_iter(
                counted
                    .iter()
                    .filter(|(moves, _)| moves.starts_with(&before)),
            );
            assert!(own.len() >= width.div_ceil(2));
            for (moves, counts) in own {
                let expected = swept.tally(moves[before.len()]);
                assert_eq!(
                    Some(Tally::Exact(*counts)),
                    expected,
                    "{board} after {moves:?}"
                );
            }
        }
    }
}
