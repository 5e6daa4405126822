//! Random games read back exactly as they were written, many to a file.

use super::read_file;
use connect_four::internals::pgn::{Annotation, MoveMark, PgnGame};
use connect_four::rules::{Game, Outcome, Player, Rules};
use fastrand::Rng;

/// Pieces of text that mean something in PGN, or that normalising would change, between bars.
const PIECES: &str = "{|}|{{|}}|\\|\\\\|\"|\\\"|[|]|\"]|(|)|;|%|#|$1|?|????.??.??|*|1-0| | |  |\n|\n\n|\n%|\n```\n|\
    \n[Event \"x\"]\n|\n1. d1 |?pos=44|C:\\games\\|…|！|“|”|\u{a0}|\u{200d}|❤\u{fe0f}|é|棋|d1|\
    some words that fill a good part of a line|word";

fn random_text(rng: &mut Rng) -> String {
    let pieces = Vec::from_iter(PIECES.split('|'));
    let mut text = String::new();
    for _ in 0..rng.usize(1..12) {
        match rng.u8(..10) {
            0 => text.push(rng.char('\u{3000}'..'\u{fe00}')),
            _ => text += rng.choice(&pieces).unwrap(),
        }
    }
    text.trim().to_owned()
}

fn random_rules(rng: &mut Rng) -> Rules {
    let first = rng.choice(Player::BOTH).unwrap();
    let mut attempt = || {
        Rules::new(
            rng.usize(Rules::SIDES),
            rng.usize(Rules::SIDES),
            rng.usize(Rules::LINES),
        )
    };
    std::iter::repeat_with(&mut attempt)
        .find_map(Result::ok)
        .unwrap()
        .with_first(first)
}

fn played_on(mut game: Game, move_count: usize, rng: &mut Rng) -> Game {
    for _ in 0..move_count {
        // A full column, or a game that is over, refuses the move.
        game.play(rng.usize(..game.rules().width())).ok();
    }
    game
}

fn random_game(rng: &mut Rng) -> PgnGame {
    let (rules, length) = (random_rules(rng), rng.choice([0, 1, 2, 9, 150]).unwrap());
    let mut lines = vec![played_on(Game::new(rules), length, rng)];
    for _ in 0..rng.usize(..8) {
        let line = rng.choice(&lines).unwrap();
        let start = line.prefix(rng.usize(..line.moves().len() + 2));
        lines.push(played_on(start, rng.usize(1..6), rng));
    }
    let mut game = PgnGame::from(lines[0].clone());
    let results = [None, Some(Outcome::Draw), Some(Outcome::Win(rules.first()))];
    game.result = game.result.or(rng.choice(results).unwrap());
    game.setup_move_count = rng.usize(..=game.game.moves().len()) * rng.usize(..2);
    for name in ["Event", "Red", "Black", "Date", "Own_tag2"] {
        if rng.bool() {
            game.set_tag(name, &random_text(rng).replace('\n', " "));
        }
    }
    for _ in 0..rng.usize(..8) {
        let moves = rng.choice(&lines).unwrap().moves();
        let moves = moves[..rng.usize(..=moves.len())].to_vec();
        let annotation = Annotation {
            note: if rng.u8(..4) > 0 {
                random_text(rng)
            } else {
                String::new()
            },
            mark: rng
                .choice(MoveMark::ALL)
                .filter(|_| rng.bool() && !moves.is_empty()),
        };
        if !annotation.is_empty() {
            game.annotations.insert(moves, annotation);
        }
    }
    game.variations = lines[1..]
        .iter()
        .map(|line| line.moves().to_vec())
        .collect();
    game
}

/// Sorts the variations, and drops those that add no move to the game.
fn with_sorted_variations(mut game: PgnGame) -> PgnGame {
    let all = game.variations.clone();
    game.variations.retain(|line| {
        let begins_other = all
            .iter()
            .any(|other| other != line && other.starts_with(line));
        !begins_other && !game.game.moves().starts_with(line)
    });
    game.variations.sort();
    game.variations.dedup();
    game
}

#[test]
fn random_games_read_back_the_same() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let games = Vec::from_iter((0..rng.usize(1..20)).map(|_| random_game(rng)));
        let texts = Vec::from_iter(games.iter().map(PgnGame::to_string));
        let file = texts.join(rng.choice(["\n", ""]).unwrap());
        let file = file.replace('\n', rng.choice(["\n", "\r\n", "\r"]).unwrap());
        let read = read_file(&file, None);
        assert_eq!(read.len(), games.len(), "seed {seed}: {file}");
        for ((read, game), text) in read.into_iter().zip(games).zip(texts) {
            let read = read.unwrap_or_else(|error| panic!("seed {seed}: {error}: {text}"));
            assert_eq!(read.to_string(), text, "seed {seed}");
            assert_eq!(
                with_sorted_variations(read),
                with_sorted_variations(game),
                "seed {seed}: {text}"
            );
        }
    }
}

#[test]
fn a_game_with_thousands_of_variations_reads_back_the_same() {
    let rng = &mut Rng::with_seed(1);
    let mut game = PgnGame::from(played_on(Game::new(Rules::STANDARD), 20, rng));
    for number in 0..5000 {
        let line = played_on(game.game.prefix(4), 12, rng).moves().to_vec();
        let note = format!("Line {number}. {}", "More words. ".repeat(20))
            .trim()
            .to_owned();
        game.annotations
            .insert(line.clone(), Annotation { note, mark: None });
        game.variations.push(line);
    }
    let read = super::game(&game.to_string());
    assert!(with_sorted_variations(read) == with_sorted_variations(game));
}
