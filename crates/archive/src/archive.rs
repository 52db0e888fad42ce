use std::cmp::Reverse;
use std::collections::BTreeSet;

use outflank_engine::reversi::record::{Names, Notes, Record};
use outflank_engine::reversi::{Game, Position};
use outflank_features::Symmetry;
use outflank_words::{Catalogue, Message};

use crate::entry::Entry;
use crate::file::File;
use crate::labels::LabelId;
use crate::repeats;
use crate::survey::{Images, image};

/// Files of games, with the names that they refer to.
#[derive(Debug, Default)]
pub struct Archive {
    pub(crate) files: Vec<File>,
    pub(crate) names: Names,
    /// Each game once, however many files have it.
    pub(crate) games: Vec<GamePlace>,
}

/// Where an archive has a game, until a file is next added or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GamePlace {
    pub(crate) file: u32,
    pub(crate) game: u32,
}

impl Archive {
    /// Adds files, except any that it has already.
    pub fn add(&mut self, files: impl IntoIterator<Item = File>) {
        for file in files {
            if self.file(file.id).is_none() {
                self.files.push(file);
            }
        }
        self.arrange();
    }

    pub fn retain(&mut self, stays: impl Fn(&File) -> bool) {
        if !self.files.iter().all(&stays) {
            self.files.retain(stays);
            self.arrange();
        }
    }

    fn arrange(&mut self) {
        self.files.sort_by_cached_key(|file| {
            let latest = file.entries.iter().map(|entry| entry.year).max();
            (Reverse((file.batch, latest)), file.name.clone(), file.id)
        });
        // WTHOR only ever adds to its lists of names, so the longest is the one to go by.
        let mut lists = Vec::from_iter(self.files.iter().filter_map(|file| file.names.as_ref()));
        lists.sort_by_key(|bytes| bytes.len());
        self.names = Names::default();
        for bytes in lists {
            let added = self.names.add(bytes);
            debug_assert!(added.is_ok(), "a file's names were checked when it was read");
        }
        self.games = repeats::distinct(&self.files, &self.names);
    }

    /// The last added first.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    pub fn file(&self, id: u64) -> Option<&File> {
        self.files.iter().find(|file| file.id == id)
    }

    /// How many different games it holds.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// Those in which any of its games was played.
    pub fn years(&self) -> BTreeSet<u16> {
        let mut years = BTreeSet::new();
        years.extend(self.games.iter().filter_map(|&place| self.entry(place).year));
        years
    }

    /// How many of its games have no year that can be read.
    pub fn undated(&self) -> usize {
        self.games.iter().filter(|&&place| self.entry(place).year.is_none()).count()
    }

    pub(crate) fn entry(&self, place: GamePlace) -> &Entry {
        &self.files[place.file as usize].entries[place.game as usize]
    }

    pub fn game(&self, place: GamePlace) -> ArchivedGame<'_> {
        let (file, number) = (&self.files[place.file as usize], place.game as usize);
        ArchivedGame { file, number, names: &self.names }
    }

    /// A game of any file, with the names that this archive knows. They count from 0.
    pub fn game_of<'a>(&'a self, file: &'a File, number: usize) -> Option<ArchivedGame<'a>> {
        (number < file.games()).then_some(ArchivedGame { file, number, names: &self.names })
    }
}

/// One game, to be shown or opened.
#[derive(Clone, Copy, Debug)]
pub struct ArchivedGame<'a> {
    pub file: &'a File,
    /// Within its file, from 0.
    pub number: usize,
    pub(crate) names: &'a Names,
}

impl<'a> ArchivedGame<'a> {
    pub(crate) fn entry(&self) -> &'a Entry {
        &self.file.entries[self.number]
    }

    pub(crate) fn text(&self, label: LabelId, words: &Catalogue) -> String {
        self.file.labels[label as usize].shown(self.names, words)
    }

    pub fn fault(&self) -> Option<&'a Message> {
        self.entry().written.fault.as_deref()
    }

    /// Whether there is more to it than a fault.
    pub fn is_readable(&self) -> bool {
        self.entry().written.is_readable()
    }

    /// The game as its file has it, up to any fault.
    pub fn record(&self, words: &Catalogue) -> Record {
        self.turned(Symmetry::ALL[0], words)
    }

    /// If it reaches this position in any symmetry: the game, and how many moves that takes. It is
    /// turned to match, unless it has comments, which may name squares, or its start would change.
    pub fn through(&self, position: &Position, words: &Catalogue) -> Option<(Record, usize)> {
        let (moves, way) = Images::of(position).reached_by(self.entry())?;
        let (written, reached) = (&self.entry().written, image(position, way));
        let fits = |&way: &Symmetry| {
            image(&reached, way) == *position && image(&written.start(), way) == written.start()
        };
        let way = Symmetry::ALL.into_iter().find(fits).filter(|_| written.comments.is_empty());
        Some((self.turned(way.unwrap_or(Symmetry::ALL[0]), words), moves))
    }

    fn turned(&self, way: Symmetry, words: &Catalogue) -> Record {
        let written = &self.entry().written;
        let (mut game, mut notes) = (Game::new(written.start()), Notes::default());
        for &square in &written.moves {
            let played = game.play(way.square(square));
            debug_assert!(played.is_ok(), "an entry holds only legal moves");
        }
        for &[name, value] in &written.tags {
            notes.set_tag(&self.text(name, words), &self.text(value, words));
        }
        if written.fault.is_some() {
            // It would pass for the result of the moves that are left.
            notes.set_tag("Result", "");
        }
        for &(moves, text) in &written.comments {
            notes.add_comment(moves, &self.text(text, words));
        }
        Record::new(game, notes)
    }
}
