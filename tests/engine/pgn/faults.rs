//! A bad game is refused with its cause and its line, and the games round it are still read.

use super::{EXAMPLE, game, read_file, summaries};
use connect_four::internals::file::{self, FileExtension, FileOptions};
use connect_four::notation::{self, ErrorKind, Hints};

#[test]
fn a_bad_game_is_named_and_hides_no_other() {
    let faults = [
        ("1. d1 d2\n2. h1", "move 3: there is no column 8", 11),
        (
            "1. d1 d2 (1...\nd3)",
            "in a variation, move 2: the checker lands in row 2",
            11,
        ),
        (
            "1. d1 d3 1-0",
            "move 2: the checker lands in row 2, not at \"d3\"",
            10,
        ),
        ("1. 4 3. 5 4. 4", "move 2: the turn number \"3.\"", 10),
        ("1. d1 -- 2. d2", "move 2: \"--\" is not a column", 10),
        ("1. d1 [good] d2", "move 2: \"[good]\" is not a column", 10),
        ("1. d1 {oops d2 1-0", "a brace opens a note", 10),
        (
            "1. d1 {oops d2 2. e1 {fine} e2 1-0",
            "a brace opens a note",
            10,
        ),
        ("1. d1 (1. e1\ne2 1-0", "a bracket opens a variation", 10),
        ("1. d1 d2) 2. e1", "\")\" closes a bracket", 10),
        ("1. d1 } d2", "\"}\" closes a bracket", 10),
        (
            "[Event \"Club\n[Black \"Bob\"]\n1. d1",
            "a tag is not closed",
            10,
        ),
        (
            "[Event \"Club\" [Black \"Bob\"]\n1. d1",
            "a tag is not closed",
            10,
        ),
        (
            "[Event \"Club] [Black \"Bob\"]\n1. d1",
            "a tag is not closed",
            10,
        ),
        ("[Result \"won\"]", "\"won\" is not a result", 10),
        ("[Result \"1-0\"]\n1. d1 0-1", "both as 1-0 and as 0-1", 11),
        (
            "[Result \"0-1\"]\n4455332",
            "given as 0-1, but on the board it is 1-0",
            10,
        ),
        ("[Size \"big\"]", "\"big\" is not a board size", 10),
        (
            "[Size \"7x6\"]\n[Size \"8x8\"]",
            "the tag Size has two different values",
            11,
        ),
        ("[SetupMoveCount \"2\"] 1. d1", "SetupMoveCount must be", 10),
        (
            "[FEN \"7/7/7/7/7/3r3\"] 1. a1",
            "the tag FEN is not read",
            10,
        ),
    ];
    for (fault, cause, line) in faults {
        for after in [EXAMPLE, "[Round \"3\"]\n1. a1 *\n"] {
            let read = read_file(&format!("{EXAMPLE}[Round \"2\"]\n{fault}\n\n{after}"), None);
            let [first, Err(error), last] = &read[..] else {
                panic!("{fault} gave {read:?}");
            };
            assert!(
                error.contains(cause) && error.ends_with(&format!("(line {line})")),
                "{error}"
            );
            assert_eq!(
                (first, last),
                (&Ok(game(EXAMPLE)), &Ok(game(after))),
                "{fault}"
            );
        }
    }
}

#[test]
fn an_unclosed_bracket_hides_no_game_without_tags() {
    for text in [
        "1. d1 {oops\n1. a1 *",
        "1. d1 (1. e1\n1. a1 *",
        "4 {oops 4 1-0\n1 *",
    ] {
        let read = summaries(text, Some(FileExtension::Pgn));
        assert!(read[0].ends_with("is never closed"), "{read:?}");
        assert_eq!(read[1..], ["1. a1 *"]);
    }
}

#[test]
fn words_between_games_are_reported() {
    let read = read_file(&format!("{EXAMPLE}\nnot a game\n\n{EXAMPLE}"), None);
    assert_eq!(
        Vec::from_iter(read.iter().map(Result::is_ok)),
        [true, false, true]
    );
    let mistyped = read_file(&format!("d1 d2 oops e1\n\n{EXAMPLE}"), None);
    assert_eq!(
        Vec::from_iter(mistyped.iter().map(Result::is_ok)),
        [false, true]
    );
}

#[test]
fn chess_is_recognised() {
    for text in [
        "[White \"Tal\"]\n1. e4 e5 *",
        "[Event \"?\"]\n1. Nf3 d5",
        "1. e4 e5 2. Nf3 {Usual.} Nc6",
    ] {
        assert_eq!(
            summaries(text, None),
            ["this is a game of chess, not of Connect Four"]
        );
    }
}

#[test]
fn tags_must_agree_with_the_rules_that_were_asked_for() {
    let mut hints = Hints::default();
    hints.size = Some((8, 8));
    let error = notation::read(EXAMPLE, hints).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Rules);
    assert_eq!(
        error.to_string(),
        "the position is on a 7x6 board, but 8x8 was asked for (line 5)"
    );
    assert!(notation::read("[Red \"Ann\"] 1. h1", hints).is_ok());
}

#[test]
fn a_game_past_a_limit_is_refused_and_the_next_is_read() {
    for (body, limit) in [
        (
            format!(
                "1. d1 {{{}}}",
                "A line of a very long note.\n".repeat(200_000)
            ),
            "at most 4 MB",
        ),
        (format!("1. d1 {{{}}}", "a".repeat(5 << 20)), "at most 4 MB"),
        (
            format!("1. d1 {}", "(a)".repeat(200_000)),
            "at most 200000 moves",
        ),
        (format!("1. d1 {}", "(".repeat(128)), "at most 127 deep"),
        ("[A \"b\"]".repeat(200), "at most 200 tags"),
    ] {
        let read = read_file(&format!("[Red \"Ann\"]\n{body} *\n\n{EXAMPLE}"), None);
        assert!(
            matches!(&read[0], Err(error) if error.contains(limit)),
            "{limit}"
        );
        assert_eq!(read[1..], [Ok(game(EXAMPLE))], "{limit}");
    }
}

#[test]
fn the_games_before_bytes_that_are_not_text_are_read() {
    let bytes = [EXAMPLE.repeat(10).as_bytes(), b"[Red \"Ren\xe9\"]\n1. d1"].concat();
    let mut count = 0;
    let error = file::read(&bytes[..], FileOptions::default(), &mut |_| count += 1).unwrap_err();
    assert_eq!(count, 10);
    assert!(
        error
            .to_string()
            .starts_with("line 81 is not text in UTF-8")
    );
}
