//! How to read the analysis.

use crate::page::components::prelude::*;
use crate::text::Wording;

pub fn help(wording: Wording) -> Html {
    let parts = [
        (
            "The tiles",
            "Each is what the side to move gets from that column, if nobody errs afterwards. “Win in 8” and \
            “Lose in 8” count the winner's own moves. ★ marks the best. A dashed tile is not proven: it guesses which side the column \
            leans to, and ☆ marks the column that the engine would play.",
        ),
        (
            "Why",
            "Tap a tile for its reason, drawn on the board, and for its best line. A threat is an empty cell that would \
            complete a line. The Threats switch marks each with its row, odd or even, and crosses the cell beneath in the colour \
            of the side that must not play there.",
        ),
        (
            "Net wins",
            "Count every way that the game can go on after a column. Net wins is the games that {Red} wins minus \
            those that {Black} wins. Good and bad play count alike, so it does not show the best move. Tree opens the count, move by move.",
        ),
        (
            "The bars",
            "They share one scale: up where {Red} wins more games, down where {Black} does. All the figures are to be \
            multiplied by the power of ten in the label. The % switch shows them as shares of each column's games.",
        ),
        (
            "Exact or estimated",
            "± gives an estimate's 95% margin, and its bar is striped. In rough estimates, the truth may \
            lie outside the margins. ≈ marks an exact count that is rounded to fit. Tap a column's figures for every digit.",
        ),
    ];
    let part = |(title, words)| [text("h3", "", title), text("p", "", &wording.fill(words))];
    parts.into_iter().flat_map(part).collect()
}
