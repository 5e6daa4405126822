//! Draws the Check my output dialog, which checks the output of a student's program.

use super::{Message, Scene};
use crate::check::{Example, Part, start_words};
use crate::job::Kind;
use crate::page::components::prelude::*;
use crate::page::shared::{Mark, describe_board};
use crate::page::storage::Reports;
use crate::rules::Game;
use crate::text::{Numbering, Wording};

const PLACEHOLDER: &str =
    "NetWins for column 0: 112\nNumber of recursion calls: 1087\nRed Wins:224 Blue Wins: 112";

pub fn check(reports: &Reports, scene: &Scene) -> Html {
    let (screen, shared, send, _) = scene.parts();
    let wording = Wording {
        numbering: Numbering::FromZero,
        ..shared.settings.wording()
    };
    let go = |label, class, to: Reports| button(label, class, send.on(Message::SetReports(to)));
    let part = |part: &Part| match part {
        Part::Heading(words) => text("h3", "", words),
        Part::Words(words) => text("p", "", words),
        Part::Board(example) => board(example, wording),
        Part::Deeper(game) => html! {
            <div class="row">{ go("Go one level deeper", "primary", reports.clone().down_to(game)) }</div>
        },
    };
    let waiting = match screen.check_question(shared) {
        None if reports.depth() > 0 => {
            "Each level narrows down the board that your program judges wrongly."
        }
        None => {
            "It is compared with the true counts. If it differs, you see which mistake gives your figures."
        }
        Some(_) if shared.jobs.has_failed(Kind::Count) => {
            "The counting worker failed. Close this, and press Try again."
        }
        Some(_) => "Counting the tree as each faulty program would…",
    };
    let parts = screen
        .checked(shared)
        .map(|parts| parts.iter().map(part).collect());
    let edited = reports.clone();
    let oninput = send.with(move |event: InputEvent| {
        Message::SetReports(edited.clone().with_text(typed(&event)))
    });
    html! {
        <>
            if let Some(game) = reports.game() {
                { level(game, wording) }
                <div class="row">
                    { go("Back one level", "small", reports.clone().up_to(reports.depth() - 1)) }
                    if reports.depth() > 1 {
                        { go("Back to the start", "small", reports.clone().up_to(0)) }
                    }
                </div>
            }
            <label for="report">{ "Paste your program's output" }</label>
            <textarea id="report" rows="4" spellcheck="false" placeholder={PLACEHOLDER} value={reports.text().to_owned()} {oninput} />
            { text("p", "fine", &wording.fill("As in the exercise, columns count from 0, and Blue is {Black}.")) }
            <div aria-live="polite">{ block("div", "stack checked", parts.unwrap_or(vec![text("p", "fine", waiting)])) }</div>
        </>
    }
}

/// Draws the position on which the student should run their program next.
fn level(game: Game, wording: Wording) -> Html {
    let words = format!("Start your program on this board: {}.", start_words(&game));
    let start = Example {
        game,
        line: Vec::new(),
        stray: None,
    };
    block(
        "div",
        "stack checked",
        vec![text("p", "", &words), board(&start, wording)],
    )
}

fn board(Example { game, line, stray }: &Example, wording: Wording) -> Html {
    let (position, mut marks) = (*game.position(), Marks::default());
    marks
        .cells
        .extend(line.iter().map(|&cell| (cell, Mark::Highlighted)));
    marks
        .cells
        .extend(stray.map(|(cell, side)| (cell, Mark::LineMove(side, game.moves().len() + 1))));
    let label = describe_board(&position, wording);
    block(
        "div",
        "numbered",
        vec![html! { <Board {position} {marks} {wording} {label} /> }],
    )
}
