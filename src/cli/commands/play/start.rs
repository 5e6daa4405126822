//! Sets up the game that `play` begins with: a position, or an unfinished game from a file.

use super::PlayArgs;
use crate::cli::exit::{ExitStatus, printable_path, report_problem};
use crate::cli::input::{PositionInput, ReadErrorWithAdvice};
use crate::cli::save::{GameIds, computer_level, has_game_id, set_computer, set_date_to_today};
use crate::notation::file::FileOptions;
use crate::notation::pgn::PgnGame;
use crate::notation::{Hints, interpret};
use crate::rules::Player;
use std::error::Error;
use std::path::Path;

pub struct Start {
    pub game: PgnGame,
    /// The game as its file has it, if `game` goes on with the same id and the same players.
    pub resumed: Option<PgnGame>,
}

impl Start {
    pub fn from_args(args: &'static PlayArgs) -> Result<Self, Box<dyn Error>> {
        let hints = args.position.hints();
        let original = match &args.file {
            Some(path) => last_unfinished_game(path, hints)?,
            None => game_at_position(&args.position.text(), hints)?,
        };
        let mut game = original.clone();
        for (side, choice) in Player::BOTH.into_iter().zip([args.red, args.black]) {
            if let Some(choice) = choice.filter(|choice| choice.0 != computer_level(&game, side)) {
                set_computer(&mut game, side, choice.0);
            }
        }
        let resumed = Some(original).filter(|original| *original == game && has_game_id(original));
        if resumed.is_none() {
            set_date_to_today(&mut game);
            GameIds::new()?.assign(&mut game);
        }
        Ok(Self { game, resumed })
    }
}

fn game_at_position(text: &str, hints: Hints) -> Result<PgnGame, ReadErrorWithAdvice> {
    let reading = interpret(text, hints).map_err(|error| ReadErrorWithAdvice::new(error, hints))?;
    if reading.grid.is_some() || !reading.ignored.is_empty() {
        report_problem(ExitStatus::Success, &reading);
    }
    Ok(PgnGame {
        setup_move_count: reading.grid.map_or(0, |_| reading.game.moves().len()),
        ..reading.game.into()
    })
}

fn last_unfinished_game(path: &'static Path, hints: Hints) -> Result<PgnGame, Box<dyn Error>> {
    let read_options = FileOptions {
        hints,
        ..FileOptions::default()
    };
    let mut last = None;
    let input = PositionInput::from_file(path, read_options);
    input.for_each_entry(&mut |entry, _| match entry.whole_game() {
        Ok(game) if game.result.is_none() => last = Some(game),
        Ok(_) => {}
        Err(error) => {
            let problem = format_args!("line {}: {error}", entry.line_number());
            report_problem(ExitStatus::Success, problem);
        }
    })?;
    last.ok_or_else(|| format!("{} has no unfinished game", printable_path(path)).into())
}
