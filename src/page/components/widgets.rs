//! Plain controls that several components use.

use crate::printable::MAX_NAME_CHARS;
use crate::rules::Player;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub type OnClick = Callback<MouseEvent>;

pub fn button(label: &str, class: &'static str, onclick: OnClick) -> Html {
    button_if(true, label, class, onclick)
}

/// A button that is not `enabled` still takes the focus, which a disabled one would drop.
pub fn button_if(enabled: bool, label: &str, class: &'static str, onclick: OnClick) -> Html {
    html! {
        <button type="button" {class} aria-disabled={(!enabled).then_some("true")}
            onclick={enabled.then_some(onclick)}>{ label }</button>
    }
}

/// A button that is on or off.
pub fn pressable(pressed: bool, label: &str, class: &'static str, onclick: OnClick) -> Html {
    html! { <button type="button" {class} aria-pressed={if pressed { "true" } else { "false" }} {onclick}>{ label }</button> }
}

pub fn text(tag: &'static str, class: &'static str, words: &str) -> Html {
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{ words }</@> }
}

/// An element that only holds others.
pub fn block(tag: &'static str, class: &'static str, parts: Vec<Html>) -> Html {
    // Yew pairs parts without keys from the end, so one more would move the focus in all the others.
    let keyed = (0..)
        .zip(parts)
        .map(|(key, part)| html! { <key={key}>{ part }</> });
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{ for keyed }</@> }
}

/// One of a few `choices`, side by side. Picking the one already picked counts too.
pub fn segments<T: Copy + PartialEq + 'static>(
    place: &str,
    label: &str,
    choices: &[(&str, T)],
    current: Option<T>,
    on_pick: Callback<T>,
) -> Html {
    // The arrow keys click a radio button too.
    let choice = |&(words, value): &(&str, T)| {
        let (checked, onclick) = (Some(value) == current, on_pick.reform(move |_| value));
        html! {
            <label><input type="radio" name={format!("{place} {label}")} {checked} {onclick} />{ words }</label>
        }
    };
    html! {
        <div class="segments" role="radiogroup" aria-label={label.to_owned()}>
            { text("span", "caption", label) }
            <div>{ for choices.iter().map(choice) }</div>
        </div>
    }
}

pub fn switch(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="switch"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// A field for a name; or, without `on_input`, one to copy from.
pub fn field(label: &str, value: String, on_input: Option<Callback<String>>) -> Html {
    let (id, readonly) = (field_id(label), on_input.is_none());
    let oninput = on_input.map(|tell| tell.reform(|event: InputEvent| typed(&event)));
    html! {
        <div class="field">
            <label for={id.clone()}>{ label }</label>
            <input type="text" {id} maxlength={(!readonly).then(|| MAX_NAME_CHARS.to_string())} autocomplete="off"
                spellcheck="false" dir="auto" {readonly} {value} {oninput} />
        </div>
    }
}

fn field_id(label: &str) -> String {
    label.to_ascii_lowercase().replace(' ', "-") + "-field"
}

/// The text of the field that `event` is from.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// A small checker, beside words that name the side.
pub fn chip(side: Player) -> Html {
    html! { <span class={classes!("disc", "chip", side.key())} aria-hidden="true"></span> }
}

/// A drop-down list of `choices`, each a label and its value.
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
    select_by_place(label.into(), labels, chosen, on_pick)
}

/// The same, by the places of the `labels`.
pub fn select_by_place(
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
    // Once a person has used the list, only this property moves it; the attribute does not.
    let (list, chosen) = (node.clone(), props.chosen.map_or(-1, |index| index as i32));
    use_effect(move || {
        if let Some(list) = list.cast::<HtmlSelectElement>()
            && list.selected_index() != chosen
        {
            list.set_selected_index(chosen);
        }
    });
    let picked = move |event: Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        let index = list.selected_index() as usize;
        // A choice that changes nothing must not stay on show.
        list.set_selected_index(chosen);
        index
    };
    let id = field_id(&props.label);
    html! {
        <div class="field">
            <label for={id.clone()}>{ &props.label }</label>
            <select {id} ref={node} onchange={props.on_pick.reform(picked)}>
                { for props.labels.iter().map(|label| text("option", "", label)) }
            </select>
        </div>
    }
}
