//! The command line.

use super::args_counting::AnalyzeArgs;
use super::args_learning::{PuzzlesArgs, ReviewArgs};
use super::args_solving::{MoveArgs, SolveArgs};
use crate::computer::Level;
use crate::notation::{self, Hints, Layout, Turn};
use crate::rules::Player;
use crate::text::Numbering;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use std::path::PathBuf;
use std::time::Duration;

/// Play Connect Four, count every way a game can go, and solve it.
#[derive(Parser)]
#[command(
    name = "connect4",
    version,
    after_help = "\
Examples:
  connect4 play --black hard       play against the computer
  connect4 analyze --size 4x4      net wins for each first move
  connect4 solve 4453 --all        each column's score under perfect play
  connect4 move 4453               the best column
  connect4 review 5152535          each move's grade, and why

Exit status: 0 done; 1 a check failed or a limit was reached; 2 bad input."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game, against a friend or the computer
    #[command(after_help = "\
Examples:
  connect4 play
  connect4 play --size 8x8 --black random --style xo
  connect4 play 4453 --red perfect --black hard --seed 1")]
    Play(PlayArgs),
    /// Count each column's net wins: games Red wins minus games Black wins
    #[command(after_help = "\
Examples:
  connect4 analyze --size 3x3 --format classic
  connect4 analyze --size 4x4 --check my-output.txt
  connect4 analyze --size 3x3 --depth 2 --format dot | dot -Tsvg > tree.svg
  connect4 analyze 4453 --time 2
  connect4 analyze --size 6x5 --method exact --memory 4096
  connect4 analyze --file positions.txt --format csv")]
    Analyze(AnalyzeArgs),
    /// Find the result of perfect play
    #[command(after_help = "\
The score is for the side to move: 0 is a draw, a win is positive, and a sooner win is higher.

Examples:
  connect4 solve 4453
  connect4 solve --all
  connect4 solve 4455 --line
  connect4 solve --size 6x5 --weak
  connect4 solve --check --file scored.txt")]
    Solve(SolveArgs),
    /// Choose the computer's move
    #[command(after_help = "\
Examples:
  connect4 move 4453
  connect4 move --size 8x8 --level hard --seed 1
  connect4 move --file - --lines --columns-from 0")]
    Move(MoveArgs),
    /// Grade a game's moves, say why, and find the one that decided it
    #[command(after_help = "\
Examples:
  connect4 review 444444363333555555611177772
  connect4 review --size 8x8 4455637 --time 1
  connect4 review --file games.txt --format json")]
    Review(ReviewArgs),
    /// Make puzzles: positions with only one move that wins, or only one that draws
    #[command(after_help = "\
Each line of text is MOVES SOLUTION THEME DIFFICULTY, with a difficulty from 1 to 5.

Examples:
  connect4 puzzles
  connect4 puzzles --theme zugzwang --count 5 --seed 1
  connect4 puzzles --size 6x5 --format json")]
    Puzzles(PuzzlesArgs),
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(connect4 completions bash)")]
    Completions {
        #[arg(value_enum)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Clone)]
pub struct PositionArgs {
    /// Moves such as 4453 or "d1 d2 e1 c1", a link, or a grid [default: the empty board]
    #[arg(id = "position", value_name = "POSITION")]
    words: Vec<String>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Read the position's column numbers as counting from 0
    #[arg(long)]
    zero_based: bool,
    /// Who moves in a grid: a colour, or the grid's symbol, such as o or 2
    #[arg(long, value_name = "SIDE", allow_negative_numbers = true, value_parser = str::parse::<Turn>)]
    to_move: Option<Turn>,
    /// The order of a grid's cells [default: the first of these in which none floats]
    #[arg(long, value_name = "ORDER", value_parser = layout())]
    layout: Option<Layout>,
}

fn layout() -> impl TypedValueParser<Value = Layout> {
    const NAMES: [&str; 4] = [
        "rows-from-top",
        "rows-from-bottom",
        "columns-from-bottom",
        "columns-from-top",
    ];
    PossibleValuesParser::new(NAMES)
        .map(|name| Layout::ALL[NAMES.iter().position(|&other| other == name).unwrap_or(0)])
}

#[derive(Args, Clone)]
pub struct RulesArgs {
    /// Columns x rows, each 3 to 10 [default: 7x6]
    #[arg(long, value_name = "WxH", value_parser = notation::read_size)]
    size: Option<(usize, usize)>,
    /// Checkers in a row to win, 3 to 6 [default: 4; 3 on 3x3]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(3..=6))]
    connect: Option<u8>,
    /// Who made the first move [default: red]
    #[arg(long, value_name = "SIDE", ignore_case = true, value_parser = side())]
    first: Option<Player>,
}

impl RulesArgs {
    pub fn hints(&self) -> Hints {
        Hints {
            size: self.size,
            connect: self.connect.map(usize::from),
            first: self.first,
            ..Hints::default()
        }
    }
}

fn side() -> impl TypedValueParser<Value = Player> {
    let named = |name: String| match name.eq_ignore_ascii_case(Player::Red.key()) {
        true => Player::Red,
        false => Player::Black,
    };
    PossibleValuesParser::new(Player::BOTH.map(Player::key)).map(named)
}

impl PositionArgs {
    pub fn hints(&self) -> Hints {
        Hints {
            zero_based: self.zero_based,
            to_move: self.to_move,
            layout: self.layout,
            ..self.rules.hints()
        }
    }

    pub fn text(&self) -> String {
        self.words.join(" ")
    }
}

#[derive(Args, Clone)]
pub struct InputArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// A file of positions: one a line, grids with blank lines between, or CSV; - for standard input
    #[arg(long, value_name = "F", conflicts_with = "position")]
    pub file: Option<PathBuf>,
    /// Take each line of the file as one position, and answer it before reading the next
    #[arg(long, conflicts_with = "position")]
    pub lines: bool,
    /// The number of the leftmost column, in input and output
    #[arg(long, value_name = "0|1", default_value_t = 1, value_parser = value_parser!(u8).range(0..=1))]
    columns_from: u8,
}

impl InputArgs {
    pub fn hints(&self) -> Hints {
        let hints = self.position.hints();
        Hints {
            zero_based: hints.zero_based || self.columns_from == 0,
            ..hints
        }
    }

    pub fn numbering(&self) -> Numbering {
        if self.columns_from == 0 {
            Numbering::FromZero
        } else {
            Numbering::FromOne
        }
    }

    /// With `--lines`, one position is in hand at a time.
    pub fn threads(&self, asked: Option<u16>) -> usize {
        if self.lines {
            1
        } else {
            super::batch::threads(asked)
        }
    }
}

#[derive(Args, Clone)]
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

/// A computer level, or `None` for a person.
#[derive(Clone, Copy)]
pub struct Seat(pub Option<Level>);

fn seat() -> impl TypedValueParser<Value = Seat> {
    let names = ["human", "random", "easy", "medium", "hard", "perfect"];
    let named = |name: String| name.parse().ok();
    PossibleValuesParser::new(names).map(named).map(Seat)
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Style {
    Plain,
    Xo,
    Pretty,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 10 or 0.5")
}
