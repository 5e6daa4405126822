//! The review: the move that decided the game, who was winning when, and each error.

use super::widgets::{button, button_if, chip, colour_class, text};
use super::{Dispatch, browser, fit, icons};
use crate::computer::Lean;
use crate::page::record::Step;
use crate::page::state::Action;
use crate::review::{Grade, Judgement, Review};
use crate::rules::{Game, Outcome, Player};
use crate::text::Wording;
use yew::prelude::*;

pub struct Props<'a> {
    pub game: &'a Game,
    pub review: Option<&'a Review>,
    pub is_running: bool,
    /// How many of the game's moves are on the board, unless it shows a variation.
    pub shown: Option<usize>,
    pub can_learn: bool,
    pub wording: Wording,
}

/// The class that draws a result: up for Red, down for Black, flat for a draw, hatched if not proven.
pub const fn result_class(result: Option<Outcome>) -> &'static str {
    match result {
        Some(Outcome::Win(side)) => colour_class(side),
        Some(Outcome::Draw) => "drawn",
        None => "unproven",
    }
}

pub fn view(props: &Props, dispatch: &Dispatch) -> Html {
    let nothing = Review::default();
    let (review, wording) = (props.review.unwrap_or(&nothing), props.wording);
    let go_to = |index: usize| {
        let go = Action::Step(Step::To(props.game.moves()[..=index].to_vec()));
        dispatch.with(move |_: MouseEvent| {
            browser::reveal("board");
            go.clone()
        })
    };
    let lead = match (review.deciding, review.summary.as_str()) {
        (_, "") if props.is_running => text("p", "lead", "Working back through the game…"),
        (_, "") => text("p", "lead", "The review could not be finished."),
        (Some(index), summary) => button(&wording.reword(summary), "lead", go_to(index)),
        (None, summary) => text("p", "lead", &wording.reword(summary)),
    };
    let bar = |index: usize| {
        let judgement = review.moves.get(index).and_then(Option::as_ref);
        let class = classes!(
            "bar",
            result_class(judgement.and_then(|judgement| judgement.after)),
            judgement.and_then(|judgement| match judgement.lean? {
                Lean::Towards(Player::Red) => Some("leans-red"),
                Lean::Towards(Player::Black) => Some("leans-black"),
                Lean::Even => None,
            }),
            (props.shown == Some(index + 1)).then_some("shown")
        );
        html! { <span {class} title={format!("After move {}", index + 1)} onclick={go_to(index)}></span> }
    };
    let accuracy = Player::BOTH.map(|side| {
        let percent =
            review.accuracy[side.index()].map_or("–".to_owned(), |percent| format!("{percent}%"));
        format!("{} {percent}", wording.name(side))
    });
    let entry = |(index, judgement): (usize, &Judgement)| {
        let grade = judgement.grade.filter(|&grade| Grade::is_error(grade))?;
        let best = match wording.numbering.list(&judgement.best, " or ") {
            best if best.is_empty() => best,
            best => format!(" Best: {best}."),
        };
        let words = format!(
            "{} played {}.{best} {}",
            judgement.side,
            wording.column(judgement.column),
            judgement.reason
        );
        Some(html! {
            <li><button type="button" onclick={go_to(index)}>
                { chip(judgement.side) }
                <span>{ text("b", "", &format!("Move {}, {}: ", index + 1, grade.name())) }{ wording.reword(&words) }</span>
            </button></li>
        })
    };
    html! {
        <section class="review" aria-label="Review">
            <div class="heading">
                { lead }
                { icons::button(icons::CLOSE, "Close review", "", Some(dispatch.on(Action::ToggleReview))) }
            </div>
            <div class="graph" role="img" aria-label={wording.reword("Who was winning after each move: up for Red, down for Black, hatched where it is a guess")}>
                { for (0..props.game.moves().len()).map(bar) }
            </div>
            <div class="heading">
                { fit::line("accuracy", &format!("Accuracy: {}", accuracy.join(", "))) }
                { button_if(props.can_learn, "Learn from your mistakes", "tiny", dispatch.on(Action::LearnFromMistakes)) }
            </div>
            <ol class="slips">{ for review.judged().filter_map(entry) }</ol>
        </section>
    }
}
