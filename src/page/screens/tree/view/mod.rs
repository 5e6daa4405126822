//! Draws the game tree: for each open node, the sum that gives its count, and then its children.

mod card;
mod picture;
mod recursion;

use super::{Message, OpenNode, RecursionPlayback, Screen};
use crate::count::Tally;
use crate::count::stepper::RecursionStepper;
use crate::job::JobKind;
use crate::page::components::prelude::*;
use crate::page::shared::describe_turn_or_outcome;
use crate::text::figure::Quantity;
use crate::text::sums;
use card::{CardFigures, card, sibling_figures};

type TreeViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

/// A row of cards whose figures have more characters than this in total is too wide for a phone.
const MAX_ROW_CHARS_ON_PHONE: usize = 36;
const INTRODUCTION_TEMPLATE: &str = "Net wins is the games that {Red} wins minus those that {Black} wins. Open a board to see what its \
    count is the sum of. One with up to 20,000 calls can be stepped through.";

pub fn view(context: &TreeViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (nodes, wording) = (screen.open_nodes(shared), shared.settings.wording());
    let root = &nodes[0];
    let heading = html! {
        <div id="tree-heading" class="heading">
            <h2>{ "Game tree " }{ text("small", "fine", &root.position.rules().describe(wording)) }</h2>
            { button("Back to the board", "small", dispatch.on_click(Message::Leave)) }
        </div>
    };
    let mut parts = vec![heading, notice_rows(context.banners, page)];
    parts.push(take_wins_switch(shared.settings.get(), page));
    if let Some(playback) = &screen.recursion {
        parts.push(recursion::view(playback, context));
    } else {
        let root_card = card(
            &[],
            &root.position,
            &sibling_figures(&[root.tally], context)[0],
            context,
        );
        parts.push(text(
            "p",
            "fine",
            &wording.fill_template(INTRODUCTION_TEMPLATE),
        ));
        parts.push(container("div", "root", vec![root_card]));
        let is_deepest = |node: &OpenNode| node.path.len() + 1 == nodes.len();
        parts.extend((nodes.iter()).map(|node| open_node_section(node, is_deepest(node), context)));
    }
    html! { <div id="tree" class="tree" tabindex="-1">{ container("div", "", parts) }</div> }
}

fn open_node_section(node: &OpenNode, is_deepest: bool, context: &TreeViewContext) -> Html {
    let (wording, path, jobs) = (
        context.shared.settings.wording(),
        &node.path,
        context.shared.jobs,
    );
    let send_with_path =
        |message: fn(Vec<usize>) -> Message| context.dispatch.on_click(message(path.clone()));
    let node_label = match wording.numbering.join_columns(path, ", ") {
        _ if node.position.disc_count() == 0 => "At the start".to_owned(),
        moves if moves.is_empty() => "In this position".to_owned(),
        moves => format!("After {moves}"),
    };
    let tallies: Vec<_> = node.children.iter().map(|&(.., tally)| tally).collect();
    let title = format!(
        "{node_label}: {}",
        describe_turn_or_outcome(&node.position, wording)
    );
    let uncounted_reason = match jobs.has_failed(JobKind::Count) {
        true => "Not counted, since the counting worker failed.",
        false => "Not counted within the time limit. Settings has longer ones, and other methods.",
    };
    let is_counting = jobs.is_running(JobKind::Count);
    let steppable_calls = 2..=RecursionStepper::MAX_CALLS as u128;
    let can_step =
        matches!(node.tally, Some(Tally::Exact(counts)) if steppable_calls.contains(&counts.calls));
    let figures = sibling_figures(&tallies, context);
    let widest_chars = figures
        .iter()
        .map(CardFigures::width_in_chars)
        .fold(5, usize::max);
    let is_long = widest_chars * figures.len() > MAX_ROW_CHARS_ON_PHONE;
    let class = if is_long { "children long" } else { "children" };
    let child = |((column, position, _), figures): (&(usize, _, _), _)| {
        html! { <li>{ card(&[path, &[*column][..]].concat(), position, figures, context) }</li> }
    };
    let cards = node.children.iter().zip(&figures).map(child);
    html! {
        <section class="level" id={is_deepest.then_some("deepest")} aria-label={node_label}>
            <div class="sum">
                <div>
                    { text("h3", "", &title) }
                    if let Some(sum) = node.sum_of_children { { sum_equations(sum, node, context) } } else { { text("p", "", if is_counting { "Counting…" } else { uncounted_reason }) } }
                </div>
                <div class="row">
                    { button("Put on the board", "small", send_with_path(Message::PutOnBoard)) }
                    if node.sum_of_children.is_none() && !is_counting { { button("Count again", "small", context.page.on_click(Action::RestartWorkers)) } }
                    if can_step { { button("Step through the calls", "small", send_with_path(Message::StartRecursion)) } }
                </div>
            </div>
            if !figures.is_empty() { { container("ol", class, cards.collect()) } }
        </section>
    }
}

fn sum_equations(sum: Tally, node: &OpenNode, context: &TreeViewContext) -> Html {
    let child_tallies = &Vec::from_iter(node.children.iter().filter_map(|child| child.2));
    let note = match () {
        () if child_tallies.is_empty() => "The game is over, so Play returns at once.",
        () if child_tallies.len() < node.position.open_columns().count() => {
            "The win is taken, so no other move is tried."
        }
        () if sum.is_rough() => "Rough estimates: the truth may lie outside the margins.",
        () if !sum.is_exact() => "± is an estimate's 95% margin. Estimates are rounded.",
        () => "",
    };
    let equation = |quantity| {
        sums::sum_equation_text(
            sum,
            child_tallies,
            quantity,
            context.shared.settings.wording(),
        )
    };
    html! { <>{ text("p", "", &equation(Quantity::NetWins)) }{ text("p", "fine", &equation(Quantity::Calls)) }{ text("p", "fine", note) }</> }
}
