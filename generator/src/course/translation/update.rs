//! Brings a language's PO files into step with the course. No translation or comment is ever dropped:
//! it follows its passage, or is offered for a changed one, or stays at the end of its file.

use std::collections::{BTreeMap, HashMap};
use std::io::Write as _;
use std::path::{Path, PathBuf};

use outflank_scenario::{english, text_board};
use outflank_words::{Argument, Catalogue};

use super::manuscript::{Manuscript, NOTICE, Passage};
use super::po::{self, Entry};
use super::{FORMAT, FORMAT_FIELD, PoFile, Translation};
use crate::problem::Problem;

/// The share of their pairs of letters that two passages have in common if one was made from the other.
const LEAST_LIKENESS: f64 = 0.6;

/// How far a translation has come.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) folder: PathBuf,
    pub(crate) translated: usize,
    pub(crate) fuzzy: usize,
    pub(crate) untranslated: usize,
    pub(crate) files_written: usize,
}

/// An entry that holds someone's work, and the file that it is in.
struct Held<'a> {
    file: &'a str,
    entry: &'a Entry,
    is_used: bool,
}

/// `words` are the translation's, to show what each fact will print.
pub(crate) fn update(
    translation: &Translation,
    manuscript: &Manuscript,
    title: &str,
    words: &Catalogue,
) -> Result<Tally, Problem> {
    let mut held = Vec::new();
    for file in &translation.files {
        let worked_on = (file.entries.iter().filter(|entry| !entry.is_header()))
            .filter(|entry| entry.is_translated() || !entry.comments.is_empty());
        held.extend(worked_on.map(|entry| Held { file: &file.name, entry, is_used: false }));
    }
    held.sort_by_key(|one| {
        (!one.entry.is_translated(), one.entry.is_obsolete, one.entry.is_fuzzy())
    });
    let passages = Vec::from_iter(manuscript.passages());
    let entries = carry_over(&passages, &mut held);
    let mut tally = Tally { folder: translation.folder.clone(), ..Tally::default() };
    let (mut files, mut last_board) = (BTreeMap::<&str, Vec<Entry>>::new(), String::new());
    for (&(name, passage), entry) in passages.iter().zip(entries) {
        let entry = describe(passage, entry.unwrap_or_default(), &mut last_board, words);
        *match (entry.is_translated(), entry.is_fuzzy()) {
            (true, false) => &mut tally.translated,
            (true, true) => &mut tally.fuzzy,
            (false, _) => &mut tally.untranslated,
        } += usize::from(passage.text != NOTICE);
        files.entry(name).or_default().push(entry);
    }
    held.sort_by_key(|one| one.entry.span.start);
    for Held { file, entry, .. } in held.into_iter().filter(|one| !one.is_used) {
        let (notes, references) = Default::default();
        files.entry(file).or_default().push(Entry {
            is_obsolete: true,
            notes,
            references,
            ..entry.clone()
        });
    }
    // Some disks take `Corners.po` and `corners.po` for one file, which must be written only once.
    let names = Vec::from_iter(files.keys().copied());
    for (name, known) in
        names.into_iter().filter_map(|name| Some((name, alias(translation, name)?)))
    {
        let entries = files.remove(name).unwrap_or_default();
        files.entry(known).or_default().splice(0..0, entries);
    }
    for file in translation.files.iter().filter(|file| remarks(file).next().is_some()) {
        files.entry(&file.name).or_default();
    }
    let old: HashMap<_, _> = translation.files.iter().map(|file| (&*file.name, file)).collect();
    // A file that gains entries is written before any that they leave is.
    let mut order = Vec::from_iter(files);
    order.sort_by_key(|(name, _)| old.contains_key(name));
    for (name, entries) in &mut order {
        let old = old.get(name);
        let own_header = old.and_then(|file| file.entries.iter().find(|entry| entry.is_header()));
        let mut header = (own_header.filter(|own| own.is_translated()).cloned())
            .unwrap_or_else(|| header(&translation.language, title));
        header.comments = old.into_iter().flat_map(|file| remarks(file)).cloned().collect();
        entries.insert(0, header);
        let text = po::write(entries);
        // A tool may have broken the lines its own way, which is no reason to touch the file.
        if old.is_none_or(|file| po::write(&file.entries) != text) {
            let path =
                old.map_or_else(|| translation.folder.join(name), |file| file.source.path.clone());
            replace(&path, &text).map_err(|error| Problem::io(&path, "write", &error))?;
            tally.files_written += 1;
        }
    }
    for file in
        translation.files.iter().filter(|file| order.iter().all(|(name, _)| *name != file.name))
    {
        let path = &file.source.path;
        std::fs::remove_file(path).map_err(|error| Problem::io(path, "remove", &error))?;
    }
    Ok(tally)
}

/// The translator's comments on a file as a whole.
fn remarks(file: &PoFile) -> impl Iterator<Item = &String> {
    file.entries.iter().filter(|entry| entry.is_header()).flat_map(|header| &header.comments)
}

/// The other name under which the file of this name was read.
fn alias<'a>(translation: &'a Translation, name: &str) -> Option<&'a str> {
    if translation.files.iter().any(|file| file.name == name) {
        return None;
    }
    let path = translation.folder.join(name).canonicalize().ok()?;
    let is_same = |file: &&PoFile| file.source.path.canonicalize().is_ok_and(|own| own == path);
    translation.files.iter().find(is_same).map(|file| &*file.name)
}

/// For each passage, the entry that it inherits.
fn carry_over(passages: &[(&str, &Passage)], held: &mut [Held<'_>]) -> Vec<Option<Entry>> {
    let mut by_source = HashMap::<&str, Vec<usize>>::new();
    for (index, one) in held.iter().enumerate() {
        by_source.entry(&one.entry.source).or_default().push(index);
    }
    let mut entries: Vec<Option<Entry>> = vec![None; passages.len()];
    // Every passage gets its own entry before any takes one from a page that was renamed.
    for may_have_moved in [false, true] {
        for ((_, passage), entry) in
            passages.iter().zip(&mut entries).filter(|(_, entry)| entry.is_none())
        {
            let same = by_source.get(&*passage.text).into_iter().flatten();
            let fits = |&&index: &&usize| {
                !held[index].is_used
                    && (may_have_moved || held[index].entry.context == passage.context)
            };
            let same = Vec::from_iter(same.filter(fits).copied());
            let Some(&first) = same.first() else { continue };
            let entry = entry.insert(held[first].entry.clone());
            held[first].is_used = true;
            // gettext refuses a file that has one passage twice, even as an obsolete entry.
            for &other in same[1..].iter().filter(|_| !may_have_moved) {
                let Held { entry: twin, is_used, .. } = &mut held[other];
                let differs =
                    twin.is_translated() && twin.translation.text() != entry.translation.text();
                let remark =
                    differs.then(|| format!(" {}", twin.translation.text().replace('\n', " ")));
                let fresh =
                    twin.comments.iter().filter(|comment| !entry.comments.contains(comment));
                let fresh = Vec::from_iter(fresh.cloned().chain(remark));
                entry.comments.extend(fresh);
                *is_used = true;
            }
        }
    }
    for is_near in [true, false] {
        for ((file, passage), entry) in
            passages.iter().zip(&mut entries).filter(|(_, entry)| entry.is_none())
        {
            let is_on_offer = |one: &Held<'_>| {
                let is_beside = one.file == *file || one.entry.context == passage.context;
                // What was set aside long ago is offered only in its own place.
                !one.is_used && if is_near { is_beside } else { !one.entry.is_obsolete }
            };
            let offers = held.iter().enumerate().filter(|(_, one)| is_on_offer(one));
            let offers = offers.map(|(index, one)| (&*one.entry.source, index));
            let Some(index) = closest(&passage.text, offers) else { continue };
            held[index].is_used = true;
            let entry = entry.insert(held[index].entry.clone());
            if entry.is_translated() {
                let made_from = entry.earlier_source.take().filter(|_| entry.is_fuzzy());
                entry.earlier_source = made_from.or(Some(entry.source.clone()));
                entry.make_fuzzy();
            }
        }
    }
    entries
}

/// What comes with the earlier text that `text` was most likely made from.
pub(super) fn closest<'a, T>(text: &str, earlier: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let is_as_long =
        |other: &str| other.len().min(text.len()) * 7 >= other.len().max(text.len()) * 3;
    let scored = earlier.filter(|(other, _)| is_as_long(other));
    let scored = scored.map(|(other, value)| (strsim::sorensen_dice(text, other), value));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (best.0 >= LEAST_LIKENESS).then_some(best.1)
}

/// A board is drawn only where it differs from the last.
fn describe(passage: &Passage, entry: Entry, last_board: &mut String, words: &Catalogue) -> Entry {
    let mut notes = vec![passage.role.clone()];
    let table = passage.cue.as_ref().and_then(|cue| cue.table.as_ref());
    let board = table.map(|table| english().text(&text_board(table))).unwrap_or_default();
    if board != *last_board {
        notes.extend(board.lines().map(|line| line.trim_end().to_owned()));
        *last_board = board;
    }
    notes.extend(passage.facts.iter().map(|(name, value)| {
        format!("{{{{ {name} }}}} prints: {}", words.text(&Argument::from(value.clone()).into()))
    }));
    Entry {
        notes: notes.iter().map(|note| note.replace('\n', " ")).collect(),
        references: Vec::from_iter(
            (!passage.reference.is_empty()).then(|| passage.reference.clone()),
        ),
        earlier_source: entry.earlier_source.clone().filter(|_| entry.is_fuzzy()),
        context: passage.context.clone(),
        source: passage.text.clone(),
        is_obsolete: false,
        ..entry
    }
}

fn header(language: &str, title: &str) -> Entry {
    let (language, title) = (language.replace('-', "_"), title.replace('\n', " "));
    let fields = format!(
        "Project-Id-Version: {title}\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \n\
         Language: {language}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n\
         Content-Transfer-Encoding: 8bit\n{FORMAT_FIELD}: {FORMAT}\n"
    );
    Entry { translation: fields.as_str().into(), ..Entry::default() }
}

/// In one step, so that an interruption leaves the old file or the new.
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let draft = path.with_extension("po.tmp");
    let mut file = std::fs::File::create(&draft)?;
    file.write_all(text.as_bytes())?;
    drop(file);
    std::fs::rename(draft, path)
}
