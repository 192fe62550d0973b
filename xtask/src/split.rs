//! Splits the page's module at the functions that `src/web/page/parts.rs` marks.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use walrus::{ModuleConfig, RawCustomSection};
use wasm_split_cli_support::{Options, transform};

use crate::sources::LaterMarkup;

/// The part that every visit loads.
pub const EXTRAS: &str = "extras";
/// The parts that every site has, and stores for offline play. Each has markup, in `www/PART/`.
pub const STORED_PARTS: [&str; 2] = [EXTRAS, "puzzles"];
/// The one that only a site with a relay has.
pub const LIVE: &str = "live";

pub struct Split {
    /// What the first download holds, before its bindings are made.
    pub first: PathBuf,
    /// Each part's pieces. Code that several parts use is a piece of its own.
    pub parts: BTreeMap<String, Vec<String>>,
    folder: PathBuf,
}

impl Split {
    pub fn of(wasm: &Path) -> Result<Self> {
        let (input, folder) = (fs::read(wasm)?, wasm.with_extension("split"));
        let first = folder.join("tictactoe.wasm");
        let mut options = Options::new(&input);
        (options.output_dir, options.main_out_path) = (&folder, &first);
        let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;
        let parts = split.prefetch_map.into_iter().collect();
        Ok(Self {
            first,
            parts,
            folder,
        })
    }

    /// As `www/parts.js` reads it.
    pub fn manifest(&self) -> String {
        format!("{:?}", self.parts)
    }

    /// Those of [`STORED_PARTS`].
    pub fn stored_pieces(&self) -> BTreeSet<&String> {
        STORED_PARTS
            .iter()
            .flat_map(|&part| &self.parts[part])
            .collect()
    }

    /// With no names in it, and with an empty custom section of this name. A part's own piece also
    /// carries its markup.
    pub fn stamped_piece(&self, piece: &str, stamp: &str, later: &LaterMarkup) -> Result<Vec<u8>> {
        let mut config = ModuleConfig::new();
        config
            .generate_name_section(false)
            .generate_producers_section(false);
        let mut module = config.parse_file(self.path_of(piece))?;
        let (name, data) = (stamp.into(), Vec::new());
        module.customs.add(RawCustomSection { name, data });
        if let Some(html) = piece
            .strip_prefix("split_")
            .and_then(|part| later.get(part))
        {
            let (name, data) = ("markup".into(), html.clone().into());
            module.customs.add(RawCustomSection { name, data });
        }
        Ok(module.emit_wasm())
    }

    pub fn path_of(&self, piece: &str) -> PathBuf {
        self.folder.join(piece).with_extension("wasm")
    }
}
