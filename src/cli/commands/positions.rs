//! The `connect4 positions` command, which prints distinct random positions.

use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::input::RulesArgs;
use crate::cli::options::seed_or_random;
use crate::cli::records::dash_if_empty;
use crate::notation::{self, write_moves};
use crate::puzzle::RandomPositions;
use clap::{Args, value_parser};
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

/// The limit on `--count`. Every printed position stays in memory, at about 100 bytes each.
const MAX_POSITION_COUNT: i64 = 10_000_000;

#[derive(Args)]
pub struct PositionsArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// How many to deal
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=MAX_POSITION_COUNT))]
    count: u32,
    /// Checkers on the board, such as 6 or 8-20 [default: 8-20 on 7x6, and the same share of other boards]
    #[arg(long, value_name = "N-M", value_parser = parse_checker_range)]
    checkers: Option<RangeInclusive<usize>>,
    /// Deals the same positions every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn parse_checker_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (min_checkers, max_checkers) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (min_checkers.trim().parse(), max_checkers.trim().parse()) {
        (Ok(min_checkers), Ok(max_checkers)) if min_checkers <= max_checkers => {
            Ok(min_checkers..=max_checkers)
        }
        _ => Err("expected a number such as 6, or a range such as 8-20"),
    }
}

pub fn run(args: &PositionsArgs) -> io::Result<ExitStatus> {
    let rules = match notation::read("", args.rules.hints()) {
        Ok(game) => game.rules(),
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    let checkers = args
        .checkers
        .clone()
        .unwrap_or(RandomPositions::default_checker_range(rules));
    let (size, min_checkers, max_checkers) =
        (rules.size_label(), *checkers.start(), *checkers.end());
    if max_checkers >= rules.cells() {
        let problem = format!(
            "a game on {size} is over with {} checkers; lower --checkers",
            rules.cells()
        );
        return Ok(report_problem(ExitStatus::BadInput, problem));
    }
    let mut positions = RandomPositions::new(rules, checkers, seed_or_random(args.seed)?);
    let (mut out, mut printed) = (BufWriter::new(io::stdout().lock()), 0);
    for game in positions.by_ref().take(args.count as usize) {
        writeln!(out, "{}", dash_if_empty(write_moves(&game)))?;
        printed += 1;
    }
    out.flush()?;
    if printed == args.count as usize {
        return Ok(ExitStatus::Success);
    }
    let checkers = match (min_checkers, max_checkers) {
        (1, 1) => "1 checker".to_owned(),
        _ if min_checkers == max_checkers => format!("{max_checkers} checkers"),
        _ => format!("{min_checkers} to {max_checkers} checkers"),
    };
    let found = match positions.has_enumerated_all() {
        true => format!("{size} has only {printed}"),
        false => format!("random games on {size} found only {printed}"),
    };
    let problem = format!(
        "too few positions: {found} with {checkers}, of the {} asked for; change --checkers or --size",
        args.count
    );
    Ok(report_problem(ExitStatus::Failure, problem))
}
