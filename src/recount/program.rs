//! The `build-counts` program: its options, its progress and the file that it writes.

use super::{CountableBoard, OpeningCounts, checks};
use anyhow::{Context, Result, ensure};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const STORED_BOARDS: [&str; 4] = ["6x5", "6x6", "7x5", "7x6"];
const OUTPUT_PATH: &str = "assets/counts.txt";
const OUTPUT_HEADER: &str = "\
# Written by scripts/build-counts: see docs/large-counts.md. Four in a row wins.
# Each line counts the games that begin with its moves. Mirror images are left out.
# size moves red_wins black_wins draws calls
";

/// Counts every game on an empty board, with four in a row.
#[derive(Parser)]
#[command(name = "build-counts")]
struct Args {
    /// Print this board's counts, from 4x3 to 7x6. Without it, assets/counts.txt is rebuilt
    size: Option<CountableBoard>,
    /// Count by the first move only, and not by the first two as well
    #[arg(long, requires = "size")]
    first_move_only: bool,
    /// The threads to use
    #[arg(long, default_value_t = crate::pool::available_cores())]
    threads: usize,
}

/// Runs the program with the process's arguments.
pub fn main() -> Result<()> {
    let args = Args::parse();
    let boards = match args.size {
        Some(board) => vec![board],
        None => STORED_BOARDS
            .iter()
            .map(|size| size.parse())
            .try_collect()?,
    };
    let available = available_memory_bytes();
    for &board in &boards {
        check_memory(board, available)?;
    }
    if args.size.is_none() {
        // Check at the start that the file can be written, so that an hour's work is not lost at
        // the end.
        let file = std::fs::File::options()
            .append(true)
            .create(true)
            .open(OUTPUT_PATH);
        file.with_context(|| format!("cannot write {OUTPUT_PATH}"))?;
    }
    let mut text = OUTPUT_HEADER.to_owned();
    print!("{OUTPUT_HEADER}");
    for board in boards {
        let first_moves = count_with_progress(board, 1, args.threads)?;
        text += &print_lines(board, &first_moves);
        if !args.first_move_only {
            let replies = count_with_progress(board, 2, args.threads)?;
            checks::check_replies_add_up(board, &first_moves, &replies)?;
            text += &print_lines(board, &replies);
        }
    }
    if args.size.is_none() {
        std::fs::write(OUTPUT_PATH, text).with_context(|| format!("cannot write {OUTPUT_PATH}"))?;
    }
    Ok(())
}

/// Returns the bytes of memory that are free, capped at the container's limit if there is one.
fn available_memory_bytes() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let limits = system.cgroup_limits();
    let container = limits.map_or(u64::MAX, |limits| limits.total_memory);
    system.available_memory().min(container)
}

fn check_memory(board: CountableBoard, available_bytes: u64) -> Result<()> {
    let gigabytes = |bytes: u64| bytes as f64 / 1e9;
    ensure!(
        board.memory_needed_bytes() <= available_bytes,
        "counting {board} needs {:.1} GB of memory, and {:.1} GB is free",
        gigabytes(board.memory_needed_bytes()),
        gigabytes(available_bytes)
    );
    Ok(())
}

/// Counts `board` while showing a progress bar. Without a terminal, it prints a line after each
/// twentieth of the work instead.
fn count_with_progress(
    board: CountableBoard,
    opening_length: usize,
    threads: usize,
) -> Result<Vec<OpeningCounts>> {
    let bags = board.layer_sizes()[opening_length..].iter().sum::<usize>() as u64;
    let title = format!(
        "{board}, by the first {}",
        ["move", "two moves"][opening_length - 1]
    );
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(bags).with_style(style);
    bar.set_message(title.clone());
    let logged_percent = AtomicU64::new(0);
    let counts = board.count(opening_length, threads, &|done| {
        bar.inc(done as u64);
        let percent = bar.position() * 20 / bags * 5;
        if bar.is_hidden() && logged_percent.fetch_max(percent, Relaxed) < percent {
            eprintln!("{title}: {percent}% after {:.0?}", bar.elapsed());
        }
    })?;
    bar.finish_and_clear();
    eprintln!("{title}: counted and checked in {:.1?}", bar.elapsed());
    Ok(counts)
}

/// Formats `counts` as lines of the stored file, prints those lines, and returns them.
fn print_lines(board: CountableBoard, counts: &[OpeningCounts]) -> String {
    let line = |(columns, counts): &OpeningCounts| {
        let moves = columns.iter().map(|column| column + 1).join("");
        let figures = [
            counts.red_wins,
            counts.black_wins,
            counts.draws,
            counts.calls,
        ];
        format!("{board} {moves} {}\n", figures.iter().join(" "))
    };
    let lines: String = counts.iter().map(line).collect();
    print!("{lines}");
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_that_does_not_fit_the_memory_is_refused_with_both_figures() {
        let board = "7x6".parse().unwrap();
        assert!(check_memory(board, 16_000_000_000).is_ok());
        assert_eq!(
            check_memory(board, 8_000_000_000).unwrap_err().to_string(),
            "counting 7x6 needs 14.0 GB of memory, and 8.0 GB is free"
        );
    }
}
