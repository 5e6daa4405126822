//! Under each column: its verdict as a tile, and its net wins on the row's one scale.

use super::super::{Analysis, ColumnResult, Message};
use super::Scene;
use crate::computer::Lean;
use crate::count::Report;
use crate::page::components::fit;
use crate::page::components::widgets::{button, pressable, text};
use crate::page::route::Destination;
use crate::page::shared::{Action, Sheet};
use crate::page::storage::{Method, Settings};
use crate::rules::Player;
use crate::solve::Verdict;
use crate::text::Wording;
use crate::text::row::{self, Row, RowCell};
use yew::prelude::*;

/// A result for the side to move: its class, its first line, and its second. A guess names a colour, and never says Win or Lose.
fn tile_words(
    result: &ColumnResult,
    to_move: Player,
    wording: Wording,
) -> (&'static str, &'static str, String) {
    match result.lean {
        Some(Lean::Towards(side)) => {
            return (
                if side == Player::Red {
                    "open guess red"
                } else {
                    "open guess black"
                },
                "leans",
                format!("{}?", wording.name(side)),
            );
        }
        Some(Lean::Even) => return ("open guess", "looks", "close".to_owned()),
        None => {}
    }
    match result.verdict {
        None => ("open", "…", String::new()),
        Some(Verdict::NotProven) => ("open", "Not", "proven".to_owned()),
        Some(Verdict::Draw) => ("draw", "Draw", String::new()),
        Some(Verdict::Win { winner, moves }) => {
            let (class, word) = if winner == to_move {
                ("win", "Win")
            } else {
                ("lose", "Lose")
            };
            (
                class,
                word,
                moves.map(|moves| format!("in {moves}")).unwrap_or_default(),
            )
        }
    }
}

pub fn view(analysis: &Analysis, scene: &Scene) -> Html {
    let tallies: Vec<_> = analysis
        .columns
        .iter()
        .map(|column| column.and_then(|column| column.tally))
        .collect();
    let row = row::net_wins(&tallies, scene.shared.settings().shares);
    let longest = row
        .cells
        .iter()
        .flatten()
        .map(|cell| cell.value.chars().count())
        .max()
        .unwrap_or(0);
    let result = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => self::result(column, result, &row, scene),
        None => html! { <div class="result full">{ fit::line("", "Full") }</div> },
    };
    html! {
        <section class="figures" aria-label="Analysis" style={format!("--zero: {}%; --characters: {}", percent(row.zero), longest.max(4))}>
            <div class="results">{ for analysis.columns.iter().enumerate().map(result) }</div>
            { legend(analysis, &row.unit, scene) }
        </section>
    }
}

fn percent(share: f64) -> i32 {
    (100.0 * share).round() as i32
}

fn result(
    column: usize,
    result: &ColumnResult,
    row: &Row,
    &Scene {
        screen,
        shared,
        own,
        ..
    }: &Scene,
) -> Html {
    let (wording, to_move) = (shared.wording(), screen.board.position().to_move());
    let is_inspected = screen.moment.inspected == Some(column);
    let (class, word, distance) = tile_words(result, to_move, wording);
    let number = wording.column(column);
    // The best of several losing moves is no prize.
    let is_starred = result.is_best && !result.is_lost;
    let cell = row.cells[column].as_ref();
    let mut label = format!(
        "Figures under {number}: {word} {distance}{}",
        if is_starred {
            ", best"
        } else if result.is_choice {
            ", the engine's choice"
        } else {
            ""
        }
    );
    if let Some(RowCell { value, margin, bar }) = cell {
        let unit = if bar.is_some() {
            &row.unit
        } else {
            "ends the game"
        };
        label += &format!(
            ". Net wins {value} {} {unit}",
            margin.as_deref().unwrap_or_default()
        );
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
    let bar = match cell.bar {
        // Its one game would be misread under the row's power of ten.
        None => {
            return html! { <span class="ends">{ fit::line("", "ends") }{ " " }{ fit::line("", "game") }</span> };
        }
        Some((end, reach)) => {
            let class = classes!(
                "signed",
                if end < zero { "black" } else { "red" },
                cell.margin.is_some().then_some("estimated")
            );
            let extent = |from: f64, to: f64| {
                format!("bottom: {}%; top: {}%", percent(from), 100 - percent(to))
            };
            html! {
                <span class="scale">
                    <span {class} style={extent(end.min(zero), end.max(zero))}></span>
                    if cell.margin.is_some() { <span class="whisker" style={extent(end - reach, end + reach)}></span> }
                </span>
            }
        }
    };
    html! {
        <>
            { bar }
            <span class="net">
                { fit::line("value", &cell.value) }
                if let Some(margin) = &cell.margin { { fit::line("margin", margin) } }
            </span>
        </>
    }
}

/// The row's name, its power of ten, what kind of figures it holds, and its switches.
fn legend(
    analysis: &Analysis,
    unit: &str,
    &Scene {
        shared, own, page, ..
    }: &Scene,
) -> Html {
    let settings = shared.settings();
    let report = analysis
        .report
        .as_ref()
        .filter(|report| report.tallies().next().is_some());
    let kind = match report {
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
    let done = analysis
        .report
        .as_ref()
        .map_or(0, |report: &Report| percent(report.progress.into()));
    let configure = |settings| page.on(Action::Configure(settings));
    html! {
        <div class="legend">
            <p class="fit"><span>
                { text("b", "", format!("Net wins {unit}").trim_end()) }{ format!(" {}{kind} ", if settings.take_wins { "(wins taken) " } else { "" }) }
                { text("span", "towards red", "▲Red") }{ " " }{ text("span", "towards", &settings.wording().fill("▼{Black}")) }
            </span></p>
            if analysis.is_working { { button("Stop", "tiny", own.on(Message::StopAnalysis)) } }
            if analysis.recursion_gave_up { { button("Estimate", "tiny", configure(Settings { method: Method::Auto, ..settings })) } }
            { button("Tree", "tiny", page.on(Action::Go(Destination::TREE))) }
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
