//! Keyboard shortcuts, and the list of them.

use super::widgets::text;
use crate::record::Step;
use crate::state::{Action, Screen, Sheet, State};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

const KEYS: [(&str, &str); 13] = [
    ("1 to 9, 0", "Drop a checker; 0 is the tenth column"),
    ("← → on a column", "Choose a column; Enter or Space drops"),
    ("↑ ↓ on a column", "Read the board cell by cell"),
    ("← → elsewhere", "One move back or forward"),
    ("↑ ↓ elsewhere", "The previous or next variation"),
    ("Home, End", "The start, or the end of this line"),
    ("Escape", "Back to the game"),
    ("Delete", "Delete this variation"),
    ("U, R", "Undo, redo"),
    ("A", "Analyze, or stop"),
    ("H", "Hint"),
    ("N", "New game"),
    ("?", "This list"),
];

/// The action for a key pressed outside any field.
pub fn shortcut(event: &KeyboardEvent, state: &State) -> Option<Action> {
    // A key held down must not press a button over and over, or whichever takes its place.
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
    let target: Element = event.target()?.dyn_into().ok()?;
    // A list or a row of choices needs its arrows, but a digit there is meant for the board.
    let is_character = event.key().chars().count() == 1;
    let takers = if is_character {
        "input[type=text], dialog"
    } else {
        "input[type=text], input[type=radio], select, dialog"
    };
    let is_taken = target.closest(takers).ok()?.is_some();
    if is_taken
        || state.screen() != Screen::Game
        || state.sheet().is_some()
        || event.default_prevented()
        || event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
    {
        return None;
    }
    let record = state.record();
    let has_variations = || !record.tree.variations().is_empty();
    let action = match event.key().to_ascii_lowercase().as_str() {
        "arrowleft" => Action::Step(Step::Back),
        "arrowright" => Action::Step(Step::Forward),
        "home" => Action::Step(Step::Start),
        "end" => Action::Step(Step::End),
        "arrowup" if has_variations() => Action::Step(Step::PreviousVariation),
        "arrowdown" if has_variations() => Action::Step(Step::NextVariation),
        "escape" if state.inspected().is_some() => Action::Inspect(None),
        "escape" if !record.is_in_play() => Action::BackToGame,
        "delete" if record.is_on_variation() && !event.repeat() => Action::DeleteVariation,
        _ if !state.settings().shortcuts || event.repeat() => return None,
        "u" => Action::Step(Step::Undo),
        "r" => Action::Step(Step::Redo),
        "a" => Action::ToggleAnalysis,
        "h" => Action::Hint,
        "n" => Action::NewGame(state.game().rules()),
        "?" => Action::ShowSheet(Some(Sheet::Keys)),
        key => Action::Drop {
            column: (usize::from(key.parse::<u8>().ok()?) + 9) % 10,
            discs: state.game().moves().len(),
        },
    };
    event.prevent_default();
    Some(action)
}

pub fn list() -> Html {
    html! { <dl class="keys">{ for KEYS.iter().flat_map(|(keys, effect)| [text("dt", "", keys), text("dd", "", effect)]) }</dl> }
}
