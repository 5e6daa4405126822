//! Draws the common mistakes, and the games that reached the position.

use super::{Message, OpeningsViewContext};
use crate::job::CommonMistake;
use crate::page::components::prelude::*;
use crate::page::screens::openings::mistake_text;
use crate::page::screens::openings::selection::SelectedGame;

pub fn common_mistakes(context: &OpeningsViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let row = |mistake: &CommonMistake| {
        let label = tr!(wording, "saved-board", count = mistake.game.moves().len());
        let show = dispatch.on_click(Message::ShowPosition(mistake.game.clone()));
        html! {
            <li>
                <Board position={*mistake.game.position()} {label} {wording} />
                <div>
                    { text("p", "", &mistake_text(mistake, wording)) }
                    { button(&tr!(wording, "openings-show-position"), "small", show) }
                </div>
            </li>
        }
    };
    let found = screen.common_mistakes(shared);
    let mistakes = found.map_or(&[][..], |found| &found.mistakes);
    html! {
        <section class="panel mistakes">
            { text("h2", "", &tr!(wording, "openings-mistakes")) }
            { text("p", "fine", &screen.mistakes_text(shared)) }
            if !mistakes.is_empty() { <ol>{ for mistakes.iter().map(row) }</ol> }
        </section>
    }
}

pub fn games(context: &OpeningsViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let (games, page_index, page_count) = screen.current_page();
    html! {
        <section class="panel reached">
            { text("h2", "", &tr!(wording, "openings-list")) }
            <ul>{ for games.into_iter().map(|game| game_row(game, context)) }</ul>
            if page_count > 1 { { page_buttons(page_index, page_count, wording, dispatch.callback(Message::GoToPage)) } }
        </section>
    }
}

fn game_row(selected: &SelectedGame, context: &OpeningsViewContext) -> Html {
    let (_, shared, dispatch, _) = context.parts();
    let (game, wording) = (&selected.game, shared.settings.wording());
    let [first, second] = (game.players.each_ref()).map(|player| player.text(wording));
    let mut details = vec![
        selected.result().text(wording),
        tr!(wording, "saved-move-count", count = game.moves.len()),
    ];
    if game.has_date {
        details.push((shared.env.device().format_date)(
            wording.language,
            game.played_at,
            false,
        ));
    }
    let open = dispatch.on_click(Message::OpenGame(game.id.clone()));
    html! {
        <li key={game.id.clone()}>
            <div>
                if !game.title.is_empty() { <p>{ text("bdi", "", &game.title) }</p> }
                <p><b>{ text("bdi", "", &first) }{ " – " }{ text("bdi", "", &second) }</b></p>
                { text("p", "fine", &details.join(" · ")) }
            </div>
            { button(&tr!(wording, "saved-open"), "small", open) }
        </li>
    }
}
