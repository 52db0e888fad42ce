//! The pages `explore/` and `review/`.
//!
//! A `link` is read into a [`Study`]: a `tree` of moves, with who played them. The [`Explorer`] and
//! the [`Review`] are each a page over one, and the [`Library`] turns files into links.

mod exchange;
mod explorer;
mod feedback;
mod library;
mod link;
mod panel;
mod review;
mod scenario;
mod site;
mod study;
mod tree;

pub use explorer::Explorer;
pub use library::Library;
pub use link::link_in;
pub use review::Review;
pub use site::SiteLinks;
pub use study::Study;
