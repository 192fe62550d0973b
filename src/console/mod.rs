//! What the two programs need of the system: reading lines and files, and ending.

mod lines;
mod record_file;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub use lines::Lines;
pub use record_file::read_record;

/// Reports how a program's work ended. A closed pipe is not an error.
pub fn exit_code(outcome: io::Result<()>) -> ExitCode {
    match outcome {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            // Unlike `eprintln!`, this cannot panic when standard error is closed too.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
