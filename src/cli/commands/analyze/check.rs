//! `analyze --check`: where a student's counts differ from the true ones, and what to try next.

use super::args::AnalyzeArgs;
use super::student::{self, Block};
use super::{Counted, count, formats};
use crate::cli::batch::Answer;
use crate::cli::exit::Exit;
use crate::cli::input::Entry;
use crate::count::tree::Node;
use crate::count::{Counts, Limit, Method, Options, Tally};
use crate::rules::{Game, Player, Rules};
use crate::text::figure::Quantity;
use crate::text::{Numbering, Wording};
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
    let refuse = |exit, problem: &str| Answer::default().complaining(exit, problem);
    let (game, blocks) = match (entry.game(), student::read_file(file)) {
        (Ok(game), Ok(blocks)) => (game, blocks),
        (Err(problem), _) => return refuse(Exit::BadInput, problem),
        (_, Err(problem)) => return refuse(Exit::BadInput, &problem),
    };
    if *game == Game::new(Rules::STANDARD) && args.input.hints().size.is_none() {
        let width = blocks.len().clamp(3, Rules::MAX_SIDE);
        let advice = format!(
            "the empty 7x6 board cannot be counted exactly; name your program's board, such as --size {width}x{width}"
        );
        return refuse(Exit::BadInput, &advice);
    }
    let count_with = |take_wins| {
        count_exactly(
            entry,
            game,
            Options {
                take_wins,
                ..options
            },
        )
    };
    let (counted, truth) = match count_with(args.take_wins) {
        Ok(both) => both,
        Err(limit) => {
            return refuse(
                Exit::FellShort,
                &format!("nothing was checked, as {limit}; raise --memory or --time"),
            );
        }
    };
    let mut text = formats::title(&counted) + "\n\n";
    let found = differences(&blocks, &truth, &[]);
    if found.is_empty() {
        let figures: usize = blocks.iter().map(|block| block.figures.len()).sum();
        return Answer::new(text + &format!("All {figures} figures match.\n"));
    }
    for (column, words) in &found {
        text += &format!("Column {column}: {words}\n");
    }
    let other_rule = count_with(!args.take_wins).ok().map(|(_, truth)| truth);
    text += "\n";
    text += &match habits(&blocks, &truth, other_rule.as_ref()) {
        Some(habits) => {
            let lines = habits.iter().map(|habit| habit.words(args.take_wins));
            format!(
                "The whole report matches {}.\n\n",
                lines.collect::<Vec<_>>().join(",\nand ")
            )
        }
        None => String::new(),
    };
    Answer::new(text + &next_step(&counted, &truth, &found)).ending(Exit::FellShort)
}

fn count_exactly<'a>(
    entry: &Entry,
    game: &'a Game,
    mut options: Options,
) -> Result<(Counted<'a>, Truth), Limit> {
    if options.method == Method::Auto {
        options.method = Method::Exact;
    }
    let mut root = Node::outline(game.position(), options.take_wins, 1, Rules::MAX_SIDE)
        .expect("no board has more columns");
    count(entry, &mut root, options).map_or(Ok(()), Err)?;
    let exact = |node: &Node| match node.tally? {
        Tally::Exact(counts) => Some((node.column(), counts)),
        Tally::Estimate(_) => None,
    };
    let truth = root.children.iter().filter_map(exact).collect();
    let counted = Counted {
        game,
        take_wins: options.take_wins,
        numbering: Numbering::FromZero,
        depth: 1,
        root,
        limit: None,
    };
    Ok((counted, truth))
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
    // A figure that no column has was never printed; one that some lack was cut off.
    let is_printed = |quantity: &Quantity| {
        blocks
            .iter()
            .flat_map(|block| &block.figures)
            .any(|(given, _)| given == quantity)
    };
    let mut found = Vec::new();
    for (index, &(column, _)) in truth.iter().enumerate() {
        let Some(block) = blocks.iter().find(|block| block.column == number(column)) else {
            found.push((column, "it is open, but is not in your report".to_owned()));
            continue;
        };
        for quantity in Quantity::ALL.into_iter().filter(is_printed) {
            let expected = expected(&truth[..=index], quantity, habits);
            let name = match quantity {
                Quantity::BlackWins => "Blue wins".to_owned(),
                _ => quantity.label(Wording::default()),
            };
            let given = block.figures.iter().find(|(given, _)| *given == quantity);
            found.extend(match given {
                Some(&(_, value)) if value == expected => None,
                Some(&(_, value)) => Some((
                    column,
                    format!("{name}: you have {value}, and it should be {expected}"),
                )),
                None => Some((
                    column,
                    format!("{name}: you have none, and it should be {expected}"),
                )),
            });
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
