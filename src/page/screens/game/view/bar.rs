//! A column's games as one bar: Red's wins, then the draws, then Black's wins.

use crate::analysis::figures::{BAR_PARTS, Figures, bar_label};
use crate::page::components::prelude::*;
use crate::rules::Player;
use crate::text::Wording;

/// The class of each part, in the order of [`BAR_PARTS`].
const CLASSES: [&str; 3] = ["red", "draws", "black"];
/// The least percentage of a bar that has room for its label.
const LABELLED_PERCENT: f64 = 22.0;

pub fn plain(figures: &Figures) -> Html {
    bar(figures, false)
}

/// The bar with each part's percentage written in it.
pub fn labelled(figures: &Figures) -> Html {
    bar(figures, !figures.tally.is_rough())
}

fn bar(figures: &Figures, has_labels: bool) -> Html {
    let parts = CLASSES.into_iter().zip(figures.bar).map(|(class, part)| {
        let label = bar_label(part).filter(|_| has_labels && part.value >= LABELLED_PERCENT);
        let width = format!("flex-grow: {:.2}", part.value.max(0.0));
        html! { <span {class} style={width} data-label={label}></span> }
    });
    html! { <span class="split-bar" aria-hidden="true">{ for parts }</span> }
}

/// The bar for a screen reader, such as `Red wins 40%, Draws 25%, Black wins 35%`.
pub fn words(figures: &Figures, wording: Wording) -> Option<String> {
    let parts = BAR_PARTS.into_iter().zip(figures.bar);
    let parts =
        parts.map(|(name, part)| Some(format!("{} {}", name.label(wording), bar_label(part)?)));
    Some(parts.collect::<Option<Vec<_>>>()?.join(", ")).filter(|_| !figures.tally.is_rough())
}

/// What the bar's colours stand for, written as the sum that gives net wins.
pub fn key(wording: Wording) -> Html {
    let [red, black] = match wording.you {
        None => ["Red's wins".to_owned(), wording.whose(Player::Black)],
        Some(Player::Red) => ["Your wins", "computer's"].map(str::to_owned),
        Some(Player::Black) => ["Computer's wins", "yours"].map(str::to_owned),
    };
    html! {
        <>
            { text("span", "key red", &red) }{ " minus " }{ text("span", "key black", &black) }
            { " · " }{ text("span", "key draws", "draws") }
        </>
    }
}
