//! The arguments of `play`.

use crate::cli::board::Style;
use crate::cli::input::PositionArgs;
use crate::computer::Level;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// Who plays Red
    #[arg(long, value_name = "SEAT", default_value = "human", ignore_case = true, value_parser = seat())]
    pub red: Seat,
    /// Who plays Black
    #[arg(long, value_name = "SEAT", default_value = "human", ignore_case = true, value_parser = seat())]
    pub black: Seat,
    /// How to draw the board [default: pretty on a terminal, otherwise plain]
    #[arg(long, value_enum)]
    pub style: Option<Style>,
    /// Fixes the computer's random choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// Who plays one side: a computer level, or `None` for a person.
#[derive(Clone, Copy)]
pub struct Seat(pub Option<Level>);

fn seat() -> impl TypedValueParser<Value = Seat> {
    let names = [PossibleValue::new("human")].into_iter();
    let names = names.chain(Level::ALL.iter().filter_map(Level::to_possible_value));
    let named = |name: String| name.parse().ok();
    PossibleValuesParser::new(names).map(named).map(Seat)
}
