//! The part of an address after its `#`: `name=value` fields joined by `&`.

use outflank_engine::reversi::record::{Format, read_text};
use outflank_words::{Message, say};

/// The newest version of the format. A link without `v` is version 1.
const VERSION: u32 = 1;
/// More problems than this would bury the board.
const MOST_PROBLEMS: usize = 4;

/// The fragment of the address of an explorer or a review, on any site, if some text holds one
/// and no other game. The readers of game files would keep only its main line.
pub fn link_in(text: &str) -> Option<&str> {
    let holds_a_game = |field: &str| field.starts_with("moves=") || field.starts_with("board=");
    let words = text.split(|letter: char| letter.is_whitespace() || "<>\"".contains(letter));
    let mut fragments = words.filter_map(|word| Some(word.rsplit_once('#')?.1));
    let mut fragment = fragments.find(|fragment| fragment.split('&').any(holds_a_game))?;
    if !text.trim().contains(char::is_whitespace) && text.trim_end().ends_with(fragment) {
        return Some(fragment);
    }
    // The sentence around it may end, or close a bracket.
    fragment = fragment.trim_end_matches(['.', ',', '!']);
    if fragment.matches(')').count() > fragment.matches('(').count() {
        fragment = fragment.strip_suffix(')').unwrap_or(fragment);
    }
    let file = read_text(text).ok()?;
    (file.format() == Format::Transcript && file.records().len() == 1).then_some(fragment)
}

/// The fields that have not been read yet, and what was wrong with those that have.
#[derive(Debug, Default)]
pub(crate) struct LinkFields {
    unread: Vec<(String, String)>,
    problems: Vec<Message>,
}

impl LinkFields {
    pub(crate) fn parse(fragment: &str) -> Self {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let unread = form_urlencoded::parse(fragment.as_bytes()).into_owned().collect();
        let mut fields = Self { unread, problems: Vec::new() };
        let version = fields.read(
            "v",
            |text| text.parse::<u32>().ok().filter(|&version| version > 0),
            |text| say!("study-link-version", text),
        );
        if let Some(format) = version.filter(|&version| version > VERSION) {
            fields.unread.clear();
            fields.complain(say!("study-link-newer", format, known = VERSION));
        }
        fields
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<String> {
        let index = self.unread.iter().position(|field| field.0 == name)?;
        Some(self.unread.remove(index).1)
    }

    /// Every field whose name is `prefix` and then something that has a `meaning`.
    pub(crate) fn take_all<T>(
        &mut self,
        prefix: &str,
        meaning: impl Fn(&str) -> Option<T>,
    ) -> Vec<(T, String)> {
        let key = |name: &str| meaning(name.strip_prefix(prefix)?);
        let found = self.unread.extract_if(.., |field| key(&field.0).is_some());
        found.filter_map(|(name, value)| Some((key(&name)?, value))).collect()
    }

    /// A field's meaning. If it has none, the reader gets the `complaint` about its text.
    pub(crate) fn read<T>(
        &mut self,
        name: &str,
        meaning: impl FnOnce(&str) -> Option<T>,
        complaint: impl FnOnce(String) -> Message,
    ) -> Option<T> {
        let text = self.take(name)?;
        let meaning = meaning(&text);
        if meaning.is_none() {
            self.complain(complaint(excerpt(&text)));
        }
        meaning
    }

    pub(crate) fn complain(&mut self, problem: Message) {
        self.problems.push(problem);
    }

    /// What was wrong with the link, a field that nobody read included.
    pub(crate) fn problems(mut self) -> Vec<Message> {
        let unknown = self.unread.iter().take(MOST_PROBLEMS + 1);
        self.problems
            .extend(unknown.map(|(name, _)| say!("study-link-unknown", field = excerpt(name))));
        if self.problems.len() > MOST_PROBLEMS {
            self.problems.truncate(MOST_PROBLEMS);
            self.problems.push(say!("study-link-more"));
        }
        self.problems
    }
}

/// Text of any length, cut to fit in a sentence.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Turns of the board, as a link's `rotate` has them.
pub(crate) fn read_rotation(fields: &mut LinkFields) -> u8 {
    let quarters = |text: &str| (0..4).find(|&quarters| degrees(quarters) == text);
    fields.read("rotate", quarters, |text| say!("study-link-rotate", text)).unwrap_or_default()
}

pub(crate) fn add_rotation(fragment: &mut String, quarters: u8) {
    if quarters > 0 {
        add_text(fragment, "rotate", &degrees(quarters));
    }
}

fn degrees(quarters: u8) -> String {
    (90 * u16::from(quarters)).to_string()
}

/// Adds a field of somebody's text to a fragment, unless it is empty.
pub(crate) fn add_text(fragment: &mut String, name: &str, text: &str) {
    if !text.is_empty() {
        form_urlencoded::Serializer::new(fragment).append_pair(name, text);
    }
}
