//! Tests every way of writing a position, and the error messages for text that is not a position.

use crate::common::{any_rules, game, seeded, unfinished_game};
use connect_four::notation::{Hints, MAX_BYTES, read, write_grid, write_link, write_moves};
use connect_four::rules::{Cell, Game, Player, Rules};
use proptest::prelude::*;

fn read_without_hints(text: &str) -> Result<Game, String> {
    read(text, Hints::default()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(text: &str, hints: Hints, expected_error: &str) {
    let message = read(text, hints).expect_err(text).to_string();
    assert!(message.contains(expected_error), "{text:?}: {message}");
}

#[test]
#[cfg(not(feature = "files"))]
fn colour_codes_are_refused_without_the_feature_that_strips_them() {
    for text in [
        "\u{1b}[1m4453\u{1b}[0m",
        "...\n...\n...\n.\u{1b}[31mr\u{1b}[0m.",
    ] {
        assert_refused(text, Hints::default(), "colour codes");
    }
}

#[test]
fn move_lists_and_links_are_read_in_every_form() {
    for text in [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "4; 4; 5; 3",
        "[4, 4, 5, 3]",
        "[\"4\",\"4\",\"5\",\"3\"]",
        "4\t4\t5\t3",
        "4,4,5,3,,",
        "ddec",
        "D D E C",
        "d1 d2 e1 c1",
        "d1d2e1c1",
        "1. d1 d2 2. e1 c1",
        "1.d1 d2\n2.e1 c1",
        "1. 4 2. 4 3. 5 4. 3",
        "  '4453'  ",
        "“4453”",
        "4453 # a note",
        #[cfg(feature = "files")]
        "\u{1b}[1m4453\u{1b}[0m",
        "1. d1 d2 # level\n2. e1 c1",
        "４４５３",
        "4\u{a0}4\u{a0}5\u{a0}3",
        "\u{feff}# a game\r\n\r\n4453 \r\n",
        "https://example.org/c4/?pos=4453",
        "<https://example.org/?a=b&amp;POS=4453>",
        "example.org/#moves=4%2C4%2C5%2C3",
        "#pos=4+4+5+3",
        "?pos=4453&size=7X6&connect=4#top",
    ] {
        assert_eq!(
            read_without_hints(text),
            Ok(game(Rules::STANDARD, "4453")),
            "{text:?}"
        );
    }
    for text in ["", " \n", "-", "[]", "\"\"", "?pos=", "?size=7x6&analyze=1"] {
        assert_eq!(
            read_without_hints(text),
            Ok(Game::new(Rules::STANDARD)),
            "{text:?}"
        );
    }
}

#[test]
fn column_ten_and_zero_based_input_are_read() {
    let wide = Hints::from(Rules::new(10, 6, 4).unwrap());
    for text in ["j1j", "10 1 10", "jaj", "j1 a1 j2", "[10,1,10]"] {
        assert_eq!(read(text, wide).unwrap().moves(), [9, 0, 9], "{text}");
    }
    assert_eq!(read("[10]", wide).unwrap().moves(), [9]);
    assert_refused("4101", wide, "column 10");

    let mut from_zero = Hints::default();
    from_zero.zero_based = true;
    for text in ["3302", "3 3 0 2", "ddac", "?pos=4413"] {
        assert_eq!(
            read(text, from_zero).unwrap().moves(),
            [3, 3, 0, 2],
            "{text}"
        );
    }
}

#[test]
fn grids_are_read_in_every_form() {
    let expected = game(Rules::new(4, 3, 4).unwrap(), "2231");
    for text in [
        ". . . .\n. b . .\nb r r .",
        "....\n.B..\nBRR.",
        "____\n_o__\noxx_",
        "----\n-0--\n0XX-",
        "- - - -\n- o - -\no x x -\n-------",
        "----\n....\n.b..\nbrr.\n----",
        "0000\n0200\n2110",
        "[[0, 0, 0, 0],\n [0, 2, 0, 0],\n [2, 1, 1, 0]]",
        "Current Board\n1 2 3 4 column numbers\n. . . .\n. b . .\nb r r .\nBob it is your turn.",
        "+---------+\n| . . . . |\n| . O . . |\n| O X X . |\n+---------+\n  1 2 3 4",
        "┌─────────┐\n│ · · · · │\n│ · ○ · · │\n│ ○ ● ● · │\n└─────────┘",
        "\u{feff}\"....\r\n\r\n# middle\r\n.b..  \r\nbrr.\"\r\n",
        "….\n.b..\nbrr.",
        "Board:\n....\n.b..\nbrr.\nBob",
        "board\n....\n.b..\nbrr.",
        "3 | . . . .\n2 | . b . .\n1 | b r r .\n    a b c d",
        "Game 12, move 4\n0 0 0 0\n0 2 0 0\n2 1 1 0",
        "```text\n....\n.b..\nbrr.\n```",
    ] {
        let read = read_without_hints(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(read.position(), expected.position(), "{text}");
    }
}

#[test]
fn a_capitalised_row_is_not_a_title() {
    let lower = read_without_hints("....\n....\n....\nrbbr").unwrap();
    assert_eq!((lower.rules().height(), lower.moves().len()), (4, 4));
    for row in ["Rbbr", "Xoox"] {
        assert_eq!(
            read_without_hints(&format!("....\n....\n....\n{row}")),
            Ok(lower.clone())
        );
    }
    assert_refused(
        "....\n....\n....\nRbqr",
        Hints::default(),
        "row 4 from the top",
    );
}

#[test]
fn the_side_with_one_more_checker_moved_first() {
    let read = read_without_hints("....\n....\noxo.").unwrap();
    let corner = Cell { column: 0, row: 0 };
    assert_eq!(read.position().disc(corner), Some(Player::Red));
    // The sides have one checker each, but b is underneath, so b must have moved first.
    assert_eq!(read_without_hints("...\nr..\nb..").unwrap().moves(), [0, 0]);
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    for (text, expected_error) in [
        ("4453 2", "move 1: \"4453\" is several moves or a score"),
        ("4 4 53", "move 3"),
        ("# my game", "is not a position"),
        ("{}", "is not a position"),
        ("1-0", "is not a position"),
        (",,,", "is not a position"),
        ("{", "never closed"),
        ("[4, 4, 5", "never closed"),
        ("6,4; 6,5", "in groups"),
        ("6,4 6,5", "in groups"),
        ("example.org/#edit=b------r&size=7x6", "no pos="),
        ("4453\n?pos=44", "2 lines"),
        ("...\n...\n12.\n2", "\"2\" may say who moves"),
        ("Player: O\n...\n...\nxo.", "write \"o to move\""),
        #[cfg(feature = "files")]
        ("o o o\no o o\no \u{1b}[31mo\u{1b}[0m o", "shows no checker"),
        (
            ". . .\n. . .\n. . .\n<b>X</b><i>O</i><b>X</b>",
            "shows no checker",
        ),
        (". . . .\n. . . .\n. . . .\n. . . ^[[31mX^[[0m", "row 4"),
        ("dd ec", "separate every move or none"),
        ("4403", "move 3: there is no column 0"),
        ("4 0", "zero-based"),
        ("448", "move 3: there is no column 8"),
        ("1111111", "move 7: column 1 is full"),
        ("12121212", "move 8: the game is already over"),
        ("44x3", "move 3: \"x\" is not a column"),
        ("44e3", "move 3"),
        ("4 -1", "move 2: \"-1\" is not a column"),
        ("4,,5", "move 2 is missing"),
        (",4,5", "move 1 is missing"),
        ("----\n----\n----\n-rb-\n----", "a border or an empty row"),
        (
            "7x6, 5 in a row\n....\n....\n.r..",
            "a line of 5 does not fit",
        ),
        ("Connect 5\n....\n....\n.r..", "a line of 5 does not fit"),
        (
            "n/a,0,0,0\n0,0,0,0\n0,0,0,0\n1,2,0,0",
            "row 1 from the top: \"n\"",
        ),
        ("4.4", "\"4.4\" is not a column"),
        ("4 4 5 3.", "turn number"),
        ("1.", "move 1"),
        ("d1 d1", "move 2: the checker lands in row 2"),
        ("1. d1 d2 4. e1", "turn number"),
        ("4\u{7}", "\"\u{fffd}\""),
        ("4453\n4454", "2 lines"),
        ("https://example.org/", "no pos="),
        ("?pos=4&moves=5", "two different values"),
        ("?size=seven", "\"seven\" is not a board size"),
        ("?size=11x6", "not 11"),
        ("?size=4x4&connect=5", "does not fit"),
        ("?connect=x", "not a line length"),
        (
            "....\n.r..\nb...",
            "column 2, row 2 from the bottom, floats",
        ),
        ("....\n....\nrrr.", "3 and 0 checkers"),
        ("....\n...\nrb..", "row 2 from the top has 3 cells"),
        ("..q.\n....\n....\nrb..", "row 1 from the top: \"q\""),
        ("....\n....\n....\nrbq.", "row 4 from the top: \"q\""),
        ("....\n....\nrx..", "mixes"),
        ("....\nrb..", "3 to 10 rows"),
        ("rb..\nrb..\nrb..\nrb..", "both sides have a line"),
        (
            "b....\nr....\nr....\nrb...\nrb.br",
            "after Red's win at column 1",
        ),
        ("r..\nr..\nb..", "no order of alternating moves"),
    ] {
        assert_refused(text, Hints::default(), expected_error);
    }
    assert_refused(&"4".repeat(MAX_BYTES + 1), Hints::default(), "64 KB");
    assert_refused(
        "...\n...\n.r.",
        Rules::STANDARD.into(),
        "3x3 board, but 7x6",
    );
    assert_refused("?connect=5", Rules::STANDARD.into(), "line of 5, but 4");
}

#[test]
fn a_large_grid_with_no_move_order_is_refused_in_bounded_work() {
    // Black must have moved last, but Red is on top of every column. A search for the move order
    // would have billions of dead ends to try.
    let pairs = "rrbbrrbbrr\nbbrrbbrrbb\n".repeat(3);
    let grid = format!("Line of 6\nrrr..rrr..\nbbbrrbbbrr\n{pairs}rrbbrrbbrr\nbbbrbbbrbb");
    assert_refused(&grid, Hints::default(), "too hard to find");
}

fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), 0..=100_usize, any::<u64>(), 0..10_usize).prop_map(
        |(rules, percent_filled, seed, last)| {
            let mut game = unfinished_game(rules, rules.cells() * percent_filled / 100, seed);
            // This last move may end the game. If it is illegal, the game stays as it is.
            game.play(last).ok();
            game
        },
    )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_form_round_trips(game in any_game()) {
        let hints = Hints::from(game.rules());
        let letter = |column: usize| char::from(b'a' + column as u8);
        let numbers: Vec<String> = game.moves().iter().map(|column| (column + 1).to_string()).collect();
        let cell = |n: usize| {
            let Cell { column, row } = game.prefix(n + 1).last_move().unwrap();
            let turn = if n.is_multiple_of(2) { format!("{}. ", n / 2 + 1) } else { String::new() };
            format!("{turn}{}{} ", letter(column), row + 1)
        };
        for text in [
            write_moves(&game),
            format!("[{}]", numbers.join(", ")),
            game.moves().iter().copied().map(letter).collect(),
            (0..game.moves().len()).map(cell).collect(),
        ] {
            prop_assert_eq!(read(&text, hints), Ok(game.clone()), "{}", text);
        }
        prop_assert_eq!(read_without_hints(&write_link(&game)), Ok(game.clone()));

        let grid = write_grid(game.position());
        let (title, rows) = grid.split_at(grid.len() - 2 * game.rules().cells());
        for [empty, red, black] in [[".", "r", "b"], ["_", "X", "O"], ["-", "X", "0"], ["0", "1", "2"]] {
            let spaced = rows.replace('.', empty).replace('r', red).replace('b', black);
            for text in [title.to_owned() + &spaced, title.to_owned() + &spaced.replace(' ', "")] {
                prop_assert_eq!(read_without_hints(&text).map(|read| *read.position()), Ok(*game.position()), "{}", text);
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_printable_message(
        text in prop_oneof![
            any::<String>(),
            "[0-9a-jJ ,;.\\[\\]é-]{0,30}",
            "([rbxo012._|+ -]{0,9}\n){0,9}",
            "([rb.]{4}\n){3,5}",
            "[?#]((pos|size|connect)=[0-9x%é]{0,5}&){0,3}",
        ],
        rules in proptest::option::of(any_rules()),
    ) {
        match read(&text, rules.map(Hints::from).unwrap_or_default()) {
            Ok(game) => prop_assert_eq!(read_without_hints(&write_link(&game)), Ok(game)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_rules_types_parse_what_they_display(rules in any_rules(), seed: u64) {
        let game = unfinished_game(rules, rules.cells() / 3, seed);
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        prop_assert_eq!(game.position().to_string().parse(), Ok(*game.position()));
        let from_cells = connect_four::notation::from_cells(rules, |cell| game.position().disc(cell));
        prop_assert_eq!(from_cells.map(|game| *game.position()), Ok(*game.position()));
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }
}

#[test]
fn a_link_or_a_title_says_that_black_moved_first() {
    let game = read_without_hints("?pos=44&first=Black").unwrap();
    assert_eq!(
        game.position().to_move(),
        connect_four::rules::Player::Black
    );
    assert_eq!(write_link(&game), "?pos=44&size=7x6&connect=4&first=black");
    assert_eq!(read_without_hints(&write_grid(game.position())), Ok(game));
    for (text, cause) in [
        ("?first=green", "\"green\" is not a side"),
        (
            "Black moved first\n...\n...\n.r.",
            "Black cannot have moved first",
        ),
    ] {
        assert!(
            read_without_hints(text)
                .unwrap_err()
                .to_string()
                .contains(cause),
            "{text}"
        );
    }
}

/// This needs no feature, unlike the tests of whole games in `pgn`.
#[test]
fn a_game_in_pgn_gives_its_main_line() {
    let text = "[Red \"Ann\"]\n[Size \"8x8\"]\n\n1. h1 {At the edge.} (1. d1) 1... h2?! *\n";
    let game: Game = text.parse().unwrap();
    assert_eq!((game.rules().width(), game.moves()), (8, &[7, 7][..]));
}

#[test]
fn rules_in_brackets_say_who_began_in_any_case_and_whatever_the_hint() {
    let mut black_first = Hints::default();
    black_first.first = Some(Player::Black);
    for (text, hints, first) in [
        (
            "4455 (7x6, 4 in a row, Red first)",
            black_first,
            Player::Red,
        ),
        ("?pos=4455&first=red", black_first, Player::Red),
        ("4455 (7x6, 4 in a row)", black_first, Player::Black),
        (
            "4455 (7X6, 4 In A Row, Black First)",
            Hints::default(),
            Player::Black,
        ),
    ] {
        assert_eq!(read(text, hints).unwrap().rules().first(), first, "{text}");
    }
}
