//! The `connect4 positions` command, which prints distinct random positions.

use crate::cli::exit::{Exit, complain};
use crate::cli::input::RulesArgs;
use crate::cli::options::seed_or_random;
use crate::cli::records::or_dash;
use crate::notation::{self, write_moves};
use crate::puzzle::Positions;
use crate::wording::counted;
use clap::{Args, value_parser};
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

/// The limit on `--count`. Every printed position stays in memory, at about 100 bytes each.
const MOST: i64 = 10_000_000;

#[derive(Args)]
pub struct PositionsArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// How many to deal
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=MOST))]
    count: u32,
    /// Checkers on the board, such as 6 or 8-20 [default: 8-20 on 7x6, and the same share of other boards]
    #[arg(long, value_name = "N-M", value_parser = range)]
    checkers: Option<RangeInclusive<usize>>,
    /// Deals the same positions every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a number such as 6, or a range such as 8-20"),
    }
}

pub fn run(args: &PositionsArgs) -> io::Result<Exit> {
    let rules = match notation::read("", args.rules.hints()) {
        Ok(game) => game.rules(),
        Err(error) => return Ok(complain(Exit::BadInput, error)),
    };
    let checkers = args
        .checkers
        .clone()
        .unwrap_or(Positions::usual_checkers(rules));
    let (size, least, most) = (rules.size_label(), *checkers.start(), *checkers.end());
    if most >= rules.cells() {
        let problem = format!(
            "a game on {size} is over with {} checkers; lower --checkers",
            rules.cells()
        );
        return Ok(complain(Exit::BadInput, problem));
    }
    let mut positions = Positions::new(rules, checkers, seed_or_random(args.seed)?);
    let (mut out, mut dealt) = (BufWriter::new(io::stdout().lock()), 0);
    for game in positions.by_ref().take(args.count as usize) {
        writeln!(out, "{}", or_dash(write_moves(&game)))?;
        dealt += 1;
    }
    out.flush()?;
    if dealt == args.count as usize {
        return Ok(Exit::Done);
    }
    let checkers = match least == most {
        true => counted(most, "checker"),
        false => format!("{least} to {most} checkers"),
    };
    let found = match positions.has_listed_all() {
        true => format!("{size} has only {dealt}"),
        false => format!("random games on {size} found only {dealt}"),
    };
    let problem = format!(
        "too few positions: {found} with {checkers}, of the {} asked for; change --checkers or --size",
        args.count
    );
    Ok(complain(Exit::FellShort, problem))
}
