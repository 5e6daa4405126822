//! The board component, which draws a position with its marks and reports the column that is
//! picked. Without an `on_move` callback it is a static picture.

use crate::catalogue::tr;
use crate::page::browser::dom;
use crate::page::shared::{Mark, describe_cell};
use crate::rules::{Cell, Player, Position};
use crate::wording::Wording;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// Everything that is drawn on the board besides the position's checkers.
#[derive(Clone, Default, PartialEq)]
pub struct BoardMarks {
    pub last_move: Option<Cell>,
    /// Whether the last checker is animated as falling.
    pub is_checker_falling: bool,
    /// Whether the last move of a live game has yet to reach the server.
    pub is_last_move_unsent: bool,
    /// Whether to show where the next checker would land.
    pub shows_drop_preview: bool,
    pub hinted_column: Option<usize>,
    /// The column in which a move was just refused, and a counter that changes with each refusal so
    /// that the column shakes again.
    pub refused_column: Option<(usize, u32)>,
    pub cell_marks: Vec<(Cell, Mark)>,
}

impl BoardMarks {
    fn marks_at(&self, cell: Cell) -> impl Iterator<Item = Mark> {
        let marks = self.cell_marks.iter();
        marks.filter_map(move |&(at, mark)| (at == cell).then_some(mark))
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    #[prop_or_default]
    pub marks: BoardMarks,
    #[prop_or_default]
    pub on_move: Option<Callback<usize>>,
    /// Called with the description of the cell that the arrow keys have reached, for screen
    /// readers.
    #[prop_or_default]
    pub on_announce_cell: Callback<String>,
    #[prop_or_default]
    pub id: Option<&'static str>,
    pub label: AttrValue,
    pub wording: Wording,
}

/// The state that the board component keeps between events.
#[derive(Default)]
struct BoardComponentState {
    node: NodeRef,
    /// The row of the cell that was last announced to screen readers after an arrow key.
    last_announced_row: std::cell::Cell<Option<usize>>,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let state = use_memo((), |()| BoardComponentState::default());
    let rules = props.position.rules();
    let is_picture = props.on_move.is_none();
    let live_class = props.marks.shows_drop_preview.then_some("live");
    let class = classes!("board", is_picture.then_some("picture"), live_class);
    html! {
        <div id={props.id} {class} ref={state.node.clone()} role={if is_picture { "img" } else { "group" }}
            aria-label={props.label.clone()} tabindex={(!is_picture).then_some("-1")}
            style={format!("--columns: {}", rules.width())}>
            { for (0..rules.width()).map(|index| column(props, &state, index)) }
            if !is_picture { { winning_lines(&props.position) } }
        </div>
    }
}

fn column(props: &Props, state: &Rc<BoardComponentState>, column: usize) -> Html {
    let (position, marks) = (&props.position, &props.marks);
    let height = position.rules().height();
    let number = props.wording.column_number(column);
    let label = match height - position.column_height(column) {
        0 => tr!(props.wording, "board-column-full", column = number),
        free => tr!(
            props.wording,
            "board-column-free",
            column = number,
            count = free
        ),
    };
    // The CSS has the shake animation under two names. Alternating between them restarts it when
    // the same column is refused again.
    let refusal = marks
        .refused_column
        .filter(|&(refused, _)| refused == column);
    let shake = refusal.map(|(_, count)| ["refused", "refused again"][count as usize % 2]);
    let hinted = (marks.hinted_column == Some(column)).then_some("hinted");
    let winning = position.winning_cells();
    html! {
        <div class={classes!("column", shake, hinted)} data-number={number.to_string()}>
            if props.on_move.is_some() {
                <button type="button" aria-label={label}
                    onclick={column_callback(props, state, column, handle_column_click)}
                    onkeydown={column_callback(props, state, column, handle_column_key)}>
                    <span>{ number }</span>
                </button>
            }
            { for (0..height).map(|row| cell(props, Cell { column, row }, &winning)) }
        </div>
    }
}

/// Draws one cell with its checker and its marks. `winning` lists the cells of every completed
/// line.
fn cell(props: &Props, cell: Cell, winning: &[Cell]) -> Html {
    let (position, marks) = (&props.position, &props.marks);
    let is_last = marks.last_move == Some(cell);
    let winning = winning.contains(&cell).then_some("winning");
    let class = classes!("cell", is_last.then_some("last"), winning);
    let fall = is_last.then(|| format!("--fall: {}", position.rules().height() - cell.row));
    let label = props.on_move.is_some().then(|| cell_label(props, cell));
    html! {
        <div {class} role={label.is_some().then_some("img")} aria-label={label} style={fall}>
            <span class={checker_classes(props, cell)}></span>
            { for marks.marks_at(cell).map(|mark| mark_symbol(mark, props.wording)) }
        </div>
    }
}

/// Returns the CSS classes of the cell's checker, or of the preview of the next checker. They are
/// empty if the cell shows neither.
fn checker_classes(props: &Props, cell: Cell) -> Classes {
    let (position, marks) = (&props.position, &props.marks);
    if let Some(side) = position.disc(cell) {
        let is_last = marks.last_move == Some(cell);
        let falling = (is_last && marks.is_checker_falling).then_some("falling");
        let unsent = (is_last && marks.is_last_move_unsent).then_some("unsent");
        classes!("disc", side.lowercase_name(), falling, unsent)
    } else if marks.shows_drop_preview && position.landing(cell.column) == Ok(cell) {
        classes!("disc", "preview", position.to_move().lowercase_name())
    } else {
        classes!()
    }
}

fn cell_label(props: &Props, cell: Cell) -> String {
    let (marks, wording) = (&props.marks, props.wording);
    let mut labels = vec![describe_cell(
        &props.position,
        cell,
        marks.last_move,
        wording,
    )];
    if marks.is_last_move_unsent && marks.last_move == Some(cell) {
        labels.push(tr!(wording, "cell-not-sent"));
    }
    labels.extend(marks.marks_at(cell).map(|mark| mark.describe(wording)));
    labels.join(", ")
}

fn mark_symbol(mark: Mark, wording: Wording) -> Html {
    let (kind, side, sign) = match mark {
        Mark::Threat(side, true) => ("threat", Some(side), tr!(wording, "mark-odd")),
        Mark::Threat(side, false) => ("threat", Some(side), tr!(wording, "mark-even")),
        Mark::CellToAvoid(side) => ("avoid", Some(side), "✕".to_owned()),
        Mark::DecisiveThreat(side) => ("decisive", Some(side), "!".to_owned()),
        Mark::LineMove(side, number) => ("ghost", Some(side), number.to_string()),
        Mark::Highlighted => ("highlighted", None, String::new()),
        Mark::BetterMove => ("best-cell", None, "★".to_owned()),
        Mark::Grade(grade) if grade.is_error() => ("grade error", None, grade.symbol().to_owned()),
        Mark::Grade(grade) => ("grade", None, grade.symbol().to_owned()),
    };
    html! { <span class={classes!("mark", kind, side.map(Player::lowercase_name))} data-sign={sign}></span> }
}

/// Draws a stroke through each winning line. The CSS animates each stroke from one end to the
/// other.
fn winning_lines(position: &Position) -> Html {
    let rules = position.rules();
    // The centre of the cell at `index` in a row or column of `cells` cells, as a CSS percentage.
    let percent =
        |index: usize, cells: usize| format!("{:.1}%", 100.0 * (index as f64 + 0.5) / cells as f64);
    let x = |cell: Cell| percent(cell.column, rules.width());
    let y = |cell: Cell| percent(rules.height() - 1 - cell.row, rules.height());
    let strokes = winning_line_ends(position)
        .into_iter()
        .map(|(first, last)| {
            html! { <line x1={x(first)} y1={y(first)} x2={x(last)} y2={y(last)} pathLength="1" /> }
        });
    html! { <svg class="strokes" aria-hidden="true">{ for strokes }</svg> }
}

/// Returns the first and last cells of each winning line. A line that is longer than the rules
/// require counts once.
fn winning_line_ends(position: &Position) -> Vec<(Cell, Cell)> {
    let winning = position.winning_cells();
    let winning_neighbour = |cell: Cell, across: isize, up: isize| {
        let next = Cell {
            column: cell.column.checked_add_signed(across)?,
            row: cell.row.checked_add_signed(up)?,
        };
        winning.contains(&next).then_some(next)
    };
    let mut ends = Vec::new();
    for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        for &first in &winning {
            let starts_line = winning_neighbour(first, -across, -up).is_none();
            if !starts_line {
                continue;
            }
            let (mut last, mut length) = (first, 1);
            while let Some(next) = winning_neighbour(last, across, up) {
                last = next;
                length += 1;
            }
            if length >= position.rules().connect() {
                ends.push((first, last));
            }
        }
    }
    ends
}

fn column_callback<E: 'static>(
    props: &Props,
    state: &Rc<BoardComponentState>,
    column: usize,
    handler: ColumnEventHandler<E>,
) -> Callback<E> {
    let (props, state) = (props.clone(), state.clone());
    Callback::from(move |event| _ = handler(&props, &state, column, &event))
}

/// A function that handles an event on the column with the given index.
type ColumnEventHandler<E> = fn(&Props, &BoardComponentState, usize, &E) -> Option<()>;

fn handle_column_click(
    props: &Props,
    state: &BoardComponentState,
    column: usize,
    event: &MouseEvent,
) -> Option<()> {
    if event.detail() > 0 {
        // After a click or a tap, move the focus from the column to the whole board, so that the
        // arrow keys step through the game's moves instead of choosing a column.
        dom::focus_without_scrolling(&state.node.cast()?);
    }
    props.on_move.as_ref()?.emit(column);
    Some(())
}

/// Left and Right move the focus between columns. Up and Down announce the column's cells to screen
/// readers.
fn handle_column_key(
    props: &Props,
    state: &BoardComponentState,
    column: usize,
    event: &KeyboardEvent,
) -> Option<()> {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    let (rules, last_row) = (props.position.rules(), state.last_announced_row.take());
    let (column, row) = match event.key().as_str() {
        "ArrowLeft" => (column.saturating_sub(1), last_row),
        "ArrowRight" => ((column + 1).min(rules.width() - 1), last_row),
        "ArrowUp" => (column, Some(last_row.map_or(0, |row| row + 1))),
        "ArrowDown" => (
            column,
            Some(last_row.map_or(0, |row| row.saturating_sub(1))),
        ),
        _ => return None,
    };
    event.prevent_default();
    let board = state.node.cast::<HtmlElement>()?;
    let buttons = board.query_selector_all("button").ok()?;
    dom::focus_without_scrolling(buttons.get(column as u32)?.unchecked_ref());
    let row = row?.min(rules.height() - 1);
    state.last_announced_row.set(Some(row));
    props
        .on_announce_cell
        .emit(cell_label(props, Cell { column, row }));
    Some(())
}
