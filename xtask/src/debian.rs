//! Programs from Debian's packages, for root alone: nobody is asked for a password.

use std::process::Command;

use crate::project::{probe, run};

/// Returns whether the program is on `PATH`, after installing its package if need be.
pub fn provide(program: &str, package: &str) -> bool {
    if which::which(program).is_err() {
        install(package);
    }
    which::which(program).is_ok()
}

/// Does nothing where it cannot, as the caller has another route or better advice.
pub fn install(package: &str) {
    let is_root = probe(Command::new("id").arg("-u")).is_some_and(|user| user == "0");
    let (Ok(apt), true) = (which::which("apt-get"), is_root) else {
        return;
    };
    for arguments in [
        "update -qq",
        &format!("install -qq --yes --no-install-recommends {package}"),
    ] {
        let mut command = Command::new(&apt);
        command.env("DEBIAN_FRONTEND", "noninteractive");
        if let Err(error) = run(command.args(arguments.split(' '))) {
            eprintln!("{error:#}");
        }
    }
}
