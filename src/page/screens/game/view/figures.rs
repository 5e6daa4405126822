//! Draws the row of net wins under the board: each column's figure, unit and bar, and a legend for
//! the row.

use super::{AnalysisState, GameViewContext, Message, bar};
use crate::analysis::scale::RoundedAmount;
use crate::analysis::{Analysis, ColumnResult, Highlight};
use crate::page::components::prelude::*;
use crate::page::storage::{Method, Settings};
use crate::rules::Player;
use crate::wording::Wording;

/// With more columns than this, a unit such as "trillion" may need two lines on a phone, so it keeps
/// its soft hyphens.
const MAX_COLUMNS_WITHOUT_HYPHENATION: usize = 7;
/// The longest word that fits on one line in such a column, such as "quadrillion".
const MAX_LETTERS_WITHOUT_HYPHENATION: usize = 11;

pub fn view(analysis: &AnalysisState, context: &GameViewContext) -> Html {
    let results = &analysis.results;
    let wording = context.screen.personal_wording(context.shared);
    let widths = results
        .column_figures()
        .map(|figures| width_in_half_digits(&figures.net_wins.signed_value_text(wording)));
    let widest = widths.fold(7, usize::max);
    let captions = results
        .column_figures()
        .map(|figures| figures.net_wins.unit_caption(wording));
    // Room for at least 8 letters keeps a short caption, such as "games", the same size as others.
    let unit_letters = captions
        .map(|caption| letter_count(&caption))
        .fold(8, usize::max);
    let draw_column = |(column, result): (usize, &Option<ColumnResult>)| match result {
        Some(result) => column_button(column, result, analysis, context),
        None => text("p", "result word", &tr!(wording, "analysis-column-full")),
    };
    let style = format!("--half-digits: {widest}; --unit-letters: {unit_letters}");
    html! {
        <section class="figures" aria-label={tr!(wording, "analysis-figures")} {style}>
            <div class="results">{ for results.columns.iter().enumerate().map(draw_column) }</div>
            { legend(analysis, context) }
            { tiles(results, context) }
        </section>
    }
}

fn tiles(analysis: &Analysis, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let inspect = dispatch.callback(|column| Message::InspectColumn(Some(column)));
    verdict_tiles(
        analysis,
        screen.personal_wording(shared),
        shared.settings,
        page,
        inspect,
    )
}

fn letter_count(word: &str) -> usize {
    word.chars().filter(|&letter| letter != SOFT_HYPHEN).count()
}

/// Returns an upper bound on the printed width of `figure`, where a digit is 2 wide.
fn width_in_half_digits(figure: &str) -> usize {
    let width = |symbol| match symbol {
        '+' | '−' | '%' => 3,
        '-' => 2,
        _ if char::is_numeric(symbol) => 2,
        // Anything else is a separator: a point, a comma, an apostrophe or a space.
        _ => 1,
    };
    figure.chars().map(width).sum()
}

fn column_button(
    column: usize,
    result: &ColumnResult,
    analysis: &AnalysisState,
    context: &GameViewContext,
) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = screen.personal_wording(shared);
    let (results, inspect) = (&analysis.results, Message::InspectColumn(Some(column)));
    let contents = match &result.figures {
        None => text("span", "word", "…"),
        Some(_) if result.wins_at_once() => {
            text("span", "word wins", &tr!(wording, "analysis-wins-now"))
        }
        Some(figures) if figures.ends_game() => {
            text("span", "word", &tr!(wording, "analysis-draws-now"))
        }
        Some(figures) => {
            html! { <>{ net_wins_figure(figures.net_wins, results.columns.len(), wording) }{ bar::scaled_bar(figures) }</> }
        }
    };
    let tag = results.highlight(column).map(|highlight| match highlight {
        Highlight::GoodMove => ("top", tr!(wording, "analysis-tag-top")),
        Highlight::Loses | Highlight::OnlyDraws => ("trap", tr!(wording, "analysis-tag-trap")),
    });
    let (tag, tag_label) = tag.unzip();
    let is_inspected = screen.position_state.inspected_column == Some(column);
    html! {
        <button type="button" class="result" aria-label={describe_column(column, result, analysis, context)}
            data-tag={tag} data-tag-label={tag_label} aria-expanded={is_inspected.to_string()}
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
    let column = wording.column_number(column);
    let mut sentences = Vec::new();
    if let Some(figures) = &result.figures {
        let net_wins = figures.net_wins.text(wording);
        let precision = analysis.precision_text(wording);
        sentences.push(tr!(
            wording,
            "analysis-spoken-figures",
            column = column,
            net_wins = net_wins,
            precision = precision
        ));
        sentences.extend(bar::describe_bar(figures, wording));
    } else {
        sentences.push(tr!(wording, "analysis-spoken-no-figures", column = column));
    }
    if context.shared.settings.get().verdicts {
        let verdict = result.ranked_verdict_text(wording);
        sentences.push(tr!(wording, "analysis-spoken-verdict", verdict = verdict));
    }
    sentences.join(" ")
}

fn net_wins_figure(figure: RoundedAmount, column_count: usize, wording: Wording) -> Html {
    let leader_class = figure
        .sign_if_certain()
        .map(|sign| if sign > 0 { "red" } else { "black" });
    let mut unit = figure.unit_caption(wording);
    if column_count <= MAX_COLUMNS_WITHOUT_HYPHENATION
        && letter_count(&unit) <= MAX_LETTERS_WITHOUT_HYPHENATION
    {
        unit.retain(|letter| letter != SOFT_HYPHEN);
    }
    html! {
        <>
            <span class={classes!("value", leader_class)}>{ figure.signed_value_text(wording) }</span>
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
    let toggle_percentages = Action::SetSettings(settings.with(|new| new.shares = !new.shares));
    let wording = screen.personal_wording(shared);
    let (side, other) = (wording.side(Player::Red), wording.colour(Player::Black));
    let difference = tr!(wording, "analysis-difference", side = &side, other = &other);
    let difference_sentence = tr!(
        wording,
        "analysis-difference-sentence",
        side = side,
        other = other
    );
    let bar_length_note = match settings.shares {
        true => String::new(),
        false => tr!(wording, "analysis-bar-length"),
    };
    // A phone has no room for "all possible games" beside a margin of error or a Stop button, so
    // the CSS may then hide those words.
    let is_crowded =
        analysis.is_counting_or_solving || !report.is_some_and(|report| report.is_exact());
    let (scope, scope_class) = match settings.take_wins {
        true => (tr!(wording, "analysis-scope-wins-taken"), ""),
        false => (
            tr!(wording, "analysis-scope-all"),
            if is_crowded { "optional" } else { "" },
        ),
    };
    let progress = (percent_done < 100).then(|| percent_done.to_string());
    html! {
        <div class="legend">
            <p>
                { text("b", "", &tr!(wording, "quantity-net-wins")) }
                { text("span", scope_class, &format!(" ({scope})")) }
                { text("span", "optional", &format!(" · {difference}")) }
                { format!(" · {}", analysis.precision_text(wording)) }
            </p>
            if analysis.is_counting_or_solving {
                { button(&tr!(wording, "analysis-stop"), "quiet", dispatch.on_click(Message::StopAnalysis)) }
            }
            if analysis.has_recursion_timed_out {
                { button(&tr!(wording, "analysis-estimate"), "quiet", page.on_click(switch_to_estimate)) }
            }
            <div class="counts">
                <p>{ bar::colour_key(wording) }{ " " }{ text("span", "beside-key", &bar_length_note) }</p>
                { toggle_button(settings.shares, &tr!(wording, "analysis-as-percent"), "quiet", page.on_click(toggle_percentages)) }
            </div>
            // The CSS shows this paragraph only on narrow screens, where it hides the same text
            // from the legend's other lines.
            { text("p", "below-key", &format!("{difference_sentence} {bar_length_note}")) }
            if analysis.is_counting_or_solving {
                <progress max="100" value={progress} aria-label={tr!(wording, "analysis-progress")}></progress>
            }
        </div>
    }
}
