//! `connect4 move`.

mod args;

pub use args::MoveArgs;

use crate::cli::batch::{self, Answer};
use crate::cli::exit::Exit;
use crate::cli::input::{Entries, Entry};
use crate::cli::options::{LEAST_TIME, seed_or_random};
use crate::cli::records::{json_error, json_line};
use crate::computer::{PROOF_TIME, choose_move};
use crate::solve::Solver;
use args::MoveFormat;
use serde::Serialize;
use std::io;

#[derive(Serialize)]
struct JsonMove {
    line: usize,
    moves: String,
    column: usize,
    proven: bool,
}

pub fn run(args: MoveArgs) -> io::Result<Exit> {
    let seed = seed_or_random(args.seed)?;
    let (entries, threads) = (Entries::open(&args.input, false), args.input.threads(None));
    let answerer = move || {
        let (args, mut solver) = (args.clone(), Solver::with_book());
        move |entry: &Entry| answer(entry, &args, seed, &mut solver)
    };
    Ok(batch::run(entries, threads, answerer)?.0)
}

fn answer(entry: &Entry, args: &MoveArgs, seed: u64, solver: &mut Solver) -> Answer {
    let (numbering, time) = (
        args.input.numbering(),
        args.time.unwrap_or(PROOF_TIME).max(LEAST_TIME),
    );
    let chosen = entry.game().and_then(|game| {
        let choice = choose_move(
            game.position(),
            args.level,
            seed.wrapping_add(entry.index as u64),
            solver,
            time,
        );
        Ok((game, choice.ok_or("the game is already over")?))
    });
    match (chosen, args.format) {
        (Ok((_, choice)), MoveFormat::Text) => {
            Answer::new(format!("{}\n", numbering.column(choice.column)))
        }
        (Ok((game, choice)), MoveFormat::Json) => Answer::new(json_line(&JsonMove {
            line: entry.line_number(),
            moves: numbering.moves(game.moves()),
            column: numbering.column(choice.column),
            proven: choice.proven,
        })),
        (Err(error), MoveFormat::Json) => {
            Answer::new(json_error(entry, error)).complaining(Exit::BadInput, error)
        }
        // In a batch, a mark keeps the later answers on their lines.
        (Err(error), MoveFormat::Text) => {
            Answer::new(entry.line.map(|_| "?\n".to_owned()).unwrap_or_default())
                .complaining(Exit::BadInput, error)
        }
    }
}
