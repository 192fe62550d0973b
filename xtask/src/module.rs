//! Compiles the WebAssembly module and generates its JavaScript bindings.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use wasm_bindgen_cli_support::{Bindgen, wasm2es6js};

use crate::project::{fingerprint, run};
use crate::text::compact;
use crate::wasm_toolchain::{TARGET, Toolchain, target_dir};

/// The module with bindings of one kind.
pub struct Bound {
    pub wasm: Vec<u8>,
    pub js: String,
    pub types: String,
    pub wasm_types: String,
}

/// The crate is compiled for size, but its kernel for speed. Stable Rust has one level of
/// optimisation for each crate, so in this build alone the kernel is a crate of its own.
pub fn compile() -> Result<PathBuf> {
    let toolchain = Toolchain::set_up()?;
    let mut kernel = OsString::from("kernel=");
    kernel.push(compile_kernel(&toolchain)?);
    // A `crate-type` in Cargo.toml would turn link-time optimisation off.
    run(toolchain
        .cargo()?
        .args(["rustc", "--locked", "--lib", "--crate-type", "cdylib"])
        .args(["--profile", "wasm", "--target", TARGET])
        .args(hide_home_folder())
        // Loop strength reduction makes the module larger, and no quicker.
        .args(["--", "-Cllvm-args=-disable-lsr"])
        .args(["--cfg", "site_build", "--extern"])
        .arg(kernel))?;
    Ok(target_dir().join(TARGET).join("wasm/tictactoe.wasm"))
}

/// For `import`.
pub fn bind_as_module(wasm: &Path) -> Result<Bound> {
    bind(Bindgen::new().web(true)?.input_path(wasm))
}

/// For a classic script, as the global `wasm_bindgen`.
pub fn bind_as_global(wasm: &Path) -> Result<Bound> {
    bind(Bindgen::new().no_modules(true)?.input_path(wasm))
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

fn bind(bindgen: &mut Bindgen) -> Result<Bound> {
    let mut output = bindgen
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut js = compact(output.js());
    // Each import's name holds a hash, which does not compress and stands in both files.
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let short = format!("i{number}");
        js = js.replace(&import.name, &short);
        import.name = short;
    }
    Ok(Bound {
        js,
        types: output.ts().unwrap_or_default().into(),
        wasm_types: wasm2es6js::typescript(output.wasm())?,
        wasm: output.wasm_mut().emit_wasm(),
    })
}

fn compile_kernel(toolchain: &Toolchain) -> Result<PathBuf> {
    let folder = target_dir().join("kernel");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    run(toolchain
        .rustc()?
        .args(["src/engine/kernel/mod.rs", "--crate-name", "kernel"])
        .args(["--crate-type", "rlib", "--edition", "2024"])
        .args(["-Copt-level=3", "-Ccodegen-units=1", "-Cpanic=abort"])
        .args(["--target", TARGET, "--out-dir"])
        .arg(&folder))?;
    // Cargo does not watch this library, but it does notice a new name.
    let built = folder.join("libkernel.rlib");
    let named = folder.join(format!(
        "libkernel-{}.rlib",
        fingerprint(&fs::read(&built)?)
    ));
    fs::rename(built, &named)?;
    Ok(named)
}

/// Panic messages hold the paths of the libraries' sources, which would name whoever built the site.
fn hide_home_folder() -> Option<String> {
    let flag = format!("--remap-path-prefix={}=~", env::home_dir()?.display());
    Some(format!("--config=target.{TARGET}.rustflags=[{flag:?}]"))
}
