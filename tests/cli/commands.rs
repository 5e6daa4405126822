//! The `connect4` program, run as a user runs it.

use crate::program;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    let (status, out, err) = program::run(args, input);
    Run { status, out, err }
}

#[track_caller]
fn in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in {rest}"))
            .1
    });
}

#[test]
fn two_people_play_the_sample_game() {
    let game = run(
        "play --style plain",
        "Bob Jen -1 0 8 eight 5 1 5 2 5 3 5\n".replace(' ', "\n"),
    );
    in_order(
        &game.out,
        &[
            "Player 1 enter your name:",
            "Player 2 enter your name:",
            "Current Board\n1 2 3 4 5 6 7 column numbers\n. . . . . . .\n",
            "Bob it is your turn.\nYour pieces are the r's.\nBob, enter the column to drop your checker:",
            "-1 is not a valid column.",
            "0 is not a valid column.",
            "8 is not a valid column.",
            "eight is not an integer.",
            "Jen it is your turn.\nYour pieces are the b's.",
            "Bob wins!!",
            "Final Board",
        ],
    );
    assert!(
        game.out
            .ends_with(". . . . r . .\n. . . . r . .\nb b b . r . .\n")
    );
    assert_eq!(
        (game.status, game.out.matches("Current Board").count()),
        (0, 7)
    );
}

#[test]
fn a_full_column_asks_again_and_names_stay_text() {
    let game = run(
        "play 111111 --style pretty",
        "\x1b[31mA\x07nn\u{9b}\n\n1\n\x1b[2J\n2\n",
    );
    in_order(
        &game.out,
        &[
            "[31mAnn it is",
            "column is full",
            "[31mAnn, enter",
            "Black it is",
            "play 1111112",
        ],
    );
    assert!(!game.out.contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!(game.status, 0);
}

#[test]
fn the_computer_takes_turns_of_its_own() {
    let game = run("play --size 8x8 --black random --style xo --seed 1", "1\n");
    in_order(
        &game.out,
        &[
            "1 2 3 4 5 6 7 8\n",
            "piece (X):",
            "X . . . . . . .",
            "drops a checker in column",
            "O",
        ],
    );
    let watch = || run("play --red easy --black medium --seed 5", "").out;
    in_order(
        &watch(),
        &[
            "Computer (Red, Easy) drops",
            "Computer (Black, Medium) drops",
            "Final Board",
        ],
    );
    assert_eq!(watch(), watch());
}

#[test]
fn analyze_prints_each_format() {
    let analyze = |format: &str| run(&format!("analyze --size 3x3 {format}"), "").out;
    in_order(
        &analyze(""),
        &[
            "1 2 3\n. . .",
            "Net wins",
            "112",
            "1,087",
            "6",
            "1,103",
            "exact",
        ],
    );
    let block = |column, net, calls, red, blue| {
        format!(
            "NetWins for column {column}: {net}\nNumber of recursion calls: {calls}\n\
             Red Wins:{red} Blue Wins: {blue}\n******************\n"
        )
    };
    let classic = [
        block(0, 112, 1087, 224, 112),
        block(1, 6, 1103, 168, 162),
        block(2, 112, 1087, 224, 112),
    ];
    assert_eq!(analyze("--format classic"), classic.concat());
    assert!(analyze("--format json").starts_with(
        r#"{"size":"3x3","connect":3,"moves":"","columns":[{"column":1,"exact":true,"net_wins":"112","red_wins":"224","black_wins":"112","draws":"96","calls":"1087"},"#
    ));
    in_order(
        &analyze("--format csv --take-wins"),
        &[
            "size,connect,",
            "\n3x3,3,true,,1,true,48,98,50,50,586,,,,,,false\n",
        ],
    );
}

#[test]
fn an_estimate_is_marked_in_every_format_and_repeats_with_its_seed() {
    let analyze = |format: &str| {
        run(
            &format!("analyze 111111 --time 0 --seed 3 --format {format}"),
            "",
        )
    };
    let json: serde_json::Value = serde_json::from_str(&analyze("json").out).unwrap();
    let first = &json["columns"][0];
    assert_eq!(
        (&first["column"], &first["exact"]),
        (&2.into(), &false.into())
    );
    assert!(first["margin"].as_str().unwrap().parse::<f64>().unwrap() > 0.0);
    in_order(&analyze("table").out, &["±", "estimates"]);
    in_order(&analyze("classic").out, &["column 1:", "±", "(estimate)"]);
    assert_eq!(analyze("csv").out, analyze("csv").out);
    assert_eq!(
        (analyze("csv").status, analyze("csv").err),
        (0, String::new())
    );
}

#[test]
fn a_limit_is_named_with_the_way_round_it() {
    for (args, words) in [
        (
            "analyze --no-book --method exact --memory 8",
            ["memory limit is 8 MB", "--method estimate"],
        ),
        (
            "analyze --no-book --method exact --time 0",
            ["time limit is 0 s", "--method estimate"],
        ),
        (
            "analyze --method recursive",
            ["time limit", "--method auto"],
        ),
        ("solve --size 10x10 --time 0", ["not proven", "--time"]),
    ] {
        let stopped = run(args, "");
        in_order(&stopped.err, &words);
        assert_eq!(stopped.status, 1, "{args}");
    }
}

#[test]
fn stored_counts_are_exact_and_say_so_unless_they_are_turned_off() {
    let first_column = |args: &str| {
        let out = run(&format!("analyze --format json --time 0 {args}"), "").out;
        let column = &serde_json::from_str::<serde_json::Value>(&out).unwrap()["columns"][0];
        (column["exact"] == true, column["stored"] == true)
    };
    for args in ["", "4", "--size 6x5 --method exact", "--depth 2"] {
        assert_eq!(first_column(args), (true, true), "{args}");
    }
    for args in ["--no-book", "--take-wins", "--method estimate", "44"] {
        assert_eq!(first_column(args), (false, false), "{args}");
    }
    assert_eq!(first_column("--size 3x3"), (true, false));
    in_order(
        &run("analyze", "").out,
        &["-388,846,322,193,770,112,911,718,628", "exact, and stored"],
    );
}

#[test]
fn solve_names_a_published_result_that_it_has_no_time_to_prove() {
    let stopped = run("solve --size 8x8 --time 0", "");
    assert_eq!((stopped.out.as_str(), stopped.status), ("- ?\n", 1));
    in_order(
        &stopped.err,
        &[
            "not proven",
            "Black wins, by Tromp and Steininger's published result",
        ],
    );
}

#[test]
fn solve_prints_scores() {
    for (args, line) in [
        ("solve", "- 1\n"),
        ("solve --all", "- -2 -1 0 1 0 -1 -2\n"),
        ("solve --all --weak", "- -1 -1 0 1 0 -1 -1\n"),
        ("solve 3 3 4 4 --zero-based --no-book", "4455 18\n"),
        ("solve --size 3x3 --all 111", "111 - -1 0\n"),
    ] {
        assert_eq!(run(args, "").out, line, "{args}");
    }
}

#[test]
fn check_prints_the_lines_that_differ() {
    let good = run("solve --check --file -", "4455 18\n- 1\n");
    assert_eq!(
        (good.status, good.out.as_str()),
        (0, "2 checked, 0 differ\n")
    );
    let bad = run("solve --check", "4455\t18\n4 5\n");
    assert_eq!(
        (bad.status, bad.out.as_str()),
        (1, "4 -1 (expected 5)\n2 checked, 1 differ\n")
    );
    let own_output = run("solve --file -", "11\n12\n21\n22\n4453\n").out;
    assert_eq!(
        run("solve --check", own_output).out,
        "5 checked, 0 differ\n"
    );
    assert_eq!(run("solve --check --weak", "4455 3\n").status, 0);
}

#[test]
fn files_are_read_as_people_save_them() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let grid = format!(
        "Board\n1 2 3 4 5 6 7\n{}. . . b . . .\n. . . r . . .\n",
        ". . . . . . .\n".repeat(4)
    );
    let account = "connect4: Read a 7x6 grid, 4 in a row, by rows from the top: r is Red, b is Black. \
        Red to move, assumed, as the counts are equal. Passed over: \"Board\". --to-move decides who moves.\n";
    for (text, expected) in [
        ("# two\n4455\n\n4 4\n", "4455 18\n44 1\n"),
        (&grid, "44 1\n"),
        ("1. d1 d2\n2. e1 e2", "4455 18\n"),
    ] {
        let marked = format!("\u{feff}{}", text.replace('\n', "  \r\n"));
        for bytes in [
            text.into(),
            text.replace('\n', "\r").into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ] {
            let answer = run("solve --file -", &bytes);
            assert_eq!(
                (answer.out.as_str(), answer.err.as_str()),
                (expected, if text == grid { account } else { "" }),
                "{bytes:?}"
            );
        }
    }
}

#[test]
fn a_bad_line_is_numbered_and_the_rest_are_answered() {
    let answer = run(
        "solve --file -",
        format!("4455\r\n\r\n448\n{}\n44\n", "4".repeat(70_000)),
    );
    assert_eq!((answer.status, answer.out.as_str()), (2, "4455 18\n44 1\n"));
    in_order(
        &answer.err,
        &["line 3: move 3: there is no column 8", "line 4:", "64 KB"],
    );
}

#[test]
fn bad_input_exits_with_2() {
    for (args, input, words) in [
        ("analyze 4453 2", "", "separate every move or none"),
        ("analyze --size 2x9", "", "3 to 10 columns"),
        ("analyze --time nan", "", "seconds"),
        ("play --size 4x4 --connect 5", "", "does not fit"),
        ("solve --file no-such-file", "", "cannot read no-such-file"),
        ("solve --file -", "\n", "no position"),
        (
            "solve --file -",
            "121\n121\n212\n",
            "one grid or a list of games",
        ),
        (
            "solve --check",
            "4453\n",
            "line 1: expected moves and then a score",
        ),
    ] {
        let refused = run(args, input);
        assert!(refused.err.contains(words), "{args}: {}", refused.err);
        assert_eq!(refused.status, 2, "{args}");
    }
}

#[test]
fn lines_are_answered_as_they_come_and_a_closed_pipe_ends_it_quietly() {
    let mut child = program::command("solve --file -")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()),
    );
    let mut line = String::new();
    writeln!(input, "4455").unwrap();
    output.read_line(&mut line).unwrap();
    assert_eq!(line, "4455 18\n");
    drop(output);
    // A test running alongside may hold the pipe open for a moment while it starts a program.
    while writeln!(input, "4455").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn black_may_move_first() {
    let json = run("analyze --size 3x3 --first black --format json", "").out;
    in_order(
        &json,
        &[
            r#""first":"black""#,
            r#""net_wins":"-112","red_wins":"112","black_wins":"224""#,
        ],
    );
    in_order(
        &run("analyze 2 --size 3x3 --first Black", "").out,
        &["Red to move", ". b ."],
    );
    assert_eq!(
        run("solve --all --first black", "").out,
        "- -2 -1 0 1 0 -1 -2\n"
    );
    let game = run(
        "play --first black --style plain",
        "Ann\nBob\n1\n2\n1\n2\n1\n2\n1\n",
    );
    in_order(
        &game.out,
        &[
            "Ann it is your turn.\nYour pieces are the b's.",
            "Ann wins!!",
        ],
    );
    assert!(
        run("play 4 --first black", "")
            .out
            .ends_with("--first black\n")
    );
    assert_eq!(run("solve --first blue", "").status, 2);
}

#[test]
fn a_csv_never_hides_that_black_moved_first() {
    let mixed = "?pos=11122&size=3x3\n?pos=11122&size=3x3&first=black\n";
    let refused = run("analyze --format csv --file -", mixed);
    assert_eq!((refused.status, refused.out.lines().count()), (2, 3));
    assert!(refused.err.contains("line 2: Black moved first"));
    let named = run("analyze --format csv --file - --first red", mixed).out;
    in_order(
        &named,
        &[",rough,first\n", ",red\n", ",red\n", ",black\n", ",black\n"],
    );
}

#[test]
fn solve_guesses_only_when_asked_and_only_at_what_is_not_proven() {
    use crate::program::{records, run};
    let open = "solve --size 10x10 --time 0 51515";
    assert_eq!(run(open, "").1, "51515 ?\n");
    let (status, out, _) = run(&format!("{open} --guess"), "");
    assert_eq!((status, &out[..]), (1, "51515 ?  # guess: leans Red\n"));

    // All but the block in column 5 lose at once.
    let record = &records(&run(&format!("{open} --guess --all --format json"), "").1)[0];
    let mut guesses = vec![None; 10];
    guesses[4] = Some("red");
    assert_eq!(record["guesses"], serde_json::json!(guesses));
    assert!(record["guess"] == "red" && record["score"].is_null());
    let csv = run(&format!("{open} --guess --all --format csv"), "").1;
    assert!(
        csv.contains(",guess,guesses,") && csv.contains(",red,- - - - red - - - - -,"),
        "{csv}"
    );

    assert_eq!(run("solve 4455 --time 600 --guess", "").1, "4455 18\n");
    let checked = run("solve --check", "4455 ?  # guess: leans Red\n4455 18\n");
    assert_eq!(checked, run("solve --check", "4455 ?\n4455 18\n"));
}
