//! Draws the game tree: for each open node, the sum that gives its count, and then its children.

mod card;
mod picture;
mod recursion;

use super::{Message, OpenNode, Recursion, Screen};
use crate::count::Tally;
use crate::count::stepper::Stepper;
use crate::job::Kind;
use crate::page::components::prelude::*;
use crate::page::shared::describe_turn_or_outcome;
use crate::text::figure::Quantity;
use crate::text::sums;
use card::{Figures, card, figures};

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message, super::Context<'a>>;

/// A row of cards whose figures have more characters than this in total is too wide for a phone.
const NARROW: usize = 36;
const INTRODUCTION: &str = "Net wins is the games that {Red} wins minus those that {Black} wins. Open a board to see what its \
    count is the sum of. One with up to 20,000 calls can be stepped through.";

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (nodes, wording) = (screen.open_nodes(shared), shared.settings.wording());
    let root = &nodes[0];
    let heading = html! {
        <div id="tree-heading" class="heading">
            <h2>{ "Game tree " }{ text("small", "fine", &root.position.rules().words(wording)) }</h2>
            { button("Back to the board", "small", own.on(Message::Leave)) }
        </div>
    };
    let mut parts = vec![heading, notice(scene.banners, page)];
    parts.push(take_wins(shared.settings.get(), page));
    if let Some(run) = &screen.recursion {
        parts.push(recursion::view(run, scene));
    } else {
        let start = card(
            &[],
            &root.position,
            &figures(&[root.tally], scene)[0],
            scene,
        );
        parts.push(text("p", "fine", &wording.fill(INTRODUCTION)));
        parts.push(block("div", "root", vec![start]));
        let is_deepest = |node: &OpenNode| node.path.len() + 1 == nodes.len();
        parts.extend((nodes.iter()).map(|node| level(node, is_deepest(node), scene)));
    }
    html! { <div id="tree" class="tree" tabindex="-1">{ block("div", "", parts) }</div> }
}

fn level(node: &OpenNode, is_deepest: bool, scene: &Scene) -> Html {
    let (wording, path, jobs) = (
        scene.shared.settings.wording(),
        &node.path,
        scene.shared.jobs,
    );
    let on = |message: fn(Vec<usize>) -> Message| scene.own.on(message(path.clone()));
    let place = match wording.numbering.list(path, ", ") {
        _ if node.position.disc_count() == 0 => "At the start".to_owned(),
        moves if moves.is_empty() => "In this position".to_owned(),
        moves => format!("After {moves}"),
    };
    let tallies: Vec<_> = node.children.iter().map(|&(.., tally)| tally).collect();
    let title = format!(
        "{place}: {}",
        describe_turn_or_outcome(&node.position, wording)
    );
    let why_not = match jobs.has_failed(Kind::Count) {
        true => "Not counted, since the counting worker failed.",
        false => "Not counted within the time limit. Settings has longer ones, and other methods.",
    };
    let is_counting = jobs.is_running(Kind::Count);
    let steps = 2..=Stepper::MOST_CALLS as u128;
    let can_step = matches!(node.tally, Some(Tally::Exact(all)) if steps.contains(&all.calls));
    let figures = figures(&tallies, scene);
    let longest = figures.iter().map(Figures::width).fold(5, usize::max);
    let is_long = longest * figures.len() > NARROW;
    let class = if is_long { "children long" } else { "children" };
    let child = |((column, position, _), figures): (&(usize, _, _), _)| {
        html! { <li>{ card(&[path, &[*column][..]].concat(), position, figures, scene) }</li> }
    };
    let cards = node.children.iter().zip(&figures).map(child);
    html! {
        <section class="level" id={is_deepest.then_some("deepest")} aria-label={place}>
            <div class="sum">
                <div>
                    { text("h3", "", &title) }
                    if let Some(sum) = node.sum { { equations(sum, node, scene) } } else { { text("p", "", if is_counting { "Counting…" } else { why_not }) } }
                </div>
                <div class="row">
                    { button("Put on the board", "small", on(Message::PutOnBoard)) }
                    if node.sum.is_none() && !is_counting { { button("Count again", "small", scene.page.on(Action::RestartWorkers)) } }
                    if can_step { { button("Step through the calls", "small", on(Message::Recurse)) } }
                </div>
            </div>
            if !figures.is_empty() { { block("ol", class, cards.collect()) } }
        </section>
    }
}

fn equations(sum: Tally, node: &OpenNode, scene: &Scene) -> Html {
    let parts = &Vec::from_iter(node.children.iter().filter_map(|child| child.2));
    let note = match () {
        () if parts.is_empty() => "The game is over, so Play returns at once.",
        () if parts.len() < node.position.open_columns().count() => {
            "The win is taken, so no other move is tried."
        }
        () if sum.is_rough() => "Rough estimates: the truth may lie outside the margins.",
        () if !sum.is_exact() => "± is an estimate's 95% margin. Estimates are rounded.",
        () => "",
    };
    let equation = |quantity| sums::equation(sum, parts, quantity, scene.shared.settings.wording());
    html! { <>{ text("p", "", &equation(Quantity::NetWins)) }{ text("p", "fine", &equation(Quantity::Calls)) }{ text("p", "fine", note) }</> }
}
