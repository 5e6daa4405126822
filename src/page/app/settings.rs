//! Draws the settings that apply to every screen.

use crate::page::components::prelude::*;
use crate::page::shared::ActiveSettings;
use crate::page::storage::{Method, Settings, Theme::*};
use crate::text::{Colours::*, Numbering::*};

pub fn view(active: &ActiveSettings, page: &Dispatch<Action>) -> Html {
    let settings = active.get();
    let configure = page.callback(Action::SetSettings);
    macro_rules! set {
        ($field:ident) => {
            configure.reform(move |$field| Settings { $field, ..settings })
        };
    }
    let themes = [("Device", System), ("Light", Light), ("Dark", Dark)];
    let colours = [("Red and Black", Black), ("Red and Yellow", Yellow)];
    let numberings = [("From 1", FromOne), ("From 0", FromZero)];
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
            { radio_group("settings", "Theme", &themes, Some(settings.theme), set!(theme)) }
            { radio_group("settings", "Colours", &colours, Some(settings.colours), set!(colours)) }
            { radio_group("settings", "Columns", &numberings, Some(settings.numbering), set!(numbering)) }
            { pace_selector("settings", active, page) }
            { switch("Sound and vibration", settings.sound, set!(sound)) }
            <div class="row">
                { switch("Letter and digit shortcuts", settings.shortcuts, set!(shortcuts)) }
                { button("Show the keys", "small", page.on_click(Action::ShowDialog(Some(DialogKind::KeyboardShortcuts)))) }
            </div>
            { text("h3", "", "Analyze") }
            <div class="fields">
                { select("Method", methods, settings.method, set!(method)) }
                { select("Time limit", times, settings.seconds, set!(seconds)) }
            </div>
        </>
    }
}
