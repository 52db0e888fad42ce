use outflank_words::{Argument, Message, say};

/// What a file says about a game besides its moves. All of it is other people's text, on one
/// line each: show it as text, never as markup.
///
/// Every format's tags go by their names in PGN: `Black`, `White`, `Event`, `Site`, `Date`, `Result`.
///
/// ```
/// use outflank_engine::reversi::record::Notes;
///
/// let mut notes = Notes::default();
/// notes.set_tag("Black", "Ana\nLópez");
/// assert_eq!(notes.tag("black"), Some("Ana López"));
/// ```
#[derive(Clone, Debug, Default, Eq)]
pub struct Notes {
    tags: Vec<(String, String)>,
    comments: Vec<(usize, String)>,
    /// For the tags whose values are our own words, such as `Player 346`.
    stand_ins: Vec<(&'static str, Message)>,
}

/// PDN's `[GameType "21"]` says what its absence says too.
impl PartialEq for Notes {
    fn eq(&self, other: &Self) -> bool {
        let is_news = |tag: &(&str, &str)| *tag != ("GameType", "21");
        self.tags().filter(is_news).eq(other.tags().filter(is_news))
            && self.comments == other.comments
    }
}

impl Notes {
    /// Far more than any game has. Each tag is compared with the others.
    pub(crate) const MOST_TAGS: usize = 1000;

    /// A tag's value, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    /// A tag's value for a page, where words that stand in for a missing name are translated.
    #[doc(hidden)]
    pub fn shown(&self, name: &str) -> Option<Message> {
        match self.stand_ins.iter().find(|stand_in| stand_in.0.eq_ignore_ascii_case(name)) {
            Some((_, message)) => Some(message.clone()),
            None => self.tag(name).map(|value| Argument::from(value).into()),
        }
    }

    /// Every tag's name and value, in the file's order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Every comment, with the number of moves played before it.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.iter().map(|(moves, text)| (*moves, text.as_str()))
    }

    /// Sets a tag. An empty value removes it, as does `?`, which files write for "not known".
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let (name, value) = (Self::tag_name(name), one_line(value));
        self.stand_ins.retain(|stand_in| !stand_in.0.eq_ignore_ascii_case(&name));
        self.tags.retain(|tag| !tag.0.eq_ignore_ascii_case(&name));
        if !name.is_empty() && !value.is_empty() && value != "?" {
            self.tags.push((name, value));
        }
    }

    /// Adds a comment that follows this many moves.
    pub fn add_comment(&mut self, after_moves: usize, text: &str) {
        let text = one_line(text);
        if !text.is_empty() {
            let at = self.comments.partition_point(|comment| comment.0 <= after_moves);
            self.comments.insert(at, (after_moves, text));
        }
    }

    pub(crate) fn tag_name(text: &str) -> String {
        text.trim().chars().map(|c| if is_in_name(c) { c } else { '_' }).collect()
    }

    /// Sets a tag from a file, which may have too many.
    pub(crate) fn read_tag(&mut self, name: &str, value: &str) -> Result<(), Message> {
        if self.tags.len() >= Self::MOST_TAGS && !value.is_empty() {
            return Err(say!("record-too-many-tags", limit = Self::MOST_TAGS));
        }
        self.set_tag(name, value);
        Ok(())
    }

    /// Sets a tag to our own words: `value` for programs and exports, and `shown` for pages.
    pub(crate) fn set_stand_in(&mut self, name: &'static str, value: &str, shown: Message) {
        self.set_tag(name, value);
        self.stand_ins.push((name, shown));
    }

    pub(crate) fn forget_comments(&mut self) {
        self.comments.clear();
    }

    pub(crate) fn comments_after(&self, moves: usize) -> impl Iterator<Item = &str> {
        self.comments().filter(move |comment| comment.0 == moves).map(|comment| comment.1)
    }
}

/// A word processor's `“` may open a tag's value, and so ends its name.
pub(super) fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || (!character.is_ascii() && !is_blank(character) && character != '“')
        || character == '_'
}

fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '\u{feff}' | '\u{200b}')
}

fn one_line(text: &str) -> String {
    text.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
