//! Generates random messages that the user or the browser might send to the visible screen.

use crate::page::screens::friend::InvitationForm;
use crate::page::shared::SocketEvent;
use crate::page::testing::*;
use fastrand::Rng;
use std::collections::BTreeSet;

/// Reads the source code, and returns every kind of message that it declares, such as `Game
/// Rematch`.
pub fn declared() -> BTreeSet<String> {
    let sources = [
        (
            "Page",
            "pub enum Action {",
            include_str!("../../shared/action.rs"),
        ),
        (
            "Game",
            "pub enum Message {",
            include_str!("../../screens/game/mod.rs"),
        ),
        (
            "Friend",
            "pub enum Message {",
            include_str!("../../screens/friend/mod.rs"),
        ),
        (
            "Saved",
            "pub enum Message {",
            include_str!("../../screens/saved/mod.rs"),
        ),
        (
            "Learn",
            "pub enum Message {",
            include_str!("../../screens/learn/mod.rs"),
        ),
        (
            "Tree",
            "pub enum Message {",
            include_str!("../../screens/tree/mod.rs"),
        ),
        (
            "Editor",
            "pub enum Message {",
            include_str!("../../screens/editor/mod.rs"),
        ),
    ];
    let variants = |(screen, start, source): (&'static str, _, &'static str)| {
        let lines = source
            .split_once(start)
            .unwrap()
            .1
            .lines()
            .take_while(|&line| line != "}");
        let names =
            lines.filter_map(|line| line.strip_prefix("    ")?.split([',', '(', ' ']).next());
        names
            .filter(|name| name.starts_with(char::is_uppercase))
            .map(move |name| format!("{screen} {name}"))
    };
    sources.into_iter().flat_map(variants).collect()
}

fn any<T>(rng: &mut Rng, choices: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>) -> T {
    rng.choice(choices).unwrap()
}

pub fn random_message(rng: &mut Rng, tab: &mut Tab) -> Message {
    let rules = Rules::new(rng.usize(3..5), rng.usize(3..5), 3).unwrap();
    let (side, column) = (any(rng, Player::BOTH), rng.usize(..5));
    let path: Vec<usize> = (0..rng.usize(..4)).map(|_| rng.usize(..4)).collect();
    let id = stored(&tab.browser)
        .into_iter()
        .nth(rng.usize(..3))
        .map(|record| record.id)
        .unwrap_or_default();
    let leaves = rng.u8(..100)
        < if matches!(tab.page.screen, Screen::Game(_)) {
            15
        } else {
            30
        };
    match &tab.page.screen {
        _ if leaves => action(rng, tab, rules).into(),
        Screen::Game(_) => in_game(rng, tab, side, column).into(),
        Screen::Friend(_) => with_friend(rng, tab, side, column),
        Screen::Saved(_) => {
            let search = Saved::Search(rng.alphabetic().into());
            let browse = [
                Saved::SetFilter(any(rng, SavedGamesFilter::ALL)),
                search,
                Saved::GoToPage(column),
            ];
            let rare = [
                any(rng, browse),
                Saved::Import(tab.export()),
                Saved::EraseDeleted,
            ];
            let choices = [
                any(rng, rare),
                Saved::Open(id.clone()),
                Saved::SetDeleted(id, rng.bool()),
            ];
            any(rng, choices).into()
        }
        Screen::Learn(_) => {
            let choose = Learn::SetMode(any(
                rng,
                [
                    LearnMode::Mistakes,
                    LearnMode::Daily(0),
                    LearnMode::Theme(0),
                    LearnMode::RESUME_COURSE,
                    LearnMode::Puzzles,
                    LearnMode::OpeningDrill,
                ],
            ));
            any(
                rng,
                [
                    choose,
                    Learn::DropChecker(column),
                    Learn::DropChecker(1),
                    Learn::Hint,
                    Learn::Retry,
                    Learn::Next,
                    Learn::Previous,
                    Learn::RemoveMistake,
                    Learn::RestoreMistake,
                    Learn::Leave,
                ],
            )
            .into()
        }
        Screen::Tree(_) => {
            let with_path = any(
                rng,
                [Tree::OpenPath, Tree::StartRecursion, Tree::PutOnBoard],
            );
            any(
                rng,
                [
                    with_path(path),
                    Tree::GoToStep(column),
                    Tree::FinishCall,
                    Tree::TogglePlay,
                    Tree::Leave,
                ],
            )
            .into()
        }
        Screen::Editor(_) => {
            let (tap, size) = (
                Edit::TapCell(Cell {
                    column: column % 3,
                    row: 0,
                }),
                [rules.width(), rules.height(), 3],
            );
            let tool = Edit::SelectBrush(rng.bool().then_some(side));
            any(
                rng,
                [
                    tool,
                    tap,
                    Edit::SetToMove(side),
                    Edit::Resize(size),
                    Edit::Clear,
                    Edit::Undo,
                    Edit::UseBoard,
                    Edit::UseBoard,
                ],
            )
            .into()
        }
    }
}

fn action(rng: &mut Rng, tab: &Tab, rules: Rules) -> Action {
    let record = tab.record();
    let with_friend = tab
        .shared()
        .storage
        .friend_games()
        .first()
        .unwrap_or(record);
    let reply = format!(
        "{}&game={}&black=Pen",
        write_link(with_friend.game()).replacen('&', "1&", 1),
        with_friend.origin_id
    );
    let own_link = tab
        .page
        .shareable()
        .map_or(reply.clone(), |(link, _)| link.to_string());
    let address = any(
        rng,
        [
            &reply,
            &own_link,
            "?pos=12&size=3x3&take-wins=1",
            "#tree=1&size=3x3&step=2",
            "#puzzle=1&size=4x3",
            "#edit=r&size=3x3",
            "?pos=9",
        ],
    );
    let text = any(rng, ["12", "9", "", "...\n...\n.r."]).to_owned();
    let sheet = any(
        rng,
        [
            None,
            None,
            None,
            None,
            Some(Sheet::Settings),
            Some(Sheet::Help),
        ],
    );
    let news = any(
        rng,
        [
            WorkerMessage::Failed("lost".into()),
            WorkerMessage::BookLoaded,
            WorkerMessage::LoadOverdue,
        ],
    );
    let settings = Settings {
        take_wins: rng.bool(),
        verdicts: rng.u8(..4) > 0,
        method: any(rng, [Method::Auto, Method::Recursive]),
        ..tab.settings()
    };
    let offer = tab
        .notice()
        .and_then(|notice| notice.button())
        .map_or(Action::DismissNotice, |(_, action)| action);
    let choices = [
        Action::Visit(address.into()),
        any(rng, [SAVED_GAMES, LEARN, TREE, EDITOR, FRIEND]),
        SAVED_GAMES,
        Action::BackToBoard,
        Action::ShowSheet(sheet),
        any(rng, [Action::SetDraft, Action::Import])(text),
        Action::NewGame,
        any(
            rng,
            [
                Action::ChooseBoard(rules),
                Action::ResizeBoard([rules.width(), rules.height(), 3]),
                Action::ChooseFirst(rules.side_to_move_after(rules.width())),
                Action::PlayOnThisDevice([false; 2]),
            ],
        ),
        Action::BackToLastGame,
        Action::RestoreVariations(Vec::from_iter(rng.choice(record.tree.deleted_variations()))),
        Action::Configure(settings),
        Action::FromWorker(any(rng, WorkerId::BOTH), news),
        offer,
        any(
            rng,
            [
                Action::ExportGames,
                Action::RestartWorkers,
                Action::DismissNotice,
                Action::DismissNews,
                Action::CatchUpWithStorage,
                Action::ToggleThreats,
            ],
        ),
        any(
            rng,
            [
                Action::Notify("Copied."),
                Action::Announce("Red".into()),
                Action::SetStoragePersistent(false),
                Action::RoomAlarmFired,
                Action::FromSocket(String::new(), SocketEvent::Closed),
                Action::SetOwnName("Ann".into()),
            ],
        ),
    ];
    if tab.shared().notices.sheet().is_some() && rng.bool() {
        Action::ShowSheet(None)
    } else {
        any(rng, choices)
    }
}

/// Returns a random message for the friend's screen, on a host with no server. `devices.rs` tests
/// live games.
fn with_friend(rng: &mut Rng, tab: &Tab, own_side: Player, column: usize) -> Message {
    let form = InvitationForm {
        own_side,
        clock_minutes: 0,
        is_submitted: true,
    };
    let buttons = [
        tab.buttons(),
        tab.friend().extra_buttons(tab.shared().for_friend()),
        vec![Button::Join],
    ]
    .concat();
    match rng.u8(..12) {
        _ if tab.friend().shows_invitation_form() && rng.bool() => {
            WithFriend::SetInvitationForm(form).into()
        }
        _ if tab.friend().shows_invitation_form() => {
            Action::HealthChecked(Some(String::new())).into()
        }
        0 => WithFriend::SetOwnName(rng.alphabetic().into()).into(),
        1 => WithFriend::TypeSeatCode(rng.alphabetic().into()).into(),
        2..5 => WithFriend::Press(any(rng, buttons)).into(),
        5..8 => Action::Go(Destination::default()).into(),
        _ => WithFriend::DropChecker(column).into(),
    }
}

fn in_game(rng: &mut Rng, tab: &Tab, side: Player, column: usize) -> Play {
    let mut somewhere = any(rng, tab.record().tree.outline().flatten())
        .moves
        .clone();
    somewhere.truncate(rng.usize(..12));
    let steps = [
        CursorStep::Undo,
        CursorStep::Undo,
        CursorStep::Redo,
        CursorStep::Back,
        CursorStep::Forward,
        CursorStep::Start,
        CursorStep::End,
        CursorStep::NextVariation,
        CursorStep::PreviousVariation,
        CursorStep::To(somewhere),
    ];
    match rng.u8(..48) {
        0..9 => Play::Step(any(rng, steps)),
        9 => any(
            rng,
            [Play::Rematch, Play::Rematch, Play::PlayOnAgainstComputer],
        ),
        47 => {
            let pasted = tab
                .shared()
                .storage
                .pasted_reports()
                .with_deepest_text("Column 0: 112".into());
            any(rng, [Play::OpenOutputCheck, Play::SetReports(pasted)])
        }
        10 => Play::SetMode([rng.u8(..3) == 0, rng.u8(..3) == 0]),
        11 => Play::SetLevel(side, any(rng, Level::ALL)),
        12..15 => any(
            rng,
            [
                Play::ToggleAnalysis,
                Play::ToggleAnalysis,
                Play::ToggleReview,
                Play::Hint,
            ],
        ),
        15 => any(
            rng,
            [
                Play::StopAnalysis,
                Play::TogglePause,
                Play::LearnFromMistakes,
            ],
        ),
        16 => Play::BackToGame,
        17..20 => Play::DeleteVariation,
        20 => Play::Rename(side, rng.alphabetic().into()),
        46 => Play::SetSamePerson(side, rng.bool()),
        21 | 22 => any(
            rng,
            [
                Play::InspectColumn(Some(column)),
                Play::ShowLineMoves(Some(column)),
                Play::KeepLineAsVariation,
                Play::PlayBestLine,
                Play::TryBetterMove,
            ],
        ),
        _ => Play::DropChecker {
            column,
            checkers_on_board: tab.board().moves().len(),
        },
    }
}
