//! Standard output and standard error. An exit code is a verdict on the input, so a reader who
//! stops reading, as `| head` does, must not change it.

use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static IS_UNREAD: AtomicBool = AtomicBool::new(false);

/// A line for a person, on standard error. If that fails there is nowhere left to say so.
macro_rules! tell {
    ($($words:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(anstream::stderr(), $($words)*);
    }};
}
pub(crate) use tell;

/// Standard output, which drops what it is given once nobody reads it. Other failures stay errors.
pub(crate) fn stdout() -> impl Write {
    Forgiving(io::stdout())
}

/// Whether standard output has lost its reader, so that work done only to be printed can stop.
pub(crate) fn is_unread() -> bool {
    IS_UNREAD.load(Ordering::Relaxed)
}

struct Forgiving(io::Stdout);

impl Write for Forgiving {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).or_else(|error| forgive(error).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().or_else(forgive)
    }
}

fn forgive(error: io::Error) -> io::Result<()> {
    if error.kind() != ErrorKind::BrokenPipe {
        return Err(error);
    }
    IS_UNREAD.store(true, Ordering::Relaxed);
    Ok(())
}
