use qrcodegen::{QrCode, QrCodeEcc};

use crate::web::page::dom::Node;

/// The light border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// Hides the picture if the text does not fit into a code.
pub fn draw(svg: &Node, text: &str) {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low);
    svg.set_hidden(code.is_err());
    let Ok(code) = code else {
        return;
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{x} {y}h1v1h-1z");
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    svg.set(
        "viewBox",
        &format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"),
    );
    svg.one("path").set("d", &path);
}
