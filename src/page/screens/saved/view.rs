//! Draws the list of saved games.

use super::{Message, Screen, date_words, result_words, score_words, side_words};
use crate::page::browser::files;
use crate::page::record::Record;
use crate::page::route::{Filter, SavedRoute};
use crate::page::shared::{Device, has_unsent_move};
use crate::page::storage::Problem;
use crate::rules::Player;
use crate::wording::counted;
use gloo::utils::window;

use crate::page::components::prelude::*;

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message, super::Context<'a>>;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (SavedRoute { filter, search, .. }, (records, number, pages)) =
        (&screen.route, screen.page());
    let tab = |choice: Filter| {
        let label = format!("{} ({})", choice.name(), screen.count(choice));
        let choose = own.on(Message::Filter(choice));
        pressable(choice == *filter, &label, "small", choose)
    };
    let oninput = own.with(|event: InputEvent| Message::Search(typed(&event)));
    let turn = |label, to| button_if(to != number, label, "small", own.on(Message::Turn(to)));
    let nothing = match filter {
        _ if !search.trim().is_empty() => "No game matches that.",
        Filter::All => "Every game that you move in is kept here.",
        Filter::Deleted => "A game that you delete waits here, in case you want it back.",
        _ => "There are none.",
    };
    let can_make_room =
        shared.storage.problem() == Some(Problem::Full) && screen.count(Filter::Deleted) > 0;
    html! {
        <section class="saved" aria-label="Saved games">
            <div class="heading">
                <h2 id="saved-games" tabindex="-1">{ "Saved games" }</h2>
                { button("Back to the board", "small", page.on(Action::BackToBoard)) }
            </div>
            <div class="row">
                { button("Export all games", "small", page.on(Action::ExportGames)) }
                { import(scene) }
                if can_make_room { { button("Erase the deleted games", "small", erase(scene)) } }
            </div>
            { notice(scene.banners, page) }
            { text("p", "fine", keeping_words(shared.env.device())) }
            if !screen.results.is_empty() {
                <details>{ text("summary", "", "Your record against the computer") }{ for screen.results.iter().map(|line| text("p", "", line)) }</details>
            }
            <input type="search" aria-label="Search" placeholder="Search names, levels, dates or moves" maxlength="100" value={search.clone()} {oninput} />
            <div class="row" role="group" aria-label="Show">{ for Filter::ALL.map(tab) }</div>
            if records.is_empty() { { text("p", "fine", nothing) } } else { <ul>{ for records.iter().map(|record| row(record, scene)) }</ul> }
            if pages > 1 {
                <nav class="row" aria-label="Pages">
                    { turn("Newest", 0) }
                    { turn("Newer", number.saturating_sub(1)) }
                    { text("p", "fine", &format!("Page {} of {pages}", number + 1)) }
                    { turn("Older", (number + 1).min(pages - 1)) }
                    { turn("Oldest", pages - 1) }
                </nav>
            }
            if screen.unreadable > 0 {
                { text("p", "fine", &format!("{} more cannot be read by this version, and were left as they are.", screen.unreadable)) }
            }
        </section>
    }
}

const fn keeping_words(device: &Device) -> &'static str {
    match device.is_storage_persistent {
        _ if device.is_ios => {
            "Safari may clear these games after a week without a visit, and an app on the Home Screen starts without them. \
            Export them as a backup, or to import them there."
        }
        Some(false) => {
            "This browser may clear these games when it needs room. An export is a backup, and takes them to another device."
        }
        _ => {
            "Games are kept in this browser alone. An export is a backup, and takes them to another device."
        }
    }
}

fn row(record: &Record, scene: &Scene) -> Html {
    let (_, shared, own, _) = scene.parts();
    let (game, wording) = (record.game(), shared.settings.wording());
    let player = |side| html! { <span class="who">{ chip(side) }{ text("bdi", "", &side_words(record, side, wording)) }</span> };
    let mut length = format!(" after {}", counted(game.moves().len(), "move"));
    if let variations @ 1.. = record.tree.outline().in_order().len() - 1 {
        length += &format!(", {}", counted(variations, "variation"));
    }
    let date = date_words(record, shared.env.device().format_date);
    let is_unsent = has_unsent_move(record, shared.storage);
    let result = match is_unsent {
        true => "Unfinished".to_owned(),
        false => result_words(record, wording),
    };
    let score = score_words(record, shared.storage.score(record));
    let score = score.map_or(String::new(), |score| format!(" · {score}"));
    let (id, deleted) = (&record.id, record.is_deleted());
    let note = match () {
        () if deleted => " · Deleted",
        () if is_unsent => " · Your next move is not sent yet",
        () if *id == shared.game.record().id => " · On the board",
        () => "",
    };
    html! {
        <li key={id.clone()} class={deleted.then_some("deleted")}>
            <Board position={*game.position()} label={format!("The board{length}")} />
            <div>
                <p class="sides">{ for Player::BOTH.map(player) }</p>
                <p>{ text("b", "", &result) }{ length }</p>
                { text("p", "fine", &format!("{} · {date}{score}{note}", game.rules().words(wording))) }
            </div>
            <div class="row">
                { button_if(!deleted, "Open", "small open", own.on(Message::Open(id.clone()))) }
                { button(if deleted { "Bring it back" } else { "Delete" }, "quiet", own.on(Message::SetDeleted(id.clone(), !deleted))) }
            </div>
        </li>
    }
}

fn import(scene: &Scene) -> Html {
    let (own, page) = (scene.own.clone(), scene.page.clone());
    let onchange = move |event: Event| {
        let (own, page) = (own.clone(), page.clone());
        yew::platform::spawn_local(async move {
            match files::read(event.target_unchecked_into()).await {
                Some(Ok(text)) => own.send(Message::Import(text)),
                Some(Err(why)) => page.send(Action::Notify(why)),
                None => {}
            }
        });
    };
    html! { <label class="button small">{ "Import games" }<input type="file" class="unseen" accept=".json,application/json" {onchange} /></label> }
}

/// Returns a click handler that asks for confirmation and then erases the deleted games. It asks
/// because erasing, unlike deleting, cannot be undone.
fn erase(scene: &Scene) -> Callback<MouseEvent> {
    let own = scene.own.clone();
    Callback::from(move |_| {
        let question = "Erase the deleted games for good, to make room?";
        if window().confirm_with_message(question) == Ok(true) {
            own.send(Message::EraseDeleted);
        }
    })
}
