//! Tests `analyze --depth` and `analyze --check`, as students in a class use them.

use crate::program::{parse_json_lines, run};
use crate::student::Student;
use serde_json::json;

fn class_manual() -> String {
    include_str!("../../docs/class.md").replace('\r', "")
}

/// Returns the report that a student's program with these `mistakes` prints for a 3x3 board after
/// `moves`, whose columns count from 0.
pub fn student_report(mistakes: &[&str], moves: &str) -> String {
    let student = Student {
        width: 3,
        height: 3,
        connect: 3,
        mistakes,
    };
    student.report(&Vec::from_iter(
        moves.bytes().map(|digit| usize::from(digit - b'0')),
    ))
}

#[test]
fn the_printed_commands_lead_to_the_faulty_board_as_the_manual_shows() {
    let (mut command, mut moves) = ("analyze --size 3x3 --check -".to_owned(), String::new());
    let mut outputs = Vec::new();
    loop {
        let (status, out, _) = run(&command, student_report(&["no-falling-diagonal"], &moves));
        assert_eq!(status, 1, "{out}");
        outputs.push(out.clone());
        let Some((_, next)) = out.split_once("  connect4 ") else {
            break;
        };
        command = next.replace("deeper.txt", "-");
        moves = command.split_whitespace().nth_back(2).unwrap().to_owned();
    }
    let manual = class_manual();
    assert!(outputs[outputs.len() - 1].contains("ends the game"));
    let (diagnosis, _) = outputs[0].split_once("Column 0: Blue").unwrap();
    for shown in [&outputs[0], &outputs[outputs.len() - 1]]
        .map(|out| &out[out.rfind("\n\n").unwrap() + 2..])
        .into_iter()
        .chain([diagnosis])
    {
        assert!(manual.contains(shown), "{shown}");
    }
}

pub fn correct_report(options: &str) -> String {
    run(
        &format!("analyze --size 3x3 --format classic {options}"),
        "",
    )
    .1
}

#[test]
fn a_correct_report_passes_despite_letter_case_spacing_and_extra_lines() {
    let report = correct_report("");
    let untidy = format!(
        "Starting run 2...\r\n{}Done in 0.25 s",
        report
            .to_uppercase()
            .replace(':', " :  ")
            .replace('\n', "\r\n\r\n")
            .replace("1087", "1,087")
    );
    for text in [report.clone(), report.replace(' ', ""), untidy] {
        let (status, out, _) = run("analyze --size 3x3 --check -", &text);
        assert!(
            status == 0 && out.contains("All 12 figures match"),
            "{text}{out}"
        );
    }
}

#[test]
fn another_counting_convention_is_suggested_only_if_the_whole_report_fits_it() {
    let report = correct_report("");
    let reversed = report
        .replace("0: ", "0: -")
        .replace("1: ", "1: -")
        .replace("2: ", "2: -");
    let one_less = |text: &str| text.replace("1087", "1086").replace("1103", "1102");
    for (text, expected_text) in [
        (
            correct_report("--take-wins"),
            "this mistake:\nWith --take-wins",
        ),
        (one_less(&report), "this mistake:\nFirst call not counted"),
        (one_less(&reversed), "minus Blue's.\nFirst call not counted"),
        (reversed, "this mistake:\nSign reversed"),
    ] {
        let (status, out, _) = run("analyze --size 3x3 --check -", text);
        assert!(status == 1 && out.contains(expected_text), "{out}");
    }
    assert!(
        run("analyze --size 3x3 --take-wins --check -", &report)
            .1
            .contains("this mistake:\nWithout --take-wins")
    );
    let (status, out, _) = run(
        "analyze --size 3x3 --check -",
        report.replace("1103", "1102"),
    );
    assert!(status == 1 && !out.contains("whole report"));
    assert!(
        out.contains("Column 1: Recursion calls: you have 1102, and it should be 1103")
            && !out.contains("Column 0")
    );
}

#[test]
fn a_truncated_or_invalid_report_never_passes() {
    let report = correct_report("");
    let (status, out, _) = run(
        "analyze --size 3x3 --check -",
        &report[..report.rfind("Red").unwrap()],
    );
    assert!(status == 1 && out.contains("Column 2: Red wins: you have none"));
    for (text, cause) in [
        ("hello".to_owned(), "no line such as"),
        (report.repeat(9), "line 97: the columns begin again"),
        (report.replace("112", &"9".repeat(50)), "far too long"),
    ] {
        let (status, _, errors) = run("analyze --size 3x3 --check -", text);
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
    assert!(run("analyze --check -", report).2.contains("--size 3x3"));
}

#[test]
fn a_check_passes_only_the_figures_that_it_compared_and_lists_the_rest() {
    let report = correct_report("");
    let without = |text_part: &str| {
        String::from_iter(
            report
                .split_inclusive('\n')
                .filter(|line| !line.contains(text_part)),
        )
    };
    let totals = report.replace("Number of", "Total");
    for (text, status, text_part) in [
        (
            report
                .replace(": 112\nN", ": NaN\nN")
                .replace(": 6\n", ": NaN\n"),
            1,
            "Column 1: Net wins: you have NaN",
        ),
        (
            report
                .replace(": 112\nN", ": ?\nN")
                .replace(": 6\n", ": ?\n"),
            1,
            "Column 1: Net wins: you have none",
        ),
        (
            totals.replace("1087", "999"),
            1,
            "Recursion calls: you have 999",
        ),
        (totals, 0, "All 12 figures match.\n"),
        (
            report.clone() + "Total calls: 3278\nTotal net wins: 230\n",
            0,
            "All 12 figures match.\n",
        ),
        (
            report.replace("******************", "Leaves: 5"),
            1,
            "Not checked: line 4, \"Leaves: 5\"",
        ),
        (
            report.clone() + "Total calls: 999\n",
            1,
            "Not checked: line 13, \"Total calls: 999\"",
        ),
        (
            without("calls"),
            0,
            "All 9 figures match.\nNot checked: Recursion calls",
        ),
        (
            report
                .replace("1087", "1\u{202f}087")
                .replace("1103", "1 103"),
            0,
            "All 12 figures match",
        ),
    ] {
        let (actual_status, out, _) = run("analyze --size 3x3 --check -", &text);
        assert!(
            actual_status == status && out.contains(text_part),
            "{text}{out}"
        );
    }
}

#[test]
fn json_names_the_smallest_sets_of_mistakes() {
    let check = |report| {
        parse_json_lines(&run("analyze --size 3x3 --check - --format json", report).1).remove(0)
    };
    let wrong = check(student_report(
        &["no-falling-diagonal", "draw-before-win"],
        "",
    ));
    assert_eq!(
        wrong["explanations"],
        json!([["no-falling-diagonal", "draw-before-win"]])
    );
    assert_eq!(
        (&wrong["matches"], &wrong["unchecked"]),
        (&json!(false), &json!([]))
    );
    assert_eq!(wrong["differences"][0]["expected"], "112");
    let right = check(correct_report(""));
    assert_eq!(
        [
            &right["matches"],
            &right["explanations"],
            &right["differences"]
        ],
        [&json!(true), &json!([]), &json!([])]
    );
}

#[test]
fn tic_tac_toe_is_as_the_manual_shows() {
    let (status, out, _) = run("tic-tac-toe", "");
    assert!(status == 0 && out.lines().count() == 12);
    let manual = class_manual();
    assert!(manual.contains(&out[..out.find("NetWins for row 2").unwrap()]));
}

#[test]
fn every_format_lists_every_path() {
    let out = |format: &str| {
        run(
            &format!("analyze --size 3x3 --depth 2 --format {format}"),
            "",
        )
        .1
    };
    let tree = &parse_json_lines(&out("json"))[0];
    assert_eq!(
        [&tree["total"]["net_wins"], &tree["total"]["calls"]],
        ["230", "3278"]
    );
    let children = tree["columns"][0]["children"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(children.iter().map(|child| &child["net_wins"])),
        ["29", "71", "12"]
    );
    assert!(children[0].get("children").is_none());
    assert!(out("csv").contains("\n3x3,3,false,2,2,true,-22,28,50,24,252,,,,,,false,2,2 2\n"));
    assert_eq!(out("csv").lines().count(), 13);
    assert_eq!(out("dot").matches(" -> ").count(), 12);
    let table = out("table");
    let rows = table.find("Path").unwrap()..table.find("\nNet wins:").unwrap();
    assert!(class_manual().contains(&out("table --columns-from 0")[rows]));
}

#[test]
fn with_take_wins_and_an_immediate_win_the_total_counts_only_that_game() {
    let tree =
        &parse_json_lines(&run("analyze --size 3x3 1122 --take-wins --format json", "").1)[0];
    assert_eq!(
        [&tree["total"]["net_wins"], &tree["total"]["calls"]],
        ["1", "2"]
    );
}

#[test]
fn an_excessive_depth_is_refused_with_its_number_of_paths() {
    let (status, out, errors) = run("analyze --depth 9", "");
    assert!(
        status == 2
            && out.is_empty()
            && errors.contains("47,069,400 paths")
            && errors.contains("use --depth 5"),
        "{errors}"
    );
    assert_eq!(
        run("analyze --size 10x10 --depth 65535 --format dot", "").0,
        2
    );
    assert_eq!(
        run("analyze --size 3x3 --depth 65535 --format dot", "")
            .1
            .matches(" -> ")
            .count(),
        3277
    );
}
