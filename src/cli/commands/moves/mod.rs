//! The `connect4 move` command, which prints the computer's move.

mod args;

pub use args::MoveArgs;

use crate::cli::batch;
use crate::cli::exit::ExitStatus;
use crate::cli::input::{InputEntry, PositionInput};
use crate::cli::options::{TextOrJson, seed_or_random};
use crate::cli::output::PositionOutput;
use crate::cli::records::{json_error, json_line};
use crate::clock::MIN_TIME_LIMIT;
use crate::computer::{DEFAULT_PERFECT_TIME_LIMIT, choose_move};
use crate::solve::Solver;
use serde::Serialize;
use std::fmt::Display;
use std::io;

#[derive(Serialize)]
struct JsonMove {
    line: usize,
    moves: String,
    column: usize,
    proven: bool,
}

pub fn run(args: &'static MoveArgs) -> io::Result<ExitStatus> {
    let seed = seed_or_random(args.seed)?;
    batch::run(
        PositionInput::from_args(&args.input),
        args.input.thread_count(None),
        move || {
            let mut solver = Solver::with_book();
            move |entry: &InputEntry| choose_move_for_entry(entry, args, seed, &mut solver)
        },
    )
}

fn choose_move_for_entry(
    entry: &InputEntry,
    args: &MoveArgs,
    seed: u64,
    solver: &mut Solver,
) -> PositionOutput {
    let game = match entry.game() {
        Ok(game) => game,
        Err(error) => return error_output(entry, args, error),
    };
    let time = args
        .time
        .unwrap_or(DEFAULT_PERFECT_TIME_LIMIT)
        .max(MIN_TIME_LIMIT);
    let seed = seed.wrapping_add(entry.index as u64);
    let Some(choice) = choose_move(game.position(), args.level, seed, solver, time) else {
        return error_output(entry, args, &"the game is already over");
    };
    let numbering = args.input.numbering();
    let column = numbering.column_number(choice.column);
    PositionOutput::new(match args.format {
        TextOrJson::Text => format!("{column}\n"),
        TextOrJson::Json => json_line(&JsonMove {
            line: entry.line_number(),
            moves: numbering.moves_text(game.moves()),
            column,
            proven: choice.proven,
        }),
    })
}

fn error_output(entry: &InputEntry, args: &MoveArgs, error: &dyn Display) -> PositionOutput {
    let out = match (args.format, entry.record.line_number) {
        (TextOrJson::Json, _) => json_error(entry, error),
        // In a batch, print a placeholder, so that each line of output still matches its line of
        // input.
        (TextOrJson::Text, Some(_)) => "?\n".to_owned(),
        (TextOrJson::Text, None) => String::new(),
    };
    PositionOutput::new(out).with_problem(ExitStatus::BadInput, error)
}
