//! A row of tiles under the board. Each tile shows one column's result with perfect play.

use super::Dispatch;
use super::widgets::{OnClick, button, text};
use crate::analysis::{Analysis, ColumnResult};
use crate::catalogue::tr;
use crate::computer::Lean;
use crate::page::shared::{Action, ActiveSettings};
use crate::solve::Verdict;
use crate::wording::Wording;
use yew::prelude::*;

pub const SOFT_HYPHEN: char = '\u{AD}';

/// Draws the tiles and their legend. `on_pick` is called with the column of a tile that is tapped.
pub fn verdict_tiles(
    analysis: &Analysis,
    wording: Wording,
    settings: &ActiveSettings,
    page: &Dispatch<Action>,
    on_pick: Callback<usize>,
) -> Html {
    let tile = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => tile(result, wording, on_pick.reform(move |_| column)),
        None => html! { <span></span> },
    };
    html! {
        <div class="perfect">
            { legend(analysis, wording, settings, page) }
            // The tiles are hidden from screen readers, because the label of each column's button
            // already includes the verdict.
            if settings.get().verdicts {
                <div class="results" aria-hidden="true">{ for analysis.columns.iter().enumerate().map(tile) }</div>
            }
        </div>
    }
}

fn legend(
    analysis: &Analysis,
    wording: Wording,
    settings: &ActiveSettings,
    page: &Dispatch<Action>,
) -> Html {
    let settings = settings.get();
    let side = wording.side(analysis.position.to_move());
    let (title, symbols, toggle_label) = match settings.verdicts {
        true => (
            tr!(wording, "analysis-perfect-play-for", side = side),
            symbols_text(analysis, wording),
            tr!(wording, "analysis-tiles-hide"),
        ),
        false => (
            tr!(wording, "analysis-perfect-play"),
            None,
            tr!(wording, "analysis-tiles-show"),
        ),
    };
    let toggle = Action::SetSettings(settings.with(|new| new.verdicts = !new.verdicts));
    html! {
        <div class="legend">
            <p>{ text("b", "", &title) }if let Some(symbols) = symbols { { format!(" · {symbols}") } }</p>
            { button(&toggle_label, "quiet", page.on_click(toggle)) }
        </div>
    }
}

/// Explains the dashes and stars on the tiles, or returns `None` if there are none.
fn symbols_text(analysis: &Analysis, wording: Wording) -> Option<String> {
    let any_column = |test: fn(&ColumnResult) -> bool| !analysis.columns_where(test).is_empty();
    if any_column(|result| result.is_guessed_best) {
        Some(tr!(wording, "analysis-symbols-best-guess"))
    } else if any_column(|result| result.lean.is_some()) {
        Some(tr!(wording, "analysis-symbols-guess"))
    } else if any_column(ColumnResult::has_star) {
        Some(tr!(wording, "analysis-symbols-best"))
    } else {
        None
    }
}

fn tile(result: &ColumnResult, wording: Wording, onclick: OnClick) -> Html {
    let (class, lines) = tile_class_and_text(result, wording);
    let (first_line, second_line) = lines.split_once('\n').unwrap_or((&lines, ""));
    // The CSS shrinks the text until the longest word fits.
    let words = lines.split([' ', '\n', SOFT_HYPHEN]);
    let letters = words.map(|word| word.chars().count()).fold(1, usize::max);
    let star = result.has_star().then_some("best");
    html! {
        <span class={classes!("tile", class, star, result.is_guessed_best.then_some("choice"))}
            style={format!("--letters: {letters}")} {onclick}>
            { text("b", "", first_line) }{ " " }{ text("span", "", second_line) }
        </span>
    }
}

/// Returns a tile's CSS class and its one or two lines of text, from the viewpoint of the side to
/// move. A guess names the favoured colour, and never says Win or Lose.
fn tile_class_and_text(result: &ColumnResult, wording: Wording) -> (&'static str, String) {
    match (result.lean, result.verdict) {
        (Some(Lean::Towards(side)), _) => (
            "open",
            tr!(
                wording,
                "analysis-tile-leans",
                colour = wording.colour(side)
            ),
        ),
        (Some(Lean::Even), _) => ("open", tr!(wording, "analysis-tile-unclear")),
        (_, None) => ("open", "…".to_owned()),
        (_, Some(Verdict::NotProven)) => ("open", tr!(wording, "analysis-tile-no-proof")),
        (_, Some(Verdict::Draw)) => ("draw", tr!(wording, "analysis-tile-draw")),
        (_, Some(Verdict::Win { moves, .. })) => match (result.is_lost, moves) {
            (true, Some(moves)) => ("", tr!(wording, "analysis-tile-lose-in", moves = moves)),
            (true, None) => ("", tr!(wording, "analysis-tile-lose")),
            (false, Some(moves)) => ("win", tr!(wording, "analysis-tile-win-in", moves = moves)),
            (false, None) => ("win", tr!(wording, "analysis-tile-win")),
        },
    }
}
