//! Draws the settings that apply to every screen.

use crate::page::components::prelude::*;
use crate::page::shared::ActiveSettings;
use crate::page::storage::{Method, Settings, Theme::*};
use crate::wording::{Colours::*, Numbering::*};
use std::iter::once;

pub fn view(active: &ActiveSettings, page: &Dispatch<Action>) -> Html {
    let (settings, wording) = (active.get(), active.wording());
    let configure = page.callback(Action::SetSettings);
    macro_rules! set {
        ($field:ident) => {
            configure.reform(move |$field| Settings { $field, ..settings })
        };
    }
    let themes = [
        (tr!(wording, "settings-theme-device"), System),
        (tr!(wording, "settings-theme-light"), Light),
        (tr!(wording, "settings-theme-dark"), Dark),
    ];
    let colours = [
        (tr!(wording, "settings-colours-black"), Black),
        (tr!(wording, "settings-colours-yellow"), Yellow),
    ];
    let numberings = [
        (tr!(wording, "settings-columns-from-one"), FromOne),
        (tr!(wording, "settings-columns-from-zero"), FromZero),
    ];
    let methods = [
        (tr!(wording, "settings-method-auto"), Method::Auto),
        (tr!(wording, "settings-method-estimate"), Method::Estimate),
        (tr!(wording, "settings-method-recursive"), Method::Recursive),
    ];
    let times = [2, 10, 60, 600].map(|seconds| match seconds {
        ..60 => (tr!(wording, "settings-seconds", count = seconds), seconds),
        _ => (
            tr!(wording, "settings-minutes", count = seconds / 60),
            seconds,
        ),
    });
    let show_keys = page.on_click(Action::ShowDialog(Some(DialogKind::KeyboardShortcuts)));
    html! {
        <>
            { text("h3", "", &tr!(wording, "settings-look-and-feel")) }
            { language_list(active, page) }
            { radio_group("settings", &tr!(wording, "settings-theme"), &themes, Some(settings.theme), set!(theme)) }
            { radio_group("settings", &tr!(wording, "settings-colours"), &colours, Some(settings.colours), set!(colours)) }
            { radio_group("settings", &tr!(wording, "settings-columns"), &numberings, Some(settings.numbering), set!(numbering)) }
            { pace_selector("settings", active, page) }
            { switch(&tr!(wording, "settings-sound"), settings.sound, set!(sound)) }
            <div class="row">
                { switch(&tr!(wording, "settings-shortcuts"), settings.shortcuts, set!(shortcuts)) }
                { button(&tr!(wording, "settings-show-keys"), "small", show_keys) }
            </div>
            { text("h3", "", &tr!(wording, "game-analyze")) }
            { select(tr!(wording, "settings-method"), methods, settings.method, set!(method)) }
            { select(tr!(wording, "settings-time-limit"), times, settings.seconds, set!(seconds)) }
        </>
    }
}

/// Lists each language under its own name, so that people find theirs whatever the page is in.
fn language_list(settings: &ActiveSettings, page: &Dispatch<Action>) -> Html {
    let (languages, wording) = (settings.languages(), settings.wording());
    let offered = languages.offered().iter();
    let (labels, codes): (Vec<AttrValue>, Vec<_>) =
        once((tr!(wording, "settings-language-browser").into(), None))
            .chain(
                offered.map(|language| (language.name.clone().into(), Some(language.code.clone()))),
            )
            .unzip();
    let chosen = codes
        .iter()
        .position(|code| code.as_deref() == languages.chosen_code());
    // Nothing is selected after a failed download, so that picking the same language tries again.
    let chosen = chosen.filter(|_| languages.failed().is_none());
    let on_pick = page.callback(move |index: usize| Action::ChooseLanguage(codes[index].clone()));
    select_by_index(
        tr!(wording, "settings-language").into(),
        labels,
        chosen,
        on_pick,
    )
}
