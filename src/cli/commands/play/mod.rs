//! The `connect4 play` command, which plays a game in the terminal.

mod args;

pub use args::PlayArgs;

use crate::cli::board::{self, Screen, Style};
use crate::cli::exit::{Exit, complain};
use crate::cli::input::Advised;
use crate::cli::options::seed_or_random;
use crate::clock::stopwatch;
use crate::computer::{Level, Thinker};
use crate::notation::file::Lines;
use crate::notation::{interpret, plain, write_moves};
use crate::printable::clean_name;
use crate::rules::{Game, MoveError, Outcome, Player};
use crate::solve::Solver;
use std::io::{self, IsTerminal, Write};
use std::num::IntErrorKind;
use std::time::Duration;

/// On a terminal, the computer's turn lasts at least this long, so that a person can follow the
/// game.
const PAUSE: Duration = Duration::from_millis(600);

pub fn run(args: &PlayArgs) -> io::Result<Exit> {
    let hints = args.position.hints();
    let reading = match interpret(&args.position.text(), hints) {
        Ok(reading) => reading,
        Err(error) => return Ok(complain(Exit::BadInput, Advised::new(error, hints))),
    };
    if reading.grid.is_some() || !reading.ignored.is_empty() {
        complain(Exit::Done, &reading);
    }
    let game = reading.game;
    let screen = Screen::detect();
    let seats = [args.red.0, args.black.0];
    let name = |side: Player| match seats[side.index()] {
        Some(level) => format!("Computer ({side}, {})", level.name()),
        None => side.to_string(),
    };
    let mut game = Match {
        game,
        seats,
        names: Player::BOTH.map(name),
        style: args.style.unwrap_or(if screen.live {
            Style::Pretty
        } else {
            Style::Plain
        }),
        screen,
        solver: Solver::with_book(),
        seeds: fastrand::Rng::with_seed(seed_or_random(args.seed)?),
        input: Lines::new(io::stdin().lock()),
        out: io::stdout().lock(),
        news: String::new(),
    };
    if game.play()?.is_none() {
        game.say_unfinished()?;
    }
    Ok(Exit::Done)
}

struct Match {
    game: Game,
    seats: [Option<Level>; 2],
    names: [String; 2],
    style: Style,
    screen: Screen,
    solver: Solver,
    seeds: fastrand::Rng,
    input: Lines<'static>,
    out: io::StdoutLock<'static>,
    /// The message about the computer's last move. It is printed above the next board, so that
    /// clearing the screen does not hide it.
    news: String,
}

impl Match {
    /// Plays the game to its end and returns the outcome, or returns `None` if the input ends
    /// first.
    fn play(&mut self) -> io::Result<Option<Outcome>> {
        if self.seats == [None, None] && self.game.outcome().is_none() && !self.ask_names()? {
            return Ok(None);
        }
        loop {
            self.begin_screen()?;
            let board = board::draw(&self.game, self.style, self.screen);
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
            let (name, checker) = (&self.names[side], self.style.checkers()[side]);
            writeln!(self.out, "Current Board\n{board}\n{name} it is your turn.")?;
            writeln!(self.out, "Your pieces are the {checker}'s.")?;
            if let Some(level) = self.seats[side] {
                self.computer_moves(level)?;
            } else if !self.person_moves()? {
                return Ok(None);
            }
        }
    }

    fn begin_screen(&mut self) -> io::Result<()> {
        if self.screen.live {
            self.out.flush()?;
            console::Term::stdout().clear_screen()?;
        } else {
            writeln!(self.out)?;
        }
        write!(self.out, "{}", std::mem::take(&mut self.news))
    }

    /// Asks for both players' names. Returns false if the input ends first.
    fn ask_names(&mut self) -> io::Result<bool> {
        let rules = self.game.rules();
        let (width, line) = (rules.width(), rules.connect());
        writeln!(
            self.out,
            "Take turns to drop a checker in a column, numbered 1 to {width}."
        )?;
        writeln!(
            self.out,
            "The first with {line} in a row, across, up or diagonally, wins.\n"
        )?;
        for turn in 0..2 {
            let Some(name) = self.ask(&format!("Player {} enter your name: ", turn + 1))? else {
                return Ok(false);
            };
            let name = clean_name(name.trim());
            if !name.is_empty() {
                self.names[rules.side_after(turn).index()] = name;
            }
        }
        Ok(true)
    }

    /// Asks for a column until the person enters a legal one, and plays it. Returns false if the
    /// input ends first.
    fn person_moves(&mut self) -> io::Result<bool> {
        let side = self.game.position().to_move().index();
        let prompt = match self.style {
            Style::Xo => format!(
                "Select a column to place your piece ({}): ",
                self.style.checkers()[side]
            ),
            _ => format!(
                "{}, enter the column to drop your checker: ",
                self.names[side]
            ),
        };
        while let Some(line) = self.ask(&prompt)? {
            let typed = clean_name(plain(&line).trim());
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

    fn computer_moves(&mut self, level: Level) -> io::Result<()> {
        self.out.flush()?;
        let position = *self.game.position();
        let clock = stopwatch();
        let thinker = Thinker::new(&position, level, self.seeds.u64(..));
        let choice = thinker
            .ok_or(MoveError::GameOver)
            .map_err(io::Error::other)?
            .finish(&mut self.solver, &clock);
        self.game.play(choice.column).map_err(io::Error::other)?;
        let name = &self.names[position.to_move().index()];
        let doubt = if level == Level::Perfect && !choice.proven {
            " (its best guess, not proven)"
        } else {
            ""
        };
        self.news = format!(
            "{name} drops a checker in column {}{doubt}.\n\n",
            choice.column + 1
        );
        if self.screen.live {
            std::thread::sleep(PAUSE.saturating_sub(clock()));
        }
        Ok(())
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let line = self.input.next_text().map_err(io::Error::other)?;
        // Print the newline ourselves, unless a terminal has already echoed the one that the user
        // typed.
        if line.is_none() || !io::stdin().is_terminal() || !self.out.is_terminal() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    fn say_unfinished(&mut self) -> io::Result<()> {
        writeln!(self.out, "The input ended before the game did.")?;
        if self.game.moves().is_empty() {
            return Ok(());
        }
        let (moves, rules) = (write_moves(&self.game), self.game.rules());
        let (size, line) = (rules.size_label(), rules.connect());
        let [red, black] = self.seats.map(|seat| seat.map_or("human", Level::key));
        let mut options = format!("--size {size} --connect {line} --red {red} --black {black}");
        if rules.first() == Player::Black {
            options += " --first black";
        }
        writeln!(self.out, "To go on: connect4 play {moves} {options}")
    }
}
