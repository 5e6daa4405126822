//! Tests the feedback of `analyze --check` on reports as students' programs print them.

use crate::class::{correct_report, student_report};
use crate::program::{parse_json_lines, run};
use serde_json::{Value, json};

fn sample_report(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/reports/{name}")).unwrap()
}

fn check_report(options: &str, report: &str) -> (i32, Vec<Value>) {
    let (status, out, _) = run(
        &format!("analyze {options} --check - --format json"),
        report,
    );
    (status, parse_json_lines(&out))
}

#[test]
fn figures_are_compared_under_their_usual_names() {
    for (name, wrong) in [("x-and-o-wrong.txt", 6), ("calls-renamed.txt", 3)] {
        let (status, found) = check_report("--size 3x3", &sample_report(name));
        assert_eq!(
            (status, found[0]["differences"].as_array().unwrap().len()),
            (1, wrong)
        );
    }
    let report = correct_report("");
    for [net, calls, red, blue] in [
        ["Column ", "Nodes visited", "Player 1 wins", "Player 2 wins"],
        ["Net wins for col ", "Recursive calls", "X", "O"],
        [
            "NetWins for column ",
            "Calls",
            "Games won by red",
            "Games won by yellow",
        ],
        ["NetWins for column ", "Calls", "P1 wins", "P2 wins"],
    ] {
        let renamed = (report
            .replace("NetWins for column ", net)
            .replace("Number of recursion calls", calls))
        .replace("Red Wins", red)
        .replace("Blue Wins", blue);
        let (status, out, _) = run(
            "analyze --size 3x3 --check -",
            format!("Connect 4\n0 0 0\n{renamed}Time: 12 ms\n"),
        );
        assert!(
            status == 0 && out.ends_with("All 12 figures match.\n"),
            "{renamed}{out}"
        );
    }
}

#[test]
fn partly_understood_lines_and_timings_are_not_read_as_figures() {
    for (line, status, expected_text) in [
        (
            "Red won 224 times, Blue won 5 times",
            1,
            "Blue wins: you have 5",
        ),
        ("Times Play ran: 999", 1, "Not checked: line 2"),
        ("Number of ties: 5", 1, "Draws: you have 5"),
        ("Possibilities: 432", 1, "Not checked: line 2"),
        (
            "Red/Blue wins: 224/112",
            1,
            "The figures that were understood are right",
        ),
        (
            "224 Red wins, 112 Blue wins",
            1,
            "The figures that were understood are right",
        ),
        (
            "1087 calls in 5 ms",
            1,
            "The figures that were understood are right",
        ),
        ("Elapsed: 00:00:00.0123456", 0, "All 3 figures match"),
    ] {
        let report = format!("Column 0: 112\n{line}\nColumn 1: 6\nColumn 2: 112\n");
        let (actual_status, out, _) = run("analyze --size 3x3 --check -", report);
        assert!(
            actual_status == status && out.contains(expected_text),
            "{line}\n{out}"
        );
    }
    let (status, _, errors) = run("analyze 44 --check -", correct_report(""));
    assert!(status == 2 && errors.contains("--size 3x3"), "{errors}");
}

#[test]
fn zeros_after_a_point_are_decimals_unless_points_separate_the_thousands() {
    let decimals = sample_report("decimals.txt");
    for zeros in [".000", ".00", ",000", ",0", ".000000"] {
        assert_eq!(
            check_report("--size 3x3", &decimals.replace(".000", zeros)).0,
            0,
            "{zeros}"
        );
    }
    let grouped = correct_report("")
        .replace("1087", "1.087")
        .replace("1103", "1.000");
    assert_eq!(
        check_report("--size 3x3", &grouped).1[0]["differences"],
        json!([{"column": 1, "figure": "calls", "given": "1000", "expected": "1103"}])
    );
    assert_eq!(
        check_report("--size 3x3", &decimals.replace(".000", ".5")).0,
        2
    );
}

#[test]
fn the_absolute_value_and_a_turn_that_never_passes_are_named() {
    for key in ["absolute-value", "turn-never-passes"] {
        let (status, found) = check_report("--size 4x4", &sample_report(&format!("{key}-4x4.txt")));
        assert_eq!((status, &found[0]["explanations"]), (1, &json!([[key]])));
    }
}

#[test]
fn each_board_in_a_file_is_checked() {
    let both = sample_report("both-boards.txt");
    let unheaded = both.replace("Board 3x3", "").replace("Board 4x4", "");
    for (options, report) in [
        ("", &both),
        ("--size 3x3", &both),
        ("--size 4x4", &unheaded),
    ] {
        let (status, found) = check_report(options, report);
        assert_eq!(
            (status, [&found[0]["size"], &found[1]["size"]]),
            (0, [&json!("3x3"), &json!("4x4")])
        );
    }
    let (status, found) = check_report("--size 4x4", &both.replace("1103", "1104"));
    assert_eq!(
        (status, [&found[0]["matches"], &found[1]["matches"]]),
        (1, [&json!(false), &json!(true)])
    );
    assert_eq!(check_report("--size 4x3", &both).0, 1);
}

#[test]
fn a_report_that_is_correct_for_another_setup_is_told_which_setup() {
    let report = correct_report("");
    let from_one = report
        .replace("column 2", "column 3")
        .replace("column 1", "column 2")
        .replace("column 0", "column 1");
    let first_column = &report[..report.find('*').unwrap()];
    for (size, text, expected_text, key) in [
        (
            "3x3",
            &correct_report("--take-wins")[..],
            "3x3, 3 in a row, with wins taken.",
            "takes-wins",
        ),
        (
            "3x3",
            &from_one,
            "3x3, 3 in a row, with columns counted from 1.",
            "columns-from-one",
        ),
        ("4x4", &report, "But this check is for 4x4", "another-board"),
        ("3x3", first_column, "only the column 0.", "some-columns"),
    ] {
        let check = format!("analyze --size {size} --check -");
        let (status, out, _) = run(&check, text);
        assert!(
            status == 1
                && out.starts_with("Your figures are right for 3x3")
                && out.contains(expected_text),
            "{out}"
        );
        assert!(
            run(&format!("{check} --format csv"), text)
                .1
                .contains(&format!("-,false,{key},"))
        );
    }
}

#[test]
fn no_mistake_is_named_from_a_few_small_figures_or_in_a_follow_up_report() {
    let few = student_report(&["no-rows"], "000122");
    let (status, out, _) = run("analyze --size 3x3 111233 --check -", &few);
    assert!(
        status == 1 && out.contains("too little to say why") && !out.contains("no-rows"),
        "{out}"
    );
    let (_, found) = check_report(
        "--size 3x3 --deeper 2",
        &student_report(&["no-gravity"], "1"),
    );
    assert_eq!(
        (&found[0]["matches"], &found[0]["explanations"]),
        (&json!(false), &json!([]))
    );
}
