//! Draws a board as a self-contained SVG image, in the light theme's colours.

use crate::page::shared::describe_turn_or_outcome;
use crate::rules::{Checkers, Game, Player};
use crate::text::{Colours, Wording};

const CELL_SIZE_PX: usize = 100;
/// The height of the strip of column numbers above the cells, and of the caption below them.
const TEXT_STRIP_HEIGHT_PX: usize = 50;
const NAME_LINE_HEIGHT_PX: usize = 32;

/// Returns the SVG source for the board of `game`. `names` are Red's and Black's, and may be empty.
pub fn board_svg(game: &Game, names: &[String; 2], wording: Wording) -> String {
    let (position, rules) = (game.position(), game.rules());
    let named_sides = Vec::from_iter(
        Player::BOTH
            .into_iter()
            .filter(|side| !names[side.index()].is_empty()),
    );
    let (width, bottom) = (
        rules.width() * CELL_SIZE_PX + 20,
        rules.height() * CELL_SIZE_PX + 2 * TEXT_STRIP_HEIGHT_PX,
    );
    let height = bottom + named_sides.len() * NAME_LINE_HEIGHT_PX;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' font-size='24' \
        text-anchor='middle' fill='#fff'><rect width='100%' height='100%' fill='#1f5bd0'/><text x='50%' y='{}'>{} · {} in a row</text>",
        bottom - 18,
        describe_turn_or_outcome(position, wording),
        rules.connect()
    );
    for (side, line) in named_sides.into_iter().zip(1..) {
        let (y, name) = (
            bottom - 18 + line * NAME_LINE_HEIGHT_PX,
            html_escape::encode_text(&names[side.index()]),
        );
        svg += &format!(
            "<text x='50%' y='{y}'>{}: {name}</text>",
            wording.colour_name(side)
        );
    }
    let winning_cells = position.winning_cells();
    for cell in Checkers::all_cells(rules) {
        let x = cell.column * CELL_SIZE_PX + CELL_SIZE_PX / 2 + 10;
        let y = bottom - TEXT_STRIP_HEIGHT_PX - cell.row * CELL_SIZE_PX - CELL_SIZE_PX / 2;
        if cell.row == 0 {
            svg += &format!(
                "<text x='{x}' y='36'>{}</text>",
                wording.column_number(cell.column)
            );
        }
        let diamond = "<path d='M0-13 13 0 0 13-13 0z' fill='#aaa'/>";
        let (fill, emblem) = match (position.disc(cell), wording.colours) {
            (None, _) => ("#f3f5fa", ""),
            (Some(Player::Red), _) => (
                "#e0312b",
                "<circle r='16' fill='none' stroke='#fff' stroke-width='5'/>",
            ),
            (_, Colours::Black) => ("#1b1d24", diamond),
            (_, Colours::Yellow) => ("#f5c211", diamond),
        };
        let is_ringed = winning_cells.contains(&cell) || game.last_move() == Some(cell);
        let ring = if is_ringed { "#fff" } else { "none" };
        svg += &format!(
            "<g transform='translate({x} {y})'><circle r='41' fill='{fill}' stroke='{ring}' stroke-width='6'/>{emblem}</g>"
        );
    }
    svg + "</svg>"
}
