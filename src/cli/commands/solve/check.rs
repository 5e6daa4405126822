//! The `solve --check` command, which compares every score in the input with the solver's. It also
//! fails if a record has a value that it could not compare.

use super::args::SolveArgs;
use super::claims::Claims;
use super::formats::word;
use super::solution::{Mark, Solution, spaced, time_limit, unproven};
use crate::cli::answer::Answer;
use crate::cli::exit::{Exit, complain};
use crate::cli::input::Entry;
use crate::clock::stopwatch;
use crate::notation;
use crate::printable::Quoted;
use crate::rules::Game;
use crate::solve::{Goal, Solver};
use std::collections::HashSet;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Counts of the records by the result of their check.
#[derive(Default)]
pub struct Totals {
    checked: AtomicU64,
    differing: AtomicU64,
    unproven: AtomicU64,
    /// The number of records that have no score, or that have a value which could not be compared.
    incomplete: AtomicU64,
    /// The descriptions of uncompared values that have been reported, so that each is reported only
    /// once.
    reported: Mutex<HashSet<String>>,
}

impl Totals {
    pub fn print(&self) -> io::Result<Exit> {
        let [checked, differing, unproven, incomplete] = [
            &self.checked,
            &self.differing,
            &self.unproven,
            &self.incomplete,
        ]
        .map(|count| count.load(Relaxed));
        let mut line = format!("{checked} checked, {differing} differ");
        for (count, words) in [(unproven, "not proven"), (incomplete, "not fully checked")] {
            if count > 0 {
                line += &format!(", {count} {words}");
            }
        }
        writeln!(io::stdout(), "{line}")?;
        Ok(match (checked, incomplete) {
            (0, _) => complain(Exit::FellShort, "nothing was checked"),
            (_, 0) => Exit::Done,
            _ => Exit::FellShort,
        })
    }

    fn is_first_report(&self, what: &str) -> bool {
        self.reported
            .lock()
            .is_ok_and(|mut reported| reported.len() < 100 && reported.insert(what.to_owned()))
    }
}

pub fn answer(entry: &Entry, args: &SolveArgs, solver: &mut Solver, totals: &Totals) -> Answer {
    let say = |exit, problem: &dyn std::fmt::Display| Answer::default().complaining(exit, problem);
    let unchecked = |why: &str| {
        totals.incomplete.fetch_add(1, Relaxed);
        say(Exit::FellShort, &format_args!("not checked: {why}"))
    };
    let (record, claims) = (&entry.record, Claims::of(&entry.record));
    let (game, claims) = match (entry.game(), claims) {
        _ if record.earlier_error().is_some() || record.text.trim() == "?" => {
            return unchecked("an earlier run refused it");
        }
        (Err(error), _) if !record.fields.is_empty() || record.text.starts_with('{') => {
            return say(Exit::BadInput, error);
        }
        (Ok(game), Ok(claims)) => (game, claims),
        (_, Err(error)) => return say(Exit::BadInput, &error),
        (Err(error), _) => return say(Exit::BadInput, error),
    };
    let given = claims.score.iter().chain(claims.scores.iter().flatten());
    if !given.clone().any(|mark| matches!(mark, Mark::Score(_)))
        && given
            .clone()
            .all(|&mark| mark != Mark::Full || game.outcome().is_none())
    {
        return unchecked("it gives no score");
    }
    let clock = stopwatch();
    let mut stop = time_limit(game.position(), args, &clock, entry.is_alone);
    let goal = if args.weak || claims.are_signs {
        Goal::Sign
    } else {
        Goal::Score
    };
    let all = claims.scores.is_some() || claims.best.is_some();
    let solution = Solution::new(game.position(), goal, all, solver, &mut stop);
    let mut differences = differences(&claims, &solution, game, args);
    let mut is_proven = solution.is_proven();

    let mut left_out = Vec::from_iter(claims.others.iter().map(|name| format!("the field {name}")));
    if given.clone().any(|&mark| mark == Mark::Unproven) {
        left_out.push("a score that is left open".to_owned());
    }
    let further = record.get("further");
    let after = |line: &str| played_out(game, line, args);
    match record
        .get("bestline")
        .or(further.filter(|line| after(line).is_some()))
    {
        Some(line) => match after(line).map_or(Some(false), |end| {
            keeps_score(game, &end, solver, &mut stop)
        }) {
            Some(is_best) => differences
                .extend((!is_best).then(|| format!("{} is no best line", Quoted::from(line)))),
            None => is_proven = false,
        },
        None => left_out.extend(further.map(|_| "what follows the score".to_owned())),
    }
    totals.checked.fetch_add(1, Relaxed);
    totals
        .differing
        .fetch_add((!differences.is_empty()).into(), Relaxed);
    totals
        .incomplete
        .fetch_add((!left_out.is_empty()).into(), Relaxed);
    totals.unproven.fetch_add((!is_proven).into(), Relaxed);

    let line = |difference: &String| format!("{} {difference}\n", word(game.moves(), args));
    let mut answer = Answer::new(differences.iter().map(line).collect());
    if !differences.is_empty() {
        answer = answer.ending(Exit::FellShort);
    }
    for what in left_out.iter().filter(|what| totals.is_first_report(what)) {
        answer = answer.complaining(Exit::FellShort, format_args!("not checked: {what}"));
    }
    if is_proven {
        answer
    } else {
        answer.complaining(Exit::FellShort, unproven(game.position()))
    }
}

fn differences(claims: &Claims, solution: &Solution, game: &Game, args: &SolveArgs) -> Vec<String> {
    let agrees = |pair: (&Mark, &Mark)| match pair {
        (Mark::Score(found), Mark::Score(given)) if solution.goal == Goal::Sign => {
            *found == given.signum()
        }
        (Mark::Unproven, Mark::Score(_)) | (Mark::Score(_) | Mark::Unproven, Mark::Unproven) => {
            true
        }
        (found, given) => found == given,
    };
    let differ = |found: Vec<Mark>, given: &[Mark]| {
        let differs = found.len() != given.len() || !found.iter().zip(given).all(agrees);
        differs.then(|| format!("{} (expected {})", spaced(&found), spaced(given)))
    };
    let best = claims
        .best
        .as_ref()
        .zip(solution.best())
        .and_then(|(given, found)| {
            let number = |column| Mark::Score(args.input.numbering().column(column) as i32);
            let found: Vec<Mark> = found.into_iter().map(number).collect();
            let differs =
                found.len() != given.len() || !found.iter().all(|column| given.contains(column));
            differs.then(|| format!("best {} (expected {})", spaced(&found), spaced(given)))
        });
    let score = claims
        .score
        .and_then(|given| differ(vec![solution.score()], &[given]));
    let scores = claims
        .scores
        .as_ref()
        .and_then(|given| differ(solution.marks(game), given));
    [score, scores, best].into_iter().flatten().collect()
}

/// Returns `game` continued by the moves in `line`, if they are legal and finish the game.
fn played_out(game: &Game, line: &str, args: &SolveArgs) -> Option<Game> {
    let mut hints = notation::Hints::from(game.rules());
    hints.zero_based = args.input.numbering().column(0) == 0;
    // Remove a trailing `.0`, because pandas writes the moves `326` as `326.0` if their column has
    // an empty cell.
    let line = line.trim_end_matches(".0").trim_matches('-');
    let moves = args.input.numbering().moves(game.moves()) + line;
    notation::read(&moves, hints)
        .ok()
        .filter(|end| end.outcome().is_some())
}

/// Whether every move from `game` to `end` is a best move. Returns `None` if that is not proven in
/// time.
fn keeps_score(
    game: &Game,
    end: &Game,
    solver: &mut Solver,
    mut stop: impl FnMut() -> bool,
) -> Option<bool> {
    let mut later = None;
    for length in (game.moves().len()..=end.moves().len()).rev() {
        let score = solver
            .solve(end.prefix(length).position(), Goal::Score, &mut stop)
            .score()?;
        if later.replace(score).is_some_and(|later| score != -later) {
            return Some(false);
        }
    }
    Some(true)
}
