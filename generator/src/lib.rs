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
//! The pipeline: `source` decodes files, `theme` supplies templates, assets and words, and `course`
//! reads and verifies the lessons and scenarios. `site` streams each page into a folder beside the
//! output as soon as it is rendered, and swaps that folder in only if nothing was wrong.

mod audit;
mod cli;
mod commands;
mod console;
mod course;
mod facade;
mod html;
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
#[cfg(fuzzing)]
pub use course::translation::fuzzing::translation;
pub use facade::{build, check};
pub use problem::Problem;
pub use report::Report;
