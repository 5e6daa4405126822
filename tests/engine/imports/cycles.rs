//! Tests that the files of `cli`, and those of `solve`, do not import each other in a cycle.

use super::paths::{self, Path};
use super::{parse_path, read_sources};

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
