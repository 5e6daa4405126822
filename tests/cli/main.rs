//! The tests of the `connect4` program, which run it as a user does.

mod program;
#[path = "../common/student.rs"]
mod student;

mod batches;
mod class;
mod commands;
mod files;
mod generated;
mod learning;
#[cfg(target_os = "linux")]
mod limits;
mod matches;
mod misreadings;
mod pgn;
#[cfg(unix)]
mod programs;
mod reports;
mod score_checks;
#[cfg(target_os = "linux")]
mod scratch;
mod teacher;
#[cfg(target_os = "linux")]
mod terminal;
mod tournament;
