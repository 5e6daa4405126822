//! Draws the button that imports games, an import's progress, and what it could not read.

use super::SavedGamesViewContext;
use crate::page::browser::files;
use crate::page::components::prelude::*;

pub fn button_to_pick_files(context: &SavedGamesViewContext) -> Html {
    let page = context.page.clone();
    let onchange = move |event: Event| {
        let page = page.clone();
        yew::platform::spawn_local(async move {
            let files = files::read_picked_files(event.target_unchecked_into()).await;
            if !files.is_empty() {
                page.send(Action::ImportFiles(files));
            }
        });
    };
    let label = tr!(context.shared.settings.wording(), "saved-import");
    // The input has no `accept`, because an iPhone would not let the user pick a `.pgn` file, whose
    // type it does not know.
    html! { <label class="button small">{ label }<input type="file" class="unseen" multiple=true {onchange} /></label> }
}

pub fn progress(context: &SavedGamesViewContext) -> Html {
    let (import, wording) = (
        context.shared.file_import,
        context.shared.settings.wording(),
    );
    let (counts, stop) = (import.progress(), context.page.on_click(Action::StopImport));
    let label = match counts {
        Some((done, total)) => tr!(wording, "saved-import-storing", done = done, total = total),
        None => tr!(wording, "saved-import-reading"),
    };
    html! {
        if import.is_running() {
            <div class="importing">
                <label for="import-progress">{ label }</label>
                <progress id="import-progress" value={counts.map(|(done, _)| done.to_string())}
                    max={counts.map(|(_, total)| total.to_string())}></progress>
                { button(&tr!(wording, "saved-import-stop"), "small", stop) }
            </div>
        }
    }
}

pub fn problems(context: &SavedGamesViewContext) -> Html {
    let (import, wording) = (
        context.shared.file_import,
        context.shared.settings.wording(),
    );
    if import.is_running() {
        return Html::default();
    }
    let (lines, heading) = (
        import.report().problem_lines(wording),
        tr!(wording, "saved-import-problems"),
    );
    let dismiss = context.page.on_click(Action::DismissImportReport);
    html! {
        if !lines.is_empty() {
            <section class="panel import-problems" aria-label={heading.clone()}>
                <div class="heading">
                    { text("h3", "", &heading) }
                    { icons::button(icons::CLOSE, &tr!(wording, "saved-import-close-problems"), "", Some(dismiss)) }
                </div>
                <div tabindex="0">{ for lines.iter().map(|line| text("p", "", line)) }</div>
            </section>
        }
    }
}
