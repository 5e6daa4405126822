//! Draws the help dialog that explains how to read the analysis.

use crate::page::components::prelude::*;
use crate::text::Wording;

pub fn help(wording: Wording) -> Html {
    let sections = [
        (
            "Net wins",
            "Play a column, and count every way that the game can go on. Net wins is the games that {Red} wins minus \
            those that {Black} wins. Bad games count as much as good ones, so it does not show the best move. “Top” \
            marks the best net wins for the side to move. If that move is a mistake, it is marked “trap” instead.",
        ),
        (
            "The word and the bar",
            "Read each figure with the word beneath it, such as million. Each larger word is a thousand times the last: \
            million, billion, trillion, quadrillion, quintillion, sextillion, septillion. The bar splits the column's games \
            into {Red}'s wins, draws and {Black}'s wins. Net wins is the difference between its two ends. A \
            column with fewer games has a shorter bar.",
        ),
        (
            "Exact or estimated",
            "Where there are too many games to count in time, the figures are estimates. The true figure is within \
            the ± margin 19 times in 20; less often if they are called rough. Tap a figure for all its digits.",
        ),
        (
            "Perfect play",
            "What the side to move gets from each column if nobody makes a mistake. “Win in 8” and “Lose in 8” count the \
            winner's own moves, and ★ marks the best. A dashed tile is only a guess, and ☆ marks the column that the computer would play.",
        ),
        (
            "Threats",
            "A threat is an empty cell that would complete a line. The Threats button marks each with its row, odd or even. \
            A cross beneath one has the colour of the side that must not play there. A ! is a winning cell that a sentence speaks of.",
        ),
    ];
    let draw_section = |(title, template)| {
        [
            text("h3", "", title),
            text("p", "", &wording.fill_template(template)),
        ]
    };
    sections.into_iter().flat_map(draw_section).collect()
}
