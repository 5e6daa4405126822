//! Tests the bitboard rules against a naive grid and published counts, and for bugs that other
//! programs have had.

use crate::common::{all_rules, any_rules, game, seeded};
use connect_four::rules::{Cell, Game, MoveError, Outcome, Player, Position, Rules, RulesError};
use proptest::prelude::*;
use std::collections::HashSet;

/// Returns every possible winning line on the board, found by walking from every cell.
fn all_winning_lines(rules: Rules) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    for (x, y) in (0..rules.width()).flat_map(|x| (0..rules.height()).map(move |y| (x, y))) {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let cell = |i: isize| {
                let column = x.checked_add_signed(i * dx)?;
                let row = y.checked_add_signed(i * dy)?;
                (column < rules.width() && row < rules.height()).then_some(Cell { column, row })
            };
            lines.extend(
                (0..rules.connect() as isize)
                    .map(cell)
                    .collect::<Option<Vec<_>>>(),
            );
        }
    }
    lines
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn agrees_with_a_naive_grid(rules in any_rules(), tries in prop::collection::vec(0..11_usize, 300)) {
        let lines = all_winning_lines(rules);
        let mut grid: Vec<Vec<Player>> = vec![Vec::new(); rules.width()];
        let mut game = Game::new(rules);
        for column in tries {
            let mover = [rules.first(), rules.first().opponent()][grid.concat().len() % 2];
            let legal = grid.get(column).is_some_and(|checkers| checkers.len() < rules.height());
            prop_assert_eq!(game.position().to_move(), mover);
            prop_assert_eq!(game.position().open_columns().any(|open| open == column), legal);
            prop_assert_eq!(game.play(column).is_ok(), legal);
            if !legal {
                continue;
            }
            grid[column].push(mover);
            prop_assert_eq!(game.last_move(), Some(Cell { column, row: grid[column].len() - 1 }));

            let checker = |cell: &Cell| grid[cell.column].get(cell.row).copied();
            let complete = |line: &&Vec<Cell>| line.iter().all(|cell| checker(cell) == Some(mover));
            let winning: HashSet<Cell> = lines.iter().filter(complete).flatten().copied().collect();
            let outcome = if winning.is_empty() {
                (grid.concat().len() == rules.cells()).then_some(Outcome::Draw)
            } else {
                Some(Outcome::Win(mover))
            };
            prop_assert_eq!(game.outcome(), outcome);
            prop_assert_eq!(HashSet::from_iter(game.position().winning_cells()), winning);
            if outcome.is_some() {
                for cell in lines.iter().flatten() {
                    prop_assert_eq!(game.position().disc(*cell), checker(cell));
                }
                prop_assert_eq!(game.play(0), Err(MoveError::GameOver));
                break;
            }
        }
    }
}

/// The published counts are sequence A212693 in the OEIS.
#[test]
fn position_counts_match_the_published_ones() {
    let mut ply = HashSet::from([Position::new(Rules::STANDARD)]);
    for expected in [7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186] {
        ply = ply
            .iter()
            .flat_map(|position| (0..7).flat_map(|column| position.after(column)))
            .collect();
        assert_eq!(ply.len(), expected);
    }
}

#[test]
fn a_win_with_the_last_checker_is_a_win() {
    let full = game(
        Rules::STANDARD,
        "211131416572345677654327654322345677654321",
    );
    assert_eq!(full.outcome(), Some(Outcome::Win(Player::Black)));
}

#[test]
fn a_line_at_the_edge_wins() {
    let edge = game(Rules::STANDARD, "7172737");
    assert_eq!(edge.outcome(), Some(Outcome::Win(Player::Red)));
}

#[test]
fn a_line_with_a_gap_or_round_an_edge_does_not_win() {
    for moves in ["11224455", "11226677", "1111112727"] {
        assert_eq!(game(Rules::STANDARD, moves).outcome(), None, "{moves}");
    }
}

#[test]
fn five_in_a_row_is_one_win_with_five_checkers() {
    let five = game(Rules::STANDARD, "112244553");
    assert_eq!(five.outcome(), Some(Outcome::Win(Player::Red)));
    assert_eq!(five.position().winning_cells().len(), 5);
}

#[test]
fn a_full_column_costs_no_turn() {
    let mut stacked = game(Rules::STANDARD, "111111");
    let before = stacked.clone();
    assert_eq!(stacked.play(0).unwrap_err().to_string(), "column 1 is full");
    assert_eq!(stacked, before);
    assert_eq!(stacked.position().to_move(), Player::Red);
}

#[test]
fn sizes_are_validated() {
    assert_eq!(all_rules().len(), 64 + 63 + 60 + 55);
    assert_eq!(Rules::new(11, 6, 4), Err(RulesError::Width(11)));
    assert_eq!(Rules::new(7, 2, 4), Err(RulesError::Height(2)));
    assert_eq!(Rules::new(7, 6, 7), Err(RulesError::Connect(7)));
    let error = Rules::new(4, 3, 5).unwrap_err();
    assert_eq!(error.to_string(), "a line of 5 does not fit on a 4x3 board");
    let error = Game::new(Rules::STANDARD).play(usize::MAX).unwrap_err();
    assert!(error.to_string().starts_with("there is no column"));
}
