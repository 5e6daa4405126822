//! Checks what the text of each course step claims, on that step's own board.

use super::super::course::parse_steps;
use super::course_files::{STEP_TEXTS, right_columns};
use super::*;
use crate::explain::{Tactic, reason_for_move, threats};
use crate::rules::{Cell, Outcome, Position};
use crate::wording::Wording;

/// A fact that a step's text asserts. Cells are written like `d3`, with a column's letter and a
/// row's number. Columns are numbered from 1. "The answer" is the step's leftmost right answer.
#[derive(Clone, Copy, Debug)]
enum Claim {
    /// The learner has checkers in these cells.
    YourCheckers(&'static str),
    /// The computer has checkers in these cells.
    TheirCheckers(&'static str),
    /// These cells are all of the learner's threats before the move.
    YourThreats(&'static str),
    /// These cells are all of the computer's threats before the move.
    TheirThreats(&'static str),
    /// The right answers land in exactly these cells.
    AnswerCells(&'static str),
    /// After the answer, the learner has exactly these threats.
    ThreatsAfterAnswer(&'static str),
    /// Every right answer wins by this tactic.
    WinsBy(Tactic),
    /// The answer's cell is part of this many lines. If the flag is set, no cell is part of more.
    LinesThroughAnswer(usize, bool),
    /// Every right answer has a score with this sign, and no wrong answer does.
    OnlyAnswersHaveSign(i32),
    /// Every right answer has a score with this sign.
    AnswersHaveSign(i32),
    /// The computer can win by this tactic after every wrong answer, and after no right answer.
    Prevents(Tactic),
    /// After the answer, these columns are played in turn, and the last of them wins by some
    /// tactic.
    WinContinuesWith(&'static [usize]),
    /// After the answer, every column holds an even number of checkers.
    LeavesEvenColumns,
    /// Of the games that continue after this column, the learner wins, loses and draws this many.
    GameCounts(usize, [u32; 3]),
}

use Claim::*;

/// For each step of the course in order, phrases from its English text, each with the claims that
/// the phrase makes.
#[rustfmt::skip]
const CLAIMS_BY_STEP: &[&[(&str, &[Claim])]] = &[
    &[("stacked in column 4", &[YourCheckers("d1 d2 d3"), AnswerCells("d4"), WinsBy(Tactic::WinsNow)])],
    &[("filled the gap", &[YourCheckers("d1 e1 g1"), AnswerCells("f1"), WinsBy(Tactic::WinsNow)])],
    &[("bottom left corner", &[YourCheckers("a1 c3 d4"), AnswerCells("b2"), WinsBy(Tactic::WinsNow)])],
    &[("three checkers stacked up", &[TheirCheckers("e1 e2 e3"), TheirThreats("e4"), AnswerCells("e4")])],
    &[("along the bottom row", &[TheirCheckers("a1 b1 d1"), TheirThreats("c1"), AnswerCells("c1")])],
    &[("from the top of column 3", &[TheirCheckers("c4 d3 f1"), TheirThreats("e2"), AnswerCells("e2")])],
    &[("Both sides have a threat", &[YourThreats("f1"), TheirThreats("d5"), AnswerCells("f1"), WinsBy(Tactic::WinsNow)])],
    &[("three on the second row point at column 2", &[TheirCheckers("c2 d2 e2"), TheirThreats("b2"), AnswersHaveSign(1)])],
    &[("Column 5 would have let", &[TheirCheckers("g1 f2 d4"), TheirThreats("e3"), AnswersHaveSign(1)])],
    &[("third row of column 4", &[YourThreats("d3"), OnlyAnswersHaveSign(1)])],
    &[("both ends open", &[YourCheckers("d1 e1"), AnswerCells("c1 f1"), ThreatsAfterAnswer("b1 f1"), WinsBy(Tactic::TwoThreats)])],
    &[("room at both ends", &[TheirCheckers("d1 e1"), AnswerCells("c1 f1"), Prevents(Tactic::TwoThreats)])],
    &[("left both ends open", &[YourCheckers("d1 f1"), AnswerCells("e1"), ThreatsAfterAnswer("c1 g1"), WinsBy(Tactic::TwoThreats)])],
    &[("in another column, gives you two in column 2", &[AnswerCells("a1"), ThreatsAfterAnswer("b1 b2"), WinsBy(Tactic::StackedThreats)])],
    &[("The block in column 5", &[YourCheckers("c1 d1 c4 d3"), AnswerCells("f1"), ThreatsAfterAnswer("e1 e2"), WinsBy(Tactic::StackedThreats)])],
    &[("has to block column 2", &[AnswerCells("a1"), ThreatsAfterAnswer("b1"), WinsBy(Tactic::ForcingMoves), WinContinuesWith(&[2, 2])])],
    &[("two stacked threats", &[TheirCheckers("b1"), AnswerCells("b2"), ThreatsAfterAnswer("c2 c3"), WinsBy(Tactic::StackedThreats)])],
    &[("block in column 6, column 5 gives you two threats", &[AnswerCells("g1"), ThreatsAfterAnswer("f1"), WinsBy(Tactic::ForcingMoves), WinContinuesWith(&[6, 5])])],
    &[("part of seven lines", &[AnswerCells("d1"), LinesThroughAnswer(7, false), OnlyAnswersHaveSign(1)])],
    &[("part of ten lines", &[TheirCheckers("d1"), AnswerCells("d2"), LinesThroughAnswer(10, false)])],
    &[("nothing to win or block", &[YourThreats(""), TheirThreats("")]), ("thirteen", &[AnswerCells("d3"), LinesThroughAnswer(13, true)])],
    &[("threat on row 3", &[YourCheckers("b1 c2"), ThreatsAfterAnswer("d3")]), ("you can force a win", &[OnlyAnswersHaveSign(1)])],
    &[("threat on row 2", &[YourCheckers("c1"), ThreatsAfterAnswer("d2")]), ("you can force a win", &[OnlyAnswersHaveSign(1)])],
    &[("threat on row 3 of column 1", &[YourThreats("a3"), AnswerCells("f6"), WinsBy(Tactic::Zugzwang), OnlyAnswersHaveSign(1)])],
    &[("row 4 of column 3", &[YourThreats("c4")]), ("even row", &[TheirCheckers("f5"), AnswerCells("f6"), LeavesEvenColumns, WinsBy(Tactic::Zugzwang), OnlyAnswersHaveSign(1)])],
    &[("the only move that keeps the win", &[TheirCheckers("d2"), AnswerCells("d3"), OnlyAnswersHaveSign(1)])],
    &[("Both columns beside the centre", &[AnswerCells("c1 e1"), OnlyAnswersHaveSign(1)])],
    &[("leave a gap", &[YourCheckers("d1"), TheirCheckers("c1"), AnswerCells("f1 g1"), OnlyAnswersHaveSign(1)])],
    &[("you will not lose", &[AnswerCells("c2 d1 e1 f1"), OnlyAnswersHaveSign(0)])],
    &[("Column 2 has one way", &[GameCounts(2, [1, 0, 0])]), ("one win, one loss and one draw", &[GameCounts(5, [1, 1, 1])])],
    &[("along the top row", &[YourCheckers("c6 d6 e6"), AnswerCells("f6"), GameCounts(6, [1, 0, 0])])],
    &[("only safe move", &[OnlyAnswersHaveSign(0)]), ("threat on row 3", &[AnswerCells("f3"), Prevents(Tactic::WinsNow)])],
];

fn parse_cells(text: &str) -> Vec<Cell> {
    let cell = |name: &str| {
        let [column, row] = [name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1'].map(usize::from);
        Cell { column, row }
    };
    text.split_whitespace().map(cell).collect()
}

fn threats_of(position: &Position, side: Player) -> Vec<Cell> {
    let own = threats(position)
        .into_iter()
        .filter(|threat| threat.side == side);
    own.map(|threat| threat.cell).collect()
}

fn lines_through(cell: Cell) -> usize {
    let geometry = crate::rules::Geometry::<u128>::new(Rules::STANDARD);
    let bit = geometry.cell_bit(cell.column, cell.row);
    geometry
        .all_lines()
        .iter()
        .filter(|&line| line & bit != 0)
        .count()
}

fn count_wins_losses_draws(position: &Position, side: Player) -> [u32; 3] {
    let add = |all: [u32; 3], more: [u32; 3]| [0, 1, 2].map(|index| all[index] + more[index]);
    match position.outcome() {
        Some(Outcome::Win(winner)) => [(winner == side).into(), (winner != side).into(), 0],
        Some(Outcome::Draw) => [0, 0, 1],
        None => position
            .successors()
            .map(|(_, next)| count_wins_losses_draws(&next, side))
            .fold([0; 3], add),
    }
}

fn winning_tactic(position: &Position, column: usize) -> Option<Tactic> {
    let reason = reason_for_move(position, column)?;
    (reason.guaranteed_outcome == Some(Outcome::Win(position.to_move()))).then_some(reason.tactic)
}

fn is_claim_true(claim: Claim, game: &Game, right_answers: &[usize]) -> bool {
    let (start, you) = (game.position(), game.position().to_move());
    let (after, landing) = (
        start.after(right_answers[0]).unwrap(),
        start.landing(right_answers[0]).unwrap(),
    );
    let are_of = |text, side| {
        parse_cells(text)
            .iter()
            .all(|&cell| start.disc(cell) == Some(side))
    };
    let signs = || {
        scored_columns(game).into_iter().map(|open| {
            (
                right_answers.contains(&open.column),
                open.bounds.lower().signum(),
            )
        })
    };
    match claim {
        YourCheckers(text) => are_of(text, you),
        TheirCheckers(text) => are_of(text, you.opponent()),
        YourThreats(text) => threats_of(start, you) == parse_cells(text),
        TheirThreats(text) => threats_of(start, you.opponent()) == parse_cells(text),
        AnswerCells(text) => right_answers
            .iter()
            .map(|&column| start.landing(column).unwrap())
            .eq(parse_cells(text)),
        ThreatsAfterAnswer(text) => threats_of(&after, you) == parse_cells(text),
        WinsBy(tactic) => right_answers
            .iter()
            .all(|&column| winning_tactic(start, column) == Some(tactic)),
        LinesThroughAnswer(count, is_most) => {
            let most = crate::rules::Checkers::all_cells(Rules::STANDARD)
                .map(lines_through)
                .max();
            lines_through(landing) == count && (!is_most || most == Some(count))
        }
        OnlyAnswersHaveSign(sign) => signs().all(|(is_right, found)| is_right == (found == sign)),
        AnswersHaveSign(sign) => signs().all(|(is_right, found)| !is_right || found == sign),
        Prevents(tactic) => start.successors().all(|(column, next)| {
            next.open_columns()
                .any(|reply| winning_tactic(&next, reply) == Some(tactic))
                != right_answers.contains(&column)
        }),
        WinContinuesWith(columns) => {
            let (last, before) = columns.split_last().unwrap();
            let at = before
                .iter()
                .fold(after, |at, column| at.after(column - 1).unwrap());
            winning_tactic(&at, last - 1).is_some()
        }
        LeavesEvenColumns => (0..7).all(|column| after.column_height(column) % 2 == 0),
        GameCounts(column, counts) => {
            count_wins_losses_draws(&start.after(column - 1).unwrap(), you) == counts
        }
    }
}

#[test]
fn each_lessons_claims_are_true_on_its_own_board() {
    let tab = Tab::fresh_and_idle("#course");
    let (all, mut untrue) = (parse_steps(&tab.shared().downloads), Vec::new());
    assert_eq!(all.len(), CLAIMS_BY_STEP.len());
    for (step, claims) in all.iter().zip(CLAIMS_BY_STEP) {
        let (game, right) = (step.game().unwrap(), right_columns(step));
        let text = STEP_TEXTS
            .map(|text| step.text(text, Wording::default()))
            .join(" ");
        let wrong_colour = format!("ou are {}", game.position().to_move().opponent());
        assert!(!text.contains(&wrong_colour), "{text}");
        for (phrase, claims) in *claims {
            assert!(text.contains(phrase), "{phrase}");
            let failed = claims
                .iter()
                .filter(|&&claim| !is_claim_true(claim, &game, &right));
            untrue.extend(failed.map(|claim| format!("{phrase}: {claim:?}")));
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}
