//! Runs `connect4` as a user does.

use serde_json::Value;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_connect4");

pub fn command(args: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args.split_whitespace());
    command
}

/// Runs `connect4` with `input` on its standard input. Returns the exit status, the standard output
/// and the standard error.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    run_to_end(&mut command(args), input)
}

/// Runs `connect4` as [`run`] does, but in `folder` and with no input.
pub fn run_in(folder: &Path, args: &str) -> (i32, String, String) {
    run_to_end(command(args).current_dir(folder), "")
}

pub fn run_to_end(command: &mut Command, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // Write on another thread and ignore errors, because the program may print or exit before
        // it has read all of its input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// Makes sure that child processes react to Ctrl-C and to SIGHUP. Tests that run as a background
/// job or under `nohup` ignore those signals, and children inherit that. Installing a handler
/// helps, because a child gets the default action in its place.
#[cfg(unix)]
pub fn let_children_receive_signals() {
    static HANDLER: std::sync::Once = std::sync::Once::new();
    HANDLER.call_once(|| {
        ctrlc::set_handler(|| std::process::exit(130)).unwrap();
        let unread_flag = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
        signal_hook::flag::register(signal_hook::consts::SIGHUP, unread_flag).unwrap();
    });
}

pub fn parse_json_lines(out: &str) -> Vec<Value> {
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
