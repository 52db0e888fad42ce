//! A lesson's boards.
//!
//! A story is replayed into a `route` of stops. A [`Session`] is a reader's way along it, and a
//! [`Screen`] is what they see there, in a page or on a terminal. [`printed`] is what the build
//! writes before any script runs, and [`Tracer`] is the board that steps through the recursive flip.

mod mistake;
mod page;
pub mod printed;
mod recursion;
mod route;
mod screen;
mod session;

pub use mistake::SavedMistake;
pub use page::{LessonBoard, News};
pub use recursion::Tracer;
pub use screen::Screen;
pub use session::{Action, Cursor, Effect, ExerciseOutcome, Session};
