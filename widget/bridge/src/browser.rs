use outflank_words::{Catalogue, Message};
use wasm_bindgen::prelude::*;

use crate::{Page, plain_json, tell};

type Teller = dyn FnMut(&str) -> Option<String>;

/// What JavaScript sees of any page.
#[wasm_bindgen]
pub struct Bridge(Box<Teller>);

impl std::fmt::Debug for Bridge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Bridge").finish_non_exhaustive()
    }
}

impl Bridge {
    pub fn new(mut page: impl Page + 'static, words: Catalogue) -> Self {
        Self(Box::new(move |event| tell(&mut page, &words, event)))
    }

    /// For a page that may fail to open, in which case the cause is given in words.
    pub fn open(page: Result<impl Page + 'static, Message>, rows: &str) -> Result<Self, String> {
        let words = catalogue(rows);
        match page {
            Ok(page) => Ok(Self::new(page, words)),
            Err(cause) => Err(words.text(&cause)),
        }
    }
}

#[wasm_bindgen]
impl Bridge {
    /// Takes an event as JSON, and returns the update as JSON, or nothing for an unknown event.
    pub fn tell(&mut self, event: &str) -> Option<String> {
        (self.0)(event)
    }
}

/// The words that a page's script has loaded, from their rows as JSON.
pub fn catalogue(rows: &str) -> Catalogue {
    Catalogue::from_rows(plain_json::read::<Vec<Vec<String>>>(rows).unwrap_or_default())
}
