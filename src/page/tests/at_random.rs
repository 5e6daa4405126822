//! Tests that the page stays consistent when two tabs get random messages on every screen, and the
//! workers' replies arrive late and out of order.

mod checks;
mod devices;
mod friends;
mod ledger;
mod messages;

use crate::page::record::{MainLine, Mover};
use crate::page::testing::*;
use checks::{check_screen, expected_star};
use messages::random_message;
use std::collections::{BTreeMap, BTreeSet};

/// The test's own record of what the user has done, against which the page's data is checked.
#[derive(Default)]
struct Ledger {
    /// Every move that a person made, as the game's id and the moves up to and including that move.
    played: BTreeSet<(String, Vec<usize>)>,
    /// Every variation that was deleted, as the game's id and the moves up to and including the
    /// variation's first move.
    deleted_variations: BTreeSet<(String, Vec<usize>)>,
    deleted_games: BTreeSet<String>,
    /// For each game's id, every main line that the game has had after a move.
    histories: BTreeMap<String, Vec<MainLine>>,
    /// The kinds of message that have been sent, such as `Game Rematch`.
    kinds: BTreeSet<String>,
}

impl Ledger {
    fn act(&mut self, tab: &mut Tab, message: Message) {
        let before = tab.record().clone();
        self.check_history(&before);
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
                if game.is_some() && expected_star(tab) == Some(column) {
                    moves.pop();
                }
                moves.push(column);
                self.played.insert((id, moves));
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
        self.kinds.insert(
            kind.split(['(', ' ', ')'])
                .take(2)
                .collect::<Vec<_>>()
                .join(" "),
        );
        let new_history = if may_move {
            self.moved(tab, message)
        } else {
            return self.keep_history(tab, message);
        };
        self.histories
            .entry(tab.record().id.clone())
            .or_default()
            .push(new_history);
    }

    /// Sends a message that may make a move, and checks that a new move is credited to the player
    /// who had that side. Returns the main line afterwards.
    fn moved(&self, tab: &mut Tab, message: Message) -> MainLine {
        let before = tab.record().clone();
        tab.act(message);
        let (played, index) = (tab.record().main_line(), before.cursor.moves_shown);
        let is_own_move = played.game != *before.game() && played.game.moves().len() == index + 1;
        let is_merged = self
            .histories
            .get(&before.id)
            .is_some_and(|all| all.iter().any(|old| who_moved(old) == who_moved(played)));
        if is_own_move && !is_merged && tab.record().id == before.id {
            let side = before.game().rules().side_to_move_after(index);
            let seated = Mover::from(before.players().on_side(side));
            assert_eq!(who_moved(played)[index], (seated.id, seated.role));
            assert_eq!(
                who_moved(played)[..index],
                who_moved(before.main_line())[..index]
            );
        }
        played.clone()
    }

    fn keep_history(&mut self, tab: &mut Tab, message: Message) {
        tab.act(message);
        self.check_history(tab.record());
    }

    /// Checks that nothing but a move has changed a game's main line, or who played it.
    fn check_history(&mut self, record: &GameRecord) {
        // Games with friends are checked in `devices.rs`.
        if record.friend().is_some() {
            return;
        }
        let played = record.main_line();
        let known = self
            .histories
            .entry(record.id.clone())
            .or_insert(vec![played.clone()]);
        let is_known =
            |known: &MainLine| known.game == played.game && who_moved(known) == who_moved(played);
        assert!(
            played.movers.is_empty() || known.iter().any(is_known),
            "no move made {played:?}"
        );
    }

    /// Checks that every move that a person made is stored, and is visible unless it was deleted.
    /// Returns the number of visible moves.
    fn check_storage(&mut self, tab: &Tab) -> usize {
        let records = stored(&tab.browser);
        records.iter().for_each(|record| self.check_history(record));
        let mut in_view = 0;
        for (id, moves) in &self.played {
            let Some(record) = records.iter().find(|record| record.id == *id) else {
                assert!(self.deleted_games.contains(id), "a game was lost");
                continue;
            };
            assert!(!record.is_deleted() || self.deleted_games.contains(id));
            if record.tree.contains_visible(moves) {
                in_view += 1;
                continue;
            }
            let is_above =
                |(game, start): &(String, Vec<usize>)| game == id && moves.starts_with(start);
            assert!(
                self.deleted_variations.iter().any(is_above),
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
        in_view
    }
}

/// Returns the id and role of the player of each move. Names are left out, because the user may
/// correct a name.
fn who_moved(played: &MainLine) -> Vec<(u32, Role)> {
    played
        .movers
        .iter()
        .map(|mover| (mover.id, mover.role))
        .collect()
}

/// Returns the parts of a game that must be equal in two tabs, in whatever order the tabs received
/// the changes.
fn contents(record: &GameRecord) -> impl PartialEq + std::fmt::Debug + use<> {
    let (played, tree) = (record.main_line().clone(), &record.tree);
    (
        played.game,
        played.movers,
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
        let mut ledger = Ledger::default();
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
                    clashes += usize::from(stored(&tab.browser).iter().any(is_stale));
                    if matches!(message, Message::Saved(Saved::EraseDeleted)) {
                        // The user must confirm an erasure, which gives every pending write time to
                        // arrive.
                        while tab.hear() | other.hear() {}
                        let erased = stored(&tab.browser)
                            .into_iter()
                            .filter(GameRecord::is_deleted);
                        for GameRecord { id, .. } in erased {
                            ledger.played.retain(|(game, _)| *game != id);
                            ledger.histories.remove(&id);
                        }
                    }
                    ledger.act(tab, message);
                }
                40..55 => tab.work(),
                55..70 => _ = tab.hear_one(),
                70..74 => _ = tab.hear(),
                74 => tab.travel(rng.isize(-1..2) | 1),
                75 => {
                    // A reload takes far longer than a write takes to reach another tab.
                    while tab.hear() | other.hear() {}
                    let seen = |tab: &Tab| {
                        (
                            contents(tab.record()),
                            tab.score(),
                            tab.record().cursor.clone(),
                            std::mem::discriminant(&tab.page.screen),
                        )
                    };
                    let before = seen(tab);
                    let reloaded = tabs.remove(0).reload();
                    assert_eq!(seen(&reloaded), before);
                    tabs.insert(0, reloaded);
                }
                _ if tab.mail.is_empty() => {}
                _ => {
                    let action = tab.mail.swap_remove(rng.usize(..tab.mail.len()));
                    ledger.act(tab, action.into());
                }
            }
            ledger.check_history(tabs[0].record());
            answers += check_screen(&tabs[0], &mut solver);
            if turn % 50 == 0 {
                let quiet_after = (0..20).position(|_| !(tabs[0].hear() | tabs[1].hear()));
                assert!(quiet_after.is_some(), "the tabs never stop writing");
                moves += ledger.check_storage(&tabs[0]);
                for own in tabs.iter().map(Tab::record).filter(|own| own.is_saved()) {
                    let records = stored(&tabs[0].browser);
                    let stored = records.iter().find(|stored| stored.id == own.id).unwrap();
                    assert_eq!(contents(stored), contents(own));
                }
            }
        }
        deletions += ledger
            .deleted_variations
            .len()
            .min(ledger.deleted_games.len());
        kinds.append(&mut ledger.kinds);
    }
    let seen = [answers, moves, clashes, deletions];
    assert!(
        answers > 5000 && moves > 20_000 && clashes > 100 && deletions > 30,
        "too little was checked: {seen:?}"
    );
    let unsent: Vec<_> = messages::declared().difference(&kinds).cloned().collect();
    // The test does not choose `StorageChanged`. Each tab sends it when another tab's write
    // arrives.
    assert_eq!(unsent, ["Page StorageChanged"]);
}
