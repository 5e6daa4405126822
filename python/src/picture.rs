//! Draws a board as SVG, for a notebook.

use connect_four::internals::Checkers;
use connect_four::rules::{Cell, Outcome, Player, Position};

/// The distance in pixels from one cell to the next.
const PITCH: usize = 36;
const MARGIN: usize = 6;
const CAPTION_HEIGHT: usize = 44;

/// Draws the board, with a ring on each checker of a winning line or else on `last_move`. The
/// picture has a background of its own, so that it can be read in a dark theme.
pub fn svg(position: &Position, last_move: Option<Cell>) -> String {
    let rules = position.rules();
    let [width, board_height] = [rules.width(), rules.height()].map(|n| n * PITCH + 2 * MARGIN);
    let height = board_height + CAPTION_HEIGHT;
    let centre = |index: usize| MARGIN + index * PITCH + PITCH / 2;
    let circle = |cell: Cell, style: &str| {
        let (x, y) = (centre(cell.column), centre(rules.height() - 1 - cell.row));
        format!(r#"<circle cx="{x}" cy="{y}" {style}/>"#)
    };

    let mut shapes = String::new();
    for cell in Checkers::all_cells(rules) {
        let colour = match position.disc(cell) {
            Some(Player::Red) => "#e0312b",
            Some(Player::Black) => "#222",
            None => "#fff",
        };
        shapes += &circle(cell, &format!(r#"r="15" fill="{colour}""#));
    }
    let mut ringed = position.winning_cells();
    ringed.extend(last_move.filter(|_| position.outcome().is_none()));
    for cell in ringed {
        shapes += &circle(
            cell,
            r##"r="6" fill="none" stroke="#fff" stroke-width="2""##,
        );
    }
    for column in 0..rules.width() {
        let (x, y) = (centre(column), board_height + 16);
        shapes += &format!(r#"<text x="{x}" y="{y}">{column}</text>"#);
    }
    let status = match position.outcome() {
        Some(Outcome::Win(side)) => format!("{side} won"),
        Some(Outcome::Draw) => "Draw".to_owned(),
        None => format!("{} to move", position.to_move()),
    };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{rules}. {status}." font-family="sans-serif" font-size="13" text-anchor="middle" fill="#222">
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
<rect width="{width}" height="{board_height}" rx="8" fill="#3b78dd"/>
{shapes}
<text x="{}" y="{}">{status}</text>
</svg>"##,
        width / 2,
        height - 8
    )
}
