//! Builds the site.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use wasm_bindgen_cli_support::wasm2es6js::typescript;

use crate::assets::{address, manifest};
use crate::inline::script;
use crate::languages::Language;
use crate::module::{API, PAGE, bind_as_module, compile};
use crate::page::Page;
use crate::project::{dist, fingerprint, read, root};
use crate::relay::Relay;
use crate::split::Split;

/// Without this line, `Game` would not check in a project that targets an older JavaScript.
const TYPES_HEADER: &str = "/// <reference lib=\"esnext.disposable\" />\n";

/// Each file that is copied as it is, and its place in `dist/`.
const COPIED: [(&str, &str); 6] = [
    ("www/icon.svg", "www/icon.svg"),
    ("www/icon-192.png", "www/icon-192.png"),
    ("www/icon-512.png", "www/icon-512.png"),
    ("www/LICENSE-ICONS", "www/LICENSE-ICONS"),
    ("LICENSE-APACHE", "pkg/LICENSE-APACHE"),
    ("LICENSE-MIT", "pkg/LICENSE-MIT"),
];

/// Builds `dist/`, with no live play.
pub fn build() -> Result<()> {
    build_into(&dist(), None)
}

/// Builds a site for the tests and the benchmark, whose hosts replace the broker's address.
pub fn build_for_live_tests() -> Result<()> {
    let relay = "ws://relay.invalid".parse()?;
    build_into(&root().join("target/live-site"), Some(&relay))
}

pub fn build_into(folder: &Path, relay: Option<&Relay>) -> Result<()> {
    let (split, engine) = (Split::of(&compile(PAGE)?)?, compile(API)?);
    let languages = Language::read_all()?;
    let single_file = Page::new(&split, &languages, false)?.into_single_file(&engine)?;
    let mut page = Page::new(&split, &languages, relay.is_some())?;
    let mut api = bind_as_module(&engine)?;
    page.assets.extend([
        ("pkg/tictactoe.js".into(), api.js().into()),
        ("pkg/tictactoe_bg.wasm".into(), api.wasm_mut().emit_wasm()),
    ]);
    let (index, types) = (page.for_site(relay)?, api.ts().unwrap_or_default());
    let service_worker = script(&read("www/offline/service-worker.js")?)?;

    let mut files = BTreeMap::<String, Vec<u8>>::new();
    for (name, contents) in &page.assets {
        let address = address(name, contents);
        let place = address.split('?').next().unwrap_or_default();
        files.insert(place.into(), contents.clone());
    }
    for (source, place) in COPIED {
        let contents = fs::read(root().join(source));
        let contents = contents.with_context(|| format!("could not read {source}"))?;
        files.insert(place.into(), contents);
    }
    files.insert("www/manifest.json".into(), app_manifest(&languages)?.into());

    // A page whose version differs from the service worker's offers "Load new version".
    let mut everything = Vec::from_iter(files.values().flatten().copied());
    everything.extend(index.0.bytes().chain(service_worker.bytes()));
    let version = fingerprint(&everything);
    // Live play is of no use offline.
    page.assets.remove("www/split_live.wasm");
    let build = format!(
        r#"{{version:"{version}",files:{}}}"#,
        manifest(&page.assets)
    );
    let texts = [
        ("index.html", index.set("html", "data-version", &version)?.0),
        ("tictactoe.html", single_file.0),
        // A service worker can serve only its own folder and those below, so it goes at the top.
        ("service-worker.js", service_worker.replace("BUILD", &build)),
        ("pkg/package.json", npm_manifest()),
        ("pkg/tictactoe.d.ts", TYPES_HEADER.to_owned() + types),
        ("pkg/tictactoe_bg.wasm.d.ts", typescript(api.wasm())?),
    ];
    files.extend(texts.map(|(place, text)| (place.into(), text.into())));
    write(folder, files)
}

/// The web app's manifest, with its name in every language.
fn app_manifest(languages: &[Language]) -> Result<String> {
    let mut manifest: Value = serde_json::from_str(&read("www/manifest.json")?)?;
    let (english, others) = (&languages[0], &languages[1..]);
    manifest["name"] = english.entry("Title").into();
    manifest["description"] = english.entry("Description").into();
    manifest["name_localized"] = others
        .iter()
        .map(|it| (&it.tag, it.entry("Title")))
        .collect();
    Ok(manifest.to_string())
}

fn npm_manifest() -> String {
    let manifest = json!({
        "name": "tictactoe",
        "version": env!("CARGO_PKG_VERSION"),
        "description": "Tic-tac-toe and other k-in-a-row games, with a computer opponent, in WebAssembly",
        "license": env!("CARGO_PKG_LICENSE"),
        "type": "module",
        "main": "tictactoe.js",
        "types": "tictactoe.d.ts",
    });
    format!("{manifest:#}\n")
}

fn write(dist: &Path, files: BTreeMap<String, Vec<u8>>) -> Result<()> {
    if dist.exists() {
        fs::remove_dir_all(dist).with_context(|| format!("could not clear {}", dist.display()))?;
    }
    for folder in ["pkg", "www/words"] {
        fs::create_dir_all(dist.join(folder))?;
    }
    for (place, contents) in files {
        fs::write(dist.join(place), contents)?;
    }
    eprintln!("Built {}", dist.display());
    Ok(())
}
