//! The part of an address after its `#`: `name=value` fields joined by `&`.

use outflank_engine::Color;
use outflank_scenario::put;
use outflank_scenario::render::escape;

/// The newest version of the format. A link without `v` is version 1.
const VERSION: u32 = 1;
/// More problems than this would bury the board.
const MOST_PROBLEMS: usize = 4;

/// The fields that have not been read yet, and what was wrong with those that have.
#[derive(Debug, Default)]
pub(crate) struct Fields {
    unread: Vec<(String, String)>,
    problems: Vec<String>,
}

impl Fields {
    pub(crate) fn parse(fragment: &str) -> Self {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let unread = form_urlencoded::parse(fragment.as_bytes()).into_owned().collect();
        let mut fields = Self { unread, problems: Vec::new() };
        let version = fields.read("v", "a version number", |v| v.parse().ok().filter(|&v| v > 0));
        if let Some(newer) = version.filter(|&version: &u32| version > VERSION) {
            fields.unread.clear();
            fields.complain(format!(
                "This link is in format {newer}, and this site reads only format {VERSION}. \
                 Open it on the site that made it."
            ));
        }
        fields
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<String> {
        let index = self.unread.iter().position(|field| field.0 == name)?;
        Some(self.unread.remove(index).1)
    }

    /// Every field whose name is `prefix` and a number.
    pub(crate) fn take_numbered(&mut self, prefix: &str) -> Vec<(usize, String)> {
        let number = |name: &str| name.strip_prefix(prefix)?.parse().ok();
        let found = self.unread.extract_if(.., |field| number(&field.0).is_some());
        found.filter_map(|(name, value)| Some((number(&name)?, value))).collect()
    }

    /// A field's meaning. If it has none, the reader is told what it `should_be`.
    pub(crate) fn read<T>(
        &mut self,
        name: &str,
        should_be: &str,
        meaning: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.take(name)?;
        let meaning = meaning(&text);
        if meaning.is_none() {
            let text = excerpt(&text);
            self.complain(format!("The link's `{name}` should be {should_be}, not `{text}`."));
        }
        meaning
    }

    pub(crate) fn complain(&mut self, problem: String) {
        self.problems.push(problem);
    }

    /// What was wrong with the link, a field that nobody read included.
    pub(crate) fn problems(mut self) -> Vec<String> {
        self.problems.extend(self.unread.iter().take(MOST_PROBLEMS + 1).map(|(name, _)| {
            format!(
                "The link's `{}` is unknown here, or repeated, and was left out.",
                excerpt(name)
            )
        }));
        if self.problems.len() > MOST_PROBLEMS {
            self.problems.truncate(MOST_PROBLEMS);
            self.problems.push("There is more wrong with it.".into());
        }
        self.problems
    }
}

pub(crate) fn side_named(key: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|side| side.key().eq_ignore_ascii_case(key))
}

/// Text of any length, cut to fit in a sentence.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Adds a field of somebody's text to a fragment, unless it is empty.
pub(crate) fn add_text(fragment: &mut String, name: &str, text: &str) {
    if !text.is_empty() {
        put!(*fragment, "&{name}=");
        fragment.extend(form_urlencoded::byte_serialize(text.as_bytes()));
    }
}

/// A problem as HTML, with what stands between backticks set as code.
pub(crate) fn problem_html(problem: &str) -> String {
    let parts = problem.split('`').map(escape).enumerate();
    parts
        .map(|(at, part)| if at % 2 == 1 { format!("<code>{part}</code>") } else { part })
        .collect()
}
