//! The visual scenario editor, without the browser.
//!
//! A `sheet` is a `draft`, a `cursor` in it and its `history`; each [`Action`] on the board or in
//! the form changes it. The [`Editor`] is the page around one sheet, which `import` opens and
//! `view` draws. Nothing here searches: the page sets tasks for a worker, which calls [`perform`].
//!
//! This crate serves the editor's browser module. It is not for outside use.

mod action;
mod cursor;
mod draft;
mod history;
mod import;
mod page;
mod prover;
mod scene;
mod sheet;
mod spares;
mod view;

pub use action::{Action, Pane};
pub use page::{Editor, Effect, News, Stamp};
pub use prover::{CourseSettings, TaskResult, perform, problems_in_words};
pub use sheet::Saved;
