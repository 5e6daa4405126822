//! Keyboard shortcuts, and the list of them.

use super::widgets::text;
use crate::page::record::Step;
use crate::page::state::{Action, PuzzleAction, Screen, Sheet, State};
use crate::page::storage::Settings;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

const KEYS: [(&str, &str); 14] = [
    (
        "1 to 9, 0",
        "Drop a checker in that column; 0 is the tenth, unless columns count from 0",
    ),
    ("← → on a column", "Choose a column; Enter or Space drops"),
    ("↑ ↓ on a column", "Read the board cell by cell"),
    ("← → elsewhere", "One move back or forward"),
    ("↑ ↓ elsewhere", "The previous or next variation"),
    ("Home, End", "The start, or the end of this line"),
    ("Escape", "Back to the game"),
    ("Delete", "Delete this variation"),
    ("U, R", "Undo, redo"),
    ("A", "Analyze, or stop"),
    ("H", "Hint; again for the column"),
    ("T", "Threats on or off"),
    ("N", "New game, or the next puzzle"),
    ("?", "This list"),
];

/// Whether the key is a shortcut here. If so, the browser is told at once to do nothing with it,
/// so that this does not depend on when Yew carries out the action.
pub fn claim(event: &KeyboardEvent, state: &State) -> bool {
    // A key held down must not press a button over and over, or whichever takes its place.
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
    // A list or a row of choices needs its arrows, but a digit there is meant for the board.
    let takers = match event.key().chars().count() {
        1 => "input[type=text], dialog",
        _ => "input[type=text], input[type=radio], select, dialog",
    };
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let is_taken = event.default_prevented()
        || target.is_some_and(|target| target.closest(takers) != Ok(None));
    let is_plain = !event.ctrl_key() && !event.meta_key() && !event.alt_key();
    let is_ours = !is_taken && is_plain && action(event, state).is_some();
    if is_ours {
        event.prevent_default();
    }
    is_ours
}

pub fn action(event: &KeyboardEvent, state: &State) -> Option<Action> {
    let key = event.key().to_ascii_lowercase();
    let takes_characters = state.settings().shortcuts && !event.repeat();
    match state.screen() {
        _ if state.sheet().is_some() => None,
        Screen::Game => in_game(&key, takes_characters, event.repeat(), state),
        Screen::Puzzles if takes_characters => Some(Action::Puzzle(match key.as_str() {
            "h" => PuzzleAction::Hint,
            "n" => PuzzleAction::Next,
            key => PuzzleAction::Drop(column(key, state)?),
        })),
        _ => None,
    }
}

fn column(key: &str, state: &State) -> Option<usize> {
    let first = state.settings().numbering.column(0);
    Some((usize::from(key.parse::<u8>().ok()?) + 10 - first) % 10)
}

fn in_game(key: &str, takes_characters: bool, is_repeat: bool, state: &State) -> Option<Action> {
    let record = state.record();
    let has_variations = || !record.tree.variations().is_empty();
    Some(match key {
        "arrowleft" | "arrowright" if state.line_shown().is_some() => {
            let moves = state.line_shown()?;
            Action::ShowLine(Some(if key == "arrowleft" {
                moves - 1
            } else {
                moves + 1
            }))
        }
        "arrowleft" => Action::Step(Step::Back),
        "arrowright" => Action::Step(Step::Forward),
        "home" => Action::Step(Step::Start),
        "end" => Action::Step(Step::End),
        "arrowup" if has_variations() => Action::Step(Step::PreviousVariation),
        "arrowdown" if has_variations() => Action::Step(Step::NextVariation),
        "escape" if state.inspected().is_some() => Action::Inspect(None),
        "escape" if !record.is_in_play() => Action::BackToGame,
        "delete" if record.is_on_variation() && !is_repeat => Action::DeleteVariation,
        _ if !takes_characters => return None,
        "u" => Action::Step(Step::Undo),
        "r" => Action::Step(Step::Redo),
        "a" => Action::ToggleAnalysis,
        "h" => Action::Hint,
        "t" => Action::Configure(Settings {
            threats: !state.settings().threats,
            ..state.settings()
        }),
        "n" => Action::NewGame(state.game().rules()),
        "?" => Action::ShowSheet(Some(Sheet::Keys)),
        key => Action::Drop {
            column: column(key, state)?,
            discs: state.game().moves().len(),
        },
    })
}

pub fn list() -> Html {
    html! { <dl class="keys">{ for KEYS.iter().flat_map(|(keys, effect)| [text("dt", "", keys), text("dd", "", effect)]) }</dl> }
}
