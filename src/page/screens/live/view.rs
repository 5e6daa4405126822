//! Draws a live game. It has the game's layout, so the board stays where it is.

use super::{Message, Screen};
use crate::live::{Deed, Refusal, Table};
use crate::page::components::prelude::*;
use crate::rules::Player;

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message>;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (table, link) = (screen.table(), screen.invitation(shared));
    let marks = Marks {
        last_move: screen.board.last_move(),
        is_falling: screen.is_falling,
        previews: screen.is_own_turn(),
        refused: screen.refusal.map(|(column, _)| (column, shared.speech.0)),
        ..Marks::default()
    };
    let said = Remark {
        refusal: screen.refusal.map(|(_, why)| why),
        news: screen.remark(shared),
        aside: String::new(),
    };
    let names = Player::BOTH.map(|side| screen.name(side, shared));
    let form = match (&link, table) {
        (Some(link), _) => invitation(link, "Send", page),
        _ if screen.is_invited() => name_form("Join", own.on(Message::Join), shared, page),
        (_, Some(_)) => block(
            "div",
            "seats",
            Player::BOTH.map(|side| seat(side, scene)).into(),
        ),
        _ => Html::default(),
    };
    // The checker beside the status is the winner's, or else that of the side to move.
    let side = match table.and_then(|table| table.forfeit) {
        Some(forfeit) => Some(forfeit.loser.opponent()),
        None => table.and_then(Table::free_seat).map(Player::opponent),
    };
    let position = *screen.board.position();
    let told = side.map(|side| crate::rules::Position::new(position.rules().with_first(side)));
    Frame {
        class: "room",
        headline: html! {
            <>
                { status(&screen.status(shared), &told.unwrap_or(position), false) }
                { score(table.map_or([0; 3], Table::score), names) }
                { button("Leave", "small", page.on(Action::Go(Default::default()))) }
            </>
        },
        stage: html! {
            <>
                <Board id="board" label="Board" {position} {marks} wording={shared.wording()}
                    on_move={own.with(Message::Drop)} on_read={page.with(Action::Say)} />
                { link.as_ref().map_or(Html::default(), |link| qr_code(link, shared)) }
            </>
        },
        controls: block("div", "", controls(scene)),
        beside: html! { <>{ remark(said, shared, page) }{ form }</> },
    }
    .view()
}

fn controls(scene: &Scene) -> Vec<Html> {
    let (screen, _, own, _) = scene.parts();
    if screen.connection.refusal == Some(Refusal::Reload) {
        let reload = |_| _ = gloo::utils::window().location().reload();
        return vec![button("Reload", "primary", reload.into())];
    }
    let study = |label, review| {
        button_if(
            screen.may_study(),
            label,
            "",
            own.on(Message::Study { review }),
        )
    };
    let choice = |(label, deed): (&str, Deed)| {
        let is_due = matches!(
            deed,
            Deed::Rematch { .. } | Deed::AnswerTakeBack { accepts: true, .. }
        );
        let class = if is_due { "primary" } else { "" };
        button_if(screen.can(&deed), label, class, own.on(Message::Do(deed)))
    };
    // Resign has the last place to itself, so that a tap meant for a button that has gone never hits it.
    let mut buttons = Vec::from_iter(screen.choices().into_iter().map(choice));
    if screen.may_study() {
        buttons.extend([study("Analyze", false), study("Review", true)]);
    } else if buttons.len() == 2 {
        buttons.insert(0, study("Analyze", false));
    }
    buttons
}

fn seat(side: Player, scene: &Scene) -> Html {
    let (screen, shared, ..) = scene.parts();
    let [presence, clock] = screen.seat_words(side, shared);
    let is_to_move = screen.table().and_then(Table::to_move) == Some(side);
    let parts = vec![
        chip(side),
        text("bdi", "", &screen.name(side, shared)),
        text("small", "", &presence),
        text("b", "", &clock),
    ];
    block("p", if is_to_move { "to-move" } else { "" }, parts)
}
