//! Draws a game with a friend, in the same layout as the game's screen so that the board does not
//! move between them.

use super::{Button, Form, Message, Prompt, Screen};
use crate::live::{Refusal, Table};
use crate::page::browser::image;
use crate::page::components::prelude::*;
use crate::page::shared::{ConnectionProblem, Host, qr_code};
use crate::rules::{Player, Position};
use crate::wording::counted;

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message, super::Context<'a>>;

const CLOCKS: [(&str, u8); 5] = [
    ("None", 0),
    ("1 min", 1),
    ("3 min", 3),
    ("5 min", 5),
    ("10 min", 10),
];

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (table, position) = (screen.table.as_ref(), *screen.board.position());
    let marks = Marks {
        last_move: screen.board.last_move(),
        is_falling: screen.is_falling,
        is_unsent: screen.unsent_move(shared).is_some(),
        previews: screen.is_own_turn(shared),
        refused: screen
            .refusal
            .and_then(|(column, _)| Some((column?, shared.notices.announcement_count()))),
        ..Marks::default()
    };
    let said = Remark {
        refusal: screen.refusal.map(|(_, why)| why),
        news: screen.remark(shared),
        aside: String::new(),
    };
    // Choose the colour of the checker beside the status: the winner after a forfeit, the user
    // while their move is unsent, or the inviter while a seat is free. Otherwise the position
    // decides.
    let side = match table.and_then(|table| table.forfeit) {
        Some(forfeit) => Some(forfeit.loser.opponent()),
        None if marks.is_unsent => screen.own,
        None => table.and_then(Table::free_seat).map(Player::opponent),
    };
    let told = side.map_or(position, |side| {
        Position::new(position.rules().with_first(side))
    });
    // The QR code covers the board, so it is hidden while the user has a move to make.
    let link = screen
        .invitation(shared)
        .filter(|_| !marks.previews && screen.prompt.is_none());
    let qr_code = link.and_then(|link| qr_code(&link, shared.jobs).map(image::address));
    let extra = |extra: Button| button(extra.label(), "quiet", own.on(Message::Press(extra)));
    Frame {
        class: "room",
        headline: html! {
            <>
                { status(&screen.status(shared), &told, false) }
                { score(screen.score, Player::BOTH.map(|side| screen.name(side, shared))) }
                { button("Leave", "small", page.on(Action::Go(Default::default()))) }
            </>
        },
        stage: html! {
            <>
                <Board id="board" label="Board" {position} {marks} wording={shared.settings.wording()}
                    on_move={own.with(Message::Drop)} on_read={page.with(Action::Announce)} />
                if let Some(src) = qr_code { <img class="qr-code" {src} alt="QR code of the invitation" /> }
            </>
        },
        controls: block("div", "", controls(scene)),
        beside: html! {
            <>
                <p class="connection" aria-live="polite">if let Some(words) = screen.connection_words(shared) { { words } }</p>
                { remark(said, scene.banners, page) }
                { panel(scene) }
                { block("div", "extras", screen.extras(shared).into_iter().map(extra).collect()) }
            </>
        },
    }
    .view()
}

/// Draws this screen's section of the Settings dialog.
pub fn settings(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    html! {
        if screen.has_form() {
            { board_settings(shared.game.next_rules(shared.settings), page) }
        } else if let Some(name) = screen.own_name().filter(|_| !screen.is_invited(shared)) {
            { field("Your name", name.to_owned(), Some(own.with(Message::Rename))) }
        }
    }
}

/// Draws whichever applies: the seat code, the invitation form, the invitation link, the form for
/// joining, or the two players.
fn panel(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let press = |button| own.on(Message::Press(button));
    if let Some([code, link]) = screen.seat_offer(shared) {
        let copy = button("Copy link with code", "primary", copier(link, page));
        return block(
            "div",
            "beside-button",
            vec![field("Code", code, None), copy],
        );
    }
    match (&screen.prompt, screen.invitation(shared)) {
        _ if screen.has_form() => form(scene),
        (Some(Prompt::TakeSeat { typed, .. }), _) => {
            let code = field("Code", typed.clone(), Some(own.with(Message::TypeCode)));
            field_form(code, Button::TakeSeat.label(), press(Button::TakeSeat))
        }
        (_, Some(link)) => {
            let label = screen.room().map_or(sending(screen), |_| "Send");
            let parts = vec![
                field("Invitation link", link.clone(), None),
                send(label, link, page),
            ];
            block("div", "beside-button", parts)
        }
        _ if screen.is_invited(shared) => {
            field_form(name_field(scene), Button::Join.label(), press(Button::Join))
        }
        _ if screen.table.is_none() => Html::default(),
        _ => html! {
            <>
                if let Some(link) = screen.to_send(shared) { { send(sending(screen), link, page) } }
                { block("div", "seats", Player::BOTH.map(|side| seat(side, scene)).into()) }
            </>
        },
    }
}

fn form(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (form, sides) = (
        screen.form,
        Player::BOTH.map(|side| (shared.settings.wording().name(side), side)),
    );
    let take = own.with(move |side| Message::Invite(Form { side, ..form }));
    let mut choices = vec![
        select("You play", sides, form.side, take),
        board_size(shared.game.next_rules(shared.settings), page),
    ];
    if matches!(shared.rooms.host(), Host::Server(_)) {
        let set = own.with(move |minutes| Message::Invite(Form { minutes, ..form }));
        choices.push(select("Clock", CLOCKS, form.minutes, set));
    }
    let is_pressed = true;
    let invite = own.on(Message::Invite(Form { is_pressed, ..form }));
    let parts = vec![
        modes(None, shared.game, page),
        field_form(name_field(scene), "Invite", invite),
        block("div", "fields", choices),
    ];
    block("div", "setup inviting", parts)
}

fn name_field(scene: &Scene) -> Html {
    let on_input = scene.page.with(Action::SetOwnName);
    field("Your name", scene.shared.storage.own_name(), Some(on_input))
}

/// Wraps a field and a button in a form, so that pressing Enter in the field clicks the button.
fn field_form(field: Html, label: &str, onclick: OnClick) -> Html {
    html! { <form class="beside-button" method="dialog">{ field }<button class="primary" {onclick}>{ label }</button></form> }
}

fn sending(screen: &Screen) -> &'static str {
    match screen.board.moves() {
        [] => "Send the link",
        _ => "Send your move",
    }
}

/// Draws a button that opens the device's share sheet with `link`, or copies the link if the device
/// cannot share.
fn send(label: &str, link: String, page: &Dispatch<Action>) -> Html {
    let page = page.clone();
    let onclick = move |_| {
        let (link, page) = (link.clone(), page.clone());
        dom::share(&link.clone(), move || {
            copy(link, "Link copied. Paste it to your friend.", page)
        });
    };
    button(label, "primary", onclick.into())
}

fn controls(scene: &Scene) -> Vec<Html> {
    let (screen, shared, own, _) = scene.parts();
    let trouble = screen
        .connection(shared)
        .and_then(|connection| connection.problem());
    if trouble == Some(ConnectionProblem::Refused(Refusal::Reload)) {
        let reload = |_| _ = gloo::utils::window().location().reload();
        return vec![button("Reload", "primary", reload.into())];
    }
    let draw = |(choice, is_enabled): (Button, bool)| {
        let is_due = matches!(
            choice,
            Button::Rematch | Button::Accept | Button::KeepPlaying
        );
        let class = if is_due && is_enabled && screen.to_send(shared).is_none() {
            "primary"
        } else {
            ""
        };
        button_if(
            is_enabled,
            choice.label(),
            class,
            own.on(Message::Press(choice)),
        )
    };
    screen.controls(shared).into_iter().map(draw).collect()
}

fn seat(side: Player, scene: &Scene) -> Html {
    let (screen, shared, ..) = scene.parts();
    let [presence, clock] = screen.seat_words(side, shared);
    let is_to_move = screen.table.as_ref().and_then(Table::to_move) == Some(side);
    // The players may swap colours in a rematch, so each player's wins are shown beside their name.
    let wins = counted(screen.score[side.index()] as usize, "win");
    let presence = match presence.is_empty() {
        _ if screen.score == [0; 3] => presence,
        true => wins,
        false => format!("{presence} · {wins}"),
    };
    let parts = vec![
        chip(side),
        text("bdi", "", &screen.name(side, shared)),
        text("small", "", &presence),
        text("b", "", &clock),
    ];
    block("p", if is_to_move { "to-move" } else { "" }, parts)
}
