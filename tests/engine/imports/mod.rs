//! Enforces the table in `docs/architecture.md`: a module imports only from the rows above its own.

mod cycles;
mod paths;

use paths::Path;
use std::fs;

fn parse_path(text: &str) -> Path {
    text.split("::").map(str::to_owned).collect()
}

/// Returns each module in the first column of the first table in `document`, with the index of its
/// row.
fn parse_layers(document: &str) -> Vec<(usize, Path)> {
    let lines = document.lines().skip_while(|line| !line.starts_with('|'));
    let rows = lines.take_while(|line| line.starts_with('|')).enumerate();
    rows.flat_map(|(row, line)| {
        let cell = line.split('|').nth(1).unwrap_or_default();
        cell.split('`')
            .skip(1)
            .step_by(2)
            .map(move |name| (row, parse_path(name)))
    })
    .collect()
}

/// Returns the path and source text of each library module in `folder`, except the modules that
/// only tests use.
fn read_sources(folder: &std::path::Path, module: &[String]) -> Vec<(Path, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        let inner = match (module, name.as_str()) {
            (_, "tests" | "testing") | ([], "bin") => continue,
            (_, "mod") | ([], "lib") => module.to_vec(),
            _ => [module, &[name]].concat(),
        };
        if file.is_dir() {
            found.extend(read_sources(&file, &inner));
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            found.push((inner, fs::read_to_string(file).unwrap()));
        }
    }
    found
}

fn layering_violations(document: &str, sources: &[(Path, String)]) -> Vec<String> {
    let layers = parse_layers(document);
    let layer_of = |path: &Path| {
        let covering = layers.iter().filter(|(_, layer)| path.starts_with(layer));
        covering.max_by_key(|(_, layer)| layer.len())
    };
    let modules: Vec<Path> = sources.iter().map(|(module, _)| module.clone()).collect();
    let mut faults = Vec::new();
    for (_, layer) in layers.iter().filter(|(_, layer)| !modules.contains(layer)) {
        faults.push(format!("{} has a row, but no source", layer.join("::")));
    }
    for (module, source) in sources {
        let name = module.join("::");
        let imports = paths::mentioned(source, module, &modules);
        let Some(own) = layer_of(module) else {
            // A file needs no row if it only declares modules that have rows, as `lib.rs` does.
            let is_parent = layers.iter().any(|(_, layer)| layer.starts_with(module));
            if !is_parent || !imports.is_empty() {
                faults.push(format!("{name} is in no row"));
            }
            continue;
        };
        for import in imports {
            if !layer_of(&import).is_some_and(|other| other == own || other.0 < own.0) {
                faults.push(format!("{name} imports {}", import.join("::")));
            }
        }
    }
    faults
}

#[test]
fn each_module_imports_only_from_the_rows_above_it() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let document = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let faults = layering_violations(&document, &read_sources(&root.join("src"), &[]));
    assert!(
        faults.is_empty(),
        "against docs/architecture.md: {faults:#?}"
    );
}

/// Returns the violations in an invented crate, whose modules are all empty except `module`.
fn violations_in_example_crate(module: &str, source: &str) -> Vec<String> {
    let table = "| Module |\n| --- |\n| `low` | `top` |\n| `page::left`, `page::right` |\n| `page::screens::game` |\n| `top` |";
    let modules = [
        "low",
        "page",
        "page::left",
        "page::right",
        "page::screens::game",
        "top",
    ];
    let mut sources = modules
        .map(|name| (parse_path(name), String::new()))
        .to_vec();
    sources.push((parse_path(module), source.to_owned()));
    layering_violations(table, &sources)
}

#[test]
fn an_import_from_below_or_beside_is_found_however_it_is_written() {
    for (module, source, import) in [
        ("low", "use crate::top::A;", "top::A"),
        ("low", "use crate::{low::A, top::{self}};", "top"),
        ("low::inner", "use super::super::top::*;", "top"),
        (
            "low",
            "mod inner { use super::super::top::A as B; }",
            "top::A",
        ),
        (
            "low",
            "fn f() { html! { <p>{ Vec::<crate::top::A>::new() }</p> } }",
            "top::A",
        ),
        (
            "low",
            "#[cfg(test)] mod tests {} use crate::top::A;",
            "top::A",
        ),
        ("page::left", "use super::right::A;", "page::right::A"),
        (
            "page::left",
            "use crate::page::{screens::game::A};",
            "page::screens::game::A",
        ),
    ] {
        assert_eq!(
            violations_in_example_crate(module, source),
            [format!("{module} imports {import}")]
        );
    }
}

#[test]
fn a_module_needs_a_row() {
    assert_eq!(
        violations_in_example_crate("stray", ""),
        ["stray is in no row"]
    );
    assert_eq!(
        violations_in_example_crate("page", "pub use left::A;"),
        ["page is in no row"]
    );
}

#[test]
fn imports_from_above_and_those_of_tests_are_allowed() {
    let source = r#"
        use crate::{low::A, page::left::B};
        use super::C;
        /// See [`crate::top`].
        pub(in crate::page) const D: &str = "crate::top::D";
        #[cfg(test)]
        mod tests { use crate::top::E; }
    "#;
    assert_eq!(
        violations_in_example_crate("page::screens::game::view", source),
        [""; 0]
    );
}
