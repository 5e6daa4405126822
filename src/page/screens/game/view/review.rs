//! The review: the move that decided the game, who was winning when, and each error.

use super::{Message, Scene};
use crate::computer::Lean;
use crate::job::Kind;
use crate::page::components::prelude::*;
use crate::page::record::Step;
use crate::review::{Grade, Judgement, Review};
use crate::rules::{Outcome, Player};

/// The class that draws a result: up for Red, down for Black, flat for a draw, hatched if not proven.
pub const fn result_class(result: Option<Outcome>) -> &'static str {
    match result {
        Some(Outcome::Win(side)) => colour_class(side),
        Some(Outcome::Draw) => "drawn",
        None => "unproven",
    }
}

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let nothing = Review::default();
    let (review, wording) = (screen.review(shared).unwrap_or(&nothing), shared.wording());
    let (played, summary) = (shared.record.game().moves(), review.words(wording));
    let go_to = |index: usize| {
        let go = Message::Step(Step::To(played[..=index].to_vec()));
        own.with(move |_: MouseEvent| {
            dom::reveal("board");
            go.clone()
        })
    };
    let lead = match (review.deciding, summary.as_str()) {
        (_, "") if shared.jobs.is_running(Kind::Review) => {
            text("p", "lead", "Working back through the game…")
        }
        (_, "") => text("p", "lead", "The review could not be finished."),
        (Some(index), summary) => button(summary, "lead", go_to(index)),
        (None, summary) => text("p", "lead", summary),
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
            (screen.board.moves() == &played[..=index]).then_some("shown")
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
            wording.name(judgement.side),
            wording.column(judgement.column),
            judgement.words(wording)
        );
        Some(html! {
            <li><button type="button" onclick={go_to(index)}>
                { chip(judgement.side) }
                <span>{ text("b", "", &format!("Move {}, {}: ", index + 1, grade.name())) }{ words }</span>
            </button></li>
        })
    };
    html! {
        <section class="review" aria-label="Review">
            <div class="heading">
                { lead }
                { icons::button(icons::CLOSE, "Close review", "", Some(own.on(Message::ToggleReview))) }
            </div>
            <div class="graph" role="img" aria-label={wording.fill("Who was winning after each move: up for {Red}, down for {Black}, hatched where it is a guess")}>
                { for (shared.record.played().made_up()..played.len()).map(bar) }
            </div>
            <div class="heading">
                { text("p", "accuracy", &format!("Accuracy: {}", accuracy.join(", "))) }
                { button_if(!screen.errors(shared).is_empty(), "Learn from your mistakes", "small", own.on(Message::LearnFromMistakes)) }
            </div>
            <ol class="slips">{ for review.judged().filter_map(entry) }</ol>
        </section>
    }
}
