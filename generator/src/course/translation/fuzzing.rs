//! The way in for `tests/fuzz`. A whole `check` would load the theme again for every input.

use outflank_scenario::Wording;
use pulldown_cmark::HeadingLevel;

use super::manuscript::{Form, Passage};
use super::{Rendering, check_format, po, refusals};
use crate::course::markdown::Setting;
use crate::source::Source;

const FORMS: [Form; 7] = [
    Form::Plain,
    Form::Title,
    Form::Caption,
    Form::Block(Setting::Paragraph),
    Form::Block(Setting::Heading(HeadingLevel::H2)),
    Form::Block(Setting::Cell),
    Form::Block(Setting::Html),
];

/// Reads a PO file, writes it back, and compares each translation with its source.
pub fn translation(text: &str, languages: [Wording<'_>; 2]) {
    let file = std::sync::Arc::new(Source::new("a.po", text.into()));
    let Ok(entries) = po::read(&file) else { return };
    let _ = check_format(&file, &entries);
    let written = po::write(&entries);
    let again = po::read(&Source::new("a.po", written.clone())).expect(&written);
    assert_eq!(po::write(&again), written);
    assert_eq!(again.len(), entries.len(), "{written}");
    for (entry, copy) in entries.iter().zip(&again) {
        let [before, after] = [entry, copy].map(|one| {
            (&one.context, &one.source, one.translation.text(), one.is_fuzzy(), one.is_obsolete)
        });
        assert_eq!(before, after, "{written}");
    }
    for entry in entries.iter().filter(|entry| entry.is_translated() && !entry.is_header()) {
        let passage = Passage {
            context: entry.context.clone(),
            text: entry.source.clone(),
            form: FORMS[entry.context.len() % FORMS.len()],
            other_forms: Vec::new(),
            role: String::new(),
            reference: String::new(),
            cue: None,
            facts: Vec::new(),
            definitions: entry.comments.join("\n"),
        };
        let rendering = Rendering { text: entry.translation.trimmed(), file: file.clone() };
        for problem in refusals(&passage, &rendering, languages) {
            assert!((1..=text.lines().count()).contains(&problem.line()), "{problem}");
        }
    }
}
