//! Draws a board as a self-contained SVG image, in the light theme's colours.

use crate::catalogue::tr;
use crate::notation::pgn::{Annotation, MoveMark};
use crate::page::route::LinkedGame;
use crate::page::shared::{describe_turn_or_outcome, wrap_and_shorten};
use crate::rules::{Checkers, Game, Player};
use crate::wording::{Colours, Wording};

const CELL_SIZE_PX: usize = 100;
/// The height of the strip of column numbers above the cells, and of the caption below them.
const TEXT_STRIP_HEIGHT_PX: usize = 50;
const LINE_HEIGHT_PX: usize = 32;
const FONT_SIZE_PX: usize = 24;
/// A generous guess at the average width of a character, as a percentage of the font size.
const CHARACTER_WIDTH_PERCENT: usize = 60;
const MAX_TITLE_LINES: usize = 2;
const MAX_NOTE_LINES: usize = 8;

/// Returns the SVG source for the board of `game`. `linked` gives the names, the title and the note
/// that go under the board.
pub fn board_svg(game: &Game, linked: Option<&LinkedGame>, wording: Wording) -> String {
    let (position, rules) = (game.position(), game.rules());
    let lines = caption_lines(game, linked, wording);
    let (width, bottom) = (
        rules.width() * CELL_SIZE_PX + 20,
        rules.height() * CELL_SIZE_PX + 2 * TEXT_STRIP_HEIGHT_PX,
    );
    let height = bottom + (lines.len() - 1) * LINE_HEIGHT_PX;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' \
        font-size='{FONT_SIZE_PX}' text-anchor='middle' fill='#fff'><rect width='100%' height='100%' fill='#1f5bd0'/>"
    );
    for (index, line) in lines.iter().enumerate() {
        let y = bottom - 18 + index * LINE_HEIGHT_PX;
        svg += &centred_text(line, y, rules.width() * CELL_SIZE_PX);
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

/// Returns the lines of text under the board. There is always at least one.
fn caption_lines(game: &Game, linked: Option<&LinkedGame>, wording: Wording) -> Vec<String> {
    let rules = game.rules();
    let status = [
        describe_turn_or_outcome(game.position(), wording),
        tr!(wording, "picture-line-length", length = rules.connect()),
    ];
    let mut lines = vec![status.join(" · ")];
    let Some(LinkedGame { names, notes, .. }) = linked else {
        return lines;
    };
    let columns = rules.width() * CELL_SIZE_PX * 100 / (FONT_SIZE_PX * CHARACTER_WIDTH_PERCENT);
    lines.extend(wrap_and_shorten(&notes.title, columns, MAX_TITLE_LINES));
    for (side, name) in Player::BOTH.into_iter().zip(names) {
        if !name.is_empty() {
            let colour = wording.colour(side);
            lines.push(tr!(wording, "picture-player", colour = colour, name = name));
        }
    }
    if let Some(Annotation { note, mark }) = notes.annotations.get(game.moves()) {
        let text = format!("{} {note}", mark.map_or("", MoveMark::symbol));
        lines.extend(wrap_and_shorten(text.trim(), columns, MAX_NOTE_LINES));
    }
    lines
}

/// Returns an SVG element for one line of text. SVG does not wrap text, so a line that might be
/// wider than `max_width` gets a smaller font.
fn centred_text(text: &str, y: usize, max_width: usize) -> String {
    let width_percent = text.chars().count().max(1) * CHARACTER_WIDTH_PERCENT;
    let font_size = FONT_SIZE_PX.min(100 * max_width / width_percent);
    let text = html_escape::encode_text(text);
    format!("<text x='50%' y='{y}' font-size='{font_size}'>{text}</text>")
}
