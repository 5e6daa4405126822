//! Draws the drop-down lists that choose which games count.

use super::{Message, OpeningsViewContext};
use crate::page::components::prelude::*;
use crate::page::route::{OpeningsFilters, PlayerFilter};
use crate::page::screens::openings::words::player_filter_text;
use crate::rules::{Game, Player};

pub fn view(context: &OpeningsViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let (selection, wording) = (&screen.selection, shared.settings.wording());
    let sides = [
        (tr!(wording, "openings-side-either"), None),
        (tr!(wording, "openings-side-first"), Some(Player::Red)),
        (tr!(wording, "openings-side-second"), Some(Player::Black)),
    ];
    let set_side = on_change(context, |filters, side| filters.side = side);
    let set_player = on_change(context, |filters, player| filters.player = Some(player));
    let set_opponent = on_change(context, |filters, opponent| filters.opponent = opponent);
    let player_list = |label: String, choices: &[PlayerFilter], chosen, set: Callback<_>| {
        let labels = (choices.iter()).map(|choice| player_filter_text(choice, wording).into());
        let chosen_index = choices.iter().position(|choice| choice == chosen);
        let choices = choices.to_vec();
        let on_pick = set.reform(move |index: usize| choices[index].clone());
        select_by_index(label.into(), labels.collect(), chosen_index, on_pick)
    };
    let boards = (selection.board_choices.iter()).map(|&rules| (rules.describe(wording), rules));
    let set_board = dispatch.callback(|rules| Message::ShowPosition(Game::new(rules)));
    html! {
        <div class="filters">
            { player_list(tr!(wording, "openings-player"), &selection.player_choices, &selection.player, set_player) }
            { player_list(tr!(wording, "openings-opponent"), &selection.opponent_choices, &screen.filters.opponent, set_opponent) }
            { select(tr!(wording, "openings-side"), sides, screen.filters.side, set_side) }
            if selection.board_choices.len() > 1 { { select(tr!(wording, "board-size"), boards, screen.board.rules(), set_board) } }
            { text("p", "fine", &screen.filters_text(wording)) }
        </div>
    }
}

/// Returns a callback that changes one of the filters with `set`, and keeps the others.
fn on_change<T: 'static>(
    context: &OpeningsViewContext,
    set: fn(&mut OpeningsFilters, T),
) -> Callback<T> {
    let filters = context.screen.filters.clone();
    context.dispatch.callback(move |value| {
        let mut filters = filters.clone();
        set(&mut filters, value);
        Message::SetFilters(filters)
    })
}
