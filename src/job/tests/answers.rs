//! Tests of a worker's answers when it reviews a game or parses a position, with various wordings.

use crate::job::{Answer, ImportedGame, JobRunner, JobSpec, WorkerRequest};
use crate::notation::{Place, ReadError, write_move_list};
use crate::review::Review;
use crate::rules::{Cell, Checkers, Game, Player, Rules};
use crate::testing::{any_rules, game, seeded, unfinished_game};
use crate::wording::{Colours, Numbering, Wording};
use proptest::prelude::*;
use std::time::Duration;

const YELLOW_ZERO_BASED_WORDING: Wording = Wording {
    language: connect_four::wording::Language::ENGLISH,
    user_side: None,
    colours: Colours::Yellow,
    numbering: Numbering::FromZero,
};

/// Runs a job with a clock that never advances, and returns the job's last answer.
fn run_to_last_answer(runner: &mut JobRunner, game: Game, spec: JobSpec, text: &str) -> Answer {
    let text = text.to_owned();
    runner.submit(WorkerRequest::Start {
        ticket: 0,
        game,
        task: spec,
        text,
    });
    loop {
        if let Some(reply) = runner.step(&|| Duration::ZERO).filter(|reply| reply.last) {
            return reply.answer;
        }
    }
}

/// Returns the worker's answer as the page receives it, after a trip through postcard.
fn import(
    text: &str,
    default_rules: Rules,
    numbering: Numbering,
) -> Result<ImportedGame, ReadError> {
    let empty = Game::new(default_rules);
    let spec = JobSpec::ParsePosition(0, numbering);
    let sent = run_to_last_answer(&mut JobRunner::default(), empty, spec, text);
    match postcard::from_bytes(&postcard::to_allocvec(&sent).unwrap()).unwrap() {
        Answer::ParsedPosition(read) => read,
        other => panic!("{other:?}"),
    }
}

fn review(game: Game, first_move_index: usize) -> Review {
    match run_to_last_answer(
        &mut JobRunner::default(),
        game,
        JobSpec::Review { first_move_index },
        "",
    ) {
        Answer::Review(review) => review,
        other => panic!("{other:?}"),
    }
}

/// Returns a game in which Black misses a block at move 6, and Red wins.
fn short_game() -> Game {
    game(Rules::new(4, 4, 4).unwrap(), "1212131")
}

#[test]
fn a_finished_review_can_be_put_into_another_wording() {
    let review = review(short_game(), 0);
    let blunder = review.judgements[5].as_ref().unwrap();
    // The answer itself holds no sentence.
    assert!(review.summary.is_empty() && blunder.reason.is_empty());
    assert_eq!(
        review.summary_text(Wording::default()),
        "Move 6 was the turning point: Black's chances fell from about 50% to 1%."
    );
    assert_eq!(
        review.summary_text(YELLOW_ZERO_BASED_WORDING),
        "Move 6 was the turning point: Yellow's chances fell from about 50% to 1%."
    );
    assert_eq!(
        blunder.reason_text(Wording::default()),
        "Black had to block column 1, where Red can now win."
    );
    assert_eq!(
        blunder.reason_text(YELLOW_ZERO_BASED_WORDING),
        "Yellow had to block column 0, where Red can now win."
    );
}

#[test]
fn moves_generated_for_a_set_up_board_are_not_reviewed() {
    let last = review(short_game(), 6);
    assert!(last.judged().map(|(index, _)| index).eq([6]));
    assert_eq!((last.deciding, last.accuracy), (None, [Some(100), None]));
    assert_eq!(
        last.summary_text(Wording::default()),
        "Red had a win from the start, and never let it go."
    );
    for first_move_index in [7, 100] {
        let none = review(short_game(), first_move_index);
        assert_eq!((none.judged().count(), none.accuracy), (0, [None; 2]));
        assert!(
            none.summary_text(Wording::default())
                .starts_with("This board was set up, not played")
        );
    }
}

#[test]
fn a_parsed_position_can_be_put_into_any_wording_but_quotes_the_input_unchanged() {
    let wording = YELLOW_ZERO_BASED_WORDING;
    let read = |text| import(text, Rules::STANDARD, wording.numbering);
    assert_eq!(
        read("0000000").unwrap_err().describe(wording),
        "move 7: column 0 is full"
    );
    let list = read("33 (Black erred in column 4)").unwrap();
    assert!(list.is_zero_based_list && list.reading.grid.is_none());
    assert!(list.reading.ignored.is_empty());
    let notes = list.whole_game.unwrap().annotations;
    assert_eq!(notes[&[3, 3][..]].note, "Black erred in column 4");
    let captioned = read("Black erred in column 4\n...\n...\n.r.").unwrap();
    assert!(
        captioned
            .reading
            .describe(wording)
            .contains("\"Black erred in colum...\"")
    );
    let grid = read("...\n...\n.r.").unwrap();
    assert!(!grid.is_zero_based_list && grid.reading.grid.is_some());
    assert!(
        grid.reading
            .describe(wording)
            .ends_with("is Yellow. Yellow to move.")
    );

    let floating = Cell { column: 2, row: 1 };
    let checkers = Checkers::from_fn(Rules::STANDARD, |cell| {
        (cell == floating).then_some(Player::Red)
    });
    let (empty, spec) = (Game::new(Rules::STANDARD), JobSpec::FindMoveOrder(checkers));
    let answer = run_to_last_answer(&mut JobRunner::default(), empty, spec, "");
    let Answer::MoveOrder(Err(error)) = answer else {
        panic!("{answer:?}");
    };
    assert_eq!(
        error.describe_for_board(wording),
        "the checker in column 2, row 2 from the bottom, floats over an empty cell"
    );
    assert_eq!(error.place(), Some(Place::Cell(floating)));
}

#[test]
fn an_error_reaches_the_page_with_its_details() {
    for (text, expected) in [
        (
            "?pos=1&pos=2",
            "the link gives two different values for pos",
        ),
        ("?pos=1&size=2x6", "a board has 3 to 10 columns, not 2"),
        (
            "{\"moves\": \"44\" \"size\": 1}",
            "line 1: this is not valid JSON: expected `,` or `}`; nothing from there on was read",
        ),
    ] {
        let error = import(text, Rules::STANDARD, Numbering::FromOne).unwrap_err();
        assert_eq!(error.to_string(), expected);
    }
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
        rules in any_rules(), current_rules in any_rules(), firsts: [bool; 2], from_zero: bool,
        moves in 0..60_usize, seed: u64,
    ) {
        let [first, current_first] = firsts.map(|is_black| Player::BOTH[usize::from(is_black)]);
        let game = unfinished_game(rules.with_first(first), moves, seed);
        let numbering = if from_zero { Numbering::FromZero } else { Numbering::FromOne };
        // A move list of plain digits states no rules, so it is parsed with the rules of the
        // current board.
        let current_rules = if game.rules() == Rules::STANDARD { Rules::STANDARD } else { current_rules.with_first(current_first) };
        let read = import(&write_move_list(&game, numbering), current_rules, numbering);
        prop_assert_eq!(read.map(|read| read.reading.game), Ok(game));
    }
}
