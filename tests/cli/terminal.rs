//! Tests `connect4` on a terminal, under Ctrl-C, and when it is short of memory.

use crate::program::{PROGRAM, command};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use std::fs::File;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

/// Starts the program with its standard output and standard error on a new pseudo-terminal. Returns
/// the process, and the file from which the terminal's output is read.
fn spawn_on_terminal(args: &str, no_color: &str) -> (Child, File) {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, Vec::new()).unwrap();
    let terminal = || {
        File::options()
            .write(true)
            .open(name.to_str().unwrap())
            .unwrap()
    };
    let mut command = command(args);
    command.env("TERM", "xterm").env("NO_COLOR", no_color);
    (
        command
            .stdin(Stdio::null())
            .stdout(terminal())
            .stderr(terminal())
            .spawn()
            .unwrap(),
        screen.into(),
    )
}

/// Reads the terminal's output until it contains `wanted_text` or the program ends.
fn read_screen_until(screen: &mut File, wanted_text: &str) -> String {
    let (mut bytes, mut buffer) = (Vec::new(), [0; 4096]);
    while !String::from_utf8_lossy(&bytes).contains(wanted_text)
        && let Ok(length @ 1..) = screen.read(&mut buffer)
    {
        bytes.extend(&buffer[..length]);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn terminal_output(args: &str, no_color: &str) -> String {
    let (mut child, mut screen) = spawn_on_terminal(args, no_color);
    let text = read_screen_until(&mut screen, "\0");
    assert!(child.wait().unwrap().success(), "{text}");
    text
}

#[test]
fn a_terminal_gets_verdicts_in_words_and_a_board_in_colour_unless_told_not_to() {
    assert!(terminal_output("solve 4455", "").contains("Red wins in 2"));
    assert!(terminal_output("solve 4455 --all", "").contains("Red wins in 2"));
    let has_colour = |text: String| {
        text.split("\x1b[").skip(1).any(|code| {
            code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
                .starts_with('m')
        })
    };
    assert!(has_colour(terminal_output("play 44 --black easy", "")));
    assert!(!has_colour(terminal_output("play 44 --black easy", "1")));
}

#[test]
fn ctrl_c_prints_the_estimate_so_far() {
    crate::program::let_children_receive_signals();
    let (mut child, mut screen) = spawn_on_terminal("analyze --time 600 --method estimate", "");
    assert!(read_screen_until(&mut screen, "Estimating").contains("Estimating"));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let text = read_screen_until(&mut screen, "\0");
    // The program must die by the signal, because only then does a shell stop a loop that runs it.
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert!(
        text.contains("Total") && text.contains('±') && text.contains("interrupted"),
        "{text}"
    );
}

#[test]
fn memory_that_the_system_refuses_is_not_blamed_on_the_option() {
    let script = "ulimit -v 300000 && exec \"$0\" analyze --size 6x6 --no-book --method exact --memory 4096 --threads 1";
    let output = Command::new("sh")
        .args(["-c", script, PROGRAM])
        .output()
        .unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{errors}");
    assert!(
        errors.contains("the system refused the memory") && !errors.contains("--memory"),
        "{errors}"
    );
}
