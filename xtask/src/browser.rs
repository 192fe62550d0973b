//! Finds or installs the Chromium that the browser tests run in.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::node::Node;
use crate::project::{probe, run};

/// Names a browser, by path or by a name on `PATH`. The tests read it too.
pub const SETTING: &str = "TICTACTOE_CHROMIUM";

const NAMES: [&str; 5] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
];

/// The browser's path, or `None` for Playwright's own.
pub fn set_up(node: &Node) -> Result<Option<PathBuf>> {
    if let Some(chosen) = env::var_os(SETTING).filter(|name| !name.is_empty()) {
        let found = which::which(&chosen);
        let not_found = || format!("{SETTING} is {}, which is not a program", chosen.display());
        return found.map(Some).with_context(not_found);
    }
    if let Some(browser) = on_path().or_else(from_debian) {
        return Ok(Some(browser));
    }
    run(node.tool("playwright")?.args(["install", "chromium"])).with_context(|| {
        format!("the tests need Chromium or Chrome. Install one, or set {SETTING} to its path")
    })?;
    Ok(None)
}

fn on_path() -> Option<PathBuf> {
    let mut found = NAMES.iter().filter_map(|name| which::which(name).ok());
    // Ubuntu's `chromium-browser` may be a stub that only asks for a snap to be installed.
    found.find(|browser| probe(Command::new(browser).arg("--version")).is_some())
}

fn from_debian() -> Option<PathBuf> {
    let apt = which::which("apt-get").ok()?;
    probe(Command::new("id").arg("-u")).filter(|user| user == "0")?;
    for arguments in [
        "update -qq",
        "install -qq --yes --no-install-recommends chromium",
    ] {
        let mut command = Command::new(&apt);
        command.env("DEBIAN_FRONTEND", "noninteractive");
        if let Err(error) = run(command.args(arguments.split(' '))) {
            eprintln!("{error:#}");
        }
    }
    on_path()
}
