//! Tells the user, after the games, what went wrong with a program and what it printed.

use super::output_log::Tail;
use super::{Entrant, PlayerSpec, forfeits_by, is_withdrawal};
use crate::arena::{MatchGame, seems_to_count_from_zero};
use crate::cli::exit::{ExitStatus, report_problem};
use crate::printable::only_printable;
use std::fs;

/// Returns why the player with this index gets no rating, if it never made a legal move.
pub fn no_rating_error(entrants: &[Entrant], games: &[MatchGame], player: usize) -> Option<String> {
    let entrant = &entrants[player];
    if entrant.has_moved() {
        return None;
    }
    let (_, cause) = forfeits_by(games, player)
        .into_iter()
        .find(|(played, _)| !played.forfeit.as_ref().is_some_and(is_withdrawal))?;
    let advice = unmarked_submission(entrant).map(|path| {
        format!(". If {path} is a Kaggle submission, give the player as kaggle:{path}")
    });
    Some(format!(
        "{} never made a legal move, so it has no rating: {cause}{}",
        entrant.spec,
        advice.unwrap_or_default()
    ))
}

/// Returns the Python file in a command, if nothing in it reads standard input and it did not crash.
fn unmarked_submission(entrant: &Entrant) -> Option<String> {
    let PlayerSpec::Command(command) = entrant.spec else {
        return None;
    };
    let is_stack_frame = |line: &String| line.starts_with("  File \"");
    if entrant.output_log.stderr.lines().iter().any(is_stack_frame) {
        return None;
    }
    let path = shlex::split(command)?
        .into_iter()
        .find(|word| word.ends_with(".py"))?;
    let source = fs::read_to_string(&path).ok()?;
    (!source.contains("stdin") && !source.contains("input(")).then(|| only_printable(&path))
}

/// Prints each program's last output on standard error. This comes before the result, which it could
/// otherwise push off the screen.
pub(super) fn show_last_output(entrants: &[Entrant]) {
    for entrant in entrants {
        let (name, log) = (entrant.spec, &entrant.output_log);
        // The standard output of a Kaggle submission's process has only our own messages.
        if matches!(name, PlayerSpec::Command(_)) && !entrant.has_moved() {
            report_tail(
                &format!("the last lines of {name} on standard output"),
                &log.stdout,
            );
        }
        if log.shown_as.is_none() {
            report_tail(
                &format!("debugging output of {name} (--debug shows all of it)"),
                &log.stderr,
            );
        }
    }
}

/// Prints errors and hints on standard error. Returns a failure if a program never made a legal move.
pub(super) fn report_on_programs(entrants: &[Entrant], games: &[MatchGame]) -> ExitStatus {
    let mut exit_status = ExitStatus::Success;
    for (player, entrant) in entrants.iter().enumerate() {
        let name = entrant.spec;
        if let Some(error) = no_rating_error(entrants, games, player) {
            exit_status = report_problem(ExitStatus::Failure, error);
        } else if matches!(name, PlayerSpec::Command(_)) && seems_to_count_from_zero(games, player)
        {
            let hint = format!(
                "{name} may count columns from 0: it mostly played just left of the column where it had to win or block. Columns count from 1"
            );
            report_problem(ExitStatus::Success, hint);
        }
    }
    exit_status
}

fn report_tail(heading: &str, tail: &Tail) {
    let lines = String::from_iter(tail.lines().iter().map(|line| format!("\n  {line}")));
    if !lines.is_empty() {
        report_problem(ExitStatus::Success, format_args!("{heading}:{lines}"));
    }
}
