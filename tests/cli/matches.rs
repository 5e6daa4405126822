//! Tests `connect4 match`, between the computer's levels. `programs.rs` tests external programs.

use crate::program::{PROGRAM, parse_json_lines, run};
use serde_json::Value;
use std::process::Command;

/// Builds a `connect4 match` command. Each of `players` is passed as one argument, so it may
/// contain spaces.
pub fn match_command(players: [&str; 2], options: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .arg("match")
        .args(players)
        .args(["--seed", "1", "--format", "json"])
        .args(options.split_whitespace());
    command
}

pub fn play_match(players: [&str; 2], options: &str) -> Value {
    run_for_json(&mut match_command(players, options))
}

fn run_for_json(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_seeded_match_repeats_and_plays_varied_drawn_openings_with_both_colours() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.txt");
    let play_and_save = |players, options| {
        let mut command = match_command(players, options);
        run_for_json(command.args(["--games", "20", "--save"]).arg(&file))
    };
    let result = play_and_save(["medium", "easy"], "");
    let saved = std::fs::read_to_string(&file).unwrap();
    assert_eq!(play_and_save(["7", "4"], "--threads 1"), result);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), saved);

    let games = Vec::from_iter(saved.lines());
    let openings = std::collections::BTreeSet::from_iter(games.iter().map(|game| &game[..6]));
    assert!(games.len() == 20 && openings.len() >= 10);
    let mut wins = 0;
    for pair in games.chunks(2) {
        let shared = (4..=6).filter(|&moves| pair[0][..moves] == pair[1][..moves]);
        let starts = String::from_iter(shared.map(|moves| format!("{}\n", &pair[0][..moves])));
        assert!(
            run("solve --file - --lines", starts).1.contains(" 0\n"),
            "{pair:?}"
        );
        // The player who moved last won the game, unless the board is full.
        wins += (0..2)
            .filter(|&side| pair[side].len() % 2 != side && pair[side].len() < 42)
            .count();
    }
    assert!(result["wins"].as_u64().unwrap().abs_diff(wins as u64) <= 1 && wins > 14);
    assert!(result.get("elo_above").unwrap_or(&result["elo"]).as_i64() > Some(100));
    assert_eq!(
        parse_json_lines(&run("review --file - --format json", &saved).1).len(),
        20
    );
}

#[test]
fn a_match_counts_each_kind_of_misplay_and_gives_true_examples() {
    let (random, easy) = (
        play_match(["random", "2"], "--games 30"),
        play_match(["easy", "2"], "--games 30"),
    );
    for kind in ["missed_wins", "missed_blocks"] {
        assert!(easy[kind]["count"] == 0 && easy[kind]["chances"].as_u64() > Some(5));
        for example in random[kind]["examples"].as_array().unwrap() {
            let forced = run(
                &format!("move --level easy {}", example["moves"].as_str().unwrap()),
                "",
            )
            .1;
            assert_ne!(example["played"], forced.trim().parse::<u64>().unwrap());
        }
        assert!(random[kind]["count"].as_u64() > Some(3));
    }
    let example = &random["results_given_away"]["examples"][0];
    let solved = parse_json_lines(
        &run(
            &format!(
                "solve --all --format json {}",
                example["moves"].as_str().unwrap()
            ),
            "",
        )
        .1,
    );
    let sign = |name: &str| {
        solved[0]["scores"][example[name].as_u64().unwrap() as usize - 1]
            .as_i64()
            .unwrap()
            .signum()
    };
    assert!(sign("played") < sign("better"));
}

#[test]
fn the_ladder_rates_a_level_within_one_of_itself() {
    let result = play_match(["3", "ladder"], "--games 20 --size 5x4 --time 60");
    assert!(
        result["nearest"].as_u64().unwrap().abs_diff(3) <= 1,
        "{result}"
    );
    assert_eq!(
        (result["levels"].as_array().unwrap().len(), &result["games"]),
        (12, &240.into())
    );
}

#[test]
fn a_wrong_player_or_file_is_refused_before_any_game() {
    for (args, cause) in [
        ("13 1", "a level from 1 to 12"),
        ("ladder 1", "only be the opponent"),
        ("kaggle:missing.py", "cannot read the file"),
        ("kaggle:src", "give its main.py"),
        ("1 2 --save missing/games.txt", "cannot write"),
    ] {
        let (status, _, errors) = run(&format!("match {args}"), "");
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}
