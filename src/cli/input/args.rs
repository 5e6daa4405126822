//! The arguments that say which positions to read, and how to interpret them.

use crate::cli::options::thread_count;
use crate::notation::file::{FileOptions, SplitMode};
use crate::notation::{self, Hints, Layout, Turn};
use crate::rules::Player;
use crate::wording::Numbering;
use clap::builder::ArgPredicate;
use clap::{Args, value_parser};
use std::path::PathBuf;

#[derive(Args)]
pub struct PositionArgs {
    /// Moves such as 4453 or "d1 d2 e1 c1", a link, or a grid [default: the empty board]
    #[arg(id = "position", value_name = "POSITION")]
    pub words: Vec<String>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Read the position's column numbers as counting from 0
    #[arg(long)]
    zero_based: bool,
    /// Who moves in a grid: a colour, or the grid's symbol, such as o or 2
    #[arg(long, value_name = "SIDE", allow_negative_numbers = true, value_parser = str::parse::<Turn>)]
    to_move: Option<Turn>,
    /// The order of a grid's cells [default: the first of these in which none floats]
    #[arg(long, value_name = "ORDER", value_enum)]
    layout: Option<Layout>,
}

#[derive(Args)]
pub struct RulesArgs {
    /// Columns x rows, each 3 to 10 [default: 7x6]
    #[arg(long, value_name = "WxH", value_parser = notation::read_size)]
    size: Option<(usize, usize)>,
    /// Checkers in a row to win, 3 to 6 [default: 4; 3 on 3x3]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(3..=6))]
    connect: Option<u8>,
    /// Who made the first move [default: red]
    #[arg(long, value_name = "SIDE", ignore_case = true, value_enum)]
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

#[derive(Args)]
pub struct InputArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// A file of positions: one a line, grids with blank lines between, CSV, JSON or PGN; - for standard input
    #[arg(long, value_name = "F", conflicts_with = "position")]
    #[arg(
        default_value_if("lines", "true", "-"),
        default_value_if("field", ArgPredicate::IsPresent, "-")
    )]
    pub file: Option<PathBuf>,
    /// Take each line of the file as one position, and answer it before reading the next
    #[arg(long, conflicts_with = "position")]
    pub lines: bool,
    /// The field of the CSV or JSON that holds the position, or its first cell [default: moves, board or the like]
    #[arg(long, value_name = "NAME", conflicts_with = "position")]
    field: Option<String>,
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

    pub fn file_read_options(&self) -> FileOptions<'_> {
        let split_mode = match (&self.file, self.lines) {
            (_, true) => SplitMode::EachLine,
            (None, _) => SplitMode::SinglePosition,
            _ => SplitMode::Auto,
        };
        FileOptions {
            hints: self.hints(),
            split_mode,
            extension: None,
            position_field: self.field.as_deref(),
        }
    }

    pub fn numbering(&self) -> Numbering {
        if self.columns_from == 0 {
            Numbering::FromZero
        } else {
            Numbering::FromOne
        }
    }

    /// Returns the number of threads to use. With `--lines` it is 1, because each position is
    /// answered before the next is read.
    pub fn thread_count(&self, requested: Option<u16>) -> usize {
        if self.lines {
            1
        } else {
            thread_count(requested)
        }
    }
}
