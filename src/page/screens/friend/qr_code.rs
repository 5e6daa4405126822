//! Draws an invitation link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The width of the blank border that QR scanners need, in modules (the small squares of a code).
const QUIET_ZONE_MODULES: i32 = 4;

/// Returns the QR code of `text` as SVG, or `None` if the text is too long.
pub(super) fn to_svg(text: &str) -> Option<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = String::from_iter(dark.map(|(x, y)| {
        format!(
            "M{} {}h1v1h-1z",
            x + QUIET_ZONE_MODULES,
            y + QUIET_ZONE_MODULES
        )
    }));
    let side_length = code.size() + 2 * QUIET_ZONE_MODULES;
    Some(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side_length} {side_length}' shape-rendering='crispEdges'>\
        <rect width='{side_length}' height='{side_length}' fill='white'/><path d='{path}'/></svg>"
    ))
}
