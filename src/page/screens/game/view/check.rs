//! The sheet that checks a student's report.

use super::Scene;
use crate::check::{Example, Part};
use crate::job::Kind;
use crate::page::components::prelude::*;
use crate::page::shared::{Mark, board_words};
use crate::text::{Numbering, Wording};

const PLACEHOLDER: &str =
    "NetWins for column 0: 112\nNumber of recursion calls: 1087\nRed Wins:224 Blue Wins: 112";

pub fn check(scene: &Scene) -> Html {
    let (screen, shared, _, page) = scene.parts();
    let wording = Wording {
        numbering: Numbering::FromZero,
        ..shared.wording()
    };
    let part = |part: &Part| match part {
        Part::Heading(words) => text("h3", "", words),
        Part::Words(words) => text("p", "", words),
        Part::Board(example) => board(example, wording),
    };
    let waiting = match screen.check_question(shared) {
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
    let oninput =
        page.with(|event: InputEvent| Action::ShowSheet(Some(Sheet::Check(typed(&event)))));
    html! {
        <>
            <label for="report">{ "Paste your program's output" }</label>
            <textarea id="report" rows="4" spellcheck="false" placeholder={PLACEHOLDER} {oninput} />
            { text("p", "fine", &wording.fill("As in the exercise, columns count from 0, and Blue is {Black}.")) }
            <div aria-live="polite">{ block("div", "stack checked", parts.unwrap_or(vec![text("p", "fine", waiting)])) }</div>
        </>
    }
}

fn board(Example { game, line, stray }: &Example, wording: Wording) -> Html {
    let (position, mut marks) = (*game.position(), Marks::default());
    marks
        .cells
        .extend(line.iter().map(|&cell| (cell, Mark::Noted)));
    marks
        .cells
        .extend(stray.map(|(cell, side)| (cell, Mark::Ghost(side, game.moves().len() + 1))));
    let label = board_words(&position, wording);
    block(
        "div",
        "numbered",
        vec![html! { <Board {position} {marks} {wording} {label} /> }],
    )
}
