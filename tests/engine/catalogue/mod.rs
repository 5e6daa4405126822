//! Compares the catalogue in `locales/` with the code that uses it, and each language with English.

mod messages;
mod uses;

use messages::{Signature, signatures};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use uses::Use;

type Messages = BTreeMap<String, Signature>;

/// Returns the files in and under `folder`, in order.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        match entry.unwrap().path() {
            path if path.is_dir() => files.extend(files_under(&path)),
            path => files.push(path),
        }
    }
    files.sort();
    files
}

fn read_all(folder: &str, extension: &str) -> Vec<String> {
    let files = files_under(Path::new(folder)).into_iter();
    let files = files.filter(|file| file.extension().is_some_and(|found| found == extension));
    files
        .map(|file| fs::read_to_string(file).unwrap())
        .collect()
}

fn read_language(code: &str) -> Messages {
    let source = read_all(&format!("locales/{code}"), "ftl").join("\n");
    // Windows editors may begin a file with a byte order mark, which the build removes too.
    signatures(&source.replace('\u{feff}', ""))
        .unwrap_or_else(|fault| panic!("locales/{code}: {fault}"))
}

/// Whether the id of this message is in a data file or a script, and not in the Rust source. The
/// course's own tests compare its data file with its messages.
fn is_used_outside_rust(id: &str) -> bool {
    let scripts = [
        "assets/languages.js",
        "assets/support.js",
        "scripts/finish-dist/main.rs",
    ];
    let mentions_id = |script| {
        fs::read_to_string(script)
            .unwrap()
            .contains(&format!("\"{id}\""))
    };
    id.starts_with("course-") || id.starts_with("start-") && scripts.into_iter().any(mentions_id)
}

fn faults_in_uses(english: &Messages, uses: &[Use]) -> Vec<String> {
    let mut faults = Vec::new();
    for (id, passed) in uses {
        match english.get(id).map(|message| &message.arguments) {
            None => faults.push(format!("{id} is missing")),
            Some(needed) if needed != passed => {
                faults.push(format!("{id} needs {needed:?}, but is given {passed:?}"));
            }
            Some(_) => {}
        }
    }
    for id in english.keys() {
        if !is_used_outside_rust(id) && uses.iter().all(|(used, _)| used != id) {
            faults.push(format!("{id} is unused"));
        }
    }
    faults
}

fn faults_in_translation(english: &Messages, translation: &Messages) -> Vec<String> {
    let mut faults = Vec::new();
    for (id, original) in english {
        match translation.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(translated) if translated != original => {
                faults.push(format!("{id} has {translated:?}, not {original:?}"));
            }
            Some(_) => {}
        }
    }
    let extra = translation.keys().filter(|id| !english.contains_key(*id));
    faults.extend(extra.map(|id| format!("{id} is not in English")));
    faults
}

#[test]
fn the_code_uses_every_english_message_with_its_arguments() {
    let sources = read_all("src", "rs");
    let uses = Vec::from_iter(sources.iter().flat_map(|source| uses::find(source)));
    let faults = faults_in_uses(&read_language("en"), &uses);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_english_file_is_compiled_in() {
    let list = fs::read_to_string("src/catalogue/english.rs").unwrap();
    for file in files_under(Path::new("locales/en")) {
        let name = file.file_name().unwrap().to_string_lossy();
        assert!(list.contains(&format!("/{name}\"")), "{name}");
    }
}

#[test]
fn every_language_has_the_english_messages_with_the_same_arguments() {
    let english = read_language("en");
    let mut faults = Vec::new();
    for folder in fs::read_dir("locales").unwrap() {
        let code = folder.unwrap().file_name().into_string().unwrap();
        let found = faults_in_translation(&english, &read_language(&code));
        faults.extend(found.iter().map(|fault| format!("{code}: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_missing_or_unused_message_and_a_wrong_argument_are_found() {
    let english = signatures("wins = { $side } wins\ndraw = Draw\nspare = Spare").unwrap();
    let code = r#"html! { { tr!(wording, "wins", who = f(a, b)) } { tr!(a.b(), "gone", n = tr!(w, "draw")) } }"#;
    assert_eq!(
        faults_in_uses(&english, &uses::find(code)),
        [
            r#"wins needs {"side"}, but is given {"who"}"#,
            "gone is missing",
            "spare is unused"
        ]
    );
}

#[test]
fn a_translation_may_differ_only_in_its_words_and_plurals() {
    let english = "wins = { $side ->\n [YOU] You win { $n }\n *[colour] { $side } wins { $n }\n}";
    let fault_count = |translation: &str| {
        let [english, translation] = [english, translation].map(|text| signatures(text).unwrap());
        faults_in_translation(&english, &translation).len()
    };
    let plural = "{ $n ->\n [one] once\n *[other] often\n}";
    assert_eq!(fault_count(&english.replace("{ $n }", plural)), 0);
    assert_eq!(fault_count(&english.replace("$n", "$m")), 1);
    assert_eq!(fault_count(&english.replace("YOU", "DU")), 1);
    assert_eq!(fault_count(&english.replace("wins =", "won =")), 2);
    assert!(signatures(&english.replace("You win", "{ $side } win")).is_err());
    for faulty in ["a = A\na = B", "a = { $open", "a = { b }\nb = B", "-a = A"] {
        assert!(signatures(faulty).is_err(), "{faulty}");
    }
}
