//! Tests of the list of saved games, and of its search.

use super::search::{NamePhrases, SearchQuery, searchable_texts};
use crate::catalogue::{Language, NumberFormat};
use crate::page::testing::*;
use crate::wording::Wording;

#[test]
fn every_deletion_can_be_undone_and_a_row_returns_once() {
    let mut tab = Tab::fresh("");
    for moves in ["1", "2", "3"] {
        tab.click_columns(moves);
        tab.act(NEW_GAME);
    }
    (0..3).for_each(|index| tab.set_game_deleted(index, true));
    tab = tab.reload();
    assert!(tab.saved_game_moves().is_empty());
    tab.click_columns("7");
    for index in [1, 3, 1, 2] {
        tab.set_game_deleted(index, false);
    }
    assert_eq!(tab.moves(), "7");
    assert_eq!(tab.saved_game_moves(), ["7", "3", "2", "1"]);
}

#[test]
fn the_list_shows_a_page_at_a_time_and_a_deleted_row_keeps_its_place() {
    let mut tab = Tab::fresh("");
    for _ in 0..45 {
        tab.click_columns("4");
        tab.act(NEW_GAME);
    }
    tab.act(SAVED_GAMES);
    let rows = |tab: &Tab| {
        Vec::from_iter(
            tab.saved_screen()
                .current_page()
                .0
                .iter()
                .map(|row| row.id.clone()),
        )
    };
    let before = rows(&tab);
    tab.set_game_deleted(3, true);
    assert_eq!((rows(&tab), before.len()), (before, 20));
    for (filter, page, count) in [
        (SavedGamesFilter::All, 2, 4),
        (SavedGamesFilter::Deleted, 2, 1),
        (SavedGamesFilter::Finished, 0, 0),
    ] {
        tab.act(Saved::SetFilter(filter));
        tab.act(Saved::GoToPage(page));
        assert_eq!(rows(&tab).len(), count);
    }
}

#[test]
fn erasing_removes_only_what_was_deleted() {
    let mut tab = Tab::fresh("?pos=1");
    tab.visit("?pos=2");
    tab.set_game_deleted(1, true);
    tab.act_in_saved_games(Saved::EraseDeleted);
    assert_eq!(
        (tab.browser.game_items().len(), tab.saved_game_moves()),
        (1, vec!["2".into()])
    );
}

#[test]
fn restoring_the_deleted_current_game_puts_it_back_on_the_board_with_its_score() {
    let mut tab = Tab::fresh("");
    tab.click_columns("1212121");
    tab.act(Play::Rematch);
    tab.click_columns("44");
    tab.act(SAVED_GAMES);
    tab.set_game_deleted(0, true);
    assert_eq!(tab.moves(), "");
    tab.set_game_deleted(0, false);
    assert_eq!(
        (tab.moves(), tab.match_score(), tab.notice()),
        ("44".into(), [1, 0, 0], None)
    );
}

#[test]
fn a_search_finds_names_levels_results_sizes_and_moves_and_survives_a_reload() {
    let mut tab = Tab::fresh("?pos=1212121&red=Zoë&black=Bob");
    tab.visit("?pos=4453&red=Ann&black=Bob&size=8x8");
    tab.act(NEW_GAME);
    tab.click_columns("7");
    tab.act_and_wait(Play::SetLevel(Player::Black, Level::Easy));
    tab.act(SAVED_GAMES);
    for (search, found) in [
        ("", 3),
        (" BOB ", 2),
        ("ZOË won", 1),
        ("easy", 1),
        ("bob 8x8", 1),
        ("445", 1),
        ("a&b=c. ", 0),
    ] {
        tab.act(Saved::Search(search.into()));
        tab = tab.reload();
        assert_eq!(
            (
                tab.saved_screen().current_page().0.len(),
                tab.saved_screen().count_matches(SavedGamesFilter::All),
                tab.saved_screen().route.search.as_str()
            ),
            (found, found, search)
        );
    }
}

#[test]
fn a_search_finds_what_the_rows_show_and_nothing_else() {
    let mut tab = Tab::fresh("?pos=1212121&red=Zoë&black=Ann");
    tab.visit("?pos=2121212&red=Ann&black=Joann");
    tab.visit("?pos=3121212&red=Joann&black=Cy");
    Browser::advance_clock(crate::page::shared::DAY_MS);
    for level in [Level::Two, Level::Eleven] {
        tab.act(NEW_GAME);
        tab.act(Play::SetLevel(Player::Black, level));
        tab.click_columns("1");
    }
    tab.act(SAVED_GAMES);
    let day =
        (tab.shared().env.device().format_date)(Default::default(), tab.shared().env.now(), true)
            .to_lowercase();
    for (search, found) in [
        ("level 1", 0),
        ("level 11", 1),
        ("Level 2", 1),
        ("Ann won", 1),
        ("won", 2),
        ("zoe", 1),
        ("zoe ann", 1),
        (day.split(',').next().unwrap(), 2),
        ("dec 2026 1:05 pm", 5),
    ] {
        tab.act(Saved::Search(search.into()));
        assert_eq!(
            tab.saved_screen().count_matches(SavedGamesFilter::All),
            found,
            "{search}"
        );
    }
}

#[test]
fn a_search_follows_a_change_of_wording() {
    let mut tab = Tab::fresh("?pos=12121232");
    tab.act(SAVED_GAMES);
    tab.act(Saved::Search("yellow won".into()));
    assert_eq!(tab.saved_screen().count_matches(SavedGamesFilter::All), 0);
    tab.configure(|settings| settings.colours = crate::wording::Colours::Yellow);
    assert_eq!(tab.saved_screen().count_matches(SavedGamesFilter::All), 1);
}

#[test]
fn a_search_keeps_a_result_with_its_name_in_any_word_order() {
    struct PlainNumbers;
    impl NumberFormat for PlainNumbers {
        fn format_decimal(_: &str, decimal: &str) -> String {
            decimal.to_owned()
        }
    }
    let tab = Tab::fresh("?pos=1212121&red=Zoë&black=Ann");
    for (message, winner, loser) in [
        ("Ganó { $name }", "gano zoe", "gano ann"),
        (
            "{ $name } hat gewonnen",
            "Zoë hat gewonnen",
            "Ann hat gewonnen",
        ),
    ] {
        let wording = Wording {
            language: Language::load::<PlainNumbers>("en", &format!("saved-won = {message}")),
            ..Wording::default()
        };
        let texts = searchable_texts(tab.record(), wording, tab.shared().env.device().format_date);
        let finds = |search| SearchQuery::new(search, &NamePhrases::new(wording)).matches(&texts);
        assert!(finds(winner) && !finds(loser), "{message}");
    }
}

#[test]
fn a_search_keeps_the_side_that_began_in_one_phrase() {
    let mut tab = Tab::fresh("?pos=44&first=black");
    tab.act(SAVED_GAMES);
    for (search, found) in [("black first", 1), ("red first", 0)] {
        tab.act(Saved::Search(search.into()));
        assert_eq!(
            tab.saved_screen().count_matches(SavedGamesFilter::All),
            found
        );
    }
}
