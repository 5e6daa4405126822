//! Draws the review: the graph of winning chances, the turning point, and the list of mistakes.

use super::{GameViewContext, Message, Screen};
use crate::job::JobKind;
use crate::page::components::prelude::*;
use crate::page::record::CursorStep;
use crate::review::{Grade, Judgement, Review};
use crate::text::Wording;
use crate::wording::capitalised;

fn go_to_move_on_click(move_index: usize, context: &GameViewContext) -> OnClick {
    let go_to_move = Message::Step(CursorStep::ToMoves(
        context.shared.game.record().game().moves()[..=move_index].to_vec(),
    ));
    context.dispatch.callback(move |_| {
        dom::scroll_into_view("board");
        go_to_move.clone()
    })
}

/// Draws the graph of winning chances after each move, and under it the chances and the verdict for
/// the move on the board.
pub fn chances_graph(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let (review, wording) = (
        screen.review_results(shared),
        screen.personal_wording(shared),
    );
    let played_moves = shared.game.record().game().moves();
    let bar = |index: usize| {
        let judgement = review.and_then(|review| review.judgements.get(index)?.as_ref());
        let guess_class = judgement
            .is_some_and(|judgement| judgement.is_guess)
            .then_some("guessed");
        let class = classes!(
            "bar",
            guess_class,
            (screen.board.moves() == &played_moves[..=index]).then_some("shown")
        );
        let style = judgement.map(|judgement| format!("--chances: {}%", judgement.chances));
        html! { <span {class} {style} title={format!("After move {}", index + 1)} onclick={go_to_move_on_click(index, context)}></span> }
    };
    let chances_text = screen.mid_game_judgement(shared).map(|judgement| {
        let side = wording.user_side.unwrap_or(judgement.side);
        let chances = [judgement.chances, 100 - judgement.chances][side.index()];
        let qualifier = if judgement.is_guess {
            "guessed"
        } else {
            "about"
        };
        let (whose, verdict) = (wording.possessive(side), judgement.verdict_text(wording));
        capitalised(format!(
            "{whose} chances: {qualifier} {chances}%. With perfect play: {verdict}."
        ))
    });
    html! {
        <section class="chances" aria-label="Chances">
            <div class="graph" role="img" aria-label="Red's chances after each move, striped where they are a guess">
                { for (shared.game.record().main_line().setup_move_count()..played_moves.len()).map(bar) }
            </div>
            { icons::button(icons::CLOSE, "Close review", "", Some(dispatch.on_click(Message::ToggleReview))) }
            { text("p", "", &chances_text.unwrap_or_default()) }
        </section>
    }
}

pub fn view(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let empty_review = Review::default();
    let review = screen.review_results(shared).unwrap_or(&empty_review);
    let wording = screen.personal_wording(shared);
    let summary = review.summary_text(wording);
    let entry = |(index, judgement): (usize, &Judgement)| {
        let grade = judgement.grade?;
        let is_own = wording.user_side.is_none_or(|you| you == judgement.side);
        let is_serious = grade.is_error() && grade != Grade::Inaccuracy;
        let is_listed = review.turning_point == Some(index) || (is_own && is_serious);
        is_listed.then(|| list_entry(index, judgement, grade, wording, context))
    };
    html! {
        <section class="review" aria-label="Review">
            { lead(&summary, review.turning_point, context) }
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

/// Draws the review's summary, as a button that goes to the turning point if there is one. Without
/// a summary, it says why there is none.
fn lead(summary: &str, turning_point: Option<usize>, context: &GameViewContext) -> Html {
    if summary.is_empty() {
        let reason = if context.shared.jobs.is_running(JobKind::Review) {
            "Working back through the game…"
        } else {
            "The review could not be finished."
        };
        return text("p", "lead", reason);
    }
    match turning_point {
        Some(index) => button(summary, "lead", go_to_move_on_click(index, context)),
        None => text("p", "lead", summary),
    }
}

fn list_entry(
    index: usize,
    judgement: &Judgement,
    grade: Grade,
    wording: Wording,
    context: &GameViewContext,
) -> Html {
    let lesson = Screen::lesson_for_mistake(judgement, index);
    html! {
        <li>
            <button type="button" onclick={go_to_move_on_click(index, context)}>
                { checker_icon(judgement.side) }
                <span>{ text("b", "", &format!("Move {}, {}: ", index + 1, grade.name())) }{ judgement.reason_text(wording) }</span>
            </button>
            { button("Lesson", "quiet", context.page.on_click(Action::GoTo(lesson))) }
        </li>
    }
}
