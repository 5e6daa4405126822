//! Tests how a match treats external programs, and what it says about those that misbehave.

use crate::matches::{match_command, play_match};
use crate::program::{PROGRAM, command, run_to_end};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use std::io::Read;
use std::process::Command;

#[test]
fn connect4_itself_can_play_on_any_board() {
    let player = format!("'{PROGRAM}' move --level hard --file - --lines");
    for board in ["", "--size 10x4 --connect 5"] {
        let result = play_match(
            [&player, "random"],
            &format!("--games 4 --time 600 {board}"),
        );
        assert_eq!(
            [
                &result["forfeits"],
                &result["losses"],
                &result["missed_wins"]["count"]
            ],
            [0, 0, 0]
        );
    }
}

/// Plays two games against Easy, and returns the exit status, the result and the standard error.
fn play_easy(program: &str, options: &str) -> (i32, Value, String) {
    let mut command = match_command([program, "easy"], &format!("--games 2 {options}"));
    let (status, out, errors) = run_to_end(&mut command, "");
    (status, serde_json::from_str(&out).unwrap(), errors)
}

/// Always plays column 1, which is legal until that column is full.
const FILLS_A_COLUMN: &str = "while read line; do echo 1; done";

#[test]
fn a_program_that_misbehaves_forfeits_with_the_position_and_the_cause() {
    // Once a program has ended, `connect4` waits only a moment for its standard error. These
    // spaces overfill that pipe, so the program cannot end before its message has been read.
    let wait_until_read = "printf '%2000000s' '' >&2";
    let crashes = format!("read line; echo 'IndexError: 7' >&2; {wait_until_read}; exit 3");
    let has_stack_trace =
        format!("printf 'TypeError: x\\n  at f\\nv20\\n' >&2; {wait_until_read}; exit 1");
    let is_missing = format!("no-such-program-here; {wait_until_read}");
    for (program, time, cause, has_moved) in [
        (&crashes[..], 600, "(exit status: 3): IndexError: 7", false),
        (
            &has_stack_trace,
            600,
            "(exit status: 1): TypeError: x",
            false,
        ),
        (&is_missing, 600, "not found", false),
        ("read line; echo 4; sleep 600", 0, "no answer within", true),
        (
            "while read line; do echo 0; done",
            600,
            "\"0\", which is not a column from 1 to 7; if it counts columns from 0",
            false,
        ),
        (FILLS_A_COLUMN, 600, "column 1, which is full", true),
        (
            "printf '\\033[2J\\377\\n'; cat",
            600,
            "\"[2J\u{fffd}\", which",
            false,
        ),
        ("yes | tr -d '\\n'", 600, "which is not a column", false),
    ] {
        let (status, result, errors) = play_easy(program, &format!("--time {time}"));
        let first = &result["forfeited"][0];
        assert!(
            first["cause"].as_str().unwrap().contains(cause),
            "{program}: {result}"
        );
        assert!(
            first["player"] == 1
                && first["moves"].as_str().unwrap().len() >= 4
                && result["losses"] == 2
        );
        assert_eq!(status, i32::from(!has_moved), "{program}");
        assert_eq!(result.get("elo_below").is_some(), has_moved);
        assert_eq!(
            errors.contains("never made a legal move") && errors.contains(cause),
            !has_moved,
            "{errors}"
        );
    }
    assert_eq!(
        play_match(["easy", FILLS_A_COLUMN], "--games 2 --time 600")["wins"],
        2
    );
}

#[test]
fn a_program_that_never_moves_gets_its_last_output_and_advice_in_place_of_a_rating() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("agent.py"), "def act(obs): return 3").unwrap();
    let program = "echo first >&2; echo second >&2; printf '%2000000s' '' >&2; echo ready agent.py";
    let mut command = command("match --threads 1 --save games.txt 1");
    let (status, out, errors) = run_to_end(command.arg(program).current_dir(&folder), "");
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(
        errors.contains("\n  first\n  second\n")
            && errors.contains("output:\n  ready agent.py\n")
            && errors.contains("as kaggle:agent.py"),
        "{errors}"
    );
    let saved = std::fs::read_to_string(folder.path().join("games.txt")).unwrap();
    assert_eq!(saved.lines().count(), 4, "the match ends early");
}

#[test]
fn forfeits_are_stated_before_the_rating() {
    let mut command = command("match --games 2 --seed 1 --time 600");
    let (_, out, _) = run_to_end(command.args([FILLS_A_COLUMN, "easy"]), "");
    let [forfeits, rating] =
        ["Games forfeited: ", "Elo difference"].map(|text| out.find(text).unwrap());
    assert!(forfeits < rating, "{out}");
}

#[test]
fn stray_output_has_the_same_cause_in_every_game_wherever_it_comes() {
    let extra_number = "it printed more than one line for a position";
    let extra_text = "it printed \"depth 3\", which is not a column";
    for (answer, cause) in [
        ("echo 7; sleep 0.01; echo 4", extra_number),
        ("echo 7; sleep 0.3; echo 4", extra_number),
        ("echo 35; sleep 0.3; echo 4", extra_number),
        ("echo 4; echo 7", extra_number),
        ("echo depth 3; echo 4", extra_text),
        ("echo 4; echo depth 3", extra_text),
    ] {
        let (_, result, _) =
            play_easy(&format!("while read line; do {answer}; done"), "--time 600");
        let forfeits = result["forfeited"].as_array().unwrap();
        let has_cause = |forfeit: &Value| forfeit["cause"].as_str().unwrap().starts_with(cause);
        assert!(
            forfeits.len() == 2 && forfeits.iter().all(has_cause),
            "{answer}: {result}"
        );
    }
}

#[test]
fn a_number_printed_once_before_slow_answers_is_never_played() {
    let program = "echo 4; while read line; do sleep 0.3; echo 3; done";
    let (status, _, errors) = play_easy(program, "--time 600");
    assert!(
        status == 1 && errors.contains("more than one line"),
        "{errors}"
    );
}

#[test]
fn a_restarted_program_has_its_time_to_load_again() {
    let folder = tempfile::tempdir().unwrap();
    let program = format!("mkdir crashed && exit 1; sleep 1.5; {FILLS_A_COLUMN}");
    let mut command = match_command([&program, "easy"], "--games 2 --time 0.1 --threads 1");
    assert_eq!(run_to_end(command.current_dir(&folder), "").0, 0);
}

/// Returns a program that plays as `connect4 move` does with these options.
fn engine(options: &str) -> String {
    format!("'{PROGRAM}' move --level hard --seed 1 --file - --lines {options}")
}

#[test]
fn blank_lines_spaces_and_carriage_returns_around_an_answer_are_ignored() {
    let untidy = format!(
        r"{} | while read c; do printf '\n %s \r\n\n' $c; done",
        engine("")
    );
    assert_eq!(play_easy(&untidy, "--time 600").1["forfeits"], 0);
}

#[test]
fn only_a_program_that_counts_columns_from_zero_gets_that_hint() {
    let from_zero = format!("{} | while read c; do echo $((c - 1)); done", engine(""));
    for (program, has_hint) in [
        (from_zero.as_str(), true),
        (&engine(""), false),
        (FILLS_A_COLUMN, false),
    ] {
        let mut command = match_command([program, "easy"], "--games 10 --time 600 --threads 1");
        let (_, _, errors) = run_to_end(&mut command, "");
        assert_eq!(
            errors.contains("may count columns from 0"),
            has_hint,
            "{program}"
        );
    }
}

#[test]
fn debugging_output_is_shown_in_full_only_with_debug() {
    let program = format!(
        "seq 101 200 >&2; printf '\\033[2Jend%2000000s' '' >&2; {}",
        engine("")
    );
    let errors = |options| play_easy(&program, &format!("--time 600 --threads 1 {options}")).2;
    let (last_lines, all_lines) = (errors(""), errors("--debug"));
    assert!(
        last_lines.contains("\n  200\n") && !last_lines.contains("\n  101\n"),
        "{last_lines}"
    );
    assert!(last_lines.contains("--debug") && all_lines.contains("] 101\n"));
    assert!(all_lines.contains("] [2Jend\n") && !all_lines.contains('\u{1b}'));
}

#[test]
fn a_match_under_nohup_outlives_its_terminal() {
    let program = format!("kill -HUP $PPID; {}", engine(""));
    let mut command = Command::new("/bin/sh");
    command.args([
        "-c",
        "trap '' HUP; exec \"$@\"",
        "sh",
        PROGRAM,
        "match",
        &program,
    ]);
    let (status, out, _) = run_to_end(
        command.args(["1", "--games=2", "--time=600", "--format=json"]),
        "",
    );
    assert!(status == 0 && out.starts_with(r#"{"games":2,"#), "{out}");
}

/// Every process that the player's program starts holds a named pipe open, so reading the pipe
/// reaches its end only when all those processes have exited.
#[test]
fn no_process_is_left_behind_by_a_forfeit_the_end_or_a_signal() {
    crate::program::let_children_receive_signals();
    for (script_ending, signal) in [
        ("echo nonsense; wait", None),
        ("exit", None),
        ("wait", Some(Signal::INT)),
        ("wait", Some(Signal::TERM)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            Command::new("mkfifo")
                .arg("pipe")
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        let program = format!(
            "exec 3>pipe; trap '' INT TERM HUP; sleep 300 >/dev/null & echo >&3; {script_ending}"
        );
        let mut command = match_command([&program, "easy"], "--games 1 --time 600");
        let quiet = command
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::null());
        let mut child = quiet.current_dir(&folder).spawn().unwrap();
        let mut pipe = std::fs::File::open(folder.path().join("pipe")).unwrap();
        pipe.read_exact(&mut [0]).unwrap();
        signal.inspect(|&signal| kill_process(Pid::from_child(&child), signal).unwrap());
        // Without a signal, the program is reported for never making a legal move.
        assert_eq!(child.wait().unwrap().code(), signal.is_none().then_some(1));
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(pipe.read_to_end(&mut Vec::new())));
        assert!(
            receiver
                .recv_timeout(std::time::Duration::from_secs(120))
                .is_ok(),
            "{script_ending}"
        );
    }
}
