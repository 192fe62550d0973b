//! Builds the site.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::inline::script;
use crate::module::{self, Bound};
use crate::page;
use crate::project::{dist, fingerprint, read, root};
use crate::relay::Relay;
use crate::sources::Sources;
use crate::split::{LIVE, Split};

/// Stands in the service worker and the languages' files where the build's stamp goes.
const UNSTAMPED: &str = "build-000000000000";

/// Without the reference, `Game` would not check in a project that targets an older JavaScript.
const MORE_TYPES: &str = r#"/// <reference lib="esnext.disposable" />

/** Names this build, for the project's own page. Not part of the public interface. */
export const build_stamp: string;
"#;

/// Each source, and its place in `dist/`.
const COPIED: [(&str, &str); 6] = [
    ("www/icon.svg", "www/icon.svg"),
    ("www/icon-192.png", "www/icon-192.png"),
    ("www/icon-512.png", "www/icon-512.png"),
    ("www/LICENSE-ICONS", "www/LICENSE-ICONS"),
    ("LICENSE-APACHE", "pkg/LICENSE-APACHE"),
    ("LICENSE-MIT", "pkg/LICENSE-MIT"),
];

/// `dist/`, with no live play.
pub fn build() -> Result<()> {
    build_into(&dist(), None)
}

/// For the tests and the benchmark, whose hosts put their own broker in place of this address.
pub fn build_for_live_tests() -> Result<()> {
    build_into(
        &root().join("target/live-site"),
        Some(&"ws://relay.invalid".parse()?),
    )
}

pub fn build_into(folder: &Path, relay: Option<&Relay>) -> Result<()> {
    let (compiled_page, compiled_api) = (
        module::compile(module::PAGE)?,
        module::compile(module::API)?,
    );
    let split = Split::of(&compiled_page)?;
    let (mut page, mut api) = (
        Bound::as_first_piece(&split)?,
        Bound::as_module(&compiled_api)?.with_coach_words(),
    );
    let sources = Sources::read()?;
    let later = sources.later_markup(relay.is_some())?;
    let index = page::for_site(&page, &split, &sources, relay)?;
    let mut engine = Bound::as_global(&compiled_api)?.with_coach_words();
    let single_file = page::as_single_file(&mut page, &split, &mut engine, &sources)?;
    let service_worker = script(&read("www/offline/service-worker.js")?)?;
    let mut files = vec![("www/manifest.json", sources.languages.manifest()?.into())];
    for (source, place) in COPIED {
        let bytes = fs::read(root().join(source));
        files.push((
            place,
            bytes.with_context(|| format!("could not read {source}"))?,
        ));
    }

    // By the stamp, the page and the service worker tell the files of two builds apart.
    let words = sources.word_files(UNSTAMPED)?;
    let mut everything =
        format!("{}{later:?}{words:?}{}{service_worker}", index.0, api.js()).into_bytes();
    everything.extend([fs::read(compiled_page)?, page.wasm(), api.wasm()].concat());
    everything.extend(files.iter().flat_map(|(_, bytes)| bytes));
    let stamp = format!("build-{}", fingerprint(&everything));

    let stored = Vec::from_iter(
        split
            .stored_pieces()
            .into_iter()
            .map(|piece| place_of(piece)),
    );
    let words = Vec::from_iter(
        words
            .iter()
            .map(|(name, text)| (place_of_words(name), text)),
    );
    let places_of_words = Vec::from_iter(words.iter().map(|(place, _)| &**place)).join(" ");
    let texts = [
        ("index.html", index.set("html", "data-stamp", &stamp)?.0),
        ("tictactoe.html", single_file.0),
        // At the top, as it can serve only its own folder and those below.
        (
            "service-worker.js",
            service_worker
                .replace(UNSTAMPED, &stamp)
                .replace(&place_of("piece"), &stored.join(" "))
                .replace(&place_of_words("name"), &places_of_words),
        ),
        ("pkg/package.json", npm_manifest()),
        (
            "pkg/tictactoe.js",
            format!("{}export const build_stamp = \"{stamp}\";\n", api.js()),
        ),
        ("pkg/tictactoe.d.ts", MORE_TYPES.to_owned() + api.types()),
        ("pkg/tictactoe_bg.wasm.d.ts", api.wasm_types()?),
    ];
    files.extend(texts.map(|(place, text)| (place, text.into())));
    files.push(("pkg/tictactoe_bg.wasm", api.stamped_wasm(&stamp)));
    files.push(("www/page.wasm", page.stamped_wasm(&stamp)));
    let parts = split
        .parts
        .iter()
        .filter(|(part, _)| *part != LIVE || relay.is_some());
    let pieces = Vec::from_iter(
        parts
            .flat_map(|(_, pieces)| pieces)
            .map(|it| (it, place_of(it))),
    );
    for (piece, place) in &pieces {
        files.push((place, split.stamped_piece(piece, &stamp, &later)?));
    }
    files.extend(
        words
            .iter()
            .map(|(place, text)| (&**place, text.replace(UNSTAMPED, &stamp).into())),
    );
    write(folder, files)
}

fn place_of(piece: &str) -> String {
    format!("www/{piece}.wasm")
}

fn place_of_words(name: &str) -> String {
    format!("www/words/{name}.json")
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

fn write(dist: &Path, files: Vec<(&str, Vec<u8>)>) -> Result<()> {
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
