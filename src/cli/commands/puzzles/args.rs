//! The arguments of `puzzles`.

use crate::cli::input::RulesArgs;
use crate::cli::options::TextOrJson;
use crate::explain::Tactic;
use clap::{Args, value_parser};

#[derive(Args)]
pub struct PuzzlesArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    /// Only puzzles about this idea
    #[arg(long, ignore_case = true, value_enum)]
    pub theme: Option<Tactic>,
    /// Makes the same puzzles every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How to print the puzzles
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    pub format: TextOrJson,
}
