//! Tests `connect4 solve`.

use super::{assert_contains_in_order, run};
use crate::program;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn solve_names_a_published_result_that_it_has_no_time_to_prove() {
    let stopped = run("solve --size 8x8 --time 0", "");
    assert_eq!((stopped.out.as_str(), stopped.status), ("- ?\n", 1));
    assert_contains_in_order(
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
fn files_are_read_with_any_line_ending_and_in_utf8_or_utf16() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let grid = format!(
        "Board\n1 2 3 4 5 6 7\n{}. . . b . . .\n. . . r . . .\n",
        ". . . . . . .\n".repeat(4)
    );
    let grid_description = "connect4: Read a 7x6 grid, 4 in a row, by rows from the top: r is Red, b is Black. \
        Red to move, assumed, as the counts are equal. Passed over: \"Board\". --to-move decides who moves.\n";
    for (text, expected) in [
        ("# two\n4455\n\n4 4\n", "4455 18\n44 1\n"),
        (&grid, "44 1\n"),
        ("1. d1 d2\n2. e1 e2", "4455 18\n"),
    ] {
        let with_byte_order_mark = format!("\u{feff}{}", text.replace('\n', "  \r\n"));
        for bytes in [
            text.into(),
            text.replace('\n', "\r").into(),
            with_byte_order_mark.clone().into(),
            utf16(&with_byte_order_mark, u16::to_le_bytes),
            utf16(&with_byte_order_mark, u16::to_be_bytes),
        ] {
            let answer = run("solve --file -", &bytes);
            assert_eq!(
                (answer.out.as_str(), answer.err.as_str()),
                (expected, if text == grid { grid_description } else { "" }),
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
    assert_contains_in_order(
        &answer.err,
        &["line 3: move 3: there is no column 8", "line 4:", "64 KB"],
    );
}

#[test]
fn lines_are_answered_as_they_come_and_a_closed_pipe_ends_the_program_quietly() {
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
    // Keep writing until the program has ended. A test that runs in parallel may hold the output
    // pipe open for a moment while it starts its own child process.
    while writeln!(input, "4455").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn solve_guesses_only_when_asked_and_only_at_what_is_not_proven() {
    use crate::program::{parse_json_lines, run};
    let solve_unproven = "solve --size 10x10 --time 0 51515";
    assert_eq!(run(solve_unproven, "").1, "51515 ?\n");
    let (status, out, _) = run(&format!("{solve_unproven} --guess"), "");
    assert_eq!((status, &out[..]), (1, "51515 ?  # guess: leans Red\n"));

    // Every move except the block in column 5 loses at once, so only column 5 needs a guess.
    let record =
        &parse_json_lines(&run(&format!("{solve_unproven} --guess --all --format json"), "").1)[0];
    let mut guesses = vec![None; 10];
    guesses[4] = Some("red");
    assert_eq!(record["guesses"], serde_json::json!(guesses));
    assert!(record["guess"] == "red" && record["score"].is_null());
    let csv = run(&format!("{solve_unproven} --guess --all --format csv"), "").1;
    assert!(
        csv.contains(",guess,guesses,") && csv.contains(",red,- - - - red - - - - -,"),
        "{csv}"
    );

    assert_eq!(run("solve 4455 --time 600 --guess", "").1, "4455 18\n");
    let checked = run("solve --check", "4455 ?  # guess: leans Red\n4455 18\n");
    assert_eq!(checked, run("solve --check", "4455 ?\n4455 18\n"));
}
