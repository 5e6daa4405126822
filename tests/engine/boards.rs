//! Tests boards in the formats that other programs print. Each must be read as the right position,
//! or refused.

use crate::common::game;
use connect_four::notation::{ErrorKind, Hints, Layout, Place, Reading, interpret};
use connect_four::rules::{Cell, Game, Player, Rules};

#[track_caller]
fn read(text: &str) -> Reading {
    interpret(text, Hints::default()).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// Asserts that each of `texts` is read as the position of `expected`. It reports all failures
/// together.
#[track_caller]
fn assert_all_read_as(expected: &Game, texts: &[&str]) {
    let read = texts.iter().map(|text| {
        (
            text,
            interpret(text, Hints::default()).map_err(|error| error.to_string()),
        )
    });
    let wrong: Vec<_> = read
        .filter(|(_, read)| {
            read.as_ref().map(|read| read.game.position()) != Ok(expected.position())
        })
        .collect();
    assert!(
        wrong.is_empty(),
        "{}",
        wrong
            .iter()
            .map(|(text, read)| format!("{text:?}: {:?}\n", read.as_ref().map(Reading::to_string)))
            .collect::<String>()
    );
}

#[test]
fn every_sample_is_the_same_position() {
    let files = std::fs::read_dir("tests/data/boards").unwrap();
    let texts: Vec<String> = files
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .flat_map(|text| [text.replace('\n', "\r\n"), text])
        .collect();
    assert_eq!(texts.len(), 2 * 23);
    assert_all_read_as(
        &game(Rules::STANDARD, "44535623"),
        &texts.iter().map(String::as_str).collect::<Vec<_>>(),
    );
}

#[test]
fn variants_of_each_board_format_are_read() {
    assert_all_read_as(
        &game(Rules::new(4, 3, 4).unwrap(), "2231"),
        &[
            "int board[3][4] = {{0,0,0,0},{0,2,0,0},{2,1,1,0}};",
            "((0, 0, 0, 0), (0, -1, 0, 0), (-1, 1, 1, 0))",
            "B = [0 0 0 0; 0 2 0 0; 2 1 1 0];",
            "tensor([[0., 0., 0., 0.],\n [0., 2., 0., 0.],\n [2., 1., 1., 0.]], device='cpu')",
            "0.0,0.0,0.0,0.0\n0.0,2.0,0.0,0.0\n2.0,1.0,1.0,0.0",
            "[\"....\", \".y..\", \"yrr.\"]",
            "[[' ', ' ', ' ', ' '], [' ', 'O', ' ', ' '], ['O', 'X', 'X', ' ']]",
            "vec![vec![None, None, None, None], vec![None, Some(Cell::Yellow), None, None], vec![Some(Cell::Yellow), Some(Cell::Red), Some(Cell::Red), None]]",
            "[[null,null,null,null],[null,1,null,null],[1,0,0,null]]",
            "[\n [\n 0,\n 0,\n 0,\n 0\n ],\n [\n 0,\n 2,\n 0,\n 0\n ],\n [\n 2,\n 1,\n 1,\n 0\n ]\n]",
            "[[0,0,2],[0,2,1],[0,0,1],[0,0,0]]",
            "{\"rows\": 3, \"columns\": 4, \"board\": \"000002002110\", \"mark\": 1}",
            "{\"id\": 12, \"board\": [[\"\",\"\",\"\",\"\"],[\"\",\"yellow\",\"\",\"\"],[\"yellow\",\"red\",\"red\",\"\"]]}",
            "..../.o../oxx.",
            "4/1y2/yrr1 r",
            "⬛⬛⬛⬛\n⬛🟦⬛⬛\n🟦🟥🟥⬛",
            ",,,\n,y,,\ny,r,r,",
            "\t\t\t\n\tO\t\t\nO\tX\tX\t",
            "[ ][ ][ ][ ]\n[ ][O][ ][ ]\n[O][X][X][ ]",
            "│ │ │ │ │\n│ │○│ │ │\n│○│●│●│ │\n└─┴─┴─┴─┘",
            "O O O O\nO K O O\nK R R O",
            "eeee\neYee\nYRRe",
            "- - - -\n- B - -\nB A A -",
            "🌑🌑🌑🌑\n🌑🐶🌑🌑\n🐶🐱🐱🌑",
            "🔘🔘🔘🔘\n🔘🟡🔘🔘\n🟡🔴🔴🔘",
            #[cfg(feature = "files")]
            ". . . .\n. \u{1b}[33mO\u{1b}[0m . .\n\u{1b}[33mO \u{1b}[31mX X\u{1b}[0m .",
            "oops . . . .\n. b . .\nb r r .",
            "3  0 0 0 0\n2  0 2 0 0\n1  2 1 1 0",
            "b r r .\n. b . .\n. . . .",
            "?pos=2231&size=4x3 is the link",
            "(see <https://example.org/?size=4x3&pos=2231>), please!",
        ],
    );
    assert_all_read_as(
        &game(Rules::STANDARD, "4453"),
        &[
            "1) d1! d2?? 2) e1 {the idea} c1 1-0",
            "Red: 4, Yellow: 4, Red: 5, Yellow: 3",
            "1: 4 4\n2: 5 3",
            "red:d yellow:d red:e yellow:c",
        ],
    );
    assert_eq!(read("D_Yellow D_Red").game.rules().first(), Player::Black);
}

#[test]
fn a_row_is_never_dropped() {
    for row in [
        ". K R R K . .",
        ". . b t t . .",
        ". . 🔴 🟡 🔴 . .",
        "# o # . . . .",
        "q w q w q w q",
        "..tt...",
        ". . r b . .",
        "qwwqqww",
    ] {
        for text in [
            ". . . . . . .\n".repeat(5) + row,
            format!("{row}\n") + &". . . . . . .\n".repeat(5),
        ] {
            match interpret(&text, Hints::default()) {
                Ok(reading) => assert_eq!(reading.game.rules().height(), 6, "{text}"),
                Err(error) => assert!(
                    matches!(error.place(), Some(Place::Row(0 | 5))),
                    "{text}\n{error}"
                ),
            }
        }
    }
}

#[test]
fn a_grid_keeps_its_colours_and_says_who_moves() {
    let reading = read("....\n....\nb...\nbr..");
    assert_eq!(
        reading.game.position().disc(Cell { column: 0, row: 0 }),
        Some(Player::Black)
    );
    assert_eq!(
        reading.to_string(),
        "Read a 4x4 grid, 4 in a row, by rows from the top: r is Red, b is Black. Red to move."
    );

    let even = "....\n....\nxo..";
    assert!(read(even).to_string().contains("Red to move, assumed"));
    let mut hints = Hints::default();
    for turn in ["o", "Black"] {
        hints.to_move = Some(turn.parse().unwrap());
        assert!(
            interpret(even, hints)
                .unwrap()
                .to_string()
                .ends_with("o is Black. Black to move.")
        );
    }
    for title in ["Blue to move", "O to play", "next: o", "O's turn"] {
        assert_eq!(
            read(&format!("{title}\n{even}")).game.position().to_move(),
            Player::Black,
            "{title}"
        );
    }
    let error = interpret("Red to move\n....\n....\nr...", Hints::default()).unwrap_err();
    assert_eq!(
        (error.kind(), error.to_string().contains("\"b\" who moves")),
        (ErrorKind::Impossible, true)
    );
}

#[test]
fn an_ambiguous_grid_names_its_other_layout_which_a_hint_can_select() {
    let text = format!(
        "{:?}",
        [
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [0; 6],
            [1, 0, 0, 0, 0, 0]
        ]
    );
    assert!(read(&text).to_string().starts_with("Read a 6x7 grid"));
    assert_eq!(
        read(&text).grid.unwrap().other_layout,
        Some(Layout::ColumnsFromBottom)
    );
    let mut hints = Hints::default();
    hints.layout = Some(Layout::ColumnsFromBottom);
    assert_eq!(
        interpret(&text, hints).unwrap().game,
        game(Rules::STANDARD, "7")
    );
}

#[test]
fn truncated_ambiguous_or_out_of_turn_input_is_refused() {
    for (text, expected_error) in [
        ("[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,1", "never closed"),
        (&"0".repeat(41), "41 cells"),
        (
            &format!("{}7{}", "0,".repeat(20), ",0".repeat(21)),
            "cell 21",
        ),
        ("D_Red D_Red", "move 2: the colours"),
        ("...  ...  one\n...  ...  two\n.r.  r..  six", "two rows"),
        ("see ?pos=44 or ?pos=45", "two different values"),
    ] {
        let error = interpret(text, Hints::default()).unwrap_err().to_string();
        assert!(error.contains(expected_error), "{text}: {error}");
    }
}
