//! Lists the kinds of message, so that a test can check that each has been sent.

use std::collections::BTreeSet;

/// Reads the source code, and returns every kind of message that it declares, such as `Game
/// Rematch`.
pub fn declared_message_kinds() -> BTreeSet<String> {
    let sources = [
        (
            "Page",
            "pub enum Action {",
            include_str!("../../shared/action.rs"),
        ),
        (
            "Game",
            "pub enum Message {",
            include_str!("../../screens/game/mod.rs"),
        ),
        (
            "Friend",
            "pub enum Message {",
            include_str!("../../screens/friend/mod.rs"),
        ),
        (
            "Saved",
            "pub enum Message {",
            include_str!("../../screens/saved/mod.rs"),
        ),
        (
            "Openings",
            "pub enum Message {",
            include_str!("../../screens/openings/mod.rs"),
        ),
        (
            "Learn",
            "pub enum Message {",
            include_str!("../../screens/learn/mod.rs"),
        ),
        (
            "Tree",
            "pub enum Message {",
            include_str!("../../screens/tree/mod.rs"),
        ),
        (
            "Editor",
            "pub enum Message {",
            include_str!("../../screens/editor/mod.rs"),
        ),
    ];
    let variants = |(screen, start, source): (&'static str, _, &'static str)| {
        let lines = source
            .split_once(start)
            .unwrap()
            .1
            .lines()
            .take_while(|&line| line != "}");
        let names =
            lines.filter_map(|line| line.strip_prefix("    ")?.split([',', '(', ' ']).next());
        names
            .filter(|name| name.starts_with(char::is_uppercase))
            .map(move |name| format!("{screen} {name}"))
    };
    sources.into_iter().flat_map(variants).collect()
}
