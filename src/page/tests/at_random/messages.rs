//! Generates random messages that the user or the browser might send to the visible screen.

use super::actions::random_action;
use crate::notation::pgn::MoveMark;
use crate::page::route::{OpeningsFilters, PlayerFilter};
use crate::page::screens::friend::InvitationForm;
use crate::page::testing::*;
use fastrand::Rng;

pub fn pick_one<T>(
    rng: &mut Rng,
    choices: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
) -> T {
    rng.choice(choices).unwrap()
}

pub fn random_message(rng: &mut Rng, tab: &mut Tab) -> Message {
    let rules = Rules::new(rng.usize(3..5), rng.usize(3..5), 3).unwrap();
    let (side, column) = (pick_one(rng, Player::BOTH), rng.usize(..5));
    let path: Vec<usize> = (0..rng.usize(..4)).map(|_| rng.usize(..4)).collect();
    let id = stored_games(&tab.browser)
        .into_iter()
        .nth(rng.usize(..3))
        .map(|record| record.id)
        .unwrap_or_default();
    let is_page_action = rng.u8(..100)
        < if matches!(tab.page.screen, Screen::Game(_)) {
            15
        } else {
            30
        };
    match &tab.page.screen {
        _ if is_page_action => random_action(rng, tab, rules).into(),
        Screen::Game(_) => random_game_message(rng, tab, side, column).into(),
        Screen::Friend(_) => random_friend_message(rng, tab, side, column),
        Screen::Saved(_) if rng.u8(..6) == 0 => {
            let files = [tab.export(), tab.export_pgn()];
            import_action(&pick_one(rng, files)).into()
        }
        Screen::Saved(_) => {
            let search = Saved::Search(rng.alphabetic().into());
            let browse = [
                Saved::SetFilter(pick_one(rng, SavedGamesFilter::ALL)),
                search,
                Saved::GoToPage(column),
            ];
            let rare = [pick_one(rng, browse), Saved::EraseDeleted];
            let choices = [
                pick_one(rng, rare),
                Saved::Open(id.clone()),
                Saved::SetDeleted(id, rng.bool()),
            ];
            pick_one(rng, choices).into()
        }
        Screen::Openings(_) => random_openings_message(rng, rules, side, column, id).into(),
        Screen::Learn(_) => {
            let set_mode = Learn::SetMode(pick_one(
                rng,
                [
                    LearnMode::Mistakes,
                    LearnMode::DailyPuzzle(0),
                    LearnMode::TacticPuzzles(0),
                    LearnMode::RESUME_COURSE,
                    LearnMode::Puzzles,
                    LearnMode::OpeningDrill(None),
                ],
            ));
            pick_one(
                rng,
                [
                    set_mode,
                    Learn::DropChecker(column),
                    Learn::DropChecker(1),
                    Learn::Hint,
                    Learn::Retry,
                    Learn::NextExercise,
                    Learn::PreviousStep,
                    Learn::RemoveMistake,
                    Learn::RestoreMistake,
                    Learn::Leave,
                ],
            )
            .into()
        }
        Screen::Tree(_) => {
            let with_path = pick_one(
                rng,
                [Tree::OpenPath, Tree::StartRecursion, Tree::PutOnBoard],
            );
            pick_one(
                rng,
                [
                    with_path(path),
                    Tree::GoToStep(column),
                    Tree::FinishCall,
                    Tree::TogglePlayback,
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
            pick_one(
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

/// Returns a random message for the friend's screen, on a host with no server. `devices.rs` tests
/// live games.
fn random_friend_message(rng: &mut Rng, tab: &Tab, own_side: Player, column: usize) -> Message {
    let form = InvitationForm {
        own_side,
        clock_minutes: 0,
        is_submitted: true,
    };
    let buttons = [
        tab.enabled_buttons(),
        tab.friend().extra_buttons(tab.shared().for_friend()),
        vec![Button::JoinGame],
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
        2..5 => WithFriend::Press(pick_one(rng, buttons)).into(),
        5..8 => Action::GoTo(Destination::default()).into(),
        _ => WithFriend::DropChecker(column).into(),
    }
}

fn random_openings_message(
    rng: &mut Rng,
    rules: Rules,
    side: Player,
    column: usize,
    id: String,
) -> Openings {
    let players = [
        PlayerFilter::Anyone,
        PlayerFilter::You,
        PlayerFilter::Name("Ann".into()),
        PlayerFilter::Unnamed,
    ];
    let filters = OpeningsFilters {
        player: rng.choice(players.clone()),
        side: rng.bool().then_some(side),
        opponent: pick_one(rng, players),
    };
    pick_one(
        rng,
        [
            Openings::DropChecker(column),
            Openings::KeepMoves(column),
            Openings::ShowPosition(Game::new(rules)),
            Openings::SetFilters(filters),
            Openings::GoToPage(column),
            Openings::OpenGame(id),
            Openings::StartDrill(side),
        ],
    )
}

fn random_game_message(rng: &mut Rng, tab: &Tab, side: Player, column: usize) -> Play {
    let mut somewhere = pick_one(rng, tab.record().tree.outline().flatten())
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
        CursorStep::ToMoves(somewhere.clone()),
    ];
    let note_messages = [
        Play::SetTitle(rng.alphabetic().into()),
        Play::SetNote(somewhere.clone(), rng.alphabetic().into()),
        Play::SetMark(somewhere, rng.choice(MoveMark::ALL)),
        Play::SetWritingNote(rng.bool()),
        Play::SaveReviewAsNotes,
    ];
    match rng.u8(..51) {
        48.. => pick_one(rng, note_messages),
        0..9 => Play::Step(pick_one(rng, steps)),
        9 => pick_one(
            rng,
            [Play::Rematch, Play::Rematch, Play::PlayOnAgainstComputer],
        ),
        47 => {
            let pasted = tab
                .shared()
                .storage
                .pasted_reports()
                .with_deepest_text("Column 0: 112".into());
            pick_one(rng, [Play::OpenOutputCheck, Play::SetPastedReports(pasted)])
        }
        10 => Play::SetComputerSides([rng.u8(..3) == 0, rng.u8(..3) == 0]),
        11 => Play::SetLevel(side, pick_one(rng, Level::ALL)),
        12..15 => pick_one(
            rng,
            [
                Play::ToggleAnalysis,
                Play::ToggleAnalysis,
                Play::ToggleReview,
                Play::Hint,
            ],
        ),
        15 => pick_one(
            rng,
            [
                Play::StopAnalysis,
                Play::TogglePause,
                Play::LearnFromMistakes,
            ],
        ),
        16 => Play::BackToGame,
        17..20 => Play::DeleteVariation,
        20 => Play::RenamePlayer(side, rng.alphabetic().into()),
        46 => Play::SetSamePerson(side, rng.bool()),
        21 | 22 => pick_one(
            rng,
            [
                Play::InspectColumn(Some(column)),
                Play::ShowBestLineMoves(Some(column)),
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
