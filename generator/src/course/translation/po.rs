//! gettext's PO files. The libraries for them give no place to a string, and errors need one.

use std::fmt::Write;
use std::ops::Range;

use crate::problem::Problem;
use crate::source::{Extract, Source};

const FUZZY: &str = "fuzzy";

/// The header is an entry too, whose `source` is empty.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    /// The translator's own, each without its `#`.
    pub(super) comments: Vec<String>,
    /// Ours, for the translator.
    pub(super) notes: Vec<String>,
    pub(super) references: Vec<String>,
    pub(super) flags: Vec<String>,
    /// The words that a fuzzy translation was made from.
    pub(super) earlier_source: Option<String>,
    pub(super) context: String,
    pub(super) source: String,
    pub(super) translation: Extract,
    pub(super) is_obsolete: bool,
    /// Where its `msgid` stands in the file.
    pub(super) span: Range<usize>,
}

impl Entry {
    pub(super) fn is_header(&self) -> bool {
        self.source.is_empty() && self.context.is_empty()
    }

    pub(super) fn is_translated(&self) -> bool {
        !self.translation.text().trim().is_empty()
    }

    /// Whether someone has yet to confirm its translation.
    pub(super) fn is_fuzzy(&self) -> bool {
        self.flags.iter().any(|flag| flag == FUZZY)
    }

    pub(super) fn make_fuzzy(&mut self) {
        self.flags.extend((!self.is_fuzzy()).then(|| FUZZY.into()));
    }

    /// A field of the header.
    pub(super) fn field(&self, name: &str) -> Option<&str> {
        let mut fields = self.translation.text().lines().filter_map(|line| line.split_once(':'));
        fields.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }
}

/// The last keyword that was read. They come in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Keyword {
    #[default]
    None,
    Context,
    Source,
    Translation,
}

struct Reading<'a> {
    file: &'a Source,
    entries: Vec<Entry>,
    entry: Entry,
    last: Keyword,
    /// Whether lines that start with `#|` are now giving the earlier `msgid`.
    is_in_earlier_source: bool,
}

/// Stops at the first fault, since what follows one cannot be trusted.
pub(super) fn read(file: &Source) -> Result<Vec<Entry>, Problem> {
    let (entries, entry, last, is_in_earlier_source) = Default::default();
    let mut reading = Reading { file, entries, entry, last, is_in_earlier_source };
    for line in file.text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        reading.line(line)?;
    }
    if reading.last != Keyword::Translation && !reading.entry.comments.is_empty() {
        // A remark at the very end has no entry below it.
        let remarks = std::mem::take(&mut reading.entry.comments);
        match reading.entries.last_mut() {
            Some(last) => last.comments.extend(remarks),
            None => reading.entries.push(Entry { comments: remarks, ..Entry::default() }),
        }
    }
    reading.finish_entry()?;
    Ok(reading.entries)
}

impl Reading<'_> {
    fn line(&mut self, line: &str) -> Result<(), Problem> {
        let Some(comment) = line.strip_prefix('#') else { return self.strings(line, false) };
        if let Some(obsolete) = comment.strip_prefix('~').filter(|rest| !rest.starts_with('|')) {
            return if obsolete.is_empty() { Ok(()) } else { self.strings(obsolete.trim(), true) };
        }
        if self.last == Keyword::Translation {
            self.finish_entry()?;
        }
        let comment = comment.strip_prefix('~').unwrap_or(comment);
        let rest = comment.get(1..).unwrap_or_default();
        let entry = &mut self.entry;
        match comment.chars().next() {
            Some('.') => entry.notes.push(rest.strip_prefix(' ').unwrap_or(rest).into()),
            Some(':') => entry.references.push(rest.trim().into()),
            Some(',') => entry.flags.extend(rest.split(',').map(|flag| flag.trim().into())),
            Some('|') => return self.earlier(rest.trim()),
            _ => entry.comments.push(comment.into()),
        }
        Ok(())
    }

    fn earlier(&mut self, line: &str) -> Result<(), Problem> {
        let (keyword, string) = split_keyword(line);
        if !keyword.is_empty() {
            self.is_in_earlier_source = keyword == "msgid";
        }
        if self.is_in_earlier_source {
            let mut text = Extract::default();
            self.unquote(string, &mut text)?;
            self.entry.earlier_source.get_or_insert_default().push_str(text.text());
        }
        Ok(())
    }

    fn strings(&mut self, line: &str, is_obsolete: bool) -> Result<(), Problem> {
        let (word, string) = split_keyword(line);
        let keyword = match (word, self.last) {
            ("", last) if last != Keyword::None && string.starts_with('"') => last,
            ("msgctxt", Keyword::None | Keyword::Translation) => Keyword::Context,
            ("msgid", Keyword::None | Keyword::Context | Keyword::Translation) => Keyword::Source,
            ("msgstr", Keyword::Source) => Keyword::Translation,
            _ => return Err(self.misplaced(line, word)),
        };
        if self.last == Keyword::Translation && keyword != Keyword::Translation {
            self.finish_entry()?;
        }
        if word == "msgid" {
            (self.entry.span, self.entry.is_obsolete) = (self.span(word), is_obsolete);
        }
        self.last = keyword;
        let is_translation = keyword == Keyword::Translation;
        let mut text = match is_translation {
            true => std::mem::take(&mut self.entry.translation),
            false => Extract::default(),
        };
        self.unquote(string, &mut text)?;
        match keyword {
            Keyword::Context => self.entry.context.push_str(text.text()),
            Keyword::Source => self.entry.source.push_str(text.text()),
            _ => self.entry.translation = text,
        }
        Ok(())
    }

    fn misplaced(&self, line: &str, word: &str) -> Problem {
        let message = match word {
            "msgid_plural" => "a course's passages have no plural forms",
            "msgctxt" | "msgid" => "the entry above this has no `msgstr`",
            "msgstr" => "this `msgstr` has no `msgid` of its own above it",
            _ if line.starts_with("<<<<<<<") => "this file has a conflict left over from a merge",
            _ => "this line is no part of a PO file",
        };
        let advice =
            "An entry is `msgctxt`, `msgid` and `msgstr`, and each line of text is in \"quotes\".";
        self.file.error(self.span(line), message).note(advice)
    }

    fn finish_entry(&mut self) -> Result<(), Problem> {
        let mut entry = std::mem::take(&mut self.entry);
        entry.flags.retain(|flag| !flag.is_empty());
        match std::mem::take(&mut self.last) {
            Keyword::None => {}
            Keyword::Translation => self.entries.push(entry),
            _ => {
                let end = self.file.text.trim_end().len();
                return Err(self.file.error(end..end, "the last entry has no `msgstr`"));
            }
        }
        Ok(())
    }

    fn unquote(&self, string: &str, text: &mut Extract) -> Result<(), Problem> {
        let refuse = |part: &str, message: &str| Err(self.file.error(self.span(part), message));
        let Some(mut rest) = string.strip_prefix('"') else {
            return refuse(string, "this text must stand between plain \"quotes\"");
        };
        while let Some(at) = rest.find(['"', '\\']) {
            let (plain, mark) = rest.split_at(at);
            text.push(plain, self.span(plain).start);
            let escape = &mark[..mark.ceil_char_boundary(2)];
            let letter = match escape {
                "\"" => return Ok(()),
                "\\n" => "\n",
                "\\t" => "\t",
                "\\r" => "",
                "\\\"" | "\\\\" => &escape[1..],
                _ if escape.starts_with('"') => {
                    return refuse(&mark[..1], "a quote inside a text is written \\\"");
                }
                _ => return refuse(escape, "a backslash inside a text is written \\\\"),
            };
            text.push(letter, self.span(escape).start);
            rest = &mark[escape.len()..];
        }
        refuse(string, "this text needs a closing \" at the end of its line")
    }

    fn span(&self, part: &str) -> Range<usize> {
        outflank_scenario::yaml::range_in(&self.file.text, part)
    }
}

fn split_keyword(line: &str) -> (&str, &str) {
    let end = line.find(|letter: char| !letter.is_ascii_lowercase() && letter != '_');
    let (keyword, string) = line.split_at(end.unwrap_or(line.len()));
    (keyword, string.trim_start())
}

/// Long lines are not broken, since a broken one is harder to edit by hand.
pub(super) fn write(entries: &[Entry]) -> String {
    let mut file = String::new();
    for entry in entries {
        let flags = (!entry.flags.is_empty()).then(|| entry.flags.join(", "));
        let comments = (entry.comments.iter().map(|comment| format!("#{comment}")))
            .chain(entry.notes.iter().map(|note| format!("#. {note}")))
            .chain(entry.references.iter().map(|reference| format!("#: {reference}")))
            .chain(flags.map(|flags| format!("#, {flags}")));
        file.extend((!file.is_empty()).then_some('\n'));
        comments.for_each(|comment| file.extend([comment.trim_end(), "\n"]));
        let (prefix, earlier_prefix) =
            if entry.is_obsolete { ("#~ ", "#~| ") } else { ("", "#| ") };
        if let Some(earlier) = &entry.earlier_source {
            write_string(&mut file, earlier_prefix, "msgid", earlier);
        }
        if !entry.context.is_empty() {
            write_string(&mut file, prefix, "msgctxt", &entry.context);
        }
        write_string(&mut file, prefix, "msgid", &entry.source);
        write_string(&mut file, prefix, "msgstr", entry.translation.text());
    }
    file
}

fn write_string(file: &mut String, prefix: &str, keyword: &str, text: &str) {
    let escaped = |line: &str| {
        line.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\t', "\\t")
    };
    let (first, rest) = if text.contains('\n') { ("", text) } else { (text, "") };
    let _ = writeln!(file, "{prefix}{keyword} \"{}\"", escaped(first));
    for line in rest.split_inclusive('\n') {
        let _ = writeln!(file, "{prefix}\"{}\"", escaped(line));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn parse(text: &str) -> Result<Vec<Entry>, Problem> {
        read(&Source::new("a.po", text.into()))
    }

    #[test]
    fn a_fault_is_told_at_its_place() {
        for (text, place, cause) in [
            ("msgid \"a\"\nmsgstr \"b \"c\" d\"", (2, 11), "a quote inside"),
            ("msgid \"a\"\nmsgstr \"é\\é\"", (2, 10), "a backslash inside"),
            ("msgid \"a\"\nmsgstr \"b", (2, 8), "closing"),
            ("msgid \"a\"\nmsgstr “b”", (2, 8), "plain \"quotes\""),
            ("msgid \"a\"\nmsgstr \"b\"\n隅です", (3, 1), "no part of"),
            ("msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"", (3, 1), "has no `msgstr`"),
            ("msgid \"a\"\nmsgstr \"\"\nmsgstr \"b\"", (3, 1), "no `msgid`"),
            ("msgid \"a\"", (1, 10), "last entry"),
            ("<<<<<<< HEAD", (1, 1), "conflict"),
        ] {
            let problem = parse(text).unwrap_err();
            assert_eq!((problem.line(), problem.column()), place, "{text}");
            assert!(problem.message().contains(cause), "{text}: {problem}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(500) })]

        #[test]
        fn what_is_written_is_read_back(
            texts in prop::array::uniform4("[aé隅 \"\\\\\n\t#~|]{1,8}"),
            is_obsolete: bool,
        ) {
            let [context, source, translation, earlier] = texts;
            let entry = Entry {
                comments: vec![" mine".into()],
                flags: vec![FUZZY.into()],
                earlier_source: Some(earlier),
                context,
                source,
                translation: translation.as_str().into(),
                is_obsolete,
                ..Entry::default()
            };
            let file = write(&[entry.clone(), entry]);
            let entries = parse(&file).unwrap();
            prop_assert_eq!(entries[1].translation.text(), translation);
            prop_assert_eq!(write(&entries), file);
        }

        #[test]
        fn no_text_makes_it_panic(text in "(msgid|msgstr|msgctxt|#|~|\\||\"|\\\\|é| |\n){0,12}") {
            let _ = parse(&text);
        }
    }
}
