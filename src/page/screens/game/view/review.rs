//! Draws the review: the graph of winning chances, the turning point, and the list of mistakes.

use super::{Message, Scene, Screen};
use crate::job::Kind;
use crate::page::components::prelude::*;
use crate::page::record::Step;
use crate::review::{Grade, Judgement, Review};
use crate::wording::capitalised;

fn go_to(index: usize, scene: &Scene) -> OnClick {
    let go = Message::Step(Step::To(
        scene.shared.game.record().game().moves()[..=index].to_vec(),
    ));
    scene.own.with(move |_| {
        dom::reveal("board");
        go.clone()
    })
}

/// Draws the graph of winning chances after each move, and under it the chances and the verdict for
/// the move on the board.
pub fn graph(scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let (review, wording) = (screen.review(shared), screen.voice(shared));
    let played = shared.game.record().game().moves();
    let bar = |index: usize| {
        let judged = review.and_then(|review| review.moves.get(index)?.as_ref());
        let is_guess = judged
            .is_some_and(|judged| judged.is_guess)
            .then_some("guessed");
        let class = classes!(
            "bar",
            is_guess,
            (screen.board.moves() == &played[..=index]).then_some("shown")
        );
        let style = judged.map(|judged| format!("--chances: {}%", judged.chances));
        html! { <span {class} {style} title={format!("After move {}", index + 1)} onclick={go_to(index, scene)}></span> }
    };
    let figures = screen.mid_game_judgement(shared).map(|judged| {
        let side = wording.you.unwrap_or(judged.side);
        let chances = [judged.chances, 100 - judged.chances][side.index()];
        let about = if judged.is_guess { "guessed" } else { "about" };
        let (whose, verdict) = (wording.whose(side), judged.verdict_words(wording));
        capitalised(format!(
            "{whose} chances: {about} {chances}%. With perfect play: {verdict}."
        ))
    });
    html! {
        <section class="chances" aria-label="Chances">
            <div class="graph" role="img" aria-label="Red's chances after each move, striped where they are a guess">
                { for (shared.game.record().played().made_up()..played.len()).map(bar) }
            </div>
            { icons::button(icons::CLOSE, "Close review", "", Some(own.on(Message::ToggleReview))) }
            { text("p", "", &figures.unwrap_or_default()) }
        </section>
    }
}

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let nothing = Review::default();
    let (review, wording) = (
        screen.review(shared).unwrap_or(&nothing),
        screen.voice(shared),
    );
    let summary = review.words(wording);
    let lead = match (review.turning_point, summary.as_str()) {
        (_, "") if shared.jobs.is_running(Kind::Review) => {
            text("p", "lead", "Working back through the game…")
        }
        (_, "") => text("p", "lead", "The review could not be finished."),
        (Some(index), summary) => button(summary, "lead", go_to(index, scene)),
        (None, summary) => text("p", "lead", summary),
    };
    let entry = |(index, judgement): (usize, &Judgement)| {
        let is_own = wording.you.is_none_or(|you| you == judgement.side);
        let is_listed = |&grade: &Grade| {
            review.turning_point == Some(index)
                || is_own && grade.is_error() && grade != Grade::Inaccuracy
        };
        let grade = judgement.grade.filter(is_listed)?;
        let lesson = Screen::lesson(judgement, index);
        Some(html! {
            <li><button type="button" onclick={go_to(index, scene)}>
                { chip(judgement.side) }
                <span>{ text("b", "", &format!("Move {}, {}: ", index + 1, grade.name())) }{ judgement.words(wording) }</span>
            </button>{ button("Lesson", "quiet", page.on(Action::Go(lesson))) }</li>
        })
    };
    html! {
        <section class="review" aria-label="Review">
            { lead }
            <ol class="slips">{ for review.judged().filter_map(entry) }</ol>
            if !summary.is_empty() {
                <div class="heading">
                    { text("p", "accuracy", &review.accuracy_words(wording)) }
                    if !screen.errors(shared).is_empty() { { button("Learn from your mistakes", "small", own.on(Message::LearnFromMistakes)) } }
                </div>
            }
            { text("p", "fine", "Chances are how often ordinary players would win from there, estimated from computer games. \
                Accuracy is 100% if every move was the best.") }
        </section>
    }
}
