//! The two stored archives: one that all tabs share, and this tab's own.

use crate::state::{Archive, Save, Session, StorageProblem};
use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

const KEY: &str = "connect-four";

fn open(
    storage: Result<Option<Storage>, JsValue>,
) -> Result<(Storage, Option<String>), StorageProblem> {
    let storage = storage.ok().flatten().ok_or(StorageProblem::Blocked)?;
    let text = storage.get_item(KEY).or(Err(StorageProblem::Blocked))?;
    Ok((storage, text))
}

/// Replaces an archive with what `change` makes of it. What cannot be read is not replaced.
fn rewrite(
    storage: Result<Option<Storage>, JsValue>,
    change: &dyn Fn(Archive) -> Archive,
) -> Result<Archive, StorageProblem> {
    let (storage, text) = open(storage)?;
    let archive = change(Archive::parse(text.as_deref())?);
    storage
        .set_item(KEY, &archive.to_text())
        .or(Err(StorageProblem::Full))?;
    Ok(archive)
}

pub fn read_shared() -> Result<Archive, StorageProblem> {
    Archive::parse(open(window().local_storage())?.1.as_deref())
}

pub fn read_own() -> Option<Archive> {
    Archive::parse(Some(&open(window().session_storage()).ok()?.1?)).ok()
}

pub fn write(save: &Save) -> Result<Vec<Session>, StorageProblem> {
    // Without the tab's own copy, a reload opens the latest shared game, which is no loss.
    if rewrite(window().session_storage(), &|_| save.own()) == Err(StorageProblem::Full) {
        open(window().session_storage())
            .map(|(storage, _)| storage.remove_item(KEY))
            .ok();
    }
    rewrite(window().local_storage(), &|archive| save.shared(archive)).map(|archive| archive.games)
}

/// Moves a damaged archive to a key of its own. If that fails it stays put, and saving still fails.
pub fn set_aside() {
    if let Ok((storage, Some(text))) = open(window().local_storage())
        && Archive::parse(Some(&text)) == Err(StorageProblem::Damaged)
    {
        let backup = format!("{KEY}.damaged.{}", js_sys::Date::now() as u64);
        storage
            .set_item(&backup, &text)
            .and_then(|()| storage.remove_item(KEY))
            .ok();
    }
}
