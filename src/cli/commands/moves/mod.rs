//! The `connect4 move` command, which prints the computer's move.

mod args;

pub use args::MoveArgs;

use crate::cli::answer::Answer;
use crate::cli::batch;
use crate::cli::exit::Exit;
use crate::cli::input::{Entry, Input};
use crate::cli::options::{LEAST_TIME, TextOrJson, seed_or_random};
use crate::cli::records::{json_error, json_line};
use crate::computer::{PROOF_TIME, choose_move};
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

pub fn run(args: &'static MoveArgs) -> io::Result<Exit> {
    let seed = seed_or_random(args.seed)?;
    batch::run(
        Input::of(&args.input),
        args.input.threads(None),
        move || {
            let mut solver = Solver::with_book();
            move |entry: &Entry| answer(entry, args, seed, &mut solver)
        },
    )
}

fn answer(entry: &Entry, args: &MoveArgs, seed: u64, solver: &mut Solver) -> Answer {
    let game = match entry.game() {
        Ok(game) => game,
        Err(error) => return refusal(entry, args, error),
    };
    let time = args.time.unwrap_or(PROOF_TIME).max(LEAST_TIME);
    let seed = seed.wrapping_add(entry.index as u64);
    let Some(choice) = choose_move(game.position(), args.level, seed, solver, time) else {
        return refusal(entry, args, &"the game is already over");
    };
    let numbering = args.input.numbering();
    let column = numbering.column(choice.column);
    Answer::new(match args.format {
        TextOrJson::Text => format!("{column}\n"),
        TextOrJson::Json => json_line(&JsonMove {
            line: entry.line(),
            moves: numbering.moves(game.moves()),
            column,
            proven: choice.proven,
        }),
    })
}

fn refusal(entry: &Entry, args: &MoveArgs, error: &dyn Display) -> Answer {
    let out = match (args.format, entry.record.line) {
        (TextOrJson::Json, _) => json_error(entry, error),
        // In a batch, print a placeholder, so that each line of output still matches its line of
        // input.
        (TextOrJson::Text, Some(_)) => "?\n".to_owned(),
        (TextOrJson::Text, None) => String::new(),
    };
    Answer::new(out).complaining(Exit::BadInput, error)
}
