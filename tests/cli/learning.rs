//! Tests `connect4 solve --line`, `review` and `puzzles`, run as a user runs them.

use crate::program::{parse_json_lines, run};
use serde_json::{Value, json};

#[test]
fn solve_prints_the_best_line_last() {
    assert_eq!(run("solve 4455 --line", "").1, "4455 18 326\n");
    let (_, scores, _) = run("solve 4455 --all", "");
    assert_eq!(
        run("solve 4455 --all --line", "").1,
        scores.replace('\n', " 326\n")
    );
    assert_eq!(run("solve 4455326 --line", "").1, "4455326 -18 -\n");
    assert_eq!(
        run("solve --size 10x10 j1j1j1 --line", "").1,
        "j1j1j1 47 j\n"
    );
    let (status, out, _) = run("solve --size 9x9 --line --time 0", "");
    assert_eq!((status, out.as_str()), (1, "- ? ?\n"));
    assert_eq!(run("solve 44 --line --weak", "").0, 2);
}

#[test]
fn a_review_leads_with_the_turning_point() {
    let (status, out, _) = run("review 444444363333555555611177772", "");
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!((status, lines.len()), (0, 7 + 27));
    assert!(lines[1].starts_with("Move 24 was the turning point"));
    assert_eq!(
        lines[2],
        "Black had to block column 2, where Red can now win."
    );
    assert!(lines[3].starts_with("Accuracy: Red "));
    let fields: Vec<&str> = lines[6 + 24].split_whitespace().collect();
    assert_eq!(
        fields[..7],
        ["24", "Black", "7", "-9", "2", "Blunder", "99%"]
    );
}

#[test]
fn a_review_gives_one_record_for_each_input() {
    let (status, out, err) = run(
        "review --file - --format json",
        "5152535\n\n48\n?pos=4&first=black\n",
    );
    let records = parse_json_lines(&out);
    assert_eq!((status, records.len()), (2, 3));
    assert_eq!(records[0]["deciding"], 2);
    assert_eq!(records[0]["turning_point"], 6);
    assert_eq!(records[0]["accuracy"]["black"], 43);
    assert_eq!(records[0]["graded"], json!({"red": 4, "black": 3}));
    assert_eq!(
        records[0]["plies"][6],
        json!({"ply": 7, "side": "red", "column": 5, "score": 18, "best_score": 18,
            "best": [5], "chances": 100, "grade": "best", "reason": "This completes a line, and wins.", "idea": "wins-now"})
    );
    assert_eq!(
        records[1],
        json!({"line": 3, "input": "48", "error": "move 2: there is no column 8: the board has 7"})
    );
    assert!(err.contains("line 3: move 2"));
    assert_eq!(records[2]["first"], "black");
    assert_eq!(records[2]["plies"][0]["side"], "black");
}

#[test]
fn what_a_review_cannot_prove_is_null() {
    let (status, out, err) = run("review --size 9x9 55 --time 0 --format json", "");
    assert!(status == 1 && err.contains("raise --time"));
    let record = &parse_json_lines(&out)[0];
    for field in ["score", "best_score", "best", "grade", "idea"] {
        assert_eq!(record["plies"][0].get(field), Some(&Value::Null));
    }
    assert_eq!(record["accuracy"], json!({"red": null, "black": null}));
}

#[test]
fn a_review_as_csv_has_one_header_and_one_row_per_move() {
    let (_, out, _) = run("review --file - --format csv", "5152535\n4\n");
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines.len(), 1 + 7 + 1);
    assert_eq!(
        lines[0],
        "line,ply,side,column,score,best_score,best,grade,deciding,reason,error"
    );
    assert_eq!(
        lines[2],
        "1,2,black,1,-3,0,2 3 4 5,inaccuracy,true,Column 4 was better.,"
    );
    assert_eq!(
        lines[8],
        "2,1,red,4,1,1,4,best,false,Start in the centre: it is part of the most lines.,"
    );
}

#[test]
fn a_grid_has_no_moves_to_review() {
    let (status, out, err) = run("review --file -", "....\n....\nb...\nrr..\n");
    assert!(status == 2 && out.is_empty() && err.contains("give the moves"));
}

#[test]
fn a_seed_repeats_its_puzzles_in_either_format() {
    let (status, text, _) = run("puzzles --size 6x5 --seed 5", "");
    assert_eq!((status, text.lines().count()), (0, 10));
    assert_ne!(text, run("puzzles --size 6x5 --seed 6", "").1);
    let records = parse_json_lines(&run("puzzles --size 6x5 --seed 5 --format json", "").1);
    assert_eq!(records.len(), 10);
    for (line, record) in text.lines().zip(records) {
        let fields: Vec<&str> = line.split(' ').collect();
        let difficulty: u8 = fields[3].parse().unwrap();
        let (rating, defence) = (
            record["rating"].as_u64().unwrap(),
            record["defence"].as_bool().unwrap(),
        );
        assert_eq!(u64::from(difficulty), (rating / 400).clamp(1, 5));
        let expected = json!({"size": "6x5", "connect": 4, "moves": fields[0], "solution": fields[1], "theme": fields[2], "difficulty": difficulty, "rating": rating, "defence": defence});
        assert_eq!(record, expected);
    }
}

#[test]
fn puzzles_end_with_a_message_where_a_board_has_too_few() {
    let (status, out, err) = run("puzzles --size 3x3 --count 100000 --seed 1", "");
    assert_eq!(status, 1);
    assert!(err.contains(&format!("found only {} of 100000", out.lines().count())));
    assert_eq!(run("puzzles --size 3x3 --connect 6", "").0, 2);
    assert_eq!(run("puzzles --theme luck", "").0, 2);
}

#[test]
fn a_level_is_a_number_or_a_name() {
    let answers = |level: &str| {
        let answer = |seed| run(&format!("move 4453 --level {level} --seed {seed}"), "").1;
        Vec::from_iter((0..8).map(answer))
    };
    assert_eq!(answers("4"), answers("Easy"));
    assert_ne!(answers("4"), answers("9"));
    assert_eq!(run("move --level 13", "").0, 2);
    assert!(
        run("play --red 2 --black 11 --seed 1", "")
            .1
            .contains("wins")
    );
}
