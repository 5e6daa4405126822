//! A Kaggle replay of ConnectX, which has the board after every step.

use crate::notation::error::Cause;
use crate::rules::{Game, Rules};
use serde_json::Value;

/// `None` unless `episode` is a replay.
pub(super) fn read(episode: &Value) -> Option<Result<Game, Cause>> {
    let steps = episode["steps"].as_array()?;
    board_of(steps.first()?)?;
    Some(play(&episode["configuration"], steps))
}

fn board_of(step: &Value) -> Option<Vec<Option<f64>>> {
    let cells = step[0]["observation"]["board"].as_array()?;
    Some(cells.iter().map(Value::as_f64).collect())
}

/// The boards are followed, not the actions: an agent's last action may be one that was not allowed.
fn play(configuration: &Value, steps: &[Value]) -> Result<Game, Cause> {
    let setting = |name: &str, usual| {
        configuration[name]
            .as_f64()
            .map_or(usual, |number| number.min(99.0) as usize)
    };
    let rules = Rules::new(
        setting("columns", 7),
        setting("rows", 6),
        setting("inarow", 4),
    )?;
    let (mut game, mut cells) = (Game::new(rules), vec![Some(0.0); rules.cells()]);
    for (number, step) in steps.iter().enumerate() {
        let board = board_of(step).ok_or(Cause::BrokenReplay(number))?;
        if let Some(changed) = cells
            .iter()
            .zip(&board)
            .position(|(before, now)| before != now)
        {
            let mark = 1 + game.moves().len() % 2;
            game.play(changed % rules.width())
                .or(Err(Cause::BrokenReplay(number)))?;
            if let Some(cell) = game.last_move() {
                cells[(rules.height() - 1 - cell.row) * rules.width() + cell.column] =
                    Some(mark as f64);
            }
        }
        if cells != board {
            return Err(Cause::BrokenReplay(number));
        }
    }
    Ok(game)
}
