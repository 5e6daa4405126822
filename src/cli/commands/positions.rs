//! The `connect4 positions` command, which prints distinct random positions.

use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::input::RulesArgs;
use crate::cli::options::seed_or_random;
use crate::cli::records::dash_if_empty;
use crate::notation::write_moves;
use crate::puzzle::RandomPositions;
use clap::{Args, value_parser};
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

#[derive(Args)]
pub struct PositionsArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// How many to deal
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=RandomPositions::MAX_COUNT as i64))]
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
    let rules = match args.rules.hints().to_rules() {
        Ok(rules) => rules,
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    let checkers = args
        .checkers
        .clone()
        .unwrap_or(RandomPositions::default_checker_range(rules));
    if *checkers.end() >= rules.cells() {
        let problem = format!(
            "a game on {} is over with {} checkers; lower --checkers",
            rules.size_label(),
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
    let shortage = positions.describe_shortage(args.count as usize);
    let problem = format!("{shortage}; change --checkers or --size");
    Ok(report_problem(ExitStatus::Failure, problem))
}
