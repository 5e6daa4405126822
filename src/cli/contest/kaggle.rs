//! Lets a submission to Kaggle's ConnectX competition play. `kaggle_runner.py` loads and calls it.

use super::output_log::OutputLog;
use super::process::ChildProcess;
use crate::arena::{Contestant, Forfeit};
use crate::cli::exit::printable_path;
use crate::printable::sanitise_line;
use crate::rules::{Cell, Game, Player};
use crate::wording::Numbering;
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

const RUNNER: &str = include_str!("kaggle_runner.py");
const PYTHON_VARIABLE: &str = "CONNECT4_PYTHON";
const DEFAULT_PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// The time that Python gets to start. It is not charged to the submission.
const PYTHON_STARTUP_LIMIT: Duration = Duration::from_secs(60);
/// Kaggle's `actTimeout`.
const DEFAULT_TIME_PER_MOVE: Duration = Duration::from_secs(2);

pub struct KaggleSubmission<'a> {
    path: &'a str,
    time_per_move: Duration,
    /// The time that all the moves of a game may take together, beyond `time_per_move` for each.
    overage: Duration,
    overage_left: Duration,
    is_new_game: bool,
    output_log: Arc<OutputLog>,
    runner: Option<ChildProcess>,
}

/// A line from the runner.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    Column(usize),
    /// Why the value that the agent returned is not an open column.
    Invalid(String),
    /// The exception that the file or the agent raised.
    Error(String),
}

impl<'a> KaggleSubmission<'a> {
    pub fn new(
        path: &'a str,
        time_per_move: Option<Duration>,
        overage: Duration,
        output_log: Arc<OutputLog>,
    ) -> Self {
        Self {
            path,
            time_per_move: time_per_move.unwrap_or(DEFAULT_TIME_PER_MOVE),
            overage,
            overage_left: overage,
            is_new_game: true,
            output_log,
            runner: None,
        }
    }

    fn start_runner(&self) -> Result<ChildProcess, Forfeit> {
        let python = std::env::var_os(PYTHON_VARIABLE).map_or(DEFAULT_PYTHON.into(), PathBuf::from);
        let mut command = Command::new(&python);
        command.args(["-c", RUNNER, self.path]);
        let python = printable_path(&python);
        let mut runner = ChildProcess::start(command, self.output_log.clone()).map_err(|error| {
            Forfeit::broken_rule(format!(
                "{python} could not be started: {error}; install Python, or set {PYTHON_VARIABLE} to its path"
            ))
        })?;
        // A Python that is set up to print something as it starts does so before the runner runs.
        let timeout_cause = || format!("{python} did not start in time");
        while runner.read_answer(PYTHON_STARTUP_LIMIT, timeout_cause)? != "ready" {}
        Ok(runner)
    }

    /// Asks the agent for its move. The outer error is a crash or a timeout, and the inner error is
    /// an answer that cannot be played.
    fn ask(&mut self, game: &Game) -> Result<Result<usize, String>, Forfeit> {
        let mut runner = match self.runner.take() {
            Some(runner) => runner,
            None => self.start_runner()?,
        };
        let request = json!({
            "is_new_game": std::mem::take(&mut self.is_new_game),
            "observation": self.observation(game),
            "configuration": self.configuration(game),
        });
        let asked_at = Instant::now();
        runner.send_line(&request.to_string());
        let line = runner.read_answer(self.time_per_move.saturating_add(self.overage_left), || {
            format!(
                "it took more than {} s for a move, and had used up the game's {} s of overage time",
                self.time_per_move.as_secs_f64(),
                self.overage.as_secs_f64()
            )
        })?;
        let overage_used = asked_at.elapsed().saturating_sub(self.time_per_move);
        self.overage_left = self.overage_left.saturating_sub(overage_used);
        let reply = serde_json::from_str(&line).map_err(|_| {
            Forfeit::broken_rule("it wrote to the pipe that carries its moves".into())
        })?;
        let answer = match reply {
            Reply::Column(column) => match game.position().landing(column) {
                Ok(_) => Ok(column),
                Err(error) => Err(error.describe(Numbering::FromZero.into())),
            },
            Reply::Invalid(cause) => Err(sanitise_line(&cause)),
            // The runner is stopped, so that its last output is the traceback.
            Reply::Error(cause) => return Err(Forfeit::broken_rule(sanitise_line(&cause))),
        };
        self.runner = Some(runner);
        Ok(answer)
    }

    fn observation(&self, game: &Game) -> Value {
        let (rules, position) = (game.rules(), game.position());
        let mark = |side: Player| side.index() + 1;
        let cells_of_row = |row| (0..rules.width()).map(move |column| Cell { column, row });
        let cells = (0..rules.height()).rev().flat_map(cells_of_row);
        json!({
            "board": Vec::from_iter(cells.map(|cell| position.disc(cell).map_or(0, mark))),
            "mark": mark(position.to_move()),
            "step": game.moves().len(),
            "remainingOverageTime": seconds(self.overage_left),
        })
    }

    fn configuration(&self, game: &Game) -> Value {
        json!({
            "columns": game.rules().width(),
            "rows": game.rules().height(),
            "inarow": game.rules().connect(),
            "actTimeout": seconds(self.time_per_move),
            "timeout": seconds(self.time_per_move),
            "agentTimeout": seconds(self.overage),
            "runTimeout": 1200,
            "episodeSteps": 1000,
            "__raw_path__": self.path,
        })
    }
}

/// Writes whole seconds as an integer, as Kaggle does.
fn seconds(time: Duration) -> Value {
    match time.subsec_nanos() {
        0 => time.as_secs().into(),
        _ => time.as_secs_f64().into(),
    }
}

impl Contestant for KaggleSubmission<'_> {
    fn begin_game(&mut self) {
        (self.is_new_game, self.overage_left) = (true, self.overage);
    }

    fn choose_column(&mut self, game: &Game, _seed: u64) -> Result<usize, Forfeit> {
        if self.is_new_game {
            // Agents set themselves up on their first move, so this one is asked for each of its
            // moves in the opening. Its answers are overruled.
            let ply_count = game.moves().len();
            for ply in (ply_count % 2..ply_count).step_by(2) {
                _ = self.ask(&game.prefix(ply)).map_err(|forfeit| Forfeit {
                    cause: format!("during the opening, {}", forfeit.cause),
                    ..forfeit
                })?;
            }
        }
        self.ask(game)?.map_err(Forfeit::broken_rule)
    }
}

impl Drop for KaggleSubmission<'_> {
    fn drop(&mut self) {
        if let Some(runner) = self.runner.take() {
            runner.shut_down();
        }
    }
}
