//! Turns a course folder into a static site whose every example has been proved.
//!
//! ```no_run
//! let report = outflank::build("my-course", "my-course/site");
//! for problem in report.problems() {
//!     eprintln!("{problem}");
//! }
//! assert!(report.is_ok());
//! ```
//!
//! The pipeline: `source` decodes files, `course` reads and verifies them (with `markdown` for the
//! prose), `theme` supplies templates and assets, and `site` renders every page in memory, checks
//! the links there, and only then writes.

mod cli;
mod commands;
mod console;
mod course;
mod facade;
mod markdown;
mod preview;
mod problem;
mod progress;
mod proof_cache;
mod report;
mod site;
mod source;
mod terminal;
mod text;
mod theme;

#[doc(hidden)]
pub use cli::run_command_line;
pub use facade::{build, check};
pub use problem::Problem;
pub use report::Report;
