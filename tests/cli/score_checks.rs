//! Tests that `solve --check` passes only if it has compared everything that it was given.

use crate::files::sample_file;
use crate::program::run;

#[test]
fn check_reads_whatever_solve_writes() {
    for rules in ["", "--columns-from 0", "--first black", "--size 6x4"] {
        for options in [
            "",
            "--all",
            "--line",
            "--all --line",
            "--weak",
            "--weak --all",
        ] {
            for format in ["text", "json", "csv"] {
                let solve =
                    format!("solve {rules} {options} --format {format} --memory 1 --file -");
                let (_, out, _) = run(&solve, "4455\n41414155\n4141414\n");
                let weak = if format == "text" && options.contains("weak") {
                    "--weak"
                } else {
                    ""
                };
                let (status, check_output, errors) =
                    run(&format!("solve {rules} {weak} --memory 1 --check"), &out);
                assert_eq!(
                    (status, check_output.as_str()),
                    (0, "3 checked, 0 differ\n"),
                    "{solve}\n{out}{errors}"
                );
            }
        }
    }
}

#[test]
fn a_check_fails_on_a_position_that_solve_refused() {
    for format in ["json", "csv"] {
        let (_, out, _) = run(&format!("solve --format {format} --file -"), "4455\n49\n");
        let (status, check_output, errors) = run("solve --check", out);
        assert_eq!(
            (status, check_output.as_str()),
            (1, "1 checked, 0 differ, 1 not fully checked\n")
        );
        assert!(errors.contains("an earlier run refused it"), "{errors}");
    }
}

#[test]
fn check_finds_a_wrong_score_in_every_form() {
    let inputs = [
        "4455 17\n",
        "4455,17.0\n",
        "moves,score\n4455,17\n",
        "{\"moves\":\"4455\",\"score\":17}\n",
    ];
    for input in inputs {
        let (status, out, _) = run("solve --check", input);
        assert_eq!(
            (status, out.as_str()),
            (1, "4455 18 (expected 17)\n1 checked, 1 differ\n"),
            "{input}"
        );
    }
    let (status, out, _) = run("solve --check", "- -2 -1 0 1 0 -1 -1\n");
    assert!(status == 1 && out.ends_with("1 checked, 1 differ\n"));
}

#[test]
fn a_check_compares_every_figure_and_names_what_it_cannot() {
    let json = run("solve 4455 --all --line --format json", "").1;
    for (from, to, expected_text) in [
        ("\"score\":18", "\"score\":17", "4455 18 (expected 17)"),
        (
            "\"best\":[3,6]",
            "\"best\":[3]",
            "4455 best 3 6 (expected 3)",
        ),
        ("\"326\"", "\"31216\"", "is no best line"),
        ("\"326\"", "\"32\"", "is no best line"),
    ] {
        let (status, out, _) = run("solve --check", json.replace(from, to));
        assert!(
            status == 1 && out.contains(expected_text) && out.ends_with("1 checked, 1 differ\n"),
            "{out}"
        );
    }
    let (status, out, _) = run("solve --check", sample_file("check-move-scores.jsonl"));
    assert!(
        status == 1 && out.contains("(expected 9 9 9 9 9 9 9)"),
        "{out}"
    );
    assert_eq!(run("solve --check", "4455 18 316\n").0, 0);
    assert_eq!(run("solve --check", "4455 18 31116\n").0, 1);
    for (input, status, expected_text) in [
        ("4453 ?\n", 1, "nothing was checked"),
        (&sample_file("check-unscored.txt"), 1, "line 2: not checked"),
        ("4455 18 0.25s\n", 1, "not checked: what follows the score"),
        ("4455 18 # a note\n", 0, ""),
        ("- -2 -1 0 ? 0 -1 -2\n", 1, "a score that is left open"),
        ("moves,score,score\n4455,18,3\n", 1, "the field \"score\""),
        ("moves,score,col1\n4455,18,3\n", 1, "the field \"col1\""),
        (
            "moves,score,winner\n4455,18,black\n",
            1,
            "the field \"winner\"",
        ),
        (
            "moves,score,win_line\n4455,18,3\n",
            1,
            "the field \"win_line\"",
        ),
        (
            "moves,score,valid\n4455,18,true\n",
            1,
            "the field \"valid\"",
        ),
        (",id,name,moves,score\n0,7,Ann,4455,18\n", 0, ""),
        ("moves;score\n4455,0;18,0\n", 0, ""),
        (&sample_file("nan.jsonl"), 0, ""),
        (
            "{\"moves\":\"4455\",\"score\":18,\"by_column\":{\"3\":1}}",
            1,
            "the field \"by_column\"",
        ),
        (
            "{\"line\":1,\"moves\":\"4455\",\"score\":18,\"error\":NaN}",
            0,
            "",
        ),
        ("{\"moves\":\"4455\",\"score\":18,}", 2, "not valid JSON"),
        (
            "moves,score,is_draw\n4455,18,True\n",
            1,
            "the field \"is_draw\"",
        ),
        ("moves,score,best_line\n4455,18,326.0\n", 0, ""),
        ("moves,score\n4455,NaN\n", 2, "\"NaN\" is not a score"),
    ] {
        let (actual_status, _, errors) = run("solve --check", input);
        assert!(
            actual_status == status && errors.contains(expected_text),
            "{input}{errors}"
        );
    }
}
