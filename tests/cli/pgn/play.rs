//! Tests saving a game from `play`, and going on with it.

use super::{CLUB_GAME, Folder, assert_has, tag_values};

#[test]
fn an_unfinished_game_is_added_to_the_file_and_finished_in_its_place() {
    let folder = Folder::with_file("games.pgn", CLUB_GAME.trim_end());
    let (status, out, _) = folder.run("play --save games.pgn", "Eve\nFay\n1\n2\n1\nquit\n2\n");
    assert_eq!(status, 0);
    assert_has(
        &out,
        &["To go on: connect4 play --file games.pgn --save games.pgn"],
    );
    let unfinished = folder.read("games.pgn");
    assert_eq!(tag_values(&unfinished, "Result"), ["1-0", "*"]);

    let resume = "play --file games.pgn --save games.pgn";
    assert_has(
        &folder.run(resume, "2\n1\n2\n1\n").1,
        &["Fay it is", "Eve wins!!"],
    );
    let finished = folder.read("games.pgn");
    assert!(finished.starts_with(&format!("{CLUB_GAME}\n[")));
    assert_eq!(tag_values(&finished, "Result"), ["1-0", "1-0"]);
    assert_eq!(tag_values(&finished, "Red"), ["Ann", "Eve"]);
    assert_eq!(
        tag_values(&finished, "GameId"),
        tag_values(&unfinished, "GameId")
    );

    let (status, _, errors) = folder.run(resume, "");
    assert_eq!((status, folder.read("games.pgn")), (2, finished));
    assert_has(&errors, &["games.pgn has no unfinished game"]);
}

#[test]
fn the_computer_goes_on_at_its_level_and_a_change_of_player_makes_a_new_game() {
    let folder = Folder::new();
    folder.run("play --size 6x5 --black easy --save a.pgn", "1\n");
    let out = folder.run("play --file a.pgn --save a.pgn", "1\n").1;
    assert_has(&out, &["Computer (Black, Easy) drops"]);
    folder.run("play --file a.pgn --save a.pgn --black human", "2\n");
    let pgn = folder.read("a.pgn");
    assert_eq!(tag_values(&pgn, "Size"), ["6x5", "6x5"]);
    assert_eq!(tag_values(&pgn, "Black"), ["Computer: Easy"]);
    assert_ne!(tag_values(&pgn, "GameId")[0], tag_values(&pgn, "GameId")[1]);
}

#[test]
fn saving_from_the_prompt_keeps_one_copy_of_the_game_up_to_date() {
    let folder = Folder::new();
    let input = "\n\n4\nsave\nsave missing/a.pgn\nSave my game.pgn\n4\nsave\n5\n";
    let (status, out, errors) = folder.run("play", input);
    assert_eq!(status, 0);
    assert_has(&errors, &["cannot write missing/a.pgn"]);
    assert_has(&out, &["Name a file", "--file 'my game.pgn'"]);
    let pgn = folder.read("my game.pgn");
    assert_eq!(tag_values(&pgn, "Result"), ["*"]);
    assert_has(&pgn, &["1. d1 d2 2. e1 *"]);
    assert_eq!(folder.file_names(), ["my game.pgn"]);
}

#[test]
fn going_back_to_an_earlier_file_replaces_its_copy_of_the_game() {
    let folder = Folder::new();
    folder.run("play", "\n\n4\nsave a.pgn\nsave b.pgn\n4\nsave a.pgn\n");
    assert_eq!(tag_values(&folder.read("a.pgn"), "Result"), ["*"]);
    assert_has(&folder.read("a.pgn"), &["1. d1 d2 *"]);
    assert_has(&folder.read("b.pgn"), &["1. d1 *"]);
}

#[test]
fn a_file_of_something_else_is_refused_and_a_game_without_moves_is_not_saved() {
    let folder = Folder::with_file("games.txt", "4453\n4455\n");
    let (status, out, errors) = folder.run("play --save games.txt", "\n\n4\n");
    assert_eq!((status, out.as_str()), (2, ""));
    assert_has(&errors, &["not a file of PGN games"]);
    assert_eq!(folder.read("games.txt"), "4453\n4455\n");
    assert_eq!(folder.run("play --save new.pgn", "\n\nquit\n").0, 0);
    assert_eq!(folder.file_names(), ["games.txt"]);
}

#[test]
fn a_game_can_be_read_back_whatever_the_file_ended_with() {
    for old in [
        "\u{feff}[Red \"Ann\"]\r\n\r\n1. a1 *\r\n",
        "1. a1 b1",
        "[Red \"Ann\"]\n",
        "[Red \"Ann\"]\n\n1. a1 {Never closed",
    ] {
        let folder = Folder::with_file("a.pgn", old);
        assert_eq!(folder.run("play --save a.pgn", "Eve\n\n4\n").0, 0, "{old}");
        assert_has(
            &folder.run("play --file a.pgn", "4\n").1,
            &["Eve it is", "play 44 "],
        );
        assert!(folder.read("a.pgn").starts_with(old));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_cannot_be_saved_is_printed() {
    let (status, _, errors) = Folder::new().run("play --save /dev/full", "Eve\n\n4\n");
    assert_eq!(status, 1);
    assert_has(
        &errors,
        &["cannot write /dev/full", "[Red \"Eve\"]", "1. d1 *"],
    );
}

#[cfg(unix)]
#[test]
fn the_game_is_saved_on_ctrl_c_and_when_the_terminal_closes() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    crate::program::let_children_receive_signals();
    for signal in [Signal::INT, Signal::HUP, Signal::TERM] {
        let folder = Folder::new();
        let mut command = crate::program::command("play 4 --black random --save");
        let command = command.arg(folder.path("a.pgn")).stderr(Stdio::null());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        // The input is held open, so that only the signal can end the game.
        let _input = child.stdin.take();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "Red it is your turn."));
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
        let solved = folder
            .run("move --file a.pgn --level random --format json", "")
            .1;
        let moves = &crate::program::parse_json_lines(&solved)[0]["moves"];
        assert_eq!(moves.as_str().unwrap().len(), 2);
    }
}
