//! The arguments of `move`.

use crate::cli::input::InputArgs;
use crate::cli::options::{TextOrJson, parse_seconds};
use crate::computer::Level;
use clap::Args;
use std::time::Duration;

// `connect4 match` passes the board to a program in these environment variables, so that `connect4
// move` can be a player in a match.
#[derive(Args)]
#[command(
    mut_arg("size", |arg| arg.env("CONNECT4_SIZE")),
    mut_arg("connect", |arg| arg.env("CONNECT4_CONNECT"))
)]
pub struct MoveArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// How well to play: 1 to 12, of which five have names
    #[arg(long, default_value = "perfect", ignore_case = true, value_enum)]
    pub level: Level,
    /// Time for perfect to prove its move, after which it guesses [default: 1.4]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time: Option<Duration>,
    /// Fixes the random choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How to print the move; text is the column alone
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    pub format: TextOrJson,
}
