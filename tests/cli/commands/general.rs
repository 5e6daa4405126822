//! Tests limits, bad input and the options that several commands share.

use super::{assert_contains_in_order, run};

#[test]
fn reaching_a_limit_names_the_limit_and_an_option_that_avoids_it() {
    for (args, expected_error) in [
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
        assert_contains_in_order(&stopped.err, &expected_error);
        assert_eq!(stopped.status, 1, "{args}");
    }
}

#[test]
fn bad_input_exits_with_2() {
    for (args, input, expected_error) in [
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
        assert!(
            refused.err.contains(expected_error),
            "{args}: {}",
            refused.err
        );
        assert_eq!(refused.status, 2, "{args}");
    }
}

#[test]
fn black_may_move_first() {
    let json = run("analyze --size 3x3 --first black --format json", "").out;
    assert_contains_in_order(
        &json,
        &[
            r#""first":"black""#,
            r#""net_wins":"-112","red_wins":"112","black_wins":"224""#,
        ],
    );
    assert_contains_in_order(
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
    assert_contains_in_order(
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
