//! The `connect4 play` command, which plays a game in the terminal.

mod args;

pub use args::PlayArgs;

use crate::cli::board::{self, BoardStyle, TerminalCapabilities};
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::input::ReadErrorWithAdvice;
use crate::cli::options::seed_or_random;
use crate::clock::stopwatch;
use crate::computer::{Level, MoveChooser};
use crate::notation::file::LineReader;
use crate::notation::{interpret, strip_ansi_and_normalise, write_moves};
use crate::printable::sanitise_name;
use crate::rules::{Game, MoveError, Outcome, Player};
use crate::solve::Solver;
use std::io::{self, IsTerminal, Write};
use std::num::IntErrorKind;
use std::time::Duration;

/// On a terminal, the computer's turn lasts at least this long, so that a person can follow the
/// game.
const MIN_COMPUTER_TURN_TIME: Duration = Duration::from_millis(600);

pub fn run(args: &PlayArgs) -> io::Result<ExitStatus> {
    let hints = args.position.hints();
    let reading = match interpret(&args.position.text(), hints) {
        Ok(reading) => reading,
        Err(error) => {
            return Ok(report_problem(
                ExitStatus::BadInput,
                ReadErrorWithAdvice::new(error, hints),
            ));
        }
    };
    if reading.grid.is_some() || !reading.ignored.is_empty() {
        report_problem(ExitStatus::Success, &reading);
    }
    let game = reading.game;
    let terminal = TerminalCapabilities::detect();
    let computer_levels = [args.red.0, args.black.0];
    let name = |side: Player| match computer_levels[side.index()] {
        Some(level) => format!("Computer ({side}, {})", level.name()),
        None => side.to_string(),
    };
    let mut game = TerminalGame {
        game,
        computer_levels,
        names: Player::BOTH.map(name),
        style: args.style.unwrap_or(if terminal.supports_escapes {
            BoardStyle::Pretty
        } else {
            BoardStyle::Plain
        }),
        terminal,
        solver: Solver::with_book(),
        seeds: fastrand::Rng::with_seed(seed_or_random(args.seed)?),
        input: LineReader::new(io::stdin().lock()),
        out: io::stdout().lock(),
        last_move_message: String::new(),
    };
    if game.play()?.is_none() {
        game.print_how_to_resume()?;
    }
    Ok(ExitStatus::Success)
}

struct TerminalGame {
    game: Game,
    computer_levels: [Option<Level>; 2],
    names: [String; 2],
    style: BoardStyle,
    terminal: TerminalCapabilities,
    solver: Solver,
    seeds: fastrand::Rng,
    input: LineReader<'static>,
    out: io::StdoutLock<'static>,
    /// The message about the computer's last move. It is printed above the next board, so that
    /// clearing the screen does not hide it.
    last_move_message: String,
}

impl TerminalGame {
    /// Plays the game to its end and returns the outcome, or returns `None` if the input ends
    /// first.
    fn play(&mut self) -> io::Result<Option<Outcome>> {
        if self.computer_levels == [None, None]
            && self.game.outcome().is_none()
            && !self.ask_names()?
        {
            return Ok(None);
        }
        loop {
            self.start_new_screen()?;
            let board = board::draw_board(&self.game, self.style, self.terminal);
            if let Some(outcome) = self.game.outcome() {
                match outcome {
                    Outcome::Win(side) => {
                        writeln!(self.out, "{} wins!!", self.names[side.index()])?
                    }
                    Outcome::Draw => writeln!(self.out, "The game is a draw.")?,
                }
                write!(self.out, "\nFinal Board\n{board}")?;
                return Ok(Some(outcome));
            }
            let side = self.game.position().to_move().index();
            let (name, checker) = (&self.names[side], self.style.checker_symbols()[side]);
            writeln!(self.out, "Current Board\n{board}\n{name} it is your turn.")?;
            writeln!(self.out, "Your pieces are the {checker}'s.")?;
            if let Some(level) = self.computer_levels[side] {
                self.play_computer_move(level)?;
            } else if !self.play_human_move()? {
                return Ok(None);
            }
        }
    }

    fn start_new_screen(&mut self) -> io::Result<()> {
        if self.terminal.supports_escapes {
            self.out.flush()?;
            console::Term::stdout().clear_screen()?;
        } else {
            writeln!(self.out)?;
        }
        write!(self.out, "{}", std::mem::take(&mut self.last_move_message))
    }

    /// Asks for both players' names. Returns false if the input ends first.
    fn ask_names(&mut self) -> io::Result<bool> {
        let rules = self.game.rules();
        let (width, line_length) = (rules.width(), rules.connect());
        writeln!(
            self.out,
            "Take turns to drop a checker in a column, numbered 1 to {width}."
        )?;
        writeln!(
            self.out,
            "The first with {line_length} in a row, across, up or diagonally, wins.\n"
        )?;
        for turn in 0..2 {
            let Some(name) =
                self.prompt_for_line(&format!("Player {} enter your name: ", turn + 1))?
            else {
                return Ok(false);
            };
            let name = sanitise_name(name.trim());
            if !name.is_empty() {
                self.names[rules.side_to_move_after(turn).index()] = name;
            }
        }
        Ok(true)
    }

    /// Asks for a column until the person enters a legal one, and plays it. Returns false if the
    /// input ends first.
    fn play_human_move(&mut self) -> io::Result<bool> {
        let side = self.game.position().to_move().index();
        let prompt = match self.style {
            BoardStyle::Xo => format!(
                "Select a column to place your piece ({}): ",
                self.style.checker_symbols()[side]
            ),
            _ => format!(
                "{}, enter the column to drop your checker: ",
                self.names[side]
            ),
        };
        while let Some(line) = self.prompt_for_line(&prompt)? {
            let typed = sanitise_name(strip_ansi_and_normalise(&line).trim());
            let column = typed
                .parse::<i64>()
                .map(|number| usize::try_from(number).ok()?.checked_sub(1));
            let problem = match column.map(|column| column.map(|column| self.game.play(column))) {
                Ok(Some(Ok(()))) => return Ok(true),
                Ok(Some(Err(MoveError::ColumnFull(_)))) => {
                    "is not a legal column. That column is full"
                }
                Ok(_) => "is not a valid column",
                Err(error) => match error.kind() {
                    IntErrorKind::Empty => continue,
                    IntErrorKind::InvalidDigit => "is not an integer",
                    _ => "is not a valid column",
                },
            };
            writeln!(self.out, "{typed} {problem}.")?;
        }
        Ok(false)
    }

    fn play_computer_move(&mut self, level: Level) -> io::Result<()> {
        self.out.flush()?;
        let position = *self.game.position();
        let clock = stopwatch();
        let move_chooser = MoveChooser::new(&position, level, self.seeds.u64(..));
        let choice = move_chooser
            .ok_or(MoveError::GameOver)
            .map_err(io::Error::other)?
            .run_to_end(&mut self.solver, &clock);
        self.game.play(choice.column).map_err(io::Error::other)?;
        let name = &self.names[position.to_move().index()];
        let unproven_note = if level == Level::Perfect && !choice.proven {
            " (its best guess, not proven)"
        } else {
            ""
        };
        self.last_move_message = format!(
            "{name} drops a checker in column {}{unproven_note}.\n\n",
            choice.column + 1
        );
        if self.terminal.supports_escapes {
            std::thread::sleep(MIN_COMPUTER_TURN_TIME.saturating_sub(clock()));
        }
        Ok(())
    }

    fn prompt_for_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let line = self.input.next_line_text().map_err(io::Error::other)?;
        // Print the newline ourselves, unless a terminal has already echoed the one that the user
        // typed.
        if line.is_none() || !io::stdin().is_terminal() || !self.out.is_terminal() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    fn print_how_to_resume(&mut self) -> io::Result<()> {
        writeln!(self.out, "The input ended before the game did.")?;
        if self.game.moves().is_empty() {
            return Ok(());
        }
        let (moves, rules) = (write_moves(&self.game), self.game.rules());
        let (size, line_length) = (rules.size_label(), rules.connect());
        let [red, black] = self
            .computer_levels
            .map(|level| level.map_or("human", Level::key));
        let mut options =
            format!("--size {size} --connect {line_length} --red {red} --black {black}");
        if rules.first() == Player::Black {
            options += " --first black";
        }
        writeln!(self.out, "To go on: connect4 play {moves} {options}")
    }
}
