//! Finds the paths into this crate that a source file mentions. It reads tokens, not a syntax
//! tree, so that it sees inside macros too.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path from the crate's root.
pub type Path = Vec<String>;

/// Returns the paths into this crate that `source`, the text of `module`, mentions. `modules` lists
/// all the crate's modules, and is needed to recognise a relative path that starts with a child of
/// `module`.
pub fn mentioned(source: &str, module: &[String], modules: &[Path]) -> Vec<Path> {
    let mut found = Vec::new();
    scan(source.parse().unwrap(), module, modules, &mut found);
    found
}

fn scan(stream: TokenStream, module: &[String], modules: &[Path], found: &mut Vec<Path>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        rest = match (first, after) {
            (TokenTree::Group(group), _) if is_cfg_test(group.stream()) => skip_item(after),
            // A visibility such as `pub(in crate::page)` is not an import.
            (TokenTree::Group(group), _) if group.stream().to_string().starts_with("in ") => after,
            (TokenTree::Group(group), _) => {
                scan(group.stream(), module, modules, found);
                after
            }
            (TokenTree::Ident(word), [name, TokenTree::Group(body), after @ ..])
                if word == "mod" =>
            {
                scan(body.stream(), &child_path(module, name), modules, found);
                after
            }
            (TokenTree::Ident(word), _) if after_colons(after).is_some() => {
                let is_ours = ["crate", "super", "self"].iter().any(|root| word == root)
                    || modules.contains(&child_path(module, first));
                let mut paths = Vec::new();
                let after = collect_paths(rest, module.to_vec(), &mut paths);
                found.extend(paths.into_iter().filter(|_| is_ours));
                after
            }
            _ => after,
        };
    }
}

/// Parses the path at the start of `tokens`, appends it to `path` and adds the result to `found`. A
/// group such as `a::{b, c}` adds one path for each branch. Returns the remaining tokens.
fn collect_paths<'a>(
    tokens: &'a [TokenTree],
    mut path: Path,
    found: &mut Vec<Path>,
) -> &'a [TokenTree] {
    match tokens {
        [TokenTree::Ident(word), after @ ..] => {
            match word.to_string().as_str() {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                "self" => {}
                name => path.push(name.to_owned()),
            }
            if let Some(more) = after_colons(after) {
                return collect_paths(more, path, found);
            }
            found.push(path);
            after
        }
        [TokenTree::Group(group), after @ ..] if group.delimiter() == Delimiter::Brace => {
            let inner: Vec<TokenTree> = group.stream().into_iter().collect();
            for branch in inner
                .split(|token| is_punctuation(token, ','))
                .filter(|branch| !branch.is_empty())
            {
                collect_paths(branch, path.clone(), found);
            }
            after
        }
        // The path ends here, at a glob (`::*`) or at generic arguments (`::<T>`).
        _ => {
            found.push(path);
            tokens
        }
    }
}

fn child_path(module: &[String], name: &TokenTree) -> Path {
    [module, &[name.to_string()]].concat()
}

fn is_punctuation(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (colons, rest) = tokens.split_at_checked(2)?;
    colons
        .iter()
        .all(|token| is_punctuation(token, ':'))
        .then_some(rest)
}

fn is_cfg_test(attribute: TokenStream) -> bool {
    let text = attribute.to_string().replace(' ', "");
    text == "cfg(test)" || text.starts_with("cfg(all(test,")
}

fn skip_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_end = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => is_punctuation(token, ';') || is_punctuation(token, ','),
    };
    tokens
        .iter()
        .position(is_end)
        .map_or(&[], |end| &tokens[end + 1..])
}
