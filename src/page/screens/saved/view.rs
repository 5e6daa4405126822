//! Draws the list of saved games.

use super::{Message, Screen, date_text, past_score_text, players_text, result_text};
use crate::page::browser::files;
use crate::page::record::GameRecord;
use crate::page::route::{SavedGamesFilter, SavedRoute};
use crate::page::shared::{Device, has_unsent_move};
use crate::page::storage::StorageError;
use crate::rules::Player;
use crate::wording::count_with_noun;
use gloo::utils::window;

use crate::page::components::prelude::*;

type SavedGamesViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

pub fn view(context: &SavedGamesViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let SavedRoute { filter, search, .. } = &screen.route;
    let (records, page_index, page_count) = screen.current_page();
    let tab = |choice: SavedGamesFilter| {
        let label = format!("{} ({})", choice.name(), screen.count_matches(choice));
        let choose = dispatch.on_click(Message::SetFilter(choice));
        toggle_button(choice == *filter, &label, "small", choose)
    };
    let oninput = dispatch.callback(|event: InputEvent| Message::Search(input_value(&event)));
    let can_make_room = shared.storage.last_error() == Some(StorageError::Full)
        && screen.count_matches(SavedGamesFilter::Deleted) > 0;
    html! {
        <section class="saved" aria-label="Saved games">
            <div class="heading">
                <h2 id="saved-games" tabindex="-1">{ "Saved games" }</h2>
                { button("Back to the board", "small", page.on_click(Action::BackToBoard)) }
            </div>
            <div class="row">
                { button("Export all games", "small", page.on_click(Action::ExportGames)) }
                { import_button(context) }
                if can_make_room { { button("Erase the deleted games", "small", confirm_and_erase_on_click(context)) } }
            </div>
            { notice_rows(context.banners, page) }
            { text("p", "fine", backup_advice_text(shared.env.device())) }
            if !screen.results_by_level.is_empty() {
                <details>{ text("summary", "", "Your record against the computer") }{ for screen.results_by_level.iter().map(|line| text("p", "", line)) }</details>
            }
            <input type="search" aria-label="Search" placeholder="Search names, levels, dates or moves" maxlength="100" value={search.clone()} {oninput} />
            <div class="row" role="group" aria-label="Show">{ for SavedGamesFilter::ALL.map(tab) }</div>
            if records.is_empty() { { text("p", "fine", empty_list_text(&screen.route)) } } else { <ul>{ for records.iter().map(|record| row(record, context)) }</ul> }
            if page_count > 1 { { page_buttons(page_index, page_count, dispatch) } }
            if screen.unreadable_game_count > 0 {
                { text("p", "fine", &unreadable_games_text(screen.unreadable_game_count)) }
            }
        </section>
    }
}

fn unreadable_games_text(count: usize) -> String {
    let games = count_with_noun(count, "more game");
    format!("This version cannot read {games}. Nothing was changed or deleted.")
}

fn empty_list_text(route: &SavedRoute) -> &'static str {
    if !route.search.trim().is_empty() {
        return "No game matches that.";
    }
    match route.filter {
        SavedGamesFilter::All => "Every game that you move in is kept here.",
        SavedGamesFilter::Deleted => "A game that you delete waits here, in case you want it back.",
        _ => "There are none.",
    }
}

fn page_buttons(page_index: usize, page_count: usize, dispatch: &Dispatch<Message>) -> Html {
    let page_button = |label, target_page| {
        let go_to_page = dispatch.on_click(Message::GoToPage(target_page));
        button_enabled_if(target_page != page_index, label, "small", go_to_page)
    };
    let last_page = page_count - 1;
    html! {
        <nav class="row" aria-label="Pages">
            { page_button("Newest", 0) }
            { page_button("Newer", page_index.saturating_sub(1)) }
            { text("p", "fine", &format!("Page {} of {page_count}", page_index + 1)) }
            { page_button("Older", (page_index + 1).min(last_page)) }
            { page_button("Oldest", last_page) }
        </nav>
    }
}

const fn backup_advice_text(device: &Device) -> &'static str {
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

fn row(record: &GameRecord, context: &SavedGamesViewContext) -> Html {
    let (_, shared, dispatch, _) = context.parts();
    let (game, wording) = (record.game(), shared.settings.wording());
    let player = |side| html! { <span class="who">{ checker_icon(side) }{ text("bdi", "", &players_text(record, side, wording)) }</span> };
    let mut length_text = format!(" after {}", count_with_noun(game.moves().len(), "move"));
    if let variations @ 1.. = record.tree.outline().flatten().len() - 1 {
        length_text += &format!(", {}", count_with_noun(variations, "variation"));
    }
    let date = date_text(record, wording, shared.env.device().format_date);
    let is_unsent = has_unsent_move(record, shared.storage);
    let result = match is_unsent {
        true => "Unfinished".to_owned(),
        false => result_text(record, wording),
    };
    let score = past_score_text(record, shared.storage.match_score(record));
    let score = score.map_or(String::new(), |score| format!(" · {score}"));
    let (id, is_deleted) = (&record.id, record.is_deleted());
    let note = if is_deleted {
        " · Deleted"
    } else if is_unsent {
        " · Your next move is not sent yet"
    } else if *id == shared.game.record().id {
        " · On the board"
    } else {
        ""
    };
    html! {
        <li key={id.clone()} class={is_deleted.then_some("deleted")}>
            <Board position={*game.position()} label={format!("The board{length_text}")} />
            <div>
                <p class="sides">{ for Player::BOTH.map(player) }</p>
                <p>{ text("b", "", &result) }{ length_text }</p>
                { text("p", "fine", &format!("{} · {date}{score}{note}", game.rules().describe(wording))) }
            </div>
            <div class="row">
                { button_enabled_if(!is_deleted, "Open", "small open", dispatch.on_click(Message::Open(id.clone()))) }
                { button(if is_deleted { "Bring it back" } else { "Delete" }, "quiet", dispatch.on_click(Message::SetDeleted(id.clone(), !is_deleted))) }
            </div>
        </li>
    }
}

fn import_button(context: &SavedGamesViewContext) -> Html {
    let (dispatch, page) = (context.dispatch.clone(), context.page.clone());
    let onchange = move |event: Event| {
        let (dispatch, page) = (dispatch.clone(), page.clone());
        yew::platform::spawn_local(async move {
            match files::read_picked_file(event.target_unchecked_into()).await {
                Some(Ok(text)) => dispatch.send(Message::Import(text)),
                Some(Err(reason)) => page.send(Action::Notify(reason.into())),
                None => {}
            }
        });
    };
    html! { <label class="button small">{ "Import games" }<input type="file" class="unseen" accept=".json,application/json" {onchange} /></label> }
}

/// Returns a click handler that asks for confirmation and then erases the deleted games. It asks
/// because erasing, unlike deleting, cannot be undone.
fn confirm_and_erase_on_click(context: &SavedGamesViewContext) -> Callback<MouseEvent> {
    let dispatch = context.dispatch.clone();
    Callback::from(move |_| {
        let question = "Erase the deleted games for good, to make room?";
        if window().confirm_with_message(question) == Ok(true) {
            dispatch.send(Message::EraseDeleted);
        }
    })
}
