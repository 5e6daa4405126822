//! The arguments of `match`.

use crate::cli::input::RulesArgs;
use crate::cli::options::{TextOrJson, seconds};
use crate::computer::Level;
use clap::{Args, value_parser};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
pub struct MatchArgs {
    /// A level (1 to 12, random, easy, medium, hard or perfect), or a command in quotes
    #[arg(value_name = "PLAYER", value_parser = entrant)]
    pub player: Entrant,
    /// The same, or ladder for every level in turn
    #[arg(value_name = "OPPONENT", default_value = LADDER, value_parser = opponents)]
    pub opponents: Opponents,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// How many games, against each opponent [default: 40; 20 on the ladder]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub games: Option<u32>,
    /// Time for each move; a program that takes longer forfeits the game
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub time: Duration,
    /// Games to play at once, each with its own copy of a program [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// Fixes the openings and the levels' choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write the games to this file, one a line, for review --file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    pub format: TextOrJson,
}

#[derive(Clone)]
pub enum Entrant {
    Level(Level),
    Command(String),
}

#[derive(Clone)]
pub struct Opponents(pub Vec<Entrant>);

const LADDER: &str = "ladder";

fn entrant(text: &str) -> Result<Entrant, &'static str> {
    match text.trim().parse() {
        Ok(level) => Ok(Entrant::Level(level)),
        _ if text.trim().bytes().all(|byte| byte.is_ascii_digit()) => {
            Err("expected a level from 1 to 12, or a command")
        }
        _ if text.eq_ignore_ascii_case(LADDER) => Err("the ladder can only be the opponent"),
        _ => Ok(Entrant::Command(text.to_owned())),
    }
}

fn opponents(text: &str) -> Result<Opponents, &'static str> {
    Ok(Opponents(match text.eq_ignore_ascii_case(LADDER) {
        true => Level::ALL.map(Entrant::Level).into(),
        false => vec![entrant(text)?],
    }))
}
