//! The arguments of `play`.

use crate::cli::board::BoardStyle;
use crate::cli::input::PositionArgs;
use crate::computer::Level;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use std::path::PathBuf;

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// Go on with the last unfinished game in this file, with the same players
    #[arg(long, value_name = "F", conflicts_with = "position")]
    pub file: Option<PathBuf>,
    /// Add the game to this PGN file when play stops, even if it is unfinished
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Who plays Red [default: human]
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = player_choice_parser())]
    pub red: Option<PlayerChoice>,
    /// Who plays Black [default: human]
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = player_choice_parser())]
    pub black: Option<PlayerChoice>,
    /// How to draw the board [default: pretty on a terminal, otherwise plain]
    #[arg(long, value_enum)]
    pub style: Option<BoardStyle>,
    /// Fixes the computer's random choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// Who plays one side: a computer level, or `None` for a person.
#[derive(Clone, Copy)]
pub struct PlayerChoice(pub Option<Level>);

fn player_choice_parser() -> impl TypedValueParser<Value = PlayerChoice> {
    let names = [PossibleValue::new("human")].into_iter();
    let names = names.chain(Level::ALL.iter().filter_map(Level::to_possible_value));
    let named = |name: String| name.parse().ok();
    PossibleValuesParser::new(names)
        .map(named)
        .map(PlayerChoice)
}
