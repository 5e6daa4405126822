//! Tests of the choice of language, and of what must not change with it.

use crate::catalogue::tr;
use crate::page::testing::*;
use crate::wording::Language;
use std::collections::BTreeSet;

fn choose(code: &str) -> Action {
    Action::ChooseLanguage(Some(code.to_owned()))
}

fn shown_code(tab: &Tab) -> &str {
    tab.shared().settings.languages().shown_code()
}

#[test]
fn a_link_overrides_settings_until_the_user_chooses_again() {
    let mut first = Tab::fresh("");
    first.act_and_wait(choose("fr"));
    for (address, code) in [
        ("", "fr"),
        ("?lang=es", "es"),
        ("#pos=44&lang=PT-br", "pt"),
        ("?pos=44&lang=de).", "de"),
        ("?lang=de_DE", "de"),
        ("?lang=en", "en"),
        ("?lang=xx", "fr"),
        ("?lang=../de", "fr"),
    ] {
        let mut tab = Tab::open(&first.browser, address);
        tab.run_until_idle();
        assert_eq!(shown_code(&tab), code, "{address}");
    }

    let mut tab = Tab::open(&first.browser, "?lang=es");
    tab.click_columns("4");
    tab.act_and_wait(NEW_GAME);
    assert!(tab.address().ends_with("lang=es") && !tab.share_link().contains("lang"));
    tab.act(SAVED_GAMES);
    tab.act_and_wait(choose("de"));
    assert!(shown_code(&tab) == "de" && !tab.address().contains("lang"));
    tab.go_in_history(-1);
    assert!(shown_code(&tab) == "de" && !tab.address().contains("lang"));
}

#[test]
fn the_last_choice_wins_in_whatever_order_the_languages_arrive() {
    let mut tab = Tab::fresh("");
    tab.act(choose("de"));
    tab.act(choose("fr"));
    assert_eq!(shown_code(&tab), "en");
    tab.pending_actions.reverse();
    tab.deliver_pending();
    assert_eq!(shown_code(&tab), "fr");
    tab.act(choose("de"));
    assert!(shown_code(&tab) == "de" && tab.pending_actions.is_empty());
}

#[test]
fn a_language_that_does_not_arrive_gives_english_and_one_notice() {
    let mut tab = Tab::fresh_and_idle("?lang=de");
    tab.act(choose("fr"));
    tab.pending_actions.clear();
    tab.act(Action::LanguageFetched("fr".into(), None));
    assert_eq!(tab.status_text(), "Red's turn");
    assert_eq!(tab.notice(), Some(Notice::LanguageFailed("FR".into())));
    tab.act(Action::DismissNotice);
    tab.click_columns("4");
    assert!(tab.notice().is_none() && tab.pending_actions.is_empty());
    tab.act_and_wait(choose("fr"));
    assert_eq!(shown_code(&tab), "fr");
}

#[test]
fn what_a_worker_has_answered_changes_language_without_new_work() {
    let mut tab = Tab::fresh_and_idle("?lang=de&course=wins-now");
    tab.act_and_wait(Learn::DropChecker(0));
    let remark = |tab: &Tab| tab.learn().status_and_remark(tab.shared().for_learn());
    let german = remark(&tab);
    tab.act(choose("en"));
    assert!(!tab.has_busy_worker());
    let english = remark(&tab);
    assert_eq!(english[0], "You missed a win");
    assert!(german[0] != english[0] && german[1] != english[1]);
}

#[test]
fn a_game_with_a_friend_is_stored_and_sent_alike_in_every_language() {
    let play = |language: &str| {
        let mut tab = Tab::fresh_and_idle(&format!("?lang={language}"));
        tab.click_columns("1212121");
        tab.act(NEW_GAME);
        tab.invite("", Player::Red, 0, "");
        tab.click_columns("4");
        let link = tab.friend().link_to_send(tab.shared().for_friend());
        let texts = format!("{} {}", link.unwrap(), tab.export());
        // Ids and times differ from run to run, so only the words are compared.
        let words = texts.split(|c: char| !c.is_alphanumeric());
        let words = words.filter(|word| !word.chars().all(|c| c.is_ascii_hexdigit()));
        BTreeSet::from_iter(words.map(str::to_owned))
    };
    let english = play("en");
    for code in ["de", "es", "fr", "pt"] {
        assert_eq!(play(code), english, "{code}");
    }
}

#[test]
fn a_message_that_a_language_lacks_or_has_broken_is_english() {
    let source = "colour-red = Rot\ncolour-black = { $unknown }\ncolour-yellow = { oops";
    let language = Language::load::<DecimalComma>("de", source);
    assert_eq!(tr!(language, "colour-red"), "Rot");
    assert_eq!(tr!(language, "colour-black"), "Black");
    assert_eq!(tr!(language, "colour-yellow"), "Yellow");
}

#[test]
fn the_search_finds_a_result_in_the_words_of_each_language() {
    let mut first = Tab::fresh("?red=Ann&black=Bob");
    first.click_columns("1212121");
    for code in ["de", "es", "fr", "pt"] {
        let mut tab = Tab::open(&first.browser, &format!("#saved-games&lang={code}"));
        tab.run_until_idle();
        let wording = tab.shared().settings.wording();
        let found = ["Ann", "Bob"].map(|name| {
            tab.act(Saved::Search(tr!(wording, "saved-won", name = name)));
            tab.saved_screen().count_matches(SavedGamesFilter::All)
        });
        assert_eq!(found, [1, 0], "{code}");
    }
}

#[test]
fn the_notice_of_a_bad_link_follows_the_language_and_comes_before_that_of_a_failed_language() {
    let mut tab = Tab::fresh("#pos=1111111&lang=de");
    tab.run_until_idle();
    assert!(tab.notice_text().contains("Spalte 1 ist voll"));

    let mut tab = Tab::fresh("#pos=1111111&lang=de");
    tab.pending_actions.clear();
    tab.act(Action::LanguageFetched("de".into(), None));
    assert!(tab.notice_text().contains("column 1 is full"));
    tab.act(Action::DismissNotice);
    assert_eq!(tab.notice(), Some(Notice::LanguageFailed("DE".into())));
}
