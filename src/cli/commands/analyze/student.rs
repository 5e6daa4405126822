//! Reads the classic layout as students' programs print it: in any case, spacing and company.

use crate::cli::input::Lines;
use crate::notation::{MAX_BYTES, tidy};
use crate::text::figure::Quantity;
use std::fs::File;
use std::io;
use std::path::Path;

/// What a file says of one column.
pub struct Block {
    /// As written.
    pub column: usize,
    pub figures: Vec<(Quantity, i128)>,
}

/// How the label of each figure but net wins may end, in lower case and without spaces.
const LABELS: [(&str, Quantity); 7] = [
    ("calls", Quantity::Calls),
    ("redwins", Quantity::RedWins),
    ("bluewins", Quantity::BlackWins),
    ("blackwins", Quantity::BlackWins),
    ("yellowwins", Quantity::BlackWins),
    ("draws", Quantity::Draws),
    ("ties", Quantity::Draws),
];

pub fn read_file(path: &Path) -> Result<Vec<Block>, String> {
    let name = crate::printable::only_printable(&path.to_string_lossy());
    let text = text_of(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    read(&text).map_err(|why| format!("{name}: {why}"))
}

fn text_of(path: &Path) -> io::Result<String> {
    let mut lines = match path == Path::new("-") {
        true => Lines::decoding(io::stdin())?,
        false => Lines::decoding(File::open(path)?)?,
    };
    let mut text = String::new();
    while let Some(line) = lines.next_line()? {
        text += &(line + "\n");
        if text.len() > 16 * MAX_BYTES {
            return Err(io::Error::other(
                "it is over 1 MB, where one report takes a few lines",
            ));
        }
    }
    Ok(tidy(&text).replace(['−', '–'], "-").to_lowercase())
}

fn read(text: &str) -> Result<Vec<Block>, String> {
    let mut blocks: Vec<Block> = Vec::new();
    for (line, words) in (1..).zip(text.lines()) {
        let fail = |why: &str| format!("line {line}: {why}");
        if words.contains('±') {
            return Err(fail(
                "this is an estimate, and only exact counts can be checked",
            ));
        }
        for (label, number) in labelled_numbers(words) {
            let awaits_net = blocks.last().is_some_and(|block| block.figures.is_empty());
            let named = LABELS.iter().find(|(ending, _)| label.ends_with(ending));
            let quantity = match named {
                _ if label.contains("netwin")
                    && (label.ends_with("column") || label.ends_with("col")) =>
                {
                    let column = number
                        .parse()
                        .map_err(|_| fail("no column has that number"))?;
                    if blocks.iter().any(|block| block.column == column) {
                        return Err(fail(&format!(
                            "column {column} comes a second time; give one report, of one board"
                        )));
                    }
                    blocks.push(Block {
                        column,
                        figures: Vec::new(),
                    });
                    continue;
                }
                Some(&(_, quantity)) if !label.contains("total") => quantity,
                None if awaits_net && matches!(label.as_str(), "" | "is") => Quantity::NetWins,
                _ => continue,
            };
            let value = number.strip_suffix(".0").unwrap_or(&number).parse();
            let value =
                value.map_err(|_| fail("a figure is not a whole number, or is far too long"))?;
            let Some(block) = blocks.last_mut() else {
                return Err(fail(
                    "a figure comes before any \"NetWins for column\" line",
                ));
            };
            if block.figures.iter().any(|(given, _)| *given == quantity) {
                return Err(fail(&format!(
                    "column {} already has this figure",
                    block.column
                )));
            }
            block.figures.push((quantity, value));
        }
    }
    match blocks.iter().all(|block| block.figures.is_empty()) {
        true => Err("no line such as \"NetWins for column 0: 112\" was found".to_owned()),
        false => Ok(blocks),
    }
}

/// Each number of `line`, without its commas, after the letters that lie between it and the last.
fn labelled_numbers(line: &str) -> Vec<(String, String)> {
    let line: Vec<char> = line.chars().collect();
    let digits_at = |from: usize| {
        line.iter()
            .skip(from)
            .take_while(|c| c.is_ascii_digit())
            .count()
    };
    let (mut found, mut label, mut at) = (Vec::new(), String::new(), 0);
    while at < line.len() {
        if digits_at(at) == 0 {
            label.extend(Some(line[at]).filter(|c| c.is_alphabetic()));
            at += 1;
            continue;
        }
        // A dash that follows a label, and stands apart from the number, is no sign.
        let before: String = line[..at].iter().rev().take(8).collect();
        let rest = before.trim_start().strip_prefix('-').map(str::trim_start);
        let is_negative =
            before.starts_with('-') || rest.is_some_and(|rest| rest.starts_with([':', '=']));
        let mut number = String::from(if is_negative { "-" } else { "" });
        let is_column = label.ends_with("column");
        loop {
            let digits = digits_at(at);
            number.extend(&line[at..at + digits]);
            at += digits;
            match (line.get(at), digits_at(at + 1)) {
                (Some(',' | '.' | '_' | '\''), 3) if !is_column => {}
                (Some(&mark @ ('.' | 'e')), 1..) => number.push(mark),
                _ => break,
            }
            at += 1;
        }
        found.push((std::mem::take(&mut label), number));
    }
    found
}
