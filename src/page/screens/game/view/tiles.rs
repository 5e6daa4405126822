//! Draws the row of tiles under the net wins. Each tile shows one column's result with perfect
//! play.

use super::{GameViewContext, Message};
use crate::analysis::{Analysis, ColumnResult};
use crate::computer::Lean;
use crate::page::components::prelude::*;
use crate::solve::Verdict;
use crate::text::Wording;

pub fn view(analysis: &Analysis, context: &GameViewContext) -> Html {
    let tile = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => tile(column, result, context),
        None => html! { <span></span> },
    };
    html! {
        <div class="perfect">
            { legend(analysis, context) }
            // The tiles are hidden from screen readers, because the label of each column's button
            // already includes the verdict.
            if context.shared.settings.get().verdicts {
                <div class="results" aria-hidden="true">{ for analysis.columns.iter().enumerate().map(tile) }</div>
            }
        </div>
    }
}

fn legend(analysis: &Analysis, context: &GameViewContext) -> Html {
    let (screen, shared, _, page) = context.parts();
    let settings = shared.settings.get();
    let key_text = if settings.verdicts {
        let wording = screen.personal_wording(shared);
        let side = wording.side_as_subject(analysis.position.to_move());
        format!(" for {side}{}", symbols_text(analysis))
    } else {
        String::new()
    };
    let toggle = Action::SetSettings(settings.with(|new| new.verdicts = !new.verdicts));
    html! {
        <div class="legend">
            <p>{ text("b", "", "Perfect play") }{ key_text }</p>
            { button(if settings.verdicts { "Hide" } else { "Show" }, "quiet", page.on_click(toggle)) }
        </div>
    }
}

/// Explains the dashes and stars on the tiles, or returns an empty string if there are none.
fn symbols_text(analysis: &Analysis) -> &'static str {
    let any_column = |test: fn(&ColumnResult) -> bool| !analysis.columns_where(test).is_empty();
    if any_column(|result| result.is_guessed_best) {
        " · dashed: a guess, ☆ best"
    } else if any_column(|result| result.lean.is_some()) {
        " · dashed: a guess"
    } else if any_column(ColumnResult::has_star) {
        " · ★ best move"
    } else {
        ""
    }
}

fn tile(column: usize, result: &ColumnResult, context: &GameViewContext) -> Html {
    let (class, first_line, second_line) =
        tile_class_and_text(result, context.shared.settings.wording());
    let star = result.has_star().then_some("best");
    html! {
        <span class={classes!("tile", class, star, result.is_guessed_best.then_some("choice"))}
            onclick={context.dispatch.on_click(Message::InspectColumn(Some(column)))}>
            { text("b", "", first_line) }{ " " }{ text("span", "", &second_line) }
        </span>
    }
}

/// Returns a tile's CSS class and its two lines of text, from the viewpoint of the side to move. A
/// guess names the favoured colour, and never says Win or Lose.
fn tile_class_and_text(
    result: &ColumnResult,
    wording: Wording,
) -> (&'static str, &'static str, String) {
    let distance = |moves: Option<_>| moves.map_or(String::new(), |moves| format!("in {moves}"));
    match (result.lean, result.verdict) {
        (Some(Lean::Towards(side)), _) => ("open", "leans", wording.colour_name(side).to_owned()),
        (Some(Lean::Even), _) => ("open", "un\u{AD}clear", String::new()),
        (_, None) => ("open", "…", String::new()),
        (_, Some(Verdict::NotProven)) => ("open", "No", "proof".to_owned()),
        (_, Some(Verdict::Draw)) => ("draw", "Draw", String::new()),
        (_, Some(Verdict::Win { moves, .. })) if result.is_lost => ("", "Lose", distance(moves)),
        (_, Some(Verdict::Win { moves, .. })) => ("win", "Win", distance(moves)),
    }
}
