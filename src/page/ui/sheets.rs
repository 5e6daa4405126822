//! What opens over the page: the settings, sharing, and help.

use super::share::Share;
use super::widgets::{button, segments, select, switch, text};
use super::{Dispatch, browser, icons, keys, puzzle_screen, setup};
use crate::page::state::{Action, Sheet, State};
use crate::page::storage::{Method, Pace, Settings, Theme};
use crate::text::{Colours, Numbering};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

const ID: &str = "sheet";

pub fn view(state: &State, dispatch: &Dispatch) -> Html {
    let (settings, rules) = (state.settings(), state.game().rules());
    let (title, content) = match state.sheet() {
        None => ("", Html::default()),
        Some(Sheet::Settings) => (
            "Settings",
            html! {
                <>
                    { text("h3", "", "Players") }
                    { setup::view("settings", state.record().players(), rules, settings.colours, dispatch) }
                    { text("h3", "", "Board, for a new game") }
                    { setup::board(rules, settings.colours, dispatch) }
                    { preferences(settings, dispatch) }
                </>
            },
        ),
        Some(Sheet::Share) => {
            let reword = |words| settings.colours.recolour(words);
            let preview = state.preview().map(|read| {
                read.map(|(game, account)| (*game.position(), reword(account)))
                    .map_err(reword)
            });
            let is_refused = state.import_error().is_some();
            let to_copy = state.to_copy().map(str::to_owned);
            (
                "Share and import",
                html! { <Share game={state.game().clone()} link={state.link()} numbering={settings.numbering} {preview} {is_refused} {to_copy} dispatch={dispatch.clone()} /> },
            )
        }
        Some(Sheet::Help) => ("Reading the analysis", help(settings.colours)),
        Some(Sheet::Lesson(place)) => (
            "Lessons",
            puzzle_screen::lesson(
                state.puzzles().lessons(),
                place,
                settings.wording(),
                dispatch,
            )
            .unwrap_or_default(),
        ),
        Some(Sheet::Keys) => ("Keys", keys::list()),
    };
    let close = Action::ShowSheet(None);
    let closing = dispatch.clone();
    // Only the backdrop belongs to the dialog itself.
    let onclick = move |event: MouseEvent| {
        if event.target_unchecked_into::<web_sys::Element>().id() == ID {
            closing.send(Action::ShowSheet(None));
        }
    };
    html! {
        <dialog id={ID} aria-label={title} {onclick} oncancel={dispatch.with(|_| Action::ShowSheet(None))}>
            if state.sheet().is_some() {
                <div class="stack">
                    <div class="heading">
                        { text("h2", "", title) }
                        { icons::button(icons::CLOSE, "Close", "", Some(dispatch.on(close))) }
                    </div>
                    { content }
                </div>
            }
        </dialog>
    }
}

/// Opens or closes the element to match the state, and returns whether it changed.
pub fn set_open(is_open: bool) -> bool {
    let dialog = browser::element(ID).map(JsCast::unchecked_into::<HtmlDialogElement>);
    let Some(dialog) = dialog.filter(|dialog| dialog.open() != is_open) else {
        return false;
    };
    if is_open {
        dialog.show_modal().ok();
    } else {
        dialog.close();
    }
    true
}

fn preferences(settings: Settings, dispatch: &Dispatch) -> Html {
    let configure = dispatch.with(Action::Configure);
    macro_rules! set {
        ($field:ident) => {
            configure.reform(move |$field| Settings { $field, ..settings })
        };
    }
    let themes = [
        ("Device", Theme::System),
        ("Light", Theme::Light),
        ("Dark", Theme::Dark),
    ];
    let colours = [
        ("Red and Black", Colours::Black),
        ("Red and Yellow", Colours::Yellow),
    ];
    let numberings = [
        ("From 1", Numbering::FromOne),
        ("From 0", Numbering::FromZero),
    ];
    let methods = [
        ("Exact, or else an estimate", Method::Auto),
        ("Estimate only", Method::Estimate),
        ("Plain recursion", Method::Recursive),
    ];
    let times = [
        ("2 seconds", 2),
        ("10 seconds", 10),
        ("1 minute", 60),
        ("10 minutes", 600),
    ];
    html! {
        <>
            { text("h3", "", "Look and feel") }
            { segments("settings", "Theme", &themes, Some(settings.theme), set!(theme)) }
            { segments("settings", "Colours", &colours, Some(settings.colours), set!(colours)) }
            { segments("settings", "Columns", &numberings, Some(settings.numbering), set!(numbering)) }
            { pace("settings", settings, dispatch) }
            { switch("Sound and vibration", settings.sound, set!(sound)) }
            <div class="row">
                { switch("Letter and digit shortcuts", settings.shortcuts, set!(shortcuts)) }
                { button("Show the keys", "small", dispatch.on(Action::ShowSheet(Some(Sheet::Keys)))) }
            </div>
            { text("h3", "", "Analyze") }
            <div class="fields">
                { select("Method", methods, settings.method, set!(method)) }
                { select("Time limit", times, settings.seconds, set!(seconds)) }
            </div>
        </>
    }
}

/// How fast two computers play, and the recursion.
pub fn pace(place: &str, settings: Settings, dispatch: &Dispatch) -> Html {
    let paces = [
        ("Slow", Pace::Slow),
        ("Normal", Pace::Normal),
        ("Fast", Pace::Fast),
    ];
    segments(
        place,
        "Watch pace",
        &paces,
        Some(settings.pace),
        dispatch.with(move |pace| Action::Configure(Settings { pace, ..settings })),
    )
}

fn help(colours: Colours) -> Html {
    let parts = [
        (
            "The tiles",
            "Each is what the side to move gets from that column, if nobody errs afterwards. “Win in 8” and \
            “Lose in 8” count the winner's own moves. ★ marks the best. A dashed tile is not proven: it guesses which side the column \
            leans to, and ☆ marks the column that the engine would play.",
        ),
        (
            "Why",
            "Tap a tile for its reason, drawn on the board, and for its best line. A threat is an empty cell that would \
            complete a line. The Threats switch marks each with its row, odd or even, and crosses the cell beneath in the colour \
            of the side that must not play there.",
        ),
        (
            "Net wins",
            "Count every way that the game can go on after a column. Net wins is the games that Red wins minus \
            those that Black wins. Good and bad play count alike, so it does not show the best move. Tree opens the count, move by move.",
        ),
        (
            "The bars",
            "They share one scale: up where Red wins more games, down where Black does. All the figures are to be \
            multiplied by the power of ten in the label. The % switch shows them as shares of each column's games.",
        ),
        (
            "Exact or estimated",
            "± gives an estimate's 95% margin, and its bar is striped. In rough estimates, the truth may \
            lie outside the margins. ≈ marks an exact count that is rounded to fit. Tap a column's figures for every digit.",
        ),
    ];
    parts
        .into_iter()
        .flat_map(|(title, words)| {
            [
                text("h3", "", title),
                text("p", "", &colours.recolour(words)),
            ]
        })
        .collect()
}
