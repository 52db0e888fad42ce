//! What a page knows of its language, and of the site's others.

use std::path::Path;
use std::sync::Arc;

use minijinja::{Value, context};

use crate::course::routes::href;
use crate::course::{Course, Settings};
use crate::text::escape;
use crate::theme::Theme;

const RIGHT_TO_LEFT: [&str; 13] =
    ["ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "ug", "ur", "yi"];
const RIGHT_TO_LEFT_SCRIPTS: [&str; 6] = ["adlm", "arab", "hebr", "nkoo", "syrc", "thaa"];

#[derive(Debug)]
pub(super) struct Language {
    pub(super) code: String,
    name: String,
    /// Where its pages are in the site: `ja/`, or nothing for the course's own.
    pub(super) folder: String,
}

impl Language {
    /// The course's own comes first.
    pub(super) fn all(course: &Path, settings: &Settings) -> Arc<[Self]> {
        let language = |code: &String, folder| Self {
            code: code.clone(),
            name: Theme::language_name(course, code),
            folder,
        };
        let others = settings.translations.iter().map(|code| language(code, format!("{code}/")));
        [language(&settings.language, String::new())].into_iter().chain(others).collect()
    }

    /// The page at `route` in this language, as seen from that page of `course`.
    pub(super) fn version(&self, course: &Course, route: &str, root: &str) -> Value {
        // The missing page is not the one to look for in another language.
        let route = if route == "404.html" { "" } else { route };
        let route = format!("{}{}{route}", way_to_top(course), self.folder);
        let address = |root: &str| Value::from_safe_string(href(root, &route));
        context! {
            code => self.code.as_str(),
            name => self.name.as_str(),
            is_current => self.code == course.settings.language,
            url => address(root),
            full_url => course.settings.base_url.as_deref().map(|url| address(&escape(url))),
        }
    }
}

pub(super) fn folder_of(course: &Course) -> String {
    course.edition.as_ref().map(|_| format!("{}/", course.settings.language)).unwrap_or_default()
}

/// What comes before the route of a file that all languages share.
pub(super) fn way_to_top(course: &Course) -> &'static str {
    if course.edition.is_some() { "../" } else { "" }
}

pub(super) fn direction(language: &str) -> &'static str {
    let language = language.to_lowercase();
    let mut parts = language.split('-');
    let is_right_to_left = match (parts.next(), parts.next().filter(|part| part.len() == 4)) {
        (_, Some(script)) => RIGHT_TO_LEFT_SCRIPTS.contains(&script),
        (own, None) => own.is_some_and(|own| RIGHT_TO_LEFT.contains(&own)),
    };
    if is_right_to_left { "rtl" } else { "ltr" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_decides_the_direction_before_a_language_does() {
        let found = ["ar", "fa-IR", "az-Arab", "ks-Deva", "en", "zh-Hant"].map(direction);
        assert_eq!(found, ["rtl", "rtl", "rtl", "ltr", "ltr", "ltr"]);
    }
}
