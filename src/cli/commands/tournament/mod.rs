//! The `connect4 tournament` command, which plays a round robin.

mod formats;
mod standings;

use crate::arena::{MatchGame, fair_openings, round_robin};
use crate::cli::contest::{Contest, ContestArgs, Players, parse_players};
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::options::TextOrJson;
use clap::{Args, value_parser};
use standings::Standings;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

/// Every game stays in memory, at about 400 bytes each.
const MAX_GAMES: usize = 1_000_000;

#[derive(Args)]
pub struct TournamentArgs {
    /// Levels (1 to 12, random, easy, medium, hard or perfect), commands in quotes, kaggle:FILE, or ladder for every level
    #[arg(value_name = "PLAYER", required = true, value_parser = parse_players)]
    players: Vec<Players>,
    /// How many games, for each pair of players
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    #[command(flatten)]
    contest: ContestArgs,
}

pub fn run(args: &TournamentArgs) -> io::Result<ExitStatus> {
    let players = args.players.iter().flat_map(|players| &players.0);
    let (player_count, game_count) = (players.clone().count(), args.games as usize);
    let checked = check_size(player_count, game_count).map_err(Into::into);
    let contest = match checked.and_then(|()| Contest::new(&args.contest, players)) {
        Ok(contest) => contest,
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    let (games, save_status) = play_and_save(&contest, game_count)?;
    if !games.is_empty() {
        let standings = Standings::new(&contest, &games);
        let text = match args.contest.format {
            TextOrJson::Text => formats::to_text(&standings),
            TextOrJson::Json => formats::to_json(&standings),
        };
        io::stdout().write_all(text.as_bytes())?;
    }
    Ok(contest.finish(&games, save_status))
}

fn check_size(player_count: usize, game_count: usize) -> Result<(), String> {
    let pair_count = player_count.saturating_mul(player_count - 1) / 2;
    match pair_count.saturating_mul(game_count) {
        0 => Err("a tournament needs at least two players".to_owned()),
        1..=MAX_GAMES => Ok(()),
        total => Err(format!(
            "that would be {total} games, and the limit is {MAX_GAMES}; lower --games"
        )),
    }
}

/// Saves each game as it ends. If that fails, the tournament goes on without saving.
fn play_and_save(contest: &Contest, game_count: usize) -> io::Result<(Vec<MatchGame>, ExitStatus)> {
    let openings = fair_openings(contest.rules, game_count.div_ceil(2), contest.seed);
    let pairings = round_robin(contest.entrants.len(), game_count, &openings);
    let saving = Mutex::new((contest.saved_games("Tournament")?, ExitStatus::Success));
    let games = contest.play(&pairings, |played| {
        let (saved, status) = &mut *saving.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(Err(error)) = saved
            .as_mut()
            .map(|saved| saved.add(std::slice::from_ref(played)))
        {
            let problem = format!("{error}; the tournament goes on without saving");
            (*saved, *status) = (None, report_problem(ExitStatus::Failure, problem));
        }
        true
    });
    let (_, status) = saving.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((games, status))
}
