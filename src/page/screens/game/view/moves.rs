//! Draws the move list: the game's moves, with their marks and notes, and each variation listed after
//! the move that it replaces.

use super::notes::mark_label;
use super::{GameViewContext, Message};
use crate::notation::pgn::Annotations;
use crate::page::components::prelude::*;
use crate::page::record::{CursorStep, OutlineBranch};
use crate::page::shared::excerpt;
use crate::review::{Grade, Judgement};
use crate::rules::Rules;
use crate::wording::Wording;

pub fn view(context: &GameViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let (record, shown) = (shared.game.record(), screen.board.moves().to_vec());
    let judgements = screen
        .review_results(shared)
        .into_iter()
        .flat_map(|review| &review.judgements);
    let grade = |judgement: &Option<Judgement>| judgement.as_ref()?.grade;
    let step = |icon, label: String, step: CursorStep| {
        let onclick = record
            .cursor_after(&step)
            .map(|_| dispatch.on_click(Message::Step(step)));
        icons::button(icon, &label, "repeats", onclick)
    };
    html! {
        if !record.cursor.line.is_empty() || record.tree.variation_move_count() > 0 {
            <section class="moves" aria-label={tr!(wording, "game-moves")}>
                { step(icons::BACK, tr!(wording, "game-previous-move"), CursorStep::Back) }
                <MoveList rules={screen.board.rules()} outline={record.tree.outline_near(&shown)} moves_on_board={shown} grades={judgements.map(grade).collect::<Vec<_>>()}
                    annotations={record.annotations()} is_beside_analysis={screen.shows_analysis()} omits_distant_variations={record.tree.is_too_large_to_list()} {wording} dispatch={dispatch.clone()} />
                { step(icons::FORWARD, tr!(wording, "game-next-move"), CursorStep::Forward) }
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    rules: Rules,
    outline: OutlineBranch,
    /// Whether `outline` omits the variations that are far from the position on the board.
    omits_distant_variations: bool,
    /// Whether the analysis is visible, which leaves less room for the list.
    is_beside_analysis: bool,
    /// The moves that lead to the position on the board.
    moves_on_board: Vec<usize>,
    /// In a review, the grade of each of the game's moves.
    grades: Vec<Option<Grade>>,
    annotations: Annotations,
    wording: Wording,
    dispatch: Dispatch<Message>,
}

/// Draws the list of moves. It is a separate component so that Yew does not render a large tree
/// again for every reply from a worker.
#[component]
fn MoveList(props: &Props) -> Html {
    let node = use_node_ref();
    let list = node.clone();
    let scroll_triggers = (
        props.moves_on_board.clone(),
        props.is_beside_analysis,
        props.grades.iter().flatten().count(),
        props.annotations.len(),
    );
    use_effect_with(scroll_triggers, move |_| _ = scroll_to_current_move(&list));
    html! {
        <div class="list" ref={node}>
            { branch(props, &props.outline) }
            if props.omits_distant_variations { { text("p", "fine", &tr!(props.wording, "game-moves-omitted")) } }
        </div>
    }
}

/// Scrolls the list, but not the page, to centre the move that is on the board.
fn scroll_to_current_move(list: &NodeRef) -> Option<()> {
    let list = list.cast::<web_sys::Element>()?;
    let first = list.first_element_child()?.first_element_child();
    let current = list.query_selector("[aria-current]").ok()?.or(first)?;
    let [outer, inner] = [&list, &current].map(|element| element.get_bounding_client_rect());
    list.scroll_by_with_x_and_y(
        inner.x() - outer.x() + (inner.width() - outer.width()) / 2.0,
        inner.y() - outer.y() + (inner.height() - outer.height()) / 2.0,
    );
    Some(())
}

fn branch(props: &Props, branch: &OutlineBranch) -> Html {
    let mut items = Vec::new();
    if branch.shared_move_count.is_none() {
        items.extend(note_excerpt(props, &[]));
    }
    for index in branch.shared_move_count.unwrap_or(0)..=branch.moves.len() {
        let moves = branch.moves.get(..=index);
        let is_variation = branch.shared_move_count.is_some();
        items.extend(moves.map(|moves| move_button(props, moves, is_variation)));
        items.extend(moves.and_then(|moves| note_excerpt(props, moves)));
        for other in branch
            .branches
            .iter()
            .filter(|other| other.shared_move_count == Some(index))
        {
            items.push(html! { <li class="variation">{ self::branch(props, other) }</li> });
        }
    }
    let label = branch
        .shared_move_count
        .map(|_| tr!(props.wording, "game-variation"));
    html! { <ol aria-label={label}>{ for items }</ol> }
}

fn move_button(props: &Props, moves: &[usize], is_variation: bool) -> Html {
    let (wording, number) = (props.wording, moves.len());
    let side = props.rules.side_to_move_after(number - 1);
    let column = wording.column_number(moves[number - 1]);
    let judgement = props.grades.get(number - 1).filter(|_| !is_variation);
    let grade = judgement.copied().flatten();
    let mark = props
        .annotations
        .get(moves)
        .and_then(|annotation| annotation.mark);
    // A mark that only repeats the review's grade is left out while the review is open.
    let mark = mark.filter(|mark| grade.is_none_or(|grade| grade.symbol() != mark.symbol()));
    let colour = wording.colour(side);
    let mut labels = vec![match is_variation {
        true => tr!(
            wording,
            "game-variation-move-label",
            number = number,
            colour = colour,
            column = column
        ),
        false => tr!(
            wording,
            "game-move-label",
            number = number,
            colour = colour,
            column = column
        ),
    }];
    labels.extend(grade.map(|grade| grade.label(wording)));
    labels.extend(mark.map(|mark| mark_label(mark, wording)));
    html! {
        <li>
            <button type="button" class={classes!(side.lowercase_name(), props.moves_on_board.starts_with(moves).then_some("on-board"))}
                aria-label={labels.join(", ")}
                aria-current={(props.moves_on_board == moves).then_some("step")}
                onclick={go_to_on_click(moves, &props.dispatch)}>
                { text("small", "", &tr!(wording, "game-move-number", number = number)) }
                { text("b", "", &column.to_string()) }
                if let Some(grade) = grade { { text("i", if grade.is_error() { "error" } else { "" }, grade.symbol()) } }
                if let Some(mark) = mark { { text("i", "annotated", mark.symbol()) } }
            </button>
        </li>
    }
}

/// Draws the start of the note on the position after `moves`, if it has one. The whole note is in
/// the field under the list, once that position is on the board.
fn note_excerpt(props: &Props, moves: &[usize]) -> Option<Html> {
    let note = &props.annotations.get(moves)?.note;
    (!note.is_empty()).then(|| {
        html! { <li class="note"><button type="button" dir="auto" onclick={go_to_on_click(moves, &props.dispatch)}>{ excerpt(note) }</button></li> }
    })
}

/// Returns a click handler that shows the position after `moves`, and scrolls to the board.
pub fn go_to_on_click(moves: &[usize], dispatch: &Dispatch<Message>) -> OnClick {
    let go_to_move = Message::Step(CursorStep::ToMoves(moves.to_vec()));
    dispatch.callback(move |_| {
        dom::scroll_into_view("board");
        go_to_move.clone()
    })
}
