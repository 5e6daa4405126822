//! The options that `match` and `tournament` share.

use crate::cli::input::RulesArgs;
use crate::cli::options::{TextOrJson, parse_seconds};
use clap::{Args, value_parser};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
pub struct ContestArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Time for each move; a program that takes longer forfeits the game [default: 5; 2 for kaggle:FILE]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time: Option<Duration>,
    /// Time that kaggle:FILE may take beyond --time, over a whole game
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    pub overage: Duration,
    /// Games to play at once, each with its own copy of a program [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// Fixes the openings and the levels' choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Replace this file with the games: as PGN if its name ends in .pgn, otherwise one a line
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Show all that the programs write to standard error, as they write it
    #[arg(long)]
    pub debug: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    pub format: TextOrJson,
}
