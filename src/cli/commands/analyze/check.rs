//! `analyze --check`: where a student's counts differ from the true ones, and what to try next.

use super::args::AnalyzeArgs;
use super::counted::Counted;
use crate::check::report::{self as student, Block};
use crate::cli::answer::Answer;
use crate::cli::exit::Exit;
use crate::cli::input::{Entry, Source, Unreadable};
use crate::count::tree::Node;
use crate::count::{Counts, Method, Options, Tally};
use crate::notation::file::Lines;
use crate::rules::{Game, Player, Rules};
use crate::text::figure::Quantity;
use crate::text::{Numbering, Wording};
use std::fmt::Display;
use std::path::Path;

/// A way in which a sound program may count otherwise than was asked.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    OtherRule,
    SignReversed,
    ColoursSwapped,
    FirstCallLeftOut,
    CallsRunOn,
    WinsRunOn,
    ColumnsFromOne,
    Wraps,
}

impl Habit {
    const ALL: [Self; 8] = [
        Self::OtherRule,
        Self::SignReversed,
        Self::ColoursSwapped,
        Self::FirstCallLeftOut,
        Self::CallsRunOn,
        Self::WinsRunOn,
        Self::ColumnsFromOne,
        Self::Wraps,
    ];

    const fn words(self, take_wins: bool) -> &'static str {
        match self {
            Self::OtherRule if take_wins => {
                "without --take-wins: your program tries every move, even beside a win"
            }
            Self::OtherRule => {
                "with --take-wins: in your program, a player who can win makes no other move"
            }
            Self::SignReversed => "with the sign reversed: net wins is Red's wins minus Blue's",
            Self::ColoursSwapped => "with Red's and Blue's wins swapped",
            Self::FirstCallLeftOut => {
                "with the first call not counted: the call for the column's own move counts too"
            }
            Self::CallsRunOn => {
                "with the calls running on from column to column: set that counter to 0 for each"
            }
            Self::WinsRunOn => {
                "with the wins running on from column to column: set those counters to 0 for each"
            }
            Self::ColumnsFromOne => "with columns counted from 1: the classic layout counts from 0",
            Self::Wraps => "with counts that wrap at 32 bits: use a wider integer",
        }
    }
}

/// Each open column's counts.
type Truth = Vec<(usize, Counts)>;

/// A sentence, and the column that it is about.
type Difference = (usize, String);

pub fn answer(entry: &Entry, file: &Path, args: &AnalyzeArgs, options: Options) -> Answer {
    let refuse = |exit, problem: &dyn Display| Answer::default().complaining(exit, problem);
    let (game, report) = match (entry.game(), read_file(file)) {
        (Ok(game), Ok(report)) => (game, report),
        (Err(problem), _) => return refuse(Exit::BadInput, problem),
        (_, Err(problem)) => return refuse(Exit::BadInput, &problem),
    };
    let blocks = &report.blocks;
    if *game == Game::new(Rules::STANDARD) && args.input.hints().size.is_none() {
        let width = blocks.len().clamp(3, Rules::MAX_SIDE);
        let advice = format!(
            "the empty 7x6 board cannot be counted exactly; name your program's board, such as --size {width}x{width}"
        );
        return refuse(Exit::BadInput, &advice);
    }
    let method = if options.method == Method::Auto {
        Method::Exact
    } else {
        options.method
    };
    // The second count, if there is one, has what the first leaves of the time.
    let start = std::time::Instant::now();
    let count_with = |take_wins| {
        let time = options.time.saturating_sub(start.elapsed());
        Counted::new(
            game,
            args,
            Options {
                method,
                take_wins,
                time,
                ..options
            },
            true,
        )
        .expect("any memory holds one level")
    };
    let counted = count_with(args.take_wins);
    if let Some(limit) = counted.limit {
        return refuse(
            Exit::FellShort,
            &format!("nothing was checked, as {limit}; raise --memory or --time"),
        );
    }
    let (mut text, truth) = (counted.title() + "\n\n", truth_of(&counted));
    let found = differences(blocks, &truth, &[]);
    if found.is_empty() {
        let figures: usize = blocks.iter().map(|block| block.figures.len()).sum();
        return Answer::new(
            text + &format!("All {figures} figures match.\n") + &unchecked(&report),
        );
    }
    for (column, words) in &found {
        text += &format!("Column {column}: {words}\n");
    }
    text += &(unchecked(&report) + "\n");
    let other_rule = Some(count_with(!args.take_wins)).filter(|other| other.limit.is_none());
    if let Some(habits) = habits(blocks, &truth, other_rule.as_ref().map(truth_of).as_ref()) {
        let lines = Vec::from_iter(habits.iter().map(|habit| habit.words(args.take_wins)));
        text += &format!("The whole report matches {}.\n\n", lines.join(",\nand "));
    }
    Answer::new(text + &next_step(&counted, &truth, &found)).ending(Exit::FellShort)
}

fn read_file(path: &Path) -> Result<student::Report, Unreadable> {
    let source = Source::open(path)?;
    student::read(Lines::new(source.text())).map_err(|why| source.failure(why))
}

fn truth_of(counted: &Counted) -> Truth {
    let exact = |(node, tally): (&Node, Tally)| match tally {
        Tally::Exact(counts) => Some((node.column(), counts)),
        Tally::Estimate(_) => None,
    };
    counted.paths().filter_map(exact).collect()
}

fn name(quantity: Quantity) -> String {
    match quantity {
        Quantity::BlackWins => "Blue wins".to_owned(),
        _ => quantity.label(Wording::default()),
    }
}

fn is_printed(blocks: &[Block], quantity: Quantity) -> bool {
    blocks.iter().any(|block| block.get(quantity).is_some())
}

/// Names the layout's figures that the report lacks, and its numbers that were not understood.
fn unchecked(report: &student::Report) -> String {
    let usual = [Quantity::Calls, Quantity::RedWins, Quantity::BlackWins].into_iter();
    let lacking = usual.filter(|&quantity| !is_printed(&report.blocks, quantity));
    let lacking = lacking.map(|quantity| {
        format!(
            "Not checked: {}, as your report has none.\n",
            name(quantity)
        )
    });
    let lines = report.passed_over.iter().take(10);
    let lines = lines.map(|(line, words)| format!("Not checked: line {line}, {words}.\n"));
    let more = report.passed_over.get(10).map(|_| {
        format!(
            "Not checked: {} more lines.\n",
            report.passed_over.len() - 10
        )
    });
    lacking.chain(lines).chain(more).collect()
}

/// The fewest habits that account for every figure.
fn habits(blocks: &[Block], truth: &Truth, other_rule: Option<&Truth>) -> Option<Vec<Habit>> {
    let set = |bits: u32| {
        let chosen = Habit::ALL
            .into_iter()
            .zip(0..)
            .filter(|(_, bit)| bits >> bit & 1 == 1);
        chosen.map(|(habit, _)| habit).collect::<Vec<_>>()
    };
    let fits = |habits: &Vec<Habit>| {
        let truth = if habits.contains(&Habit::OtherRule) {
            other_rule
        } else {
            Some(truth)
        };
        truth.is_some_and(|truth| differences(blocks, truth, habits).is_empty())
    };
    (1..1 << Habit::ALL.len())
        .map(set)
        .filter(fits)
        .min_by_key(Vec::len)
}

/// Where `blocks` differ from what a program with these `habits` would print.
fn differences(blocks: &[Block], truth: &Truth, habits: &[Habit]) -> Vec<Difference> {
    let number = |column: usize| column + usize::from(habits.contains(&Habit::ColumnsFromOne));
    // Any other figure that no column has was never printed; one that some lack was cut off.
    let is_due =
        |&quantity: &Quantity| quantity == Quantity::NetWins || is_printed(blocks, quantity);
    let mut found = Vec::new();
    for (index, &(column, _)) in truth.iter().enumerate() {
        let Some(block) = blocks.iter().find(|block| block.column == number(column)) else {
            found.push((column, "it is open, but is not in your report".to_owned()));
            continue;
        };
        for quantity in Quantity::ALL.into_iter().filter(is_due) {
            let expected = expected(&truth[..=index], quantity, habits).to_string();
            let given = block.get(quantity).unwrap_or("none");
            if given != expected {
                found.push((
                    column,
                    format!(
                        "{}: you have {given}, and it should be {expected}",
                        name(quantity)
                    ),
                ));
            }
        }
    }
    let is_stray = |block: &&Block| {
        truth
            .iter()
            .all(|&(column, _)| number(column) != block.column)
    };
    let strays = blocks.iter().filter(is_stray);
    found.extend(strays.map(|block| {
        (
            block.column,
            "it is in your report, but cannot be played".to_owned(),
        )
    }));
    found
}

/// One figure of the last of `columns`.
fn expected(columns: &[(usize, Counts)], quantity: Quantity, habits: &[Habit]) -> i128 {
    let has = |habit| habits.contains(&habit);
    let figure = |(_, counts): &(usize, Counts)| match (quantity, has(Habit::ColoursSwapped)) {
        (Quantity::NetWins, _) if has(Habit::SignReversed) => -counts.net_wins(),
        (Quantity::NetWins, _) => counts.net_wins(),
        (Quantity::RedWins, false) | (Quantity::BlackWins, true) => counts.red_wins as i128,
        (Quantity::RedWins | Quantity::BlackWins, _) => counts.black_wins as i128,
        (Quantity::Draws, _) => counts.draws as i128,
        (Quantity::Calls, _) => counts.calls as i128 - i128::from(has(Habit::FirstCallLeftOut)),
    };
    let runs_on = match quantity {
        Quantity::NetWins => false,
        Quantity::Calls => has(Habit::CallsRunOn),
        _ => has(Habit::WinsRunOn),
    };
    let included = columns
        .iter()
        .rev()
        .take(if runs_on { columns.len() } else { 1 });
    let value = included.map(figure).fold(0, i128::saturating_add);
    if has(Habit::Wraps) {
        (value as i32).into()
    } else {
        value
    }
}

/// Tells how to count the smallest subtree that differs, one level deeper.
fn next_step(counted: &Counted, truth: &Truth, found: &[Difference]) -> String {
    let wrong = truth
        .iter()
        .filter(|(column, _)| found.iter().any(|(other, _)| other == column));
    let Some(&(column, counts)) = wrong.min_by_key(|(_, counts)| counts.calls) else {
        return "Check the board's size, and how your program finds a full column.\n".to_owned();
    };
    if counts.calls == 1 {
        return format!(
            "Column {column} ends the game, so there is no deeper level: Play should return {} at once.\n\
             Look at how your program judges the board after that move.\n",
            counts.net_wins()
        );
    }
    let (rules, moves) = (
        counted.game.rules(),
        [counted.game.moves(), &[column]].concat(),
    );
    let mut command = format!("connect4 analyze --size {}", rules.size_label());
    for (applies, option) in [
        (
            !rules.has_usual_line(),
            format!(" --connect {}", rules.connect()),
        ),
        (rules.first() == Player::Black, " --first black".to_owned()),
        (counted.take_wins, " --take-wins".to_owned()),
    ] {
        command.extend(applies.then_some(option));
    }
    let next = match rules.side_after(moves.len()) {
        Player::Red => "Red",
        Player::Black => "Blue",
    };
    format!(
        "To go one level deeper, start your program after the move{} {}, with {next} to move.\n\
         Save its report as deeper.txt, and run:\n  {command} --columns-from 0 {} --check deeper.txt\n",
        if moves.len() > 1 { "s" } else { "" },
        Numbering::FromZero.list(&moves, ", "),
        Numbering::FromZero.moves(&moves)
    )
}
