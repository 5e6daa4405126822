//! Draws a game with a friend, in the same layout as the game's screen so that the board does not
//! move between them.

use super::{Button, FriendPrompt, InvitationForm, Message, Screen, qr_code};
use crate::live::{GameTable, Refusal};
use crate::page::browser::image;
use crate::page::components::prelude::*;
use crate::page::shared::{ConnectionProblem, Host};
use crate::rules::{Player, Position};
use crate::wording::Wording;

type FriendViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

/// The choices of time for each side, where 0 stands for no clock.
const CLOCK_MINUTES: [u8; 5] = [0, 1, 3, 5, 10];

pub fn view(context: &FriendViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    let (table, position) = (screen.table.as_ref(), *screen.board.position());
    let marks = BoardMarks {
        last_move: screen.board.last_move(),
        is_checker_falling: screen.is_checker_falling,
        is_last_move_unsent: screen.unsent_move(shared).is_some(),
        shows_drop_preview: screen.is_own_turn(shared),
        refused_column: screen
            .refusal
            .and_then(|(column, _)| Some((column?, shared.notices.announcement_count()))),
        ..BoardMarks::default()
    };
    let refusal = screen.refusal.map(|(_, reason)| reason.text(wording));
    let remark = Remark {
        refusal: refusal.as_deref(),
        announced_text: screen.remark_text(shared),
        fallback_text: String::new(),
    };
    // Choose the colour of the checker beside the status: the winner after a forfeit, the user
    // while their move is unsent, or the inviter while a seat is free. Otherwise the position
    // decides.
    let side = match table.and_then(|table| table.forfeit) {
        Some(forfeit) => Some(forfeit.loser.opponent()),
        None if marks.is_last_move_unsent => screen.own_side,
        None => table.and_then(GameTable::free_seat).map(Player::opponent),
    };
    let status_position = side.map_or(position, |side| {
        Position::new(position.rules().with_first(side))
    });
    // The QR code covers the board, so it is hidden while the user has a move to make.
    let link = screen
        .invitation_link(shared)
        .filter(|_| !marks.shows_drop_preview && screen.prompt.is_none());
    let extra_button = |extra_button: Button| {
        button(
            &extra_button.label(wording),
            "quiet",
            dispatch.on_click(Message::Press(extra_button)),
        )
    };
    BoardLayout {
        class: "room",
        headline: html! {
            <>
                { status_line(&screen.status_text(shared), &status_position, false, wording) }
                { match_score(screen.score, Player::BOTH.map(|side| screen.player_name(side, shared)), wording) }
                { button(&tr!(wording, "friend-button-leave"), "small", page.on_click(Action::GoTo(Default::default()))) }
            </>
        },
        board_area: html! {
            <>
                <Board id="board" label={tr!(wording, "game-board")} {position} {marks} {wording}
                    on_move={dispatch.callback(Message::DropChecker)} on_announce_cell={page.callback(Action::Announce)} />
                if let Some(link) = link { <InvitationQrCode {link} {wording} /> }
            </>
        },
        controls: container("div", "", controls(context)),
        side_panel: html! {
            <>
                <p class="connection" aria-live="polite">
                    if let Some(problem_text) = screen.connection_problem_text(shared) { { problem_text } }
                </p>
                { remark_area(remark, context.banners, page) }
                { side_panel(context) }
                { container("div", "extras", screen.extra_buttons(shared).into_iter().map(extra_button).collect()) }
            </>
        },
    }
    .view()
}

/// Draws this screen's section of the Settings dialog.
pub fn settings(context: &FriendViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    html! {
        if screen.shows_invitation_form() {
            { board_settings(shared.game.next_rules(shared.settings), wording, page) }
        } else if let Some(name) = screen.editable_own_name().filter(|_| !screen.has_invitation_to_answer(shared)) {
            { text_field(&tr!(wording, "friend-your-name"), name.to_owned(), Some(dispatch.callback(Message::SetOwnName))) }
        }
    }
}

/// Draws whichever applies: the seat code, the invitation form, the invitation link, the form for
/// joining, or the two players.
fn side_panel(context: &FriendViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    let press = |button| dispatch.on_click(Message::Press(button));
    if let Some([code, link]) = screen.seat_code_and_link(shared) {
        let copy = button(
            &tr!(wording, "friend-button-copy-seat-link"),
            "primary",
            copy_on_click(link, wording, page),
        );
        return container(
            "div",
            "beside-button",
            vec![
                text_field(&tr!(wording, "friend-seat-code"), code, None),
                copy,
            ],
        );
    }
    if screen.shows_invitation_form() {
        return invitation_form(context);
    }
    if let Some(FriendPrompt::EnterSeatCode { typed_code, .. }) = &screen.prompt {
        let on_input = dispatch.callback(Message::TypeSeatCode);
        let code = text_field(
            &tr!(wording, "friend-seat-code"),
            typed_code.clone(),
            Some(on_input),
        );
        return field_with_submit_button(
            code,
            &Button::TakeSeat.label(wording),
            press(Button::TakeSeat),
        );
    }
    if let Some(link) = screen.invitation_link(shared) {
        return invitation_link_field(link, context);
    }
    if screen.has_invitation_to_answer(shared) {
        let name = name_field(context);
        return field_with_submit_button(
            name,
            &Button::JoinGame.label(wording),
            press(Button::JoinGame),
        );
    }
    if screen.table.is_none() {
        return Html::default();
    }
    html! {
        <>
            if let Some(link) = screen.link_to_send(shared) {
                { send_link_button(&send_button_label(screen, wording), link, wording, page) }
            }
            { container("div", "seats", Player::BOTH.map(|side| player_row(side, context)).into()) }
        </>
    }
}

fn invitation_link_field(link: String, context: &FriendViewContext) -> Html {
    let wording = context.shared.settings.wording();
    let label = match context.screen.room_id() {
        Some(_) => tr!(wording, "friend-button-send"),
        None => send_button_label(context.screen, wording),
    };
    let parts = vec![
        text_field(&tr!(wording, "friend-invitation-link"), link.clone(), None),
        send_link_button(&label, link, wording, context.page),
    ];
    container("div", "beside-button", parts)
}

fn invitation_form(context: &FriendViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    let form = screen.form;
    let sides = Player::BOTH.map(|own_side| (wording.colour(own_side), own_side));
    let choose_side = dispatch
        .callback(move |own_side| Message::SetInvitationForm(InvitationForm { own_side, ..form }));
    let mut choices = vec![
        select(
            tr!(wording, "game-you-play"),
            sides,
            form.own_side,
            choose_side,
        ),
        board_size_dropdown(shared.game.next_rules(shared.settings), wording, page),
    ];
    if matches!(shared.rooms.host(), Host::Server(_)) {
        let set_clock = dispatch.callback(move |clock_minutes| {
            Message::SetInvitationForm(InvitationForm {
                clock_minutes,
                ..form
            })
        });
        choices.push(select(
            tr!(wording, "friend-clock"),
            CLOCK_MINUTES.map(|minutes| (clock_label(minutes, wording), minutes)),
            form.clock_minutes,
            set_clock,
        ));
    }
    let invite = dispatch.on_click(Message::SetInvitationForm(InvitationForm {
        is_submitted: true,
        ..form
    }));
    let parts = vec![
        mode_selector(None, shared.game, wording, page),
        field_with_submit_button(
            name_field(context),
            &tr!(wording, "friend-button-invite"),
            invite,
        ),
        container("div", "fields", choices),
    ];
    container("div", "setup inviting", parts)
}

fn clock_label(minutes: u8, wording: Wording) -> String {
    match minutes {
        0 => tr!(wording, "friend-clock-none"),
        _ => tr!(wording, "friend-clock-minutes", minutes = minutes),
    }
}

fn name_field(context: &FriendViewContext) -> Html {
    let wording = context.shared.settings.wording();
    let on_input = context.page.callback(Action::SetOwnName);
    text_field(
        &tr!(wording, "friend-your-name"),
        context.shared.storage.own_name(),
        Some(on_input),
    )
}

/// Wraps a field and a button in a form, so that pressing Enter in the field clicks the button.
fn field_with_submit_button(field: Html, label: &str, onclick: OnClick) -> Html {
    html! { <form class="beside-button" method="dialog">{ field }<button class="primary" {onclick}>{ label }</button></form> }
}

fn send_button_label(screen: &Screen, wording: Wording) -> String {
    match screen.board.moves() {
        [] => tr!(wording, "friend-button-send-link"),
        _ => tr!(wording, "friend-button-send-move"),
    }
}

/// Draws a button that opens the device's share sheet with `link`, or copies the link if the device
/// cannot share.
fn send_link_button(label: &str, link: String, wording: Wording, page: &Dispatch<Action>) -> Html {
    let page = page.clone();
    let onclick = move |_| {
        let (link, page) = (link.clone(), page.clone());
        dom::share_link(&link.clone(), move || {
            copy_and_notify(link, tr!(wording, "friend-link-copied"), page)
        });
    };
    button(label, "primary", onclick.into())
}

fn controls(context: &FriendViewContext) -> Vec<Html> {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let problem = screen.connection_problem(shared);
    if problem == Some(ConnectionProblem::Refused(Refusal::PageOutdated)) {
        let reload = |_| _ = gloo::utils::window().location().reload();
        return vec![button(
            &tr!(wording, "friend-button-reload"),
            "primary",
            reload.into(),
        )];
    }
    let draw = |(choice, is_enabled): (Button, bool)| {
        let is_suggested = matches!(
            choice,
            Button::Rematch | Button::AcceptTakeBack | Button::KeepPlaying
        );
        let class = if is_suggested && is_enabled && screen.link_to_send(shared).is_none() {
            "primary"
        } else {
            ""
        };
        button_enabled_if(
            is_enabled,
            &choice.label(wording),
            class,
            dispatch.on_click(Message::Press(choice)),
        )
    };
    screen.main_buttons(shared).into_iter().map(draw).collect()
}

fn player_row(side: Player, context: &FriendViewContext) -> Html {
    let (screen, shared, ..) = context.parts();
    let wording = shared.settings.wording();
    let [presence, clock] = screen.presence_and_clock_text(side, shared);
    let is_to_move = screen.table.as_ref().and_then(GameTable::to_move) == Some(side);
    // The players may swap colours in a rematch, so each player's wins are shown beside their name.
    let wins = tr!(
        wording,
        "friend-win-count",
        count = screen.score[side.index()]
    );
    let presence = match presence.is_empty() {
        _ if screen.score == [0; 3] => presence,
        true => wins,
        false => format!("{presence} · {wins}"),
    };
    let parts = vec![
        checker_icon(side),
        text("bdi", "", &screen.player_name(side, shared)),
        text("small", "", &presence),
        text("b", "", &clock),
    ];
    container("p", if is_to_move { "to-move" } else { "" }, parts)
}

#[derive(PartialEq, Properties)]
struct QrCodeProps {
    link: AttrValue,
    wording: Wording,
}

/// Draws the invitation link as a QR code. It is a component so that the code is computed again
/// only when the link or the wording changes.
#[component]
fn InvitationQrCode(props: &QrCodeProps) -> Html {
    let src = qr_code::to_svg(&props.link).map(|svg| image::svg_data_url(&svg));
    html! {
        if let Some(src) = src { <img class="qr-code" {src} alt={tr!(props.wording, "friend-qr-code")} /> }
    }
}
