//! Finds every use of the `tr!` macro in Rust source.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;

/// The id of a message that the code uses, and the names of the arguments that it passes.
pub type Use = (String, BTreeSet<String>);

pub fn find(source: &str) -> Vec<Use> {
    find_in_tokens(source.parse().unwrap())
}

fn find_in_tokens(stream: TokenStream) -> Vec<Use> {
    let tokens = Vec::from_iter(stream);
    let mut uses = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && name == "tr"
            && is_punctuation(bang, '!')
        {
            uses.push(parse_arguments(group.stream()));
        }
        uses.extend(find_in_tokens(group.stream()));
    }
    uses
}

/// Parses `wording, "id", name = value, ...`.
fn parse_arguments(stream: TokenStream) -> Use {
    let tokens = Vec::from_iter(stream);
    let mut parts = tokens.split(|token| is_punctuation(token, ',')).skip(1);
    let id = parts.next().unwrap()[0].to_string();
    let names = parts.filter_map(|part| match part {
        [TokenTree::Ident(name), equals, ..] if is_punctuation(equals, '=') => {
            Some(name.to_string())
        }
        _ => None,
    });
    (id.trim_matches('"').to_owned(), names.collect())
}

fn is_punctuation(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punctuation) if punctuation.as_char() == character)
}
