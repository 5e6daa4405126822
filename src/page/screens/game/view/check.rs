//! Draws the Check my output dialog, which checks the output of a student's program.

use super::{GameViewContext, Message};
use crate::check::{Counterexample, FeedbackPart, describe_start_position};
use crate::job::JobKind;
use crate::page::components::prelude::*;
use crate::page::shared::{Mark, describe_board};
use crate::page::storage::PastedReports;
use crate::rules::Game;
use crate::text::{Numbering, Wording};

const EXAMPLE_OUTPUT: &str =
    "NetWins for column 0: 112\nNumber of recursion calls: 1087\nRed Wins:224 Blue Wins: 112";

pub fn output_check_dialog(reports: &PastedReports, context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = Wording {
        numbering: Numbering::FromZero,
        ..shared.settings.wording()
    };
    let reports_button = |label, class, new_reports: PastedReports| {
        button(
            label,
            class,
            dispatch.on_click(Message::SetPastedReports(new_reports)),
        )
    };
    let part = |part: &FeedbackPart| match part {
        FeedbackPart::Heading(content) => text("h3", "", content),
        FeedbackPart::Paragraph(content) => text("p", "", content),
        FeedbackPart::ExampleBoard(example) => example_board(example, wording),
        FeedbackPart::FollowUpPosition(game) => html! {
            <div class="row">{ reports_button("Go one level deeper", "primary", reports.clone().with_deeper_level(game)) }</div>
        },
    };
    let waiting_text = match screen.output_check_job(shared) {
        None if reports.depth() > 0 => {
            "Each level narrows down the board that your program judges wrongly."
        }
        None => {
            "It is compared with the true counts. If it differs, you see which mistake gives your figures."
        }
        Some(_) if shared.jobs.has_failed(JobKind::Count) => {
            "The counting worker failed. Close this, and press Try again."
        }
        Some(_) => "Counting the tree as each faulty program would…",
    };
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
                    { reports_button("Back one level", "small", reports.clone().truncated_to(reports.depth() - 1)) }
                    if reports.depth() > 1 {
                        { reports_button("Back to the start", "small", reports.clone().truncated_to(0)) }
                    }
                </div>
            }
            <label for="report">{ "Paste your program's output" }</label>
            <textarea id="report" rows="4" spellcheck="false" placeholder={EXAMPLE_OUTPUT} value={reports.deepest_text().to_owned()} {oninput} />
            { text("p", "fine", &wording.fill_template("As in the exercise, columns count from 0, and Blue is {Black}.")) }
            <div aria-live="polite">{ container("div", "stack checked", parts.unwrap_or(vec![text("p", "fine", waiting_text)])) }</div>
        </>
    }
}

/// Draws the position on which the student should run their program next.
fn starting_position(game: Game, wording: Wording) -> Html {
    let instruction = format!(
        "Start your program on this board: {}.",
        describe_start_position(&game)
    );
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
