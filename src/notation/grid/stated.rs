//! What the words round a grid say of it: who moves, its line and its size.

use super::symbols;
use crate::notation::Turn;
use crate::rules::Player;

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
            let text = lowered(note);
            let words = split(&text);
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

    /// A note that was not understood, but may say that Black moves. `symbols` are Red's and Black's.
    pub fn hint_at_black(&self, symbols: [char; 2]) -> Option<&str> {
        let hints = |note: &&String| {
            let text = lowered(note);
            let words = split(&text);
            let names = |player: Player| {
                let ways = [Turn::Side(player), Turn::Symbol(symbols[player.index()])];
                words
                    .iter()
                    .filter_map(|word| word.parse().ok())
                    .any(|turn| ways.contains(&turn))
            };
            let says = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
            // A number beside "move" more likely counts the moves.
            let is_of_turns = words.len() == 1
                || says(&["turn", "player", "side", "next"])
                || says(&["move", "play", "piece", " go"]) && symbols[0] != '1';
            names(Player::Black) && !names(Player::Red) && is_of_turns && !says(&["last", "prev"])
        };
        self.ignored.iter().find(hints).map(String::as_str)
    }
}

fn lowered(note: &str) -> String {
    note.to_lowercase().replace("'s", "").replace("’s", "")
}

fn split(text: &str) -> Vec<&str> {
    text.split(|c| " \t,;:()=_'\"{}#!".contains(c))
        .map(|word| word.trim_end_matches('.'))
        .flat_map(|word| word.split(move |c| c == '-' && word != "-1"))
        .filter(|word| !word.is_empty())
        .collect()
}

/// A colour, or a symbol that could be a side's.
fn side(word: &str) -> Option<Turn> {
    let is_symbol = symbols::of_word(word)
        .is_some_and(|symbol| symbols::is_known(symbol) && !symbols::is_mark(symbol));
    word.parse().ok().filter(|_| is_symbol)
}
