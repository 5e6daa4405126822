//! The `connect4` program.

mod analyze;
mod args;
mod args_counting;
mod args_learning;
mod args_solving;
mod batch;
mod board;
mod input;
mod interrupt;
mod moves;
mod play;
mod puzzles;
mod records;
mod review;
mod review_formats;
mod solve;
mod solve_formats;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use indicatif::{ProgressBar, ProgressStyle};
use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

/// Even `--time 0` is enough for the book and for a win in sight.
const LEAST_TIME: Duration = Duration::from_millis(10);

/// How a command ended; of several endings, the last in this list counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Done = 0,
    /// A check failed, or a limit was reached.
    FellShort = 1,
    BadInput = 2,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
}

pub fn run() -> ExitCode {
    let ending = match Cli::parse().command {
        Command::Play(args) => play::run(&args),
        Command::Analyze(args) => analyze::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Move(args) => moves::run(args),
        Command::Review(args) => review::run(args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Completions { shell } => {
            // The generator would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "connect4", &mut script);
            io::stdout().write_all(&script).map(|()| Exit::Done)
        }
    };
    let exit = ending.unwrap_or_else(|error| match error.kind() {
        // The reader has all it wants, as with `| head`.
        io::ErrorKind::BrokenPipe => Exit::Done,
        _ => complain(Exit::FellShort, error),
    });
    ExitCode::from(exit as u8)
}

/// Reports a problem on standard error, and returns `exit`.
fn complain(exit: Exit, problem: impl Display) -> Exit {
    // If standard error is closed too, the exit status is all that is left to say it with.
    writeln!(io::stderr(), "connect4: {problem}").ok();
    exit
}

fn seed_or_random(seed: Option<u64>) -> io::Result<u64> {
    seed.map_or_else(getrandom::u64, Ok)
        .map_err(|error| io::Error::other(error.to_string()))
}

/// A progress display that appears only on a terminal, and only once work has lasted a moment.
struct Progress {
    template: &'static str,
    bar: Option<ProgressBar>,
}

impl Progress {
    const STEPS: f32 = 1000.0;

    fn new(template: &'static str) -> Self {
        Self {
            template,
            bar: None,
        }
    }

    /// The display for work on one position. In a batch, the batch's own stands in for it.
    fn of(entry: &input::Entry, template: &'static str) -> Option<Self> {
        entry.is_alone.then(|| Self::new(template))
    }

    /// Takes the display off the terminal while `write` writes there.
    fn around<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if io::IsTerminal::is_terminal(&io::stdout()) => bar.suspend(write),
            _ => write(),
        }
    }

    fn show(&mut self, elapsed: Duration, message: impl Into<Cow<'static, str>>, share: f32) {
        if elapsed < Duration::from_millis(300) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(self.template);
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::new(Self::STEPS as u64)
                .with_style(style)
                .with_elapsed(elapsed)
        });
        bar.set_message(message);
        bar.set_position((share * Self::STEPS) as u64);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
