//! Keyboard shortcuts, and the list that describes them to the user.

use crate::page::state::{Message, Page};

use crate::page::components::prelude::*;
use web_sys::Element;

const SHORTCUT_DESCRIPTIONS: [(&str, &str); 16] = [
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
    ("N", "New game, or the next task in Learn"),
    ("← →, Page Up, Page Down", "Step through the recursion"),
    ("F, P", "In the recursion, finish the call; play or pause"),
    ("?", "This list"),
];

/// Returns the message for a key that is a shortcut on the current screen, and prevents the
/// browser's default action for that key.
pub fn handle_shortcut(event: &KeyboardEvent, page: &Page) -> Option<Message> {
    // Holding Enter down must not press a button repeatedly, or press the button that replaces it.
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
    // Text fields and dialogs keep every key. Drop-down lists and radio buttons keep named keys
    // such as the arrows, but a character is still a shortcut there unless it picks an option.
    let key_consumer_selector = match event.key().chars().count() {
        1 => "input[type=text], input[type=search], dialog",
        _ => "input[type=text], input[type=search], input[type=radio], select, dialog",
    };
    let target = event.target_dyn_into::<Element>();
    let is_typing = target.is_some_and(|target| {
        target.closest(key_consumer_selector) != Ok(None) || has_option_for(&target, &event.key())
    });
    let is_consumed = event.default_prevented() || is_typing;
    let has_no_modifier = !event.ctrl_key() && !event.meta_key() && !event.alt_key();
    let message = page.message_for_key(&event.key().to_ascii_lowercase(), event.repeat());
    message
        .filter(|_| has_no_modifier && !is_consumed)
        .inspect(|_| event.prevent_default())
}

/// Whether `element` is a drop-down list in which typing `key` picks an option.
fn has_option_for(element: &Element, key: &str) -> bool {
    let first_option = element
        .first_element_child()
        .filter(|_| element.tag_name() == "SELECT");
    let mut options = std::iter::successors(first_option, Element::next_element_sibling);
    options.any(|option| {
        (option.text_content().unwrap_or_default().to_lowercase()).starts_with(&key.to_lowercase())
    })
}

pub fn shortcut_list() -> Html {
    html! { <dl class="keys">{ for SHORTCUT_DESCRIPTIONS.iter().flat_map(|(keys, effect)| [text("dt", "", keys), text("dd", "", effect)]) }</dl> }
}
