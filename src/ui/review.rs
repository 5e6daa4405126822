//! After a game: who was winning, move by move, and the moves that changed it.

use super::widgets::{button, chip, colour_class, text};
use super::{Dispatch, browser};
use crate::present::Colours;
use crate::record::Step;
use crate::review::{ReviewPoint, change};
use crate::rules::{Game, Outcome};
use crate::state::{Action, Phase};
use yew::prelude::*;

/// `shown` is the moves on the board.
pub fn view(
    game: &Game,
    points: &[ReviewPoint],
    phase: Option<Phase>,
    shown: &[usize],
    colours: Colours,
    dispatch: &Dispatch,
) -> Html {
    let slips: Vec<Html> = (0..points.len())
        .filter_map(|ply| slip(dispatch, game, points, ply, colours))
        .collect();
    let unproven = points.iter().filter(|point| point.result.is_none()).count();
    let summary = match phase {
        Some(Phase::Running) => "Working back through the game…".to_owned(),
        Some(Phase::Halted) => "The review could not be finished.".to_owned(),
        _ if unproven > 0 => format!(
            "{unproven} positions are not proven (hatched), so the moves there are not judged."
        ),
        _ if slips.is_empty() => "No move threw away a win or a draw.".to_owned(),
        _ => "▼ marks a move that threw away a win or a draw. Pick one to try again.".to_owned(),
    };
    html! {
        <section class="review" aria-label="Review">
            <div class="graph" role="img" aria-label="Who was winning after each move; the list below gives each change">
                <div class="axis">{ for ["Red wins", "Draw", "Black wins"].map(|words| text("span", "", &colours.recolour(words))) }</div>
                { for (0..=game.moves().len()).map(|ply| bar(dispatch, game, points, ply, shown)) }
            </div>
            { text("p", "fine", &summary) }
            if !slips.is_empty() { <ol class="slips">{ for slips }</ol> }
            { button("Close review", "small", dispatch.on(Action::ToggleReview)) }
        </section>
    }
}

fn try_again(dispatch: &Dispatch, moves: &[usize]) -> Callback<MouseEvent> {
    let moves = moves.to_vec();
    dispatch.with(move |_| {
        browser::reveal("board");
        browser::focus("board");
        Action::Step(Step::To(moves.clone()))
    })
}

fn bar(
    dispatch: &Dispatch,
    game: &Game,
    points: &[ReviewPoint],
    ply: usize,
    shown: &[usize],
) -> Html {
    let result = match points.get(ply).and_then(|point| point.result) {
        Some(Outcome::Win(side)) => colour_class(side),
        Some(Outcome::Draw) => "drawn",
        None => "unproven",
    };
    let is_shown = shown.len() == ply && game.moves().starts_with(shown);
    let class = classes!(
        "bar",
        result,
        change(points, ply).map(|_| "slip"),
        is_shown.then_some("shown")
    );
    html! { <span {class} title={format!("After move {ply}")} onclick={try_again(dispatch, &game.moves()[..ply])}></span> }
}

fn slip(
    dispatch: &Dispatch,
    game: &Game,
    points: &[ReviewPoint],
    ply: usize,
    colours: Colours,
) -> Option<Html> {
    let (before, _) = change(points, ply)?;
    let side = game.rules().side_after(ply);
    let lost = if before == Outcome::Draw {
        "a draw"
    } else {
        "a win"
    };
    let mut words = format!(
        "Move {}: {side} threw away {lost} by playing {}.",
        ply + 1,
        game.moves()[ply] + 1
    );
    if let Some(better) = points[ply].better {
        words += &format!(" Better: {}.", better + 1);
    }
    Some(
        html! { <li><button type="button" onclick={try_again(dispatch, &game.moves()[..ply])}>{ chip(side) }{ colours.recolour(&words) }</button></li> },
    )
}
