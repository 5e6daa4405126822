//! The `connect4 puzzles` command, which generates puzzles.

mod args;

pub use args::PuzzlesArgs;

use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::options::{TextOrJson, seed_or_random};
use crate::cli::records::{PositionFields, json_line};
use crate::notation::write_columns;
use crate::puzzle::{MAX_GAMES_WITHOUT_PUZZLE, Puzzle, PuzzleGenerator, difficulty};
use crate::solve::Solver;
use crate::wording::Numbering;
use serde::Serialize;
use std::io::{self, Write};

pub fn run(args: &PuzzlesArgs) -> io::Result<ExitStatus> {
    let rules = match args.rules.hints().to_rules() {
        Ok(rules) => rules,
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    let seed = seed_or_random(args.seed)?;
    let mut puzzles = PuzzleGenerator::new(rules, args.theme, seed, Solver::with_book());
    let mut out = io::stdout().lock();
    for printed_count in 0..args.count {
        let Some(puzzle) = puzzles.next() else {
            let problem = format!(
                "found only {printed_count} of {} puzzles: {MAX_GAMES_WITHOUT_PUZZLE} games in a row on {} gave no new one; \
                try another {}",
                args.count,
                rules.size_label(),
                if args.theme.is_some() {
                    "theme or board"
                } else {
                    "board"
                }
            );
            return Ok(report_problem(ExitStatus::Failure, problem));
        };
        let record = PuzzleRecord::from_puzzle(&puzzle);
        match args.format {
            TextOrJson::Json => write!(out, "{}", json_line(&record))?,
            TextOrJson::Text => writeln!(
                out,
                "{} {} {} {}",
                record.position.moves, record.solution, record.theme, record.difficulty
            )?,
        }
    }
    Ok(ExitStatus::Success)
}

#[derive(Serialize)]
struct PuzzleRecord {
    #[serde(flatten)]
    position: PositionFields,
    solution: String,
    theme: &'static str,
    difficulty: u32,
    rating: u32,
    defence: bool,
}

impl PuzzleRecord {
    fn from_puzzle(puzzle: &Puzzle) -> Self {
        Self {
            position: PositionFields::new(&puzzle.game, Numbering::FromOne),
            solution: write_columns(&puzzle.solution),
            theme: puzzle.theme.key(),
            difficulty: difficulty(puzzle.rating),
            rating: puzzle.rating,
            defence: puzzle.is_defence,
        }
    }
}
