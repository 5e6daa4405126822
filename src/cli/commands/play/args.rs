//! The arguments of `play`.

use crate::cli::board::BoardStyle;
use crate::cli::input::PositionArgs;
use crate::computer::Level;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// Who plays Red
    #[arg(long, value_name = "SEAT", default_value = "human", ignore_case = true, value_parser = player_choice_parser())]
    pub red: PlayerChoice,
    /// Who plays Black
    #[arg(long, value_name = "SEAT", default_value = "human", ignore_case = true, value_parser = player_choice_parser())]
    pub black: PlayerChoice,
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
