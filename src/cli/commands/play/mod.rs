//! The `connect4 play` command, which plays a game in the terminal.

mod args;
mod game_file;
mod saver;
mod start;

pub use args::PlayArgs;

use crate::cli::board::{self, BoardStyle, TerminalCapabilities};
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::options::seed_or_random;
use crate::cli::save::computer_level;
use crate::clock::stopwatch;
use crate::computer::{DEFAULT_PERFECT_TIME_LIMIT, Level, choose_move};
use crate::notation::file::LineReader;
use crate::notation::pgn::PgnGame;
use crate::notation::{strip_ansi_and_normalise, write_moves};
use crate::printable::sanitise_name;
use crate::rules::{Game, MoveError, Outcome, Player};
use crate::solve::Solver;
use saver::{Saved, Saver};
use start::Start;
use std::io::{self, IsTerminal, Write};
use std::num::IntErrorKind;
use std::time::Duration;

/// On a terminal, the computer's turn lasts at least this long, so that a person can follow the
/// game.
const MIN_COMPUTER_TURN_TIME: Duration = Duration::from_millis(600);

const COMMANDS_HINT: &str = "Enter save FILE to save the game, or quit to stop.\n\n";

pub fn run(args: &'static PlayArgs) -> io::Result<ExitStatus> {
    let start = match Start::from_args(args) {
        Ok(start) => start,
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    let computer_levels = Player::BOTH.map(|side| computer_level(&start.game, side));
    let name = |side: Player| match (
        computer_levels[side.index()],
        start.game.tag(PgnGame::name_tag(side)),
    ) {
        (Some(level), _) => format!("Computer ({side}, {})", level.name()),
        (None, Some(name)) => sanitise_name(name),
        (None, None) => side.to_string(),
    };
    let (game, names) = (start.game.game.clone(), Player::BOTH.map(name));
    let saver = Saver::new(start);
    if let Some(Err(error)) = args.save.as_deref().map(|path| saver.use_file(path)) {
        return Ok(report_problem(ExitStatus::BadInput, error));
    }
    let terminal = TerminalCapabilities::detect();
    let has_person_at_keyboard = computer_levels.contains(&None) && io::stdin().is_terminal();
    let mut game = TerminalGame {
        game,
        computer_levels,
        names,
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
        next_screen_message: if has_person_at_keyboard {
            COMMANDS_HINT
        } else {
            ""
        }
        .to_owned(),
        saver,
    };
    let stop = game.play(args.file.is_none());
    // The game is saved even if the input or the output has failed.
    let saved = game.saver.save();
    game.print_parting_words(stop?, &saved)?;
    Ok(match saved {
        Saved::Failed => ExitStatus::Failure,
        _ => ExitStatus::Success,
    })
}

/// Returns the index of the column that a person calls `number`, or `None` if `number` is below 1.
fn column_index(number: i64) -> Option<usize> {
    usize::try_from(number).ok()?.checked_sub(1)
}

/// Why play stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    GameOver,
    Quit,
    InputEnded,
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
    /// A message, such as one about the computer's last move, that is printed above the next board,
    /// so that clearing the screen does not hide it.
    next_screen_message: String,
    saver: Saver,
}

impl TerminalGame {
    fn play(&mut self, may_ask_names: bool) -> io::Result<Stop> {
        if may_ask_names
            && self.computer_levels == [None, None]
            && self.game.outcome().is_none()
            && !self.ask_names()?
        {
            return Ok(Stop::InputEnded);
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
                return Ok(Stop::GameOver);
            }
            let side = self.game.position().to_move().index();
            let (name, checker) = (&self.names[side], self.style.checker_symbols()[side]);
            writeln!(self.out, "Current Board\n{board}\n{name} it is your turn.")?;
            writeln!(self.out, "Your pieces are the {checker}'s.")?;
            if let Some(level) = self.computer_levels[side] {
                self.play_computer_move(level)?;
            } else if let Some(stop) = self.play_human_move()? {
                return Ok(stop);
            }
            self.saver.record_moves(&self.game);
        }
    }

    fn start_new_screen(&mut self) -> io::Result<()> {
        if self.terminal.supports_escapes {
            self.out.flush()?;
            console::Term::stdout().clear_screen()?;
        } else {
            writeln!(self.out)?;
        }
        write!(
            self.out,
            "{}",
            std::mem::take(&mut self.next_screen_message)
        )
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
                let side = rules.side_to_move_after(turn);
                self.saver.record_name(side, &name);
                self.names[side.index()] = name;
            }
        }
        Ok(true)
    }

    /// Asks for a column until the person enters a legal one, and plays it. Returns why play
    /// stops, if it stops first.
    fn play_human_move(&mut self) -> io::Result<Option<Stop>> {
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
            let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
            if word.eq_ignore_ascii_case("quit") {
                return Ok(Some(Stop::Quit));
            } else if word.eq_ignore_ascii_case("save") {
                self.save_now(rest.trim().trim_matches(['"', '\'']))?;
                continue;
            }
            let typed = sanitise_name(strip_ansi_and_normalise(&line).trim());
            let problem = match typed.parse::<i64>() {
                Ok(number) => match column_index(number).map(|column| self.game.play(column)) {
                    Some(Ok(())) => return Ok(None),
                    Some(Err(MoveError::ColumnFull(_))) => {
                        "is not a legal column. That column is full"
                    }
                    _ => "is not a valid column",
                },
                Err(error) => match error.kind() {
                    IntErrorKind::Empty => continue,
                    IntErrorKind::InvalidDigit => "is not an integer",
                    _ => "is not a valid column",
                },
            };
            writeln!(self.out, "{typed} {problem}.")?;
        }
        Ok(Some(Stop::InputEnded))
    }

    /// Saves the game in the file called `name` or, if that is empty, in the file that is in use.
    fn save_now(&mut self, name: &str) -> io::Result<()> {
        if !name.is_empty()
            && let Err(error) = self.saver.use_file(name.as_ref())
        {
            report_problem(ExitStatus::BadInput, error);
            return Ok(());
        }
        match self.saver.save() {
            Saved::In(name) => writeln!(
                self.out,
                "The game is saved in {name}, and will be again when play stops."
            ),
            Saved::NoMoves => writeln!(
                self.out,
                "There are no moves yet. The game will be saved when play stops."
            ),
            Saved::NoFile => writeln!(self.out, "Name a file, as in: save games.pgn"),
            Saved::Failed => Ok(()),
        }
    }

    fn play_computer_move(&mut self, level: Level) -> io::Result<()> {
        self.out.flush()?;
        let position = *self.game.position();
        let clock = stopwatch();
        let (seed, time) = (self.seeds.u64(..), DEFAULT_PERFECT_TIME_LIMIT);
        let choice = choose_move(&position, level, seed, &mut self.solver, time)
            .ok_or_else(|| io::Error::other(MoveError::GameOver))?;
        self.game.play(choice.column).map_err(io::Error::other)?;
        let name = &self.names[position.to_move().index()];
        let unproven_note = if level == Level::Perfect && !choice.proven {
            " (its best guess, not proven)"
        } else {
            ""
        };
        self.next_screen_message += &format!(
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

    fn print_parting_words(&mut self, stop: Stop, saved: &Saved) -> io::Result<()> {
        if stop == Stop::InputEnded {
            writeln!(self.out, "The input ended before the game did.")?;
        }
        if let Saved::In(name) = saved {
            writeln!(self.out, "The game is saved in {name}.")?;
        }
        if stop == Stop::GameOver || self.game.moves().is_empty() {
            return Ok(());
        }
        let arguments = match saved {
            Saved::In(name) => {
                let name = shlex::try_quote(name).map_err(io::Error::other)?;
                format!("--file {name} --save {name}")
            }
            _ => self.position_and_players_as_arguments(),
        };
        writeln!(self.out, "To go on: connect4 play {arguments}")
    }

    fn position_and_players_as_arguments(&self) -> String {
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
        format!("{moves} {options}")
    }
}
