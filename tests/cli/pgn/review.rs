//! Tests the review of PGN games, and saving a review.

use super::{CLUB_GAME, Folder, ILLEGAL_GAME, RESIGNED_GAME, assert_has, tag_values};
use crate::program::run;

#[test]
fn the_table_names_the_players_and_says_how_a_game_ended_away_from_the_board() {
    let table = |game: &str| run("review --file -", game).1;
    assert!(table(CLUB_GAME).starts_with("Club night\nAnn (Red) against Bob (Black)\n1212131 on"));
    for (termination, ending) in [
        ("resignation", "Black won, as Cy (Red) resigned."),
        ("time forfeit", "Black won, as Cy (Red) ran out of time."),
        ("rules infraction", "Black won, as Cy (Red) forfeited."),
        ("adjudication", "Black is recorded as the winner, although"),
    ] {
        let game = RESIGNED_GAME.replace("resignation", termination);
        assert_has(&table(&game), &["Cy (Red) against Black", ending]);
    }
}

#[test]
fn a_review_as_pgn_keeps_what_the_game_had_and_adds_nothing_the_second_time() {
    let games = [CLUB_GAME, RESIGNED_GAME].join("\n");
    let (status, reviewed, _) = run("review --file - --format pgn", &games);
    assert_eq!(status, 0);
    assert_has(
        &reviewed,
        &[
            "{My usual start.}",
            "d1 {Tried later.})",
            "c1?? {Blunder. Black had to block column 1, where Red can now win.",
            "(3... a4 {This blocks",
            "[Table \"3\"]",
        ],
    );
    assert_eq!(tag_values(&reviewed, "Result"), ["1-0", "0-1"]);
    assert_eq!(run("review --file - --format pgn", &reviewed).1, reviewed);

    let folder = Folder::with_file("games.pgn", &games);
    let (status, table, _) = folder.run("review --file games.pgn --save games.pgn", "");
    assert_eq!((status, table), (0, run("review --file -", &games).1));
    assert_eq!(folder.read("games.pgn"), reviewed);
    assert_eq!(folder.file_names(), ["games.pgn"]);
}

#[test]
fn a_file_with_an_unreadable_game_is_never_replaced_by_its_review() {
    let games = [CLUB_GAME, ILLEGAL_GAME].join("\n");
    for input in ["games.pgn", "./games.pgn", "-"] {
        let folder = Folder::with_file("games.pgn", &games);
        let args = format!("review --file {input} --save games.pgn");
        let (status, _, errors) = folder.run(&args, &games);
        assert_eq!((status, &folder.read("games.pgn")), (2, &games));
        let mut names = folder.file_names().into_iter();
        let other = names.find(|name| name != "games.pgn").unwrap();
        assert_has(&errors, &["games.pgn is not replaced", &other]);
        assert_has(&folder.read(&other), &["Ann", "Blunder."]);
    }
}

#[test]
fn moves_can_be_saved_as_a_review_but_a_bad_name_or_game_leaves_no_file() {
    let folder = Folder::new();
    for (args, cause) in [
        ("12 --save missing/a.pgn", "cannot write missing/a.pgn"),
        ("12 --save a.csv", "ends in .pgn"),
        ("19 --save a.pgn", "no column 9"),
    ] {
        let (status, out, errors) = folder.run(&format!("review --size 4x4 {args}"), "");
        assert_eq!((status, out.as_str()), (2, ""));
        assert_has(&errors, &[cause]);
    }
    assert!(folder.file_names().is_empty());
    folder.run(
        "review --size 4x4 0101020 --columns-from 0 --save a.pgn",
        "",
    );
    assert_has(&folder.read("a.pgn"), &["c1??", "block column 1"]);
}

#[cfg(unix)]
#[test]
fn saving_over_the_input_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with_file("games.pgn", CLUB_GAME);
    let (file, link) = (folder.path("games.pgn"), folder.path("link.pgn"));
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(
        folder.run("review --file games.pgn --save link.pgn", "").0,
        0
    );
    assert_has(&folder.read("games.pgn"), &["Blunder."]);
    assert!(link.is_symlink());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
