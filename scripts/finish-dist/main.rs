//! Trunk runs this hook after each build. The hook moves the worker's files and the languages into
//! folders named after the build's id, and replaces the placeholders in `index.html`, `loader.js`
//! and `sw.js`.

mod inline_scripts;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Browsers cache the opening book under this name, so the name must change when the book does, and
/// only then. The number is what `cksum assets/book-7x6.bin` prints.
const BOOK_FILE_NAME: &str = "book-4030179447.bin";

/// The files that the service worker does not store under their names when it installs. The solver's
/// worker caches the book on first use, `index.html` is stored as `./`, and only other sites show
/// the preview.
const NOT_PRECACHED: [&str; 4] = [BOOK_FILE_NAME, "sw.js", "index.html", "preview.png"];

const LANGUAGE_LIST: &str = r#"["LANGUAGE_LIST"]"#;

fn main() -> ExitCode {
    match finish_dist() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: finish-dist: {error}");
            ExitCode::FAILURE
        }
    }
}

fn finish_dist() -> Result {
    let staging = env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this; run trunk build")?;
    env::set_current_dir(staging)?;

    fs::rename("book-7x6.bin", BOOK_FILE_NAME)?;
    replace_placeholder("loader.js", "BOOK_FILE", BOOK_FILE_NAME)?;

    let build_id = hash_all_files()?;

    // Trunk puts a hash in the names of the page's files, but not in those of a worker's files.
    fs::create_dir(format!("engine-{build_id}"))?;
    for file in ["loader.js", "worker.js", "worker_bg.wasm"] {
        fs::rename(file, format!("engine-{build_id}/{file}"))?;
    }
    replace_placeholder("index.html", "BUILD_ID", &build_id)?;

    let language_files = publish_languages(&format!("languages-{build_id}"))?;
    replace_placeholder("sw.js", LANGUAGE_LIST, &format!("{language_files:?}"))?;

    // Some apps show a link's preview picture only if the picture's URL is absolute.
    let site_url = env::var("SITE_URL").unwrap_or_else(|_| ".".into());
    let site_url = site_url.trim_end_matches('/').replace('"', "%22");
    replace_placeholder("index.html", "SITE_URL", &site_url)?;

    // This comes after every change to a script of `index.html`.
    let script_sources = inline_scripts::policy_sources(&fs::read_to_string("index.html")?);
    replace_placeholder("index.html", "INLINE_SCRIPTS", &script_sources)?;

    let mut precached = list_files("")?;
    precached
        .retain(|file| !NOT_PRECACHED.contains(&file.as_str()) && !language_files.contains(file));
    precached.push("./".into());
    replace_placeholder("sw.js", r#"["FILE_LIST"]"#, &format!("{precached:?}"))?;
    replace_placeholder("sw.js", "BUILD_ID", &build_id)
}

/// Joins the Fluent files of each language in `locales/` into one file in `folder`, and lists the
/// languages in `index.html`. Returns the files that it has written.
fn publish_languages(folder: &str) -> Result<Vec<String>> {
    let mut sources = BTreeMap::<String, String>::new();
    for file in list_files("locales/")? {
        if let ["locales", code, name] = file.split('/').collect::<Vec<_>>()[..]
            && name.ends_with(".ftl")
        {
            *sources.entry(code.to_owned()).or_default() += &read_fluent_file(&file)?;
        }
    }
    fs::remove_dir_all("locales")?;
    fs::create_dir(folder)?;

    let (mut files, mut list, mut noscript) = (Vec::new(), Vec::new(), String::new());
    for (code, source) in &sources {
        let messages = start_messages(source, sources.get("en").ok_or("locales/en is missing")?)
            .map_err(|id| format!("locales/{code}/start.ftl lacks {id}"))?;
        // English is compiled into the page. The name ends in .txt so that hosts compress the file.
        let mut file = String::new();
        if code != "en" {
            file = format!("{folder}/{code}.txt");
            fs::write(&file, source)?;
            files.push(file.clone());
        }
        list.push(format!(
            "{{ code: {code:?}, file: {file:?}, messages: {messages:?} }}"
        ));
        let warning = messages["start-needs-javascript"].replace('&', "&amp;");
        noscript += &format!(r#"<p lang="{code}">{}</p>"#, warning.replace('<', "&lt;"));
    }
    // A `<` in a message could otherwise end the script.
    let list = format!("[{}]", list.join(", ")).replace('<', r"\x3c");
    replace_placeholder("index.html", LANGUAGE_LIST, &list)?;
    replace_placeholder("index.html", "NOSCRIPT_MESSAGES", &noscript)?;
    Ok(files)
}

/// Reads a file so that it can be joined to others, even if a Windows editor has saved it.
fn read_fluent_file(file: &str) -> Result<String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n") + "\n")
}

/// Returns the text in `source` of each message of `start.ftl`, or else the id of one that is
/// missing. These messages take one line each, so they need no Fluent parser.
fn start_messages<'a>(
    source: &'a str,
    english: &'a str,
) -> std::result::Result<BTreeMap<&'a str, &'a str>, &'a str> {
    let messages_in = |source: &'a str| {
        let pairs = source.lines().filter_map(|line| line.split_once(" = "));
        BTreeMap::from_iter(pairs.filter(|(id, _)| id.starts_with("start-")))
    };
    let messages = messages_in(source);
    let missing = messages_in(english)
        .into_keys()
        .find(|id| !messages.contains_key(id));
    missing.map_or(Ok(messages), Err)
}

/// Returns a hash of the contents of every file of the build, as 20 digits.
fn hash_all_files() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for file in list_files("")? {
        hasher.write(&fs::read(file)?);
    }
    Ok(format!("{:020}", hasher.finish()))
}

/// Returns the files in and under `folder`, as sorted relative URLs. `folder` must be empty or end
/// in a slash.
fn list_files(folder: &str) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            files.extend(list_files(&format!("{name}/"))?);
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// Fails unless `file` holds `placeholder` exactly once, so that a comment that mentions the
/// placeholder is never rewritten by mistake.
fn replace_placeholder(file: &str, placeholder: &str, value: &str) -> Result {
    let text = fs::read_to_string(file)?;
    let count = text.matches(placeholder).count();
    if count != 1 {
        return Err(format!("{file} must hold {placeholder} once, not {count} times").into());
    }
    Ok(fs::write(file, text.replace(placeholder, value))?)
}
