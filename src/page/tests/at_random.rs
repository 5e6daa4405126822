//! Tests that the page stays consistent when two tabs get random messages on every screen, and the
//! workers' replies arrive late and out of order.

mod actions;
mod checks;
mod devices;
mod friends;
mod ledger;
mod message_kinds;
mod messages;

use crate::page::record::{MainLine, Mover};
use crate::page::testing::*;
use checks::{check_screen, expected_starred_column};
use messages::random_message;
use std::collections::{BTreeMap, BTreeSet};

/// The test's own record of what the user has done, against which the page's data is checked.
#[derive(Default)]
struct MoveLedger {
    /// Every move that a person made, as the game's id and the moves up to and including that move.
    played_moves: BTreeSet<(String, Vec<usize>)>,
    /// Every variation that was deleted, as the game's id and the moves up to and including the
    /// variation's first move.
    deleted_variations: BTreeSet<(String, Vec<usize>)>,
    deleted_games: BTreeSet<String>,
    /// For each game's id, every main line that the game has had after a move.
    main_lines_by_game: BTreeMap<String, Vec<MainLine>>,
    /// The kinds of message that have been sent, such as `Game Rematch`.
    sent_message_kinds: BTreeSet<String>,
}

impl MoveLedger {
    fn act_and_record(&mut self, tab: &mut Tab, message: Message) {
        let before = tab.record().clone();
        self.check_main_line(&before);
        let (id, mut moves) = (before.id.clone(), before.cursor.moves().to_vec());
        let game = matches!(tab.page.screen, Screen::Game(_)).then(|| tab.game());
        let is_computers_turn =
            game.is_some_and(|game| game.computer_to_move(tab.shared().for_game()).is_some());
        let mut may_move = false;
        match &message {
            &Message::Game(Play::DropChecker { column, .. })
                if !is_computers_turn && tab.board().position().after(column).is_ok() =>
            {
                // A tap under the review's star tries that move in place of the last.
                if game.is_some() && expected_starred_column(tab) == Some(column) {
                    moves.pop();
                }
                moves.push(column);
                self.played_moves.insert((id, moves));
                may_move = true;
            }
            Message::Page(Action::TimerFired(_) | Action::FromWorker(..)) => {
                may_move = is_computers_turn
            }
            Message::Game(Play::DeleteVariation) => {
                let start = before.tree.variation_start(&moves);
                self.deleted_variations
                    .extend(start.map(|start| (id, start.to_vec())));
            }
            Message::Saved(Saved::SetDeleted(id, true)) => {
                _ = self.deleted_games.insert(id.clone())
            }
            _ => {}
        }
        let kind = format!("{message:?}");
        self.sent_message_kinds.insert(
            kind.split(['(', ' ', ')'])
                .take(2)
                .collect::<Vec<_>>()
                .join(" "),
        );
        if !may_move {
            return self.act_and_check_main_line(tab, message);
        }
        let main_line = self.act_and_check_mover(tab, message);
        self.main_lines_by_game
            .entry(tab.record().id.clone())
            .or_default()
            .push(main_line);
    }

    /// Sends a message that may make a move, and checks that a new move is credited to the player
    /// who had that side. Returns the main line afterwards.
    fn act_and_check_mover(&self, tab: &mut Tab, message: Message) -> MainLine {
        let before = tab.record().clone();
        tab.act(message);
        let (main_line, index) = (tab.record().main_line(), before.cursor.moves_shown);
        let is_own_move =
            main_line.game != *before.game() && main_line.game.moves().len() == index + 1;
        let is_merged = self.main_lines_by_game.get(&before.id).is_some_and(|all| {
            all.iter()
                .any(|old| mover_ids_and_roles(old) == mover_ids_and_roles(main_line))
        });
        if is_own_move && !is_merged && tab.record().id == before.id {
            let side = before.game().rules().side_to_move_after(index);
            let seated = Mover::from(before.players().on_side(side));
            assert_eq!(
                mover_ids_and_roles(main_line)[index],
                (seated.id, seated.role)
            );
            assert_eq!(
                mover_ids_and_roles(main_line)[..index],
                mover_ids_and_roles(before.main_line())[..index]
            );
        }
        main_line.clone()
    }

    fn act_and_check_main_line(&mut self, tab: &mut Tab, message: Message) {
        tab.act(message);
        self.check_main_line(tab.record());
    }

    /// Checks that nothing but a move has changed a game's main line, or who played it.
    fn check_main_line(&mut self, record: &GameRecord) {
        // Games with friends are checked in `devices.rs`.
        if record.friend_info().is_some() {
            return;
        }
        let main_line = record.main_line();
        let known = self
            .main_lines_by_game
            .entry(record.id.clone())
            .or_insert(vec![main_line.clone()]);
        let is_known = |known: &MainLine| {
            known.game == main_line.game
                && mover_ids_and_roles(known) == mover_ids_and_roles(main_line)
        };
        assert!(
            main_line.movers.is_empty() || known.iter().any(is_known),
            "no move made {main_line:?}"
        );
    }

    /// Checks that every move that a person made is stored, and is visible unless it was deleted.
    /// Returns the number of visible moves.
    fn check_storage(&mut self, tab: &Tab) -> usize {
        let records = stored_games(&tab.browser);
        records
            .iter()
            .for_each(|record| self.check_main_line(record));
        let mut visible_count = 0;
        for (id, moves) in &self.played_moves {
            let Some(record) = records.iter().find(|record| record.id == *id) else {
                assert!(self.deleted_games.contains(id), "a game was lost");
                continue;
            };
            assert!(!record.is_deleted() || self.deleted_games.contains(id));
            if record.tree.contains_visible(moves) {
                visible_count += 1;
                continue;
            }
            let contains_the_move =
                |(game, start): &(String, Vec<usize>)| game == id && moves.starts_with(start);
            assert!(
                self.deleted_variations.iter().any(contains_the_move),
                "{moves:?} left {record:?}"
            );
            let mut restored = record.clone();
            while let Some(start) = restored.tree.deleted_variations().first() {
                restored.restore_variations(std::slice::from_ref(start), 0);
            }
            assert!(
                restored.tree.contains_visible(moves),
                "{moves:?} cannot be restored in {record:?}"
            );
        }
        visible_count
    }
}

/// Returns the id and role of the player of each move. Names are left out, because the user may
/// correct a name.
fn mover_ids_and_roles(main_line: &MainLine) -> Vec<(u32, Role)> {
    main_line
        .movers
        .iter()
        .map(|mover| (mover.id, mover.role))
        .collect()
}

/// Returns the parts of a game that must be equal in two tabs, in whatever order the tabs received
/// the changes.
fn comparable_contents(record: &GameRecord) -> impl PartialEq + std::fmt::Debug + use<> {
    let (main_line, tree) = (record.main_line().clone(), &record.tree);
    (
        main_line.game,
        main_line.movers,
        tree.outline(),
        tree.deleted_variations(),
        record.players().clone(),
    )
}

#[test]
fn two_tabs_act_at_random_with_late_and_shuffled_replies_and_lose_no_move() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(6), Solver::new(1));
    let (mut answers, mut moves, mut clashes, mut deletions) = (0, 0, 0, 0);
    let mut kinds = BTreeSet::new();
    for _ in 0..30 {
        let first = Tab::fresh("?pos=2&size=4x3&connect=3");
        let mut tabs = vec![Tab::open(&first.browser, ""), first];
        let mut ledger = MoveLedger::default();
        for turn in 1..=2500 {
            tabs.rotate_left(rng.usize(..2));
            let [tab, other] = &mut tabs[..] else {
                unreachable!()
            };
            match rng.u8(..100) {
                0..40 => {
                    let message = random_message(&mut rng, tab);
                    let own = tab.record();
                    let is_stale = |stored: &GameRecord| {
                        stored.id == own.id && stored.updated_at != own.updated_at
                    };
                    clashes += usize::from(stored_games(&tab.browser).iter().any(is_stale));
                    if matches!(message, Message::Saved(Saved::EraseDeleted)) {
                        // The user must confirm an erasure, which gives every pending write time to
                        // arrive.
                        while tab.receive_writes() | other.receive_writes() {}
                        let erased = stored_games(&tab.browser)
                            .into_iter()
                            .filter(GameRecord::is_deleted);
                        for GameRecord { id, .. } in erased {
                            ledger.played_moves.retain(|(game, _)| *game != id);
                            ledger.main_lines_by_game.remove(&id);
                        }
                    }
                    ledger.act_and_record(tab, message);
                }
                40..55 => tab.step_workers(),
                55..70 => _ = tab.receive_one_write(),
                70..74 => _ = tab.receive_writes(),
                74 => tab.go_in_history(rng.isize(-1..2) | 1),
                75 => {
                    // A reload takes far longer than a write takes to reach another tab.
                    while tab.receive_writes() | other.receive_writes() {}
                    let seen = |tab: &Tab| {
                        (
                            comparable_contents(tab.record()),
                            tab.match_score(),
                            tab.record().cursor.clone(),
                            std::mem::discriminant(&tab.page.screen),
                        )
                    };
                    let before = seen(tab);
                    let reloaded = tabs.remove(0).reload();
                    assert_eq!(seen(&reloaded), before);
                    tabs.insert(0, reloaded);
                }
                _ if tab.pending_actions.is_empty() => {}
                _ => {
                    let action = tab
                        .pending_actions
                        .swap_remove(rng.usize(..tab.pending_actions.len()));
                    ledger.act_and_record(tab, action.into());
                }
            }
            ledger.check_main_line(tabs[0].record());
            answers += check_screen(&tabs[0], &mut solver);
            if turn % 50 == 0 {
                let quiet_after =
                    (0..20).position(|_| !(tabs[0].receive_writes() | tabs[1].receive_writes()));
                assert!(quiet_after.is_some(), "the tabs never stop writing");
                moves += ledger.check_storage(&tabs[0]);
                for own in tabs.iter().map(Tab::record).filter(|own| own.is_saved()) {
                    let records = stored_games(&tabs[0].browser);
                    let stored = records.iter().find(|stored| stored.id == own.id).unwrap();
                    assert_eq!(comparable_contents(stored), comparable_contents(own));
                }
            }
        }
        deletions += ledger
            .deleted_variations
            .len()
            .min(ledger.deleted_games.len());
        kinds.append(&mut ledger.sent_message_kinds);
    }
    let seen = [answers, moves, clashes, deletions];
    assert!(
        answers > 5000 && moves > 20_000 && clashes > 100 && deletions > 30,
        "too little was checked: {seen:?}"
    );
    let unsent: Vec<_> = message_kinds::declared_message_kinds()
        .difference(&kinds)
        .cloned()
        .collect();
    // The test does not choose `StorageChanged`. Each tab sends it when another tab's write
    // arrives.
    assert_eq!(unsent, ["Page StorageChanged"]);
}
