//! Checks the report of a student's program.

pub mod report;
