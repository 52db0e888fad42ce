//! A session in plain text, for a terminal. The words are those of the page with the markup taken
//! out, so the two cannot drift apart.

use super::Session;
use crate::Table;
use crate::render::Frame;

/// What a reader sees at one place in a story.
#[derive(Debug)]
pub struct Screen<T> {
    pub table: T,
    pub frame: Frame,
    /// Such as `2 of 5`.
    pub step: String,
    /// One paragraph a line.
    pub words: String,
    /// The actions on offer besides `next` and `back`, each with its words.
    pub choices: Vec<(String, String)>,
    pub has_next: bool,
}

impl<T: Table> Session<T> {
    pub fn screen(&self) -> Screen<T> {
        let line = if self.at.line == 0 { "" } else { "Variation, " };
        let choice = |button: &str| {
            let action = button.split_once(r#"data-action=""#)?.1.split_once('"')?.0;
            Some((action.to_owned(), plain(button)))
        };
        Screen {
            table: self.table().clone(),
            frame: self.frame(),
            step: format!("{line}{} of {}", self.at.stop + 1, self.stops().len()),
            words: plain(&self.status()),
            choices: self.actions().split("</button>").filter_map(choice).collect(),
            has_next: self.has_next(),
        }
    }
}

/// The visible text of markup that this crate made, in which `<` only ever opens a tag.
fn plain(html: &str) -> String {
    let mut text = String::new();
    for part in html.split('<') {
        match part.split_once('>').unwrap_or(("", part)) {
            (tag, _) if tag.contains("visually-hidden") => {}
            ("/p" | "/li" | "br /", after) => text.extend(["\n", after.trim_start()]),
            (_, after) => text += &after.replace('\n', " "),
        }
    }
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")];
    entities.iter().fold(text, |text, (entity, plain)| text.replace(entity, plain))
}
