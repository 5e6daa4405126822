//! Draws the game tree: for each open node, the sum that gives its count, and then its children.

mod card;
mod picture;
mod recursion;

use super::{Message, OpenNode, RecursionPlayback, Screen};
use crate::count::Tally;
use crate::count::stepper::RecursionStepper;
use crate::job::JobKind;
use crate::page::components::prelude::*;
use crate::page::jobs::Jobs;
use crate::page::shared::describe_turn_or_outcome;
use crate::rules::Player;
use crate::text::figure::Quantity;
use crate::text::sums;
use crate::wording::Wording;
use card::{CardFigures, card, sibling_figures};

type TreeViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

/// A row of cards whose figures have more characters than this in total is too wide for a phone.
const MAX_ROW_CHARS_ON_PHONE: usize = 36;
/// A card counts as at least this many characters wide, however short its figures are.
const MIN_CARD_CHARS: usize = 5;

pub fn view(context: &TreeViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (nodes, wording) = (screen.open_nodes(shared), shared.settings.wording());
    let root = &nodes[0];
    let heading = html! {
        <div id="tree-heading" class="heading">
            <h2>{ tr!(wording, "tree-title") }{ " " }{ text("small", "fine", &root.position.rules().describe(wording)) }</h2>
            { button(&tr!(wording, "saved-back"), "small", dispatch.on_click(Message::Leave)) }
        </div>
    };
    let mut parts = vec![heading, notice_rows(context.banners, page)];
    parts.push(take_wins_switch(shared.settings, page));
    if let Some(playback) = &screen.recursion {
        parts.push(recursion::view(playback, context));
    } else {
        let root_card = card(
            &[],
            &root.position,
            &sibling_figures(&[root.tally], context)[0],
            context,
        );
        parts.push(text("p", "fine", &introduction(wording)));
        parts.push(container("div", "root", vec![root_card]));
        let is_deepest = |node: &OpenNode| node.path.len() + 1 == nodes.len();
        parts.extend((nodes.iter()).map(|node| open_node_section(node, is_deepest(node), context)));
    }
    html! { <div id="tree" class="tree" tabindex="-1">{ container("div", "", parts) }</div> }
}

fn introduction(wording: Wording) -> String {
    let [red, black] = Player::BOTH.map(|side| wording.colour(side));
    let calls = wording.language.number(RecursionStepper::MAX_CALLS as i128);
    tr!(
        wording,
        "tree-introduction",
        red = red,
        black = black,
        calls = calls
    )
}

fn open_node_section(node: &OpenNode, is_deepest: bool, context: &TreeViewContext) -> Html {
    let wording = context.shared.settings.wording();
    let label = node_label(node, wording);
    let state = describe_turn_or_outcome(&node.position, wording);
    let title = tr!(wording, "tree-level-title", level = &label, state = state);
    html! {
        <section class="level" id={is_deepest.then_some("deepest")} aria-label={label}>
            <div class="sum">
                <div>
                    { text("h3", "", &title) }
                    if let Some(sum) = node.sum_of_children {
                        { sum_equations(sum, node, context) }
                    } else {
                        { text("p", "", &reason_for_no_sum(context.shared.jobs, wording)) }
                    }
                </div>
                { node_buttons(node, context) }
            </div>
            if !node.children.is_empty() { { child_cards(node, context) } }
        </section>
    }
}

fn node_label(node: &OpenNode, wording: Wording) -> String {
    if node.position.disc_count() == 0 {
        tr!(wording, "tree-level-start")
    } else if node.path.is_empty() {
        tr!(wording, "tree-level-this-position")
    } else {
        let columns = wording.numbering.join_columns(&node.path, ", ");
        tr!(wording, "tree-level-after", columns = columns)
    }
}

fn reason_for_no_sum(jobs: &Jobs, wording: Wording) -> String {
    if jobs.is_running(JobKind::Count) {
        tr!(wording, "tree-counting")
    } else if jobs.has_failed(JobKind::Count) {
        tr!(wording, "tree-count-failed")
    } else {
        tr!(wording, "tree-count-timed-out")
    }
}

fn node_buttons(node: &OpenNode, context: &TreeViewContext) -> Html {
    let (_, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    let can_count_again = node.sum_of_children.is_none() && !shared.jobs.is_running(JobKind::Count);
    let steppable_calls = 2..=RecursionStepper::MAX_CALLS as u128;
    let can_step =
        matches!(node.tally, Some(Tally::Exact(counts)) if steppable_calls.contains(&counts.calls));
    let start_recursion = dispatch.on_click(Message::StartRecursion(node.path.clone()));
    html! {
        <div class="row">
            { button(&tr!(wording, "tree-put-on-board"), "small", dispatch.on_click(Message::PutOnBoard(node.path.clone()))) }
            if can_count_again { { button(&tr!(wording, "tree-count-again"), "small", page.on_click(Action::RestartWorkers)) } }
            if can_step { { button(&tr!(wording, "tree-step-through"), "small", start_recursion) } }
        </div>
    }
}

fn child_cards(node: &OpenNode, context: &TreeViewContext) -> Html {
    let tallies: Vec<_> = node.children.iter().map(|&(.., tally)| tally).collect();
    let figures = sibling_figures(&tallies, context);
    let widest_chars = figures
        .iter()
        .map(CardFigures::width_in_chars)
        .fold(MIN_CARD_CHARS, usize::max);
    let is_long = widest_chars * figures.len() > MAX_ROW_CHARS_ON_PHONE;
    let class = if is_long { "children long" } else { "children" };
    let mut cards = Vec::new();
    for ((column, position, _), figures) in node.children.iter().zip(&figures) {
        let path = [node.path.as_slice(), &[*column]].concat();
        cards.push(html! { <li>{ card(&path, position, figures, context) }</li> });
    }
    container("ol", class, cards)
}

fn sum_equations(sum: Tally, node: &OpenNode, context: &TreeViewContext) -> Html {
    let wording = context.shared.settings.wording();
    let child_tallies = &Vec::from_iter(node.children.iter().filter_map(|child| child.2));
    let note = if child_tallies.is_empty() {
        tr!(wording, "tree-note-game-over")
    } else if child_tallies.len() < node.position.open_columns().count() {
        tr!(wording, "tree-note-win-taken")
    } else if sum.is_rough() {
        tr!(wording, "tree-note-rough")
    } else if !sum.is_exact() {
        tr!(wording, "tree-note-estimates")
    } else {
        String::new()
    };
    let equation = |quantity| sums::sum_equation_text(sum, child_tallies, quantity, wording);
    html! {
        <>
            { text("p", "", &equation(Quantity::NetWins)) }
            { text("p", "fine", &equation(Quantity::Calls)) }
            { text("p", "fine", &note) }
        </>
    }
}
