//! Tests input files as programs and spreadsheets write them. Each file must be read correctly, or
//! refused with the real cause.

use crate::program::{parse_json_lines, run};
use connect_four::notation::{Hints, read};
use connect_four::rules::{Game, Position};

pub fn sample_file(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/files/{name}")).unwrap()
}

pub fn position(moves: &str) -> Position {
    moves.parse().unwrap()
}

/// Runs `solve` on `input`. Returns the exit status, the positions that were read, and the standard
/// error.
pub fn positions_read_by_solve(
    options: &str,
    input: impl AsRef<[u8]>,
) -> (i32, Vec<Position>, String) {
    let (status, out, errors) = run(
        &format!("solve --time 0 --format json --file - {options}"),
        input,
    );
    let link = |record: &serde_json::Value| {
        let [moves, size] = ["moves", "size"].map(|name| record[name].as_str());
        let first = record["first"].as_str().unwrap_or("red");
        Some(format!(
            "?pos={}&size={}&connect={}&first={first}",
            moves?, size?, record["connect"]
        ))
    };
    let positions = parse_json_lines(&out)
        .iter()
        .filter_map(link)
        .map(|link| position(&link))
        .collect();
    // Status 1 only means that a score was not proven in time. The file itself was read, so this
    // counts as success.
    (if status == 1 { 0 } else { status }, positions, errors)
}

#[track_caller]
pub fn assert_reads_as(options: &str, input: &str, expected: &[&str]) {
    let (status, found, errors) = positions_read_by_solve(options, input);
    let expected = Vec::from_iter(expected.iter().map(|moves| position(moves)));
    assert!(
        status == 0 && found == expected,
        "{input}\n{found:?}\n{errors}"
    );
}

#[track_caller]
fn assert_refused_with_one_error(input: impl AsRef<[u8]>, expected_error: &str) {
    let (status, found, errors) = positions_read_by_solve("", input);
    assert!(
        status == 2
            && found.is_empty()
            && errors.lines().count() == 1
            && errors.contains(expected_error),
        "{found:?} {errors}"
    );
}

#[test]
fn the_samples_are_read() {
    for (name, expected) in [
        ("stray-quote.csv", &["4453", "445", "44"][..]),
        ("array.json", &["4453", "445"]),
        ("array-of-boards.json", &["4453", "445"]),
        ("episode.json", &["4453"]),
        ("full-width-comma.csv", &["4453", "445"]),
        ("other-lists.jsonl", &["4453"]),
        ("null-fields.jsonl", &["4453", "445"]),
        ("e-for-empty.txt", &["4453"]),
        ("ansi-colours.txt", &["44536"]),
        ("blank-cells.txt", &["43547723266"]),
        ("spaced-blank-cells.txt", &["44536"]),
        ("nan.jsonl", &["4453"]),
    ] {
        let text = sample_file(name);
        assert_reads_as("", &text, expected);
        if let Ok(json) = serde_json::from_str::<serde_json::Value>(&text) {
            assert_reads_as("", &format!("{json:#}"), expected);
        }
        // The library's `read`, which the page uses too, must accept the same files if they hold
        // exactly one position.
        match (read(&text, Hints::default()), expected) {
            (Ok(game), [only]) => assert_eq!(*game.position(), position(only)),
            (found, _) => assert!(expected.len() > 1 && found.is_err(), "{name}"),
        }
    }
}

#[test]
fn an_ambiguous_file_gives_one_error_and_an_option_resolves_it() {
    for (text, expected_error, flag, expected) in [
        (
            sample_file("game-number.csv"),
            "\"game\" or in \"history\"",
            "--field history",
            &["4453", "445"][..],
        ),
        (
            "game,winner\n12,red\n".into(),
            "may number the games",
            "--field game",
            &["12"],
        ),
        (
            "id,history\n1,4453\n".into(),
            "the known names are moves",
            "--field History",
            &["4453"],
        ),
        (
            "moves,board\n4,7/7/7/7/3y3/2yrr2\n".into(),
            "or in \"board\"",
            "--field board",
            &["4453"],
        ),
        (
            "4\n4\n5\n3\n".into(),
            "may be one game",
            "--lines",
            &["4", "4", "5", "3"],
        ),
        (
            "6,4\n5,4\n".into(),
            "may be one game",
            "--lines",
            &["64", "54"],
        ),
        (
            sample_file("turn-line.txt"),
            "\"2\" may say who moves",
            "--first red",
            &["121212"],
        ),
    ] {
        assert_refused_with_one_error(&text, expected_error);
        assert_refused_with_one_error(&text, "--");
        assert_reads_as(flag, &text, expected);
    }
    assert_eq!(
        run("move --to-move 2 --file -", sample_file("turn-line.txt")).1,
        "2\n"
    );
    assert_eq!(
        run("move --to-move y --file -", sample_file("turn-letter.txt")).1,
        "4\n"
    );
    assert!(
        positions_read_by_solve("", "position,note\n4453,\n")
            .2
            .contains("the field position")
    );
}

#[test]
fn an_unreadable_file_gives_one_error_with_its_cause() {
    let arff = "% A comment\n@relation games\n@attribute moves string\n@data\n4453\n";
    for (text, expected_error) in [
        (sample_file("move-per-row.csv"), "the known names are moves"),
        (
            sample_file("zero-one-blank.txt"),
            "those that are: a position on each line",
        ),
        (sample_file("turn-letter.txt"), "\"Y\" may say who moves"),
        (arff.into(), "those that are"),
        (
            "<games>\n<game>4453</game>\n</games>\n".into(),
            "those that are",
        ),
        (
            "game move column\n1 1 4\n1 2 4\n".into(),
            "no field holds a position",
        ),
        ("4 1\n4455 18\n".into(), "--check"),
        ("moves,note\n".into(), "holds no position"),
        ("[]\n".into(), "holds no position"),
        ("{\n".into(), "never closed"),
        (
            "{\"moves\": \"44\", \"value\": nothing}\n".into(),
            "not valid JSON: expected true, false or null",
        ),
        (sample_file("r-table.txt"), "separated by spaces"),
        ("moves score\n4453 -2\n".into(), "separated by spaces"),
        (sample_file("pandas-columns.json"), "orient=\"records\""),
        (
            "{\"moves\": \"44\",}\n".into(),
            "not valid JSON: trailing comma",
        ),
        ("{\"id\": 4453}\n".into(), "no field holds a position"),
        ("{\"moves\": null}\n".into(), "no field holds a position"),
        (
            "{\"moves\": \"44\", \"to_move\": \"black\"}\n".into(),
            "\"red\" who moves",
        ),
        (
            sample_file("episode.json").replacen("0, 2, 1, 1", "2, 2, 1, 1", 1),
            "step 4 of the replay",
        ),
        (
            format!("{}4{}", "[".repeat(200), "]".repeat(200)),
            "at most 127 deep",
        ),
    ] {
        assert_refused_with_one_error(text, expected_error);
    }
    assert_refused_with_one_error(b"moves,name\n4453,Jos\xe9\n", "line 2 is not text in UTF-8");
    assert_refused_with_one_error(b"4\x004\x005\x003\x00", "save the file as UTF-8");
}

#[test]
fn headers_and_game_rules_are_detected() {
    let features = String::from_iter((0..42).map(|cell| format!("f{cell},")));
    let five = "?pos=4453&connect=5";
    for (text, expected) in [
        ("moves,time [ms]\n4453,12\n".into(), &["4453"][..]),
        ("moves,\"a; b; c\"\n4453,x\n".into(), &["4453"]),
        (
            "sep=;\nMy games, 2026\n\n#;Moves\n1;4453\n;\n2;-\n".into(),
            &["4453", ""],
        ),
        ("#,moves\n1,4453\n".into(), &["4453"]),
        ("moves\n121\n121\n212\n".into(), &["121", "121", "212"]),
        ("moves\n4,4,5,3\n-\n".into(), &["4453", ""]),
        ("moves,inarow\n4453,5\n".into(), &[five]),
        ("{\"moves\":\"4453\",\"inarow\":5}".into(), &[five]),
        (
            "{\"moves\":[4,4],\"configuration\":{\"rows\":8,\"columns\":8}}".into(),
            &["?pos=44&size=8x8"],
        ),
        (
            format!("{features}moves\n{}4453\n", "0,".repeat(42)),
            &["4453"],
        ),
        (
            format!("note,moves\n{},44556611\n", "x".repeat(65_530)),
            &["44556611"],
        ),
        ("[\"4453\", \"445\"]".into(), &["4453", "445"]),
        ("```json\n[{\"moves\": \"44\"}]\n```\n".into(), &["44"]),
        (
            "{\n \"moves\": \"44\"\n}\n{\n \"moves\": \"45\"\n}\n".into(),
            &["44", "45"],
        ),
        ("1\n2\n3\n".into(), &["1", "2", "3"]),
        (
            "...\n...\n...\n\n...\n...\n.r.\n".into(),
            &["?size=3x3", "?size=3x3&pos=2"],
        ),
    ] {
        assert_reads_as("", &text, expected);
    }
}

#[test]
fn an_unreadable_row_is_reported_and_the_other_rows_are_still_read() {
    let long = "4".repeat(1 << 21);
    for (text, expected_error, expected) in [
        (
            sample_file("unclosed-quote.csv"),
            "line 2: a quote",
            &["445"][..],
        ),
        (
            "moves,note\n44,\"a\n45,b\n46,\"c\" d\n".into(),
            "line 2: a quote",
            &["45", "46"],
        ),
        (
            format!("moves,note\n44,{long}\n45,b\n"),
            "line 2: a line, a row or a JSON record may have at most 1 MB",
            &["45"],
        ),
        (format!("44\n{long}\n45\n"), "line 2: a line", &["44", "45"]),
        (
            "4455 18\n4 1\n44\n".into(),
            "line 2: some lines are moves and a score",
            &["44"],
        ),
        (
            "\n[\n{\"moves\":\"44\"},\n{\"moves\":".into(),
            "line 4: this is not valid JSON: it ends in the middle",
            &["44"],
        ),
        (
            format!("[{{\"moves\":\"44\"}},\n{{\"moves\":\"{long}\"}}]"),
            "line 2: a line",
            &["44"],
        ),
        (
            sample_file("cells-by-player-bare.txt"),
            "line 2: the numbers come in groups",
            &[],
        ),
    ] {
        let (status, found, errors) = positions_read_by_solve("", &text);
        assert!(status == 2 && errors.contains(expected_error), "{errors}");
        assert_eq!(
            found,
            Vec::from_iter(expected.iter().map(|moves| position(moves)))
        );
    }
}

#[test]
fn a_json_replay_is_read_as_one_game() {
    let game: Game = sample_file("episode.json").parse().unwrap();
    assert_eq!(game.to_string(), "4453");
    let (_, out, _) = run(
        "review --columns-from 0 --format json --file -",
        sample_file("episode.json"),
    );
    assert_eq!(parse_json_lines(&out)[0]["moves"], "3342");
}

#[test]
fn extra_fields_are_copied_unchanged_except_that_formulas_are_escaped() {
    let copied_notes = |input: &str| {
        let (_, out, _) = run("solve --format csv --file -", input);
        let rows = csv::Reader::from_reader(out.as_bytes()).into_records();
        Vec::from_iter(rows.map(|row| row.unwrap()[8].to_owned()))
    };
    assert_eq!(
        copied_notes(&sample_file("joiners.csv")),
        ["👩\u{200d}🎨", "نیم\u{200c}فاصله", "and so on…"]
    );
    assert_eq!(
        copied_notes(&sample_file("full-width-comma.csv")),
        ["好棋，赢了", "plain"]
    );
    for kept in ["-5", " two\r\nlines ", "-", "a=b"] {
        assert_eq!(
            copied_notes(&format!("moves,note\n44,\"{kept}\"\n")),
            [kept]
        );
    }
    for formula in ["\u{202a}=1+1", "\u{200b}@A1", "\t+A1", "＝1", "-inf"] {
        assert_eq!(
            copied_notes(&format!("moves,note\n44,{formula}\n")),
            [format!("'{formula}")]
        );
    }
}
