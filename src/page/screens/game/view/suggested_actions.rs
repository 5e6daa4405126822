//! Draws the row of buttons that depend on the situation, such as Rematch after a game or Back to
//! game in a variation.

use super::{GameViewContext, Message, NextGameSuggestion, Screen};
use crate::computer::Level;
use crate::page::components::prelude::*;
use crate::page::record::GameRecord;

pub fn view(context: &GameViewContext) -> Html {
    let (_, shared, _, page) = context.parts();
    let (key, buttons) = key_and_buttons(context);
    let deleted = shared.game.record().tree.deleted_variations();
    html! {
        <div class="choices">
            // Each set of buttons has its own key, so Yew replaces the elements when the set
            // changes. The double-click guard can then tell that a second tap has landed on a new
            // button, and ignore it.
            <div><div {key}>{ buttons }</div></div>
            { back_buttons(shared.game, shared.settings.wording(), page) }
            if !deleted.is_empty() { { button("Restore deleted variations", "quiet", page.on_click(Action::RestoreVariations(deleted))) } }
        </div>
    }
}

/// Returns the set of buttons that suits the situation, after a key that identifies the set.
fn key_and_buttons(context: &GameViewContext) -> (&'static str, Html) {
    let (screen, shared, dispatch, _) = context.parts();
    let record = shared.game.record();
    if let Some(shown_count) = screen.shown_best_line_moves(shared) {
        let line_length = screen.best_line(shared).len();
        return (
            "line",
            best_line_controls(shown_count, line_length, dispatch),
        );
    }
    if screen.better_move_if_tried(shared).is_some() {
        return ("tried", tried_move_buttons(context));
    }
    if screen.board.outcome().is_none()
        && let Some(column) = screen.better_column(shared)
    {
        return ("error", mistake_buttons(column, context));
    }
    if record.is_cursor_on_variation() {
        return ("variation", variation_buttons(context));
    }
    if !record.is_playing_main_line() {
        return ("earlier", earlier_move_buttons(context));
    }
    match screen.next_game_suggestion(shared) {
        Some(suggestion) => ("ending", next_game_buttons(suggestion, context)),
        None => ("playing", playing_buttons(context)),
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

fn tried_move_buttons(context: &GameViewContext) -> Html {
    html! {
        <>
            { back_to_game_button(context) }
            { show_me_button(context) }
            if context.screen.board.outcome().is_none() { { play_on_button(context) } }
        </>
    }
}

fn mistake_buttons(better_column: usize, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let column_number = shared.settings.wording().column_number(better_column);
    let lesson = screen.last_move_judgement(shared).map(|judgement| {
        let chapter = Screen::lesson_for_mistake(judgement, screen.board.moves().len() - 1);
        button("Lesson", "small", page.on_click(Action::GoTo(chapter)))
    });
    html! {
        <>
            { show_me_button(context) }
            { button(&format!("★ Try column {column_number}"), "small", dispatch.on_click(Message::TryBetterMove)) }
            { lesson }
            // A phone has room for only three buttons, so Threats is added only while threats are
            // on, to let the user turn them off.
            if shared.settings.get().threats { { threats_button(context) } }
        </>
    }
}

fn variation_buttons(context: &GameViewContext) -> Html {
    html! {
        <>
            { back_to_game_button(context) }
            { button("Delete variation", "small", context.dispatch.on_click(Message::DeleteVariation)) }
            if context.screen.board.outcome().is_none() { { play_on_button(context) } }
            { threats_button(context) }
        </>
    }
}

fn earlier_move_buttons(context: &GameViewContext) -> Html {
    html! { <>{ threats_button(context) }{ review_button(context) }{ play_on_button(context) }</> }
}

fn next_game_buttons(suggestion: NextGameSuggestion, context: &GameViewContext) -> Html {
    const SUGGESTED_CLASS: &str = "small primary next";
    let level_button = |direction, class, side, level: Level| {
        let level_name = level.name().trim_start_matches("Level ");
        let set_level = context.dispatch.on_click(Message::SetLevel(side, level));
        button(
            &format!("{direction} level: {level_name}"),
            class,
            set_level,
        )
    };
    let (suggested, alternative) = match suggestion {
        NextGameSuggestion::HarderLevel(side, level) => (
            level_button("Next", SUGGESTED_CLASS, side, level),
            rematch_button("small", context),
        ),
        NextGameSuggestion::EasierLevel(side, level) => (
            rematch_button(SUGGESTED_CLASS, context),
            level_button("Easier", "small", side, level),
        ),
        NextGameSuggestion::Rematch => (rematch_button(SUGGESTED_CLASS, context), Html::default()),
    };
    html! { <>{ suggested }{ review_button(context) }{ alternative }</> }
}

fn playing_buttons(context: &GameViewContext) -> Html {
    html! { <>{ show_me_button(context) }{ threats_button(context) }{ review_button(context) }</> }
}

fn threats_button(context: &GameViewContext) -> Html {
    let (screen, shared, _, page) = context.parts();
    let is_useful = is_under_way(shared.game.record()) || shared.settings.get().threats;
    html! {
        if screen.board.outcome().is_none() && is_useful { { threats_toggle(shared.settings, page) } }
    }
}

fn review_button(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    html! {
        if is_under_way(shared.game.record()) || screen.is_reviewing() {
            { toggle_button(screen.is_reviewing(), "Review", "small", dispatch.on_click(Message::ToggleReview)) }
        }
    }
}

/// Whether there are enough moves for a side to be one move from making a threat. With a line of
/// four, that is two checkers each.
fn is_under_way(record: &GameRecord) -> bool {
    record.cursor.line.len() + 4 >= 2 * record.game().rules().connect()
}

fn show_me_button(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let has_best_line = !screen.best_line(shared).is_empty();
    // An inspected column's panel has its own Show me button, so none is needed here.
    let is_inspecting = screen.position_state.inspected_column.is_some();
    html! {
        if has_best_line && !is_inspecting { { button("Show me", "small", dispatch.on_click(Message::PlayBestLine)) } }
    }
}

fn rematch_button(class: &'static str, context: &GameViewContext) -> Html {
    html! {
        if context.shared.game.can_rematch() { { button("Rematch", class, context.dispatch.on_click(Message::Rematch)) } }
    }
}

fn play_on_button(context: &GameViewContext) -> Html {
    let play_on = context.dispatch.on_click(Message::PlayOnAgainstComputer);
    button("Play on against the computer", "small", play_on)
}

fn back_to_game_button(context: &GameViewContext) -> Html {
    let go_back = context.dispatch.on_click(Message::BackToGame);
    button("Back to game", "small primary", go_back)
}
