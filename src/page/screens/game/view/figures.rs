//! Under each column: its net wins, and more quietly its result with perfect play.

use super::{Analysis, ColumnResult, Message, Scene};
use crate::computer::Lean;
use crate::page::components::prelude::*;
use crate::page::storage::{Method, Settings};
use crate::rules::Player;
use crate::solve::Verdict;
use crate::text::Wording;
use crate::text::row::RowCell;

pub fn view(analysis: &Analysis, scene: &Scene) -> Html {
    let (row, columns) = (&analysis.row, || analysis.columns.iter().enumerate());
    let scaled = row.cells.iter().flatten().filter(|cell| cell.bar.is_some());
    let widest = scaled
        .map(|cell| half_digits(&cell.figure))
        .fold(7, usize::max);
    let count = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => count(column, result, analysis, scene),
        None => text("p", "result word", "Full"),
    };
    let tile = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => tile(column, result, scene),
        None => html! { <span></span> },
    };
    html! {
        <section class="figures" aria-label="Analysis" style={format!("--zero: {}%; --half-digits: {widest}", percent(row.zero))}>
            <div class="results">{ for columns().map(count) }</div>
            { legend(analysis, scene) }
            <div class="perfect">
                { perfect_legend(analysis, scene) }
                // Each column's button says the same.
                if scene.shared.settings().verdicts { <div class="results" aria-hidden="true">{ for columns().map(tile) }</div> }
            </div>
        </section>
    }
}

/// How wide `figure` is at most, in halves of a digit.
fn half_digits(figure: &str) -> usize {
    let width = |symbol| match symbol {
        '.' | ',' => 1,
        '+' | '%' => 3,
        _ => 2,
    };
    figure.chars().map(width).sum()
}

fn percent(share: f64) -> i32 {
    (100.0 * share).round() as i32
}

fn count(column: usize, result: &ColumnResult, analysis: &Analysis, scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let (wording, row) = (shared.wording(), &analysis.row);
    let (cell, is_highest) = (
        row.cells[column].as_ref(),
        analysis.highest.contains(&column),
    );
    let side = screen.board.position().to_move();
    let mut label = format!("Figures under {}:", wording.column(column));
    if let Some(RowCell { figure, bar, .. }) = cell {
        let highest = is_highest.then(|| format!(", the highest for {}", wording.name(side)));
        let highest = highest.unwrap_or_default();
        let scale = bar.map(|_| format!(" {} ({})", row.unit, analysis.kind()));
        label += &format!(" net wins {figure}{}{highest}.", scale.unwrap_or_default());
    }
    if shared.settings().verdicts {
        label += &format!(" Perfect play: {}", result.words(wording));
    }
    let inspect = Message::Inspect(Some(column));
    html! {
        <button type="button" class={classes!("result", is_highest.then_some("highest"))} aria-label={label} data-mark={["highest", "lowest"][side.index()]}
            aria-expanded={(screen.moment.inspected == Some(column)).to_string()}
            onclick={own.on(inspect.clone())} onfocus={own.with(move |_| inspect.clone())}>
            { cell.map_or_else(|| text("span", "word", "…"), |cell| net_wins(cell, row.zero)) }
        </button>
    }
}

fn net_wins(cell: &RowCell, zero: f64) -> Html {
    let Some(end) = cell.bar else {
        return text("span", "word", &cell.figure);
    };
    let side = Player::BOTH[usize::from(cell.value <= 0.0)].key();
    let extent = format!(
        "bottom: {}%; top: {}%",
        percent(end.min(zero)),
        100 - percent(end.max(zero))
    );
    html! {
        <>
            <span class={classes!("value", cell.figure.starts_with(['+', '-']).then_some(side))}>{ &cell.figure }</span>
            <span class="scale"><span class={classes!("signed", side)} style={extent}></span></span>
        </>
    }
}

/// The row's name, its unit, what kind of figures it holds, and what it counts.
fn legend(analysis: &Analysis, scene: &Scene) -> Html {
    let (_, shared, own, page) = scene.parts();
    let (settings, report) = (shared.settings(), analysis.report.as_ref());
    let done = report.map_or(0, |report| percent(report.progress.into()));
    let estimate = Action::Configure(Settings {
        method: Method::Auto,
        ..settings
    });
    let games = if settings.take_wins {
        "With wins taken: "
    } else {
        "All possible games: "
    };
    html! {
        <div class="legend">
            <p>{ text("b", "", "Net wins") }{ format!(" {} · {}", analysis.row.unit, analysis.kind()) }</p>
            if analysis.is_working { { button("Stop", "quiet", own.on(Message::StopAnalysis)) } }
            if analysis.recursion_gave_up { { button("Estimate", "quiet", page.on(estimate)) } }
            <p class="counts">
                { games }{ text("span", "red", "Red's wins (+)") }{ " minus " }{ text("span", "black", &settings.wording().fill("{Black}'s (−)")) }
            </p>
            if analysis.is_working {
                <progress max="100" value={(done < 100).then(|| done.to_string())} aria-label="Analysis progress"></progress>
            }
        </div>
    }
}

fn perfect_legend(analysis: &Analysis, scene: &Scene) -> Html {
    let (screen, shared, _, page) = scene.parts();
    let settings = shared.settings();
    let side = shared.wording().name(screen.board.position().to_move());
    let meaning = match analysis
        .columns
        .iter()
        .flatten()
        .any(|result| result.lean.is_some())
    {
        _ if !settings.verdicts => String::new(),
        true => " · dashed tiles are guesses".to_owned(),
        false if analysis.columns.iter().flatten().any(has_star) => {
            format!(" · for {side} · ★ best move")
        }
        false => format!(" · for {side}"),
    };
    let toggle = Action::Configure(settings.with(|new| new.verdicts ^= true));
    html! {
        <div class="legend">
            <p>{ text("b", "", "Perfect play") }{ meaning }</p>
            { button(if settings.verdicts { "Hide" } else { "Show" }, "quiet", page.on(toggle)) }
        </div>
    }
}

/// The best of several losing moves is no prize.
const fn has_star(result: &ColumnResult) -> bool {
    result.is_best && !result.is_lost
}

fn tile(column: usize, result: &ColumnResult, scene: &Scene) -> Html {
    let (class, word, more) = tile_words(result, scene.shared.wording());
    let star = has_star(result).then_some("best");
    html! {
        <span class={classes!("tile", class, star, result.is_choice.then_some("choice"))}
            onclick={scene.own.on(Message::Inspect(Some(column)))}>
            { text("b", "", word) }{ " " }{ text("span", "", &more) }
        </span>
    }
}

/// A result for the side to move: its class, its first line, and its second. A guess names a colour, and never says Win or Lose.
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
