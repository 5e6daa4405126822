//! The screen with the game tree: each open node, its sum, and under that its children.

use super::board::{Board, Marks};
use super::widgets::{block, button, text};
use super::{Dispatch, address, browser, fit, notice, recursion, share, table};
use crate::count::Tally;
use crate::count::stepper::Stepper;
use crate::job::Kind;
use crate::page::state::{
    Action, Branching, Phase, Screen, State, TreeAction, board_words, standing_words,
};
use crate::rules::{Cell, Position};
use crate::text::figure::Quantity;
use crate::text::{Wording, sums};
use yew::prelude::*;

/// Side by side, cards with more characters than this in all do not fit a phone.
const NARROW: usize = 48;

struct Look<'a> {
    wording: Wording,
    is_counting: bool,
    /// The moves to the deepest open node.
    open: &'a [usize],
    dispatch: &'a Dispatch,
}

pub fn view(state: &State, dispatch: &Dispatch) -> Html {
    let (settings, nodes) = (state.settings(), state.open_nodes());
    let (Some(root), Some(deepest)) = (nodes.first(), nodes.last()) else {
        return Html::default();
    };
    let rules = root.position.rules();
    let look = Look {
        wording: settings.wording(),
        is_counting: state.phase(Kind::Count) == Some(Phase::Running),
        open: &deepest.path,
        dispatch,
    };
    let mut parts = vec![
        block(
            "div",
            "heading",
            vec![
                text("h2", "", "Game tree"),
                share::copy_button(
                    "Copy link",
                    "quiet",
                    address::home() + &state.link(),
                    dispatch,
                ),
                button(
                    "Back to the board",
                    "small",
                    dispatch.on(Action::Show(Screen::Game)),
                ),
            ],
        ),
        table::take_wins(settings, dispatch),
    ];
    match state.recursion() {
        Some((stepper, is_playing)) => parts.push(recursion::view(
            stepper, is_playing, look.open, settings, dispatch,
        )),
        None => {
            parts.push(text("p", "fine", &look.wording.reword("Net wins is the games that Red wins minus those that Black wins. Open a board to see what its count is the sum of. One with up to 20,000 calls can be stepped through.")));
            parts.push(block(
                "div",
                "root",
                vec![card(&[], &root.position, root.tally, &look)],
            ));
            parts.extend(nodes.iter().map(|node| level(node, &look)));
        }
    }
    html! {
        <>
            <div id="tree" class="tree" tabindex="-1" style={format!("--columns: {}; --rows: {}", rules.width(), rules.height())}>{ block("div", "", parts) }</div>
            { notice::view(state.notice(), state.game().rules(), settings.colours, dispatch) }
        </>
    }
}

/// The id of the card at the end of `path`.
fn card_id(path: &[usize]) -> String {
    format!("node-{}", crate::notation::write_columns(path))
}

/// `position` as a picture, with a ring on the top checker of `column`.
pub fn picture(position: &Position, column: Option<usize>, label: &str) -> Html {
    let top = |column| Cell {
        column,
        row: position.column_height(column) - 1,
    };
    let marks = Marks {
        last_move: column.map(top),
        ..Marks::default()
    };
    html! { <Board position={*position} {marks} label={label.to_owned()} /> }
}

fn figures(tally: Option<Tally>, look: &Look) -> [String; 2] {
    let pending = if look.is_counting {
        "…"
    } else {
        "not counted"
    };
    [Quantity::NetWins, Quantity::Calls]
        .map(|quantity| tally.map_or(pending.to_owned(), |tally| sums::term(tally, quantity)))
}

fn level(node: &Branching, look: &Look) -> Html {
    let (wording, path) = (look.wording, &node.path);
    let is_deepest = path == look.open;
    let on =
        |action: fn(Vec<usize>) -> TreeAction| look.dispatch.on(Action::Tree(action(path.clone())));
    let place = match wording.numbering.list(path, ", ") {
        moves if moves.is_empty() => "At the start".to_owned(),
        moves => format!("After {moves}"),
    };
    let title = format!(
        "{place}: {}",
        wording.reword(&standing_words(&node.position))
    );
    let tallies: Vec<Tally> = node
        .children
        .iter()
        .filter_map(|&(.., tally)| tally)
        .collect();
    let mut account = vec![text("h3", "", &title)];
    match node.sum {
        None => account.push(text(
            "p",
            "",
            if look.is_counting {
                "Counting…"
            } else {
                "Not counted. A longer time limit, or another method, may help."
            },
        )),
        Some(sum) => {
            for (class, quantity) in [("", Quantity::NetWins), ("fine", Quantity::Calls)] {
                account.push(text(
                    "p",
                    class,
                    &sums::equation(sum, &tallies, quantity, look.wording),
                ));
            }
            let note = match () {
                () if tallies.is_empty() => "The game is over, so Play returns at once.",
                () if tallies.len() < node.position.open_columns().count() => {
                    "The win is taken, so no other move is tried."
                }
                () if sum.is_rough() => "Rough estimates: the truth may lie outside the margins.",
                () if !sum.is_exact() => "± is an estimate's 95% margin. Estimates are rounded.",
                () => "",
            };
            account.push(text("p", "fine", note));
        }
    }
    let mut choices = vec![button(
        "Put on the board",
        "small",
        on(TreeAction::PutOnBoard),
    )];
    match node.tally {
        Some(Tally::Exact(counts)) if counts.calls == 1 => {}
        Some(Tally::Exact(counts)) if counts.calls <= Stepper::MOST_CALLS as u128 => choices.push(
            button("Step through the calls", "small", on(TreeAction::Recurse)),
        ),
        _ => {}
    }
    let (mut cards, mut longest) = (Vec::new(), 0);
    for (column, position, tally) in &node.children {
        cards.push(block(
            "li",
            "",
            vec![card(
                &[path, &[*column][..]].concat(),
                position,
                *tally,
                look,
            )],
        ));
        longest = figures(*tally, look)
            .iter()
            .fold(longest, |longest, figure| {
                longest.max(figure.chars().count())
            });
    }
    let class = if longest.max(6) * cards.len() > NARROW {
        "children long"
    } else {
        "children"
    };
    html! {
        <section class="level" id={is_deepest.then_some("deepest")} aria-label={place}>
            { block("div", "sum", vec![block("div", "", account), block("div", "row", choices)]) }
            if !cards.is_empty() { { block("ol", class, cards) } }
        </section>
    }
}

fn card(path: &[usize], position: &Position, tally: Option<Tally>, look: &Look) -> Html {
    let (column, is_open) = (path.last().copied(), look.open.starts_with(path));
    let name = column.map_or("Start".to_owned(), |column| {
        format!("Column {}", look.wording.column(column))
    });
    let [net, calls] = figures(tally, look);
    let calls = match position.outcome() {
        Some(_) => look.wording.reword(&standing_words(position)),
        None => format!("{calls} calls"),
    };
    let rough = if tally.is_some_and(|tally| tally.is_rough()) {
        ", rough"
    } else {
        ""
    };
    let parent = &path[..path.len().saturating_sub(1)];
    let open = |path: &[usize]| Action::Tree(TreeAction::Open(path.to_vec()));
    let (opening, dispatch, own) = (open(path), look.dispatch.clone(), path.to_vec());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "ArrowDown" && !is_open {
            event.prevent_default();
            dispatch.send(opening.clone());
        } else if walk(&own, &event) {
            event.prevent_default();
        }
    };
    html! {
        <button type="button" class="node" id={card_id(path)} aria-expanded={is_open.to_string()} {onkeydown}
            aria-label={format!("{name}: net wins {net}, {calls}{rough}")} aria-description={board_words(position, look.wording)}
            onclick={look.dispatch.on(open(if is_open { parent } else { path }))}>
            { fit::line("name", &format!("{name}{rough}")) }
            { picture(position, column, &name) }
            { fit::line("value", &net) }
            { fit::line("calls", &calls) }
        </button>
    }
}

/// Moves the focus from the card at `path` to a sibling, its parent or its first child.
fn walk(path: &[usize], event: &KeyboardEvent) -> bool {
    let (parent, column) = path
        .split_last()
        .map_or((path, 0), |(&column, parent)| (parent, column));
    let among = |stem: &[usize], columns: &mut dyn Iterator<Item = usize>| {
        columns
            .map(|column| card_id(&[stem, &[column][..]].concat()))
            .find(|id| browser::element(id).is_some())
    };
    let all = crate::rules::Rules::MAX_SIDE;
    let target = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return false,
        "ArrowUp" => Some(card_id(parent)),
        "ArrowDown" => among(path, &mut (0..all)),
        "ArrowLeft" => among(parent, &mut (0..column).rev()),
        "ArrowRight" if !path.is_empty() => among(parent, &mut (column + 1..all)),
        _ => return false,
    };
    if let Some(id) = target {
        browser::focus(&id);
        browser::reveal(&id);
    }
    true
}
