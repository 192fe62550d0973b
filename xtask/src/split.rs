//! Splits the page's module at the functions that `#[wasm_split]` marks.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use walrus::{ModuleConfig, RawCustomSection};
use wasm_split_cli_support::{Options, transform};

pub struct Split {
    /// The first piece, before its bindings are made. The other pieces lie beside it.
    pub first: PathBuf,
    /// Each part's pieces. Code that several parts use is a piece of its own.
    pub parts: BTreeMap<String, Vec<String>>,
}

impl Split {
    pub fn of(wasm: &Path) -> Result<Self> {
        let (input, folder) = (fs::read(wasm)?, wasm.with_extension("split"));
        let first = folder.join("tictactoe.wasm");
        let mut options = Options::new(&input);
        (options.output_dir, options.main_out_path) = (&folder, &first);
        let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;
        let parts = split.prefetch_map.into_iter().collect();
        Ok(Self { first, parts })
    }

    /// Returns a piece without its functions' names, and with any markup in a custom section.
    pub fn piece(&self, piece: &str, markup: Option<&str>) -> Result<Vec<u8>> {
        let mut module = ModuleConfig::new()
            .generate_name_section(false)
            .generate_producers_section(false)
            .parse_file(self.first.with_file_name(format!("{piece}.wasm")))?;
        if let Some(html) = markup {
            let (name, data) = ("markup".into(), html.into());
            module.customs.add(RawCustomSection { name, data });
        }
        Ok(module.emit_wasm())
    }
}
