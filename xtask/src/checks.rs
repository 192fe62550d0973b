//! The tests and the linters.

use anyhow::Result;

use crate::node::Node;
use crate::project::{cargo, run};
use crate::wasm_toolchain::{TARGET, Toolchain};
use crate::{browser, site};

pub fn test() -> Result<()> {
    let node = Node::set_up()?;
    let chromium = browser::set_up(&node)?;
    site::build()?;
    run(cargo().args(["test", "--locked", "--workspace"]))?;

    let mut playwright = node.tool("playwright")?;
    playwright.args(["test", "--config", "tests/playwright.config.js"]);
    run(playwright.envs(chromium.map(|path| (browser::SETTING, path))))
}

pub fn lint() -> Result<()> {
    const CLIPPY: [&str; 2] = ["clippy", "--locked"];
    const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo()
        .args(CLIPPY)
        .args(["--workspace", "--all-targets"])
        .args(DENY_WARNINGS))?;
    run(Toolchain::set_up()?
        .cargo()?
        .args(CLIPPY)
        .args(["--target", TARGET])
        .args(DENY_WARNINGS))?;

    let node = Node::set_up()?;
    let eslint = [
        "--config",
        "tests/eslint.config.js",
        "--max-warnings",
        "0",
        "www",
        "tests",
    ];
    run(node.tool("eslint")?.args(eslint))?;
    run(node
        .tool("prettier")?
        .args(["--check", "index.html", "style.css", "www", "tests"]))?;
    // The type checker reads the built module's declarations.
    site::build()?;
    // A service worker has other globals than a page.
    for project in ["www", "www/offline"] {
        run(node.tool("tsc")?.args(["--checkJs", "--project", project]))?;
    }
    Ok(())
}
