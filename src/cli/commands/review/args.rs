//! The arguments of `review`.

use crate::cli::input::InputArgs;
use crate::cli::options::parse_seconds;
use clap::{Args, ValueEnum};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
#[command(
    mut_arg("position", |arg| arg.help("Moves such as 4453 or \"d1 d2 e1 c1\", or a link")),
    mut_arg("file", |arg| arg.help("A file of games: PGN, one a line, CSV or JSON; - for standard input"))
)]
pub struct ReviewArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// Time allowed for each move [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time: Option<Duration>,
    /// Also write the games to this file as PGN, with the reasons as notes; it may be the file that is read
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// How to print the review
    #[arg(long, value_enum, default_value_t = ReviewFormat::Table)]
    pub format: ReviewFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReviewFormat {
    Table,
    Json,
    Csv,
    Pgn,
}
