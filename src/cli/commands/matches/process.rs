//! One running copy of an external program. The program can neither block the match nor keep
//! running after it.

use crate::printable::only_printable;
use crate::rules::Rules;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A line that is longer than this is read as several lines.
const MAX_LINE_BYTES: u64 = 200;
/// How long a program gets to exit by itself, after its input or its output has been closed.
const EXIT_GRACE_PERIOD: Duration = Duration::from_millis(500);

pub struct ChildProcess {
    child: Child,
    stdin_sender: Option<Sender<String>>,
    /// The lines of the program's standard output. The channel holds only one line, so a flood of
    /// output waits in the pipe and uses no memory.
    pub stdout_lines: Receiver<String>,
    /// The last line that the program wrote to standard error, and the thread that keeps it up to
    /// date.
    last_stderr_line: (Arc<Mutex<String>>, JoinHandle<()>),
}

fn printable_lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = pipe
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .ok()?;
        (length > 0).then(|| {
            only_printable(&String::from_utf8_lossy(&line))
                .trim()
                .to_owned()
        })
    })
}

/// Waits until `is_done` returns true, but no longer than [`EXIT_GRACE_PERIOD`].
fn wait_within_grace_period(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < EXIT_GRACE_PERIOD {
        thread::sleep(Duration::from_millis(2));
    }
}

#[cfg(unix)]
fn shell_command(command_line: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut command = Command::new("/bin/sh");
    // Give the program its own process group, so that it can be killed together with every process
    // that it starts.
    command.args(["-c", command_line]).process_group(0);
    command
}

#[cfg(windows)]
fn shell_command(command_line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.arg("/C").raw_arg(command_line);
    command
}

impl ChildProcess {
    pub fn start(command_line: &str, rules: Rules) -> io::Result<Self> {
        let mut command = shell_command(command_line);
        command
            .env("CONNECT4_SIZE", rules.size_label())
            .env("CONNECT4_CONNECT", rules.connect().to_string());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let pipes = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.expect("all three are piped");
        let ((stdin_sender, stdin_receiver), (stdout_sender, stdout_lines)) =
            (channel::<String>(), sync_channel(1));
        thread::spawn(move || {
            stdin_receiver
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        thread::spawn(move || {
            printable_lines(stdout).try_for_each(|line| stdout_sender.send(line))
        });
        let last_line = Arc::new(Mutex::new(String::new()));
        let shared_last_line = last_line.clone();
        let store_line = move |line| {
            _ = shared_last_line
                .lock()
                .map(|mut last_line| *last_line = line)
        };
        let stderr_thread = thread::spawn(move || {
            printable_lines(stderr)
                .filter(|line| !line.is_empty())
                .for_each(store_line)
        });
        Ok(Self {
            child,
            stdin_sender: Some(stdin_sender),
            stdout_lines,
            last_stderr_line: (last_line, stderr_thread),
        })
    }

    /// Sends a line to the program. A failure to write is ignored, because the missing answer will
    /// reveal it.
    pub fn send_line(&self, line: String) {
        self.stdin_sender
            .iter()
            .for_each(|stdin_sender| _ = stdin_sender.send(line.clone()));
    }

    /// Describes what happened to a program whose output has closed, with its exit status and its
    /// last error message.
    pub fn describe_exit(&mut self) -> String {
        let (last_line, stderr_thread) = &self.last_stderr_line;
        wait_within_grace_period(|| {
            stderr_thread.is_finished() && !matches!(self.child.try_wait(), Ok(None))
        });
        let ending = match self.child.try_wait() {
            Ok(Some(status)) => format!("it ended without an answer ({status})"),
            _ => "it closed its output".to_owned(),
        };
        match last_line
            .lock()
            .map(|last_line| last_line.clone())
            .unwrap_or_default()
        {
            last_line if last_line.is_empty() => ending,
            last_line => format!("{ending}: {last_line}"),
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
    }
}
