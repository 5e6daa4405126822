//! The arguments of `analyze`.

use crate::cli::input::InputArgs;
use crate::cli::options::parse_seconds;
use crate::count::Method;
use clap::{Args, ValueEnum, value_parser};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Args)]
pub struct AnalyzeArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// A player who can win at once does, and makes no other move
    #[arg(long)]
    pub take_wins: bool,
    /// How to count; auto is exact where that fits the limits, and otherwise an estimate
    #[arg(long, default_value = "auto", value_enum)]
    pub method: Method,
    /// Count even where the counts are stored: on 6x5, 6x6, 7x5 and 7x6, with up to one checker
    #[arg(long)]
    pub no_book: bool,
    /// Time allowed for each position [default: 10; 600 for exact, recursive and --check's true count; no limit with --scratch]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time: Option<Duration>,
    /// Memory allowed
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    pub memory: u32,
    /// Count exactly, with this folder for what outgrows memory; the same command resumes a count that was cut short
    #[arg(long, value_name = "FOLDER", conflicts_with = "check")]
    pub scratch: Option<PathBuf>,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// Fixes the sequence of samples behind an estimate
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Count every path of up to this many moves
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    pub depth: u16,
    /// Check a program's classic output, and name its mistakes; - for standard input, or a folder or several files.
    /// With --file, each row's student field names the report to check against its position
    #[arg(long, value_name = "FILE", conflicts_with_all = ["lines", "depth"])]
    pub check: Vec<PathBuf>,
    /// The report follows on from one a level above, so only find where it differs
    #[arg(long, requires = "check", conflicts_with = "file")]
    pub deeper: bool,
    /// How to print the results; classic numbers the columns from 0, and dot is for Graphviz [default: table; csv for --check with --file]
    #[arg(long, value_enum)]
    format: Option<AnalyzeFormat>,
}

impl AnalyzeArgs {
    pub fn format(&self) -> AnalyzeFormat {
        let has_roster = !self.check.is_empty() && self.input.file.is_some();
        self.format.unwrap_or(if has_roster {
            AnalyzeFormat::Csv
        } else {
            AnalyzeFormat::Table
        })
    }

    /// Moves file names from the position argument to `--check`. When a shell expands `--check
    /// *.txt`, clap takes every file after the first as part of the position.
    pub fn move_report_paths_to_check(&mut self) {
        if !self.check.is_empty() {
            let is_report =
                |word: &mut String| word.contains(['.', '/', '\\']) && Path::new(word).exists();
            let reports = self.input.position.words.extract_if(.., is_report);
            self.check.extend(reports.map(PathBuf::from));
        }
    }

    /// Returns an error message if the options conflict with each other.
    pub fn conflict_message(&self) -> Option<&'static str> {
        let is_on_disk = self.scratch.is_some();
        let is_check = !self.check.is_empty();
        if is_on_disk && matches!(self.method, Method::Estimate | Method::Recursive) {
            return Some("--scratch is for the fast exact count; leave out --method");
        }
        if is_on_disk && self.depth > 1 {
            return Some("--scratch counts single columns; leave out --depth");
        }
        if !is_check && self.format() == AnalyzeFormat::Classic && self.depth > 1 {
            return Some(
                "the classic layout has no place for paths; with --depth, use --format table, json, csv or dot",
            );
        }
        if is_check && self.format() == AnalyzeFormat::Dot {
            return Some("--check answers in words, or with --format json or csv");
        }
        if is_check && self.method == Method::Estimate {
            return Some("--check needs exact counts; leave out --method estimate");
        }
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum AnalyzeFormat {
    Table,
    Json,
    Csv,
    Classic,
    Dot,
}
