//! Tests `analyze --scratch`, which counts on disk, so that a count can outgrow memory and resume
//! after the program has stopped.

use crate::program::{command, parse_json_lines, run};
use rustix::process::Signal;
use serde_json::Value;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use tempfile::TempDir;

/// The options of the count that these tests run. The count needs more than 4 MB when it is done in
/// memory.
const COUNT_OPTIONS: &str = "--size 5x5 --format json";

fn count_in_memory(args: &str) -> Value {
    parse_json_lines(&run(&format!("analyze {args} --method exact"), "").1).remove(0)
}

fn count_on_disk(args: &str, scratch: &Path) -> (i32, String, String) {
    run(
        &format!("analyze {args} --scratch {}", scratch.display()),
        "",
    )
}

fn list_folder(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

/// Runs the first `batches` batches of the count, one in each run of the program. Returns the
/// folder that the count made inside `scratch`.
fn start_count(scratch: &Path, batches: usize) -> PathBuf {
    for _ in 0..batches {
        let (status, _, errors) =
            count_on_disk(&format!("{COUNT_OPTIONS} --time 0 --threads 1"), scratch);
        assert!(
            status == 1 && errors.contains("run the same command to go on"),
            "{errors}"
        );
    }
    list_folder(scratch).remove(0)
}

fn numbered_files(folder: &Path) -> Vec<u64> {
    let number = |path: &PathBuf| path.file_name()?.to_str()?.parse().ok();
    list_folder(folder).iter().filter_map(number).collect()
}

#[test]
fn a_count_on_disk_matches_the_count_in_memory_and_removes_only_its_own_files() {
    let scratch = tempfile::tempdir().unwrap();
    fs::write(scratch.path().join("0"), "mine").unwrap();
    for args in [
        "--size 4x4",
        "--size 5x4 --take-wins 332",
        "--size 4x5 --first black 12",
        "--size 3x3 --connect 3 12121",
        "--size 3x3 --connect 3 1212",
        "--size 3x3 --connect 3 111222",
    ] {
        let args = format!("{args} --format json");
        let (status, out, errors) = count_on_disk(&args, scratch.path());
        assert_eq!(
            (status, parse_json_lines(&out).remove(0)),
            (0, count_in_memory(&args)),
            "{errors}"
        );
    }
    assert_eq!(list_folder(scratch.path()), [scratch.path().join("0")]);
}

#[test]
fn a_count_that_outgrows_memory_finishes_on_disk() {
    let (scratch, args) = (
        tempfile::tempdir().unwrap(),
        format!("{COUNT_OPTIONS} --memory 16"),
    );
    assert_eq!(count_in_memory(&args)["limit"], "memory");
    let (_, out, errors) = count_on_disk(&args, &scratch.path().join("new/folder"));
    assert_eq!(
        parse_json_lines(&out),
        [count_in_memory(COUNT_OPTIONS)],
        "{errors}"
    );
}

#[test]
fn a_count_resumes_after_every_batch() {
    let scratch = tempfile::tempdir().unwrap();
    let mut runs = (0..500).map(|_| {
        count_on_disk(
            &format!("{COUNT_OPTIONS} --time 0 --threads 1"),
            scratch.path(),
        )
    });
    let (_, out, _) = runs.find(|(status, ..)| *status == 0).unwrap();
    assert_eq!(parse_json_lines(&out), [count_in_memory(COUNT_OPTIONS)]);
    assert!(runs.len() < 470, "several runs share a ply");
}

/// Returns the scratch folder of a program that was killed in the middle of its count, or `None` if
/// the count finished before the kill arrived.
fn scratch_of_killed_count() -> Option<TempDir> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = start_count(scratch.path(), 20);
    let files = numbered_files(&folder);
    let mut child = command("analyze --size 5x5 --scratch")
        .arg(scratch.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let next = folder.join((files.iter().max().unwrap() + 1).to_string());
    while !next.exists() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    let status = child.wait().unwrap();
    let was_killed = status.signal() == Some(Signal::KILL.as_raw());
    assert!(was_killed || status.success(), "{status}");
    (was_killed && folder.join("note").exists()).then_some(scratch)
}

#[test]
fn a_count_resumes_after_a_kill() {
    let scratch = (0..20)
        .find_map(|_| scratch_of_killed_count())
        .expect("the count finished before the kill, in every attempt");
    assert_eq!(
        parse_json_lines(&count_on_disk(COUNT_OPTIONS, scratch.path()).1),
        [count_in_memory(COUNT_OPTIONS)]
    );
}

#[test]
fn a_full_disk_is_reported_and_the_count_can_resume() {
    let scratch = tempfile::tempdir().unwrap();
    let draft = start_count(scratch.path(), 15).join("draft");
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    let (status, out, errors) = count_on_disk(&format!("{COUNT_OPTIONS} --time 0"), scratch.path());
    assert!(
        status == 1 && out.is_empty() && errors.contains("the disk is full"),
        "{errors}"
    );
    fs::remove_file(draft).unwrap();
    assert_eq!(
        parse_json_lines(&count_on_disk(COUNT_OPTIONS, scratch.path()).1),
        [count_in_memory(COUNT_OPTIONS)]
    );
}

#[test]
fn a_damaged_file_or_a_second_program_gives_no_count() {
    let refusal = |spoil: &dyn Fn(&Path) -> Option<fs::File>| {
        let scratch = tempfile::tempdir().unwrap();
        let _lock_file = spoil(&start_count(scratch.path(), 8));
        let (status, out, errors) = count_on_disk(COUNT_OPTIONS, scratch.path());
        assert_eq!((status, &out[..]), (1, ""));
        errors
    };
    let flip_a_bit = |path: PathBuf| {
        let mut bytes = fs::read(&path).unwrap();
        *bytes.iter_mut().nth_back(9).unwrap() ^= 1;
        fs::write(path, bytes).unwrap();
        None
    };
    let body = |folder: &Path| folder.join(numbered_files(folder)[0].to_string());
    assert!(refusal(&|folder| flip_a_bit(folder.join("note"))).contains("damaged"));
    assert!(refusal(&|folder| flip_a_bit(body(folder))).contains("damaged"));
    assert!(refusal(&|folder| fs::remove_file(body(folder)).ok().and(None)).contains("damaged"));
    let lock = |folder: &Path| {
        Some(fs::File::open(folder.join("lock")).unwrap()).inspect(|file| file.lock().unwrap())
    };
    assert!(refusal(&lock).contains("another connect4"));
}

#[test]
fn incompatible_options_and_an_unusable_folder_are_refused() {
    let scratch = tempfile::tempdir().unwrap();
    for args in ["--method estimate", "--method recursive", "--depth 2"] {
        let (status, _, errors) = count_on_disk(args, scratch.path());
        assert!(status == 2 && errors.contains("--scratch"), "{errors}");
    }
    let (status, _, errors) = count_on_disk("--size 4x4", Path::new("/dev/null"));
    assert!(
        status == 1 && errors.contains("cannot use /dev/null"),
        "{errors}"
    );
}
