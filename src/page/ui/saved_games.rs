//! The screen that lists the saved games.

use super::board::Board;
use super::widgets::{button, button_if, chip, pressable, text};
use super::{Dispatch, browser, files};
use crate::page::record::Record;
use crate::page::state::{Action, Filter, SavedGames, Screen};
use crate::page::storage::Problem;
use crate::rules::{Outcome, Player};
use crate::text::Colours;
use gloo::utils::window;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(
    list: &SavedGames,
    on_board: &str,
    problem: Option<Problem>,
    colours: Colours,
    dispatch: &Dispatch,
) -> Html {
    let filter = list.filter();
    let tab = |choice: Filter| {
        let name = match choice {
            Filter::All => "All",
            Filter::Unfinished => "Unfinished",
            Filter::Finished => "Finished",
            Filter::Deleted => "Deleted",
        };
        let browse = dispatch.on(Action::Browse {
            filter: choice,
            page: 0,
        });
        pressable(
            choice == filter,
            &format!("{name} ({})", list.count(choice)),
            "small",
            browse,
        )
    };
    let rows: Vec<Html> = list
        .rows()
        .map(|record| row(record, record.id == on_board, colours, dispatch))
        .collect();
    let nothing = match filter {
        Filter::All => "Every game that you move in is kept here.",
        Filter::Deleted => "A game that you delete waits here, in case you want it back.",
        _ => "There are none.",
    };
    let can_make_room = problem == Some(Problem::Full) && list.count(Filter::Deleted) > 0;
    html! {
        <section class="saved" aria-label="Saved games">
            <div class="heading">
                <h2 id="saved-games" tabindex="-1">{ "Saved games" }</h2>
                { button("Back to the board", "small", dispatch.on(Action::Show(Screen::Game))) }
            </div>
            <div class="row" role="group" aria-label="Show">{ for Filter::ALL.map(tab) }</div>
            if rows.is_empty() { { text("p", "fine", nothing) } } else { <ul>{ for rows }</ul> }
            { pages(list, dispatch).unwrap_or_default() }
            if list.unreadable > 0 {
                { text("p", "fine", &format!("{} more cannot be read by this version, and were left as they are.", list.unreadable)) }
            }
            <div class="row">
                { button("Export all games", "small", dispatch.on(Action::ExportGames)) }
                { import(dispatch) }
                if can_make_room { { button("Erase the deleted games", "small", erase(dispatch)) } }
            </div>
            { text("p", "fine", "Games are kept in this browser alone. An export is a backup, and takes them to another device.") }
        </section>
    }
}

fn row(record: &Rc<Record>, is_on_board: bool, colours: Colours, dispatch: &Dispatch) -> Html {
    let (game, players) = (record.game(), record.players());
    let player = |side: Player| {
        let entrant = players.on(side);
        let name = match (entrant.level, entrant.name.is_empty()) {
            (Some(level), false) => format!("{} (computer: {})", entrant.name, level.name()),
            _ => players.name(side, colours),
        };
        html! { <span class="who">{ chip(side) }{ text("bdi", "", &name) }</span> }
    };
    let counted =
        |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    let result = match game.outcome() {
        Some(Outcome::Win(side)) => format!("{} won", players.name(side, colours)),
        Some(Outcome::Draw) => "Draw".to_owned(),
        None => "Unfinished".to_owned(),
    };
    let mut length = format!(" after {}", counted(game.moves().len(), "move"));
    if let variations @ 1.. = record.tree.outline().in_order().len() - 1 {
        length += &format!(", {}", counted(variations, "variation"));
    }
    // Version 1 kept no dates, so such a game's is the day that it was taken over.
    let is_undated = record.version_1.is_some() && record.tree.played_at() == record.created;
    let date = format!(
        "{}{}",
        if is_undated { "Saved by " } else { "" },
        browser::date_words(record.tree.played_at())
    );
    let (id, deleted) = (record.id.clone(), record.is_deleted());
    let note = match () {
        () if deleted => " · Deleted",
        () if is_on_board => " · On the board",
        () => "",
    };
    html! {
        <li key={record.id.clone()} class={deleted.then_some("deleted")}>
            <Board position={*game.position()} label={format!("The board{length}")} />
            <div class="about">
                <p class="sides">{ for Player::BOTH.map(player) }</p>
                <p>{ text("b", "", &result) }{ length }</p>
                { text("p", "fine", &format!("{} · {date}{note}", colours.recolour(&game.rules().to_string()))) }
            </div>
            <div class="row">
                { button_if(!deleted, "Open", "small", dispatch.on(Action::Open(record.clone()))) }
                { button(if deleted { "Bring it back" } else { "Delete" }, "small toggle", dispatch.on(Action::SetDeleted { id, deleted: !deleted })) }
            </div>
        </li>
    }
}

fn pages(list: &SavedGames, dispatch: &Dispatch) -> Option<Html> {
    let ((page, pages), filter) = (list.page(), list.filter());
    let turn = |label, to: usize| {
        let onclick = dispatch.with(move |_| {
            browser::reveal("saved-games");
            Action::Browse { filter, page: to }
        });
        button_if(to != page, label, "small", onclick)
    };
    (pages > 1).then(|| {
        html! {
            <nav class="row" aria-label="Pages">
                { turn("Newest", 0) }
                { turn("Newer", page.saturating_sub(1)) }
                { text("p", "fine", &format!("Page {} of {pages}", page + 1)) }
                { turn("Older", (page + 1).min(pages - 1)) }
                { turn("Oldest", pages - 1) }
            </nav>
        }
    })
}

fn import(dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let onchange = move |event: Event| {
        let dispatch = dispatch.clone();
        files::read(&event.target_unchecked_into(), move |text| {
            dispatch.send(text.map_or_else(Action::Tell, Action::ImportGames));
        });
    };
    html! { <label class="button small">{ "Import games" }<input type="file" class="unseen" accept=".json,application/json" {onchange} /></label> }
}

/// The one removal that cannot be undone, and so the one that asks first.
fn erase(dispatch: &Dispatch) -> Callback<MouseEvent> {
    let dispatch = dispatch.clone();
    Callback::from(move |_| {
        if window().confirm_with_message("Erase the deleted games for good, to make room?")
            == Ok(true)
        {
            dispatch.send(Action::EraseDeleted);
        }
    })
}
