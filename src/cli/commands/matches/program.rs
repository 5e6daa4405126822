//! Lets an external program play in a match. It is sent a position, and must answer with a legal
//! column in time or forfeit the game.

use super::process::ChildProcess;
use crate::arena::Forfeit;
use crate::cli::interrupt;
use crate::cli::records::dash_if_empty;
use crate::notation::write_moves;
use crate::rules::Game;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

/// The extra time that a program gets for its first answer, during which it may be loading a model.
const FIRST_STARTUP_ALLOWANCE: Duration = Duration::from_secs(10);
/// A restarted program gets twice the time that its previous start needed, but at least this long.
const MIN_STARTUP_ALLOWANCE: Duration = Duration::from_secs(1);

pub struct ExternalProgram<'a> {
    command: &'a str,
    time_per_move: Duration,
    startup_allowance: Duration,
    /// The running process, which plays game after game. It is restarted only after it forfeits.
    process: Option<ChildProcess>,
}

impl<'a> ExternalProgram<'a> {
    pub const fn new(command: &'a str, time_per_move: Duration) -> Self {
        Self {
            command,
            time_per_move,
            startup_allowance: FIRST_STARTUP_ALLOWANCE,
            process: None,
        }
    }

    pub fn choose_column(&mut self, game: &Game) -> Result<usize, Forfeit> {
        let (asked_at, is_new_process) = (Instant::now(), self.process.is_none());
        let mut process = match self.process.take() {
            Some(process) => process,
            None => ChildProcess::start(self.command, game.rules()).map_err(|error| {
                Forfeit::broken_rule(format!("it could not be started: {error}"))
            })?,
        };
        if let Some(extra) = process
            .stdout_lines
            .try_recv()
            .ok()
            .filter(|_| !is_new_process)
        {
            return Err(Forfeit::broken_rule(format!(
                "it printed more than one line for a position: {extra:?}; other output belongs on standard error"
            )));
        }
        process.send_line(dash_if_empty(write_moves(game)) + "\n");
        let time_limit = self.time_per_move.saturating_add(if is_new_process {
            self.startup_allowance
        } else {
            Duration::ZERO
        });
        let answer = self.wait_for_answer(&mut process, asked_at, time_limit);
        if is_new_process && (answer.is_ok() || self.startup_allowance == FIRST_STARTUP_ALLOWANCE) {
            let needed = answer
                .as_ref()
                .map_or(Duration::ZERO, |_| asked_at.elapsed());
            self.startup_allowance = (2 * needed).max(MIN_STARTUP_ALLOWANCE);
        }
        let column = parse_legal_column(&answer?, game).map_err(Forfeit::broken_rule)?;
        self.process = Some(process);
        Ok(column)
    }

    fn wait_for_answer(
        &self,
        process: &mut ChildProcess,
        asked_at: Instant,
        time_limit: Duration,
    ) -> Result<String, Forfeit> {
        loop {
            match process.stdout_lines.recv_timeout(
                time_limit
                    .saturating_sub(asked_at.elapsed())
                    .min(interrupt::POLL_INTERVAL),
            ) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Forfeit::broken_rule(process.describe_exit()));
                }
                Err(_) if asked_at.elapsed() < time_limit && !interrupt::is_interrupted() => {}
                Err(_) => {
                    let seconds = self.time_per_move.as_secs_f64();
                    let cause = format!(
                        "it gave no answer within {seconds} s; see that it flushes each line, or raise --time"
                    );
                    return Err(Forfeit {
                        cause,
                        is_timeout: true,
                    });
                }
            }
        }
    }
}

fn parse_legal_column(answer: &str, game: &Game) -> Result<usize, String> {
    let width = game.rules().width();
    let number = answer
        .parse::<usize>()
        .ok()
        .filter(|number| (1..=width).contains(number));
    let shown = String::from_iter(answer.chars().take(40));
    let column = number.ok_or(format!(
        "it answered {shown:?}, which is not a column from 1 to {width}"
    ))? - 1;
    let landing = game.position().landing(column);
    landing
        .map(|_| column)
        .or(Err(format!("it played column {shown}, which is full")))
}

impl Drop for ExternalProgram<'_> {
    fn drop(&mut self) {
        self.process
            .take()
            .into_iter()
            .for_each(ChildProcess::shut_down);
    }
}
