//! What a reader can do with a story, seen through the markup that they get.

mod at_random;
mod endings;
mod exercises;
mod jumps;
mod stepping;
mod support;
