//! Trunk runs this after each build. It gives the programs names that belong to this build alone,
//! and tells the page and the service worker those names.

mod order;
mod shrink;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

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

    let app = files("")?
        .iter()
        .find_map(|file| {
            Some(format!(
                "app-{}",
                file.strip_prefix("app-")?.strip_suffix("_bg.wasm")?
            ))
        })
        .ok_or("the build has no page program")?;
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        shrink::release(&app)?;
    }

    let contents: Vec<_> = files("")?
        .iter()
        .map(fs::read)
        .collect::<std::io::Result<_>>()?;
    let build = format!("{:010}", checksum(&contents.concat()));
    let book = checksum(&fs::read("book-7x6.bin")?).to_string();
    let book_file = format!("book-{book}.bin");

    fs::rename("book-7x6.bin", &book_file)?;
    fill_in("loader.js", "BOOK_ID", &book)?;

    // Trunk gives a worker's files no hash, and hashes the page's before they are shrunk.
    fs::create_dir(format!("engine-{build}"))?;
    for file in ["loader.js", "worker.js", "worker_bg.wasm"] {
        fs::rename(file, format!("engine-{build}/{file}"))?;
    }
    for ending in [".js", "_bg.wasm"] {
        fs::rename(format!("{app}{ending}"), format!("app-{build}{ending}"))?;
    }
    fill_in("index.html", &app, &format!("app-{build}"))?;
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
    offline.retain(|file| {
        ![&book_file, "sw.js", "index.html", "preview.png"].contains(&file.as_str())
    });
    offline.push("./".into());
    fill_in("sw.js", r#"["FILE_LIST"]"#, &format!("{offline:?}"))?;
    fill_in("sw.js", "BUILD_ID", &build)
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

/// POSIX `cksum`. Under any other, the book's name would change and every visitor would fetch it again.
fn checksum(bytes: &[u8]) -> u32 {
    let length = bytes.len().to_le_bytes();
    let used = length.len() - bytes.len().leading_zeros() as usize / 8;
    !bytes
        .iter()
        .chain(&length[..used])
        .fold(0, |sum: u32, &byte| {
            (0..8).fold(sum ^ (u32::from(byte) << 24), |sum, _| {
                (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7)
            })
        })
}
