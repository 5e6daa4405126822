//! Under each column: its verdict as a tile, and its net wins on the row's one scale.

use super::{Analysis, ColumnResult, Message, Scene};
use crate::computer::Lean;

use crate::page::components::prelude::*;
use crate::page::route::Destination;
use crate::page::storage::{Method, Settings};
use crate::rules::Player;
use crate::solve::Verdict;
use crate::text::Wording;
use crate::text::row::{self, Row, RowCell};

/// A result for the side to move: its class, its first line, and its second. A guess names a colour, and never says Win or Lose.
fn tile_words(result: &ColumnResult, wording: Wording) -> (Classes, &'static str, String) {
    let guess = |side: Option<Player>| classes!("open", "guess", side.map(colour_class));
    let distance = |moves: Option<_>| moves.map_or(String::new(), |moves| format!("in {moves}"));
    let (class, word, more) = match (result.lean, result.verdict) {
        (Some(Lean::Towards(side)), _) => {
            return (
                guess(Some(side)),
                "leans",
                format!("{}?", wording.name(side)),
            );
        }
        (Some(Lean::Even), _) => return (guess(None), "looks", "close".to_owned()),
        (_, None) => ("open", "…", String::new()),
        (_, Some(Verdict::NotProven)) => ("open", "Not", "proven".to_owned()),
        (_, Some(Verdict::Draw)) => ("draw", "Draw", String::new()),
        (_, Some(Verdict::Win { moves, .. })) if result.is_lost => {
            ("lose", "Lose", distance(moves))
        }
        (_, Some(Verdict::Win { moves, .. })) => ("win", "Win", distance(moves)),
    };
    (class.into(), word, more)
}

pub fn view(analysis: &Analysis, scene: &Scene) -> Html {
    let tallies = Vec::from_iter(analysis.columns.iter().map(|&column| column?.tally));
    let row = row::net_wins(&tallies, scene.shared.settings().shares);
    let cells = row.cells.iter().flatten();
    let longest = cells.fold(4, |longest, cell| cell.value.chars().count().max(longest));
    let result = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => self::result(column, result, &row, scene),
        None => html! { <div class="result full">{ fit::line("", "Full") }</div> },
    };
    html! {
        <section class="figures" aria-label="Analysis" style={format!("--zero: {}%; --characters: {}", percent(row.zero), longest)}>
            <div class="results">{ for analysis.columns.iter().enumerate().map(result) }</div>
            { legend(analysis, &row.unit, scene) }
        </section>
    }
}

fn percent(share: f64) -> i32 {
    (100.0 * share).round() as i32
}

fn result(column: usize, result: &ColumnResult, row: &Row, scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let wording = shared.wording();
    let is_inspected = screen.moment.inspected == Some(column);
    let (class, word, distance) = tile_words(result, wording);
    let number = wording.column(column);
    // The best of several losing moves is no prize.
    let is_starred = result.is_best && !result.is_lost;
    let cell = row.cells[column].as_ref();
    let mut label = format!("Figures under {number}: {word} {distance}");
    label.extend(is_starred.then_some(", best"));
    label.extend(result.is_choice.then_some(", the engine's choice"));
    if let Some(RowCell { value, margin, bar }) = cell {
        let unit = bar.map_or("ends the game", |_| &row.unit);
        let margin = margin.as_deref().unwrap_or_default();
        label += &format!(". Net wins {value} {margin} {unit}");
    }
    let inspect = Message::Inspect(Some(column));
    html! {
        <button type="button" class="result" aria-label={label} aria-expanded={is_inspected.to_string()}
            onclick={own.on(inspect.clone())} onfocus={own.with(move |_| inspect.clone())}>
            <span class={classes!("tile", class, is_starred.then_some("best"), result.is_choice.then_some("choice"))} data-column={number.to_string()}>
                { fit::line("word", word) }{ " " }{ fit::line("", &distance) }
            </span>
            if let Some(cell) = cell { { net_wins(cell, row.zero) } }
        </button>
    }
}

fn net_wins(cell: &RowCell, zero: f64) -> Html {
    let Some((end, reach)) = cell.bar else {
        // Its one game would be misread under the row's power of ten.
        return html! { <span class="ends">{ fit::line("", "ends") }{ " " }{ fit::line("", "game") }</span> };
    };
    let (side, is_estimate) = (
        if end < zero { "black" } else { "red" },
        cell.margin.is_some(),
    );
    let extent = |from, to| format!("bottom: {}%; top: {}%", percent(from), 100 - percent(to));
    html! {
        <>
            <span class="scale">
                <span class={classes!("signed", side, is_estimate.then_some("estimated"))} style={extent(end.min(zero), end.max(zero))}></span>
                if is_estimate { <span class="whisker" style={extent(end - reach, end + reach)}></span> }
            </span>
            <span class="net">
                { fit::line("value", &cell.value) }
                if let Some(margin) = &cell.margin { { fit::line("margin", margin) } }
            </span>
        </>
    }
}

/// The row's name, its power of ten, what kind of figures it holds, and its switches.
fn legend(analysis: &Analysis, unit: &str, scene: &Scene) -> Html {
    let (_, shared, own, page) = scene.parts();
    let (settings, report) = (shared.settings(), analysis.report.as_ref());
    let kind = match report.filter(|report| report.tallies().next().is_some()) {
        _ if analysis.recursion_gave_up => "over the time limit",
        None if analysis.is_counting => "counting…",
        None => "not counted",
        Some(report) if report.is_rough() => "rough estimates",
        Some(report) if report.is_exact() => "exact",
        Some(_) => "estimates",
    };
    let unit = if settings.shares {
        "as % of games"
    } else {
        unit
    };
    let done = report.map_or(0, |report| percent(report.progress.into()));
    let configure = |settings| page.on(Action::Configure(settings));
    html! {
        <div class="legend">
            <p class="fit"><span>
                { text("b", "", format!("Net wins {unit}").trim_end()) }{ format!(" {}{kind} ", if settings.take_wins { "(wins taken) " } else { "" }) }
                { text("span", "towards red", "▲Red") }{ " " }{ text("span", "towards", &settings.wording().fill("▼{Black}")) }
            </span></p>
            if analysis.is_working { { button("Stop", "tiny", own.on(Message::StopAnalysis)) } }
            if analysis.recursion_gave_up { { button("Estimate", "tiny", configure(Settings { method: Method::Auto, ..settings })) } }
            { button("Tree", "tiny", page.on(Action::Go(Destination::tree()))) }
            <span title="Net wins as a share of each column's games">
                { pressable(settings.shares, "%", "tiny", configure(Settings { shares: !settings.shares, ..settings })) }
            </span>
            <button type="button" class="tiny" aria-label="Help" onclick={page.on(Action::ShowSheet(Some(Sheet::Help(0))))}>{ "?" }</button>
            if analysis.is_working {
                <progress max="100" value={(done < 100).then(|| done.to_string())} aria-label="Analysis progress"></progress>
            }
        </div>
    }
}
