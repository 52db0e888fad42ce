use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use crate::console::tell;
use crate::report::Report;

/// How many ports after a busy one are tried before the system is asked for any.
const NEARBY_PORTS: u16 = 20;

/// Preview a course in the browser, reloading at every save
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  outflank serve\n  outflank serve my-course --port 8080")]
pub(crate) struct Args {
    /// The course: the folder that holds `content`
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The port, on this computer only; if it is busy, the next free one. 0 picks any
    #[arg(long, value_name = "N", default_value_t = 4000)]
    port: u16,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        if let Err(problem) = crate::course::expect_course(&self.dir) {
            Report::of([problem]).print(false)?;
            return Ok(ExitCode::FAILURE);
        }
        let listener =
            listen(self.port).with_context(|| format!("cannot use port {}", self.port))?;
        let port = listener.local_addr()?.port();
        if self.port != 0 && port != self.port {
            tell!("Port {} is busy, so the preview uses port {port}.", self.port);
        }
        crate::preview::run(&self.dir, listener)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn listen(wanted: u16) -> io::Result<TcpListener> {
    for port in wanted..=wanted.saturating_add(NEARBY_PORTS) {
        match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            outcome => return outcome,
        }
    }
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
}
