//! The syntax that PGN and PDN share: `[Name "value"]` tags, then words, `{comments}` and
//! `(variations)`, then perhaps a result. Variations are passed over.

mod games;
mod tokens;
mod write;

pub(crate) use games::{Dialect, Item, TaggedGame, split};
pub(crate) use tokens::opens_with_tag;
pub(crate) use write::write;
