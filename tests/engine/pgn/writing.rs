//! What is written for a game.

use super::{EXAMPLE, game, movetext, read_file};
use connect_four::internals::pgn::{Annotation, PgnGame};
use connect_four::rules::{Game, Player, Rules};

fn with_lines(main_line: &[usize], variations: &[&[usize]]) -> PgnGame {
    PgnGame {
        variations: variations.iter().map(|line| line.to_vec()).collect(),
        ..Game::from_moves(Rules::STANDARD, main_line.to_vec())
            .unwrap()
            .into()
    }
}

fn with_note(note: &str) -> PgnGame {
    let mut game = with_lines(&[3], &[]);
    let note = note.to_owned();
    game.annotations
        .insert(vec![3], Annotation { note, mark: None });
    game
}

#[test]
fn the_example_is_written_back() {
    let (tags, _) = EXAMPLE.split_once("1. d1").unwrap();
    let moves = "1. d1 {The only winning move.} 1... d2 2. e1 (2. d3 {This keeps the win.})\n\
                 2... e2?? 3. c1 c2 4. b1 1-0\n";
    assert_eq!(game(EXAMPLE).to_string(), format!("{tags}{moves}"));
}

#[test]
fn a_file_that_we_wrote_is_written_back_unchanged() {
    let file = include_str!("../../data/pgn/club.pgn").replace("\r\n", "\n");
    let games = read_file(&file, None)
        .into_iter()
        .map(|game| game.unwrap().to_string());
    assert_eq!(Vec::from_iter(games).join("\n"), file);
}

#[test]
fn variations_of_every_shape_are_written_and_read() {
    for (written, text) in [
        (with_lines(&[], &[]), "*"),
        (with_lines(&[], &[&[3, 3], &[0]]), "(1. d1 d2) (1. a1) *"),
        (
            with_lines(&[3], &[&[3, 3, 4], &[3, 0]]),
            "1. d1 (1. d1 d2 2. e1) (1. d1 a1) *",
        ),
        (
            with_lines(&[3, 3, 3], &[&[3, 0, 1, 2], &[3, 0, 6], &[3, 5]]),
            "1. d1 d2 (1... a1 2. b1 (2. g1) 2... c1) (1... f1) 2. d3 *",
        ),
    ] {
        assert_eq!(movetext(&written), text);
        assert_eq!(game(&written.to_string()), written);
    }
}

#[test]
fn other_rules_and_set_up_moves_have_tags() {
    let rules = Rules::new(10, 10, 5).unwrap().with_first(Player::Black);
    let written = PgnGame {
        setup_move_count: 2,
        ..Game::from_moves(rules, [9; 10]).unwrap().into()
    };
    assert_eq!(
        written.to_string(),
        "[Result \"*\"]\n[Size \"10x10\"]\n[Connect \"5\"]\n[First \"Black\"]\n[SetupMoveCount \"2\"]\n\n\
         1. j1 j2 2. j3 j4 3. j5 j6 4. j7 j8 5. j9 j10 *\n"
    );
    assert_eq!(game(&written.to_string()), written);
}

#[test]
fn only_braces_are_escaped_in_a_note() {
    let written = with_note(r"{a} in \\club\games\");
    assert_eq!(movetext(&written), r"1. d1 {{{a}} in \\club\games\} *");
    assert_eq!(game(&written.to_string()), written);
}

#[test]
fn a_line_break_is_kept_where_a_program_might_have_wrapped() {
    let written = with_note(&format!("{}end\nanother line", "word ".repeat(13)));
    assert!(written.to_string().contains("1. d1 {\nword"));
    assert_eq!(game(&written.to_string()), written);
}

#[test]
fn control_characters_are_neither_written_nor_read() {
    assert_eq!(movetext(&with_note("a\0\x1b[2J\tb")), "1. d1 {a[2J b} *");
    let read = game("[Red \"A\x07\"]\n1. d1 {a\u{202e}b}");
    assert_eq!(read.tag("Red"), Some("A"));
    assert_eq!(read.annotations[&vec![3]].note, "ab");
}
