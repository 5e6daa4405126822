//! Tests of exporting games as PGN, and of importing files of games.

use crate::page::screens::saved::date_text;
use crate::page::testing::*;

const CLUB_GAME: &str = r#"[Event "Club night"]
[Date "2021.03.04"]
[Round "3"]
[Red "Ann"]
[Black "python3 agents/version_2.py"]
[Result "1-0"]

1. d1 {The only winning move.} d2 2. e1 (2. d3 {This keeps the win.}) e2?? 3. c1 c2 4. b1 1-0
"#;

fn problem_lines(tab: &Tab) -> Vec<String> {
    let report = tab.shared().file_import.report();
    report.problem_lines(Default::default())
}

/// Returns a file with `count` different games, one on each line.
fn game_on_each_line(count: usize) -> String {
    let line = |n: usize| format!("4{}{}{}\n", 1 + n % 7, 1 + n / 7 % 7, 1 + n / 49 % 7);
    (0..count).map(line).collect()
}

#[test]
fn a_game_keeps_its_tags_variations_and_notes_through_an_import_and_an_export() {
    let mut tab = Tab::fresh("");
    assert_eq!(tab.import(CLUB_GAME), "1 game added.");
    assert_eq!(
        tab.saved_game_rows(),
        ["Ann | python3…version_2.py | Ann won"]
    );
    let exported = tab.reload().export_pgn();
    let tags = CLUB_GAME.lines().filter(|line| line.starts_with('['));
    for part in tags.chain([
        "{The only winning move.}",
        "(2. d3 {This keeps the win.})",
        "e2??",
    ]) {
        assert!(exported.contains(part), "{part} in {exported}");
    }
    let mut other = Tab::fresh("");
    other.import(&exported);
    assert_eq!(other.export_pgn(), exported);
}

#[test]
fn an_imported_game_shows_its_files_day_and_counts_for_no_score() {
    let mut tab = Tab::on_device("", |device| {
        device.utc_offset_minutes = -600;
        device.format_date = |_, time, has_time| format!("{time} {has_time}");
    });
    tab.import(CLUB_GAME);
    tab.open_saved(0);
    let format_date = tab.shared().env.device().format_date;
    // This is 22:00 UTC on 4 March 2021, which is noon ten hours to the west.
    assert_eq!(
        date_text(tab.record(), Default::default(), format_date),
        "1614895200000 false"
    );
    assert_eq!(tab.match_score(), [0; 3]);
    tab.import("4453\n");
    let undated = &stored_games(&tab.browser)[0];
    assert!(date_text(undated, Default::default(), format_date).starts_with("Saved by"));
    assert_eq!(tab.export_pgn().matches("[Date").count(), 1);
}

#[test]
fn the_id_of_a_game_that_has_none_never_changes() {
    let mut tab = Tab::fresh("");
    tab.import(CLUB_GAME);
    assert_eq!(stored_games(&tab.browser)[0].id, "b57ec826bb3bd1f1-1");
}

#[test]
fn each_kind_of_file_adds_nothing_the_second_time() {
    let replay = include_str!("../../../tests/data/files/episode.json");
    let same_game_twice = "4453\n1212121\n4453\n";
    for (file, count) in [(CLUB_GAME, 1), (replay, 1), (same_game_twice, 3)] {
        let mut tab = Tab::fresh("");
        tab.import(file);
        let (games, exported) = (stored_games(&tab.browser), tab.export_pgn());
        assert_eq!(games.len(), count);
        for again in [file, &exported] {
            assert!(tab.import(again).ends_with("already here."), "{again}");
            assert_eq!(stored_games(&tab.browser), games);
        }
    }
}

#[test]
fn the_users_own_games_come_back_from_pgn_unchanged() {
    let mut tab = Tab::fresh("?red=Ann&size=4x4&connect=3&first=black");
    tab.click_columns("12121");
    tab.act(NEW_GAME);
    tab.act(Play::SetComputerSides([false, true]));
    tab.click_columns("1");
    tab.run_until_idle();
    let (games, file) = (stored_games(&tab.browser), tab.export_pgn());
    assert!(file.contains(r#"[Black "Computer: Random"]"#) && file.contains("[BlackLevel "));
    assert_eq!(tab.import(&file), "0 games added. 2 games already here.");
    assert_eq!(stored_games(&tab.browser), games);

    // The full export still brings what PGN leaves out, such as who played here.
    let mut other = Tab::fresh("");
    other.import(&file);
    other.import(&tab.export());
    let movers = |tab: &Tab| {
        let games = stored_games(&tab.browser).into_iter();
        let mut movers =
            Vec::from_iter(games.map(|game| (game.id.clone(), game.main_line().movers.clone())));
        movers.sort_by_key(|(id, _)| id.clone());
        movers
    };
    assert_eq!(movers(&other), movers(&tab));
}

#[test]
fn a_file_that_has_gained_notes_adds_them_and_respects_the_users_edits() {
    let mut tab = Tab::fresh("");
    tab.import(CLUB_GAME);
    tab.open_saved(0);
    tab.go_to_position("444");
    tab.act(Play::DeleteVariation);
    tab.act(Play::SetNote(parse_columns("4"), "Mine.".into()));
    let longer = CLUB_GAME.replace("c2", "c2 {Too late.}");
    assert_eq!(
        tab.import(&longer),
        "0 games added. 1 game brought up to date."
    );
    let notes = tab.record().annotations().into_values();
    let notes = Vec::from_iter(notes.map(|annotation| annotation.note));
    assert_eq!(notes, ["Mine.", "", "Too late."]);
    assert_eq!(tab.move_lines(), ["4455332"]);
}

#[test]
fn one_id_continues_an_unfinished_game_but_never_joins_two_games() {
    let game = |moves| format!("[GameId \"letter-17\"]\n\n{moves}\n");
    let mut tab = Tab::fresh("");
    tab.import(&game("1. a1 b1 *"));
    tab.import(&game("1. a1 b1 2. a2 b2 1-0"));
    assert_eq!(tab.saved_game_moves(), ["1212"]);
    for _ in 0..2 {
        tab.import(&[game("1. a1 b1 2. a2 b2 0-1"), game("1. g1 *")].join("\n"));
        assert_eq!(tab.saved_game_moves().len(), 3);
    }
}

#[test]
fn someone_elses_further_moves_are_only_a_variation_of_the_users_game() {
    let mut ann = Tab::fresh("");
    ann.click_columns("44");
    let mut bob = Tab::fresh("");
    bob.import(&ann.export_pgn());
    bob.open_saved(0);
    bob.click_columns("5");
    ann.import(&bob.export_pgn());
    assert_eq!(ann.move_lines(), ["44", "445"]);
}

#[test]
fn an_ending_away_from_the_board_is_told_as_the_file_gives_it() {
    for (termination, result, told) in [
        ("resignation", "1-0", "Bob resigned"),
        ("Time forfeit", "0-1", "Ann ran out of time"),
        ("rules infraction", "1-0", "Bob forfeited"),
        ("adjudication", "1-0", "Bob lost"),
        ("agreement", "1/2-1/2", "Draw"),
    ] {
        let mut tab = Tab::fresh("");
        tab.import(&format!(
            "[Red \"Ann\"] [Black \"Bob\"] [Termination \"{termination}\"] 1. d1 d2 {result}"
        ));
        tab.open_saved(0);
        let mut tab = tab.reload();
        for tab in [&tab, &Tab::fresh(&tab.share_link())] {
            assert_eq!(tab.status_text(), told);
            assert_eq!(tab.saved_game_rows(), [format!("Ann | Bob | {told}")]);
        }
        let exported = tab.export_pgn();
        assert!(
            exported.contains(&termination.to_lowercase()) && exported.trim().ends_with(result)
        );
    }
}

#[test]
fn each_game_that_cannot_be_read_is_listed_with_its_line_and_cause() {
    let mut tab = Tab::fresh("");
    let broken = "[Red \"Cy\"]\n[Black \"Di\"]\n\n1. d1 h1 *\n";
    let summary = tab.import(&[CLUB_GAME, broken, "1. a1 a2 *"].join("\n"));
    assert_eq!(summary, "2 games added. 1 game could not be read.");
    let [line] = &problem_lines(&tab)[..] else {
        panic!("{:?}", problem_lines(&tab));
    };
    assert!(
        line.starts_with("\"Cy\" against \"Di\", at line 10: ") && line.contains("column 8"),
        "{line}"
    );

    tab.import(&format!("4453\n{}", "1111111\n".repeat(130)));
    let lines = problem_lines(&tab);
    assert_eq!(
        (lines.len(), &*lines[100]),
        (101, "Not listed here: 30 more.")
    );
}

#[test]
fn several_files_have_one_report_that_names_each_problems_file() {
    let mut tab = Tab::fresh("#saved-games");
    let file = |name: &str, text: &str| PickedFile {
        name: name.into(),
        text: Ok(text.into()),
    };
    tab.act(Action::ImportFiles(vec![
        file("a.pgn", CLUB_GAME),
        file("b.txt", ""),
    ]));
    tab.act_and_wait(Action::ImportFiles(vec![file("a.pgn", CLUB_GAME)]));
    assert_eq!(
        tab.notice_text(),
        "1 game added. 1 game already here. 1 file could not be read in full."
    );
    assert!(problem_lines(&tab)[0].starts_with("b.txt · The file was not imported"));
}

/// Starts an import, and runs it until some of its games are stored.
fn import_partly(tab: &mut Tab, file: &str) -> usize {
    tab.act(import_action(file));
    loop {
        tab.step_workers();
        tab.deliver_pending();
        if let Some((done @ 1.., total)) = tab.shared().file_import.progress() {
            assert!(done < total);
            return done;
        }
    }
}

#[test]
fn an_import_that_is_stopped_or_reloaded_adds_the_rest_the_next_time() {
    let (mut tab, file) = (Tab::fresh("#saved-games"), game_on_each_line(120));
    let done = import_partly(&mut tab, &file);
    tab.act_and_wait(Action::StopImport);
    assert!(
        tab.notice_text()
            .starts_with(&format!("{done} games added. You stopped"))
    );
    import_partly(&mut tab, &file);
    let mut tab = tab.reload();
    assert_eq!(
        tab.import(&file),
        format!("{} games added. {done} games already here.", 120 - done)
    );
}

#[test]
fn an_import_goes_on_behind_another_screen_and_beside_another_tab() {
    let (mut tab, file) = (Tab::fresh("#saved-games"), game_on_each_line(120));
    let done = import_partly(&mut tab, &file);
    Tab::open(&tab.browser, "").import(&file);
    tab.receive_writes();
    tab.act(Action::BackToBoard);
    tab.click_columns("7");
    tab.run_until_idle();
    assert_eq!(
        tab.notice_text(),
        format!("{done} games added. {} games already here.", 120 - done)
    );
    assert_eq!(tab.saved_game_moves().len(), 121);
}

#[test]
fn the_list_has_a_files_games_in_order_with_the_last_on_top() {
    let mut tab = Tab::fresh("#saved-games");
    tab.import("4453\n1122\n7766\n");
    let (records, ..) = tab.saved_screen().current_page();
    let moves = Vec::from_iter(records.iter().map(|record| write_moves(record.game())));
    assert_eq!(moves, ["7766", "1122", "4453"]);
}

#[test]
fn an_import_whose_worker_fails_says_so_and_can_be_tried_again() {
    let mut tab = Tab::fresh("#saved-games");
    tab.act(import_action(CLUB_GAME));
    tab.deliver_pending();
    tab.fail_worker(WorkerId::Solve);
    tab.run_until_idle();
    assert!(tab.notice_text().contains("could not be loaded"));
    assert_eq!(tab.import(CLUB_GAME), "1 game added.");
}

#[test]
fn a_pasted_game_keeps_its_names_and_notes_and_is_saved_once() {
    let with_link = CLUB_GAME.replace(
        "The only winning move.",
        "See https://example.org/#puzzle=12",
    );
    for (text, note) in [
        (CLUB_GAME, "The only winning move."),
        (&with_link, "See https://example.org/#puzzle=12"),
        ("1. d1! {too slow} d2", "too slow"),
    ] {
        let mut tab = Tab::fresh("");
        for _ in 0..2 {
            tab.act_and_wait(Action::ImportPosition(text.into()));
            assert_eq!(tab.record().annotations()[&parse_columns("4")].note, note);
            assert_eq!(
                (tab.saved_game_moves().len(), tab.shared().notices.dialog()),
                (1, None)
            );
        }
    }
    let mut tab = Tab::fresh("");
    tab.act_and_wait(Action::ImportPosition(CLUB_GAME.repeat(2)));
    assert!(tab.import_error().contains("Import games"));
}

#[test]
fn a_result_that_the_stored_game_cannot_take_makes_a_second_game() {
    for (ending, moves) in [("3. a3 b3 4. a4 1-0", "1212121"), ("0-1", "1212")] {
        let mut tab = Tab::fresh("");
        tab.click_columns("1212");
        let id = tab.record().id.clone();
        let finished = format!("[GameId \"{id}\"]\n\n1. a1 b1 2. a2 b2 {ending}\n");
        assert_eq!(tab.import(&finished), "1 game added.");
        assert!(tab.import(&finished).ends_with("already here."));
        assert_eq!(tab.saved_game_moves(), [moves, "1212"]);
        assert!(stored_games(&tab.browser)[0].outcome().is_some());
    }
}

#[test]
fn a_note_may_quote_an_export() {
    let file = r#"1. d1 {It begins "format":"connect-four-games".} d2 *"#;
    assert_eq!(Tab::fresh("").import(file), "1 game added.");
}
