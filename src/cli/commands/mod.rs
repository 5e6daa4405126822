//! The subcommands of `connect4`. Each has its own module, with its arguments and its output
//! formats.

mod analyze;
mod matches;
mod moves;
mod play;
mod positions;
mod puzzles;
mod review;
mod solve;
mod tic_tac_toe;
mod tournament;

use super::exit::ExitStatus;
use clap::{CommandFactory, Parser, Subcommand};
use std::io::{self, Write};

/// Play Connect Four, count every way a game can go, and solve it.
#[derive(Parser)]
#[command(
    name = "connect4",
    bin_name = "connect4",
    version,
    after_help = "\
Examples:
  connect4 play --black hard       play against the computer
  connect4 analyze --size 4x4      net wins for each first move
  connect4 solve 4453 --all        each column's score under perfect play
  connect4 move 4453               the best column
  connect4 review 5152535          each move's grade, and why
  connect4 match ./agent ladder    how strong your own program is

Exit status: 0 done; 1 a check failed or a limit was reached; 2 bad input."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game, against a friend or the computer
    #[command(after_help = "\
In place of a column, enter save FILE to save the game, or quit to stop.

Examples:
  connect4 play
  connect4 play --size 8x8 --black random --style xo
  connect4 play 4453 --red perfect --black hard --seed 1
  connect4 play --black hard --save games.pgn
  connect4 play --file games.pgn --save games.pgn")]
    Play(play::PlayArgs),
    /// Count each column's net wins: games Red wins minus games Black wins
    #[command(after_help = "\
Examples:
  connect4 analyze --size 3x3 --format classic
  connect4 analyze --size 4x4 --check my-output.txt
  connect4 analyze --size 4x4 --check reports/ --format csv
  connect4 analyze --size 4x4 --file roster.csv --check reports/
  connect4 analyze --size 3x3 --depth 2 --format dot | dot -Tsvg > tree.svg
  connect4 analyze 4453 --time 2
  connect4 analyze --size 6x5 --no-book --scratch /var/tmp
  connect4 analyze --file positions.txt --format csv")]
    Analyze(analyze::AnalyzeArgs),
    /// Find the result of perfect play
    #[command(after_help = "\
The score is for the side to move: 0 is a draw, a win is positive, and a sooner win is higher.

Examples:
  connect4 solve 4453
  connect4 solve --all
  connect4 solve 4455 --line
  connect4 solve --size 6x5 --weak
  connect4 solve --check --file scored.txt")]
    Solve(solve::SolveArgs),
    /// Choose the computer's move
    #[command(after_help = "\
Examples:
  connect4 move 4453
  connect4 move --size 8x8 --level hard --seed 1
  connect4 move --file - --lines --columns-from 0")]
    Move(moves::MoveArgs),
    /// Grade a game's moves, say why, and find the one that decided it
    #[command(after_help = "\
Examples:
  connect4 review 444444363333555555611177772
  connect4 review --size 8x8 4455637 --time 1
  connect4 review --file games.txt --format json
  connect4 review --file games.pgn --save reviewed.pgn")]
    Review(review::ReviewArgs),
    /// Make puzzles: positions with only one move that wins, or only one that draws
    #[command(after_help = "\
Each line of text is MOVES SOLUTION THEME DIFFICULTY, with a difficulty from 1 to 5.

Examples:
  connect4 puzzles
  connect4 puzzles --theme zugzwang --count 5 --seed 1
  connect4 puzzles --size 6x5 --format json")]
    Puzzles(puzzles::PuzzlesArgs),
    /// Deal different positions, such as one for each student of a class
    #[command(after_help = "\
Each line is a position's moves, with columns from 1. None is over, none has a win in one, and no two are mirror images.

Examples:
  connect4 positions --count 30 --size 4x4 --seed 1
  connect4 positions --count 100000 --checkers 8-20")]
    Positions(positions::PositionsArgs),
    /// Play two players against each other, and rate the first
    #[command(after_help = "\
A program reads a position a line, as moves from 1 such as 4453, and prints a column from 1.

Examples:
  connect4 match hard medium
  connect4 match 'python3 my_agent.py' 5 --games 100 --save games.pgn
  connect4 match ./my-agent ladder
  connect4 match kaggle:submission.py ladder")]
    Match(matches::MatchArgs),
    /// Play a round robin, and rate all the players
    #[command(after_help = "\
The players are those of match.

Examples:
  connect4 tournament easy medium hard
  connect4 tournament kaggle:ann.py kaggle:bob.py ./my-agent 7 --games 10 --save games.pgn")]
    Tournament(tournament::TournamentArgs),
    /// Print the report of the tic-tac-toe program that the class exercise starts from
    TicTacToe,
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(connect4 completions bash)")]
    Completions {
        #[arg(value_enum)]
        shell: clap_complete::Shell,
    },
}

pub fn run(command: &'static mut Command) -> io::Result<ExitStatus> {
    match command {
        Command::Play(args) => play::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Move(args) => moves::run(args),
        Command::Review(args) => review::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Positions(args) => positions::run(args),
        Command::Match(args) => matches::run(args),
        Command::Tournament(args) => tournament::run(args),
        Command::TicTacToe => tic_tac_toe::run(),
        Command::Completions { shell } => {
            // Generate the script into a buffer, because `clap_complete` panics if it writes to a
            // closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "connect4", &mut script);
            io::stdout()
                .write_all(&script)
                .map(|()| ExitStatus::Success)
        }
    }
}
