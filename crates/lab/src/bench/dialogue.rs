//! A child process that answers line by line.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use outflank_engine::reversi::Position;
use outflank_engine::reversi::record::write_position;
use serde_json::Value;

pub(super) struct Dialogue {
    program: String,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Dialogue {
    pub(super) fn start(command: &mut Command) -> Result<Self> {
        let program = command.get_program().display().to_string();
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.with_context(|| format!("could not start {program}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        Ok(Self { program, child, input, output: BufReader::new(output) })
    }

    /// The next line that is not blank.
    fn listen(&mut self) -> Result<String> {
        for line in (&mut self.output).lines() {
            let line = line?;
            if !line.trim().is_empty() {
                return Ok(line);
            }
        }
        bail!("{} stopped without an answer", self.program)
    }

    pub(super) fn ask(&mut self, question: &str) -> Result<String> {
        writeln!(self.input, "{question}").with_context(|| format!("{} stopped", self.program))?;
        self.listen()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// An engine made for the browser, running under Node. See `crates/lab/js/engines.js`.
pub(super) struct WebEngine {
    dialogue: Dialogue,
    pub(super) start_up: Value,
}

impl WebEngine {
    pub(super) fn start(name: &str, folder: &Path, level: u8) -> Result<Self> {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("js/engines.js");
        let mut node = Command::new("node");
        let mut dialogue =
            Dialogue::start(node.arg(script).arg(name).arg(folder).arg(level.to_string()))?;
        Ok(Self { start_up: serde_json::from_str(&dialogue.listen()?)?, dialogue })
    }

    pub(super) fn search(&mut self, position: &Position) -> Result<Value> {
        Ok(serde_json::from_str(&self.dialogue.ask(&write_position(position))?)?)
    }
}
