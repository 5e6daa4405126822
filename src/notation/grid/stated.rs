//! What the words round a grid say of it: who moves, its line, and in a record its size.

use super::symbols;
use crate::notation::Turn;

#[derive(Default)]
pub(super) struct Stated {
    pub to_move: Option<Turn>,
    pub black_began: bool,
    pub connect: Option<usize>,
    pub size: Option<(usize, usize)>,
    /// The notes that say none of this.
    pub ignored: Vec<String>,
}

impl Stated {
    pub fn read(notes: &[String]) -> Self {
        let mut stated = Self::default();
        let (mut width, mut height) = (None, None);
        for note in notes {
            let text = note.to_lowercase().replace("'s", "").replace("’s", "");
            let words: Vec<&str> = text
                .split(|c| " \t,;:()=_'\"{}#!".contains(c))
                .map(|word| word.trim_end_matches('.'))
                .collect();
            let words: Vec<&str> = words
                .into_iter()
                .flat_map(|word| word.split(move |c| c == '-' && word != "-1"))
                .filter(|word| !word.is_empty())
                .collect();
            let mut is_used = false;
            for start in 0..words.len() {
                let number = |slot: &mut Option<usize>, word: &str| {
                    word.parse()
                        .is_ok_and(|number| *slot.get_or_insert(number) == number)
                };
                let mut turn = |word: &str| {
                    side(word).is_some_and(|turn| *stated.to_move.get_or_insert(turn) == turn)
                };
                is_used |= match words[start..] {
                    ["black", "moved", "first", ..] => {
                        stated.black_began = true;
                        true
                    }
                    [who, "to", "move" | "play", ..] if turn(who) => true,
                    ["next" | "current", "player", who, ..]
                    | ["to", "move" | "play", who, ..]
                    | ["next" | "mark", who, ..] => turn(who),
                    // A number beside "turn" more likely counts the turns.
                    ["turn", who, ..] | [who, "turn", ..] if who.parse::<i8>().is_err() => {
                        turn(who)
                    }
                    // This is the game's name, whatever the line.
                    ["connect", "4", ..] => false,
                    ["line", "of", length, ..]
                    | [length, "in", "a", "row", ..]
                    | ["connect" | "inarow", length, ..] => number(&mut stated.connect, length),
                    ["columns" | "width" | "cols", count, ..] => number(&mut width, count),
                    ["rows" | "height", count, ..] => number(&mut height, count),
                    _ => false,
                };
            }
            stated.ignored.extend((!is_used).then(|| note.clone()));
        }
        stated.size = width.zip(height);
        stated
    }
}

/// A colour, or a symbol that could be a side's.
fn side(word: &str) -> Option<Turn> {
    let is_symbol = symbols::of_word(word)
        .is_some_and(|symbol| symbols::is_known(symbol) && !symbols::is_mark(symbol));
    word.parse().ok().filter(|_| is_symbol)
}
