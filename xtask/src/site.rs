//! Builds `dist/`.

use std::fs;

use anyhow::{Context, Result};

use crate::module::{self, Bound};
use crate::project::{dist, fingerprint, read, root};
use crate::single_file;
use crate::text::{compact, replace_once};

/// Stands in the sources where the stamp goes. By it, a page tells the files of two builds apart.
const UNSTAMPED: &str = "build-000000000000";
/// Tells `www/boot.js` which form of the page it is in.
pub const UNBUILT: &str = r#"data-build="source""#;
/// The worker runs as the bindings' text followed by its own, so it imports nothing.
const WORKER_IMPORT: &str = r#"import { answer_request, initSync } from "../pkg/tictactoe.js";"#;
const WORKER_HOLDER: &str = r#"<script id="worker" type="text/plain"></script>"#;

/// Without the reference, `Game` would not check in a project that targets an older JavaScript.
const MORE_TYPES: &str = r#"/// <reference lib="esnext.disposable" />

/** Names this build, for the project's own page. Not part of the public interface. */
export const build_stamp: string;
"#;

/// Each source, and its place in `dist/`. A service worker serves only its own folder and below.
const COMPACTED: [(&str, &str); 5] = [
    ("style.css", "style.css"),
    ("www/boot.js", "www/boot.js"),
    ("www/icon.svg", "www/icon.svg"),
    ("www/manifest.json", "www/manifest.json"),
    ("www/offline/service-worker.js", "service-worker.js"),
];
const COPIED: [(&str, &str); 4] = [
    ("www/icon-192.png", "www/icon-192.png"),
    ("www/icon-512.png", "www/icon-512.png"),
    ("LICENSE-APACHE", "pkg/LICENSE-APACHE"),
    ("LICENSE-MIT", "pkg/LICENSE-MIT"),
];

pub fn build() -> Result<()> {
    let compiled = module::compile()?;
    let Bound {
        wasm,
        js,
        types,
        wasm_types,
    } = module::bind_as_module(&compiled)?;
    let page = replace_once(&page("")?, UNBUILT, r#"data-build="site""#)?;
    let mut texts = vec![
        ("index.html", page),
        ("pkg/package.json", npm_manifest()),
        (
            "pkg/tictactoe.js",
            js + &format!("export const build_stamp = \"{UNSTAMPED}\";\n"),
        ),
        ("pkg/tictactoe.d.ts", MORE_TYPES.to_owned() + &types),
        ("pkg/tictactoe_bg.wasm.d.ts", wasm_types),
    ];
    for (source, place) in COMPACTED {
        texts.push((place, compact(&read(source)?)));
    }
    let mut files = Vec::new();
    for (source, place) in COPIED {
        let bytes = fs::read(root().join(source));
        files.push((
            place,
            bytes.with_context(|| format!("could not read {source}"))?,
        ));
    }

    let mut everything = wasm.clone();
    everything.extend(texts.iter().flat_map(|(_, text)| text.bytes()));
    everything.extend(files.iter().flat_map(|(_, bytes)| bytes));
    let stamp = format!("build-{}", fingerprint(&everything));
    for (place, text) in texts {
        files.push((place, text.replace(UNSTAMPED, &stamp).into()));
    }
    files.push(("pkg/tictactoe_bg.wasm", with_empty_section(wasm, &stamp)));
    files.push(("tictactoe.html", single_file::build(&compiled)?.into()));
    write(files)
}

/// `index.html` with the worker's text in it, after a `prelude`.
pub fn page(prelude: &str) -> Result<String> {
    let worker = replace_once(&read("www/worker.js")?, WORKER_IMPORT, prelude)?;
    let filled = WORKER_HOLDER.replace("><", &format!(">\n{worker}<"));
    Ok(compact(&replace_once(
        &read("index.html")?,
        WORKER_HOLDER,
        &filled,
    )?))
}

fn npm_manifest() -> String {
    let (version, license) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    format!(
        r#"{{
  "name": "tictactoe",
  "version": "{version}",
  "description": "Tic-tac-toe and other k-in-a-row games, with a computer opponent, in WebAssembly",
  "license": "{license}",
  "type": "module",
  "main": "tictactoe.js",
  "types": "tictactoe.d.ts"
}}
"#
    )
}

/// Adds a custom section that has only a name, of under 127 bytes.
fn with_empty_section(mut wasm: Vec<u8>, name: &str) -> Vec<u8> {
    wasm.extend([0, name.len() as u8 + 1, name.len() as u8]);
    wasm.extend(name.bytes());
    wasm
}

fn write(files: Vec<(&str, Vec<u8>)>) -> Result<()> {
    let dist = dist();
    if dist.exists() {
        fs::remove_dir_all(&dist).context("could not clear dist/")?;
    }
    for folder in ["pkg", "www"] {
        fs::create_dir_all(dist.join(folder))?;
    }
    for (place, contents) in files {
        fs::write(dist.join(place), contents)?;
    }
    eprintln!("Built {}", dist.display());
    Ok(())
}
