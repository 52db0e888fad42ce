//! The pages, driven through the bridge as the browser drives them.

mod explorer;
mod library;
mod links;
mod review;
mod scenarios;
mod visit;
