//! Where things are, and how to run other programs.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

pub fn root() -> PathBuf {
    // Read when run, so that a checkout still works after it has been moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR");
    let mut folder = PathBuf::from(xtask.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()));
    folder.pop();
    folder
}

pub fn dist() -> PathBuf {
    root().join("dist")
}

pub fn target() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), |dir| root().join(dir))
}

pub fn cargo() -> Command {
    rust_program("cargo")
}

/// The cargo or rustc behind this program, set to run in the project's root.
pub fn rust_program(name: &str) -> Command {
    let mut command = Command::new(env::var_os(name.to_uppercase()).unwrap_or_else(|| name.into()));
    command.current_dir(root());
    command
}

pub fn read(file: &str) -> Result<String> {
    fs::read_to_string(root().join(file)).with_context(|| format!("could not read {file}"))
}

/// The stem and the path of each file in a folder that has this extension, in order.
pub fn files_in(folder: &str, extension: &str) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    let entries = fs::read_dir(root().join(folder));
    for entry in entries.with_context(|| format!("could not read {folder}"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(stem) = name.strip_suffix(&format!(".{extension}")) {
            files.push((stem.into(), format!("{folder}/{name}")));
        }
    }
    files.sort();
    Ok(files)
}

/// Twelve hex digits that differ for different contents.
pub fn fingerprint(contents: &[u8]) -> String {
    format!("{:.12x}", Sha256::digest(contents))
}

/// `PATH` with one more folder in front.
pub fn path_with(folder: &Path) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = [folder.to_path_buf()]
        .into_iter()
        .chain(env::split_paths(&path));
    Ok(env::join_paths(folders)?)
}

/// Shows a command and runs it. Any exit but success is an error.
pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program())
        .file_name()
        .unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    let line = words
        .map(|word| word.to_string_lossy())
        .collect::<Vec<_>>()
        .join(" ");
    eprintln!("$ {line}");
    let status = command
        .status()
        .with_context(|| format!("could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What a command prints, or `None` if it is missing or fails.
pub fn probe(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    output.status.success().then_some(text)
}
