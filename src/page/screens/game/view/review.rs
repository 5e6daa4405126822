//! Draws the review: the graph of winning chances, the turning point, and the list of mistakes.

use super::{GameViewContext, Message, Screen};
use crate::job::JobKind;
use crate::page::components::prelude::*;
use crate::page::record::CursorStep;
use crate::review::{Grade, Judgement, Review};
use crate::wording::capitalised;

fn go_to_move_on_click(index: usize, context: &GameViewContext) -> OnClick {
    let go = Message::Step(CursorStep::To(
        context.shared.game.record().game().moves()[..=index].to_vec(),
    ));
    context.dispatch.callback(move |_| {
        dom::scroll_into_view("board");
        go.clone()
    })
}

/// Draws the graph of winning chances after each move, and under it the chances and the verdict for
/// the move on the board.
pub fn chances_graph(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let (review, wording) = (screen.review(shared), screen.personal_wording(shared));
    let played = shared.game.record().game().moves();
    let bar = |index: usize| {
        let judged = review.and_then(|review| review.judgements.get(index)?.as_ref());
        let is_guess = judged
            .is_some_and(|judged| judged.is_guess)
            .then_some("guessed");
        let class = classes!(
            "bar",
            is_guess,
            (screen.board.moves() == &played[..=index]).then_some("shown")
        );
        let style = judged.map(|judged| format!("--chances: {}%", judged.chances));
        html! { <span {class} {style} title={format!("After move {}", index + 1)} onclick={go_to_move_on_click(index, context)}></span> }
    };
    let figures = screen.mid_game_judgement(shared).map(|judged| {
        let side = wording.you.unwrap_or(judged.side);
        let chances = [judged.chances, 100 - judged.chances][side.index()];
        let about = if judged.is_guess { "guessed" } else { "about" };
        let (whose, verdict) = (wording.possessive(side), judged.verdict_text(wording));
        capitalised(format!(
            "{whose} chances: {about} {chances}%. With perfect play: {verdict}."
        ))
    });
    html! {
        <section class="chances" aria-label="Chances">
            <div class="graph" role="img" aria-label="Red's chances after each move, striped where they are a guess">
                { for (shared.game.record().main_line().setup_move_count()..played.len()).map(bar) }
            </div>
            { icons::button(icons::CLOSE, "Close review", "", Some(dispatch.on_click(Message::ToggleReview))) }
            { text("p", "", &figures.unwrap_or_default()) }
        </section>
    }
}

pub fn view(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let nothing = Review::default();
    let (review, wording) = (
        screen.review(shared).unwrap_or(&nothing),
        screen.personal_wording(shared),
    );
    let summary = review.summary_text(wording);
    let lead = match (review.turning_point, summary.as_str()) {
        (_, "") if shared.jobs.is_running(JobKind::Review) => {
            text("p", "lead", "Working back through the game…")
        }
        (_, "") => text("p", "lead", "The review could not be finished."),
        (Some(index), summary) => button(summary, "lead", go_to_move_on_click(index, context)),
        (None, summary) => text("p", "lead", summary),
    };
    let entry = |(index, judgement): (usize, &Judgement)| {
        let is_own = wording.you.is_none_or(|you| you == judgement.side);
        let is_listed = |&grade: &Grade| {
            review.turning_point == Some(index)
                || is_own && grade.is_error() && grade != Grade::Inaccuracy
        };
        let grade = judgement.grade.filter(is_listed)?;
        let lesson = Screen::lesson_for_mistake(judgement, index);
        Some(html! {
            <li><button type="button" onclick={go_to_move_on_click(index, context)}>
                { checker_icon(judgement.side) }
                <span>{ text("b", "", &format!("Move {}, {}: ", index + 1, grade.name())) }{ judgement.reason_text(wording) }</span>
            </button>{ button("Lesson", "quiet", page.on_click(Action::Go(lesson))) }</li>
        })
    };
    html! {
        <section class="review" aria-label="Review">
            { lead }
            <ol class="slips">{ for review.judged().filter_map(entry) }</ol>
            if !summary.is_empty() {
                <div class="heading">
                    { text("p", "accuracy", &review.accuracy_text(wording)) }
                    if !screen.mistake_indices(shared).is_empty() { { button("Learn from your mistakes", "small", dispatch.on_click(Message::LearnFromMistakes)) } }
                </div>
            }
            { text("p", "fine", "Chances are how often ordinary players would win from there, estimated from computer games. \
                Accuracy is 100% if every move was the best.") }
        </section>
    }
}
