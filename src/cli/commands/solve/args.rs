//! The arguments of `solve`.

use crate::cli::input::InputArgs;
use crate::cli::options::parse_seconds;
use clap::{Args, ValueEnum, value_parser};
use std::time::Duration;

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// Print one score a column, and - for a full one
    #[arg(long, conflicts_with = "check")]
    pub all: bool,
    /// Also print the best line: best moves for both sides, to the end of the game
    #[arg(long, conflicts_with_all = ["check", "weak"])]
    pub line: bool,
    /// Prove only the sign: 1 a win, 0 a draw, -1 a loss
    #[arg(long)]
    pub weak: bool,
    /// Read scored positions, in any form that solve prints; print those that differ, and end with a count
    #[arg(long)]
    pub check: bool,
    /// Search even where the 7x6 opening book has the answer
    #[arg(long)]
    pub no_book: bool,
    /// Time allowed for each position; a score not proven by then prints as ? [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time: Option<Duration>,
    /// Where time runs out, also print which way the position leans, as a guess that may be wrong
    #[arg(long, requires = "time", conflicts_with = "check")]
    pub guess: bool,
    /// Memory for the whole program [default: enough for a table of 64; in a batch, one for each thread]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    pub memory: Option<u32>,
    /// Threads, which share a single position, or take one each from a file [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t = SolveFormat::Text, conflicts_with = "check")]
    pub format: SolveFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SolveFormat {
    Text,
    Json,
    Csv,
}
