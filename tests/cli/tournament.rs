//! Tests `connect4 tournament`.

use crate::program::{parse_json_lines, run, run_in};
use serde_json::Value;

const TOURNAMENT: &str = "tournament 3 medium random 5 --games 8 --seed 1";

fn field<'a>(records: &'a [Value], name: &str) -> Vec<&'a Value> {
    records.iter().map(|record| &record[name]).collect()
}

#[test]
fn the_standings_add_up_put_the_best_first_and_repeat_on_any_number_of_threads() {
    let (status, out, _) = run(&format!("{TOURNAMENT} --format json"), "");
    assert_eq!(
        run(&format!("{TOURNAMENT} --format json --threads 1"), "").1,
        out
    );
    assert!(status == 0 && out.starts_with(r#"{"player":"medium","games":24,"wins":"#));
    let records = parse_json_lines(&out);
    assert_eq!(field(&records, "player"), ["medium", "5", "3", "random"]);
    let numbers = |name| {
        field(&records, name)
            .into_iter()
            .map(|value| value.as_i64().unwrap())
    };
    assert_eq!(numbers("wins").sum::<i64>(), numbers("losses").sum::<i64>());
    assert!(numbers("elo").rev().is_sorted() && numbers("elo").sum::<i64>().abs() <= 2);
    // Random loses every game, which leaves its rating the least certain.
    assert_eq!(records[3]["losses"], 24);
    assert!(
        numbers("elo_margin")
            .take(3)
            .all(|margin| (80..500).contains(&margin))
    );
    assert!(records[3]["elo_margin"].as_i64() > Some(500));
    for record in &records {
        let against = record["against"].as_array().unwrap();
        assert_eq!(field(against, "games"), [8; 3]);
        let wins = field(against, "wins").into_iter().filter_map(Value::as_u64);
        assert_eq!(record["wins"], wins.sum::<u64>());
    }

    let text = run(TOURNAMENT, "").1;
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let (best, second) = (&records[0], &records[0]["against"][0]);
    let points = second["wins"].as_f64().unwrap() + second["draws"].as_f64().unwrap() / 2.0;
    assert!(
        words.contains(&format!("1 Level 7 (Medium) - {points}/8 ")),
        "{text}"
    );
    assert!(words.contains(&format!(
        " 0 +{} ± {} 2 Level 5",
        best["elo"], best["elo_margin"]
    )));
}

#[test]
fn the_saved_games_replace_the_file_and_have_the_results_of_the_standings() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.pgn");
    std::fs::write(&file, "old text").unwrap();
    let (_, out, _) = run_in(
        folder.path(),
        &format!("{TOURNAMENT} --format json --save games.pgn"),
    );
    let pgn = std::fs::read_to_string(file).unwrap();
    let games = Vec::from_iter(pgn.split("[Event \"Tournament with seed 1\"]"));
    assert_eq!((games[0], games.len()), ("", 1 + 48));
    let is_won_by_medium = |game: &&&str| {
        [("Red", "1-0"), ("Black", "0-1")]
            .iter()
            .any(|(side, result)| {
                game.contains(&format!("[{side} \"Computer: Medium\"]"))
                    && game.contains(&format!("[Result \"{result}\"]"))
            })
    };
    assert_eq!(
        parse_json_lines(&out)[0]["wins"],
        games.iter().filter(is_won_by_medium).count()
    );
    let (status, solved, _) = run_in(folder.path(), "solve --file games.pgn");
    assert_eq!((status, solved.lines().count()), (0, 48));
}

#[test]
fn too_few_players_or_too_many_games_are_refused() {
    for (args, cause) in [
        ("easy", "at least two players"),
        ("ladder --games 100000", "the limit is 1000000"),
        ("1 2 --save missing/games.pgn", "cannot write"),
    ] {
        let (status, _, errors) = run(&format!("tournament {args}"), "");
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_does_not_lose_the_standings() {
    let (status, out, errors) = run(&format!("{TOURNAMENT} --save /dev/full"), "");
    assert_eq!((status, out), (1, run(TOURNAMENT, "").1));
    assert_eq!(errors.matches("cannot write /dev/full").count(), 1);
}

#[cfg(unix)]
#[test]
fn a_broken_player_changes_nobody_elses_rating() {
    use crate::program::{command, run_to_end};
    // These programs play the same game from the same opening, whatever the seed of that game.
    let first_open = |order: &str| {
        format!(
            "while read m; do for c in {order}; do case $m in *$c*$c*$c*$c*$c*$c*) ;; *) echo $c; break;; esac; done; done"
        )
    };
    let sound = ["4 3 5 2 6 1 7", "1 2 3 4 5 6 7", "6 4 2 7 5 3 1"].map(first_open);
    let play = |broken: &[&str]| {
        let mut command = command("tournament --games 6 --seed 1 --time 600 --format json");
        let (status, out, _) = run_to_end(command.args(broken).args(&sound), "");
        (status, parse_json_lines(&out))
    };
    let ((0, without), (1, with)) = (play(&[]), play(&["exit 3"])) else {
        panic!("only a broken player is an error")
    };
    for name in ["player", "elo", "elo_margin", "losses", "forfeits"] {
        assert_eq!(field(&with[..3], name), field(&without, name));
    }
    let broken = &with[3];
    assert!(broken["forfeits"] == 18 && broken["elo"].is_null());
    assert!(broken["error"].as_str().unwrap().contains("exit status: 3"));
}

#[cfg(unix)]
#[test]
fn each_game_is_saved_as_it_ends_and_ctrl_c_prints_the_standings_so_far() {
    use crate::program::{command, let_children_receive_signals};
    let_children_receive_signals();
    let folder = tempfile::tempdir().unwrap();
    // The first game is between the two levels. The program then copies the file, and interrupts.
    let program = "cp games.pgn copy.pgn; kill -INT $PPID; sleep 600";
    let mut command = command("tournament --threads 1 --time 600 --save games.pgn --format json");
    let output = command
        .args([program, "easy", "hard"])
        .current_dir(&folder)
        .output()
        .unwrap();
    let records = parse_json_lines(&String::from_utf8(output.stdout).unwrap());
    assert_eq!(field(&records, "games"), [1, 1, 0]);
    assert!(records[2]["elo"].is_null() && records[2].get("error").is_none());
    assert_eq!(output.status.code(), None);
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(
        read("copy.pgn") == read("games.pgn") && read("copy.pgn").matches("[Result ").count() == 1
    );
}
