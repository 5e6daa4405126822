//! Runs `connect4` as a user does.

use serde_json::Value;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect4"));
    command.args(args.split_whitespace());
    command
}

/// The exit status, the output and the errors.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    finish(&mut command(args), input)
}

/// As [`run`], in `folder` and with no input.
pub fn run_in(folder: &Path, args: &str) -> (i32, String, String) {
    finish(command(args).current_dir(folder), "")
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may answer before it has read everything, or stop.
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

/// A background job ignores Ctrl-C, and a child would inherit that. It does not inherit a handler.
#[cfg(unix)]
pub fn heed_ctrl_c() {
    static HANDLER: std::sync::Once = std::sync::Once::new();
    HANDLER.call_once(|| ctrlc::set_handler(|| std::process::exit(130)).unwrap());
}

pub fn records(out: &str) -> Vec<Value> {
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
