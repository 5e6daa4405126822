//! Draws the review: the graph of winning chances, the turning point, and the list of mistakes.

use super::moves::go_to_on_click;
use super::{GameViewContext, Message, Screen};
use crate::job::JobKind;
use crate::page::components::prelude::*;
use crate::review::{Grade, Judgement, Review};
use crate::rules::Player;
use crate::wording::Wording;

fn go_to_move_on_click(move_index: usize, context: &GameViewContext) -> OnClick {
    let moves = context.shared.game.record().game().moves();
    go_to_on_click(&moves[..=move_index], context.dispatch)
}

/// Draws the graph of winning chances after each move, and under it the chances and the verdict for
/// the move on the board.
pub fn chances_graph(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let review = screen.review_results(shared);
    let wording = screen.personal_wording(shared);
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
        let title = tr!(wording, "review-bar-title", number = index + 1);
        html! { <span {class} {style} {title} onclick={go_to_move_on_click(index, context)}></span> }
    };
    let chances_text = screen.mid_game_judgement(shared).map(|judgement| {
        let chances = judgement.chances_text(wording);
        let verdict = judgement.verdict_text(wording);
        format!("{chances} {verdict}")
    });
    let graph_label = tr!(
        wording,
        "review-graph-label",
        colour = wording.colour(Player::Red)
    );
    html! {
        <section class="chances" aria-label={tr!(wording, "review-chances-label")}>
            <div class="graph" role="img" aria-label={graph_label}>
                { for (shared.game.record().main_line().setup_move_count()..played_moves.len()).map(bar) }
            </div>
            { icons::button(icons::CLOSE, &tr!(wording, "review-close"), "", Some(dispatch.on_click(Message::ToggleReview))) }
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
        <section class="review" aria-label={tr!(wording, "review-label")}>
            { lead(&summary, review.turning_point, wording, context) }
            <ol class="marked-moves">{ for review.judged().filter_map(entry) }</ol>
            if review.is_complete() {
                <div class="heading">
                    { text("p", "accuracy", &review.accuracy_text(wording)) }
                    { button(&tr!(wording, "notes-save-review"), "small", dispatch.on_click(Message::SaveReviewAsNotes)) }
                    if !screen.mistake_indices(shared).is_empty() {
                        { button(&tr!(wording, "review-learn-from-mistakes"), "small", dispatch.on_click(Message::LearnFromMistakes)) }
                    }
                </div>
            }
            { text("p", "fine", &tr!(wording, "review-small-print")) }
        </section>
    }
}

/// Draws the review's summary, as a button that goes to the turning point if there is one. Without
/// a summary, it says why there is none.
fn lead(
    summary: &str,
    turning_point: Option<usize>,
    wording: Wording,
    context: &GameViewContext,
) -> Html {
    if summary.is_empty() {
        let reason = if context.shared.jobs.is_running(JobKind::Review) {
            tr!(wording, "review-working")
        } else {
            tr!(wording, "review-unfinished")
        };
        return text("p", "lead", &reason);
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
    let heading = tr!(
        wording,
        "review-entry-heading",
        number = index + 1,
        grade = grade.label(wording)
    );
    html! {
        <li>
            <button type="button" onclick={go_to_move_on_click(index, context)}>
                { checker_icon(judgement.side) }
                <span>{ text("b", "", &format!("{heading} ")) }{ judgement.reason_text(wording) }</span>
            </button>
            { button(&tr!(wording, "game-lesson"), "quiet", context.page.on_click(Action::GoTo(lesson))) }
        </li>
    }
}
