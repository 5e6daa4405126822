//! Reads a replay from ConnectX, Kaggle's Connect Four competition. A replay records the board
//! after every step.

use super::fields::RecordField;
use crate::notation::error::ErrorCause;
use crate::notation::pgn::{EarlyEnding, LossReason, PgnGame};
use crate::printable::sanitise_line;
use crate::rules::{Game, Player, Rules};
use serde_json::Value;

/// Reads the game in a Kaggle replay. Returns `None` if `fields` are not those of a replay.
pub(super) fn read(fields: &[RecordField]) -> Option<Result<PgnGame, ErrorCause>> {
    let value = |name: &str| Some(&fields.iter().find(|field| field.name == name)?.value);
    let steps: Vec<Value> = serde_json::from_str(value("steps")?).ok()?;
    board_at_step(steps.first()?)?;
    let setting = |name: &str| value(&format!("configuration.{name}"))?.parse::<f64>().ok();
    let [width, height, connect] = [("columns", 7.0), ("rows", 6.0), ("inarow", 4.0)]
        .map(|(name, default)| setting(name).unwrap_or(default).min(99.0) as usize);
    let rules = Rules::new(width, height, connect).map_err(ErrorCause::from);
    let game = rules.and_then(|rules| game_from_steps(rules, &steps));
    let json = |name| {
        value(name)
            .and_then(|text| serde_json::from_str(text).ok())
            .unwrap_or_default()
    };
    let last_step = steps.last()?;
    // The episode repeats what its last step says about each agent, and either may be left out.
    let of_agents = |in_episode, in_step: &str| {
        let list: Value = json(in_episode);
        [0, 1].map(|agent| {
            list.get(agent)
                .unwrap_or(&last_step[agent][in_step])
                .clone()
        })
    };
    Some(game.map(|game| {
        let mut game = PgnGame::from(game);
        add_names(&mut game, &json("info"));
        if game.result.is_none() {
            add_forfeit(
                &mut game,
                of_agents("statuses", "status"),
                of_agents("rewards", "reward"),
            );
        }
        game
    }))
}

fn add_names(game: &mut PgnGame, info: &Value) {
    for side in Player::BOTH {
        let name = info["TeamNames"][side.index()].as_str().unwrap_or_default();
        game.set_tag(PgnGame::name_tag(side), sanitise_line(name).trim());
    }
    if let Some(episode) = info["EpisodeId"].as_u64() {
        game.set_tag(PgnGame::ID_TAG, &format!("kaggle-{episode}"));
    }
}

/// Gives a result to a game that did not end on the board, if one agent failed or has the higher
/// reward.
fn add_forfeit(game: &mut PgnGame, statuses: [Value; 2], rewards: [Value; 2]) {
    let failure = |side: Player| match statuses[side.index()].as_str()? {
        "TIMEOUT" => Some(LossReason::Time),
        "ERROR" | "INVALID" => Some(LossReason::Infraction),
        _ => None,
    };
    let standing = |side: Player| {
        let reward = rewards[side.index()].as_f64();
        (failure(side).is_none(), reward)
    };
    let has_lost = |side: &Player| standing(*side) < standing(side.opponent());
    if let Some(loser) = Player::BOTH.into_iter().find(has_lost) {
        let reason = failure(loser).unwrap_or(LossReason::Unknown);
        game.set_early_ending(EarlyEnding::Loss(loser, reason));
    }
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
