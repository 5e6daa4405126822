//! The `connect4 match` command, which plays computer levels or external programs against each
//! other.

mod args;
mod formats;
mod process;
mod program;
mod results;
mod saved_games;

pub use args::MatchArgs;

use crate::arena::{self, Contestant, MatchPlan, MisplayReport, fair_openings};
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::interrupt;
use crate::cli::options::{self, TextOrJson, seed_or_random};
use crate::cli::progress::Progress;
use crate::cli::save::SaveFile;
use crate::clock::MIN_TIME_LIMIT;
use crate::computer::DEFAULT_PERFECT_TIME_LIMIT;
use crate::notation;
use crate::rules::{Player, Rules};
use args::PlayerSpec;
use program::ExternalProgram;
use results::MatchReport;
use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Duration;

pub fn run(args: &MatchArgs) -> io::Result<ExitStatus> {
    let rules = match notation::read("", args.rules.hints()) {
        Ok(game) if game.rules().first() == Player::Red => game.rules(),
        Ok(_) => {
            return Ok(report_problem(
                ExitStatus::BadInput,
                "the players take turns to begin, as Red; leave out --first",
            ));
        }
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    let save_file = match args.save.as_deref().map(SaveFile::new).transpose() {
        Ok(save_file) => save_file,
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    interrupt::install_ctrl_c_handler();
    interrupt::install_termination_handlers();
    let report = play_matches(args, rules, seed_or_random(args.seed)?);
    let mut exit_status = ExitStatus::Success;
    if !report.games_by_opponent.is_empty() {
        // The games are saved before the result is printed, in case the output has been closed.
        let title = format!("Match with seed {}", report.seed);
        if let Some(file) = &save_file
            && let Err(error) = saved_games::save_games(file, &title, report.games())
        {
            exit_status = report_problem(ExitStatus::Failure, error);
        }
        let text = match args.format {
            TextOrJson::Text => formats::to_text(&report),
            TextOrJson::Json => formats::to_json(&report),
        };
        io::stdout().write_all(text.as_bytes())?;
    }
    Ok(match interrupt::is_interrupted() {
        true => report_problem(
            ExitStatus::Interrupted,
            "interrupted; only the games that were finished count",
        ),
        false => exit_status,
    })
}

fn play_matches(args: &MatchArgs, rules: Rules, seed: u64) -> MatchReport<'_> {
    let (player, opponents, threads) = (
        &args.player,
        &args.opponents.0,
        options::thread_count(args.threads),
    );
    let game_count = args
        .games
        .unwrap_or(if opponents.len() > 1 { 20 } else { 40 }) as usize;
    let openings = fair_openings(rules, game_count.div_ceil(2) * opponents.len(), seed);
    let progress = Mutex::new((
        Progress::new("{msg} {wide_bar} {percent}% {elapsed}", true),
        0,
    ));
    // Each game advances the progress bar twice: once when it is played, and once when it is
    // reviewed.
    let should_continue = |progress_message: &str| {
        if let Ok((progress, done)) = progress.lock().as_deref_mut() {
            *done += 1;
            progress.show(
                progress_message,
                *done as f32 / (2 * game_count * opponents.len()) as f32,
            );
        }
        !interrupt::is_interrupted()
    };
    let mut games_by_opponent = Vec::new();
    for (index, opponent) in opponents
        .iter()
        .enumerate()
        .take_while(|_| !interrupt::is_interrupted())
    {
        let mut openings = openings.clone();
        let used_opening_count = index * game_count.div_ceil(2) % openings.len();
        openings.rotate_left(used_opening_count);
        let (openings, seed) = (
            &openings[..],
            seed.wrapping_add((index * game_count) as u64),
        );
        let contestants = || [player, opponent].map(|spec| new_contestant(spec, args.time));
        let played = MatchPlan {
            openings,
            game_count,
            seed,
            threads,
        }
        .play(contestants, || should_continue("Playing"));
        games_by_opponent.extend((!played.is_empty()).then_some((opponent, played)));
    }
    let reviewed_index = usize::from(matches!(
        (player, &opponents[0]),
        (PlayerSpec::Level(_), PlayerSpec::Command(_))
    ));
    let all_games = Vec::from_iter(
        games_by_opponent
            .iter()
            .flat_map(|(_, games)| games.clone()),
    );
    let misplays = MisplayReport::for_contestant(&all_games, reviewed_index, threads, || {
        should_continue("Reviewing")
    });
    MatchReport {
        rules,
        seed,
        player,
        games_by_opponent,
        reviewed_player_and_misplays: ([player, &opponents[0]][reviewed_index], misplays),
    }
}

fn new_contestant(spec: &PlayerSpec, time_per_move: Duration) -> Contestant<'_> {
    match spec {
        PlayerSpec::Level(level) => arena::computer_contestant(
            *level,
            time_per_move.clamp(MIN_TIME_LIMIT, DEFAULT_PERFECT_TIME_LIMIT),
        ),
        PlayerSpec::Command(command) => {
            let mut program = ExternalProgram::new(command, time_per_move);
            Box::new(move |game, _| program.choose_column(game))
        }
    }
}
