//! Draws the Check my output dialog, which checks the output of a student's program.

use super::{GameViewContext, Message};
use crate::check::{Counterexample, FeedbackPart, start_instruction};
use crate::job::JobKind;
use crate::page::components::prelude::*;
use crate::page::shared::{Mark, describe_board};
use crate::page::storage::PastedReports;
use crate::rules::{Game, Player};
use crate::wording::{Numbering, Wording};

/// The check recognises only English labels, so this example is never translated.
const EXAMPLE_OUTPUT: &str =
    "NetWins for column 0: 112\nNumber of recursion calls: 1087\nRed Wins:224 Blue Wins: 112";

pub fn output_check_dialog(reports: &PastedReports, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = Wording {
        numbering: Numbering::FromZero,
        ..shared.settings.wording()
    };
    let reports_button = |label: String, class, new_reports: PastedReports| {
        button(
            &label,
            class,
            dispatch.on_click(Message::SetPastedReports(new_reports)),
        )
    };
    let part = |part: &FeedbackPart| match part {
        FeedbackPart::Heading(content) => text("h3", "", content),
        FeedbackPart::Paragraph(content) => text("p", "", content),
        FeedbackPart::ExampleBoard(example) => example_board(example, wording),
        FeedbackPart::FollowUpPosition(game) => {
            let deeper = reports.clone().with_deeper_level(game);
            let go_deeper = reports_button(tr!(wording, "check-go-deeper"), "primary", deeper);
            container("div", "row", vec![go_deeper])
        }
    };
    let back_button =
        |label, depth| reports_button(label, "small", reports.clone().truncated_to(depth));
    let waiting_text = match screen.output_check_job(shared) {
        None if reports.depth() > 0 => tr!(wording, "check-intro-deeper"),
        None => tr!(wording, "check-intro"),
        Some(_) if shared.jobs.has_failed(JobKind::Count) => tr!(wording, "check-worker-failed"),
        Some(_) => tr!(wording, "check-counting"),
    };
    let conventions = tr!(
        wording,
        "check-conventions",
        colour = wording.colour(Player::Black)
    );
    let parts = screen
        .output_check_result(shared)
        .map(|parts| parts.iter().map(part).collect());
    let edited = reports.clone();
    let oninput = dispatch.callback(move |event: InputEvent| {
        Message::SetPastedReports(edited.clone().with_deepest_text(input_value(&event)))
    });
    html! {
        <>
            if let Some(game) = reports.deepest_game() {
                { starting_position(game, wording) }
                <div class="row">
                    { back_button(tr!(wording, "check-back-one-level"), reports.depth() - 1) }
                    if reports.depth() > 1 {
                        { back_button(tr!(wording, "check-back-to-start"), 0) }
                    }
                </div>
            }
            <label for="report">{ tr!(wording, "check-paste-label") }</label>
            <textarea id="report" rows="4" spellcheck="false" placeholder={EXAMPLE_OUTPUT} value={reports.deepest_text().to_owned()} {oninput} />
            { text("p", "fine", &conventions) }
            <div aria-live="polite">{ container("div", "stack checked", parts.unwrap_or(vec![text("p", "fine", &waiting_text)])) }</div>
        </>
    }
}

/// Draws the position on which the student should run their program next.
fn starting_position(game: Game, wording: Wording) -> Html {
    let instruction = start_instruction(&game, wording);
    let start = Counterexample {
        game,
        line: Vec::new(),
        illegal_checker: None,
    };
    container(
        "div",
        "stack checked",
        vec![text("p", "", &instruction), example_board(&start, wording)],
    )
}

fn example_board(
    Counterexample {
        game,
        line,
        illegal_checker,
    }: &Counterexample,
    wording: Wording,
) -> Html {
    let (position, mut marks) = (*game.position(), BoardMarks::default());
    marks
        .cell_marks
        .extend(line.iter().map(|&cell| (cell, Mark::Highlighted)));
    marks.cell_marks.extend(
        illegal_checker.map(|(cell, side)| (cell, Mark::LineMove(side, game.moves().len() + 1))),
    );
    let label = describe_board(&position, wording);
    container(
        "div",
        "numbered",
        vec![html! { <Board {position} {marks} {wording} {label} /> }],
    )
}
