//! Checks what the text of each course step claims, on that step's own board.

use super::super::course::parse_steps;
use super::course::right_columns;
use super::*;
use crate::explain::{Tactic, reason_for_move, threats};
use crate::rules::{Cell, Outcome, Position};

/// A fact that a step's text asserts. Cells are written like `d3`, with a column's letter and a
/// row's number. Columns are numbered from 1. "The answer" is the step's leftmost right answer.
#[derive(Clone, Copy, Debug)]
enum Claim {
    /// The learner has checkers in these cells.
    Yours(&'static str),
    /// The computer has checkers in these cells.
    Theirs(&'static str),
    /// These cells are all of the learner's threats before the move.
    YourThreats(&'static str),
    /// These cells are all of the computer's threats before the move.
    TheirThreats(&'static str),
    /// The right answers land in exactly these cells.
    Lands(&'static str),
    /// After the answer, the learner has exactly these threats.
    Makes(&'static str),
    /// Every right answer wins by this tactic.
    Wins(Tactic),
    /// The answer's cell is part of this many lines. If the flag is set, no cell is part of more.
    Lines(usize, bool),
    /// Every right answer has a score with this sign, and no wrong answer does.
    Only(i32),
    /// Every right answer has a score with this sign.
    Keeps(i32),
    /// The computer can win by this tactic after every wrong answer, and after no right answer.
    Stops(Tactic),
    /// After the answer, these columns are played in turn, and the last of them wins by some
    /// tactic.
    GoesOn(&'static [usize]),
    /// After the answer, every column holds an even number of checkers.
    LeavesEven,
    /// Of the games that continue after this column, the learner wins, loses and draws this many.
    Games(usize, [u32; 3]),
}

use Claim::*;

/// For each step of the course in order, phrases from its text, each with the claims that the
/// phrase makes.
#[rustfmt::skip]
const LESSONS: &[&[(&str, &[Claim])]] = &[
    &[("stacked in column {4}", &[Yours("d1 d2 d3"), Lands("d4"), Wins(Tactic::WinsNow)])],
    &[("filled the gap", &[Yours("d1 e1 g1"), Lands("f1"), Wins(Tactic::WinsNow)])],
    &[("bottom left corner", &[Yours("a1 c3 d4"), Lands("b2"), Wins(Tactic::WinsNow)])],
    &[("three checkers stacked up", &[Theirs("e1 e2 e3"), TheirThreats("e4"), Lands("e4")])],
    &[("along the bottom row", &[Theirs("a1 b1 d1"), TheirThreats("c1"), Lands("c1")])],
    &[("from the top of column {3}", &[Theirs("c4 d3 f1"), TheirThreats("e2"), Lands("e2")])],
    &[("Both sides have a threat", &[YourThreats("f1"), TheirThreats("d5"), Lands("f1"), Wins(Tactic::WinsNow)])],
    &[("three on the second row point at column {2}", &[Theirs("c2 d2 e2"), TheirThreats("b2"), Keeps(1)])],
    &[("Column {5} would have let", &[Theirs("g1 f2 d4"), TheirThreats("e3"), Keeps(1)])],
    &[("third row of column {4}", &[YourThreats("d3"), Only(1)])],
    &[("both ends open", &[Yours("d1 e1"), Lands("c1 f1"), Makes("b1 f1"), Wins(Tactic::TwoThreats)])],
    &[("room at both ends", &[Theirs("d1 e1"), Lands("c1 f1"), Stops(Tactic::TwoThreats)])],
    &[("left both ends open", &[Yours("d1 f1"), Lands("e1"), Makes("c1 g1"), Wins(Tactic::TwoThreats)])],
    &[("in another column, gives you two in column {2}", &[Lands("a1"), Makes("b1 b2"), Wins(Tactic::StackedThreats)])],
    &[("The block in column {5}", &[Yours("c1 d1 c4 d3"), Lands("f1"), Makes("e1 e2"), Wins(Tactic::StackedThreats)])],
    &[("has to block column {2}", &[Lands("a1"), Makes("b1"), Wins(Tactic::ForcingMoves), GoesOn(&[2, 2])])],
    &[("two stacked threats", &[Theirs("b1"), Lands("b2"), Makes("c2 c3"), Wins(Tactic::StackedThreats)])],
    &[("block in column {6}, column {5} gives you two threats", &[Lands("g1"), Makes("f1"), Wins(Tactic::ForcingMoves), GoesOn(&[6, 5])])],
    &[("part of seven lines", &[Lands("d1"), Lines(7, false), Only(1)])],
    &[("part of ten lines", &[Theirs("d1"), Lands("d2"), Lines(10, false)])],
    &[("nothing to win or block", &[YourThreats(""), TheirThreats("")]), ("thirteen", &[Lands("d3"), Lines(13, true)])],
    &[("threat on row 3", &[Yours("b1 c2"), Makes("d3")]), ("you can force a win", &[Only(1)])],
    &[("threat on row 2", &[Yours("c1"), Makes("d2")]), ("you can force a win", &[Only(1)])],
    &[("threat on row 3 of column {1}", &[YourThreats("a3"), Lands("f6"), Wins(Tactic::Zugzwang), Only(1)])],
    &[("row 4 of column {3}", &[YourThreats("c4")]), ("even row", &[Theirs("f5"), Lands("f6"), LeavesEven, Wins(Tactic::Zugzwang), Only(1)])],
    &[("the only move that keeps the win", &[Theirs("d2"), Lands("d3"), Only(1)])],
    &[("Both columns beside the centre", &[Lands("c1 e1"), Only(1)])],
    &[("leave a gap", &[Yours("d1"), Theirs("c1"), Lands("f1 g1"), Only(1)])],
    &[("you will not lose", &[Lands("c2 d1 e1 f1"), Only(0)])],
    &[("Column {2} has one way", &[Games(2, [1, 0, 0])]), ("one win, one loss and one draw", &[Games(5, [1, 1, 1])])],
    &[("along the top row", &[Yours("c6 d6 e6"), Lands("f6"), Games(6, [1, 0, 0])])],
    &[("only safe move", &[Only(0)]), ("threat on row 3", &[Lands("f3"), Stops(Tactic::WinsNow)])],
];

fn cells(text: &str) -> Vec<Cell> {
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

fn games(position: &Position, side: Player) -> [u32; 3] {
    let add = |all: [u32; 3], more: [u32; 3]| [0, 1, 2].map(|place| all[place] + more[place]);
    match position.outcome() {
        Some(Outcome::Win(winner)) => [(winner == side).into(), (winner != side).into(), 0],
        Some(Outcome::Draw) => [0, 0, 1],
        None => position
            .successors()
            .map(|(_, next)| games(&next, side))
            .fold([0; 3], add),
    }
}

fn winning_idea(position: &Position, column: usize) -> Option<Tactic> {
    let reason = reason_for_move(position, column)?;
    (reason.guaranteed_outcome == Some(Outcome::Win(position.to_move()))).then_some(reason.tactic)
}

fn holds(claim: Claim, game: &Game, right: &[usize]) -> bool {
    let (start, you) = (game.position(), game.position().to_move());
    let (after, landing) = (
        start.after(right[0]).unwrap(),
        start.landing(right[0]).unwrap(),
    );
    let are_of = |text, side| {
        cells(text)
            .iter()
            .all(|&cell| start.disc(cell) == Some(side))
    };
    let signs = || {
        scored(game)
            .into_iter()
            .map(|open| (right.contains(&open.column), open.bounds.lower().signum()))
    };
    match claim {
        Yours(text) => are_of(text, you),
        Theirs(text) => are_of(text, you.opponent()),
        YourThreats(text) => threats_of(start, you) == cells(text),
        TheirThreats(text) => threats_of(start, you.opponent()) == cells(text),
        Lands(text) => right
            .iter()
            .map(|&column| start.landing(column).unwrap())
            .eq(cells(text)),
        Makes(text) => threats_of(&after, you) == cells(text),
        Wins(idea) => right
            .iter()
            .all(|&column| winning_idea(start, column) == Some(idea)),
        Lines(count, is_most) => {
            let most = crate::rules::Checkers::all_cells(Rules::STANDARD)
                .map(lines_through)
                .max();
            lines_through(landing) == count && (!is_most || most == Some(count))
        }
        Only(sign) => signs().all(|(is_right, found)| is_right == (found == sign)),
        Keeps(sign) => signs().all(|(is_right, found)| !is_right || found == sign),
        Stops(idea) => start.successors().all(|(column, next)| {
            next.open_columns()
                .any(|reply| winning_idea(&next, reply) == Some(idea))
                != right.contains(&column)
        }),
        GoesOn(columns) => {
            let (last, before) = columns.split_last().unwrap();
            let at = before
                .iter()
                .fold(after, |at, column| at.after(column - 1).unwrap());
            winning_idea(&at, last - 1).is_some()
        }
        LeavesEven => (0..7).all(|column| after.column_height(column) % 2 == 0),
        Games(column, counts) => games(&start.after(column - 1).unwrap(), you) == counts,
    }
}

#[test]
fn each_lessons_claims_are_true_on_its_own_board() {
    let tab = Tab::settled("#course");
    let (all, mut untrue) = (parse_steps(&tab.shared().downloads), Vec::new());
    assert_eq!(all.len(), LESSONS.len());
    for (step, claims) in all.iter().zip(LESSONS) {
        let (game, right) = (step.game().unwrap(), right_columns(step));
        let text = [step.instruction, step.text, step.success_text, step.hint].join(" ");
        let colour = format!("ou are {{{}}}", game.position().to_move());
        assert_eq!(text.contains("ou are {"), text.contains(&colour), "{text}");
        for (words, claims) in *claims {
            assert!(text.contains(words), "{words}");
            let failed = claims.iter().filter(|&&claim| !holds(claim, &game, &right));
            untrue.extend(failed.map(|claim| format!("{words}: {claim:?}")));
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}
