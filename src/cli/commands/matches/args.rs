//! The arguments of `match`.

use crate::cli::contest::{ContestArgs, PlayerSpec, Players, parse_player, parse_players};
use clap::{Args, value_parser};

#[derive(Args)]
pub struct MatchArgs {
    /// A level (1 to 12, random, easy, medium, hard or perfect), a command in quotes, or kaggle:FILE
    #[arg(value_name = "PLAYER", value_parser = parse_player)]
    pub player: PlayerSpec,
    /// The same, or ladder for every level in turn
    #[arg(value_name = "OPPONENT", default_value = "ladder", value_parser = parse_players)]
    pub opponents: Players,
    /// How many games, against each opponent [default: 40; 20 on the ladder]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub games: Option<u32>,
    #[command(flatten)]
    pub contest: ContestArgs,
}
