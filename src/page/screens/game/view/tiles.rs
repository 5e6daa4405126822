//! Draws the row of tiles under the net wins. Each tile shows one column's result with perfect
//! play.

use super::{Message, Scene};
use crate::analysis::{Analysis, ColumnResult};
use crate::computer::Lean;
use crate::page::components::prelude::*;
use crate::solve::Verdict;
use crate::text::Wording;

pub fn view(analysis: &Analysis, scene: &Scene) -> Html {
    let tile = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => tile(column, result, scene),
        None => html! { <span></span> },
    };
    html! {
        <div class="perfect">
            { legend(analysis, scene) }
            // The tiles are hidden from screen readers, because the label of each column's button
            // already includes the verdict.
            if scene.shared.settings.get().verdicts {
                <div class="results" aria-hidden="true">{ for analysis.columns.iter().enumerate().map(tile) }</div>
            }
        </div>
    }
}

fn legend(analysis: &Analysis, scene: &Scene) -> Html {
    let (screen, shared, _, page) = scene.parts();
    let (settings, side) = (
        shared.settings.get(),
        screen.voice(shared).who(analysis.position.to_move()),
    );
    let has = |test: fn(&ColumnResult) -> bool| !analysis.columns_where(test).is_empty();
    let meaning = match () {
        _ if !settings.verdicts => String::new(),
        _ if has(|result| result.is_choice) => format!(" for {side} · dashed: a guess, ☆ best"),
        _ if has(|result| result.lean.is_some()) => format!(" for {side} · dashed: a guess"),
        _ if has(ColumnResult::has_star) => format!(" for {side} · ★ best move"),
        _ => format!(" for {side}"),
    };
    let toggle = Action::Configure(settings.with(|new| new.verdicts ^= true));
    html! {
        <div class="legend">
            <p>{ text("b", "", "Perfect play") }{ meaning }</p>
            { button(if settings.verdicts { "Hide" } else { "Show" }, "quiet", page.on(toggle)) }
        </div>
    }
}

fn tile(column: usize, result: &ColumnResult, scene: &Scene) -> Html {
    let (class, word, more) = tile_words(result, scene.shared.settings.wording());
    let star = result.has_star().then_some("best");
    html! {
        <span class={classes!("tile", class, star, result.is_choice.then_some("choice"))}
            onclick={scene.own.on(Message::Inspect(Some(column)))}>
            { text("b", "", word) }{ " " }{ text("span", "", &more) }
        </span>
    }
}

/// Returns a tile's CSS class and its two lines of text, from the viewpoint of the side to move. A
/// guess names the favoured colour, and never says Win or Lose.
fn tile_words(result: &ColumnResult, wording: Wording) -> (&'static str, &'static str, String) {
    let distance = |moves: Option<_>| moves.map_or(String::new(), |moves| format!("in {moves}"));
    match (result.lean, result.verdict) {
        (Some(Lean::Towards(side)), _) => ("open", "leans", wording.name(side).to_owned()),
        (Some(Lean::Even), _) => ("open", "un\u{AD}clear", String::new()),
        (_, None) => ("open", "…", String::new()),
        (_, Some(Verdict::NotProven)) => ("open", "No", "proof".to_owned()),
        (_, Some(Verdict::Draw)) => ("draw", "Draw", String::new()),
        (_, Some(Verdict::Win { moves, .. })) if result.is_lost => ("", "Lose", distance(moves)),
        (_, Some(Verdict::Win { moves, .. })) => ("win", "Win", distance(moves)),
    }
}
