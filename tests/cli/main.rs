//! The tests of the `connect4` program, which run it as a user does.

mod misreadings;
mod program;
mod reports;
mod score_checks;
#[path = "../common/student.rs"]
mod student;
mod teacher;

mod batches;
mod class;
mod commands;
mod files;
mod generated;
mod learning;
#[cfg(target_os = "linux")]
mod limits;
mod matches;
mod pgn;
#[cfg(unix)]
mod programs;
#[cfg(target_os = "linux")]
mod scratch;
#[cfg(target_os = "linux")]
mod terminal;
mod tournament;
