//! Game files that the reader brings, as a list to search. Each game opens as a link.

mod entry;

use entry::Entry;
use outflank_engine::checkers::record::is_pdn;
use outflank_engine::reversi::record::{Format, Names, read_with_names};
use outflank_scenario::put;
use outflank_scenario::words::count;
use wasm_bindgen::prelude::*;

use crate::link::problem_html;

/// A game takes some twenty times its text while it is read, and a phone has little to spare.
const LARGEST_FILE: usize = 10 << 20;
/// More rows than this are better found by searching.
const PAGE: usize = 50;

/// The games of the files that were opened last.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Library {
    /// Files of games, kept because their names may arrive later.
    files: Vec<(String, Vec<u8>)>,
    incoming: Vec<(String, Vec<u8>)>,
    names: Names,
    entries: Vec<Entry>,
    /// What to say of each file, and whether it is a problem.
    report: Vec<(String, bool)>,
    next_report: Vec<(String, bool)>,
}

#[wasm_bindgen]
impl Library {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// No more of a file than this need be passed to [`add`](Self::add).
    pub fn most_bytes() -> usize {
        LARGEST_FILE + 1
    }

    /// Takes one file of a batch, or `None` if the browser could not read it.
    pub fn add(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let problem = match bytes {
            None => "it could not be read; a folder cannot be opened, only the files in it".into(),
            Some(bytes) if bytes.len() > LARGEST_FILE => format!(
                "it is larger than {} MB; split it, or read it with `outflank replay`",
                LARGEST_FILE >> 20
            ),
            Some(bytes) if Names::is_name_file(&bytes) => match self.names.add(&bytes) {
                Ok(()) => {
                    return self
                        .next_report
                        .push((format!("{name}: names for WTHOR games."), false));
                }
                Err(error) => error.to_string(),
            },
            Some(bytes) if is_pdn(&bytes) => {
                "it holds Checkers games, and this page is for Reversi".into()
            }
            Some(bytes) => return self.incoming.push((name.into(), bytes)),
        };
        self.next_report.push((format!("{name}: {problem}."), true));
    }

    /// Ends a batch. Its games replace the earlier ones, unless it has none. Returns how many are new.
    pub fn read(&mut self) -> usize {
        self.report = std::mem::take(&mut self.next_report);
        let incoming = std::mem::take(&mut self.incoming);
        let entries = self.entries_of(&incoming);
        let fresh = entries.len();
        if fresh > 0 {
            (self.files, self.entries) = (incoming, entries);
        } else {
            let files = std::mem::take(&mut self.files);
            (self.entries, self.files) = (self.entries_of(&files), files);
        }
        fresh
    }

    /// What came of the last batch, as HTML.
    pub fn report(&self) -> String {
        let paragraph = |(words, is_problem): &(String, bool)| {
            let class = if *is_problem { "problem" } else { "" };
            format!(r#"<p class="{class}">{}</p>"#, problem_html(words))
        };
        self.report.iter().map(paragraph).collect()
    }

    /// Whether there are enough games for a list.
    pub fn is_list(&self) -> bool {
        self.entries.len() > 1
    }

    /// How many games have every word of the query, in words.
    pub fn tally(&self, query: &str) -> String {
        match self.matching(query).count() {
            0 => "No game matches.".into(),
            found if found == self.entries.len() => format!("{}.", count(found as u32, "game")),
            found => format!("{found} of {} games.", self.entries.len()),
        }
    }

    /// The first `pages` of those games, as HTML. Each has a `data-game` number.
    pub fn list(&self, query: &str, pages: usize) -> String {
        let mut found = self.matching(query);
        let mut out = String::new();
        for (number, entry) in found.by_ref().take(pages * PAGE) {
            put!(
                out,
                r#"<li data-key="{number}"><button type="button" data-game="{number}">{}</button></li>"#,
                entry.html
            );
        }
        if found.next().is_some() {
            out += r#"<li data-key="more"><button type="button" data-more>Show more games</button></li>"#;
        }
        out
    }

    /// The fragment that opens a game.
    pub fn link(&self, number: usize) -> Option<String> {
        self.entries.get(number).and_then(|entry| entry.link.clone())
    }

    /// What is wrong with a game; empty if nothing is.
    pub fn problem(&self, number: usize) -> String {
        self.entries.get(number).map(|entry| entry.problem.clone()).unwrap_or_default()
    }
}

impl Library {
    fn entries_of(&mut self, files: &[(String, Vec<u8>)]) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (name, bytes) in files {
            let file = match read_with_names(bytes, &self.names) {
                Ok(file) => file,
                Err(error) => {
                    self.report.push((format!("{name}: {error}."), true));
                    continue;
                }
            };
            let (format, records) = (file.format(), file.into_records());
            if let [only] = &records[..]
                && let Some(error) = only.error().filter(|_| only.game().moves().is_empty())
            {
                self.report.push((format!("{name}: {error}."), true));
                continue;
            }
            let noun = if format == Format::Obf { "position" } else { "game" };
            let games = count(records.len() as u32, noun);
            self.report.push((format!("{name}: {games} ({}).", format.name()), false));
            let mut errors = records.iter().filter_map(|record| record.error());
            if let Some(first) = errors.next() {
                let words = match errors.count() {
                    0 => format!("One has a fault: {first}."),
                    more => {
                        format!("{} have faults; search for `fault`. The first: {first}.", more + 1)
                    }
                };
                self.report.push((words, true));
            }
            entries.extend((1..).zip(records).map(|(number, it)| Entry::new(number, &it, format)));
        }
        entries
    }

    fn matching(&self, query: &str) -> impl Iterator<Item = (usize, &Entry)> {
        let query = entry::folded(query);
        self.entries.iter().enumerate().filter(move |(_, entry)| entry.matches(&query))
    }
}
