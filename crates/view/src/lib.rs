//! What a board shows, as data: a [`Frame`] on a [`Stage`], and beside it a [`Status`], [`Control`]s,
//! a [`Stepper`] and a [`MoveList`]. Each is put into words by a catalogue and rendered as HTML,
//! which `maud` escapes, and those that a terminal shows are rendered as text too.
//!
//! It knows no rules, and runs alike at build time and in the browser.

mod controls;
mod frame;
mod layers;
pub mod overlay;
mod reserve;
mod stage;
mod status;
mod svg;

pub use controls::{Control, MoveEntry, MoveList, Stepper, controls};
pub use frame::{Cell, Frame, Look, Piece};
pub use reserve::Reserve;
pub use stage::{Score, Stage, beside};
pub use status::{CaptionPart, Judgement, Narration, Prose, Status, with_code};
pub use svg::{picture, still};
