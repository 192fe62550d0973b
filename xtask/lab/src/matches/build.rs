//! Builds the `player` program against the working tree, and against any revision.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const PLAYER: &str = include_str!("../bin/player.rs");

pub fn working_tree() -> Result<PathBuf> {
    build(Path::new("."), "lab", &target()?)
}

pub fn at_revision(revision: &str) -> Result<PathBuf> {
    let commit = format!("{revision}^{{commit}}");
    let commit = output(Command::new("git").args([
        "rev-parse",
        "--verify",
        "-q",
        "--end-of-options",
        &commit,
    ]));
    let commit = commit.with_context(|| format!("git knows no revision `{revision}`"))?;
    let commit = String::from_utf8(commit)?;
    let folder = target()?.join("match").join(commit.trim());
    let program = folder.join("src/bin/player.rs");
    // The player's source is written last, so it shows that the copy is whole.
    if !fs::read_to_string(&program).is_ok_and(|source| source == PLAYER) {
        let archive = output(Command::new("git").args(["archive", commit.trim()]))?;
        tar::Archive::new(archive.as_slice()).unpack(&folder)?;
        fs::create_dir_all(folder.join("src/bin"))?;
        fs::write(program, PLAYER)?;
    }
    build(&folder, "tictactoe", &folder.join("target"))
}

fn build(folder: &Path, package: &str, target: &Path) -> Result<PathBuf> {
    output(
        Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
            .args(["build", "--release", "--locked", "--bin", "player"])
            .args(["--package", package, "--target-dir"])
            .arg(target)
            .current_dir(folder),
    )
    .with_context(|| format!("could not build the engine in {}", folder.display()))?;
    Ok(target.join(format!("release/player{EXE_SUFFIX}")))
}

/// Cargo's target folder, which this program runs from.
fn target() -> Result<PathBuf> {
    let program = env::current_exe()?;
    let folder = program.ancestors().nth(2).context("no target folder")?;
    Ok(folder.into())
}

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("could not start {name}"))?;
    ensure!(output.status.success(), "{name} failed ({})", output.status);
    Ok(output.stdout)
}
