//! What an author or a translator writes.

use outflank_puzzles::Pack;
use outflank_scenario::{Proofs, Strictness, decode, verify};
use outflank_words::{Argument, Catalogue, Message, all, english, say};
use outflank_words_fluent::Language;

use crate::{WORDS, languages};

/// A first line such as `# ja` has its words read in that language.
pub fn scenario(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let report = match languages::named_in(&text) {
        Some((_, reader)) => verify(&text, reader.at(Strictness::Words), &Proofs::default()),
        None => verify(&text, Strictness::ALL[bytes.len() % 3], &Proofs::default()),
    };
    assert!(report.scenario.is_some() || !report.problems.is_empty());
    for problem in &report.problems {
        assert!(text.get(problem.span.clone()).is_some(), "{problem:?}");
        assert!(text.contains('⟦') || !WORDS.text(&problem.message).contains('⟦'), "{problem:?}");
    }
}

pub fn words(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let language = ["en", "fr", "ru", "ar"][bytes.len() % 4];
    let entries = match Language::new(language).compile(text) {
        Ok(entries) => entries,
        Err(fault) => return assert!(text.get(fault.span).is_some()),
    };
    assert!(entries.iter().all(|entry| text[entry.span.clone()] == entry.id));
    let common = english!("common").into_iter().map(|row| row.into_iter().map(String::from));
    let own = entries.iter().flat_map(|entry| entry.rows.clone());
    let words = Catalogue::from_rows(own.chain(common.map(Vec::from_iter)));
    let values: [Argument; 5] =
        [1.into(), (-101).into(), "é".into(), say!("black").into(), all(["a", "b", "c"])];
    for entry in &entries {
        for value in &values {
            let message = Message::new(entry.id.clone());
            let message = (entry.arguments.iter())
                .fold(message, |message, name| message.with(name.clone(), value.clone()));
            words.text(&message);
        }
    }
}

pub fn pack(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let pack = Pack::read(text);
    assert!(pack.faults.iter().all(|(_, span)| text.get(span.clone()).is_some()));
    let puzzles: Vec<_> = pack.puzzles.into_iter().map(|(puzzle, _)| puzzle).collect();
    for puzzle in &puzzles {
        puzzle.story(&|_| None, &WORDS);
    }
    let again = Pack::read(&Pack::write("Again", "", &puzzles));
    assert!(again.puzzles.iter().map(|(puzzle, _)| puzzle).eq(&puzzles), "{:?}", again.faults);
}

/// Front matter with its dates, Markdown, and the scenarios in its fences.
#[cfg(feature = "generator")]
pub fn lesson(bytes: &[u8]) {
    let path = std::env::temp_dir().join(format!("outflank-fuzz-{}.md", std::process::id()));
    std::fs::write(&path, bytes).unwrap();
    for problem in outflank::check(&path).problems() {
        assert!(!problem.to_string().is_empty());
    }
}

/// A PO file from English, into the language of a first line such as `# ja`.
#[cfg(feature = "generator")]
pub fn translation(bytes: &[u8]) {
    use outflank_scenario::{Reader, Wording};

    let Ok(text) = decode(bytes) else { return };
    let english = ("en", Reader::english());
    let both = [english, languages::named_in(&text).unwrap_or(english)];
    outflank::translation(
        &text,
        both.map(|(language, reader)| Wording { text: "", language, reader }),
    );
}
