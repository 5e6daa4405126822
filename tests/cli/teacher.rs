//! Tests what a teacher does: giving each student a position, and marking the reports of a class.

use crate::class::{correct_report, student_report};
use crate::program::{parse_json_lines, run, run_in};
use connect_four::rules::{Game, Outcome, Position, Rules};
use std::collections::HashSet;

#[test]
fn a_teacher_gets_a_row_for_each_report_whatever_is_wrong_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let utf16 = format!(
        "\u{feff}{}",
        student_report(&["no-gravity"], "").replace('\n', "\r\n")
    );
    for (name, bytes) in [
        ("=ann,1.txt", correct_report("").into_bytes()),
        (
            "bob.txt",
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
        ("cy.txt", b"Exception in thread main".to_vec()),
        (".DS_Store", vec![0]),
    ] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let check = |files: &str| {
        let args = format!("analyze --size 3x3 --format csv --check {files}");
        run_in(folder.path(), &args)
    };
    let (status, out, _) = check("=ann,1.txt bob.txt cy.txt");
    let rows = Vec::from_iter(out.lines().skip(1));
    assert_eq!(
        (status, &rows[..2]),
        (
            2,
            &[
                "\"'=ann,1.txt\",true,,0,,0,",
                "bob.txt,false,no-gravity,12,,0,"
            ][..]
        )
    );
    assert!(rows[2].starts_with("cy.txt,,,,,,") && rows[2].contains("no line such as"));
    assert_eq!(check(".").1.lines().count(), 4);
}

#[test]
fn each_report_is_marked_against_its_students_own_position() {
    let folder = tempfile::tempdir().unwrap();
    let reports = folder.path().join("reports");
    std::fs::create_dir(&reports).unwrap();
    let write = |name: &str, text: String| std::fs::write(reports.join(name), text).unwrap();
    let roster = |text: &str| std::fs::write(folder.path().join("roster.csv"), text).unwrap();
    let mark = |options: &str| {
        run_in(
            folder.path(),
            &format!("analyze --size 3x3 --file roster.csv --check reports {options}"),
        )
    };

    write("ann.txt", student_report(&[], "0"));
    write("Zoë Li.log", student_report(&[], "12"));
    roster("\u{feff}Student;Moves;class\r\nAnn;1;7a\r\nzoë li;23;7b\r\n");
    let (status, out, errors) = mark("");
    let rows = out.replace('\\', "/");
    assert_eq!((status, errors.as_str()), (0, ""));
    assert_eq!(
        Vec::from_iter(rows.lines()),
        [
            "file,matches,explanations,differences,unchecked,not_compared,error,moves,Student,class",
            "reports/ann.txt,true,,0,,0,,1,Ann,7a",
            "reports/Zoë Li.log,true,,0,,0,,23,zoë li,7b",
        ]
    );

    write("bob.txt", student_report(&[], "0"));
    let (status, _, errors) = mark("");
    assert!(
        status == 1 && errors.contains("bob.txt, as no student has that name"),
        "{errors}"
    );

    write("cy.txt", correct_report(""));
    write("dee.txt", student_report(&[], ""));
    roster("student,moves\nann,1\nZoë Li,23\nbob,2\ncy,3\ndee,\neve,1\nann,2\n,2\n");
    let (status, out, _) = mark("--format json");
    let found = parse_json_lines(&out);
    let marks = Vec::from_iter(found.iter().map(|record| record["matches"].as_bool()));
    assert_eq!(
        (status, &marks[..4]),
        (2, &[true, true, false, false].map(Some)[..])
    );
    assert_eq!(found[3]["right_for"]["moves"], "");
    for (record, cause) in found[4..].iter().zip([
        "no position",
        "no report is named",
        "an earlier row",
        "no student",
    ]) {
        assert!(
            record["error"].as_str().unwrap().contains(cause),
            "{record}"
        );
    }
    assert_eq!((found.len(), mark("").1.lines().count()), (8, 9));
}

fn run_positions_command(rules: Rules, options: &str) -> (i32, Vec<Game>, String) {
    let (status, out, errors) = run(
        &format!("positions --size {} {options}", rules.size_label()),
        "",
    );
    let games = out
        .lines()
        .map(|moves| connect_four::notation::read(moves, rules.into()).unwrap());
    (status, games.collect(), errors)
}

fn is_worth_solving(position: &Position) -> bool {
    let wins = |column| {
        matches!(
            position.after(column).unwrap().outcome(),
            Some(Outcome::Win(_))
        )
    };
    position.outcome().is_none() && !position.open_columns().any(wins)
}

/// Returns the positions of `games` and their mirror images. Panics if two games have the same
/// position, or mirrored ones.
fn distinct_positions_with_mirrors(games: &[Game]) -> HashSet<Position> {
    let mut all = HashSet::new();
    for game in games {
        let mirrored = game
            .moves()
            .iter()
            .map(|column| game.rules().width() - 1 - column);
        let mirrored = *Game::from_moves(game.rules(), mirrored).unwrap().position();
        assert!(
            !all.contains(&mirrored) && all.insert(*game.position()),
            "{game}"
        );
        all.insert(mirrored);
    }
    all
}

#[test]
fn positions_are_different_varied_and_worth_solving() {
    let (status, games, _) = run_positions_command(Rules::STANDARD, "--count 3000 --seed 1");
    assert_eq!((status, games.len()), (0, 3000));
    assert!(games.iter().all(|game| is_worth_solving(game.position())));
    distinct_positions_with_mirrors(&games);
    let lengths = HashSet::from_iter(games.iter().map(|game| game.moves().len()));
    assert_eq!(lengths, HashSet::<usize>::from_iter(8..=20));
    assert_eq!(
        run_positions_command(Rules::STANDARD, "--count 5 --seed 1").1,
        games[..5]
    );
    assert_ne!(
        run_positions_command(Rules::STANDARD, "--count 5 --seed 2").1,
        games[..5]
    );
}

#[test]
fn a_board_with_too_few_positions_gives_all_that_it_has_and_says_so() {
    let rules = Rules::new(3, 3, 3).unwrap();
    let (status, games, errors) = run_positions_command(rules, "--count 1000 --checkers 0-8");
    assert!(
        status == 1 && errors.contains(&format!("3x3 has only {}", games.len())),
        "{errors}"
    );
    let (mut all, mut unvisited) = (HashSet::new(), vec![Position::new(rules)]);
    while let Some(position) = unvisited.pop() {
        if all.insert(position) {
            unvisited.extend(
                position
                    .open_columns()
                    .map(|column| position.after(column).unwrap()),
            );
        }
    }
    all.retain(is_worth_solving);
    assert_eq!(distinct_positions_with_mirrors(&games), all);
    for checkers in ["9", "5-2", "x"] {
        assert_eq!(
            run_positions_command(rules, &format!("--checkers {checkers}")).0,
            2
        );
    }
}
