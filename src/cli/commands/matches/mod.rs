//! The `connect4 match` command, which plays computer levels or external programs against each
//! other.

mod args;
mod formats;
mod results;

pub use args::MatchArgs;

use crate::arena::{MatchGame, fair_openings, gauntlet};
use crate::cli::contest::{Contest, is_withdrawal};
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::options::TextOrJson;
use results::MatchReport;
use std::io::{self, Write};

pub fn run(args: &MatchArgs) -> io::Result<ExitStatus> {
    let players = std::iter::once(&args.player).chain(&args.opponents.0);
    let contest = match Contest::new(&args.contest, players) {
        Ok(contest) => contest,
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    let games = play(args, &contest);
    let mut save_status = ExitStatus::Success;
    if !games.is_empty() {
        // The games are saved before the result is printed, in case the output has been closed.
        if let Some(mut saved) = contest.saved_games("Match")?
            && let Err(error) = saved.add(&games)
        {
            save_status = report_problem(ExitStatus::Failure, error);
        }
        let report = MatchReport::new(&contest, &games);
        let text = match args.contest.format {
            TextOrJson::Text if report.error.is_some() => String::new(),
            TextOrJson::Text => formats::to_text(&report),
            TextOrJson::Json => formats::to_json(&report),
        };
        io::stdout().write_all(text.as_bytes())?;
    }
    Ok(contest.finish(&games, save_status))
}

fn play(args: &MatchArgs, contest: &Contest) -> Vec<MatchGame> {
    let opponent_count = args.opponents.0.len();
    let default_game_count = if opponent_count > 1 { 20 } else { 40 };
    let game_count = args.games.unwrap_or(default_game_count) as usize;
    let opening_count = game_count.div_ceil(2) * opponent_count;
    let openings = fair_openings(contest.rules, opening_count, contest.seed);
    contest.play(&gauntlet(opponent_count, game_count, &openings), |played| {
        !played.forfeit.as_ref().is_some_and(is_withdrawal)
    })
}
