//! `connect4 solve`.

use super::args::SolveArgs;
use super::batch::{self, Item};
use super::{Exit, LEAST_TIME, Progress};
use crate::clock::stopwatch;
use crate::explain::best_line;
use crate::notation::{self, write_columns, write_moves};
use crate::rules::Game;
use crate::solve::{Book, Bounds, Goal, Solver, Verdict};
use std::io::{self, IsTerminal, Write};

pub fn run(args: &SolveArgs) -> io::Result<Exit> {
    let mut solver = Solver::new(args.memory);
    if !args.no_book {
        solver.set_book(Book::embedded());
    }
    let mut session = Solving {
        args,
        goal: if args.weak { Goal::Sign } else { Goal::Score },
        solver,
        out: io::stdout().lock(),
        checked: 0,
        differing: 0,
        unproven: 0,
    };
    let mut input = args.input.clone();
    if args.check && input.position.text().is_empty() {
        input.file.get_or_insert_with(|| "-".into());
    }
    let exit = batch::for_each(&input, !args.check, |item| session.answer(item))?;
    if args.check {
        write!(
            session.out,
            "{} checked, {} differ",
            session.checked, session.differing
        )?;
        match session.unproven {
            0 => writeln!(session.out)?,
            unproven => writeln!(session.out, ", {unproven} not proven")?,
        }
    }
    Ok(exit)
}

struct Solving<'a> {
    args: &'a SolveArgs,
    goal: Goal,
    solver: Solver,
    out: io::StdoutLock<'static>,
    checked: u64,
    differing: u64,
    unproven: u64,
}

impl Solving<'_> {
    fn answer(&mut self, item: &Item) -> io::Result<Exit> {
        let (text, expected) = match (self.args.check, split_score(&item.text)) {
            (false, _) => (item.text.as_str(), None),
            (true, Some((text, score))) => (text, Some(score)),
            (true, None) => {
                return Ok(item.complain(Exit::BadInput, "expected moves and then a score"));
            }
        };
        let game = match notation::read(text, self.args.input.position.hints()) {
            Ok(game) => game,
            Err(error) => return Ok(item.complain(Exit::BadInput, error)),
        };
        let clock = stopwatch();
        let limit = self.args.time.map(|time| time.max(LEAST_TIME));
        let mut progress = Progress::new("{spinner} {msg} {elapsed}");
        let mut stop = move || {
            progress.show(clock(), "Solving", 0.0);
            limit.is_some_and(|limit| clock() >= limit)
        };
        let answers = self.solve(&game, &mut stop);
        let line = self
            .args
            .line
            .then(|| self.line(&game, &answers, &mut stop));
        // The progress display goes before the answer comes.
        drop(stop);
        let mut exit = match expected {
            Some(expected) => self.compare(&game, answers[0], expected)?,
            None => self
                .print(&game, &answers, line.as_ref())
                .map(|()| Exit::Done)?,
        };
        if line == Some(None)
            || answers
                .iter()
                .flatten()
                .any(|bounds| bounds.answer(self.goal).is_none())
        {
            self.unproven += 1;
            exit = item.complain(
                Exit::FellShort,
                "not proven within the time limit; raise --time",
            );
        }
        Ok(exit)
    }

    /// The position's bounds, or with `--all` each column's, `None` for one that is not open.
    fn solve(&mut self, game: &Game, stop: impl FnMut() -> bool) -> Vec<Option<Bounds>> {
        if !self.args.all {
            return vec![Some(self.solver.solve(game.position(), self.goal, stop))];
        }
        let mut answers = vec![None; game.rules().width()];
        for open in self.solver.solve_columns(game.position(), self.goal, stop) {
            answers[open.column] = Some(open.bounds);
        }
        answers
    }

    /// The best line as one word, if it is proven in time.
    fn line(
        &mut self,
        game: &Game,
        answers: &[Option<Bounds>],
        stop: impl FnMut() -> bool,
    ) -> Option<String> {
        if game.outcome().is_some() {
            return Some("-".to_owned());
        }
        let proven = || answers.iter().flatten();
        let score = proven().map(|bounds| bounds.lower()).max()?;
        if proven().any(|bounds| bounds.upper() > score) {
            return None;
        }
        best_line(game.position(), score, &mut self.solver, stop).map(|line| write_columns(&line))
    }

    fn compare(&mut self, game: &Game, bounds: Option<Bounds>, expected: i32) -> io::Result<Exit> {
        self.checked += 1;
        let wanted = if self.args.weak {
            expected.signum()
        } else {
            expected
        };
        match bounds.and_then(|bounds| bounds.answer(self.goal)) {
            Some(found) if found != wanted => {
                self.differing += 1;
                writeln!(self.out, "{} {found} (expected {expected})", moves(game))?;
                Ok(Exit::FellShort)
            }
            _ => Ok(Exit::Done),
        }
    }

    fn print(
        &mut self,
        game: &Game,
        answers: &[Option<Bounds>],
        line: Option<&Option<String>>,
    ) -> io::Result<()> {
        let goal = self.goal;
        let number = |bounds: &Option<Bounds>| match bounds.map(|bounds| bounds.answer(goal)) {
            None => "-".to_owned(),
            Some(None) => "?".to_owned(),
            Some(Some(score)) => score.to_string(),
        };
        let words =
            |bounds: &Option<Bounds>| match bounds.map(|bounds| bounds.verdict(game.position())) {
                None => "not open".to_owned(),
                Some(Verdict::Win { winner, .. }) if goal == Goal::Sign => format!("{winner} wins"),
                Some(verdict) => verdict.to_string(),
            };
        let numbers: Vec<String> = answers.iter().map(number).collect();
        write!(self.out, "{} {}", moves(game), numbers.join(" "))?;
        if let Some(line) = line {
            write!(self.out, " {}", line.as_deref().unwrap_or("?"))?;
        }
        if self.out.is_terminal() && self.args.all {
            for (column, bounds) in (1..).zip(answers) {
                write!(
                    self.out,
                    "\n  column {column:>2}: {:>3}  {}",
                    number(bounds),
                    words(bounds)
                )?;
            }
        } else if self.out.is_terminal() {
            write!(self.out, "  {}", words(&answers[0]))?;
        }
        writeln!(self.out)
    }
}

/// The moves as one word, so that the line keeps its fields on the empty board.
fn moves(game: &Game) -> String {
    if game.moves().is_empty() {
        "-".to_owned()
    } else {
        write_moves(game)
    }
}

fn split_score(line: &str) -> Option<(&str, i32)> {
    let (moves, score) = line
        .trim_end_matches([' ', ',', ';'])
        .rsplit_once([' ', ',', ';'])?;
    let score = score.trim_matches('"').replace('−', "-");
    Some((moves, score.parse().ok()?))
}
