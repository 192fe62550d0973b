//! Compiles the two WebAssembly modules and generates their JavaScript bindings.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tictactoe::internal::COACH_IN_ENGLISH;
use walrus::RawCustomSection;
use wasm_bindgen_cli_support::{Bindgen, Output, wasm2es6js};

use crate::project::run;
use crate::split::Split;
use crate::wasm_toolchain::{TARGET, Toolchain, target_dir};

/// The feature and the profile of the page's module, which is built for size.
pub const PAGE: &str = "page";
/// Those of `pkg/`, which is built for speed.
pub const API: &str = "api";

/// A module with bindings of one kind.
pub struct Bound {
    output: Output,
    js: String,
    /// Custom sections. walrus drops them whenever it writes a module.
    sections: Vec<RawCustomSection>,
}

/// `name` is [`PAGE`] or [`API`].
pub fn compile(name: &str) -> Result<PathBuf> {
    // A `crate-type` in Cargo.toml would turn link-time optimisation off.
    run(Toolchain::set_up()?
        .cargo()?
        .args(["rustc", "--locked", "--lib", "--crate-type", "cdylib"])
        .args(["--no-default-features", "--features", name])
        .args(["--profile", name, "--target", TARGET])
        .arg(format!(
            "--config=target.{TARGET}.rustflags={:?}",
            flags(name)
        ))
        // Splitting the module needs to know what refers to what.
        .args(
            (name == PAGE)
                .then_some(["--", "-Clink-arg=--emit-relocs"])
                .into_iter()
                .flatten(),
        ))?;
    Ok(target_dir().join(TARGET).join(name).join("tictactoe.wasm"))
}

impl Bound {
    /// For `import`.
    pub fn as_module(wasm: &Path) -> Result<Self> {
        Self::new(Bindgen::new().web(true)?.input_path(wasm))
    }

    /// For a classic script, as the global `wasm_bindgen`.
    pub fn as_global(wasm: &Path) -> Result<Self> {
        Self::new(Bindgen::new().no_modules(true)?.input_path(wasm))
    }

    /// The same, for the first piece of a split module. The later ones use its exports.
    pub fn as_first_piece(split: &Split) -> Result<Self> {
        let mut bindgen = Bindgen::new();
        bindgen.keep_lld_exports(true).no_modules(true)?;
        Ok(Self::new(bindgen.input_path(&split.first))?.with_short_imports())
    }

    /// Each import's name ends in a hash, which does not compress, and stands in both files.
    fn with_short_imports(mut self) -> Self {
        let imports = self.output.wasm_mut().imports.iter_mut();
        let mut hashed = Vec::from_iter(imports.filter(|it| it.name.starts_with("__wbg_")));
        // Numbers that rise through the bindings compress better.
        hashed.sort_by_cached_key(|import| self.js.find(&import.name));
        for (number, import) in hashed.into_iter().enumerate() {
            let name = format!("i{number}");
            self.js = self.js.replace(&import.name, &name);
            import.name = name;
        }
        self
    }

    fn new(bindgen: &mut Bindgen) -> Result<Self> {
        let output = bindgen
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let (js, sections) = (output.js().into(), Vec::new());
        Ok(Self {
            output,
            js,
            sections,
        })
    }

    pub fn js(&self) -> &str {
        &self.js
    }

    pub fn types(&self) -> &str {
        self.output.ts().unwrap_or_default()
    }

    pub fn wasm_types(&self) -> Result<String> {
        wasm2es6js::typescript(self.output.wasm())
    }

    pub fn wasm(&mut self) -> Vec<u8> {
        let module = self.output.wasm_mut();
        for section in &self.sections {
            module.customs.add(section.clone());
        }
        module.emit_wasm()
    }

    /// With an empty custom section of this name.
    pub fn stamped_wasm(&mut self, stamp: &str) -> Vec<u8> {
        self.add_section(stamp, "");
        self.wasm()
    }

    /// With the coach's sentences where `www/engine.js` can read them for the page.
    pub fn with_coach_words(mut self) -> Self {
        self.add_section("coach.ftl", COACH_IN_ENGLISH);
        self
    }

    fn add_section(&mut self, name: &str, text: &str) {
        let (name, data) = (name.into(), text.into());
        self.sections.push(RawCustomSection { name, data });
    }
}

/// Each function that stays in the module, and its number of instructions.
pub fn function_sizes(wasm: &Path) -> Result<Vec<(String, u64)>> {
    let output = Bindgen::new()
        .web(true)?
        .input_path(wasm)
        .generate_output()?;
    let functions = &output.wasm().funcs;
    let name = |id| functions.get(id).name.clone().unwrap_or_default();
    Ok(functions
        .iter_local()
        .map(|(id, code)| (name(id), code.size()))
        .collect())
}

fn flags(name: &str) -> Vec<String> {
    // Panic messages hold the paths of the libraries' sources, which would name whoever built the site.
    let hide_home = env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display()));
    let vectors = (name == API).then(|| "-Ctarget-feature=+simd128".into());
    hide_home.into_iter().chain(vectors).collect()
}

#[cfg(test)]
mod tests {
    use super::{API, PAGE, compile, function_sizes};

    #[test]
    fn only_the_api_searches_and_only_the_page_has_the_app() {
        let holds = |module, part: &str| {
            let functions = function_sizes(&compile(module).unwrap()).unwrap();
            functions.iter().any(|(name, _)| name.contains(part))
        };
        for (part, owner, other) in [
            ("tictactoe::engine::", API, PAGE),
            ("tictactoe::coach::", API, PAGE),
            ("tictactoe::app::", PAGE, API),
        ] {
            assert!(holds(owner, part), "{owner} lacks {part}");
            assert!(!holds(other, part), "{other} holds {part}");
        }
    }
}
