use super::syntax::{COLON_NEEDS_QUOTES, FACT_NEEDS_QUOTES};
use super::tree::{Tree, Value};
use super::{Document, Place, Placed, Text};

use crate::problem::advice;

/// One value of a [`Document`]. A method that returns `None` has recorded why.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    document: &'a Document<'a>,
    tree: &'a Tree,
    /// The key that the value stands under, for messages.
    name: &'a str,
}

impl<'a> Node<'a> {
    pub(super) fn new(document: &'a Document<'a>, tree: &'a Tree, name: &'a str) -> Self {
        Self { document, tree, name }
    }

    pub fn place(&self) -> Place {
        Place { node: self.tree.number, word: None }
    }

    /// Gives a value this node's place.
    pub fn placed<T>(&self, value: T) -> Placed<T> {
        Placed { value, place: self.place() }
    }

    /// Records an error at this value.
    pub fn error<T>(&self, message: impl Into<String>) -> Option<T> {
        self.document.error(&self.place(), message);
        None
    }

    /// Whether nothing was written here.
    pub fn is_blank(&self) -> bool {
        matches!(self.tree.value, Value::Blank)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.tree.value, Value::Map(_))
    }

    /// Whether this is `[]` or `{}`.
    pub fn is_empty(&self) -> bool {
        matches!(&self.tree.value, Value::List(children) | Value::Map(children) if children.is_empty())
    }

    /// The key that this value stands under.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The value under a key of this mapping. Records nothing.
    pub fn peek(&self, key: &'a str) -> Option<Self> {
        let Value::Map(children) = &self.tree.value else { return None };
        let is_key = |tree: &Tree| matches!(&tree.value, Value::Scalar(text) if text == key);
        let pair = children.chunks_exact(2).find(|pair| is_key(&pair[0]))?;
        Some(Self { tree: &pair[1], name: key, ..*self })
    }

    /// Whether this mapping has one of these keys, or a slip for one. Records nothing.
    pub fn has_key_like(&self, keys: &[&'static str]) -> bool {
        let Value::Map(children) = &self.tree.value else { return false };
        children.iter().step_by(2).any(|key| {
            matches!(&key.value, Value::Scalar(text) if crate::suggest(&text.to_lowercase(), keys.iter().copied()).is_some())
        })
    }

    /// Records an error if a line of this text was meant as the key, but is indented too far.
    pub fn refuse_swallowed(&self, key: &str) {
        self.document.refuse_swallowed(&[key], self.as_str().unwrap_or_default(), &self.place());
    }

    /// What `read` returns, unless it recorded an error on the way.
    pub fn without_errors<T>(&self, read: impl FnOnce() -> T) -> Option<T> {
        let before = self.document.error_count();
        Some(read()).filter(|_| self.document.error_count() == before)
    }

    /// The text here, if it is a single value. Records nothing.
    pub fn as_str(&self) -> Option<&'a str> {
        if let Value::Scalar(text) = &self.tree.value { Some(text) } else { None }
    }

    fn mismatch<T>(&self, wanted: &str) -> Option<T> {
        let found = match &self.tree.value {
            Value::Blank => "nothing is written here".into(),
            Value::Scalar(text) => {
                format!("this is `{}`", text.chars().take(40).collect::<String>())
            }
            Value::List(_) => "this is a list".into(),
            Value::Map(keys) => match keys.first().map(|key| &key.value) {
                Some(Value::Scalar(key)) if key.starts_with(['-', '–', '—']) => {
                    format!("`{key}` does not start with a plain hyphen and a space")
                }
                _ => "this has keys".into(),
            },
        };
        let name =
            if self.tree.number == 0 { self.name.into() } else { format!("`{}`", self.name) };
        self.error(format!("{name} needs {wanted}, but {found}"))
    }

    /// A single value.
    pub fn text(&self) -> Option<Text> {
        match self.as_str() {
            Some(text) => Some(self.placed(text.to_owned())),
            None => self.mismatch("a single value"),
        }
    }

    /// Words for a reader. Catches the ways in which YAML takes unquoted prose for something else.
    pub fn prose(&self) -> Option<Text> {
        match &self.tree.value {
            Value::Scalar(text) => {
                self.document.check_prose(self.name, text, &self.place());
                Some(self.placed(text.trim_end().to_owned()))
            }
            Value::Map(children) => match children.first().map(|key| &key.value) {
                Some(Value::Map(_)) => self.error(FACT_NEEDS_QUOTES),
                _ => self.error(COLON_NEEDS_QUOTES),
            },
            Value::List(_) => self.error("text that starts with `[` or `-` needs quotes around it"),
            Value::Blank => self.mismatch("text"),
        }
    }

    /// A whole number from 0 up.
    pub fn number(&self) -> Option<Placed<u32>> {
        match self.as_str().and_then(|text| text.trim().parse().ok()) {
            Some(number) => Some(self.placed(number)),
            None => self.mismatch("a whole number"),
        }
    }

    /// `true` or `false`; `yes` and `no` do too.
    pub fn flag(&self) -> Option<Placed<bool>> {
        self.choice(&[("true", true), ("false", false), ("yes", true), ("no", false)])
    }

    /// One of a few words, in either case.
    pub fn choice<T: Copy>(&self, options: &[(&str, T)]) -> Option<Placed<T>> {
        let written = self.text()?.value;
        match options.iter().find(|(word, _)| word.eq_ignore_ascii_case(written.trim())) {
            Some(&(_, value)) => Some(self.placed(value)),
            None => {
                let words: Vec<_> = options.iter().map(|&(word, _)| word).collect();
                let advice = advice(&written, &words);
                self.error(format!("`{}` cannot be `{written}`; {advice}", self.name))
            }
        }
    }

    /// The items of a list.
    pub fn list(&self) -> Option<Vec<Node<'a>>> {
        match &self.tree.value {
            Value::List(items) => Some(items.iter().map(|tree| Self { tree, ..*self }).collect()),
            _ => self.mismatch("a list, with `- ` before each item"),
        }
    }

    /// A list of single values, or one value without brackets.
    pub fn texts(&self) -> Option<Vec<Text>> {
        let items = match self.tree.value {
            Value::List(_) => self.list()?,
            Value::Scalar(_) => vec![*self],
            _ => return self.mismatch("a value or a list of values"),
        };
        let texts: Vec<_> = items.iter().map(Self::text).collect();
        texts.into_iter().collect()
    }

    /// Keys of the author's choosing, with their values. A repeated key is an error.
    pub fn entries(&self) -> Option<Vec<(Text, Node<'a>)>> {
        let Value::Map(children) = &self.tree.value else {
            return self.mismatch("keys with values, written `key: value`");
        };
        let mut seen = std::collections::BTreeSet::new();
        let entries = children.chunks_exact(2).filter_map(|pair| {
            let key = Self { tree: &pair[0], ..*self };
            match key.as_str() {
                None => key.error("a key must be a single word"),
                Some(name) if !seen.insert(name.to_lowercase()) => {
                    key.error(format!("`{name}` is written twice here; keep one"))
                }
                Some(name) => {
                    Some((key.placed(name.to_owned()), Self { tree: &pair[1], name, ..*self }))
                }
            }
        });
        Some(entries.collect())
    }

    /// Reads fixed keys. Any key that `read` does not ask for is reported as unknown.
    /// `owner` names the thing in messages, as in "a step".
    pub fn fields<T>(&self, owner: &str, read: impl FnOnce(&mut Fields<'a>) -> T) -> Option<T> {
        let mut fields =
            Fields { entries: self.entries()?, known: Vec::with_capacity(48), missing: Vec::new() };
        let value = read(&mut fields);
        let Fields { entries, known, mut missing } = fields;
        for (key, _) in entries.iter().filter(|(key, _)| !known.contains(&key.value.as_str())) {
            // A misspelt key is one problem, not two.
            let meant = crate::suggest(&key.value, known.iter().copied());
            missing.retain(|&name| Some(name) != meant);
            let advice = if key.value.contains(':') {
                "a space is needed after the colon".into()
            } else if known.contains(&"expect") && meant.is_none() {
                format!(
                    "a claim is indented under `expect`; otherwise {}",
                    advice(&key.value, &known)
                )
            } else {
                advice(&key.value, &known)
            };
            self.document
                .error(&key.place, format!("{owner} has no key `{}`; {advice}", key.value));
        }
        for name in missing {
            self.document.error(&self.place(), format!("{owner} needs `{name}`"));
        }
        Some(value)
    }
}

/// The keys of one mapping; see [`Node::fields`].
#[derive(Debug)]
pub struct Fields<'a> {
    entries: Vec<(Text, Node<'a>)>,
    known: Vec<&'static str>,
    missing: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    /// Reads a key's value, if the key is there.
    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Node<'a>) -> Option<T>,
    ) -> Option<T> {
        self.known.push(key);
        read(&self.entries.iter().find(|(name, _)| name.value == key)?.1)
    }

    /// Reads a key that must be there.
    pub fn require<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Node<'a>) -> Option<T>,
    ) -> Option<T> {
        if !self.has(key) {
            self.missing.push(key);
        }
        self.get(key, read)
    }

    /// Reads optional prose, which may be left blank.
    pub fn prose(&mut self, key: &'static str) -> Option<Text> {
        self.get(key, |node| {
            if node.is_blank() {
                node.document.check_prose(key, "", &node.place());
                return None;
            }
            node.prose()
        })
    }

    /// Whether the key is there, whatever its value.
    pub fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|(name, _)| name.value == key)
    }

    /// Whether the key is absent, and an unknown key looks like a slip for it.
    pub fn misspelt(&self, key: &'static str) -> bool {
        let known = || self.known.iter().copied().chain([key]);
        let meant = |(name, _): &(Text, Node<'_>)| {
            !self.known.contains(&name.value.as_str())
                && crate::suggest(&name.value, known()) == Some(key)
        };
        !self.has(key) && self.entries.iter().any(meant)
    }

    /// Matches the keys in either case from here on.
    pub fn ignore_case(&mut self) {
        self.entries.iter_mut().for_each(|(key, _)| key.value.make_ascii_lowercase());
    }
}
