//! Tests randomly generated input files. In every command and format, each record must give either
//! one answer or one error with its line number.

use crate::program::{parse_json_lines, run};
use connect_four::notation::write_grid;
use connect_four::rules::{Game, Rules};
use fastrand::Rng;
use serde_json::json;

/// The number of a record's first line, and the record's moves, which are `None` if it is invalid.
type ExpectedRecord = (usize, Option<String>);

const COMMON_OPTIONS: &str = "--size 4x3 --connect 3 --file -";
const NOTE_FIELD_VALUES: [&str; 8] = [
    "plain",
    "",
    "a, b; c",
    "a 5\" board",
    "two\nlines",
    "44,x\n45,y",
    "{[",
    "# é",
];

fn random_game(rng: &mut Rng) -> Game {
    let rules = Rules::new(4, 3, 3).unwrap();
    let mut random = || {
        Game::from_moves(
            rules,
            Vec::from_iter((0..rng.usize(3..8)).map(|_| rng.usize(..4))),
        )
        .ok()
    };
    // A move list with only 1s and 2s can also be read as a row of a grid, and a file of such lists
    // is refused as ambiguous. So require a move in a later column.
    std::iter::repeat_with(&mut random)
        .flatten()
        .find(|game| game.outcome().is_none() && game.moves().iter().any(|&column| column > 1))
        .unwrap()
}

/// Generates a file in one of seven formats, chosen by `seed`. Returns its text, whether its
/// records are grids, and the expected result of each record.
fn random_file(seed: u64) -> (String, bool, Vec<ExpectedRecord>) {
    let rng = &mut Rng::with_seed(seed);
    let (shape, separator) = (seed % 7, rng.choice([",", ";", "\t"]).unwrap());
    let mut text = match shape {
        1 => format!(
            "{}id{separator}Moves{separator}note\n",
            rng.choice(["", "My games\n\n"]).unwrap()
        ),
        3 | 4 => "[\n".to_owned(),
        _ => rng.choice(["", "# games\n"]).unwrap().to_owned(),
    };
    let (count, mut expected) = (rng.usize(2..9), Vec::new());
    for index in 0..count {
        let game = random_game(rng);
        let (valid_moves, note) = (
            connect_four::notation::write_moves(&game),
            rng.choice(NOTE_FIELD_VALUES).unwrap(),
        );
        let is_invalid = index > 0 && rng.u8(..4) == 0;
        let invalid_moves = [
            format!("{valid_moves}9"),
            format!("{valid_moves}x"),
            "1111".into(),
            "?N/A,1".into(),
        ];
        let moves = if is_invalid {
            rng.choice(invalid_moves).unwrap()
        } else {
            valid_moves.clone()
        };
        let object = json!({"moves": moves, "note": note, "values": [0, 1, 2], "size": null});
        let comma = if index + 1 < count { "," } else { "]" };
        expected.push((
            text.matches('\n').count() + 1,
            (!is_invalid).then_some(valid_moves.clone()),
        ));
        text += &match (shape, is_invalid && rng.bool()) {
            (0, _) => moves,
            (1, true) => format!(
                "{index}{separator}{valid_moves}{separator}{}",
                rng.choice(["\"never closed", &format!("a{separator}b")])
                    .unwrap()
            ),
            (1, false) => format!(
                "{index}{separator}\"{moves}\"{separator}\"{}\"",
                note.replace('"', "\"\"")
            ),
            (2, true) => object
                .to_string()
                .replace('}', rng.choice([",}", ""]).unwrap()),
            (2, false) => object.to_string(),
            (3, _) => format!("{object}{comma}"),
            (4, _) => format!("{object:#}{comma}"),
            (5, _) => format!("{object:#}"),
            _ if is_invalid => write_grid(game.position()).replacen('.', "q", 1),
            _ => write_grid(game.position()),
        };
        text += rng.choice(["\n", "\n", "\n\n"]).unwrap();
    }
    let text = text.replace('\n', rng.choice(["\n", "\r\n", "\r"]).unwrap());
    (
        rng.choice(["", "\u{feff}"]).unwrap().to_owned() + &text,
        shape == 6,
        expected,
    )
}

/// Returns the number of records in `out`, the output of `command`. Some formats print a
/// placeholder for an invalid record, and that counts too.
fn count_output_records(command: &str, out: &str) -> usize {
    let rows = || {
        csv::Reader::from_reader(out.as_bytes())
            .into_records()
            .map(Result::unwrap)
    };
    match command {
        "analyze --format table" => out.matches(" in a row;").count(),
        "analyze --format dot" => out.matches("digraph").count(),
        "analyze --format classic" => out
            .split("\n\n")
            .filter(|part| part.contains("NetWins"))
            .count(),
        "review --format table" => out.matches("Accuracy:").count(),
        "solve --format csv" => rows().count(),
        "review --format csv" => rows().filter(|row| ["", "1"].contains(&&row[1])).count(),
        "analyze --format csv" => {
            let first_open =
                |moves: &str| ('1'..='4').find(|&column| moves.matches(column).count() < 3);
            rows()
                .filter(|row| row[4].chars().next() == first_open(&row[3]))
                .count()
        }
        _ => out.lines().count(),
    }
}

#[test]
fn each_record_gives_one_answer_or_one_error_with_its_line() {
    let commands = [
        ("solve --format json", true),
        ("solve --format csv", true),
        ("solve --format text", false),
        ("move --format json", true),
        ("move --format text", true),
        ("review --format json", true),
        ("review --format csv", true),
        ("review --format table", false),
        ("analyze --format json", true),
        ("analyze --format csv", false),
        ("analyze --format table", false),
        ("analyze --format classic", false),
        ("analyze --format dot", false),
    ];
    let cases = std::env::var("FILE_CASES").map_or(4 * 7 * 13, |cases| cases.parse().unwrap());
    for seed in 0..cases {
        let (command, prints_invalid_records) = commands[seed as usize % commands.len()];
        let (text, are_grids, mut expected) = random_file(seed);
        if are_grids && command.starts_with("review") {
            expected.iter_mut().for_each(|(_, moves)| *moves = None);
        }
        let (status, out, errors) = run(&format!("{command} {COMMON_OPTIONS}"), &text);
        let case = format!("seed {seed}: {command}\n{text:?}\n{out}{errors}");
        let invalid_lines = Vec::from_iter(
            expected
                .iter()
                .filter(|(_, moves)| moves.is_none())
                .map(|&(line, _)| line),
        );
        let is_note =
            |line: &&str| line.contains("Read a 4x3 grid") || line.contains("Passed over");
        let line_of = |error: &str| {
            error
                .strip_prefix("connect4: line ")?
                .split_once(':')?
                .0
                .parse()
                .ok()
        };
        let reported_lines: Option<Vec<usize>> = errors
            .lines()
            .filter(|line| !is_note(line))
            .map(line_of)
            .collect();
        assert_eq!(reported_lines.as_ref(), Some(&invalid_lines), "{case}");
        assert_eq!(
            status,
            if invalid_lines.is_empty() { 0 } else { 2 },
            "{case}"
        );
        assert_eq!(
            count_output_records(command, &out),
            expected.len()
                - if prints_invalid_records {
                    0
                } else {
                    invalid_lines.len()
                },
            "{case}"
        );
        if command.ends_with("json") {
            for (record, (line, moves)) in parse_json_lines(&out).iter().zip(&expected) {
                assert!(
                    record.get("line").is_none_or(|found| found == line),
                    "{case}"
                );
                assert_eq!(record.get("error").is_some(), moves.is_none(), "{case}");
                assert!(
                    are_grids || record["moves"].as_str() == moves.as_deref(),
                    "{case}"
                );
            }
        }
    }
}
