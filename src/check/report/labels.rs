//! Recognises the labels that students' programs print beside their figures, such as "Red wins" or
//! "recursion calls".

use super::numbers::LabelledNumber;
use crate::notation::{read_size, strip_ansi_and_normalise};
use crate::text::figure::Quantity;

const RED_NAMES: [&str; 5] = ["red", "r", "x", "one", "first"];
const BLACK_NAMES: [&str; 8] = ["blue", "black", "yellow", "b", "y", "o", "two", "second"];
/// Words that may surround a side's name in a label, as in "number of games won by X". They are
/// removed before the name is matched.
const FILLER_WORDS: [&str; 12] = [
    "times", "numberof", "total", "player", "games", "count", "wins", "win", "won", "column",
    "for", "by",
];
const TIME_UNITS: [&str; 7] = ["s", "ms", "ns", "sec", "secs", "seconds", "milliseconds"];

/// Returns `line` in lower case, with digits that are part of a name spelled out so that they are
/// not read as figures. For example, `Player 1` becomes `player one`.
pub(super) fn normalise_line(line: &str) -> String {
    let mut line = strip_ansi_and_normalise(line)
        .to_lowercase()
        .replace(['−', '–'], "-");
    for (name, digit, word) in [
        ("connect", 4, "four"),
        ("player", 1, "one"),
        ("player", 2, "two"),
    ] {
        for gap in ["", " "] {
            line = line.replace(&format!("{name}{gap}{digit}"), &format!("{name} {word}"));
        }
    }
    line.replace("p1 wins", "one wins")
        .replace("p2 wins", "two wins")
}

/// Returns the quantity that a [`LabelledNumber::label`] names, if it names one.
pub(super) fn quantity_for_label(label: &str) -> Option<Quantity> {
    let without_fillers = remove_filler_words(label);
    let names_side = |names: &[&str]| {
        names.contains(&without_fillers.as_str()) || ends_with_wins_of(label, names)
    };
    let mentions_calls = ["call", "recurs", "nodes"]
        .iter()
        .any(|word| label.contains(word));
    if label.contains("netwin") || without_fillers == "net" {
        Some(Quantity::NetWins)
    } else if names_side(&RED_NAMES) {
        Some(Quantity::RedWins)
    } else if names_side(&BLACK_NAMES) {
        Some(Quantity::BlackWins)
    } else if mentions_calls && !label.contains("depth") {
        Some(Quantity::Calls)
    } else if label.contains("draw") || ends_with_tie(label) {
        Some(Quantity::Draws)
    } else {
        None
    }
}

fn remove_filler_words(label: &str) -> String {
    let mut rest = label.to_owned();
    for filler in FILLER_WORDS {
        rest = rest.replace(filler, "");
    }
    rest
}

/// Whether `label` ends with one of `names` and then "wins". Short names are skipped, because a
/// label has no spaces, so the `r` in `playerwins` would be taken for Red.
fn ends_with_wins_of(label: &str, names: &[&str]) -> bool {
    let Some(before_wins) = label.strip_suffix("wins") else {
        return false;
    };
    names
        .iter()
        .any(|name| name.len() > 2 && before_wins.ends_with(name))
}

/// Whether the last word of `label` is "tie" or "ties". A label has no spaces, so longer words such
/// as "possibilities" have to be ruled out by their endings.
fn ends_with_tie(label: &str) -> bool {
    const OTHER_ENDINGS: [&str; 4] = ["ities", "empties", "penalties", "properties"];
    (label.ends_with("tie") || label.ends_with("ties"))
        && !OTHER_ENDINGS.iter().any(|ending| label.ends_with(ending))
}

/// Whether `number` is a running time, such as `took 12 ms`, which is not a figure to check. The
/// word "times", as in "times called", does not indicate a running time.
pub(super) fn is_running_time(number: &LabelledNumber) -> bool {
    let label = number.label.replace("times", "");
    let is_named = ["time", "elapsed", "took", "duration"]
        .iter()
        .any(|word| label.contains(word));
    TIME_UNITS.contains(&number.following_word.as_str())
        || is_named && quantity_for_label(&label).is_none()
}

/// Returns the board size in a heading such as `Board 4 x 4`.
pub(super) fn board_size_in_heading(line: &str) -> Option<(usize, usize)> {
    let line = line.replace(" by ", "x").replace(" x ", "x");
    let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '×');
    words.find_map(|word| read_size(word).ok())
}
