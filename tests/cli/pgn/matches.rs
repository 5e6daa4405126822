//! Tests `match --save` with PGN.

use super::{Folder, assert_has, tag_values};
use crate::program::parse_json_lines;
use std::collections::BTreeSet;

const MATCH: &str = "match easy 2 --size 5x4 --games 4 --seed 1";

#[test]
fn a_match_as_pgn_has_the_same_games_with_names_and_ids_of_their_own() {
    let folder = Folder::new();
    let moves = ["games.txt", "a.pgn", "B.PGN"].map(|name| {
        assert_eq!(folder.run(&format!("{MATCH} --save {name}"), "").0, 0);
        let solved = folder.run(&format!("solve --file {name} --format json"), "");
        Vec::from_iter(
            parse_json_lines(&solved.1)
                .iter()
                .map(|game| game["moves"].clone()),
        )
    });
    assert!(moves[0].len() == 4 && moves[1] == moves[0] && moves[2] == moves[0]);

    let (pgn, again) = (folder.read("a.pgn"), folder.read("B.PGN"));
    let names = ["Computer: Easy", "Computer: Level 2"];
    assert_eq!(tag_values(&pgn, "Red"), names.repeat(2));
    assert_eq!(tag_values(&pgn, "BlackLevel"), ["2", "easy"].repeat(2));
    assert_eq!(tag_values(&pgn, "Round"), ["1", "2", "3", "4"]);
    assert_eq!(tag_values(&pgn, "Event"), ["Match with seed 1"; 4]);
    let date = tag_values(&pgn, "Date")[0];
    assert_eq!(date.replace(char::is_numeric, "0"), "0000.00.00");
    assert!(!tag_values(&pgn, "Result").contains(&"*") && !pgn.contains("Termination"));
    assert_has(&pgn, &["{The random opening ends here.}"]);
    let ids = [tag_values(&pgn, "GameId"), tag_values(&again, "GameId")].concat();
    assert_eq!(BTreeSet::from_iter(ids).len(), 8);
}

#[cfg(unix)]
#[test]
fn a_forfeit_is_saved_with_its_result_and_its_cause() {
    for (agent, termination, cause, status) in [
        (
            "while read x; do echo '}no'; done",
            "rules infraction",
            "it printed",
            1,
        ),
        (
            "read x; echo 1; sleep 60",
            "time forfeit",
            "it gave no answer",
            0,
        ),
    ] {
        let folder = Folder::new();
        let mut command = crate::program::command("match --games 1 --time 0.05 --seed 1 --save");
        let played = command.arg(folder.path("a.pgn")).args([agent, "random"]);
        assert_eq!(played.output().unwrap().status.code(), Some(status));
        let pgn = folder.read("a.pgn");
        assert_eq!(tag_values(&pgn, "Red"), [agent]);
        assert_eq!(tag_values(&pgn, "Result"), ["0-1"]);
        assert_eq!(tag_values(&pgn, "Termination"), [termination]);
        assert_has(&pgn, &[&format!("Red forfeits: {cause}")]);
        let table = folder.run("review --file a.pgn --time 0", "").1;
        assert_has(&table, &["Computer: Random (Black) won, as"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_does_not_lose_the_result() {
    let folder = Folder::new();
    let (status, out, errors) = folder.run(&format!("{MATCH} --save /dev/full"), "");
    assert_eq!(status, 1);
    assert_has(&out, &["Level 2 4 ", "Elo difference"]);
    assert_has(&errors, &["cannot write /dev/full"]);
}
