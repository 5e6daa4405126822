//! Draws one node of the tree as a card with its board and figures, and handles the arrow keys
//! between cards.

use super::picture::picture;
use super::{Message, TreeViewContext};
use crate::count::Tally;
use crate::job::JobKind;
use crate::page::components::prelude::*;
use crate::page::shared::{describe_board, describe_turn_or_outcome};
use crate::rules::Position;
use crate::text::figure::{Quantity, plural_selector};
use crate::text::sums;

pub struct CardFigures {
    net_wins: String,
    calls: Option<String>,
    tally: Option<Tally>,
}

impl CardFigures {
    pub fn width_in_chars(&self) -> usize {
        let width = |figure: &str| figure.chars().count();
        width(&self.net_wins).max(self.calls.as_deref().map_or(0, width))
    }
}

/// Formats the figures for a row of sibling cards, with the same power of ten for all of them.
pub fn sibling_figures(tallies: &[Option<Tally>], context: &TreeViewContext) -> Vec<CardFigures> {
    let wording = context.shared.settings.wording();
    let placeholder = if context.shared.jobs.is_running(JobKind::Count) {
        "…".to_owned()
    } else {
        tr!(wording, "analysis-not-counted")
    };
    let figure_texts =
        |quantity| sums::comparable_figure_texts(tallies, quantity, wording).into_iter();
    let pairs = figure_texts(Quantity::NetWins).zip(figure_texts(Quantity::Calls));
    let figures = pairs
        .zip(tallies)
        .map(|((net_wins, calls), &tally)| CardFigures {
            net_wins: net_wins.unwrap_or_else(|| placeholder.clone()),
            calls,
            tally,
        });
    figures.collect()
}

pub fn card(
    path: &[usize],
    position: &Position,
    figures: &CardFigures,
    context: &TreeViewContext,
) -> Html {
    let (wording, column) = (context.shared.settings.wording(), path.last().copied());
    let (net_wins_text, is_open) = (&figures.net_wins, context.screen.path.starts_with(path));
    let name = match column {
        Some(column) => tr!(
            wording,
            "analysis-column",
            column = wording.column_number(column)
        ),
        None if position.disc_count() == 0 => tr!(wording, "tree-card-start"),
        None => tr!(wording, "tree-card-this-position"),
    };
    let is_rough = figures.tally.is_some_and(|tally| tally.is_rough());
    let rough = is_rough.then(|| tr!(wording, "tree-card-rough"));
    let calls = match position.outcome() {
        Some(_) => Some(describe_turn_or_outcome(position, wording)),
        None => (figures.calls.as_ref().zip(figures.tally)).map(|(calls, tally)| {
            let count = plural_selector(tally.calls() as i128, 0);
            tr!(wording, "tree-card-calls", calls = calls, count = count)
        }),
    };
    let net_wins_label = tr!(
        wording,
        "tree-card-net-wins",
        card = &name,
        net_wins = net_wins_text
    );
    let toggle = Message::OpenPath(path[..path.len().saturating_sub(is_open.into())].to_vec());
    let (dispatch, own_path) = (context.dispatch.clone(), path.to_vec());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "ArrowDown" && !is_open {
            event.prevent_default();
            dispatch.send(Message::OpenPath(own_path.clone()));
        } else if move_focus_for_key(&own_path, &event) {
            event.prevent_default();
        }
    };
    html! {
        <button type="button" class="node" id={card_id(path)} aria-expanded={is_open.to_string()} {onkeydown}
            onclick={context.dispatch.on_click(toggle)}
            aria-label={join_labels(&[Some(&net_wins_label), calls.as_ref(), rough.as_ref()])}
            aria-description={describe_board(position, wording)}>
            { text("span", "name", &join_labels(&[Some(&name), rough.as_ref()])) }
            { picture(position, column, &name, wording) }
            <span class="value" style={format!("--characters: {}", net_wins_text.chars().count())}>{ net_wins_text }</span>
            { text("span", "calls", calls.as_deref().unwrap_or("\u{a0}")) }
        </button>
    }
}

fn join_labels(labels: &[Option<&String>]) -> String {
    Vec::from_iter(labels.iter().flatten().map(|label| label.as_str())).join(", ")
}

/// Returns the DOM id of the card at the end of `path`.
fn card_id(path: &[usize]) -> String {
    format!("node-{}", crate::notation::write_columns(path))
}

/// Moves the focus from the card at `path` to a sibling, its parent or its first child, according
/// to the arrow key. Returns whether the key was handled.
fn move_focus_for_key(path: &[usize], event: &KeyboardEvent) -> bool {
    let (parent, column) = path
        .split_last()
        .map_or((path, 0), |(&column, parent)| (parent, column));
    let first_card_among = |parent_path: &[usize], columns: &mut dyn Iterator<Item = usize>| {
        columns
            .map(|column| card_id(&[parent_path, &[column][..]].concat()))
            .find(|id| dom::element(id).is_some())
    };
    let max_columns = crate::rules::Rules::MAX_SIDE;
    let target = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return false,
        "ArrowUp" => Some(card_id(parent)),
        "ArrowDown" => first_card_among(path, &mut (0..max_columns)),
        "ArrowLeft" => first_card_among(parent, &mut (0..column).rev()),
        "ArrowRight" if !path.is_empty() => {
            first_card_among(parent, &mut (column + 1..max_columns))
        }
        _ => return false,
    };
    if let Some(id) = target {
        dom::focus(&id);
        dom::scroll_into_view(&id);
    }
    true
}
