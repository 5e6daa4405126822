//! Tests that the whole process keeps to its limits on time and memory, and how it handles its
//! input and output streams.

use crate::program::{command, parse_json_lines, run};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// Returns the most memory, in MB, that the program has held by the time it has printed `lines`
/// lines, and those lines.
fn peak_mb_and_output(args: &str, input: String, lines: usize) -> (f32, Vec<String>) {
    let mut child = command(&format!("{args} --file -"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // Keep the input open, so that the process is still alive when its peak memory is read from
    // `/proc`.
    let mut stdin = child.stdin.take().unwrap();
    let writer = std::thread::spawn(move || stdin.write_all(input.as_bytes()).map(|()| stdin));
    let mut out = BufReader::new(child.stdout.take().unwrap()).lines();
    let printed = Vec::from_iter(out.by_ref().take(lines).map(Result::unwrap));
    assert_eq!(printed.len(), lines);
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(writer.join());
    out.for_each(drop);
    child.wait().unwrap();
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    let peak_kb: f32 = words.nth(1).unwrap().parse().unwrap();
    (peak_kb / 1024.0, printed)
}

/// Runs the program on two threads, gives it `position` twice, and checks that it stays within
/// `memory_mb`. Returns its two answers.
fn answers_within_memory(args: &str, position: &str, memory_mb: f32) -> Vec<String> {
    let args = format!("{args} --threads 2 --memory {memory_mb}");
    let (peak, answers) = peak_mb_and_output(&args, format!("{position}\n").repeat(2), 2);
    assert!(peak <= memory_mb, "{args}: {peak} MB");
    answers
}

#[test]
fn a_count_that_finishes_stays_within_its_memory() {
    for (options, position, memory_mb) in [
        ("--method exact", "?size=5x5", 32.0),
        ("--depth 7", "?size=4x4", 64.0),
    ] {
        let args = format!("analyze --format json --time 600 {options}");
        for answer in answers_within_memory(&args, position, memory_mb) {
            let record = &parse_json_lines(&answer)[0];
            assert_eq!(record["total"]["exact"], true, "{args}");
            assert!(record["limit"].is_null(), "{args}");
        }
    }
}

#[test]
fn a_count_that_runs_out_of_memory_stays_within_it() {
    for (options, memory_mb) in [("", 128.0), ("", 32.0), (" --depth 5", 64.0)] {
        let args = format!("analyze --format json --time 600 --method exact{options}");
        for answer in answers_within_memory(&args, "445344", memory_mb) {
            assert_eq!(parse_json_lines(&answer)[0]["limit"], "memory", "{args}");
        }
    }
}

#[test]
fn the_solver_stays_within_its_memory() {
    for answer in answers_within_memory("solve --no-book --time 0.5", "4453", 32.0) {
        assert!(answer.starts_with("4453 "), "{answer}");
    }
}

#[test]
fn ten_times_the_rows_take_no_more_memory() {
    for (header, row) in [
        ("", "414141\n"),
        ("moves,note\n", "414141,plain\n"),
        ("[", "{\"moves\":\"414141\"},\n"),
    ] {
        let peak = |rows| {
            let input = header.to_owned() + &row.repeat(rows);
            peak_mb_and_output("move --level easy", input, rows).0
        };
        let (few, many) = (peak(5_000), peak(50_000));
        assert!(many < few + 3.0, "{row}: {few} and {many} MB");
    }
}

#[test]
fn a_deep_count_that_runs_out_of_time_says_what_it_left_out() {
    let (status, out, errors) = run("analyze --size 8x8 --time 0 --depth 5 --format json", "");
    assert!(
        status == 1 && errors.contains("of the 37448 paths; raise --time"),
        "{errors}"
    );
    let tree = &parse_json_lines(&out)[0];
    assert!(tree["columns"].as_array().unwrap().len() == 8 && tree["total"]["exact"] == false);
    assert!(
        run("analyze --depth 5 --memory 16", "")
            .2
            .contains("fit in --memory; use --depth 4")
    );
}

#[test]
fn a_full_disk_on_output_ends_the_search() {
    let mut child = command("solve --file -")
        .stdin(Stdio::piped())
        .stdout(File::options().write(true).open("/dev/full").unwrap())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The second position is too hard to solve, so the program ends only if the failed write stops
    // it.
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"4455\n?size=10x10\n")
        .unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(
        ended.status.code() == Some(1)
            && String::from_utf8_lossy(&ended.stderr).contains("os error 28")
    );
}

#[test]
fn a_file_of_one_position_is_not_treated_as_a_batch_whatever_its_line_ending() {
    let path = format!("{}/one-position.txt", env!("CARGO_TARGET_TMPDIR"));
    for end in ["", "\n", "\r\n", "\r\n\r\n# done\r\n"] {
        fs::write(&path, format!("7/7/7/7/3y3/2yrr2{end}")).unwrap();
        let output = command("solve --file").arg(&path).output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).ends_with("--to-move decides who moves.\n"),
            "{end:?}"
        );
    }
}

#[test]
fn a_short_first_line_is_answered_when_its_newline_arrives_separately() {
    let mut child = command("solve --lines --file -")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"-").unwrap();
    while rustix::io::ioctl_fionread(&input).unwrap() > 0 {
        std::thread::yield_now();
    }
    input.write_all(b"\n").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(answer.unwrap().unwrap(), "- 1");
    drop(input);
    child.wait().unwrap();
}
