//! Enforces the table in `docs/architecture.md`: a module imports only from the rows above its own.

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

/// Returns the modules under `folder` that are in an import cycle or depend on one, or `None` if
/// there is no cycle. An import of a re-exported item counts as an import of the file that defines
/// it. A module may import from its parent modules below `folder`, except in `cli`.
fn find_import_cycle(sources: &[(Path, String)], folder: &str) -> Option<Vec<String>> {
    let modules: Vec<Path> = sources.iter().map(|(module, _)| module.clone()).collect();
    let mentions = |(module, source): &(Path, String)| paths::mentioned(source, module, &modules);
    let file_of = |path: &Path| {
        let files = sources
            .iter()
            .filter(|(module, _)| path.starts_with(module));
        files.max_by_key(|(module, _)| module.len()).unwrap()
    };
    let defining_module = |mut path: Path| loop {
        let file = file_of(&path);
        let item = path.get(file.0.len());
        let is_reexported = |inner: &Path| {
            inner.last() == item && inner.len() > file.0.len() + 1 && inner.starts_with(&file.0)
        };
        match mentions(file).into_iter().find(is_reexported) {
            Some(inner) => path = inner,
            None => return file.0.clone(),
        }
    };
    let imports = |file: &(Path, String)| {
        let is_own_folder = |other: &Path| {
            *other == file.0 || folder != "cli" && other.len() > 1 && file.0.starts_with(other)
        };
        let others = mentions(file)
            .into_iter()
            .filter(|path| path.first().is_some_and(|top| top == folder));
        (
            file.0.clone(),
            others
                .map(defining_module)
                .filter(|other| !is_own_folder(other))
                .collect(),
        )
    };
    let inside = sources
        .iter()
        .filter(|(module, _)| module.first().is_some_and(|top| top == folder));
    let mut remaining: Vec<(Path, Vec<Path>)> = inside.map(imports).collect();
    let imports_none_of = |remaining: &[(Path, Vec<Path>)], at: usize| {
        remaining
            .iter()
            .all(|(other, _)| !remaining[at].1.contains(other))
    };
    while let Some(free) = (0..remaining.len()).find(|&at| imports_none_of(&remaining, at)) {
        remaining.remove(free);
    }
    (!remaining.is_empty()).then(|| {
        remaining
            .iter()
            .map(|(module, _)| module.join("::"))
            .collect()
    })
}

#[test]
fn the_terminal_and_the_solver_have_no_import_cycle() {
    let real = read_sources(
        &std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
    );
    assert_eq!(
        [
            find_import_cycle(&real, "cli"),
            find_import_cycle(&real, "solve")
        ],
        [None, None]
    );
    let made_up = [
        ("cli", "pub use a::A;"),
        ("cli::a", "use super::b::B;"),
        ("cli::b", "use super::A;"),
    ];
    assert!(
        find_import_cycle(
            &made_up.map(|(name, source)| (parse_path(name), source.to_owned())),
            "cli"
        )
        .is_some()
    );
}
