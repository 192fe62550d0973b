//! One running engine.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use tictactoe::Cell;

pub struct Player(Child);

impl Player {
    pub fn start(program: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let child = child.with_context(|| format!("could not start {}", program.display()))?;
        Ok(Self(child))
    }

    pub fn ask(&mut self, request: &str) -> Result<Cell> {
        let pipes = self.0.stdin.as_mut().zip(self.0.stdout.as_mut());
        let (input, output) = pipes.context("it has no pipes")?;
        input.write_all(format!("{request}\n").as_bytes())?;
        let mut answer = String::new();
        BufReader::new(output).read_line(&mut answer)?;
        ensure!(!answer.is_empty(), "it has stopped");
        Ok(answer.trim().parse()?)
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // Waiting closes the engine's input, which makes it end.
        let _ = self.0.wait();
    }
}
