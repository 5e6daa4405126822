//! The command line of `review` and `puzzles`.

use super::args::{InputArgs, RulesArgs, seconds};
use crate::explain::Idea;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};
use std::time::Duration;

#[derive(Args, Clone)]
#[command(
    mut_arg("position", |arg| arg.help("Moves such as 4453 or \"d1 d2 e1 c1\", or a link")),
    mut_arg("file", |arg| arg.help("A file with one game a line; - for standard input"))
)]
pub struct ReviewArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// Time allowed for each move [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// How to print the review
    #[arg(long, value_enum, default_value_t = ReviewFormat::Table)]
    pub format: ReviewFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReviewFormat {
    Table,
    Json,
    Csv,
}

#[derive(Args, Clone)]
pub struct PuzzlesArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    /// Only puzzles about this idea
    #[arg(long, ignore_case = true, value_parser = theme())]
    pub theme: Option<Idea>,
    /// Makes the same puzzles every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How to print the puzzles
    #[arg(long, value_enum, default_value_t = PuzzlesFormat::Text)]
    pub format: PuzzlesFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum PuzzlesFormat {
    Text,
    Json,
}

fn theme() -> impl TypedValueParser<Value = Idea> {
    PossibleValuesParser::new(Idea::ALL.map(Idea::key)).try_map(|name| {
        let mut ideas = Idea::ALL.into_iter();
        ideas
            .find(|idea| idea.key().eq_ignore_ascii_case(&name))
            .ok_or("no such theme")
    })
}
