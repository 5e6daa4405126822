//! Turns arrays, blank cells and one-line forms into lines with a word for each cell.

use super::{symbols, words};
use crate::notation::error::Cause;
use crate::notation::text::is_quote;

const WALLS: [char; 4] = ['|', '│', '┃', '║'];
const OPENING: &str = "[({";
const CLOSING: &str = "])}";

/// `text` with a visible symbol in each blank cell, if that is how it writes empty ones.
pub(super) fn show_blanks(text: &str) -> String {
    let mut text = text.to_owned();
    for blank in ["' '", "\" \"", "''", "\"\""] {
        for before in [",", ", ", "[", "{", "("] {
            text = text.replace(&format!("{before}{blank}"), &format!("{before}␣"));
        }
    }
    let text = text.replace("[ ]", "[␣]").replace("( )", "(␣)");
    let mut fenced = WALLS.into_iter().chain([',', ';', '\t']);
    let shown = fenced.find_map(|fence| show_cells(&text, |line| fenced_cells(line, fence)));
    shown
        .or_else(|| show_cells(&text, spaced_cells))
        .unwrap_or(text)
}

/// The cells of a row with `fence` between them, such as `| |O| |` or `,O,`.
fn fenced_cells(line: &str, fence: char) -> Option<Vec<String>> {
    let fields = Vec::from_iter(line.split(fence).map(|field| field.trim().to_owned()));
    match &fields[..] {
        _ if line.contains(['-', '─', '=', '[', '{', '(']) => None,
        [_, cells @ .., _] if WALLS.contains(&fence) => (cells.len() >= 3).then(|| cells.to_vec()),
        cells => (cells.len() >= 3 && !cells.concat().contains(' ')).then_some(fields),
    }
}

/// The cells of a row such as `|   O   |`, which has a space on each side of every cell.
fn spaced_cells(line: &str) -> Option<Vec<String>> {
    let [_, inside, _] = *Vec::from_iter(line.split(WALLS)) else {
        return None;
    };
    let cells = inside
        .chars()
        .skip(1)
        .step_by(2)
        .map(|cell| cell.to_string().trim().to_owned());
    // Seven characters, or 21, are more likely seven cells that are spaced otherwise.
    let is_spaced = inside.chars().count() % 2 == 1 && inside.chars().step_by(2).all(|c| c == ' ');
    Some(Vec::from_iter(cells)).filter(|cells| is_spaced && (4..10).contains(&cells.len()))
}

/// `None` unless three lines or more have cells, and their empty ones are blank.
fn show_cells(text: &str, cells_of: impl Fn(&str) -> Option<Vec<String>>) -> Option<String> {
    let rows = Vec::from_iter(text.lines().filter_map(&cells_of));
    let symbol = |field: &String| symbols::of_word(field.trim_matches(is_quote));
    let cells = Vec::from_iter(rows.iter().flatten().filter_map(symbol));
    if rows.len() < 3 || !rows.iter().flatten().any(String::is_empty) {
        return None;
    }
    let alphabet = symbols::Alphabet::nearest(&cells);
    let [one, other] = alphabet
        .sides
        .map(|side| cells.iter().filter(|&&cell| cell == side).count());
    // Where empty cells have a symbol, a blank is only a spreadsheet's padding.
    let has_empties = cells.iter().any(|&cell| alphabet.is_empty(cell))
        || one.abs_diff(other) > 1 && alphabet.sides.contains(&'0');
    let visible = |cell: String| {
        if cell.is_empty() {
            "␣".to_owned()
        } else {
            cell
        }
    };
    let shown = |line: &str| match cells_of(line) {
        Some(cells) => Vec::from_iter(cells.into_iter().map(visible)).join(" "),
        None => line.to_owned(),
    };
    (!has_empties).then(|| Vec::from_iter(text.lines().map(shown)).join("\n"))
}

/// An array's innermost lists, each as a line, with the text between them as other lines.
pub(super) struct Array {
    pub lines: Vec<String>,
    /// The places of the lists among the lines.
    pub lists: Vec<usize>,
}

/// `None` if `text` has no list of three words or more.
pub(super) fn array(text: &str) -> Option<Result<Array, Cause>> {
    let text = unwrap_values(text);
    let mut array = Array {
        lines: Vec::new(),
        lists: Vec::new(),
    };
    let (mut done, mut opened, mut depth) = (0, None, 0_i32);
    for (at, c) in text.char_indices() {
        if OPENING.contains(c) {
            (opened, depth) = (Some(at + 1), depth + 1);
        } else if CLOSING.contains(c) {
            depth -= 1;
            if let Some(from) = opened.take().filter(|&from| is_list(&text[from..at])) {
                array
                    .lines
                    .extend(text[done..from].lines().map(str::to_owned));
                array.lists.push(array.lines.len());
                array.lines.push(text[from..at].replace('\n', " "));
                done = at;
            }
        }
    }
    array.lines.extend(text[done..].lines().map(str::to_owned));
    // What follows a list on its line begins with the bracket, which would hide that it is a comment.
    for (_, line) in array
        .lines
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| array.lists.binary_search(index).is_err())
    {
        *line = line
            .trim_matches(|c| " ,;".contains(c) || OPENING.contains(c) || CLOSING.contains(c))
            .to_owned();
    }
    (!array.lists.is_empty()).then_some(if depth > 0 {
        Err(Cause::Unclosed)
    } else {
        Ok(array)
    })
}

fn is_list(text: &str) -> bool {
    let cells = words::split(text).into_iter().flat_map(words::symbols_of);
    let (known, other): (Vec<char>, Vec<char>) =
        cells.partition(|&symbol| symbols::is_known(symbol));
    known.len() >= 2 && known.len() + other.len() >= 3 && other.len() <= known.len() / 2
}

/// `Some(Red)` as `Red`, `np.int8(1)` as `1`, and `Cell::Red` as `Cell.Red`.
fn unwrap_values(text: &str) -> String {
    let text = text.replace("::", ".");
    let mut plain = String::new();
    let mut rest = &text[..];
    while let Some((before, after)) = rest.split_once('(') {
        let name = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.');
        match after.split_once(')').filter(|(value, _)| {
            name.len() < before.len() && symbols::of_word(value.trim_matches(is_quote)).is_some()
        }) {
            Some((value, after)) => (plain, rest) = (plain + name + value, after),
            None => (plain, rest) = (plain + before + "(", after),
        }
    }
    plain + rest
}

/// The rows in one line or list, if slashes or semicolons part them or each is a word; then any other words.
pub(super) fn rows_in_line(line: &str) -> Option<Vec<String>> {
    let all = words::split(line);
    if let Some(board) = all.iter().find(|word| word.matches('/').count() >= 2) {
        // As in chess's FEN, a number is a run of empty cells, and the next word is the side to move.
        let counts_empties = !board.contains(['0', '.', '_', '-']) || board.contains("10");
        let expand = |row: &str| -> String {
            let run = |c: char| {
                c.to_digit(10)
                    .filter(|_| counts_empties)
                    .map_or(c.to_string(), |count| ".".repeat(count as usize))
            };
            row.replace("10", if counts_empties { "55" } else { "10" })
                .chars()
                .map(run)
                .collect()
        };
        let mut others = all.iter().filter(|word| *word != board);
        let turn = others
            .clone()
            .next()
            .filter(|word| symbols::of_word(word).is_some_and(|symbol| !symbol.is_ascii_digit()))
            .map(|word| format!("{word} to move"));
        let rest: Vec<&str> = others
            .by_ref()
            .skip(usize::from(turn.is_some()))
            .copied()
            .collect();
        let note = (!rest.is_empty()).then(|| format!("# then {}", rest.join(" then ")));
        return Some(
            board
                .split('/')
                .map(expand)
                .chain(turn)
                .chain(note)
                .collect(),
        );
    }
    let parts: Vec<&str> = line.split([';', '/']).collect();
    if parts
        .iter()
        .filter(|part| words::split(part).len() >= 3)
        .count()
        >= 3
    {
        return Some(parts.into_iter().map(str::to_owned).collect());
    }
    let is_row = |word: &&str| symbols::of_word(word).is_none() && word.chars().count() >= 3;
    (all.len() >= 3 && all.iter().all(is_row)).then(|| all.into_iter().map(str::to_owned).collect())
}
