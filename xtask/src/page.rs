//! Assembles the page in its two forms. Both hold their style and loader, which saves the site a
//! round trip before its first paint, and both allow just those texts in their policy.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::module::Bound;
use crate::project::read;
use crate::text::{compact, replace_each};

const SOURCES: [&str; 4] = ["index.html", "style.css", "www/boot.js", "www/worker.js"];

/// The worker runs as the bindings' text followed by its own, so it imports nothing.
const WORKER_IMPORT: &str = r#"import { answer_request, initSync } from "../pkg/tictactoe.js";"#;
const WORKER_HOLDER: &str = r#"<script id="worker" type="text/plain"></script>"#;
const PRELOAD: &str = r#"<link rel="preload" href="pkg/tictactoe_bg.wasm" as="fetch" />"#;

/// What the forms do not share.
struct Form<'a> {
    /// For `www/boot.js`.
    name: &'a str,
    /// What may be loaded besides the style and the loader: scripts, and all else.
    scripts: &'a str,
    policy: &'a str,
    worker_prelude: &'a str,
}

pub fn for_site() -> Result<String> {
    let page = assemble(&Form {
        name: "site",
        scripts: "'self'",
        policy: "default-src 'self'; worker-src 'self' blob:",
        worker_prelude: "",
    })?;
    replace_each(page, &[("<title>", &format!("{PRELOAD}\n<title>"))])
}

/// From disk, browsers refuse module scripts and `fetch`, so this form holds the module too.
pub fn as_single_file(module: &Bound) -> Result<String> {
    let page = assemble(&Form {
        name: "single-file",
        scripts: &allowance(&module.js),
        policy: "default-src 'none'; img-src data:; worker-src blob:",
        worker_prelude: "const { answer_request, initSync } = wasm_bindgen;",
    })?;
    let icon = BASE64_STANDARD.encode(read("www/icon.svg")?);
    let wasm = BASE64_STANDARD.encode(&module.wasm);
    let embedded = inline(r#"script id="embedded-wasm" type="text/plain""#, &wasm)?
        + &inline(r#"script id="embedded-bindings""#, &module.js)?;
    replace_each(
        page,
        &[
            ("www/icon.svg", &format!("data:image/svg+xml;base64,{icon}")),
            (
                r#"<link rel="apple-touch-icon" href="www/icon-192.png" />"#,
                "",
            ),
            (r#"<link rel="manifest" href="www/manifest.json" />"#, ""),
            ("</body>", &(embedded + "</body>")),
        ],
    )
}

fn assemble(form: &Form) -> Result<String> {
    let [page, style, boot, worker] = SOURCES.map(|file| read(file).map(|text| compact(&text)));
    let (style, boot) = (style?, boot?);
    let worker = replace_each(worker?, &[(WORKER_IMPORT, form.worker_prelude)])?;
    let policy = format!(
        "{}; style-src {}; script-src {} {} 'wasm-unsafe-eval';",
        form.policy,
        allowance(&style),
        form.scripts,
        allowance(&boot),
    );
    replace_each(
        page?,
        &[
            (
                r#"data-build="source""#,
                &format!(r#"data-build="{}""#, form.name),
            ),
            ("default-src 'self';", &policy),
            (
                r#"<link rel="stylesheet" href="style.css" />"#,
                &inline("style", &style)?,
            ),
            (
                r#"<script src="www/boot.js"></script>"#,
                &inline("script", &boot)?,
            ),
            (
                WORKER_HOLDER,
                &inline(r#"script id="worker" type="text/plain""#, &worker)?,
            ),
        ],
    )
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
