//! Tests of addresses, links and the browser's history.

use crate::page::testing::*;

const CLASSROOM_LINK: &str = "?pos=&size=3x3&connect=3&analyze=1&take-wins=1&columns-from=0";

fn take_wins_and_first_column_number(tab: &Tab) -> (bool, usize) {
    (
        tab.settings().take_wins,
        tab.settings().numbering.column_number(0),
    )
}

#[test]
fn an_address_prints_as_it_was_parsed() {
    for address in [
        "",
        CLASSROOM_LINK,
        "#analyze=1&review=1&columns-from=1",
        "?pos=j1&size=10x3&connect=3&first=black&made-up=1&red=A%26n%2E&black=Dr%20Bob&game=g-r2",
        "?pos=4&size=7x6&connect=4&game=g&you=black&tag=0a1b2c&score=2-0-1",
        "#room=a-0123456789abcdef0123456789abcdef",
        "#room=a-0123456789abcdef0123456789abcdef&seat=10ABCD1Z",
        "?pos=&size=7x6&connect=4&first=black&game=h&you=black&after=g&after-moves=1212121",
        "?pos=44&size=7x6&connect=4&red=Ann&id=0a1b&out-of-time=red",
        "#friend=0a1b",
        "#invite=1",
        "#saved-games",
        "#saved-games&show=deleted&search=ann%20%2E&page=3",
        "#learn",
        "#course=two-threats&step=2",
        "#puzzles&set=daily-20833",
        "#puzzle=44&size=7x6&connect=4&set=opening",
        "#puzzle=44&size=7x6&connect=4&set=review-2-6",
        "#puzzle=&size=4x4&connect=3&set=theme-1",
        "#tree=12&pos=3&size=3x3&connect=3&step=20&take-wins=0",
        "#edit",
        "#edit=rb-r&size=3x3&connect=3&to-move=black",
    ] {
        let (route, error) = Route::parse(address);
        assert_eq!((route.to_string(), error), (address.into(), None));
    }
}

#[test]
fn punctuation_and_words_after_a_link_are_ignored() {
    for link in [
        CLASSROOM_LINK,
        "?pos=4453&size=7x6&connect=4",
        "?pos=4453",
        "?pos=4&game=abc",
        "#tree=12&size=3x3",
        "#edit=rb",
        "#puzzle=445",
        "#saved-games",
    ] {
        for end in [".", ")", ").", "%22", "!"].into_iter().chain(
            [" your move", ".%20Your%20move%3F"]
                .into_iter()
                .filter(|_| link.contains('=')),
        ) {
            if link.contains('=') || end != "%22" {
                assert_eq!(
                    Route::parse(&format!("{link}{end}")),
                    Route::parse(link),
                    "{link}{end}"
                );
            }
        }
    }
    assert_eq!(Tab::fresh("?pos=4%204%205%20see%20you").moves(), "445");
    assert_eq!(
        Tab::fresh("?red=Ann&black=Dr%20Bob.").player_names(),
        ["Ann", "Dr Bob"]
    );
    for wrong in ["?pos=44%209", "?pos=44&connect=4.5", "?pos=d%20d%20z"] {
        assert!(Route::parse(wrong).1.is_some(), "{wrong}");
    }
}

#[test]
fn a_links_settings_apply_only_to_its_board_and_are_never_stored() {
    let mut tab = Tab::fresh(CLASSROOM_LINK);
    tab.configure(|settings| settings.threats = true);
    tab = tab.reload();
    tab.run_until_idle();
    let counted = tab
        .analysis()
        .unwrap()
        .count_report
        .unwrap()
        .tally(0)
        .unwrap();
    let calls = by_hand::by_hand(&tab.board().position().after(0).unwrap(), true)[3];
    assert!(matches!(counted, crate::count::Tally::Exact(counts) if counts.calls == calls));
    assert_eq!(tab.share_link(), CLASSROOM_LINK);
    for (navigation, settings) in [(TREE, (true, 0)), (EDITOR, (true, 0)), (LEARN, (false, 1))] {
        tab.act(navigation);
        assert_eq!(take_wins_and_first_column_number(&tab), settings);
        tab.act(Action::BackToBoard);
        assert_eq!(
            (
                take_wins_and_first_column_number(&tab),
                tab.game().is_analyzing
            ),
            ((true, 0), true)
        );
    }
    assert_eq!(
        take_wins_and_first_column_number(&Tab::open(&tab.browser, "")),
        (false, 1)
    );
    tab.act(NEW_GAME);
    assert_eq!(take_wins_and_first_column_number(&tab), (false, 1));
}

#[test]
fn a_link_that_shows_counts_overrides_the_users_numbering_and_take_wins() {
    let mut pupil = Tab::fresh("");
    pupil.configure(|settings| {
        (settings.numbering, settings.take_wins) = (crate::wording::Numbering::FromZero, true)
    });
    for address in ["?size=3x3&analyze=1", "#tree=&size=3x3", "#edit=r&size=3x3"] {
        let link = Tab::fresh(address).share_link();
        assert_eq!(
            take_wins_and_first_column_number(&Tab::open(&pupil.browser, &link)),
            (false, 1)
        );
    }
    assert_eq!(
        take_wins_and_first_column_number(&pupil.reload()),
        (true, 0)
    );
}

#[test]
fn share_offers_the_board_of_the_visible_screen() {
    let mut tab = Tab::fresh("?pos=777");
    for (address, moves) in [
        ("#puzzle=223&size=4x4", "223"),
        ("#tree=12&pos=3&size=3x3", "312"),
        ("#edit=rb&size=3x3", "12"),
    ] {
        tab.visit(address);
        tab.run_until_idle();
        assert_eq!(
            write_moves(&tab.page.link_and_game_to_share().unwrap().1.unwrap()),
            moves
        );
        assert_eq!(
            Tab::fresh_and_idle(&tab.share_link())
                .page
                .link_and_game_to_share(),
            tab.page.link_and_game_to_share()
        );
    }
    tab.act(SAVED_GAMES);
    assert_eq!(tab.page.link_and_game_to_share(), None);
}

#[test]
fn back_forward_and_a_reload_return_to_each_screen_as_it_was() {
    let mut tab = Tab::fresh("?pos=2&size=3x3");
    let mut routes = Vec::new();
    for (navigation, change) in [
        (Action::DismissNotice, Message::from(Play::ToggleAnalysis)),
        (TREE, Tree::StartRecursion(parse_columns("13")).into()),
        (EDITOR, Edit::Clear.into()),
        (LEARN, Learn::SetMode(LearnMode::DailyPuzzle(0)).into()),
        (
            SAVED_GAMES,
            Saved::SetFilter(SavedGamesFilter::Finished).into(),
        ),
    ] {
        tab.act(navigation);
        tab.act_and_wait(change);
        routes.push(tab.page.route());
    }
    let back = routes.iter().rev().skip(1).map(|route| (-1, route));
    for (entries, route) in back.chain(routes[1..].iter().map(|route| (1, route))) {
        tab.go_in_history(entries);
        assert_eq!(tab.page.route(), *route);
        tab = tab.reload();
        assert_eq!((tab.page.route(), tab.moves()), (route.clone(), "2".into()));
    }
}

#[test]
fn leaving_a_screen_cancels_its_jobs_and_clears_its_notices() {
    let mut tab = Tab::fresh("?size=8x8&analyze=1");
    tab.act(Play::Hint);
    tab.act(Action::Notify("Copied.".into()));
    assert!(tab.has_busy_worker());
    tab.act(SAVED_GAMES);
    assert_eq!((tab.has_busy_worker(), tab.notice()), (false, None));
    tab.go_in_history(-1);
    assert!(tab.game().is_analyzing && !tab.shared().jobs.is_running(JobKind::Hint));
    tab.act(Action::FromWorker(
        WorkerId::Count,
        WorkerMessage::LoadOverdue,
    ));
    assert!(tab.notice().is_some());
    tab.act(SAVED_GAMES);
    assert_eq!(tab.notice(), None);
}
