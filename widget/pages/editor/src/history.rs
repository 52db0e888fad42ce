//! Undo and redo. A state is text, and each is held as its difference from the next, so that a
//! long history is small enough to store with its draft.

use serde::{Deserialize, Serialize};

use crate::action::Field;
use crate::cursor::Cursor;

const MOST_CHANGES: usize = 200;
/// For each direction. The nearest change is stored whatever its size.
const MOST_STORED_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct History {
    /// Stored as text, since the changes count its bytes.
    draft: String,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// A run of typing in one field is undone as one.
    #[serde(skip)]
    typing: Option<(Cursor, Field)>,
}

/// How many bytes stay at the head and at the tail, what goes between them, and where the author was.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Change(usize, usize, String, Cursor);

impl Change {
    fn between(from: &str, to: &str, cursor: Cursor) -> Self {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs.take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum()
        }
        let head = shared(from.chars().zip(to.chars()));
        let tail = shared(from[head..].chars().rev().zip(to[head..].chars().rev()));
        Self(head, tail, to[head..to.len() - tail].into(), cursor)
    }

    fn apply(self, text: &str) -> Option<(String, Cursor)> {
        let Self(head, tail, middle, cursor) = self;
        let (head, tail) = (text.get(..head)?, text.get(text.len().checked_sub(tail)?..)?);
        Some(([head, &middle, tail].concat(), cursor))
    }
}

impl History {
    pub(crate) fn new(draft: String) -> Self {
        Self { draft, ..Self::default() }
    }

    pub(crate) fn present(&self) -> &str {
        &self.draft
    }

    /// Moves on to a new state. `cursor` is where the change was made from.
    pub(crate) fn record(&mut self, draft: String, cursor: Cursor, field: Option<Field>) {
        let typing = field.map(|field| (cursor.clone(), field));
        let goes_on = typing.is_some() && typing == self.typing;
        let run = self.undo.pop_if(|_| goes_on).and_then(|change| change.apply(&self.draft));
        let (before, cursor) = run.unwrap_or_else(|| (self.draft.clone(), cursor));
        self.undo.push(Change::between(&draft, &before, cursor));
        self.undo.drain(..self.undo.len().saturating_sub(MOST_CHANGES));
        self.redo.clear();
        (self.draft, self.typing) = (draft, typing);
    }

    /// Goes one state back or forward from `cursor`, and gives the place that the author had there.
    pub(crate) fn travel(&mut self, is_back: bool, cursor: Cursor) -> Option<Cursor> {
        let Self { draft, undo, redo, typing } = self;
        let (ahead, behind) = if is_back { (undo, redo) } else { (redo, undo) };
        let (reached, place) = ahead.pop()?.apply(draft)?;
        behind.push(Change::between(&reached, draft, cursor));
        (*draft, *typing) = (reached, None);
        Some(place)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(crate) fn for_storage(&self) -> Self {
        let nearest = |changes: &[Change]| {
            let mut bytes = 0;
            let fits = |change: &&Change| {
                bytes += change.2.len();
                bytes <= MOST_STORED_BYTES
            };
            let count = changes.iter().rev().take_while(fits).count().max(1);
            changes[changes.len().saturating_sub(count)..].to_vec()
        };
        Self {
            undo: nearest(&self.undo),
            redo: nearest(&self.redo),
            ..Self::new(self.draft.clone())
        }
    }
}
