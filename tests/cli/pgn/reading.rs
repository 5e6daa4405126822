//! Tests PGN as the input of `--file`.

use super::{CLUB_GAME, Folder, ILLEGAL_GAME, RESIGNED_GAME, assert_has};
use crate::program::{parse_json_lines, run};

#[test]
fn every_command_reads_pgn_by_extension_by_content_and_from_standard_input() {
    for command in ["analyze", "solve", "move --seed 1", "review"] {
        let expected = run(
            &format!("{command} --file - --format json --size 4x4"),
            "12\n",
        );
        assert_eq!(expected.0, 0);
        for name in ["games.pgn", "GAMES.PGN", "games.txt", "-"] {
            let args = format!("{command} --file {name} --format json");
            let answer = Folder::with_file(name, RESIGNED_GAME).run(&args, RESIGNED_GAME);
            assert_eq!(answer, expected, "{args}");
        }
    }
}

#[test]
fn a_bad_game_is_reported_with_its_line_and_the_others_are_answered() {
    let games = [CLUB_GAME, ILLEGAL_GAME, RESIGNED_GAME].join("\n");
    let (status, out, errors) = run("solve --file - --format json", games);
    assert!(
        status == 2 && errors.starts_with("connect4: line 10: "),
        "{errors}"
    );
    let records = parse_json_lines(&out);
    assert_eq!([0, 1, 2].map(|index| &records[index]["line"]), [1, 10, 15]);
    assert!(records[1]["error"].is_string() && records[2]["moves"] == "12");
}

#[test]
fn csv_has_the_same_columns_for_games_with_different_tags_and_no_formulas() {
    let first = CLUB_GAME.replace("[Red \"Ann\"]", "[Red \"=1+1\"]\n[Site \"Leeds\"]");
    let (status, out, _) = run("solve --file - --format csv", first + "\n" + RESIGNED_GAME);
    assert_eq!(status, 0);
    let tags = |row| str::splitn(row, 9, ',').last().unwrap();
    assert_eq!(
        Vec::from_iter(out.lines().map(tags)),
        [
            "Event,Date,Round,Red,Black,Result,Termination,RedLevel,BlackLevel,GameId,Site,other_tags",
            "Club night,,,'=1+1,Bob,1-0,,,,,Leeds,",
            ",,,Cy,,0-1,resignation,,,,,Table: 3",
        ]
    );
    assert_eq!(run("solve --file -", out).0, 0);
}

#[test]
fn names_and_notes_reach_the_terminal_without_control_characters() {
    let game = CLUB_GAME
        .replace("Ann", "A\u{1b}[2J\u{7}nn\u{202e}")
        .replace("usual", "us\u{9b}ual\u{7}");
    for format in ["table", "csv", "pgn"] {
        let (status, out, _) = run(&format!("review --file - --format {format}"), &game);
        assert_eq!(status, 0);
        assert_has(&out, &["Bob"]);
        let is_unprintable = |c: char| c == '\u{202e}' || (c.is_control() && c != '\n');
        assert!(!out.contains(is_unprintable), "{out:?}");
    }
}
