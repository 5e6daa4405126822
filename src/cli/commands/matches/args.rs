//! The arguments of `match`.

use crate::cli::input::RulesArgs;
use crate::cli::options::{TextOrJson, parse_seconds};
use crate::computer::Level;
use clap::{Args, value_parser};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
pub struct MatchArgs {
    /// A level (1 to 12, random, easy, medium, hard or perfect), or a command in quotes
    #[arg(value_name = "PLAYER", value_parser = parse_player)]
    pub player: PlayerSpec,
    /// The same, or ladder for every level in turn
    #[arg(value_name = "OPPONENT", default_value = LADDER_KEYWORD, value_parser = parse_opponents)]
    pub opponents: Opponents,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// How many games, against each opponent [default: 40; 20 on the ladder]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub games: Option<u32>,
    /// Time for each move; a program that takes longer forfeits the game
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    pub time: Duration,
    /// Games to play at once, each with its own copy of a program [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// Fixes the openings and the levels' choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write the games to this file, for review --file: as PGN if its name ends in .pgn, otherwise one a line
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    pub format: TextOrJson,
}

#[derive(Clone)]
pub enum PlayerSpec {
    Level(Level),
    Command(String),
}

#[derive(Clone)]
pub struct Opponents(pub Vec<PlayerSpec>);

const LADDER_KEYWORD: &str = "ladder";

fn parse_player(text: &str) -> Result<PlayerSpec, &'static str> {
    match text.trim().parse() {
        Ok(level) => Ok(PlayerSpec::Level(level)),
        _ if text.trim().bytes().all(|byte| byte.is_ascii_digit()) => {
            Err("expected a level from 1 to 12, or a command")
        }
        _ if text.eq_ignore_ascii_case(LADDER_KEYWORD) => {
            Err("the ladder can only be the opponent")
        }
        _ => Ok(PlayerSpec::Command(text.to_owned())),
    }
}

fn parse_opponents(text: &str) -> Result<Opponents, &'static str> {
    Ok(Opponents(match text.eq_ignore_ascii_case(LADDER_KEYWORD) {
        true => Level::ALL.map(PlayerSpec::Level).into(),
        false => vec![parse_player(text)?],
    }))
}
