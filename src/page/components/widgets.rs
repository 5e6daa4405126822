//! Basic controls, such as buttons and fields, that several views use.

use crate::printable::MAX_NAME_CHARS;
use crate::rules::Player;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub type OnClick = Callback<MouseEvent>;

pub fn button(label: &str, class: &'static str, onclick: OnClick) -> Html {
    button_enabled_if(true, label, class, onclick)
}

/// Draws a button that does nothing unless `enabled`. It uses `aria-disabled`, because the
/// `disabled` attribute would make a focused button lose the focus.
pub fn button_enabled_if(
    enabled: bool,
    label: &str,
    class: &'static str,
    onclick: OnClick,
) -> Html {
    html! {
        <button type="button" {class} aria-disabled={(!enabled).then_some("true")}
            onclick={enabled.then_some(onclick)}>{ label }</button>
    }
}

/// Draws a button that shows whether it is switched on.
pub fn toggle_button(pressed: bool, label: &str, class: &'static str, onclick: OnClick) -> Html {
    html! { <button type="button" {class} aria-pressed={if pressed { "true" } else { "false" }} {onclick}>{ label }</button> }
}

pub fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{ content }</@> }
}

/// Draws an element that contains `children`.
pub fn container(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    // Give each child a key. Yew matches children without keys from the end of the list, so adding
    // a child would shift the others to different DOM elements and move the focus.
    let keyed = (0..)
        .zip(children)
        .map(|(key, child)| html! { <key={key}>{ child }</> });
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{ for keyed }</@> }
}

/// Draws a row of radio buttons. `on_pick` is called even when the current choice is picked again.
/// `group_prefix` tells apart two groups that have the same label. It begins the buttons' `name`,
/// by which CSS can find the group in every language.
pub fn radio_group<T: Copy + PartialEq + 'static>(
    group_prefix: &str,
    label: &str,
    choices: &[(impl AsRef<str>, T)],
    current: Option<T>,
    on_pick: Callback<T>,
) -> Html {
    // `onclick` serves the keyboard too, because choosing a radio button with the arrow keys fires
    // a click.
    let choice = |choice_label: &str, value: T| {
        let (checked, onclick) = (Some(value) == current, on_pick.reform(move |_| value));
        html! {
            <label><input type="radio" name={format!("{group_prefix} {label}")} {checked} {onclick} />{ choice_label }</label>
        }
    };
    html! {
        <div class="segments" role="radiogroup" aria-label={label.to_owned()}>
            { text("span", "caption", label) }
            <div>{ for choices.iter().map(|(name, value)| choice(name.as_ref(), *value)) }</div>
        </div>
    }
}

pub fn switch(label: &str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="switch"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// Draws a labelled text field that accepts up to [`MAX_NAME_CHARS`] characters. Without
/// `on_input`, the field is read-only and holds text to be copied.
pub fn text_field(label: &str, value: String, on_input: Option<Callback<String>>) -> Html {
    let (id, readonly) = (field_id(label), on_input.is_none());
    let oninput = on_input.map(|callback| callback.reform(|event: InputEvent| input_value(&event)));
    html! {
        <div class="field">
            <label for={id.clone()}>{ label }</label>
            <input type="text" {id} maxlength={(!readonly).then(|| MAX_NAME_CHARS.to_string())} autocomplete="off"
                spellcheck="false" dir="auto" {readonly} {value} {oninput} />
        </div>
    }
}

/// Returns an id that ties a field to its label. It changes with the language, so nothing else may
/// refer to it.
fn field_id(label: &str) -> String {
    label.to_ascii_lowercase().replace(' ', "-") + "-field"
}

/// Returns the text of the input element or text area that fired `event`.
pub fn input_value(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Draws a small checker, to stand beside text that names the side. Screen readers skip it.
pub fn checker_icon(side: Player) -> Html {
    html! { <span class={classes!("disc", "chip", side.lowercase_name())} aria-hidden="true"></span> }
}

/// Draws a drop-down list of `choices`, each of which is a label and its value.
pub fn select<T: Copy + PartialEq + 'static>(
    label: impl Into<AttrValue>,
    choices: impl IntoIterator<Item = (impl Into<AttrValue>, T)>,
    current: T,
    on_change: Callback<T>,
) -> Html {
    let choices = choices.into_iter();
    let (labels, values): (Vec<_>, Vec<_>) =
        choices.map(|(name, value)| (name.into(), value)).unzip();
    let chosen = values.iter().position(|&value| value == current);
    let on_pick = on_change.reform(move |index: usize| values[index]);
    select_by_index(label.into(), labels, chosen, on_pick)
}

/// Draws a drop-down list in which `chosen` and the argument of `on_pick` are indices into
/// `labels`.
pub fn select_by_index(
    label: AttrValue,
    labels: Vec<AttrValue>,
    chosen: Option<usize>,
    on_pick: Callback<usize>,
) -> Html {
    html! { <Select {label} {labels} {chosen} {on_pick} /> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: AttrValue,
    labels: Vec<AttrValue>,
    chosen: Option<usize>,
    on_pick: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Set `selectedIndex` after each render, because the `selected` attribute has no effect once
    // the user has used the list.
    let (list, chosen) = (node.clone(), props.chosen.map_or(-1, |index| index as i32));
    use_effect(move || {
        if let Some(list) = list.cast::<HtmlSelectElement>()
            && list.selected_index() != chosen
        {
            list.set_selected_index(chosen);
        }
    });
    let read_picked_index = move |event: Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        let index = list.selected_index() as usize;
        // Restore the old selection, so that the list stays correct if the state ignores the new
        // choice. If the state accepts it, the next render selects it.
        list.set_selected_index(chosen);
        index
    };
    let id = field_id(&props.label);
    html! {
        <div class="field">
            <label for={id.clone()}>{ &props.label }</label>
            <select {id} ref={node} onchange={props.on_pick.reform(read_picked_index)}>
                { for props.labels.iter().map(|label| text("option", "", label)) }
            </select>
        </div>
    }
}
