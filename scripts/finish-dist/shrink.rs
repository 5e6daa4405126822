//! Makes a release smaller once gzipped. docs/hosting.md has the figures.

use crate::{Result, order};
use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::process::Command;

/// Inlining and sharing subexpressions save bytes, but break up the repeats that gzip lives on.
/// The lowest memory is the far end of Rust's stack, which nothing but an overflow reaches.
const PASSES: &str = "--one-caller-inline-max-function-size=0 --always-inline-max-function-size=0 \
    --skip-pass=local-cse --skip-pass=merge-similar-functions --low-memory-unused --zero-filled-memory \
    --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz";

/// A stripped program no longer says which features it uses.
const FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext --enable-simd";

/// Shrinks the build in the current folder, where the page's program is named `app`.
pub fn release(app: &str) -> Result {
    // Not the worker, which wasm-opt makes larger once gzipped, and no faster.
    optimise(&format!("{app}_bg.wasm"))?;
    for program in [app, "worker"] {
        let mut numbers = HashMap::new();
        for file in [format!("{program}_bg.wasm"), format!("{program}.js")] {
            let mut bytes = fs::read(&file)?;
            number_bindings(&mut bytes, &mut numbers);
            fs::write(file, bytes)?;
        }
    }
    for file in ["index.html", &format!("{app}.js"), "worker.js"] {
        fs::write(file, trimmed(&fs::read_to_string(file)?))?;
    }
    Ok(())
}

fn optimise(wasm: &str) -> Result {
    if !wasm_opt(wasm, PASSES)? {
        eprintln!("warning: wasm-opt is not on PATH, so {wasm} is larger than it need be");
        return Ok(());
    }
    let bytes = fs::read(wasm)?;
    let names = order::names(&bytes).ok_or("wasm-opt left a program that cannot be read")?;
    fs::write(wasm, [bytes, names].concat())?;
    wasm_opt(wasm, "--reorder-functions-by-name --strip-debug").map(|_| ())
}

/// Returns whether it is installed.
fn wasm_opt(wasm: &str, passes: &str) -> Result<bool> {
    let status = Command::new("wasm-opt")
        .args(passes.split(' ').chain(FEATURES.split(' ')))
        .args([wasm, "--strip-producers", "--output", wasm])
        .status();
    match status {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(format!("wasm-opt could not be run: {error}").into()),
        Ok(status) if status.success() => Ok(true),
        Ok(_) => Err("wasm-opt failed. Use version 121, as scripts/build does.".into()),
    }
}

/// wasm-bindgen's names end in a hash, which gzip cannot compress. Each becomes a number, padded
/// with underscores to the same length so that no offset in the program moves.
fn number_bindings(bytes: &mut [u8], numbers: &mut HashMap<Vec<u8>, usize>) {
    const PREFIXES: [&[u8]; 3] = [b"__wbg_", b"__wbindgen_", b"wasm_bindgen_"];
    const HASH_DIGITS: usize = 16;
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';

    let mut at = 0;
    while at < bytes.len() {
        let rest = &mut bytes[at..];
        if !PREFIXES.iter().any(|prefix| rest.starts_with(prefix)) {
            at += 1;
            continue;
        }
        let length = rest.iter().take_while(is_in_name).count();
        let name = &mut rest[..length];
        if name
            .last_chunk::<HASH_DIGITS>()
            .is_some_and(|hash| hash.iter().all(u8::is_ascii_hexdigit))
        {
            let next = numbers.len();
            let number = numbers.entry(name.to_vec()).or_insert(next);
            name.copy_from_slice(format!("{number:_>length$}").as_bytes());
        }
        at += length;
    }
}

/// HTML, CSS or JavaScript without indentation, blank lines, and comments that begin a line. A
/// string that spans lines would be trimmed too.
fn trimmed(text: &str) -> String {
    const COMMENTS: [(&str, &str); 3] = [("/*", "*/"), ("<!--", "-->"), ("//", "\n")];
    let mut kept = String::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let comment = COMMENTS
            .iter()
            .find(|(opening, _)| rest.starts_with(opening));
        let ending = comment.map_or("\n", |(_, closing)| closing);
        let (piece, after) = rest.split_once(ending).unwrap_or((rest, ""));
        if comment.is_none() {
            kept.push_str(piece.trim_end());
            kept.push('\n');
        }
        rest = after.trim_start();
    }
    kept
}
