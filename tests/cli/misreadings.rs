//! Tests input that could be mistaken for another position. It must be read correctly, or refused
//! with the cause.

use crate::files::{assert_reads_as, position, positions_read_by_solve, sample_file};
use crate::program::{run, run_in};

/// Asserts that `solve` reports an error that contains `expected_error`, and still reads
/// `other_positions`.
#[track_caller]
fn assert_one_record_refused(
    options: &str,
    input: &str,
    expected_error: &str,
    other_positions: &[&str],
) {
    let (status, found, errors) = positions_read_by_solve(options, input);
    let other_positions = Vec::from_iter(other_positions.iter().map(|moves| position(moves)));
    assert!(
        status == 2 && errors.contains(expected_error) && found == other_positions,
        "{input}\n{found:?}\n{errors}"
    );
}

#[test]
fn an_empty_csv_field_is_not_a_position_except_in_the_output_of_solve() {
    let cells = String::from_iter((1..=42).map(|cell| format!(",c{cell}")));
    for (input, other_positions) in [
        (sample_file("empty-cell.csv"), &["4453", "44"][..]),
        (sample_file("total-row.csv"), &["4453"]),
        ("moves\n44\n\"\"\n".into(), &["44"]),
        ("name\tboard\nAnn\t \n".into(), &[]),
        (format!("id{cells}\nTotal{}\n", ",".repeat(42)), &[]),
    ] {
        assert_one_record_refused("", &input, "the row has no position", other_positions);
    }
    assert_reads_as("", &run("solve - --format csv", "").1, &[""]);
}

#[test]
fn moves_that_a_spreadsheet_has_rounded_are_refused() {
    let advice = "format the column as Text";
    assert_one_record_refused(
        "--zero-based",
        &sample_file("rounded-from-zero.csv"),
        advice,
        &[],
    );
    let (_, _, errors) = positions_read_by_solve("", sample_file("rounded.csv"));
    assert!(
        errors.matches(advice).count() == 2 && !errors.contains("--zero-based"),
        "{errors}"
    );
    for cell in [
        "4.14E+05",
        "4,14E+05",
        "1.14146514235113e+17",
        "114146514235113000,00",
    ] {
        for options in ["", "--zero-based"] {
            assert_one_record_refused(options, &format!("id;moves\n1;{cell}\n"), advice, &[]);
        }
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("no-header.csv"), "114146514235113000\n").unwrap();
    let (status, _, errors) = run_in(folder.path(), "solve --zero-based --file no-header.csv");
    assert!(status == 2 && errors.contains(advice), "{errors}");
}

#[test]
fn a_long_game_that_ends_in_column_0_is_read_where_no_spreadsheet_can_have_rounded_it() {
    let (zeros, game) = ("114146514235113000", "225257625346224111");
    assert_reads_as("--zero-based", zeros, &[game]);
    assert_reads_as(
        "--zero-based",
        &format!("id,moves\n1,\"{zeros}\"\n"),
        &[game],
    );
    assert_reads_as(
        "--zero-based",
        &format!("moves\n{zeros}\n{zeros}4\n"),
        &[game, &format!("{game}5")],
    );
    let (_, own, _) = run(&format!("solve {zeros} --columns-from 0 --format csv"), "");
    assert_eq!(run("solve --check --columns-from 0", own).0, 0);
}

#[test]
fn a_long_number_in_json_keeps_its_digits() {
    assert_reads_as(
        "",
        &sample_file("bigint.jsonl"),
        &["2252576253462244111563365343671351441"],
    );
}

#[test]
fn title_lines_above_a_list_hide_none_of_its_positions() {
    assert_one_record_refused(
        "",
        "Homework\nWeek two\nMiss Lu\n4453\n",
        "line 3",
        &["4453"],
    );
}

#[test]
fn a_decimal_comma_is_not_read_as_a_separator_between_moves() {
    assert_reads_as(
        "--zero-based",
        "id;moves\n1;3,0\n2;334,00\n3;3,3,0\n",
        &["4", "445", "441"],
    );
    assert_reads_as("--zero-based", "id,moves\n1,\"3,0\"\n", &["41"]);
}

#[test]
fn a_note_about_the_rules_or_players_must_agree_with_the_position() {
    for owners in [
        &sample_file("cells-with-owner.txt"),
        "a1{X} a2{X}",
        "a1(Ann) a2(Ann) b1(Bob)",
        "4(O) 5 3",
    ] {
        assert_one_record_refused("", owners, "do not take turns", &[]);
    }
    for input in [
        "4453 (8x8)",
        "4453 (5 in a row)",
        "4453 {Black moved first}",
        "4453 (yellow to move)",
        "4453 (zero-based)",
        "Connect five: https://example.org/?pos=4453",
        "Games on 8x8\nid,moves\n1,4453\n",
        "Columns from 0\nid,moves\n1,4453\n",
        "moves,board_size\n4453,8x8\n",
        "moves,win_length\n4453,5\n",
        "moves,first_player\n4453,yellow\n",
        "{\"moves\":\"4453\",\"columns\":8}",
        "{\"moves\":\"4453\",\"settings\":{\"rows\":8,\"columns\":8}}",
        "4x4\n...\n...\nxo.",
        "O goes first\n...\n...\nxo.",
    ] {
        assert_one_record_refused("", input, "may change the position", &[]);
    }
    for input in [
        "d1(X) d2(O) e1(X) c1(O)",
        "4453 (6x7)",
        "4453 {Red to move}",
        "1. d1 d2 {Black starts well} 2. e1 {heading for three in a row} c1",
        "Connect Four, 7x6\nid,moves,player,note\n1,4453,Ann,lost on 8x8\n",
    ] {
        assert_reads_as("", input, &["4453"]);
    }
    assert_reads_as("--size 8x8", "4453 (8x8)", &["?pos=4453&size=8x8"]);
    assert_reads_as(
        "",
        "Black starts\n...\n...\nxo.",
        &["?pos=21&size=3x3&first=black"],
    );
}

#[test]
fn the_file_extension_selects_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, out, cause) in [
        (
            "cut.jsonl",
            "{\"moves\":\n{\"moves\":\"4455\"}\n",
            "4455 18\n",
            "line 1: this is not valid JSON",
        ),
        ("one.CSV", "game\n4455\n", "4455 18\n", ""),
        ("array.jsonl", "[\n{\"moves\":\"4455\"}\n]", "4455 18\n", ""),
        ("values.json", "[\n[\n\"4455\",\n18\n]\n]", "", "orient="),
        (
            "index.json",
            "{\"0\":{\"moves\":\"4455\"},\"1\":{\"moves\":\"4455\"}}",
            "",
            "orient=",
        ),
        (
            "split.json",
            "{\"columns\":[\"moves\"],\"data\":[[\"4455\"]]}",
            "",
            "orient=",
        ),
        ("book.xlsx", "PK", "", "save it as CSV"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
        let (_, found, errors) = run_in(folder.path(), &format!("solve --file {name}"));
        assert!(
            found == out && errors.contains(cause),
            "{name}: {found}{errors}"
        );
    }
}

#[test]
fn a_json_array_may_exceed_the_size_limit_of_one_record() {
    let record = format!(
        "{{\"moves\":4455,\"eval\":-Infinity,\"note\":\"{}\"}}",
        "é".repeat(40_000)
    );
    for separator in [",", ",\r\n"] {
        assert_reads_as(
            "",
            &format!("[{}]", vec![&record[..]; 70].join(separator)),
            &["4455"; 70],
        );
    }
}
