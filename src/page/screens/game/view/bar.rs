//! Draws the games that follow from a column as one split bar: Red's wins, then the draws, then
//! Black's wins.

use crate::analysis::figures::CountFigures;
use crate::page::components::prelude::*;
use crate::rules::Player;
use crate::wording::Wording;

/// The CSS class of each segment of the bar, in the order of [`CountFigures::bar_percentages`].
const SEGMENT_CLASSES: [&str; 3] = ["red", "draws", "black"];

/// Draws the bar under a column. Its length shows how many games that column has, relative to the
/// other columns.
pub fn scaled_bar(figures: &CountFigures) -> Html {
    let length = format!("--length: {:.3}", figures.bar_length);
    bar(figures, Default::default(), Some(length))
}

/// Draws the bar at full length, with each segment's percentage written in it.
pub fn labelled_bar(figures: &CountFigures, wording: Wording) -> Html {
    bar(figures, figures.bar_labels(wording), None)
}

fn bar(figures: &CountFigures, labels: [Option<String>; 3], style: Option<String>) -> Html {
    let parts = SEGMENT_CLASSES
        .into_iter()
        .zip(figures.bar_percentages)
        .zip(labels);
    let segments = parts.map(|((class, percentage), label)| (class, percentage.value, label));
    split_bar(segments, style)
}

/// Describes the bar for screen readers, such as `Red wins 40%, Draws 25%, Black wins 35%.`
pub fn describe_bar(figures: &CountFigures, wording: Wording) -> Option<String> {
    let [red, draws, black] = figures.bar_labels(wording);
    Some(tr!(
        wording,
        "analysis-bar-description",
        side = wording.side(Player::Red),
        other = wording.colour(Player::Black),
        side_share = red?,
        draws_share = draws?,
        other_share = black?
    ))
}

/// Draws the key to the bar's colours, which also shows whether each colour adds to net wins or
/// subtracts from it.
pub fn colour_key(wording: Wording) -> Html {
    let [red, black] =
        Player::BOTH.map(|side| tr!(wording, "analysis-key-wins", side = wording.side(side)));
    html! {
        <>
            { text("span", "key red", &format!("{red} (+)")) }{ " " }
            { text("span", "key draws", &tr!(wording, "quantity-draws")) }{ " " }
            { text("span", "key black", &format!("{black} (−)")) }
        </>
    }
}
