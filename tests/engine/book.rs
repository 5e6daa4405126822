//! Tests that the opening book is complete and correct, and that a damaged book is refused.

use crate::common::{game, unfinished_game};
use connect_four::rules::Rules;
use connect_four::solve::{Book, BookError, Goal, Solver};

const BOOK_BYTES: &[u8] = include_bytes!("../../assets/book-7x6.bin");

fn column_scores(solver: &mut Solver, moves: &str) -> Vec<i32> {
    let columns =
        solver.solve_columns(game(Rules::STANDARD, moves).position(), Goal::Score, || {
            false
        });
    columns
        .iter()
        .map(|open| open.bounds.score().unwrap())
        .collect()
}

#[test]
fn the_first_moves_need_no_search() {
    let mut solver = Solver::default();
    solver.set_book(Book::embedded());
    assert_eq!(column_scores(&mut solver, ""), [-2, -1, 0, 1, 0, -1, -2]);
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn entries_that_another_book_had_wrong_are_correct() {
    for (moves, scores) in [
        ("226744515337", [-1, 0, -1, 7, 6, -2, 0]),
        ("475772722323", [-14, 4, 4, 3, 4, -3, 4]),
    ] {
        assert_eq!(column_scores(&mut Solver::default(), moves), scores);
        let entry = Book::embedded().score(game(Rules::STANDARD, moves).position());
        assert_eq!(entry, scores.into_iter().max());
    }
}

#[test]
fn the_book_covers_twelve_checkers_and_each_score_follows_from_the_next_ply() {
    let book = Book::embedded();
    for seed in 0..1200 {
        let position = *unfinished_game(Rules::STANDARD, seed as usize % 12, seed).position();
        let next = position
            .open_columns()
            .flat_map(|column| position.after(column));
        assert_eq!(
            book.score(&position),
            next.map(|next| -book.score(&next).unwrap()).max()
        );
    }
    assert_eq!(
        book.score(unfinished_game(Rules::STANDARD, 13, 0).position()),
        None
    );
    assert_eq!(
        book.score(game(Rules::new(7, 6, 5).unwrap(), "").position()),
        None
    );
}

/// This test checks 120 entries. `cargo bench --bench solve -- book` checks 1,000.
#[test]
fn random_entries_agree_with_the_search() {
    let (book, mut solver) = (Book::embedded(), Solver::default());
    // The book derives the scores of odd plies from those of even plies, so only a search can check
    // them independently.
    for seed in 0..120 {
        let position = *unfinished_game(
            Rules::STANDARD,
            [12, 12, 12, 11, 11, 10, 12, 9][seed as usize % 8],
            seed,
        )
        .position();
        assert_eq!(
            book.score(&position),
            solver.solve(&position, Goal::Score, || false).score()
        );
    }
}

#[test]
fn a_bad_file_is_refused() {
    let refusal = |bytes: &[u8]| Book::from_bytes(bytes.to_vec()).err();
    let changed = |at: usize| {
        [
            &BOOK_BYTES[..at],
            &[BOOK_BYTES[at] ^ 2],
            &BOOK_BYTES[at + 1..],
        ]
        .concat()
    };
    assert!(BOOK_BYTES.len() <= 5_000_000);
    assert_eq!(refusal(BOOK_BYTES), None);
    assert_eq!(refusal(b"<!doctype html>"), Some(BookError::NotABook));
    assert_eq!(refusal(&changed(4)), Some(BookError::Version(3)));
    for damaged in [
        &BOOK_BYTES[..5],
        &BOOK_BYTES[..11],
        &BOOK_BYTES[..BOOK_BYTES.len() - 1],
        &changed(13),
        &changed(BOOK_BYTES.len() / 2),
    ] {
        assert_eq!(refusal(damaged), Some(BookError::Damaged));
    }
}

#[test]
fn the_book_serves_a_game_that_black_began() {
    let black_first = Rules::STANDARD.with_first(connect_four::rules::Player::Black);
    for (moves, score) in [("", 1), ("4", -1), ("226744515337", 7), ("475772722323", 4)] {
        assert_eq!(
            Book::embedded().score(game(black_first, moves).position()),
            Some(score)
        );
    }
}
