//! Tests the figures that the page shows and the CSV files that it exports.

use crate::common::game;
use connect_four::computer::Lean;
use connect_four::count::{Options, net_wins};
use connect_four::internals::Guess;
use connect_four::internals::text::csv::SpreadsheetExport;
use connect_four::internals::text::figure::Quantity;
use connect_four::internals::text::sums;
use connect_four::rules::{Player, Rules};
use connect_four::solve::{Goal, Solver};
use connect_four::wording::{Colours, Numbering, Wording};
use std::time::Duration;

const NON_DEFAULT_WORDING: Wording = Wording {
    language: connect_four::wording::Language::ENGLISH,
    user_side: None,
    colours: Colours::Yellow,
    numbering: Numbering::FromZero,
};

#[test]
fn figures_shown_together_share_one_power_of_ten() {
    let tally = |json: String| serde_json::from_str(&json).ok();
    let estimate = |value: f64, margin: f64| {
        let fields = ["net_wins", "red_wins", "black_wins", "draws", "calls"]
            .map(|name| format!(r#""{name}":{{"value":{value},"margin":{margin}}}"#));
        tally(format!(
            r#"{{"Estimate":{{{},"runs":32,"rough":false}}}}"#,
            fields.join(",")
        ))
    };
    let exact = |wins: u128| {
        tally(format!(
            r#"{{"Exact":{{"red_wins":{wins},"black_wins":0,"draws":0,"calls":{wins}}}}}"#
        ))
    };
    let terms = |tallies: &[_]| {
        let terms = sums::comparable_figure_texts(tallies, Quantity::NetWins, Wording::default())
            .into_iter();
        terms.map(Option::unwrap_or_default).collect::<Vec<_>>()
    };
    assert_eq!(
        terms(&[
            estimate(9.6e19, 3.1e17),
            estimate(-1.13e20, 1.9e18),
            None,
            exact(1),
            exact(10_u128.pow(19))
        ]),
        [
            "(0.960 ± 0.004) × 10²⁰",
            "(-1.130 ± 0.019) × 10²⁰",
            "",
            "+1",
            "≈0.100 × 10²⁰"
        ]
    );
    assert_eq!(
        terms(&[estimate(1234.0, 50.0), exact(7)]),
        ["1,234 ± 50", "+7"]
    );
    assert_eq!(terms(&[exact(12_345_678), exact(7)]), ["+12,345,678", "+7"]);
}

#[test]
fn a_spreadsheet_has_every_open_column_and_the_total() {
    let game = game(Rules::new(3, 3, 3).unwrap(), "111");
    let report = net_wins(game.position(), Options::default());
    let verdicts = Solver::new(1).solve_columns(game.position(), Goal::Score, || false);
    let sheet = SpreadsheetExport {
        game: &game,
        take_wins: false,
        count_report: Some(&report),
        column_bounds: &verdicts,
        guess: None,
    };
    let file = sheet.to_csv(NON_DEFAULT_WORDING);
    let rows: Vec<Vec<&str>> = file.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(
        rows[0][16..],
        ["rough", "verdict", "score", "best", "guess", "guessed_best"]
    );
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    assert!(
        rows.iter()
            .map(|row| row[4])
            .eq(["column", "1", "2", "total"])
    );
    assert_eq!(rows[1][3], "\"\t000\"");
    let calls = |row: usize| rows[row][10].parse::<u32>().unwrap();
    assert_eq!(calls(3), calls(1) + calls(2) + 1);

    let guess = Guess {
        leans: vec![Lean::Towards(Player::Black), Lean::Even],
        choice: 2,
    };
    let uncounted = SpreadsheetExport {
        count_report: None,
        column_bounds: &[],
        guess: Some(&guess),
        ..sheet
    }
    .to_csv(NON_DEFAULT_WORDING);
    let endings = [
        ",1,,,,,,,,,,,,,Not proven,,false,leans Yellow,false",
        ",2,,,,,,,,,,,,,Not proven,,false,unclear,true",
        ",total,,,,,,,,,,,,,,,,,",
    ];
    assert_eq!(uncounted.lines().count(), 4);
    for (line, ending) in uncounted.lines().skip(1).zip(endings) {
        assert!(line.ends_with(ending), "{line}");
    }
}

#[test]
fn a_long_number_is_text_to_a_spreadsheet_and_still_a_number_to_a_program() {
    let game = game(Rules::STANDARD, "233613245374224766");
    let mut options = Options::default();
    options.time = Duration::MAX;
    let report = net_wins(game.position(), options);
    let sheet = SpreadsheetExport {
        game: &game,
        take_wins: false,
        count_report: Some(&report),
        column_bounds: &[],
        guess: None,
    };
    let file = sheet.to_csv(Wording::default());
    let is_bare = |field: &str| {
        field
            .parse::<i128>()
            .is_ok_and(|n| n.abs() >= 10_i128.pow(11))
    };
    assert!(!file.split([',', '\n']).any(is_bare));
    let rows: Vec<Vec<&str>> = file.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[1][3], "\"\t233613245374224766\"");
    assert!(rows.iter().any(|row| row[10].starts_with("\"\t")));
    for (row, (_, tally)) in rows[1..].iter().zip(report.tallies()) {
        let calls = row[10].trim_matches(['"', '\t']);
        assert_eq!(calls, tally.figure(Quantity::Calls).machine_text());
    }
}
