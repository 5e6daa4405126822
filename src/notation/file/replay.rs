//! Reads a replay from ConnectX, Kaggle's Connect Four competition. A replay records the board
//! after every step.

use super::fields::RecordField;
use crate::notation::error::ErrorCause;
use crate::rules::{Game, Rules};
use serde_json::Value;

/// Reads the game in a Kaggle replay. Returns `None` if `fields` are not those of a replay.
pub(super) fn read(fields: &[RecordField]) -> Option<Result<Game, ErrorCause>> {
    let value = |name: &str| Some(&fields.iter().find(|field| field.name == name)?.value);
    let steps: Vec<Value> = serde_json::from_str(value("steps")?).ok()?;
    board_at_step(steps.first()?)?;
    let setting = |name: &str| value(&format!("configuration.{name}"))?.parse::<f64>().ok();
    let [width, height, connect] = [("columns", 7.0), ("rows", 6.0), ("inarow", 4.0)]
        .map(|(name, default)| setting(name).unwrap_or(default).min(99.0) as usize);
    let rules = Rules::new(width, height, connect).map_err(ErrorCause::from);
    Some(rules.and_then(|rules| game_from_steps(rules, &steps)))
}

fn board_at_step(step: &Value) -> Option<Vec<Option<f64>>> {
    let cells = step[0]["observation"]["board"].as_array()?;
    Some(cells.iter().map(Value::as_f64).collect())
}

/// Rebuilds the game by comparing each step's board with the previous one. The recorded actions are
/// not used, because an agent's last action may have been illegal.
fn game_from_steps(rules: Rules, steps: &[Value]) -> Result<Game, ErrorCause> {
    let (mut game, mut cells) = (Game::new(rules), vec![Some(0.0); rules.cells()]);
    for (number, step) in steps.iter().enumerate() {
        let board = board_at_step(step).ok_or(ErrorCause::InvalidReplayStep(number))?;
        if let Some(changed) = cells
            .iter()
            .zip(&board)
            .position(|(before, now)| before != now)
        {
            let mark = 1 + game.moves().len() % 2;
            game.play(changed % rules.width())
                .or(Err(ErrorCause::InvalidReplayStep(number)))?;
            if let Some(cell) = game.last_move() {
                cells[(rules.height() - 1 - cell.row) * rules.width() + cell.column] =
                    Some(mark as f64);
            }
        }
        if cells != board {
            return Err(ErrorCause::InvalidReplayStep(number));
        }
    }
    Ok(game)
}
