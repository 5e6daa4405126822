//! Keyboard shortcuts, and the list that describes them to the user.

use crate::page::components::prelude::*;
use crate::page::state::{Message, Page};
use crate::wording::Wording;
use web_sys::Element;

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
        1 => "input[type=text], input[type=search], textarea, dialog",
        _ => "input[type=text], input[type=search], input[type=radio], select, textarea, dialog",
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

pub fn shortcut_list(wording: Wording) -> Html {
    // The letters are the same in every language, but keyboards differ in the names of other keys.
    let shortcuts = [
        (
            tr!(wording, "keys-digits"),
            tr!(wording, "keys-digits-effect"),
        ),
        (
            tr!(wording, "keys-choose-column"),
            tr!(wording, "keys-choose-column-effect"),
        ),
        (
            tr!(wording, "keys-read-cells"),
            tr!(wording, "keys-read-cells-effect"),
        ),
        (tr!(wording, "keys-step"), tr!(wording, "keys-step-effect")),
        (
            tr!(wording, "keys-variation"),
            tr!(wording, "keys-variation-effect"),
        ),
        (tr!(wording, "keys-ends"), tr!(wording, "keys-ends-effect")),
        (tr!(wording, "keys-back"), tr!(wording, "keys-back-effect")),
        (
            tr!(wording, "keys-delete"),
            tr!(wording, "keys-delete-effect"),
        ),
        ("U, R".to_owned(), tr!(wording, "keys-undo-effect")),
        ("A".to_owned(), tr!(wording, "keys-analyze-effect")),
        ("H".to_owned(), tr!(wording, "keys-hint-effect")),
        ("T".to_owned(), tr!(wording, "keys-threats-effect")),
        ("N".to_owned(), tr!(wording, "keys-new-game-effect")),
        (
            tr!(wording, "keys-recursion-step"),
            tr!(wording, "keys-recursion-step-effect"),
        ),
        (
            "F, P".to_owned(),
            tr!(wording, "keys-recursion-play-effect"),
        ),
        ("?".to_owned(), tr!(wording, "keys-list-effect")),
    ];
    let entries = (shortcuts.iter())
        .flat_map(|(keys, effect)| [text("dt", "", keys), text("dd", "", effect)]);
    html! { <dl class="keys">{ for entries }</dl> }
}
