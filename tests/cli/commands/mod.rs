//! Tests each command of the `connect4` program, run as a user runs it.

mod analyze;
mod general;
mod play;
mod solve;

use crate::program;

struct RunOutput {
    status: i32,
    out: String,
    err: String,
}

fn run(args: &str, input: impl AsRef<[u8]>) -> RunOutput {
    let (status, out, err) = program::run(args, input);
    RunOutput { status, out, err }
}

#[track_caller]
fn assert_contains_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in {rest}"))
            .1
    });
}
