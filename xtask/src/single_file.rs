//! The page with everything inside it. From disk, browsers refuse module scripts and `fetch`.

use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::module;
use crate::project::read;
use crate::site::{self, UNBUILT};
use crate::text::{compact, replace_once};

const SITE_SOURCES: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
const WORKER_GLOBALS: &str = "const { answer_request, initSync } = wasm_bindgen;";

pub fn build(compiled: &Path) -> Result<String> {
    let bound = module::bind_as_global(compiled)?;
    let wasm = BASE64_STANDARD.encode(bound.wasm);
    let icon = BASE64_STANDARD.encode(read("www/icon.svg")?);
    let (style, boot) = (compact(&read("style.css")?), compact(&read("www/boot.js")?));
    let sources = format!(
        "default-src 'none'; img-src data:; style-src {}; script-src {} {} 'wasm-unsafe-eval'; \
         worker-src blob:",
        allowance(&style),
        allowance(&bound.js),
        allowance(&boot),
    );
    let scripts = [
        inline(r#"script id="embedded-wasm" type="text/plain""#, &wasm)?,
        inline(r#"script id="embedded-bindings""#, &bound.js)?,
        inline("script", &boot)?,
    ];
    let replacements = [
        (UNBUILT, r#"data-build="single-file""#.to_owned()),
        (SITE_SOURCES, sources),
        ("www/icon.svg", format!("data:image/svg+xml;base64,{icon}")),
        (
            r#"<link rel="apple-touch-icon" href="www/icon-192.png" />"#,
            String::new(),
        ),
        (
            r#"<link rel="manifest" href="www/manifest.json" />"#,
            String::new(),
        ),
        (
            r#"<link rel="stylesheet" href="style.css" />"#,
            inline("style", &style)?,
        ),
        (r#"<script src="www/boot.js"></script>"#, scripts.join("\n")),
    ];
    let page = site::page(WORKER_GLOBALS)?;
    replacements
        .iter()
        .try_fold(page, |page, (old, new)| replace_once(&page, old, new))
}

/// Lets this very text run inline, in a Content-Security-Policy.
fn allowance(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

fn inline(opening: &str, text: &str) -> Result<String> {
    let tag = opening.split(' ').next().unwrap_or_default();
    ensure!(
        !text.contains(&format!("</{tag}")),
        "an inlined {tag} would end its own element"
    );
    Ok(format!("<{opening}>{text}</{tag}>"))
}
