//! The space under the columns: each one's results, or what to do when the game is over.

use super::widgets::{button, colour_class, text};
use super::{Dispatch, fit};
use crate::count::Tally;
use crate::present::figure::{Figure, Quantity};
use crate::solve::Verdict;
use crate::state::{Action, ColumnResult};
use yew::prelude::*;

pub fn ending(is_reviewing: bool, dispatch: &Dispatch) -> Html {
    html! {
        <div class="strip idle">
            { button("Rematch", "primary", dispatch.on(Action::Rematch)) }
            if !is_reviewing { { button("Review", "", dispatch.on(Action::ToggleReview)) } }
        </div>
    }
}

pub fn welcome(offers_computer: bool, dispatch: &Dispatch) -> Html {
    html! {
        <div class="strip idle">
            { text("p", "", "Pick a column to drop a checker.") }
            if offers_computer { { button("Play the computer", "small", dispatch.on(Action::SetMode([false, true]))) } }
        </div>
    }
}

pub fn nothing() -> Html {
    html! { <div class="strip idle"></div> }
}

/// The table says all this in full, and is the version for screen readers.
pub fn results(columns: &[Option<ColumnResult>]) -> Html {
    html! { <div class="strip results" aria-hidden="true">{ for columns.iter().map(result) }</div> }
}

fn result(column: &Option<ColumnResult>) -> Html {
    let Some(ColumnResult {
        tally,
        verdict,
        is_best,
    }) = *column
    else {
        return html! { <div class="result">{ fit::line("full", "full") }</div> };
    };
    html! {
        <div class={classes!("result", is_best.then_some("best"))}>
            <div class="verdict">{ verdict_lines(verdict) }</div>
            <div class="shares">{ tally.map(shares) }</div>
            { tally.map(|tally| net_wins(tally.figure(Quantity::NetWins))) }
        </div>
    }
}

/// The styles choose among the words by the width of the column.
fn verdict_lines(verdict: Option<Verdict>) -> Html {
    match verdict {
        None => fit::line("", "…"),
        Some(Verdict::Draw) => fit::line("strong", "Draw"),
        Some(Verdict::NotProven) => {
            html! { <>{ fit::line("roomy", "not") }{ fit::line("roomy", "proven") }{ fit::line("cramped", "?") }</> }
        }
        Some(Verdict::Win { winner, moves }) => html! {
            <>
                { fit::line(colour_class(winner), &winner.to_string()) }
                if let Some(moves) = moves {
                    { fit::line("wide", &format!("wins in {moves}")) }
                    { fit::line("narrow", &format!("in {moves}")) }
                } else {
                    { fit::line("", "wins") }
                }
            </>
        },
    }
}

fn shares(tally: Tally) -> Html {
    let parts = [
        (Quantity::RedWins, "red"),
        (Quantity::Draws, "drawn"),
        (Quantity::BlackWins, "black"),
    ];
    let games: f64 = parts
        .iter()
        .map(|&(quantity, _)| tally.figure(quantity).to_f64())
        .sum();
    let part = |(quantity, class): (Quantity, &'static str)| {
        let share = (1000.0 * tally.figure(quantity).to_f64() / games).round() as u32;
        html! { <span {class} style={format!("flex-grow: {share}")}></span> }
    };
    parts.into_iter().map(part).collect()
}

/// An exact figure is shown in full if the column is wide enough for its length.
fn net_wins(figure: Figure) -> Html {
    let whole = format!(
        "{}{}",
        if figure.to_f64() > 0.0 { "+" } else { "" },
        figure.readable()
    );
    let fits = match (figure, whole.len()) {
        (Figure::Exact(_), 5..=6) => Some("fits-6"),
        (Figure::Exact(_), 7..=8) => Some("fits-8"),
        (Figure::Exact(_), 9..=11) => Some("fits-11"),
        _ => None,
    };
    html! {
        <div class={classes!("net", fits)}>
            if fits.is_some() { { fit::line("whole", &whole) } }
            { for figure.stacked().iter().map(|line| fit::line("line", line)) }
        </div>
    }
}
