//! One running copy of an external program. The program can neither block the games nor keep
//! running after them.

use super::output_log::{OutputLog, Tail};
use crate::arena::Forfeit;
use crate::cli::interrupt;
use crate::printable::sanitise_line;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A line that is longer than this is read as several lines.
const MAX_LINE_BYTES: u64 = 4000;
/// A forfeit's cause quotes at most this much of a program's last error message.
const MAX_QUOTED_CHARS: usize = 200;
/// How long a program gets to exit by itself, after its input or its output has been closed.
const EXIT_GRACE_PERIOD: Duration = Duration::from_millis(500);

pub struct ChildProcess {
    child: Child,
    stdin_sender: Option<Sender<String>>,
    /// The lines of the program's standard output. The channel holds only one line, so a flood of
    /// output waits in the pipe and uses no memory.
    stdout_lines: Receiver<String>,
    stdout_tail: Tail,
    stderr_tail: Arc<Tail>,
    stderr_thread: JoinHandle<()>,
    output_log: Arc<OutputLog>,
}

/// Why a program gave no line.
pub enum NoLine {
    Timeout,
    OutputClosed,
}

/// Returns the lines of `pipe` that are not blank, made safe to show.
fn printable_lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    let lines = std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = pipe
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .ok()?;
        (length > 0).then(|| {
            sanitise_line(&String::from_utf8_lossy(&line))
                .trim_end()
                .to_owned()
        })
    });
    lines.filter(|line| !line.is_empty())
}

/// Waits until `is_done` returns true, but no longer than [`EXIT_GRACE_PERIOD`].
fn wait_within_grace_period(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < EXIT_GRACE_PERIOD {
        thread::sleep(Duration::from_millis(2));
    }
}

/// Each running program holds three pipes open, so a large tournament needs more than the usual
/// limit on open files.
pub fn raise_open_file_limit() {
    rlimit::increase_nofile_limit(u64::from(u16::MAX)).ok();
}

impl ChildProcess {
    pub fn start(mut command: Command, output_log: Arc<OutputLog>) -> io::Result<Self> {
        // Give the program its own process group, so that it can be killed together with every
        // process that it starts.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };

        let (stdin_sender, stdin_receiver) = channel::<String>();
        thread::spawn(move || {
            stdin_receiver
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (stdout_sender, stdout_lines) = sync_channel(1);
        thread::spawn(move || {
            printable_lines(stdout).try_for_each(|line| stdout_sender.send(line))
        });
        let stderr_tail = Arc::new(Tail::default());
        let (tail, log) = (stderr_tail.clone(), output_log.clone());
        let stderr_thread = thread::spawn(move || {
            for line in printable_lines(stderr) {
                log.show_if_asked(&line);
                tail.push(line);
            }
        });
        Ok(Self {
            child,
            stdin_sender: Some(stdin_sender),
            stdout_lines,
            stdout_tail: Tail::default(),
            stderr_tail,
            stderr_thread,
            output_log,
        })
    }

    /// Sends a line to the program. A failure to write is ignored, because the missing answer will
    /// reveal it.
    pub fn send_line(&self, line: &str) {
        if let Some(sender) = &self.stdin_sender {
            sender.send(format!("{line}\n")).ok();
        }
    }

    /// Waits for the program's next line. Ctrl-C ends the wait as if the time were up.
    pub fn read_line(&self, time_limit: Duration) -> Result<String, NoLine> {
        let start = Instant::now();
        loop {
            let time_left = time_limit.saturating_sub(start.elapsed());
            match self
                .stdout_lines
                .recv_timeout(time_left.min(interrupt::POLL_INTERVAL))
            {
                Ok(line) => {
                    self.stdout_tail.push(line.clone());
                    return Ok(line);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(NoLine::OutputClosed),
                Err(_) if start.elapsed() < time_limit && !interrupt::is_interrupted() => {}
                Err(_) => return Err(NoLine::Timeout),
            }
        }
    }

    /// Like [`Self::read_line`], but a missing line forfeits the game.
    pub fn read_answer(
        &mut self,
        time_limit: Duration,
        timeout_cause: impl FnOnce() -> String,
    ) -> Result<String, Forfeit> {
        self.read_line(time_limit).map_err(|no_line| match no_line {
            NoLine::Timeout => Forfeit::timeout(timeout_cause()),
            NoLine::OutputClosed => Forfeit::broken_rule(self.describe_exit()),
        })
    }

    /// Describes what happened to a program whose output has closed, with its exit status and its
    /// last error message.
    fn describe_exit(&mut self) -> String {
        wait_within_grace_period(|| {
            self.stderr_thread.is_finished() && !matches!(self.child.try_wait(), Ok(None))
        });
        let ending = match self.child.try_wait() {
            Ok(Some(status)) => format!("it ended without an answer ({status})"),
            _ => "it closed its output".to_owned(),
        };
        let tail = self.stderr_tail.lines();
        // Some languages print a stack trace after the message.
        let is_message = |line: &&String| line.contains("Error") || line.contains("Exception");
        match tail.iter().rfind(is_message).or(tail.back()) {
            Some(line) => {
                let quoted = String::from_iter(line.trim().chars().take(MAX_QUOTED_CHARS));
                format!("{ending}: {quoted}")
            }
            None => format!("{ending}; a program must keep answering until its input ends"),
        }
    }

    /// Closes the program's input, and gives it a moment to finish writing its own files before it
    /// is killed.
    pub fn shut_down(mut self) {
        self.stdin_sender = None;
        wait_within_grace_period(|| !matches!(self.child.try_wait(), Ok(None)));
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        }
        #[cfg(windows)]
        Command::new("taskkill")
            .args(["/T", "/F", "/PID", &self.child.id().to_string()])
            .output()
            .ok();
        self.child.kill().ok();
        self.child.wait().ok();
        wait_within_grace_period(|| self.stderr_thread.is_finished());
        // Only a copy that has not failed is shut down, which closes its input.
        let has_failed = self.stdin_sender.is_some();
        self.output_log
            .keep_tails(&self.stdout_tail, &self.stderr_tail, has_failed);
    }
}
