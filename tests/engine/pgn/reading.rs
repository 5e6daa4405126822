//! PGN as people and other programs write it.

use super::{EXAMPLE, game, movetext, read_file, records, summaries};
use connect_four::internals::file::FileExtension;
use connect_four::notation::{self, Hints};
use connect_four::rules::{Outcome, Player};

const PGN: Option<FileExtension> = Some(FileExtension::Pgn);

#[test]
fn the_example_has_names_a_result_a_variation_and_notes() {
    let read = game(EXAMPLE);
    assert_eq!(read.game.to_string(), "4455332");
    assert_eq!(read.result, Some(Outcome::Win(Player::Red)));
    assert_eq!(
        ["Event", "Red", "Black"].map(|name| read.tag(name).unwrap()),
        ["Club night", "Ann", "Bob"]
    );
    assert_eq!(read.variations, [[3, 3, 3]]);
    assert_eq!(read.annotations[&vec![3, 3, 3]].note, "This keeps the win.");
    assert_eq!(notation::read(EXAMPLE, Hints::default()), Ok(read.game));
}

#[test]
fn the_example_reads_the_same_however_it_was_saved() {
    let texts = [
        format!("\u{feff}{EXAMPLE}\x1a"),
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace('\n', "\r"),
        EXAMPLE.replace('\n', " "),
        EXAMPLE.replace('\n', ""),
        EXAMPLE.replace('\n', " \t\n\n  "),
        EXAMPLE.replace(" \"", " “").replace('"', "”"),
        EXAMPLE.replace(" \"", "\u{a0}\"").replace(". ", ".\u{a0}"),
        EXAMPLE.replace(". ", "."),
        EXAMPLE.replace("1-0", "1–0"),
        format!("\x1b[1m{}", EXAMPLE.replace("d1", "\x1b[31md1\x1b[0m")),
        EXAMPLE
            .replace("[Red", "[white")
            .replace("[Black", "[YELLOW")
            .replace("[Size", "[ size"),
        EXAMPLE.replace(
            "[Red",
            "[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"\"]\n[Red",
        ),
        EXAMPLE
            .replace("\"4\"", "4")
            .replace("[Result \"1-0\"]", "[Result \"*\"]"),
        EXAMPLE
            .replace("??", " $4 $18")
            .replace("b1", "b1#")
            .replace("c1", "C1+ +-"),
        EXAMPLE.replace("??", " ??").replace(" 1-0\n", ""),
        EXAMPLE.replace(
            "{The only winning move.}",
            "; The only\n;winning move.\n1... ",
        ),
        EXAMPLE.replace(
            "{The only winning move.}",
            "{ The only }{winning move.} {} 1. ...",
        ),
        EXAMPLE.replace(
            "(2. d3 {This keeps the win.})",
            "( {This keeps} 2. d3 {the win.} 1-0 )",
        ),
        format!("% A line for a program\n```pgn\n{EXAMPLE}```\n"),
        format!("**Our games**\n=====\n{EXAMPLE}\n-----\n=====\n"),
        format!("Our games of 2027\n\n{EXAMPLE}"),
    ];
    for text in texts {
        assert_eq!(game(&text), game(EXAMPLE), "{text}");
        assert_eq!(
            notation::read(&text, Hints::default()),
            Ok(game(EXAMPLE).game),
            "{text}"
        );
    }
}

#[test]
fn moves_may_be_written_in_several_ways() {
    for moves in [
        "1. 4 4 2. 5 3",
        "1.4 4 2.5 3",
        "4 4 5 3",
        "4453",
        "4, 4, 5, 3",
        "4;4;5;3",
        "d d e c",
        "d1 d2 e1 c1",
        "1 d1 d2 2 e1 c1",
        "1. d1 2. d2 3. e1 4. c1",
        "1. d1 1… d2\n2. e1\nc1",
    ] {
        let read = game(&format!("[Red \"Ann\"]\n{moves} ½-½"));
        assert_eq!(movetext(&read), "1. d1 d2 2. e1 c1 1/2-1/2", "{moves}");
    }
    let mut hints = Hints::default();
    hints.zero_based = true;
    let read = notation::read("[Red \"Ann\"] 1. 3 3 (1... 0) 2. e 0", hints);
    assert_eq!(read.unwrap().to_string(), "4451");
}

#[test]
fn a_game_needs_no_tags() {
    for (text, expected) in [
        ("1. d1 d2 (1... e1) 2. e1 *", "1. d1 d2 (1... e1) 2. e1 *"),
        (
            "{Start} 1. d1 $1\n1... d2 2. e1\ne2\n0-1",
            "{Start} 1. d1! d2 2. e1 e2 0-1",
        ),
        ("1.4 4 (1...5) 2.5", "1. d1 d2 (1... e1) 2. e1 *"),
        ("1. d1 d2 (2. e1 e2)", "1. d1 d2 (1... d2 2. e1 e2) *"),
        (
            "1. d1 ({Or so}) 1... d2 1-0 {Late.}",
            "1. d1 {Or so} 1... d2 {Late.} 1-0",
        ),
    ] {
        assert_eq!(movetext(&game(text)), expected);
    }
}

#[test]
fn a_game_that_opens_with_three_dots_has_black_first() {
    let read = game("1... d1 2. d2 e1 (2... c1)");
    assert_eq!(read.game.rules().first(), Player::Black);
    assert_eq!(movetext(&read), "1. d1 d2 2. e1 (2. c1) *");
}

#[test]
fn typed_text_is_kept_as_it_is() {
    for text in [
        r"C:\games\new",
        r"C:\games\",
        r#"The "big" one"#,
        "Ann’s… ❤\u{fe0f}！",
        "a ?pos=12 link",
        "sad :-{",
    ] {
        let read = game(&format!("[Event \"{text}\"]\n1. d1 {{{text} }} d2 *"));
        assert_eq!(read.tag("Event"), Some(text));
        assert_eq!(read.annotations[&vec![3]].note, text);
    }
    let quoting = game("[Red \"Ann\"]\n1. d1 {See\n\n[Event \"x\"]\n1. e1 1-0\n% too} d2");
    assert_eq!(
        quoting.annotations[&vec![3]].note,
        "See\n\n[Event \"x\"]\n1. e1 1-0\n% too"
    );
}

#[test]
fn a_comment_that_a_program_wrapped_is_joined_again() {
    let read = game(
        "[Red \"Ann\"]\n\n\
         1. d1 d2 2. e1 { This move threatens to make three in a row with both ends open,\n\
         so Black has to answer it at once, on one side or on the other side of the\n\
         pair.\nA short line.\n\nA new paragraph. } *",
    );
    assert_eq!(
        read.annotations[&vec![3, 3, 4]].note,
        "This move threatens to make three in a row with both ends open, so Black has to answer it \
         at once, on one side or on the other side of the pair.\nA short line.\n\nA new paragraph."
    );
}

#[test]
fn games_are_told_apart_without_blank_lines_or_results() {
    let expected = ["1. d1 d2 *", "1. a1 {Hm.} *", "1. b1 *"];
    for text in [
        "[Red \"A\"]\n1. d1 d2\n[Red \"B\"]\n1. a1 {Hm.}\n[Red \"C\"]\n1. b1",
        "[Red \"A\"] 1. d1 d2 *\u{feff}[Red \"B\"] 1. a1 * {Hm.}[Red \"C\"] 1. b1 *",
        "1. d1\n1... d2\n1. a1 {Hm.}\n1. b1",
        "1. d1 d2 *\n\n[Red \"B\"]\n1. a1 {Hm.} *\n\n1. b1\n",
    ] {
        assert_eq!(summaries(text, None), expected, "{text}");
        assert_eq!(summaries(text, PGN), expected, "{text}");
    }
    let ruled_off = read_file(&format!("{EXAMPLE}\n-----\n{EXAMPLE}"), None);
    assert_eq!(ruled_off, [Ok(game(EXAMPLE)), Ok(game(EXAMPLE))]);
    let without_moves =
        "[Event \"A\"]\n[Red \"A\"]\n\n[Event \"B\"]\n\n1-0\n\n{Next}\n4 4 *\n\n{Last}\n";
    assert_eq!(
        summaries(without_moves, None),
        ["*", "1-0", "{Next} 1. d1 d2 {Last} *"]
    );
}

#[test]
fn each_game_is_a_record_with_its_line_and_its_tags() {
    let second = "[Line \"1\"] [Error \"x\"] [Side \"Red to move\"] [Rows \"9\"]\n1. d1";
    let records = records(&format!("\n{EXAMPLE}\n{second}"), None);
    assert_eq!(
        Vec::from_iter(records.iter().map(|record| record.line_number)),
        [Some(2), Some(11)]
    );
    assert_eq!(records[0].field_value("black"), Some("Bob"));
    assert_eq!(records[1].error_from_earlier_run(), None);
    assert_eq!(
        records[1].read(Hints::default()).unwrap().game.to_string(),
        "4"
    );
}

#[test]
fn white_is_red_only_if_no_one_else_is() {
    let read = game("[Red \"Ann\"] [White \"Bob\"] *");
    assert_eq!(
        (read.tag("Red"), read.tag("White")),
        (Some("Ann"), Some("Bob"))
    );
}

#[test]
fn a_position_on_each_line_is_not_taken_for_pgn() {
    assert_eq!(
        summaries("4453\n12\n", PGN),
        ["1. d1 d2 2. e1 c1 *", "1. a1 b1 *"]
    );
    let sheets = "1. Red 4, Black 4\n2. Red 5\n\n1. Red 1, Black 1\n2. Red 2\n";
    assert_eq!(
        summaries(sheets, None),
        ["1. d1 d2 2. e1 *", "1. a1 a2 2. b1 *"]
    );
    let mixed = read_file(
        "1. d1 d2\n44\nwhat\n1. a1 (1. b1)\n12 (8x8, 4 in a row)",
        None,
    );
    assert_eq!(
        Vec::from_iter(mixed.iter().map(Result::is_ok)),
        [true, true, false, true, true]
    );
}
