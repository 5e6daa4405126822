//! Lets a shell command play. It is sent a position on each line, and must answer with a legal
//! column in time or forfeit the game.

use super::output_log::OutputLog;
use super::process::ChildProcess;
use crate::arena::{Contestant, Forfeit};
use crate::cli::records::dash_if_empty;
use crate::notation::write_moves;
use crate::rules::{Game, Rules};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

const DEFAULT_TIME_PER_MOVE: Duration = Duration::from_secs(5);
/// The extra time that a program gets for its first answer, during which it may be loading a model.
const STARTUP_ALLOWANCE: Duration = Duration::from_secs(10);
/// The shortest silence after which a new program is taken to have no more lines for a position.
const FIRST_SILENCE: Duration = Duration::from_millis(100);
/// The same for a program that has passed that check, so that its forfeits take little time.
const LATER_SILENCE: Duration = Duration::from_millis(10);

const STRAY_OUTPUT_ADVICE: &str = "other output belongs on standard error";

pub struct LineProgram<'a> {
    command: &'a str,
    time_per_move: Duration,
    output_log: Arc<OutputLog>,
    /// Whether the program has been seen to print just one line for a position.
    prints_one_line: bool,
    /// The running process, which plays game after game. It is restarted only after it fails.
    process: Option<ChildProcess>,
}

impl<'a> LineProgram<'a> {
    pub fn new(
        command: &'a str,
        time_per_move: Option<Duration>,
        output_log: Arc<OutputLog>,
    ) -> Self {
        Self {
            command,
            time_per_move: time_per_move.unwrap_or(DEFAULT_TIME_PER_MOVE),
            output_log,
            prints_one_line: false,
            process: None,
        }
    }

    fn start(&self, rules: Rules) -> Result<ChildProcess, Forfeit> {
        ChildProcess::start(shell_command(self.command, rules), self.output_log.clone())
            .map_err(|error| Forfeit::broken_rule(format!("it could not be started: {error}")))
    }

    fn ask(
        &self,
        process: &mut ChildProcess,
        game: &Game,
        extra_time: Duration,
    ) -> Result<String, Forfeit> {
        process.send_line(&dash_if_empty(write_moves(game)));
        process.read_answer(self.time_per_move.saturating_add(extra_time), || {
            let seconds = self.time_per_move.as_secs_f64();
            format!("it gave no answer within {seconds} s; see that it flushes each line, or raise --time")
        })
    }

    /// Forfeits if the program, which has answered every position, prints a line within `time`.
    fn expect_silence(
        &mut self,
        process: &ChildProcess,
        game: &Game,
        time: Duration,
    ) -> Result<(), Forfeit> {
        let Ok(extra_line) = process.read_line(time) else {
            return Ok(());
        };
        self.prints_one_line = false;
        parse_number(&extra_line, game.rules())?;
        Err(Forfeit::broken_rule(format!(
            "it printed more than one line for a position; {STRAY_OUTPUT_ADVICE}"
        )))
    }

    /// Checks that the number just read was the program's only line, and so is its move.
    ///
    /// A program that prints a number and then thinks may be silent for any length of time. So it
    /// is asked the same position again. If there is a third line, it comes at once, or after
    /// about as much thought as the second.
    ///
    /// Returns the process, or `None` if it did not answer again. That forfeits nothing, since the
    /// second question is no part of the game.
    fn check_for_stray_output(
        &mut self,
        mut process: ChildProcess,
        game: &Game,
    ) -> Result<Option<ChildProcess>, Forfeit> {
        let silence = match self.prints_one_line {
            true => LATER_SILENCE,
            false => FIRST_SILENCE,
        };
        let started_at = Instant::now();
        self.expect_silence(&process, game, silence)?;
        self.prints_one_line = true;
        let Ok(line) = self.ask(&mut process, game, Duration::ZERO) else {
            return Ok(None);
        };
        parse_number(&line, game.rules())?;
        self.expect_silence(&process, game, 2 * started_at.elapsed())?;
        Ok(Some(process))
    }
}

impl Contestant for LineProgram<'_> {
    fn choose_column(&mut self, game: &Game, _seed: u64) -> Result<usize, Forfeit> {
        let (mut process, extra_time) = match self.process.take() {
            Some(process) => {
                self.expect_silence(&process, game, Duration::ZERO)?;
                (process, Duration::ZERO)
            }
            None => (self.start(game.rules())?, STARTUP_ALLOWANCE),
        };
        let line = self.ask(&mut process, game, extra_time)?;
        let column = legal_column(parse_number(&line, game.rules())?, game);
        // A number that is no legal move may be debugging output, with the real move to follow.
        let process = match self.prints_one_line && column.is_ok() {
            true => Some(process),
            false => self.check_for_stray_output(process, game)?,
        };
        self.process = process.filter(|_| column.is_ok());
        column
    }
}

impl Drop for LineProgram<'_> {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.shut_down();
        }
    }
}

fn shell_command(command_line: &str, rules: Rules) -> Command {
    let mut command = Command::new(if cfg!(windows) { "cmd" } else { "/bin/sh" });
    #[cfg(unix)]
    command.args(["-c", command_line]);
    // /D skips the AutoRun commands, and /S makes cmd remove only the outer quotes.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(
        &mut command,
        format!("/D /S /C \"{command_line}\""),
    );
    command
        .env("CONNECT4_SIZE", rules.size_label())
        .env("CONNECT4_CONNECT", rules.connect().to_string());
    command
}

fn parse_number(line: &str, rules: Rules) -> Result<i64, Forfeit> {
    line.trim().parse().map_err(|_| {
        let (shown, width) = (
            String::from_iter(line.trim().chars().take(40)),
            rules.width(),
        );
        Forfeit::broken_rule(format!(
            "it printed {shown:?}, which is not a column from 1 to {width}; {STRAY_OUTPUT_ADVICE}"
        ))
    })
}

fn legal_column(number: i64, game: &Game) -> Result<usize, Forfeit> {
    let width = game.rules().width();
    let not_a_column =
        || format!("it answered \"{number}\", which is not a column from 1 to {width}");
    let cause = match usize::try_from(number) {
        Ok(0) => format!("{}; if it counts columns from 0, add 1", not_a_column()),
        Ok(number) if number <= width => match game.position().landing(number - 1) {
            Ok(_) => return Ok(number - 1),
            Err(_) => format!("it played column {number}, which is full"),
        },
        _ => not_a_column(),
    };
    Err(Forfeit::broken_rule(cause))
}
