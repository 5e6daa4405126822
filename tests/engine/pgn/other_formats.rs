//! A record that is not PGN gives a whole game too, with all that it has.

use super::{game, movetext, summaries};
use connect_four::rules::{Outcome, Player};
use serde_json::json;

#[test]
fn a_line_keeps_its_marks_comments_and_result() {
    let lines = "1. d1! d2?! {too slow…} 1-0\n1) d1! d2?? 2) e1 {the idea :)} c1\n4453 {sharp} (8x8, 4 in a row)\n\
                 Red 4, Black 4 (too slow) 0-1\n4455332 0-1";
    assert_eq!(
        summaries(lines, None),
        [
            "1. d1! d2?! {too slow…} 1-0",
            "1. d1! d2?? 2. e1 {the idea :)} 2... c1 *",
            "1. d1 d2 2. e1 c1 {sharp} *",
            "1. d1 d2 {too slow} 0-1",
            "1. d1 d2 2. e1 e2 3. c1 c2 4. b1 1-0",
        ]
    );
}

#[test]
fn fields_give_the_names_the_result_and_a_note() {
    for text in [
        "Red,Black,moves,winner,note\nAnn,Bob,44,black,Left early.",
        r#"{"red": "Ann", "yellow": "Bob", "moves": "44", "result": "0-1", "comment": "Left early."}"#,
    ] {
        let read = game(text);
        assert_eq!(
            (read.tag("Red"), read.tag("Black")),
            (Some("Ann"), Some("Bob"))
        );
        assert_eq!(movetext(&read), "1. d1 d2 {Left early.} 0-1");
    }
}

#[test]
fn a_field_may_hold_a_game_in_pgn() {
    let in_table = game("id,moves\n1,\"[Red \"\"Ann\"\"]\n[Black \"\"Bob\"\"]\n1. d1 (1. e1)\"");
    let read = game(r#"{"moves": "[Red \"Ann\"]\n\n1. d1 (1. e1) *", "black": "Bob"}"#);
    assert_eq!(
        (read.tag("Red"), read.tag("Black")),
        (Some("Ann"), Some("Bob"))
    );
    assert_eq!(movetext(&read), "1. d1 (1. e1) *");
    assert_eq!(in_table, read);
}

#[test]
fn a_grid_gives_set_up_moves() {
    assert_eq!(game("7/7/7/7/3y3/2yrr2").setup_move_count, 4);
}

#[test]
fn a_replay_gives_its_teams_and_a_forfeit() {
    let step = |board: [u8; 9]| json!([{"observation": {"board": board}}, {}]);
    for (statuses, rewards, winner, termination) in [
        (
            ["DONE", "TIMEOUT"],
            json!([0, null]),
            Some(Player::Red),
            Some("time forfeit"),
        ),
        (
            ["INVALID", "DONE"],
            json!([null, 0]),
            Some(Player::Black),
            Some("rules infraction"),
        ),
        (["ERROR", "ERROR"], json!([null, null]), None, None),
        (["INACTIVE", "ACTIVE"], json!([0, 0]), None, None),
    ] {
        let replay = json!({
            "configuration": {"columns": 3, "rows": 3, "inarow": 3},
            "info": {"EpisodeId": 71, "TeamNames": ["Ann", "Bob"]},
            "statuses": statuses,
            "rewards": rewards,
            "steps": [step([0; 9]), step([0, 0, 0, 0, 0, 0, 0, 1, 0])],
        });
        let read = game(&replay.to_string());
        assert_eq!(
            ["Red", "Black", "GameId"].map(|name| read.tag(name).unwrap()),
            ["Ann", "Bob", "kaggle-71"]
        );
        assert_eq!(read.result, winner.map(Outcome::Win));
        assert_eq!(read.tag("Termination"), termination);
    }
}
