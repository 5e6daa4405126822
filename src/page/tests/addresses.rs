//! Tests of addresses, links and the browser's history.

use crate::page::testing::*;

const CLASS: &str = "?pos=&size=3x3&connect=3&analyze=1&take-wins=1&columns-from=0";

fn figures_settings(tab: &Tab) -> (bool, usize) {
    (
        tab.settings().take_wins,
        tab.settings().numbering.column_number(0),
    )
}

#[test]
fn an_address_prints_as_it_was_parsed() {
    for address in [
        "",
        CLASS,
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
fn a_link_at_the_end_of_a_sentence_opens_as_it_was_meant() {
    for link in [
        CLASS,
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
        Tab::fresh("?red=Ann&black=Dr%20Bob.").names(),
        ["Ann", "Dr Bob"]
    );
    for wrong in ["?pos=44%209", "?pos=44&connect=4.5", "?pos=d%20d%20z"] {
        assert!(Route::parse(wrong).1.is_some(), "{wrong}");
    }
}

#[test]
fn a_links_settings_hold_for_what_it_opened_and_never_become_the_visitors() {
    let mut tab = Tab::fresh(CLASS);
    tab.configure(|settings| settings.threats = true);
    tab = tab.reload();
    tab.settle();
    let counted = tab
        .analysis()
        .unwrap()
        .count_report
        .unwrap()
        .tally(0)
        .unwrap();
    let calls = by_hand::by_hand(&tab.board().position().after(0).unwrap(), true)[3];
    assert!(matches!(counted, crate::count::Tally::Exact(counts) if counts.calls == calls));
    assert_eq!(tab.link(), CLASS);
    for (go, settings) in [(TREE, (true, 0)), (EDITOR, (true, 0)), (LEARN, (false, 1))] {
        tab.act(go);
        assert_eq!(figures_settings(&tab), settings);
        tab.act(Action::BackToBoard);
        assert_eq!(
            (figures_settings(&tab), tab.game().is_analyzing),
            ((true, 0), true)
        );
    }
    assert_eq!(figures_settings(&Tab::open(&tab.browser, "")), (false, 1));
    tab.act(NEW_GAME);
    assert_eq!(figures_settings(&tab), (false, 1));
}

#[test]
fn a_link_with_figures_gives_everyone_the_same_numbering() {
    let mut pupil = Tab::fresh("");
    pupil.configure(|settings| {
        (settings.numbering, settings.take_wins) = (crate::text::Numbering::FromZero, true)
    });
    for address in ["?size=3x3&analyze=1", "#tree=&size=3x3", "#edit=r&size=3x3"] {
        let link = Tab::fresh(address).link();
        assert_eq!(
            figures_settings(&Tab::open(&pupil.browser, &link)),
            (false, 1)
        );
    }
    assert_eq!(figures_settings(&pupil.reload()), (true, 0));
}

#[test]
fn share_is_of_what_is_on_show() {
    let mut tab = Tab::fresh("?pos=777");
    for (address, moves) in [
        ("#puzzle=223&size=4x4", "223"),
        ("#tree=12&pos=3&size=3x3", "312"),
        ("#edit=rb&size=3x3", "12"),
    ] {
        tab.visit(address);
        tab.settle();
        assert_eq!(
            write_moves(&tab.page.shareable().unwrap().1.unwrap()),
            moves
        );
        assert_eq!(
            Tab::settled(&tab.link()).page.shareable(),
            tab.page.shareable()
        );
    }
    tab.act(SAVED_GAMES);
    assert_eq!(tab.page.shareable(), None);
}

#[test]
fn back_forward_and_a_reload_return_to_each_screen_as_it_was() {
    let mut tab = Tab::fresh("?pos=2&size=3x3");
    let mut routes = Vec::new();
    for (go, change) in [
        (Action::DismissNotice, Message::from(Play::ToggleAnalysis)),
        (TREE, Tree::StartRecursion(columns("13")).into()),
        (EDITOR, Edit::Clear.into()),
        (LEARN, Learn::SetMode(LearnMode::Daily(0)).into()),
        (
            SAVED_GAMES,
            Saved::SetFilter(SavedGamesFilter::Finished).into(),
        ),
    ] {
        tab.act(go);
        tab.run(change);
        routes.push(tab.page.route());
    }
    let back = routes.iter().rev().skip(1).map(|route| (-1, route));
    for (entries, route) in back.chain(routes[1..].iter().map(|route| (1, route))) {
        tab.travel(entries);
        assert_eq!(tab.page.route(), *route);
        tab = tab.reload();
        assert_eq!((tab.page.route(), tab.moves()), (route.clone(), "2".into()));
    }
}

#[test]
fn leaving_a_screen_ends_its_work_and_its_notices() {
    let mut tab = Tab::fresh("?size=8x8&analyze=1");
    tab.act(Play::Hint);
    tab.act(Action::Notify("Copied."));
    assert!(tab.is_working());
    tab.act(SAVED_GAMES);
    assert_eq!((tab.is_working(), tab.notice()), (false, None));
    tab.travel(-1);
    assert!(tab.game().is_analyzing && !tab.shared().jobs.is_running(JobKind::Hint));
    tab.act(Action::FromWorker(
        WorkerId::Count,
        WorkerMessage::LoadOverdue,
    ));
    assert!(tab.notice().is_some());
    tab.act(SAVED_GAMES);
    assert_eq!(tab.notice(), None);
}
