//! Tests of a game's title, notes and marks, across reloads, tabs, links and exports.

use crate::notation::pgn::MoveMark;
use crate::notation::write_columns;
use crate::page::testing::*;

fn write_note(tab: &mut Tab, moves: &str, text: &str) {
    tab.act(Play::SetNote(parse_columns(moves), text.into()));
}

/// Returns each annotation as its moves, its mark and its note, such as `44?? Too slow.`.
fn notes(tab: &Tab) -> Vec<String> {
    let annotations = tab.record().annotations().into_iter();
    let to_text = annotations.map(|(moves, annotation)| {
        let mark = annotation.mark.map_or("", MoveMark::symbol);
        format!("{}{mark} {}", write_columns(&moves), annotation.note)
    });
    to_text.collect()
}

const HOSTILE_NOTE: &str = "<b>&pos=1#x</b> 100% {sure}\n\n=1+1 \"ü\" 四 🙂.";

/// Returns a tab with a finished game that has a title, and notes in and outside a variation.
fn annotated_game() -> Tab {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click_columns("1212121");
    tab.go_to_position("12121");
    tab.click_columns("1");
    tab.act(Play::SetTitle("Club night".into()));
    write_note(&mut tab, "", "Round one.");
    write_note(&mut tab, "121211", "This blocks.");
    write_note(&mut tab, "121212", HOSTILE_NOTE);
    let blunder = Play::SetMark(parse_columns("121212"), Some(MoveMark::Blunder));
    tab.act(blunder);
    tab
}

fn assert_has_annotated_game(tab: &Tab) {
    let last = format!("121212?? {HOSTILE_NOTE}");
    assert_eq!(notes(tab), [" Round one.", "121211 This blocks.", &last]);
    assert_eq!(tab.record().title(), "Club night");
}

#[test]
fn notes_survive_a_reload_a_link_and_an_export() {
    let mut tab = annotated_game().reload();
    assert_has_annotated_game(&tab);

    let link = tab.share_link();
    assert!(!link.split('#').next().unwrap().contains("notes"));
    assert_has_annotated_game(&Tab::fresh(&link).reload());
    assert_has_annotated_game(&Tab::fresh(&format!("{link}). See you")));

    let mut other = Tab::fresh("");
    other.import(&tab.export());
    other.open_saved(0);
    assert_has_annotated_game(&other);
}

#[test]
fn a_link_that_was_written_earlier_still_gives_its_notes() {
    // The JSON is {"title":"Tip","notes":{"44":"Too slow."},"marks":{"44":"?!"}}.
    let value =
        "eyJ0aXRsZSI6IlRpcCIsIm5vdGVzIjp7IjQ0IjoiVG9vIHNsb3cuIn0sIm1hcmtzIjp7IjQ0IjoiPyEifX0";
    let tab = Tab::fresh(&format!("?pos=445#notes={value}"));
    assert_eq!(notes(&tab), ["44?! Too slow."]);
    assert_eq!(tab.record().title(), "Tip");
}

#[test]
fn an_export_of_version_3_gives_its_notes_and_tags_and_is_written_back_unchanged() {
    let file = include_str!("../../../tests/data/storage-v3/notes.json").trim();
    let mut tab = Tab::fresh("");
    tab.import(file);
    assert_eq!(tab.export(), file);
    tab.open_saved(0);
    assert_eq!(
        notes(&tab),
        ["444 This keeps the win.\n\nSafer.", "4455?? "]
    );
    assert_eq!(tab.record().title(), "Club night");
    assert_eq!(tab.status_text(), "python3…version_2.py forfeited");
    assert!(tab.export_pgn().contains("python3 agents/version_2.py"));
}

#[test]
fn a_link_that_is_cut_inside_its_notes_opens_the_game_and_says_so() {
    let link = annotated_game().share_link();
    let start = link.find("notes=").unwrap() + "notes=".len();
    for end in (start..link.len()).step_by(17) {
        let tab = Tab::fresh(&link[..end]);
        assert_eq!(tab.moves(), "121211");
        assert!(tab.notice_text().contains("notes are missing"), "{end}");
    }
}

#[test]
fn opening_a_link_again_adds_nothing_even_after_its_note_was_rewritten() {
    let link = annotated_game().share_link();
    let mut reader = Tab::fresh(&link);
    write_note(&mut reader, "121211", "Forced.");
    reader.act(Play::SetMark(parse_columns("121212"), None));
    let edited = notes(&reader);
    reader.visit(&link);
    assert_eq!(notes(&reader), edited);
    assert_eq!(reader.saved_game_moves().len(), 1);
}

#[test]
fn a_link_with_notes_and_no_moves_is_saved_once() {
    let mut author = Tab::fresh("");
    write_note(&mut author, "", "Where would you start?");
    let mut reader = Tab::fresh(&author.share_link());
    reader.visit(&author.share_link());
    assert_eq!(notes(&reader), [" Where would you start?"]);
    assert_eq!(reader.saved_game_moves().len(), 1);
}

#[test]
fn notes_that_a_friend_sends_back_join_the_original_game() {
    let mut ann = annotated_game();
    let mut bob = Tab::fresh(&ann.share_link());
    write_note(&mut bob, "", "Round one. I was tired.");
    write_note(&mut bob, "121211", "I saw this too late.");
    ann.visit(&bob.share_link());
    let expected = [
        " Round one. I was tired.",
        "121211 This blocks.\n\nI saw this too late.",
    ];
    assert_eq!(notes(&ann)[..2], expected);
    assert_eq!(ann.saved_game_moves().len(), 1);
}

#[test]
fn an_edit_replaces_what_its_tab_showed_and_edits_that_meet_are_both_kept() {
    let mut first = Tab::fresh("");
    first.click_columns("44");
    write_note(&mut first, "44", "Old.");
    let mut second = Tab::open(&first.browser, "");
    write_note(&mut second, "44", "New.");
    first.receive_writes();
    assert_eq!(notes(&first), ["44 New."]);

    write_note(&mut first, "44", "Good.");
    first.act(Play::SetTitle("Monday".into()));
    write_note(&mut second, "44", "Not good.");
    while first.receive_writes() | second.receive_writes() {}
    for tab in [&first, &second] {
        assert_eq!(notes(tab), ["44 Good.\n\nNot good."]);
        assert_eq!(tab.record().title(), "Monday");
    }

    write_note(&mut first, "44", "");
    second.receive_writes();
    assert!(notes(&second.reload()).is_empty());
}

#[test]
fn an_import_keeps_both_devices_edits_and_an_old_export_brings_nothing_back() {
    let (mut phone, mut laptop) = (annotated_game(), Tab::fresh(""));
    let old_export = phone.export();
    laptop.import(&old_export);
    laptop.open_saved(0);
    phone.open_saved(0);
    phone.act(Play::SetTitle("Final".into()));
    laptop.act(Play::SetTitle("My loss".into()));
    for file in [laptop.export(), old_export] {
        phone.import(&file);
        assert_eq!(phone.record().title(), "Final / My loss");
    }
}

#[test]
fn a_deleted_variation_takes_its_notes_with_it_and_brings_them_back() {
    let mut tab = annotated_game();
    tab.act(Play::DeleteVariation);
    assert_eq!(notes(&tab).len(), 2);
    assert_eq!(notes(&Tab::fresh(&tab.share_link())).len(), 2);
    tab.press_notice_button();
    assert_has_annotated_game(&tab);
}

#[test]
fn a_note_on_a_move_that_was_taken_back_is_still_sent() {
    let mut tab = Tab::fresh("");
    tab.click_columns("445");
    write_note(&mut tab, "445", "Risky.");
    tab.step_cursor(CursorStep::Undo);
    let reader = Tab::fresh(&tab.share_link());
    assert_eq!(notes(&reader), ["445 Risky."]);
    assert_eq!(reader.moves(), "44");
}

#[test]
fn the_computer_waits_while_a_note_is_written() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetComputerSides([false, true]));
    tab.act(Play::DropChecker {
        column: 3,
        checkers_on_board: 0,
    });
    tab.act_and_wait(Play::SetWritingNote(true));
    assert_eq!(tab.moves(), "4");
    assert!(!tab.status_text().contains("thinking"));
    tab.act_and_wait(Play::SetWritingNote(false));
    assert_eq!(tab.moves().len(), 2);
}

#[test]
fn a_search_finds_a_title_or_a_note() {
    let mut tab = annotated_game();
    tab.act(NEW_GAME);
    tab.click_columns("44");
    tab.act(SAVED_GAMES);
    for (search, count) in [("CLUB", 1), ("blocks ann", 1), ("四", 1), ("lunch", 0)] {
        tab.act(Saved::Search(search.into()));
        let found = tab.saved_screen().count_matches(SavedGamesFilter::All);
        assert_eq!(found, count, "{search}");
    }
}

#[test]
fn a_review_is_saved_once_beside_the_users_own_notes() {
    let mut tab = Tab::fresh("?size=4x4&connect=3");
    tab.click_columns("12121");
    write_note(&mut tab, "1", "My usual start.");
    tab.act_and_wait(Play::ToggleReview);
    tab.act(Play::SaveReviewAsNotes);
    let saved = notes(&tab);
    assert!(saved[0].contains("My usual start."), "{saved:?}");
    assert!(saved.iter().any(|note| note.contains('?')), "{saved:?}");
    assert!(tab.move_lines().len() > 1);

    tab.act(Play::SaveReviewAsNotes);
    assert_eq!(tab.notice_text(), "This review has no new notes to add.");
    assert_eq!(notes(&tab.reload()), saved);
}
