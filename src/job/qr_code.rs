//! A link as a QR code. The worker draws it, so that the first download has no need of the code.

use qrcodegen::{QrCode, QrCodeEcc};

/// Readers need this many light modules all round.
const MARGIN: i32 = 4;

/// As SVG; `None` if the text is too long.
pub(super) fn draw(text: &str) -> Option<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path =
        String::from_iter(dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)));
    let side = code.size() + 2 * MARGIN;
    Some(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' shape-rendering='crispEdges'>\
        <rect width='{side}' height='{side}' fill='white'/><path d='{path}'/></svg>"
    ))
}
