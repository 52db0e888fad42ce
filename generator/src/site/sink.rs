//! Where the files of a site go as they are made.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use outflank_words::Catalogue;

/// Every file of a site, by its path below the root.
#[derive(Debug, Default)]
pub(crate) struct Site {
    pub(crate) files: BTreeMap<String, Content>,
    /// The wait that its pages promise, for the queue to keep.
    pub(crate) wait_seconds: u32,
    /// Its language, for what a preview adds to its pages.
    pub(crate) words: Catalogue,
}

#[derive(Debug)]
pub(crate) enum Content {
    Bytes(Cow<'static, [u8]>),
    /// An author's file, which may be large and so stays on disk.
    CopyOf(PathBuf),
}

pub(super) trait Sink: Sync {
    /// Takes a file, by its path below the root, in place of any earlier one there.
    fn put(&self, name: String, content: Content);
}

#[derive(Debug)]
pub(super) struct Nowhere;

impl Sink for Nowhere {
    fn put(&self, _: String, _: Content) {}
}

#[derive(Debug, Default)]
pub(super) struct Memory(Mutex<BTreeMap<String, Content>>);

impl Memory {
    pub(super) fn into_files(self) -> BTreeMap<String, Content> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sink for Memory {
    fn put(&self, name: String, content: Content) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(name, content);
    }
}
