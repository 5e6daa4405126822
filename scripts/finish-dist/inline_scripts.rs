//! Names the page's inline scripts for its content security policy.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// This placeholder is in the script that `trunk serve` adds to reload the page after a change.
const TRUNK_SERVE_PLACEHOLDER: &str = "{{__TRUNK_ADDRESS__}}";

/// Returns the sources of `script-src` that allow the inline scripts of `html`, and no others.
pub fn policy_sources(html: &str) -> String {
    // `trunk serve` fills in its placeholder for each request, so its script has no fixed hash.
    if html.contains(TRUNK_SERVE_PLACEHOLDER) {
        return "'unsafe-inline'".into();
    }
    // A browser converts line ends before it hashes a script.
    let html = html.replace("\r\n", "\n");
    let scripts = html.split("</script>").filter_map(|before_end_tag| {
        let (_, from_attributes) = before_end_tag.split_once("<script")?;
        let (_, script) = from_attributes.split_once('>')?;
        Some(script)
    });
    let hashes = scripts.map(|script| BASE64_STANDARD.encode(Sha256::digest(script)));
    Vec::from_iter(hashes.map(|hash| format!("'sha256-{hash}'"))).join(" ")
}
