//! The page's state stays consistent, whatever is done to it and whenever replies arrive.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::computer::Level;
use connect_four::count::{self, Tally};
use connect_four::job::{Answer, Kind, Reply, WorkerMessage};
use connect_four::page::record::Step;
use connect_four::page::state::*;
use connect_four::page::storage::{Method, Settings};
use connect_four::rules::{Outcome, Player, Rules};
use connect_four::solve::{Goal, Solver};
use std::collections::BTreeSet;
use tab::{Tab, stored};

fn random_action(rng: &mut fastrand::Rng, tab: &Tab) -> Action {
    let (state, tree) = (&tab.state, &tab.state.record().tree);
    let mut somewhere = rng.choice(tree.outline().in_order()).unwrap().moves.clone();
    somewhere.truncate(rng.usize(..12));
    let steps = [
        Step::Undo,
        Step::Undo,
        Step::Redo,
        Step::Back,
        Step::Forward,
        Step::Start,
        Step::End,
        Step::NextVariation,
        Step::PreviousVariation,
        Step::To(somewhere),
    ];
    let side = rng.choice(Player::BOTH).unwrap();
    let saved = |rng: &mut fastrand::Rng| stored(&tab.browser).into_iter().nth(rng.usize(..3));
    let rules = Rules::new(rng.usize(3..5), rng.usize(3..5), 3).unwrap();
    let column = rng.usize(..5);
    let action = match rng.u8(..52) {
        0..9 => rng.choice(steps).map(Action::Step),
        9 => rng.choice([
            Action::NewGame(rules.with_first(side)),
            Action::Rematch,
            Action::PlayOn,
        ]),
        10 => Some(Action::SetMode([rng.u8(..3) == 0, rng.u8(..3) == 0])),
        11 => rng
            .choice(Level::ALL)
            .map(|level| Action::SetLevel(side, level)),
        12 | 13 => rng.choice([Action::ToggleAnalysis, Action::ToggleReview, Action::Hint]),
        14 => rng.choice([
            Action::StopAnalysis,
            Action::TogglePause,
            Action::Dismiss,
            Action::Retry,
        ]),
        15 => Some(Action::BackToGame),
        16 | 17 => Some(Action::DeleteVariation),
        18 => rng
            .choice(tree.deleted_variations().collect::<Vec<_>>())
            .map(|start| Action::RestoreVariations(vec![start.to_vec()])),
        19 => rng
            .choice(["12", "9", "", "...\n...\n.r."])
            .map(|text| Action::Import(text.into())),
        20 => Some(Action::Configure(Settings {
            take_wins: rng.bool(),
            method: rng.choice([Method::Auto, Method::Recursive]).unwrap(),
            ..state.settings()
        })),
        21 => rng
            .choice([
                WorkerMessage::Failed("lost".into()),
                WorkerMessage::BookLoaded,
                WorkerMessage::Late,
            ])
            .map(|message| {
                Action::FromWorker(
                    rng.choice([WorkerId::Count, WorkerId::Solve]).unwrap(),
                    message,
                )
            }),
        22..26 => saved(rng).map(|record| Action::Open(record.into())),
        26 => saved(rng).map(|record| Action::SetDeleted {
            id: record.id,
            deleted: rng.bool(),
        }),
        27 => state
            .notice()
            .and_then(|notice| notice.offer(rules))
            .map(|(_, action)| action),
        28 => Some(Action::Rename(side, rng.alphabetic().into())),
        29 | 30 => rng.choice([
            Action::Inspect(Some(column)),
            Action::ShowLine(Some(column)),
            Action::KeepLine,
        ]),
        _ => None,
    };
    action.unwrap_or(Action::Drop {
        column,
        discs: state.game().moves().len(),
    })
}

/// Checks that all on show is true of the position on show, and returns how many answers that was.
fn check(state: &State, solver: &mut Solver) -> usize {
    let (record, position) = (state.record(), state.game().position());
    assert_eq!(*state.game(), record.board());
    assert!(record.tree.holds(&record.place.line) && !record.is_deleted());
    assert_eq!(
        state.status().rest.contains("win"),
        matches!(position.outcome(), Some(Outcome::Win(_)))
    );
    let computer_is_due = record.seat(position.to_move()).is_some()
        && position.outcome().is_none()
        && record.is_in_play();
    let move_is_coming = matches!(
        state.phase(Kind::Move),
        Some(Phase::Waiting | Phase::Running)
    );
    assert_eq!(move_is_coming, computer_is_due && !state.is_held());
    assert!(
        state
            .hinted_column()
            .is_none_or(|column| position.after(column).is_ok())
    );
    assert!(
        state
            .review()
            .is_none_or(|review| review.moves.len() == record.game().moves().len())
    );
    assert!(
        state
            .telling()
            .is_none_or(|telling| position.after(telling.column).is_ok())
    );
    for (cell, mark) in state.marks() {
        assert!(
            position.disc(cell).is_none() || matches!(mark, Mark::Grade(_) | Mark::Best),
            "{mark:?} covers a disc"
        );
    }

    let mut answers = 0;
    if let Some(report) = state.count() {
        let mut options = count::Options::default();
        (options.method, options.take_wins) = (count::Method::Exact, state.settings().take_wins);
        let truth = count::net_wins(position, options);
        assert!(
            report
                .columns
                .iter()
                .map(|open| open.column)
                .eq(position.open_columns())
        );
        for (shown, truth) in report.columns.iter().zip(truth.columns) {
            if let Some(Tally::Exact(_)) = shown.tally {
                assert_eq!(*shown, truth);
                answers += 1;
            }
        }
    }
    if !state.verdicts().is_empty() {
        for (shown, truth) in
            state
                .verdicts()
                .iter()
                .zip(solver.solve_columns(position, Goal::Score, || false))
        {
            assert_eq!(shown.column, truth.column);
            assert!((shown.bounds.lower()..=shown.bounds.upper()).contains(&truth.bounds.lower()));
            answers += 1;
        }
    }
    answers
}

/// What people have done, kept apart from the page's own account of it.
#[derive(Default)]
struct Ledger {
    /// A game's id, and the moves up to one that a person made in it.
    played: BTreeSet<(String, Vec<usize>)>,
    /// Likewise for the first move of each variation that was deleted.
    deleted_variations: BTreeSet<(String, Vec<usize>)>,
    deleted_games: BTreeSet<String>,
}

impl Ledger {
    fn act(&mut self, tab: &mut Tab, action: Action) {
        let before = tab.state.record().clone();
        let (id, mut moves) = (before.id.clone(), before.place.moves().to_vec());
        match &action {
            &Action::Drop { column, .. }
                if tab.state.computer_to_move().is_none()
                    && tab.state.game().position().after(column).is_ok() =>
            {
                moves.push(column);
                self.played.insert((id, moves));
            }
            Action::DeleteVariation => {
                let outline = before.tree.outline();
                let start = outline.holding(&moves).unwrap().start();
                self.deleted_variations
                    .extend(start.map(|start| (id, start.to_vec())));
            }
            Action::SetDeleted { id, deleted: true } => _ = self.deleted_games.insert(id.clone()),
            _ => {}
        }
        tab.act(action);
    }

    /// Every move is stored; and it is in view, unless it was deleted. Returns how many are in view.
    fn check(&self, tab: &Tab) -> usize {
        let records = stored(&tab.browser);
        let mut in_view = 0;
        for (id, moves) in &self.played {
            let record = records
                .iter()
                .find(|record| record.id == *id)
                .expect("a game was lost");
            assert!(!record.is_deleted() || self.deleted_games.contains(id));
            let is_above =
                |(game, start): &(String, Vec<usize>)| game == id && moves.starts_with(start);
            if record.tree.holds(moves) {
                in_view += 1;
            } else {
                assert!(
                    self.deleted_variations.iter().any(is_above),
                    "{moves:?} left {record:?}"
                );
                let mut restored = record.clone();
                while let Some(start) = restored.clone().tree.deleted_variations().next() {
                    restored.restore_variation(start, 0);
                }
                assert!(
                    restored.tree.holds(moves),
                    "{moves:?} cannot be restored in {record:?}"
                );
            }
        }
        in_view
    }
}

#[test]
fn two_tabs_act_at_random_with_late_and_shuffled_replies_and_lose_no_move() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(6), Solver::new(1));
    let (mut answers, mut moves, mut clashes, mut deletions) = (0, 0, 0, 0);
    for _ in 0..30 {
        let first = Tab::fresh("?pos=2&size=4x3&connect=3");
        let mut tabs = vec![Tab::open(&first.browser, ""), first];
        let mut ledger = Ledger::default();
        for turn in 1..=1500 {
            tabs.rotate_left(rng.usize(..2));
            let [tab, other] = &mut tabs[..] else {
                unreachable!()
            };
            let before = tab.state.record().clone();
            match rng.u8(..100) {
                0..35 => {
                    let action = random_action(&mut rng, tab);
                    let is_current = stored(&tab.browser)
                        .iter()
                        .any(|stored| stored.id == before.id && stored.updated == before.updated);
                    clashes += usize::from(before.is_saved() && !is_current);
                    ledger.act(tab, action);
                }
                35..55 => tab.work(),
                55..70 => _ = tab.hear_one(),
                70..75 => _ = tab.hear(),
                75 => {
                    // A reload takes far longer than a write takes to reach another tab.
                    while tab.hear() | other.hear() {}
                    let before = tab.state.record().clone();
                    let reloaded = tabs.remove(0).reload();
                    let after = reloaded.state.record();
                    assert_eq!(
                        (&after.tree, after.players(), &after.place),
                        (&before.tree, before.players(), &before.place)
                    );
                    tabs.insert(0, reloaded);
                }
                _ if tab.mail.is_empty() => {}
                _ => {
                    let action = tab.mail.swap_remove(rng.usize(..tab.mail.len()));
                    let was_persons_turn = tab.state.computer_to_move().is_none();
                    let is_import = matches!(
                        &action,
                        Action::FromWorker(
                            _,
                            WorkerMessage::Reply(Reply {
                                answer: Answer::Read(_),
                                ..
                            })
                        )
                    );
                    tab.act(action);
                    assert!(!was_persons_turn || is_import || *tab.state.record() == before);
                }
            }
            answers += check(&tabs[0].state, &mut solver);
            if turn % 50 == 0 {
                let quiet_after = (0..20).position(|_| !(tabs[0].hear() | tabs[1].hear()));
                assert!(quiet_after.is_some(), "the tabs never stop writing");
                moves += ledger.check(&tabs[0]);
                for own in tabs
                    .iter()
                    .map(|tab| tab.state.record())
                    .filter(|own| own.is_saved())
                {
                    assert!(stored(&tabs[0].browser).iter().any(|stored| (
                        &stored.tree,
                        &stored.players
                    ) == (
                        &own.tree,
                        &own.players
                    )));
                }
            }
        }
        deletions += ledger
            .deleted_variations
            .len()
            .min(ledger.deleted_games.len());
    }
    let seen = [answers, moves, clashes, deletions];
    assert!(
        answers > 5000 && moves > 20_000 && clashes > 100 && deletions > 30,
        "too little was checked: {seen:?}"
    );
}
