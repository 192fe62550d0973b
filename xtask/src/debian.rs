//! Programs from Debian's packages. Nobody is asked for a password.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{probe, run, target};

/// Returns whether the program is on `PATH`, after installing its package if need be.
pub fn provide(program: &str, package: &str) -> bool {
    if which::which(program).is_err() {
        install(package);
    }
    which::which(program).is_ok()
}

/// Installs a package, if the user is root.
pub fn install(package: &str) {
    apt_as_root("update -qq");
    apt_as_root(&format!(
        "install -qq --yes --no-install-recommends {package}"
    ));
}

/// Runs apt-get if the user is root. A failure is no error, as the caller has another route.
fn apt_as_root(arguments: &str) {
    let is_root = probe(Command::new("id").arg("-u")).is_some_and(|user| user == "0");
    let (Ok(apt), true) = (which::which("apt-get"), is_root) else {
        return;
    };
    let mut command = Command::new(apt);
    command.env("DEBIAN_FRONTEND", "noninteractive");
    if let Err(error) = run(command.args(arguments.split(' '))) {
        eprintln!("{error:#}");
    }
}

/// Unpacks packages and their missing dependencies, which needs no root. Returns a script that runs
/// the server called `program`.
pub fn unpack(packages: &[&str], program: &str) -> Option<PathBuf> {
    let folder = target().join("debian").join(program);
    let script = folder.join("run");
    if !script.exists() && which::which("apt-get").is_ok() {
        unpack_into(&folder, packages, program)
            .inspect_err(|error| eprintln!("{error:#}"))
            .ok()?;
    }
    script.exists().then_some(script)
}

fn unpack_into(folder: &Path, packages: &[&str], program: &str) -> Result<()> {
    apt_as_root("update -qq");
    let simulate = "install --simulate --reinstall --no-install-recommends".split(' ');
    let plan = probe(Command::new("apt-get").args(simulate).args(packages));
    let plan = plan.with_context(|| {
        format!("apt-get does not know {program}: its lists may need an update")
    })?;
    let lacking = plan
        .lines()
        .filter_map(|line| line.strip_prefix("Inst ")?.split(' ').next());
    fs::create_dir_all(folder)?;
    run(Command::new("apt-get")
        .arg("download")
        .args(lacking)
        .current_dir(folder))?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "deb") {
            run(Command::new("dpkg-deb")
                .arg("--extract")
                .arg(path)
                .arg(folder))?;
        }
    }
    let script = format!(
        r#"#!/bin/sh
here=$(dirname "$0")
for libraries in "$here"/lib/*-linux-* "$here"/usr/lib/*-linux-*; do path=$libraries${{path:+:$path}}; done
LD_LIBRARY_PATH=$path exec "$here/usr/sbin/{program}" "$@"
"#
    );
    fs::write(folder.join("run"), script)?;
    run(Command::new("chmod").arg("+x").arg(folder.join("run")))
}
