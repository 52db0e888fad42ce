//! The browser module behind `explore/` and `review/`.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::{Bridge, catalogue};
use outflank_explorer::{Explorer, Review, SiteLinks};
use wasm_bindgen::prelude::*;

/// `root` leads to the site's root. Each line of `pages` is a route, a space and a title.
#[wasm_bindgen]
pub fn explorer(root: &str, pages: &str, words: &str) -> Bridge {
    Bridge::new(Explorer::new(SiteLinks::new(root, pages)), catalogue(words))
}

/// Like [`explorer`].
#[wasm_bindgen]
pub fn review(root: &str, pages: &str, words: &str) -> Bridge {
    Bridge::new(Review::new(SiteLinks::new(root, pages)), catalogue(words))
}
