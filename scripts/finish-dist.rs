//! Trunk runs this after each build. It moves the worker into a folder named after the build, and
//! tells the page and the service worker the build's id and files.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Visitors keep the book under this name, so it must change when the book does, and only then.
/// The number is what `cksum assets/book-7x6.bin` prints.
const BOOK: &str = "book-4030179447.bin";

fn main() -> ExitCode {
    match finish() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: finish-dist: {error}");
            ExitCode::FAILURE
        }
    }
}

fn finish() -> Result {
    let staging = env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this; run trunk build")?;
    env::set_current_dir(staging)?;

    fs::rename("book-7x6.bin", BOOK)?;
    fill_in("loader.js", "BOOK_FILE", BOOK)?;

    fs::write("index.html", lean(&fs::read_to_string("index.html")?))?;

    shorten_glue()?;

    let mut hasher = DefaultHasher::new();
    for file in files("")? {
        hasher.write(&fs::read(file)?);
    }
    let build = format!("{:020}", hasher.finish());

    // Trunk puts a hash in the names of the page's files, but not in a worker's.
    fs::create_dir(format!("engine-{build}"))?;
    for file in ["loader.js", "worker.js", "worker_bg.wasm"] {
        fs::rename(file, format!("engine-{build}/{file}"))?;
    }
    fill_in("index.html", "BUILD_ID", &build)?;

    // Some programs show a link's picture only if its address is whole.
    let site = env::var("SITE_URL").unwrap_or_else(|_| ".".into());
    fill_in(
        "index.html",
        "SITE_URL",
        &site.trim_end_matches('/').replace('"', "%22"),
    )?;

    // The worker caches the book itself, and only once it is wanted. The page never shows the preview.
    let mut offline = files("")?;
    offline.retain(|file| ![BOOK, "sw.js", "index.html", "preview.png"].contains(&file.as_str()));
    offline.push("./".into());
    fill_in("sw.js", r#"["FILE_LIST"]"#, &format!("{offline:?}"))?;
    fill_in("sw.js", "BUILD_ID", &build)
}

/// The text without its comments and indentation, which are a seventh of its download.
fn lean(page: &str) -> String {
    let mut pieces = page.split("/*");
    let start = pieces.next();
    let after_comments = pieces.map(|piece| piece.split_once("*/").map_or(piece, |(_, rest)| rest));
    let bare: String = start.into_iter().chain(after_comments).collect();
    let lines = bare
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("// "));
    let lines = lines.filter(|line| !(line.starts_with("<!--") && line.ends_with("-->")));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Each function that the page imports from JavaScript has a hash in its name, in both files.
/// Numbers of the same length compress to almost nothing, and leave every offset as it was.
fn shorten_glue() -> Result {
    let is_glue = |file: &String| file.starts_with("app") && file.ends_with(".js");
    let glue_file = files("")?.into_iter().find(is_glue).ok_or("no app*.js")?;
    let module_file = glue_file.replace(".js", "_bg.wasm");
    let (mut glue, mut module) = (
        lean(&fs::read_to_string(&glue_file)?),
        fs::read(&module_file)?,
    );
    let defined = glue
        .lines()
        .filter_map(|line| line.split_once(": function("));
    let names = defined
        .map(|(name, _)| name)
        .filter(|name| name.starts_with("__wb"));
    for (number, name) in Vec::from_iter(names.map(String::from)).iter().enumerate() {
        // In the module, a name follows its length.
        let entry = [&[name.len() as u8], name.as_bytes()].concat();
        if let Some(at) = module.windows(entry.len()).position(|bytes| bytes == entry) {
            let short = format!("{number:_>0$}", name.len());
            module[at + 1..][..name.len()].copy_from_slice(short.as_bytes());
            glue = glue.replace(&format!("\n{name}: "), &format!("\n{short}: "));
        }
    }
    fs::write(glue_file, glue)?;
    Ok(fs::write(module_file, module)?)
}

/// The files under `folder`, which is empty or ends in a slash, as sorted relative addresses.
fn files(folder: &str) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            found.extend(files(&format!("{name}/"))?);
        } else {
            found.push(name);
        }
    }
    found.sort();
    Ok(found)
}

fn fill_in(file: &str, placeholder: &str, value: &str) -> Result {
    let text = fs::read_to_string(file)?;
    if !text.contains(placeholder) {
        return Err(format!("{file} lacks {placeholder}").into());
    }
    Ok(fs::write(file, text.replace(placeholder, value))?)
}
