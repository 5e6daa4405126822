//! Draws the row of buttons that depend on the situation, such as Rematch after a game or Back to
//! game in a variation.

use super::{GameViewContext, Message, NextGameSuggestion, Screen};
use crate::computer::Level;
use crate::page::components::prelude::*;
use crate::page::record::GameRecord;
use crate::wording::Wording;

pub fn view(context: &GameViewContext) -> Html {
    let (_, shared, _, page) = context.parts();
    let wording = shared.settings.wording();
    let (key, buttons) = key_and_buttons(context);
    let deleted = shared.game.record().tree.deleted_variations();
    html! {
        <div class="choices">
            // Each set of buttons has its own key, so Yew replaces the elements when the set
            // changes. The double-click guard can then tell that a second tap has landed on a new
            // button, and ignore it.
            <div><div {key}>{ buttons }</div></div>
            { back_buttons(shared.game, wording, page) }
            if !deleted.is_empty() {
                { button(&tr!(wording, "game-restore-variations"), "quiet", page.on_click(Action::RestoreVariations(deleted))) }
            }
        </div>
    }
}

/// Returns the set of buttons that suits the situation, after a key that identifies the set.
fn key_and_buttons(context: &GameViewContext) -> (&'static str, Html) {
    let (screen, shared, _, _) = context.parts();
    let record = shared.game.record();
    if let Some(shown_count) = screen.shown_best_line_moves(shared) {
        let line_length = screen.best_line(shared).len();
        return (
            "line",
            best_line_controls(shown_count, line_length, context),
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

fn best_line_controls(shown_count: usize, line_length: usize, context: &GameViewContext) -> Html {
    let (_, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let show_moves = |moves| {
        (1..=line_length)
            .contains(&moves)
            .then(|| dispatch.on_click(Message::ShowBestLineMoves(Some(moves))))
    };
    let close = dispatch.on_click(Message::ShowBestLineMoves(None));
    html! {
        <>
            { icons::button(icons::BACK, &tr!(wording, "game-line-back"), "repeats", show_moves(shown_count - 1)) }
            { text("span", "fine", &tr!(wording, "game-line-progress", shown = shown_count, total = line_length)) }
            { icons::button(icons::FORWARD, &tr!(wording, "game-line-forward"), "repeats", show_moves(shown_count + 1)) }
            { button(&tr!(wording, "game-line-keep"), "quiet", dispatch.on_click(Message::KeepLineAsVariation)) }
            { icons::button(icons::CLOSE, &tr!(wording, "game-line-close"), "", Some(close)) }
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
    let wording = shared.settings.wording();
    let try_label = tr!(
        wording,
        "game-try-column",
        column = wording.column_number(better_column)
    );
    let lesson = screen.last_move_judgement(shared).map(|judgement| {
        let chapter = Screen::lesson_for_mistake(judgement, screen.board.moves().len() - 1);
        button(
            &tr!(wording, "game-lesson"),
            "small",
            page.on_click(Action::GoTo(chapter)),
        )
    });
    html! {
        <>
            { show_me_button(context) }
            { button(&try_label, "small", dispatch.on_click(Message::TryBetterMove)) }
            { lesson.unwrap_or_default() }
            // A phone has room for only three buttons, so Threats is added only while threats are
            // on, to let the user turn them off.
            if shared.settings.get().threats { { threats_button(context) } }
        </>
    }
}

fn variation_buttons(context: &GameViewContext) -> Html {
    let wording = context.shared.settings.wording();
    html! {
        <>
            { back_to_game_button(context) }
            { button(&tr!(wording, "game-delete-variation"), "small", context.dispatch.on_click(Message::DeleteVariation)) }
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
    let wording = context.shared.settings.wording();
    let level_button = |label: String, class, side, level| {
        button(
            &label,
            class,
            context.dispatch.on_click(Message::SetLevel(side, level)),
        )
    };
    let (suggested, alternative) = match suggestion {
        NextGameSuggestion::HarderLevel(side, level) => {
            let label = tr!(
                wording,
                "game-next-level",
                level = name_or_number(level, wording)
            );
            (
                level_button(label, SUGGESTED_CLASS, side, level),
                rematch_button("small", context),
            )
        }
        NextGameSuggestion::EasierLevel(side, level) => {
            let label = tr!(
                wording,
                "game-easier-level",
                level = name_or_number(level, wording)
            );
            (
                rematch_button(SUGGESTED_CLASS, context),
                level_button(label, "small", side, level),
            )
        }
        NextGameSuggestion::Rematch => (rematch_button(SUGGESTED_CLASS, context), Html::default()),
    };
    html! { <>{ suggested }{ review_button(context) }{ alternative }</> }
}

/// Returns `Easy` or `5`, for a label that already has the word "level".
fn name_or_number(level: Level, wording: Wording) -> String {
    let number = level.number().to_string();
    // Only a level without a name has its number as its key.
    match level.key() == number {
        true => number,
        false => level.label(wording),
    }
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
    let label = tr!(shared.settings.wording(), "game-review");
    html! {
        if is_under_way(shared.game.record()) || screen.is_reviewing() {
            { toggle_button(screen.is_reviewing(), &label, "small", dispatch.on_click(Message::ToggleReview)) }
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
    let label = tr!(shared.settings.wording(), "game-show-me");
    html! {
        if has_best_line && !is_inspecting { { button(&label, "small", dispatch.on_click(Message::PlayBestLine)) } }
    }
}

fn rematch_button(class: &'static str, context: &GameViewContext) -> Html {
    let label = tr!(context.shared.settings.wording(), "game-rematch");
    html! {
        if context.shared.game.can_rematch() { { button(&label, class, context.dispatch.on_click(Message::Rematch)) } }
    }
}

fn play_on_button(context: &GameViewContext) -> Html {
    let wording = context.shared.settings.wording();
    let play_on = context.dispatch.on_click(Message::PlayOnAgainstComputer);
    button(&tr!(wording, "game-play-on"), "small", play_on)
}

fn back_to_game_button(context: &GameViewContext) -> Html {
    let wording = context.shared.settings.wording();
    let go_back = context.dispatch.on_click(Message::BackToGame);
    button(&tr!(wording, "game-back-to-game"), "small primary", go_back)
}
