//! The move list: the game, with each variation after the move that it stands beside.

use super::Dispatch;
use super::widgets::{colour_class, text};
use crate::record::{Branch, Step};
use crate::rules::Rules;
use crate::state::Action;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub outline: Branch,
    /// The moves on the board.
    pub shown: Vec<usize>,
    pub dispatch: Dispatch,
}

/// A component, so that a large tree is not drawn again for every reply of a worker.
#[component]
pub fn Moves(props: &Props) -> Html {
    match props.outline.moves.is_empty() && props.outline.branches.is_empty() {
        true => text("p", "fine", "No moves yet."),
        false => branch(props, &props.outline),
    }
}

fn branch(props: &Props, branch: &Branch) -> Html {
    let mut items = Vec::new();
    for index in branch.shared.unwrap_or(0)..=branch.moves.len() {
        items.extend(
            branch
                .moves
                .get(..=index)
                .map(|moves| entry(props, moves, branch.shared.is_some())),
        );
        let beside = branch
            .branches
            .iter()
            .filter(|other| other.shared == Some(index));
        items.extend(
            beside.map(|other| html! { <li class="variation">{ self::branch(props, other) }</li> }),
        );
    }
    html! { <ol aria-label={branch.shared.map(|_| "Variation")}>{ for items }</ol> }
}

fn entry(props: &Props, moves: &[usize], is_variation: bool) -> Html {
    let number = moves.len();
    let (side, column) = (props.rules.side_after(number - 1), moves[number - 1] + 1);
    let kind = if is_variation {
        "Variation, move"
    } else {
        "Move"
    };
    html! {
        <li>
            <button type="button" class={classes!(colour_class(side), props.shown.starts_with(moves).then_some("on-board"))}
                aria-label={format!("{kind} {number}: {side} plays {column}")}
                aria-current={(props.shown == moves).then_some("step")}
                onclick={props.dispatch.on(Action::Step(Step::To(moves.to_vec())))}>
                { text("small", "", &format!("{number}.")) }
                { text("b", "", &column.to_string()) }
            </button>
        </li>
    }
}
