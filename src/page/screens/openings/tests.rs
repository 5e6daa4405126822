//! Tests of the Openings screen. The verdicts that they expect are the published ones for 7x6: the
//! first move wins in column 4, draws in columns 3 and 5, and loses in the others.

use super::words::{mistake_text, player_filter_text};
use crate::live::Forfeit;
use crate::page::record::{MainLine, MoveTree, Mover, Players};
use crate::page::route::PlayerFilter;
use crate::page::testing::*;

const YOU: (Role, &str) = (Role::Person, "");
const PERFECT: (Role, &str) = (Role::Computer(Level::Perfect), "");
const RANDOM: (Role, &str) = (Role::Computer(Level::Random), "");
const ANN: (Role, &str) = (Role::Friend, "Ann");
const BOB: (Role, &str) = (Role::Friend, "Bob");
const CAT: (Role, &str) = (Role::Friend, "Cat (2)");

/// Makes a game that `players[0]` begins, under `rules`.
fn record_on(rules: Rules, moves: &str, players: [(Role, &str); 2]) -> GameRecord {
    let game = Game::from_moves(rules, parse_columns(moves)).unwrap();
    let mover = |index: usize| {
        let ((role, name), id) = (players[index % 2], index as u32 % 2);
        let name = name.to_owned();
        Mover { id, role, name }
    };
    let seats = [0, 1].map(|side| mover(side ^ rules.first().index()).to_participant());
    let now = Browser::now();
    let main_line = MainLine::new(game, now, mover);
    let id = format!("game{now}");
    GameRecord::new(id.clone(), id, main_line, Players::from_guests(seats))
}

fn record(moves: &str, players: [(Role, &str); 2]) -> GameRecord {
    record_on(Rules::STANDARD, moves, players)
}

fn open_with(records: impl IntoIterator<Item = GameRecord>) -> Tab {
    let browser = Rc::default();
    (records.into_iter()).for_each(|record| store_game(&browser, record));
    let mut tab = Tab::open(&browser, "#openings");
    tab.load_opening_book();
    tab
}

fn show(tab: &mut Tab, moves: &str) {
    tab.act(Openings::KeepMoves(0));
    (parse_columns(moves).into_iter()).for_each(|column| tab.act(Openings::DropChecker(column)));
}

fn column_totals(tab: &Tab) -> Vec<usize> {
    let columns = &tab.openings().statistics.columns;
    columns.iter().map(|counts| counts.total()).collect()
}

/// Returns the games that were won, drawn, lost and unfinished.
fn results(tab: &Tab) -> [usize; 4] {
    tab.openings().statistics.results.0
}

fn summary(tab: &Tab) -> String {
    tab.openings().summary_text(Default::default())
}

fn mistakes_text(tab: &Tab) -> String {
    tab.openings().mistakes_text(tab.shared().for_openings())
}

fn mistakes(tab: &mut Tab) -> Vec<String> {
    tab.run_until_idle();
    let found = tab.openings().common_mistakes(tab.shared().for_openings());
    let describe = |mistake| {
        let text = mistake_text(mistake, Default::default());
        format!("[{}] {text}", write_moves(&mistake.game))
    };
    found.unwrap().mistakes.iter().map(describe).collect()
}

#[test]
fn move_orders_and_mirror_images_count_together_and_the_columns_add_up() {
    // All of these pass through 4 3 5, or its mirror image 4 5 3.
    let games = ["4352", "5342", "4536", "3547", "435"];
    let mut tab = open_with(games.map(|moves| record(moves, [YOU, RANDOM])));
    assert_eq!(column_totals(&tab), [0, 0, 2, 3, 0, 0, 0]);
    assert_eq!(
        tab.openings().column_text(4, Default::default()),
        "Column 5 is counted with its mirror image, column 3."
    );
    show(&mut tab, "43");
    assert_eq!(column_totals(&tab), [0, 0, 0, 0, 3, 0, 0]);
    show(&mut tab, "435");
    assert_eq!(column_totals(&tab), [1, 3, 0, 0, 0, 0, 0]);
    assert_eq!(
        summary(&tab),
        "5 games reached this position. Won 0, drawn 0, lost 0, unfinished 5. \
         Of those, 1 went no further."
    );
    show(&mut tab, "354");
    assert_eq!(column_totals(&tab), [0, 0, 0, 0, 0, 3, 1]);
    show(&mut tab, "1");
    assert_eq!(summary(&tab), "None of these games reached this position.");
}

#[test]
fn a_game_that_black_began_is_the_same_opening_and_a_side_is_who_moved_first() {
    let black_first = Rules::STANDARD.with_first(Player::Black);
    let mut resigned = record_on(black_first, "41", [YOU, PERFECT]);
    let (loser, on_time) = (Player::Black, false);
    resigned.early_ending = Some(Forfeit { loser, on_time }.into());
    let mut tab = open_with([
        record("4141414", [YOU, RANDOM]),
        record_on(black_first, "4141414", [YOU, RANDOM]),
        record_on(black_first, "4141414", [PERFECT, YOU]),
        resigned,
    ]);
    for (filters, expected) in [
        ("", [2, 0, 2, 0]),
        ("&side=first", [2, 0, 1, 0]),
        ("&side=second", [0, 0, 1, 0]),
        ("&against=level:perfect", [0, 0, 2, 0]),
        ("&side=second&against=level:random", [0; 4]),
    ] {
        tab.visit(&format!("#openings&pos=41{filters}"));
        assert_eq!(results(&tab), expected, "{filters}");
    }
    assert_eq!(summary(&tab), "No game fits the choices below.");
}

#[test]
fn the_player_is_the_user_or_else_the_most_frequent_name_or_else_anyone() {
    let win = |players| record("1212121", players);
    let mut tab = open_with([win([YOU, YOU])]);
    assert_eq!(tab.openings().selection.player, PlayerFilter::Anyone);
    assert_eq!(results(&tab), [1, 0, 0, 0]);
    let explanation = tab.openings().filters_text(Default::default());
    assert!(explanation.contains("counts for the one who moved first"));

    let games = [[ANN, BOB], [CAT, BOB], [BOB, ANN], [YOU, YOU]];
    tab = open_with(games.map(win));
    assert_eq!(results(&tab), [1, 0, 2, 0]);
    let opponents = tab.openings().selection.opponent_choices.iter();
    let opponents = opponents.map(|choice| player_filter_text(choice, Default::default()));
    assert_eq!(Vec::from_iter(opponents), ["Anyone", "Ann", "Cat (2)"]);

    let mut filters = tab.openings().filters.clone();
    filters.opponent = PlayerFilter::Name("Cat (2)".into());
    tab.act(Openings::SetFilters(filters));
    tab = tab.reload();
    assert_eq!(results(&tab), [0, 0, 1, 0]);

    tab.act(Action::SetOwnName("ann".into()));
    tab.visit("#openings");
    assert_eq!(tab.openings().selection.player, PlayerFilter::You);
    assert_eq!(results(&tab), [1, 0, 1, 0]);
}

#[test]
fn deleted_games_setup_moves_variations_and_copied_moves_do_not_count() {
    let mut deleted = record("4455", [YOU, RANDOM]);
    deleted.set_deleted(true, Browser::now());
    let mut original = record("4455", [YOU, RANDOM]);
    original.add_variation(&parse_columns("441"), Browser::now());
    let mut replayed = record("4432", [YOU, RANDOM]);
    (replayed.began_from_other_game, replayed.match_id) = (true, original.match_id.clone());
    let mut set_up = record("4466", [YOU, RANDOM]);
    let mut main_line = set_up.main_line().clone();
    main_line.movers[..2].fill(Mover::NOBODY);
    set_up.tree = MoveTree::new(main_line);
    let mut tab = open_with([deleted, original, replayed, set_up]);
    assert_eq!(column_totals(&tab), [0, 0, 0, 1, 0, 0, 0]);
    show(&mut tab, "44");
    assert_eq!(column_totals(&tab), [0, 1, 2, 0, 0, 0, 0]);
}

#[test]
fn the_board_with_the_most_games_opens_first() {
    let small = || record_on(rules_of_size(4, 4), "12", [YOU, RANDOM]);
    let mut tab = open_with([small(), small(), record("4", [YOU, RANDOM])]);
    assert_eq!(column_totals(&tab), [2, 0, 0, 0]);
    assert!(!tab.openings().can_start_drill());
    let boards = tab.openings().selection.board_choices.clone();
    assert_eq!(boards, [rules_of_size(4, 4), Rules::STANDARD]);
    tab.act(Openings::ShowPosition(Game::new(boards[1])));
    assert_eq!(column_totals(&tab), [0, 0, 0, 1, 0, 0, 0]);
}

#[test]
fn a_listed_game_opens_at_the_position_and_back_returns_to_it() {
    let mut tab = open_with((0..23).map(|_| record("35466", [ANN, BOB])));
    show(&mut tab, "435");
    tab.act(Openings::GoToPage(2));
    let (games, page_index, page_count) = tab.openings().current_page();
    assert_eq!((games.len(), page_index, page_count), (3, 2, 3));
    tab.act(Openings::OpenGame(games[0].game.id.clone()));
    assert_eq!(tab.moves(), "354");
    assert_eq!(write_moves(tab.record().game()), "35466");
    tab.go_in_history(-1);
    assert_eq!(write_moves(&tab.openings().board), "435");
    assert_eq!(tab.openings().current_page().1, 2);
}

#[test]
fn the_figures_follow_the_games_that_another_tab_stores() {
    let mut tab = open_with([]);
    assert!(summary(&tab).starts_with("There are no games to count"));
    (0..3).for_each(|_| store_game(&tab.browser, record("1212121", [ANN, BOB])));
    tab.receive_writes();
    tab.run_until_idle();
    assert_eq!(results(&tab), [3, 0, 0, 0]);
    assert_eq!(mistakes(&mut tab).len(), 1);
}

#[test]
fn the_three_most_common_mistakes_are_named() {
    // After 4 4, only column 4 wins. After 4 2, columns 2 and 6 win and column 4 draws. After 3,
    // the second player loses in column 1 and draws in columns 3 to 6.
    let as_first = ["1", "7", "1", "3", "441", "447", "442", "444", "424"];
    let as_first = as_first.map(|moves| record(moves, [YOU, RANDOM]));
    let as_second = ["31", "57", "34", "41"].map(|moves| record(moves, [RANDOM, YOU]));
    let mut tab = open_with(as_first.into_iter().chain(as_second));
    assert_eq!(
        mistakes_text(&tab),
        "Checking the first moves of these games…"
    );
    assert_eq!(
        mistakes(&mut tab),
        [
            "[] Given away 4 times out of 9. The usual mistake is column 1. Column 4 keeps the win.",
            "[44] Given away 3 times out of 4. The usual mistake is column 1. Column 4 keeps the win.",
            "[3] Given away 2 times out of 3. The usual mistake is column 1. Column 4 holds the draw.",
        ]
    );
    tab.visit("#openings&games-of=level:perfect");
    assert_eq!(tab.openings().mistakes_job, None);
}

#[test]
fn without_the_book_no_mistake_is_claimed_until_it_is_proven() {
    let browser = Rc::default();
    store_game(&browser, record("1", [YOU, RANDOM]));
    let mut tab = Tab::open(&browser, "#openings");
    tab.configure(|settings| settings.verdicts = false);
    tab.worker_ticks_ms = [200; 2];
    assert!(mistakes(&mut tab).is_empty());
    assert!(mistakes_text(&tab).contains("could not be solved in time"));
    tab.load_opening_book();
    tab.act(Action::FromWorker(
        WorkerId::Solve,
        WorkerMessage::BookLoaded,
    ));
    assert_eq!(mistakes(&mut tab).len(), 1);
}

#[test]
fn the_best_move_is_hidden_where_a_friend_is_waiting_for_it() {
    let mut tab = open_with([record("421", [YOU, RANDOM])]);
    assert_eq!(mistakes(&mut tab).len(), 1);
    tab.visit("?pos=46&game=g&red=Ann&black=Bob");
    tab.press(Button::JoinGame);
    tab.visit("#openings&pos=42");
    assert!(mistakes(&mut tab).is_empty());
    let (screen, shared) = (tab.openings(), tab.shared().for_openings());
    assert!(screen.verdicts(shared).is_none() && !screen.can_start_drill());
    assert!(summary(&tab).starts_with("1 game reached") && summary(&tab).ends_with("is hidden."));
}

#[test]
fn the_computer_in_an_imported_game_is_a_level_and_never_the_default_player() {
    let mut tab = Tab::fresh("");
    tab.import("[Red \"Computer: Level 3\"] [Black \"my_agent.py\"] 1. d1 d2 1-0");
    tab.visit("#openings");
    let selection = &tab.openings().selection;
    assert_eq!(selection.player, PlayerFilter::Name("my_agent.py".into()));
    assert_eq!(
        selection.opponent_choices[1],
        PlayerFilter::Computer(Level::numbered(3).unwrap())
    );
}

#[test]
fn a_matchs_random_opening_is_counted_but_is_nobodys_mistake() {
    let mut tab = Tab::fresh("");
    tab.import(
        "[Red \"agent\"] [RandomMoveCount \"2\"] 1. a1 d1 1-0\n[Red \"agent\"] 1. b1 d1 1-0",
    );
    tab.load_opening_book();
    tab.visit("#openings");
    assert_eq!(results(&tab), [2, 0, 0, 0]);
    let expected =
        "[] Given away 1 time out of 1. The usual mistake is column 2. Column 4 keeps the win.";
    assert_eq!(mistakes(&mut tab), [expected]);
}
