//! Game files that the reader brings, as a list to search. Each game opens as a link.

mod entry;
mod query;

use base64::prelude::{BASE64_STANDARD, Engine};
use entry::ListedGame;
use maud::{Markup, html};
use outflank_bridge::{Drawing, Page, actions};
use outflank_engine::reversi::record::{Format, Names, read_each};
use outflank_view::with_code;
use outflank_words::{Catalogue, Message, say};
use query::{GameFilter, folded};
use serde::{Deserialize, Deserializer, Serialize};

use crate::link::link_in;

/// The list takes several times its files' size, and a phone has little to spare.
const FILE_MB: u64 = 10;
const BATCH_MB: u64 = 100;
/// More rows than this are better found by searching.
const PAGE: usize = 50;

actions! {
    pub enum LibraryAction {
        Search(String) = "search",
        More = "more",
        Open(usize) = "open",
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum LibraryNews {
    Files(Vec<Upload>),
    Pasted(String),
}

#[derive(Debug, Deserialize)]
pub struct Upload {
    name: String,
    size: u64,
    /// Absent if it was too large to read, or the browser could not.
    #[serde(default, rename = "base64", deserialize_with = "decoded")]
    bytes: Option<Vec<u8>>,
}

fn decoded<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Vec<u8>>, D::Error> {
    Ok(BASE64_STANDARD.decode(String::deserialize(input)?).ok())
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LibraryEffect {
    /// Files have been read, and what came of them should be in view.
    Reported { is_list: bool, is_new: bool },
    /// Put this link on the board, and show these beside it.
    Open { fragment: String, problems: Vec<Message> },
}

/// The games of the files that were opened last.
#[derive(Debug, Default)]
pub struct Library {
    /// Kept because their names may arrive later.
    files: Vec<(String, Vec<u8>)>,
    names: Names,
    entries: Vec<ListedGame>,
    /// What to say of each file, and whether it is a problem.
    report: Vec<(Message, bool)>,
    query: GameFilter,
    more_pages: usize,
}

impl Library {
    /// Whether a file is worth reading, by its size and that of all those brought with it.
    pub const fn accepts(size: u64, together: u64) -> bool {
        size <= FILE_MB << 20 && together <= BATCH_MB << 20
    }

    /// Reads files. Their games replace the earlier ones, if there are any.
    fn take(&mut self, batch: Vec<Upload>, words: &Catalogue) -> Vec<LibraryEffect> {
        self.report.clear();
        let (mut incoming, mut has_new_names) = (Vec::new(), false);
        if batch.len() > 1 && !Self::accepts(0, batch.iter().map(|file| file.size).sum()) {
            self.report.push((say!("library-batch-too-large", most = BATCH_MB), true));
        } else {
            for Upload { name, size, bytes } in batch {
                match bytes {
                    _ if !Self::accepts(size, 0) => {
                        self.refuse(&name, say!("library-too-large", most = FILE_MB))
                    }
                    None => self.refuse(&name, say!("library-unreadable")),
                    Some(bytes) if Names::is_name_file(&bytes) => {
                        has_new_names |= self.learn_names(&name, &bytes)
                    }
                    Some(bytes) => incoming.push((name, bytes)),
                }
            }
        }
        let entries = self.entries_of(&incoming, words);
        let fresh = entries.len();
        if fresh > 0 {
            (self.files, self.entries) = (incoming, entries);
        } else if has_new_names {
            let files = std::mem::take(&mut self.files);
            (self.entries, self.files) = (self.entries_of(&files, words), files);
        }
        (self.query, self.more_pages) = Default::default();
        let reported =
            LibraryEffect::Reported { is_list: self.entries.len() > 1, is_new: fresh > 1 };
        // A lone game takes the reader to the board, so what was refused goes there with it.
        let refusals = self.report.iter().filter(|line| line.1).map(|line| line.0.clone());
        let opened = (fresh == 1).then(|| self.open(0, refusals.collect())).flatten();
        [reported].into_iter().chain(opened).collect()
    }

    fn refuse(&mut self, name: &str, cause: Message) {
        self.report.push((say!("library-refused", name, cause), true));
    }

    fn learn_names(&mut self, name: &str, bytes: &[u8]) -> bool {
        let outcome = self.names.add(bytes);
        match &outcome {
            Ok(()) => self.report.push((say!("library-names", name), false)),
            Err(error) => self.refuse(name, error.message()),
        }
        outcome.is_ok()
    }

    fn entries_of(&mut self, files: &[(String, Vec<u8>)], words: &Catalogue) -> Vec<ListedGame> {
        let mut all = Vec::new();
        for (name, bytes) in files {
            let mut entries = Vec::new();
            let mut found =
                |record| entries.push(ListedGame::new(entries.len() + 1, &record, words));
            match (read_each(bytes, &self.names, &mut found), &entries[..]) {
                (Err(error), _) => self.refuse(name, error.message()),
                (_, [ListedGame { link: None, fault: Some(fault), .. }]) => {
                    self.refuse(name, fault.clone())
                }
                (Ok(format), _) => {
                    self.describe(name, format, &entries);
                    all.extend(entries);
                }
            }
        }
        all
    }

    fn describe(&mut self, name: &str, format: Format, entries: &[ListedGame]) {
        let (count, positions) = (entries.len(), format == Format::Obf);
        let read = say!("library-read", name, count, positions, format = format.message());
        self.report.push((read, false));
        let faults: Vec<_> = entries.iter().filter_map(|entry| entry.fault.as_ref()).collect();
        // A lone game's fault is told when it opens.
        if let Some(&fault) = faults.first().filter(|_| count > 1) {
            let (count, keyword) = (faults.len(), say!("library-fault-keyword"));
            self.report.push((say!("library-faults", count, keyword, fault), true));
        }
    }

    fn open(&self, number: usize, mut problems: Vec<Message>) -> Option<LibraryEffect> {
        let entry = self.entries.get(number)?;
        problems.extend(entry.fault.iter().map(|fault| say!("library-game-fault", fault)));
        Some(LibraryEffect::Open { fragment: entry.link.clone()?, problems })
    }

    fn list(&self, found: &[(usize, &ListedGame)], words: &Catalogue) -> Markup {
        let shown = (1 + self.more_pages) * PAGE;
        html! {
            @for &(number, entry) in found.iter().take(shown) {
                li data-key=(number) {
                    button type="button" data-game=(number) data-action=(LibraryAction::Open(number)) { (entry.html(words)) }
                }
            }
            @if found.len() > shown {
                li data-key="more" {
                    button type="button" data-more data-action=(LibraryAction::More) { (words.text(&say!("library-more"))) }
                }
            }
        }
    }
}

impl Page for Library {
    type Action = LibraryAction;
    type News = LibraryNews;
    type Effect = LibraryEffect;

    fn act(&mut self, action: LibraryAction, _: &Catalogue) -> Vec<LibraryEffect> {
        match action {
            LibraryAction::Search(typed) => {
                (self.query, self.more_pages) = (GameFilter::parse(&typed), 0)
            }
            LibraryAction::More => self.more_pages += 1,
            LibraryAction::Open(number) => return Vec::from_iter(self.open(number, Vec::new())),
        }
        Vec::new()
    }

    fn hear(&mut self, news: LibraryNews, words: &Catalogue) -> Vec<LibraryEffect> {
        let text = match news {
            LibraryNews::Files(files) => return self.take(files, words),
            LibraryNews::Pasted(text) => text,
        };
        let (name, size) = (words.text(&say!("library-pasted")), text.len() as u64);
        match Self::accepts(size, 0).then(|| link_in(&text)).flatten() {
            Some(link) => vec![LibraryEffect::Open { fragment: link.into(), problems: Vec::new() }],
            None => self.take(vec![Upload { name, size, bytes: Some(text.into_bytes()) }], words),
        }
    }

    fn draw(&self, words: &Catalogue) -> Drawing {
        let keyword = folded(&words.text(&say!("library-fault-keyword")));
        let is_wanted = |(_, entry): &(usize, &ListedGame)| {
            self.query.matches(&entry.index, entry.fault.as_ref().map(|_| keyword.as_str()))
        };
        let found: Vec<_> = self.entries.iter().enumerate().filter(is_wanted).collect();
        let (count, total) = (found.len(), self.entries.len());
        let tally = say!("library-tally", count, total, every = count == total);
        let report = html! {
            @for (said, is_problem) in &self.report { p.problem[*is_problem] { (with_code(said, words)) } }
        };
        let parts = vec![
            ("open-report", report),
            ("open-tally", html! { (words.text(&tally)) }),
            ("open-list", self.list(&found, words)),
        ];
        Drawing { parts, ..Drawing::default() }
    }
}
