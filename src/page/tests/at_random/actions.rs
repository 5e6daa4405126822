//! Generates random actions, which the page handles on every screen.

use super::messages::pick_one;
use crate::page::shared::SocketEvent;
use crate::page::testing::*;
use fastrand::Rng;

pub fn random_action(rng: &mut Rng, tab: &Tab, rules: Rules) -> Action {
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
        .link_and_game_to_share()
        .map_or(reply.clone(), |(link, _)| link.to_string());
    let address = pick_one(
        rng,
        [
            &reply,
            &own_link,
            "?pos=12&size=3x3&take-wins=1",
            "#tree=1&size=3x3&step=2",
            "#puzzle=1&size=4x3",
            "#edit=r&size=3x3",
            "#openings",
            "?pos=9",
        ],
    );
    let text = pick_one(rng, ["12", "9", "", "...\n...\n.r."]).to_owned();
    let dialog = pick_one(
        rng,
        [
            None,
            None,
            None,
            None,
            Some(DialogKind::Settings),
            Some(DialogKind::Help),
        ],
    );
    let worker_message = pick_one(
        rng,
        [
            WorkerMessage::Failed(WorkerFailure::Other("lost".into())),
            WorkerMessage::BookLoaded,
            WorkerMessage::LoadOverdue,
        ],
    );
    let settings = Settings {
        take_wins: rng.bool(),
        verdicts: rng.u8(..4) > 0,
        method: pick_one(rng, [Method::Auto, Method::Recursive]),
        ..tab.settings()
    };
    let notice_action = tab
        .notice()
        .and_then(|notice| notice.button(Default::default()))
        .map_or(Action::DismissNotice, |(_, action)| action);
    let choices = [
        Action::VisitAddress(address.into()),
        pick_one(rng, [SAVED_GAMES, LEARN, TREE, EDITOR, INVITE_FRIEND]),
        SAVED_GAMES,
        Action::BackToBoard,
        Action::ShowDialog(dialog),
        pick_one(rng, [Action::SetImportText, Action::ImportPosition])(text),
        Action::NewGame,
        pick_one(
            rng,
            [
                Action::ChooseBoard(rules),
                Action::ResizeBoard([rules.width(), rules.height(), 3]),
                Action::ChooseFirstPlayer(rules.side_to_move_after(rules.width())),
                Action::PlayOnThisDevice([false; 2]),
            ],
        ),
        Action::BackToLastGame,
        Action::RestoreVariations(Vec::from_iter(rng.choice(record.tree.deleted_variations()))),
        Action::SetSettings(settings),
        Action::FromWorker(pick_one(rng, WorkerId::BOTH), worker_message),
        notice_action,
        pick_one(
            rng,
            [
                Action::ExportGames,
                Action::ExportGamesAsPgn,
                Action::StopImport,
                Action::DismissImportReport,
                Action::RestartWorkers,
                Action::DismissNotice,
                Action::DismissFriendNews,
                Action::CatchUpWithStorage,
                Action::ToggleThreats,
            ],
        ),
        pick_one(
            rng,
            [
                Action::Notify("Copied.".into()),
                Action::Announce("Red".into()),
                Action::SetStoragePersistent(false),
                Action::RoomAlarmFired,
                Action::FromSocket(String::new(), SocketEvent::Closed),
                Action::SetOwnName("Ann".into()),
                // The checks read English, so the tabs only ever get that language.
                Action::ChooseLanguage(Some("en".into())),
                Action::LanguageFetched("de".into(), None),
                Action::RetryLanguage,
            ],
        ),
    ];
    if tab.shared().notices.dialog().is_some() && rng.bool() {
        Action::ShowDialog(None)
    } else {
        pick_one(rng, choices)
    }
}
