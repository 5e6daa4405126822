//! Formats a route as an address.

use super::*;
use crate::notation::{write_columns, write_moves};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt;

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        let mut add = |key: &str, value: Option<String>| {
            let value = value.filter(|value| !value.is_empty());
            parts.extend(value.map(|value| format!("&{key}={value}")));
        };
        let encode = |text: &str| Some(utf8_percent_encode(text, NON_ALPHANUMERIC).to_string());
        let unless_default =
            |default: usize, number: usize| (number != default).then(|| number.to_string());
        let mut variations = Vec::new();
        let start = match &self.destination {
            Destination::Game(route) => {
                if let Some(linked) = &route.linked_game {
                    add("made-up", unless_default(0, linked.setup_move_count));
                    add("red", encode(&linked.names[0]));
                    add("black", encode(&linked.names[1]));
                    add("id", linked.senders_game_id.clone());
                    if let Some(Forfeit { loser, on_time }) = linked.forfeit {
                        add(
                            FORFEIT_PARAMETERS[usize::from(on_time)],
                            Some(loser.lowercase_name().to_owned()),
                        );
                    }
                    add(
                        "played",
                        linked.other_lines.played_game.as_ref().map(write_moves),
                    );
                    variations.extend(
                        linked
                            .other_lines
                            .variations
                            .iter()
                            .map(|line| write_columns(line)),
                    );
                }
                add("analyze", unless_default(0, route.analyze.into()));
                add("review", unless_default(0, route.review.into()));
                add(
                    "undone-to",
                    route.moves_after_undo.map(|moves| moves.to_string()),
                );
                (route.linked_game.as_ref())
                    .map_or_else(String::new, |linked| write_link(&linked.game))
            }
            Destination::Friend(FriendRoute::Invite) => "#invite=1".to_owned(),
            Destination::Friend(FriendRoute::SavedGame(id)) => format!("#friend={id}"),
            Destination::Friend(FriendRoute::Room { room_id, seat_code }) => {
                add("seat", seat_code.clone());
                format!("#room={room_id}")
            }
            Destination::Friend(FriendRoute::Link(link)) => {
                let [red, black, draws] = link.earlier_score;
                add("made-up", unless_default(0, link.setup_move_count));
                add("red", encode(&link.names[0]));
                add("black", encode(&link.names[1]));
                add("game", Some(link.id.clone()));
                add(
                    "you",
                    link.recipient_side
                        .map(|side| side.lowercase_name().to_owned()),
                );
                add("tag", Some(link.friend_tag.clone()));
                add(
                    "score",
                    (link.earlier_score != [0; 3]).then(|| format!("{red}-{black}-{draws}")),
                );
                if let Some((id, game)) = &link.previous_game {
                    add("after", Some(id.clone()));
                    add("after-moves", Some(write_moves(game)));
                }
                write_link(&link.game)
            }
            Destination::Saved(route) => {
                let filter = Some(route.filter).filter(|&filter| filter != SavedGamesFilter::All);
                add(
                    "show",
                    filter.map(|filter| filter.name().to_ascii_lowercase()),
                );
                add("search", encode(&route.search));
                add("page", unless_default(1, route.page_index + 1));
                "#saved-games".to_owned()
            }
            Destination::Learn(LearnMode::LastUsed, _) => "#learn".to_owned(),
            Destination::Learn(LearnMode::Course(chapter_key, index), _) => {
                add("step", unless_default(1, index + 1));
                let key = chapter_key.replace(|c: char| !c.is_ascii_lowercase() && c != '-', "");
                format!("#course={key}")
            }
            Destination::Learn(mode, puzzle) => {
                add("set", Some(format_learn_mode(mode)));
                let link = |game| format!("#puzzle={}", position_key(game));
                puzzle.as_ref().map_or("#puzzles".to_owned(), link)
            }
            Destination::Tree(TreeRoute {
                root,
                path,
                recursion_step,
            }) => {
                add(
                    "step",
                    recursion_step.map(|recursion_step| recursion_step.to_string()),
                );
                let root = root.as_ref().map(|root| write_link(root).replace('?', "&"));
                let path = write_columns(path.as_deref().unwrap_or_default());
                format!("#tree={path}{}", root.unwrap_or_default())
            }
            Destination::Editor(None) => "#edit".to_owned(),
            Destination::Editor(Some(DrawnBoard { rules, checkers })) => {
                add("size", Some(rules.size_label()));
                add("connect", Some(rules.connect().to_string()));
                add("to-move", Some(rules.first().lowercase_name().to_owned()));
                let symbol =
                    |cell| CELL_SYMBOLS[checkers.at(cell).map_or(0, |side| side.index() + 1)];
                let cells: String = Checkers::all_cells(*rules).map(symbol).collect();
                format!("#edit={}", cells.trim_end_matches(CELL_SYMBOLS[0]))
            }
        };
        let first_column_number = self.settings.numbering.map(|from| from.column_number(0));
        add(
            "take-wins",
            self.settings.take_wins.map(|on| u8::from(on).to_string()),
        );
        add(
            "columns-from",
            first_column_number.map(|first_column_number| first_column_number.to_string()),
        );
        match parts.concat().strip_prefix('&') {
            Some(parts) if start.is_empty() => write!(f, "#{parts}")?,
            _ => write!(f, "{start}{}", parts.concat())?,
        }
        // The variations go in the fragment, which is never sent to the host, so the host cannot
        // reject the URL as too long.
        match variations.is_empty() {
            true => Ok(()),
            false => write!(f, "#variations={}", variations.join("-")),
        }
    }
}

fn format_learn_mode(mode: &LearnMode) -> String {
    match mode {
        LearnMode::Puzzles | LearnMode::LastUsed | LearnMode::Course(..) => String::new(),
        LearnMode::DailyPuzzle(day) => format!("daily-{day}"),
        LearnMode::OpeningDrill => "opening".to_owned(),
        LearnMode::Mistakes => "mistakes".to_owned(),
        LearnMode::TacticPuzzles(index) => format!("theme-{index}"),
        LearnMode::ReviewMistakes(moves) => {
            (moves.iter()).fold("review".to_owned(), |text, index| format!("{text}-{index}"))
        }
    }
}
