//! Draws the row of buttons that depend on the situation, such as Rematch after a game or Back to
//! game in a variation.

use super::{GameViewContext, Message, NextGameSuggestion, Screen};
use crate::computer::Level;
use crate::page::components::prelude::*;

pub fn view(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (record, is_unfinished) = (shared.game.record(), screen.board.outcome().is_none());
    // Threats and Review appear once there are enough moves for a side to be one move from making a
    // threat.
    let is_under_way = record.cursor.line.len() + 4 >= 2 * record.game().rules().connect();
    let threats = html! { if is_unfinished && (is_under_way || shared.settings.get().threats) { { threats_toggle(shared.settings.get(), page) } } };
    let review = html! {
        if is_under_way || screen.is_reviewing() { { toggle_button(screen.is_reviewing(), "Review", "small", dispatch.on_click(Message::ToggleReview)) } }
    };
    let rematch = |class| html! { if shared.game.can_rematch() { { button("Rematch", class, dispatch.on_click(Message::Rematch)) } } };
    let play_on = button(
        "Play on against the computer",
        "small",
        dispatch.on_click(Message::PlayOnAgainstComputer),
    );
    let line_length = screen.best_line(shared).len();
    // An inspected column's panel has its own Show me button, so none is needed here.
    let show_me = html! { if line_length > 0 && screen.position_state.inspected_column.is_none() { { button("Show me", "small", dispatch.on_click(Message::PlayBestLine)) } } };
    let back = button(
        "Back to game",
        "small primary",
        dispatch.on_click(Message::BackToGame),
    );
    let better = screen.better_column(shared).filter(|_| is_unfinished);
    let (key, buttons) = match (
        screen.shown_best_line_moves(shared),
        better,
        screen.next_game_suggestion(shared),
    ) {
        (Some(shown_count), ..) => (
            "line",
            best_line_controls(shown_count, line_length, dispatch),
        ),
        _ if screen.better_move_if_tried(shared).is_some() => (
            "tried",
            html! { <>{ back }{ show_me } if is_unfinished { { play_on } }</> },
        ),
        (_, Some(column), _) => {
            let column = shared.settings.wording().column_number(column);
            let better = button(
                &format!("★ Try column {column}"),
                "small",
                dispatch.on_click(Message::TryBetterMove),
            );
            // This row has Show me, the better move and Lesson. A phone has room for only three
            // buttons, so Threats is added only while threats are on, to let the user turn them
            // off.
            let lesson = screen.last_move_judgement(shared).map(|judgement| {
                let chapter = Screen::lesson_for_mistake(judgement, screen.board.moves().len() - 1);
                button("Lesson", "small", page.on_click(Action::GoTo(chapter)))
            });
            (
                "error",
                html! { <>{ show_me }{ better }{ lesson } if shared.settings.get().threats { { threats } }</> },
            )
        }
        _ if record.is_cursor_on_variation() => {
            let delete = button(
                "Delete variation",
                "small",
                dispatch.on_click(Message::DeleteVariation),
            );
            (
                "variation",
                html! { <>{ back }{ delete } if is_unfinished { { play_on } }{ threats }</> },
            )
        }
        _ if !record.is_playing_main_line() => {
            ("earlier", html! { <>{ threats }{ review }{ play_on }</> })
        }
        (.., Some(suggestion)) => {
            let level_button = |direction, class, side, level: Level| {
                let label = format!(
                    "{direction} level: {}",
                    level.name().trim_start_matches("Level ")
                );
                button(
                    &label,
                    class,
                    dispatch.on_click(Message::SetLevel(side, level)),
                )
            };
            let (first, other) = match suggestion {
                NextGameSuggestion::HarderLevel(side, level) => (
                    level_button("Next", "small primary next", side, level),
                    rematch("small"),
                ),
                NextGameSuggestion::EasierLevel(side, level) => (
                    rematch("small primary next"),
                    level_button("Easier", "small", side, level),
                ),
                NextGameSuggestion::Rematch => (rematch("small primary next"), Html::default()),
            };
            ("ending", html! { <>{ first }{ review }{ other }</> })
        }
        (.., None) => ("playing", html! { <>{ show_me }{ threats }{ review }</> }),
    };
    let deleted = record.tree.deleted_variations();
    html! {
        <div class="choices">
            // Each set of buttons has its own key, so Yew replaces the elements when the set
            // changes. The double-click guard can then tell that a second tap has landed on a new
            // button, and ignore it.
            <div><div {key}>{ buttons }</div></div>
            { back_buttons(shared.game, page) }
            if !deleted.is_empty() { { button("Restore deleted variations", "quiet", page.on_click(Action::RestoreVariations(deleted))) } }
        </div>
    }
}

fn best_line_controls(
    shown_count: usize,
    line_length: usize,
    dispatch: &Dispatch<Message>,
) -> Html {
    let show_moves = |moves| {
        (1..=line_length)
            .contains(&moves)
            .then(|| dispatch.on_click(Message::ShowBestLineMoves(Some(moves))))
    };
    html! {
        <>
            { icons::button(icons::BACK, "Back along the line", "repeats", show_moves(shown_count - 1)) }
            { text("span", "fine", &format!("{shown_count} of {line_length}")) }
            { icons::button(icons::FORWARD, "Forward along the line", "repeats", show_moves(shown_count + 1)) }
            { button("Keep as a variation", "quiet", dispatch.on_click(Message::KeepLineAsVariation)) }
            { icons::button(icons::CLOSE, "Close the line", "", Some(dispatch.on_click(Message::ShowBestLineMoves(None)))) }
        </>
    }
}
