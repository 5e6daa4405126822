//! Draws the Openings screen, in the same layout as the game's screen.

mod columns;
mod filters;
mod lists;

use super::{Message, Screen};
use crate::page::components::prelude::*;
use crate::page::route::Destination;
use crate::rules::{Player, Rules};

type OpeningsViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

pub fn view(context: &OpeningsViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (board, wording) = (&screen.board, shared.settings.wording());
    let marks = BoardMarks {
        last_move: board.last_move(),
        shows_drop_preview: board.outcome().is_none(),
        ..BoardMarks::default()
    };
    let remark = Remark {
        announced_text: screen.summary_text(wording),
        ..Remark::default()
    };
    let leave = page.on_click(Action::GoTo(Destination::Saved(Default::default())));
    BoardLayout {
        class: "openings",
        headline: html! {
            <>
                { status_line(&tr!(wording, "openings-heading").into(), board.position(), false, wording) }
                { button(&tr!(wording, "openings-leave"), "quiet", leave) }
            </>
        },
        board_area: html! {
            <>
                <Board id="board" label={tr!(wording, "game-board")} position={*board.position()} {marks} {wording}
                    on_move={dispatch.callback(Message::DropChecker)} on_announce_cell={page.callback(Action::Announce)} />
                { columns::view(context) }
            </>
        },
        controls: controls(context),
        side_panel: html! {
            <>
                { remark_area(remark, context.banners, page) }
                if board.rules() == Rules::STANDARD { { drill_buttons(context) } }
                { filters::view(context) }
                if !screen.selection.games.is_empty() { { lists::common_mistakes(context) } }
                if screen.statistics.results.total() > 0 { { lists::games(context) } }
            </>
        },
    }
    .view()
}

fn controls(context: &OpeningsViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let (move_count, wording) = (screen.board.moves().len(), shared.settings.wording());
    let take_back = |label: String, kept_count| {
        let onclick = dispatch.on_click(Message::KeepMoves(kept_count));
        button_enabled_if(move_count > 0, &label, "repeats", onclick)
    };
    let column = screen.most_played_column();
    let follow = dispatch.on_click(Message::DropChecker(column.unwrap_or(0)));
    html! {
        <>
            { take_back(tr!(wording, "openings-start"), 0) }
            { take_back(tr!(wording, "openings-back"), move_count.saturating_sub(1)) }
            { button_enabled_if(column.is_some(), &tr!(wording, "openings-most-played"), "repeats", follow) }
        </>
    }
}

fn drill_buttons(context: &OpeningsViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let drill_button = |side| {
        let label = tr!(wording, "openings-drill", colour = wording.colour(side));
        let start = dispatch.on_click(Message::StartDrill(side));
        button_enabled_if(screen.can_start_drill(), &label, "small", start)
    };
    container("div", "choices", Player::BOTH.map(drill_button).into())
}
