//! Lets an external program play in a match. It is sent a position, and must answer with a legal
//! column in time or forfeit the game.

use super::process::Process;
use crate::cli::interrupt;
use crate::cli::records::or_dash;
use crate::notation::write_moves;
use crate::rules::Game;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

/// The extra time that a program gets for its first answer, during which it may be loading a model.
const FIRST_START: Duration = Duration::from_secs(10);
/// A restarted program gets twice the time that its previous start needed, but at least this long.
const LEAST_START: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(50);

pub struct Program<'a> {
    command: &'a str,
    time: Duration,
    start_time: Duration,
    /// The running process, which plays game after game. It is restarted only after it forfeits.
    process: Option<Process>,
}

impl<'a> Program<'a> {
    pub const fn new(command: &'a str, time: Duration) -> Self {
        Self {
            command,
            time,
            start_time: FIRST_START,
            process: None,
        }
    }

    pub fn choose(&mut self, game: &Game) -> Result<usize, String> {
        let (asked, is_new) = (Instant::now(), self.process.is_none());
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(self.command, game.rules())
                .map_err(|why| format!("it could not be started: {why}"))?,
        };
        if let Some(extra) = process.output.try_recv().ok().filter(|_| !is_new) {
            return Err(format!(
                "it printed more than one line for a position: {extra:?}; other output belongs on standard error"
            ));
        }
        process.send(or_dash(write_moves(game)) + "\n");
        let allowed = self.time.saturating_add(if is_new {
            self.start_time
        } else {
            Duration::ZERO
        });
        let answer = self.wait(&mut process, asked, allowed);
        if is_new && (answer.is_ok() || self.start_time == FIRST_START) {
            let needed = answer.as_ref().map_or(Duration::ZERO, |_| asked.elapsed());
            self.start_time = (2 * needed).max(LEAST_START);
        }
        let column = column_in(&answer?, game)?;
        self.process = Some(process);
        Ok(column)
    }

    fn wait(
        &self,
        process: &mut Process,
        asked: Instant,
        allowed: Duration,
    ) -> Result<String, String> {
        loop {
            match process
                .output
                .recv_timeout(allowed.saturating_sub(asked.elapsed()).min(TICK))
            {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(process.ending()),
                Err(_) if asked.elapsed() < allowed && !interrupt::has_come() => {}
                Err(_) => {
                    let seconds = self.time.as_secs_f64();
                    return Err(format!(
                        "it gave no answer within {seconds} s; see that it flushes each line, or raise --time"
                    ));
                }
            }
        }
    }
}

fn column_in(answer: &str, game: &Game) -> Result<usize, String> {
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

impl Drop for Program<'_> {
    fn drop(&mut self) {
        self.process.take().into_iter().for_each(Process::dismiss);
    }
}
