//! Draws the page: the header, the current screen, and any dialog over them.

use super::dialog::Dialog;
use super::{keys, settings, share};
use crate::page::components::ViewContext;
use crate::page::components::prelude::*;
use crate::page::route::{Destination, LearnMode};
use crate::page::screens::{editor, friend, game, learn, openings, saved, tree};
use crate::page::state::{Message, Page, Screen};
use crate::wording::Wording;

/// The senders of messages to the page and to each screen. They are created once, so that a
/// component with a sender among its properties is not rendered again needlessly.
pub struct Dispatches {
    pub page: Dispatch<Action>,
    game: Dispatch<game::Message>,
    friend: Dispatch<friend::Message>,
    saved: Dispatch<saved::Message>,
    openings: Dispatch<openings::Message>,
    learn: Dispatch<learn::Message>,
    tree: Dispatch<tree::Message>,
    editor: Dispatch<editor::Message>,
}

impl Dispatches {
    pub fn new(send: &Callback<Message>) -> Self {
        Self {
            page: Dispatch(send.reform(Message::Page)),
            game: Dispatch(send.reform(Message::Game)),
            friend: Dispatch(send.reform(Message::Friend)),
            saved: Dispatch(send.reform(Message::Saved)),
            openings: Dispatch(send.reform(Message::Openings)),
            learn: Dispatch(send.reform(Message::Learn)),
            tree: Dispatch(send.reform(Message::Tree)),
            editor: Dispatch(send.reform(Message::Editor)),
        }
    }
}

pub fn view(state: &Page, dispatches: &Dispatches) -> Html {
    let (shared, page) = (state.shared(), &dispatches.page);
    let wording = shared.settings.wording();
    let banners = &Banners {
        wording,
        notice: shared.visible_notice(),
        friend_news: shared.friend_news(),
        book_percent_loaded: shared.jobs.book_download_percent(),
    };
    macro_rules! view_context {
        ($screen:expr, $own:ident, $context:ident) => {
            &ViewContext {
                screen: $screen,
                shared: shared.$context(),
                banners,
                dispatch: &dispatches.$own,
                page,
            }
        };
    }
    let (class, screen) = match &state.screen {
        Screen::Game(screen) => (
            "playing",
            game::view::view(view_context!(screen, game, for_game)),
        ),
        Screen::Friend(screen) => (
            "playing",
            friend::view::view(view_context!(screen, friend, for_friend)),
        ),
        Screen::Saved(screen) => (
            "listing",
            saved::view::view(view_context!(screen, saved, for_saved)),
        ),
        Screen::Openings(screen) => (
            "playing",
            openings::view::view(view_context!(screen, openings, for_openings)),
        ),
        Screen::Learn(screen) => (
            "playing",
            learn::view::view(view_context!(screen, learn, for_learn)),
        ),
        Screen::Tree(screen) => (
            "listing wide",
            tree::view::view(view_context!(screen, tree, for_tree)),
        ),
        Screen::Editor(screen) => (
            "playing",
            editor::view::view(view_context!(screen, editor, for_editor)),
        ),
    };
    let rules = match &state.screen {
        Screen::Game(_) | Screen::Saved(_) => shared.game.record().game().rules(),
        Screen::Friend(screen) => screen.board.rules(),
        Screen::Openings(screen) => screen.board.rules(),
        Screen::Learn(screen) => screen.game_on_board().rules(),
        Screen::Tree(screen) => screen.deepest_game().rules(),
        Screen::Editor(screen) => screen.visible_board().rules,
    };
    let general_settings = || settings::view(&shared.settings, page);
    let content = shared.notices.dialog()
        .map(|dialog| match (dialog, &state.screen) {
            (DialogKind::Settings, Screen::Game(screen)) => (
                tr!(wording, "settings-title"),
                html! { <>{ game::view::settings(view_context!(screen, game, for_game)) }{ general_settings() }</> },
            ),
            (DialogKind::Settings, Screen::Friend(screen)) => (
                tr!(wording, "settings-title"),
                html! { <>{ friend::view::settings(view_context!(screen, friend, for_friend)) }{ general_settings() }</> },
            ),
            (DialogKind::Settings, _) => (tr!(wording, "settings-title"), general_settings()),
            (DialogKind::Share(draft), _) => (tr!(wording, "share-title"), share::view(state, draft, page)),
            (DialogKind::ManualCopy(text), _) => (tr!(wording, "manual-copy-title"), share::manual_copy_view(text, wording)),
            (DialogKind::KeyboardShortcuts, _) => (tr!(wording, "keys-title"), keys::shortcut_list(wording)),
            (DialogKind::CheckOutput(reports), Screen::Game(screen)) => (
                tr!(wording, "analysis-check-output"),
                game::view::output_check_dialog(reports, view_context!(screen, game, for_game)),
            ),
            (DialogKind::Help | DialogKind::CheckOutput(_), _) => {
                (tr!(wording, "dialog-help-title"), game::view::help(wording))
            }
        });
    let (announcement_number, announcement) = (
        shared.notices.announcement_count(),
        shared.notices.announcement(),
    );
    html! {
        <div class={classes!("page", class)} style={format!("--columns: {}; --rows: {}", rules.width(), rules.height())}>
            { header(wording, page) }
            <main>
                { screen }
                <div class="unseen" id="speech" aria-live="polite"><p key={announcement_number}>{ announcement }</p></div>
                <Dialog {content} {wording} page={page.clone()} />
            </main>
        </div>
    }
}

fn header(wording: Wording, page: &Dispatch<Action>) -> Html {
    let link = |label: String, action| button(&label, "", page.on_click(action));
    html! {
        <header class="masthead">
            <h1><img src="icons/icon.svg" alt="" />{ text("span", "", &tr!(wording, "start-title")) }</h1>
            { link(tr!(wording, "header-learn"), Action::GoTo(Destination::Learn(LearnMode::LastUsed, None))) }
            { link(tr!(wording, "header-saved-games"), Action::GoTo(Destination::Saved(Default::default()))) }
            { link(tr!(wording, "header-share"), Action::ShowDialog(Some(DialogKind::Share(Default::default())))) }
            { link(tr!(wording, "header-settings"), Action::ShowDialog(Some(DialogKind::Settings))) }
        </header>
    }
}
