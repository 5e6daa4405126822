//! The space under the columns: each one's results, or what to do when the game is over.

use super::Page;
use super::widgets::{button, colour_class, text};
use crate::computer::Level;
use crate::count::Tally;
use crate::present::figure::{Figure, Quantity};
use crate::solve::Verdict;
use crate::state::{Action, State};
use yew::prelude::*;

#[component]
pub fn Strip(page: &Page) -> Html {
    let state = &page.state;
    if state.game().outcome().is_some() {
        return html! {
            <div class="strip idle">
                { button("Rematch", "primary", page.on(Action::Rematch)) }
                if state.review().is_none() { { button("Review", "", page.on(Action::ToggleReview)) } }
            </div>
        };
    }
    if !state.shows_analysis() {
        let is_fresh = state.session().line.moves().is_empty() && state.seat_to_move().is_none();
        let play_computer = page.on(Action::SetSeats([None, Some(Level::Random)]));
        return html! {
            <div class="strip idle">
                if is_fresh {
                    { text("p", "", "Pick a column to drop a checker.") }
                    if state.session().seats == [None; 2] { { button("Play the computer", "small", play_computer) } }
                }
            </div>
        };
    }
    // The table says all this in full, and is the version for screen readers.
    html! {
        <div class="strip results" aria-hidden="true">
            { for (0..state.game().rules().width()).map(|column| result(state, column)) }
        </div>
    }
}

fn result(state: &State, column: usize) -> Html {
    if state.game().position().landing(column).is_err() {
        return html! { <div class="result">{ text("span", "full", "full") }</div> };
    }
    let (tally, verdict) = (state.tally(column), state.verdict(column));
    let is_best = verdict.is_some_and(|(_, is_best)| is_best);
    html! {
        <div class={classes!("result", is_best.then_some("best"))}>
            <div class="verdict">{ verdict_lines(verdict.map(|(verdict, _)| verdict)) }</div>
            <div class="shares">{ tally.map(shares) }</div>
            { tally.map(|tally| net_wins(tally.figure(Quantity::NetWins))) }
        </div>
    }
}

/// The styles choose among the words by the width of the column.
fn verdict_lines(verdict: Option<Verdict>) -> Html {
    match verdict {
        None => text("span", "", "…"),
        Some(Verdict::Draw) => text("b", "", "Draw"),
        Some(Verdict::NotProven) => {
            html! { <>{ text("span", "roomy", "not proven") }{ text("span", "cramped", "?") }</> }
        }
        Some(Verdict::Win { winner, moves }) => html! {
            <>
                { text("b", colour_class(winner), &winner.to_string()) }
                if let Some(moves) = moves {
                    <span>{ text("span", "wide", "wins ") }{ format!("in {moves}") }</span>
                } else {
                    { text("span", "", "wins") }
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
            if fits.is_some() { { text("span", "whole", &whole) } }
            { for figure.stacked().iter().map(|line| text("span", "line", line)) }
        </div>
    }
}
