//! The `connect4 match` command, which plays computer levels or external programs against each
//! other.

mod args;
mod formats;
mod process;
mod program;
mod results;

pub use args::MatchArgs;

use crate::arena::{self, Contestant, Match, Slips, fair_openings};
use crate::cli::exit::{Exit, complain};
use crate::cli::interrupt;
use crate::cli::options::{self, LEAST_TIME, TextOrJson, seed_or_random};
use crate::cli::progress::Progress;
use crate::computer::PROOF_TIME;
use crate::notation;
use crate::printable::only_printable;
use crate::rules::{Player, Rules};
use args::Entrant;
use program::Program;
use results::Results;
use std::fs::File;
use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Duration;

pub fn run(args: &MatchArgs) -> io::Result<Exit> {
    let rules = match notation::read("", args.rules.hints()) {
        Ok(game) if game.rules().first() == Player::Red => game.rules(),
        Ok(_) => {
            return Ok(complain(
                Exit::BadInput,
                "the players take turns to begin, as Red; leave out --first",
            ));
        }
        Err(error) => return Ok(complain(Exit::BadInput, error)),
    };
    // Open the `--save` file before playing, so that a bad path is found at once. Its contents are
    // replaced only when there are games to save.
    let open = |path| File::options().append(true).create(true).open(path);
    if let Some((path, Err(why))) = args.save.as_ref().map(|path| (path, open(path))) {
        let name = only_printable(&path.to_string_lossy());
        return Ok(complain(
            Exit::BadInput,
            format_args!("cannot write {name}: {why}"),
        ));
    }
    interrupt::listen();
    interrupt::listen_for_termination();
    let results = play(args, rules, seed_or_random(args.seed)?);
    if !results.rounds.is_empty() {
        if let Some(path) = &args.save {
            let games = results.rounds.iter().flat_map(|(_, games)| games);
            let lines = games.map(|played| formats::position(&played.game) + "\n");
            std::fs::write(path, String::from_iter(lines))?;
        }
        let text = match args.format {
            TextOrJson::Text => formats::text(&results),
            TextOrJson::Json => formats::json(&results),
        };
        io::stdout().write_all(text.as_bytes())?;
    }
    Ok(match interrupt::has_come() {
        true => complain(
            Exit::Interrupted,
            "interrupted; only the games that were finished count",
        ),
        false => Exit::Done,
    })
}

fn play(args: &MatchArgs, rules: Rules, seed: u64) -> Results<'_> {
    let (player, opponents, threads) = (
        &args.player,
        &args.opponents.0,
        options::threads(args.threads),
    );
    let games = args
        .games
        .unwrap_or(if opponents.len() > 1 { 20 } else { 40 }) as usize;
    let openings = fair_openings(rules, games.div_ceil(2) * opponents.len(), seed);
    let progress = Mutex::new((
        Progress::new("{msg} {wide_bar} {percent}% {elapsed}", true),
        0,
    ));
    // Each game advances the progress bar twice: once when it is played, and once when it is
    // reviewed.
    let goes_on = |doing: &str| {
        if let Ok((progress, done)) = progress.lock().as_deref_mut() {
            *done += 1;
            progress.show(doing, *done as f32 / (2 * games * opponents.len()) as f32);
        }
        !interrupt::has_come()
    };
    let mut rounds = Vec::new();
    for (index, opponent) in opponents
        .iter()
        .enumerate()
        .take_while(|_| !interrupt::has_come())
    {
        let mut openings = openings.clone();
        let used = index * games.div_ceil(2) % openings.len();
        openings.rotate_left(used);
        let (openings, seed) = (&openings[..], seed.wrapping_add((index * games) as u64));
        let contestants = || [player, opponent].map(|entrant| contestant(entrant, args.time));
        let played = Match {
            openings,
            games,
            seed,
            threads,
        }
        .play(contestants, || goes_on("Playing"));
        rounds.extend((!played.is_empty()).then_some((opponent, played)));
    }
    let place = usize::from(matches!(
        (player, &opponents[0]),
        (Entrant::Level(_), Entrant::Command(_))
    ));
    let all = Vec::from_iter(rounds.iter().flat_map(|(_, games)| games.clone()));
    let slips = Slips::of(&all, place, threads, || goes_on("Reviewing"));
    Results {
        rules,
        seed,
        player,
        rounds,
        reviewed: ([player, &opponents[0]][place], slips),
    }
}

fn contestant(entrant: &Entrant, time: Duration) -> Contestant<'_> {
    match entrant {
        Entrant::Level(level) => arena::computer(*level, time.clamp(LEAST_TIME, PROOF_TIME)),
        Entrant::Command(command) => {
            let mut program = Program::new(command, time);
            Box::new(move |game, _| program.choose(game))
        }
    }
}
