//! Sentences in other wordings, and the figures and files that the page shows.

use crate::common::{any_rules, game, seeded, unfinished_game};
use connect_four::computer::{Guess, Lean};
use connect_four::count::{Options, net_wins};
use connect_four::job::{Answer, Imported, Request, Runner, Task};
use connect_four::notation::write_move_list;
use connect_four::review::Review;
use connect_four::rules::{Cell, Checkers, Game, Player, Rules};
use connect_four::solve::{Goal, Solver};
use connect_four::text::csv::Spreadsheet;
use connect_four::text::figure::Quantity;
use connect_four::text::{Colours, Numbering, Wording, sums};
use proptest::prelude::*;
use std::time::Duration;

const OTHER: Wording = Wording {
    you: None,
    colours: Colours::Yellow,
    numbering: Numbering::FromZero,
};

/// A job's last answer, on a clock that stands still.
fn answer(runner: &mut Runner, game: Game, task: Task, text: &str) -> Answer {
    let text = text.to_owned();
    runner.submit(Request::Start {
        ticket: 0,
        game,
        task,
        text,
    });
    loop {
        if let Some(reply) = runner.step(&|| Duration::ZERO).filter(|reply| reply.last) {
            return reply.answer;
        }
    }
}

fn import(text: &str, board: Rules, wording: Wording) -> Result<Imported, String> {
    let task = Task::Read(0, wording);
    match answer(&mut Runner::default(), Game::new(board), task, text) {
        Answer::Read(read) => read,
        other => panic!("{other:?}"),
    }
}

fn review(game: Game, from: usize) -> Review {
    match answer(&mut Runner::default(), game, Task::Review { from }, "") {
        Answer::Review(review) => review,
        other => panic!("{other:?}"),
    }
}

/// Black misses a block at move 6, and Red wins.
fn short_game() -> Game {
    game(Rules::new(4, 4, 4).unwrap(), "1212131")
}

#[test]
fn a_review_is_worded_after_it_is_made() {
    let review = review(short_game(), 0);
    let blunder = review.moves[5].as_ref().unwrap();
    assert_eq!(
        review.summary,
        "Move 6 was the turning point: Black's chances fell from about 50% to 1%."
    );
    assert_eq!(
        review.words(OTHER),
        "Move 6 was the turning point: Yellow's chances fell from about 50% to 1%."
    );
    assert_eq!(
        blunder.reason,
        "Black had to block column 1, where Red can now win."
    );
    assert_eq!(
        blunder.words(OTHER),
        "Yellow had to block column 0, where Red can now win."
    );
}

#[test]
fn moves_that_were_made_up_are_not_reviewed() {
    let last = review(short_game(), 6);
    assert!(last.judged().map(|(index, _)| index).eq([6]));
    assert_eq!((last.deciding, last.accuracy), (None, [Some(100), None]));
    assert_eq!(
        last.summary,
        "Red had a win from the start, and never let it go."
    );
    for from in [7, 100] {
        let none = review(short_game(), from);
        assert_eq!((none.judged().count(), none.accuracy), (0, [None; 2]));
        assert!(
            none.summary
                .starts_with("This board was set up, not played")
        );
    }
}

#[test]
fn the_reader_answers_in_the_wording_and_quotes_the_text_as_it_is() {
    let read = |text| import(text, Rules::STANDARD, OTHER);
    assert_eq!(read("0000000").unwrap_err(), "move 7: column 0 is full");
    let list = read("33 (Black erred in column 4)").unwrap();
    assert!(!list.is_order_made_up && list.account.contains("\"Black erred in colum...\""));
    let grid = read("...\n...\n.r.").unwrap();
    assert!(grid.is_order_made_up && grid.account.ends_with("is Yellow. Yellow to move."));

    let floating = Cell { column: 2, row: 1 };
    let checkers = Checkers::of(Rules::STANDARD, &mut |cell| {
        (cell == floating).then_some(Player::Red)
    });
    let (empty, task) = (Game::new(Rules::STANDARD), Task::Arrange(checkers, OTHER));
    let why = "the checker in column 2, row 2 from the bottom, floats over an empty cell";
    assert_eq!(
        answer(&mut Runner::default(), empty, task, ""),
        Answer::Arranged(Err((why.to_owned(), Some(floating))))
    );
}

#[test]
fn a_move_list_states_only_unusual_rules() {
    let written = |rules, numbering| write_move_list(&game(rules, "4453"), numbering);
    assert_eq!(written(Rules::STANDARD, Numbering::FromZero), "3342");
    let other = Rules::new(8, 8, 5).unwrap().with_first(Player::Black);
    assert_eq!(
        written(other, Numbering::FromOne),
        "4453 (8x8, 5 in a row, Black first)"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn copied_moves_are_imported_as_the_same_game(
        rules in any_rules(), beside in any_rules(), firsts: [bool; 2], from_zero: bool,
        moves in 0..60_usize, seed: u64,
    ) {
        let [first, first_beside] = firsts.map(|is_black| Player::BOTH[usize::from(is_black)]);
        let game = unfinished_game(rules.with_first(first), moves, seed);
        let numbering = if from_zero { Numbering::FromZero } else { Numbering::FromOne };
        // Plain digits are played on the board that they are pasted beside.
        let beside = if game.rules() == Rules::STANDARD { Rules::STANDARD } else { beside.with_first(first_beside) };
        let read = import(&write_move_list(&game, numbering), beside, numbering.into());
        prop_assert_eq!(read.map(|read| read.game), Ok(game));
    }
}

#[test]
fn siblings_share_one_power_of_ten() {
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
        let terms = sums::terms(tallies, Quantity::NetWins).into_iter();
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
    let sheet = Spreadsheet {
        game: &game,
        take_wins: false,
        count: Some(&report),
        verdicts: &verdicts,
        guess: None,
    };
    let file = sheet.write(OTHER);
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
    let uncounted = Spreadsheet {
        count: None,
        verdicts: &[],
        guess: Some(&guess),
        ..sheet
    }
    .write(OTHER);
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
    let sheet = Spreadsheet {
        game: &game,
        take_wins: false,
        count: Some(&report),
        verdicts: &[],
        guess: None,
    };
    let file = sheet.write(Wording::default());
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
        assert_eq!(calls, tally.figure(Quantity::Calls).plain());
    }
}
