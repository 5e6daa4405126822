//! Draws the row of net wins under the board: each column's figure, unit and bar, and a legend for
//! the row.

use super::{AnalysisState, GameViewContext, Message, bar, tiles};
use crate::analysis::scale::{RoundedAmount, Unit};
use crate::analysis::{ColumnResult, Highlight};
use crate::page::components::prelude::*;
use crate::page::storage::{Method, Settings};
use crate::rules::Player;
use crate::wording::capitalised;

/// With more columns than this, a unit such as "trillion" may need two lines on a phone, so it gets
/// a soft hyphen.
const MAX_COLUMNS_WITHOUT_HYPHENATION: usize = 7;

pub fn view(analysis: &AnalysisState, context: &GameViewContext) -> Html {
    let results = &analysis.results;
    let widths = results
        .column_figures()
        .map(|figures| width_in_half_digits(&figures.net_wins.signed_value_text()));
    let widest = widths.fold(7, usize::max);
    // Reserve room for at least 8 letters, because "thousand" or "of games" may appear whatever the
    // row's unit is.
    let unit_letters = (results.scales.unit().name())
        .map_or(0, |name| name.chars().count())
        .max(8);
    let draw_column = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => column_button(column, result, analysis, context),
        None => text("p", "result word", "Full"),
    };
    html! {
        <section class="figures" aria-label="Analysis" style={format!("--half-digits: {widest}; --unit-letters: {unit_letters}")}>
            <div class="results">{ for results.columns.iter().enumerate().map(draw_column) }</div>
            { legend(analysis, context) }
            { tiles::view(results, context) }
        </section>
    }
}

/// Returns an upper bound on the printed width of `figure`, where a digit is 2 wide.
fn width_in_half_digits(figure: &str) -> usize {
    let width = |symbol| match symbol {
        '.' | ',' => 1,
        '+' | '%' => 3,
        _ => 2,
    };
    figure.chars().map(width).sum()
}

fn column_button(
    column: usize,
    result: &ColumnResult,
    analysis: &AnalysisState,
    context: &GameViewContext,
) -> Html {
    let (screen, _, dispatch, _) = context.parts();
    let (results, inspect) = (&analysis.results, Message::InspectColumn(Some(column)));
    let contents = match &result.figures {
        None => text("span", "word", "…"),
        Some(_) if result.wins_at_once() => text("span", "word wins", "Wins now"),
        Some(figures) if figures.ends_game() => text("span", "word", "Draws now"),
        Some(figures) => {
            html! { <>{ net_wins_figure(figures.net_wins, results.columns.len()) }{ bar::scaled_bar(figures) }</> }
        }
    };
    let tag = results.highlight(column).map(|highlight| match highlight {
        Highlight::GoodMove => "top",
        Highlight::Loses | Highlight::OnlyDraws => "trap",
    });
    html! {
        <button type="button" class="result" aria-label={describe_column(column, result, analysis, context)}
            data-tag={tag} aria-expanded={(screen.position_state.inspected_column == Some(column)).to_string()}
            onclick={dispatch.on_click(inspect.clone())} onfocus={dispatch.callback(move |_| inspect.clone())}>
            { contents }
        </button>
    }
}

/// Describes all of a column's figures for screen readers.
fn describe_column(
    column: usize,
    result: &ColumnResult,
    analysis: &AnalysisState,
    context: &GameViewContext,
) -> String {
    let wording = context.screen.personal_wording(context.shared);
    let mut label = format!("Figures under {}:", wording.column_number(column));
    if let Some(figures) = &result.figures {
        label += &format!(
            " net wins {} ({}).",
            figures.net_wins.text(),
            analysis.precision_text()
        );
        label.extend(bar::describe_bar(figures, wording).map(|bar| format!(" {bar}.")));
    }
    if context.shared.settings.get().verdicts {
        label += &format!(" Perfect play: {}", result.ranked_verdict_text(wording));
    }
    label
}

fn net_wins_figure(figure: RoundedAmount, column_count: usize) -> Html {
    let leader_class = figure
        .sign_if_certain()
        .map(|sign| if sign > 0 { "red" } else { "black" });
    let unit = match figure.unit.name() {
        Some(name) if column_count > MAX_COLUMNS_WITHOUT_HYPHENATION => name
            .replace("lion", "\u{AD}lion")
            .replace("sand", "\u{AD}sand"),
        Some(name) => name,
        None if figure.unit == Unit::Percent => "of games".to_owned(),
        None if figure.value().abs() == 1.0 => "game".to_owned(),
        None => "games".to_owned(),
    };
    html! {
        <>
            <span class={classes!("value", leader_class)}>{ figure.signed_value_text() }</span>
            { " " }{ text("span", "unit", &unit) }
        </>
    }
}

/// Draws the legend of the net wins: what they count, how precise they are, and the key to the
/// bars.
fn legend(analysis: &AnalysisState, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (settings, report) = (shared.settings.get(), analysis.count_report.as_ref());
    let percent_done = report.map_or(0, |report| (100.0 * report.progress).round() as i32);
    let switch_to_estimate = Action::SetSettings(Settings {
        method: Method::Auto,
        ..settings
    });
    let toggle_percentages = Action::SetSettings(settings.with(|new| new.shares ^= true));
    let wording = screen.personal_wording(shared);
    let [plus, minus] = Player::BOTH.map(|side| match wording.possessive(side) {
        whose if whose == "your" => "yours".to_owned(),
        whose => whose,
    });
    let difference = format!("{plus} minus {minus}");
    let bar_length_note = match settings.shares {
        true => "",
        false => "Longer bar = more games",
    };
    // A phone has no room for "in all possible games" beside a margin of error or a Stop button, so
    // the CSS may then hide those words.
    let is_crowded =
        analysis.is_counting_or_solving || !report.is_some_and(|report| report.is_exact());
    let scope = match settings.take_wins {
        true => text("span", "", " with wins taken"),
        false => text(
            "span",
            if is_crowded { "optional" } else { "" },
            " in all possible games",
        ),
    };
    html! {
        <div class="legend">
            <p>{ text("b", "", "Net wins") }{ scope }{ text("span", "optional", &format!(": {difference}")) }{ format!(" · {}", analysis.precision_text()) }</p>
            if analysis.is_counting_or_solving { { button("Stop", "quiet", dispatch.on_click(Message::StopAnalysis)) } }
            if analysis.has_recursion_timed_out { { button("Estimate", "quiet", page.on_click(switch_to_estimate)) } }
            <div class="counts">
                <p>{ bar::colour_key(wording) }{ " " }{ text("span", "beside-key", bar_length_note) }</p>
                { toggle_button(settings.shares, "As % of games", "quiet", page.on_click(toggle_percentages)) }
            </div>
            // The CSS shows this paragraph only on narrow screens, where it hides the same text
            // from the legend's other lines.
            { text("p", "below-key", &format!("{}. {bar_length_note}", capitalised(difference))) }
            if analysis.is_counting_or_solving {
                <progress max="100" value={(percent_done < 100).then(|| percent_done.to_string())} aria-label="Analysis progress"></progress>
            }
        </div>
    }
}
