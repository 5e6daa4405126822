//! Draws the list of saved games.

mod import;

use super::{Message, Screen, date_text, past_score_text, players_text, result_text};
use crate::computer::Level;
use crate::page::record::{GameRecord, MatchScore};
use crate::page::route::{Destination, SavedGamesFilter, SavedRoute};
use crate::page::shared::{Device, excerpt, has_unsent_move};
use crate::page::storage::StorageError;
use crate::rules::Player;
use crate::wording::Wording;
use gloo::utils::window;

use crate::page::components::prelude::*;

type SavedGamesViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

pub fn view(context: &SavedGamesViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    let SavedRoute { filter, search, .. } = &screen.route;
    let (records, page_index, page_count) = screen.current_page();
    let tab = |choice: SavedGamesFilter| {
        let label = filter_label(choice, screen.count_matches(choice), wording);
        let choose = dispatch.on_click(Message::SetFilter(choice));
        toggle_button(choice == *filter, &label, "small", choose)
    };
    let oninput = dispatch.callback(|event: InputEvent| Message::Search(input_value(&event)));
    let can_make_room = shared.storage.last_error() == Some(StorageError::Full)
        && screen.count_matches(SavedGamesFilter::Deleted) > 0;
    let heading = tr!(wording, "saved-heading");
    let advice = [
        backup_advice_text(shared.env.device(), wording),
        tr!(wording, "saved-advice-pgn"),
    ];
    html! {
        <section class="saved" aria-label={heading.clone()}>
            <div class="heading">
                <h2 id="saved-games" tabindex="-1">{ heading }</h2>
                { button(&tr!(wording, "saved-back"), "small", page.on_click(Action::BackToBoard)) }
            </div>
            <div class="row">
                { button(&tr!(wording, "openings-heading"), "small", page.on_click(Action::GoTo(Destination::Openings(Default::default())))) }
                { button(&tr!(wording, "saved-export"), "small", page.on_click(Action::ExportGames)) }
                { button(&tr!(wording, "saved-export-pgn"), "small", page.on_click(Action::ExportGamesAsPgn)) }
                { import::button_to_pick_files(context) }
                if can_make_room { { button(&tr!(wording, "saved-erase"), "small", confirm_and_erase_on_click(context)) } }
            </div>
            { import::progress(context) }
            { notice_rows(context.banners, page) }
            { import::problems(context) }
            { text("p", "fine", &advice.join(" ")) }
            if !screen.results_by_level.is_empty() { { results_by_level(&screen.results_by_level, wording) } }
            <input type="search" aria-label={tr!(wording, "saved-search")} placeholder={tr!(wording, "saved-search-placeholder")}
                maxlength="100" value={search.clone()} {oninput} />
            <div class="row" role="group" aria-label={tr!(wording, "saved-filters")}>{ for SavedGamesFilter::ALL.map(tab) }</div>
            if records.is_empty() {
                { text("p", "fine", &empty_list_text(&screen.route, wording)) }
            } else {
                <ul>{ for records.iter().map(|record| row(record, context)) }</ul>
            }
            if page_count > 1 { { page_buttons(page_index, page_count, wording, dispatch.callback(Message::GoToPage)) } }
            if screen.unreadable_game_count > 0 {
                { text("p", "fine", &tr!(wording, "saved-unreadable", count = screen.unreadable_game_count)) }
            }
        </section>
    }
}

fn results_by_level(results: &[(Level, MatchScore)], wording: Wording) -> Html {
    let line = |&(level, [won, lost, drawn]): &(Level, MatchScore)| {
        let line = tr!(
            wording,
            "saved-record-against-level",
            level = level.label(wording),
            won = won,
            lost = lost,
            drawn = drawn
        );
        text("p", "", &line)
    };
    html! { <details>{ text("summary", "", &tr!(wording, "saved-record")) }{ for results.iter().map(line) }</details> }
}

fn filter_label(filter: SavedGamesFilter, count: usize, wording: Wording) -> String {
    match filter {
        SavedGamesFilter::All => tr!(wording, "saved-filter-all", count = count),
        SavedGamesFilter::Unfinished => tr!(wording, "saved-filter-unfinished", count = count),
        SavedGamesFilter::Finished => tr!(wording, "saved-filter-finished", count = count),
        SavedGamesFilter::Deleted => tr!(wording, "saved-filter-deleted", count = count),
    }
}

fn empty_list_text(route: &SavedRoute, wording: Wording) -> String {
    match route.filter {
        _ if !route.search.trim().is_empty() => tr!(wording, "saved-empty-search"),
        SavedGamesFilter::All => tr!(wording, "saved-empty-all"),
        SavedGamesFilter::Deleted => tr!(wording, "saved-empty-deleted"),
        _ => tr!(wording, "saved-empty"),
    }
}

fn backup_advice_text(device: &Device, wording: Wording) -> String {
    match device.is_storage_persistent {
        _ if device.is_ios => tr!(wording, "saved-advice-ios"),
        Some(false) => tr!(wording, "saved-advice-not-persistent"),
        _ => tr!(wording, "saved-advice"),
    }
}

fn row(record: &GameRecord, context: &SavedGamesViewContext) -> Html {
    let (_, shared, dispatch, _) = context.parts();
    let (game, wording) = (record.game(), shared.settings.wording());
    let player = |side| html! { <span class="who">{ checker_icon(side) }{ text("bdi", "", &players_text(record, side, wording)) }</span> };
    let is_unsent = has_unsent_move(record, shared.storage);
    let result = match is_unsent {
        true => tr!(wording, "friend-status-unfinished"),
        false => result_text(record, wording),
    };
    let move_count = game.moves().len();
    let mut lengths = vec![tr!(wording, "saved-move-count", count = move_count)];
    if let count @ 1.. = record.tree.outline().flatten().len() - 1 {
        lengths.push(tr!(wording, "saved-variation-count", count = count));
    }
    let annotations = record.annotations();
    let notes = annotations
        .values()
        .filter(|annotation| !annotation.note.is_empty());
    if let count @ 1.. = notes.count() {
        lengths.push(tr!(wording, "notes-count", count = count));
    }
    let title = excerpt(&record.title());
    let mut details = vec![
        game.rules().describe(wording),
        date_text(record, wording, shared.env.device().format_date),
    ];
    details.extend(past_score_text(
        record,
        shared.storage.match_score(record),
        wording,
    ));
    let (id, is_deleted) = (&record.id, record.is_deleted());
    if is_deleted {
        details.push(tr!(wording, "saved-note-deleted"));
    } else if is_unsent {
        details.push(tr!(wording, "saved-note-unsent"));
    } else if *id == shared.game.record().id {
        details.push(tr!(wording, "saved-note-current"));
    }
    let delete_label = match is_deleted {
        true => tr!(wording, "saved-restore"),
        false => tr!(wording, "saved-delete"),
    };
    let open = dispatch.on_click(Message::Open(id.clone()));
    html! {
        <li key={id.clone()} class={is_deleted.then_some("deleted")}>
            <Board position={*game.position()} label={tr!(wording, "saved-board", count = move_count)} {wording} />
            <div>
                if !title.is_empty() { <p class="title" dir="auto">{ title }</p> }
                <p class="sides">{ for Player::BOTH.map(player) }</p>
                <p>{ text("b", "", &result) }{ format!(" · {}", lengths.join(" · ")) }</p>
                { text("p", "fine", &details.join(" · ")) }
            </div>
            <div class="row">
                { button_enabled_if(!is_deleted, &tr!(wording, "saved-open"), "small open", open) }
                { button(&delete_label, "quiet", dispatch.on_click(Message::SetDeleted(id.clone(), !is_deleted))) }
            </div>
        </li>
    }
}

/// Returns a click handler that asks for confirmation and then erases the deleted games. It asks
/// because erasing, unlike deleting, cannot be undone.
fn confirm_and_erase_on_click(context: &SavedGamesViewContext) -> Callback<MouseEvent> {
    let dispatch = context.dispatch.clone();
    let question = tr!(context.shared.settings.wording(), "saved-erase-question");
    Callback::from(move |_| {
        if window().confirm_with_message(&question) == Ok(true) {
            dispatch.send(Message::EraseDeleted);
        }
    })
}
