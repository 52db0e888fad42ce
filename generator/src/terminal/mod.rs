//! A conversation on the terminal, with a person or with a pipe.

mod board;

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::{AutoStream, ColorChoice};
use outflank_engine::{ByColor, Color};
use outflank_view::Frame;

const WIDTH: usize = 78;
const LONGEST_LINE: u64 = 4096;

#[derive(Debug)]
pub(crate) struct Terminal {
    /// Off for a pipe, and under `NO_COLOR`.
    coloured: bool,
}

impl Terminal {
    pub(crate) fn new() -> Self {
        Self { coloured: AutoStream::choice(&io::stdout()) != ColorChoice::Never }
    }

    pub(crate) fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// The board, and below it the score and whose turn it is.
    pub(crate) fn draw(
        &self,
        frame: &Frame,
        score: ByColor<u32>,
        standing: &str,
    ) -> io::Result<()> {
        let [black, white] = Color::ALL.map(|side| {
            let key = if self.coloured { String::new() } else { board::key(frame.look, side) };
            format!("{side}{key} {}", score[side])
        });
        let picture = board::draw(frame, self.coloured);
        writeln!(anstream::stdout(), "\n{picture}\n{black}, {white}. {standing}.")
    }

    /// Wraps the words. An author's text cannot send the terminal a command.
    pub(crate) fn say(&self, words: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        for paragraph in words.lines().filter(|line| !line.trim().is_empty()) {
            let mut column = 0;
            for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
                let word = word.replace(char::is_control, "\u{fffd}");
                let width = word.chars().count();
                let gap = match column {
                    0 => "",
                    _ if column + 1 + width > WIDTH => "\n",
                    _ => " ",
                };
                column = if gap == " " { column + 1 + width } else { width };
                write!(out, "{gap}{word}")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// The next line in lower case, or `None` at the end of the input.
    pub(crate) fn ask(&self) -> io::Result<Option<String>> {
        write!(io::stdout(), "> ")?;
        io::stdout().flush()?;
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return writeln!(io::stdout()).map(|()| None);
        }
        if bytes.len() as u64 == LONGEST_LINE {
            return Err(io::Error::other("a line of the input is too long to be a move"));
        }
        let line =
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_lowercase();
        if !self.is_interactive() {
            self.say(if line.is_empty() { "(next)" } else { &line })?;
        }
        Ok(Some(line))
    }
}
